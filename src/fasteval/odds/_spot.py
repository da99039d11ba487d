"""Reading the players, board and dead cards of a spot."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from fasteval._binding.jobs import MAX_PLAYERS, Question
from fasteval._input.arguments import check_ordered
from fasteval._input.cards import Cards, join_cards, read_cards
from fasteval._input.games import Game
from fasteval._input.hands import check_deck, read_board
from fasteval.errors import CardError, FastevalError
from fasteval.odds._seats import Player, Seat, read_seat


class Spot(NamedTuple):
    game: Game
    seats: list[Seat]
    board: bytes
    dead: bytes

    def question(self) -> Question:
        return Question(self.game, self.board, self.dead, [(seat.known, seat.packed) for seat in self.seats])


def list_players(players: Iterable[Player]) -> list[Player]:
    check_ordered("players", players)
    return list(islice(players, 1000))  # far too many, and yet an end


def read_spot(game: Game, players: Iterable[Player], board: Cards, dead: Cards) -> Spot:
    given = players if isinstance(players, list) else list_players(players)
    if not 2 <= len(given) <= MAX_PLAYERS:
        raise FastevalError(f"equity takes 2 to {MAX_PLAYERS} players, not {len(given)}")
    spot = Spot(game, [read_seat(game, player) for player in given], read_board(board), read_cards(dead))
    check_deck(game, join_cards(spot.board, spot.dead, *[seat.known for seat in spot.seats]))
    needed, deck = len(given) * game.hole_cards + 5 + len(spot.dead), 52 - game.lowest_card
    if needed > deck:
        counts = f"{len(given)} players, the board and {len(spot.dead)} dead cards"
        raise CardError(f"{counts} need {needed} cards, but the {game.name} deck has {deck}")
    return spot
