"""Scoring and pricing rows."""

import json
import re
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from fasteval._binding._native import evaluate
from fasteval._input.games import GAMES, find_game
from fasteval._input.messages import quote
from fasteval.cli._batch._columns import PLAYER_COLUMNS, SCORE_COLUMNS, Json, Layout, Row, squeeze
from fasteval.errors import FastevalError
from fasteval.hands import best_hand
from fasteval.odds import EquityResult
from fasteval.odds._pricer import Entry, Pricer
from fasteval.odds._streams import price_all

if TYPE_CHECKING:
    from concurrent.futures import Executor

_GAMES = {squeeze(name): name for name in GAMES}
_NUMBER_OR_DATE = re.compile(
    r"[0-9]+(?:[.,/:-][0-9]+)*(?:E[+-][0-9]+)?"
    r"|[0-9]+[-. ]+(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)",
    re.IGNORECASE,
)
_RANKS = re.compile(r"[2-9]{2}(?:[,-][2-9]{2})*")  # 99 is a pair of nines, whatever a spreadsheet thinks


class Answer:
    """What is added to a row. Rows of one score share one, so the writer keeps its `text` here."""

    __slots__ = ("error", "fields", "text")

    def __init__(self, fields: dict[str, Any]) -> None:
        self.fields = fields
        self.error: str | None = fields.get("error")
        self.text = ""


class Scorer:
    def __init__(self, game: str) -> None:
        self._game = game
        self._answers: dict[str, dict[int, Answer]] = {name: {} for name in GAMES}

    def answer(self, row: Row) -> Answer:
        _, layout, cells, fault = row
        if fault:
            return _refusal(row, fault)
        assert layout.cards is not None
        try:
            cards = cells[layout.cards]
            if type(cards) is Json:
                cards = _value(cells, layout.cards, layout)
            board = None if layout.board is None else _value(cells, layout.board, layout) or None
            game = self._game if layout.game is None else _game(cells, layout) or self._game
            score = evaluate(cards, game=game) if board is None else evaluate(cards, board, game=game)
        except (FastevalError, TypeError) as error:
            return _refusal(row, error)
        answer = self._answers[game].get(score)
        if answer is None:  # a score settles the description, which costs a hundred times as much
            hand = best_hand(cards, board, game=game)
            values = (score, hand.category.name.lower(), str(hand))
            answer = self._answers[game][score] = Answer(dict(zip(SCORE_COLUMNS, values, strict=True)))
        return answer


def score_rows(rows: Iterable[Row], game: str) -> Generator[tuple[Row, Answer], None, None]:
    """The short way, for a table with no players."""
    answer = Scorer(game).answer
    return ((row, answer(row)) for row in rows)


def answer_rows(
    rows: Iterable[Row], pricer: Pricer, executor: "Executor | None"
) -> Generator[tuple[Row, Answer], None, None]:
    """A row's position, and so its seed, counts every row before it, priced or not."""
    scorer = Scorer(pricer.game)
    waiting: deque[tuple[Row, list[int]]] = deque()

    def entries() -> Iterator[Entry]:
        for row in rows:
            numbers, entry = _read_spot(row)
            waiting.append((row, numbers))
            yield entry

    with closing(price_all(entries(), pricer, executor)) as outcomes:
        for outcome in outcomes:
            row, numbers = waiting.popleft()
            if outcome is None:
                yield row, scorer.answer(row)
            elif isinstance(outcome, Exception):
                yield row, _refusal(row, outcome)
            elif _has_cards(row):
                scored = scorer.answer(row)
                yield row, scored if scored.error else Answer(scored.fields | _odds(outcome, numbers))
            else:
                yield row, Answer(_odds(outcome, numbers))


def _has_cards(row: Row) -> bool:
    _, layout, cells, _ = row
    cell = "" if layout.cards is None else cells[layout.cards]
    return cell != "null" if type(cell) is Json else bool(cell.strip())


def _read_spot(row: Row) -> tuple[list[int], Entry]:
    """The numbers of the players who are in, and their spot, which is None for a row to score."""
    _, layout, cells, fault = row
    if fault or not layout.players:
        return [], None
    try:
        hands = {
            number: hand for number, place in layout.players.items() if (hand := _value(cells, place, layout))
        }
        if not hands and layout.cards is not None:
            return [], None
        spot = {"players": list(hands.values())}
        spot |= {"board": _value(cells, layout.board, layout), "dead": _value(cells, layout.dead, layout)}
        return list(hands), spot | {"game": game} if (game := _game(cells, layout)) else spot
    except FastevalError as error:
        return [], error


def _odds(result: EquityResult, numbers: list[int]) -> dict[str, Any]:
    fields = {
        f"{kind}{number}": getattr(player, kind)
        for number, player in zip(numbers, result.players, strict=True)
        for kind in PLAYER_COLUMNS
    }
    return fields | {"exact": result.exact, "stderr": max(player.stderr for player in result.players)}


def _value(cells: list[str], place: int | None, layout: Layout) -> Any:
    """Text, or a list of cards. Empty if there is no such column, or nothing in it."""
    if place is None:
        return ""
    cell = cells[place]
    if type(cell) is not Json:
        return cell.strip()
    if cell == "null":
        return ""
    if cell.startswith("[") and len(cell) < 500:  # which 54 cards fit in
        return json.loads(cell)
    raise FastevalError(f"{layout.names[place]} must be a string or a list of cards, not {quote(cell)}")


def _game(cells: list[str], layout: Layout) -> str:
    name = _value(cells, layout.game, layout)
    return name and _game_named(str(name))


@lru_cache(64)
def _game_named(name: str) -> str:
    return _GAMES.get(squeeze(name)) or find_game(name).name


def _refusal(row: Row, cause: object) -> Answer:
    line, layout, cells, fault = row
    for place in (layout.cards, layout.board, layout.dead, *layout.players.values()):
        if place is None or fault or type(cells[place]) is Json:
            continue
        cell = cells[place].strip()
        if _NUMBER_OR_DATE.fullmatch(cell) and not (
            place in layout.players.values() and _RANKS.fullmatch(cell)
        ):
            cause = (
                f"{layout.names[place]} holds {quote(cell)}, a number or a date, where cards belong; "
                "if a spreadsheet changed it, format the column as text and type it again"
            )
            break
    return Answer({"error": f"line {line}: {cause}"})
