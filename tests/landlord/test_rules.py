import copy
import pickle
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fasteval.errors import CardError
from fasteval.landlord import MoveError, beats, classify, legal_plays
from tests.landlord.rulebook import DECK, RANKS, every_play, in_order, outranks, seeded_hands


def test_the_deck_has_the_published_number_of_plays_of_each_type():
    plays = legal_plays(DECK)
    assert len(set(plays)) == len(plays) == 27_471
    assert Counter(play.kind for play in plays) == {
        "single": 15,
        "pair": 13,
        "trio": 13,
        "trio_with_single": 182,
        "trio_with_pair": 156,
        "chain": 36,
        "pair_chain": 52,
        "aircraft": 45,
        "aircraft_with_singles": 21_822,
        "aircraft_with_pairs": 2_939,
        "four_with_singles": 1_326,
        "four_with_pairs": 858,
        "bomb": 13,
        "rocket": 1,
    }


def test_every_play_has_the_type_length_and_rank_of_the_rulebook():
    assert {str(play): (play.kind, play.length, play.rank) for play in legal_plays(DECK)} == every_play()


@pytest.mark.parametrize(
    ("cards", "kind", "length", "lowest"),
    [
        ("3", "single", 1, "3"),
        ("33", "pair", 1, "3"),
        ("333", "trio", 1, "3"),
        ("3334", "trio_with_single", 1, "3"),
        ("33344", "trio_with_pair", 1, "3"),
        ("34567", "chain", 5, "3"),
        ("TJQKA", "chain", 5, "T"),
        ("334455", "pair_chain", 3, "3"),
        ("333444", "aircraft", 2, "3"),
        ("33344456", "aircraft_with_singles", 2, "3"),
        ("33344455", "aircraft_with_singles", 2, "3"),
        ("3334445566", "aircraft_with_pairs", 2, "3"),
        ("KKKAAA69", "aircraft_with_singles", 2, "K"),
        ("333344", "four_with_singles", 1, "3"),
        ("333345", "four_with_singles", 1, "3"),
        ("33334455", "four_with_pairs", 1, "3"),
        ("3333", "bomb", 1, "3"),
        ("BR", "rocket", 1, "B"),
        ("555666777888", "aircraft", 4, "5"),
        ("QQQKKKAAA222", "aircraft_with_singles", 3, "Q"),
        ("3555", "trio_with_single", 1, "5"),
        ("333666777888", "aircraft_with_singles", 3, "6"),
    ],
)
def test_legal_cards_in_any_order(cards, kind, length, lowest):
    play = classify(cards[::-1])
    assert (str(play), play.kind, play.length, RANKS[play.rank]) == (in_order(cards), kind, length, lowest)


@pytest.mark.parametrize(
    "cards",
    [
        "34567K",
        "TJQKA2",
        "JQKA2",
        "3344",
        "AAA222",
        "3334447",
        "33334444",
        "34445555",
        "33355577",
        "99923",
        "7777BR",
        "666777BR",
        "333BR",
        "",
        "333444555666777888999",
    ],
)
def test_illegal_cards(cards):
    assert classify(cards) is None


@pytest.mark.parametrize("ranks", ["34567", "QKA2BR"])
def test_every_set_of_some_ranks_is_a_play_exactly_if_the_rulebook_has_it(ranks):
    for counts in product(*(range(DECK.count(rank) + 1) for rank in ranks)):
        cards = "".join(rank * count for rank, count in zip(ranks, counts, strict=True))
        assert (classify(cards) is not None) == (cards in every_play()), cards


@given(st.data())
def test_a_play_with_one_card_changed_is_a_play_exactly_if_the_rulebook_has_it(data):
    plays = list(every_play())
    cards = list(plays[data.draw(st.integers(0, len(plays) - 1))])
    cards.pop(data.draw(st.integers(0, len(cards) - 1)))
    cards.append(data.draw(st.sampled_from(sorted(Counter(DECK) - Counter(cards)))))
    assert (classify("".join(cards)) is not None) == (in_order(cards) in every_play())


@pytest.mark.parametrize(
    ("play", "over", "expected"),
    [
        ("5", "3", True),
        ("3", "5", False),
        ("2", "A", True),
        ("R", "B", True),
        ("22", "22", False),
        ("8888", "QQ", True),
        ("22", "8888", False),
        ("RB", "5555", True),
        ("4444", "RB", False),
        ("BR", "34567", True),
        ("45678", "34567", True),
        ("456789", "34567", False),
        ("4443", "333A", True),
        ("44433", "3335", False),
        ("333345", "4444", False),
        ("4444", "555567", True),
        ("44455536", "333444KA", True),
        ("333444555222", "444555666789", False),
    ],
)
def test_beats(play, over, expected):
    assert beats(play, over) is expected
    assert beats(classify(play), classify(over)) is expected


