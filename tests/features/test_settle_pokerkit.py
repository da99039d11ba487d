"""`settle` against hands that PokerKit plays out, with antes, folds and side pots."""

import random
import warnings
from fractions import Fraction

import pytest

from fasteval import format_cards, settle

pytestmark = pytest.mark.integration

AUTOMATED = "ANTE_POSTING BET_COLLECTION BLIND_OR_STRADDLE_POSTING RUNOUT_COUNT_SELECTION HAND_KILLING"
AUTOMATED += " CHIPS_PUSHING CHIPS_PULLING"
# Odd chips are a house rule. PokerKit is given fractions, and settle a unit fine enough to leave none.
FINE = Fraction(1, 2 * 2 * 3 * 4 * 5)


def play(rng, game, boards):
    """Returns settle's arguments, and what PokerKit paid each seat."""
    import pokerkit

    size = 2 if game == "holdem" else 4
    count = rng.randint(2, 6)
    stacks = [Fraction(rng.choice([8, 15, 21, 40, 40, 77])) for _ in range(count)]
    antes = rng.choice([{1: 2}, {-1: 3}, 1, 0])
    variant = {
        "holdem": pokerkit.NoLimitTexasHoldem,
        "omaha": pokerkit.PotLimitOmahaHoldem,
    }[game]
    automations = tuple(pokerkit.Automation[name] for name in AUTOMATED.split())
    state = variant.create_state(
        automations, False, antes, (1, 2), 2, stacks, count, starting_board_count=boards
    )
    deck = format_cards(rng.sample(range(52), 52)).split()
    hands = ["".join(deck.pop() for _ in range(size)) for _ in range(count)]
    for hand in hands:
        state.deal_hole(hand)
    shown = []
    while state.status:
        if state.can_show_or_muck_hole_cards():
            state.show_or_muck_hole_cards(True)
        elif state.can_burn_card():
            state.burn_card("??")
        elif state.can_deal_board():
            state.deal_board("".join(deck.pop() for _ in range(state.board_dealing_count)))
            shown = ["".join(map(repr, state.get_board_cards(board))) for board in range(boards)]
        elif state.checking_or_calling_amount and rng.random() < 0.2:
            hands[state.fold().player_index] = None
        elif state.can_complete_bet_or_raise_to() and rng.random() < 0.4:
            state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
        else:
            state.check_or_call()

    dead, stakes, bets = [0] * count, [0] * count, [0] * count
    for step in state.operations:
        seat = getattr(step, "player_index", None)
        if isinstance(step, pokerkit.AntePosting):
            dead[seat] += step.amount
        elif isinstance(step, pokerkit.BlindOrStraddlePosting | pokerkit.CheckingOrCalling):
            bets[seat] += step.amount
        elif isinstance(step, pokerkit.CompletionBettingOrRaisingTo):
            bets[seat] = step.amount
        elif isinstance(step, pokerkit.BetCollection):
            stakes, bets = [stake + bet for stake, bet in zip(stakes, bets, strict=True)], [0] * count
    paid = [state.payoffs[seat] + stakes[seat] + dead[seat] for seat in range(count)]
    return {"stakes": stakes, "hands": hands, "board": shown, "dead_money": sum(dead)}, paid


@pytest.mark.parametrize(("game", "boards"), [("holdem", 1), ("holdem", 2), ("omaha", 1), ("omaha", 2)])
def test_it_pays_what_pokerkit_pays(game, boards):
    rng, side_pots = random.Random(f"{game}{boards}"), 0
    for _ in range(150):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of cards that its own deck did not deal next
            hand, paid = play(rng, game, boards)
        assert settle(**hand, game=game, unit=FINE) == paid, hand
        live = {stake for stake, cards in zip(hand["stakes"], hand["hands"], strict=True) if cards}
        side_pots += len(live) > 2 and hand["dead_money"] > 0
    assert side_pots > 10
