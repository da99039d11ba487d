"""Arrays of every layout, the errors that name a row, and long calls."""

import threading
import tracemalloc

import numpy as np
import pytest

from fasteval import CardError, FastevalError, arrays
from tests.arrays.dealing import cut_short, tables

TYPES = ["i1", "u1", "<i2", ">i2", "<u2", "<i4", ">u4", "<i8", ">i8", "<u8"]
CALLS = {
    "winners": lambda holes, boards, live: arrays.winners(holes, boards, live),
    "settle": lambda holes, boards, live: arrays.settle(np.ones(holes.shape[:2], int), holes, boards, live),
    "equity": lambda holes, boards, live: arrays.equity(holes, boards, live),
}


def unaligned(array):
    memory = np.empty(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    memory[...] = array
    return memory


LAYOUTS = {
    "plain": lambda array: array,
    "fortran": np.asfortranarray,
    "reversed": lambda array: np.flip(np.flip(array).copy()),
    "spaced": lambda array: np.repeat(array, 3, axis=-1)[..., ::3],
    "unaligned": unaligned,
    "lists": lambda array: array.astype(np.int8).tolist(),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", TYPES)
def test_any_integers_in_any_layout(kind, layout):
    holes, boards, live = tables(20, 3)
    holes[~live] = -1
    stakes, short = np.arange(60).reshape(20, 3), cut_short(boards, [3, 4, 5])

    def answers(form):
        return (
            arrays.settle(*map(form, (stakes, holes, boards, live)), dead_money=form(stakes[:, 0].copy())),
            arrays.winners(form(holes), form(short)),
            arrays.equity(form(holes), form(short), form(live)),
            arrays.strength(form(boards[:, :2].copy()), form(short[:, 2:].copy())[:]),
        )

    found = answers(lambda array: LAYOUTS[layout](array.astype(kind)))
    assert all(map(np.array_equal, found, answers(lambda array: array)))


def test_no_rows():
    holes, boards = np.empty((0, 6, 2), int), np.empty((0, 5), int)
    assert {call(holes, boards, None).shape for call in CALLS.values()} == {(0, 6)}
    assert arrays.strength(holes[:, 0], boards).shape == (0,)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    ("hands", "board", "marks", "message"),
    [
        ([[0, 1], [2, 52], [4, 5]], [6, 7, 8, 9, 10], [1, 1, 1], "52 is not a card id"),
        ([[0, 1], [2, 259], [4, 5]], [6, 7, 8, 9, 10], [1, 1, 1], "259 is not a card id"),
        ([[0, 1], [2, -2], [4, 5]], [6, 7, 8, 9, 10], [1, 0, 1], "-2 is not a card id"),
        ([[0, 1], [255, 255], [4, 5]], [6, 7, 8, 9, 10], [1, 0, 1], "255 is no card only in uint8"),
        ([[0, 1], [2, 3], [4, 5]], [6, 7, 8, 9, 2], [1, 0, 1], "2h is given twice"),
        ([[0, 1], [48, 48], [4, 5]], [6, 7, 8, 9, 10], [1, 0, 1], "Ac is given twice"),
        ([[0, 1], [48, 48], [4, 5]], [6, 7, 8, 9, 48], [1, 0, 1], "Ac is given twice"),
        ([[0, 1], [2, 3], [4, 5]], [6, 7, 8, -1, 10], [1, 1, 1], "has a gap"),
        ([[0, 1], [2, -1], [4, 5]], [6, 7, 8, 9, 10], [1, 1, 1], "seat 1 is live, but has 1 of its 2"),
        ([[0, 1], [-1, -1], [4, 5]], [6, 7, 8, 9, 10], [1, 1, 0], "seat 1 is live, but has 0 of its 2"),
        ([[0, 1], [2, 3], [4, 5]], [6, 7, 8, 9, 10], [0, 0, 0], "no seat is live"),
        ([[0, 1], [2, 3], [4, 5]], [6, 7, 8, 9, 10], [1, 257, 0], "True or False"),
        ([[0, 1], [2, 3], [4, 5]], [6, 7, 8, 9, 10], [1, 2, 0], "True or False"),
    ],
)
def test_a_fault_names_the_first_row_that_has_one(call, hands, board, marks, message):
    holes, boards, live = tables(30, 3)
    live = live.astype(int)
    for row in (17, 23):
        holes[row], boards[row], live[row] = hands, board, marks
    with pytest.raises(FastevalError, match=f"^row 17: .*{message}"):
        CALLS[call](holes, boards, live)


TWO, RIVER = [[[51, 50], [47, 46]]], [[0, 5, 22, 31, 36]]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: arrays.settle([[1, -1]], TWO, RIVER), FastevalError, "row 0: stake 1 must be at least 0"),
        (lambda: arrays.settle([[1, 1]], TWO, RIVER, dead_money=-1), FastevalError, "row 0: dead_money"),
        (lambda: arrays.settle([[2**62, 2**62]], TWO, RIVER), FastevalError, "row 0: .* int64"),
        (lambda: arrays.settle(np.array([[2**63, 1]], "u8"), TWO, RIVER), FastevalError, "row 0: .* int64"),
        (lambda: arrays.settle([[1.5, 1]], TWO, RIVER), TypeError, "stakes must be an array of integers"),
        (lambda: arrays.settle([1, 1], TWO, RIVER), FastevalError, r"stakes must have the shape \(1, 2\)"),
        (lambda: arrays.settle([[1, 1]], TWO, RIVER, dead_money=[1, 2]), FastevalError, "one number or 1"),
        (lambda: arrays.settle([[1, 1]], TWO, [[0, 5, 22, 31]]), CardError, "row 0: a showdown needs .* 5"),
        (lambda: arrays.winners(TWO, [[0, 5]]), CardError, "row 0: .* 3 cards"),
        (lambda: arrays.winners(TWO, RIVER, game="omaha"), CardError, "omaha takes 4 .* is the game holdem"),
        (lambda: arrays.winners(TWO, RIVER, game="omaha-hilo"), FastevalError, "splits the pot"),
        (
            lambda: arrays.winners(TWO, RIVER, game="shortdeck"),
            CardError,
            "row 0: 2c is not in the shortdeck",
        ),
        (lambda: arrays.winners(TWO[0], RIVER), CardError, r"\(n, seats, 2\), not \(2, 2\)"),
        (lambda: arrays.winners(TWO, RIVER * 2), CardError, r"\(1, 0 to 5\)"),
        (lambda: arrays.winners(TWO, [[0, 1, 2, 3, 4, 5]]), CardError, r"\(1, 0 to 5\)"),
        (lambda: arrays.winners(TWO, RIVER, [[1.0, 1.0]]), TypeError, "booleans"),
        (lambda: arrays.winners(TWO, RIVER, [True, True]), FastevalError, "live must have the shape"),
        (lambda: arrays.winners(np.full((1, 33, 2), -1), RIVER), CardError, "1 to 32 seats"),
        (lambda: arrays.winners(np.ma.masked_equal(TWO, 50), RIVER), FastevalError, "masked"),
        (lambda: arrays.equity([[[62, 1], [2, 3]]], RIVER), CardError, "row 0: SJ is a joker"),
        (lambda: arrays.equity(np.arange(22).reshape(1, 11, 2), [[]]), FastevalError, "row 0: .* 10 live"),
        (
            lambda: arrays.equity(np.arange(48).reshape(1, 24, 2), [[]], [[1, 1] + [0] * 22]),
            CardError,
            "row 0: .* 4 cards left",
        ),
        (lambda: arrays.strength([[51, -1]], RIVER), CardError, "row 0: the hand has 1 of its 2"),
        (lambda: arrays.strength([[51, 0]], RIVER, 3), CardError, "row 0: 2c is given twice"),
        (lambda: arrays.strength(TWO, RIVER), CardError, r"\(n, 2\)"),
        (lambda: arrays.strength([[51, 50]], RIVER, 10), FastevalError, "opponents must be from 1 to 9"),
        (lambda: arrays.strength([[51, 50]], RIVER, 2, stderr=0), FastevalError, "stderr"),
        (lambda: arrays.categories([[1, 2], [3, 7463]]), FastevalError, r"row \(1, 1\): 7463 is not a score"),
        (lambda: arrays.categories([1, 0]), FastevalError, "row 1: 0 is not"),
        (lambda: arrays.categories([1, 65537]), FastevalError, "row 1: 65537 is not"),
        (lambda: arrays.categories([1405], game="shortdeck"), FastevalError, "not a score in shortdeck"),
        (lambda: arrays.deal(1, 52, dead="As"), CardError, "51 cards that are not dead"),
        (lambda: arrays.deal(1, 2, dead="2c", game="shortdeck"), CardError, "not in the shortdeck"),
        (lambda: arrays.deal(-1, 2), FastevalError, "rows"),
    ],
)
def test_refusals(call, error, message):
    with pytest.raises(error, match=message):
        call()


def many(rows):
    """One table, seen as any number of rows."""
    return np.broadcast_to(TWO, (rows, 2, 2)), np.broadcast_to(RIVER, (rows, 5))


def test_a_long_call_fills_every_row_and_names_its_first_fault():
    holes, boards = many(500_000)
    stakes = np.arange(1_000_000).reshape(-1, 2)
    assert np.array_equal(arrays.settle(stakes, holes, boards)[:, 0], 2 * stakes[:, 0])
    stakes[[333_333, 499_999]] = -1
    with pytest.raises(FastevalError, match=r"^row 333333:"):
        arrays.settle(stakes, holes, boards)


def test_memory_beyond_the_result_does_not_grow():
    arrays.winners(*many(200_000))
    tracemalloc.start()
    result = arrays.winners(*many(2_000_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak - result.nbytes < 200_000


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_ends_rows_that_would_take_for_ever(threads, ctrl_c):
    before, timer = threading.active_count(), threading.Timer(0.1, ctrl_c)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        arrays.strength([[51, 50]] * 3, [[0, 5, 22]] * 3, 5, stderr=1e-12, threads=threads)
    timer.join()
    assert threading.active_count() == before
