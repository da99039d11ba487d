"""The generator behind `py_hand_vs_range_monte_carlo`, under eval7's name. Its numbers are not eval7's."""

from random import Random, SystemRandom

from fasteval._input.arguments import whole_number

__all__ = ["randint", "random", "seed"]

# Until it is seeded it keeps no state, so forked processes draw different numbers.
_generator: Random = SystemRandom()


def seed(seed: float | None = None) -> None:
    """Make the draws and samples that follow repeatable; or with None, unpredictable again."""
    global _generator
    _generator = SystemRandom() if seed is None else Random(int(seed))


def randint(n: int) -> int:
    """From 0 to n - 1."""
    return _generator.randrange(whole_number("n", n, 1))


def random() -> float:
    """Above 0 and up to 1."""
    return 1 - _generator.random()


def next_seed() -> int:
    return _generator.getrandbits(64)
