"""The numbers that hold'em bots decide on. All are exact."""

from fasteval.features._indexer import Indexer, canonical_boards
from fasteval.features._potential import HandPotential, hand_potential, outs
from fasteval.features._vectors import equity_histograms, equity_vector

__all__ = [
    "HandPotential",
    "Indexer",
    "canonical_boards",
    "equity_histograms",
    "equity_vector",
    "hand_potential",
    "outs",
]
