"""Studying a hand as players do: how hands and ranges hit a board, and what an all-in returns."""

from fasteval.study._hits import breakdown, flop_odds, hits
from fasteval.study._labels import Hit
from fasteval.study._returns import expected_returns

__all__ = ["Hit", "breakdown", "expected_returns", "flop_odds", "hits"]
