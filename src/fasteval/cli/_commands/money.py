"""The options of `equity` that put money on a spot."""

import re
from typing import NamedTuple

from fasteval._input.arguments import positive_number
from fasteval._input.messages import quote
from fasteval.errors import FastevalError
from fasteval.odds._spot import Spot
from fasteval.study._returns import read_amount, read_pots
from fasteval.study._side_pots import Pot


class Money(NamedTuple):
    """There is a `call`, or there are `stakes` and their `pots`, or neither."""

    pot: float
    call: float | None
    stakes: list[float]
    pots: list[Pot]


def read_money(spot: Spot, pot: float | None, call: float | None, stakes: tuple[str, ...]) -> Money:
    if stakes and call is not None:
        raise FastevalError("--call cannot go with --stakes; count the call in the player's stake")
    if stakes:
        amounts, middle = _read_stakes(",".join(stakes), len(spot.seats)), read_amount("--pot", pot or 0)
        return Money(middle, None, amounts, read_pots(amounts, dict(enumerate(spot.seats)), middle))
    if pot is None and call is None:
        return Money(0, None, [], [])
    if pot is None:
        raise FastevalError(
            "--call needs --pot: all that is in the middle, with the bet that is to be called"
        )
    if call is None:
        raise FastevalError("--pot needs --call, for the odds of a call, or --stakes, for an all-in")
    return Money(positive_number("--pot", pot), read_amount("--call", call), [], [])


def _read_stakes(text: str, players: int) -> list[float]:
    words = re.split(r"\s*[,;/]\s*|\s+", text.strip())
    try:
        numbers = list(map(float, words))
    except ValueError:
        raise FastevalError(f"--stakes takes numbers, as in 50,100,12.5, not {quote(text)}") from None
    if len(numbers) != players:
        raise FastevalError(
            f"--stakes needs a number for each of the {players} players, but {quote(text)} has "
            f"{len(numbers)}; give what others put in with --pot"
        )
    return [read_amount("a stake", number) for number in numbers]
