"""Reading CSV and TSV: finding the header and its separator, then the rows."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from fasteval._input.messages import quote
from fasteval.cli._batch._columns import WANTED, Layout, Row, count_known, read_layout
from fasteval.cli._batch._lines import MAX_LINE, Lines
from fasteval.errors import FastevalError
from fasteval.ranges import Range

MAX_TITLE_LINES = 100
MAX_ROW_LINES = 1000
_SEPARATORS = ",\t;|"
_NO_SEPARATOR = "\x1f"  # for a file of one column, in which `As,Ks,Qs,Js,Ts` needs no quotes
_HEADER_LINES = 10  # a spreadsheet's header cells may be wrapped
_CARDS = re.compile(r"(?<![a-z])(?:(?:10|[2-9tjqka])[cdhs♣♦♥♠])+(?![a-z])", re.IGNORECASE)


class Header(NamedTuple):
    known: int
    names: list[str]
    separator: str
    spaced: bool  # as in `id, cards`
    start: int  # lines before it
    end: int  # lines before the first row


class _OpenQuoteError(Exception):
    pass


def find_header(lines: Lines) -> Header:
    """Leaves `lines` at the first row."""
    csv.field_size_limit(2 * MAX_LINE)
    ahead: list[str] = []
    size = 0
    for line in islice(lines, MAX_TITLE_LINES + _HEADER_LINES):
        ahead.append(line)
        if (size := size + len(line)) > 2 * MAX_LINE:
            break
    best = None
    for start in range(min(len(ahead), MAX_TITLE_LINES)):
        if best and start < best.end:
            continue
        if best and (_CARDS.search(ahead[start]) or start > best.end + _HEADER_LINES):
            break
        # A title such as "Cards, March" reads as a header too, unless another comes before any card.
        best = _header_at(ahead, start) or best
        if best and best.known > 1:
            break
    if best is None:
        first = next((line.strip() for line in ahead if line.strip()), "")
        raise FastevalError(f"no header names the columns {WANTED}; the first line is {quote(first)}")
    lines.put_back(ahead[best.end :])
    return best


def _header_at(ahead: list[str], start: int) -> Header | None:
    headers = []
    for separator in _SEPARATORS:
        reader = csv.reader(ahead[start : start + _HEADER_LINES], delimiter=separator, skipinitialspace=True)
        try:
            names = next(reader)
        except csv.Error:
            continue
        if known := count_known(names):
            spaced = ahead[start].count(separator + " ") >= len(names) - 1
            used = separator if len(names) > 1 else _NO_SEPARATOR
            names = [name.strip() for name in names]
            headers.append(Header(known, names, used, spaced, start, start + reader.line_num))
    return max(headers, key=lambda header: (header.known, len(header.names)), default=None)


def table_layout(header: Header) -> Layout:
    try:
        return read_layout(header.names)
    except FastevalError as error:
        raise FastevalError(f"line {header.start + 1}: {error}") from None


def table_rows(lines: Lines, header: Header, layout: Layout) -> Iterator[Row]:
    """Every row comes out as wide as the header."""
    taken, number, width, stale = lines.taken, header.end + 1, len(header.names), layout.stale
    taken.clear()
    while True:
        source = _within_limits(lines)
        reader = csv.reader(source, delimiter=header.separator, skipinitialspace=header.spaced, strict=True)
        try:
            for cells in reader:
                if (cells and cells[0].strip()) or "".join(cells).strip():
                    fault = None if len(cells) == width else _fit(cells, header, layout)
                    if stale:
                        del cells[stale]
                    yield number, layout, cells, fault
                number += len(taken)
                taken.clear()
            return
        except (csv.Error, _OpenQuoteError):
            # Only the first line is at fault. Those that its quote swallowed are rows again.
            lines.put_back(taken[1:])
            cells = taken[0].rstrip("\r\n").split(header.separator)
            fault = _fit(cells, header, layout)
            if header.separator != "\t":  # in TSV, quotes are often just text
                fault = 'a quoted cell does not end in a quote; write a quote within a cell as ""'
            if stale:
                del cells[stale]
            yield number, layout, cells, fault
            number += 1
            taken.clear()


def _within_limits(lines: Lines) -> Iterator[str]:
    """Keeps a quote that is never closed from swallowing the file."""
    taken, size = lines.taken, 0
    for line in lines:
        if len(taken) > 1:
            size = len(line) + (size if len(taken) > 2 else len(taken[0]))
            if len(taken) > MAX_ROW_LINES or size > MAX_LINE:
                raise _OpenQuoteError
        yield line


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
    after = cells[max(layout.players.values()) + 1]
    if not after.strip():
        return len(layout.players) > 2
    try:
        return len(Range(after)) > 0
    except FastevalError:
        return False
