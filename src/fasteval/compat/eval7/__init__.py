"""eval7, with the same cards, values, ranges and seeded deals.

>>> value = evaluate([Card(name) for name in ("As", "2c", "3d", "5s", "4c")])
>>> value, handtype(value)
(67305472, 'Straight')
"""

from fasteval.compat.eval7.cards import Card, Deck, ranks, suits
from fasteval.compat.eval7.equity import (
    py_all_hands_vs_range,
    py_hand_vs_range_exact,
    py_hand_vs_range_monte_carlo,
)
from fasteval.compat.eval7.evaluate import evaluate, handtype
from fasteval.compat.eval7.handrange import HandRange

__all__ = [
    "Card",
    "Deck",
    "HandRange",
    "evaluate",
    "handtype",
    "py_all_hands_vs_range",
    "py_hand_vs_range_exact",
    "py_hand_vs_range_monte_carlo",
    "ranks",
    "suits",
]
