"""Numbers and users' text, as they are shown."""


def printable(text: str) -> str:
    """The text on one line, with each character that a terminal would act on written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def percent(share: float, places: int = 2) -> str:
    """Rounding never turns a chance into a certainty, or a long shot into none."""
    step, value = 10.0**-places, 100 * share
    if 0 < value <= step / 2:
        return f"<{step:.{places}f}%"
    if 100 - step / 2 <= value < 100 - 1e-10:
        return f">{100 - step:.{places}f}%"
    return f"{value:.{places}f}%"


def amount(number: float) -> str:
    """A count, which weights can make fractional."""
    if isinstance(number, int):
        return f"{number:,}"
    return f"{number:.2g}" if number < 0.1 else f"{number:,.2f}".rstrip("0").rstrip(".")


def counted(number: float, noun: str) -> str:
    return f"{amount(number)} {noun}{'' if number == 1 else 's'}"
