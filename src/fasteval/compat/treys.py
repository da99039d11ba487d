"""treys's `Card`, `Deck` and `Evaluator`, with the same card ints, scores, class numbers and strings.

A card here is Cactus Kev's 32-bit word, not one of fasteval's ids:

     31  28            16 15  12 11   8 7      0
    | ... | AKQJT98765432 | cdhs | rank |  prime |
"""

import math
import operator
import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar, SupportsIndex

from fasteval._binding._native import evaluate, make_words_method
from fasteval._binding.foreign import card_word
from fasteval._input.arguments import is_bool, refuse_frame, whole_number
from fasteval._input.cards import CARD_NAMES, RANKS, read_card
from fasteval._input.games import HOLDEM
from fasteval._input.hands import read_board, read_hole
from fasteval._input.messages import quote, show_number
from fasteval.errors import CardError
from fasteval.hands import Category, winners

__all__ = ["Card", "Deck", "Evaluator"]

_WORDS = [card_word(card) for card in range(52)]
_IDS = {word: card for card, word in enumerate(_WORDS)}
_BY_NAME = {CARD_NAMES[card]: word for word, card in _IDS.items()}
_NEW_DECK = tuple(_BY_NAME[rank + suit] for rank in RANKS for suit in "shdc")
_WORST_SCORE = 7462
_HAS_TERMCOLOR = find_spec("termcolor") is not None


def _id(word: object) -> int:
    if type(word) is int and word in _IDS:
        return _IDS[word]
    if is_bool(word) or not isinstance(word, SupportsIndex):
        hint = "; Deck.draw returns a list, even of one card" if isinstance(word, list) else ""
        raise TypeError(f"a card must be an int from Card.new or a Deck, not {type(word).__name__}{hint}")
    number = operator.index(word)
    if number not in _IDS:
        raise CardError(
            f"{show_number(number)} is not a treys card; make one with Card.new, as in Card.new('As')"
        )
    return _IDS[number]


def _ids(name: str, words: object) -> list[int]:
    refuse_frame(name, words)
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise TypeError(f"{name} must be a list of cards, not {type(words).__name__}")
    return [_id(word) for word in words]


class Card:
    """Functions on cards, which are plain ints.

    >>> Card.new("As"), Card.int_to_str(268442665)
    (268442665, 'As')
    """

    STR_RANKS = RANKS
    INT_RANKS = range(13)
    PRIMES: ClassVar[list[int]] = [word & 0xFF for word in _WORDS[::4]]
    CHAR_RANK_TO_INT_RANK: ClassVar[dict[str, int]] = {name: rank for rank, name in enumerate(RANKS)}
    CHAR_SUIT_TO_INT_SUIT: ClassVar[dict[str, int]] = {name: 1 << bit for bit, name in enumerate("shdc")}
    INT_SUIT_TO_CHAR_SUIT = "xshxdxxxc"
    PRETTY_SUITS: ClassVar[dict[int, str]] = {1 << bit: symbol for bit, symbol in enumerate("♠♥♦♣")}
    SUIT_COLORS: ClassVar[dict[int, str]] = {2: "red", 4: "blue", 8: "green"}

    @staticmethod
    def new(string: str) -> int:
        """Return the int for a card such as "As", in any spelling that fasteval reads."""
        if not isinstance(string, str):
            raise TypeError(f"Card.new takes text such as 'As', not {type(string).__name__}")
        word = _BY_NAME.get(string) or _BY_NAME.get(CARD_NAMES[read_card(string)])
        if word is None:
            raise CardError(f"{quote(string)} is a joker, and treys has none")
        return word

    @staticmethod
    def hand_to_binary(card_strs: Iterable[str]) -> list[int]:
        refuse_frame("card_strs", card_strs)
        return [Card.new(name) for name in card_strs]

    @staticmethod
    def int_to_str(card_int: int) -> str:
        return CARD_NAMES[_id(card_int)]

    @staticmethod
    def get_rank_int(card_int: int) -> int:
        """0 for a two, up to 12 for an ace."""
        return _id(card_int) >> 2

    @staticmethod
    def get_suit_int(card_int: int) -> int:
        """1, 2, 4 or 8 for spades, hearts, diamonds or clubs."""
        return 8 >> (_id(card_int) & 3)

    @staticmethod
    def get_bitrank_int(card_int: int) -> int:
        return 1 << Card.get_rank_int(card_int)

    @staticmethod
    def get_prime(card_int: int) -> int:
        return Card.PRIMES[Card.get_rank_int(card_int)]

    @staticmethod
    def prime_product_from_hand(card_ints: Iterable[int]) -> int:
        return math.prod(map(Card.get_prime, card_ints))

    @staticmethod
    def prime_product_from_rankbits(rankbits: int) -> int:
        bits = whole_number("rankbits", rankbits, 0, (1 << 13) - 1)
        return math.prod(prime for rank, prime in enumerate(Card.PRIMES) if bits >> rank & 1)

    @staticmethod
    def int_to_binary(card_int: int) -> str:
        """The 32 bits in groups of four, with tabs between."""
        return f"{_WORDS[_id(card_int)]:039_b}".replace("_", "\t")

    @staticmethod
    def int_to_pretty_str(card_int: int) -> str:
        """Such as "[A♠]". As in treys, the suit is coloured where termcolor is installed and allows it."""
        suit = Card.get_suit_int(card_int)
        symbol = Card.PRETTY_SUITS[suit]
        if _HAS_TERMCOLOR and suit in Card.SUIT_COLORS:
            symbol = import_module("termcolor").colored(symbol, Card.SUIT_COLORS[suit])
        return f"[{RANKS[Card.get_rank_int(card_int)]}{symbol}]"

    @staticmethod
    def ints_to_pretty_str(card_ints: Iterable[int]) -> str:
        text = ",".join(map(Card.int_to_pretty_str, card_ints))
        return f" {text} " if text else " "

    @staticmethod
    def print_pretty_card(card_int: int) -> None:
        print(Card.int_to_pretty_str(card_int))

    @staticmethod
    def print_pretty_cards(card_ints: Iterable[int]) -> None:
        print(Card.ints_to_pretty_str(card_ints))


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


