#!/usr/bin/env python3
"""Draw docs/terminal.svg from what the commands print on a real pseudo-terminal. Needs a POSIX system.

The picture loads nothing: it uses the reader's own monospaced font, with each character placed on the grid.
"""

import argparse
import os
import pty
import shlex
import subprocess
import sys
import termios
from collections.abc import Iterator
from contextlib import suppress
from html import escape
from pathlib import Path

from rich.console import Console
from rich.style import Style
from rich.text import Text

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "terminal.svg"
COMMANDS = (
    "equity AhKh QsQd -b 9h7h2c --next",
    "equity random AsJh -b Th9h4c --grid",
)
COLUMNS = 80
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, BASELINE, MARGIN = 9, 19, 15, 14, 18  # pixels
DARK, LIGHT = ("#e6e6e6", "#16181d"), ("#1c1c1c", "#ffffff")  # ink and paper


def record(command: str) -> str:
    """What `fasteval COMMAND` writes to a terminal of 256 colours."""
    reader, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (50, COLUMNS))
    settings = {"TERM": "xterm-256color", "NO_COLOR": "", "LC_ALL": "", "PYTHONIOENCODING": "utf-8"}
    arguments = [sys.executable, "-m", "fasteval", *shlex.split(command)]
    written = b""
    with subprocess.Popen(arguments, stdout=terminal, env=os.environ | settings) as process:
        os.close(terminal)
        with suppress(OSError):  # how Linux reports that the other end has closed
            while chunk := os.read(reader, 1 << 16):
                written += chunk
    os.close(reader)
    if process.returncode:
        sys.exit(f"fasteval {command} failed")
    return written.decode().replace("\r\n", "\n")


def draw(output: str, ink: str, paper: str) -> str:
    """An SVG of text with ANSI styles."""
    lines = Text.from_ansi(output.rstrip("\n")).split("\n", allow_blank=True)
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN
    shapes = [
        shape for row, line in enumerate(lines) for shape in draw_line(line, MARGIN + row * CELL_HEIGHT)
    ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" fill="{ink}" font-size="{FONT_SIZE}" '
            'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">',
            "<title>fasteval in a terminal</title>",
            f'<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def draw_line(line: Text, top: int) -> Iterator[str]:
    left = MARGIN
    for text, style, _ in line.render(Console()):
        style = style or Style()
        if style.bgcolor and not style.bgcolor.is_default:
            yield (
                f'<rect x="{left}" y="{top}" width="{len(text) * CELL_WIDTH}" height="{CELL_HEIGHT}" '
                f'fill="{style.bgcolor.get_truecolor().hex}" shape-rendering="crispEdges"/>'
            )
        colour = style.color
        look = f' fill="{colour.get_truecolor().hex}"' if colour and not colour.is_default else ""
        look += ' font-weight="bold"' * bool(style.bold) + ' opacity="0.6"' * bool(style.dim)
        if marks := {left + at * CELL_WIDTH: char for at, char in enumerate(text) if char != " "}:
            places = " ".join(map(str, marks))
            yield f'<text x="{places}" y="{top + BASELINE}"{look}>{escape("".join(marks.values()))}</text>'
        left += len(text) * CELL_WIDTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=PICTURE)
    parser.add_argument("--light", action="store_true", help="draw on white")
    options = parser.parse_args()
    session = "\n".join(f"\x1b[2m$\x1b[0m fasteval {command}\n{record(command)}" for command in COMMANDS)
    options.output.write_text(draw(session, *(LIGHT if options.light else DARK)), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
