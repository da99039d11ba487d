"""The tokens that range text comes to: a pair `AA`, a class `AKs` or `AKo`, a combo `AsKs`, or a `#tag#`."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, groupby, product
from typing import TypeAlias

from fasteval._input.cards import RANKS, SUITS
from fasteval.compat.eval7.cards import Card

Hand: TypeAlias = tuple[Card, Card]
WeightedHand: TypeAlias = tuple[Hand, float]

# The classes that one span may cover, each from its best down, in the order that they are written.
_LADDERS = [[2 * rank for rank in reversed(RANKS)]] + [
    [RANKS[top] + kicker + kind for kicker in reversed(RANKS[:top])]
    for top in range(12, 0, -1)
    for kind in "so"
]


def hands_of(tokens: Iterable[tuple[str, float]]) -> list[WeightedHand]:
    return [(hand, weight) for token, weight in tokens if token[0] != "#" for hand in _hands_of_token(token)]


@cache
def _hands_of_token(token: str) -> tuple[Hand, ...]:
    """In eval7's order, on which a bot's seeded choice of a hand depends."""
    if len(token) == 4:
        return ((Card(token[:2]), Card(token[2:])),)
    if len(token) == 2:
        suits = [(higher, lower) for lower, higher in combinations(SUITS, 2)]
    else:
        suits = [
            (first, second)
            for first, second in product(SUITS, SUITS)
            if (first == second) == (token[2] == "s")
        ]
    return tuple((Card(token[0] + first), Card(token[1] + second)) for first, second in suits)


def shorten(tokens: list[str]) -> Iterator[str]:
    """The classes as spans, then the combos from the highest down, and then the tags."""
    present = set(tokens)
    for ladder in _LADDERS:
        for first, *rest in (run for held, run in groupby(ladder, present.__contains__) if held):
            if not rest:
                yield first
            else:
                yield f"{rest[-1]}+" if first == ladder[0] else f"{first}-{rest[-1]}"
    combos = [token for token in tokens if len(token) == 4 and token[0] != "#"]
    yield from sorted(combos, key=_ranks_and_suits, reverse=True)
    yield from (token for token in tokens if token[0] == "#")


def _ranks_and_suits(combo: str) -> tuple[int, int, str]:
    return RANKS.index(combo[0]), RANKS.index(combo[2]), combo[1::2]
