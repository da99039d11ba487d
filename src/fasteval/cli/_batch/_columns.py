"""What the names of columns mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from fasteval._binding.jobs import MAX_PLAYERS
from fasteval._input.messages import quote
from fasteval.errors import FastevalError

MAX_COLUMNS = 16_384  # as in a spreadsheet
SCORE_COLUMNS = ("score", "category", "description")
PLAYER_COLUMNS = ("equity", "win", "tie")
WANTED = "cards, or player1 and player2, or hero and villain"

_NOISE = re.compile(r"[\s_\-.:#*'’\ufeff\u200b]+")
_PLAYER = re.compile(r"(player|villain)0*([0-9]{1,3})")
_NAMES = {name: name for name in ("cards", "board", "dead", "game", "hero", "villain")}
_NAMES |= {"boardcards": "board", "communitycards": "board", "deadcards": "dead"}


class Json(str):
    """A cell that is not a string in JSON, as its source text, so that no digit is lost."""

    __slots__ = ()


@dataclass(frozen=True)
class Layout:
    """A header. Positions count the cells that are left once `stale` is deleted."""

    names: tuple[str, ...]
    added: tuple[str, ...] = ()
    stale: slice | None = None  # the answers of an earlier run
    cards: int | None = None
    board: int | None = None
    dead: int | None = None
    game: int | None = None
    players: dict[int, int] = field(default_factory=dict)  # by the player's number


# The line that it starts on, its header, its cells, and why it could not be read, if so.
# A plain tuple, as a class would take longer to make than the row takes to score.
Row: TypeAlias = tuple[int, Layout, list[str], str | None]


def squeeze(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return _NOISE.sub("", name).lower()


def known_name(name: str) -> str | None:
    """The usual spelling of a column that we read."""
    squeezed = squeeze(name)
    if match := _PLAYER.fullmatch(squeezed):
        return match[1] + match[2]
    return _NAMES.get(squeezed)


def _player_number(name: str) -> int | None:
    if match := _PLAYER.fullmatch(name):
        return int(match[2]) + (match[1] == "villain")
    return {"hero": 1, "villain": 2}.get(name)


def count_known(names: Sequence[str]) -> int:
    """How many of the names we read, or 0 if they give nothing to score or price."""
    known = list(filter(None, map(known_name, names[:MAX_COLUMNS])))
    players = sum(_player_number(name) is not None for name in known)
    return len(known) if "cards" in known or players > 1 else 0


def plain_layout(names: Sequence[str]) -> Layout:
    """For a row whose names cannot be used, which still passes through."""
    return Layout(make_way(names, ()))


def read_layout(header: Sequence[str]) -> Layout:
    if len(header) > MAX_COLUMNS:
        raise FastevalError(f"there are {len(header):,} columns, and the most is {MAX_COLUMNS:,}")
    if not count_known(header):
        raise FastevalError(f"there is nothing to work out; a row needs {WANTED}")
    numbers = _player_numbers(header)
    added: tuple[str, ...] = SCORE_COLUMNS if "cards" in map(known_name, header) else ()
    if numbers:
        added += tuple(f"{kind}{number}" for number in numbers.values() for kind in PLAYER_COLUMNS)
        added += ("exact", "stderr")
    names = [known_name(name) or name for name in header]
    if stale := _find_run(names, (*added, "error")) or _find_run(names, added):
        del names[stale]
    places = [names.index(name) if name in names else None for name in ("cards", "board", "dead", "game")]
    players = {number: names.index(name) for name, number in numbers.items()}
    return Layout(make_way(names, added), added, stale, places[0], places[1], places[2], places[3], players)


def _player_numbers(header: Sequence[str]) -> dict[str, int]:
    """In the order of their numbers. This is also where two columns with one meaning are refused."""
    written: dict[str | int, str] = {}
    numbers = {}
    for original in header:
        if (name := known_name(original)) is None:
            continue
        if (number := _player_number(name)) is not None:
            numbers[name] = number
        if (meaning := name if number is None else number) in written:
            raise FastevalError(
                f"the columns {quote(written[meaning])} and {quote(original)} mean the same; rename one"
            )
        written[meaning] = original
    if len(numbers) < 2:  # a lone `hero` beside `cards` is somebody's name
        return {}
    for name, number in numbers.items():
        if not 1 <= number <= MAX_PLAYERS:
            raise FastevalError(f"players are numbered 1 to {MAX_PLAYERS}, so there can be no {quote(name)}")
    return dict(sorted(numbers.items(), key=lambda item: item[1]))


def _find_run(names: list[str], run: tuple[str, ...]) -> slice | None:
    places = (slice(start, start + len(run)) for start, name in enumerate(names) if name == run[0])
    return next((place for place in places if tuple(names[place]) == run), None)


def make_way(names: Sequence[str], added: tuple[str, ...]) -> tuple[str, ...]:
    """The user's own `category` or `error` is kept, under another name."""
    taken = {*names, *added, "error"}
    renamed = {}
    for name in (*added, "error"):
        renamed[name] = name
        while renamed[name] in taken:
            renamed[name] = "input_" + renamed[name]
    return tuple(renamed.get(name, name) for name in names)


def distinct_names(names: Sequence[str]) -> list[str]:
    """Names fit for keys: one that is blank or repeated gets the number of its column."""
    taken, seen, keys = set(names), {""}, []
    for number, name in enumerate(names, 1):
        key = name
        if name in seen:
            key = f"{name or 'column'}_{number}"
            while key in taken:
                key += "_"
            taken.add(key)
        seen.add(name)
        keys.append(key)
    return keys
