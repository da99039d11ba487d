"""The square of starting hands, and a range's equity laid out on it."""

from collections.abc import Iterator, Mapping
from math import fsum
from typing import NamedTuple

from fasteval._input.cards import RANKS
from fasteval._input.games import Game
from fasteval.cli._views.screen import Screen
from fasteval.cli._views.text import Text, join, styled
from fasteval.odds import EquityResult
from fasteval.odds._spot import Spot
from fasteval.ranges._classes import HandClass, combos_of


def ranks_of(game: Game) -> range:
    return range(12, game.lowest_card // 4 - 1, -1)


def square(game: Game) -> list[list[HandClass]]:
    """Pairs on the diagonal, suited hands above it and offsuit hands below."""
    return [
        [
            HandClass(max(row, column), min(row, column), "" if row == column else "so"[row < column])
            for column in ranks_of(game)
        ]
        for row in ranks_of(game)
    ]


class RangeEquity(NamedTuple):
    """For each combo that was dealt to one seat: its equity, and how often it is dealt, in any unit."""

    equities: dict[int, float]
    chances: dict[int, float]

    def by_class(self, game: Game) -> dict[HandClass, float]:
        means = {}
        for hand in (hand for row in square(game) for hand in row):
            combos = [combo for combo in combos_of(*hand) if combo in self.equities]
            if total := fsum(self.chances[combo] for combo in combos):
                means[hand] = fsum(self.chances[combo] * self.equities[combo] for combo in combos) / total
        return means


def range_equities(spot: Spot, result: EquityResult) -> dict[int, RangeEquity]:
    """By seat, for all but the known hands."""
    found = {}
    for at, (seat, player) in enumerate(zip(spot.seats, result.players, strict=True)):
        assert player.combos is not None and player._dealt is not None
        if len(seat.known) < 2:
            chances = {combo: weight for combo, weight in enumerate(player._dealt.tolist()) if weight}
            found[at] = RangeEquity({combo: float(player.combos[combo]) for combo in chances}, chances)
    return found


def rank_heading(game: Game) -> Text:
    return styled("  " + " ".join(f"{RANKS[rank]:>4}" for rank in ranks_of(game)), "dim")


def whole_percent(share: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * share) if share < 1e-12 or share > 1 - 1e-12 else min(99, max(1, round(100 * share)))


def heat_cell(screen: Screen, share: float | None, mark: str = " ", *, bold: bool = False) -> Text:
    if share is None:
        return styled("   . ", "dim")
    return styled(f"{whole_percent(share):>4}{mark}", ("bold " if bold else "") + screen.heat(share))


def heat_map(screen: Screen, game: Game, means: Mapping[HandClass, float]) -> Iterator[Text]:
    yield rank_heading(game)
    for rank, row in zip(ranks_of(game), square(game), strict=True):
        cells = [heat_cell(screen, means.get(hand), bold=not hand.kind) for hand in row]
        yield join(styled(RANKS[rank] + " ", "dim"), *cells)
