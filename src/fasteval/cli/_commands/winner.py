"""`fasteval winner`: who wins a showdown, and why."""

import click

from fasteval._input.cards import CARD_NAMES, card_text, join_cards
from fasteval._input.games import GAMES, Game
from fasteval.cli._commands.options import board_option, examples, game_option, json_option, read_shown_board
from fasteval.cli._output import show_json
from fasteval.cli._views.showdown import show_verdict
from fasteval.errors import CardError
from fasteval.study._showdown import ShownHand, judge, read_shown_hand


@click.command(
    "winner",
    epilog=examples(
        "winner AhKd AcQh -b As9d7c4h2s",
        "winner '2d 3d 4d 5d 6d' 'Ks Kh Kd 9c 9s'",
        "winner AsAh2s3h KdKcQdJc -b 4s5d8sKh9c --game omaha-hilo",
    ),
)
@click.argument("given", metavar="HAND...", nargs=-1, required=True)
@board_option
@game_option
@json_option
def command(given: tuple[str, ...], board: str, game: str, as_json: bool) -> None:
    """Say who wins, and which card decides it.

    With a board each HAND is hole cards; without one it has 5 to 7 cards. All come from one deck.
    """
    rules = GAMES[game]
    shown = read_shown_board(rules, board)
    hands = _read_hands(rules, given, shown)
    verdict = judge(hands)
    winners, low_winners, decision = verdict
    if as_json:
        show_json(
            {
                "game": game,
                "board": card_text(shown),
                "players": [hand.to_dict() for hand in hands],
                "winners": winners,
                "low_winners": low_winners if rules.split else None,
                "decided": decision
                and {"by": decision.by, "card": CARD_NAMES[decision.card], "over": CARD_NAMES[decision.over]},
            }
        )
        return
    show_verdict(rules, shown, hands, verdict)


def _read_hands(game: Game, given: tuple[str, ...], board: bytes) -> list[ShownHand]:
    hands, dealt = [], board
    for number, text in enumerate(given, 1):
        try:
            hands.append(read_shown_hand(game, text, board))
            dealt = join_cards(dealt, hands[-1].cards)
        except CardError as error:
            raise CardError(f"hand {number}: {error}") from None
    return hands
