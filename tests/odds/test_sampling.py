import numpy as np
import pytest

from fasteval import RangeError, equity

# Nearly every independent draw of these collides.
CROWDED = ["KK+,AKs,76s:0.001", "KK+,AK", "KK+,JJ:0.001", "AK,KK+,QQ:0.002", "AA,KK,QQ:0.01,T9s:0.001"]
SPOTS = [
    ("holdem", ["AhKh", "QsQd", "random"], "Qh7h2c"),
    ("holdem", ["QQ+", "TT+,AKs:0.3"], ""),
    ("holdem", ["AA,72s", "AA,KK", "AK,QQ:0.2"], "Kc7d2h"),
    ("holdem", ["As??", "AK,QQ", "random"], "Kc7d2h3s9d"),
    ("holdem", CROWDED, "Th8h2c"),
    ("shortdeck", ["AhKh", "TT+", "random"], "Qh7h8c9d"),
    ("omaha", ["AsAh????", "JdTd9c8c"], "Qd7d2d"),
    ("omaha6", ["AsAhKdKc3d??", "JdTd9c8c2s4s"], ""),
    ("omaha-hilo", ["As2h????", "Ad2d3cKs", "QsQdJcTc"], "4d"),
    ("omaha5-hilo", ["As2h5c5d??", "Ad2d3cKsKh"], ""),
]


@pytest.mark.parametrize(("game", "players", "board"), SPOTS)
def test_samples_agree_with_exact_answers(game, players, board):
    options = {"game": game, "categories": True}
    exact, sampled = (
        equity(players, board, method="exact", **options),
        equity(players, board, trials=200_001, seed=1, **options),
    )
    assert (sampled.exact, sampled.showdowns) == (False, 200_001)
    assert sum(player.equity for player in sampled.players) == pytest.approx(1)
    for got, wanted in zip(sampled.players, exact.players, strict=True):
        assert 0 < got.stderr < 0.003
        assert got.equity == pytest.approx(wanted.equity, abs=4 * got.stderr)
        assert (got.win, got.tie, got.low or 0) == pytest.approx(
            (wanted.win, wanted.tie, wanted.low or 0), abs=0.008
        )
        assert got.categories == pytest.approx(wanted.categories, abs=0.008)
        assert isinstance(got.wins, int)


@pytest.mark.parametrize(("game", "players", "board"), [SPOTS[0], SPOTS[2], SPOTS[4], SPOTS[8]])
def test_the_95_percent_interval_covers_95_percent(game, players, board):
    exact = equity(players, board, game=game, method="exact").players[0].equity
    runs = [equity(players, board, game=game, trials=3000, seed=seed).players[0] for seed in range(600)]
    scores = np.array([(run.equity - exact) / run.stderr for run in runs])
    assert 0.92 < np.mean(abs(scores) < 1.96) < 0.98
    assert abs(scores.mean()) < 0.17


@pytest.mark.parametrize(("players", "board"), [(["QQ+,AKs:0.5", "As??"], "Kc7d2h"), (CROWDED, "Th8h2c")])
def test_sampled_combos(players, board):
    exact = equity(players, board, method="exact", combos=True).players[0].combos
    sampled = equity(players, board, trials=1_000_000, seed=2, combos=True).players[0].combos
    np.testing.assert_allclose(sampled, exact, atol=0.03)


@pytest.mark.parametrize("options", [{"trials": 100_003}, {"stderr": 0.002}])
@pytest.mark.parametrize("players", [["AhKh", "random", "22+"], CROWDED])
def test_a_seed_gives_one_answer_on_any_number_of_threads(players, options):
    first, *others = (
        equity(players, seed=7, threads=threads, combos=True, **options) for threads in (1, 2, 5)
    )
    assert others == [first, first]
    assert equity(players, seed=8, **options).players[0].equity != first.players[0].equity


def test_no_seed_gives_new_deals():
    assert len({equity(["AhKh", "random"], trials=5000).players[0].equity for _ in range(5)}) > 1


def test_sampling_ends_at_the_first_goal_reached():
    by_error = equity(["AhKh", "QsQd"], trials=10**9, stderr=0.002, seed=1)
    assert 0.0017 < by_error.players[0].stderr <= 0.002
    assert equity(["AhKh", "QsQd"], trials=1000, stderr=1e-6).showdowns == 1000
    assert 0.00045 < max(player.stderr for player in equity(["AhKh"] + ["random"] * 5).players) <= 0.0005


def test_an_outcome_not_yet_seen_leaves_an_error():
    assert equity(["AhAd", "7c2d"], "AsAc9h", trials=100).players[0].stderr > 0.005


@pytest.mark.parametrize("players", [["TT+"] * 10, ["10%"] * 10, ["AK,AQ,KQ"] * 6, ["AA,KK:1e-12"] * 3])
def test_equal_tight_ranges_finish_with_equal_shares(players):
    for player in equity(players, trials=30_000, seed=3).players:
        assert player.stderr < 0.01
        assert player.equity == pytest.approx(1 / len(players), abs=4.5 * player.stderr)


@pytest.mark.parametrize(
    "players",
    [
        ["AA,KK:1e-12", "AA,72o:1e-12", "AA,QQ:2e-12"],
        ["AsAh,AdAc,72o:1e-6", "AsAd,AhAc,KK:1e-6"],
        ["AsAh,AdAc,7s2d:1e-9", "AsAd,AhAc,AsAc,AhAd", "random"],
        ["AsAh,AdAc,QQ:1e-9", "AsAd,AhAc,KK:1e-9", "AsAc,AhAd,77:1e-9"],
    ],
)
def test_tiny_weights_count_where_the_heavy_combos_clash(players):
    exact = equity(players, "Kc7d3h", method="exact")
    sampled = equity(players, "Kc7d3h", trials=100_000, seed=4)
    for got, wanted in zip(sampled.players, exact.players, strict=True):
        assert got.equity == pytest.approx(wanted.equity, abs=4 * got.stderr)


@pytest.mark.parametrize("method", ["auto", "exact", "sample"])
@pytest.mark.parametrize(
    "players", [["AA"] * 3, ["AsKs,AsQs", "AsJs,AsTs"], ["AA", "AA", "AK", "random"], ["Axs"] * 5]
)
def test_ranges_that_cannot_be_dealt_are_refused(players, method):
    with pytest.raises(RangeError, match="cannot all be dealt"):
        equity(players, method=method)


def test_a_large_impossible_table_is_refused():
    with pytest.raises(RangeError, match="9 players cannot all be dealt"):
        equity(["Ax,Kx"] * 9)
