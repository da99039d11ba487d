"""What `equity` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from fasteval.hands import Category

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class PlayerEquity:
    """How one player fares. Shares and frequencies run from 0 to 1."""

    __module__ = "fasteval"

    hand: str
    equity: float
    win: float
    tie: float
    lose: float
    wins: float
    ties: float
    stderr: float
    combos: "NDArray[np.float64] | None" = field(default=None, repr=False)
    categories: Mapping[Category, float] | None = field(default=None, repr=False)
    high: float | None = None
    low: float | None = None
    # Beside `combos`: the weight of the showdowns in which each was dealt.
    _dealt: "NDArray[np.float64] | None" = field(default=None, repr=False)

    def _to_dict(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if name != "_dealt"}
        if self.combos is not None:
            fields["combos"] = [None if value != value else value for value in self.combos.tolist()]
        if self.categories is not None:
            fields["categories"] = {kind.name.lower(): share for kind, share in self.categories.items()}
        return fields

    def __eq__(self, other: object) -> bool:
        return self._to_dict() == other._to_dict() if isinstance(other, PlayerEquity) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.hand, self.equity))


@dataclass(frozen=True)
class EquityResult:
    """The answer for one spot. `showdowns` counts all deals if `exact`, and otherwise the trials."""

    __module__ = "fasteval"

    game: str
    board: str
    dead: str
    exact: bool
    showdowns: float
    players: tuple[PlayerEquity, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data, ready for JSON. An undefined combo is None."""
        return {**vars(self), "players": [player._to_dict() for player in self.players]}
