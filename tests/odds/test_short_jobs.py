"""The direct entry for short jobs gives what the Python driver gives, or leaves the call to it."""

import gc
import pickle
import sys
import threading
from contextlib import suppress

import numpy as np
import pytest

from fasteval import FastevalError, Range, equity, parse_cards
from fasteval.odds import _calls
from fasteval.ranges import _range
from tests.brute_force import HOLE_CARDS
from tests.odds.seeded_spots import seeded_spot

RIVER = "Qh7h2c9d3s"


def by_driver(*spot, **options):
    return equity(*spot, progress=lambda *_: None, **options)


@pytest.fixture
def direct(monkeypatch):
    """`equity`, failing if it has to read the spot in Python."""

    def call(*spot, **options):
        with monkeypatch.context() as patch:
            patch.delattr(_calls, "read_spot")
            return equity(*spot, **options)

    return call


def assert_identical(got, wanted):
    """Down to the types of the numbers, and the order of the fields that a pickle stores."""
    assert repr(got) == repr(wanted)
    assert list(vars(got)) == list(vars(wanted))
    assert [list(vars(player).items()) for player in got.players] == [
        list(vars(player).items()) for player in wanted.players
    ]
    assert pickle.loads(pickle.dumps(got)) == wanted


@pytest.mark.parametrize(
    "options", [{}, {"method": "exact", "threads": 2}, {"trials": 700, "seed": 2**64 - 1}]
)
@pytest.mark.parametrize("game", HOLE_CARDS)
def test_it_agrees_with_the_driver(game, options, direct):
    others = ["known", "random", "combos", "classes"] if HOLE_CARDS[game] == 2 else ["known"]
    for shown in (0, 3, 4, 5):
        for other in others:
            _, _, players, board, dead, _ = seeded_spot(0, game, shown, ("known", other))
            wanted = by_driver(players, board, dead, game=game, **options)
            assert_identical(direct(players, board, dead, game=game, **options), wanted)


@pytest.mark.parametrize(
    "players", [["AhKh", "QsQd"], ["AhKh", Range("random")], [Range("QQ+:0.5,AK"), "random"]]
)
def test_it_reads_the_preflop_table(players, direct):
    wanted = by_driver(players)
    assert_identical(direct(players, time_limit=5), wanted)


def test_it_takes_ids_names_and_numpy_rows(direct):
    ids = np.array(parse_cards("AhKh QsQd" + RIVER))
    wanted = by_driver(["AhKh", "QsQd"], RIVER)
    assert_identical(direct((ids[:2], ["Qs", "Qd"]), list(ids[4:]), ()), wanted)


def test_it_draws_a_new_seed_for_each_call(direct):
    assert len({direct(["AhKh", "random"], trials=5000).players[0].equity for _ in range(5)}) > 1


@pytest.mark.parametrize("options", [{"method": "exact"}, {"trials": 10**9}, {}])
def test_a_long_job_is_left_to_the_driver(options, direct):
    with pytest.raises(NameError):
        direct(["AhKh", "random", "random"], **options)


def test_a_range_is_written_and_packed_once(monkeypatch):
    hands = Range("QQ+,AKs:0.5")
    first = equity(["2c2d", hands], combos=True)
    monkeypatch.delattr(_range, "write")
    monkeypatch.delattr(_range, "pack_combos")
    assert equity(["2c2d", hands], combos=True) == first
    assert (str(hands), first.players[1].hand) == ("QQ+,AKs:0.5", "QQ+,AKs:0.5")


@pytest.mark.parametrize(
    "options",
    [
        {"trials": 5, "method": "exact"},
        {"method": "Auto"},
        {"trials": 0},
        {"trials": True},
        {"trials": 2**50 + 1},
        {"time_limit": 0},
        {"time_limit": -1},
        {"time_limit": float("nan")},
        {"time_limit": float("inf")},
        {"seed": -1},
        {"seed": 2**64},
        {"threads": 0},
        {"threads": 1025},
        {"game": "holdem\0"},
    ],
    ids=repr,
)
def test_a_short_job_is_no_way_round_a_check(options):
    with pytest.raises((FastevalError, TypeError), match=next(iter(options))):
        equity(["AhKh", "QsQd"], RIVER, **options)


def test_another_thread_may_drop_the_players_of_a_running_job():
    players, stop = ["AhKh", "random"], threading.Event()
    wanted = equity(["AhKh", Range("22+")], "Qh7h2c")

    def replace():
        while not stop.is_set():
            hands = Range("22+")
            equity(["AhKh", hands], RIVER)
            players[1] = hands

    thread = threading.Thread(target=replace)
    thread.start()
    try:
        results = [equity(players, "Qh7h2c") for _ in range(200)]
    finally:
        stop.set()
        thread.join()
    assert all(result == wanted for result in results if result.players[1].hand != "random")


@pytest.mark.exhaustive
def test_short_jobs_leak_nothing():
    hands, blocked, unpacked, game = Range("QQ+,AKs:0.5"), Range("QhQs"), Range("JJ"), "holdem"
    equity(["AhKh", hands], RIVER)
    watched = [
        hands,
        str(hands),
        _range.packed(hands),
        _range.packed(blocked),
        str(unpacked),
        game,
        _calls.preflop_table(),
    ]

    def exercise(rounds):
        for _ in range(rounds):
            equity(["AhKh", hands], RIVER, game=game), equity([hands, hands, "random"], trials=1)
            equity(["AhKh", "QsQd"]), equity(["AsAh2s3h", "KdKcQdJc"], RIVER, game="omaha-hilo")
            _calls._short_equity([hands, unpacked], "", "", game, "auto", None, None, None, None)
            with suppress(FastevalError):
                equity([hands, blocked], RIVER)
        gc.collect()
        return [sys.getrefcount(item) for item in watched], sys.getallocatedblocks()

    references, blocks = exercise(100)
    references_after, blocks_after = exercise(5000)
    assert references_after == references
    assert blocks_after - blocks < 1000
