import random
from fractions import Fraction

import pytest

from fasteval import CardError, FastevalError, naive, settle

BOARD = "Ah7c2d9s3h"


@pytest.mark.parametrize(
    ("stakes", "hands", "won"),
    [
        ([50, 50, 100, 100], ["AsKd", "AcKh", "QsQd", "JsJd"], [100, 100, 100, 0]),
        ([30, 100], ["AsKd", "QsQd"], [60, 70]),
        ([10, 10, 5], ["AsKd", "AcKh", None], [13, 12, 0]),
        ([2, 10, 10, 10], [None, "AsKd", "AcKh", "AdKc"], [0, 11, 11, 10]),
        ([20, 50, 80], ["AsKd", None, None], [120, 0, 30]),
        ([0, 10, 10], ["AsKd", "QsQd", "JsJd"], [0, 20, 0]),
        ([0, 0], ["AsKd", "QsQd"], [0, 0]),
        ([10**30, 10**30], ["SJ2c", "QsQd"], [2 * 10**30, 0]),
    ],
)
def test_pots(stakes, hands, won):
    assert settle(stakes, hands, BOARD) == won


def test_the_last_player_in_needs_no_board():
    assert settle([1, 2, 6], [None, None, "7c2d"], "") == [0, 0, 9]


def test_split_pots():
    hands = ["As2dKcKh", "Ac2h9d9s", "QsQdJcTc"]
    assert settle([100] * 3, hands, "3c6d8hJdTs", game="omaha-hilo") == [75, 75, 150]
    assert settle([7] * 3, hands, "3c6d8hQh5s", game="omaha-hilo") == [5, 5, 11]
    assert settle([7] * 3, hands, "3cKd9hQh5s", game="omaha-hilo") == [0, 0, 21]


@pytest.mark.parametrize(("game", "size"), [("holdem", 2), ("omaha-hilo", 4)])
def test_it_agrees_with_paying_out_chip_by_chip(game, size):
    rng = random.Random(6)
    for _ in range(200):
        count, deck = rng.randint(2, 6), rng.sample(range(52), 52)
        board, stakes = deck[-5:], [rng.choice([1, 3, 10, 25]) for _ in range(count)]
        hands = [deck[seat * size :][:size] if rng.random() < 0.7 else None for seat in range(count)]
        deepest = stakes.index(max(stakes))
        hands[deepest] = deck[deepest * size :][:size]
        highs = {seat: naive.evaluate(hand, board, game=game) for seat, hand in enumerate(hands) if hand}
        lows = {seat: naive.evaluate_low(hands[seat], board) for seat in highs if size == 4}
        fair = [Fraction(0)] * count
        for layer in range(max(stakes)):
            high = {seat: rank for seat, rank in highs.items() if stakes[seat] > layer}
            low = {seat: lows[seat] for seat in high if lows.get(seat)}
            sides = [(high, max), (low, min)] if low else [(high, max)]
            for ranks, best in sides:
                takers = [seat for seat in ranks if ranks[seat] == best(ranks.values())]
                for seat in takers:
                    fair[seat] += Fraction(sum(stake > layer for stake in stakes), len(sides) * len(takers))
        won = settle(stakes, hands, board, game=game)
        assert sum(won) == sum(stakes)
        assert all(abs(chips - share) < len(set(stakes)) + 1 for chips, share in zip(won, fair, strict=True))


@pytest.mark.parametrize(
    ("stakes", "hands", "board", "error", "names"),
    [
        ([1, -1], ["AsKd", "QsQd"], BOARD, FastevalError, "stake 1.*-1"),
        ([1, 0.5], ["AsKd", "QsQd"], BOARD, FastevalError, "stake 1 is 0.5.*unit"),
        ([1], ["AsKd", "QsQd"], BOARD, FastevalError, "1 stakes but 2 hands"),
        ([1, 1], [None, None], BOARD, FastevalError, "folded"),
        ([1, 1], ["AsKd", "Qs"], BOARD, CardError, "hand 1"),
        ([1, 1], ["AsKd", "AhQd"], BOARD, CardError, "Ah"),
        ([1, 1], ["AsKd", "QsQd"], "Ah7c2d", CardError, "has 3"),
        ([1, 1], "AsKd QsQd", BOARD, TypeError, "not str"),
        ({0: 50, 1: 100}, ["AsKd", "QsQd"], BOARD, TypeError, "not dict"),
    ],
)
def test_refusals(stakes, hands, board, error, names):
    with pytest.raises(error, match=names):
        settle(stakes, hands, board)
