"""Players as given on the command line: reading them, naming them, and the combos that they can hold."""

from collections.abc import Mapping

from fasteval._input.cards import TO_ASCII
from fasteval._input.games import Game
from fasteval.cli._views.screen import Screen
from fasteval.cli._views.text import Text, printable, shorten, styled
from fasteval.odds._spot import Player, Seat, Spot
from fasteval.ranges._classes import combo_cards


def read_player(argument: str, game: Game) -> Player:
    if not argument.startswith("@"):
        return argument
    from fasteval.cli._commands.range_files import read_range_file

    return read_range_file(argument[1:], game)


def name_of(argument: str, seat: Seat) -> str:
    """A file's name, or else the cards or range on one line."""
    if argument.startswith("@") and not seat.known:
        return printable("@" + argument[1:].replace("\\", "/").rpartition("/")[2])
    return printable(" ".join(seat.label.translate(TO_ASCII).split()))


def label(screen: Screen, name: str, seat: Seat, most: int = 24) -> Text:
    return screen.cards(name) if seat.known else styled(shorten(screen.safe(name), most), "bold")


def seen_cards(spot: Spot) -> bytes:
    return b"".join([spot.board, spot.dead, *(seat.known for seat in spot.seats)])


def live_combos(game: Game, seat: Seat, gone: bytes = b"") -> dict[int, float]:
    """The weight of each combo that a seat can hold, in a game of two hole cards."""
    cards = combo_cards()
    weights: Mapping[int, float] = seat.weights or {
        combo: 1.0
        for combo, pair in enumerate(cards)
        if pair[1] >= game.lowest_card and all(card in pair for card in seat.known)
    }
    blocked = set(gone) - set(seat.known)
    return {combo: weight for combo, weight in weights.items() if blocked.isdisjoint(cards[combo])}
