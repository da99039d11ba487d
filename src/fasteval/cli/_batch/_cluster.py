"""An Executor on a Dask cluster, with Dask's failures as one-line errors."""

import logging
import os
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from importlib import import_module

from fasteval.cli._extras import require
from fasteval.errors import FastevalError, _quote

_CONNECT_SECONDS = 10
_CLOSE_SECONDS = 2


@contextmanager
def cluster_executor(address: str) -> Iterator[Executor]:
    require("distributed", "cluster", "--scheduler")
    distributed = import_module("distributed")  # by name, as most of it has no types

    # Dask logs a traceback for each fault that we report below, and for each task that we cancel.
    logging.disable(logging.CRITICAL)
    shown = _quote(address, 100)
    if not address.strip():  # Dask would start a cluster of its own
        raise FastevalError("--scheduler needs an address, such as tcp://10.0.0.5:8786")
    seconds = os.environ.get("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", _CONNECT_SECONDS)
    try:
        client = distributed.Client(address, timeout=seconds, set_as_default=False)
    except (OSError, CancelledError):
        raise FastevalError(f"no Dask scheduler answers at {shown}") from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise FastevalError(f"cannot use {shown} as a scheduler's address: {error}") from None
    try:
        if not client.nthreads():
            print("fasteval: the cluster has no workers yet; waiting for one", file=sys.stderr)
        yield client.get_executor(pure=False)
    except distributed.KilledWorker:
        raise FastevalError("the same rows were on several workers when they died, so Dask gave up") from None
    except Exception as error:
        if isinstance(error, CancelledError) or client.status != "running":
            raise FastevalError(f"lost the scheduler at {shown}") from None
        if isinstance(error, FastevalError | OSError):
            raise
        cause = str(error).strip().partition("\n")[0]
        raise FastevalError(f"the cluster failed; is fasteval installed on all of it? {cause}") from None
    finally:
        with suppress(Exception):
            client.close(timeout=_CLOSE_SECONDS)
