"""Threads that change a list while a direct entry reads it. With no GIL, they do so in mid-call."""

import sysconfig
import threading

import pytest

import fasteval
from fasteval.compat import eval7, treys
from tests.processes import python

ROYAL = ["As", "Ks", "Qs", "Js", "Ts", "2d", "3d"]
BOARD = "Qs Js Ts 2d 3d"
EVALUATOR = treys.Evaluator()


def fresh_names(names=ROYAL):
    """New objects, which are freed as soon as their list drops them."""
    return [name[0] + name[1:] for name in names]


def fresh_cards(names=ROYAL):
    return list(map(eval7.Card, names))


def fresh_hands():
    return [fresh_names(["As", "Ks"]), fresh_names(["4c", "5c"])]


def fresh_range():
    return [[fresh_cards(["4c", "5c"]), float(weight)] for weight in range(1, 9)]


HERO, SHOWN = fresh_cards(ROYAL[:2]), fresh_cards(ROYAL[2:])
CASES = {
    "evaluate7": (fresh_names, fasteval.evaluate7),
    "evaluate": (fresh_names, fasteval.evaluate),
    "winners": (fresh_hands, lambda hands: fasteval.winners(hands, BOARD)),
    "settle": (fresh_hands, lambda hands: fasteval.settle([500, 500], hands, BOARD)),
    "equity": (fresh_hands, lambda hands: fasteval.equity(hands, BOARD)),
    "treys": (
        lambda: [treys.Card.new(name) + 0 for name in ROYAL],
        lambda words: EVALUATOR.evaluate(words, []),
    ),
    "eval7": (fresh_cards, eval7.evaluate),
    "eval7 range": (fresh_range, lambda hands: eval7.py_hand_vs_range_exact(HERO, hands, SHOWN)),
}


@pytest.mark.parametrize("name", CASES)
def test_a_list_may_be_refilled_during_a_call(name):
    make, call = CASES[name]
    shared, stop = make(), threading.Event()

    def refill():
        while not stop.is_set():
            shared[:] = make()

    thread = threading.Thread(target=refill)
    expected = call(make())
    thread.start()
    try:
        assert all(call(shared) == expected for _ in range(20_000))
    finally:
        stop.set()
        thread.join()


def test_the_import_leaves_the_gil_as_it_was():
    code = "import sys, fasteval.odds; print(getattr(sys, '_is_gil_enabled', lambda: True)())"
    assert python(code, PYTHONWARNINGS="error") == str(not sysconfig.get_config_var("Py_GIL_DISABLED"))
