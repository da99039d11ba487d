"""Every combo at once, against a range."""

import numpy as np
from numpy.typing import NDArray

from fasteval._binding.jobs import Options
from fasteval._binding.ranges import COMBOS
from fasteval._input.arguments import whole_number
from fasteval._input.cards import Cards
from fasteval._input.games import HOLDEM
from fasteval._input.hands import read_board
from fasteval.odds._driver import plan, price
from fasteval.odds._results import equity_by_combo
from fasteval.odds._spot import Player, read_spot

MAX_BINS = 10_000


def equity_vector(board: Cards, versus: Player = "random") -> NDArray[np.float64]:
    """Return each combo's equity against a range, by combo index, on a board of 0 to 5 cards.

    It is NaN where the board blocks the combo, or the combo blocks all of the range.
    """
    answer = price(
        read_spot(HOLDEM, ["random", versus], board, ""), Options("exact", combos=True, first_only=True)
    )
    assert answer.seats[0].combos
    return equity_by_combo(answer.seats[0].combos)


def equity_histograms(board: Cards, bins: int = 50, versus: Player = "random") -> NDArray[np.float32]:
    """Return each combo's distribution of river equity over the runouts of a flop or turn.

    Bin i holds equities from i / bins up to (i + 1) / bins, and the last one also holds 1. A runout counts
    by its chance given both players' cards, so a row's mean is the combo's `equity_vector` entry, to
    within a bin. Rows add up to 1, or are NaN where that entry is.
    """
    sums = np.zeros((COMBOS, whole_number("bins", bins, 1, MAX_BINS)))
    spot = read_spot(HOLDEM, ["random", versus], list(read_board(board, 3, 4)), "")
    plan(spot, Options("sweep")).add_histograms(sums)
    with np.errstate(invalid="ignore"):
        sums /= sums.sum(axis=1, keepdims=True)
    return sums.astype(np.float32)
