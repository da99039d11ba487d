"""Finding the header of CSV or TSV, and its separator."""

import csv
import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from fasteval._input.messages import quote
from fasteval.cli._batch._cells import reads_as_cards
from fasteval.cli._batch._columns import MAX_COLUMNS, Layout, check_width, read_layout
from fasteval.cli._batch._lines import MAX_LINE, Lines
from fasteval.cli._batch._names import Chosen, squeeze
from fasteval.cli._batch._roles import WANTED, Column, find_columns, make_a_spot, weigh
from fasteval.errors import FastevalError

MAX_TITLE_LINES = 100
_SAMPLE_LINES = 100  # whose cells settle what a doubtful name means
_SEPARATORS = ",\t;|"
_NO_SEPARATOR = "\x1f"  # for a file of one column, in which `As,Ks,Qs,Js,Ts` needs no quotes
_HEADER_LINES = 10  # a spreadsheet's header cells may be wrapped
_CARDS = re.compile(r"(?<![a-z])(?:(?:10|[2-9tjqka])[cdhs♣♦♥♠])+(?![a-z])", re.IGNORECASE)


class Header(NamedTuple):
    known: int  # how many of its names mean something
    names: list[str]
    separator: str
    spaced: bool  # as in `id, cards`
    start: int  # lines before it
    lines: list[str]

    @property
    def end(self) -> int:
        """Lines before the first row."""
        return self.start + len(self.lines)


def read_header(lines: Lines, chosen: Chosen) -> tuple[Header, Layout]:
    """Leaves `lines` at the first row."""
    csv.field_size_limit(2 * MAX_LINE)
    ahead = _read_ahead(lines, MAX_TITLE_LINES + _HEADER_LINES)
    header = _find_header(ahead, chosen)
    lines.put_back(ahead[header.end :])
    sample = _read_ahead(lines, _SAMPLE_LINES)
    lines.put_back(sample)
    try:
        check_width(header.names)
        for name in chosen:
            if squeeze(name) not in map(squeeze, header.names):
                raise FastevalError(f"--column names {quote(name)}, but the header has no such column")
        rows = _sample_rows(sample, header)
        columns = [
            column._replace(
                holds=weigh(column, [row[column.place] for row in rows if column.place < len(row)])
            )
            for column in find_columns(header.names, chosen)
        ]
        return header, read_layout(header.names, columns, rows)
    except FastevalError as error:
        raise FastevalError(f"line {header.start + 1}: {error}") from None


def _read_ahead(lines: Lines, count: int) -> list[str]:
    ahead, size = [], 0
    for line in islice(lines, count):
        ahead.append(line)
        if (size := size + len(line)) > 2 * MAX_LINE:
            break
    return ahead


def _sample_rows(sample: list[str], header: Header) -> list[list[str]]:
    """Without those that are too wide or badly quoted, whose cells may be under the wrong names."""
    reader = csv.reader(sample, delimiter=header.separator, skipinitialspace=header.spaced, strict=True)
    rows = []
    while reader.line_num < len(sample):
        with suppress(csv.Error):
            rows.append(next(reader))
    return [row for row in rows if not "".join(row[len(header.names) :]).strip()]


def _find_header(ahead: list[str], chosen: Chosen) -> Header:
    """A line of the usual names is believed over an earlier one, such as `Hero,Ann`, that only may be one."""
    usual, loose = _search(ahead, chosen, only_usual=True), _search(ahead, chosen, only_usual=False)
    if usual and loose and usual.start != loose.start:
        is_a_row = loose.start < usual.start and any(map(reads_as_cards, usual.names))
        is_a_title = loose.start > usual.start and usual.known == 1
        return loose if is_a_row or is_a_title else usual
    if header := loose or usual:
        return header
    first = next((line.strip() for line in ahead if line.strip()), "")
    raise FastevalError(
        f"no header names the columns {WANTED}; the first line is {quote(first)}; --column names any other"
    )


def _search(ahead: list[str], chosen: Chosen, *, only_usual: bool) -> Header | None:
    best = None
    for start in range(min(len(ahead), MAX_TITLE_LINES)):
        if best and start < best.end:
            continue
        if best and (_CARDS.search(ahead[start]) or start > best.end + _HEADER_LINES):
            break
        # A title such as "Cards, March" reads as a header too, unless another comes before any card.
        best = _header_at(ahead, start, chosen, only_usual=only_usual) or best
        if best and best.known > 1:
            break
    return best


def _header_at(ahead: list[str], start: int, chosen: Chosen, *, only_usual: bool) -> Header | None:
    headers = []
    for separator in _SEPARATORS:
        reader = csv.reader(ahead[start : start + _HEADER_LINES], delimiter=separator, skipinitialspace=True)
        try:
            names = [name.strip() for name in next(reader)]
        except csv.Error:
            continue
        columns = find_columns(names[:MAX_COLUMNS], chosen)
        if only_usual:
            columns = [column for column in columns if column.usual or column.chosen]
        if _is_header(names, columns, only_usual=only_usual):
            spaced = ahead[start].count(separator + " ") >= len(names) - 1
            used = separator if len(names) > 1 else _NO_SEPARATOR
            headers.append(
                Header(len(columns), names, used, spaced, start, ahead[start : start + reader.line_num])
            )
    return max(headers, key=lambda header: (header.known, len(header.names)), default=None)


def _is_header(names: list[str], columns: list[Column], *, only_usual: bool) -> bool:
    roles = [column.meaning.role for column in columns]
    if only_usual:
        return "cards" in roles or sum(isinstance(role, int) for role in roles) > 1
    # One name beside cards, as in `Hero,AhKh`, is a row or a part of a title.
    return make_a_spot(columns) and (len(columns) > 1 or not any(map(reads_as_cards, names)))
