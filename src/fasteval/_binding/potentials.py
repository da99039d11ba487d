"""Hand potential: see csrc/features/potential.h and potentials.h."""

from typing import Any

from fasteval._binding._native import ffi, lib
from fasteval._binding.status import check


def potential_counts(ids: bytes) -> list[int]:
    """Opposing hands times runouts, at [3 * now + on the river]: 0 is ahead, 1 level, 2 behind."""
    counts = ffi.new("uint64_t[9]")
    check(lib.fe_potential(ids, len(ids), counts))
    return list(counts)


def fill_potentials(ids: bytes, potentials: Any) -> None:
    check(lib.fe_potentials(ids, len(ids), ffi.from_buffer("fe_hand_potential[]", potentials)))
