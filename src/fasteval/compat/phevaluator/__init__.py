"""phevaluator, with the same card ids and scores.

>>> evaluate_cards("As", "Ks", "Qs", "Js", Card("Ts"), 0, 5)
1
"""

from fasteval.compat.phevaluator.card import Card
from fasteval.compat.phevaluator.evaluator import (
    evaluate_5cards,
    evaluate_6cards,
    evaluate_7cards,
    evaluate_cards,
)
from fasteval.compat.phevaluator.evaluator_omaha import (
    evaluate_omaha_cards,
    evaluate_plo4_cards,
    evaluate_plo5_cards,
    evaluate_plo6_cards,
)
from fasteval.compat.phevaluator.utils import sample_cards

__all__ = [
    "Card",
    "evaluate_5cards",
    "evaluate_6cards",
    "evaluate_7cards",
    "evaluate_cards",
    "evaluate_omaha_cards",
    "evaluate_plo4_cards",
    "evaluate_plo5_cards",
    "evaluate_plo6_cards",
    "sample_cards",
]
