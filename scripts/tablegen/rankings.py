"""The classes of five-card hands, listed from best to worst by the rules of each ranking.

Ranks run from 0 (deuce) to 12 (ace). A hand's score is its place in the list, counting from 1.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

Ranks = tuple[int, ...]

ACE = 12
ROYAL, STRAIGHT_FLUSH, QUADS, FULL_HOUSE, FLUSH, STRAIGHT, TRIPS, TWO_PAIR, PAIR, HIGH_CARD = range(1, 11)


@dataclass(frozen=True)
class Ranking:
    name: str
    lowest_rank: int
    categories: tuple[int, ...]  # best first


_TOP, _BOTTOM = (ROYAL, STRAIGHT_FLUSH, QUADS), (TWO_PAIR, PAIR, HIGH_CARD)
STANDARD = Ranking("standard", 0, (*_TOP, FULL_HOUSE, FLUSH, STRAIGHT, TRIPS, *_BOTTOM))
RANKINGS = (
    STANDARD,
    Ranking("short", 4, (*_TOP, FLUSH, FULL_HOUSE, STRAIGHT, TRIPS, *_BOTTOM)),
    Ranking("short_trips", 4, (*_TOP, FLUSH, FULL_HOUSE, TRIPS, STRAIGHT, *_BOTTOM)),
)


@dataclass(frozen=True)
class Classes:
    """Scores by ascending ranks, and the last score of each of the ranking's categories."""

    suited: dict[Ranks, int]
    unsuited: dict[Ranks, int]
    category_ends: list[int]


def list_classes(ranking: Ranking) -> Classes:
    classes = Classes({}, {}, [])
    score = 0
    for category in ranking.categories:
        scores = classes.suited if category in (ROYAL, STRAIGHT_FLUSH, FLUSH) else classes.unsuited
        for hand in _hands(category, ranking.lowest_rank):
            score += 1
            scores[tuple(sorted(hand))] = score
        classes.category_ends.append(score)
    return classes


def _hands(category: int, lowest: int) -> list[Ranks]:
    ranks = range(ACE, lowest - 1, -1)
    straights = [tuple(range(top, top - 5, -1)) for top in range(ACE, lowest + 3, -1)]
    straights.append((ACE, *range(lowest + 3, lowest - 1, -1)))  # the ace also plays below the lowest rank

    def grouped(size: int, groups: int, kickers: int, kicker_size: int = 1) -> list[Ranks]:
        return [
            body * size + rest * kicker_size
            for body in combinations(ranks, groups)
            for rest in combinations([rank for rank in ranks if rank not in body], kickers)
        ]

    unconnected = [hand for hand in combinations(ranks, 5) if hand not in straights]
    return {
        ROYAL: straights[:1],
        STRAIGHT_FLUSH: straights[1:],
        QUADS: grouped(4, 1, 1),
        FULL_HOUSE: grouped(3, 1, 1, kicker_size=2),
        FLUSH: unconnected,
        STRAIGHT: straights,
        TRIPS: grouped(3, 1, 2),
        TWO_PAIR: grouped(2, 2, 1),
        PAIR: grouped(2, 1, 3),
        HIGH_CARD: unconnected,
    }[category]


def rank_multisets(size: int, lowest: int = 0) -> Iterator[Ranks]:
    """The ascending ranks of every hand of `size` cards that one deck can deal."""
    for ranks in combinations_with_replacement(range(lowest, ACE + 1), size):
        if all(first != fifth for first, fifth in zip(ranks, ranks[4:], strict=False)):
            yield ranks


def with_one_more(scores: dict[Ranks, int], hands: Iterator[Ranks]) -> dict[Ranks, int]:
    """Score hands one card longer than those in `scores`: each drops the card it misses least."""
    return {hand: min(scores[hand[:i] + hand[i + 1 :]] for i in range(len(hand))) for hand in hands}


def list_eight_or_better() -> dict[Ranks, int]:
    """Five different ranks from ace to eight. The lower top rank wins, and then the next."""
    lows = sorted(combinations((ACE, *range(7)), 5), key=lambda low: [aces_low(rank) for rank in low[::-1]])
    return {tuple(sorted(low)): score for score, low in enumerate(lows, 1)}


def aces_low(rank: int) -> int:
    return (rank + 1) % 13
