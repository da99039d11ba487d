"""Equity, from text to result."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any

import poker_equity
from pokerfast.equity import equity as ompeval
from xiapl.card import Card
from xiapl.range import Range
from xiapl.simulation import RangeEquityMode, SimulationOptions, calculate_range_equity
from xiapl.utils import cards_to_mask

from benchmarks.race import Race, close, deals, row, text
from fasteval import equity

WIDE, TIGHT = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "TT+,AQs+,AKo"
THREE_RANGES = ["QQ+,AKs", "TT+,AQs+", "77+,KQs"]
THREE_WIDE = [
    WIDE,
    "22+,A2s+,K9s+,QTs+,JTs,T9s,AJo+",
    "22+,A2s+,K8s+,Q9s+,J9s+,T8s+,98s,87s,76s,A8o+,KTo+,QTo+,JTo",
]
OVERLAPPING = [
    "JJ+,AQs+,AKo",
    "99+,ATs+,AQo+,KQs",
    "TT+,AJs+,AQo+,KQs",
    "88+,ATs+,AJo+,KJs+",
    "77+,ATs+,AQo+,KQs",
]
SIX_HANDED = ["AhKh"] + ["random"] * 5
OMPEVAL = "pokerfast (OMPEval)"

Spot = tuple[Sequence[str], str, str]


def shares(*spot: Any, **options: Any) -> list[float]:
    return [player.equity for player in equity(*spot, **{"threads": 1, **options}).players]


def exact_race(spots: list[Spot], repeats: int = 1) -> Race:
    """A side that is thousands of times faster runs each spot `repeats` times, to be long enough to time."""
    return Race(
        lambda: [shares(*spot, method="exact") for spot in spots * repeats],
        lambda: [ompeval(*spot) for spot in spots],
        close,
        len(spots) * repeats,
        len(spots),
    )


@row("Heads-up before the flop, a dead card", OMPEVAL)
def heads_up() -> Race:
    return exact_race([([text(ids[:2]), text(ids[2:4])], "", text(ids[4:])) for ids in deals(50, 5)])


@row("Three known hands before the flop", OMPEVAL)
def three_hands() -> Race:
    return exact_race([([text(ids[:2]), text(ids[2:4]), text(ids[4:])], "", "") for ids in deals(50, 6)])


@row("One hand against random on a flop", OMPEVAL)
def against_random() -> Race:
    return exact_race([([text(ids[:2]), "random"], text(ids[2:]), "") for ids in deals(50, 5)])


@row("W against T before the flop", OMPEVAL)
def preflop_ranges() -> Race:
    return exact_race([([WIDE, TIGHT], "", "")], 20)


@row("W against T on Qh7h2c", OMPEVAL)
def flop_ranges() -> Race:
    return exact_race([([WIDE, TIGHT], "Qh7h2c", "")] * 10)


@row("W against T on random flops", OMPEVAL)
def varied_flop_ranges() -> Race:
    return exact_race([([WIDE, TIGHT], text(ids), "") for ids in deals(20, 3)])


@row("W against T on Qh7h2c", "xiapl")
def flop_ranges_xiapl() -> Race:
    options = SimulationOptions.exact()
    options.threads = 1

    def theirs() -> float:
        board = cards_to_mask([Card.from_string(name) for name in ("Qh", "7h", "2c")])
        ranges = Range.from_string(WIDE), Range.from_string(TIGHT)
        return calculate_range_equity(
            *ranges, board, options, RangeEquityMode.AggregateOnly
        ).hero_aggregate_equity

    return Race(
        lambda: [shares([WIDE, TIGHT], "Qh7h2c")[0] for _ in range(10)],
        lambda: [theirs() for _ in range(10)],
        close,
        10,
    )


@row("Random against any two but 72, on flops", OMPEVAL)
def widest_ranges() -> Race:
    ranks = "AKQJT98765432"
    most = ",".join(a + b for i, a in enumerate(ranks) for b in ranks[i:] if a + b != "72")
    return exact_race([(["random", most], board, "") for board in ("Qh7h2c", "Kd9s4c")])


@row("Three ranges before the flop", OMPEVAL)
def three_ranges() -> Race:
    return exact_race([(THREE_RANGES, "", "")])


def three_wide_ranges(shown: int, count: int, repeats: int) -> Race:
    return exact_race([(THREE_WIDE, text(ids), "") for ids in deals(count, shown)], repeats)


@row("Three ranges of 180 to 330 combos on a turn", OMPEVAL)
def three_on_a_turn() -> Race:
    return three_wide_ranges(4, 2, 10)


@row("Three ranges of 180 to 330 combos on a river", OMPEVAL)
def three_on_a_river() -> Race:
    return three_wide_ranges(5, 4, 100)


def to_an_error(players: list[str], error: float) -> Race:
    """pokerfast watches the first player's error and fasteval the largest, so the first has the largest."""
    seeds = count()
    return Race(
        lambda: shares(players, stderr=error, seed=next(seeds)),
        lambda: ompeval(players, exact=False, stdev=error),
        partial(close, tolerance=8 * error),
    )


