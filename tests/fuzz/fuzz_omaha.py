"""Fuzz Omaha range text: `python -m tests.fuzz.fuzz_omaha`, with atheris installed."""

import sys

import atheris

with atheris.instrument_imports(include=["fasteval"]):
    from fasteval import FastevalError, OmahaRange, RangeError, equity

PIECES = [*"AKT952*RONcsxyz+-,:!()[]$% 10.♥", "AA", "JT98", "$ds", "$np", "$0g", "$1g", "$L", "$R", "15%"]


def check_message(error):
    assert str(error).isprintable() and len(str(error)) < 2000


def one_input(data):
    source = atheris.FuzzedDataProvider(data)
    cards = 5 if source.ConsumeIntInRange(0, 31) == 31 else 4  # five take fifteen times as long
    if source.ConsumeBool():
        text = source.ConsumeUnicode(60)
    else:
        text = "".join(source.PickValueInList(PIECES) for _ in range(source.remaining_bytes()))
    try:
        hands = OmahaRange(text, cards)
    except RangeError as error:
        check_message(error)
        return
    assert OmahaRange(str(hands), cards) == hands
    assert not hands or next(iter(hands)) in hands
    try:
        game = "omaha-hilo" if cards == 4 else "omaha5"
        result = equity([text, hands], "Qh7h8c9d", game=game, trials=64, seed=1)
    except FastevalError as error:
        check_message(error)
    else:
        assert abs(sum(player.equity for player in result.players) - 1) < 1e-9


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
