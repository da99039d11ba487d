import numpy as np
import pytest

from fasteval import arrays, equity, parse_cards
from tests.arrays.dealing import cut_short, given, tables
from tests.brute_force import brute_force, completions

# Among them: boards of one, two and three suits, a board that everyone plays, and a hand that none beats.
SPOTS = [
    ("AhKh", "Qh7h2c"),
    ("9d8d", "Td7s2c"),
    ("5h4c", "KhQh9h"),
    ("AsKd", "7c7d7h"),
    ("Js2h", "AsKs9s4s"),
    ("6c6d", "9h8h7h5c"),
    ("2c3d", "AsKsQsJsTs"),
    ("Th2d", "Ah9h7h4h3h"),
    ("AcAd", "KhKs9c4d2s"),
    ("3c2d", "8s7d6h5c4s"),
]


def strength_of(hole, board, rows, *arguments, **options):
    holes, boards = (np.tile(np.array(parse_cards(cards), np.int8), (rows, 1)) for cards in (hole, board))
    return arrays.strength(holes, boards, *arguments, **options)


@pytest.mark.parametrize("game", ["holdem", "omaha", "omaha5-hilo", "shortdeck"])
def test_equity_agrees_with_brute_force(game, kernel):
    holes, boards, live = tables(12, 4, game, seed=2)
    boards = cut_short(boards, [3, 4, 5, 2 if game == "holdem" else 3])
    holes[::2][~live[::2]] = -1
    for hands, board, marks, shares in zip(
        holes, boards, live, arrays.equity(holes, boards, live, game=game), strict=True
    ):
        players = [{tuple(hand): 1} for hand in hands[marks].tolist()]
        wanted = brute_force(players, given(board), given(hands[~marks]), game).equity
        np.testing.assert_allclose(shares[marks], wanted, atol=1e-12)
        assert not shares[~marks].any()


def test_equity_before_the_flop_with_and_without_a_dead_hand():
    hands = [parse_cards(hand) for hand in ("AhKh", "QsQd", "Qh2h")]
    found = arrays.equity([hands, [*hands[:2], (-1, -1)]], [[], []], [[1, 1, 0]] * 2)
    for shares, dead in zip(found, (hands[2], ()), strict=True):
        wanted = brute_force([{hand: 1} for hand in hands[:2]], dead=dead).equity
        np.testing.assert_allclose(shares[:2], wanted, atol=1e-12)


def test_strength_against_one_is_exact():
    for hole, board in SPOTS[4:]:
        held, shown = parse_cards(hole), parse_cards(board)
        wanted = brute_force([{held: 1}, completions((), "holdem", held + shown)], shown).equity[0]
        assert strength_of(hole, board, 1)[0] == pytest.approx(wanted, abs=1e-12)
    assert strength_of("AsAh", "", 1)[0] == pytest.approx(0.852037, abs=1e-6)  # as long published


@pytest.mark.parametrize(("hole", "board"), SPOTS)
def test_strength_against_two_is_unbiased_and_keeps_its_error(hole, board):
    wanted = equity([hole, "random", "random"], board, method="exact").players[0].equity
    for error in (0.005, 0.0002):
        misses = strength_of(hole, board, 100, 2, stderr=error, seed=1) - wanted
        assert np.sqrt(np.mean(misses**2)) < 1.2 * error
        assert abs(misses.mean()) <= 4 * misses.std() / 10 + 1e-12


@pytest.mark.parametrize("opponents", [5, 9])
@pytest.mark.parametrize(("hole", "board"), [*SPOTS, ("AhKh", ""), ("7c2d", "Ks")])
def test_strength_against_many_agrees_with_plain_sampling(hole, board, opponents):
    plain = equity([hole] + ["random"] * opponents, board, trials=500_000, seed=1).players[0]
    found = strength_of(hole, board, 40, opponents, stderr=0.003, seed=2)
    assert found.std() < 1.3 * 0.003
    assert abs(found.mean() - plain.equity) < 4 * np.hypot(plain.stderr, found.std() / 40**0.5)


def test_one_seed_gives_one_answer_on_any_threads():
    holes, boards, _ = tables(120, 1)
    spots = holes[:, 0], cut_short(boards, [5, 5, 0, 3, 4])
    first, *others = (arrays.strength(*spots, 3, stderr=0.001, seed=5, threads=n) for n in (1, 2, 7))
    assert all(np.array_equal(first, other) for other in others)
    assert not np.array_equal(first, arrays.strength(*spots, 3, stderr=0.001, seed=6))


def test_a_row_that_outlasts_a_slice_of_work_is_carried_on():
    wanted = equity(["Js2h", "random", "random"], "AsKs9s4s", method="exact").players[0].equity
    found = [strength_of("Js2h", "AsKs9s4s", 3, 2, stderr=5e-6, seed=1, threads=n).tolist() for n in (1, 2)]
    assert found[0] == found[1] == pytest.approx([wanted] * 3, abs=2e-5)
