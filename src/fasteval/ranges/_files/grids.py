"""A square chart with aces first, and suited hands above the diagonal."""

import re

from fasteval._input.cards import RANKS
from fasteval._input.games import GAMES, HOLDEM, Game
from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._classes import ranks_of, square
from fasteval.ranges._files.cells import (
    Row,
    find_scale,
    is_hands,
    is_number,
    is_weight,
    located,
    read_weight,
)
from fasteval.ranges._files.names import Choice
from fasteval.ranges._weights import by_grid, weigh

_HEADINGS = list(RANKS[::-1])
_LEAST_SIZE = len(ranks_of(GAMES["shortdeck"]))
_NAMED_CELL = re.compile(r"((?:10|\w){2}[so]?)(?:[ :=(]++([^()]++)\)?)?", re.IGNORECASE)


def read_grid(rows: list[Row], game: Game, choice: Choice) -> dict[int, float] | None:
    """None if the rows are not laid out as a grid."""
    for layout in dict.fromkeys([HOLDEM, game]):
        if grid := _find_grid(rows, _HEADINGS[: len(ranks_of(layout))]):
            return _read_cells(grid, layout, game, choice)
    _refuse_headings(rows)
    if len(wide := [row for row in rows if _is_wide(row)]) >= _LEAST_SIZE and not any(map(_has_hands, wide)):
        raise RangeError(
            f"{wide[0].place}: a grid has 13 rows of 13 cells, but {len(wide):,} rows start here; "
            "give it headings from A down to 2, and put [name] above each of several grids"
        )
    return None


def _rank(cell: str) -> str:
    return cell.upper().removesuffix(".0").replace("10", "T")


def _ranks_in(row: Row) -> list[str]:
    """The cells that may be headings: all that are filled, but for a title in the corner."""
    ranks = [_rank(cell) for cell in row.cells if cell]
    return ranks[1:] if ranks and ranks[0] not in _HEADINGS else ranks


def _refuse_headings(rows: list[Row]) -> None:
    """For rows among which no sound headings were found."""
    for row in rows:
        if len(ranks := _ranks_in(row)) >= _LEAST_SIZE and {"A", "K", "Q"} <= set(ranks):
            raise RangeError(
                f"{row.place}: a grid's headings run from A down to 2, not {quote(' '.join(ranks))}"
            )


def _has_hands(row: Row) -> bool:
    return any(is_hands(cell) and not is_number(cell) for cell in row.cells)


def _is_wide(row: Row) -> bool:
    return sum(map(is_number, row.cells)) >= _LEAST_SIZE


def _find_grid(rows: list[Row], headings: list[str]) -> list[Row]:
    """The rows of the grid with no headings or margins, or none if there is no grid of this size."""
    size = len(headings)
    top = next((at for at, row in enumerate(rows) if _ranks_in(row) == headings), None)
    if top is not None:
        _refuse_data(rows[:top])
    body = rows if top is None else rows[top + 1 :]
    filled = [row for row in body if any(row.cells)]
    sides = [_rank(next(filter(None, row.cells))) for row in filled]
    start = next((at for at in range(len(sides)) if sides[at : at + size] == headings), None)
    if start is not None:
        _refuse_headings(filled[:start])
        _refuse_data(filled[:start] + filled[start + size :])
        return _fit([_after_heading(row) for row in filled[start : start + size]], size)
    if top is not None:
        left = [_rank(cell) for cell in rows[top].cells].index("A")
        body = filled if len(filled) == size else [row for row in body if row.cells]
        if len(body) != size or any(any(row.cells[:left]) for row in body) or "K" in sides:
            raise RangeError(f"{rows[top].place}: {size} rows must follow these headings, from A downwards")
        return _fit([Row(row.place, row.cells[left:]) for row in body], size)
    return _find_bare_grid(rows, size)


