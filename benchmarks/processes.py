"""A whole process."""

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
