"""Lines of bounded length, which can be read again."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import TextIO

from fasteval.errors import FastevalError

MAX_LINE = 2_000_000  # bytes, as UTF-8


class Lines:
    """Every iterator over it draws on the same lines."""

    def __init__(self, text: TextIO) -> None:
        self._readline = text.readline
        self._again: deque[str] = deque()
        self._count = 0
        self.taken: list[str] = []  # the lines handed out since the reader last cleared this

    def __iter__(self) -> Iterator[str]:
        again, readline, take = self._again, self._readline, self.taken.append
        while True:
            if again:
                line = again.popleft()
            elif line := readline(MAX_LINE + 2):
                self._count += 1
                if len(line) > MAX_LINE // 4 and len(line.rstrip("\r\n").encode()) > MAX_LINE:
                    raise FastevalError(f"line {self._count} is over 2 MB long, the most that a row can be")
            else:
                return
            take(line)
            yield line

    def put_back(self, lines: Sequence[str]) -> None:
        self._again.extendleft(reversed(lines))
