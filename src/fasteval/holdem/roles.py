"""The people at the table: players, and the dealer who serves them."""

from collections.abc import Iterable

from fasteval._input.arguments import whole_number
from fasteval._input.cards import Cards, read_cards
from fasteval._input.messages import quote
from fasteval.errors import CardError, FastevalError
from fasteval.hands import best_hand
from fasteval.holdem.cards import Card, Deck, Hand

__all__ = ["Dealer", "Player"]


class Player:
    """A name, two `private_cards`, and the `common_cards` turned so far."""

    def __init__(self, name: str) -> None:
        if not isinstance(name, str):
            raise TypeError(f"a player's name must be text, not {type(name).__name__}")
        self.name = name
        self.private_cards: list[Card] = []
        self.common_cards: list[Card] = []

    def best_hand(self) -> Hand:
        """Return the best five cards, from the flop on.

        Of equally good sets, it takes the first in `combinations(private + common, 5)` order.
        """
        try:
            return Hand(best_hand(_exactly(2, "private", self.private_cards), self.common_cards).cards)
        except CardError as error:
            raise CardError(f"{quote(self.name)}: {error}") from None

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Player({self.name!r})"


class Dealer:
    """Holds the `deck`, 2 to 10 `players` and the `common_cards`."""

    def __init__(self, deck: Deck, players: Iterable[Player]) -> None:
        if not isinstance(deck, Deck):
            raise TypeError(f"deck must be a Deck, not {type(deck).__name__}")
        self.deck = deck
        self.players = seat_players(players)
        self.common_cards: list[Card] = []

    def deal(self) -> None:
        """Begin a deal: clear the table, shuffle all 52 cards and give each player two."""
        self.deck.shuffle()
        self.common_cards = []
        for player in self.players:
            player.private_cards = [self.deck.deal(), self.deck.deal()]
            player.common_cards = []

    def turn_common_cards(self, count: int = 5) -> list[Card]:
        """Turn `count` more common cards, show them to every player, and return them."""
        count = whole_number("count", count, 1)
        if count > 5 - len(self.common_cards):
            raise CardError(
                f"there are 5 common cards and {len(self.common_cards)} are turned, so {count} more cannot be"
            )
        turned = [self.deck.deal() for _ in range(count)]
        self.common_cards = self.common_cards + turned
        for player in self.players:
            player.common_cards = list(self.common_cards)
        return turned

    def best_hands(self) -> list[Hand]:
        """Ask each player for their best hand."""
        return [player.best_hand() for player in self.players]

    def rule(self) -> tuple[list[Player], Hand]:
        """Return the winner or all who tie, in seat order, and the hand of the first of them."""
        return rule_on_cards(
            self.players, self.common_cards, [player.private_cards for player in self.players]
        )


def check_player_count(players: int) -> int:
    return whole_number("the number of players", players, 2, 10)


def seat_players(players: Iterable[Player]) -> list[Player]:
    seated = list(players)
    for position, player in enumerate(seated):
        if not isinstance(player, Player):
            raise TypeError(f"player {position} must be a Player, not {type(player).__name__}")
        if player in seated[:position]:
            raise FastevalError(f"{quote(player.name)} is seated twice")
    check_player_count(len(seated))
    return seated


def _exactly(count: int, kind: str, cards: Cards) -> list[Card]:
    ids = read_cards(cards)
    if len(ids) != count:
        raise CardError(f"there must be {count} {kind} cards, not {len(ids)}")
    return [Card(card) for card in ids]


def rule_on_cards(
    players: list[Player], common_cards: Cards, private_cards: list[Cards]
) -> tuple[list[Player], Hand]:
    """Check the whole table, and only then hand the players their cards and compare."""
    common = _exactly(5, "common", common_cards)
    holders = dict.fromkeys(common, "the common cards")
    holes = []
    for player, cards in zip(players, private_cards, strict=True):
        name = quote(player.name)
        try:
            holes.append(_exactly(2, "private", cards))
        except (CardError, TypeError) as error:
            raise type(error)(f"{name}: {error}") from None
        for card in holes[-1]:
            if card in holders:
                raise CardError(f"{card} is dealt twice: to {holders[card]} and to {name}")
            holders[card] = name
    for player, hole in zip(players, holes, strict=True):
        player.private_cards, player.common_cards = hole, list(common)
    hands = [player.best_hand() for player in players]
    best = max(hands)
    return [player for player, hand in zip(players, hands, strict=True) if hand == best], best
