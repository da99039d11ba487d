"""`--next`: equity after each card that can come next, and whose out it is."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from fasteval._input.cards import CARD_NAMES, SUITS
from fasteval.cli._commands.players import seen_cards
from fasteval.cli._views.grid import heat_cell, rank_heading, ranks_of
from fasteval.cli._views.screen import Screen
from fasteval.cli._views.text import Text, counted, join, styled, wrap
from fasteval.errors import RangeError
from fasteval.hands import winners
from fasteval.odds import EquityResult
from fasteval.odds._spot import Spot

_OUT_GAIN = 0.1


class NextCard(NamedTuple):
    card: int
    result: EquityResult
    out_for: int | None

    def to_dict(self) -> dict[str, object]:
        return {
            "card": CARD_NAMES[self.card],
            "exact": self.result.exact,
            "equity": [player.equity for player in self.result.players],
            "stderr": [player.stderr for player in self.result.players],
            "out_for": self.out_for,
        }


def price_next_cards(
    spot: Spot,
    now: EquityResult,
    price: Callable[[list[int], int], EquityResult],
    progress: Callable[[int, int], object] | None,
) -> list[NextCard]:
    """`price(board, calls left)` gives the equity on one board."""
    seen = seen_cards(spot)
    unseen = [card for card in range(51, spot.game.lowest_card - 1, -1) if card not in seen]
    priced = []
    for done, card in enumerate(unseen):
        with suppress(RangeError):  # every deal gives this card to a player, so it cannot come
            after = price([*spot.board, card], len(unseen) - done)
            priced.append(NextCard(card, after, _out_for(spot, card, now, after)))
        if progress:
            progress(done + 1, len(unseen))
    return priced


def _has_a_leader(spot: Spot) -> bool:
    """Whether the cards say who is ahead. Against a range, or for half a pot, only equity can."""
    return not spot.game.split and all(len(seat.known) == spot.game.hole_cards for seat in spot.seats)


def _out_for(spot: Spot, card: int, now: EquityResult, after: EquityResult) -> int | None:
    if _has_a_leader(spot):
        hands = [list(seat.known) for seat in spot.seats]
        before, ahead = (winners(hands, [*spot.board, *more], game=spot.game.name) for more in ([], [card]))
        return ahead[0] if len(ahead) == 1 and ahead != before else None
    second, best = sorted(range(len(spot.seats)), key=lambda at: after.players[at].equity)[-2:]
    equity = after.players[best].equity
    favourite = equity > after.players[second].equity + 1e-9
    return best if favourite and equity - now.players[best].equity >= _OUT_GAIN else None


def next_lines(screen: Screen, spot: Spot, labels: list[Text], cards: list[NextCard]) -> Iterator[Text | str]:
    yield join("Equity of ", labels[0], f" on each {'turn' if len(spot.board) == 3 else 'river'}, in percent")
    yield rank_heading(spot.game)
    cells = {
        card: heat_cell(screen, result.players[0].equity, "*" if out_for == 0 else " ", bold=out_for == 0)
        for card, result, out_for in cards
    }
    for suit in reversed(range(4)):
        row = [cells.get(4 * rank + suit) or heat_cell(screen, None) for rank in ranks_of(spot.game)]
        yield join(screen.suit(SUITS[suit]), " ", *row)
    rule = (
        "puts the hand ahead" if _has_a_leader(spot) else "adds 10 points or more and makes it the favourite"
    )
    yield styled(f"* is an out: it {rule}.", "dim")
    if not all(card.result.exact for card in cards):
        worst = max(card.result.players[0].stderr for card in cards)
        yield styled(f"Sampled: the largest standard error is {screen.plus_minus}{100 * worst:.2g}.", "dim")
    for at, label in enumerate(labels):
        outs = [screen.cards([card.card]) for card in cards if card.out_for == at]
        if outs:
            yield from wrap(join(label, f" has {counted(len(outs), 'out')}: "), outs, screen.width)
        elif at == 0:
            yield join(label, " has no outs.")
