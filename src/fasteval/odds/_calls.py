"""The public calls: `equity` and `win_percent`."""

from collections.abc import Callable, Iterable
from time import perf_counter

from fasteval._binding._native import make_short_equity
from fasteval._binding.jobs import new_seed
from fasteval._binding.preflop import preflop_table
from fasteval._input.boards import Boards
from fasteval._input.cards import Cards
from fasteval._input.environment import KERNEL_IS_VALID
from fasteval._input.games import HOLDEM, find_game
from fasteval._input.hands import read_board, read_hole
from fasteval._threads import check_threads
from fasteval.odds._driver import price
from fasteval.odds._options import read_options
from fasteval.odds._results import EquityResult, PlayerEquity, result_of
from fasteval.odds._seats import Player
from fasteval.odds._spot import read_spot
from fasteval.ranges import Range

_short_equity = make_short_equity(EquityResult, PlayerEquity, Range, preflop_table, new_seed)


def equity(
    players: Iterable[Player],
    board: Boards = "",
    dead: Cards = "",
    *,
    game: str = "holdem",
    method: str = "auto",
    trials: int | None = None,
    stderr: float | None = None,
    time_limit: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    combos: bool = False,
    categories: bool = False,
) -> EquityResult:
    """Return each player's share of the pot.

    A player is a known hand, a partly known one (`As??`), `"random"`, range text, a `Range` or an
    `OmahaRange`; in a game with no board, the cards held so far. `board` may be a list of two boards, each
    played for half of the pot.

    `method="auto"` enumerates when that should take about a second or less, and otherwise samples to a
    standard error of 0.0005. `trials` or `stderr` means sampling, ended by the first reached.
    `time_limit` is in seconds: `"auto"` and `"sample"` answer within it, and `"exact"` raises
    TimeLimitError. `progress(done, total)` is called on the caller's thread.

    >>> result = equity(["AhKh", "QsQd"])
    >>> result.exact, result.showdowns, round(result.players[0].equity, 4)
    (True, 1712304, 0.4621)
    """
    if stderr is None and progress is None and not (combos or categories) and KERNEL_IS_VALID:
        result = _short_equity(players, board, dead, game, method, trials, time_limit, seed, threads)
        if result is not None:
            return result
    started = perf_counter()
    options = read_options(method, trials, stderr, time_limit, seed, combos, categories)
    threads = check_threads(threads)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of (done, total), not {type(progress).__name__}")
    spot = read_spot(find_game(game), players, board, dead)
    return result_of(spot, price(spot, options, threads, progress, started))


def win_percent(hole: Cards, board: Cards) -> int:
    """Return the percentage of the 990 opposing hands beaten outright on a river, rounded down.

    >>> win_percent("AsAh", "Kd9c7h4s2d")
    89
    """
    result = equity([list(read_hole(HOLDEM, hole)), "random"], list(read_board(board, least=5)))
    return int(100 * result.players[0].wins // result.showdowns)
