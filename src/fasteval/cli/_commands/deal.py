"""`fasteval deal`: one deal of hold'em, street by street."""

import os

import click

from fasteval._input.cards import card_text, read_cards
from fasteval._input.games import HOLDEM
from fasteval.cli._commands.options import examples, json_option
from fasteval.cli._holdings import read_holding
from fasteval.cli._views.screen import Screen, show_json
from fasteval.cli._views.text import Text, headings, join, percent, styled, table, wrap
from fasteval.holdem.game import Game
from fasteval.odds import equity

_STREETS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}  # with the size of the board


@click.command("deal", epilog=examples("deal --players 6", "deal --players 3 --seed 7 --json"))
@click.option("--players", type=int, default=2, metavar="N", help="From 2 to 10. The default is 2.")
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Repeat a deal.")
@json_option
def command(players: int, seed: int | None, as_json: bool) -> None:
    """Deal a hand of hold'em, with equity on each street."""
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    game = Game(players, seed=seed)
    winners, _ = game.play()
    board, holes = read_cards(game.common_cards), [player.private_cards for player in game.players]
    holdings = [read_holding(HOLDEM, hole, board) for hole in holes]
    seats = [game.players.index(winner) for winner in winners]
    equities = {
        street: [player.equity for player in equity(holes, list(board[:size]), method="exact").players]
        for street, size in _STREETS.items()
    }
    if as_json:
        show_json(
            {
                "seed": seed,
                "players": [
                    {"name": player.name, **holding.to_dict()}
                    for player, holding in zip(game.players, holdings, strict=True)
                ],
                "streets": [
                    {"street": street, "board": card_text(board[:size]), "equity": equities[street]}
                    for street, size in _STREETS.items()
                ],
                "winners": seats,
            }
        )
        return

    screen = Screen()
    rows: list[list[Text | str]] = [
        headings("", "Hand", *map(str.capitalize, _STREETS), "Makes"),
        ["", "", "", *map(screen.cards, (board[:3], board[3:4], board[4:])), ""],
    ]
    for at, (player, holding) in enumerate(zip(game.players, holdings, strict=True)):
        style = "bold" if at in seats else ""
        shares = [_equity_cell(screen, street, at) for street in equities.values()]
        makes = styled(holding.high.category.label, style)
        rows.append([styled(player.name, style), screen.cards(holding.cards), *shares, makes])
    best = holdings[seats[0]].high
    verdict = f"{' and '.join(map(str, winners))} {'wins' if len(winners) == 1 else 'split the pot'}:"
    hand = join(f"{best} (", screen.cards(best.cards), ")")
    screen.show(
        table(rows, "<<>>>><"),
        [
            *wrap([], [*verdict.split(), hand], screen.width),
            styled(f"Equities are exact. To repeat this deal: --players {players} --seed {seed}", "dim"),
        ],
    )


def _equity_cell(screen: Screen, street: list[float], at: int) -> Text:
    """The favourite stands out, and whoever is drawing dead fades."""
    share = street[at]
    style = screen.heat(0.85) if share > max(street) - 1e-9 else "" if share else "dim"
    return styled(f"{percent(share, 1):>7}", style)
