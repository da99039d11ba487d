"""Lines as rows of cells, and what a cell holds."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._items import NUMBER

_RANK = "(?:10|[2-9TJQKA])"
_HANDS_START = re.compile(
    rf"""(?> [!{{\s] | \[{NUMBER}%?\] | {NUMBER}%?\ ?\( | W{NUMBER}%?: | {NUMBER}%[,\s] )*+
    (?: {_RANK} (?: [cdhs]\ ?{_RANK}[cdhs] | (?:{_RANK}|x)[so]? ) | random | any | xx | atc ) (?![\w.%])""",
    re.VERBOSE | re.IGNORECASE,
)
_KEYWORDS = re.compile(r"random|any|two|cards|(?<=[0-9])e(?=[-+0-9])", re.IGNORECASE)
_OTHER_LETTER = re.compile(r"[^\W0-9akqjtxcdhsow]", re.IGNORECASE)
_NUMBER = re.compile(rf"([-+]?{NUMBER}) ?(%?)")
_MARKS = dict.fromkeys(["x", "y", "yes", "true", "✓", "✔"], 1.0) | dict.fromkeys(
    ["", "-", ".", "n", "no", "false"], 0.0
)
_LIST_MARK = re.compile(r";|(?<![0-9]),|,(?![0-9])")
_SEPARATORS = "\t;|,=: "  # where two do as well, the earlier wins
_SAMPLE = 100  # lines that are weighed to choose a separator
_MOST_COMBOS = 16  # in one class


class Row(NamedTuple):
    """`place` says where it is, as in "line 3"."""

    place: str
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Line(NamedTuple):
    number: int
    text: str


@contextmanager
def located(place: str) -> Iterator[None]:
    try:
        yield
    except RangeError as error:
        raise RangeError(f"{place}: {error}") from None


def is_hands(cell: str) -> bool:
    """Whether it looks like range text. Reading it may still find a fault."""
    return bool(_HANDS_START.match(cell)) and not _OTHER_LETTER.search(_KEYWORDS.sub("", cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.replace(",", ".")))


def is_weight(cell: str) -> bool:
    """A number, or a mark such as `x`, `no` or an empty cell."""
    return cell.lower() in _MARKS or is_number(cell)


def bare_number(cell: str) -> float:
    """The number in a cell that has no percent sign, or else 0."""
    return float(cell.replace(",", ".")) if is_number(cell) and not cell.endswith("%") else 0.0


def find_scale(cells: Sequence[tuple[str, str]], said_percent: bool = False) -> int:
    """What numbers with no percent sign are out of: 1 or 100. Each cell comes after its place."""
    numbers = [(number, place, cell) for place, cell in cells if 0 < (number := bare_number(cell)) <= 100]
    if not numbers:
        return 1
    most, place, cell = max(numbers)
    if said_percent and most > 1:
        return 100
    if not said_percent and most <= 1:
        return 1
    fractions = sum(number <= 1 for number, _, _ in numbers)
    others = len(numbers) - fractions
    # Small numbers may count combos, and a few large ones among fractions may be slips.
    if most > _MOST_COMBOS and (fractions < others or (fractions == others and most == 100)):
        return 100
    raise unclear_scale(place, cell)


def unclear_scale(place: str, cell: str) -> RangeError:
    return RangeError(
        f"{place}: {quote(cell)} leaves it unclear whether the weights are out of 1 or of 100; "
        "write fractions under a heading with no %, or put % after each"
    )


def read_weight(cell: str, scale: int) -> float:
    if cell.lower() in _MARKS:
        return _MARKS[cell.lower()]
    if match := _NUMBER.fullmatch(cell.replace(",", ".")):
        weight = float(match[1]) / (100 if match[2] else scale)
        if 0 <= weight <= 1:
            return weight
    raise RangeError(f"{quote(cell)} is not a weight; write a number from 0 to 1, or from 0% to 100%")


def split_lines(lines: Sequence[Line]) -> list[Row]:
    """Cut the lines at whichever separator makes the most sense of them."""
    filled = [line for line in lines if line.text.strip()]
    sample = filled[:: len(filled) // _SAMPLE + 1]

    def merit(separator: str) -> tuple[int, int]:
        rows = [list(filter(None, row.cells)) for row in _split(sample, separator)]
        sound = [all(is_weight(cell) or is_hands(cell) for cell in row[1:]) for row in rows if len(row) > 1]
        # Blanks part the words of any title, so only rows of data speak for them.
        return sum(sound), len(sound) if separator != " " else 0

    present = [mark for mark in _SEPARATORS if any(mark in line.text for line in sample)]
    if ":" in present and ("," in present or len(filled) == 1):
        present.remove(":")  # `AA:0,55` and `AA:50` are range text, with a fault
    return _split(lines, max(present, key=merit, default=","))


def _split(lines: Sequence[Line], separator: str) -> list[Row]:
    texts = [line.text for line in lines]
    if separator == " ":
        # In `AA,KK 50%` the weight might be the last hand's alone, so such hands do not share a cell.
        texts = [" ".join(_LIST_MARK.sub(" ", text).split()).replace(" %", "%") for text in texts]
    reader = csv.reader((text + "\n" for text in texts), delimiter=separator, skipinitialspace=True)
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append(Row(f"line {lines[start].number}", [" ".join(cell.split()) for cell in cells]))
            start = reader.line_num
    except csv.Error:  # a cell too long for any table
        return []
    return [row for row in rows if not _is_rule(row)]


def _is_rule(row: Row) -> bool:
    """A line drawn across a table, as in Markdown."""
    return any("--" in cell or "==" in cell for cell in row.cells) and not "".join(row.cells).strip("-=:+ ")
