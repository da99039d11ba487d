"""Python 3.14's interpreters, each with a GIL of its own. cffi cannot load in them."""

from concurrent import interpreters
from concurrent.futures import InterpreterPoolExecutor
from contextlib import closing

import pytest

from fasteval import equity_many, evaluate7
from tests.batch.runs import sampled_spots


def test_the_import_says_why_it_fails_and_harms_nothing():
    refusal = pytest.raises(interpreters.ExecutionFailed, match="because cffi cannot; use threads")
    with closing(interpreters.create()) as interpreter, refusal:
        interpreter.exec("import fasteval")
    assert evaluate7("A♠ K♠ Q♠ J♠ 10♠ 2♦ 3♦") == 1


def test_their_pool_gives_the_local_answers():
    options = {"trials": 200_000, "seed": 1}
    with InterpreterPoolExecutor(2) as pool:
        there = list(equity_many(sampled_spots(20), executor=pool, **options))
    assert there == list(equity_many(sampled_spots(20), **options))
