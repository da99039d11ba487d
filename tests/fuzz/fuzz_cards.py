"""Fuzz the card readers: `python -m tests.fuzz.fuzz_cards`, with atheris installed."""

import sys

import atheris

with atheris.instrument_imports(include=["fasteval"]):
    import fasteval
    from fasteval import _scoring
    from fasteval._input.cards import read_any_cards
    from fasteval._input.games import GAMES

PIECES = [*"23456789TJQKAtacdhsCDHSB ,;-[]♠♥❤\ufe0f", "10", "SJ", "As", "Kd", "Qh", "2c", "7s", "Td", "9h"]


def outcome(call, *args, **keywords):
    try:
        return call(*args, **keywords)
    except (fasteval.FastevalError, TypeError) as error:
        assert str(error).isprintable() and len(str(error)) < 1000
        return type(error)


def cards_from(source):
    def text(most):
        count = source.ConsumeIntInRange(0, most)
        return "".join(source.PickValueInList(PIECES) for _ in range(count))

    kind, count = source.ConsumeIntInRange(0, 4), source.ConsumeIntInRange(0, 8)
    if kind < 2:
        return text(20) if kind else source.ConsumeUnicode(24)
    if kind == 2:
        return [source.ConsumeIntInRange(-1, 65) for _ in range(count)]
    return tuple(text(2) if kind == 3 else source.ConsumeInt(9) for _ in range(count))


def one_input(data):
    source = atheris.FuzzedDataProvider(data)
    game = source.PickValueInList(list(GAMES))
    args = [cards_from(source) for _ in range(source.ConsumeIntInRange(1, 2))]
    ids = outcome(fasteval.parse_cards, args[0])
    assert ids == outcome(lambda: tuple(read_any_cards(args[0])))
    if isinstance(ids, tuple):
        assert fasteval.parse_cards(fasteval.format_cards(ids)) == ids
    assert outcome(fasteval.evaluate5, *args) == outcome(_scoring.evaluate5, *args)
    assert outcome(fasteval.evaluate7, *args) == outcome(_scoring.evaluate7, *args)
    score = outcome(fasteval.evaluate, *args, game=game)
    assert score == outcome(_scoring.evaluate, *args, game=game)
    assert score == outcome(lambda: fasteval.best_hand(*args, game=game).score)


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
