"""eval7's three equity functions. They honour weights, which eval7 ignores."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from fasteval._binding._native import plain_eval7_sample, plain_eval7_showdown
from fasteval._binding.jobs import Options
from fasteval._binding.ranges import pack_combos
from fasteval._input.arguments import whole_number
from fasteval._input.cards import card_text, join_cards
from fasteval._input.games import HOLDEM
from fasteval._input.hands import read_board
from fasteval.compat.eval7._reading import read_entries, read_ids, read_two
from fasteval.compat.eval7._tokens import Hand
from fasteval.compat.eval7.cards import BY_ID, Card
from fasteval.compat.eval7.handrange import HandRange
from fasteval.compat.eval7.xorshift_rand import next_seed
from fasteval.errors import RangeError
from fasteval.odds._driver import price
from fasteval.odds._options import MAX_TRIALS
from fasteval.odds._spot import Seat, Spot
from fasteval.ranges._classes import combo_cards, combo_index

__all__ = ["py_all_hands_vs_range", "py_hand_vs_range_exact", "py_hand_vs_range_monte_carlo"]

_Range: TypeAlias = Iterable[tuple[Iterable[Card], float]]


class NoOpponentError(RangeError, ZeroDivisionError):
    """No hand of the range can be dealt. Bots know that as the ZeroDivisionError of eval7."""


def py_hand_vs_range_exact(py_hand: Iterable[Card], py_villain: _Range, py_board: Iterable[Card]) -> float:
    """The hand's share of the pot, with eval7's answers. Those are equity only on a river.

    Before the river no runout is dealt, and hands are misranked: on a flop, a pair beats a flush.
    """
    share = plain_eval7_showdown(py_hand, _unwrap(py_villain), py_board)
    return _showdown(*_read_matchup(py_hand, py_villain, py_board)) if share is None else share


def py_hand_vs_range_monte_carlo(
    py_hand: Iterable[Card], py_villain: _Range, py_board: Iterable[Card], py_iterations: float
) -> float:
    """The hand's equity over that many sampled deals. On a river it is exact."""
    trials, seed = _read_iterations(py_iterations), next_seed()
    share = plain_eval7_sample(py_hand, _unwrap(py_villain), py_board, trials, seed)
    if share is not None:
        return share
    hand, weights, board = _read_matchup(py_hand, py_villain, py_board)
    if len(board) == 5:
        return _showdown(hand, weights, board)
    spot = Spot(HOLDEM, [Seat(card_text(hand), hand), _seat(weights)], board, b"")
    return price(spot, Options("sample", trials=trials, seed=seed)).seats[0].equity


def py_all_hands_vs_range(
    py_hero: _Range, py_villain: _Range, py_board: Iterable[Card], py_iterations: float
) -> dict[Hand, float]:
    """The equity of each of the hero's hands that can be dealt. It is exact, for any number of iterations."""
    _read_iterations(py_iterations)
    board = _read_board(py_board)
    heroes: dict[Any, int] = {
        tuple(hand): combo_index(*ids)
        for hand, ids, _ in read_entries("py_hero", py_hero)
        if _apart(ids, board)
    }
    weights = _read_weights(py_villain, board)
    cards = combo_cards()
    live = {
        combo: 1.0
        for combo in heroes.values()
        if any(_apart(cards[combo], cards[other]) for other in weights)
    }
    if not live:
        return {}
    spot = Spot(HOLDEM, [_seat(live), _seat(weights)], board, b"")
    sums = price(spot, Options("exact", combos=True, first_only=True)).seats[0].combos
    assert sums
    return {
        hand: sums.shares[combo] / sums.weights[combo]
        for hand, combo in heroes.items()
        if sums.weights[combo]
    }


def _unwrap(hands: _Range) -> _Range:
    return hands.hands if type(hands) is HandRange else hands


def _read_iterations(iterations: float) -> int:
    if type(iterations) is int and 1 <= iterations <= MAX_TRIALS:
        return iterations
    whole = int(iterations) if isinstance(iterations, float) else iterations  # such as 1e4
    return whole_number("the number of iterations", whole, 1, MAX_TRIALS)


def _read_board(board: Iterable[Card]) -> bytes:
    return read_board(list(read_ids("py_board", board)))


def _read_matchup(
    py_hand: Iterable[Card], py_villain: _Range, py_board: Iterable[Card]
) -> tuple[bytes, dict[int, float], bytes]:
    hand, board = read_two("py_hand", py_hand), _read_board(py_board)
    seen = join_cards(hand, board)
    weights = _read_weights(py_villain, seen)
    if not weights:
        raise NoOpponentError(
            f"the range has no hand with a weight above 0 that can be dealt beside {card_text(seen)}"
        )
    return hand, weights, board


def _read_weights(py_villain: _Range, seen: bytes) -> dict[int, float]:
    """By combo index, for the hands that hold no seen card. Repeats add up, and the heaviest is 1."""
    totals: dict[int, float] = {}
    for _, ids, weight in read_entries("py_villain", py_villain):
        if weight and _apart(ids, seen):
            combo = combo_index(*ids)
            totals[combo] = totals.get(combo, 0) + weight
    heaviest = max(totals.values(), default=1)
    return {combo: scaled for combo, total in totals.items() if (scaled := total / heaviest)}


def _apart(two: bytes | tuple[int, int], others: bytes | tuple[int, int]) -> bool:
    return two[0] not in others and two[1] not in others


def _seat(weights: dict[int, float]) -> Seat:
    return Seat("the range", weights=weights, packed=pack_combos(weights))


def _showdown(hand: bytes, weights: dict[int, float], board: bytes) -> float:
    hands = [(_cards(combo_cards()[combo]), weight) for combo, weight in weights.items()]
    share = plain_eval7_showdown(_cards(hand), hands, _cards(board))
    assert share is not None
    return share


def _cards(ids: Iterable[int]) -> list[Card]:
    return [BY_ID[card] for card in ids]
