"""A vectorised environment for a training loop: python examples/many_tables.py [TABLES]

At each table six players ante, see a flop, and then go all in or fold. An observation is a hand's strength,
and a reward is chips won. Each step plays every table, with no Python loop over them.
"""

import sys

import numpy as np

from fasteval import arrays

SEATS, ANTE = 6, 5


class Tables:
    def __init__(self, count, seed):
        self.count, self.random = count, np.random.default_rng(seed)

    def reset(self):
        """Deal again, and return each seat's equity against one random hand."""
        cards = arrays.deal(self.count, 5 + 2 * SEATS, seed=int(self.random.integers(2**63)))
        self.boards, self.holes = cards[:, :5], cards[:, 5:].reshape(-1, SEATS, 2)
        self.stacks = self.random.integers(20, 100, (self.count, SEATS))
        flops = np.repeat(self.boards[:, :3], SEATS, axis=0)
        return arrays.strength(self.holes.reshape(-1, 2), flops).reshape(-1, SEATS)

    def step(self, all_in):
        """Return the chips that each seat wins, and its equity when the chips went in."""
        live = all_in.copy()
        live[:, -1] |= ~live.any(axis=1)  # if all the others fold, the last seat takes the antes
        stakes = np.where(live, self.stacks, ANTE)
        won = arrays.settle(stakes, self.holes, self.boards, live) - stakes
        return won, arrays.equity(self.holes, self.boards[:, :3], live)


def main(count="20000"):
    tables, thresholds = Tables(int(count), seed=1), np.array([0, 0.3, 0.5, 0.65, 0.8, 0.9])
    all_in = tables.reset() >= thresholds
    won, equities = tables.step(all_in)
    for seat, threshold in enumerate(thresholds):
        print(
            f"All in from a strength of {threshold:.2f}: {won[:, seat].mean():+6.2f} chips a hand, "
            f"with {equities[all_in[:, seat], seat].mean():.0%} equity"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
