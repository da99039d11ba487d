"""`fasteval equity`: each player's share of the pot."""

from collections.abc import Mapping
from functools import partial
from time import perf_counter
from typing import Any

import click

from fasteval._input.arguments import positive_number
from fasteval._input.games import GAMES
from fasteval.cli._commands.options import (
    board_option,
    dead_option,
    encoding_option,
    examples,
    game_option,
    json_option,
)
from fasteval.cli._commands.players import read_player
from fasteval.cli._output import show_json
from fasteval.cli._views.equity import equity_blocks
from fasteval.cli._views.players import name_of
from fasteval.cli._views.plot import check_plot, save_plot
from fasteval.cli._views.progress import progress_bar
from fasteval.cli._views.screen import Screen
from fasteval.errors import FastevalError, TimeLimitError
from fasteval.odds import EquityResult, equity
from fasteval.odds._spot import Player, Spot, read_spot
from fasteval.study._next_cards import NextCard, price_next_cards
from fasteval.study._ranges import RangeEquity, range_equities, without_repeats

_LEAST_SECONDS = 1e-6


@click.command(
    "equity",
    epilog=examples(
        "equity AhKh QsQd",
        "equity AhKh QsQd -b 9h7h2c --next",
        "equity 'TT+,AQs+' @button.txt -b Qh7h2c --grid",
        "equity AsAh2s3h random random --game omaha-hilo",
    ),
)
@click.argument("hands", metavar="HAND...", nargs=-1, required=True)
@board_option
@dead_option
@game_option
@click.option("--categories", is_flag=True, help="Show how each player's hand ends.")
@click.option("--grid", is_flag=True, help="Show each range's equity as a heat map.")
@click.option("--next", "next_card", is_flag=True, help="Show equity after each next card, and the outs.")
@click.option("--plot", type=click.Path(dir_okay=False), help="Draw the ranges' equity in a .png or .svg.")
@click.option("--exact", is_flag=True, help="Count every showdown, however long it takes.")
@click.option("--trials", type=int, metavar="N", help="Sample this many showdowns.")
@click.option("--stderr", type=float, metavar="X", help="Sample to this standard error; 0.001 is 0.1%.")
@click.option("--time-limit", type=float, metavar="SECONDS", help="Answer within this time.")
@click.option("--seed", type=int, metavar="N", help="Make sampling repeat.")
@click.option("--threads", type=int, metavar="N", help="By default, long jobs use every core.")
@encoding_option
@json_option
def command(
    hands: tuple[str, ...],
    board: str,
    dead: str,
    game: str,
    categories: bool,
    grid: bool,
    next_card: bool,
    plot: str | None,
    exact: bool,
    encoding: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Work out each player's share of the pot.

    A HAND is cards (AhKh), cards with unknowns ('As??'), a range ('TT+,AQs+'), a file that holds a range
    (@FILE, or @FILE#NAME for one of several) or random. One hand alone plays a random one.

    The answer is exact when that takes about a second or less, and is otherwise sampled.
    """
    hands = hands if len(hands) > 1 else (*hands, "random")
    players = [read_player(hand, GAMES[game], encoding) for hand in hands]
    spot = read_spot(GAMES[game], players, board, dead)
    names = list(map(name_of, hands, spot.seats))
    by_combo = grid or plot is not None
    _check_views(spot, "--grid" if grid else "--plot" if by_combo else None, next_card)
    if plot is not None:
        check_plot(plot)

    options["method"] = "exact" if exact else "auto"
    result, cards = _price(spot, players, next_card, by_combo, categories, **options)
    ranges: dict[int, RangeEquity] = {}
    if by_combo:
        ranges = range_equities(spot, result)
    if plot is not None:
        save_plot(plot, spot.game, result, names, without_repeats(spot, ranges))
    if as_json:
        show_json(_as_dict(spot, result, ranges if grid else {}, cards))
    else:
        screen = Screen()
        screen.show(*equity_blocks(screen, spot, names, result, ranges if grid else {}, cards))


def _check_views(spot: Spot, combo_flag: str | None, next_card: bool) -> None:
    if combo_flag and spot.game.hole_cards != 2:
        raise FastevalError(f"{combo_flag} shows ranges of two cards, which {spot.game.name} does not have")
    if combo_flag and all(len(seat.known) == 2 for seat in spot.seats):
        raise FastevalError(f"{combo_flag} needs a player who is a range or random, but every hand is known")
    if next_card and len(spot.board) not in (3, 4):
        raise FastevalError(f"--next needs a board of 3 or 4 cards, not {len(spot.board)}; give it with -b")


def _price(
    spot: Spot,
    players: list[Player],
    next_card: bool,
    combos: bool,
    categories: bool,
    time_limit: float | None,
    **options: Any,
) -> tuple[EquityResult, list[NextCard]]:
    price = partial(equity, players, dead=list(spot.dead), game=spot.game.name, **options)
    price_now = partial(price, board=list(spot.board), combos=combos, categories=categories)
    if not next_card:
        with progress_bar("Equity") as progress:
            return price_now(time_limit=time_limit, progress=progress), []
    deadline = None if time_limit is None else perf_counter() + positive_number("time_limit", time_limit)

    def share_of_time(calls_left: int) -> float | None:
        """The limit bounds all the calls together. An exact one ends when it can, so it may use it all."""
        if deadline is None:
            return None
        left = deadline - perf_counter()
        if options["method"] != "exact":
            return max(_LEAST_SECONDS, left / calls_left)
        if left <= 0:
            raise TimeLimitError
        return left

    try:
        with progress_bar("Equity") as progress:
            now = price_now(time_limit=share_of_time(2), progress=progress)
        with progress_bar("Next cards") as progress:
            return now, price_next_cards(
                spot, now, lambda board, left: price(board=board, time_limit=share_of_time(left)), progress
            )
    except TimeLimitError:
        raise TimeLimitError(f"no exact answer for every next card within {time_limit} s") from None


def _as_dict(
    spot: Spot, result: EquityResult, ranges: Mapping[int, RangeEquity], cards: list[NextCard]
) -> dict[str, object]:
    fields = result.to_dict()
    if ranges:
        fields["grid"] = [
            {str(hand): mean for hand, mean in ranges[at].by_class(spot.game).items()}
            if at in ranges
            else None
            for at in range(len(spot.seats))
        ]
    if cards:
        fields["next"] = [card.to_dict() for card in cards]
    return fields
