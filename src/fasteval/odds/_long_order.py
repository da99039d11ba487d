"""A long spot on an executor. It goes out in stretches of spans, which any workers can share.

The spans are those of a local run and are added in the same order, so the answer is the same. A time limit
counts the time that workers spend on the spot, and not the time that it waits behind others.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from itertools import islice
from typing import Any, TypeAlias

from fasteval._binding.jobs import Tally
from fasteval.errors import FastevalError
from fasteval.odds._driver import answer_of, may_fall_back, out_of_time, spans_of, time_allowed
from fasteval.odds._errands import SharedJob, SpanReport, run_stretch
from fasteval.odds._pricer import Outcome, Pricer, Task
from fasteval.odds._results import result_of

Submit: TypeAlias = Callable[..., Future[Any]]

_STRETCH = 0.2  # seconds: it hides the cost of sending a task, and one that has begun cannot be cancelled
_STRETCHES_IN_A_LIMIT = 10  # at least, since the last one runs past the limit
_MOST_SPANS, _MOST_SPANS_WITH_COMBOS = 64, 16  # in a stretch; combos take 21 kB for each span and player


class LongOrder:
    """Call `send` and `collect` in turn until it is `finished`."""

    def __init__(self, pricer: Pricer, task: Task) -> None:
        self._pricer = pricer
        self._pending: deque[Future[list[SpanReport]]] = deque()
        self._failed: Future[list[SpanReport]] | None = None
        self._spent = 0.0  # seconds
        self._start(task)

    def _start(self, task: Task) -> None:
        self._task, self.finished = task, task.planned is None
        if task.planned is None:
            return
        self._spot, self._options, self._job, planning = task.planned
        self._shared, self._tally = SharedJob(self._pricer, task), Tally(self._job)
        self._limit = time_allowed(self._job, self._options)
        self._spent += planning
        self._sent = self._done = 0  # units
        # How much sampling an error takes is known only once a stretch has come back.
        self._goal = 1 if self._job.aims_at_error else self._job.units

    @property
    def in_flight(self) -> int:
        return len(self._pending)

    @property
    def hands_held(self) -> int:
        return self._job.range_hands if self._task.planned else 0

    def send(self, submit: Submit, room: int) -> None:
        """Submit up to `room` more of the stretches that seem to be needed."""
        for _ in range(room):
            if self.finished or self._sent >= self._goal or (self._pending and self._sent_all_time_allows()):
                return
            stop = self._end_of_stretch()
            self._pending.append(submit(run_stretch, self._shared, self._sent, stop))
            self._sent = stop

    def _sent_all_time_allows(self) -> bool:
        unit_seconds = self._spent / self._done if self._done else self._job.unit_seconds
        return self._spent + (self._sent - self._done) * unit_seconds > self._limit

    def _end_of_stretch(self) -> int:
        seconds = min(_STRETCH, self._limit / _STRETCHES_IN_A_LIMIT)
        wanted = self._sent + seconds / self._job.unit_seconds
        if self._done:
            wanted = min(wanted, self._goal)
        most = _MOST_SPANS_WITH_COMBOS if self._options.combos else _MOST_SPANS
        for units in islice(spans_of(self._job, self._sent), most):
            if units.stop >= wanted:
                break
        return units.stop

    def collect(self) -> None:
        """Add the stretches that have come back, as far as they are in order."""
        while self._pending and self._pending[0].done():
            future = self._pending.popleft()
            if future.cancelled() or future.exception():
                self._failed, self.finished = future, True
            else:
                self._add(future.result())
            if self.finished:
                self.cancel()
                self._sample_if_late()

    def _sample_if_late(self) -> None:
        if not self._failed and self._done < self._goal and may_fall_back(self._job, self._options):
            sampling = self._options._replace(method="sample")
            self._start(self._pricer.plan(self._task.position, self._task.entry, sampling))

    def _add(self, reports: list[SpanReport]) -> None:
        for report in reports:
            self._tally.add(self._job.unpack(report.sums))
            self._done, self._goal = report.done, self._tally.goal()
            self._spent += report.seconds
            if self._done >= self._goal or self._spent > self._limit:
                self.finished = True
                return

    def cancel(self) -> None:
        while self._pending:
            self._pending.pop().cancel()  # the last first, or each would begin as the one before it went

    def outcomes(self) -> list[Outcome]:
        """Once it is finished. A failure of the executor or a worker is raised."""
        if self._failed:
            self._failed.result()
        if self._task.planned is None:
            return [self._task.run(1)]
        if self._job.exact and self._done < self._goal:
            return [out_of_time(self._limit)]
        try:
            return [result_of(self._spot, answer_of(self._spot, self._job, self._tally))]
        except FastevalError as fault:
            return [fault.with_traceback(None)]
