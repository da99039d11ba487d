"""Running `fasteval batch`, and reading what it wrote with Python's own readers."""

import csv
import io
import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "fasteval", "batch"]
ROYAL, SEVEN_HIGH = "As Ks Qs Js Ts", "7c 5d 4h 3s 2c"  # the scores 1 and 7462

# 7s7d beats QsQd on Qh7h2c only with the last seven, and without the last queen.
FLOP, TURN, RIVER = 43 / 990, 1 / 44, 1
SETS = {"hero": "7s7d", "villain": "QsQd"}
BOARD = {"board": "Qh7h2c9d"}


def process(*arguments, stdin=b"", **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, **options)


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | options)


def table(text, separator=","):
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=separator, strict=True))


def objects(text):
    return [json.loads(line) for line in text.split("\n") if line]


def sampled_spots(count):
    """Alike, so that only their seeds set their answers apart."""
    return [{"players": ["AhKh", "QQ+,76s", "random"]}] * count


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows([rows[0], *(row.values() for row in rows)])
    return text.getvalue()
