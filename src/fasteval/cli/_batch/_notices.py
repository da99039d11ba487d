"""What a run says on stderr: its bad rows, and warnings of what it may have missed."""

import re
import sys
from collections.abc import Iterable, Iterator

from fasteval._input.messages import quote
from fasteval.cli._batch._answers import Answer
from fasteval.cli._batch._cells import NO_START_OF_CARDS, PAIRS, SHARE, Json, may_hold_cards, reads_as_cards
from fasteval.cli._batch._columns import MAX_COLUMNS, Layout, Row
from fasteval.cli._batch._names import Chosen, squeeze
from fasteval.cli._views.text import printable

MAX_REPORTED = 20
_JSON_STRING = re.compile(r'"((?>[^"\\]++|\\.)*+)"(:)?')


class Notices:
    def __init__(self) -> None:
        self.bad_rows = 0
        self._said: set[str] = set()
        self._warned_of: set[str] = set()  # columns, as they are quoted
        self._found: set[str] = set()  # of the names that --column gives

    def warn(self, message: str) -> None:
        """Once for each message, and for no more than a header can have columns."""
        if message not in self._said and len(self._said) < MAX_COLUMNS:
            self._said.add(message)
            _say(message)

    def watch(self, answered: Iterable[tuple[Row, Answer]]) -> Iterator[tuple[Row, Answer]]:
        last = None
        watched: list[int] = []
        ranges: set[int] = set()
        for pair in answered:
            (line, layout, cells, fault), answer = pair
            if layout is not last:
                last, watched = layout, self._meet(layout)
                ranges = {place for place in watched if "range" in layout.names[place].lower()}
            warned = False
            for place in watched:
                cell = cells[place]
                if not ranges and (
                    cell.isdigit() or cell[:1] in NO_START_OF_CARDS or not may_hold_cards(cell)
                ):
                    continue  # as nearly every cell does, with no call of ours
                if _holds_cards(cell, place in ranges) and not fault:
                    self._warn_of_column(line, _name(layout, place), cell)
                    warned = True
            if warned:
                watched = self._meet(layout)
            if answer.error:
                self.bad_rows += 1
                if self.bad_rows <= MAX_REPORTED:
                    _say(answer.error)
            yield pair

    def sum_up(self, chosen: Chosen) -> None:
        for name in chosen:
            if squeeze(name) not in self._found:
                _say(f"--column names {quote(name)}, but no row has it")
        if self.bad_rows > MAX_REPORTED:
            _say(f"{self.bad_rows:,} bad rows in all; the error field of each gives its cause")

    def _meet(self, layout: Layout) -> list[int]:
        """Returns the columns that pass through and have had no warning yet."""
        for warning in layout.warnings:
            self.warn(warning)
        self._found.update(map(squeeze, layout.chosen))
        if len(self._warned_of) >= MAX_COLUMNS:
            return []
        return [place for place in layout.unread if _name(layout, place) not in self._warned_of]

    def _warn_of_column(self, line: int, name: str, cell: str) -> None:
        self._warned_of.add(name)
        _say(
            f"line {line}: the column {name} only passes through, though {quote(cell)} reads as cards or a "
            "range; give it a role with --column ROLE=NAME, or --column ignore=NAME"
        )


def _name(layout: Layout, place: int) -> str:
    name = layout.names[place]
    return quote(name) if name else f"{place + 1} (which has no name)"


def _holds_cards(cell: str, named_range: bool) -> bool:
    """`99` and `15%` count only under a name that speaks of a range."""
    if type(cell) is Json and cell[0] in "[{":
        return any(reads_as_cards(text) for text, is_key in _JSON_STRING.findall(cell) if not is_key)
    return reads_as_cards(cell) or (named_range and bool(PAIRS.fullmatch(cell) or SHARE.fullmatch(cell)))


def _say(message: str) -> None:
    print(f"fasteval: {printable(message)}", file=sys.stderr)
