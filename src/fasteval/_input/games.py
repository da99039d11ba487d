"""Games by name."""

from fasteval._binding.scoring import Game, list_games
from fasteval._input.messages import quote
from fasteval.errors import FastevalError

__all__ = ["GAMES", "HOLDEM", "Game"]

GAMES = {game.name: game for game in list_games()}
HOLDEM = GAMES["holdem"]


def find_game(name: object) -> Game:
    if not isinstance(name, str):
        raise TypeError(f"game must be a name such as 'omaha', not {type(name).__name__}")
    if name not in GAMES:
        raise FastevalError(f"unknown game {quote(name)}; choose from {', '.join(GAMES)}")
    return GAMES[name]


def find_high_game(name: object) -> Game:
    """A game in which one score decides the pot."""
    game = find_game(name)
    if game.split:
        raise FastevalError(f"{game.name} splits the pot, so no one score decides it; use settle or equity")
    return game


def check_has_categories(game: Game) -> None:
    if not game.has_categories:
        raise FastevalError(f"a {game.name} hand has no category such as a pair; best_hand describes it")
