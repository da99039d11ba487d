"""Adding up the sums of spans, and turning them into a result."""

import math
import operator
from typing import TYPE_CHECKING, TypeVar

from fasteval._binding.jobs import CATEGORIES, COMBOS, Job, Sums
from fasteval._input.cards import card_text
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
_Frozen = TypeVar("_Frozen")


class Tally:
    def __init__(self, spot: Spot, job: Job, *, exact: bool) -> None:
        self._spot, self._job, self._exact = spot, job, exact
        self.trials, self._spread = 0, False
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
        """The standard error of a ratio of sums over independent groups of trials.

        A little is added to the scatter, so that an outcome too rare to have come up yet
        does not leave an error of 0.
        """
        weight, squared = self._totals[:_SEATS_AT]
        _, _, share, _, square, cross = self._seat(seat)
        mean = share / weight
        scatter = max(0.0, square - 2 * mean * cross + mean * mean * squared)
        return math.sqrt(scatter + 0.5 * squared / self.trials) / weight

    def worst_stderr(self) -> float:
        return max(map(self.stderr, range(len(self._spot.seats))))

    def combos(self, seat: int) -> "tuple[NDArray[np.float64], NDArray[np.float64]]":
        """By combo, the equity and the weight of its showdowns."""
        import numpy as np

        assert self._combos is not None
        if self._exact and not self._spread:
            self._job.spread_combos(self._combos)
            self._spread = True
        shares, weights = self._combos.reshape(-1, COMBOS, 2)[seat].T
        with np.errstate(invalid="ignore"):
            return shares / weights, weights

    def result(self) -> EquityResult:
        spot, total = self._spot, self._totals[0]
        if total < _LEAST_WEIGHT:
            raise undealable(self._job)
        showdowns = self.trials if not self._exact else total if self._job.weighted else int(total)
        players = tuple([self._player(seat, showdowns) for seat in range(len(spot.seats))])
        fields = {"game": spot.game.name, "board": card_text(spot.board), "dead": card_text(spot.dead)}
        return _made(
            EquityResult, {**fields, "exact": self._exact, "showdowns": showdowns, "players": players}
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
        combos = dealt = None
        if self._combos is not None:
            combos, dealt = self.combos(seat)
            combos.flags.writeable = False
        # Sums of weights are rounded, and must not leave a share just outside 0 to 1.
        lose = (showdowns - wins - ties) / showdowns
        fields = {
            "hand": self._spot.seats[seat].label,
            "equity": share / total if share < total else 1.0,
            "win": wins / showdowns if wins < showdowns else 1.0,
            "tie": ties / showdowns if ties < showdowns else 1.0,
            "lose": lose if lose > 0 else 0.0,
            "wins": wins,
            "ties": ties,
            "stderr": 0.0 if self._exact else self.stderr(seat),
            "combos": combos,
            "categories": self._category_shares(seat) if self._categories else None,
            "high": (share - low) / total if split else None,
            "low": low / total if split else None,
            "_dealt": dealt,
        }
        return _made(PlayerEquity, fields)

    def _category_shares(self, seat: int) -> dict[Category, float]:
        return {kind: self._categories[seat * CATEGORIES + kind - 1] / self._totals[0] for kind in Category}


def _made(kind: type[_Frozen], fields: dict[str, object]) -> _Frozen:
    """A frozen dataclass's own __init__ sets fields one by one, which takes as long as a small job."""
    made = object.__new__(kind)
    vars(made).update(fields)
    return made


def undealable(job: Job) -> RangeError:
    cause = "no deal was found in which each holds different cards"
    if job.weighted:
        cause += ", or their weights are too small to multiply"
    return RangeError(f"the {len(job.holdings)} players cannot all be dealt at once: {cause}")
