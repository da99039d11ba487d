"""Pricing one spot of a stream. Its seed comes from its position, so it does not matter where it runs."""

from collections.abc import Callable
from hashlib import blake2b
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

import fasteval
from fasteval._binding.jobs import Options
from fasteval._input.games import find_game
from fasteval._threads import check_threads
from fasteval.errors import FastevalError
from fasteval.odds._driver import finish, plan
from fasteval.odds._options import read_options
from fasteval.odds._results import EquityResult, result_of
from fasteval.odds._spot import read_spot

# In place of a spot may stand its fault, or None, which keeps its position and comes back as it is.
Fault: TypeAlias = FastevalError | TypeError
Entry: TypeAlias = dict[str, Any] | Fault | None
Outcome: TypeAlias = EquityResult | Fault | None


class Task(NamedTuple):
    """An entry that has been read and planned."""

    position: int
    entry: Entry
    seconds: float  # the planner's estimate
    run: Callable[[int | None], Outcome]  # takes the number of threads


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

    def plan(self, position: int, entry: Entry) -> Task:
        if not isinstance(entry, dict):
            return Task(position, entry, 0.0, lambda _: entry)
        options, started = self._options_at(position), perf_counter()
        try:
            game = find_game(entry.get("game", self.game))
            spot = read_spot(game, entry["players"], entry.get("board", ""), entry.get("dead", ""))
            job = plan(spot, options)
        except (FastevalError, TypeError) as fault:
            return self.plan(position, fault.with_traceback(None))
        spent = perf_counter() - started  # this counts toward a time limit, and waiting to run does not

        def run(threads: int | None) -> Outcome:
            try:
                return result_of(spot, finish(spot, options, job, threads, None, perf_counter() - spent))
            except FastevalError as fault:
                return fault.with_traceback(None)

        return Task(position, entry, min(job.seconds, options.time_limit or job.seconds), run)

    def _options_at(self, position: int) -> Options:
        if self._options.seed is None:
            return self._options
        # Hashed, so that runs with seeds 1 and 2 share no stream.
        digest = blake2b(b"%d %d" % (self._options.seed, position), digest_size=8).digest()
        return self._options._replace(seed=int.from_bytes(digest))