@row("AhKh against five random, to an error of 0.0001", OMPEVAL)
def sampling() -> Race:
    return to_an_error(SIX_HANDED, 0.0001)


@row("Five overlapping ranges before the flop, to an error of 0.0002", OMPEVAL)
def five_overlapping() -> Race:
    return to_an_error(OVERLAPPING, 0.0002)


@row("Six times `99+,ATs+,AQo+,KQs` before the flop, to an error of 0.0002", OMPEVAL)
def six_overlapping() -> Race:
    return to_an_error(["99+,ATs+,AQo+,KQs"] * 6, 0.0002)


def on_two_threads(players: list[str], **options: Any) -> Race:
    return Race(*(partial(shares, players, threads=threads, **options) for threads in (2, 1)), one_core=False)


@row("A long exact job on two threads", "one thread")
def exact_threads() -> Race:
    return on_two_threads([WIDE, TIGHT, "88+,AJs+,KQs,AQo+"], method="exact")


@row("A long sampled job on two threads", "one thread")
def sampled_threads() -> Race:
    return on_two_threads(SIX_HANDED, trials=40_000_000, seed=1)


def other_game(game: str, variant: str, size: int, lowest: int = 0) -> Race:
    spots = [[text(ids[:size]), text(ids[size:])] for ids in deals(20, 2 * size, lowest)]

    def theirs() -> list[list[float]]:
        results = (poker_equity.exact_from_text(variant, players) for players in spots[:2])
        return [[player["equity"] for player in result["players"]] for result in results]

    return Race(
        lambda: [shares(players, game=game, method="exact") for players in spots], theirs, close, 20, 2
    )


@row("Omaha heads-up before the flop", "poker-equity")
def omaha() -> Race:
    return other_game("omaha", "omaha", 4)


@row("The same in `omaha5`", "poker-equity")
def omaha5() -> Race:
    return other_game("omaha5", "omaha_five", 5)


@row("The same in `omaha-hilo`", "poker-equity")
def omaha_hilo() -> Race:
    return other_game("omaha-hilo", "omaha_hi_lo", 4)


@row("The same in `shortdeck`", "poker-equity")
def short_deck() -> Race:
    return other_game("shortdeck", "short_deck", 2, 16)


@row("An Omaha hand against three random, to no greater an error", "poker-equity")
def omaha_sampling() -> Race:
    hands, trials = list(map(text, deals(4, 4))), 100_000

    def ours() -> list[tuple[float, float]]:
        results = (equity([hand] + ["random"] * 3, game="omaha", trials=trials, threads=1) for hand in hands)
        return [(result.players[0].equity, result.players[0].stderr) for result in results]

    def theirs() -> list[tuple[float, float]]:
        tables = ([hand] + ["****"] * 3 for hand in hands)
        results = (
            poker_equity.chunk_from_text("omaha", table, samples=trials, threads=1) for table in tables
        )
        return [(result["players"][0]["equity"], result["players"][0]["std_error"]) for result in results]

    def agree(mine: list[tuple[float, float]], other: list[tuple[float, float]]) -> bool:
        return all(abs(a - b) < 8 * e and e < 1.03 * f for (a, e), (b, f) in zip(mine, other, strict=True))

    return Race(ours, theirs, agree, len(hands))
