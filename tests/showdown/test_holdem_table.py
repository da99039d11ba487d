import re
import subprocess
import sys
from itertools import combinations

import pytest

from fasteval import CardError, FastevalError, naive
from fasteval.holdem.cards import Card, Deck, Hand
from fasteval.holdem.game import Game, get_winner
from fasteval.holdem.roles import Dealer, Player
from tests.processes import ROOT

COMMON = "A❤ K◆ Q♣ 9❤ 3♣"


@pytest.fixture
def players():
    return [Player("Ann"), Player("Bo")]


@pytest.mark.parametrize("count", range(2, 11))
def test_games_agree_with_the_naive_evaluator(count):
    game = Game(count, seed=count)
    assert [player.name for player in game.players] == [f"Player {n}" for n in range(1, count + 1)]
    for _ in range(25):
        assert game.play() == (game.winners, game.hand)
        holes = [player.private_cards for player in game.players]
        assert len(set(game.common_cards).union(*holes)) == 52 - len(game.deck) == 5 + 2 * count
        # max keeps the first of equals, which is the rule for equally good sets.
        fives = [max(combinations(hole + game.common_cards, 5), key=naive.evaluate) for hole in holes]
        ranks = list(map(naive.evaluate, fives))
        seats = [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
        assert game.winners == [game.players[seat] for seat in seats]
        assert set(game.hand) == set(fives[seats[0]])
        assert list(map(set, game.dealer.best_hands())) == list(map(set, fives))


def test_a_seed_repeats_a_sequence_of_different_deals():
    def two_boards(game):
        return [game.play() and game.common_cards for _ in range(2)]

    first, second = two_boards(Game(["Ann", "Bo"], seed=5))
    assert first != second
    assert two_boards(Game(2, seed=5)) == [first, second]


@pytest.mark.parametrize(
    ("seats", "error", "message"),
    [
        (1, FastevalError, "from 2 to 10, not 1"),
        (10**9, FastevalError, "from 2 to 10"),
        (list("abcdefghijk"), FastevalError, "not 11"),
        ("Ann", TypeError, "not one string"),
        (2.0, TypeError, "not float"),
        (["Ann", 2], TypeError, "name must be text"),
    ],
)
def test_a_game_needs_two_to_ten_players(seats, error, message):
    with pytest.raises(error, match=message):
        Game(seats)


def test_the_dealer_turns_cards_street_by_street(players):
    dealer = Dealer(Deck(1), players)
    dealer.deal()
    with pytest.raises(CardError, match=r"'Ann': the board .* has 0"):
        dealer.best_hands()
    flop = dealer.turn_common_cards(3)
    assert set(players[1].best_hand()) == {*flop, *players[1].private_cards}
    with pytest.raises(CardError, match="5 common cards, not 3"):
        dealer.rule()
    with pytest.raises(CardError, match="3 are turned"):
        dealer.turn_common_cards(3)
    rest = dealer.turn_common_cards(2)
    assert players[0].common_cards == dealer.common_cards == flop + rest


def test_the_wheel_beats_three_of_a_kind(players):
    winner, hand = get_winner(players, "A❤ 2◆ 3♣ 9❤ K♣", ["A♠ A♣", "4◆ 5◆"])
    assert (winner, hand.cat, hand.cat_rank) == (players[1], Hand.STRAIGHT, "5")


def test_a_tie_gives_no_player_and_the_first_tied_hand(players):
    winner, hand = get_winner([Player("Cy"), *players], COMMON, ["2♠ 4♠", "A♠ 2◆", "A♣ 2❤"])
    assert winner is None
    assert Card("A♠") in hand
    assert Card("A♣") not in hand


@pytest.mark.parametrize(
    ("common", "private", "message"),
    [
        (COMMON, ["2♠ 4♠"], "2 players, but private cards for 1"),
        (COMMON, ["2♠ 4♠", "5♠ 2♠"], "2♠ is dealt twice: to 'Ann' and to 'Bo'"),
        (COMMON, ["2♠ 4♠", "5♠ K◆"], "K◆ is dealt twice: to the common cards and to 'Bo'"),
        (COMMON, ["2♠ 4♠", "5♠ 5♠"], "'Bo': 5s is given twice"),
        (COMMON, ["2♠ 4♠", "5♠ 6♠ 7♠"], "'Bo': there must be 2 private cards, not 3"),
        ("A❤ K◆ Q♣ 9❤", ["2♠ 4♠", "5♠ 6♠"], "5 common cards, not 4"),
    ],
)
def test_a_bad_table_is_named_and_changes_no_player(players, common, private, message):
    with pytest.raises(FastevalError, match=message):
        get_winner(players, common, private)
    assert players[0].private_cards == players[0].common_cards == []


def test_each_seat_needs_a_player_of_its_own(players):
    with pytest.raises(FastevalError, match="'Ann' is seated twice"):
        Dealer(Deck(), [*players, players[0]])
    with pytest.raises(TypeError, match="player 0 must be a Player"):
        Dealer(Deck(), ["Ann", "Bo"])


BARE_IMPORTS = """
import helpers
from cards import Card, Hand
from game import get_winner
from roles import Player

def test_pair():
    common = [Card(name) for name in "A❤ K◆ Q♣ 9❤ 3♣".split()]
    private = [[Card("6◆"), Card("3◆")], [Card("J◆"), Card("4◆")]]
    winner, hand = get_winner([Player("Ann"), Player("Bo")], common, private)
    assert (winner.name, hand.cat, helpers.randint(0)) == ("Ann", Hand.ONE_PAIR, 0)
"""


def test_the_documented_conftest_serves_tests_with_bare_imports(tmp_path):
    page = (ROOT / "docs" / "showdown.md").read_text(encoding="utf-8")
    (tmp_path / "conftest.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1], encoding="utf-8")
    (tmp_path / "test_bare.py").write_text(BARE_IMPORTS, encoding="utf-8")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert "1 passed" in done.stdout
