"""Executors that stand for other machines: what they are sent, and what they answer, is pickled."""

import pickle
from concurrent.futures import Executor, Future


def _round_trip(value):
    return pickle.loads(pickle.dumps(value))


def _run(future, work, arguments):
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(_round_trip(work(*_round_trip(arguments))))
        except Exception as error:
            future.set_exception(error)


class Recorder(Executor):
    """Runs each task at once."""

    def __init__(self):
        self.tasks = 0

    def submit(self, work, *arguments):
        self.tasks += 1
        future = Future()
        _run(future, work, arguments)
        return future


class Backwards(Executor):
    """Holds tasks until it has `count`, and then runs them from last to first."""

    def __init__(self, count):
        self._count, self._held = count, []

    def submit(self, work, *arguments):
        future = Future()
        self._held.append((future, work, arguments))
        if len(self._held) >= self._count:
            self._count = 1
            while self._held:
                _run(*self._held.pop())
        return future


class Stalled(Executor):
    """Runs nothing, and calls `then` once it holds `count` tasks."""

    def __init__(self, count, then):
        self._count, self._then, self.futures = count, then, []

    def submit(self, work, *arguments):
        if len(self.futures) == self._count:
            self._then()
        self.futures.append(Future())
        return self.futures[-1]
