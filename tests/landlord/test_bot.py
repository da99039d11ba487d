import dataclasses
import random

import pytest

from fasteval.landlord import Game, MoveError, Phase, bot_move, classify

LANDLORD, AFTER_LANDLORD, BEFORE_LANDLORD = range(3)


def move(seat, hand, history=(), left=(10, 10, 10)):
    """The bot's move when seat 0 is the landlord. `history` holds the moves just before its turn."""
    plays = [None if cards == "pass" else classify(cards) for cards in history]
    view = dataclasses.replace(
        Game(0).view(seat),
        phase=Phase.PLAYING,
        landlord=LANDLORD,
        turn=seat,
        hand=hand,
        cards_left=tuple(len(hand) if other == seat else left[other] for other in range(3)),
        history=tuple(((seat - len(plays) + i) % 3, play) for i, play in enumerate(plays)),
        to_beat=next(filter(None, reversed(plays)), None),
    )
    return bot_move(view)


def test_it_beats_the_landlord_but_not_its_partner():
    assert move(AFTER_LANDLORD, "3589K", ["7"]) == "8"
    assert move(AFTER_LANDLORD, "3589K", ["7", "pass"]) == "pass"
    assert move(BEFORE_LANDLORD, "3589K", ["7"]) == "pass"
    assert move(BEFORE_LANDLORD, "3459999", ["22"]) == "pass"


def test_it_goes_out_over_its_partner():
    assert move(BEFORE_LANDLORD, "99", ["77"]) == "99"


def test_it_blocks_a_landlord_who_has_one_card():
    assert move(BEFORE_LANDLORD, "358KR", ["4"], left=(1, 9, 5)) == "R"
    assert move(BEFORE_LANDLORD, "3599K", left=(1, 9, 5)) == "99"
    assert move(BEFORE_LANDLORD, "359K", left=(1, 9, 4)) == "K"


def test_it_feeds_a_partner_who_has_one_card():
    assert move(AFTER_LANDLORD, "3399KK", left=(9, 6, 1)) == "3"


def test_it_keeps_its_chains_and_gives_trios_the_worst_kicker():
    assert move(LANDLORD, "34567JQ") == "34567"
    assert move(LANDLORD, "345679Q", ["3"]) == "9"
    assert move(LANDLORD, "3555JK") == "3555"


def test_it_saves_a_bomb_until_an_opponent_is_nearly_out():
    assert move(AFTER_LANDLORD, "34679999J", ["22"], left=(12, 9, 9)) == "pass"
    assert move(AFTER_LANDLORD, "34679999J", ["22"], left=(1, 9, 9)) == "9999"


def test_it_plays_a_sure_winner_before_its_last_weak_card():
    assert move(LANDLORD, "3R") == "R"


def test_it_bids_on_a_strong_hand_only():
    hands = ["TTTJJJQQQAA2222BR", "334456688899JQKKA", "3344555667777899T"]
    assert bot_move(Game.from_deal(hands, "KKA").view(0)) == "call"
    assert bot_move(Game.from_deal(hands, "KKA", first=1).view(1)) == "pass"


def test_three_bots_finish_their_games_and_either_side_can_win():
    landlord_won = set()
    for seed in range(100):
        game = Game(seed)
        while game.turn is not None:
            game.step(bot_move(game.view(game.turn)))
        landlord_won.add(game.scores[game.view(0).landlord] > 0)
    assert landlord_won == {True, False}


def test_it_beats_random_players():
    source, wins = random.Random(0), 0
    for seed in range(100):
        game = Game(seed)
        while game.turn is not None:
            game.step(bot_move(game.view(0)) if game.turn == 0 else source.choice(game.legal_moves()))
        wins += game.scores[0] > 0
    assert wins >= 70


def test_it_needs_the_view_of_the_seat_to_move():
    game = Game(0)
    with pytest.raises(MoveError, match="not the turn"):
        bot_move(game.view((game.turn + 1) % 3))
    with pytest.raises(TypeError, match="needs a View"):
        bot_move(game)
