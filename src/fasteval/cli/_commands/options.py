"""Options that several commands take."""

import click

from fasteval._input.cards import read_cards
from fasteval._input.games import GAMES, Game
from fasteval._input.hands import read_board
from fasteval.errors import CardError


def _join_cards(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> str:
    """Given twice, an option would otherwise drop its first cards in silence."""
    return " ".join(values)


def examples(*lines: str) -> str:
    """An epilog for --help. click does not rewrap a paragraph that starts with a backspace."""
    return "\n  fasteval ".join(["\b\nExamples:", *lines])


board_option = click.option(
    "-b", "--board", metavar="CARDS", multiple=True, callback=_join_cards, help="The board, such as Qh7h2c."
)
dead_option = click.option(
    "--dead", metavar="CARDS", multiple=True, callback=_join_cards, help="Cards that cannot be dealt."
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="Read files in this encoding, such as cp1251, and detect none."
)
game_option = click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    default="holdem",
    metavar="GAME",
    help=f"One of {', '.join(GAMES)}. The default is holdem.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def read_shown_board(game: Game, board: str) -> bytes:
    """No board, or one that can be played."""
    if read_cards(board):
        return read_board(board, least=3)
    if game.hole_matters:
        raise CardError(f"in {game.name} exactly two hole cards play, so give the board with -b")
    return b""
