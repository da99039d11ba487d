import copy
import importlib
import inspect
import pickle
import random
from itertools import islice

import numpy as np
import pytest

from fasteval import CardError, FastevalError
from fasteval.compat.treys import Card, Deck, Evaluator, PLOEvaluator
from fasteval.compat.treys.lookup import LookupTable
from tests.processes import python

NAMES = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
HOLE, FLOP = Card.hand_to_binary(["As", "Ks"]), Card.hand_to_binary(["Qs", "Js", "Ts"])


@pytest.fixture(scope="module")
def treys():
    return pytest.importorskip("treys")


@pytest.mark.integration
def test_public_names_arguments_and_constants_match(treys):
    for ours in (Card, Deck, Evaluator, PLOEvaluator):
        theirs = getattr(treys, ours.__name__)
        for name in (name for name in dir(theirs) if not name.startswith("_")):
            got, wanted = getattr(ours, name), getattr(theirs, name)
            if callable(wanted):
                got, wanted = (list(inspect.signature(function).parameters) for function in (got, wanted))
            assert got == wanted, name


@pytest.mark.integration
def test_card_functions_match(treys, capsys):
    def observe(card):
        words = card.hand_to_binary(NAMES)
        of_one = "int_to_str int_to_binary int_to_pretty_str print_pretty_card".split()  # noqa: SIM905
        of_one += ["get_rank_int", "get_suit_int", "get_bitrank_int", "get_prime"]
        of_many = ["prime_product_from_hand", "ints_to_pretty_str", "print_pretty_cards"]
        return (
            words,
            [getattr(card, name)(word) for name in of_one for word in words],
            [getattr(card, name)(words[:count]) for name in of_many for count in (0, 1, 2, 52)],
            [card.prime_product_from_rankbits(bits) for bits in range(1 << 13)],
            capsys.readouterr().out,
        )

    assert observe(Card) == observe(treys.Card)


@pytest.mark.integration
def test_colours_match(treys):
    code = "from {} import Card, Deck; print(ascii(Card.ints_to_pretty_str(Deck.GetFullDeck())))"
    ours, theirs = (python(code.format(name), FORCE_COLOR="1") for name in ("fasteval.compat.treys", "treys"))
    assert ours == theirs


@pytest.mark.integration
@pytest.mark.parametrize("seed", [0, 7, -3, "table"])
def test_seeded_decks_match(treys, seed):
    def observe(deck):
        drawn = [deck.draw(), deck.draw(0), deck.draw(5), str(deck)]
        deck.shuffle()
        return drawn, deck.cards, deck.GetFullDeck()

    assert observe(Deck(seed)) == observe(treys.Deck(seed))


@pytest.mark.integration
def test_scores_classes_and_strings_match(treys):
    def observe(evaluator):
        draw, deck = random.Random(1), Deck.GetFullDeck()
        hands = [draw.sample(deck, size) for size in (5, 6, 7) for _ in range(3000)]
        classes = [evaluator.get_rank_class(score) for score in range(1, 7463)]
        return (
            [evaluator.evaluate(hand[: number % 6], hand[number % 6 :]) for number, hand in enumerate(hands)],
            classes,
            [evaluator.class_to_string(number) for number in classes],
            [evaluator.get_five_card_rank_percentage(score) for score in range(1, 7463)],
        )

    assert observe(Evaluator()) == observe(treys.Evaluator())


@pytest.mark.integration
@pytest.mark.parametrize("kind", [Evaluator, PLOEvaluator], ids=["holdem", "omaha"])
def test_hand_summaries_match(treys, capsys, kind):
    def observe(evaluator):
        for seed in range(120):
            deck = Deck(seed)
            evaluator.hand_summary(deck.draw(5), [deck.draw(kind.HAND_LENGTH) for _ in range(1 + seed % 9)])
        return capsys.readouterr().out

    ours = observe(kind())
    assert ours == observe(getattr(treys, kind.__name__)())
    assert "tied for the win" in ours
    assert "tied for the lead" in ours


@pytest.mark.integration
def test_submodules_hold_the_same_classes(treys):
    def observe(package):
        modules = [getattr(package, name) for name in ("card", "deck", "evaluator", "lookup")]
        assert modules == [importlib.import_module(module.__name__) for module in modules]
        names = ["Card", "Deck", "Evaluator", "PLOEvaluator", "LookupTable"]
        return [[hasattr(module, name) for name in names] for module in modules]

    assert observe(importlib.import_module("fasteval.compat.treys")) == observe(treys)


@pytest.mark.integration
def test_lookup_tables_match(treys, tmp_path):
    def observe(table):
        table.write_table_to_disk(table.flush_lookup, tmp_path / "table")
        return (
            {name: getattr(table, name) for name in dir(table) if name.isupper()},
            vars(table),
            (tmp_path / "table").read_text(),
            list(islice(table.get_lexographically_next_bit_sequence(0b11111), 1286)),
        )

    assert observe(LookupTable()) == observe(Evaluator().table) == observe(treys.Evaluator().table)


@pytest.mark.integration
def test_the_methods_for_each_size_match(treys):
    def observe(evaluator):
        hands = [Deck(seed).draw(5 + seed % 4) for seed in range(400)]
        return (
            [evaluator.hand_size_map[len(hand)](hand) for hand in hands if len(hand) < 8],
            [(evaluator._five(hand[:5]), evaluator._six(hand), evaluator._seven(hand)) for hand in hands],
        )

    assert observe(Evaluator()) == observe(PLOEvaluator()) == observe(treys.Evaluator())


