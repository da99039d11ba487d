"""One player's cards at a showdown: the high hand and, in a split game, the low."""

from itertools import combinations
from typing import NamedTuple

from fasteval._input.cards import CARD_NAMES, Cards, card_text, read_cards
from fasteval._input.games import GAMES, Game
from fasteval._input.hands import read_board, read_hole
from fasteval.cli._views.screen import Screen
from fasteval.cli._views.text import Text, join
from fasteval.errors import CardError
from fasteval.hands import BestHand, best_hand

_WORST_LOW = 8


class Holding(NamedTuple):
    cards: bytes
    high: BestHand
    low: tuple[int, ...] | None  # five cards, from the highest down

    def to_dict(self) -> dict[str, object]:
        return {
            "hand": card_text(self.cards),
            "score": self.high.score,
            "category": self.high.category.name.lower(),
            "description": str(self.high),
            "cards": card_text(self.high.cards),
            "jokers": {CARD_NAMES[joker]: CARD_NAMES[card] for joker, card in self.high.jokers.items()},
            "low": card_text(self.low) if self.low else None,
        }


def read_shown_board(game: Game, board: str) -> bytes:
    """No board, or one that can be played."""
    if read_cards(board):
        return read_board(board, least=3)
    if game.two_play:
        raise CardError(f"in {game.name} exactly two hole cards play, so give the board with -b")
    return b""


def read_holding(game: Game, cards: Cards, board: bytes) -> Holding:
    """With a board the cards are hole cards; without one, a whole hand."""
    own = read_hole(game, cards) if board else read_cards(cards)
    if not board and len(own) == game.hole_cards:
        raise CardError(f"{card_text(own)} are hole cards, so give the board with -b")
    high = best_hand(list(own), list(board) or None, game=_high_half(game).name)
    return Holding(own, high, _best_low(own, board) if game.split else None)


def _high_half(game: Game) -> Game:
    if not game.split:
        return game
    return next(other for other in GAMES.values() if other.hole_cards == game.hole_cards and not other.split)


def low_ranks(cards: tuple[int, ...]) -> list[int]:
    """With the ace as 1. Of two lows, the lesser list wins."""
    return [(card // 4 + 1) % 13 + 1 for card in cards]


def _best_low(hole: bytes, board: bytes) -> tuple[int, ...] | None:
    """The core scores a low, but does not say which cards make it."""
    fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    ordered = (tuple(sorted(five, key=lambda card: low_ranks((card,)), reverse=True)) for five in fives)
    lows = [five for five in ordered if len(set(ranks := low_ranks(five))) == 5 and ranks[0] <= _WORST_LOW]
    return min(lows, key=low_ranks, default=None)


def joker_lines(screen: Screen, hand: BestHand) -> list[Text]:
    return [
        join(screen.cards([joker]), " became ", screen.cards([card])) for joker, card in hand.jokers.items()
    ]
