"""Ranges packed as the core takes them: see csrc/spot/range.h."""

from collections.abc import Callable, Mapping

from fasteval._binding._native import ffi, lib
from fasteval._binding.status import check

COMBOS: int = lib.FE_COMBOS


def pack_combos(weights: Mapping[int, float]) -> bytes:
    """From weights by combo index. The range of every combo packs to nothing, as a random player does."""
    if len(weights) == COMBOS and min(weights.values()) == 1:
        return b""
    return _pack(lib.fe_range_of_combos, list(weights), list(weights.values()), count=len(weights))


def pack_hands(weights: Mapping[bytes, float], hole: int) -> bytes:
    """From weights by the ids of hands of `hole` cards."""
    return _pack(lib.fe_range_fill, hole, b"".join(weights), list(weights.values()), count=len(weights))


def _pack(fill: Callable[..., int], *arguments: object, count: int) -> bytes:
    packed = bytearray(lib.fe_range_size(count))
    check(fill(ffi.from_buffer("fe_range *", packed), *arguments, count))
    return bytes(packed)
