"""The error that compiled code raises for bad input, and how it stays loud when numba drops it.

An exception in a `prange` loop never reaches the caller: numba returns with the work unfinished. So an
error that ends its life without having reached the caller reports itself.
"""

from types import TracebackType
from typing import Any, Self

from fasteval._binding._native import evaluate
from fasteval.errors import CardError, FastevalError, RangeError


class Refusal(CardError):
    """What compiled code raises, with the numbers that are all it has. The real error takes its place.

    numba makes and discards a trial instance of what it raises, which would look like a dropped error.
    """

    def __init__(self, count: int, ids: tuple[int, ...]) -> None:
        raise CompiledCardError(_fault(count, ids))


class Retrial(FastevalError):
    """The same for any call: it makes its `attempt` again in Python, and that error takes its place."""

    @staticmethod
    def attempt(*arguments: Any) -> object:
        raise NotImplementedError

    def __init__(self, *arguments: object) -> None:
        try:
            self.attempt(*arguments)
        except FastevalError as error:
            message, kind = str(error), _COMPILED.get(type(error), CompiledError)
        else:
            message, kind = "an argument changed while it was being read", CompiledError
        raise kind(message)


def _fault(count: int, ids: tuple[int, ...]) -> str:
    if 5 <= count <= 7:
        try:
            evaluate(ids[:count])
        except CardError as error:
            return str(error)
    return f"a hand has 5, 6 or 7 cards, not {count}"


class CompiledError(FastevalError):
    _plain: type[FastevalError] = FastevalError
    _arrived = False

    # Process pools and unittest strip the traceback from an error that did arrive.
    def __reduce__(self) -> tuple[type[FastevalError], tuple[str]]:
        self._arrived = True
        return self._plain, (str(self),)

    def with_traceback(self, traceback: TracebackType | None) -> Self:
        self._arrived = True
        return super().with_traceback(traceback)

    def __del__(self) -> None:
        # A traceback begins in this module, and numba adds a made-up frame that has no globals.
        reached = self.__traceback__.tb_frame.f_globals if self.__traceback__ else {}
        if not self._arrived and (not reached or reached is globals()):
            raise self._plain(
                f"{self}. numba dropped this error in a parallel loop, whose results are therefore wrong; "
                "check the input first, or use evaluate_or_zero there"
            )


class CompiledCardError(CompiledError, CardError):
    _plain = CardError


class CompiledRangeError(CompiledError, RangeError):
    _plain = RangeError


_COMPILED: dict[type, type[CompiledError]] = {CardError: CompiledCardError, RangeError: CompiledRangeError}
