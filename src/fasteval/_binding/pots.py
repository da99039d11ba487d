"""Paying out pots: see csrc/scoring/pots.h."""

from collections.abc import Sequence

from fasteval._binding._native import ffi, lib

MAX_BOARDS: int = lib.FE_MAX_BOARDS
MAX_CHIPS = 2**63 - 1  # in all


def pay_out(stakes: Sequence[int], scores: Sequence[list[list[int]] | None], dead_money: int) -> list[int]:
    """A seat's scores are by board and then by share, or None if it has folded. Someone is live."""
    claims = ffi.new(
        "fe_claim[]",
        [
            {"stake": stake, "live": own is not None, "scores": own or []}
            for stake, own in zip(stakes, scores, strict=True)
        ],
    )
    by_board = next(filter(None, scores))
    pots = {"claims": claims, "seats": len(stakes), "dead_money": dead_money}
    pots |= {"boards": len(by_board), "shares": len(by_board[0])}
    payouts = ffi.new("int64_t[]", len(stakes))
    lib.fe_pay_out(ffi.new("fe_pots *", pots), payouts)
    return list(payouts)
