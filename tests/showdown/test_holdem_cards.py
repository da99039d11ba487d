import copy
import random
from itertools import pairwise

import pytest

import fasteval
from fasteval import CardError, FastevalError
from fasteval.holdem import helpers
from fasteval.holdem.cards import Card, Deck, Hand

HANDS = [
    ("2♣ 5◆ 7❤ 9♠ J♣", Hand.HIGH_CARD, "J"),
    ("A♣ 10◆ 7❤ 10♠ J♣", Hand.ONE_PAIR, "10"),
    ("3♣ K◆ 3❤ A♠ K♣", Hand.TWO_PAIR, ("K", "3")),
    ("A♣ 4◆ 4❤ 4♠ K♣", Hand.THREE_OF_A_KIND, "4"),
    ("A♣ 2◆ 3❤ 4♠ 5♣", Hand.STRAIGHT, "5"),
    ("A♣ K◆ Q❤ J♠ 10♣", Hand.STRAIGTH, "A"),
    ("2❤ 5❤ 7❤ 9❤ Q❤", Hand.FLUSH, "Q"),
    ("A♣ A◆ 2❤ 2♠ 2♣", Hand.FULL_HOUSE, ("2", "A")),
    ("A♣ 9◆ 9❤ 9♠ 9♣", Hand.FOUR_OF_A_KIND, "9"),
    ("A◆ 2◆ 3◆ 4◆ 5◆", Hand.STRAIGHT_FLUSH, "5"),
    ("A♠ K♠ Q♠ J♠ 10♠", Hand.STRAIGHT_FLUSH, "A"),
]


def deal_all(deck):
    return [deck.deal() for _ in range(len(deck))]


@pytest.mark.parametrize(("text", "usual"), [("Q♠", "Qs"), ("10❤", "Th"), ("7◆", "7d"), ("2♣", "2c")])
def test_a_card_is_a_value_that_prints_as_written(text, usual):
    card = Card(text)
    assert (str(card), repr(card), card.rank + card.suit) == (text, f"Card('{text}')", text)
    assert {card, Card(usual), copy.deepcopy(card)} == {card}
    assert fasteval.format_cards([card]) == usual


def test_cards_order_by_rank_alone():
    assert Card("9♠") < Card("10♣") < Card("A♣") > Card("K♠")
    one, other = Card("Q♠"), Card("Q♣")
    assert (one == other, one < other, one > other) == (False, False, False)
    assert one <= other <= one
    with pytest.raises(TypeError):
        sorted([one, 3])


def test_the_rest_of_fasteval_accepts_cards_and_hands():
    aces, kings = [Card("A♠"), Card("A❤")], [Card("K♠"), Card("K❤")]
    assert fasteval.evaluate(Hand(HANDS[-1][0])) == 1
    assert fasteval.winners([kings, aces], Hand(HANDS[0][0])) == [1]
    assert fasteval.equity([aces, kings]).to_dict() == fasteval.equity(["AsAh", "KsKh"]).to_dict()


@pytest.mark.parametrize(
    ("make", "cards", "message"),
    [
        (Card, "1x", "'1x' is not a card"),
        (Card, "", "0 cards"),
        (Card, "A♠K♠", "2 cards"),
        (Card, "SJ", "SJ is a joker"),
        (Hand, "A♠ K♠ Q♠ J♠", "5 cards, not 4"),
        (Hand, "A♠ K♠ Q♠ J♠ 2♣ 3♣", "5 cards, not 6"),
        (Hand, "A♠ K♠ Q♠ J♠ A♠", "As is given twice"),
        (Hand, "A♠ K♠ Q♠ J♠ BJ", "BJ is a joker"),
    ],
)
def test_bad_cards_are_refused(make, cards, message):
    with pytest.raises(CardError, match=message):
        make(cards)


def test_a_deck_deals_52_different_cards_and_then_refuses():
    deck = Deck()
    assert len(set(deal_all(deck))) == 52
    with pytest.raises(CardError, match="deck is empty"):
        deck.deal()
    deck.shuffle()
    assert len(deck) == 52


def test_only_a_seed_repeats_a_deck():
    assert deal_all(Deck(0)) == deal_all(Deck(0)) != deal_all(Deck(1))
    assert deal_all(Deck()) != deal_all(Deck())


@pytest.mark.parametrize(("text", "cat", "cat_rank"), HANDS)
def test_a_hand_knows_its_cards_and_category(text, cat, cat_rank):
    cards = [Card(name) for name in text.split()]
    hand = Hand(cards)
    assert (hand.cat, hand.cat_rank, set(hand), len(hand)) == (cat, cat_rank, set(cards), 5)
    assert {card for card in deal_all(Deck()) if card in hand} == set(cards)


def test_hands_compare_by_strength():
    for weak, strong in pairwise(Hand(text) for text, _, _ in HANDS):
        assert weak < strong >= weak != strong
        assert weak.cat <= strong.cat
    assert len({cat for _, cat, _ in HANDS}) == 9
    assert len({Hand("2♣ 5◆ 7❤ 9♠ J♣"), Hand("2◆ 5♣ 7♠ 9❤ J❤")}) == 1


def test_randint_includes_both_ends():
    assert {helpers.randint(-1, 1) for _ in range(200)} == {-1, 0, 1}
    assert {helpers.randint(2) for _ in range(200)} == {0, 1, 2}
    assert helpers.randint(0, 0) == 0
    with pytest.raises(FastevalError, match="at least 5, not 4"):
        helpers.randint(5, 4)


def test_shuffle_works_in_place_and_follows_the_global_seed():
    first, second = list(range(52)), list(range(52))
    for items in (first, second):
        random.seed(3)
        assert helpers.shuffle(items) is None
    assert first == second != sorted(first) == list(range(52))


def test_combinations_takes_n_by_keyword():
    assert list(helpers.combinations([3, 1, 2], n=2)) == [(3, 1), (3, 2), (1, 2)]
    with pytest.raises(TypeError):
        helpers.combinations([3, 1, 2], 2)
    with pytest.raises(FastevalError, match="n must be at least 0"):
        helpers.combinations([3, 1, 2], n=-1)
