"""Choosing the columns that make a spot, by their names and, where a name leaves a doubt, their cells."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from fasteval._binding.jobs import MAX_PLAYERS
from fasteval._input.messages import quote
from fasteval.cli._batch._cells import PAIRS, SHARE, Json, is_empty, is_one_card, reads_as_cards
from fasteval.cli._batch._games import names_poker
from fasteval.cli._batch._names import Chosen, Meaning, Role, meaning_of, squeeze, usual_name
from fasteval.errors import FastevalError

WANTED = "cards, or hero, or player1 and player2"

# Cards with a slip in them are still meant as cards, and so make a bad row.
_STARTS_AS_CARDS = re.compile(
    r"\?\?|\[|\W*+(?:[\w.]++\(['\"])?(?:(?:10|[2-9TJQKA])[cdhs♣♦♥♠](?![a-z])|[TJQKA][2-9TJQKAx][so]?\b)"
)
# Nearly any short word is an Omaha range, so only ranks in capitals, suits in lower case, and macros count.
_OMAHA_RANGE = re.compile(
    r"(?=.*[TJQKA*$%]|[w-z]{2})(?>[0-9TJQKA*RON][cdhsw-z]*+|[cdhsw-z]{2,}+|\$\w\w?|[,:!()\[\]%+ -])++"
)
_SAYS_CARDS = re.compile(r"card|range|(?<=.)hand|hole", re.IGNORECASE)


class Holds(IntEnum):
    """What a column's first cells are, from the worst fit for its name to the best."""

    OTHER = 0
    UNKNOWN = 1
    WHAT_IT_SAYS = 2
    SINGLE_CARDS = 3


class Column(NamedTuple):
    place: int
    name: str
    meaning: Meaning
    usual: bool  # its name is one of the documented ones
    chosen: bool  # with --column
    holds: Holds = Holds.UNKNOWN


class Roles(NamedTuple):
    read: dict[Role, list[Column]]
    doubted: list[Column]  # named as a part of the spot, but their cells are something else


def find_columns(names: Sequence[str], chosen: Chosen) -> list[Column]:
    """Those whose names mean something. --column may give a name in another case or spacing."""
    loosely = {squeeze(name): meaning for name, meaning in chosen.items() if name not in names}
    columns = []
    for place, name in enumerate(names):
        if meaning := chosen.get(name) or loosely.get(squeeze(name)):
            columns.append(Column(place, name, meaning, usual=False, chosen=True))
        elif meaning := meaning_of(name):
            columns.append(Column(place, name, meaning, usual=usual_name(name) is not None, chosen=False))
    return columns


def make_a_spot(columns: Iterable[Column]) -> bool:
    """Whether the names give something to score or to price."""
    roles = {column.meaning.role for column in columns}
    return bool(roles & {"cards", "hand", 1}) or sum(isinstance(role, int) for role in roles) > 1


def weigh(column: Column, cells: Iterable[str]) -> Holds:
    votes = Counter(_weigh_cell(column.meaning.role, cell) for cell in cells)
    if column.meaning.role == "game" and votes[Holds.WHAT_IT_SAYS]:  # then the other cells are slips
        return Holds.WHAT_IT_SAYS
    best = max((Holds.WHAT_IT_SAYS, Holds.SINGLE_CARDS), key=votes.__getitem__)
    if votes[Holds.OTHER] > votes[Holds.WHAT_IT_SAYS] + votes[Holds.SINGLE_CARDS]:
        return Holds.OTHER
    return best if votes[best] else Holds.UNKNOWN


def _weigh_cell(role: Role, cell: str) -> Holds:
    if is_empty(cell):
        return Holds.UNKNOWN
    if role == "game":
        return Holds.WHAT_IT_SAYS if names_poker(cell) else Holds.OTHER
    text = cell.strip()
    if type(cell) is Json:
        return Holds.WHAT_IT_SAYS if text.startswith("[") else Holds.OTHER
    if _STARTS_AS_CARDS.match(text) or reads_as_cards(text):
        return Holds.SINGLE_CARDS if is_one_card(text) else Holds.WHAT_IT_SAYS
    may_be_a_range = role not in ("board", "dead") and (
        PAIRS.fullmatch(text) or SHARE.fullmatch(text) or _OMAHA_RANGE.fullmatch(text)
    )
    return Holds.UNKNOWN if may_be_a_range else Holds.OTHER


