"""`fasteval range`: what a range holds, and what it has made on a board."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import comb, fsum

import click

from fasteval._input.cards import card_text, join_cards, read_cards
from fasteval._input.games import GAMES, Game
from fasteval._input.hands import check_deck, read_board
from fasteval.cli._commands.options import board_option, dead_option, examples, json_option
from fasteval.cli._commands.players import live_combos, read_player
from fasteval.cli._views.equity import setting
from fasteval.cli._views.grid import square
from fasteval.cli._views.screen import Screen, show_json
from fasteval.cli._views.text import Text, amount, counted, headings, join, percent, styled, table, wrap
from fasteval.errors import RangeError
from fasteval.hands import Category, hand_category
from fasteval.odds._spot import Seat, read_seat
from fasteval.ranges._classes import combo_cards, combos_of
from fasteval.ranges._write import write

_WHOLE, _PART = 0.85, 0.5  # places on the scale of heat: green and yellow


@click.command(
    "range", epilog=examples("range '22+,A2s+,KTs+,ATo+'", "range 15% -b Qh7h2c", "range @button.txt --json")
)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@board_option
@dead_option
@click.option(
    "--game",
    type=click.Choice([name for name, game in GAMES.items() if not game.two_play], case_sensitive=False),
    default="holdem",
    help="The default is holdem.",
)
@json_option
def command(words: tuple[str, ...], board: str, dead: str, game: str, as_json: bool) -> None:
    """Show a range, and what it has made on a board.

    TEXT is a range, or @FILE for a file that holds one. Combos that hold a board or dead card are not
    counted.
    """
    rules = GAMES[game]
    if not (given := " ".join(words)).strip():
        raise RangeError("the range is empty")
    seat = read_seat(rules, read_player(given, rules))
    shown, out = read_board(board, least=3) if read_cards(board) else b"", read_cards(dead)
    gone = join_cards(shown, out)
    check_deck(rules, join_cards(gone, seat.known))
    text, live = write(live_combos(rules, seat)), live_combos(rules, seat, gone)
    if not live:
        raise RangeError("every combo of the range holds a card that is on the board or dead")
    total, made = fsum(live.values()), _made(rules, live, shown) if shown else {}
    share = total / comb(52 - rules.lowest_card - len(gone), 2)
    held = _held(rules, live, gone)
    if as_json:
        show_json(
            {
                "game": game,
                "board": card_text(shown),
                "dead": card_text(out),
                "range": text,
                "combos": len(live),
                "weight": total,
                "share": share,
                "grid": held,
                "made": {kind.name.lower(): weight for kind, weight in made.items()} or None,
            }
        )
        return
    screen = Screen()
    weighing = "" if total == len(live) else f", weighing {amount(total)}"
    size = (
        f"{counted(len(live), 'combo')}{weighing}: {percent(share, 1)} of {'live' if gone else 'all'} hands"
    )
    screen.show(
        setting(screen, game, card_text(shown), card_text(out)),
        _grid_lines(screen, rules, held),
        [styled(size, "bold"), *_text_lines(screen, text)],
        _made_lines(screen, made, total) if made else [],
    )


def _held(game: Game, live: Mapping[int, float], gone: bytes) -> dict[str, float]:
    """For each class in the range, its weight as a share of the combos that can still be dealt."""
    possible, held = live_combos(game, Seat("random"), gone), {}
    for hand in (hand for row in square(game) for hand in row):
        if weights := [live[combo] for combo in combos_of(*hand) if combo in live]:
            held[str(hand)] = fsum(weights) / sum(combo in possible for combo in combos_of(*hand))
    return held


def _made(game: Game, live: Mapping[int, float], board: bytes) -> dict[Category, float]:
    weights = defaultdict(list)
    for combo, weight in live.items():
        weights[hand_category(combo_cards()[combo], list(board), game=game.name)].append(weight)
    return {kind: fsum(weights[kind]) for kind in Category}


def _grid_lines(screen: Screen, game: Game, held: Mapping[str, float]) -> Iterator[Text]:
    def cell(name: str) -> Text:
        if name not in held:
            return styled(f" {name if screen.coloured else '.':<4}", "dim")
        whole = held[name] == 1
        return styled(f" {name if whole else name + '*':<4}", screen.heat(_WHOLE if whole else _PART))

    for row in square(game):
        yield join(*(cell(str(hand)) for hand in row))
    if min(held.values()) < 1:
        yield styled("* is in the range only in part.", "dim")


def _text_lines(screen: Screen, text: str) -> Iterator[Text]:
    return wrap([], text.split(","), screen.width, between=",")


def _made_lines(screen: Screen, made: Mapping[Category, float], total: float) -> list[Text]:
    present = {kind: weight for kind, weight in made.items() if weight}
    rows = [headings("Has made", "Combos", "Share")]
    rows += [[kind.label, amount(weight), percent(weight / total, 1)] for kind, weight in present.items()]
    return screen.with_bars(table(rows, "<>>"), [weight / total for weight in present.values()])
