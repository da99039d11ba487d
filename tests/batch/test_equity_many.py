import itertools
import multiprocessing
import statistics
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import fasteval
from fasteval import CardError, FastevalError, Range, equity, equity_many
from fasteval.odds import _streams
from tests.batch.executors import Recorder
from tests.batch.runs import sampled_spots

RIVER = {"players": ["AhKh", "QsQd"], "board": "2h7h9h3c4d"}
SLOW = {"players": ["AsAh2s3h", "random", "random"], "game": "omaha-hilo"}
MIDDLING = {"players": ["AhKh"] + ["random"] * 7}


@pytest.fixture(params=["one thread", "threads", "executor"])
def where(request, monkeypatch):
    if request.param == "threads":
        monkeypatch.setattr(_streams, "_WORTH_THREADS", 0)
        return {"threads": 3}
    return {"executor": Recorder()} if request.param == "executor" else {"threads": 1}


def test_results_are_those_of_equity_in_order(where):
    spots = [
        RIVER,
        {"players": [Range("QQ+,AKs:0.5"), [0, 1]], "board": ["Qh", "7h", "3c"], "dead": "9d"},
        {"players": ["JhTd9c8s", "AsAdKcKd"], "board": "Qc9h2s", "game": "omaha"},
    ] * 20
    assert list(equity_many(spots, categories=True, **where)) == [equity(**s, categories=True) for s in spots]


def test_the_game_is_a_default():
    spots = [{"players": ["AhKh", "QsQd"]}, RIVER | {"game": "holdem"}]
    assert [result.game for result in equity_many(spots, game="shortdeck")] == ["shortdeck", "holdem"]


def test_a_seed_gives_the_same_answers_on_pools_of_threads_and_processes():
    def run(**where):
        return list(equity_many(sampled_spots(300), trials=2000, seed=5, **where))

    expected = run(threads=1)
    with ThreadPoolExecutor(3) as threads:
        assert run(executor=threads) == expected
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as processes:
        assert run(executor=processes) == expected


def test_a_seed_depends_on_the_position_alone(where):
    first = list(equity_many(sampled_spots(6), trials=5000, seed=1, threads=1))
    others = list(equity_many([RIVER] * 3 + sampled_spots(3), trials=5000, seed=1, **where))
    assert others[3:] == first[3:]
    assert len({*first, *equity_many(sampled_spots(6), trials=5000, seed=2)}) == 12


def test_spots_are_sampled_independently():
    results = list(equity_many([{"players": ["AhKh", "QsQd"]}] * 400, trials=1000, seed=0))
    scatter = statistics.stdev(result.players[0].equity for result in results)
    assert scatter == pytest.approx(statistics.mean(result.players[0].stderr for result in results), rel=0.15)


def test_without_a_seed_runs_differ():
    assert list(equity_many(sampled_spots(3), trials=5000)) != list(
        equity_many(sampled_spots(3), trials=5000)
    )


def test_a_mix_of_quick_slow_and_long_spots_keeps_its_order(where, monkeypatch):
    spots = ([RIVER] * 60 + [SLOW] * 2 + [RIVER, MIDDLING] * 5) * 3
    expected = list(equity_many(spots, trials=20_000, seed=3, threads=1))
    monkeypatch.setattr(_streams, "_WORTH_THREADS", 0.001)
    monkeypatch.setattr(_streams, "_LONG_SPOT", 0.002)
    monkeypatch.setattr(_streams, "MAX_GROUP", 7)
    assert list(equity_many(spots, trials=20_000, seed=3, **where)) == expected


def test_an_endless_stream_is_read_a_bounded_way_ahead(where, monkeypatch):
    monkeypatch.setattr(_streams, "MAX_TASKS", 8)
    monkeypatch.setattr(_streams, "MAX_GROUP", 10)
    counter, read = itertools.count(1), [0]

    def spots():
        for read[0] in counter:
            yield RIVER

    threads = threading.active_count()
    results = equity_many(spots(), **where)
    assert read == [0]
    assert max(read[0] - done for done, _ in zip(range(1000), results, strict=False)) <= 80
    results.close()
    assert threading.active_count() == threads


@pytest.mark.parametrize(("spot", "count", "tasks"), [(RIVER, 3000, 12), (SLOW, 3, 3)])
def test_quick_spots_travel_in_groups_and_slow_ones_alone(spot, count, tasks):
    executor = Recorder()
    assert sum(1 for _ in equity_many([spot] * count, executor=executor)) == count
    assert executor.tasks == tasks


def test_a_spot_may_be_filled_again_or_hold_iterators(where):
    boards = ["2h7h9h", "2c7d9s", "Qh7c2d"] * 5

    def spots():
        spot = {"board": []}
        for board in boards:
            spot["board"][:] = fasteval.parse_cards(board)
            spot["players"] = (hand for hand in ("AhKh", iter(["Qs", "Qd"])))
            yield spot

    assert list(equity_many(spots(), **where)) == [equity(["AhKh", "QsQd"], board) for board in boards]


@pytest.mark.parametrize(
    ("spot", "kind", "cause"),
    [
        ({"players": ["AhKh", "AhQd"]}, CardError, "Ah is given twice"),
        (RIVER | {"dead": [99]}, CardError, "99 is not a card id"),
        (RIVER | {"bord": "2c3c4c"}, FastevalError, "unknown key 'bord'"),
        (RIVER | {"trials": 5}, FastevalError, "unknown key 'trials'"),
        ({"board": ""}, FastevalError, "the key 'players' is missing"),
        ({"players": "AhKh QsQd"}, TypeError, "players must be a list"),
        ({"players": None}, TypeError, "players must be a list"),
        (["AhKh", "QsQd"], TypeError, "a spot must be a mapping"),
        (None, TypeError, "a spot must be a mapping"),
    ],
)
def test_a_bad_spot_is_named_after_the_results_before_it(spot, kind, cause, where):
    results = equity_many([*[RIVER] * 30, spot, RIVER], **where)
    assert [next(results).players[0].equity for _ in range(30)] == [1.0] * 30
    with pytest.raises(kind, match=f"^spot 30: {cause}"):
        next(results)


def test_a_failing_source_loses_no_result(where):
    def spots():
        yield from [RIVER] * 30
        raise OSError("unplugged")

    results = []
    with pytest.raises(OSError, match="unplugged"):
        results.extend(equity_many(spots(), **where))
    assert len(results) == 30


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        ({"seed": -1}, FastevalError),
        ({"trials": 0}, FastevalError),
        ({"stderr": 0}, FastevalError),
        ({"time_limit": -1}, FastevalError),
        ({"threads": 0}, FastevalError),
        ({"game": "snap"}, FastevalError),
        ({"method": "guess"}, FastevalError),
        ({"trials": 5, "method": "exact"}, FastevalError),
        ({"seed": "1"}, TypeError),
        ({"executor": 4}, TypeError),
        ({"trails": 5}, TypeError),
        ({"spots": RIVER}, TypeError),
    ],
)
def test_options_are_checked_at_the_call(options, kind):
    with pytest.raises(kind, match=next(iter(options))):
        equity_many(**{"spots": []} | options)


def test_a_worker_of_another_release_is_refused(monkeypatch):
    results = equity_many([RIVER], executor=Recorder())
    monkeypatch.setattr(fasteval, "__version__", "99.0")
    with pytest.raises(FastevalError, match=r"a worker has fasteval 99\.0"):
        next(results)
