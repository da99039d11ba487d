from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from fasteval import CardError, FastevalError, Range, equity, evaluate, format_cards, parse_cards
from fasteval.features import equity_histograms, equity_vector, hand_potential, outs
from tests.brute_force import COMBOS, holdings_of


def sign(number):
    return (number > 0) - (number < 0)


def test_the_worked_example_of_billings_et_al():
    assert hand_potential("A♦Q♣", "3♥4♣J♥") == pytest.approx((0.585, 0.208, 0.274), abs=5e-4)


@pytest.mark.parametrize(
    ("hole", "board"), [("7h6h", "8h9cAh2d"), ("2c2d", "AsAdKhKs"), ("Ac5d", "Ad9s9h5c2s")]
)
def test_potential_agrees_with_the_textbook_loop(hole, board):
    mine, shown = parse_cards(hole), parse_cards(board)
    deck, counts = set(range(52)) - {*mine, *shown}, Counter()
    for theirs in combinations(deck, 2):
        now = sign(evaluate(theirs + shown) - evaluate(mine + shown))
        for more in combinations(deck - set(theirs), 5 - len(shown)):
            counts[now, sign(evaluate(theirs + shown + more) - evaluate(mine + shown + more))] += 1
    ahead, level, behind = (sum(counts[now, end] for end in (1, 0, -1)) for now in (1, 0, -1))
    assert hand_potential(hole, board) == pytest.approx(
        (
            (ahead + level / 2) / counts.total(),
            (counts[-1, 1] + counts[-1, 0] / 2 + counts[0, 1] / 2) / (behind + level / 2),
            (counts[1, -1] + counts[1, 0] / 2 + counts[0, -1] / 2) / (ahead + level / 2),
        )
    )


def test_the_nuts_have_no_potential():
    assert hand_potential("AsKs", "QsJsTs") == (1, 0, 0)


@pytest.mark.parametrize("board", ["", "Qh7h2c", "Qh7h2h9s", "Qh7h2c9s9h"])
@pytest.mark.parametrize("versus", ["random", "AsAh,AsKs:0.5", "AsAd"])
def test_a_vector_entry_is_that_combos_equity(board, versus):
    vector = equity_vector(board, versus)
    assert vector.shape == (1326,)
    for combo in [*range(0, 1326, 53), 1324, 1325]:
        try:
            wanted = equity([COMBOS[combo], versus], board).players[0].equity
        except FastevalError:
            wanted = np.nan
        np.testing.assert_allclose(vector[combo], wanted, rtol=1e-12)


@pytest.mark.parametrize(("board", "versus"), [("Qh7h2c9s", "random"), ("Qh7h2c", "AsAh,AsKs:0.3,9h8h")])
def test_histograms_agree_with_dealing_every_river(board, versus):
    shown, bins = parse_cards(board), 7
    histograms = equity_histograms(board, bins, versus)
    assert (histograms.shape, histograms.dtype) == ((1326, bins), np.float32)
    assert (np.isnan(histograms).any(axis=1) == np.isnan(equity_vector(board, versus))).all()
    opposing = holdings_of(Range(versus))
    for combo in (5, 700, 1271):
        mine, wanted = COMBOS[combo], np.zeros(bins)
        for more in combinations(set(range(52)) - {*mine, *shown}, 5 - len(shown)):
            river, share, total = shown + more, 0, 0
            for theirs, weight in opposing.items():
                if not {*theirs} & {*mine, *river}:
                    share += weight * (1 + sign(evaluate(theirs + river) - evaluate(mine + river))) / 2
                    total += weight
            if total:
                wanted[min(bins - 1, int(share * bins / total))] += total
        np.testing.assert_allclose(histograms[combo], wanted / wanted.sum(), rtol=1e-6)


@pytest.mark.parametrize(
    ("hole", "board", "versus", "wanted"),
    [
        ("AhKh", "2h7h9c3s", "QsQd", "3h 4h 5h 6h 8h 9h Th Jh Qh Kc Kd Ks Ac Ad As"),
        ("AhKh", "2h7h9c", "AsKs", "3h 4h 5h 6h 8h 9h Th Jh Qh"),
        ("QsQd", "2h7h9c3s", "AhKh", ""),
    ],
)
def test_outs(hole, board, versus, wanted):
    assert format_cards(outs(hole, board, versus)) == wanted


@pytest.mark.parametrize(
    ("call", "error", "names"),
    [
        (lambda: hand_potential("AsKs", ""), CardError, "has 0"),
        (lambda: hand_potential("AsSJ", "2c3c4c"), CardError, "SJ"),
        (lambda: outs("AsKs", "2c3c4c5c6c", "QsQd"), CardError, "has 5"),
        (lambda: outs("AsKs", "2c3c4c", "AsQd"), CardError, "As"),
        (lambda: equity_histograms("2c3c4c5c6c"), CardError, "has 5"),
        (lambda: equity_histograms("2c3c4c", bins=0), FastevalError, "bins"),
        (lambda: equity_histograms("2c3c4c", bins=2.5), TypeError, "bins"),
        (lambda: equity_vector("2c3c4c", "xyz"), FastevalError, "xyz"),
    ],
)
def test_refusals(call, error, names):
    with pytest.raises(error, match=names):
        call()
