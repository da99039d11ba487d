"""`hits`, `breakdown` and `flop_odds`."""

import pickle
import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from fasteval import CardError, Range, RangeError
from fasteval.study import Hit, breakdown, flop_odds, hits
from tests.study.predicates import DECK, labels

# Few ranks or few suits make the rare labels common.
DECKS = {
    "whole": DECK,
    "wheel": [card for card in DECK if card[0] in "A23456K"],
    "broadway": [card for card in DECK if card[0] in "89TJQKA"],
    "four-ranks": [card for card in DECK if card[0] in "27JA"],
    "two-suits": [card for card in DECK if card[1] in "hs"],
}


@pytest.mark.parametrize(
    ("hole", "board", "wanted"),
    [
        ("AhKh", "Jh9h4c", "ace_high flush_draw nut_flush_draw overcards"),
        ("As4s", "KhKd4c", "middle_pair"),
        ("AsKs", "7h7d7c", "ace_high overcards"),
        ("As2d", "9h9d9c9s4h", "quads"),
        ("Kh3d", "Ah7h2h", "nothing flush_draw nut_flush_draw"),
        ("AsKd", "Qh7h2h3h", "ace_high overcards"),
        ("Th8h", "9h7h6c", "straight flush_draw"),
        ("9s7d", "Jh8c5s", "nothing open_ended"),
        ("As2d", "3h4c9s", "ace_high gutshot"),
        ("3s2d", "5h6d7c8s", "nothing"),
        ("Ts2d", "5h6d7c8s", "nothing gutshot"),
        ("AhKh", "Jh9h4cTs2d", "ace_high"),
        ("AhKh", "QhJhTh", "straight_flush"),
    ],
)
def test_the_corners(hole, board, wanted):
    assert hits(hole, board) == tuple(wanted.split())


@pytest.mark.parametrize("shown", [3, 4, 5])
def test_dealt_hands_agree_with_the_predicates(shown):
    deal, seen = random.Random(shown), set()
    for deck in DECKS.values():
        for _ in range(1200):
            first, second, *board = deal.sample(deck, 2 + shown)
            wanted = labels([first, second], board)
            assert hits([first, second], board) == wanted, (first, second, board)
            seen.update(wanted)
    assert seen >= {hit for hit in Hit if shown == 3 or not hit.is_draw}


@pytest.mark.parametrize("board", ["Jh 9h 4c", "Kh Kd 4c", "5h 6d 7c 8s", "Ah 2h 3h 3s", "Qh 7h 2h 9h 3c"])
def test_a_breakdown_puts_every_live_combo_under_its_labels(board):
    weights = {first + second: (at % 4 + 1) / 4 for at, (first, second) in enumerate(combinations(DECK, 2))}
    wanted = {hit: {} for hit in Hit}
    for combo, weight in weights.items():
        hole = [combo[:2], combo[2:]]
        if not {*hole} & {*board.split(), "Td"}:
            for label in labels(hole, board.split()):
                wanted[label][combo] = weight
    assert breakdown(Range(weights), board, "Td") == {hit: Range(part) for hit, part in wanted.items()}


def test_a_breakdown_takes_any_player_and_an_empty_range():
    assert (
        breakdown("AhKh", "Jh9h4c")["flush_draw"]
        == breakdown([50, 46], "Jh9h4c")["ace_high"]
        == Range("AhKh")
    )
    assert breakdown("Js??", "Jh9h4c")["trips"] == Range("")
    assert breakdown("Js??", "Jh9h4c")["set"] == Range("JsJd,JsJc")
    assert not any(breakdown(Range(""), "Jh9h4c").values())


def test_flop_odds_are_the_counts_that_arithmetic_gives():
    flops, pair, suited = comb(50, 3), flop_odds("7s7d"), flop_odds("AKs")
    assert pair["quads"] == pytest.approx(48 / flops)
    assert pair["set"] == pytest.approx(2 * comb(12, 2) * 16 / flops)
    assert suited["flush"] + suited["straight_flush"] == pytest.approx(comb(11, 3) / flops)
    assert suited["nut_flush_draw"] == pytest.approx(comb(11, 2) * 39 / flops)
    assert sum(share for hit, share in pair.items() if not hit.is_draw) == pytest.approx(1)


@pytest.mark.parametrize("more_dead", [[], ["Qs"], ["Qs", "Qh"], ["Ah", "9c"]], ids=" ".join)
def test_flop_odds_of_a_weighted_range_agree_with_the_predicates(more_dead):
    dead = [card for card in DECK if card[0] not in "9TJQA"] + more_dead
    weights = {"AsTs": 1, "AhTh": 0.5, "AdTd": 0.125, "JsJd": 0.25, "JhJc": 1, "Td9h": 0.75}
    wanted, total = Counter(), 0
    for combo, weight in weights.items():
        hole = [combo[:2], combo[2:]]
        if not {*hole} & {*dead}:
            for flop in combinations([card for card in DECK if card not in dead + hole], 3):
                total += weight
                wanted.update(dict.fromkeys(labels(hole, list(flop)), weight))
    assert flop_odds(Range(weights), dead) == pytest.approx({hit: wanted[hit] / total for hit in Hit})


def test_a_label_is_text_and_pickles_under_its_public_name():
    assert (f"{Hit.TWO_CARD_BACKDOOR}", Hit.TWO_CARD_BACKDOOR.label) == (
        "two_card_backdoor",
        "Two-card backdoor",
    )
    assert b"_labels" not in (stored := pickle.dumps(Hit.SET))
    assert pickle.loads(stored) is Hit.SET


REFUSALS = {
    "Ah is given twice": (CardError, hits, "AhKh", "Ah7c2d"),
    "3 to 5 cards": (CardError, hits, "AhKh", ""),
    "takes 2 hole cards": (CardError, hits, "AhKhQhJh", "2c3c4c"),
    "SJ is a joker": (CardError, hits, "AhSJ", "2c3c4c"),
    "BJ is a joker": (CardError, breakdown, "AA", "2c3cBJ"),
    "2c is given twice": (CardError, breakdown, "AA", "2c3c4c", "2c"),
    "xyz": (RangeError, flop_odds, "AA,xyz"),
    "is empty": (RangeError, flop_odds, Range("")),
    "holds a dead card": (RangeError, flop_odds, "AhKh", "Ah"),
    "leave no flop": (CardError, flop_odds, "AA", DECK[:48]),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_refusals_name_their_cause(cause):
    error, call, *arguments = REFUSALS[cause]
    with pytest.raises(error, match=cause):
        call(*arguments)
