"""Numbering hands up to suit: see csrc/features/indexer.c."""

from collections.abc import Sequence
from typing import Any

from fasteval._binding._native import ffi, lib
from fasteval._binding.status import BadRowError, check

MAX_ROUNDS: int = lib.FE_MAX_ROUNDS
MAX_CARDS: int = lib.FE_MAX_INDEXED


class Numbering:
    """Arrays are C-contiguous: cards are uint8 and indices int64."""

    def __init__(self, rounds: Sequence[int]) -> None:
        made = ffi.new("fe_indexer **")
        check(lib.fe_indexer_new(bytes(rounds), len(rounds), made))
        self._indexer = ffi.gc(made[0], lib.fe_indexer_free)
        self.size: int = lib.fe_indexer_size(self._indexer)

    def index(self, cards: Any, indices: Any) -> None:
        self._run(
            lib.fe_index, ffi.from_buffer("fe_card[]", cards), indices, ffi.from_buffer("int64_t[]", indices)
        )

    def unindex(self, indices: Any, cards: Any) -> None:
        self._run(
            lib.fe_unindex,
            ffi.from_buffer("int64_t[]", indices),
            indices,
            ffi.from_buffer("fe_card[]", cards),
        )

    def _run(self, function: Any, source: Any, indices: Any, target: Any) -> None:
        bad_row = ffi.new("size_t *")
        if function(self._indexer, source, len(indices), target, bad_row):
            raise BadRowError(bad_row[0])
