"""Many Landlord tables at once: three clients each, against `fasteval landlord` on loopback."""

import asyncio
import json
import random
import statistics
import subprocess
import sys
import time
from urllib.parse import urljoin

import aiohttp

# Before each move. Far quicker than a person, and within the server's rate limit.
THINKING_SECONDS = 0.1


async def play_seat(
    session: aiohttp.ClientSession, link: str, seat: str, source: random.Random
) -> list[float]:
    """Play one game at random, and return the time from each move to the state that shows it."""
    waits = []
    sent = None
    async with session.ws_connect(f"{link}/ws") as socket:
        await socket.send_json({"type": "sit", "seat": seat, "name": seat})
        await socket.send_json({"type": "ready"})
        async for frame in socket:
            message = frame.json()
            if message["type"] == "error":
                raise RuntimeError(message["reason"])
            game = message.get("game")
            if game is None:
                continue
            if sent is not None:
                waits.append(time.perf_counter() - sent)
                sent = None
            if game["scores"] is not None:
                return waits
            if game["legal_moves"]:
                await asyncio.sleep(source.uniform(0, 2 * THINKING_SECONDS))
                sent = time.perf_counter()
                await socket.send_json({"type": "move", "move": source.choice(game["legal_moves"])})
    raise RuntimeError("the server closed a connection before the end of its game")


async def play_tables(first_link: str, tables: int) -> list[float]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        links = [first_link]
        while len(links) < tables:
            async with session.post(urljoin(first_link, "/tables"), raise_for_status=True) as response:
                links.append(urljoin(first_link, (await response.json())["path"]))
        seats = [
            play_seat(session, link, seat, random.Random(f"{number}{seat}"))
            for number, link in enumerate(links)
            for seat in "ABC"
        ]
        return [wait for waits in await asyncio.gather(*seats) for wait in waits]


def measure_tables(tables: int = 100) -> None:
    """The server has its own process; all the clients share this one, so their queueing is counted too."""
    command = [sys.executable, "-m", "fasteval", "landlord", "--port", "0", "--seed", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            link = json.loads(server.stdout.readline())["link"]
            start = time.perf_counter()
            waits = asyncio.run(play_tables(link, tables))
            elapsed = time.perf_counter() - start
        finally:
            server.terminate()
    percentiles = statistics.quantiles([wait * 1000 for wait in waits], n=100)
    print(f"{tables} tables at once, {3 * tables} connections, {THINKING_SECONDS} s of thought a move")
    print(f"  all games finished: {len(waits):,} moves in {elapsed:.1f} s")
    print(f"  move to new state: median {percentiles[49]:.1f} ms, 99th percentile {percentiles[98]:.1f} ms")
