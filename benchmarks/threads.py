"""Long jobs on two threads."""

from functools import partial
from typing import Any

from benchmarks.odds import TIGHT, WIDE, shares
from benchmarks.race import Race, row
from benchmarks.sampling import SIX_HANDED


def on_two_threads(players: list[str], **options: Any) -> Race:
    return Race(*(partial(shares, players, threads=threads, **options) for threads in (2, 1)), one_core=False)


@row("A long exact job on two threads", "one thread")
def exact_threads() -> Race:
    return on_two_threads([WIDE, TIGHT, "88+,AJs+,KQs,AQo+"], method="exact")


@row("A long sampled job on two threads", "one thread")
def sampled_threads() -> Race:
    return on_two_threads(SIX_HANDED, trials=40_000_000, seed=1)
