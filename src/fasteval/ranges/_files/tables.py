"""A table with a hand to a row. Its columns of weights, or its labels such as `raise`, name its ranges."""

import re

from fasteval._input.games import Game
from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._files.cells import (
    Row,
    bare_number,
    find_scale,
    is_hands,
    is_number,
    is_weight,
    located,
    read_weight,
    unclear_scale,
)
from fasteval.ranges._files.columns import HANDS_HEADING, Column, find_table
from fasteval.ranges._files.names import Choice
from fasteval.ranges._weights import weigh

_WEIGHT_HEADING = re.compile(r"weight|freq", re.IGNORECASE)
_LABEL = re.compile(r"[0-9]*+-?[^\W0-9]")
_PERCENT_HEADING = re.compile(r"%|percent|pct", re.IGNORECASE)
_FIGURE_HEADING = re.compile(
    r"(?<![a-z])(?:ev|eqr?|equity|combos|combinations|count|matchups|rank|index|id|win|unnamed)(?![a-z])",
    re.IGNORECASE,
)


def read_table(rows: list[Row], game: Game, choice: Choice) -> dict[int, float] | None:
    """None if the rows are not laid out as a table."""
    if (table := find_table(rows)) is None:
        return None
    places, hands, others = table.places, table.hands, table.others
    lists = [column for column in others if _holds_hands(column, hands)]
    if lists:
        if not table.has_header or len(lists) < len(others):
            return None
        cells = choice.pick([(column.heading, column.cells) for column in (hands, *lists)])
        return _add_up([entry for entry in zip(places, cells, strict=True) if entry[1]], None, game)

    numbers = [column for column in others if _holds_weights(column)]
    labels = [column for column in others if not _holds_weights(column)]
    if not table.has_header and not _is_plainly_a_table(places, numbers, labels):
        return None
    if table.has_header and not others and not HANDS_HEADING.fullmatch(hands.heading):
        return None  # the first line may as well be a mistyped hand
    kept = _pick_rows(labels, len(places), choice)
    entries = [(places[row], hands.cells[row]) for row in kept]
    if not numbers:
        return _add_up(entries, None, game)
    for place, cell in zip(places, hands.cells, strict=True):
        if not is_hands(cell):
            raise RangeError(f"{place}: cannot read {quote(cell)} as a hand; put # before a note")
    weights = _read_weights(places, numbers, choice)
    return _add_up(entries, [weights[row] for row in kept], game)


def _holds_hands(column: Column, hands: Column) -> bool:
    """Under `UTG,BTN`, 55 is a pair; under `hand,BTN` it is a weight."""
    cells = list(filter(None, column.cells))
    if any(is_hands(cell) and not is_number(cell) for cell in cells):
        return True
    if not hands.heading or HANDS_HEADING.fullmatch(hands.heading) or _WEIGHT_HEADING.search(column.heading):
        return False
    return bool(cells) and all(map(is_hands, cells)) and all(cell[0] == cell[-1] for cell in cells)


def _holds_weights(column: Column) -> bool:
    return (
        any(map(is_number, column.cells))
        or all(map(is_weight, column.cells))
        or bool(_WEIGHT_HEADING.search(column.heading))
    )


def _is_plainly_a_table(places: list[str], numbers: list[Column], labels: list[Column]) -> bool:
    """With no header, rows might also be range text with a fault in it."""
    for column in labels:
        if len(set(column.cells)) == 1 or not all(map(_LABEL.match, column.cells)):
            return False
    if sum(any(map(is_number, column.cells)) for column in numbers) > 1:
        raise RangeError(
            f"{places[0]}: several columns hold numbers; name them in a header, and write 0.5 for 0,5"
        )
    if len(numbers) != 1:
        return bool(labels) and not numbers
    cells = list(filter(None, numbers[0].cells))
    return 2 * sum(map(is_number, cells)) > len(places) and not all(map(is_hands, cells))


def _pick_rows(labels: list[Column], count: int, choice: Choice) -> list[int]:
    rows = list(range(count))
    for column in labels:
        groups: dict[str, list[int]] = {}
        for row in rows:
            groups.setdefault(column.cells[row], []).append(row)
        rows = choice.pick(list(groups.items()))
    return rows


def _read_weights(places: list[str], numbers: list[Column], choice: Choice) -> list[float]:
    columns = [column for column in numbers if not _FIGURE_HEADING.search(column.heading)]
    if not columns:
        raise RangeError(f"{quote(numbers[0].heading)} is no column of weights; head one with 'weight'")
    column = choice.pick([(column.heading, column) for column in columns])
    scale, weights = _scale(places, column, columns), []
    # Among several actions, or among marks such as x, an empty cell is 0. Otherwise it might be 1.
    may_be_empty = len(columns) > 1 or not any(map(is_number, column.cells))
    for place, cell in zip(places, column.cells, strict=True):
        with located(place):
            if not cell and not may_be_empty:
                raise RangeError("the weight is missing; write 0 or 1")
            weights.append(read_weight(cell, scale))
    return weights


def _scale(places: list[str], column: Column, columns: list[Column]) -> int:
    """Beside other actions, a column that never passes 1 may still be in percentages."""
    totals = [sum(map(bare_number, row)) for row in zip(*(each.cells for each in columns), strict=True)]
    if len(columns) > 1 and any(totals) and all(abs(total - 100) < 0.5 for total in totals if total):
        return 100
    cells = list(zip(places, column.cells, strict=True))
    scale = find_scale(cells, said_percent=bool(_PERCENT_HEADING.search(column.heading)))
    beside_percentages = any(bare_number(cell) > 1 for each in columns for cell in each.cells)
    if scale == 1 and beside_percentages and len(columns) > 1 and not _WEIGHT_HEADING.search(column.heading):
        for place, cell in cells:
            if bare_number(cell):
                raise unclear_scale(place, cell)
    return scale


def _add_up(entries: list[tuple[str, str]], weights: list[float] | None, game: Game) -> dict[int, float]:
    """Each entry is a place and its hands. As in text, a later row replaces part of an earlier one."""
    latest: dict[str, tuple[str, str, float | None]] = {}
    for at, (place, hands) in enumerate(entries):
        weight = weights[at] if weights else None
        earlier_place, _, earlier_weight = latest.pop(hands.upper(), (place, hands, weight))
        if weight != earlier_weight:
            raise RangeError(f"{place}: {quote(hands)} has another weight at {earlier_place}; keep one")
        latest[hands.upper()] = place, hands, weight
    by_combo: dict[int, float] = {}
    for place, hands, weight in latest.values():
        with located(place):
            by_combo.update(weigh(hands, weight, game))
    return by_combo
