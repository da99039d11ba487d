"""The `fasteval` command. Each subcommand is a module here, loaded only when it runs."""

import sys
from importlib import import_module

import click

from fasteval.errors import FastevalError

__all__ = ["main"]

_COMMANDS = ("landlord",)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}._{cmd_name}").command
        return command


@click.group(cls=_LazyGroup)
@click.version_option(package_name="fasteval")
def _group() -> None:
    """Score poker hands and work out their equity."""


def main() -> None:
    """Run the command line."""
    try:
        _group(prog_name="fasteval")
    except FastevalError as error:
        print(f"fasteval: {error}", file=sys.stderr)
        sys.exit(2)
