"""One run of `fasteval batch`: from the input, through the answers, to the output."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from time import monotonic
from typing import BinaryIO

from fasteval.cli._batch._answers import Answer, Scorer, answer_rows
from fasteval.cli._batch._columns import Row
from fasteval.cli._batch._names import Chosen
from fasteval.cli._batch._notices import Notices
from fasteval.cli._batch._reading import Format, read_source
from fasteval.cli._batch._writing import lines_of
from fasteval.cli._output import is_stdout, open_output, write_lines
from fasteval.cli._terminal import is_terminal
from fasteval.cli._views.progress import Report, progress_bar
from fasteval.errors import FastevalError
from fasteval.odds._pricer import Pricer

_FORMATS: dict[str, Format] = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv"}
_FORMATS |= {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "json"}
_NOT_TEXT = (".xlsx", ".xls", ".ods", ".parquet", ".gz", ".zip")
_REPORT_SECONDS = 0.1


def run(
    path: str,
    out: str | None,
    pricer: Pricer,
    scheduler: str | None,
    *,
    as_json: bool,
    chosen: Chosen,
    encoding: str | None,
) -> int:
    """Returns the number of bad rows."""
    kind = _output_format(out, as_json=as_json)
    if out == "-" or (out and out.startswith("/dev/") and is_stdout(out)):
        out = None
    if (path == "-" and not sys.stdin) or (out is None and not sys.stdout):
        raise FastevalError("standard input or output is closed")
    notices = Notices()
    # The input closes first, as Windows cannot replace a file that is open.
    with open_output(out) as file, ExitStack() as stack:
        stream = sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
        size = _size(stream)
        if size and out is None and is_stdout(stream.fileno()):
            raise FastevalError("the output would be added to the input as it is read; use -o")
        source = read_source(stream, _FORMATS.get(_extension(path)), chosen, encoding, notices.warn)
        if source.layout and not source.layout.players:
            answered = Scorer(pricer.game).answer_table(source.rows, source.layout)
        elif scheduler is None:
            answered = answer_rows(source.rows, pricer, None, notices.warn)
        else:
            from fasteval.cli._batch._cluster import cluster_executor

            executor = stack.enter_context(cluster_executor(scheduler))
            answered = answer_rows(source.rows, pricer, executor, notices.warn)
        watched = notices.watch(stack.enter_context(closing(answered)))
        # On a terminal, the rows themselves show the progress.
        if not is_terminal(file) and (report := stack.enter_context(progress_bar("Rows"))):
            watched = _with_progress(watched, report, _count_lines(stream) if size else None)
        write_lines(lines_of(watched, source.layout, kind or source.format), file)
    notices.sum_up(chosen)
    return notices.bad_rows


def _extension(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def _output_format(out: str | None, *, as_json: bool) -> Format | None:
    extension = _extension(out or "")
    if out == "":
        raise FastevalError("-o needs the name of a file")
    if extension in _NOT_TEXT:
        raise FastevalError(f"cannot write {extension} files; name the output .csv, .tsv, .jsonl or .json")
    if as_json and _FORMATS.get(extension, "jsonl") not in ("jsonl", "json"):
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


def _with_progress(
    answered: Iterable[tuple[Row, Answer]], report: Report, lines: int | None
) -> Iterator[tuple[Row, Answer]]:
    due = 0.0
    for pair in answered:
        if (now := monotonic()) > due:
            due = now + _REPORT_SECONDS
            report(pair[0][0], lines or None)
        yield pair
