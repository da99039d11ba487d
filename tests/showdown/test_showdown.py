import random
from itertools import combinations, combinations_with_replacement

import pytest

from fasteval import CardError, naive
from fasteval.showdown import hand_rank, play, run
from tests.cases import load

LADDER = load("hands")["weakest_to_strongest"]


def test_the_stronger_hand_wins_from_either_position():
    for weak, strong in combinations(LADDER, 2):
        assert play([weak, strong]) == play([strong, weak]) == [strong]


def test_ties_come_back_as_given_and_in_order():
    hands = ["6d,5d,4d,3d,2d", "2D 2H 2C 2S 9C", "2♣ 3♣ 4♣ 5♣ 6♣", "6d,5d,4d,3d,2d"]
    assert play(hands) == [hands[0], hands[2], hands[3]]


def test_one_hand_alone_wins():
    assert play([LADDER[0]]) == [LADDER[0]]


def test_run_returns_the_very_lists_it_was_given():
    hands = [hand.split() for hand in LADDER]
    (best,) = run(iter(hands))
    assert best is hands[-1]


@pytest.mark.parametrize(
    ("hands", "error", "message"),
    [
        ([], CardError, "at least 1 hand"),
        ([LADDER[0], "AS AS KD QC 2H"], CardError, "hand 1: As is given twice"),
        (["AS KD", LADDER[0]], CardError, "hand 0: .* not 2"),
        ([*LADDER[:2], "AS KD QC 2H 1X"], CardError, "hand 2: '1X' is not a card"),
        ([LADDER[0], None], TypeError, "hand 1: .*NoneType"),
        (LADDER[0], TypeError, "not one string"),
    ],
)
def test_bad_hands_are_named(hands, error, message):
    with pytest.raises(error, match=message):
        play(hands)


@pytest.mark.parametrize(
    ("cards", "type_rank", "ranks"),
    [
        ("TC TH TD 3C 3D", 6, (10, 3)),
        ("2D 2C 2S TS QH", 3, (2, 12, 10)),
        ("AD 2C 3S 4D 5C", 4, (5, 4, 3, 2, 1)),
        ("AS KS QS JS TS", 8, (14, 13, 12, 11, 10)),
        ("AS AH AD AC SJ", 7, (14, 13)),
    ],
)
def test_hand_rank_fields(cards, type_rank, ranks):
    assert hand_rank(cards)._asdict() == {"type_rank": type_rank, "distributed_ranks": ranks}


def test_hand_rank_sorts_by_strength():
    assert sorted(random.Random(1).sample(LADDER, len(LADDER)), key=hand_rank) == LADDER


def test_hand_rank_equals_the_naive_answer_in_every_class():
    multisets = (ranks for ranks in combinations_with_replacement(range(13), 5) if len(set(ranks)) > 1)
    hands = [[4 * rank + place % 4 for place, rank in enumerate(ranks)] for ranks in multisets]
    hands += [[4 * rank for rank in ranks] for ranks in combinations(range(13), 5)]
    wanted = list(map(naive.evaluate, hands))
    assert len(set(wanted)) == 7462
    assert list(map(hand_rank, hands)) == wanted


def test_hand_rank_takes_the_best_five_of_seven():
    draw = random.Random(1)
    for cards in (draw.sample(range(52), 7) for _ in range(300)):
        assert hand_rank(cards) == naive.evaluate(cards)
