"""Telling what kind of file of spots a stream is."""

import re
from collections.abc import Callable, Iterator
from typing import BinaryIO, Literal, NamedTuple, TypeAlias

from fasteval._input.decoding import open_text
from fasteval.cli._batch._columns import Layout, Row
from fasteval.cli._batch._header import MAX_TITLE_LINES, read_header
from fasteval.cli._batch._json_lines import json_rows
from fasteval.cli._batch._lines import Lines
from fasteval.cli._batch._names import Chosen
from fasteval.cli._batch._tables import table_rows
from fasteval.errors import FastevalError

Format: TypeAlias = Literal["csv", "tsv", "jsonl", "json"]

_OBJECT = re.compile(r'\{\s*["}]')
_DOCUMENT = re.compile(r"\[\s*(\{|\]?$)|\{$")
_ARRAY_LINE = re.compile(r"\{.*\},?|\]")


class Source(NamedTuple):
    format: Format
    layout: Layout | None  # None for JSON Lines, where each row has its own
    rows: Iterator[Row]


def read_source(
    stream: BinaryIO, named: Format | None, chosen: Chosen, encoding: str | None, warn: Callable[[str], None]
) -> Source:
    """The content decides the format. What the file is `named` counts only where that leaves a doubt."""
    lines = Lines(open_text(stream, encoding))
    first = next((line for line in lines if line.strip() or len(lines.taken) > MAX_TITLE_LINES), None)
    if first is None:
        raise FastevalError("the input is empty")
    first = first.strip()
    in_array = first == "[" and bool(_ARRAY_LINE.fullmatch(next(iter(lines), "").strip()))
    lines.put_back(lines.taken)
    if in_array:
        return Source("json", None, json_rows(lines, chosen, in_array=True))
    if _DOCUMENT.match(first):
        raise FastevalError("this is one JSON document; JSON Lines has one whole object on each line")
    if _OBJECT.match(first) or named in ("jsonl", "json"):
        return Source("jsonl", None, json_rows(lines, chosen, in_array=False))
    header, layout = read_header(lines, chosen)
    tabs = header.separator == "\t" if len(header.names) > 1 else named == "tsv"
    return Source("tsv" if tabs else "csv", layout, table_rows(lines, header, layout, warn))
