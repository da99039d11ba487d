"""Range text, cut into items and the brackets around them."""

import re

from fasteval._input.cards import TO_ASCII
from fasteval.ranges._items import NUMBER

# Every repeat is possessive, so no text makes the search backtrack.
WORD = r"[^\s,;{}\[\]():@!-]"
_TWO_CARDS = rf"(?i: (?<=any) [ \t-]++ (?:two|2) (?> [ \t]++ cards )?+ (?!{WORD}) )"
TOKEN = re.compile(
    rf"""[\s,;{{}}]*+ (?:
        (?P<open> \[ (?P<percent>{NUMBER}) %? \] | (?P<share>{NUMBER} %?) [ \t]*+ \( )
      | (?P<close> \[ / (?P<closing>{NUMBER})? %? \] | \) )
      | (?P<group> [Ww] (?P<group_weight> {NUMBER} %? ) [ \t]*+ : )
      | (?P<whole>
            (?P<exclude> ! [ \t]*+ )?
            (?P<item> {WORD}++ (?> {_TWO_CARDS} | [ \t]*+ - (?: [ \t]*+ {WORD}++ )? )*+ )
            (?: [ \t]*+ (?P<mark>[:@]) [ \t]*+ (?P<weight> [^\s,;{{}}\[\]()]*+ ) )?
            (?= [\s,;{{}}\[)] | \Z )
        )
      | (?P<unknown> [^\s,;{{}}]++ )
      | \Z
    )""",
    re.VERBOSE,
)
_WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")


def plain(text: str) -> str:
    """The text with suit symbols, wide spaces and dashes as ASCII."""
    return text if text.isascii() else _WIDE_SPACE.sub(" ", text.translate(TO_ASCII))
