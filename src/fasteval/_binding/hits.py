"""How hands hit a board: see csrc/features/hits.h. Labels are named as in `fasteval.study.Hit`."""

from collections.abc import Mapping, Sequence
from functools import cache

from fasteval._binding._native import ffi, lib
from fasteval._binding.status import check


@cache
def _labels_in(hits: int) -> tuple[str, ...]:
    """The made hand comes first."""
    labels = sorted(ffi.typeof("fe_hit").elements.items())
    return tuple(name.removeprefix("FE_HIT_").lower() for hit, name in labels if lib.fe_hits_have(hits, hit))


def label_combos(combos: Sequence[int], board: bytes) -> list[tuple[str, ...]]:
    hits = ffi.new("fe_hits[]", len(combos))
    check(lib.fe_hit_board(board, len(board), combos, len(combos), hits))
    return list(map(_labels_in, hits))


def weigh_flops(weights: Mapping[int, float], dead: bytes) -> dict[tuple[str, ...], float]:
    """For each set of labels, the sum over combos of weight times the flops that give just those."""
    sums = ffi.new("double[]", lib.FE_HITS_BOUND)
    check(lib.fe_hit_flops(dead, len(dead), list(weights), list(weights.values()), len(weights), sums))
    return {_labels_in(hits): weight for hits, weight in enumerate(sums) if weight}
