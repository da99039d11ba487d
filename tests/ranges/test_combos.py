"""A range, combo by combo: iterating, indexing, scaling and blockers."""

from decimal import Decimal

import numpy as np
import pytest

from fasteval import CardError, Range, RangeError, equity, format_cards, parse_cards, settle
from tests.brute_force import COMBOS

HANDS = Range("QQ+,AKs:0.5,7h2c:0.25")


def test_it_iterates_in_combo_order_and_reads_back():
    names = [format_cards(cards).replace(" ", "") for cards in COMBOS]
    assert list(HANDS.items()) == [pair for pair in zip(names, HANDS.weights, strict=True) if pair[1]]
    assert Range(dict(HANDS)) == HANDS
    assert Range(list(HANDS)) == Range("QQ+,AKs,7h2c")


def test_a_combo_in_any_spelling_gives_its_weight():
    assert [HANDS[hand] for hand in ("AhKh", "K♥ A♥", [50, 46], "2c7h", "AhKd")] == [0.5, 0.5, 0.5, 0.25, 0]
    assert (HANDS.get("AhKh"), HANDS.get("AhKd"), HANDS.get("AhKd", -1)) == (0.5, None, -1)


@pytest.mark.parametrize(
    ("key", "error", "cause"),
    [("AKs", CardError, "several combos"), ("AhAh", CardError, "twice"), (0, TypeError, "not int")],
)
def test_what_is_no_combo_is_refused(key, error, cause):
    with pytest.raises(error, match=cause):
        HANDS[key]


@pytest.mark.parametrize("half", [0.5, np.float32(0.5), Decimal("0.5")], ids=lambda half: type(half).__name__)
def test_scaling_from_either_side(half):
    assert HANDS * half == half * HANDS == Range("QQ+:0.5,AKs:0.25,7h2c:0.125")


def test_scaling_reaches_0_and_1():
    assert (HANDS * 0.5 * 2, len(HANDS * 0), len(Range("") * 3)) == (HANDS, 0, 0)
    assert Range("AA:0.07") * (100 / 7) == Range("AA")
    assert Range(str(HANDS * 1e-7)) == HANDS * 1e-7


@pytest.mark.parametrize("factor", [-0.5, 2.5, float("nan"), float("inf"), 10**400], ids=lambda n: str(n)[:4])
def test_a_factor_that_leaves_0_to_1_is_refused(factor):
    with pytest.raises(RangeError, match="scaled by 0 to 2,"):
        HANDS * 0.5 * factor


@pytest.mark.parametrize("factor", ["2", True, None, HANDS], ids=lambda factor: type(factor).__name__)
def test_only_a_number_scales(factor):
    with pytest.raises(TypeError):
        HANDS * factor


def test_blockers_take_the_combos_that_hold_them():
    assert dict(HANDS.without("Ah 2c")) == {
        combo: weight for combo, weight in HANDS.items() if "Ah" not in combo and "2c" not in combo
    }
    assert HANDS.without("") == HANDS
    with pytest.raises(CardError, match="joker"):
        HANDS.without("SJ")


def test_a_range_does_not_pass_for_a_list_of_players_or_cards():
    for call in (equity, parse_cards, lambda hands: settle([1] * 4, hands, "2c3d4h8s9s")):
        with pytest.raises(TypeError, match="not Range"):
            call(Range("AKs"))
