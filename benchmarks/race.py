"""A race: two callables that do the same work, timed in turns, with their answers compared."""

import gc
import os
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from fasteval import format_cards


def equal(ours: Any, theirs: Any) -> bool:
    return list(ours) == list(theirs)


@dataclass(frozen=True)
class Race:
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    agree: Callable[[Any, Any], bool] = equal
    items: int = 1
    their_items: int | None = None  # where a slow rival does only the first of the items
    one_core: bool = True


@dataclass(frozen=True)
class Row:
    group: str
    workload: str
    rival: str
    prepare: Callable[[], Race]


ROWS: list[Row] = []


def row(workload: str, rival: str) -> Callable[[Callable[[], Race]], Callable[[], Race]]:
    def register(prepare: Callable[[], Race]) -> Callable[[], Race]:
        ROWS.append(Row(prepare.__module__.rpartition(".")[2], workload, rival, prepare))
        return prepare

    return register


@contextmanager
def quiet(one_core: bool) -> Iterator[None]:
    """No garbage collection and, where the system allows, one core even for a rival with threads."""
    cores = os.sched_getaffinity(0) if one_core and hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, {max(cores)})
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        if cores:
            os.sched_setaffinity(0, cores)


def run(race: Race, seconds: float) -> tuple[float, float, float]:
    """Return the median seconds an item for each side, and the median of the rounds' ratios."""
    ours: list[float] = []
    theirs: list[float] = []
    with quiet(race.one_core):
        race.ours()  # loads what loads on first use
        end = perf_counter() + seconds
        while len(ours) < 3 or perf_counter() < end:
            start = perf_counter()
            our_answers = race.ours()
            middle = perf_counter()
            their_answers = race.theirs()
            theirs.append((perf_counter() - middle) / (race.their_items or race.items))
            ours.append((middle - start) / race.items)
            if not race.agree(our_answers, their_answers):
                raise SystemExit("the answers differ")
            del our_answers, their_answers
    ratios = [their / our for our, their in zip(ours, theirs, strict=True)]
    return statistics.median(ours), statistics.median(theirs), statistics.median(ratios)


def each(function: Callable[[Any], Any], hands: list[Any]) -> Callable[[], list[Any]]:
    return lambda: [function(hand) for hand in hands]


def deals(count: int, size: int, lowest: int = 0) -> list[list[int]]:
    source = random.Random(size)
    return [source.sample(range(lowest, 52), size) for _ in range(count)]


def text(ids: Sequence[int]) -> str:
    return format_cards(ids).replace(" ", "")


def same_order(ours: Sequence[Any], theirs: Sequence[Any], *, higher_wins: bool) -> bool:
    """Whether a rival's own kind of score ranks the hands as ours does."""
    pairs = sorted(set(zip(ours, theirs, strict=False)))
    our_scores, their_scores = (list(side) for side in zip(*pairs, strict=True))
    return len(set(our_scores)) == len(pairs) and their_scores == sorted(
        set(their_scores), reverse=higher_wins
    )


def close(ours: Sequence[Any], theirs: Sequence[Any], tolerance: float = 1e-9) -> bool:
    import numpy as np

    return bool(np.allclose(ours[: len(theirs)], theirs, rtol=0, atol=tolerance, equal_nan=True))
