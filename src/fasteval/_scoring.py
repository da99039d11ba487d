"""Reading a hand to score, and the calls that the direct C entry hands over."""

from collections.abc import Callable

from fasteval._binding.scoring import score
from fasteval._games import HOLDEM, Game, check_deck, find_high_game, read_board, read_hole
from fasteval.cards import Cards, _join, _read
from fasteval.errors import CardError


def read_hand(game: Game, cards: Cards, board: Cards | None) -> bytes:
    """A hand that the game can score; hole cards come first."""
    if board is not None:
        ids = _join(read_hole(game, cards), read_board(board, least=3))
    elif game.two_play:
        raise CardError(
            f"in {game.name} exactly two hole cards play, so give the hole cards and the board apart"
        )
    else:
        ids = _read(cards)
        if not 5 <= len(ids) <= 7:
            raise CardError(f"a hand has 5, 6 or 7 cards, not {len(ids)}")
    check_deck(game, ids, jokers=True)
    return ids


def evaluate(cards: Cards, board: Cards | None = None, *, game: str = "holdem") -> int:
    rules = find_high_game(game)
    return score(rules, read_hand(rules, cards, board))


def _evaluate_exactly(size: int, args: tuple[Cards, ...]) -> int:
    if not args:
        raise TypeError(f"evaluate{size} takes (cards), (hole, board) or {size} single cards")
    if len(args) == 2:
        ids = _join(read_hole(HOLDEM, args[0]), _read(args[1]))
    else:
        ids = _read(args[0] if len(args) == 1 else args)  # type: ignore[arg-type]
    if len(ids) != size:
        raise CardError(f"evaluate{size} takes {size} cards, not {len(ids)}")
    return score(HOLDEM, ids)


def evaluate5(*cards: Cards) -> int:
    return _evaluate_exactly(5, cards)


def evaluate7(*cards: Cards) -> int:
    return _evaluate_exactly(7, cards)


_CALLS: dict[str, Callable[..., int]] = {"evaluate": evaluate, "evaluate5": evaluate5, "evaluate7": evaluate7}


def answer(name: str, /, *args: object, **keywords: object) -> int:
    return _CALLS[name](*args, **keywords)
