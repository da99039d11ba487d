"""A header: where each part of a spot is, and what the columns are called in the output."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from fasteval._input.messages import quote
from fasteval.cli._batch._earlier import SCORE_COLUMNS, find_answers
from fasteval.cli._batch._names import STREETS, usual_name
from fasteval.cli._batch._roles import Column, choose_roles
from fasteval.errors import FastevalError

MAX_COLUMNS = 16_384  # as in a spreadsheet
PLAYER_COLUMNS = ("equity", "win", "tie")
_STREET_OF_CARD = [street for street, size in STREETS.items() for _ in range(size)]


class Field(NamedTuple):
    """The columns of one thing, such as the board. Each of `wholes` holds it all; `parts` do so together."""

    wholes: tuple[Column, ...]
    parts: tuple[Column, ...]
    place: int | None  # of its column, if it has just one, as it mostly does


@dataclass(frozen=True)
class Layout:
    """A header. Positions count the cells that are left once `stale` is deleted."""

    names: tuple[str, ...]
    added: tuple[str, ...] = ()
    stale: slice | None = None  # the answers of an earlier run
    cards: Field | None = None
    board: Field | None = None
    dead: Field | None = None
    game: Field | None = None
    players: dict[int, Field] = field(default_factory=dict)  # by the player's number
    unread: tuple[int, ...] = ()  # the columns that pass through, but for those that --column ignores
    chosen: tuple[str, ...] = ()  # the names that --column found
    warnings: tuple[str, ...] = ()

    def card_columns(self) -> list[Column]:
        fields = filter(None, (self.cards, self.board, self.dead, *self.players.values()))
        return [column for field in fields for column in (*field.wholes, *field.parts)]


# The line that it starts on, its header, its cells, and why it could not be read, if so.
# A plain tuple, as a class would take longer to make than the row takes to score.
Row: TypeAlias = tuple[int, Layout, list[str], str | None]


def plain_layout(names: Sequence[str]) -> Layout:
    """For a row whose names cannot be used, which still passes through."""
    return Layout(make_way(names, ()))


def check_width(header: Sequence[str]) -> None:
    if len(header) > MAX_COLUMNS:
        raise FastevalError(f"there are {len(header):,} columns, and the most is {MAX_COLUMNS:,}")


def read_layout(header: Sequence[str], columns: list[Column], rows: Sequence[Sequence[str]]) -> Layout:
    """`columns` are those of the header that mean something, and `rows` are the first under it."""
    read, doubted = choose_roles(columns)
    numbers = sorted(role for role in read if isinstance(role, int))
    added: tuple[str, ...] = SCORE_COLUMNS if "cards" in read else ()
    if numbers:
        seats = numbers if len(numbers) > 1 else [1, 2]  # a lone hero plays a random hand
        added += tuple(f"{kind}{number}" for number in seats for kind in PLAYER_COLUMNS)
        added += ("exact", "stderr")

    chosen = {column.place for column in columns if column.chosen}
    names = [name if place in chosen else usual_name(name) or name for place, name in enumerate(header)]
    places = list(range(len(header)))
    stale = find_answers(names, added, rows)
    if stale and not chosen.intersection(places[stale]):
        del names[stale], places[stale]
    else:
        stale = None
    moved = {before: after for after, before in enumerate(places)}
    fields = {
        role: _field([column._replace(place=moved[column.place]) for column in kept])
        for role, kept in read.items()
    }
    used = chosen | {column.place for kept in read.values() for column in kept}
    return Layout(
        names=make_way(names, added),
        added=added,
        stale=stale,
        cards=fields.get("cards"),
        board=fields.get("board"),
        dead=fields.get("dead"),
        game=fields.get("game"),
        players={number: fields[number] for number in numbers},
        unread=tuple(moved[place] for place in places if place not in used),
        chosen=tuple(column.name for column in columns if column.chosen),
        warnings=tuple(
            f"the column {quote(column.name)} only passes through, as its cells are not cards"
            for column in doubted
        ),
    )


def _field(columns: list[Column]) -> Field:
    wholes = [column for column in columns if column.meaning.is_whole]
    parts = [column for column in columns if not column.meaning.is_whole]
    if len(wholes) > 1 and wholes[0].chosen and wholes[0].meaning.role != "game":
        wholes, parts = [], wholes  # --column named each of them
    elif parts and parts[0].meaning.role == "board":
        parts = _with_streets(parts)
    return Field(tuple(wholes), tuple(parts), wholes[0].place if len(wholes) == 1 and not parts else None)


def _with_streets(parts: list[Column]) -> list[Column]:
    """`Board 4` is the turn, or the river if there is a `Board 0`."""
    numbers = [column.meaning.part for column in parts if column.meaning.street is None]
    first = 0 if 0 in numbers else 1
    placed = []
    for column in sorted(parts, key=lambda column: column.meaning.part or 0):
        card = min((column.meaning.part or 0) - first, len(_STREET_OF_CARD) - 1)
        street = column.meaning.street or _STREET_OF_CARD[card]
        placed.append(column._replace(meaning=column.meaning._replace(street=street)))
    return placed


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
