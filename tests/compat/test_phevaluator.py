import copy
import importlib
import inspect
import pickle
import random
from itertools import combinations, product

import numpy as np
import pytest

from fasteval import CardError, evaluate5
from fasteval.compat import phevaluator as ours
from fasteval.compat.phevaluator import Card, evaluate_cards, evaluate_omaha_cards

NAMES = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


@pytest.fixture(scope="module")
def theirs():
    return pytest.importorskip("phevaluator")


@pytest.mark.integration
@pytest.mark.parametrize("part", ["card", "evaluator", "evaluator_omaha", "utils"])
def test_names_arguments_and_constants_match(theirs, part):
    own, real = (importlib.import_module(f"{package.__name__}.{part}") for package in (ours, theirs))
    assert getattr(ours, part) is own
    for name, wanted in vars(real).items():
        if name.startswith("_") or name in ("annotations", "random"):
            continue
        got = getattr(own, name)
        if callable(wanted):
            assert got is getattr(ours, name)
            got, wanted = (list(inspect.signature(function).parameters) for function in (got, wanted))
        assert got == wanted, name


@pytest.mark.integration
@pytest.mark.parametrize(
    ("name", "size"),
    [
        *[("evaluate_cards", size) for size in (5, 6, 7)],
        *[(f"evaluate_{size}cards", size) for size in (5, 6, 7)],
        ("evaluate_omaha_cards", 9),
        ("evaluate_plo4_cards", 9),
    ],
)
def test_scores_match_for_each_form_of_card(theirs, name, size):
    def observe(package):
        draw = random.Random(size)
        decks = [range(52), NAMES, [name.upper() for name in NAMES], list(map(package.Card, NAMES))]
        decks.append([decks[card % 4][card] for card in range(52)])
        return [getattr(package, name)(*draw.sample(deck, size)) for deck in decks for _ in range(500)]

    assert observe(ours) == observe(theirs)


@pytest.mark.integration
def test_cards_match(theirs):
    def observe(kind):
        cards = [kind(given) for given in (*NAMES, *range(52), "AS", kind(7))]
        others = [3, 3.0, "2s", "2S", "as", "no card", None, kind(3)]
        shown = [(card.describe_rank(), card.describe_suit(), card.describe_card()) for card in cards]
        return (
            shown,
            [(card.id_, int(card), str(card), repr(card), hash(card), kind.to_id(card)) for card in cards],
            [(card == other, card != other, other == card) for card in cards for other in others],
        )

    assert observe(Card) == observe(theirs.Card)


@pytest.mark.integration
def test_seeded_samples_match(theirs):
    def observe(package):
        random.seed(5)
        return [package.sample_cards(size) for size in (0, 7, 9, 52)]

    assert observe(ours) == observe(theirs)


@pytest.mark.parametrize("hole", [5, 6])
def test_wider_omaha_is_the_best_of_two_and_three(hole):
    draw, function = random.Random(hole), getattr(ours, f"evaluate_plo{hole}_cards")
    for _ in range(100):
        cards = draw.sample(range(52), 5 + hole)
        fives = product(combinations(cards[5:], 2), combinations(cards[:5], 3))
        assert function(*cards) == function(*map(Card, cards)) == min(evaluate5(*five) for five in fives)


def test_numpy_ids_and_keywords_score():
    assert (
        evaluate_cards(*np.array([51, 47, 43, 39, 35]))
        == ours.evaluate_5cards(51, 47, 43, e=39, d="10s")
        == 1
    )
    assert Card(np.uint8(51)) == "As"


def test_cards_and_functions_pickle_and_cards_stay_as_they_are():
    card = Card("As")
    assert pickle.loads(pickle.dumps(card)) == copy.deepcopy(card) == card
    assert pickle.loads(pickle.dumps(evaluate_cards)) is evaluate_cards
    with pytest.raises(TypeError, match="immutable"):
        card.id_ = 3
    with pytest.raises(TypeError, match="immutable"):
        del card.id_


@pytest.mark.parametrize(
    ("last", "error", "message"),
    [
        (0, CardError, "2c is given twice"),
        (52, CardError, "52 is not a card id"),
        (62, CardError, "62 is not a card id"),
        (-1, CardError, "-1 is not a card id"),
        ("SJ", CardError, "joker"),
        ("Ax", CardError, "'Ax' is not a card"),
        (20.0, TypeError, "not float"),
        (True, TypeError, "not bool"),
        ([20], TypeError, r"write \*cards"),
    ],
)
def test_bad_cards_are_named(last, error, message):
    for function, others in ((evaluate_cards, 4), (evaluate_cards, 6), (evaluate_omaha_cards, 8)):
        with pytest.raises(error, match=message):
            function(*range(others), last)


@pytest.mark.parametrize("count", [0, 4, 8, 10])
def test_wrong_counts_are_named(count):
    for function in (evaluate_cards, evaluate_omaha_cards):
        with pytest.raises(CardError, match=f"not {count}"):
            function(*range(count))
    with pytest.raises(TypeError, match="evaluate_7cards"):
        ours.evaluate_7cards(*range(count))
