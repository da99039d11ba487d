import pickle
from itertools import pairwise

import pytest

from fasteval import (
    CardError,
    Category,
    FastevalError,
    best_hand,
    evaluate,
    evaluate_many,
    format_cards,
    hand_category,
    win_percent,
    winners,
)
from tests.cases import load


@pytest.mark.parametrize(
    ("cards", "five", "words"),
    [
        ("Ts Js Qs Ks As 2c", "As Ks Qs Js Ts", "Royal flush"),
        ("Ad 2d 3d 4d 5d", "5d 4d 3d 2d Ad", "Straight flush, five high"),
        ("6c 6d 6h 6s 2c Kd", "6c 6d 6h 6s Kd", "Four of a kind, sixes"),
        ("Ac Ad 9c 9d 9h", "9c 9d 9h Ac Ad", "Full house, nines full of aces"),
        ("2h 5h 7h 9h Jh Kh", "Kh Jh 9h 7h 5h", "Flush, king high"),
        ("Ac Kd Qh Js Tc", "Ac Kd Qh Js Tc", "Straight, ace high"),
        ("2c 2d 2h Ac 7d", "2c 2d 2h Ac 7d", "Three of a kind, twos"),
        ("9c 9d Kh Ks 2c 2d 7h", "Kh Ks 9c 9d 7h", "Two pair, kings and nines"),
        ("3c Jd Jh 8s 2c", "Jd Jh 8s 3c 2c", "Pair, jacks"),
        ("7c 5d 4h 3s 2c", "7c 5d 4h 3s 2c", "High card, seven"),
        ("Ah Kh 9h 5h SJ", "Ah Kh Qh 9h 5h", "Flush, ace high"),
    ],
)
def test_best_hand_shows_the_five_cards_and_names_them(cards, five, words):
    hand = best_hand(cards)
    assert (format_cards(hand.cards), str(hand)) == (five, words)


def test_best_hands_compare_the_natural_way():
    ordered = [best_hand(cards) for cards in load("hands")["weakest_to_strongest"]]
    assert all(weak < strong for weak, strong in pairwise(ordered))
    assert ordered[1] > ordered[0]
    assert len({best_hand("As Ks 2c 3d 9h"), best_hand("Ad Kc 2h 3s 9d")}) == 1
    assert pickle.loads(pickle.dumps(ordered[3])) == ordered[3]


def test_hands_of_different_rankings_do_not_compare():
    holdem, short = (best_hand("As Ks Qs Js Ts", game=game) for game in ("holdem", "shortdeck"))
    assert holdem != short
    assert holdem == best_hand("As Ks 2c 2d", "Qs Js Ts", game="omaha")
    with pytest.raises(FastevalError, match="shortdeck"):
        sorted([holdem, short])


def test_other_games_name_their_hands():
    assert str(best_hand("Ah 6d 7c 8h 9c", game="shortdeck")) == "Straight, nine high"
    assert hand_category("Ah Th 9h 7h Kh", game="shortdeck") is Category.FLUSH
    assert hand_category("9s 9d 9c 7h Kh", game="shortdeck-trips") is Category.THREE_OF_A_KIND
    assert format_cards(best_hand("Ah Kc Qd 9s", "2h 7h Jh 8h 4h", game="omaha").cards) == "Ah Kc Jh 8h 7h"


def test_winners():
    assert winners(["AhKd", "AcKh", "Qd4c"], "2c7d9hJs3s") == [0, 1]
    assert winners(["2c 3c 4c 5c 7d", "2d 3d 4d 5d 6h"]) == [1]
    assert winners(["AhTh", "9s9d"], "9h7h7cKhQd", game="shortdeck") == [0]
    assert winners(["AhKcQd9s", "8c8d3s2c"], "2h7hJh8h4h", game="omaha") == [1]


def test_a_joker_ignores_the_other_players_cards():
    assert winners(["AsAh", "KsSJ"], "Qs Js Ts Ad Ac") == [1]


@pytest.mark.parametrize("case", load("hands")["win_percent"], ids=str)
def test_win_percent(case):
    assert win_percent(case["hole"], case["board"]) == case["percent"]


@pytest.mark.parametrize(
    ("call", "error", "names"),
    [
        (lambda: winners(["AhKd", "AhQd"], "2c7d9h"), CardError, "hand 1: Ah"),
        (lambda: winners(["AhKd", "2cQd"], "2c7d9h"), CardError, "hand 1: 2c"),
        (lambda: winners(["AhKd", "QsQd"]), CardError, "hand 0.*not 2"),
        (lambda: winners([]), CardError, "0"),
        (lambda: winners("AhKd QsQd", "2c7d9h"), TypeError, "not str"),
        (lambda: winners({"AhKd", "QsQd"}, "2c7d9h"), TypeError, "not set"),
        (lambda: win_percent("AhKd", "2c7d9h"), CardError, "has 3"),
        (lambda: win_percent("AhSJ", "2c7d9hTsJs"), CardError, "SJ"),
        (lambda: Category.of(7463), FastevalError, "7463"),
        (lambda: Category.of(1405, game="shortdeck"), FastevalError, "1405"),
        (lambda: Category.of(0), FastevalError, "not 0"),
        (lambda: Category.of(1.0), TypeError, "float"),
        (lambda: evaluate("2c Ks Qs Js Ts", game="shortdeck"), CardError, "2c"),
        (lambda: evaluate("SJ Ks Qs Js Ts", game="shortdeck"), CardError, "SJ"),
        (lambda: evaluate("As Ks Qs Js Ts 2c 3c", game="omaha"), CardError, "apart"),
        (lambda: evaluate("As Ks", "Qs Js Ts", game="omaha"), CardError, "holdem"),
        (lambda: evaluate("As Ks Qs Js Ts", game="snap"), FastevalError, "snap"),
        (lambda: evaluate("As Ks Qs Js Ts", game="holdem\0"), FastevalError, "unknown game"),
        (lambda: evaluate("As Ks Qs Js Ts", game=None), TypeError, "game"),
        (lambda: evaluate("As Ks Qs Js Ts", gam="holdem"), TypeError, "gam"),
        (lambda: evaluate("As Ks Qs Js", "2c 3c 4c", game="omaha-hilo"), FastevalError, "settle or equity"),
        (lambda: evaluate_many([range(9)], game="omaha-hilo"), FastevalError, "settle or equity"),
    ],
)
def test_refusals(call, error, names):
    with pytest.raises(error, match=names):
        call()
