"""Numbers in range text that read as items, but may be meant as weights or as a caption.

`50%` is also the best half of all hands, and `75` is also seven-five.
"""

import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from fasteval._input.games import Game
from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._items import select
from fasteval.ranges._tokens import TOKEN

_ONE_HAND = re.compile(r"(?:(?:10|[2-9TJQKA])[cdhs]?){2}o?", re.IGNORECASE)
# After one of these, a number carries on a list of low hands: T8 97 86 75.
_LOW_HAND = re.compile(r"[T2-9][2-9]", re.IGNORECASE)
_PAIR = re.compile(r"(10|.)\1", re.IGNORECASE)
_ROUND_NUMBERS = ("25", "35", "75", "85", "95")  # 45, 55 and 65 are hands that people play


class _Item(NamedTuple):
    """`before` and `after` hold what parts it from its neighbours. A bare item has no weight and no `!`."""

    text: str
    bare: bool
    before: str
    after: str

    @property
    def is_share(self) -> bool:
        return self.bare and self.text.endswith("%")


def is_share_of(percent: str, weights: Mapping[int, float], game: Game) -> bool:
    """Whether the range, by count or by weight, is that share of all hands to the digits given."""
    decimals = len(percent.partition(".")[2])
    step = 10.0**-decimals
    for size in (len(weights), math.fsum(weights.values())):
        excess = 100 * size / _all_combos(game) - float(percent)
        if size and -step / 2 <= excess < (step if decimals else step / 2):  # decimals may be cut off
            return True
    return False


def refuse_stray_weights(text: str, game: Game) -> None:
    """Raise if an item of this text, which is otherwise sound, may be the weight of the one beside it."""
    items = _list_items(text)
    _refuse_many_shares(items)
    is_table = "\n" in text

    @cache
    def combos(item: str) -> frozenset[int]:
        return frozenset(chain.from_iterable(select(item, game)))

    for first, second in dict.fromkeys(pairwise(items)):
        if not first.bare or not second.bare or "\n" in first.after:
            continue
        is_row = is_table and "\n" in first.before and "\n" in second.after
        if not first.after.isspace() and not (is_row and (len(items) > 2 or first.after != ", ")):
            continue
        one_hand = _ONE_HAND.fullmatch(first.text)
        if second.is_share:
            held = combos(first.text)
            if one_hand or held <= combos(second.text) or len(held) == _all_combos(game):
                raise _unclear(first, second)
        elif second.text in _ROUND_NUMBERS:
            if one_hand and not _LOW_HAND.fullmatch(first.text):
                raise _unclear(first, second)
        elif first.is_share and _ONE_HAND.fullmatch(second.text):
            stands_alone = second.after.strip(" \t")
            if stands_alone and first.after.isspace() and combos(second.text) <= combos(first.text):
                raise _unclear(second, first)
    _refuse_columns(_split_rows(items))
    # A table may have been run into one line. Pairs such as 55 are common in lists, and rare as weights.
    twos = [items[at : at + 2] for at in range(0, len(items), 2)]
    if all(two[0].after.isspace() and two[-1].text.isdigit() for two in twos) and not all(
        _PAIR.fullmatch(two[-1].text) for two in twos
    ):
        _refuse_columns(twos)


def _all_combos(game: Game) -> int:
    return math.comb(52 - game.lowest_card, 2)


def _list_items(text: str) -> list[_Item]:
    tokens = [token for token in TOKEN.finditer(text) if token["item"]]
    between = [text[one.end() : two.start("whole")] for one, two in pairwise(tokens)]
    gaps = ["\n", *between, "\n"]
    return [
        _Item(token["item"], token["item"] == token["whole"], gaps[at], gaps[at + 1])
        for at, token in enumerate(tokens)
    ]


def _refuse_many_shares(items: list[_Item]) -> None:
    """The widest share holds the others, so several of them are a row or a column of weights."""
    shares = [item for item in items if item.is_share]
    if len(shares) == len(items) / 2 > 1:
        for hands, numbers in ((items[::2], items[1::2]), (items[1::2], items[::2])):
            if numbers == shares:
                raise _unclear(hands[0], numbers[0])
    if len(shares) > 2:
        raise RangeError(
            f"{quote(shares[0].text)} and {len(shares) - 1:,} more percentages look like weights; "
            "join each to its hand, as in AKs:50%"
        )


def _split_rows(items: list[_Item]) -> list[list[_Item]]:
    rows: list[list[_Item]] = []
    for item in items:
        if "\n" in item.before:
            rows.append([])
        rows[-1].append(item)
    return rows


def _refuse_columns(rows: list[list[_Item]]) -> None:
    """Rows that each hold one hand and then numbers are a table, rather than a list."""
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or not all(item.bare for row in rows for item in row):
        return
    hands, *others = sorted(zip(*rows, strict=True), key=lambda column: all(map(_is_number, column)))
    numbers = list(chain.from_iterable(others))
    if not numbers or not all(map(_is_number, numbers)):
        return
    if not _is_a_list(hands, numbers):
        raise _unclear(hands[0], numbers[0])


def _is_a_list(hands: Sequence[_Item], numbers: Sequence[_Item]) -> bool:
    """True of lists that happen to line up, such as `T9,98` over `87,76`, or `QQ,99` over `JJ,88`."""
    if all(_LOW_HAND.fullmatch(hand.text) for hand in hands[1:]):
        return True
    if not all(_PAIR.fullmatch(number.text) for number in numbers):
        return False
    if "\n" in numbers[0].before or not all(_ONE_HAND.fullmatch(hand.text) for hand in hands):
        return True
    return all(_PAIR.fullmatch(hand.text) and "\t" not in hand.after for hand in hands)


def _is_number(item: _Item) -> bool:
    return item.is_share or item.text.isdigit()


def _unclear(hand: _Item, number: _Item) -> RangeError:
    weighted = f"{hand.text}:{number.text.removesuffix('%')}%"
    return RangeError(
        f"{quote(number.text)} beside {quote(hand.text)} may be its weight or more hands; "
        f"write {quote(weighted)} for a weight, or {quote(number.text + ':1')} for more hands"
    )