def choose_roles(columns: list[Column]) -> Roles:
    by_role: dict[Role, list[Column]] = {}
    for column in _number_players(columns):
        by_role.setdefault(column.meaning.role, []).append(column)
    by_role.pop("ignore", None)
    # Where the usual names make a spot, a column that only may belong to it must look as if it does.
    usual = [column for column in columns if column.usual]
    lenient = len(usual) < 2 and "cards" not in by_role if make_a_spot(usual) else True
    read = {role: kept for role, rivals in by_role.items() if (kept := _choose(rivals, lenient))}
    _settle_hands(read)
    players = [role for role in read if isinstance(role, int)]
    for number in players:
        if not 1 <= number <= MAX_PLAYERS:
            name = quote(usual_name(read[number][0].name) or read[number][0].name)
            raise FastevalError(f"players are numbered 1 to {MAX_PLAYERS}, so there can be no {name}")
    if "cards" not in read and players != [1] and len(players) < 2:
        raise FastevalError(f"there is nothing to work out; a row needs {WANTED}, or --column to name them")
    missed: list[Role] = ["board", "dead", 2] if players == [1] else ["board", "dead"]
    doubted = [column for role in missed if role not in read for column in by_role.get(role, [])]
    return Roles(read, doubted)


def _number_players(columns: list[Column]) -> list[Column]:
    """`Hand 1` and `Hand 2` are two cards of one hand, or two players."""
    spread = {column.meaning.role for column in columns if column.holds is Holds.SINGLE_CARDS}
    return [
        column._replace(meaning=Meaning(column.meaning.or_player))
        if column.meaning.or_player is not None and column.meaning.role not in spread
        else column
        for column in columns
    ]


def _fits(columns: Iterable[Column]) -> Holds:
    return min(Holds.WHAT_IT_SAYS, max((column.holds for column in columns), default=Holds.OTHER))


def _choose(rivals: list[Column], lenient: bool) -> list[Column]:
    """Of the columns that claim one role, those to read."""
    if chosen := [column for column in rivals if column.chosen]:
        if any(column.meaning.is_whole for column in chosen):
            return chosen
        taken = {column.meaning for column in chosen}
        return [column for column in rivals if column.chosen or column.meaning not in taken]
    usual = [column for column in rivals if column.usual]
    if len(usual) > 1:
        raise FastevalError(
            f"the columns {quote(usual[0].name)} and {quote(usual[1].name)} mean the same; rename one"
        )
    wholes = [column for column in rivals if column.meaning.is_whole and not column.usual]
    parts = [column for column in rivals if not column.meaning.is_whole]
    # Parts stand or fall together, so that a slip in one of them is a bad row and not a shorter board.
    others = [column for column in wholes if column.holds is not Holds.OTHER]
    if _fits(parts) is Holds.WHAT_IT_SAYS or all(column.holds is Holds.UNKNOWN for column in parts):
        others += parts
    if usual and not (usual[0].holds is Holds.OTHER and _fits(others) is Holds.WHAT_IT_SAYS):
        if usual[0].meaning.role in ("board", "dead"):
            return usual + [column for column in others if not column.meaning.is_whole]
        return usual + others if usual[0].meaning.role == "game" else usual
    return others or [column for column in rivals if lenient and _SAYS_CARDS.search(column.name)]


def _settle_hands(read: dict[Role, list[Column]]) -> None:
    """Gives a `hand` its role, and drops players whose columns hold people's names."""
    hand = read.pop("hand", None)
    players = {role: columns for role, columns in read.items() if isinstance(role, int)}
    if "cards" in read:
        believed = [
            number
            for number, columns in players.items()
            if columns[0].usual or columns[0].chosen or _fits(columns) is Holds.WHAT_IT_SAYS
        ]
        if len(believed) > 1 or (believed == [1] and players[1][0].chosen):
            return
    elif hand is None or (_fits(players.get(1, [])) is not Holds.OTHER and not hand[0].chosen):
        return
    elif any(_fits(columns) is not Holds.OTHER for number, columns in players.items() if number != 1):
        read[1] = hand
        return
    else:
        read["cards"] = hand
    for number in players:
        del read[number]
