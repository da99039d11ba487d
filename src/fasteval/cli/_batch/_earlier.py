"""Telling the answers of an earlier run, which are replaced, from the user's own columns, which are kept."""

import re
from collections.abc import Sequence

from fasteval.cli._batch._cells import is_empty
from fasteval.hands import Category

SCORE_COLUMNS = ("score", "category", "description")
RESULTS = frozenset((*SCORE_COLUMNS, "error"))  # the names that a user's own columns may have too

_CATEGORIES = {category.name.lower() for category in Category}
_SCORE = re.compile(r"[0-9][0-9.,]{0,5}")  # as a spreadsheet or pandas may write it again
_RANK = "(?:ace|king|queen|jack|ten|nine|eight|seven|six|five|four|three|two|deuce)(?:e?s)?"
_DETAIL = re.compile(rf"(?:, {_RANK}(?: high| (?:and|over|full of) {_RANK})?)?")
_LOW = re.compile(rf"{_RANK}(?:-{_RANK} low| badugi|-card {_RANK})|one-card {_RANK}", re.IGNORECASE)
_ERROR = re.compile(r"line [0-9]+: ")


def find_answers(names: Sequence[str], added: tuple[str, ...], rows: Sequence[Sequence[str]]) -> slice | None:
    """The columns that an earlier run added, judging by the first `rows`."""
    for run in ((*added, "error"), added):
        for start, name in enumerate(names):
            if name != run[0] or tuple(names[start : start + len(run)]) != run:
                continue
            place = slice(start, start + len(run))
            # Three blank columns of such common names are no sign of a run.
            shown = run != SCORE_COLUMNS or not all(is_empty(cell) for row in rows for cell in row[place])
            if shown and all(are_answers(run, row[place]) for row in rows):
                return place
    return None


def are_answers(names: Sequence[str], cells: Sequence[str]) -> bool:
    """Whether one row's cells are blank or ours. Nobody else has the whole run of columns for equity."""
    given = {name: cell.strip() for name, cell in zip(names, cells, strict=False) if not is_empty(cell)}
    if "error" in given and not _ERROR.match(given["error"]):
        return False
    score, category, description = (given.get(name, "") for name in SCORE_COLUMNS)
    if not (score or category or description):
        return True
    if _LOW.fullmatch(description):
        return bool(_SCORE.fullmatch(score)) and category in ("", "high_card")
    title = category.replace("_", " ").capitalize()
    return bool(
        _SCORE.fullmatch(score)
        and category in _CATEGORIES
        and description.startswith(title)
        and _DETAIL.fullmatch(description, len(title))
    )


def answer_marks(names: Sequence[str], cells: Sequence[str]) -> tuple[bool, ...]:
    """All that `find_answers` can learn from one row, so that rows with equal marks may share its verdict."""
    marks = []
    for place, name in enumerate(names):
        if name in ("score", "error"):
            run = slice(place, place + (len(SCORE_COLUMNS) if name == "score" else 1))
            marks += [are_answers(names[run], cells[run]), all(map(is_empty, cells[run]))]
    return tuple(marks)
