"""Reading JSON Lines, and writing JSON values back as they were."""

import json
from collections.abc import Iterator
from functools import lru_cache
from json.encoder import encode_basestring
from typing import Any

from fasteval.cli._batch._columns import Json, Layout, Row, plain_layout, read_layout
from fasteval.cli._batch._lines import Lines
from fasteval.errors import FastevalError

# An object becomes a tuple of pairs, so that a repeated key is not lost.
_decode = json.JSONDecoder(
    object_pairs_hook=tuple, parse_float=Json, parse_int=Json, parse_constant=Json
).decode
_UNREAD = Layout(("input",))
_USUAL_KEYS = 1000  # characters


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


def json_rows(lines: Lines) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        lines.taken.clear()
        if not (text := line.strip().lstrip("\ufeff")):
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
            keys = tuple([key for key, _ in pairs])
            layout, fault = (_usual_layout if sum(map(len, keys)) < _USUAL_KEYS else _layout)(keys)
            if layout.stale:
                del cells[layout.stale]
            yield number, layout, cells, fault


def _layout(keys: tuple[str, ...]) -> tuple[Layout, str | None]:
    try:
        return read_layout(keys), None
    except FastevalError as error:
        return plain_layout(keys), str(error)


_usual_layout = lru_cache(256)(_layout)
