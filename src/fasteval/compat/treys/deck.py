"""treys's `Deck`."""

import random

from fasteval._input.arguments import whole_number
from fasteval._input.cards import RANKS
from fasteval._input.messages import show_number
from fasteval.compat.treys.card import Card
from fasteval.errors import CardError

__all__ = ["Deck"]

_NEW_DECK = tuple(Card.new(rank + suit) for rank in RANKS for suit in "shdc")


class Deck:
    """The list `cards`, drawn from its end. A seed deals what it deals in treys."""

    def __init__(self, seed: int | None = None) -> None:
        self._seeded = None if seed is None else random.Random(seed)
        self.shuffle()

    @staticmethod
    def GetFullDeck() -> list[int]:
        return list(_NEW_DECK)

    def shuffle(self) -> None:
        """Start again with all 52 cards."""
        self.cards = self.GetFullDeck()
        (self._seeded or random.Random()).shuffle(self.cards)  # a kept generator would be copied by a fork

    def draw(self, n: int = 1) -> list[int]:
        """Take `n` cards. The result is a list, even of one."""
        if type(n) is not int or n < 0:  # the full check costs more than the draw
            n = whole_number("the number of cards to draw", n, 0)
        if n > len(self.cards):
            raise CardError(f"cannot draw {show_number(n)} from a deck with {len(self.cards)} left")
        return [self.cards.pop() for _ in range(n)]

    def __str__(self) -> str:
        return Card.ints_to_pretty_str(self.cards)
