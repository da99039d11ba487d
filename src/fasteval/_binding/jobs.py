"""Equity jobs: see csrc/spot/engine.h."""

import os
from array import array
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from fasteval._binding._native import ffi, lib
from fasteval._binding.scoring import Game
from fasteval._binding.status import check

COMBOS: int = lib.FE_COMBOS
CATEGORIES: int = lib.FE_CATEGORIES
STREAM_TRIALS: int = lib.FE_STREAM_TRIALS
PREFLOP_FILE = os.path.join(os.path.dirname(__file__), "preflop.bin")


class Method(IntEnum):
    MATCHUPS = lib.FE_MATCHUPS
    VERSUS_RANDOM = lib.FE_VERSUS_RANDOM
    SWEEP = lib.FE_SWEEP
    PREFLOP = lib.FE_PREFLOP
    SAMPLE = lib.FE_SAMPLE


class Sums(NamedTuple):
    """The doubles of an fe_totals, as far as the last player, and the details that were asked for."""

    totals: list[float]
    categories: "array[float] | None"
    combos: "array[float] | None"


def _zeros(count: int) -> "array[float]":
    return array("d", bytes(8 * count))


class Job:
    """One spot, ready to run in spans from any number of threads."""

    __slots__ = ("_job", "_players", "holdings", "symmetries", "weighted")

    def __init__(
        self,
        game: Game,
        board: bytes,
        dead: bytes,
        known: Sequence[bytes],
        ranges: Sequence[Mapping[int, float] | None],
    ) -> None:
        vectors = [_as_vector(weights) for weights in ranges] if any(ranges) else ffi.NULL
        groups = (board, dead, *known)
        made = ffi.new("fe_job **")
        check(
            lib.fe_job_new(game.pointer, len(known), b"".join(groups), bytes(map(len, groups)), vectors, made)
        )
        self._job = ffi.gc(made[0], lib.fe_job_free)
        self._players = len(known)
        facts = ffi.new("fe_job_facts *")
        lib.fe_job_describe(self._job, facts)
        self.holdings: list[int] = ffi.unpack(facts.holdings, self._players)
        self.symmetries: int = facts.symmetries
        self.weighted: bool = facts.weighted

    def units(self, method: Method) -> int:
        return int(lib.fe_job_units(self._job, method))

    def prepare_deals(self) -> float:
        """Get ready to sample. Returns the steps that a deal takes, or 0 if none was found."""
        steps = ffi.new("double *")
        check(lib.fe_job_prepare_deals(self._job, steps))
        return float(steps[0])

    def run(
        self,
        method: Method,
        first: int,
        count: int,
        seed: int = 0,
        categories: bool = False,
        combos: bool = False,
    ) -> Sums:
        run = ffi.new("fe_run *", (method, seed))
        by_category = by_combo = None
        if categories:
            run.categories = ffi.from_buffer("double[]", by_category := _zeros(self._players * CATEGORIES))
        if combos:
            run.combos = ffi.from_buffer("double[]", by_combo := _zeros(self._players * COMBOS * 2))
        if method is Method.PREFLOP:
            run.preflop = table = _preflop_table()  # noqa: F841 - the name keeps it alive
        check(lib.fe_job_run(self._job, first, count, run))
        totals = ffi.unpack(ffi.cast(_DOUBLES, run) + _TOTALS_AT, 2 + 6 * self._players)
        return Sums(totals, by_category, by_combo)

    def spread_combos(self, combos: Any) -> None:
        lib.fe_job_spread_combos(self._job, ffi.from_buffer("double[]", combos, require_writable=True))

    def add_histograms(self, sums: Any) -> None:
        """`sums` is a C-contiguous float64 array of shape (1326, bins)."""
        check(lib.fe_job_histograms(self._job, sums.shape[1], ffi.from_buffer("double[]", sums)))


_DOUBLES = ffi.typeof("double *")
_TOTALS_AT = ffi.offsetof("fe_run", "totals") // 8


def _as_vector(weights: Mapping[int, float] | None) -> Any:
    if weights is None:
        return ffi.NULL
    vector = _zeros(COMBOS)
    for combo, weight in weights.items():
        vector[combo] = weight
    return ffi.from_buffer("double[]", vector)


def preflop_matchups() -> list[bytes]:
    """The four cards of each entry of the preflop table."""
    cards = ffi.new("fe_card[]", 4 * lib.FE_PREFLOP_MATCHUPS)
    check(lib.fe_preflop_list(cards))
    listed = bytes(ffi.buffer(cards))
    return [listed[start : start + 4] for start in range(0, len(listed), 4)]


@cache
def _preflop_table() -> Any:
    with open(PREFLOP_FILE, "rb") as file:
        packed = file.read()
    if len(packed) != 8 * lib.FE_PREFLOP_MATCHUPS:
        raise OSError(f"{PREFLOP_FILE} is damaged; install fasteval again")
    made = ffi.new("fe_preflop **")
    check(lib.fe_preflop_new(packed, made))
    return ffi.gc(made[0], lib.fe_preflop_free)
