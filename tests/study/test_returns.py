"""`expected_returns`, against `settle` on every runout."""

import random
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest

from fasteval import CardError, FastevalError, Range, RangeError, settle
from fasteval.study import expected_returns
from tests.brute_force import HOLE_CARDS, deck_of, holdings_of

EVEN = 1440  # chips that split evenly between two halves and among five winners


def mean_payouts(stakes, hands, board, dead=(), *, game="holdem", dead_money=0):
    seen = {*board, *dead, *(card for hand in hands for card in hand or ())}
    runouts = combinations([card for card in deck_of(game) if card not in seen], 5 - len(board))
    chips = [EVEN * stake for stake in stakes]
    paid = [
        settle(chips, hands, [*board, *more], game=game, dead_money=EVEN * dead_money) for more in runouts
    ]
    return np.mean(paid, axis=0) / EVEN


@pytest.mark.parametrize("game", HOLE_CARDS)
def test_dealt_tables_agree_with_settle(game):
    deal, size = random.Random(game), HOLE_CARDS[game]
    for table in range(40):
        deck, seats = deal.sample(deck_of(game), 36), deal.randint(1, 5)
        hands = [deck[size * at : size * (at + 1)] if deal.random() < 0.75 else None for at in range(seats)]
        hands[0] = deck[:size]
        stakes = [deal.choice([0, 5, 5, 20, 50, 50, 90]) for _ in hands]
        spot = stakes, hands, deck[30 : 30 + (3 if table < 2 else deal.choice([4, 5]))], deck[35:]
        options = {"game": game, "dead_money": deal.choice([0, 3])}
        assert expected_returns(*spot, **options) == pytest.approx(mean_payouts(*spot, **options)), spot


@pytest.mark.parametrize(
    ("stakes", "texts"),
    [([10, 40, 60], ["AhKh", "QQ:0.5,AKs", "JTs"]), ([10, 40, 40], ["Ah??", "KhQh", "JJ"])],
    ids=["ranges in the side pot", "an unknown card outside it"],
)
def test_ranges_agree_with_settle_on_every_deal(stakes, texts):
    board, total, sums = [30, 22, 0, 37], 0, 0  # 9h 7h 2c Jd
    aces = {(50, card): 1 for card in range(52) if card != 50}
    for deal in product(
        *(aces.items() if "?" in text else holdings_of(Range(text)).items() for text in texts)
    ):
        hands, weight = [hand for hand, _ in deal], np.prod([weight for _, weight in deal])
        if len({*board, *(card for hand in hands for card in hand)}) == 10:
            total, sums = total + weight, sums + weight * mean_payouts(stakes, hands, board)
    assert expected_returns(stakes, texts, board) == pytest.approx(sums / total)


def test_amounts_need_no_unit():
    # The straight is the board's, so each pot is split.
    stakes = [Decimal("0.1"), Fraction(1, 3), np.float32(0.5)]
    wanted = [0.1, 1 / 3, 0.5]
    assert expected_returns(stakes, ["2c2d", "3c3d", "4c4d"], "AsKhQsJhTs") == pytest.approx(wanted)
    assert expected_returns([10**30, 1e-9], ["2c2d", "3c3d"], "AsKhQsJhTs") == pytest.approx([1e30, 1e-9])


def test_the_last_player_left_needs_no_cards():
    assert expected_returns([30, 10], ["????", None], game="omaha", dead_money=2) == [42, 0]


REFUSALS = {
    "2 stakes but 1 hands": (FastevalError, [1, 1], ["AsAd"]),
    "all 2 seats have folded": (FastevalError, [1, 1], [None, None]),
    "stake 1 must be finite and at least 0": (FastevalError, [1, -1], ["AsAd", "KsKd"]),
    "not nan": (FastevalError, [1, float("nan")], ["AsAd", "KsKd"]),
    "stake 0 must be a number": (TypeError, ["1", 1], ["AsAd", "KsKd"]),
    "not bool": (TypeError, [False, 1], ["AsAd", "KsKd"]),
    "hands must be a list": (TypeError, [1, 1], "AsAd KsKd"),
    "hand 1: holdem takes 2": (CardError, [1, 1], ["AsAd", "KsKdQsQd"]),
    "As is given twice": (CardError, [0, 1], ["AsAd", "AsKd"]),
    "'QQ' is all in for less": (RangeError, [1, 2, 2], ["QQ", "AsAd", "KsKd"]),
    "too many showdowns": (FastevalError, [1] * 5, ["30%"] * 5),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_refusals_name_their_cause(cause):
    error, stakes, hands = REFUSALS[cause]
    with pytest.raises(error, match=cause):
        expected_returns(stakes, hands)
