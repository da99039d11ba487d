"""What one seat knows about a game."""

from dataclasses import dataclass
from enum import StrEnum

from fasteval.landlord._legal import legal_plays
from fasteval.landlord._plays import Play


class Phase(StrEnum):
    """How far a game has come."""

    BIDDING = "bidding"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A game as one seat sees it, from `Game.view`. Seats are 0, 1 and 2, and play in that order."""

    seat: int
    hand: str
    phase: Phase
    turn: int | None  # None once the game is over
    cards_left: tuple[int, ...]
    bids: tuple[tuple[int, str], ...]  # seat and "call", "rob" or "pass", in this deal
    redeals: int
    landlord: int | None  # None until the bidding ends, as is `extra`
    extra: str | None
    history: tuple[tuple[int, Play | None], ...]  # seat and play; None is a pass
    to_beat: Play | None  # None when the seat to move has the lead
    stake: int
    spring: bool
    scores: tuple[int, ...] | None  # None until the game is over

    def legal_moves(self) -> list[str]:
        """What `Game.step` accepts from this seat now: nothing unless it is its turn."""
        if self.turn != self.seat:
            return []
        if self.phase is Phase.BIDDING:
            return ["rob" if any(bid == "call" for _, bid in self.bids) else "call", "pass"]
        moves = [str(play) for play in legal_plays(self.hand, self.to_beat)]
        return moves if self.to_beat is None else [*moves, "pass"]
