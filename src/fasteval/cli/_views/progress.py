"""A progress bar on stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from fasteval.cli._terminal import is_terminal

if TYPE_CHECKING:
    from rich.progress import Progress

Report = Callable[[int, int | None], None]

_QUIET_SECONDS = 0.3  # quick work shows no bar, and never pays for importing one
_REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(label: str) -> Iterator[Report | None]:
    """Yield `progress(done, total)`, or None if stderr is no terminal. The bar is wiped at the end.

    With no total it shows the count done. Lines written to `sys.stderr` meanwhile appear above it.
    """
    if not is_terminal(sys.stderr):
        yield None
        return
    due = monotonic() + _QUIET_SECONDS
    bar: Progress | None = None

    def report(done: int, total: int | None) -> None:
        nonlocal bar, due
        if monotonic() < due or (bar is None and done == total):
            return
        if bar is None:
            bar = _new_bar(label)
        due = monotonic() + _REDRAW_SECONDS
        amount = f"{min(done / total, 1):4.0%}" if total else f"{done:,}"
        bar.update(bar.task_ids[0], completed=done, total=total, amount=amount)
        bar.start()
        bar.refresh()

    try:
        yield report
    finally:
        if bar is not None and bar.live.is_started:
            bar.stop()


def _new_bar(label: str) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(style="grey50", complete_style="bright_green", pulse_style="bright_green"),
        TextColumn("{task.fields[amount]}"),
        TimeRemainingColumn(compact=True),
        console=console,
        auto_refresh=False,  # which takes a thread, and the system may refuse one
        transient=True,
        redirect_stdout=False,
        disable=not console.is_interactive,
    )
    bar.add_task(label, total=None, amount="")
    return bar
