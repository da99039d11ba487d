"""treys, with the same card ints, scores, class numbers and strings."""

from fasteval.compat.treys.card import Card
from fasteval.compat.treys.deck import Deck
from fasteval.compat.treys.evaluator import Evaluator, PLOEvaluator

__all__ = ["Card", "Deck", "Evaluator", "PLOEvaluator"]
