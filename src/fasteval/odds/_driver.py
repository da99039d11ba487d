"""Running a job in spans, which gives threads, progress, time limits and Ctrl-C to every method.

Spans depend on the spot and the options, never on the clock or the threads, and are added in order.
"""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from time import perf_counter
from typing import TypeAlias

from fasteval._binding.jobs import STREAM_TRIALS, Job, Method, Sums
from fasteval._threads import available_cores, on_threads
from fasteval.errors import FastevalError, TimeLimitError
from fasteval.odds._options import MAX_TRIALS, Options
from fasteval.odds._plan import MAX_SHOWDOWNS, Plan, most_showdowns, plan_exact, trial_seconds
from fasteval.odds._spot import Spot
from fasteval.odds._tally import Tally, undealable

Progress: TypeAlias = Callable[[int, int], object] | None

_DEFAULT_STDERR = 0.0005
_FEWEST_TRIALS = 4096  # before an estimate of the error is trusted to end the job
_SPANS_IN_A_LIMIT = 50
# Seconds. A span is long enough to hide the cost of handing it out, and short enough for Ctrl-C.
_USUAL_SPAN, _LONGEST_SPAN, _SHORTEST_SPAN = 0.01, 0.1, 0.00015
_WORTH_THREADS, _WORTH_SAMPLING = 0.03, 1.0


def price(spot: Spot, options: Options, progress: Progress = None, started: float = 0.0) -> Tally:
    """Enumerate or sample, as the options and the cost decide. A time limit counts from `started`."""
    if options.combos and spot.game.two_play:
        raise FastevalError(f"combos are pairs of cards, but {spot.game.name} deals {spot.game.hole_cards}")
    job, seconds, forced = spot.job(), options.time_limit or math.inf, options.method == "exact"
    if options.method != "sample":
        plan = plan_exact(spot, job, combos=options.combos, categories=options.categories)
        if forced and plan.seconds > _WORTH_SAMPLING:
            if (most := most_showdowns(spot, job)) > MAX_SHOWDOWNS:
                raise FastevalError(f"this spot has up to {most:.1e} showdowns, too many to count; sample it")
            _prepare_deals(job)  # fails now, not after a long search, if there is no deal
        # Under "auto", the last fifth of the time is kept for sampling.
        deadline = started + seconds * (1 if forced else 0.8)
        worth_it = forced or plan.seconds <= min(_WORTH_SAMPLING, seconds / 2)
        if worth_it and (tally := _enumerate(spot, job, plan, options, progress, deadline)):
            return tally
        if forced:
            raise TimeLimitError(f"no exact answer within the time limit of {seconds} s; raise it, or sample")
    return _sample(spot, job, options, progress, started + seconds)


def _longest_span(options: Options) -> float:
    if options.time_limit is None:
        return _LONGEST_SPAN
    return min(_LONGEST_SPAN, max(_SHORTEST_SPAN, options.time_limit / _SPANS_IN_A_LIMIT))


def _count_threads(options: Options, seconds: float) -> int:
    long = min(seconds, options.time_limit or seconds) > _WORTH_THREADS
    return options.threads or (available_cores() if long else 1)


def _enumerate(
    spot: Spot, job: Job, plan: Plan, options: Options, progress: Progress, deadline: float
) -> Tally | None:
    """None if the deadline passes first."""
    tally = Tally(spot, job, exact=True)
    step = int(min(_USUAL_SPAN * plan.units / plan.seconds, _longest_span(options) / plan.worst_unit)) or 1
    if step >= plan.units and progress is None:
        tally.add(job.run(plan.method, 0, plan.units, 0, options.categories, options.combos))
        return tally

    def run(first: int) -> tuple[int, Sums]:
        count = min(step, plan.units - first)
        return first + count, job.run(plan.method, first, count, 0, options.categories, options.combos)

    with closing(on_threads(_count_threads(options, plan.seconds), run, range(0, plan.units, step))) as spans:
        for done, sums in spans:
            tally.add(sums)
            if progress:
                progress(done, plan.units)
            if done < plan.units and perf_counter() > deadline:
                return None
    return tally


def _prepare_deals(job: Job) -> float:
    if not (steps := job.prepare_deals()):
        raise undealable(job)
    return steps


def _sample(spot: Spot, job: Job, options: Options, progress: Progress, deadline: float) -> Tally:
    """Deal until the trials, the error or the deadline is reached, but always some."""
    tally, each = Tally(spot, job, exact=False), trial_seconds(spot, _prepare_deals(job))
    trials = options.trials or MAX_TRIALS
    stderr = options.stderr or (None if options.trials else _DEFAULT_STDERR)
    seed = int.from_bytes(os.urandom(8)) if options.seed is None else options.seed
    # A share of a pot has a standard deviation of 0.5 at most.
    expected = min(trials, (0.5 / max(stderr, 1e-9)) ** 2) if stderr else trials

    def run(span: tuple[int, int]) -> tuple[int, Sums]:
        return span[1], job.run(Method.SAMPLE, *span, seed, options.categories, options.combos)

    pieces = _growing_spans(trials, min(_USUAL_SPAN, _longest_span(options)) / each)
    with closing(on_threads(_count_threads(options, expected * each), run, pieces)) as spans:
        for count, sums in spans:
            tally.add(sums)
            tally.trials += count
            total = trials
            if stderr:
                needed = tally.trials * min(1e9, tally.worst_stderr() / stderr) ** 2
                total = min(trials, max(math.ceil(needed), _FEWEST_TRIALS))
            finished = tally.trials >= total or perf_counter() > deadline
            if progress:
                progress(tally.trials, tally.trials if finished else total)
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
