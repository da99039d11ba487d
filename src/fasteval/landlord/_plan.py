"""Split a hand into the plays that are easiest to get rid of."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from fasteval.landlord._cards import ACE, JOKERS, ONE, TWO, counts_of
from fasteval.landlord._legal import chains, held_at_least
from fasteval.landlord._plays import EXPLOSIVE, PLAYS, Kind, Play, play_of, run_of

# What a play costs, in leads. A low one needs a lead of its own, so it costs about 1; one that is
# likely to win the trick earns a lead, and costs less than 0. The values are judgement, not theory.
#           3    4    5    6    7    8    9    T    J    Q    K    A     2     B     R
_SINGLE = (1.2, 1.2, 1.1, 1.1, 1.0, 1.0, 0.9, 0.8, 0.7, 0.6, 0.4, 0.1, -0.5, -0.7, -1.0)
_PAIR = (1.2, 1.1, 1.1, 1.0, 0.9, 0.8, 0.7, 0.6, 0.4, 0.2, 0.0, -0.4, -1.0)
_TRIO = (0.9, 0.8, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.1, 0.0, -0.3, -0.6, -1.4)
_BOMB = -1.3


class Plan(NamedTuple):
    """Plays that use up a hand exactly, and their total cost."""

    cost: float
    plays: tuple[Play, ...]


def cost_of(play: Play) -> float:
    """How hard it is to get rid of a play."""
    if play.kind in EXPLOSIVE:
        return _BOMB - 0.5 * (play.rank >= TWO)
    if play.length > 1:
        # Chains are seldom answered, and one that reaches the ace only by a bomb.
        return 0.06 * (ACE + 1 - play.rank - play.length) + (0.2 if play.kind is Kind.CHAIN else 0.0)
    return {Kind.SINGLE: _SINGLE, Kind.PAIR: _PAIR}.get(play.kind, _TRIO)[play.rank]


def _trio_bodies(ranks: list[int]) -> list[Play]:
    """Trios of these ranks, with neighbours joined into aircraft."""
    bodies = []
    for _, run in groupby(enumerate(ranks), key=lambda item: (item[1] - item[0], item[1] > ACE)):
        members = [rank for _, rank in run]
        bodies.append(PLAYS[3 * run_of(members[0], len(members))])
    return bodies


def _without_chains(hand: int) -> Plan:
    """Keep each rank together, and let the trios carry off the worst singles or pairs."""
    plays = []
    if hand & JOKERS == JOKERS:
        plays.append(PLAYS[JOKERS])
        hand -= JOKERS
    groups: list[list[Play]] = [[] for _ in range(5)]
    for one, count in zip(ONE, counts_of(hand), strict=True):
        if count:
            groups[count].append(PLAYS[count * one])
    _, singles, pairs, trios, bombs = groups
    for body in _trio_bodies([trio.rank for trio in trios]):
        pools = [pool for pool in (singles, pairs) if len(pool) >= body.length]
        pool = max(pools, key=lambda pool: sum(map(cost_of, pool[: body.length])), default=[])
        kickers = pool[: body.length]
        loaded = play_of(body._cards + sum(kicker._cards for kicker in kickers))
        if loaded is not None and sum(map(cost_of, kickers)) > 0:
            del pool[: body.length]
            plays.append(loaded)
        else:
            plays.append(body)
    plays += singles + pairs + bombs
    return Plan(sum(map(cost_of, plays)), tuple(plays))


@lru_cache(maxsize=1 << 14)
def plan(hand: int) -> Plan:
    """The cheapest split of a packed hand, over every way to take chains out of it."""
    best = _without_chains(hand)
    counts = counts_of(hand)
    for width in (1, 2):
        for chain in chains(held_at_least(counts, width), width):
            rest = plan(hand - chain._cards)
            cost = rest.cost + cost_of(chain)
            if cost < best.cost:
                best = Plan(cost, (chain, *rest.plays))
    return best
