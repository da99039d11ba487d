"""Reading the players, board and dead cards of a spot."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple, TypeAlias

from fasteval._binding._native import read_plain_cards
from fasteval._binding.jobs import MAX_PLAYERS, Question
from fasteval._binding.ranges import pack_combos
from fasteval._input.arguments import check_ordered
from fasteval._input.cards import Cards, card_text, join_cards, read_cards
from fasteval._input.games import Game
from fasteval._input.hands import check_deck, check_hole, read_board, read_hole, read_partly_known
from fasteval._input.messages import quote
from fasteval.errors import CardError, FastevalError, RangeError
from fasteval.ranges import Range
from fasteval.ranges._classes import combo_cards
from fasteval.ranges._parse import check_length, parse
from fasteval.ranges._range import packed, weights_of

Player: TypeAlias = Cards | Range


class Seat(NamedTuple):
    """Hole cards that are not `known` come from the range `weights`, or else at random."""

    label: str
    known: bytes = b""
    weights: Mapping[int, float] | None = None
    packed: bytes = b""  # the same range, for the core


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


def read_seat(game: Game, player: Player) -> Seat:
    ids = read_plain_cards(player)
    if ids is not None and len(ids) == game.hole_cards:
        return Seat(card_text(ids), ids)
    if isinstance(player, str):
        return _read_text(game, player)
    if isinstance(player, Range):
        return _read_range(game, player)
    ids = read_hole(game, player)
    return Seat(card_text(ids), ids)


def _read_text(game: Game, text: str) -> Seat:
    check_length(text)
    label = text.strip()
    if label.lower() in ("random", "any"):
        return Seat("random")
    if "?" in text:
        ids = read_partly_known(game, label)
        return Seat((card_text(ids) + " ??" * (game.hole_cards - len(ids))).strip(), ids)
    if "+" in text and game.hole_cards == 2:  # no cards, and trying them as such is slow
        return _parse_range(game, label, text)
    try:
        ids = read_cards(text)
    except CardError as error:
        if game.hole_cards != 2:
            raise CardError(f"{error} ({game.name} takes cards, ?? or random, but no ranges)") from None
        return _parse_range(game, label, text)
    if ids and len(ids) != game.hole_cards and game.hole_cards == 2:
        try:
            return _parse_range(game, label, text)
        except RangeError:
            check_deck(game, ids)
    check_hole(game, len(ids), label)
    return Seat(card_text(ids), ids)


def _read_range(game: Game, hands: Range) -> Seat:
    seat = _range_seat(str(hands), weights_of(hands), packed(hands))
    if seat.weights and game.hole_cards != 2:
        raise RangeError(f"{game.name} takes cards, ?? or random, but no range such as {quote(seat.label)}")
    if seat.weights and game.lowest_card:
        check_deck(game, bytes(combo_cards()[combo][1] for combo in seat.weights))
    return seat


def _parse_range(game: Game, label: str, text: str) -> Seat:
    weights = parse(text, game)
    return _range_seat(label, weights, pack_combos(weights))


def _range_seat(label: str, weights: Mapping[int, float], for_core: bytes) -> Seat:
    if not weights:
        raise RangeError(f"the range {quote(label)} is empty, so it cannot be a player")
    return Seat(label, b"", weights, for_core) if for_core else Seat(label)
