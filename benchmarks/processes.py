"""Whole processes."""

import csv
import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.race import Race, deals, row
from fasteval import format_cards

FASTEVAL = str(Path(sys.executable).with_name("fasteval"))

TREYS_LOOP = """
import csv, sys
from treys import Card, Evaluator
evaluator, rows, out = Evaluator(), csv.reader(open(sys.argv[1], newline="")), csv.writer(sys.stdout)
out.writerow([*next(rows), "score", "category"])
for row in rows:
    cards = [Card.new(name) for name in row[1].split()]
    score = evaluator.evaluate(cards[:2], cards[2:])
    out.writerow([*row, score, evaluator.class_to_string(evaluator.get_rank_class(score))])
"""


def process(*command: str) -> Callable[[], str]:
    return lambda: subprocess.run(command, capture_output=True, text=True, check=True).stdout


def on_a_terminal(*command: str) -> Callable[[], str]:
    def run() -> str:
        ours, theirs = os.openpty()
        subprocess.run(
            command, stdout=theirs, stderr=theirs, check=True, env=os.environ | {"TERM": "xterm-256color"}
        )
        os.write(theirs, b"\n")
        shown = os.read(ours, 1 << 16)
        os.close(ours)
        os.close(theirs)
        return shown.decode()

    return run


def against_numpy(runner: Callable[..., Callable[[], str]]) -> Race:
    ours, theirs = runner(FASTEVAL, "equity", "AhKh", "QsQd"), runner(sys.executable, "-c", "import numpy")
    return Race(ours, theirs, lambda shown, _: "46.21" in shown, one_core=False)


@row("`fasteval equity AhKh QsQd`, piped", '`python -c "import numpy"`')
def command_piped() -> Race:
    return against_numpy(process)


@row("The same on a terminal", '`python -c "import numpy"`')
def command_on_a_terminal() -> Race:
    return against_numpy(on_a_terminal)


@row("`fasteval batch`, scoring 1M rows", "a `csv` loop over treys")
def batch_file() -> Race:
    folder, rows = tempfile.TemporaryDirectory(), 1_000_000
    lines = (f"{number},{format_cards(hand)}\n" for number, hand in enumerate(deals(rows, 7)))
    Path(folder.name, "hands.csv").write_text("id,cards\n" + "".join(lines))

    def side(*command: str) -> Callable[[], str]:
        return lambda: process(*command, os.path.join(folder.name, "hands.csv"))()

    def agree(*outputs: str) -> bool:
        ours, theirs = ([line["score"] for line in csv.DictReader(io.StringIO(output))] for output in outputs)
        return ours == theirs and len(ours) == rows

    return Race(side(FASTEVAL, "batch"), side(sys.executable, "-c", TREYS_LOOP), agree, rows)
