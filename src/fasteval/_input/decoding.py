"""Reading bytes as text, in the encodings that editors and spreadsheets save."""

import codecs
import io
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import BinaryIO, TextIO

from fasteval._input.messages import quote
from fasteval.errors import FastevalError

# The bytes from which the encoding is told. No row of a pipe is answered until they have come.
FILE_SAMPLE, PIPE_SAMPLE = 64_000_000, 1_000_000
_CHUNK = 1 << 16
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_NOT_TEXT = (
    (b"PK\x03\x04", "a workbook or a zip archive; save it as CSV or plain text"),
    (b"\xd0\xcf\x11\xe0", "an Excel workbook; save it as CSV or plain text"),
    (b"\x1f\x8b", "compressed with gzip; unpack it first"),
    (b"\x89PNG", "a picture, not a text file"),
    (b"\xff\xd8\xff", "a picture, not a text file"),
)


def open_text(stream: BinaryIO, encoding: str | None = None) -> TextIO:
    """The text of a binary stream, with its line ends as they are. Closing it leaves `stream` open.

    With no `encoding`, it reads UTF-8, UTF-16 and UTF-32, with or without a byte order mark, and
    Windows-1252. Reading a byte that does not decode raises FastevalError, which names the line.
    """
    if encoding is not None:
        check_encoding(encoding)
    sample = stream.read(_CHUNK if encoding else FILE_SAMPLE if stream.seekable() else PIPE_SAMPLE)
    for signature, kind in _NOT_TEXT:
        if sample.startswith(signature):
            raise FastevalError(f"this is {kind}")
    pieces = _decode(_chunks(sample, stream), encoding or _detect(sample))
    return io.TextIOWrapper(io.BufferedReader(_Pieces(pieces), _CHUNK), "utf-8-sig", newline="")


def check_encoding(name: str) -> None:
    try:
        "".encode(name)  # which also refuses codecs that are not for text, such as hex
    except (LookupError, ValueError):
        raise FastevalError(
            f"unknown encoding {quote(name)}; give one such as utf-8, utf-16-le, cp1252 or gbk"
        ) from None


def _detect(sample: bytes) -> str:
    import chardet  # here, as most commands read no file

    # Ctrl-Z and Esc say nothing of the encoding, but chardet takes a short text with one for binary.
    sample = sample.replace(b"\x1a", b" ").replace(b"\x1b", b" ")
    found = chardet.detect(sample, max_bytes=FILE_SAMPLE, include_encodings=_ENCODINGS, compat_names=False)
    # More may follow an ASCII sample. What chardet takes for binary may be text that starts like "ID3".
    return "utf-8" if found["encoding"] in ("ascii", None) else str(found["encoding"])


def _chunks(sample: bytes, stream: BinaryIO) -> Iterator[bytes]:
    """All the bytes, from the sample on. A file's sample is read again, so as not to stay in memory."""
    if stream.seekable():
        stream.seek(-len(sample), io.SEEK_CUR)
        sample = b""
    read = getattr(stream, "read1", stream.read)
    first = (sample[start : start + _CHUNK] for start in range(0, len(sample), _CHUNK))
    return chain(first, iter(lambda: read(_CHUNK), b""))


def _decode(chunks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    """The text as UTF-8. TextIOWrapper could decode it, but not say in which line it failed."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    line = 1
    try:
        for text in _decode_up_to_a_fault(chunks, encoding):
            line += line_ends.decode(text).count("\n")
            yield text.encode()
    except UnicodeError as error:
        line += line_ends.decode("", final=True).count("\n")
        fault = f"is not {encoding} ({error})"
        if isinstance(error, UnicodeDecodeError):
            fault = f"holds the byte 0x{error.object[error.start]:02X}, which is no character in {encoding}"
        raise FastevalError(
            f"line {line} {fault}; name the file's encoding with --encoding, or save it as UTF-8"
        ) from None


def _decode_up_to_a_fault(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(encoding)()
    for chunk in chunks:
        before = decoder.getstate()
        try:
            yield decoder.decode(chunk)
        except UnicodeError:  # again, a byte at a time, for the text that comes before the fault
            decoder.setstate(before)
            yield from (decoder.decode(bytes([byte])) for byte in chunk)
            raise
    yield decoder.decode(b"", final=True)


class _Pieces(io.RawIOBase):
    """A stream of the bytes that an iterator gives."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = filter(None, pieces)
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        self._rest = self._rest or next(self._pieces, b"")
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size
