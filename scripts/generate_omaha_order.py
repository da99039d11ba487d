#!/usr/bin/env python3
"""Write the order of four-card hands that percentages in Omaha ranges go by. It takes some minutes.

An entry is four card ids: one hand of a class, whose others differ only in the names of their suits. Classes
run from the best to the worst, by the installed fasteval's sampled equity against five random hands.
Users' ranges rest on this order, so a test pins the file.
"""

from itertools import combinations
from pathlib import Path

import numpy as np

from fasteval import equity
from fasteval.features import Indexer

TABLE = Path(__file__).resolve().parent.parent / "src/fasteval/_binding/omaha_order.bin"
OPPONENTS, TRIALS, SEED = 5, 200_000, 1


def list_classes() -> list[bytes]:
    hands = np.array(list(combinations(range(52), 4)), np.uint8)
    _, firsts = np.unique(Indexer((4,)).index(hands), return_index=True)
    return [hand.tobytes() for hand in hands[firsts]]


def strength(hand: bytes) -> float:
    players = [list(hand), *["random"] * OPPONENTS]
    return equity(players, game="omaha", trials=TRIALS, seed=SEED, threads=1).players[0].equity


if __name__ == "__main__":
    TABLE.write_bytes(b"".join(sorted(list_classes(), key=strength, reverse=True)))
