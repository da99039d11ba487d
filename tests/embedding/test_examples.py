import random
import re
import runpy
import subprocess
import sys

import numpy as np
import pytest

import fasteval
from fasteval.features import Indexer, equity_vector
from tests.processes import ROOT

BOT, ABSTRACTION = (str(ROOT / "examples" / name) for name in ("pot_odds_bot.py", "flop_abstraction.py"))


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module")
def bot():
    pytest.importorskip("pokerkit")
    return runpy.run_path(BOT)


@pytest.mark.integration
@pytest.mark.parametrize(
    ("hole", "board", "pot", "to_call", "move"),
    [
        ("As Ks", "Qs Js Ts 2d 3c", 20, 10, "raise"),
        ("3c 2d", "Ks Js 9h 7h 5d", 20, 10, "fold"),
        ("3c 2d", "Ks Js 9h 7h 5d", 20, 0, "call"),
        # Everyone plays the board, so equity is a half: enough for any bet of one player.
        ("3c 2d", "As Ks Qs Js Ts", 110, 100, "call"),
    ],
)
def test_the_bot_follows_the_pot_odds(bot, hole, board, pot, to_call, move):
    assert bot["decide"](hole, board, 1, pot, to_call, 10.0) == move


@pytest.mark.integration
def test_the_bot_plays_whole_hands_and_gives_each_decision_its_budget(bot, monkeypatch):
    calls, equity = [], fasteval.equity

    def recorded(players, board, **options):
        calls.append((len(board.split()), options["time_limit"]))
        return equity(players, board, trials=2000, seed=1)  # so that the clock cannot steer the play

    monkeypatch.setattr(fasteval, "equity", recorded)
    random.seed(1)
    for number in range(24):
        players = 2 + number % 8
        state = bot["play_hand"](players, number % players, 0.004)
        assert (state.status, sum(state.stacks)) == (False, players * bot["STACK"])
    assert set(calls) == {(cards, 0.004) for cards in (0, 3, 4, 5)}


@pytest.mark.integration
def test_the_bot_runs_as_a_script(bot):
    report = run(BOT, "--hands", "6", "--budget", "0.002")
    assert re.fullmatch(r"6 hands: [+-]\d+ chips, [+-][\d.]+ big blinds a hand\n", report)


def test_the_abstraction_orders_its_buckets_by_equity(tmp_path):
    report = run(ABSTRACTION, "--flops", "2", "--buckets", "4", "--out", tmp_path / "table.npy")
    table, indexer = np.load(tmp_path / "table.npy"), Indexer((2, 3))
    filled = np.flatnonzero(table != 255)
    assert report.startswith(f"{len(filled):,} of 1,286,792 hands")

    flop = indexer.unindex(filled[:1])[0, 2:]
    equities = equity_vector(flop)
    live = ~np.isnan(equities)
    holes = np.column_stack(np.tril_indices(52, -1))[live]
    buckets = table[indexer.index(np.hstack([holes, np.tile(flop, (len(holes), 1))]))]
    assert set(buckets) == {0, 1, 2, 3}
    assert np.corrcoef(buckets, equities[live])[0, 1] > 0.9


def test_the_river_solver_converges():
    shown = run(str(ROOT / "examples" / "river_solver.py"))
    first, *_, last = map(float, re.findall(r"exploitability is (\S+)%", shown))
    assert first > 10
    assert 0 <= last < 0.5


def test_the_environment_keeps_its_chips_and_rewards_strong_hands():
    shown = run(str(ROOT / "examples" / "many_tables.py"), "3000")
    chips, equities = (
        list(map(float, re.findall(rf"(\S+){unit}", shown))) for unit in (" chips", "% equity")
    )
    assert len(chips) == 6
    assert abs(sum(chips)) < 0.03
    assert chips[0] < 0 < chips[4]
    assert equities == sorted(equities)
