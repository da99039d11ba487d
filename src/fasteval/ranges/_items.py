"""The combos that one item of range text stands for, such as `AKs`, `TT+`, `A5s-A2s` or `15%`."""

import re
from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate

from fasteval._input.cards import CARD_IDS, CARD_NAMES, RANKS, SUITS
from fasteval._input.games import Game
from fasteval._input.messages import quote, quote_letters
from fasteval.errors import RangeError
from fasteval.ranges._classes import CLASSES, HandClass, combo_index, combos_of, strongest_first

NUMBER = r"(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?>[eE][-+]?[0-9]++)?+"

_RANK_OF = {letter: rank for rank, letter in enumerate(RANKS)}
_RANK = f"[{RANKS}]"
_CLASSES = re.compile(rf"({_RANK})({_RANK})([SO]?)(?:([-+])|-({_RANK})({_RANK})([SO]?))?")
_COMBO = re.compile(rf"({_RANK}[CDHS])({_RANK}[CDHS])")
_COMBOS = re.compile(rf"{_COMBO.pattern}(?:([-+])|-{_COMBO.pattern})")
_ANY_KICKER = re.compile(rf"({_RANK})X([SO]?)(?:(\+)|-({_RANK})X([SO]?))?")
_EVERY_HAND = re.compile(r"RANDOM|XX|ATC|ANY(?:-?(?:TWO|2)(?:CARDS)?)?")
_SHARE = re.compile(rf"({NUMBER})%")

# Combo indices in groups. Items that mean the same give equal selections.
Selection = tuple[tuple[int, ...], ...]


def select(item: str, game: Game) -> Selection:
    lowest = game.lowest_card // 4
    name = item.upper().replace("10", "T").replace(" ", "").replace("\t", "") if item.isascii() else ""
    if match := _CLASSES.fullmatch(name):
        first = _read_class(item, game, *match.group(1, 2, 3))
        if match[5]:
            first, last = _share_suffix(first, _read_class(item, game, *match.group(5, 6, 7)))
        elif match[4]:
            last = _far_end(item, first, match[4], lowest)
        else:
            return (combos_of(*first),)
        return tuple([combos_of(*hand) for hand in _span(item, first, last)])
    if match := _COMBO.fullmatch(name):
        return ((combo_index(*_read_combo(item, game, match[1], match[2])),),)
    if _EVERY_HAND.fullmatch(name):
        return tuple([combos_of(*hand) for hand in CLASSES if hand.kicker >= lowest])
    if (match := _ANY_KICKER.fullmatch(name)) and (selection := _any_kicker(item, game, match)):
        return selection
    if match := _COMBOS.fullmatch(name):
        return _suited_span(item, game, match)
    if match := _SHARE.fullmatch(item):
        return _strongest(item, float(match[1]), game)
    if re.fullmatch(NUMBER, item):
        raise RangeError(f"{quote(item)} is no hand; join a weight to its hand, as in AKs:0.5 or AKs:50%")
    raise RangeError(
        f"cannot read {quote_letters(item)} in a range; items look like AA, AKs, AhKh, TT+, A5s-A2s or 15%"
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


def _read_combo(item: str, game: Game, one: str, two: str) -> tuple[int, int]:
    """The higher id and the lower."""
    high, low = CARD_IDS[one], CARD_IDS[two]
    if high < low:
        high, low = low, high
    if high == low:
        raise RangeError(f"{quote(item)} holds {CARD_NAMES[high]} twice")
    _check_rank(item, game, low // 4)
    return high, low


def _share_suffix(first: HandClass, last: HandClass) -> tuple[HandClass, HandClass]:
    """In `KQ-T9s`, the suffix of one end is meant for both."""
    if bool(first.kind) == bool(last.kind) or first.top == first.kicker or last.top == last.kicker:
        return first, last
    kind = first.kind or last.kind
    return first._replace(kind=kind), last._replace(kind=kind)


def _any_kicker(item: str, game: Game, match: re.Match[str]) -> Selection:
    """`Kx`, `Qxs+` or `Axs-Jxs`. Empty if there is no such hand."""
    top, kind, plus, other_top, other_kind = match.groups()
    if kind and other_kind and kind != other_kind:
        return ()
    low, high = sorted([_RANK_OF[top], 12 if plus else _RANK_OF[other_top or top]])
    _check_rank(item, game, low)
    kind, lowest = (kind or other_kind or "").lower(), game.lowest_card // 4
    return tuple(
        [combos_of(rank, kicker, kind) for rank in range(low, high + 1) for kicker in range(lowest, rank)]
    )


def _suited_span(item: str, game: Game, match: re.Match[str]) -> Selection:
    """`AhTh+` or `KdKc-JdJc`: the ranks run as they do without suits, and each card keeps its suit."""
    high, low = _read_combo(item, game, match[1], match[2])
    first, top_suit, kicker_suit = HandClass(high // 4, low // 4), high % 4, low % 4

    def spell(hand: HandClass) -> str:
        return RANKS[hand.top] + SUITS[top_suit] + RANKS[hand.kicker] + SUITS[kicker_suit]

    if match[3] == "-":  # where a player is read, this is two cards and a separator
        raise RangeError(f"{quote(item)} has one end; with suits, write both, as in AhTh-Ah2h")
    if match[3]:
        last = _far_end(item, first, "+", game.lowest_card // 4, spell)
    else:
        high, low = _read_combo(item, game, match[4], match[5])
        if (high % 4, low % 4) != (top_suit, kicker_suit):
            raise RangeError(f"{quote(item)} is not a span; its ends must have the same suits")
        last = HandClass(high // 4, low // 4)
    return tuple(
        (combo_index(4 * top + top_suit, 4 * kicker + kicker_suit),)
        for top, kicker, _ in _span(item, first, last)
    )


def _far_end(
    item: str, hand: HandClass, sign: str, lowest: int, spell: Callable[[HandClass], str] = str
) -> HandClass:
    top, kicker, kind = hand
    if top == kicker:
        return HandClass(12, 12) if sign == "+" else HandClass(lowest, lowest)
    if sign == "+" and kicker == top - 1 and top < 12:
        start, end = spell(hand), spell(HandClass(12, 11, kind))
        clear = f"{start}-{end} for the connectors from there up, or {start} alone"
    elif sign == "-" and kicker == top - 1 and kicker > lowest:
        clear = f"{hand}-{HandClass(lowest + 1, lowest, kind)} or {hand}-{HandClass(top, lowest, kind)}"
    else:
        return HandClass(top, top - 1 if sign == "+" else lowest, kind)
    raise RangeError(f"{quote(item)} means different things to different tools; write {clear}")


def _span(item: str, first: HandClass, last: HandClass) -> list[tuple[int, int, str]]:
    """The top card, kicker and kind of each class from one end to the other."""
    low, high = (first, last) if first <= last else (last, first)
    gap = low.top - low.kicker
    kickers = range(low.kicker, high.kicker + 1)
    if low.kind == high.kind and gap == high.top - high.kicker:
        return [(kicker + gap, kicker, low.kind) for kicker in kickers]
    if low.kind == high.kind and low.top == high.top != high.kicker:
        return [(low.top, kicker, low.kind) for kicker in kickers]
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
