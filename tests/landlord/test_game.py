import copy
import dataclasses
import pickle
import random
from collections import Counter

import pytest

from fasteval.errors import CardError, FastevalError
from fasteval.landlord import Game, MoveError
from tests.landlord.rulebook import DECK, every_play, in_order, outranks

HANDS = ["333444555666777BR", "3456788889999TTTT", "JJJJQQQQKKKKAAAA2"]
EXTRA = "222"


def after(moves, first=0):
    game = Game.from_deal(HANDS, EXTRA, first=first, seed=0)
    for move in moves.split():
        game.step(move)
    return game


def views(game):
    return [game.view(seat) for seat in range(3)]


def test_a_deal_is_17_cards_each_and_a_seed_repeats_it():
    assert [len(view.hand) for view in views(Game(5))] == [17, 17, 17]
    assert views(Game(5)) == views(Game(5)) != views(Game(-5))
    assert {Game(seed).turn for seed in range(30)} == {0, 1, 2}


def test_without_a_seed_deals_ignore_the_global_generator():
    random.seed(1)
    first = views(Game())
    random.seed(1)
    assert views(Game()) != first


@pytest.mark.parametrize(
    ("bids", "landlord", "stake"),
    [
        ("call pass pass", 1, 1),
        ("call rob pass", 2, 2),
        ("call pass rob", 0, 2),
        ("call rob rob", 0, 4),
        ("pass call pass", 2, 1),
        ("pass call rob", 0, 2),
        ("pass pass call", 0, 1),
    ],
)
def test_the_last_to_take_it_is_the_landlord_and_leads(bids, landlord, stake):
    game = after(bids, first=1)
    assert game.view(landlord).hand == in_order(HANDS[landlord] + EXTRA)
    for view in views(game):
        assert (view.landlord, view.turn, view.stake, view.extra) == (landlord, landlord, stake, EXTRA)


def test_three_passes_deal_again():
    view = after("pass pass pass").view(0)
    assert (view.phase, view.bids, view.redeals, view.cards_left) == ("bidding", (), 1, (17, 17, 17))
    assert view.hand != HANDS[0]


def test_a_view_does_not_depend_on_what_is_hidden():
    other = Game.from_deal([HANDS[0], "JJJJQQQQKKKKA2222", HANDS[1]], "AAA")
    other.step("call")
    assert other.view(0) == after("call").view(0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        other.view(0).hand = ""


def test_two_passes_return_the_lead():
    assert after("call pass pass 3 pass").view(0).to_beat is not None
    view = after("call pass pass 3 pass pass").view(0)
    assert (view.turn, view.to_beat) == (0, None)
    assert "pass" not in view.legal_moves()


@pytest.mark.parametrize(
    ("moves", "move", "cause"),
    [
        ("", "rob", "call or pass"),
        ("call", "call", "rob or pass"),
        ("", "3", "not a bid"),
        ("call pass pass", "pass", "cannot pass"),
        ("call pass pass", "rob", "bidding is over"),
        ("call pass pass", "3333", "lacks '3'"),
        ("call pass pass", "34", "not a legal play"),
        ("call pass pass", "hello", "unknown card"),
        ("call pass pass 5", "4", "must be higher"),
        ("call pass pass 3334", "88", "answer a trio with a single"),
        ("call pass pass 333444", "88", "answer an aircraft of 2"),
        ("call pass pass 3 8888", "2", "only a higher bomb"),
        ("call pass pass BR", "8888", "nothing beats the rocket"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(moves, move, cause):
    game = after(moves)
    with pytest.raises(FastevalError, match=cause):
        game.step(move)
    assert views(game) == views(after(moves))


@pytest.mark.parametrize(
    ("moves", "spring", "scores"),
    [
        # A rocket, and no peasant plays.
        ("call pass pass 333444555666777 pass pass 222 pass pass BR", True, (8, -4, -4)),
        # The jokers one at a time are no rocket.
        ("call pass pass 333444555666777 pass pass 222 pass pass B pass pass R", True, (4, -2, -2)),
        # A bomb and a rocket.
        ("call pass pass 333444555666777 pass pass 222 8888 pass BR", False, (8, -4, -4)),
        # Three bombs, and the landlord plays once.
        ("call pass pass 3 8888 pass pass 9999 pass pass TTTT pass pass 34567", True, (-32, 16, 16)),
        # A rob and three bombs, and the landlord plays once.
        ("call pass rob 2 pass 8888 pass pass 9999 pass pass TTTT pass pass 34567", True, (32, 32, -64)),
    ],
)
def test_scores(moves, spring, scores):
    game = after(moves)
    assert (game.phase, game.turn, game.scores, game.view(0).spring) == ("over", None, scores, spring)
    assert game.legal_moves() == []
    with pytest.raises(MoveError, match="over"):
        game.step("pass")


@pytest.mark.parametrize("seed", range(60))
def test_a_random_game_conserves_the_cards_and_follows_the_rulebook(seed):
    game, source = Game(seed), random.Random(seed)
    while game.phase == "bidding":
        game.step(source.choice(game.legal_moves()))
    landlord = seat = game.turn
    doublings = [bid for _, bid in game.view(0).bids].count("rob")
    played = []
    while game.turn is not None:
        assert game.turn == seat
        move = source.choice(game.legal_moves())
        game.step(move)
        if move != "pass":
            assert not played or played[-1][0] == seat or outranks(move, played[-1][1])
            played.append((seat, move))
            doublings += every_play()[move][0] in ("bomb", "rocket")
        everything = [view.hand for view in views(game)] + [cards for _, cards in played]
        assert Counter("".join(everything)) == Counter(DECK)
        seat = (seat + 1) % 3
    winner, by_landlord = played[-1][0], [seat for seat, _ in played].count(landlord)
    stake = 2 ** (doublings + (by_landlord in (1, len(played))))
    assert game.view(winner).hand == ""
    assert game.scores[landlord] == (2 * stake if winner == landlord else -2 * stake)
    assert sum(game.scores) == 0


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
@pytest.mark.parametrize("moves", ["pass pass", "call pass pass 3"])
def test_a_copy_goes_its_own_way_with_the_same_future(duplicate, moves):
    game = after(moves)
    other = duplicate(game)
    other.step("pass")
    assert views(game) == views(after(moves))
    game.step("pass")
    assert views(game) == views(other)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("1"), TypeError, "integer"),
        (lambda: Game().view(-1), FastevalError, "no seat -1"),
        (lambda: Game().view("A"), TypeError, "integer"),
        (lambda: Game().step(None), TypeError, "NoneType"),
        (lambda: Game.from_deal(HANDS[0], EXTRA), TypeError, "one string"),
        (lambda: Game.from_deal(HANDS[:2], EXTRA), CardError, "three hands"),
        (lambda: Game.from_deal(HANDS, "223"), CardError, "'3' 5 times"),
        (lambda: Game.from_deal(HANDS, EXTRA, first=3), FastevalError, "no seat 3"),
    ],
)
def test_bad_arguments(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
