"""Range text as charts write it, and ranges given as lists, mappings and grids."""

import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from fasteval import Range, RangeError, equity
from tests.cases import load

CASES = load("charts")


@pytest.mark.parametrize("case", CASES["text"], ids=lambda case: ascii(case["text"]))
def test_spellings(case):
    assert Range(case["text"]) == Range(case["means"])


@pytest.mark.parametrize("case", CASES["refused_text"], ids=lambda case: ascii(case["text"]))
def test_unclear_text_is_refused(case):
    with pytest.raises(RangeError) as caught:
        Range(case["text"])
    assert case["names"] in str(caught.value)


@pytest.mark.parametrize(
    ("text", "means"),
    [("8.6%, 66+", "66+"), ("7x+", "A6+,K6+,Q6+,J6+,T6+,96+,86+,76"), ("KdKc-QdQc", "KdKc,QdQc")],
)
def test_a_player_in_short_deck(text, means):
    """Its 54 pairs are 8.6% of 630 combos."""
    one, two = (equity([hands, "9s9h"], "Th7h6c8dJs", game="shortdeck") for hands in (text, means))
    assert (one.showdowns, one.players[0].equity) == (two.showdowns, two.players[0].equity)


@pytest.mark.parametrize(
    "given",
    [
        {"AA": 1, "AKs": 0.5, "72o": 0},
        {"AA": True, "AKs": "50%"},
        {"KK+": Decimal(1), "KK": np.float32(0), "AKs": Fraction(1, 2)},
        ["AA", "AKs:0.5"],
        ("KK+", "!KK", "AKs:0.5"),
        {"AA", "AKs@50"},
        [("AA", 1), ("AKs", 0.5)],
        np.array(["AA", "AKs:0.5"]),
        Range("AA,AKs:0.5"),
    ],
)
def test_lists_and_mappings(given):
    assert Range(given) == Range("AA,AKs:0.5")


def test_the_items_of_a_list_do_not_run_together():
    assert Range(["AA:0", "55", "33-", "44", "Ah Kh"]) == Range("55-22,AhKh")
    assert Range([]) == Range({}) == Range("")


@pytest.mark.parametrize(
    ("given", "error", "names"),
    [
        ({"AA": 50}, RangeError, "'AA' is 50"),
        ({"AA": float("nan")}, RangeError, "nan"),
        ({"AA": 10**5000}, RangeError, "bits"),
        ({"AA": "often"}, RangeError, "often"),
        ({"AA:0.5": 0.5}, RangeError, "only one"),
        ({"": 1}, RangeError, "no hand"),
        ({"AKx": 1}, RangeError, "AKx"),
        ({"AA": None}, TypeError, "NoneType"),
        ({22: 1}, TypeError, "'22'"),
        ([0.5] * 1326, TypeError, "from_weights"),
        (itertools.repeat("AA"), RangeError, "1,000,000"),
        (b"AA", TypeError, "bytes"),
        (None, TypeError, "NoneType"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_lists_and_mappings(given, error, names):
    with pytest.raises(error, match=names):
        Range(given)


def test_a_grid_has_aces_first_and_suited_hands_above_the_diagonal():
    grid = np.eye(13)
    grid[0, 1], grid[12, 7] = 0.5, 0.25
    assert Range.from_weights(grid) == Range.from_weights(grid.tolist()) == Range("22+,AKs:0.5,72o:0.25")
    grid[1, 0] = 50
    with pytest.raises(RangeError, match="AKo is 50"):
        Range.from_weights(grid)


@pytest.mark.integration
def test_pandas_labels_are_never_taken_for_values_nor_ignored():
    pd = pytest.importorskip("pandas")
    ranks = list("AKQJT98765432")
    frame = pd.DataFrame(np.eye(13), index=ranks, columns=ranks)
    assert Range.from_weights(frame) == Range.from_weights(frame.astype("Int64")) == Range("22+")
    assert (
        Range(pd.Series({"AA": 1, "AKs": 0.5})) == Range(pd.Series(["AA", "AKs:0.5"])) == Range("AA,AKs:0.5")
    )
    with pytest.raises(TypeError, match="DataFrame"):
        Range(pd.DataFrame({"AA": [0], "KK": [1]}))
    with pytest.raises(TypeError, match=r"Range\(series\)"):
        Range.from_weights(pd.Series(1.0, index=[f"combo {number}" for number in range(1326)]))
    with pytest.raises(RangeError, match="from A down to 2"):
        Range.from_weights(frame.sort_index())


def test_any_before_a_hand_is_not_taken_for_every_hand():
    with pytest.raises(RangeError, match="'any Ax' would be every hand"):
        Range("22+, any Ax")
    assert Range("any !72o") == Range("random,!72o")
    assert Range("any AA:0.5") == Range("random,AA:0.5")


def test_a_look_alike_letter_is_named():
    with pytest.raises(RangeError, match=r"U\+0410"):
        Range("QQ+, \u0410Ks")
