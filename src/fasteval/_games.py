"""Games by name, and which cards each allows."""

from fasteval._binding.scoring import Game, list_games
from fasteval.cards import Cards, _format, _read
from fasteval.errors import CardError, FastevalError, _quote

__all__ = ["GAMES", "HOLDEM", "Game"]

GAMES = {game.name: game for game in list_games()}
HOLDEM = GAMES["holdem"]


def find_game(name: object) -> Game:
    if not isinstance(name, str):
        raise TypeError(f"game must be a name such as 'omaha', not {type(name).__name__}")
    if name not in GAMES:
        raise FastevalError(f"unknown game {_quote(name)}; choose from {', '.join(GAMES)}")
    return GAMES[name]


def find_high_game(name: object) -> Game:
    """A game in which one score decides the pot."""
    game = find_game(name)
    if game.split:
        raise FastevalError(f"{game.name} splits the pot, so no one score decides it; use settle or equity")
    return game


def check_deck(game: Game, ids: bytes, *, jokers: bool = False) -> None:
    """Refuse cards that the game's deck lacks. Jokers pass only if both caller and game allow them."""
    if not ids:
        return
    if min(ids) < game.lowest_card:
        raise CardError(f"{_format([min(ids)])} is not in the {game.name} deck, which runs from six to ace")
    if max(ids) > 51 and not (jokers and game.jokers):
        raise CardError(f"{_format([max(ids)])} is a joker; jokers count only when scoring hold'em hands")


def check_hole(game: Game, count: int, shown: str) -> None:
    if count == game.hole_cards:
        return
    message = f"{game.name} takes {game.hole_cards} hole cards, but {_quote(shown)} has {count}"
    fitting = sorted(
        (g for g in GAMES.values() if g.hole_cards == count), key=lambda g: g.split != game.split
    )
    raise CardError(f"{message}; is the game {fitting[0].name}?" if fitting else message)


def read_hole(game: Game, cards: Cards) -> bytes:
    ids = _read(cards)
    if len(ids) != game.hole_cards:
        check_hole(game, len(ids), _format(ids))
    return ids


def read_board(cards: Cards, least: int = 0, most: int = 5) -> bytes:
    ids = _read(cards)
    if not least <= len(ids) <= most:
        wanted = f"{least} to {most}" if least < most else str(most)
        raise CardError(f"the board must have {wanted} cards, but {_quote(_format(ids))} has {len(ids)}")
    return ids
