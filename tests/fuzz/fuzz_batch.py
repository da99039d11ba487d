"""Fuzz the reader of files of spots: python -m tests.fuzz.fuzz_batch -max_total_time=60

Any bytes are either refused with a FastevalError or answered row by row. What is written must read back,
in every format, as that many rows, and no cell of a table may start a formula.
"""

import csv
import io
import json
import re
import sys

import atheris

with atheris.instrument_imports(include=["fasteval.cli"]):
    from fasteval import FastevalError
    from fasteval.cli._batch._answers import answer_rows
    from fasteval.cli._batch._reading import read_source
    from fasteval.cli._batch._writing import lines_of
    from fasteval.odds._pricer import Pricer

STARTS = ["", "cards\n", "id;Cards;board\n", "hero,villain,note\n", "player1\tplayer2\tgame\n", '{"cards": ']
WORDS = [
    *("As Ks Qs Js Ts", "AhKh", "QsQd", "2c7d9h", "QQ+", "99", "random", "omaha", "é", "♠", "=A1", "-1"),
    *("cards", "Player 1", "player2", "hero", "board", "dead", "game", "error", "score,category,description"),
    *(",", ";", "\t", '"', "\n", "\r\n", " ", "{", "}", "[", "]", '": "', '", "', '{"', '"}\n', "null"),
]
FORMULA = re.compile(r"[=@\t\r]|[+-].*[A-DF-Za-df-z(=]")
PRICER = Pricer(0, 1, "holdem", "auto", 1, None)


def make_file(data):
    """Mostly words that matter, which raw bytes would take long to find."""
    encoding = data.PickValueInList(["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", None])
    if encoding is None:
        return data.ConsumeBytes(data.remaining_bytes())
    text = data.PickValueInList(STARTS)
    for byte in data.ConsumeBytes(data.remaining_bytes()):
        text += chr(byte) if byte < 128 else WORDS[byte % len(WORDS)]
    return text.encode(encoding, "replace")


def check_output(text, kind, count):
    if kind == "jsonl":
        assert len([json.loads(line, parse_int=str) for line in text.split("\n")[:-1]]) == count
        return
    rows = list(
        csv.reader(io.StringIO(text, newline=""), delimiter="," if kind == "csv" else "\t", strict=True)
    )
    assert len(rows) == count + 1
    assert len(set(map(len, rows))) == 1
    assert not any(FORMULA.match(cell) for row in rows for cell in row)


def run_file(script):
    data = atheris.FuzzedDataProvider(script)
    named, kind = data.PickValueInList([None, "tsv", "jsonl"]), data.PickValueInList(["csv", "tsv", "jsonl"])
    try:
        source = read_source(io.BytesIO(make_file(data)), named)
        rows = list(source.rows)
    except FastevalError:
        return
    numbers = [row[0] for row in rows]
    assert numbers == sorted(set(numbers))
    answered = list(answer_rows(rows, PRICER, None))
    assert [row for row, _ in answered] == rows
    check_output("".join(lines_of(answered, source.layout, kind)), kind, len(rows))


if __name__ == "__main__":
    atheris.Setup(sys.argv, run_file)
    atheris.Fuzz()
