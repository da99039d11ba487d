"""The combos that one item of range text stands for, such as `AKs`, `TT+`, `A5s-A2s` or `15%`."""

import re
from bisect import bisect_left
from itertools import accumulate

from fasteval._input.cards import CARD_IDS, CARD_NAMES, RANKS
from fasteval._input.games import Game
from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._classes import CLASSES, HandClass, combo_index, combos_of, strongest_first

NUMBER = r"(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?+"

_RANK_OF = {letter: rank for rank, letter in enumerate(RANKS)}
_RANK = f"[{RANKS}]"
_CLASSES = re.compile(rf"({_RANK})({_RANK})([SO]?)(?:([-+])|-({_RANK})({_RANK})([SO]?))?")
_COMBO = re.compile(rf"({_RANK}[CDHS])({_RANK}[CDHS])")
_ANY_KICKER = re.compile(rf"({_RANK})X([SO]?)")
_SHARE = re.compile(rf"({NUMBER})%")

# Combo indices in groups. Items that mean the same give equal selections.
Selection = tuple[tuple[int, ...], ...]


def select(item: str, game: Game) -> Selection:
    lowest = game.lowest_card // 4
    name = item.upper().replace("10", "T").replace(" ", "").replace("\t", "") if item.isascii() else ""
    if match := _CLASSES.fullmatch(name):
        first = _read_class(item, game, *match.group(1, 2, 3))
        if match[5]:
            last = _read_class(item, game, *match.group(5, 6, 7))
        else:
            last = _far_end(item, first, match[4], lowest)
        return _span(item, first, last)
    if match := _COMBO.fullmatch(name):
        one, two = CARD_IDS[match[1]], CARD_IDS[match[2]]
        if one == two:
            raise RangeError(f"{quote(item)} holds {CARD_NAMES[one]} twice")
        _check_rank(item, game, min(one, two) // 4)
        return ((combo_index(one, two),),)
    if name in ("RANDOM", "ANY", "XX"):
        return tuple([combos_of(*hand) for hand in CLASSES if hand.kicker >= lowest])
    if (match := _ANY_KICKER.fullmatch(name)) and (top := _RANK_OF[match[1]]) > lowest:
        return tuple([combos_of(top, kicker, match[2].lower()) for kicker in range(lowest, top)])
    if match := _SHARE.fullmatch(item):
        return _strongest(item, float(match[1]), game)
    raise RangeError(
        f"cannot read {quote(item)} in a range; items look like AA, AKs, AhKh, TT+, A5s-A2s or 15%"
    )


def _check_rank(item: str, game: Game, rank: int) -> None:
    if 4 * rank < game.lowest_card:
        raise RangeError(
            f"{quote(item)} names a {RANKS[rank]}, but the {game.name} deck runs from six to ace"
        )


def _read_class(item: str, game: Game, one: str, two: str, kind: str) -> HandClass:
    top, kicker = _RANK_OF[one], _RANK_OF[two]
    if top < kicker:
        top, kicker = kicker, top
    if top == kicker and kind:
        raise RangeError(f"{quote(item)}: a pair is neither suited nor offsuit; write {one}{two}")
    _check_rank(item, game, kicker)
    return HandClass(top, kicker, kind.lower())


def _far_end(item: str, hand: HandClass, sign: str | None, lowest: int) -> HandClass:
    top, kicker, kind = hand
    if not sign:
        return hand
    if top == kicker:
        return HandClass(12, 12) if sign == "+" else HandClass(lowest, lowest)
    if sign == "+" and kicker == top - 1 and top < 12:
        clear = f"{hand}-{HandClass(12, 11, kind)} for the connectors from there up, or {hand} alone"
    elif sign == "-" and kicker == top - 1 and kicker > lowest:
        clear = f"{hand}-{HandClass(lowest + 1, lowest, kind)} or {hand}-{HandClass(top, lowest, kind)}"
    else:
        return HandClass(top, top - 1 if sign == "+" else lowest, kind)
    raise RangeError(f"{quote(item)} means different things to different tools; write {clear}")


def _span(item: str, first: HandClass, last: HandClass) -> Selection:
    low, high = (first, last) if first <= last else (last, first)
    gap = low.top - low.kicker
    kickers = range(low.kicker, high.kicker + 1)
    if low.kind == high.kind and gap == high.top - high.kicker:
        return tuple([combos_of(kicker + gap, kicker, low.kind) for kicker in kickers])
    if low.kind == high.kind and low.top == high.top != high.kicker:
        return tuple([combos_of(low.top, kicker, low.kind) for kicker in kickers])
    raise RangeError(
        f"{quote(item)} is not a span; its ends must be of one kind and share "
        "a top card or a gap, as in 88-22, A5s-A2s or KQs-65s"
    )


def _strongest(item: str, percent: float, game: Game) -> Selection:
    if percent > 100:
        raise RangeError(f"{quote(item)} is more than all hands; the most is 100%")
    groups = [combos_of(*hand) for hand in strongest_first(game)]
    sizes = list(accumulate(map(len, groups)))
    wanted = percent / 100 * sizes[-1]
    last = bisect_left(sizes, wanted)
    if last and wanted - sizes[last - 1] <= sizes[last] - wanted:
        last -= 1
    return tuple(groups[: last + 1])
