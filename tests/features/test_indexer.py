import pickle
from collections import Counter
from itertools import accumulate, combinations, pairwise, permutations
from math import comb, prod
from zlib import crc32

import numpy as np
import pytest

from fasteval import CardError, FastevalError
from fasteval.features import Indexer, canonical_boards

SIZES = {(2,): 169, (3,): 1755, (2, 3): 1_286_792, (2, 5): 123_156_254, (2, 3, 1, 1): 2_428_287_420}
OTHERS = [(1,), (4,), (11,), (6, 5), (4, 3, 1, 1), (1,) * 8, (2, 2, 2, 1, 1, 1, 1, 1)]


def least_twin(cards, rounds):
    edges = list(pairwise([0, *accumulate(rounds)]))
    return min(
        tuple(
            tuple(sorted(card - card % 4 + suits[card % 4] for card in cards[start:end]))
            for start, end in edges
        )
        for suits in permutations(range(4))
    )


@pytest.mark.parametrize(("rounds", "size"), SIZES.items(), ids=str)
def test_published_sizes(rounds, size):
    assert Indexer(rounds).size == size


def test_every_flop_index_comes_back():
    indexer = Indexer((2, 3))
    indices = np.arange(indexer.size)
    assert (indexer.index(indexer.unindex(indices)) == indices).all()


@pytest.mark.parametrize("rounds", [*SIZES, *OTHERS], ids=str)
def test_an_index_stands_for_the_hand_up_to_suit(rounds):
    indexer, rng = Indexer(rounds), np.random.default_rng(1)
    hands = rng.permuted(np.tile(np.arange(52), (150, 1)), axis=1)[:, : sum(rounds)]
    indices = indexer.index(hands)
    for hand, back in zip(hands.tolist(), indexer.unindex(indices).tolist(), strict=True):
        assert least_twin(hand, rounds) == least_twin(back, rounds)
    assert (indexer.index(hands - hands % 4 + rng.permutation(4)[hands % 4]) == indices).all()
    some = np.append(rng.integers(0, indexer.size, 2000), [0, indexer.size - 1])
    assert (indexer.index(indexer.unindex(some)) == some).all()
    deals = prod(
        comb(52 - before, size) for before, size in zip([0, *accumulate(rounds)], rounds, strict=False)
    )
    assert deals / 24 <= indexer.size <= deals


@pytest.mark.parametrize(
    ("rounds", "checksum"),
    [
        ((2,), 2272981587),
        ((3,), 741033203),
        ((2, 3), 464543331),
        ((2, 5), 3453217068),
        ((2, 3, 1, 1), 2732577636),
    ],
    ids=str,
)
def test_the_numbering_is_pinned(rounds, checksum):
    """Users store indices. These checksums record the released numbering, and must never change."""
    indexer = pickle.loads(pickle.dumps(Indexer(rounds)))
    assert (
        crc32(indexer.unindex([(indexer.size - 1) * step // 999 for step in range(1000)]).tobytes())
        == checksum
    )


@pytest.mark.parametrize("size", [1, 2, 3])
def test_canonical_boards_agree_with_grouping_every_board(size):
    boards, multiplicities = canonical_boards(size)
    wanted = Counter(least_twin(board, [size]) for board in combinations(range(52), size))
    assert len(boards) == len(wanted)
    assert {
        least_twin(board, [size]): count for board, count in zip(boards.tolist(), multiplicities, strict=True)
    } == wanted


@pytest.mark.parametrize(("size", "kinds"), [(4, 16_432), (5, 134_459)])
def test_canonical_turns_and_rivers(size, kinds):
    boards, multiplicities = canonical_boards(size)
    assert (len(boards), multiplicities.sum()) == (kinds, comb(52, size))


@pytest.mark.parametrize(
    ("call", "error", "names"),
    [
        (lambda: Indexer(()), FastevalError, "1 to 8"),
        (lambda: Indexer((2, 0)), FastevalError, "not 0"),
        (lambda: Indexer((6, 6)), FastevalError, r"\(6, 6\)"),
        (lambda: Indexer(2), TypeError, "int"),
        (lambda: Indexer([2]).index([[1, 2], [7, 7]]), CardError, "row 1: 3s"),
        (lambda: Indexer([2]).index([[1, 260]]), CardError, "row 0: 260"),
        (lambda: Indexer([2]).index([[1, 62]]), CardError, "SJ"),
        (lambda: Indexer([2]).index([1, 2]), CardError, r"\(2,\)"),
        (lambda: Indexer([2]).index([[1.0, 2]]), TypeError, "float64"),
        (lambda: Indexer([2]).unindex([0, 169]), FastevalError, "row 1: 169"),
        (lambda: Indexer([2]).unindex([-1]), FastevalError, "-1"),
        (lambda: Indexer([2]).unindex([[1]]), FastevalError, r"\(1, 1\)"),
        (lambda: canonical_boards(6), FastevalError, "6"),
    ],
)
def test_refusals(call, error, names):
    with pytest.raises(error, match=names):
        call()
