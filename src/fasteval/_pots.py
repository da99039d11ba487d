"""Paying out main and side pots."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import lcm
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsFloat, TypeVar, overload

from fasteval._binding._native import plain_settle
from fasteval._binding.pots import MAX_CHIPS, pay_out
from fasteval._binding.scoring import score
from fasteval._input.amounts import Unit
from fasteval._input.arguments import check_ordered
from fasteval._input.boards import Boards, read_boards
from fasteval._input.cards import Cards, join_cards
from fasteval._input.games import Game, find_game
from fasteval._input.hands import check_deck, read_hole, read_partly_known
from fasteval.errors import CardError, FastevalError

if TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction

_Amount = TypeVar("_Amount", int, float, "Decimal", "Fraction")
_Scores = list[list[int]] | None  # by board and then by share; None for a fold


@overload
def settle(
    stakes: Iterable[SupportsFloat],
    hands: Iterable[Cards | None],
    board: Boards = ...,
    *,
    game: str = ...,
    dead_money: SupportsFloat = ...,
) -> list[int]: ...
@overload
def settle(
    stakes: Iterable[SupportsFloat],
    hands: Iterable[Cards | None],
    board: Boards = ...,
    *,
    game: str = ...,
    dead_money: SupportsFloat = ...,
    unit: _Amount,
) -> list[_Amount]: ...
def settle(
    stakes: Iterable[SupportsFloat],
    hands: Iterable[Cards | None],
    board: Boards = "",
    *,
    game: str = "holdem",
    dead_money: SupportsFloat = 0,
    unit: Any = 1,
) -> list[Any]:
    """Return the chips that each seat takes back, given all that it put in. A hand of None has folded.

    `dead_money`, such as a big-blind ante, joins the main pot and is in nobody's stake. Amounts are whole
    multiples of `unit`, and come back in its type. Several boards share each pot, and some games have none.

    A bet that nobody called goes back. Odd chips go to the first boards, then to the high, then one each
    to the earliest winners. If all but one fold, the board may be short and the hand "????".

    >>> settle([50, 100, 100], ["AsKd", "QsQd", None], "Ah7c2d9s3h")
    [150, 100, 0]
    """
    if (won := plain_settle(stakes, hands, board, game, dead_money, unit)) is not None:
        return won
    rules, money = find_game(game), Unit(unit)
    check_ordered("stakes", stakes)
    check_ordered("hands", hands)
    chips = [money.count(f"stake {seat}", stake) for seat, stake in enumerate(stakes)]
    dead = money.count("dead_money", dead_money)
    seats = list(hands)
    if len(seats) != len(chips):
        raise FastevalError(f"there are {len(chips)} stakes but {len(seats)} hands")
    return [money.amount(count) for count in _pay(chips, _score_seats(rules, seats, board), dead)]


class Pot(NamedTuple):
    amount: float
    seats: list[int]  # those who can win it


def split_into_pots(stakes: Sequence[float], live: Sequence[int], dead_money: float) -> list[Pot]:
    """The main pot and then each side pot. A bet that nobody called is a pot for one seat.

    They are read off a showdown in which the shorter stake always wins, since there each takes one pot.
    """
    ratios = [amount.as_integer_ratio() for amount in (*stakes, dead_money)]
    scale = lcm(*(below for _, below in ratios))
    *chips, dead = (above * scale // below for above, below in ratios)
    levels = sorted({chips[seat] for seat in live})
    scores = [[[1 + levels.index(stake)]] if seat in live else None for seat, stake in enumerate(chips)]
    won = _pay(chips, scores, dead)
    pots = [
        Pot(
            amount=sum(won[seat] for seat in live if chips[seat] == level) / scale,
            seats=[seat for seat in live if chips[seat] >= level],
        )
        for level in levels
    ]
    pots += [Pot(count / scale, [seat]) for seat, count in enumerate(won) if seat not in live]
    return [pot for pot in pots if pot.amount]


def _pay(stakes: list[int], scores: list[_Scores], dead_money: int) -> list[int]:
    pay = pay_out if sum(stakes) + dead_money <= MAX_CHIPS else _pay_out_any_size
    return pay(stakes, scores, dead_money)


def _score_seats(game: Game, hands: list[Cards | None], board: Any) -> list[_Scores]:
    live = {seat: hand for seat, hand in enumerate(hands) if hand is not None}
    if not live:
        raise FastevalError(f"all {len(hands)} seats have folded; someone must take the pot")
    contested, holes = len(live) > 1, {}
    for seat, hand in live.items():
        try:
            holes[seat] = _read_hand(game, hand, contested=contested)
        except (CardError, TypeError) as error:
            raise type(error)(f"hand {seat}: {error}") from None
    boards = read_boards(game, board, least=5 if contested else 0)
    for shown in boards:  # which may share cards, as when a turn is run twice
        check_deck(game, join_cards(shown, *holes.values()), jokers=True)

    def scores(hole: bytes) -> _Scores:
        if not contested:
            return [[1]]
        return [[score(game, hole + shown, share) for share in range(game.shares)] for shown in boards]

    return [scores(holes[seat]) if seat in holes else None for seat in range(len(hands))]


def _read_hand(game: Game, hand: Cards, *, contested: bool) -> bytes:
    if not isinstance(hand, str) or "?" not in hand:
        return read_hole(game, hand)
    if contested:
        raise CardError("a hand at a showdown must be known; give its cards, or None if it was mucked")
    return read_partly_known(game, hand) if hand.strip("? ") else b""


def _pay_out_any_size(stakes: list[int], scores: list[_Scores], dead_money: int) -> list[int]:
    """For amounts past the core's 64 bits.

    `period` chips divide evenly in every way that a pot can be divided. So adding that many to the dead
    money, or to every stake from some level up, always adds the same payouts. The core is asked what those
    are, with all such periods taken out.
    """
    live = [own for own in scores if own]
    period = 2 * len(live[0]) * lcm(*range(1, len(live) + 1))
    reduced, periods = {0: 0}, {}
    for below, level in pairwise(sorted({0, *stakes})):
        periods[level], rest = divmod(level - below - 1, period)
        reduced[level] = reduced[below] + rest + 1  # levels stay apart
    dead_periods, dead = divmod(dead_money, period)

    def payouts(raised_from: int, more_dead: int = 0) -> list[int]:
        raised = [reduced[stake] + (period if stake >= raised_from else 0) for stake in stakes]
        return pay_out(raised, scores, dead + more_dead)

    above_all = max(stakes) + 1
    won = base = payouts(above_all)
    steps = [(dead_periods, payouts(above_all, period))]
    steps += [(count, payouts(level)) for level, count in periods.items()]
    for count, raised in steps:
        won = [total + count * (more - less) for total, more, less in zip(won, raised, base, strict=True)]
    return won