@pytest.mark.parametrize(
    ("hand", "count"),
    [
        ("33344BR", 12),
        ("3456789TJQKA2", 49),
        ("333444555666777888BR", 348),
        ("33445566778899TTJJQQ", 77),
        ("3333444455556666777R", 227),
        ("", 0),
    ],
)
def test_number_of_leads(hand, count):
    assert len(legal_plays(hand)) == count


def test_leads_are_the_plays_of_the_rulebook_that_fit_in_the_hand():
    for hand in seeded_hands(40):
        ranks = set(hand)
        within = [cards for cards in every_play() if ranks.issuperset(cards)]
        expected = [cards for cards in within if all(cards.count(rank) <= hand.count(rank) for rank in cards)]
        assert sorted(map(str, legal_plays(hand))) == sorted(expected), hand


def test_replies_are_the_leads_that_outrank_the_play():
    lowest_and_a_middle_one = {}
    for cards, (kind, length, rank) in every_play().items():
        if rank in (0, 4, 13):
            lowest_and_a_middle_one[kind, length, rank] = cards
    for hand in seeded_hands(60):
        leads = [str(play) for play in legal_plays(hand)]
        for over in lowest_and_a_middle_one.values():
            expected = sorted(cards for cards in leads if outranks(cards, over))
            assert sorted(map(str, legal_plays(hand, over))) == expected, (hand, over)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("3z", "unknown card 'z'"),
        ("1 0", "unknown card '1'"),
        ("3\u041a", r"U\+041A"),
        ("\u212a", r"U\+212A"),
        ("7h 7s", "unknown card 'h'"),
        ("7d", "could be a diamond"),
        ("3 Kd", "could be a diamond"),
        (["77", "7"], "holds 2 cards"),
        ("X b", "'B' 2 times"),
        (" " * 1001, "1,000 characters"),
        ("3\x1b", r"unknown card '\\x1b'"),
        ("33333", "'3' 5 times; the deck has 4"),
        ("BB", "'B' 2 times; the deck has 1"),
        ("3" * 256, "256 cards"),
    ],
)
@pytest.mark.parametrize("function", [classify, legal_plays, lambda cards: beats("3", cards)])
def test_cards_that_no_deck_has_are_refused(function, cards, cause):
    with pytest.raises(CardError, match=cause):
        function(cards)


@pytest.mark.parametrize(
    ("cards", "plain"),
    [
        ("7 7 7 9", "7779"),
        ("7, 7,\t7,9\n", "7779"),
        (["7", "7", "7", "9"], "7779"),
        (("10", "t", "T"), "TTT"),
        ("kkk5", "5KKK"),
        ("678910", "6789T"),
        ("10 j q k a", "TJQKA"),
        ("XD", "BR"),
        ("x d", "BR"),
        ("777D", "777R"),
    ],
)
def test_other_spellings_of_cards(cards, plain):
    assert str(classify(cards)) == plain
    assert legal_plays(cards) == legal_plays(plain)
    assert not beats(cards, plain) and not beats(plain, cards)


@pytest.mark.parametrize("cards", [None, 3, b"33", [3, 3], {"3": 2}])
@pytest.mark.parametrize("function", [classify, legal_plays, lambda cards: beats(cards, "3")])
def test_cards_must_be_text(function, cards):
    with pytest.raises(TypeError, match="must be text"):
        function(cards)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("", "1 to 20 cards"),
        ("34", "must be a pair"),
        ("3456", "at least 5 cards"),
        ("3344", "at least 3 pairs"),
        ("JQKA2", "from 3 to A"),
        ("34568", "consecutive"),
        ("333BR", "rocket"),
        ("33334", "four of a kind"),
        ("33345", "play: trios take one single each or one pair each, so '333' cannot take '45'"),
        ("22234", "'222' cannot take '34'"),
        ("3334445", "'333444' cannot take '5'"),
        ("333444556", "'333444' cannot take '556'"),
        ("33355578", "aircraft must be consecutive"),
        ("AAA22234", "aircraft run from 3 to A"),
        ("334", "cannot be mixed"),
    ],
)
def test_an_illegal_play_cannot_be_compared_and_the_error_says_why(cards, cause):
    for call in (lambda: beats(cards, "3"), lambda: beats("3", cards), lambda: legal_plays("45", cards)):
        with pytest.raises(MoveError, match=cause):
            call()


def test_a_play_is_an_immutable_value():
    play = classify("33344")
    assert pickle.loads(pickle.dumps(play)) == copy.deepcopy(play) == classify("44333") != classify("33355")
    with pytest.raises(AttributeError):
        play.rank = 5


def test_changing_an_answer_does_not_change_the_next():
    legal_plays("34567").clear()
    assert len(legal_plays("34567")) == 6
