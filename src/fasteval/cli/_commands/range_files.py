"""`@FILE`: a range read from a file."""

import os
import re
import sys
from io import BytesIO

import click

from fasteval._input.decoding import open_text
from fasteval._input.games import Game
from fasteval.errors import FastevalError, RangeError
from fasteval.odds._spot import read_seat
from fasteval.ranges import Range
from fasteval.ranges._classes import combo_cards
from fasteval.ranges._items import NUMBER
from fasteval.ranges._parse import MAX_TEXT

_WEIGHT = re.compile(f"-?{NUMBER}")
_PAIR = re.compile(r"([2-9])\1|1010")


def read_range_file(name: str, game: Game) -> Range | str:
    """The player that a file holds. `-` is standard input."""
    if not name:
        raise FastevalError("@ must be followed by the name of a file, as in @button.txt")
    try:
        text = _read_text(name)
        player = _read_weights(text) or text
        seat = read_seat(game, player)
    except FastevalError as error:
        raise type(error)(f"{name}: {error}") from None
    return Range._of(dict(seat.weights)) if seat.weights else player


def _read_text(name: str) -> str:
    if name == "-" and not sys.stdin:
        raise FastevalError("standard input is closed")
    # A shell leaves the ~ of @~/file as it is.
    with click.open_file(os.path.expanduser(name), "rb") as file:
        data = file.read(MAX_TEXT + 1)
    if len(data) > MAX_TEXT:
        raise RangeError(f"a range file may have {MAX_TEXT:,} bytes, and this has more")
    # DOS tools end a file with Ctrl-Z, and joining files leaves byte order marks inside.
    lines = open_text(BytesIO(data)).read().removesuffix("\x1a").replace("\ufeff", "").splitlines()
    text = "\n".join(line.partition("#")[0] for line in lines).strip()
    if not text:
        raise RangeError("the file holds no range")
    return text


def _read_weights(text: str) -> Range | None:
    """PioSOLVER's list of a weight for each combo, or None for range text, which `22 33` is too."""
    combos = len(combo_cards())
    # If there are just enough words, a comma inside one can only be a decimal comma.
    words = [word.strip(",").replace(",", ".") for word in text.replace(";", " ").split()]
    if len(words) != combos:
        words = re.findall(r"[^\s,;]+", text)
    if not all(map(_WEIGHT.fullmatch, words)) or not any(float(word) <= 1 for word in words):
        return None
    if len(words) != combos:
        if any(map(_PAIR.fullmatch, words)):
            return None
        raise RangeError(f"a list of weights has one for each of {combos:,} combos, not {len(words):,}")
    if not (weights := Range.from_weights(list(map(float, words)))):
        raise RangeError("every weight is 0, so the range is empty")
    return weights
