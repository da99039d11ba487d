"""Pricing one spot of a stream. Its seed comes from its position, so it does not matter where it runs."""

from hashlib import blake2b
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

import fasteval
from fasteval._binding.jobs import Job, Options, new_seed
from fasteval._input.games import find_game
from fasteval._threads import check_threads
from fasteval.errors import FastevalError
from fasteval.odds._driver import Progress, finish, plan
from fasteval.odds._options import read_options
from fasteval.odds._results import EquityResult, result_of
from fasteval.odds._spot import Spot, read_spot

# In place of a spot may stand its fault, or None, which keeps its position and comes back as it is.
Fault: TypeAlias = FastevalError | TypeError
Entry: TypeAlias = dict[str, Any] | Fault | None
Outcome: TypeAlias = EquityResult | Fault | None


class Planned(NamedTuple):
    """A spot that can run."""

    spot: Spot
    options: Options
    job: Job
    spent: float  # seconds in planning, which count toward a time limit, as waiting to run does not


class Task(NamedTuple):
    """An entry that has been read, and planned if it is a spot with no fault."""

    position: int
    entry: Entry
    seconds: float = 0.0  # the planner's estimate
    planned: Planned | None = None

    def run(self, threads: int | None, progress: Progress = None) -> Outcome:
        """`progress` is not called for a job of one span."""
        if self.planned is None:
            assert not isinstance(self.entry, dict)
            return self.entry
        spot, options, job, spent = self.planned
        if progress and job.span_from(0) == job.units:
            progress = None
        try:
            return result_of(spot, finish(spot, options, job, threads, progress, perf_counter() - spent))
        except FastevalError as fault:
            return fault.with_traceback(None)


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
        self._options = read_options(method, trials, stderr, time_limit, seed, combos, categories)
        self.threads = check_threads(threads)
        self.game = find_game(game).name
        self.release = fasteval.__version__
        # Dask names a task by its contents, and would take those of two runs for the same.
        self.run_id = new_seed()

    def plan(self, position: int, entry: Entry, options: Options | None = None) -> Task:
        """`options` take the place of the run's own."""
        if not isinstance(entry, dict):
            return Task(position, entry)
        options = options or self._options_at(position)
        started = perf_counter()
        try:
            game = find_game(entry.get("game", self.game))
            spot = read_spot(game, entry["players"], entry.get("board", ""), entry.get("dead", ""))
            job = plan(spot, options)
        except (FastevalError, TypeError) as fault:
            return Task(position, fault.with_traceback(None))
        seconds = min(job.seconds, options.time_limit or job.seconds)
        return Task(position, entry, seconds, Planned(spot, options, job, perf_counter() - started))

    def _options_at(self, position: int) -> Options:
        if self._options.seed is None:
            return self._options
        # Hashed, so that runs with seeds 1 and 2 share no stream.
        digest = blake2b(b"%d %d" % (self._options.seed, position), digest_size=8).digest()
        return self._options._replace(seed=int.from_bytes(digest))
