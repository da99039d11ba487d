"""Players as they are named in tables and pictures."""

from rich.text import Text

from fasteval._input.cards import TO_ASCII
from fasteval.cli._views.layout import styled
from fasteval.cli._views.screen import Screen
from fasteval.cli._views.text import printable, shorten
from fasteval.odds._spot import Seat


def name_of(argument: str, seat: Seat) -> str:
    """A file's name, or else the cards or range on one line."""
    if argument.startswith("@") and not seat.known:
        return printable("@" + argument[1:].replace("\\", "/").rpartition("/")[2])
    return printable(" ".join(seat.label.translate(TO_ASCII).split()))


def label(screen: Screen, name: str, seat: Seat, most: int = 24) -> Text:
    return screen.cards(name) if seat.known else styled(shorten(screen.safe(name), most), "bold")
