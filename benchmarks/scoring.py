"""Scoring hands, one at a time and in batches."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

import holdem_hand_evaluator
import numpy as np
import phevaluator
import pkrbot
import poker_equity
import treys
from numpy.typing import NDArray

from benchmarks.race import Race, deals, each, row, same_order, text
from fasteval import evaluate, evaluate7, evaluate_many, format_cards, naive
from fasteval.compat import treys as drop_in

HANDS = 20_000
higher_wins = partial(same_order, higher_wins=True)


@row("`evaluate7(list_of_ids)`", "pkrbot, on ready `Card` lists")
def ids() -> Race:
    hands, deck = deals(HANDS, 7), [pkrbot.Card(format_cards([card])) for card in range(52)]
    ready = [[deck[card] for card in hand] for hand in hands]
    return Race(each(evaluate7, hands), each(pkrbot.evaluate, ready), higher_wins, HANDS)


@row('`evaluate7("AhKh...")`', "holdem-hand-evaluator")
def texts() -> Race:
    hands = list(map(text, deals(HANDS, 7)))
    return Race(each(evaluate7, hands), each(holdem_hand_evaluator.evaluate_hand, hands), higher_wins, HANDS)


@row("`evaluate7`", "`fasteval.naive`")
def against_naive() -> Race:
    hands = deals(HANDS, 7)
    return Race(each(evaluate7, hands), each(naive.evaluate, hands[:300]), higher_wins, HANDS, 300)


@row("`evaluate7` with two jokers", "itself with none")
def jokers() -> Race:
    wild = [[*hand, 62, 63] for hand in deals(HANDS, 5)]
    wanted = [
        min(
            phevaluator.evaluate_cards(*hand[:5], *two) for two in combinations(set(range(52)) - set(hand), 2)
        )
        for hand in wild[:100]
    ]
    return Race(
        each(evaluate7, wild), each(evaluate7, deals(HANDS, 7)), lambda ours, _: ours[:100] == wanted, HANDS
    )


@row("One Omaha hand", "phevaluator")
def omaha() -> Race:
    hands = deals(HANDS, 9)
    split, theirs = [(hand[5:], hand[:5]) for hand in hands], phevaluator.evaluate_omaha_cards
    return Race(
        lambda: [evaluate(hole, board, game="omaha") for hole, board in split],
        lambda: [theirs(*hand) for hand in hands],
        items=HANDS,
    )


def against_treys(size: int) -> Race:
    words = [[treys.Card.new(name) for name in format_cards(hand).split()] for hand in deals(5000, size)]
    hands = [(hand[:2], hand[2:]) for hand in words]

    def side(evaluator: Any) -> Callable[[], list[int]]:
        return lambda: [evaluator.evaluate(hole, board) for hole, board in hands]

    return Race(side(drop_in.Evaluator()), side(treys.Evaluator()), items=len(hands))


@row("`compat.treys` on seven cards", "treys")
def treys_seven() -> Race:
    return against_treys(7)


@row("`compat.treys` on five cards", "treys")
def treys_five() -> Race:
    return against_treys(5)


def million() -> NDArray[np.uint8]:
    decks = np.tile(np.arange(52, dtype=np.uint8), (1_000_000, 1))
    return np.ascontiguousarray(np.random.default_rng(0).permuted(decks, axis=1)[:, :7])


def against_score_batch(hands: NDArray[Any]) -> Race:
    names = list(map(text, hands[:100_000].tolist()))
    return Race(
        lambda: evaluate_many(hands, threads=1),
        lambda: poker_equity.score_batch("high", names),
        lambda ours, theirs: same_order(ours[: len(theirs)].tolist(), theirs, higher_wins=False),
        len(hands),
        len(names),
    )


@row("`evaluate_many`, 1M x 7 uint8", "poker-equity, from strings")
def batch() -> Race:
    return against_score_batch(million())


@row("`evaluate_many`, 1M x 7 int64", "poker-equity, from strings")
def wide_batch() -> Race:
    return against_score_batch(million().astype(np.int64))


def serve_batches(dtype: str) -> None:
    """Score the million hands ten times for each line of input. A process has only one kernel."""
    hands = million().astype(dtype)
    print(flush=True)
    for _ in sys.stdin:
        for _ in range(10):
            scores = evaluate_many(hands, threads=1)
        print(int(scores.view(np.uint64).sum()), flush=True)


def against_portable(dtype: str) -> Race:
    def side(kernel: str) -> Callable[[], str]:
        code = f"import os; os.environ['FASTEVAL_KERNEL'] = {kernel!r}\n"
        code += f"from benchmarks.scoring import serve_batches; serve_batches({dtype!r})"
        child = subprocess.Popen([sys.executable, "-c", code], stdin=-1, stdout=-1, text=True, bufsize=1)
        assert child.stdin and child.stdout
        child.stdout.readline()

        def ask() -> str:
            print(file=child.stdin)
            return str(int(child.stdout.readline()))

        return ask

    return Race(side(""), side("portable"), items=10_000_000)


@row("`evaluate_many`, 1M x 7 uint8", "the portable kernel")
def kernels() -> Race:
    return against_portable("uint8")


@row("`evaluate_many`, 1M x 7 int64", "the portable kernel")
def wide_kernels() -> Race:
    return against_portable("int64")
