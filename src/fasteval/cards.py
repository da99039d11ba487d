"""Reading and writing cards. An id is `rank * 4 + suit`; the jokers SJ and BJ are 62 and 63."""

from fasteval._input.cards import Cards, card_text, read_cards

__all__ = ["Cards", "format_cards", "parse_cards"]


def parse_cards(cards: Cards) -> tuple[int, ...]:
    """Return the ids of distinct cards, given as text, ids or card strings.

    >>> parse_cards("A♠ 10h, 2C")
    (51, 34, 0)
    """
    return tuple(read_cards(cards))


def format_cards(cards: Cards) -> str:
    """Return cards in their usual spelling.

    >>> format_cards([51, 34, 0])
    'As Th 2c'
    """
    return card_text(read_cards(cards))
