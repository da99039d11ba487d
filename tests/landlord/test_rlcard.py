from importlib import import_module
from types import SimpleNamespace

import pytest

from fasteval.landlord import legal_plays
from tests.landlord.rulebook import DECK, seeded_hands

pytestmark = pytest.mark.integration


@pytest.fixture
def utils():
    return pytest.importorskip("rlcard.games.doudizhu.utils")


def test_the_plays_of_the_deck_are_rlcards_actions(utils):
    assert {str(play) for play in legal_plays(DECK)} == set(utils.ACTION_2_ID) - {"pass"}


def test_leads_are_rlcards(utils):
    judger = import_module("rlcard.games.doudizhu.judger").DoudizhuJudger
    for hand in seeded_hands(2000):
        assert sorted(map(str, legal_plays(hand))) == sorted(judger.playable_cards_from_hand(hand)), hand


def test_replies_are_rlcards(utils):
    hands = list(seeded_hands(120))
    for hand, other in zip(hands, reversed(hands[1:] + hands[:1]), strict=True):
        player = SimpleNamespace(current_hand=[SimpleNamespace(rank=card) for card in hand])
        for over in {play.kind: str(play) for play in legal_plays(other)}.values():
            expected = utils.get_gt_cards(player, SimpleNamespace(played_cards=over))
            assert sorted([*map(str, legal_plays(hand, over)), "pass"]) == sorted(expected), (hand, over)


def test_the_bot_beats_the_rule_agent(utils):
    bot_wins = import_module("benchmarks.landlord").bot_wins
    import_module("numpy").random.seed(0)
    results = [bot_wins(deal, as_landlord=side) for deal in range(150) for side in (True, False)]
    assert sum(results) >= 0.55 * len(results)
