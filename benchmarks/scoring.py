"""Scoring hands, one at a time."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

import eval7
import holdem_hand_evaluator
import numpy as np
import phevaluator
import pkrbot
import treys

from benchmarks.race import Race, close, deals, each, row, same_order, text
from fasteval import evaluate, evaluate7, format_cards, naive
from fasteval.compat import eval7 as our_eval7
from fasteval.compat import phevaluator as our_phevaluator
from fasteval.compat import treys as our_treys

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


@row("`evaluate7(list_of_ids)`", "`fasteval.naive`")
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


def against_treys(size: int, integer: Callable[[int], Any] = int) -> Race:
    words = [
        [integer(treys.Card.new(name)) for name in format_cards(hand).split()] for hand in deals(5000, size)
    ]
    hands = [(hand[:2], hand[2:]) for hand in words]

    def side(evaluator: Any) -> Callable[[], list[int]]:
        return lambda: [evaluator.evaluate(hole, board) for hole, board in hands]

    return Race(side(our_treys.Evaluator()), side(treys.Evaluator()), items=len(hands))


@row("`compat.treys` on seven cards", "treys")
def treys_seven() -> Race:
    return against_treys(7)


@row("`compat.treys` on five cards", "treys")
def treys_five() -> Race:
    return against_treys(5)


@row("`compat.treys` on five cards, as numpy integers", "treys")
def treys_numpy() -> Race:
    return against_treys(5, np.int64)


@row("`compat.phevaluator.evaluate_cards` on seven ids", "phevaluator")
def phevaluator_seven() -> Race:
    hands = deals(HANDS, 7)

    def side(evaluate_cards: Callable[..., int]) -> Callable[[], list[int]]:
        return lambda: [evaluate_cards(*hand) for hand in hands]

    return Race(side(our_phevaluator.evaluate_cards), side(phevaluator.evaluate_cards), items=HANDS)


def ready_cards(package: Any, count: int, size: int) -> list[list[Any]]:
    deck = [package.Card(format_cards([card])) for card in range(52)]
    return [[deck[card] for card in hand] for hand in deals(count, size)]


@row("`compat.eval7.evaluate` on seven cards", "pkrbot")
def eval7_evaluate() -> Race:
    ours, theirs = (each(package.evaluate, ready_cards(package, HANDS, 7)) for package in (our_eval7, pkrbot))
    return Race(ours, theirs, partial(same_order, higher_wins=False), HANDS)


@row("`compat.eval7`, a hand against a range on a flop, 1,000 trials", "eval7")
def eval7_monte_carlo() -> Race:
    spots = 500

    def side(package: Any) -> Callable[[], list[float]]:
        hands, sample = package.HandRange("22+, A2s+, K9s+, A9o+, KTo+"), package.py_hand_vs_range_monte_carlo
        return each(lambda cards: sample(cards[:2], hands, cards[2:], 1000), ready_cards(package, spots, 5))

    def agree(ours: list[float], theirs: list[float]) -> bool:
        return close(ours, theirs, 0.15) and abs(np.mean(ours) - np.mean(theirs)) < 0.006

    return Race(side(our_eval7), side(eval7), agree, spots)
