"""`fasteval eval`: what one hand is."""

import click

from fasteval._input.cards import card_text
from fasteval._input.games import GAMES
from fasteval.cli._commands.options import board_option, examples, game_option, json_option, read_shown_board
from fasteval.cli._output import show_json
from fasteval.cli._views.showdown import show_hand
from fasteval.study._showdown import hits_of, read_shown_hand


@click.command(
    "eval",
    epilog=examples(
        "eval Kc 9d Ks 9h 2c 7d As",
        "eval AhKh -b Jh9h4c",
        "eval AhKh -b 9h5h2c2dSJ",
        "eval AsAh2s3h -b 4s5d8s --game omaha",
    ),
)
@click.argument("cards", nargs=-1, required=True)
@board_option
@game_option
@json_option
def command(cards: tuple[str, ...], board: str, game: str, as_json: bool) -> None:
    """Name a hand, the five cards that play, and its draws.

    CARDS are 5 to 7 cards, or hole cards if there is a board. SJ and BJ are jokers. Draws are named
    for hold'em hole cards on a board.
    """
    rules = GAMES[game]
    shown = read_shown_board(rules, board)
    hand = read_shown_hand(rules, " ".join(cards), shown)
    hits = hits_of(rules, hand, shown)
    if as_json:
        more = {"hits": hits} if hits else {}
        show_json({"game": game, "board": card_text(shown), **hand.to_dict(), **more})
    else:
        show_hand(rules, hand, hits, to_come=0 < len(shown) < 5)
