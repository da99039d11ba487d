"""Games and hand scores."""

from typing import Any, NamedTuple

from fasteval._binding._native import ffi, lib
from fasteval._binding.status import BadRowError, check

HIGH: int = lib.FE_HIGH
LOW: int = lib.FE_LOW


class Game(NamedTuple):
    """A row of the table in csrc/scoring/games.c."""

    name: str
    hole_cards: int
    hole_matters: bool  # whether a hand cannot be scored without knowing which cards those are
    board_cards: int
    shares: int
    scores_jokers: bool  # even if its deck has none
    deck: bytes
    low: bool  # whether low cards win the first share
    has_categories: bool
    ranking: object  # equal for games whose high scores compare
    pointer: Any

    @property
    def split(self) -> bool:
        return self.shares > 1

    @property
    def scored_sizes(self) -> range:
        """The numbers of cards that it scores, hole cards and board together."""
        most = self.hole_cards + self.board_cards
        return range(most - 2 if self.board_cards else min(most, 5), most + 1)

    @property
    def lowest_card(self) -> int:
        return self.deck[0]

    @property
    def deals_jokers(self) -> bool:
        return self.deck[-1] > 51

    @property
    def deals_combos(self) -> bool:
        """Whether every hand is one of the 1,326 combos."""
        return self.hole_cards == 2 and not self.deals_jokers


class PlayedCards(NamedTuple):
    score: int
    category: int  # 0 in a ranking that has none
    cards: tuple[int, ...]
    jokers: dict[int, int]


def _deck_of(row: Any) -> bytes:
    ids = ffi.new("fe_card[]", lib.FE_MAX_CARDS)
    return bytes(sorted(ids[0 : lib.fe_list_deck(row, ids)]))


def list_games() -> list[Game]:
    games: list[Game] = []
    while row := lib.fe_game_at(len(games)):
        game = Game(
            name=ffi.string(row.name).decode(),
            hole_cards=row.hole,
            hole_matters=lib.fe_hole_matters(row),
            board_cards=row.board,
            shares=row.shares,
            scores_jokers=row.jokers,
            deck=_deck_of(row),
            low=row.share[HIGH].ranking.low,
            has_categories=bool(row.share[HIGH].ranking.categories),
            ranking=row.share[HIGH].ranking,
            pointer=row,
        )
        games.append(game)
    return games


def score(game: Game, ids: bytes, share: int = HIGH) -> int:
    """A hand with no low gets a score that is worse than any."""
    out = ffi.new("uint16_t *")
    check(lib.fe_game_evaluate(game.pointer, share, ids, len(ids), out))
    return int(out[0])


def category(game: Game, score: int) -> int:
    """0 if the game has no such score."""
    return int(lib.fe_category_in(game.ranking, score)) if 0 < score < 1 << 16 else 0


def best_cards(game: Game, ids: bytes, share: int = HIGH) -> PlayedCards | None:
    """None for a hand with no low."""
    best = ffi.new("fe_best_hand *")
    if (status := lib.fe_find_best_hand(game.pointer, share, ids, len(ids), best)) == lib.FE_BAD_SCORE:
        return None
    check(status)
    jokers = {wild.joker: wild.became for wild in best.jokers[0 : best.joker_count]}
    return PlayedCards(best.score, best.category, tuple(best.cards)[: best.count], jokers)


def score_rows(game: Game, ids: Any, out: Any) -> None:
    """Score a C-contiguous, aligned, native 2-D integer array into a like array of uint16."""
    bad_row = ffi.new("size_t *")
    scores = ffi.from_buffer("uint16_t[]", out, require_writable=True)
    if lib.fe_evaluate_integers(
        game.pointer, ffi.from_buffer(ids), ids.itemsize, *ids.shape, scores, bad_row
    ):
        raise BadRowError(bad_row[0])
