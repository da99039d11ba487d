"""Runs each row of the table in docs/drop-ins.md, in the other library and in fasteval."""

import pytest

import fasteval
from tests.processes import ROOT

pytestmark = pytest.mark.integration


def run(expression, module, make_card):
    cards = [make_card(name) for name in ("Ah", "Kh", "Qh", "7h", "2c", "3h", "9s")]
    code = compile(expression, "drop-ins.md", "eval")
    names = {name: getattr(module, name) for name in code.co_names if hasattr(module, name)}
    return eval(code, names | {"hole": cards[:2], "board": cards[2:]})


@pytest.mark.parametrize("library", ["treys", "eval7", "phevaluator"])
def test_each_row_gives_what_it_says(library):
    rival = pytest.importorskip(library)
    make_card = rival.Card.new if library == "treys" else rival.Card
    lines = (ROOT / "docs" / "drop-ins.md").read_text(encoding="utf-8").splitlines()
    rows = [line.split("`")[1::2] for line in lines if line.startswith(f"| {library} |")]
    assert rows
    for there, given_there, here, given_here in rows:
        assert repr(run(there, rival, make_card)) == given_there
        assert repr(run(here, fasteval, str)) == given_here
