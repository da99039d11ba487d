"""`fasteval range`: what a range holds, and what it has made on a board."""

import click

from fasteval._input.cards import join_cards, read_cards
from fasteval._input.games import GAMES
from fasteval._input.hands import check_deck, read_board
from fasteval.cli._commands.options import board_option, dead_option, encoding_option, examples, json_option
from fasteval.cli._commands.players import read_player
from fasteval.cli._output import show_json
from fasteval.cli._views.range import show_range
from fasteval.errors import RangeError
from fasteval.odds._spot import read_seat
from fasteval.study._ranges import summarise


@click.command(
    "range", epilog=examples("range '22+,A2s+,KTs+,ATo+'", "range 15% -b Qh7h2c", "range @button.txt --json")
)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@board_option
@dead_option
@click.option(
    "--game",
    type=click.Choice([name for name, game in GAMES.items() if game.hole_cards == 2], case_sensitive=False),
    default="holdem",
    help="The default is holdem.",
)
@encoding_option
@json_option
def command(
    words: tuple[str, ...], board: str, dead: str, game: str, encoding: str | None, as_json: bool
) -> None:
    """Show a range, and what it has made on a board.

    TEXT is a range, @FILE for a file that holds one, or @FILE#NAME for one of several. Combos that hold a
    board or dead card are not counted.
    """
    rules = GAMES[game]
    if not (given := " ".join(words)).strip():
        raise RangeError("the range is empty")
    seat = read_seat(rules, read_player(given, rules, encoding))
    shown, out = read_board(board, least=3) if read_cards(board) else b"", read_cards(dead)
    check_deck(rules, join_cards(shown, out, seat.known))
    summary = summarise(rules, seat, shown, out)
    if as_json:
        show_json(summary.to_dict())
    else:
        show_range(summary)
