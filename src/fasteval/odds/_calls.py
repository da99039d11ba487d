"""The public calls: reading the options, and choosing between enumerating and sampling."""

import math
import os
from collections.abc import Callable, Iterable
from time import perf_counter

from fasteval._games import HOLDEM, find_game, read_board, read_hole
from fasteval._numbers import positive_number, whole_number
from fasteval._threads import check_threads
from fasteval.cards import Cards
from fasteval.errors import FastevalError, TimeLimitError, _quote
from fasteval.odds._driver import Options, enumerate_all, prepare_deals, sample
from fasteval.odds._plan import MAX_SHOWDOWNS, most_showdowns, plan_exact
from fasteval.odds._results import EquityResult
from fasteval.odds._spot import Player, read_spot

DEFAULT_STDERR = 0.0005
MAX_TRIALS = 2**50
MAX_SEED = 2**64 - 1
_EXACT_SECONDS = 1.0


def equity(
    players: Iterable[Player],
    board: Cards = "",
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

    A player is a known hand, a partly known one (`As??`), `"random"`, range text or a `Range`.

    `method="auto"` enumerates when that should take about a second or less, and otherwise samples to a
    standard error of 0.0005. `trials` or `stderr` means sampling, ended by the first reached.
    `time_limit` is in seconds: `"auto"` and `"sample"` answer within it, and `"exact"` raises
    TimeLimitError. `progress(done, total)` is called on the caller's thread.

    >>> result = equity(["AhKh", "QsQd"])
    >>> result.exact, result.showdowns, round(result.players[0].equity, 4)
    (True, 1712304, 0.4621)
    """
    started = perf_counter()
    if method != "auto":
        _check_method(method, sampled=trials is not None or stderr is not None)
    trials = None if trials is None else whole_number("trials", trials, 1, MAX_TRIALS)
    stderr = None if stderr is None else positive_number("stderr", stderr)
    limit = None if time_limit is None else positive_number("time_limit", time_limit)
    seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of (done, total), not {type(progress).__name__}")
    options = Options(check_threads(threads), progress, limit, combos, categories)

    spot = read_spot(find_game(game), players, board, dead)
    if combos and spot.game.two_play:
        raise FastevalError(f"combos are pairs of cards, but {game} deals {spot.game.hole_cards} to a player")
    job, seconds = spot.job(), limit or math.inf

    if method != "sample" and trials is None and stderr is None:
        plan = plan_exact(spot, job, combos=combos, categories=categories)
        if method == "exact" or plan.seconds <= min(_EXACT_SECONDS, seconds / 2):
            if plan.seconds > _EXACT_SECONDS:
                if (most := most_showdowns(spot, job)) > MAX_SHOWDOWNS:
                    raise FastevalError(
                        f"this spot has up to {most:.1e} showdowns, too many to count; sample it"
                    )
                prepare_deals(job)  # fails now, not after a long search, if there is no deal
            # Under "auto", the last fifth of the time is kept for sampling.
            tally = enumerate_all(
                spot, job, plan, options, started + seconds * (1 if method == "exact" else 0.8)
            )
            if tally is not None:
                return tally.result()
            if method == "exact":
                raise TimeLimitError(
                    f"no exact answer within the time limit of {limit} s; raise it, or sample"
                )

    if trials is None and stderr is None:
        stderr = DEFAULT_STDERR
    if seed is None:
        seed = int.from_bytes(os.urandom(8))
    return sample(spot, job, trials or MAX_TRIALS, stderr, seed, options, started + seconds).result()


def _check_method(method: object, *, sampled: bool) -> None:
    if not isinstance(method, str):
        raise TypeError(f"method must be 'auto', 'exact' or 'sample', not {type(method).__name__}")
    if method not in ("exact", "sample"):
        raise FastevalError(f"unknown method {_quote(method)}; choose from auto, exact, sample")
    if method == "exact" and sampled:
        raise FastevalError("trials and stderr are for sampling, so they cannot go with an exact answer")


def win_percent(hole: Cards, board: Cards) -> int:
    """Return the percentage of the 990 opposing hands beaten outright on a river, rounded down.

    >>> win_percent("AsAh", "Kd9c7h4s2d")
    89
    """
    result = equity([list(read_hole(HOLDEM, hole)), "random"], list(read_board(board, least=5)))
    return int(100 * result.players[0].wins // result.showdowns)
