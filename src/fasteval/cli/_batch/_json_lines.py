"""Reading JSON Lines, and writing JSON values back as they were."""

import json
from collections.abc import Iterator
from json.encoder import encode_basestring
from typing import Any, NamedTuple

from fasteval.cli._batch._cells import Json
from fasteval.cli._batch._columns import Layout, Row, check_width, plain_layout, read_layout
from fasteval.cli._batch._earlier import RESULTS, answer_marks
from fasteval.cli._batch._lines import Lines
from fasteval.cli._batch._names import Chosen
from fasteval.cli._batch._roles import Column, find_columns, weigh
from fasteval.errors import FastevalError

# An object becomes a tuple of pairs, so that a repeated key is not lost.
_decode = json.JSONDecoder(
    object_pairs_hook=tuple, parse_float=Json, parse_int=Json, parse_constant=Json
).decode
_UNREAD = Layout(("input",))
_USUAL_KEYS = 1000  # characters
_REMEMBERED = 256  # layouts


def dump(value: Any) -> str:
    if isinstance(value, str):
        return value if type(value) is Json else encode_basestring(value)
    if isinstance(value, float):
        return repr(value)
    if isinstance(value, list):
        return "[" + ", ".join(map(dump, value)) + "]"
    if isinstance(value, tuple):
        return "{" + ", ".join([f"{dump(key)}: {dump(item)}" for key, item in value]) + "}"
    return json.dumps(value)


def json_rows(lines: Lines, chosen: Chosen, *, in_array: bool) -> Iterator[Row]:
    """`in_array` is for what we write to a .json file: the same lines, with brackets and commas."""
    layouts = _Layouts(chosen)
    for number, line in enumerate(lines, 1):
        lines.taken.clear()
        text = line.strip().lstrip("\ufeff")
        if in_array:
            text = "" if text in ("[", "]") else text.removesuffix(",")
        if not text:
            continue
        try:
            pairs = _decode(text)
            if not isinstance(pairs, tuple):
                yield number, _UNREAD, [text], "a line must be one JSON object, in { and }"
                continue
            cells = [value if isinstance(value, str) else Json(dump(value)) for _, value in pairs]
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at")
            yield number, _UNREAD, [text], f"this is not JSON: {cause} at column {error.colno}"
        except RecursionError:
            yield number, _UNREAD, [text], "the JSON is nested too deeply"
        else:
            layout, fault = layouts.find(tuple([key for key, _ in pairs]), cells)
            if layout.stale:
                del cells[layout.stale]
            yield number, layout, cells, fault


class _Keys(NamedTuple):
    columns: list[Column]
    in_doubt: bool  # so that the values decide what the keys mean
    has_results: bool


class _Layouts:
    """Each object is its own header. Most are like the one before, so their layouts are remembered."""

    def __init__(self, chosen: Chosen) -> None:
        self._chosen = chosen
        self._keys: dict[tuple[str, ...], _Keys] = {}
        self._layouts: dict[object, tuple[Layout, str | None]] = {}

    def find(self, keys: tuple[str, ...], cells: list[str]) -> tuple[Layout, str | None]:
        try:
            known = self._keys.get(keys) or self._read_keys(keys)
        except FastevalError as error:
            return plain_layout(keys), str(error)
        columns, traits = known.columns, []
        if known.in_doubt:
            traits = [weigh(column, [cells[column.place]]) for column in columns]
        ours = answer_marks(keys, cells) if known.has_results else None
        if (found := self._layouts.get(key := (keys, ours, *traits))) is None:
            if traits:
                columns = [
                    column._replace(holds=holds) for column, holds in zip(columns, traits, strict=True)
                ]
            try:
                found = read_layout(keys, columns, [cells]), None
            except FastevalError as error:
                found = plain_layout(keys), str(error)
            _remember(self._layouts, key, found, keys)
        return found

    def _read_keys(self, keys: tuple[str, ...]) -> _Keys:
        check_width(keys)
        columns = find_columns(keys, self._chosen)
        known = _Keys(columns, not all(column.usual for column in columns), not RESULTS.isdisjoint(keys))
        _remember(self._keys, keys, known, keys)
        return known


def _remember(memory: dict[Any, Any], key: object, value: object, keys: tuple[str, ...]) -> None:
    if len(memory) >= _REMEMBERED:
        memory.clear()
    if len(keys) + sum(map(len, keys)) < _USUAL_KEYS:
        memory[key] = value
