"""Random tables, dealt by numpy."""

import numpy as np

from tests.brute_force import HOLE_CARDS, deck_of


def tables(rows, seats, game="holdem", seed=0):
    """Holes, whole boards, and who is live: one seat or more."""
    source, hole = np.random.default_rng(seed), HOLE_CARDS[game]
    cards = source.permuted(np.tile(deck_of(game), (rows, 1)), axis=1)
    live = source.random((rows, seats)).argsort(axis=1) < source.integers(1, seats + 1, (rows, 1))
    return cards[:, 5 : 5 + seats * hole].reshape(rows, seats, hole).copy(), cards[:, :5].copy(), live


def cut_short(boards, sizes):
    """The rows take those sizes in turn."""
    return np.where(np.arange(5) < np.resize(sizes, len(boards))[:, None], boards, -1)


def given(cards):
    return [card for card in np.ravel(cards).tolist() if card != -1]
