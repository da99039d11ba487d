import asyncio
import threading
from contextlib import AsyncExitStack

import pytest


@pytest.fixture
def start_server():
    """Start a server on loopback, with some limits changed, and return its first table's link."""
    pytest.importorskip("aiohttp")
    from fasteval.landlord._limits import Limits
    from fasteval.landlord._server import serve

    loop, servers, failures = asyncio.new_event_loop(), AsyncExitStack(), []
    loop.set_exception_handler(lambda _, context: failures.append(context))
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def run(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result(timeout=30)

    def start(seed=1, **limits):
        return run(
            servers.enter_async_context(serve("127.0.0.1", 0, seed, Limits(**{"bot_delay": 0, **limits})))
        )

    yield start
    try:
        run(servers.aclose())
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
    assert failures == []
