"""A DataFrame is never read by its labels, and a bool is never a card."""

import numpy as np
import pytest

import fasteval as fe
from fasteval import showdown
from fasteval.compat.treys import Evaluator
from fasteval.features import Indexer, equity_vector, outs
from fasteval.holdem.cards import Hand
from fasteval.holdem.game import Game, get_winner
from fasteval.holdem.roles import Player
from fasteval.landlord import classify

ROYAL = [51, 47, 43, 39, 35, 0, 1]
BOARD = "Qh7h2c9d3s"


@pytest.fixture
def pd():
    return pytest.importorskip("pandas")


@pytest.mark.integration
@pytest.mark.parametrize(
    ("labels", "call"),
    [
        (range(7), fe.evaluate7),
        (range(7), fe.best_hand),
        (range(7), fe.hand_category),
        (range(7), fe.format_cards),
        (range(7), fe.naive.evaluate),
        (range(5), Hand),
        (range(5), lambda frame: fe.evaluate("AsKs", frame)),
        (range(3), lambda frame: fe.equity(["AsKs", "QsQd"], frame)),
        (range(3), lambda frame: fe.equity(["AsKs", "QsQd"], dead=frame)),
        (range(2), lambda frame: fe.equity([frame, "QsQd"])),
        (["AA", "KK"], fe.equity),
        (["players"], fe.equity_many),
        (["AA", "KK"], lambda frame: next(fe.equity_many([{"players": frame}]))),
        (["AsKs", "QsQd"], lambda frame: fe.winners(frame, BOARD)),
        (range(2), lambda frame: fe.settle(frame, ["AsKs", "QsQd"], BOARD)),
        (["AsKs", "QsQd"], lambda frame: fe.settle([1, 1], frame, BOARD)),
        (range(5), lambda frame: fe.settle([1, 1], ["AsKs", "QsQd"], frame)),
        (range(3), equity_vector),
        (range(2), lambda frame: outs(frame, "Qh7h9d", "AsKs")),
        ([2, 3], Indexer),
        (["AsKsQsJsTs"], showdown.play),
        (["Ann", "Bo"], Game),
        (["AsKs", "QsQd"], lambda frame: get_winner([Player("Ann"), Player("Bo")], BOARD, frame)),
        (range(2), lambda frame: Evaluator().evaluate(frame, [])),
        (["3"], classify),
    ],
)
def test_a_frame_is_refused_where_its_labels_would_pass(labels, call, pd):
    with pytest.raises(TypeError, match="DataFrame"):
        call(pd.DataFrame([ROYAL[: len(labels)]], columns=labels))


@pytest.mark.integration
@pytest.mark.parametrize("dtype", ["int64", "Int64", "UInt8", "object"])
def test_frames_and_their_rows_score_by_their_values(dtype, pd):
    frame = pd.DataFrame([ROYAL, ROYAL[::-1]], dtype=dtype)
    assert fe.evaluate_many(frame).tolist() == [1, 1]
    assert fe.evaluate7(frame.iloc[1]) == 1
    assert len(set(Indexer([7]).index(frame))) == 1


@pytest.mark.integration
def test_a_frame_with_a_gap_or_a_bool_is_refused(pd):
    with pytest.raises(TypeError, match="missing value in row 1"):
        fe.evaluate_many(pd.DataFrame([ROYAL, [*ROYAL[:6], None]], dtype="Int64"))
    with pytest.raises(TypeError, match="bool in row 0"):
        fe.evaluate_many(pd.DataFrame([[*ROYAL[:6], True]]))


class OldNumpyBool:
    """numpy's bool before version 2.3, which passes for an index."""

    dtype = np.dtype(bool)

    def __index__(self):
        return 1


@pytest.mark.parametrize(
    "true", [True, np.True_, np.array(True), OldNumpyBool()], ids=lambda true: type(true).__name__
)
@pytest.mark.parametrize(
    "call",
    [
        fe.evaluate7,
        fe.parse_cards,
        lambda cards: fe.evaluate_many([ROYAL, cards]),
        lambda cards: fe.evaluate_many(np.array([cards], object)),
        lambda cards: Indexer([7]).index([cards]),
        lambda cards: fe.equity(["AdKd", "QdQc"], trials=cards[-1]),
    ],
)
def test_a_bool_is_no_number(call, true):
    with pytest.raises(TypeError, match=r"[bB]ool|ndarray"):
        call([*ROYAL[:6], true])


@pytest.mark.parametrize(
    ("text", "named"), [("9\u0441Td4h", "U+0441, cyrillic"), ("\uff21s", "U+FF21"), ("As \u039as", "U+039A")]
)
def test_a_look_alike_letter_is_named_by_its_code_point(text, named):
    with pytest.raises(fe.CardError) as refusal:
        fe.parse_cards(text)
    assert named in str(refusal.value)
