import gzip
import io

import pytest

from fasteval import FastevalError
from fasteval._input.decoding import open_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


class Trickle(io.BytesIO):
    def read1(self, size=-1):
        return super().read1(3)


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", ["", "AA", "name\r\nJosé\r€5\n", "x\n" * 3000 + "é", "É… Zoë’s café"])
def test_text_reads_back(text, encoding, stream):
    assert open_text(stream(text.encode(encoding))).read() == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("before", [2**16 - 1, 2**16, 10**6])
def test_the_first_accent_may_come_late_or_between_two_reads(encoding, before):
    text = "x" * before + "é!"
    assert open_text(io.BytesIO(text.encode(encoding))).read() == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_suits_and_emoji(encoding):
    text = "扑克\ncards,note\nA♠ K♥,🂡\n"
    assert open_text(Trickle(text.encode(encoding))).read() == text


def test_it_reads_little_ahead():
    stream = io.BytesIO("é\n".encode() * 10**6)
    assert open_text(stream).readline() == "é\n"
    assert stream.tell() < 200_000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("♠♥\n♦\n".encode() + b"caf\xe9\n", "line 3 holds the byte 0xE9, which is no character in UTF-8"),
        (b"caf\xe9\n\x81", "line 2 holds the byte 0x81"),
        ("a\nb\nc".encode("utf-16")[:-1], "line 3 .* UTF-16"),
        (b"PK\x03\x04rest", "workbook"),
        (gzip.compress(b"cards"), "gzip"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0", "not a text file"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(FastevalError, match=cause):
        open_text(io.BytesIO(data)).read()