def _find_bare_grid(rows: list[Row], size: int) -> list[Row]:
    body = [row for row in rows if _is_data(row)]
    if len(body) != size:  # then rows of empty cells count, and a title cannot be told from them
        body = [row for row in rows if len(row.cells) == size]
    if len(body) != size or sum(len(row.cells) >= size for row in body) <= size // 2:
        return []
    places = {row.place for row in body}
    _refuse_data([row for row in rows if row.place not in places])
    used = [at for row in body for at, cell in enumerate(row.cells) if cell]
    if not used or (any(map(_has_hands, body)) and not _NAMED_CELL.fullmatch(body[0].cell(min(used)))):
        return []
    if any(map(_has_hands, body)) and max(sum(map(is_hands, row.cells)) for row in body) < 3:
        return []  # a wide table with a hand to a row
    left = min(used) if max(used) - min(used) == size - 1 else 0
    if not left and max(used) < size - 1 and len(body[0].cells) > size:
        raise RangeError(f"{body[0].place}: it is unclear in which column this grid starts; give it headings")
    return _fit([Row(row.place, row.cells[left:]) for row in body], size)


def _is_data(row: Row) -> bool:
    cells = list(filter(None, row.cells))
    return len(cells) >= _LEAST_SIZE or (bool(cells) and all(is_weight(c) or is_hands(c) for c in cells))


def _refuse_data(rows: list[Row]) -> None:
    """Titles and notes around a grid are passed over, and nothing else is."""
    for row in rows:
        if _is_data(row):
            raise RangeError(f"{row.place} lies outside the grid; remove it, or put [name] above each range")


def _after_heading(row: Row) -> Row:
    heading = next(at for at, cell in enumerate(row.cells) if cell)
    return Row(row.place, row.cells[heading + 1 :])


def _fit(grid: list[Row], size: int) -> list[Row]:
    """A row may stop short only where empty cells, rather than zeros or dashes, stand for no weight."""
    cells = {cell for row in grid for cell in row.cells[:size]}
    may_stop = "" in cells and not cells & {"0", "0.0", "0%", "-", "."}
    for row in grid:
        if any(row.cells[size:]) or (len(row.cells) < size and not may_stop):
            raise RangeError(f"{row.place} has {len(row.cells):,} cells, where a row of this grid has {size}")
    return [Row(row.place, [row.cell(at) for at in range(size)]) for row in grid]


def _read_cells(grid: list[Row], layout: Game, game: Game, choice: Choice) -> dict[int, float]:
    cells = [(row.place, cell) for row in grid for cell in row.cells]
    names = [str(hand) for row in square(layout) for hand in row]
    in_place = all(cell in ("", name) for (_, cell), name in zip(cells, names, strict=True))
    if in_place or any(map(_has_hands, grid)):
        return _read_named_cells(cells, game)
    words = [cell for _, cell in cells if not is_weight(cell)]
    if words and not any(is_number(cell) and read_weight(cell, 100) for _, cell in cells):
        # Each cell holds an action, such as R, C or F.
        actions = dict.fromkeys(cell for _, cell in cells if cell not in ("", "-", ".", "0"))
        action = choice.pick([(action, action) for action in actions])
        return by_grid([[float(cell == action) for cell in row.cells] for row in grid], layout)
    scale, weights = find_scale(cells), []
    for row in grid:
        with located(row.place):
            weights.append([read_weight(cell, scale) for cell in row.cells])
    return by_grid(weights, layout)


def _read_named_cells(cells: list[tuple[str, str]], game: Game) -> dict[int, float]:
    """Cells such as `AKs`, `AKs 50%` or `AKs (0.5)`, which mean that hand wherever they stand."""
    named = []
    for place, cell in cells:
        if (match := _NAMED_CELL.fullmatch(cell)) and is_hands(match[1]):
            if match[1].isdigit() and match[1][0] != match[1][-1]:
                raise RangeError(f"{place}: {quote(cell)} may be a weight or a hand; write as in 'AKs 75%'")
            named.append((place, match[1], match[2] or "100%"))
        elif cell not in ("", "-", ".", "0"):
            raise RangeError(f"{place}: {quote(cell)} names no hand, though other cells of the grid do")
    scale = find_scale([(place, weight) for place, _, weight in named])
    weights: dict[int, float] = {}
    for place, hand, weight in named:
        with located(place):
            weights.update(weigh(hand, read_weight(weight, scale), game))
    return weights
