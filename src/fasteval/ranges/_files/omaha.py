"""The lines of a file as the text of an Omaha range.

That text ignores white space, so `AA` above `KK` would be one hand with both. In a file, they are two items.
"""

import re
from itertools import pairwise

from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._files.cells import Line
from fasteval.ranges._files.columns import HANDS_HEADING
from fasteval.ranges._files.names import Choice
from fasteval.ranges._files.sections import Section, without_comments

# Square brackets also hold a span or a list, as in [A-J] or [As,Ah], but a name has a word in it.
_CARDS = r"(?>[2-9TJQKA*][cdhswxyz]?)++"
_NAME = re.compile(rf'"?\[(?!{_CARDS}(?>[,+-](?:{_CARDS})?)*+\])([^\[\],"]++)\]"?[\s,;]*+')
_CELL_BREAK = re.compile(r"[\t;]")
_GOES_ON = re.compile(r"[:!)]|\$(?:ds|ss?|op?|n[pt]|tp)", re.IGNORECASE)
_WEIGHTED = re.compile(r"[^,]++,\s*+[0-9.]++%?")


def pick_section(lines: list[Line], choice: Choice) -> list[Line]:
    """The lines under the chosen `[name]`, or all if there is none, without comments."""
    sections: list[Section] = [("", [])]
    for line in without_comments(lines):
        if name := _NAME.fullmatch(line.text.strip()):
            sections.append((name[1].strip(), []))
        elif line.text.strip():
            sections[-1][1].append(line)
    if len(sections) > 1 and (above := sections.pop(0)[1]):
        raise RangeError(
            f"line {above[0].number} stands before the first name, {quote(sections[0][0])}; "
            "put [name] above it, or # before it"
        )
    return choice.pick(sections)


def join_lines(lines: list[Line]) -> str:
    """A line ends an item, unless an operator or a bracket carries it on."""
    rows = [",".join(filter(None, _cells_of(line.text))) for line in lines]
    rows = list(filter(None, rows))
    if len(rows) > 1 and HANDS_HEADING.fullmatch(rows[0].partition(",")[0]):
        rows.pop(0)
    if len(rows) > 1 and all(map(_WEIGHTED.fullmatch, rows)):
        raise RangeError("an Omaha range has no weights, but each line ends in a number; remove those")
    if not rows:
        raise RangeError("the file holds no range")
    joined = rows[:1]
    for before, row in pairwise(rows):
        joined.append(row if before[-1] in ":!(" or _GOES_ON.match(row) else "," + row)
    return "".join(joined)


def _cells_of(text: str) -> list[str]:
    return [cell.strip() for cell in _CELL_BREAK.sub(",", text.replace('"', "")).split(",")]
