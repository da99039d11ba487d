"""`--plot`: each range's heat map, and how its equity is spread, as a picture."""

import os
import textwrap
import warnings
from collections.abc import Mapping
from io import BytesIO
from itertools import accumulate
from math import nan
from typing import TYPE_CHECKING

from fasteval._figures import percent, whole_percent
from fasteval._input.games import Game
from fasteval._input.messages import quote
from fasteval.cli._extras import require
from fasteval.cli._output import open_output
from fasteval.cli._views.text import shorten
from fasteval.errors import FastevalError
from fasteval.odds import EquityResult
from fasteval.ranges._classes import square
from fasteval.study._ranges import RangeEquity

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_PANEL_INCHES, _PANELS_ACROSS = 5.6, 3
# A name is never a formula, and SVG text stays text that can be searched.
_SETTINGS = {"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "fasteval"}


def check_plot(path: str) -> None:
    """Fail before the work, not after it."""
    if not path.lower().endswith((".png", ".svg")):
        raise FastevalError(f"--plot writes a .png or .svg file, and {quote(path)} is neither")
    if not os.path.isdir(folder := os.path.dirname(path) or "."):
        raise FastevalError(f"cannot write {path}: there is no folder {folder}")
    require("matplotlib", "plot", "--plot")


def save_plot(
    path: str, game: Game, result: EquityResult, names: list[str], ranges: Mapping[int, RangeEquity]
) -> None:
    from matplotlib import style
    from matplotlib.figure import Figure

    panels, picture = len(ranges) + 1, BytesIO()
    across = 2 if panels == 4 else min(panels, _PANELS_ACROSS)
    down = -(-panels // across)
    titles = {at: f"{shorten(names[at], 32)}  ({percent(result.players[at].equity, 1)})" for at in ranges}
    with style.context(["default", _SETTINGS]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # from a file's name
        figure = Figure((_PANEL_INCHES * across, _PANEL_INCHES * down + 0.5))
        figure.set_layout_engine("constrained", w_pad=0.12, h_pad=0.12)
        # matplotlib's own wrapping reads formulas whatever the settings say.
        figure.suptitle(textwrap.fill(_caption(result, names), 45 * across), fontweight="bold")
        for place, (at, found) in enumerate(ranges.items(), 1):
            _draw_heat_map(figure.add_subplot(down, across, place), game, found, titles[at])
        _draw_spread(figure.add_subplot(down, across, panels), ranges, titles)
        figure.savefig(picture, format=path[-3:].lower(), dpi=130, metadata={"Date": None})
    with open_output(path) as file:
        file.buffer.write(picture.getvalue())


def _caption(result: EquityResult, names: list[str]) -> str:
    parts = [" vs ".join(shorten(name, 32) for name in names)]
    parts += [f"on {result.board}"] * bool(result.board) + [f"with {result.dead} dead"] * bool(result.dead)
    return f"{' '.join(parts)} ({result.game}, {'exact' if result.exact else 'sampled'})"


def _draw_heat_map(axes: "Axes", game: Game, found: RangeEquity, title: str) -> None:
    from matplotlib import colormaps

    hands, means = square(game), found.by_class(game)
    shares = [[means.get(hand, nan) for hand in row] for row in hands]
    shades = colormaps["RdYlGn"].with_extremes(bad="#f0f0f0")
    # The scale runs past 0 and 1, which leaves out the ends that are too dark for black text.
    axes.pcolormesh(shares, cmap=shades, vmin=-0.2, vmax=1.2, edgecolors="white", linewidth=1)
    for y, row in enumerate(hands):
        for x, hand in enumerate(row):
            text = f"{hand}\n{whole_percent(means[hand])}" if hand in means else str(hand)
            colour = "black" if hand in means else "#999999"
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", fontsize=8, color=colour)
    axes.set(title=title, ylim=(len(hands), 0))
    axes.set_axis_off()


def _draw_spread(axes: "Axes", ranges: Mapping[int, RangeEquity], titles: Mapping[int, str]) -> None:
    lines = []
    for found in ranges.values():
        combos = sorted(found.equities, key=found.equities.__getitem__)
        edges = list(accumulate((found.chances[combo] for combo in combos), initial=0.0))
        heights = [100 * found.equities[combo] for combo in combos]
        edges = [100 * edge / (edges[-1] or 1) for edge in edges]
        lines.append(axes.stairs(heights, edges, baseline=None, linewidth=2, clip_on=False))
    axes.set(title="Equity distribution", xlim=(0, 100), ylim=(0, 100))
    axes.set(xlabel="Share of the range, weakest first (%)", ylabel="Equity (%)")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    axes.legend(lines, [titles[at] for at in ranges], loc="best", fontsize=9)
