"""Telling a terminal from a file, a pipe or a device."""

import os
from typing import TextIO


def is_terminal(stream: TextIO | None) -> bool:
    """On Windows `isatty` is true of any character device, NUL included. Only a terminal has a size."""
    if not (stream and stream.isatty()):
        return False
    try:
        os.get_terminal_size(stream.fileno())
    except (OSError, ValueError):
        return False
    return True
