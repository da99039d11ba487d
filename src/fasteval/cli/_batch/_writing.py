"""Rows and their answers as CSV, TSV, JSON Lines or JSON."""

import csv
import pickle
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from types import SimpleNamespace
from typing import Any

from fasteval.cli._batch._answers import Answer
from fasteval.cli._batch._cells import Json
from fasteval.cli._batch._columns import MAX_COLUMNS, Layout, Row, distinct_names, make_way
from fasteval.cli._batch._json_lines import dump
from fasteval.cli._batch._reading import Format
from fasteval.errors import FastevalError

_NUMBER = r" *+[+-](?:[$€£¥]?[.,]?[0-9][0-9.,'’ \xa0\u202f]*+(?:[eE][+-]?[0-9]++)? ?[%$€£¥]?)? *+"
# A spreadsheet takes these for the start of a formula, some of them even after spaces or at full width.
_SIGNS = r"=+\-@＝＋－＠"
_is_formula = re.compile(rf"(?=[\t\r]|[\s\x00]*+[{_SIGNS}])(?!{_NUMBER}\Z)").match
_has_sign = re.compile(rf"[^\t\r{_SIGNS}]*+.", re.DOTALL).match  # quicker than a search


def lines_of(answered: Iterable[tuple[Row, Answer]], layout: Layout | None, kind: Format) -> Iterator[str]:
    """`layout` is that of all the rows, if they share one."""
    if kind in ("jsonl", "json"):
        objects = _json_lines(answered, from_table=layout is not None)
        return _json_array(objects) if kind == "json" else objects
    separator = "\t" if kind == "tsv" else ","
    return _table(answered, layout, separator) if layout else _table_of_objects(answered, separator)


def _json_lines(answered: Iterable[tuple[Row, Answer]], *, from_table: bool) -> Iterator[str]:
    last, keys = None, []
    for (_, layout, cells, _), answer in answered:
        if layout is not last:
            last, names = layout, distinct_names(layout.names) if from_table else layout.names
            keys = [dump(name) + ": " for name in names]
        answer.text = answer.text or dump(tuple(answer.fields.items()))[1:] + "\n"
        yield (
            "{"
            + "".join([f"{key}{dump(cell)}, " for key, cell in zip(keys, cells, strict=True)])
            + answer.text
        )


def _json_array(objects: Iterable[str]) -> Iterator[str]:
    yield "["
    before = "\n"
    for line in objects:
        yield before + line.removesuffix("\n")
        before = ",\n"
    yield "\n]\n"


def _row_writer(separator: str) -> Callable[[list[str]], str]:
    """Cells as one line with no ending, which no spreadsheet reads as a formula."""
    # The writer quotes the characters of its line ending, so it is given both, and that ending is cut off.
    sink = SimpleNamespace(write=itemgetter(slice(-2)))
    as_line: Callable[[list[str]], str] = csv.writer(
        sink, delimiter=separator, lineterminator="\r\n"
    ).writerow

    def write_row(cells: list[str]) -> str:
        if _has_sign("".join(cells)):
            cells = ["'" + cell if _is_formula(cell) else cell for cell in cells]
        return as_line(cells)

    return write_row


def _cell(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else dump(value)


def _table(answered: Iterable[tuple[Row, Answer]], layout: Layout, separator: str) -> Iterator[str]:
    write_row, added = _row_writer(separator), (*layout.added, "error")
    yield write_row([*layout.names, *added]) + "\n"
    for row, answer in answered:
        if not answer.text:
            answer.text = separator + write_row([_cell(answer.fields.get(name, "")) for name in added]) + "\n"
        yield write_row(row[2]) + answer.text


def _table_of_objects(answered: Iterable[tuple[Row, Answer]], separator: str) -> Iterator[str]:
    """The last object may bring a new column, so the rows wait on disk until the header is known."""
    own: dict[str, None] = {}
    added: dict[str, None] = {}
    write_row, count = _row_writer(separator), 0
    with tempfile.TemporaryFile() as spool:
        for (line, layout, cells, _), answer in answered:
            names = distinct_names(layout.names)
            own |= dict.fromkeys(names)
            added |= dict.fromkeys(layout.added)
            if len(own) > MAX_COLUMNS:
                raise FastevalError(
                    f"by line {line} there are over {MAX_COLUMNS:,} keys, too many for a table"
                )
            texts = ["" if type(cell) is Json and cell == "null" else cell for cell in cells]
            pickle.dump((dict(zip(names, texts, strict=True)), answer.fields), spool)
            count += 1
        spool.seek(0)
        results = [*sorted(added, key=lambda name: name in ("exact", "stderr")), "error"]
        yield write_row([*make_way(list(own), tuple(added)), *results]) + "\n"
        for _ in range(count):
            given, fields = pickle.load(spool)
            cells = [given.get(name, "") for name in own] + [_cell(fields.get(name, "")) for name in results]
            yield write_row(cells) + "\n"
