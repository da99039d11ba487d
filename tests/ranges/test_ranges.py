import pickle
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fasteval import CardError, FastevalError, Range, RangeError, equity
from tests.cases import load

CASES = load("ranges")


@pytest.mark.parametrize("case", CASES["read"], ids=lambda case: ascii(case["text"]))
def test_reading(case):
    hands = Range(case["text"])
    assert (len(hands), hands.total) == (case["combos"], pytest.approx(case["weight"]))
    assert Range(str(hands)) == hands


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("KQs-T9s", "KQs QJs JTs T9s"),
        ("J9o-75o", "J9o T8o 97o 86o 75o"),
        ("Q9+", "Q9 QT QJ"),
        ("A4s-", "A4s A3s A2s"),
        ("4xo", "43o 42o"),
        ("33-\nAKs", "22 33 AKs"),
        ("66-\xa044", "66 55 44"),
        ("1010, 10h9h", "TT Th9h"),
        ("AA:0.5,QQ+", "AA KK QQ"),
        ("AA,QQ+:0.5,AA", "AA KK:0.5 QQ:0.5"),
        ("AA:0, 55", "55"),
        ("66:0,55:1", "55"),
        ("AA:1,55", "AA 55"),
        ("AA:0.5,55", "AA:50% 55"),
        ("AA : 1e-1", "AA@10"),
        ("[50]AA[/50][25]KK[/25]QQ", "AA:0.5 KK:0.25 QQ"),
        ("0.5(QQ+,!KK)", "AA:0.5 QQ:0.5"),
        ("1%:0.5", "KK+:0.5"),
        ("3%", "88+"),
        ("0.001%", "AA"),
        ("random,!AK", "100% AK:0"),
    ],
)
def test_meanings(text, means):
    assert Range(text) == Range(means)


@pytest.mark.parametrize(
    ("text", "names"),
    [(case["text"], case["names"]) for case in CASES["refused"]]
    + [
        ("22,5%", "22.5%"),
        ("AA@12,55", "12,55"),
        ("66-\r\n44", "66-44"),
        ("T9s-", "T9s-32s"),
        ("AKs-AQo", "AKs-AQo"),
        ("AA-AK", "AA-AK"),
        ("AA-KK-QQ", "AA-KK-QQ"),
        ("AhKhQsQd", "AhKhQsQd"),
        ("AA:", "AA:"),
        ("AA:0.5:0.5", "0.5:0.5"),
        ("AA:inf", "inf"),
        ("AA@101", "AA@101"),
        ("AA:1e999", "1e999"),
        ("[50]AA[/60]", "[/60]"),
        ("[50]AA)", "[50]"),
        ("0.5(AA[/50]", "[/50]"),
        ("[50]AA:0.5[/50]", "AA:0.5"),
        ("[50][20]AA[/20][/50]", "[20]"),
        ("50(AA)", "50("),
        ("AA)", ")"),
        ("AA,!KK:0.5", "!KK:0.5"),
        ("AA!KK", "AA!KK"),
        ("2x", "2x"),
        ("A A", "'A'"),
        ("٣٣", "٣٣"),
    ],
)
def test_refusals_quote_the_fault(text, names):
    with pytest.raises(RangeError) as caught:
        Range(text)
    assert names in str(caught.value)


def test_a_share_takes_classes_by_equity_against_a_random_hand():
    inside, cut = Range("15%"), {True: [], False: []}
    ranks = "AKQJT98765432"
    for hand in (
        a + "h" + b + s for i, a in enumerate(ranks) for b in ranks[i:] for s in "hd" if a + "h" != b + s
    ):
        cut[hand in inside].append(equity([hand, "random"]).players[0].equity)
    assert min(cut[True]) > max(cut[False])
    assert abs(len(inside) - 0.15 * 1326) <= 6


def test_text_has_a_limit_and_anything_below_it_is_read():
    with pytest.raises(RangeError, match="1,000,001"):
        Range("x" * 1_000_001)
    assert len(Range("random," * 142_000)) == 1326
    assert len(Range("AA" + " " * 999_000 + "KK")) == 12
    for text in ("1" * 999_000 + "x", "AA" + "- " * 490_000, "[" * 999_000, "!" + " " * 999_000):
        with pytest.raises(RangeError):
            Range(text)


def test_combo_order_is_pinned():
    assert [
        np.flatnonzero(Range(hand).weights).item() for hand in ("2d2c", "2h2c", "2h2d", "AhKh", "AsAh")
    ] == [*(0, 1, 2, 1271, 1325)]


@given(st.integers(0, 2**32), st.lists(st.floats(0, 1), min_size=1, max_size=3))
def test_text_reads_back_equal(seed, values):
    rng, ranks = random.Random(seed), "AKQJT98765432"
    items = [f"{rng.choice(ranks[:5])}{rng.choice(ranks[5:])}{rng.choice(['s', 'o', ''])}-" for _ in range(6)]
    items = [item.replace("T9", "T8") for item in items] + [rng.choice(ranks) * 2 + rng.choice("+-")]
    weights = Range(",".join(f"{item}:{rng.choice(values)!r}" for item in items)).weights.copy()
    weights[rng.sample(range(1326), rng.choice([0, 5, 1326]))] = rng.choice(values)
    hands = Range.from_weights(weights)
    assert Range(str(hands)).weights.tolist() == weights.tolist()


@given(st.text("AKT92sohx+-:@%!.,05[]/() ", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        hands = Range(text)
    except RangeError as error:
        assert "'" in str(error)
    else:
        assert Range(str(hands)) == hands


@pytest.mark.parametrize(
    "text", ["22+,A2s+,ATo+,KTs+,KQo,QTs+,JTs", "TT-77,AQ+,A5s-A2s:0.5", "AhKh", "random", "random:0.5", ""]
)
def test_text_is_compact(text):
    assert str(Range(text)) == text


def test_set_operations():
    one, two = Range("AA,KK:0.5"), Range("KK:0.75,QQ")
    assert one | two == Range("AA,KK:0.75,QQ")
    assert one & two == Range("KK:0.5")
    assert one - two == Range("AA")
    assert ("AsAh" in one, [47, 46] in one, "QsQh" in one) == (True, True, False)
    with pytest.raises(CardError, match="AKs"):
        assert "AKs" in one


def test_ranges_are_values():
    hands = Range("QQ+:0.3")
    assert {hands, pickle.loads(pickle.dumps(hands)), Range.from_weights(hands.weights)} == {hands}
    with pytest.raises(ValueError, match="read-only"):
        hands.weights[0] = 1
    with pytest.raises(AttributeError):
        hands.total = 1


@pytest.mark.parametrize(
    ("vector", "error", "names"),
    [
        ([1] * 169, RangeError, "169"),
        ([0] * 1325 + [1.5], RangeError, r"1325 \(As Ah\) is 1.5"),
        ([np.nan] * 1326, RangeError, "nan"),
        (np.ma.masked_less(np.linspace(0, 1, 1326), 0.5), FastevalError, "masked"),
        (["1"] * 1326, TypeError, "numbers"),
    ],
)
def test_bad_weights(vector, error, names):
    with pytest.raises(error, match=names):
        Range.from_weights(vector)
