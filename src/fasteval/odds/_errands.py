"""What an executor's workers are sent, and what they do with it. No errand takes long.

The arguments are plain classes, not tuples or dataclasses, which Dask would search for futures.
"""

import pickle
from functools import cached_property, lru_cache
from itertools import takewhile
from time import perf_counter
from typing import NamedTuple

import fasteval
from fasteval._binding.jobs import Job
from fasteval._threads import on_threads
from fasteval.errors import FastevalError
from fasteval.odds._driver import spans_of
from fasteval.odds._pricer import Outcome, Pricer, Task

_PATIENCE = 1.0  # seconds that a parcel may take, which is several times any estimate for one
_JOBS_KEPT = 8  # by a worker, which may serve a few long spots in turn


class Parcel:
    """Spots that are priced whole."""

    def __init__(self, pricer: Pricer, tasks: list[Task]) -> None:
        self.pricer = pricer
        self.entries = {task.position: task.entry for task in tasks}


class _OverdueError(Exception):
    pass


def price_parcel(parcel: Parcel) -> list[Outcome]:
    """The outcomes end early, at a spot that has run for far longer than was planned."""
    _check_release(parcel.pricer.release)
    deadline = perf_counter() + _PATIENCE

    def check_time(done: int, total: int) -> None:
        if done < total and perf_counter() > deadline:
            raise _OverdueError

    outcomes = []
    for position, entry in parcel.entries.items():
        try:
            outcomes.append(parcel.pricer.plan(position, entry).run(parcel.pricer.threads or 1, check_time))
        except _OverdueError:
            break
    return outcomes


class SharedJob:
    """The job of a long spot. It travels as a recipe, which another process reads and plans only once."""

    def __init__(self, pricer: Pricer, task: Task) -> None:
        assert task.planned
        job, options = task.planned.job, task.planned.options
        self.release, self.threads = pricer.release, pricer.threads or 1
        self._plan = job.method, job.units
        self._job: Job | None = job
        self._ingredients = pricer, task.position, task.entry, options._replace(seed=job.seed)

    @cached_property
    def _recipe(self) -> bytes:
        return pickle.dumps(self._ingredients)

    def __getstate__(self) -> dict[str, object]:
        kept = {name: getattr(self, name) for name in ("release", "threads", "_plan", "_recipe")}
        return kept | {"_job": None}

    def job(self) -> Job:
        job = self._job or _plan_recipe(self._recipe)
        if job is None or (job.method, job.units) != self._plan:
            raise FastevalError("a worker plans a spot differently; give it the same build of fasteval")
        return job


@lru_cache(_JOBS_KEPT)
def _plan_recipe(recipe: bytes) -> Job | None:
    pricer, position, entry, options = pickle.loads(recipe)
    task: Task = pricer.plan(position, entry, options)
    return task.planned.job if task.planned else None


class SpanReport(NamedTuple):
    done: int  # the unit after its last
    sums: bytes
    seconds: float  # since the span before it ended


def run_stretch(shared: SharedJob, first: int, stop: int) -> list[SpanReport]:
    """The spans from unit `first` to `stop`. They are not added up here, since rounding goes by the order."""
    _check_release(shared.release)
    job = shared.job()

    def run(units: range) -> tuple[int, bytes]:
        return units.stop, job.pack(job.run(units.start, len(units)))

    reports, before = [], perf_counter()
    spans = takewhile(lambda units: units.start < stop, spans_of(job, first))
    for done, sums in on_threads(shared.threads, run, spans):
        now = perf_counter()
        reports.append(SpanReport(done, sums, now - before))
        before = now
    return reports


def _check_release(release: str) -> None:
    if release != fasteval.__version__:
        raise FastevalError(f"a worker has fasteval {fasteval.__version__}, but this is {release}")
