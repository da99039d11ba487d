"""Rows and their answers as CSV, TSV or JSON Lines."""

import pickle
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from fasteval.cli._batch._answers import Answer
from fasteval.cli._batch._columns import MAX_COLUMNS, Json, Layout, Row, distinct_names, make_way
from fasteval.cli._batch._json_lines import dump
from fasteval.cli._batch._reading import Format
from fasteval.errors import FastevalError

_NUMBER = r" *+[+-](?:[$€£¥]?[.,]?[0-9][0-9.,'’ \xa0\u202f]*+(?:[eE][+-]?[0-9]++)? ?[%$€£¥]?)? *+"
# A spreadsheet takes these for the start of a formula, some of them even after spaces or at full width.
_SIGN = r"[=+\-@＝＋－＠]"
_is_formula = re.compile(rf"(?=[\t\r]|[\s\x00]*+{_SIGN})(?!{_NUMBER}\Z)").match
_has_formula = re.compile(rf"\x00(?=\t|\s*+{_SIGN})(?!{_NUMBER}\x00)").search


def lines_of(answered: Iterable[tuple[Row, Answer]], layout: Layout | None, kind: Format) -> Iterator[str]:
    """`layout` is that of all the rows, if they share one."""
    if kind == "jsonl":
        return _json_lines(answered, from_table=layout is not None)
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


def _joiner(separator: str) -> Callable[[list[str]], str]:
    """Not csv.writer, which takes longer than all the rest, and leaves a lone CR without quotes."""
    needs_quotes = re.compile(rf'["\r\n{separator}]').search

    def guard(cell: str) -> str:
        if _is_formula(cell):
            cell = "'" + cell
        return '"' + cell.replace('"', '""') + '"' if needs_quotes(cell) else cell

    def join(cells: list[str]) -> str:
        line = "\0".join(cells)  # so that one search looks at the start of every cell
        quoted = separator in line or '"' in line or "\n" in line or "\r" in line
        if quoted or line.count("\0") >= len(cells) or _has_formula(f"\0{line}\0"):
            return separator.join(map(guard, cells))
        return line.replace("\0", separator)

    return join


def _cell(value: Any) -> str:
    return value if isinstance(value, str) else dump(value)


def _table(answered: Iterable[tuple[Row, Answer]], layout: Layout, separator: str) -> Iterator[str]:
    join, added = _joiner(separator), (*layout.added, "error")
    yield join([*layout.names, *added]) + "\n"
    for row, answer in answered:
        if not answer.text:
            answer.text = separator + join([_cell(answer.fields.get(name, "")) for name in added]) + "\n"
        yield join(row[2]) + answer.text


def _table_of_objects(answered: Iterable[tuple[Row, Answer]], separator: str) -> Iterator[str]:
    """The last object may bring a new column, so the rows wait on disk until the header is known."""
    own: dict[str, None] = {}
    added: dict[str, None] = {}
    join, count = _joiner(separator), 0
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
        yield join([*make_way(list(own), tuple(added)), *results]) + "\n"
        for _ in range(count):
            given, fields = pickle.load(spool)
            cells = [given.get(name, "") for name in own] + [_cell(fields.get(name, "")) for name in results]
            yield join(cells) + "\n"
