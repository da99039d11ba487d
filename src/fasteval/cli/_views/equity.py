"""An equity result as tables."""

from collections.abc import Iterator, Mapping
from math import floor, log10

from rich.table import Table
from rich.text import Text

from fasteval.cli._views.grid import heat_map
from fasteval.cli._views.layout import GAP, headings, join, styled, table
from fasteval.cli._views.next_cards import next_lines
from fasteval.cli._views.players import label
from fasteval.cli._views.screen import Block, Screen, setting
from fasteval.cli._views.text import counted, percent
from fasteval.hands import Category
from fasteval.odds import EquityResult
from fasteval.odds._spot import Spot
from fasteval.study._next_cards import NextCard
from fasteval.study._ranges import RangeEquity, without_repeats


def equity_table(screen: Screen, result: EquityResult, labels: list[Text]) -> Table:
    split = result.players[0].low is not None
    names = ("High", "Low", "Scoop", "Part") if split else ("Win", "Tie")
    places = _places(result)
    rows = [headings("Hand", "Equity", "", *names)]
    for name, player in zip(labels, result.players, strict=True):
        error = "" if result.exact else f"{screen.plus_minus}{100 * player.stderr:.{places}f}"
        shares = [share for share in (player.high, player.low, player.win, player.tie) if share is not None]
        equity = styled(percent(player.equity, places), "bold")
        rows.append([name, equity, styled(error, "dim"), *map(percent, shares)])
    equities = [player.equity for player in result.players]
    return screen.with_bars(rows, "<><" + ">" * len(names), equities, seats=True)


def _places(result: EquityResult) -> int:
    """Enough decimals that no standard error reads as 0."""
    least = min(player.stderr for player in result.players)
    return min(6, max(2, -floor(log10(100 * least * 1.05)))) if least else 2


def method_line(screen: Screen, result: EquityResult) -> Text:
    if result.exact:
        noun = "showdown" if isinstance(result.showdowns, int) else "weighted showdown"
        return styled(f"Exact: {counted(result.showdowns, noun)}.", "dim")
    trials = counted(result.showdowns, "showdown")
    return styled(f"Sampled: {trials}; {screen.plus_minus} is one standard error.", "dim")


def category_tables(screen: Screen, result: EquityResult, labels: list[Text]) -> Iterator[Block]:
    """A column for each player, in as many tables as the width calls for."""
    shares = [player.categories or {} for player in result.players]
    kinds = [kind for kind in Category if any(own[kind] for own in shares)]
    column = max(len(">99.99%"), *(name.cell_len for name in labels)) + GAP
    across = max(1, (screen.width - len(Category.THREE_OF_A_KIND.label)) // column)
    for first in range(0, len(shares), across):
        group = shares[first : first + across]
        rows = [[*headings("Ends with"), *labels[first : first + across]]]
        for kind in kinds:
            cells = [percent(own[kind]) if own[kind] else styled("-", "dim") for own in group]
            rows.append([kind.label, *cells])
        yield [table(rows, "<" + ">" * len(group))]


def equity_blocks(
    screen: Screen,
    spot: Spot,
    names: list[str],
    result: EquityResult,
    ranges: Mapping[int, RangeEquity],
    cards: list[NextCard],
) -> Iterator[Block]:
    labels = [label(screen, name, seat) for name, seat in zip(names, spot.seats, strict=True)]
    yield setting(screen, result.game, result.board, result.dead)
    yield [equity_table(screen, result, labels), method_line(screen, result)]
    if result.players[0].categories:
        short = [label(screen, name, seat, most=13) for name, seat in zip(names, spot.seats, strict=True)]
        yield from category_tables(screen, result, short)
    if ranges:
        note = [] if result.exact else [styled("Sampled: a cell is less precise than the total.", "dim")]
        for at, found in without_repeats(spot, ranges).items():
            title = join("Equity of ", labels[at], " in percent; suited is above the diagonal")
            yield [title, *heat_map(screen, spot.game, found.by_class(spot.game)), *note]
    if cards:
        yield next_lines(screen, spot, labels, cards)
