"""Stud, razz, lowball and badugi against poker-equity. Each side reads text, and has one thread."""

from itertools import accumulate, pairwise

import poker_equity

from benchmarks.odds import shares
from benchmarks.race import Race, close, deals, row, text
from benchmarks.sampling import against_poker_equity

RIVAL = "poker-equity"
VARIANTS = {
    "stud": "stud",
    "stud-hilo": "stud_hi_lo",
    "razz": "razz",
    "lowball-27": "deuce_seven",
    "badugi": "badugi",
}


def tables(count: int, held: list[int]) -> list[list[str]]:
    """Hands that hold so many cards each."""
    places = list(pairwise(accumulate(held, initial=0)))
    return [[text(ids[start:end]) for start, end in places] for ids in deals(count, sum(held))]


def counted(game: str, held: list[int]) -> Race:
    spots = tables(8, held)

    def theirs() -> list[list[float]]:
        results = (poker_equity.exact_from_text(VARIANTS[game], players) for players in spots)
        return [[player["equity"] for player in result["players"]] for result in results]

    return Race(lambda: [shares(players, game=game, method="exact") for players in spots], theirs, close, 8)


@row("`stud`, two players on fifth street", RIVAL)
def stud() -> Race:
    return counted("stud", [5, 5])


@row("`stud-hilo`, the same", RIVAL)
def stud_hilo() -> Race:
    return counted("stud-hilo", [5, 5])


@row("`razz`, the same", RIVAL)
def razz() -> Race:
    return counted("razz", [5, 5])


@row("`lowball-27`, three players drawing 2, 1 and 1", RIVAL)
def deuce_to_seven() -> Race:
    return counted("lowball-27", [3, 4, 4])


@row("`badugi`, two players drawing 2 and 1", RIVAL)
def badugi() -> Race:
    return counted("badugi", [2, 3])


@row("`stud` on third street, sampled to no greater an error", RIVAL)
def third_street() -> Race:
    spots = tables(4, [3, 3])
    return against_poker_equity("stud", spots, spots)
