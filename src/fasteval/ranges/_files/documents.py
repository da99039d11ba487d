"""JSON, as the lines or the rows that the other readers take."""

import json
import re
from typing import Any

from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._collections import as_text
from fasteval.ranges._files.cells import Row, is_hands, is_number
from fasteval.ranges._files.columns import HANDS_HEADING
from fasteval.ranges._files.names import Choice
from fasteval.ranges._tokens import plain

_START = re.compile(r'\s*+(?:[\[{][\s\[{]*+"|\[\s*+\[|\[\s*+[0-9.]++\s*+,|\[\s*+\]|\{\s*+\}\s*+\Z)')
_ABOUT = re.compile(
    r"name|title|description|notes?|comment|version|author|source|date|id|position|stack|game|board|pot",
    re.IGNORECASE,
)
_MOST_CELLS = 1_000_000


class _Number(str):
    """A number as it was written, so that 55 is told from "55" and no digits are lost."""


def is_json(text: str) -> bool:
    """Range text may start with a bracket or a brace too, but never as these do."""
    return bool(_START.match(text))


def read_json(text: str, choice: Choice) -> str | list[Row]:
    """The chosen range, as text or as the rows of a table or a grid."""
    try:
        value = json.loads(
            text, parse_int=_Number, parse_float=_Number, parse_constant=_Number, object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        raise RangeError(f"line {error.lineno}, column {error.colno} is not JSON: {error.msg}") from None
    except RecursionError:
        raise RangeError("the JSON is nested too deeply to be a range") from None
    while isinstance(value, dict):
        if rows := _table_in(value):
            return rows
        parts = [part for part in value.items() if not _is_about(*part)]
        if not parts:
            raise RangeError("the JSON holds no range")
        value = choice.pick(parts)
    if isinstance(value, list):
        return _read_list(value)
    if type(value) is not str:
        raise RangeError(f"{quote(_cell(value))} is no range, and its key is no hand such as AKs")
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise RangeError(f"the key {quote(key)} is given twice; keep one")
    return found


def _is_about(key: str, value: Any) -> bool:
    return bool(_ABOUT.fullmatch(key)) and not isinstance(value, dict | list)


def _is_range(value: Any) -> bool:
    """Whether its key is a name, even one that looks like a hand, as the stack size "25" does."""
    if isinstance(value, dict):
        return any(is_hands(plain(key)) and not is_number(key) for key in value)
    return isinstance(value, list) or (type(value) is str and is_hands(plain(value)) and not is_number(value))


def _cell(value: Any) -> str:
    if isinstance(value, list) and all(type(item) is str for item in value):
        value = as_text(value)
    if isinstance(value, dict | list):
        raise RangeError("a list or an object stands where a hand or a weight should; use one level fewer")
    return "" if value is None else plain(str(value)).strip()


def _table_in(value: dict[str, Any]) -> list[Row]:
    """The rows of an object that is keyed by hand or by column. Empty if its keys name ranges."""
    if any(is_hands(plain(key)) and not _is_range(entry) for key, entry in value.items()):
        heading = "weight" if any(isinstance(entry, _Number) for entry in value.values()) else "action"
        records = []
        for key, entry in value.items():
            if not _is_about(key, entry):
                fields = entry if isinstance(entry, dict) else {heading: entry}
                records.append((f"key {quote(key)}", fields | {"hand": key}))
        return _from_records(records)
    columns = list(value.values())
    is_square = all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns)
    if len(columns) > 1 and is_square and any(map(HANDS_HEADING.fullmatch, value)):
        return [Row("the keys", list(value)), *_numbered(list(zip(*columns, strict=True)))]
    return []


def _read_list(items: list[Any]) -> str | list[Row]:
    if all(type(item) is str for item in items):
        return as_text(items)
    if all(isinstance(item, _Number) for item in items):
        if all(map(is_hands, items)):
            raise RangeError(f"{quote(items[0])} is a number; put quotes around a hand")
        return " ".join(items)
    if all(isinstance(item, dict) for item in items):
        return _from_records([(f"item {at}", item) for at, item in enumerate(items, 1)])
    if all(isinstance(item, list) for item in items):
        rows = _numbered(items)
        is_pairs = all(len(row.cells) == 2 for row in rows) and is_hands(rows[0].cells[0])
        return [Row("the list", ["hand", "weight"]), *rows] if is_pairs else rows
    raise RangeError("a list holds only hands, only weights, only lists or only objects, but this mixes them")


def _numbered(items: list[Any]) -> list[Row]:
    return [Row(f"item {at}", list(map(_cell, item))) for at, item in enumerate(items, 1)]


def _from_records(records: list[tuple[str, dict[str, Any]]]) -> list[Row]:
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    if len(keys) * len(records) > _MOST_CELLS:
        raise RangeError(
            f"{len(records):,} objects have {len(keys):,} keys between them, so they are no table"
        )
    keys.sort(key=lambda key: not HANDS_HEADING.fullmatch(key))
    rows = [Row(place, [_cell(record.get(key)) for key in keys]) for place, record in records]
    return [Row("the keys", keys), *rows]
