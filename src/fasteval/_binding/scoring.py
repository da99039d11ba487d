"""Games and hand scores."""

from typing import Any, NamedTuple

from fasteval._binding._native import ffi, lib
from fasteval._binding.status import BadRowError, check


class Game(NamedTuple):
    """A row of the table in csrc/scoring/games.c."""

    name: str
    hole_cards: int
    two_play: bool
    split: bool
    jokers: bool
    lowest_card: int
    ranking: object  # equal for games whose scores compare
    pointer: Any


def list_games() -> list[Game]:
    games: list[Game] = []
    while row := lib.fe_game_at(len(games)):
        name = ffi.string(row.name).decode()
        rules = row.hole_cards, row.two_play, row.split, row.jokers
        games.append(Game(name, *rules, row.ranking.lowest_card, row.ranking, row))
    return games


def score(game: Game, ids: bytes, *, low: bool = False) -> int:
    """The high score or, in a split game, the low one, which is 0 when there is none."""
    out = ffi.new("uint16_t *")
    check((lib.fe_game_evaluate_low if low else lib.fe_game_evaluate)(game.pointer, ids, len(ids), out))
    return int(out[0])


def category(game: Game, score: int) -> int:
    """0 if the game has no such score."""
    return int(lib.fe_game_category(game.pointer, score)) if 0 < score < 1 << 16 else 0


def expand_jokers(ids: bytes) -> bytes:
    out = ffi.new("fe_card[]", len(ids))
    check(lib.fe_expand_jokers(ids, len(ids), out))
    return bytes(ffi.buffer(out))


def score_rows(game: Game, ids: Any, out: Any) -> None:
    """Score a C-contiguous, aligned, native 2-D integer array into a like array of uint16."""
    bad_row = ffi.new("size_t *")
    scores = ffi.from_buffer("uint16_t[]", out, require_writable=True)
    if lib.fe_game_evaluate_many(
        game.pointer, ffi.from_buffer(ids), ids.itemsize, *ids.shape, scores, bad_row
    ):
        raise BadRowError(bad_row[0])


def potential_counts(ids: bytes) -> list[int]:
    """Opposing hands times runouts, at [3 * now + on the river]: 0 is ahead, 1 level, 2 behind."""
    counts = ffi.new("uint64_t[9]")
    check(lib.fe_potential(ids, len(ids), counts))
    return list(counts)
