"""An Executor on a Dask cluster, with Dask's failures as one-line errors.

Dask's own timeout ends once a socket is open, so it would wait for ever on a scheduler that accepts a
connection and then says nothing. Hence the two threads here, which are daemons so as not to delay the exit.
"""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from importlib import import_module
from threading import Event, Thread
from typing import Any

from fasteval._input.messages import quote
from fasteval.cli._extras import require
from fasteval.errors import FastevalError

_PATIENCE = "10s"
_PATIENCE_IN_A_RUN = 3  # times as much, since a scheduler may be busy
_CLOSE_SECONDS = 2


class _Watched(Executor):
    """Dask's executor, whose tasks fail once the scheduler stops answering."""

    def __init__(self, client: Any, seconds: float) -> None:
        self._executor = client.get_executor(pure=False)
        self._pending: set[Future[Any]] = set()
        self.ended = Event()
        Thread(target=self._watch, args=(client, seconds), daemon=True).start()

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> "Future[Any]":
        future: Future[Any] = self._executor.submit(fn, *args, **kwargs)
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        if self.ended.is_set():
            raise CancelledError
        return future

    def _watch(self, client: Any, seconds: float) -> None:
        with suppress(Exception):
            while not self.ended.wait(seconds / 10):
                client.sync(client.scheduler.ncores, callback_timeout=seconds)
        self.ended.set()
        for future in self._pending.copy():
            with suppress(InvalidStateError):
                future.set_exception(CancelledError())


def _connect(address: str, seconds: float) -> Any:
    connected: Future[Any] = Future()
    base: Any = import_module("distributed").Client  # by name, as most of it has no types
    # One that never connected would try to close as Python exits, when its thread has already stopped.
    make_client = type("Client", (base,), {"__del__": lambda _: None})

    def connect() -> None:
        try:
            client = make_client(address, timeout=seconds, set_as_default=False)
            if not client.nthreads():
                print("fasteval: the cluster has no workers yet; waiting for one", file=sys.stderr)
            connected.set_result(client)
        except Exception as error:
            connected.set_exception(error)

    Thread(target=connect, daemon=True).start()
    try:
        return connected.result(seconds)
    except (OSError, CancelledError):  # of which TimeoutError is one
        raise FastevalError(f"no Dask scheduler answers at {quote(address, 100)}") from None
    except Exception as error:
        raise FastevalError(f"cannot use {quote(address, 100)} as a Dask scheduler: {error}") from None


@contextmanager
def cluster_executor(address: str) -> Iterator[Executor]:
    require("distributed", "cluster", "--scheduler")
    if not address.strip():  # Dask would start a cluster of its own
        raise FastevalError("--scheduler needs an address, such as tcp://10.0.0.5:8786")
    # Dask logs a traceback for each fault that we report below, and for each task that we cancel.
    logging.disable(logging.CRITICAL)
    patience = os.environ.get("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT") or _PATIENCE
    seconds = import_module("dask.utils").parse_timedelta(patience)
    client = _connect(address, seconds)
    executor = _Watched(client, _PATIENCE_IN_A_RUN * seconds)
    try:
        yield executor
    except import_module("distributed").KilledWorker:
        raise FastevalError("the same rows were on several workers when they died, so Dask gave up") from None
    except Exception as error:
        if isinstance(error, CancelledError) or client.status != "running":
            raise FastevalError(f"lost the scheduler at {quote(address, 100)}") from None
        if isinstance(error, FastevalError | OSError):
            raise
        cause = str(error).strip().partition("\n")[0]
        raise FastevalError(f"the cluster failed; is fasteval installed on all of it? {cause}") from None
    finally:
        executor.ended.set()
        with suppress(Exception):
            client.close(timeout=_CLOSE_SECONDS)
