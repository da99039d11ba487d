"""`fasteval config`: the flags that build a C or C++ program on the installed library."""

import json
import os
import shlex
import subprocess
import sys

import click

from fasteval._embedding import compile_flags, link_flags

_EXAMPLES = """\b
Examples:
  cc bot.c $(fasteval config --cflags --libs) -o bot
  eval "cc bot.c $(fasteval config --cflags --libs) -o bot"
  fasteval config --json"""


@click.command("config", epilog=_EXAMPLES)
@click.option("--cflags", is_flag=True, help="Print the flags that find fasteval.h.")
@click.option("--libs", is_flag=True, help="Print the flags that link the library. They go after your files.")
@click.option("--json", "as_json", is_flag=True, help="Print the flags as JSON lists, with no quoting.")
def command(cflags: bool, libs: bool, as_json: bool) -> None:
    """Print the flags for building C or C++ on fasteval.

    With neither --cflags nor --libs it prints both. A path with a space or another special character is
    quoted for the shell: make reads that as it is, and at a prompt it needs eval.
    """
    flags = {}
    if cflags or not libs:
        flags["cflags"] = compile_flags()
    if libs or not cflags:
        flags["libs"] = link_flags()
    if as_json:
        click.echo(json.dumps(flags))
    else:
        # As bytes, so that a path reaches the compiler whole whatever the terminal's encoding.
        click.echo(os.fsencode(_command_line([flag for group in flags.values() for flag in group])))


def _command_line(flags: list[str]) -> str:
    if sys.platform == "win32":
        return subprocess.list2cmdline(flags)
    return " ".join(shlex.quote(flag) if _needs_quotes(flag) else flag for flag in flags)


def _needs_quotes(flag: str) -> bool:
    """shlex would also quote /home/zoë and 1.0~rc1, which work in `$(...)` only while they stay bare."""
    return any(char.isascii() and not (char.isalnum() or char in "@%+=:,./-_~") for char in flag)
