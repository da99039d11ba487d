"""Chance and combinations, for code written against this interface. `random.seed` repeats the draws."""

import itertools
import operator
import random
from collections.abc import Iterable, Iterator, MutableSequence
from typing import TypeVar

from fasteval._input.arguments import refuse_frame, whole_number

__all__ = ["combinations", "randint", "shuffle"]

_Item = TypeVar("_Item")


def randint(a: int, b: int | None = None) -> int:
    """Return a random whole number from `a` to `b`, both included; or with one argument, from 0 to it."""
    low, high = (0, a) if b is None else (operator.index(a), b)
    return random.randint(low, whole_number("the upper end", high, low))


def shuffle(items: MutableSequence[_Item]) -> None:
    """Put the items in a random order, in place."""
    random.shuffle(items)


def combinations(values: Iterable[_Item], *, n: int) -> Iterator[tuple[_Item, ...]]:
    """Yield each way to choose `n` of the values, in the order of `itertools.combinations`.

    >>> list(combinations("abc", n=2))
    [('a', 'b'), ('a', 'c'), ('b', 'c')]
    """
    refuse_frame("values", values)
    return itertools.combinations(values, whole_number("n", n, 0))
