"""Styled text, and laying it out in columns.

rich could do the layout, but importing that much of it takes longer than most answers do. Text is never
parsed for markup: a style travels beside its characters.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

Text: TypeAlias = list[tuple[str, str]]  # pieces, each with a style in rich's words
GAP = "  "


def printable(text: str) -> str:
    """The text on one line, with each character that a terminal would act on written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def percent(share: float, places: int = 2) -> str:
    """Rounding never turns a chance into a certainty, or a long shot into none."""
    step, value = 10.0**-places, 100 * share
    if 0 < value <= step / 2:
        return f"<{step:.{places}f}%"
    if 100 - step / 2 <= value < 100 - 1e-10:
        return f">{100 - step:.{places}f}%"
    return f"{value:.{places}f}%"


def amount(number: float) -> str:
    """A count, which weights can make fractional."""
    if isinstance(number, int):
        return f"{number:,}"
    return f"{number:.2g}" if number < 0.1 else f"{number:,.2f}".rstrip("0").rstrip(".")


def counted(number: float, noun: str) -> str:
    return f"{amount(number)} {noun}{'' if number == 1 else 's'}"


def styled(text: str, style: str) -> Text:
    return [(text, style)]


def join(*parts: Text | str, between: str = "") -> Text:
    joined: Text = []
    for part in parts:
        if joined and between:
            joined.append((between, ""))
        joined += [(part, "")] if isinstance(part, str) else part
    return joined


def width(text: Text) -> int:
    characters = "".join(piece for piece, _ in text)
    if max(characters, default="") < "\u0300":
        return len(characters)
    from unicodedata import combining, east_asian_width

    return sum(1 + (east_asian_width(char) in "WF") for char in characters if not combining(char))


def table(rows: Sequence[Sequence[Text | str]], align: str) -> list[Text]:
    """Lines of equal width. `align` has a < or > for each column, and an empty column takes no room."""
    cells = [[join(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    return [
        join(*(_pad(*fit) for fit in zip(row, widths, align, strict=True) if fit[1]), between=GAP)
        for row in cells
    ]


def _pad(cell: Text, size: int, side: str) -> Text:
    room = " " * (size - width(cell))
    return join(cell, room) if side == "<" else join(room, cell)


def headings(*names: str) -> list[Text | str]:
    return [styled(name, "dim") for name in names]


def wrap(first: Text, words: Iterable[Text | str], columns: int, between: str = " ") -> Iterator[Text]:
    """Lines that start with `first`, and go on indented. A word is never broken."""
    line, indent, gap = first, " " * min(width(first), 8), ""
    for word in words:
        if gap and width(join(line, gap, word, gap.rstrip())) > columns:
            yield join(line, gap.rstrip())
            line, gap = join(indent), ""
        line, gap = join(line, gap, word), between
    yield line
