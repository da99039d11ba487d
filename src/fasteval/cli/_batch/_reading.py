"""Telling what kind of file of spots a stream is."""

import re
from collections.abc import Iterator
from typing import BinaryIO, Literal, NamedTuple, TypeAlias

from fasteval._input.decoding import open_text
from fasteval.cli._batch._columns import Layout, Row
from fasteval.cli._batch._json_lines import json_rows
from fasteval.cli._batch._lines import Lines
from fasteval.cli._batch._tables import MAX_TITLE_LINES, find_header, table_layout, table_rows
from fasteval.errors import FastevalError

Format: TypeAlias = Literal["csv", "tsv", "jsonl"]

_OBJECT = re.compile(r'\{\s*["}]')
_DOCUMENT = re.compile(r"\[\s*(\{|\]?$)|\{$")


class Source(NamedTuple):
    format: Format
    layout: Layout | None  # None for JSON Lines, where each row has its own
    rows: Iterator[Row]


def read_source(stream: BinaryIO, named: Format | None) -> Source:
    """The content decides the format. What the file is `named` counts only where that leaves a doubt."""
    lines = Lines(open_text(stream))
    first = next((line for line in lines if line.strip() or len(lines.taken) > MAX_TITLE_LINES), None)
    if first is None:
        raise FastevalError("the input is empty")
    lines.put_back(lines.taken)
    first = first.strip()
    if _DOCUMENT.match(first):
        raise FastevalError("this is one JSON document; JSON Lines has one whole object on each line")
    if _OBJECT.match(first) or named == "jsonl":
        return Source("jsonl", None, json_rows(lines))
    header = find_header(lines)
    layout = table_layout(header)
    tabs = header.separator == "\t" if len(header.names) > 1 else named == "tsv"
    return Source("tsv" if tabs else "csv", layout, table_rows(lines, header, layout))
