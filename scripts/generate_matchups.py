#!/usr/bin/env python3
"""Write the table of heads-up preflop matchups from the installed fasteval's live engine.

An entry is the first hand's wins and ties, as little-endian 32-bit numbers. With --check, work out
every entry again and fail if the file differs.
"""

import argparse
import struct
import sys
from pathlib import Path

from fasteval._binding.jobs import Job, Options, Question, Tally
from fasteval._binding.preflop import preflop_matchups
from fasteval._input.games import HOLDEM

TABLE = Path(__file__).resolve().parent.parent / "src/fasteval/_binding/preflop.bin"


def entry(cards: bytes) -> bytes:
    question = Question(HOLDEM, board=b"", dead=b"", players=[(cards[:2], b""), (cards[2:], b"")])
    job = Job(question, Options("matchups"))
    tally = Tally(job)
    tally.add(job.run(0, job.units))
    first = tally.answer().seats[0]
    return struct.pack("<II", first.wins, first.ties)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    table = b"".join(map(entry, preflop_matchups()))
    if not check:
        TABLE.write_bytes(table)
    elif TABLE.read_bytes() != table:
        sys.exit(f"{TABLE.name} is not what the engine works out")


if __name__ == "__main__":
    main()
