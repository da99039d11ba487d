"""The labels as docs/study.md words them, on cards as text. Nothing here comes from fasteval."""

from collections import Counter

RANKS, SUITS = "23456789TJQKA", "cdhs"
DECK = [rank + suit for rank in RANKS for suit in SUITS]
STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]  # from the wheel up


def best_straight(ranks):
    """1 for the wheel, up to 10; or 0 for none."""
    return max((place for place, run in enumerate(STRAIGHTS, 1) if run <= set(ranks)), default=0)


def ranks_of(cards):
    return [card[0] for card in cards]


def of_suit(cards, suit):
    return [card for card in cards if card[1] == suit]


def made_hand(hole, board):
    cards, height = hole + board, RANKS.index
    counts = sorted(Counter(ranks_of(cards)).values(), reverse=True)
    suited = max((of_suit(cards, suit) for suit in SUITS), key=len)
    shown = sorted(set(ranks_of(board)), key=height, reverse=True)
    first, second = ranks_of(hole)
    hit = [rank for rank in (first, second) if rank in shown]
    pocket = first == second
    ladder = {
        "straight_flush": lambda: len(suited) >= 5 and best_straight(ranks_of(suited)),
        "quads": lambda: counts[0] == 4,
        "full_house": lambda: counts[0] == 3 and counts[1] >= 2,
        "flush": lambda: len(suited) >= 5,
        "straight": lambda: best_straight(ranks_of(cards)),
        "set": lambda: pocket and hit,
        "trips": lambda: len(hit) == 1 and ranks_of(board).count(hit[0]) == 2,
        "two_pair": lambda: len(hit) == 2,
        "overpair": lambda: pocket and height(first) > height(shown[0]),
        "top_pair": lambda: hit == [shown[0]],
        "pair_below_top": lambda: pocket and height(shown[0]) > height(first) > height(shown[1]),
        "middle_pair": lambda: hit and hit == shown[1:2],
        "weak_pair": lambda: hit or pocket,
        "ace_high": lambda: "A" in (first, second),
        "nothing": lambda: True,
    }
    return next(label for label, fits in ladder.items() if fits())


def flush_draws(hole, board):
    for suit in SUITS:
        held, total = of_suit(hole, suit), len(of_suit(hole + board, suit))
        if held and total == 4:
            yield "flush_draw"
            if [card for card in of_suit(DECK, suit) if card not in board][-1] in hole:
                yield "nut_flush_draw"
        if held and total == 3 and len(board) == 3:
            yield "two_card_backdoor" if len(held) == 2 else "one_card_backdoor"


def straight_draws(hole, board):
    mine, shown = ranks_of(hole + board), ranks_of(board)
    outs = [rank for rank in RANKS if best_straight([*mine, rank]) > best_straight([*shown, rank])]
    if outs and not best_straight(mine):
        yield "gutshot" if len(outs) == 1 else "open_ended"


def labels(hole, board):
    """The made hand, and then the draws."""
    made = made_hand(hole, board)
    if len(board) == 5 or made in ("straight_flush", "quads", "full_house", "flush"):
        return (made,)
    above = min(map(RANKS.index, ranks_of(hole))) > max(map(RANKS.index, ranks_of(board)))
    overcards = ["overcards"] if above and made in ("ace_high", "nothing") else []
    return (made, *flush_draws(hole, board), *straight_draws(hole, board), *overcards)
