"""Pricing a stream of spots in order, on local threads or on any Executor.

The clock decides how spots are grouped and where they run. It never decides an answer, since a spot's
seed comes from its position, and `equity` gives one answer whatever its threads.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from functools import partial
from hashlib import blake2b
from itertools import islice
from time import perf_counter, thread_time
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import fasteval
from fasteval._input.cards import read_cards
from fasteval._input.games import find_game
from fasteval._input.messages import quote
from fasteval._threads import available_cores, on_executor, on_threads
from fasteval.errors import FastevalError
from fasteval.odds._calls import equity
from fasteval.odds._options import read_options
from fasteval.odds._results import EquityResult
from fasteval.odds._spot import list_players
from fasteval.ranges import Range

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_TASKS, MAX_GROUP = 128, 256
_KEYS = ("players", "board", "dead", "game")

# Seconds.
_GROUP = 0.05  # long enough to hide the cost of sending it
_WORTH_THREADS = 0.0005  # a quicker spot is mostly Python, and threads would only fight over the GIL
_LONG_SPOT = 0.25  # a longer one is left to the caller's thread, which hears Ctrl-C and can use every core

# In place of a spot may stand its fault, or None, which keeps its position and comes back as it is.
Fault: TypeAlias = FastevalError | TypeError
Entry: TypeAlias = dict[str, Any] | Fault | None
Outcome: TypeAlias = EquityResult | Fault | None
_Job: TypeAlias = tuple[int, Entry]


def equity_many(
    spots: Iterable[Mapping[str, Any]],
    *,
    executor: "Executor | None" = None,
    seed: int | None = None,
    game: str = "holdem",
    method: str = "auto",
    trials: int | None = None,
    stderr: float | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    combos: bool = False,
    categories: bool = False,
) -> Generator[EquityResult, None, None]:
    """Yield the equity of each spot, in order, reading only a bounded number of spots ahead.

    A spot is a mapping of `players` and, if wanted, `board`, `dead` and `game`. The options are those of
    `equity` but `progress`, and hold for each spot.
    A bad spot raises, with its position, after the results before it.

    The work runs on local threads, or on `executor`, which is left open. There `threads` is for each spot,
    and defaults to 1. With a `seed`, and no `time_limit`, the answers are the same wherever they run.

    >>> spots = [{"players": ["AhKh", "QsQd"], "board": board} for board in ("", "2h7h9c")]
    >>> [round(result.players[0].equity, 4) for result in equity_many(spots)]
    [0.4621, 0.5414]
    """
    if isinstance(spots, str | bytes | Mapping) or not isinstance(spots, Iterable):
        raise TypeError(f"spots must be an iterable of mappings, not {type(spots).__name__}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}")
    if hasattr(executor, "get_executor"):
        raise TypeError("executor must be a concurrent.futures.Executor; for Dask, use client.get_executor()")
    pricer = Pricer(seed, threads, game, method, trials, stderr, time_limit, combos, categories)
    return _raise_faults(price_all(map(_copy_spot, spots), pricer, executor))


def _raise_faults(outcomes: Generator[Outcome, None, None]) -> Generator[EquityResult, None, None]:
    with closing(outcomes):
        for position, outcome in enumerate(outcomes):
            if isinstance(outcome, Exception):
                raise type(outcome)(f"spot {position}: {outcome}")
            assert outcome is not None
            yield outcome


def _copy_spot(spot: object) -> Entry:
    """Plain data, which pickles, and stays as it is when the caller fills the same list again."""
    if not isinstance(spot, Mapping):
        return TypeError(f"a spot must be a mapping with 'players', not {type(spot).__name__}")
    for key in spot:
        if key not in _KEYS:
            return FastevalError(f"unknown key {quote(str(key))}; a spot has {', '.join(_KEYS)}")
    if "players" not in spot:
        return FastevalError("the key 'players' is missing")
    copy = dict(spot)
    try:
        copy["players"] = [_copy_cards(player) for player in list_players(spot["players"])]
        copy.update({key: _copy_cards(spot[key]) for key in ("board", "dead") if key in spot})
    except (FastevalError, TypeError) as fault:
        return fault
    return copy


def _copy_cards(cards: Any) -> object:
    return cards if isinstance(cards, str | Range) else tuple(read_cards(cards))


class Pricer:
    """The options of a run, checked. It travels to the workers with each group of spots."""

    def __init__(
        self,
        seed: int | None,
        threads: int | None,
        game: str,
        method: str,
        trials: int | None,
        stderr: float | None,
        time_limit: float | None = None,
        combos: bool = False,
        categories: bool = False,
    ) -> None:
        checked = read_options(method, trials, stderr, time_limit, seed, threads, combos, categories)
        self.options: dict[str, Any] = checked._asdict() | {"game": find_game(game).name}
        self.seed, self.threads = self.options.pop("seed"), self.options.pop("threads")
        self.release = fasteval.__version__

    def price(
        self, job: _Job, threads: int | None, progress: Callable[[int, int], None] | None = None
    ) -> Outcome:
        position, spot = job
        if not isinstance(spot, dict):
            return spot
        seed = self.seed
        if seed is not None:  # hashed, so that runs with seeds 1 and 2 share no stream
            seed = int.from_bytes(blake2b(b"%d %d" % (seed, position), digest_size=8).digest())
        try:
            return equity(**(self.options | spot), seed=seed, threads=threads, progress=progress)
        except (FastevalError, TypeError) as fault:
            return fault.with_traceback(None)


class _Done(NamedTuple):
    outcomes: list[Outcome]
    seconds: float
    left: list[_Job]


class _LongSpotError(Exception):
    pass


class _Group:
    """Spots sent as one task. Not a tuple or a dataclass, which Dask would search for futures."""

    def __init__(self, pricer: Pricer, jobs: list[_Job], *, local: bool) -> None:
        self.pricer, self.jobs, self.local = pricer, jobs, local


def _price_group(group: _Group) -> _Done:
    """Stops early if the spots prove slower than those by which the group was sized."""
    pricer = group.pricer
    if pricer.release != fasteval.__version__:
        raise FastevalError(f"a worker has fasteval {fasteval.__version__}, but this is {pricer.release}")
    clock = thread_time if group.local else perf_counter  # waiting for the GIL is no work
    outcomes: list[Outcome] = []
    started, deadline = clock(), perf_counter() + 4 * _GROUP
    with suppress(_LongSpotError):
        for job in group.jobs:
            if group.local:
                outcomes.append(pricer.price(job, 1, partial(_give_up_if_long, perf_counter())))
            else:
                outcomes.append(pricer.price(job, pricer.threads or 1))
            if perf_counter() > deadline:
                break
    return _Done(outcomes, clock() - started, group.jobs[len(outcomes) :])


def _give_up_if_long(started: float, done: int, total: int) -> None:
    spent = perf_counter() - started
    if done < total and spent > _LONG_SPOT / 20 and spent * total > _LONG_SPOT * done:
        raise _LongSpotError


class _Pace:
    """The seconds that recent spots took."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds

    def note(self, seconds: float, spots: int) -> None:
        self.seconds += (seconds / max(1, spots) - self.seconds) / 4

    def groups(self, jobs: Iterator[_Job]) -> Iterator[list[_Job]]:
        while group := list(islice(jobs, 1 + int(_GROUP / max(self.seconds, _GROUP / (MAX_GROUP - 1))))):
            yield group


