"""Range text into weights: the separators, weights, brackets and exclusions around items."""

import re
from itertools import chain

from fasteval._input.games import Game
from fasteval._input.messages import quote, quote_letters
from fasteval.errors import RangeError
from fasteval.ranges._items import NUMBER, Selection, select
from fasteval.ranges._numbers import is_share_of, refuse_stray_weights
from fasteval.ranges._tokens import TOKEN, WORD, plain

MAX_TEXT = 1_000_000

_NEXT_LINE = re.compile(rf"\s++({WORD}++)")
_WEIGHT = re.compile(rf"({NUMBER})(%?)")
_FIRST_SHARE = re.compile(r"[\s{]*+([0-9]++(?>\.[0-9]++)?+)%(?:[ \t]*+[:=-](?=\s)|(?=[\s,;{]))")
_LAST_SHARE = re.compile(r"[\s,;}]([0-9]++(?>\.[0-9]++)?+)%[\s,;}]*+\Z")
_DECIMALS = re.compile(r",[0-9]++(%?)(?=[\s,;{}\[()]|\Z)")


def parse(text: str, game: Game) -> dict[int, float]:
    """Return the weight of each combo that has one above 0."""
    check_length(text)
    if not text.isascii():
        text = plain(text)
    if "%" in text:
        text = _without_caption(text, game)
    return _read(text, game)


def _without_caption(text: str, game: Game) -> str:
    """Charts give a range's share of all hands beside it: `13.4%, 44+ A7s+ ...`."""

    def describes(share: str, rest: str) -> bool:
        try:
            return is_share_of(share, _read(rest, game), game)
        except RangeError:
            return False  # reading the whole text finds the fault, if it is one

    if (first := _FIRST_SHARE.match(text)) and describes(first[1], text[first.end() :]):
        return text[first.end() :]
    if (last := _LAST_SHARE.search(text)) and describes(last[1], text[: last.start()]):
        raise RangeError(
            f"{quote(last[1] + '%')} may be the share of the hands before it, or more hands; leave it out, "
            f"or write {quote(last[1] + '%:1')} to add them"
        )
    return text


def _read(text: str, game: Game) -> dict[int, float]:
    known: dict[str, int] = {}  # each spelling is worked out once, and each meaning is applied once
    meanings: dict[Selection, int] = {}
    included: dict[int, float] = {}
    excluded: dict[int, str] = {}
    bracket: re.Match[str] | None = None
    bracket_weight = 1.0
    has_numbers = False  # which may be weights; a pair, or digits after a comma, may only in a table
    has_lines = "\n" in text

    for token in TOKEN.finditer(text):
        if item := token["item"]:
            if token["mark"]:
                _refuse_decimal_comma(token)
            elif item.isdigit():
                _refuse_decimal_comma(token)
                has_numbers = has_numbers or has_lines or (item[0] != item[-1] and "," not in token[0])
            elif (last := item[-1]) == "%":
                has_numbers = True
            elif last == "-":
                _refuse_broken_span(token, game)
            elif last in "yY":
                _refuse_any_of(token)
            if bracket and bracket["group"]:
                _check_in_group(token, bracket, bracket_weight)
            if item not in known:
                known[item] = meanings.setdefault(select(item, game), len(meanings))
            weight = _item_weight(token, bracket) if token["mark"] else bracket_weight
            if token["exclude"]:
                excluded[known[item]] = token["whole"]
            else:
                included.pop(known[item], None)
                included[known[item]] = weight
        elif token["open"] or token["group"]:
            if bracket and not (bracket["group"] and token["group"]):
                raise RangeError(f"{_opening(token)} opens inside {_opening(bracket)}; weights do not nest")
            bracket, bracket_weight = token, _bracket_weight(token)
        elif token["close"]:
            _check_closes(token, bracket)
            bracket, bracket_weight = None, 1.0
        elif token["unknown"]:
            raise RangeError(f"cannot read {quote_letters(token['unknown'])} in a range")
    if bracket and bracket["open"]:
        raise RangeError(f"{_opening(bracket)} is never closed")
    if has_numbers:
        refuse_stray_weights(text, game)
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
    if not (following := _NEXT_LINE.match(token.string, token.end())):
        return
    span = token["item"] + following[1]
    try:
        select(span, game)
    except RangeError:
        return
    raise RangeError(f"{quote(span)} is broken over two lines; join them, or put a comma after the dash")


def _refuse_any_of(token: re.Match[str]) -> None:
    """In `any Ax`, "any" is not meant as every hand. It is in `any !72o` and `any AA:0.5`."""
    if token["item"].lower() != "any" or not token.string.startswith((" ", "\t"), token.end()):
        return
    following = TOKEN.match(token.string, token.end())
    if following and following["item"] == following[0].lstrip(" \t"):
        text, hands = quote(token["item"] + following[0]), following["item"]
        raise RangeError(
            f"{text} would be every hand; leave out {quote(token['item'])} for {quote(hands)} alone"
        )


def _item_weight(token: re.Match[str], bracket: re.Match[str] | None) -> float:
    whole, item = quote(token["whole"]), token["item"]
    if token["exclude"]:
        raise RangeError(f"{whole} is excluded, so it takes no weight")
    if bracket:
        raise RangeError(f"{whole} has a weight of its own inside {_opening(bracket)}; give it only one")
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


def _opening(bracket: re.Match[str]) -> str:
    return quote(bracket["open"] or bracket["group"])


def _bracket_weight(token: re.Match[str]) -> float:
    number = token["percent"] + "%" if token["percent"] else token["share"] or token["group_weight"]
    weight = float(number[:-1]) / 100 if number.endswith("%") else float(number)
    return _at_most_one(token["open"] or token["group"], weight)


def _check_in_group(token: re.Match[str], group: re.Match[str], weight: float) -> None:
    """`W0.5:` has no closing mark, so a semicolon or a line's end might be meant as one."""
    if weight == 1 or token.start() == group.end():
        return
    gap = token.string[token.start() : token.start("whole")]
    heads_lines = token.string.startswith(("\n", "\r"), group.end())
    if ";" in gap or ("\n" in gap and "," not in gap and not heads_lines):
        raise RangeError(
            f"{quote(token['whole'])} may or may not belong to {_opening(group)}; "
            "join it on with a comma, or put W1: before it"
        )


def _at_most_one(text: str, weight: float) -> float:
    if weight > 1:
        raise RangeError(f"{quote(text)} has a weight above 1, which is 100%")
    return weight


def _check_closes(token: re.Match[str], bracket: re.Match[str] | None) -> None:
    if bracket is None or bracket["group"]:
        raise RangeError(f"{quote(token['close'])} closes nothing")
    square = bracket["percent"] is not None
    if square == (token["close"] == ")") or (
        token["closing"] and float(token["closing"]) != float(bracket["percent"])
    ):
        raise RangeError(f"{quote(token['close'])} does not close {quote(bracket['open'])}")
