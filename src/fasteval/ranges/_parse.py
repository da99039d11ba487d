"""Range text into weights: the separators, weights, brackets and exclusions around items."""

import re
from itertools import chain

from fasteval._input.cards import TO_ASCII
from fasteval._input.games import Game
from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._items import NUMBER, Selection, select

MAX_TEXT = 1_000_000

# Every repeat is possessive, so no text makes the search backtrack.
_WORD = r"[^\s,;{}\[\]():@!-]"
_TOKEN = re.compile(
    rf"""[\s,;{{}}]*+ (?:
        (?P<open> \[ (?P<percent>{NUMBER}) %? \] | (?P<share>{NUMBER} %?) [ \t]*+ \( )
      | (?P<close> \[ / (?P<closing>{NUMBER})? %? \] | \) )
      | (?P<whole>
            (?P<exclude> ! [ \t]*+ )?
            (?P<item> {_WORD}++ (?: [ \t]*+ - (?: [ \t]*+ {_WORD}++ )? )*+ )
            (?: [ \t]*+ (?P<mark>[:@]) [ \t]*+ (?P<weight> [^\s,;{{}}\[\]()]*+ ) )?
            (?= [\s,;{{}}\[)] | \Z )
        )
      | (?P<unknown> [^\s,;{{}}]++ )
      | \Z
    )""",
    re.VERBOSE,
)
_WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_NEXT_LINE = re.compile(rf"\s++({_WORD}++)")
_WEIGHT = re.compile(rf"({NUMBER})(%?)")
_DECIMALS = re.compile(r",[0-9]++(%?)(?=[\s,;{}\[()]|\Z)")


def parse(text: str, game: Game) -> dict[int, float]:
    """Return the weight of each combo that has one above 0."""
    check_length(text)
    if not text.isascii():
        text = _WIDE_SPACE.sub(" ", text.translate(TO_ASCII))
    known: dict[str, int] = {}  # each spelling is worked out once, and each meaning is applied once
    meanings: dict[Selection, int] = {}
    included: dict[int, float] = {}
    excluded: dict[int, str] = {}
    bracket: re.Match[str] | None = None
    bracket_weight = 1.0

    for token in _TOKEN.finditer(text):
        if item := token["item"]:
            _refuse_decimal_comma(token)
            if item.endswith("-"):
                _refuse_broken_span(token, game)
            if item not in known:
                known[item] = meanings.setdefault(select(item, game), len(meanings))
            weight = _item_weight(token, bracket) if token["mark"] else bracket_weight
            if token["exclude"]:
                excluded[known[item]] = token["whole"]
            else:
                included.pop(known[item], None)
                included[known[item]] = weight
        elif token["open"]:
            if bracket:
                raise RangeError(
                    f"{quote(token['open'])} opens inside {quote(bracket['open'])}; close that first"
                )
            bracket, bracket_weight = token, _bracket_weight(token)
        elif token["close"]:
            _check_closes(token, bracket)
            bracket, bracket_weight = None, 1.0
        elif token["unknown"]:
            raise RangeError(f"cannot read {quote(token['unknown'])} in a range")
    if bracket:
        raise RangeError(f"{quote(bracket['open'])} is never closed")
    if excluded and not included:
        item = quote(next(iter(excluded.values())))
        raise RangeError(f"{item} has nothing to exclude from; for all other hands, put random before it")

    selections = list(meanings)
    weights: dict[int, float] = {}
    for meaning, weight in chain(included.items(), dict.fromkeys(excluded, 0.0).items()):
        combos = chain.from_iterable(selections[meaning])
        if weight:
            weights.update(dict.fromkeys(combos, weight))
        else:
            for combo in combos:
                weights.pop(combo, None)
    return weights


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise RangeError(f"range text may have {MAX_TEXT:,} characters, but this has {len(text):,}")


def _refuse_decimal_comma(token: re.Match[str]) -> None:
    """`AA:0,55` could be a weight of 0.55, or none and a pair of fives; `22,5%` likewise."""
    number = token["weight"] if token["mark"] else token["item"]
    if not number.isdigit() or not (decimals := _DECIMALS.match(token.string, token.end())):
        return
    if decimals[1] or token["mark"] == "@" or (token["mark"] and not number.strip("0")):
        text = (token["whole"] + decimals[0])[:40]
        raise RangeError(
            f"{quote(text)} may hold a decimal comma; write {quote(text.replace(',', '.'))} for "
            f"one number, or {quote(text.replace(',', ', '))} for two items"
        )


def _refuse_broken_span(token: re.Match[str], game: Game) -> None:
    """`66-` and `44` on the next line could be two items, or a span that was wrapped."""
    if token["mark"] or not (following := _NEXT_LINE.match(token.string, token.end())):
        return
    span = token["item"] + following[1]
    try:
        select(span, game)
    except RangeError:
        return
    raise RangeError(f"{quote(span)} is broken over two lines; join them, or put a comma after the dash")


def _item_weight(token: re.Match[str], bracket: re.Match[str] | None) -> float:
    whole, item = quote(token["whole"]), token["item"]
    if token["exclude"]:
        raise RangeError(f"{whole} is excluded, so it takes no weight")
    if bracket:
        raise RangeError(f"{whole} has a weight of its own inside {quote(bracket['open'])}; give it only one")
    if not (match := _WEIGHT.fullmatch(token["weight"])):
        raise RangeError(f"{whole} has a weight that is not a number from 0 to 1, or a percentage")
    number, at = float(match[1]), token["mark"] == "@"
    if at and not match[2] and 0 < number < 1:
        raise RangeError(
            f"{whole} is unclear, as @ takes a percentage; write {item}:{number} or {item}@{number}%"
        )
    if not at and not match[2] and 1 < number <= 100:
        raise RangeError(f"{whole} has a weight above 1; write {item}:{number / 100:g} or {item}:{number:g}%")
    return _at_most_one(token["whole"], number / 100 if at or match[2] else number)


def _bracket_weight(token: re.Match[str]) -> float:
    number = token["percent"] + "%" if token["percent"] else token["share"]
    return _at_most_one(token["open"], float(number[:-1]) / 100 if number.endswith("%") else float(number))


def _at_most_one(text: str, weight: float) -> float:
    if weight > 1:
        raise RangeError(f"{quote(text)} has a weight above 1, which is 100%")
    return weight


def _check_closes(token: re.Match[str], bracket: re.Match[str] | None) -> None:
    if bracket is None:
        raise RangeError(f"{quote(token['close'])} closes nothing")
    square = bracket["percent"] is not None
    if square == (token["close"] == ")") or (
        token["closing"] and float(token["closing"]) != float(bracket["percent"])
    ):
        raise RangeError(f"{quote(token['close'])} does not close {quote(bracket['open'])}")
