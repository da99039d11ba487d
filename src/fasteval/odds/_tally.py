"""Adding up the sums of spans, and turning them into a result."""

import math
import operator
from typing import TYPE_CHECKING

from fasteval._binding.jobs import CATEGORIES, COMBOS, Job, Sums
from fasteval.cards import _format
from fasteval.errors import RangeError
from fasteval.hands import Category
from fasteval.odds._results import EquityResult, PlayerEquity
from fasteval.odds._spot import Spot

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The layout of fe_totals: the weight and its square, then six sums for each seat.
_SEATS_AT, _SEAT_SIZE = 2, 6
_LEAST_WEIGHT = 1e-280  # below this, products of weights start to lose digits


class Tally:
    def __init__(self, spot: Spot, job: Job, *, exact: bool) -> None:
        self._spot, self._job, self._exact = spot, job, exact
        self.trials = 0
        self._totals: list[float] = []
        self._categories: list[float] = []
        self._combos: NDArray[np.float64] | None = None

    def add(self, sums: Sums) -> None:
        if not self._totals:
            self._totals = sums.totals
        elif self._totals[0] < 2**52:
            self._totals = list(map(operator.add, self._totals, sums.totals))
        else:  # floats would no longer count by ones
            self._totals = [
                int(total) + int(more) for total, more in zip(self._totals, sums.totals, strict=True)
            ]
        if sums.categories is not None:
            self._categories = list(
                map(operator.add, self._categories or [0.0] * len(sums.categories), sums.categories)
            )
        if sums.combos is not None:
            import numpy as np

            more = np.frombuffer(sums.combos)
            self._combos = more if self._combos is None else self._combos + more

    def stderr(self, seat: int) -> float:
        """The standard error of a weighted mean, which for equal weights is the usual one.

        Half a squared pot is added to the scatter, so that an outcome too rare to have come up yet
        does not leave an error of 0.
        """
        weight, squared = self._totals[:_SEATS_AT]
        _, _, share, _, square, cross = self._seat(seat)
        mean = share / weight
        scatter = max(0.0, square - 2 * mean * cross + mean * mean * squared)
        return math.sqrt(scatter + 0.5 * squared / self.trials) / weight

    def worst_stderr(self) -> float:
        return max(map(self.stderr, range(len(self._spot.seats))))

    def result(self) -> EquityResult:
        spot, total = self._spot, self._totals[0]
        if total < _LEAST_WEIGHT:
            raise undealable(self._job)
        if self._exact and self._combos is not None:
            self._job.spread_combos(self._combos)
        showdowns = self.trials if not self._exact else total if self._job.weighted else int(total)
        players = tuple([self._player(seat, showdowns) for seat in range(len(spot.seats))])
        return EquityResult(
            spot.game.name, _format(spot.board), _format(spot.dead), self._exact, showdowns, players
        )

    def _seat(self, seat: int) -> list[float]:
        start = _SEATS_AT + _SEAT_SIZE * seat
        return self._totals[start : start + _SEAT_SIZE]

    def _player(self, seat: int, showdowns: float) -> PlayerEquity:
        total, split = self._totals[0], self._spot.game.split
        wins, ties, share, low, _, _ = self._seat(seat)
        if not self._exact:  # deals may carry weights, but counts are out of the trials
            wins, ties = round(wins / total * showdowns), round((wins + ties) / total * showdowns)
            ties -= wins
        elif not self._job.weighted:
            wins, ties = int(wins), int(ties)
        return PlayerEquity(
            self._spot.seats[seat].label,
            min(1.0, share / total),
            min(1.0, wins / showdowns),
            min(1.0, ties / showdowns),
            max(0.0, (showdowns - wins - ties) / showdowns),
            wins,
            ties,
            0.0 if self._exact else self.stderr(seat),
            None if self._combos is None else _equity_by_combo(self._combos, seat),
            self._category_shares(seat) if self._categories else None,
            (share - low) / total if split else None,
            low / total if split else None,
        )

    def _category_shares(self, seat: int) -> dict[Category, float]:
        return {kind: self._categories[seat * CATEGORIES + kind - 1] / self._totals[0] for kind in Category}


def _equity_by_combo(sums: "NDArray[np.float64]", seat: int) -> "NDArray[np.float64]":
    import numpy as np

    shares, weights = sums.reshape(-1, COMBOS, 2)[seat].T
    equities: NDArray[np.float64] = np.divide(shares, weights, out=np.full(COMBOS, np.nan), where=weights > 0)
    equities.flags.writeable = False
    return equities


def undealable(job: Job) -> RangeError:
    cause = "no deal was found in which each holds different cards"
    if job.weighted:
        cause += ", or their weights are too small to multiply"
    return RangeError(f"the {len(job.holdings)} players cannot all be dealt at once: {cause}")
