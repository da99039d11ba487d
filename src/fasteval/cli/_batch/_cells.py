"""What one cell holds."""

import json
import re
from typing import Any, TypeAlias

from fasteval._input.cards import read_cards
from fasteval._input.messages import quote
from fasteval.errors import FastevalError
from fasteval.ranges import Range

Value: TypeAlias = str | list[Any]  # text, or a list of cards

PAIRS = re.compile(r"([2-9])\1(?:[,-]([2-9])\2)*")  # 99 is a pair of nines, whatever a spreadsheet thinks
SHARE = re.compile(r"[0-9.]++%")
_LONGEST_LIST = 1000  # characters, which 54 cards fit in
_EMPTY = frozenset(
    (
        "",
        "-",
        "--",
        "---",
        "'--",
        "'---",
        "–",
        "—",
        "[]",
        "()",
        "{}",
        "\\n",
        "n/a",
        "n.a.",
        "#n/a",
        "na",
        "<na>",
    )
) | {"nan", "none", "null", "nil", "(none)", "(blank)", "empty", "no board", "preflop", "pre-flop"}

# One item of a list as Python or numpy prints it: 'Ah', np.str_('Ah'), Card("Ah"), 51 or None.
_ITEM = r"""(?:[\w.]++\()?(?:'([^']*+)'|"([^"]*+)"|([0-9]{1,9}+)|None|nan|null)\)??"""
_LIST = re.compile(rf"[\[({{]\s*+(?>(?:{_ITEM}(?:[\s,]++|(?=[\])}}]$)))+)[\])}}]")
_ITEMS = re.compile(_ITEM)

# Tests that get dearer in turn, as every cell that passes through is put to them.
_SUITS = "♣♦♥♠♧♢♡♤◆◇❤"
NO_START_OF_CARDS = frozenset(["", *"BCDEFGHILMNOPSUVXYZbcdefghilmnopsuvxyz"])
may_hold_cards = re.compile(
    rf"""[\[{{] | [^a-zA-Z+{_SUITS}]*+ (?:                # a list, or else the first letter is
        (?<=[02-9]) [+{_SUITS}cdhsoxtjqkaCDHSOXTJQKA]     # after a rank, as in 7h, 76s or 22+,
      | [tjqkaTJQKA] [1-9{_SUITS}cdhsxtjqkaCDHSXTJQKA]    # a rank, as in Ah or AK,
      | [wW][0-9.] | (?i:any|random)                      # or the start of a weight or of any hand
    )""",
    re.VERBOSE,
).match
_has_other_letters = re.compile("[BE-GIL-NPRUVYZbe-gil-npruvyz]").search  # which are in no card and no range
_has_a_hand = re.compile(
    rf"(?<![a-z0-9])(?:(?>(?:10|[2-9tjqka])[cdhs{_SUITS}])++|[tjqka](?:10|[2-9tjqkax])[so]?"
    r"|[2-9](?:[tjqka][so]?|[2-9x][so+]))(?![a-z0-9])",
    re.IGNORECASE,
).search
_ANY_HAND = frozenset(
    spelling for word in ("random", "any", "any two") for spelling in (word, word.capitalize(), word.upper())
)


class Json(str):
    """A cell that is not a string in JSON, as its source text, so that no digit is lost."""

    __slots__ = ()


def is_empty(cell: str) -> bool:
    return cell.strip().lower() in _EMPTY


def read_value(cell: str, column: str) -> Value:
    """Empty for a cell that is blank, or marked as having nothing in it."""
    text = cell.strip()
    if text.lower() in _EMPTY:
        return ""
    if type(cell) is Json:
        if text[0] != "[" or len(text) > _LONGEST_LIST:
            raise FastevalError(f"{column} must be a string or a list of cards, not {quote(text)}")
        return _tidy_list(json.loads(text, parse_constant=str))
    if text[0] not in "[({" or len(text) > _LONGEST_LIST or not _LIST.fullmatch(text):
        return text
    items = [int(number) if number else one or other for one, other, number in _ITEMS.findall(text)]
    if all(isinstance(item, int) and PAIRS.fullmatch(str(item)) for item in items):
        raise FastevalError(f"{column} holds {quote(text)}, which could be pairs or the ids of cards")
    return _tidy_list(items)


def _tidy_list(items: list[Any]) -> Value:
    """Streets still to come may pad a list. Strings that are not single cards make range text, or a board."""
    while items and (items[-1] is None or (isinstance(items[-1], str) and is_empty(items[-1]))):
        items.pop()
    if all(isinstance(item, str) and not is_empty(item) for item in items) and not all(
        map(is_one_card, items)
    ):
        return ", ".join(items)
    return items


def is_one_card(text: str) -> bool:
    try:
        return len(read_cards(text)) == 1
    except FastevalError:
        return False


def reads_as_cards(cell: str) -> bool:
    """Or as a range. A bare number or percentage is not taken for one, though `99` and `15%` could be."""
    if _has_other_letters(cell) or not _has_a_hand(cell):
        return cell in _ANY_HAND
    try:
        value = read_value(cell, "")
        try:
            return bool(read_cards(value.replace("??", " ") if isinstance(value, str) else value))
        except FastevalError:
            return isinstance(value, str) and len(Range(value)) > 0
    except (FastevalError, TypeError):
        return False
