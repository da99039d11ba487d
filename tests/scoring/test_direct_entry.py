"""The C entry for per-hand calls, given what nobody should give it."""

import gc
import pickle
import sys
from contextlib import suppress
from enum import IntEnum

import pytest

from fasteval import CardError, evaluate, evaluate5, evaluate7
from fasteval._binding._native import read_plain_cards
from fasteval.compat.treys import Card, Evaluator
from tests.processes import python

ROYAL = [51, 47, 43, 39, 35, 0, 5]


def test_an_item_may_empty_the_list_that_holds_it():
    class Vandal:
        def __index__(self):
            cards.clear()
            return 47

    cards = [51, Vandal(), 43, 39, 35, 0, 5]
    with pytest.raises(CardError, match="not 2"):
        evaluate7(cards)


def test_an_item_may_grow_the_list_for_ever():
    class Weed:
        def __index__(self):
            cards.append(self)
            return 47

    cards = [Weed()] * 7
    with pytest.raises(CardError, match="Ks is given twice"):
        evaluate7(cards)


def test_subclasses_read_like_their_bases():
    ace = IntEnum("Id", {"ACE": 51}).ACE
    assert evaluate7([ace, *ROYAL[1:]]) == 1
    assert evaluate7(type("Cards", (list,), {})(ROYAL)) == 1
    assert evaluate7(type("Text", (str,), {})("AsKsQsJsTs2c3d")) == 1
    assert evaluate(ROYAL, game=type("Text", (str,), {})("holdem")) == 1


@pytest.mark.parametrize(
    ("odd", "error"),
    [
        (True, TypeError),
        (5.0, TypeError),
        (None, TypeError),
        ("\ud800s", CardError),
        ("\0\0", CardError),
        ("", CardError),
        (2**30 + 5, CardError),
        (2**64 + 5, CardError),
        (-5, CardError),
        pytest.param(10**10_000, CardError, id="huge"),
    ],
)
def test_odd_items(odd, error):
    cards = [*ROYAL[:6], odd]
    for args in ([cards], cards, [cards[:2], cards[2:]]):
        with pytest.raises(error, match="card"):
            evaluate7(*args)


@pytest.mark.parametrize(
    "text", ["AsKsQsJsTs2c\ud800d", "AsKsQsJsTs2c3\0", "As Ks Qs Js Ts 2c\x003d"], ids=ascii
)
def test_odd_text(text):
    with pytest.raises(CardError, match="not a card"):
        evaluate7(text)


def test_odd_calls():
    for call in (evaluate, evaluate5, evaluate7):
        for args, keywords in [((), {}), ((ROYAL,), {"name": 1}), ((), {"game": "holdem"})]:
            with pytest.raises(TypeError):
                call(*args, **keywords)
    assert evaluate(cards=ROYAL[:2], board=ROYAL[2:]) == 1


def test_the_functions_pickle():
    assert pickle.loads(pickle.dumps(evaluate7)) is evaluate7


@pytest.mark.exhaustive
def test_ten_million_calls_leak_nothing():
    weak, big = [0, 5, 10, 15, 20, 25, 30], 10**12
    bad, text, odd = [*weak[:6], big], "2c3d4h5s7c8d9h", "2c3d4h5s7c8d9♥"
    evaluator, hole, board = (
        Evaluator(),
        Card.hand_to_binary(["2c", "3d"]),
        Card.hand_to_binary(["4h", "5s", "7c"]),
    )
    watched = [weak, big, bad, text, odd, evaluator, hole, board, CardError]

    def exercise(rounds):
        for _ in range(rounds):
            for _ in range(16):
                evaluate7(weak), evaluate7(text), evaluate7(*weak), evaluate(weak, game="holdem")
                read_plain_cards(text), evaluator.evaluate(hole, board)
            evaluate7(odd), evaluator.evaluate(hole, board=board)
            with suppress(CardError):
                evaluate7(bad)
            with suppress(TypeError):
                evaluate5(weak, game=big)
        gc.collect()
        return [sys.getrefcount(item) for item in watched], sys.getallocatedblocks()

    references, blocks = exercise(100)
    references_after, blocks_after = exercise(100_000)
    assert references_after == references
    assert blocks_after - blocks < 1000


def test_importing_evaluate7_loads_little():
    code = """
import sys
before = set(sys.modules)
from fasteval import evaluate7
evaluate7("AsKsQsJsTs2c3d")
print(*sorted(set(sys.modules) - before))
"""
    ours = {"fasteval", "fasteval._binding", "fasteval._binding._native", "fasteval._binding._cffi"}
    assert set(python(code).split()) - {"_cffi_backend", "fasteval._binding._cffi.lib"} == ours
