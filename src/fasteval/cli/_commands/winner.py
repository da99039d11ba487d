"""`fasteval winner`: who wins a showdown, and why."""

from collections.abc import Iterator
from typing import NamedTuple

import click

from fasteval._input.cards import CARD_NAMES, card_text, join_cards
from fasteval._input.games import GAMES, Game
from fasteval.cli._commands.options import board_option, examples, game_option, json_option
from fasteval.cli._holdings import Holding, joker_lines, low_ranks, read_holding, read_shown_board
from fasteval.cli._views.equity import setting
from fasteval.cli._views.screen import Screen, show_json
from fasteval.cli._views.text import Text, headings, join, styled, table, wrap
from fasteval.errors import CardError
from fasteval.hands import BestHand, Category

# How many of the five cards make the hand, where the rest are kickers.
_MADE_OF = {
    Category.FOUR_OF_A_KIND: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.TWO_PAIR: 4,
    Category.PAIR: 2,
    Category.HIGH_CARD: 1,
}


class _Decision(NamedTuple):
    """What sets the winning hand above the next best: its "category", a "rank" or a "kicker"."""

    by: str
    card: int
    over: int
    runner_up: int


@click.command(
    "winner",
    epilog=examples(
        "winner AhKd AcQh -b As9d7c4h2s",
        "winner '2d 3d 4d 5d 6d' 'Ks Kh Kd 9c 9s'",
        "winner AsAh2s3h KdKcQdJc -b 4s5d8sKh9c --game omaha-hilo",
    ),
)
@click.argument("hands", metavar="HAND...", nargs=-1, required=True)
@board_option
@game_option
@json_option
def command(hands: tuple[str, ...], board: str, game: str, as_json: bool) -> None:
    """Say who wins, and which card decides it.

    With a board each HAND is hole cards; without one it has 5 to 7 cards. All come from one deck.
    """
    rules = GAMES[game]
    shown = read_shown_board(rules, board)
    holdings = _read_holdings(rules, hands, shown)
    best = max(holding.high for holding in holdings)
    winners = [at for at, holding in enumerate(holdings) if holding.high == best]
    lows = {at: low_ranks(holding.low) for at, holding in enumerate(holdings) if holding.low}
    low_winners = [at for at, low in lows.items() if low == min(lows.values())]
    decision = _decide(best, holdings)
    if as_json:
        show_json(
            {
                "game": game,
                "board": card_text(shown),
                "players": [holding.to_dict() for holding in holdings],
                "winners": winners,
                "low_winners": low_winners if rules.split else None,
                "decided": decision
                and {"by": decision.by, "card": CARD_NAMES[decision.card], "over": CARD_NAMES[decision.over]},
            }
        )
        return
    screen = Screen()
    verdict = [*_name_takers(screen, holdings, winners, "the high" if low_winners else "the pot")]
    if decision:
        verdict.append(_explain(screen, decision, best, holdings[decision.runner_up].high))
    if low_winners:
        verdict += _name_takers(screen, holdings, low_winners, "the low")
    elif rules.split:
        verdict.append(join("There is no low."))
    screen.show(
        setting(screen, game, card_text(shown)), _hand_lines(screen, rules, holdings, winners), verdict
    )


def _read_holdings(game: Game, hands: tuple[str, ...], board: bytes) -> list[Holding]:
    holdings, dealt = [], board
    for number, hand in enumerate(hands, 1):
        try:
            holdings.append(read_holding(game, hand, board))
            dealt = join_cards(dealt, holdings[-1].cards)
        except CardError as error:
            raise CardError(f"hand {number}: {error}") from None
    return holdings


def _decide(best: BestHand, holdings: list[Holding]) -> _Decision | None:
    losers = [at for at, holding in enumerate(holdings) if holding.high < best]
    if not losers:
        return None
    runner_up = max(losers, key=lambda at: holdings[at].high)
    second = holdings[runner_up].high
    if best.category != second.category:
        return _Decision("category", best.cards[0], second.cards[0], runner_up)
    place = next(place for place in range(5) if best.cards[place] // 4 != second.cards[place] // 4)
    by = "kicker" if place >= _MADE_OF.get(best.category, 5) else "rank"
    return _Decision(by, best.cards[place], second.cards[place], runner_up)


def _explain(screen: Screen, decision: _Decision, best: BestHand, second: BestHand) -> Text:
    card, over = screen.cards([decision.card]), screen.cards([decision.over])
    if decision.by == "category":
        mine, theirs = best.category.label.lower(), second.category.label.lower()
        return join(f"The category decides: {mine} (", card, f") beats {theirs} (", over, ").")
    return join(f"The {decision.by} decides: ", card, " beats ", over, ".")


def _name_takers(screen: Screen, holdings: list[Holding], takers: list[int], prize: str) -> Iterator[Text]:
    *others, last = (screen.cards(holdings[at].cards) for at in takers)
    words = [join(hand, " and") for hand in others]
    return wrap([], [*words, join(last, f" {'split' if others else 'wins'} {prize}.")], screen.width)


def _hand_lines(screen: Screen, game: Game, holdings: list[Holding], winners: list[int]) -> list[Text]:
    rows = [headings("Hand", "Plays", "Makes", "Low" if game.split else "")]
    for at, (cards, high, low) in enumerate(holdings):
        # Beside a low, the full description would not fit in 80 columns.
        makes = styled(high.category.label if game.split else str(high), "bold" if at in winners else "")
        lowest = screen.cards(low) if low else "none" if game.split else ""
        rows.append([screen.cards(cards), screen.cards(high.cards), makes, lowest])
    return table(rows, "<<<<") + [line for holding in holdings for line in joker_lines(screen, holding.high)]
