"""Running pieces of work on threads, with the results in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, TypeVar

from fasteval._input.arguments import whole_number

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

MAX_THREADS = 1024
_Piece = TypeVar("_Piece")
_Result = TypeVar("_Result")


def check_threads(threads: object) -> int | None:
    return None if threads is None else whole_number("threads", threads, 1, MAX_THREADS)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_executor(
    executor: "Executor", work: Callable[[_Piece], _Result], pieces: Iterable[_Piece], in_flight: int
) -> Generator[_Result, None, None]:
    """Like `map`, with a bounded number of pieces begun. Closing it cancels those."""
    pending: deque[Future[_Result]] = deque()
    try:
        for piece in pieces:
            pending.append(executor.submit(work, piece))
            if len(pending) >= in_flight:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def on_threads(
    threads: int,
    work: Callable[[_Piece], _Result],
    pieces: Iterable[_Piece],
    stop: Callable[[], None] = lambda: None,
) -> Generator[_Result, None, None]:
    """No thread outlives the generator, so there is no pool for a fork to inherit.

    `stop` is called before the threads are waited for, and can tell long pieces to end early.
    """
    if threads == 1:
        yield from map(work, pieces)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads, "fasteval") as pool:
        try:
            yield from on_executor(pool, work, pieces, 2 * threads + 2)
        finally:
            stop()
