"""Pricing a stream of spots in order, on local threads or on any Executor.

The planner's costs decide how spots are grouped and where they run.
"""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain, starmap
from typing import TYPE_CHECKING

import fasteval
from fasteval._threads import available_cores, on_executor, on_threads
from fasteval.errors import FastevalError
from fasteval.odds._pricer import Entry, Outcome, Pricer, Task

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_TASKS, MAX_GROUP = 128, 256

# Seconds.
_REMOTE_GROUP, _LOCAL_GROUP = 0.05, 0.005  # long enough to hide the cost of handing a group over
_WORTH_THREADS = 0.0005  # a quicker spot is mostly Python, and threads would only fight over the GIL
_LONG_SPOT = 0.25  # a longer one is left to the caller's thread, which hears Ctrl-C and can use every core


def price_all(
    entries: Iterable[Entry], pricer: Pricer, executor: "Executor | None"
) -> Generator[Outcome, None, None]:
    """One outcome for each entry. If reading the entries fails, those read so far are answered first."""
    failures: list[Exception] = []

    def numbered() -> Iterator[tuple[int, Entry]]:
        try:
            yield from enumerate(entries)
        except Exception as failure:
            failures.append(failure)

    tasks = starmap(pricer.plan, numbered())
    yield from _price_here(tasks, pricer) if executor is None else _price_on(executor, tasks, pricer)
    if failures:
        raise failures[0]


def _groups(tasks: Iterable[Task], seconds: float, least_each: float = 0.0) -> Iterator[list[Task]]:
    group, cost = [], 0.0
    for task in tasks:
        group.append(task)
        cost += max(task.seconds, least_each)
        if cost >= seconds or len(group) >= MAX_GROUP:
            yield group
            group, cost = [], 0.0
    if group:
        yield group


def _price_here(tasks: Iterator[Task], pricer: Pricer) -> Iterator[Outcome]:
    """Quick and long spots run on this thread as they come. One that is neither starts a pool."""
    threads = pricer.threads or available_cores()
    for task in tasks:
        if threads > 1 and _WORTH_THREADS <= task.seconds <= _LONG_SPOT:
            yield from _price_on_pool(chain([task], tasks), threads, pricer)
        else:
            yield task.run(pricer.threads)


def _price_on_pool(tasks: Iterator[Task], threads: int, pricer: Pricer) -> Iterator[Outcome]:
    """It ends with a long spot, or after a long run of quick ones."""
    long_spots: list[Task] = []

    def stretch() -> Iterator[Task]:
        quick_run = 0
        for task in tasks:
            if task.seconds > _LONG_SPOT:
                long_spots.append(task)
                return
            yield task
            quick_run = quick_run + 1 if task.seconds < _WORTH_THREADS else 0
            if quick_run == MAX_GROUP:
                return

    # A waiting task holds its ranges, so even a group of quick ones is kept small.
    groups = _groups(stretch(), _LOCAL_GROUP, least_each=_WORTH_THREADS)
    with closing(on_threads(threads, lambda group: [task.run(1) for task in group], groups)) as answers:
        yield from chain.from_iterable(answers)
    yield from (task.run(pricer.threads) for task in long_spots)


class _Parcel:
    """Spots sent as one task. Not a tuple or a dataclass, which Dask would search for futures."""

    def __init__(self, pricer: Pricer, tasks: list[Task]) -> None:
        self.pricer = pricer
        self.entries = {task.position: task.entry for task in tasks}


def _price_parcel(parcel: _Parcel) -> list[Outcome]:
    pricer = parcel.pricer
    if pricer.release != fasteval.__version__:
        raise FastevalError(f"a worker has fasteval {fasteval.__version__}, but this is {pricer.release}")
    return [task.run(pricer.threads or 1) for task in starmap(pricer.plan, parcel.entries.items())]


def _price_on(executor: "Executor", tasks: Iterator[Task], pricer: Pricer) -> Iterator[Outcome]:
    parcels = (_Parcel(pricer, group) for group in _groups(tasks, _REMOTE_GROUP))
    with closing(on_executor(executor, _price_parcel, parcels, MAX_TASKS)) as answers:
        yield from chain.from_iterable(answers)
