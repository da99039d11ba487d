"""Finding a table among rows: its titles, its header, and its column of hands."""

import re
from collections import Counter
from typing import NamedTuple

from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._files.cells import Row, is_hands, is_number

HANDS_HEADING = re.compile(
    r"(?:starting.?|hole.?)?(?:hands?|cards|holdings?|ranges?|combo)(?:.?(?:name|class))?", re.IGNORECASE
)
_NOTE_HEADING = re.compile(r"notes?|comments?|description|remarks?", re.IGNORECASE)
_KIND_OF_HAND = re.compile(r"(?:pocket )?pairs?|(?:off[ -]?|un)?suit(?:ed)?", re.IGNORECASE)
_FOOTER = re.compile(r"(?:grand )?(?:totals?|sum|average):?", re.IGNORECASE)
_MOST_PADDING = 20  # times the cells given, so that filling out short rows stays linear in the input


class Column(NamedTuple):
    heading: str
    cells: list[str]


class Table(NamedTuple):
    """`places` says where each row is. `others` leaves out notes, row numbers and margins."""

    has_header: bool
    places: list[str]
    hands: Column
    others: list[Column]


def find_table(rows: list[Row]) -> Table | None:
    rows = [row for row in rows if any(row.cells)]
    if rows and _FOOTER.fullmatch(next(filter(None, rows[-1].cells))):
        rows.pop()
    if (at := _find_hands(rows)) is None:
        return None
    header, rows = _split_header(rows, at)
    widest = max(rows, key=lambda row: len(row.cells))
    if len(widest.cells) * len(rows) > _MOST_PADDING * sum(len(row.cells) for row in rows):
        return None
    columns = [
        Column(header.cell(number) if header else "", [row.cell(number) for row in rows])
        for number in range(len(widest.cells))
    ]
    places = [row.place for row in rows]
    before = [column for column in columns[:at] if column.heading or not _counts_rows(column.cells)]
    others = [
        column
        for column in before + columns[at + 1 :]
        if (column.heading or any(column.cells)) and not _is_note(column)
    ]
    if header:
        _refuse_unheaded(columns[at + 1 :], places)
    return Table(header is not None, places, columns[at], others)


def _find_hands(rows: list[Row]) -> int | None:
    """The column with the most hands. A heading is weaker evidence, and a number such as 75 weakest."""
    votes: Counter[int] = Counter()
    for row in rows:
        for at, cell in enumerate(row.cells):
            if is_hands(cell):
                votes[at] += 1 if is_number(cell) else len(rows) + 1
            elif not votes and HANDS_HEADING.fullmatch(cell):
                votes[at] += len(rows)
    return min(votes, key=lambda at: (-votes[at], at), default=None)


def _split_header(rows: list[Row], at: int) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows of data. Any titles above them go."""
    start = next((number for number, row in enumerate(rows) if is_hands(row.cell(at))), None)
    if start is None:
        raise RangeError(f"{rows[-1].place}: no hand such as AKs follows the header")
    has_columns = sum(map(bool, rows[start].cells)) > 1  # then a line with one cell is a title
    above = [number for number in range(start) if any(rows[number].cells[1:]) or not has_columns]
    found = [number for number in above if HANDS_HEADING.fullmatch(rows[number].cell(at))]
    if not found and start - 1 in above and _may_be_header(rows[start - 1], rows[start:]):
        found = [start - 1]
    for row in rows[: found[-1] if found else start]:
        if any(map(is_hands, row.cells)) or (not found and _may_be_data(row)):
            raise RangeError(
                f"{row.place}: cannot read {quote(row.cell(at))} as a hand; put # before a title"
            )
    return (rows[found[-1]], rows[found[-1] + 1 :]) if found else (None, rows[start:])


def _may_be_header(row: Row, data: list[Row]) -> bool:
    """Not if it may be a row whose hand is mistyped."""
    below = {cell for other in data for cell in other.cells}
    return not any(is_number(cell) or cell in below for cell in row.cells if cell)


def _may_be_data(row: Row) -> bool:
    words = " ".join(row.cells).replace(",", " ").split()
    return any(row.cells[1:]) or any(map(is_hands, words)) or (len(words) == 2 and is_number(words[1]))


def _is_note(column: Column) -> bool:
    if _NOTE_HEADING.fullmatch(column.heading):
        return True
    return bool(column.heading) and all(map(_KIND_OF_HAND.fullmatch, column.cells))


def _counts_rows(cells: list[str]) -> bool:
    return any(cells == [str(first + row) for row in range(len(cells))] for first in (0, 1)) and cells != [
        "1"
    ]


def _refuse_unheaded(columns: list[Column], places: list[str]) -> None:
    for column in columns:
        for place, cell in zip(places, column.cells, strict=True):
            if cell and not column.heading:
                raise RangeError(
                    f"{place}: {quote(cell)} has no heading above it; "
                    "give each column one, and put quotes around a cell that holds the separator"
                )