def price_all(
    entries: Iterable[Entry], pricer: Pricer, executor: "Executor | None"
) -> Generator[Outcome, None, None]:
    """One outcome for each entry. If reading the entries fails, those read so far are answered first."""
    failures: list[Exception] = []

    def jobs() -> Iterator[_Job]:
        try:
            yield from enumerate(entries)
        except Exception as failure:
            failures.append(failure)

    yield from _price_here(jobs(), pricer) if executor is None else _price_on(executor, jobs(), pricer)
    if failures:
        raise failures[0]


def _price_here(jobs: Iterator[_Job], pricer: Pricer) -> Iterator[Outcome]:
    """On this thread while spots are quick, and on a pool while they are not."""
    threads, pace = pricer.threads or available_cores(), _Pace(0.0)

    def slow_groups() -> Iterator[_Group]:
        for group in pace.groups(jobs):
            yield _Group(pricer, group, local=True)
            if pace.seconds < _WORTH_THREADS:
                return

    for job in jobs:
        started = perf_counter()
        outcome = pricer.price(job, pricer.threads)
        pace.note(perf_counter() - started, 1)
        yield outcome
        if threads > 1 and pace.seconds >= _WORTH_THREADS:
            with closing(on_threads(threads, _price_group, slow_groups())) as answers:
                for outcomes, seconds, left in answers:
                    pace.note(seconds, len(outcomes))
                    yield from outcomes
                    yield from (pricer.price(job, pricer.threads) for job in left)


def _price_on(executor: "Executor", jobs: Iterator[_Job], pricer: Pricer) -> Iterator[Outcome]:
    pace = _Pace(2 * _GROUP)  # one spot to a group, until some have been timed
    groups = (_Group(pricer, group, local=False) for group in pace.groups(jobs))
    with closing(on_executor(executor, _price_group, groups, MAX_TASKS)) as answers:
        for outcomes, seconds, left in answers:
            pace.note(seconds, len(outcomes))
            yield from outcomes
            if left:
                yield from _price_on(executor, iter(left), pricer)
