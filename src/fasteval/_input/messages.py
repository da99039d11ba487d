"""Users' input, made fit to stand in an error message."""


def quote(text: str, limit: int = 40) -> str:
    """Quote a piece of input for a one-line message: shortened, with control characters escaped."""
    return repr(text[:limit]) + ("..." if len(text) > limit else "")


def show_number(number: float) -> str:
    """A number for a message. Python refuses to print an int of thousands of digits."""
    if isinstance(number, int) and number.bit_length() > 128:
        return f"a number of {number.bit_length()} bits"
    return str(number)
