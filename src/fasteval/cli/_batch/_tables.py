"""Reading the rows of CSV and TSV."""

import csv
from collections.abc import Callable, Iterator

from fasteval.cli._batch._cells import reads_as_cards
from fasteval.cli._batch._columns import Layout, Row
from fasteval.cli._batch._earlier import are_answers
from fasteval.cli._batch._header import Header
from fasteval.cli._batch._lines import Lines, OpenQuoteError
from fasteval.errors import FastevalError
from fasteval.ranges import Range


def table_rows(lines: Lines, header: Header, layout: Layout, warn: Callable[[str], None]) -> Iterator[Row]:
    """Every row comes out as wide as the header."""
    taken, number, width, stale = lines.taken, header.end + 1, len(header.names), layout.stale
    taken.clear()
    if any(_looks_like_a_row(line, header, layout) for line in header.lines[1:]):
        warn(_taken_in(header.start + 1, header.end))
    while True:
        source = lines.read(as_rows=True)
        reader = csv.reader(source, delimiter=header.separator, skipinitialspace=header.spaced, strict=True)
        try:
            for cells in reader:
                if (cells and cells[0].strip()) or "".join(cells).strip():
                    fault = None if len(cells) == width else _fit(cells, header, layout)
                    if stale:
                        _drop_answers(cells, stale, header, number, fault)
                    yield number, layout, cells, fault
                count = len(taken)
                if count > 1 and _takes_in_rows(taken, header, layout):
                    warn(_taken_in(number, number + count - 1))
                number += count
                taken.clear()
            return
        except (csv.Error, OpenQuoteError):
            # Only the first line is at fault. Those that its quote swallowed are rows again.
            lines.put_back(taken[1:])
            cells = taken[0].rstrip("\r\n").split(header.separator)
            fault = _fit(cells, header, layout)
            if header.separator != "\t":  # in TSV, quotes are often just text
                fault = 'a quoted cell does not end in a quote; write a quote within a cell as ""'
            if stale:
                _drop_answers(cells, stale, header, number, fault)
            yield number, layout, cells, fault
            number += 1
            taken.clear()


def _drop_answers(cells: list[str], stale: slice, header: Header, number: int, fault: str | None) -> None:
    """The first rows showed these to be an earlier run's. A row whose cells are shifted cannot show it."""
    if not fault and not are_answers(header.names[stale], cells[stale]):
        raise FastevalError(
            f"line {number} has text of its own among the answers of an earlier run, which would be lost; "
            f"rename the column {header.names[stale][0]} to keep them all"
        )
    del cells[stale]


def _takes_in_rows(lines: list[str], header: Header, layout: Layout) -> bool:
    """A row's own cards are in its first line or its last, so one of those may look like a row."""
    first, *between, last = (_looks_like_a_row(line, header, layout) for line in lines)
    return any(between) or (first and last)


def _looks_like_a_row(line: str, header: Header, layout: Layout) -> bool:
    cells = line.split(header.separator)
    if layout.stale:
        del cells[layout.stale]
    places = [column.place for column in layout.card_columns()]
    if len(cells) <= min(max(places), 1):
        return False
    return any(reads_as_cards(cells[place].strip('" \r\n')) for place in places if place < len(cells))


def _taken_in(first: int, last: int) -> str:
    return (
        f"line {first}: a quote takes in all up to line {last} as one cell, though it looks like rows; "
        'write a quote within a cell as ""'
    )


def _fit(cells: list[str], header: Header, layout: Layout) -> str | None:
    """Make the row as wide as the header, keeping all its text. Returns what is wrong with it."""
    count, width = len(cells), len(header.names)
    if count <= width:
        cells += [""] * (width - count)
        return None
    if not "".join(cells[width:]).strip() and not _may_be_shifted(cells, header, layout):
        del cells[width:]
        return None
    cells[width - 1 :] = [header.separator.join(cells[width - 1 :])]
    return f"the row has {count} cells, but the header has {width}; quote any that holds {header.separator!r}"


def _may_be_shifted(cells: list[str], header: Header, layout: Layout) -> bool:
    """Whether spare empty cells may come from a range such as `QQ+,AK` that lacks its quotes."""
    if header.separator not in ",;" or not layout.players:
        return False
    columns = [column for field in layout.players.values() for column in field.wholes]
    if not columns:
        return False
    after = cells[max(column.place for column in columns) + 1]
    if not after.strip():
        return len(layout.players) > 2
    try:
        return len(Range(after)) > 0
    except FastevalError:
        return False
