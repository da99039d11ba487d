"""Spots of every shape, small enough for brute force."""

import random
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

import numpy as np

from fasteval import Range, format_cards
from tests.brute_force import COMBOS, HOLE_CARDS, brute_force, completions, deck_of, holdings_of

MOST_DEALS, MOST_SHOWDOWNS = 250, 400_000
KINDS = ("known", "partly known", "random", "combos", "classes")


class Spot(NamedTuple):
    game: str
    kinds: list
    players: list
    board: list
    dead: list
    holdings: list  # for each player, {cards: weight}

    def brute_force(self):
        return brute_force(self.holdings, self.board, self.dead, self.game)


def seeded_spot(seed, game, shown, kinds=None):
    """Players are of the given kinds, or else of any."""
    rng = random.Random(f"{seed} {game} {shown} {kinds}")
    for _ in range(10_000):
        spot = _try_spot(rng, game, shown, kinds or _any_kinds(rng, game))
        if spot and _can_be_dealt(spot.holdings, {*spot.board, *spot.dead}):
            return spot
    raise AssertionError("no small spot was found")


def _any_kinds(rng, game):
    allowed = KINDS if HOLE_CARDS[game] == 2 else KINDS[:3]
    return [rng.choice(["known", rng.choice(allowed)]) for _ in range(rng.choice([2, 2, 3, 3, 4, 6]))]


def _try_spot(rng, game, shown, kinds):
    """Whole ranks are dead, which keeps suits alike, and makes ties common."""
    size, ranks = HOLE_CARDS[game], sorted({card // 4 for card in deck_of(game)})
    live_ranks = rng.sample(ranks, rng.randint(3, len(ranks)))
    deck = [card for card in deck_of(game) if card // 4 in live_ranks]
    dead = [card for card in deck_of(game) if card not in deck]
    lean = rng.choice([0, 0.5])  # toward one suit, where the flushes are
    deck.sort(key=lambda card: rng.random() - lean * (card % 4 == 2))
    if len(deck) < 5 + size * len(kinds):
        return None
    board, deck = deck[:shown], deck[shown:]
    rng.shuffle(deck)
    known = []
    for kind in kinds:
        count = {"known": size, "partly known": rng.randint(max(1, size - 2), size - 1)}.get(kind, 0)
        known.append([deck.pop() for _ in range(count)])
    # Hearts and spades that mirror each other, one on the board and one dead, are still not alike.
    mirrors = [card ^ 1 for card in board if card % 4 > 1 and card ^ 1 in deck]
    dead += rng.choice([[], mirrors, rng.sample(deck, rng.randint(0, len(deck) // 2))])
    deck = [card for card in deck if card not in dead]
    left = len(deck) - sum(size - len(cards) for cards in known)
    if left < 5 - shown or any(comb(len(deck), size - len(cards)) > MOST_DEALS for cards in known):
        return None

    players, holdings = [], []
    for kind, cards in zip(kinds, known, strict=True):
        if kind in ("combos", "classes"):
            players.append(_range(rng, kind, [*deck, *board], live_ranks))
            holdings.append(holdings_of(players[-1]))
        else:
            players.append(format_cards(cards) + " ??" * (size - len(cards)) if cards else "random")
            holdings.append(completions(cards, game, set(deck_of(game)) - set(deck)))
    deals = prod(map(len, holdings))
    fewest = comb(9, 2) ** 2 if set(kinds) == {"random"} else 0  # two hands and a board need nine cards
    small = deals <= max(MOST_DEALS, fewest) and deals * comb(left, 5 - shown) <= MOST_SHOWDOWNS
    return Spot(game, kinds, players, board, dead, holdings) if small else None


def _range(rng, kind, cards, ranks):
    weights = rng.choice([(1,), (0.1, 0.7, 1)])
    vector = np.zeros(1326)
    if kind == "combos":
        pairs = list(combinations(sorted(cards, reverse=True), 2))
        for pair in rng.sample(pairs, min(len(pairs), rng.randint(1, 12))):
            vector[COMBOS.index(pair)] = rng.choice(weights)
        return Range.from_weights(vector)
    for _ in range(rng.randint(1, 2)):
        top, kicker = sorted(rng.choices(ranks, k=2), reverse=True)
        name = "23456789TJQKA"[top] + "23456789TJQKA"[kicker] + ("" if top == kicker else rng.choice("so"))
        vector[Range(name).weights > 0] = rng.choice(weights)
    return Range.from_weights(vector)


def _can_be_dealt(holdings, gone):
    if not holdings:
        return True
    return any(gone.isdisjoint(hand) and _can_be_dealt(holdings[1:], gone | {*hand}) for hand in holdings[0])
