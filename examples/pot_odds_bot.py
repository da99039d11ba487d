"""A no-limit hold'em bot that compares its equity with the pot odds, within a time budget.

    pip install pokerkit
    python examples/pot_odds_bot.py --hands 200 --budget 0.015

PokerKit runs the table. The other players bet and call at random, so their cards really are random.
"""

import argparse
import random

from pokerkit import Automation, NoLimitTexasHoldem, State

import fasteval

BIG_BLIND, STACK = 2, 200


def decide(hole: str, board: str, opponents: int, pot: int, to_call: int, budget: float) -> str:
    """Return "fold", "call" (which may be a check) or "raise". `budget` is in seconds."""
    # Exact where that fits the budget, and otherwise sampled for as long as it lasts.
    result = fasteval.equity([hole, *["random"] * opponents], board, time_limit=budget, threads=1)
    equity = result.players[0].equity
    if equity < to_call / (pot + to_call):
        return "fold"
    fair_share = 1 / (opponents + 1)
    return "raise" if equity > fair_share + (1 - fair_share) / 3 else "call"


def bot_move(state: State, seat: int, budget: float) -> str:
    hole = " ".join(map(repr, state.hole_cards[seat]))
    board = " ".join(map(repr, state.get_board_cards(0)))
    opponents, to_call = sum(state.statuses) - 1, state.checking_or_calling_amount or 0
    return decide(hole, board, opponents, state.total_pot_amount, to_call, budget)


def play_hand(players: int, seat: int, budget: float) -> State:
    """Play from the blinds to the payout, with the bot in `seat`."""
    state = NoLimitTexasHoldem.create_state(
        tuple(Automation), True, 0, (BIG_BLIND // 2, BIG_BLIND), BIG_BLIND, STACK, players
    )
    while state.status:
        if state.actor_index == seat:
            move = bot_move(state, seat, budget)
        else:
            move = "raise" if random.random() < 0.15 else "call"
        if move == "fold":
            state.fold()
        elif move == "raise" and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.pot_completion_betting_or_raising_to_amount)
        else:
            state.check_or_call()
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a pot-odds bot against random players.")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--players", type=int, default=3, choices=range(2, 10))
    parser.add_argument("--budget", type=float, default=0.015, help="seconds for each decision")
    parser.add_argument("--seed", type=int, help="for the shuffles and the other players")
    options = parser.parse_args()
    if options.hands < 1 or not 0 < options.budget < float("inf"):
        parser.error("--hands and --budget must be above 0")

    random.seed(options.seed)
    chips = 0
    for number in range(options.hands):
        seat = number % options.players
        chips += play_hand(options.players, seat, options.budget).payoffs[seat]
    print(
        f"{options.hands} hands: {chips:+} chips, {chips / BIG_BLIND / options.hands:+.1f} big blinds a hand"
    )


if __name__ == "__main__":
    main()
