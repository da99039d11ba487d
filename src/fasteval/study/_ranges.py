"""What a range holds, what it has made, and how its hands fare."""

from collections import defaultdict
from collections.abc import Mapping
from math import comb, fsum
from typing import NamedTuple

from fasteval._input.cards import card_text
from fasteval._input.games import Game
from fasteval.errors import RangeError
from fasteval.hands import Category, hand_category
from fasteval.odds import EquityResult
from fasteval.odds._spot import Seat, Spot
from fasteval.ranges._classes import HandClass, combo_cards, combos_of, square
from fasteval.ranges._write import write


class RangeEquity(NamedTuple):
    """For each combo that was dealt to one seat: its equity, and how often it is dealt, in any unit."""

    equities: dict[int, float]
    chances: dict[int, float]

    def by_class(self, game: Game) -> dict[HandClass, float]:
        means = {}
        for hand in (hand for row in square(game) for hand in row):
            combos = [combo for combo in combos_of(*hand) if combo in self.equities]
            if total := fsum(self.chances[combo] for combo in combos):
                means[hand] = fsum(self.chances[combo] * self.equities[combo] for combo in combos) / total
        return means


def range_equities(spot: Spot, result: EquityResult) -> dict[int, RangeEquity]:
    """By seat, for all but the known hands."""
    found = {}
    for at, (seat, player) in enumerate(zip(spot.seats, result.players, strict=True)):
        assert player.combos is not None and player._dealt is not None
        if len(seat.known) < 2:
            chances = {combo: weight for combo, weight in enumerate(player._dealt.tolist()) if weight}
            found[at] = RangeEquity({combo: float(player.combos[combo]) for combo in chances}, chances)
    return found


def _live_combos(game: Game, seat: Seat, gone: bytes = b"") -> dict[int, float]:
    """The weight of each combo that a seat can hold, in a game of two hole cards."""
    cards = combo_cards()
    weights: Mapping[int, float] = seat.weights or {
        combo: 1.0
        for combo, pair in enumerate(cards)
        if pair[1] >= game.lowest_card and all(card in pair for card in seat.known)
    }
    blocked = set(gone) - set(seat.known)
    return {combo: weight for combo, weight in weights.items() if blocked.isdisjoint(cards[combo])}


class RangeSummary(NamedTuple):
    """Figures count only the combos that hold no board or dead card; `text` has them all."""

    game: Game
    board: bytes
    dead: bytes
    text: str
    combos: int
    weight: float
    share: float  # of the combos that can be dealt
    by_class: dict[str, float]
    made: dict[Category, float]

    def to_dict(self) -> dict[str, object]:
        return {
            "game": self.game.name,
            "board": card_text(self.board),
            "dead": card_text(self.dead),
            "range": self.text,
            "combos": self.combos,
            "weight": self.weight,
            "share": self.share,
            "grid": self.by_class,
            "made": {kind.name.lower(): weight for kind, weight in self.made.items()} or None,
        }


def summarise(game: Game, seat: Seat, board: bytes, dead: bytes) -> RangeSummary:
    gone = board + dead
    if not (live := _live_combos(game, seat, gone)):
        raise RangeError("every combo of the range holds a card that is on the board or dead")
    weight = fsum(live.values())
    return RangeSummary(
        game,
        board,
        dead,
        text=write(_live_combos(game, seat)),
        combos=len(live),
        weight=weight,
        share=weight / comb(52 - game.lowest_card - len(gone), 2),
        by_class=_share_by_class(game, live, gone),
        made=_weight_by_category(game, live, board) if board else {},
    )


def _share_by_class(game: Game, live: Mapping[int, float], gone: bytes) -> dict[str, float]:
    """For each class in the range, its weight as a share of the combos that can still be dealt."""
    possible, held = _live_combos(game, Seat("random"), gone), {}
    for hand in (hand for row in square(game) for hand in row):
        if weights := [live[combo] for combo in combos_of(*hand) if combo in live]:
            held[str(hand)] = fsum(weights) / sum(combo in possible for combo in combos_of(*hand))
    return held


def _weight_by_category(game: Game, live: Mapping[int, float], board: bytes) -> dict[Category, float]:
    weights = defaultdict(list)
    for combo, weight in live.items():
        weights[hand_category(combo_cards()[combo], list(board), game=game.name)].append(weight)
    return {kind: fsum(weights[kind]) for kind in Category}


def without_repeats(spot: Spot, ranges: Mapping[int, RangeEquity]) -> dict[int, RangeEquity]:
    """Five random hands need one heat map between them."""
    return {at: found for at, found in ranges.items() if spot.seats.index(spot.seats[at]) == at}
