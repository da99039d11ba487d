"""Comments, and the lines that name the ranges of a file: `[name]`, `name:` and `#name#`."""

import re
from typing import TypeAlias

from fasteval._input.messages import quote
from fasteval.errors import RangeError
from fasteval.ranges._files.cells import Line, is_hands, is_number

Section: TypeAlias = tuple[str, list[Line]]

_TAG = re.compile(r"#(?=\w)([^#,;]++)(?<=\S)#")
_PADDED_TAG = re.compile(r"#[^#,;]++#\s*+[,;]")
_PIO_RANGE = re.compile(r"\s*+#Range[0-9]++#", re.IGNORECASE)
_SHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|REF!|VALUE!|NAME\?|NUM!|NULL!)")
_BRACKETED = re.compile(r'\s*+"?\[([^\[\]/"][^\[\]"]*+)\]"?[\s,;:]*+')
_LABELLED = re.compile(r"\s*+(\w[\w .+/%()-]*+)[:=]\s*+")
_GROUP = re.compile(r"[Ww][0-9.]++%?\s*+")


def split_sections(lines: list[Line]) -> list[Section]:
    """The named parts of a file, without comments. A file that names none is one part named ""."""
    if any(_PIO_RANGE.match(line.text) for line in lines):
        return _split_pio(lines)
    tagged = _split_tagged(lines)
    if tagged:
        return tagged
    lines = without_comments(lines)
    above: list[Line] = []
    sections: list[Section] = []
    for line in lines:
        if heading := _read_heading(line.text):
            sections.append((heading[0], [Line(line.number, heading[1])]))
        else:
            (sections[-1][1] if sections else above).append(line)
    if not any(line.text.strip() for _, body in sections for line in body):
        return [("", lines)]
    for line in above:
        if any(map(is_hands, re.split(r"[\s,;|\"]", line.text))):
            raise RangeError(
                f"line {line.number} stands before the first name, {quote(sections[0][0])}; "
                "put [name] above it, or # before it"
            )
    return sections


def without_comments(lines: list[Line]) -> list[Line]:
    return [_without_comment(line) if "#" in line.text else line for line in lines]


def _without_comment(line: Line) -> Line:
    start = line.text.index("#")
    kept = line.text[:start]
    if kept.strip() and (error := _SHEET_ERROR.match(line.text, start)):
        raise RangeError(f"line {line.number}: {quote(error[0])} is a spreadsheet's error; mend that cell")
    tag = _TAG.match(line.text, start) or (_PADDED_TAG.match(line.text, start) if kept.strip() else None)
    if tag and _starts_with_hands(_TAG.sub("", line.text[tag.end() :])):
        raise RangeError(
            f"line {line.number}: hands follow {quote(tag[0])}, which may be a tag or the start of a "
            "comment; remove it, or move it to the end of the line"
        )
    return Line(line.number, kept)


def _starts_with_hands(text: str) -> bool:
    words = text.replace(",", " ").replace(";", " ").split(maxsplit=1)
    return bool(words) and (is_hands(words[0]) or words[0].endswith("%") or is_hands(text.strip(" ,;")))


def _read_heading(text: str) -> tuple[str, str] | None:
    """The name that starts a line, and the rest of the line."""
    if (match := _BRACKETED.match(text)) and not is_number(match[1]):
        name, rest = match[1].strip(), text[match.end() :]
        return None if is_hands(name) or is_number(name.partition(",")[0]) else (name, rest)
    if (match := _LABELLED.match(text)) and not _GROUP.fullmatch(match[1]):
        name, rest = match[1].strip(), text[match.end() :]
        is_item = is_hands(name.split()[0]) or is_number(name.split()[0].partition("(")[0]) or is_hands(name)
        if not is_item and not is_number(rest.strip()) and (not rest or _starts_with_hands(rest)):
            return name, rest
    return None


def _split_at_tags(lines: list[Line]) -> tuple[list[Line], list[Section]]:
    """The lines above the first that starts with `#name#`, and the parts that such lines start."""
    above: list[Line] = []
    sections: list[Section] = []
    for line in lines:
        if tag := _TAG.match(text := line.text.lstrip()):
            sections.append((tag[1], [Line(line.number, text[tag.end() :])]))
        else:
            (sections[-1][1] if sections else above).append(line)
    return above, sections


def _split_pio(lines: list[Line]) -> list[Section]:
    """PioSOLVER's other settings, such as `#Pot#55`, are no ranges, whatever they look like."""
    above, sections = _split_at_tags(lines)
    for line in without_comments(above):
        if _starts_with_hands(line.text):
            raise RangeError(f"line {line.number} stands before #Range0#; put #name# before it, or remove it")
    return [(name, without_comments(body)) for name, body in sections if _PIO_RANGE.match(f"#{name}#")]


def _split_tagged(lines: list[Line]) -> list[Section]:
    """Ranges that each start with `#name#`. Empty if such lines are only comments."""
    above, sections = _split_at_tags(lines)
    if any(line.text.partition("#")[0].strip() for line in above):
        return []
    firsts = [body[0].text.strip() for _, body in sections]
    if not all(not first or _starts_with_hands(first) for first in firsts):
        return []
    sections = [(name, without_comments(body)) for name, body in sections]
    sections = [(name, body) for name, body in sections if any(line.text.strip() for line in body)]
    return sections if len(sections) > 1 or any(firsts) else []