@pytest.mark.integration
def test_omaha_scores_match_for_hands_and_boards_of_any_size(treys):
    sizes = [(hole, shown) for hole in range(2, 8) for shown in range(3, 7)] * 20
    deals = [
        (deck.draw(hole), deck.draw(shown))
        for seed, (hole, shown) in enumerate(sizes)
        for deck in [Deck(seed)]
    ]
    ours, theirs = PLOEvaluator(), treys.PLOEvaluator()
    wanted = [theirs.evaluate(hand, board) for hand, board in deals]
    assert [ours.evaluate(hand, board) for hand, board in deals] == wanted
    assert [ours.evaluate(hand=hand, board=board) for hand, board in deals] == wanted


@pytest.mark.parametrize("dtype", ["int32", "uint32", "int64", "uint64"])
def test_numpy_cards_need_no_python(dtype):
    class Unaided(PLOEvaluator):
        _evaluate = _evaluate_omaha = None

    hand = np.array(HOLE + Card.hand_to_binary(["2c", "3d"]), dtype)
    for form in (np.asarray, list, tuple):
        hole, board = form(hand), form(np.array(FLOP, dtype)[::-1])
        assert Unaided().evaluate(hole, board) == Evaluator.evaluate(Unaided(), hole, board) == 1


def test_pickles_from_when_this_was_one_module_load():
    evaluator = pickle.loads(b"\x80\x02cfasteval.compat.treys\nEvaluator\n)\x81.")
    assert evaluator.hand_size_map[5](HOLE + FLOP) == 1
    again = pickle.loads(pickle.dumps(evaluator))
    assert again.hand_size_map[5](HOLE + FLOP) == again.evaluate(HOLE, FLOP) == 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: PLOEvaluator().evaluate(Deck(1).draw(4), []), "3 on the board, not 4 and 0"),
        (lambda: PLOEvaluator().evaluate(HOLE + FLOP[:2], FLOP), "Qs is given twice"),
        (lambda: Evaluator()._five(Deck(1).draw(6)), "takes 5 cards, not 6"),
        (lambda: Evaluator()._seven(HOLE * 4), "As is given twice"),
        (lambda: Evaluator().evaluate(np.array([HOLE[0], -1]), FLOP), "-1 is not a treys card"),
        (lambda: Evaluator().evaluate(HOLE, np.array(Deck(1).cards)), "given twice"),
        (lambda: Evaluator().hand_summary(Deck.GetFullDeck()[:5], [HOLE, HOLE]), "As is given twice"),
        (lambda: Evaluator().hand_summary(Deck.GetFullDeck()[:5], []), "needs a player"),
        (lambda: PLOEvaluator().hand_summary(Deck.GetFullDeck()[:5], [HOLE]), "4 cards, not 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "call",
)
def test_bad_calls_are_named(call, message):
    with pytest.raises(CardError, match=message):
        call()


def test_numpy_cards_and_arrays_score():
    evaluator = Evaluator()
    assert evaluator.evaluate(np.array(HOLE), [np.int32(card) for card in FLOP]) == 1
    assert evaluator.get_rank_class(np.uint16(1600)) == 5
    assert Card.int_to_str(np.int64(HOLE[0])) == "As"


@pytest.mark.parametrize(
    ("hand", "board", "error", "message"),
    [
        (HOLE, [], CardError, "not 2"),
        (HOLE, Deck.GetFullDeck()[:6], CardError, "not 8"),
        (HOLE, [*FLOP, HOLE[0]], CardError, "As is given twice"),
        ([51, 47], FLOP, CardError, "51 is not a treys card"),
        ([HOLE[0] + 2**32, HOLE[1]], FLOP, CardError, "is not a treys card"),
        (["As", "Ks"], FLOP, TypeError, "Card.new.*not str"),
        ([float(HOLE[0]), HOLE[1]], FLOP, TypeError, "not float"),
        (HOLE, [*FLOP, Deck(1).draw(1)], TypeError, "draw returns a list"),
        (HOLE, None, TypeError, "board must be a list"),
    ],
)
def test_bad_hands_are_named(hand, board, error, message):
    with pytest.raises(error, match=message):
        Evaluator().evaluate(hand, board)


@pytest.mark.parametrize(
    ("function", "argument", "message"),
    [
        (Card.new, "Asx", "'x' is not a card"),
        (Card.new, "SJ", "joker"),
        (Card.int_to_str, 51, "51 is not a treys card"),
        (Deck().draw, -1, "at least 0"),
        (Evaluator().get_rank_class, 7463, "7463 is not a score"),
        (Evaluator().get_five_card_rank_percentage, 0, "at least 1"),
        (Evaluator().class_to_string, -1, "from 0 to 9"),
    ],
)
def test_bad_values_are_named(function, argument, message):
    with pytest.raises(FastevalError, match=message):
        function(argument)


def test_drawing_too_many_loses_no_card():
    deck = Deck()
    before = copy.deepcopy(deck)
    with pytest.raises(CardError, match="cannot draw 53 from a deck with 52 left"):
        deck.draw(53)
    assert deck.draw(52) == before.cards[::-1]
