"""Reading bytes as text, in the encodings that editors and spreadsheets save."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, TextIO

from fasteval.errors import FastevalError

_CHUNK = 1 << 16
_EVIDENCE = 1 << 12  # bytes weighed to tell one encoding from another
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),  # it starts with the mark of UTF-16-LE, so it goes first
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19]")
_NOT_TEXT = (
    (b"PK\x03\x04", "a workbook or a zip archive; save it as CSV or plain text"),
    (b"\xd0\xcf\x11\xe0", "an Excel workbook; save it as CSV or plain text"),
    (b"\x1f\x8b", "compressed with gzip; unpack it first"),
)


def open_text(stream: BinaryIO) -> TextIO:
    """The text of a binary stream, with its line ends as they are. Closing it leaves `stream` open.

    It reads UTF-8 and UTF-16, with or without a byte order mark, and Windows-1252. Reading bytes that are
    none of these raises FastevalError, which names the line.
    """
    return io.TextIOWrapper(io.BufferedReader(_AsUtf8(stream), _CHUNK), "utf-8", newline="")


class _AsUtf8(io.RawIOBase):
    """TextIOWrapper must be told its encoding before the first byte, and ours may show only at the last."""

    def __init__(self, stream: BinaryIO) -> None:
        self._pieces = _decode(stream)
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        self._rest = self._rest or next(filter(None, self._pieces), "").encode()
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def _decode(stream: BinaryIO) -> Iterator[str]:
    read = getattr(stream, "read1", stream.read)
    line = 1
    try:
        for text in _decode_chunks(iter(lambda: read(_CHUNK), b"")):
            line += text.count("\n")
            yield text
    except _BadByteError as error:
        raise FastevalError(f"line {line} {error}; save the file as UTF-8") from None


class _BadByteError(Exception):
    pass


def _decode_chunks(chunks: Iterator[bytes]) -> Iterator[str]:
    head, encoding = _read_start(_extend(b"", chunks, _EVIDENCE))
    while encoding is None and head.isascii():  # which reads the same in UTF-8 and Windows-1252
        yield head.decode("ascii")
        if not (head := next(chunks, b"")):
            return
    if encoding is None:
        head = _extend(head, chunks, len(head) + _EVIDENCE)
        encoding = "UTF-8" if _looks_like_utf8(head) else "Windows-1252"
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        yield from map(decoder.decode, chain([head], chunks))
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        yield error.object[: error.start].decode(encoding)
        byte = error.object[error.start]
        raise _BadByteError(f"holds the byte 0x{byte:02X}, which is no character in {encoding}") from None


def _extend(data: bytes, chunks: Iterator[bytes], size: int) -> bytes:
    while len(data) < size and (chunk := next(chunks, b"")):
        data += chunk
    return data


def _read_start(head: bytes) -> tuple[bytes, str | None]:
    """The bytes after any mark, and the encoding if the start settles it."""
    for signature, kind in _NOT_TEXT:
        if head.startswith(signature):
            raise FastevalError(f"this is {kind}")
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return head[len(mark) :], encoding
    # In UTF-16 every ASCII character has a zero byte, always on the same side.
    even, odd = head[:_EVIDENCE:2].count(0), head[1:_EVIDENCE:2].count(0)
    if max(even, odd) > max(4 * min(even, odd), min(len(head), _EVIDENCE) // 16):
        return head, "UTF-16-BE" if even > odd else "UTF-16-LE"
    if even + odd and _CONTROL.search(
        head, 0, _EVIDENCE
    ):  # zeros alone may be a fixed-width export's padding
        raise FastevalError("this holds zero bytes and control codes, so it is not a text file")
    return head, None


def _looks_like_utf8(data: bytes) -> bool:
    """By a vote: `É…` in Windows-1252 is valid UTF-8, and one damaged byte must not garble all the rest."""
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(data)
    with_faults, ascii_only = len(text), len(text.encode("ascii", "ignore"))
    without_faults = len(text.encode("utf-8", "ignore").decode())
    return without_faults - ascii_only > with_faults - without_faults
