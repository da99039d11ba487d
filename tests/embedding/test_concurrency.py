import multiprocessing
import pickle
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest

import fasteval
from fasteval import features
from fasteval.compat import treys
from fasteval.holdem import cards, game
from tests.processes import python

SEEDS = range(8)
SHARED_RANGE, SHARED_INDEXER = fasteval.Range("22+, AJs+, KQo:0.5"), features.Indexer((2, 5))
SHARED_DECKS = treys.Deck(), cards.Deck()


def work(seed):
    """A little of everything, as plain values."""
    hands = np.random.default_rng(seed).random((2000, 52)).argsort()[:, :7]
    hole, flop = hands[0, :2].tolist(), hands[0, 2:5].tolist()
    deck = treys.Deck(seed)
    return [
        [fasteval.evaluate7(hand) for hand in hands.tolist()],
        fasteval.evaluate_many(hands, threads=2).tolist(),
        fasteval.equity([hole, SHARED_RANGE], flop).to_dict(),
        fasteval.equity([SHARED_RANGE, "random"]).to_dict(),
        fasteval.equity([hole, "random", "random"], trials=100_000, seed=seed, threads=2).to_dict(),
        features.hand_potential(hole, flop),
        SHARED_INDEXER.index(hands).tolist(),
        treys.Evaluator().evaluate(deck.draw(2), deck.draw(5)),
        game.Game(4, seed=seed).play()[1],
    ]


def unseeded():
    sampled = fasteval.equity(["AhKh", "random", "random"], trials=20_000, categories=True)
    for deck in SHARED_DECKS:
        deck.shuffle()
    return repr(sampled.to_dict()), str(SHARED_DECKS[0]), tuple(SHARED_DECKS[1].deal() for _ in range(52))


def in_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(len(SEEDS)) as pool:
            return list(pool.map(work, SEEDS))
    finally:
        sys.setswitchinterval(interval)


def in_processes(method):
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        return list(pool.map(work, SEEDS))


def in_two_forks():
    unseeded()
    results = []
    for _ in range(2):
        with multiprocessing.get_context("fork").Pool(1) as pool:
            results.append(pool.apply(unseeded))
    return results


def fresh(expression):
    """Work in a new interpreter, where no other test's threads run and nothing has been used yet."""
    code = f"import pickle, tests.embedding.test_concurrency as here; print(pickle.dumps({expression}).hex())"
    return pickle.loads(bytes.fromhex(python(code)))


@pytest.fixture(scope="module")
def alone():
    return [work(seed) for seed in SEEDS]


def test_threads_agree_with_one_thread_from_first_use(alone):
    assert fresh("here.in_threads()") == alone


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes_started_after_threaded_work_agree(alone, method):
    assert fresh(f"(here.work(0), here.in_processes({method!r}))") == (alone[0], alone)


def test_forked_processes_do_not_share_their_luck():
    for first, second in zip(*fresh("here.in_two_forks()"), strict=True):
        assert first != second


def test_no_thread_outlives_a_call():
    before = set(threading.enumerate())
    work(0)
    assert set(threading.enumerate()) <= before


def test_threads_may_race_to_load_the_lazy_names():
    code = """
import threading, fasteval
names, found = fasteval.__all__, []
gate = threading.Barrier(len(names))
def load(name):
    gate.wait()
    found.append((getattr(fasteval, name), fasteval.evaluate("A♠ K♠ Q♠ J♠ 10♠"))[1])
threads = [threading.Thread(target=load, args=[name]) for name in names]
for thread in threads: thread.start()
for thread in threads: thread.join()
assert len(found) == len(names)
print(set(found))
"""
    assert python(code) == "{1}"


def test_ranges_results_and_errors_survive_pickling():
    result = fasteval.equity(["AhKh", SHARED_RANGE], "Qh7h2c")
    sent = SHARED_RANGE, result, fasteval.CardError("As is given twice")
    hands, copied, error = pickle.loads(pickle.dumps(sent))
    assert (hands, copied.to_dict(), repr(error)) == (SHARED_RANGE, result.to_dict(), repr(sent[2]))
