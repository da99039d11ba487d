"""Fuzz the range reader: `python -m tests.fuzz.fuzz_ranges`, with atheris installed."""

import sys

import atheris

with atheris.instrument_imports(include=["fasteval"]):
    from fasteval import FastevalError, Range, RangeError, equity

PIECES = [
    *"AKT962sohx+-:@%!.,015[]/() \n♥–?e",
    "AA",
    "AKs",
    "T9",
    "AhKh",
    "random",
    ":0.5",
    "[50]",
    "[/50]",
    "50%(",
]


def one_input(data):
    source = atheris.FuzzedDataProvider(data)
    game = source.PickValueInList(["holdem", "shortdeck", "omaha"])
    if source.ConsumeBool():
        text = source.ConsumeUnicode(60)
    else:
        text = "".join(source.PickValueInList(PIECES) for _ in range(source.remaining_bytes()))
    try:
        hands = Range(text)
    except RangeError as error:
        assert str(error).isprintable() and len(str(error)) < 1000
    else:
        assert Range(str(hands)) == hands
        assert 0 <= hands.total <= len(hands) <= 1326
    try:
        result = equity([text, "random"], "Qh7h8c9dTs", game=game, trials=64, seed=1)
    except FastevalError as error:
        assert str(error).isprintable() and len(str(error)) < 1000
    else:
        assert abs(sum(player.equity for player in result.players) - 1) < 1e-9


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
