"""The core's status codes as exceptions."""

from fasteval._binding._native import ffi, lib
from fasteval.errors import CardError


class BadRowError(Exception):
    """The core refused a row of an array. The facade reads that row again to say why."""

    def __init__(self, row: int) -> None:
        self.row = row


def check(status: int) -> None:
    if status == lib.FE_NO_MEMORY:
        raise MemoryError("fasteval could not get its working space")
    if status:
        raise CardError(ffi.string(lib.fe_status_text(status)).decode())
