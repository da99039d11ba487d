"""Reading and writing cards. An id is `rank * 4 + suit`; the jokers SJ and BJ are 62 and 63."""

import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import SupportsIndex, TypeAlias

from fasteval._binding._native import read_cards
from fasteval.errors import CardError, _quote, _show

__all__ = ["Cards", "format_cards", "parse_cards"]

Cards: TypeAlias = str | Iterable[SupportsIndex | str]

_RANKS, _SUITS = "23456789TJQKA", "cdhs"
_NAMES = dict(enumerate(rank + suit for rank in _RANKS for suit in _SUITS)) | {62: "SJ", 63: "BJ"}
_IDS = {name.upper(): card for card, name in _NAMES.items()}

# What people type and paste, as ASCII. Emoji selectors and invisible marks go.
_TO_ASCII = {
    ord(symbol): plain
    for symbols, plain in [
        ("♣♧", "c"),
        ("♦♢◆◇", "d"),
        ("♥♡❤", "h"),
        ("♠♤", "s"),
        ("，、", ","),
        ("；", ";"),
        ("‐‑‒–—−", "-"),
        ("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060", ""),
    ]
    for symbol in symbols
}
_SEPARATORS = r"\s,;\-/|\[\](){}"
_CARD = re.compile(
    rf"[{_SEPARATORS}]++|((?:10|[2-9TJQKAtjqka])[cdhsCDHS]|H[cdhs]|[SBsb][Jj])|([^{_SEPARATORS}]{{1,41}})"
)


def parse_cards(cards: Cards) -> tuple[int, ...]:
    """Return the ids of distinct cards, given as text, ids or card strings.

    >>> parse_cards("A♠ 10h, 2C")
    (51, 34, 0)
    """
    return tuple(_read(cards))


def format_cards(cards: Cards) -> str:
    """Return cards in their usual spelling.

    >>> format_cards([51, 34, 0])
    'As Th 2c'
    """
    return _format(_read(cards))


def _format(ids: Iterable[int]) -> str:
    return " ".join(map(_NAMES.__getitem__, ids))


def _read(cards: Cards) -> bytes:
    ids = read_cards(cards)
    return _read_any(cards) if ids is None else ids


def _read_any(cards: Cards) -> bytes:
    """The complete reader. The one in C is a short cut for common forms with no fault."""
    if isinstance(cards, str):
        return _distinct(_scan(cards))
    if isinstance(cards, bytes | bytearray | Mapping) or not isinstance(cards, Iterable):
        raise TypeError(
            f"cards must be text, or a sequence of ids or card strings, not {type(cards).__name__}"
        )
    return _distinct(map(_read_one, cards))


def _distinct(ids: Iterable[int]) -> bytes:
    seen = bytearray()
    for card in ids:
        if card in seen:
            raise CardError(f"{_NAMES[card]} is given twice")
        seen.append(card)
    return bytes(seen)


def _join(*groups: bytes) -> bytes:
    """Cards that all come from one deck."""
    ids = b"".join(groups)
    return ids if len(set(ids)) == len(ids) else _distinct(ids)


def _scan(text: str) -> Iterator[int]:
    for match in _CARD.finditer(text.translate(_TO_ASCII)):
        name, unknown = match.groups()
        if unknown:
            raise CardError(f"{_quote(unknown)} is not a card; write a rank and a suit, as in As, Th or 10h")
        if name:
            rank = {"10": "T", "H": "J"}.get(name[:-1], name[:-1])
            yield _IDS[(rank + name[-1]).upper()]


def _read_one(card: object) -> int:
    if isinstance(card, str):
        ids = _distinct(_scan(card))
        if len(ids) != 1:
            raise CardError(f"{_quote(card)} holds {len(ids)} cards, where one card was expected")
        return ids[0]
    if isinstance(card, bool) or not hasattr(card, "__index__"):
        raise TypeError(f"a card must be an integer id or a string, not {type(card).__name__}")
    number = operator.index(card)
    if number not in _NAMES:
        raise CardError(
            f"{_show(number)} is not a card id; ids run from 0 to 51, and the jokers are 62 and 63"
        )
    return number
