"""The core in other libraries' terms: an address for numba, and card words for treys."""

from fasteval._binding._native import ffi, lib
from fasteval._binding.status import check


def evaluate_address() -> int:
    """Where the C function `fe_evaluate` is in this process."""
    return int(ffi.cast("uintptr_t", ffi.addressof(lib, "fe_evaluate")))


def card_word(card: int) -> int:
    word = ffi.new("uint32_t *")
    check(lib.fe_card_word(card, word))
    return int(word[0])
