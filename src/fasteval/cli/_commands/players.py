"""Players as given on the command line."""

import re

from fasteval._input.games import Game
from fasteval._input.messages import quote
from fasteval.errors import FastevalError, RangeError
from fasteval.odds._seats import Player
from fasteval.ranges import Range

_SHARE = re.compile(r"[0-9.]+%?")


def split_player(argument: str) -> tuple[str | None, str]:
    """`NAME=HAND` as its two parts. No hand holds an equals sign, but the path of a file may."""
    if "=" not in argument or argument.startswith("@"):
        return None, argument
    name, _, hand = (part.strip() for part in argument.partition("="))
    if not name or not hand:
        raise FastevalError(
            f"{quote(argument)} needs a name before the = and a hand after it, as in BTN=22+,AK"
        )
    if hand != name and _SHARE.fullmatch(hand.split(",")[0]) and _is_range(name):
        raise FastevalError(
            f"{quote(argument)} would name a player {quote(name)}; for a weight, write a colon, as in AKs:50%"
        )
    return name, hand


def _is_range(text: str) -> bool:
    try:
        return bool(Range(text))
    except RangeError:
        return False


def read_player(argument: str, game: Game, encoding: str | None) -> Player:
    if not argument.startswith("@"):
        return argument
    from fasteval.cli._commands.range_files import read_range_file

    return read_range_file(argument[1:], game, encoding)
