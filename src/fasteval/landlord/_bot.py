"""A player that works from one seat's view: it plans its hand, counts cards and helps its partner."""

from collections.abc import Sequence

from fasteval.landlord._cards import DECK, JOKERS, pack
from fasteval.landlord._legal import higher_bodies, leads, replies
from fasteval.landlord._plan import cost_of, plan
from fasteval.landlord._plays import EXPLOSIVE, Kind, MoveError, Play, play_of
from fasteval.landlord._view import Phase, View

# The most that a hand's plan may cost for the bot to bid on it.
_BID_LIMIT = {"call": 2.2, "rob": 1.0}
# The most by which a reply may worsen the plan. It is worth something to deny an opponent the lead.
_REPLY_LIMIT = 1.2
# An opponent with this many cards or fewer is stopped at any cost.
_DANGER = 4


class _Position:
    """What follows from a view during the play."""

    def __init__(self, view: View) -> None:
        self.hand = pack(view.hand)
        self.left = view.cards_left
        self.next_seat = (view.seat + 1) % 3
        others = (self.next_seat, (view.seat + 2) % 3)
        self.opponents = [seat for seat in others if view.landlord in (seat, view.seat)]
        self.opponent_sizes = [self.left[seat] for seat in self.opponents]
        self.unseen = DECK - self.hand - sum(play._cards for _, play in view.history if play)

    def holds_trick(self, play: Play) -> bool:
        """Whether no opponent can answer in kind. Unseen bombs are too unlikely to plan around."""
        if play.kind is Kind.ROCKET or len(str(play)) > max(self.opponent_sizes):
            return True
        return not higher_bodies(self.unseen, play)

    def runs_out(self, plays: Sequence[Play]) -> bool:
        """Whether a player with the lead can make all these plays: all but the last must hold."""
        return sum(not self.holds_trick(play) for play in plays) <= 1

    def wins_with(self, play: Play) -> bool:
        """Whether this play ends the game, or keeps the lead until it ends."""
        rest = self.hand - play._cards
        if not rest:
            return True
        return self.holds_trick(play) and (play_of(rest) is not None or self.runs_out(plan(rest).plays))

    def lets_out(self, play: Play) -> bool:
        """Whether an opponent might answer with all the cards they have left."""
        return len(str(play)) in self.opponent_sizes and not self.holds_trick(play)

    def cost_after(self, play: Play) -> float:
        return plan(self.hand - play._cards).cost


def _lead(position: _Position) -> Play:
    whole = play_of(position.hand)
    if whole is not None:
        return whole
    plays = plan(position.hand).plays
    if position.runs_out(plays):
        return min(plays, key=lambda play: (not position.holds_trick(play), play.kind in EXPLOSIVE))
    everything = leads(position.hand)
    if position.next_seat not in position.opponents and position.left[position.next_seat] == 1:
        return everything[0]  # the lowest single, for the partner to go out on
    ordinary = [play for play in plays if play.kind not in EXPLOSIVE] or list(plays)
    safe = [play for play in ordinary if len(str(play)) > 2 or not position.lets_out(play)]
    if any(not position.holds_trick(play) or len(str(play)) > 2 for play in safe):
        # Weak plays go first, while the strong ones remain to win the lead back; long ones, because
        # they are seldom answered.
        return max(safe, key=lambda play: (cost_of(play) + 0.15 * len(str(play)), -play.rank))
    if 1 in position.opponent_sizes:
        return max(safe or ordinary, key=lambda play: play.rank)
    singles = [play for play in everything if play.kind is Kind.SINGLE]
    return min(singles, key=lambda play: (position.cost_after(play), play.rank))


def _reply(position: _Position, over: Play, owner: int) -> Play | None:
    options = replies(position.hand, over)
    winning = [play for play in options if position.wins_with(play)]
    if winning:
        return max(winning, key=lambda play: (play._cards == position.hand, play.kind not in EXPLOSIVE))
    in_kind = [play for play in options if play.kind not in EXPLOSIVE]
    must_block = (
        position.next_seat in position.opponents
        and position.left[position.next_seat] == len(str(over)) <= 2
        and not position.holds_trick(over)
    )
    if must_block and in_kind:
        highest = in_kind[-1]
        if owner in position.opponents or position.holds_trick(highest):
            return highest
    if owner not in position.opponents or not options:
        return None
    best = min(in_kind or options, key=lambda play: (position.cost_after(play), play.rank))
    if position.left[owner] <= _DANGER:
        return best
    if best.kind in EXPLOSIVE:
        return best if position.cost_after(best) <= 1 else None
    splits_rocket = position.hand & JOKERS == JOKERS and best._cards & JOKERS
    worsens = position.cost_after(best) - plan(position.hand).cost
    return best if worsens <= _REPLY_LIMIT and not splits_rocket else None


def _bid(view: View) -> str:
    take, _ = view.legal_moves()
    # Each redeal makes the bot bolder, so that a table of bots always gets to play.
    limit = _BID_LIMIT[take] + (view.redeals if take == "call" else 0)
    return take if plan(pack(view.hand)).cost <= limit else "pass"


def bot_move(view: View) -> str:
    """The bot's move for the seat whose view this is. The same view always gets the same move."""
    if not isinstance(view, View):
        raise TypeError(f"the bot needs a View, from Game.view(seat), not {type(view).__name__}")
    if view.turn != view.seat:
        raise MoveError(f"it is not the turn of seat {view.seat}")
    if view.phase is Phase.BIDDING:
        return _bid(view)
    if view.to_beat is None:
        return str(_lead(_Position(view)))
    owner = next(seat for seat, play in reversed(view.history) if play)
    return str(_reply(_Position(view), view.to_beat, owner) or "pass")
