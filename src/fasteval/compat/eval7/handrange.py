"""eval7's `HandRange`."""

from collections.abc import Iterator

from fasteval.compat.eval7._tokens import WeightedHand, hands_of
from fasteval.compat.eval7.rangestring import string_to_tokens

__all__ = ["HandRange"]


class HandRange:
    """Range text as eval7 reads it. `hands` lists ((Card, Card), weight), and keeps repeats.

    >>> hands = HandRange("AQs+, 0.4(AsKs)")
    >>> len(hands), hands.tokens
    (9, [('AQs', 1.0), ('AKs', 1.0), ('AsKs', 0.4)])
    """

    def __init__(self, s: str) -> None:
        self.string = s
        self.tokens = string_to_tokens(s)
        self.hands = hands_of(self.tokens)

    def __iter__(self) -> Iterator[WeightedHand]:
        return iter(self.hands)

    def __len__(self) -> int:
        return len(self.hands)
