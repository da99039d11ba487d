"""The rules written out plainly, on strings, with nothing taken from the library."""

import random
from functools import cache
from itertools import combinations, combinations_with_replacement

RANKS = "3456789TJQKA2BR"
ORDINARY, IN_CHAINS = RANKS[:13], RANKS[:12]
DECK = ORDINARY * 4 + "BR"


def in_order(cards):
    return "".join(sorted(cards, key=RANKS.index))


def _runs(shortest, longest):
    return [IN_CHAINS[i : i + n] for n in range(shortest, longest + 1) for i in range(13 - n)]


def _singles(body, count):
    for kickers in combinations_with_replacement([rank for rank in RANKS if rank not in body], count):
        too_many = sum(map(kickers.count, "BR")) > 1 or any(kickers.count(rank) > 3 for rank in kickers)
        trios = [rank for rank in kickers if kickers.count(rank) == 3]
        if not too_many and not any(in_order(body + rank) in IN_CHAINS for rank in trios):
            yield "".join(kickers)


def _pairs(body, count):
    return ["".join(ranks) * 2 for ranks in combinations([r for r in ORDINARY if r not in body], count)]


@cache
def every_play():
    """The type, length and rank of each play, by its sorted cards."""
    plays = {"BR": ("rocket", 1, 13)}
    for kind, bodies, width, kickers in [
        ("single", RANKS, 1, None),
        ("pair", ORDINARY, 2, None),
        ("trio", ORDINARY, 3, None),
        ("bomb", ORDINARY, 4, None),
        ("chain", _runs(5, 12), 1, None),
        ("pair_chain", _runs(3, 10), 2, None),
        ("aircraft", _runs(2, 6), 3, None),
        ("trio_with_single", ORDINARY, 3, _singles),
        ("trio_with_pair", ORDINARY, 3, _pairs),
        ("aircraft_with_singles", _runs(2, 5), 3, _singles),
        ("aircraft_with_pairs", _runs(2, 4), 3, _pairs),
        ("four_with_singles", ORDINARY, 4, _singles),
        ("four_with_pairs", ORDINARY, 4, _pairs),
    ]:
        for body in bodies:
            for extra in kickers(body, 2 if width == 4 else len(body)) if kickers else [""]:
                cards = in_order(body * width + extra)
                assert cards not in plays, f"{cards} has two readings"
                plays[cards] = (kind, len(body), RANKS.index(body[0]))
    return plays


def outranks(cards, over):
    (kind, length, rank), (other_kind, other_length, other_rank) = every_play()[cards], every_play()[over]
    if other_kind == "rocket":
        return False
    if kind == "rocket" or (kind == "bomb" and other_kind != "bomb"):
        return True
    return (kind, length) == (other_kind, other_length) and rank > other_rank


def seeded_hands(count):
    """Sorted hands. Every other one comes from a few neighbouring ranks, for aircraft and bombs."""
    source = random.Random(count)
    for number in range(count):
        start = source.randrange(8)
        deck = DECK if number % 2 else [card for card in DECK if card in RANKS[start : start + 7] + "BR"]
        yield in_order(source.sample(deck, source.choice([20, 20, 17, 9])))
