"""Standard output: what it can show, and cards, bars and heat drawn to suit it."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator

import click

from fasteval._input.cards import CARD_NAMES
from fasteval.cli._views.text import GAP, Text, join, printable, styled, width, wrap

# Colours come from the fixed part of the 256, where no theme moves them, and read on white and on black.
_SUITS = {"c": ("♣", "color(34)"), "d": ("♦", "color(33)"), "h": ("♥", "color(196)"), "s": ("♠", "")}
_SEATS = ("color(37)", "color(172)", "color(135)", "color(70)", "color(168)")
_HEAT = tuple(f"color(16) on color({shade})" for shade in (203, 209, 216, 223, 229, 193, 150, 114, 71))
_HEAT_IN_16 = ("black on bright_red", "black on bright_yellow", "black on bright_green")
_BAR_WIDTHS = range(6, 31)
_PIPED_WIDTH = 80


class Screen:
    """A pipe gets plain text, laid out the same everywhere. A terminal gets what it can show."""

    def __init__(self) -> None:
        self.terminal = bool(sys.stdout and sys.stdout.isatty())
        self._encoding = getattr(sys.stdout, "encoding", None) or "ascii"
        self._symbols = self.terminal and self._can_write("♣♦♥♠■·")
        self._colours = _count_colours() if self.terminal else 0
        self.width = (
            os.get_terminal_size(sys.stdout.fileno()).columns if self.terminal else 0
        ) or _PIPED_WIDTH
        self.plus_minus = "±" if self._can_write("±") else "+/-"

    @property
    def coloured(self) -> bool:
        return self._colours > 0

    def _can_write(self, text: str) -> bool:
        return self.safe(text) == text

    def safe(self, text: str) -> str:
        """Users' text as it will be written, so that its width is known."""
        return printable(text).encode(self._encoding, "backslashreplace").decode(self._encoding)

    def suit(self, letter: str, rank: str = "") -> Text:
        symbol, colour = _SUITS[letter]
        return styled(rank + (symbol if self._symbols else letter), f"bold {colour}")

    def card(self, name: str) -> Text:
        return self.suit(name[1], name[0]) if name[1] in _SUITS else styled(name, "bold")

    def cards(self, cards: str | Iterable[int]) -> Text:
        """Ids, or names as the library writes them."""
        names = cards.split() if isinstance(cards, str) else [CARD_NAMES[card] for card in cards]
        return join(*map(self.card, names), between=" ")

    def heat(self, share: float) -> str:
        """A style that runs from red at 0 to green at 1."""
        shades = _HEAT if self._colours > 16 else _HEAT_IN_16
        return shades[min(int(share * len(shades)), len(shades) - 1)]

    def with_bars(self, lines: list[Text], shares: list[float], *, seats: bool = False) -> list[Text]:
        """A table with a bar after each line below its heading, on a terminal that has the room."""
        size = min(self.width - width(lines[0]) - len(GAP) - 1, _BAR_WIDTHS[-1])
        if not self.terminal or size not in _BAR_WIDTHS:
            return lines
        barred = lines[:1]
        for row, (line, share) in enumerate(zip(lines[1:], shares, strict=True)):
            bar = ("■" if self._symbols else "#") * round(share * size)
            track = ("·" if self._symbols else ".") * (size - len(bar))
            colour = _SEATS[row % len(_SEATS) if seats else 0]
            barred.append(join(line, GAP, styled(bar, colour), styled(track, "dim")))
        return barred

    def show(self, *blocks: Iterable[Text | str]) -> None:
        """Write blocks of lines, with a blank line between those that have any."""
        paint = _painter(self._colours)
        written = (
            "\n".join("".join(paint(*piece) for piece in join(line)).rstrip() for line in block)
            for block in blocks
        )
        click.echo("\n\n".join(filter(None, written)))


def show_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))


def _count_colours() -> int:
    term = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or term in ("dumb", "unknown"):
        return 0
    if os.name == "nt" and not term:  # the old console prints escape codes as they are
        return 256 if "WT_SESSION" in os.environ else 0
    rich_in_colour = any(hint in term for hint in ("256", "direct", "kitty", "alacritty", "ghostty"))
    return 256 if rich_in_colour or os.environ.get("COLORTERM") else 16


def _painter(colours: int) -> Callable[[str, str], str]:
    if not colours:
        return lambda text, style: text
    from rich.color import ColorSystem
    from rich.style import Style

    system = ColorSystem.EIGHT_BIT if colours > 16 else ColorSystem.STANDARD
    return lambda text, style: Style.parse(style).render(text, color_system=system) if style else text


def setting(screen: Screen, game: str, board: str, dead: str = "") -> Iterator[Text]:
    """The game, board and dead cards, where there is anything to say."""
    if game != "holdem":
        yield join(styled("Game   ", "dim"), game)
    for name, cards in (("Board  ", board), ("Dead   ", dead)):
        if cards:
            yield from wrap(styled(name, "dim"), map(screen.card, cards.split()), screen.width)
