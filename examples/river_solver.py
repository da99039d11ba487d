"""Solve a river with CFR+, on a prepared Board: python examples/river_solver.py [BOARD [RANGE RANGE]]

Each player may bet three quarters of the pot, and the other may then raise all in. Every array has an entry
for each combo, so one pass over the tree updates both whole ranges.
"""

import sys

import numpy as np

from fasteval import Range
from fasteval.features import Board

POT, BET, STACK = 100, 75, 300


class End:
    """A showdown, or a fold by `folder`. A value is chips won, beyond an even split of the pot."""

    def __init__(self, stake, folder=None):
        self.prize, self.folder = POT / 2 + stake, folder

    def values(self, board, player, opposing, visit):
        if self.folder is None:
            return self.prize * board.showdown_values(opposing)
        return self.prize * board.fold_values(opposing) * (-1 if self.folder == player else 1)


class Decision:
    def __init__(self, player, **moves):
        self.player, self.moves = player, moves
        self.regrets = np.zeros((len(moves), 1326))
        self.played = np.zeros((len(moves), 1326))

    def values(self, board, player, opposing, visit):
        """What each of `player`'s combos wins, times the opposing weight that gets here beside it."""
        return visit(self, board, player, opposing)

    def each_move(self, board, player, reaches, visit):
        pairs = zip(self.moves.values(), reaches, strict=False)
        return np.array([node.values(board, player, reach, visit) for node, reach in pairs])


def in_proportion(amounts):
    total = amounts.sum(axis=0)
    return np.divide(amounts, total, out=np.full_like(amounts, 1 / len(amounts)), where=total > 0)


def facing_a_bet(player):
    facing_a_raise = Decision(1 - player, fold=End(BET, 1 - player), call=End(STACK))
    return Decision(player, fold=End(0, player), call=End(BET), all_in=facing_a_raise)


def learn(importance):
    def visit(node, board, player, opposing):
        strategy = in_proportion(node.regrets)
        if node.player != player:
            node.played += importance * strategy * opposing
            return node.each_move(board, player, strategy * opposing, visit).sum(axis=0)
        by_move = node.each_move(board, player, [opposing] * len(node.moves), visit)
        values = (strategy * by_move).sum(axis=0)
        node.regrets = np.maximum(0, node.regrets + by_move - values)
        return values

    return visit


def respond(node, board, player, opposing):
    """The best that `player` can do against the other's average strategy."""
    if node.player != player:
        return node.each_move(board, player, in_proportion(node.played) * opposing, respond).sum(axis=0)
    return node.each_move(board, player, [opposing] * len(node.moves), respond).max(axis=0)


def exploitability(root, board, ranges):
    """As a share of the pot: what a perfect opponent would win, on average over the two seats."""
    won = sum(ranges[seat] @ root.values(board, seat, ranges[1 - seat], respond) for seat in (0, 1))
    return won / 2 / (ranges[0] @ board.fold_values(ranges[1])) / POT


def main(cards="Qh 7h 2c 3d 9s", first="22+, A2s+, KTs+, QTs+, JTs, 65s, AJo+", second="25%"):
    board, ranges = Board(cards), [Range(first).weights, Range(second).weights]
    root = Decision(0, check=Decision(1, check=End(0), bet=facing_a_bet(0)), bet=facing_a_bet(1))
    for step in range(1, 201):
        for seat in (0, 1):
            root.values(board, seat, ranges[1 - seat], learn(importance=step))
        if step in (1, 10, 50, 200):
            print(
                f"After {step} steps, exploitability is {exploitability(root, board, ranges):.3%} of the pot"
            )
    dealt = ranges[0] * board.fold_values(ranges[1])
    print(f"The first player bets {np.average(in_proportion(root.played)[1], weights=dealt):.0%} of the time")


if __name__ == "__main__":
    main(*sys.argv[1:])
