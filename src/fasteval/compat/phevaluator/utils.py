"""Dealing ids, under the name that phevaluator gives this module."""

import random

from fasteval._input.arguments import whole_number


def sample_cards(size: int) -> list[int]:
    """Distinct ids from Python's shared generator, so `random.seed` deals what it deals in phevaluator."""
    return random.sample(range(52), whole_number("size", size, 0, 52))
