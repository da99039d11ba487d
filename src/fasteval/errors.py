"""What fasteval raises for a wrong value. A wrong type raises the built-in TypeError."""

__all__ = ["CardError", "FastevalError", "RangeError", "TimeLimitError"]


class FastevalError(ValueError):
    """A value that fasteval refuses. The message quotes the card, token or count at fault."""


class CardError(FastevalError):
    """An unknown card, a card given twice, or the wrong number of cards."""


class RangeError(FastevalError):
    """Range text or weights that cannot be read, or ranges that cannot be dealt."""


class TimeLimitError(FastevalError):
    """An exact answer did not fit in `time_limit`."""
