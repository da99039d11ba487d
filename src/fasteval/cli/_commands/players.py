"""Players as given on the command line."""

from fasteval._input.games import Game
from fasteval.odds._spot import Player


def read_player(argument: str, game: Game, encoding: str | None) -> Player:
    if not argument.startswith("@"):
        return argument
    from fasteval.cli._commands.range_files import read_range_file

    return read_range_file(argument[1:], game, encoding)
