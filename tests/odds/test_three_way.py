"""Three players, by card subtotals, against methods that deal every matchup."""

import random

import numpy as np
import pytest

from fasteval import Range, equity, parse_cards
from tests.brute_force import assert_same, brute_force, holdings_of
from tests.odds.engine import by_method, planned_method

WIDE = ["22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "55+,A8s+,K9s+,T9s,AJo+", "TT+,AQ+,76s,Axs"]


def weighted(text, rng, weights):
    return Range.from_weights([weight * rng.choice(weights) for weight in Range(text).weights])


def assert_agree(got, wanted):
    assert got.showdowns == pytest.approx(wanted.showdowns, rel=1e-9)
    for own, other in zip(got.players, wanted.players, strict=True):
        assert (own.equity, own.win, own.tie) == pytest.approx(
            (other.equity, other.win, other.tie), abs=1e-10
        )
        assert own.categories == pytest.approx(other.categories, abs=1e-10)
        np.testing.assert_allclose(own.combos, other.combos, rtol=0, atol=1e-10)


@pytest.mark.parametrize("weights", [(1,), (0.1, 0.33, 1), (1e-30, 1e-9, 1e-4, 0.7)], ids=repr)
@pytest.mark.parametrize("board", ["Qh7h2c9d3s", "AhKhQhJhTh", "7h8h9h7c7d"])
def test_wide_ranges(board, weights):
    rng = random.Random(board)
    players = [weighted(text, rng, weights) for text in WIDE]
    got, wanted = (
        by_method(name, players, board, combos=True, categories=True) for name in ("three_way", "matchups")
    )
    assert_agree(got, wanted)
    plain = by_method("three_way", players, board)
    assert [(p.wins, p.ties) for p in plain.players] == [(p.wins, p.ties) for p in got.players]
    if weights == (1,):
        assert [(p.wins, p.ties) for p in got.players] == [(p.wins, p.ties) for p in wanted.players]


@pytest.mark.parametrize(
    "texts",
    [
        ["AA,KK:1e-12", "AA,72s:1e-12", "AA,QQ:2e-12"],
        ["AsAh,JJ:1e-40", "AsAd,JJ:3e-9,T9s:1e-20", "AsKs,88:1e-25"],
        ["AsAh,AdAc,QQ:1e-9", "AsAd,AhAc,KK:1e-9", "AsAc,AhAd,77:1e-9"],
    ],
)
def test_tiny_weights_count_where_the_heavy_combos_clash(texts):
    board = parse_cards("Kc7d3h2s")
    wanted = brute_force([holdings_of(Range(text)) for text in texts], board)
    assert_same(by_method("three_way", texts, board, combos=True, categories=True), wanted)


def test_a_player_who_is_drawing_dead_has_exactly_nothing():
    players = ["AA:0.3,KK:0.7", "AA:0.9,KK:0.1,AK:0.3", "43s:0.37,54s:0.11,QQ:0.7"]
    assert by_method("three_way", players, "AcKd9h9s2c").players[2].equity == 0


@pytest.mark.parametrize("board", ["Qh7s2c", "Qh7s2c9d", "Qh7s2c9d3s"])
def test_any_three_ranges_are_counted_from_the_flop_on(board):
    widest = [Range.from_weights(np.random.default_rng(seat).random(1326)) for seat in range(3)]
    assert planned_method(widest, board, combos=True, categories=True) == "three_way"


def test_three_random_hands_share_alike():
    result = equity(["random"] * 3, "Qh7s2c9d")
    assert result.showdowns == 1128 * 1035 * 946 * 42
    assert len({(player.wins, player.ties) for player in result.players}) == 1
