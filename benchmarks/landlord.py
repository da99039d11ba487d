"""Landlord: legal plays and the bot against RLCard, and many tables at once.

Run `python -m benchmarks.landlord [plays] [bot] [tables]`; with no names it runs all three.
"""

import argparse
import math
import random
import statistics
import time

import numpy as np
from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from benchmarks.landlord_tables import measure_tables
from fasteval.landlord import Game, View, bot_move, legal_plays

RANKS = "3456789TJQKA2BR"
DECK = RANKS[:13] * 4 + "BR"


def measure_plays(rounds: int = 20, hands_per_round: int = 500) -> None:
    """Take turns with RLCard on the same hands, new ones in every round."""
    source = random.Random(0)
    ours, theirs = [], []
    for _ in range(rounds):
        # Sorted text, which RLCard needs, made outside the timed part.
        hands = ["".join(sorted(source.sample(DECK, 20), key=RANKS.index)) for _ in range(hands_per_round)]
        start = time.perf_counter()
        our_answers = [legal_plays(hand) for hand in hands]
        middle = time.perf_counter()
        their_answers = [DoudizhuJudger.playable_cards_from_hand(hand) for hand in hands]
        theirs.append(time.perf_counter() - middle)
        ours.append(middle - start)
        for hand, mine, other in zip(hands, our_answers, their_answers, strict=True):
            if sorted(map(str, mine)) != sorted(other):
                raise SystemExit(f"the answers for {hand} differ")
    ratios = [their_time / our_time for our_time, their_time in zip(ours, theirs, strict=True)]
    count = rounds * hands_per_round
    print(f"Legal plays of {count:,} random 20-card hands, all answers equal")
    print(f"  fasteval {count / sum(ours):,.0f} hands/s, RLCard {count / sum(theirs):,.0f} hands/s")
    print(f"  ratio {sum(theirs) / sum(ours):.1f}x overall, {statistics.median(ratios):.1f}x median round")


def rule_agent_move(view: View) -> str:
    """What RLCard's rule agent does, given the fields of its own observation that it reads."""
    observation = {
        "current_hand": view.hand,
        "trace": [(seat, str(play or "pass")) for seat, play in view.history],
        "actions": view.legal_moves(),
        "landlord": view.landlord,
        "self": view.seat,
    }
    return str(DouDizhuRuleAgentV1().step({"raw_obs": observation}))


def bot_wins(deal: int, *, as_landlord: bool) -> bool:
    """Play a deal against the rule agent. It cannot bid, so the first bidder is made landlord."""
    game = Game(deal)
    landlord = game.turn
    for bid in ("call", "pass", "pass"):
        game.step(bid)
    while game.turn is not None:
        player = bot_move if (game.turn == landlord) == as_landlord else rule_agent_move
        game.step(player(game.view(game.turn)))
    assert game.scores is not None
    assert landlord is not None
    return (game.scores[landlord] > 0) == as_landlord


def measure_bot(deals: int = 1000) -> None:
    """Play each deal twice: as the landlord, and as both peasants."""
    np.random.seed(0)  # the rule agent draws from numpy's global generator
    results = [(bot_wins(deal, as_landlord=True), bot_wins(deal, as_landlord=False)) for deal in range(deals)]
    # The two games of a deal are not independent, so the error is taken over deals.
    means = [sum(result) / 2 for result in results]
    error = statistics.stdev(means) / math.sqrt(deals)
    landlord, peasants = (sum(side) / deals for side in zip(*results, strict=True))
    print(f"The bot against RLCard's rule agent, {deals:,} deals from both sides")
    print(f"  wins {statistics.mean(means):.1%} (standard error {error:.1%})")
    print(f"  {landlord:.1%} as the landlord, {peasants:.1%} as the peasants")


def main() -> None:
    parts = {"plays": measure_plays, "bot": measure_bot, "tables": measure_tables}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    names = parser.parse_args().parts or list(parts)
    if unknown := set(names) - set(parts):
        parser.error(f"unknown part {unknown.pop()!r}")
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
