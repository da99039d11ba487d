"""Paying out main and side pots."""

from collections.abc import Iterable

from fasteval._binding.scoring import score
from fasteval._input.arguments import check_ordered, whole_number
from fasteval._input.cards import Cards, join_cards
from fasteval._input.games import Game, find_game
from fasteval._input.hands import check_deck, read_board, read_hole
from fasteval.errors import CardError, FastevalError


def settle(
    stakes: Iterable[int], hands: Iterable[Cards | None], board: Cards, *, game: str = "holdem"
) -> list[int]:
    """Return the chips that each seat takes back, given all that it put in. A hand of None has folded.

    A bet that nobody called goes back. A pot's odd chips go one each to its earliest winners, and in a
    split game the odd chip between the halves goes to the high. If all but one fold, the board may be short.

    >>> settle([50, 100, 100], ["AsKd", "QsQd", None], "Ah7c2d9s3h")
    [150, 100, 0]
    """
    rules = find_game(game)
    check_ordered("stakes", stakes)
    check_ordered("hands", hands)
    chips = [whole_number(f"stake {seat}", stake, 0) for seat, stake in enumerate(stakes)]
    seats = list(hands)
    if len(seats) != len(chips):
        raise FastevalError(f"there are {len(chips)} stakes but {len(seats)} hands")
    highs, lows = _score_seats(rules, seats, board)

    won = [0] * len(chips)
    ceiling = max(chips[seat] for seat in highs)
    if over := [seat for seat, stake in enumerate(chips) if stake > ceiling]:
        # Only a fold can be above every live stake. What nobody matched was never called.
        top = max(over, key=chips.__getitem__)
        won[top] = chips[top] - sorted(chips)[-2]
        chips[top] -= won[top]

    floor = 0
    for level in sorted({chips[seat] for seat in highs}):
        cap = max(chips) if level == ceiling else level
        pot = sum(min(stake, cap) - min(stake, floor) for stake in chips)
        low_seats = {seat: low for seat, low in lows.items() if chips[seat] >= level}
        low_half = pot // 2 if low_seats else 0
        _award(won, pot - low_half, {seat: high for seat, high in highs.items() if chips[seat] >= level})
        _award(won, low_half, low_seats)
        floor = level
    return won


def _score_seats(
    game: Game, hands: list[Cards | None], board: Cards
) -> tuple[dict[int, int], dict[int, int]]:
    """The high score of each live seat, and the low of those that have one."""
    holes = {}
    for seat, hand in enumerate(hands):
        try:
            if hand is not None:
                holes[seat] = read_hole(game, hand)
        except (CardError, TypeError) as error:
            raise type(error)(f"hand {seat}: {error}") from None
    if not holes:
        raise FastevalError(f"all {len(hands)} seats have folded; someone must take the pot")
    shown = read_board(board, least=5 if len(holes) > 1 else 0)
    check_deck(game, join_cards(shown, *holes.values()), jokers=True)
    if len(holes) == 1:
        return dict.fromkeys(holes, 1), {}
    highs = {seat: score(game, hole + shown) for seat, hole in holes.items()}
    lows = {seat: score(game, hole + shown, low=True) for seat, hole in holes.items() if game.split}
    return highs, {seat: low for seat, low in lows.items() if low}


def _award(won: list[int], chips: int, scores: dict[int, int]) -> None:
    best = min(scores.values(), default=None)
    takers = [seat for seat, own in scores.items() if own == best]
    for place, seat in enumerate(takers):
        won[seat] += chips // len(takers) + (place < chips % len(takers))
