import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fasteval import (
    Category,
    _scoring,
    best_hand,
    evaluate,
    evaluate5,
    evaluate7,
    evaluate_many,
    format_cards,
    hand_category,
    naive,
)
from tests.cases import load
from tests.processes import python

CASES = load("hands")
hands = st.lists(st.sampled_from([*range(52), 62, 63]), min_size=5, max_size=7, unique=True)


@pytest.mark.parametrize("case", CASES["scores"], ids=lambda case: case["cards"])
def test_scores_are_pinned(case):
    assert evaluate(case["cards"]) == best_hand(case["cards"]).score == case["score"]
    assert hand_category(case["cards"]) == Category.of(case["score"]) == case["category"]


@pytest.mark.exhaustive
def test_every_five_card_hand_agrees_with_the_naive_evaluator():
    fives = list(combinations(range(52), 5))
    scores = list(map(evaluate5, fives))
    classes = sorted(set(zip(map(naive.evaluate, fives), scores, strict=True)), reverse=True)
    assert [score for _, score in classes] == list(range(1, 7463))
    assert len({rank for rank, _ in classes}) == 7462
    assert evaluate_many(np.array(fives, dtype=np.uint8)).tolist() == scores


def count_every_hand(size):
    fives = np.fromiter(combinations(range(52), 5), np.dtype((np.uint8, 5)))
    starts, seen = np.searchsorted(fives[:, 0], np.arange(53)), np.zeros(7463, dtype=np.int64)
    for low in combinations(range(47), size - 5):
        rest = fives[starts[low[-1] + 1] :]
        rows = np.empty((len(rest), size), np.uint8)
        rows[:, 5:], rows[:, :5] = low, rest
        seen += np.bincount(evaluate_many(rows), minlength=7463)
    return np.add.reduceat(seen, [1, 11, 167, 323, 1600, 1610, 2468, 3326, 6186]).tolist(), int(
        (seen > 0).sum()
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("kernel", ["", "portable"], ids=["best", "portable"])
@pytest.mark.parametrize(("size", "classes"), [(6, 6075), (7, 4824)])
def test_every_hand_gives_the_published_counts(kernel, size, classes):
    code = f"from tests.scoring.test_scores import count_every_hand; print(count_every_hand({size}))"
    counts = next(case["counts"] for case in CASES["frequencies"] if case["cards"] == size)
    assert python(code, FASTEVAL_KERNEL=kernel) == str((counts, classes))


def test_longer_hands_score_as_their_best_five():
    rng = random.Random(1)
    for _ in range(20_000):
        cards = rng.sample(range(52), rng.choice([6, 7]))
        assert evaluate(cards) == min(map(evaluate5, combinations(cards, 5)))


@given(hands, st.permutations(range(4)), st.randoms())
def test_order_and_suit_names_do_not_matter(cards, suits, rng):
    other = [card if card > 51 else card - card % 4 + suits[card % 4] for card in cards]
    rng.shuffle(other)
    assert evaluate(other) == evaluate(cards)


@given(hands)
def test_the_direct_entry_agrees_with_the_python_reader(cards):
    text, score = format_cards(cards), _scoring.evaluate(cards)
    forms = [
        (cards,),
        (tuple(cards),),
        (text,),
        (text.replace(" ", ""),),
        (text.split(),),
        (np.array(cards),),
    ]
    forms += [(cards[:2], cards[2:]), (text[:5], text[5:])]
    assert {evaluate(*form) for form in forms} == {score}
    if sized := {5: evaluate5, 7: evaluate7}.get(len(cards)):
        assert {sized(*form) for form in [*forms, cards, text.split(), np.array(cards)]} == {score}


@pytest.mark.parametrize(
    "deck", [range(52), range(32, 52), range(0, 52, 4), range(0, 52, 2), range(8)], ids=str
)
def test_jokers_agree_with_trying_every_substitution(deck):
    rng = random.Random(2)
    for _ in range(300):
        jokers = rng.choice([[62], [63], [62, 63]])
        real = rng.sample(deck, rng.randint(5, 7) - len(jokers))
        wilds = combinations(set(range(52)) - set(real), len(jokers))
        wanted = min(evaluate([*real, *wild]) for wild in wilds)
        hand = best_hand(jokers + real)
        assert evaluate(real + jokers) == hand.score == evaluate5(hand.cards) == wanted
        assert list(hand.jokers) == jokers
        assert evaluate([*real, *hand.jokers.values()]) == wanted


def test_the_naive_evaluator_takes_jokers():
    assert naive.evaluate("As Ah Ad Ac SJ") == (7, (14, 13))
    assert naive.evaluate("2c 7d Kh SJ BJ") == (3, (13, 7, 2))


@pytest.mark.parametrize("game", ["shortdeck", "shortdeck-trips"])
def test_every_short_deck_hand(game):
    fives = np.array(list(combinations(range(16, 52), 5)), dtype=np.uint8)
    scores, first, counts = np.unique(evaluate_many(fives, game=game), return_index=True, return_counts=True)
    found = Counter()
    for score, count in zip(scores, counts, strict=True):
        found[max(Category.STRAIGHT_FLUSH, Category.of(score, game=game))] += count
    assert [found[kind] for kind in range(2, 11)] == [24, 288, 1728, 480, 6120, 16128, 36288, 193536, 122400]
    ranks = [naive.evaluate(fives[row], game=game) for row in first]
    assert ranks == sorted(set(ranks), reverse=True)
    assert scores.tolist() == list(range(1, 1405))


@pytest.mark.parametrize(
    ("game", "lowest", "hole"),
    [
        ("holdem", 0, 2),
        ("shortdeck", 16, 2),
        ("shortdeck-trips", 16, 2),
        *((f"omaha{n or ''}", 0, n or 4) for n in (0, 5, 6)),
    ],
)
def test_each_game_orders_deals_as_the_naive_evaluator_does(game, lowest, hole):
    rng, seen = random.Random(3), set()
    for shown in (3, 4, 5):
        decks = [range(lowest, 52), range(lowest, 52, 2), range(32, 52)]
        deals = [rng.sample(rng.choice(decks), hole + shown) for _ in range(500)]
        scores = [evaluate(deal[:hole], deal[hole:], game=game) for deal in deals]
        assert evaluate_many(deals, game=game).tolist() == scores
        for deal, score in zip(deals, scores, strict=True):
            seen.add((naive.evaluate(deal[:hole], deal[hole:], game=game), score))
    in_order = sorted(seen, reverse=True)
    assert [score for _, score in in_order] == sorted({score for _, score in seen})
    assert len({rank for rank, _ in seen}) == len(seen)