@lru_cache(maxsize=None, typed=True)
def _rank_class(score: int) -> int:
    return Category.of(score) - 1


_CLASS_NAMES = [category.label.title().replace("Of A", "of a") for category in Category]


class Evaluator:
    """Scores hands from 1 (royal flush) to 7462. It holds nothing, so making one is free.

    >>> evaluator = Evaluator()
    >>> score = evaluator.evaluate(Card.hand_to_binary(["Qs", "Th"]), Card.hand_to_binary(["Ah", "Kd", "Jc"]))
    >>> score, evaluator.class_to_string(evaluator.get_rank_class(score))
    (1600, 'Straight')
    """

    HAND_LENGTH = 2
    BOARD_LENGTH = 5

    def _evaluate(self, hand: Sequence[int], board: Sequence[int]) -> int:
        return evaluate(_ids("hand", hand) + _ids("board", board))

    evaluate = _evaluate

    def get_rank_class(self, hr: int) -> int:
        """From 0 (royal flush) and 1 (straight flush) to 9 (high card)."""
        return _rank_class(hr)

    def class_to_string(self, class_int: int) -> str:
        return _CLASS_NAMES[whole_number("a rank class", class_int, 0, len(_CLASS_NAMES) - 1)]

    def get_five_card_rank_percentage(self, hand_rank: int) -> float:
        """The score as a fraction of the worst one, so the lower is better."""
        _rank_class(hand_rank)  # refuses what is not a score
        return float(hand_rank) / _WORST_SCORE

    def hand_summary(self, board: Sequence[int], hands: Sequence[Sequence[int]]) -> None:
        """Print each player's hand and who leads, street by street."""
        common = list(read_board(_ids("board", board), least=5))
        refuse_frame("hands", hands)
        holes = [list(read_hole(HOLDEM, _ids("each hand", hand))) for hand in hands]
        lines = []
        for street, shown in (("FLOP", common[:3]), ("TURN", common[:4]), ("RIVER", common)):
            seats = [position + 1 for position in winners(holes, shown)]
            scores = [evaluate(hole, shown) for hole in holes]
            lines.append(_banner(street))
            for seat, score in enumerate(scores, 1):
                name, share = self._name(score), 1 - self.get_five_card_rank_percentage(score)
                lines.append(f"Player {seat} hand = {name}, percentage rank among all hands = {share}")
            if street != "RIVER":
                alone, tied = (
                    f"Player {seats[0]} hand is currently winning",
                    f"Players {seats} are tied for the lead",
                )
                lines.append(f"{tied if seats[1:] else alone}.\n")
        verdict = f"Players {seats} tied for the win" if seats[1:] else f"Player {seats[0]} is the winner"
        print(*lines, "", _banner("HAND OVER"), f"{verdict} with a {self._name(min(scores))}\n", sep="\n")

    def _name(self, score: int) -> str:
        return self.class_to_string(self.get_rank_class(score))


# A Python frame would take longer than the scoring, so a C method takes the common calls.
Evaluator.evaluate = make_words_method(Evaluator)


def _banner(title: str) -> str:
    return f"{'=' * 10} {title} {'=' * 10}"
