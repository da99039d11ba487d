"""One run of `fasteval batch`: from the input, through the answers, to the output."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from time import monotonic
from typing import BinaryIO

from fasteval._input.messages import quote
from fasteval.cli._batch._answers import Answer, answer_rows, score_rows
from fasteval.cli._batch._columns import Layout, Row, squeeze
from fasteval.cli._batch._reading import Format, read_source
from fasteval.cli._batch._writing import lines_of
from fasteval.cli._output import is_stdout, open_output, write_lines
from fasteval.cli._views.progress import Report, progress_bar
from fasteval.cli._views.text import printable
from fasteval.errors import FastevalError
from fasteval.odds._pricer import Pricer

MAX_REPORTED = 20
_FORMATS: dict[str, Format] = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv"}
_FORMATS |= {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
_NOT_TEXT = (".xlsx", ".xls", ".ods", ".parquet", ".gz", ".zip")
_REPORT_SECONDS = 0.1


def run(path: str, out: str | None, pricer: Pricer, scheduler: str | None, *, as_json: bool) -> int:
    """Returns the number of bad rows."""
    kind = _output_format(out, as_json=as_json)
    if out == "-" or (out and out.startswith("/dev/") and is_stdout(out)):
        out = None
    if (path == "-" and not sys.stdin) or (out is None and not sys.stdout):
        raise FastevalError("standard input or output is closed")
    faults = _Faults()
    # The input closes first, as Windows cannot replace a file that is open.
    with open_output(out) as file, ExitStack() as stack:
        stream = sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
        size = _size(stream)
        if size and out is None and is_stdout(stream.fileno()):
            raise FastevalError("the output would be added to the input as it is read; use -o")
        source = read_source(stream, _FORMATS.get(_extension(path)))
        if source.layout and not source.layout.players:
            answered = score_rows(source.rows, pricer.game)
        elif scheduler is None:
            answered = answer_rows(source.rows, pricer, None)
        else:
            from fasteval.cli._batch._cluster import cluster_executor

            answered = answer_rows(source.rows, pricer, stack.enter_context(cluster_executor(scheduler)))
        watched = faults.watch(stack.enter_context(closing(answered)))
        # On a terminal, the rows themselves show the progress.
        if not file.isatty() and (report := stack.enter_context(progress_bar("Rows"))):
            watched = _with_progress(watched, report, _count_lines(stream) if size else None)
        write_lines(lines_of(watched, source.layout, kind or source.format), file)
    if faults.count > MAX_REPORTED:
        _say(f"{faults.count:,} bad rows in all; the error field of each gives its cause")
    return faults.count


def _extension(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def _output_format(out: str | None, *, as_json: bool) -> Format | None:
    extension = _extension(out or "")
    if out == "":
        raise FastevalError("-o needs the name of a file")
    if extension in _NOT_TEXT:
        raise FastevalError(f"cannot write {extension} files; name the output .csv, .tsv or .jsonl")
    if as_json and _FORMATS.get(extension, "jsonl") != "jsonl":
        raise FastevalError(f"--json writes JSON Lines, but the output is named {extension}")
    return "jsonl" if as_json else _FORMATS.get(extension)


def _size(stream: BinaryIO) -> int | None:
    """None for a pipe."""
    status = os.fstat(stream.fileno())
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def _count_lines(stream: BinaryIO) -> int:
    """For the progress bar. The place in the file would not do, as a thousand slow rows are one read."""
    place = stream.tell()
    stream.seek(0)
    count = sum(chunk.count(b"\n") for chunk in iter(lambda: stream.read(1 << 20), b""))
    stream.seek(place)
    return count


def _say(message: str) -> None:
    print(f"fasteval: {printable(message)}", file=sys.stderr)


class _Faults:
    """Reports bad rows, and columns that look like a board but are not read as one."""

    def __init__(self) -> None:
        self.count = 0
        self._streets = {"flop", "turn", "river", "community"}  # those not yet warned of

    def watch(self, answered: Iterable[tuple[Row, Answer]]) -> Iterator[tuple[Row, Answer]]:
        layout = None
        for pair in answered:
            if pair[0][1] is not layout:
                self._warn_of_streets(layout := pair[0][1])
            if error := pair[1].error:
                self.count += 1
                if self.count <= MAX_REPORTED:
                    _say(error)
            yield pair

    def _warn_of_streets(self, layout: Layout) -> None:
        for name in layout.names:
            if squeeze(name) in self._streets:
                self._streets.remove(squeeze(name))
                _say(f"the column {quote(name)} only passes through; the board is read from one named board")


def _with_progress(
    answered: Iterable[tuple[Row, Answer]], report: Report, lines: int | None
) -> Iterator[tuple[Row, Answer]]:
    due = 0.0
    for pair in answered:
        if (now := monotonic()) > due:
            due = now + _REPORT_SECONDS
            report(pair[0][0], lines or None)
        yield pair
