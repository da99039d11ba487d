"""The heads-up push/fold chart: the small blind goes all in or folds, and the big blind calls or folds.

    python examples/push_fold.py --stack 10

Each player answers the other's average play so far, again and again, which settles on an equilibrium.
Amounts are in big blinds, with no ante and no rake.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from fasteval import Range
from fasteval.features import equity_vector

RANKS = "AKQJT98765432"
# The usual grid, row by row: suited hands are above the diagonal.
HANDS = [
    first + second + "s" if row < column else second + first + "o" * (row > column)
    for row, first in enumerate(RANKS)
    for column, second in enumerate(RANKS)
]
SMALL_BLIND, BIG_BLIND, ROUNDS = 0.5, 1.0, 3000

Floats = NDArray[np.float64]


def matchups() -> tuple[Floats, Floats]:
    """For each hand against each other: the deals in which they meet, and the first one's equity."""
    ranges = [Range(hand) for hand in HANDS]
    deals, equity = np.zeros((2, len(HANDS), len(HANDS)))
    members = np.array([hands.weights for hands in ranges])
    for column, theirs in enumerate(ranges):
        # Suits make no difference to a whole class, so one of their combos stands for all.
        combo = next(iter(theirs))
        live = Range("random").without(combo).weights
        meetings = members @ live
        deals[:, column] = meetings * len(theirs)
        equity[:, column] = members @ np.nan_to_num(equity_vector("", combo)) / meetings
    return deals, equity


def solve(stack: float) -> tuple[Range, Range]:
    """Return the hands to push and the hands to call with. `stack` is the shorter one, before the blinds."""
    deals, equity = matchups()
    showdown = stack * (2 * equity - 1)  # what the row's hand wins, all in against the column's
    push_called, push_folded = deals * (showdown + SMALL_BLIND), deals * (BIG_BLIND + SMALL_BLIND)
    call_gain = deals * (showdown + BIG_BLIND)  # like those two, over what folding would lose
    push, call = np.ones((2, len(HANDS)))
    for done in range(ROUNDS):
        step = 2 / (done + 2)  # later answers count for more, so the first guesses fade quickly
        push += step * ((push_called @ call + push_folded @ (1 - call) > 0) - push)
        call += step * ((call_gain @ push > 0) - call)
    return as_range(push), as_range(call)


def as_range(shares: Floats) -> Range:
    return Range.from_weights(shares.round(1).reshape(len(RANKS), len(RANKS)))


def show(title: str, hands: Range) -> None:
    print(f"{title} {hands.total / 1326:.1%} of hands:\n{hands}\n")
    weights = [hands[next(iter(Range(hand)))] for hand in HANDS]
    cells = [
        hand + "*" * (weight < 1) if weight else "." for hand, weight in zip(HANDS, weights, strict=True)
    ]
    for row in range(0, len(cells), len(RANKS)):
        print("".join(f"{cell:<5}" for cell in cells[row : row + len(RANKS)]).rstrip())
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description="Work out the heads-up push/fold chart.")
    parser.add_argument("--stack", type=float, default=10, help="the shorter stack, in big blinds")
    stack = parser.parse_args().stack
    if not BIG_BLIND < stack <= 100:
        parser.error("--stack must be above 1 and at most 100")
    push, call = solve(stack)
    show(f"With {stack:g} big blinds, the small blind pushes", push)
    show("The big blind calls with", call)
    print("* is played only part of the time.")


if __name__ == "__main__":
    main()
