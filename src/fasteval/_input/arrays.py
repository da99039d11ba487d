"""Reading arrays of ids."""

from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fasteval._input.cards import read_cards
from fasteval.errors import CardError, FastevalError


def refuse_masked(name: str, values: ArrayLike) -> None:
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise FastevalError(f"{name} has masked entries; fill or drop them first")


def integer_array(name: str, values: ArrayLike) -> NDArray[np.integer[Any]]:
    refuse_masked(name, values)
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise FastevalError(f"{name} must have rows of one length") from error
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be an array of integers, not of {array.dtype}")
    return array


def refuse_row(label: object, row: NDArray[Any], check: Callable[[bytes], None]) -> NoReturn:
    """Say what is wrong with a row that the core refused."""
    try:
        check(read_cards(row.tolist()))
    except CardError as error:
        raise CardError(f"row {label}: {error}") from None
    raise CardError(f"row {label} changed while it was being read")
