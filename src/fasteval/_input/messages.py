"""Users' input, made fit to stand in an error message."""

import unicodedata
from numbers import Rational


def quote(text: str, limit: int = 40) -> str:
    """Quote a piece of input for a one-line message: shortened, with control characters escaped."""
    return repr(text[:limit]) + ("..." if len(text) > limit else "")


def quote_letters(text: str) -> str:
    """Quote input that should be ASCII, naming the first character that is not, as it may pass for one."""
    odd = next((char for char in text[:40] if not char.isascii()), None)
    if odd is None:
        return quote(text)
    return f"{quote(text)} (with U+{ord(odd):04X}, {unicodedata.name(odd, 'which has no name').lower()})"


def show_number(number: object) -> str:
    """A number for a message. Python refuses to print an int of thousands of digits."""
    if isinstance(number, Rational):
        bits = max(int(number.numerator).bit_length(), int(number.denominator).bit_length())
        if bits > 128:
            return f"a number of {bits} bits"
    return str(number)
