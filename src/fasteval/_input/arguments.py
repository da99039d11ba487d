"""Checks on arguments that are not cards."""

import operator
from collections.abc import Iterable, Mapping, Set
from typing import Any

from fasteval._input.messages import show_number
from fasteval.errors import FastevalError


def check_ordered(name: str, items: object) -> None:
    """For arguments whose positions are seats. A string, set or mapping would iterate to nonsense."""
    if isinstance(items, str | bytes | Mapping | Set) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be a list with an item for each player, not {type(items).__name__}")


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    # Not isinstance(value, SupportsIndex), which takes microseconds.
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    number = operator.index(value)
    if number < least or (most is not None and number > most):
        wanted = f"at least {least}" if most is None else f"from {least} to {most:,}"
        raise FastevalError(f"{name} must be {wanted}, not {show_number(number)}")
    return number


def positive_number(name: str, value: Any) -> float:
    if isinstance(value, bool | str) or not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    number = value if isinstance(value, int) else float(value)
    if not 0 < number < 1e300:
        raise FastevalError(f"{name} must be finite and above 0, not {show_number(number)}")
    return float(number)
