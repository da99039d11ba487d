"""Running the command: in this process with its output piped, or in another on a pseudo-terminal."""

import io
import json
import os
import re
import select
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from fasteval.cli import main

COMMAND = [sys.executable, "-m", "fasteval"]
ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Ran(NamedTuple):
    status: int
    out: str
    err: str = ""


def run(words, *more):
    """`words` is split at spaces; each of `more` is one argument."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch("sys.argv", ["fasteval", *words.split(), *map(str, more)]),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Ran(ended.value.code, out.getvalue(), err.getvalue())


def output(words, *more):
    ran = run(words, *more)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


def rows(words, *more):
    """The lines of output, with runs of spaces made single."""
    return [" ".join(line.split()) for line in output(words, *more).splitlines()]


def answer(words, *more):
    return json.loads(output(words, *more, "--json"))


def refusal(words, *more):
    ran = run(words, *more)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith("fasteval: ") and ran.err.endswith("\n") and ran.err[:-1].isprintable()
    return ran.err


def on_terminal(words, *, columns=80, interrupt_at=None, command=COMMAND, **settings):
    """Both streams go to the terminal. `interrupt_at` is output at which to send Ctrl-C."""
    import pty
    import termios

    reader, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (50, columns))
    unset = ("NO_COLOR", "COLORTERM", "LC_ALL", "COLUMNS", "FORCE_COLOR", "TTY_INTERACTIVE")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **settings}
    written = b""
    with subprocess.Popen(
        [*command, *words.split()],
        stdout=terminal,
        stderr=terminal,
        env=environment,
        # A shell's background jobs inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        try:
            while chunk := _read(reader):
                written += chunk
                if interrupt_at and interrupt_at in written:
                    process.send_signal(signal.SIGINT)
                    interrupt_at = None
            status = process.wait(60)
        finally:
            process.kill()
            os.close(reader)
    return Ran(status, written.decode("utf-8", "surrogateescape").replace("\r\n", "\n"))


def _read(reader):
    assert select.select([reader], [], [], 60)[0], "the command hangs"
    try:
        return os.read(reader, 1 << 16)
    except OSError:  # how Linux reports that the other end has closed
        return b""
