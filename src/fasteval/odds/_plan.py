"""Choosing a method. Costs are rough seconds on one core, worked out from the spot alone."""

from math import comb, prod
from typing import NamedTuple

from fasteval._binding.jobs import Job, Method
from fasteval._input.games import HOLDEM
from fasteval.odds._spot import Spot

MAX_SHOWDOWNS = 2**63 - 1

# By the number of board cards to come: class counting, for each side of one matchup,
_MATCHUP = (3e-8, 1e-7, 4e-7, 2.2e-6, 1.2e-5, 4e-5)
# and one multiset of ranks against a random hand.
_VERSUS_RANDOM = 4e-6
_OMAHA_FACTOR = (1.0, 2.5, 2.0, 1.5, 1.5, 1.5)
_CATEGORIES_FACTOR = 4
_SWEEP_BOARD, _SWEEP_COMBO, _SWEEP_SKIP = 3e-7, 1e-8, 1e-8
_PREFLOP_PAIR = 2e-9
_TRIAL_SIDE, _DEAL_STEP = 7e-9, 2e-9


class Plan(NamedTuple):
    method: Method
    units: int
    seconds: float
    worst_unit: float  # the seconds of a unit that no symmetry or clash lets us skip


def most_showdowns(spot: Spot, job: Job) -> int:
    """Exact, unless ranges share cards."""
    left = (
        52 - spot.game.lowest_card - len(spot.board) - len(spot.dead) - len(spot.seats) * spot.game.hole_cards
    )
    return prod(job.holdings) * comb(left, 5 - len(spot.board))


def plan_exact(spot: Spot, job: Job, *, combos: bool, categories: bool) -> Plan:
    game, to_come, matchups = spot.game, 5 - len(spot.board), prod(job.holdings)
    each = _MATCHUP[to_come] * len(spot.seats) * (1 + game.split) * (_CATEGORIES_FACTOR if categories else 1)
    if game.two_play:
        each *= _OMAHA_FACTOR[to_come] * game.hole_cards / 2
    plans = [Plan(Method.MATCHUPS, matchups, each * max(1, matchups / job.symmetries), each)]
    if matchups == 1 or len(spot.seats) > 2 or game.two_play:
        return plans[0]

    if game is HOLDEM and to_come == 5 and not spot.dead and not categories:
        each = _PREFLOP_PAIR * job.holdings[1]
        return Plan(Method.PREFLOP, job.units(Method.PREFLOP), each * job.holdings[0], each)

    known = sorted(len(seat.known) for seat in spot.seats if seat.weights is None)
    if known == [0, 2] and not (combos or categories):
        units = job.units(Method.VERSUS_RANDOM)
        return Plan(Method.VERSUS_RANDOM, units, units * _VERSUS_RANDOM, 3 * _VERSUS_RANDOM)

    passes = (2 if combos or categories else 1) * (2 if job.weighted else 1)
    each = _SWEEP_BOARD + _SWEEP_COMBO * passes * min(sum(job.holdings), 1326)
    boards = comb(52 - game.lowest_card - len(spot.board) - len(spot.dead) - sum(known), to_come)
    units = job.units(Method.SWEEP)
    plans.append(Plan(Method.SWEEP, units, each * boards / job.symmetries + _SWEEP_SKIP * units, each))
    return min(plans, key=lambda plan: plan.seconds)


def trial_seconds(spot: Spot, deal_steps: float) -> float:
    sides = len(spot.seats) * (1 + spot.game.split) * (spot.game.hole_cards if spot.game.two_play else 1)
    return _TRIAL_SIDE * (sides + 2) + _DEAL_STEP * deal_steps
