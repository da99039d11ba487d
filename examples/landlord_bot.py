"""An outside bot for Landlord. It takes a seat over WebSocket and plays one game.

    fasteval landlord
    python examples/landlord_bot.py LINK B

It needs only aiohttp and the protocol: every state lists the legal moves.
"""

import argparse
import asyncio

import aiohttp


def choose(moves: list[str]) -> str:
    """Always bid, and shed as many cards as possible."""
    return max(moves, key=lambda move: 0 if move == "pass" else len(move))


async def play(link: str, seat: str) -> int:
    """Play one game and return its score."""
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{link}/ws") as socket:
        await socket.send_json({"type": "sit", "seat": seat, "name": "Greedy"})
        await socket.send_json({"type": "ready"})
        answered = None
        async for frame in socket:
            message = frame.json()
            if message["type"] == "error":
                raise SystemExit(message["reason"])
            if message["type"] != "state" or message["you"] is None or message["game"] is None:
                continue
            game = message["game"]
            if game["phase"] == "over":
                await socket.send_json({"type": "leave"})
                return int(game["scores"][seat])
            # A state also comes when only a seat changes, so one turn can be announced twice.
            turn = (game["deal"], len(game["bids"]), len(game["history"]))
            if game["legal_moves"] and turn != answered:
                answered = turn
                await socket.send_json({"type": "move", "move": choose(game["legal_moves"])})
    raise SystemExit("the table closed")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play one game of Landlord.")
    parser.add_argument("link")
    parser.add_argument("seat", choices="ABC")
    arguments = parser.parse_args()
    print(f"Score: {asyncio.run(play(arguments.link, arguments.seat)):+}")
