"""Making users' text safe to show."""


def printable(text: str) -> str:
    """The text on one line, with each character that a terminal would act on written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
