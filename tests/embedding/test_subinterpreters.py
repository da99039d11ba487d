"""Interpreters that share a GIL, as mod_wsgi and other hosts make them."""

import pytest

from tests.processes import python

# Each line passes through something that the extension keeps: a reader, a class, a fallback or a table.
USE = """
import fasteval
from fasteval.compat import eval7, phevaluator, treys
assert fasteval.evaluate7("A♠ K♠ Q♠ J♠ 10♠ 2♦ 3♦") == 1
result = fasteval.equity(["AhKh", "QsQd"])
assert type(result) is fasteval.EquityResult and result.showdowns == 1712304
assert fasteval.equity(["AhKh", "QQ+"], "2c3c4c", categories=True).exact
cards = [eval7.Card(name) for name in ("As", "Ks", "Qs", "Js", "Ts")]
assert eval7.evaluate(cards) == eval7.evaluate(iter(cards))
assert eval7.handtype(eval7.evaluate(cards)) == "Straight Flush"
assert phevaluator.evaluate_cards(*map(phevaluator.Card, ("As", "Ks", "Qs", "Js", "Ts"))) == 1
assert treys.Evaluator().evaluate([], [treys.Card.new(str(card)) for card in cards]) == 1
try:
    fasteval.evaluate7("As")
except fasteval.CardError:
    print("used", flush=True)
"""
HOST = f"""
import gc, sys

def here():
    exec({USE!r}, {{}})

def there():
    if sys.version_info >= (3, 13):
        import _interpreters as interpreters
        made = interpreters.create("legacy")
    else:
        import _xxsubinterpreters as interpreters
        made = interpreters.create(isolated=False)
    failure = interpreters.run_string(made, {USE!r})
    assert failure is None, failure
    interpreters.destroy(made)
    gc.collect()
"""


@pytest.mark.parametrize("order", ["here there here there here", "there there here there here"])
def test_each_interpreter_keeps_its_own_state(order):
    calls = "".join(f"{place}()\n" for place in order.split())
    assert python(HOST + calls).split() == ["used"] * 5
