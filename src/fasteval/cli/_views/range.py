"""A range as a grid, as text, and by what it has made."""

from collections.abc import Iterator, Mapping

from rich.table import Table
from rich.text import Text

from fasteval._input.cards import card_text
from fasteval._input.games import Game
from fasteval.cli._views.layout import headings, join, styled, wrap
from fasteval.cli._views.screen import Screen, setting
from fasteval.cli._views.text import amount, counted, percent
from fasteval.hands import Category
from fasteval.ranges._classes import square
from fasteval.study._ranges import RangeSummary

_WHOLE, _PART = 0.85, 0.5  # places on the scale of heat: green and yellow


def show_range(summary: RangeSummary) -> None:
    screen = Screen()
    weighing = "" if summary.weight == summary.combos else f", weighing {amount(summary.weight)}"
    among = "live" if summary.board or summary.dead else "all"
    size = f"{counted(summary.combos, 'combo')}{weighing}: {percent(summary.share, 1)} of {among} hands"
    screen.show(
        setting(screen, summary.game.name, card_text(summary.board), card_text(summary.dead)),
        _grid_lines(screen, summary.game, summary.by_class),
        [styled(size, "bold"), *_text_lines(screen, summary.text)],
        [_made_table(screen, summary.made, summary.weight)] if summary.made else [],
    )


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
    return wrap(text.split(","), screen.width, between=",")


def _made_table(screen: Screen, made: Mapping[Category, float], total: float) -> Table:
    present = {kind: weight for kind, weight in made.items() if weight}
    rows = [headings("Has made", "Combos", "Share")]
    rows += [[kind.label, amount(weight), percent(weight / total, 1)] for kind, weight in present.items()]
    return screen.with_bars(rows, "<>>", [weight / total for weight in present.values()])
