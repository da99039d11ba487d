"""Lines of bounded length, which can be read again."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import TextIO

from fasteval.errors import FastevalError

MAX_LINE = 2_000_000  # bytes, as UTF-8
MAX_ROW_LINES = 1000


class OpenQuoteError(Exception):
    """A row has gone on for too long to be one."""


class Lines:
    """Every iterator over it draws on the same lines."""

    def __init__(self, text: TextIO) -> None:
        self._readline = text.readline
        self._again: deque[str] = deque()
        self._count = 0
        self.taken: list[str] = []  # the lines handed out since the reader last cleared this

    def __iter__(self) -> Iterator[str]:
        return self.read(as_rows=False)

    def read(self, *, as_rows: bool) -> Iterator[str]:
        """`as_rows` is for a reader that clears `taken` after each row.

        It keeps a quote that is never closed from swallowing the file.
        """
        again, readline, taken, size = self._again, self._readline, self.taken, 0
        most, surely_short = MAX_LINE + len("\r\n"), MAX_LINE // 4  # characters, of up to four bytes
        while True:
            if again:
                line = again.popleft()
            elif line := readline(most):
                self._count += 1
                if len(line) > surely_short and len(line.rstrip("\r\n").encode()) > MAX_LINE:
                    raise FastevalError(f"line {self._count} is over 2 MB long, the most that a row can be")
            else:
                return
            if taken and as_rows:
                size = len(line) + (size if len(taken) > 1 else len(taken[0]))
                if len(taken) >= MAX_ROW_LINES or size > MAX_LINE:
                    taken.append(line)
                    raise OpenQuoteError
            taken.append(line)
            yield line

    def put_back(self, lines: Sequence[str]) -> None:
        self._again.extendleft(reversed(lines))
