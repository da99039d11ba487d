"""Scoring hands, one at a time."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

import holdem_hand_evaluator
import phevaluator
import pkrbot
import treys

from benchmarks.race import Race, deals, each, row, same_order, text
from fasteval import evaluate, evaluate7, format_cards, naive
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
