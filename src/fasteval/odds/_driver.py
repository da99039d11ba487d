"""Running a job in spans, which gives threads, progress, time limits and Ctrl-C to every method.

Spans depend on the spot and the options, never on the clock or the threads, and are added in order.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import closing
from time import perf_counter
from typing import NamedTuple

from fasteval._binding.jobs import STREAM_TRIALS, Job, Method, Sums
from fasteval._threads import available_cores, on_threads
from fasteval.odds._plan import Plan, trial_seconds
from fasteval.odds._spot import Spot
from fasteval.odds._tally import Tally, undealable

# Seconds. A span is long enough to hide the cost of handing it out, and short enough for Ctrl-C.
_USUAL_SPAN, _LONGEST_SPAN, _SHORTEST_SPAN = 0.01, 0.04, 0.00015
_SPANS_IN_A_LIMIT = 50
_WORTH_THREADS = 0.03
_FEWEST_TRIALS = 4096  # before an estimate of the error is trusted to end the job


class Options(NamedTuple):
    threads: int | None
    progress: Callable[[int, int], object] | None
    time_limit: float | None
    combos: bool
    categories: bool

    def longest_span(self) -> float:
        if self.time_limit is None:
            return _LONGEST_SPAN
        return min(_LONGEST_SPAN, max(_SHORTEST_SPAN, self.time_limit / _SPANS_IN_A_LIMIT))

    def thread_count(self, seconds: float) -> int:
        return self.threads or (
            available_cores() if min(seconds, self.time_limit or seconds) > _WORTH_THREADS else 1
        )


def enumerate_all(spot: Spot, job: Job, plan: Plan, options: Options, deadline: float) -> Tally | None:
    """None if the deadline passes first."""
    tally = Tally(spot, job, exact=True)
    step = max(1, int(min(_USUAL_SPAN * plan.units / plan.seconds, options.longest_span() / plan.worst_unit)))
    if step >= plan.units and options.progress is None:
        tally.add(job.run(plan.method, 0, plan.units, 0, options.categories, options.combos))
        return tally

    def run(first: int) -> tuple[int, Sums]:
        count = min(step, plan.units - first)
        return first + count, job.run(plan.method, first, count, 0, options.categories, options.combos)

    with closing(on_threads(options.thread_count(plan.seconds), run, range(0, plan.units, step))) as spans:
        for done, sums in spans:
            tally.add(sums)
            if options.progress:
                options.progress(done, plan.units)
            if done < plan.units and perf_counter() > deadline:
                return None
    return tally


def prepare_deals(job: Job) -> float:
    if not (steps := job.prepare_deals()):
        raise undealable(job)
    return steps


def sample(
    spot: Spot, job: Job, trials: int, stderr: float | None, seed: int, options: Options, deadline: float
) -> Tally:
    """Deal until `trials`, `stderr` or the deadline is reached, but always some."""
    tally, each = Tally(spot, job, exact=False), trial_seconds(spot, prepare_deals(job))
    # A share of a pot has a standard deviation of 0.5 at most.
    expected = min(trials, (0.5 / max(stderr, 1e-9)) ** 2) if stderr else trials

    def run(span: tuple[int, int]) -> tuple[int, Sums]:
        return span[1], job.run(Method.SAMPLE, *span, seed, options.categories, options.combos)

    longest = min(_USUAL_SPAN, options.longest_span()) / each
    with closing(
        on_threads(options.thread_count(expected * each), run, _growing_spans(trials, longest))
    ) as spans:
        for count, sums in spans:
            tally.add(sums)
            tally.trials += count
            total = trials
            if stderr:
                needed = tally.trials * min(1e9, tally.worst_stderr() / stderr) ** 2
                total = min(trials, max(math.ceil(needed), _FEWEST_TRIALS))
            finished = tally.trials >= total or perf_counter() > deadline
            if options.progress:
                options.progress(tally.trials, tally.trials if finished else total)
            if finished:
                break
    return tally


def _growing_spans(trials: int, longest: float) -> Iterator[tuple[int, int]]:
    """Each is a twentieth of what came before, so that little is dealt past the error wanted."""
    first = 0
    while first < trials:
        streams = max(1, int(min(longest, max(2 * _FEWEST_TRIALS, first / 20))) // STREAM_TRIALS)
        count = min(trials - first, streams * STREAM_TRIALS)
        yield first, count
        first += count
