"""Users' input, made fit to stand in an error message."""

from numbers import Rational


def quote(text: str, limit: int = 40) -> str:
    """Quote a piece of input for a one-line message: shortened, with control characters escaped."""
    return repr(text[:limit]) + ("..." if len(text) > limit else "")


def show_number(number: object) -> str:
    """A number for a message. Python refuses to print an int of thousands of digits."""
    if isinstance(number, Rational):
        bits = max(int(number.numerator).bit_length(), int(number.denominator).bit_length())
        if bits > 128:
            return f"a number of {bits} bits"
    return str(number)
