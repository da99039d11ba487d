"""Hold'em scores inside numba's `@njit` functions, by a direct call to the C core.

No call touches Python or the heap, and each checks its cards. Outside compiled code they still work.
"""

# numba's extension interface is mostly untyped, and an intrinsic's callers omit its first argument.
# mypy: disable-error-code="call-arg, no-untyped-call, var-annotated"

from collections.abc import Iterable
from typing import Any, SupportsIndex

from llvmlite import binding, ir  # type: ignore[import-untyped]
from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.extending import intrinsic, overload, register_jitable

import fasteval
from fasteval._binding.foreign import evaluate_address
from fasteval.compat._numba_errors import Refusal
from fasteval.errors import CardError

__all__ = ["evaluate", "evaluate7", "evaluate_or_zero"]

# Compiled code calls a name, not an address, so that `cache=True` holds in the next process.
_SYMBOL = "fasteval_evaluate"
binding.add_symbol(_SYMBOL, evaluate_address())
_SEVEN_IDS = types.UniTuple(types.int64, 7)


def evaluate(cards: Iterable[SupportsIndex]) -> int:
    """Score 5, 6 or 7 ids in an array, list or tuple. Bad cards raise CardError."""
    return fasteval.evaluate(cards)


@register_jitable
def evaluate7(c1: int, c2: int, c3: int, c4: int, c5: int, c6: int, c7: int) -> int:
    """Score seven ids. Bad cards raise CardError."""
    return evaluate((c1, c2, c3, c4, c5, c6, c7))


def evaluate_or_zero(cards: Iterable[SupportsIndex]) -> int:
    """Like `evaluate`, but bad cards give 0, which is no score. For `prange`, where numba drops errors."""
    try:
        return evaluate(cards)
    except CardError:
        return 0


@register_jitable
def _score_or_raise(count: int, ids: tuple[int, ...]) -> Any:
    score = _score(count, ids)
    if score == 0:
        raise Refusal(count, ids)
    return score


# Inlined, so that a row such as `hands[i]` is let go before the call that can raise: numba then drops
# its atomic reference count. The raise stays out of line, or no `prange` around it would be parallel.
@overload(evaluate, inline="always")
def _compile_evaluate(cards: Any) -> Any:
    _check_type(cards)

    def compiled(cards: Any) -> Any:
        return _score_or_raise(len(cards), _seven_ids(cards))

    return compiled


@overload(evaluate_or_zero, inline="always")
def _compile_evaluate_or_zero(cards: Any) -> Any:
    _check_type(cards)

    def compiled(cards: Any) -> Any:
        return _score(len(cards), _seven_ids(cards))

    return compiled


def _check_type(cards: Any) -> None:
    if isinstance(cards, types.BaseTuple):
        items = list(cards)  # type: ignore[call-overload]
    elif isinstance(cards, types.List | types.ListType) or (
        isinstance(cards, types.Array) and cards.ndim == 1
    ):
        items = [cards.dtype]
    else:
        items = []
    if not items or not all(isinstance(item, types.Integer) for item in items):
        raise TypingError(f"cards must be integer ids in a 1-D array, a list or a tuple, not {cards}")


@register_jitable(forceinline=True)
def _seven_ids(cards: Any) -> Any:
    """The ids at full width, with the last repeated to make seven."""
    ids, last = _indexable(cards), len(cards) - 1
    if last < 4:
        return _indexable((0, 0, 0, 0, 0, 0, 0))
    return _indexable((ids[0], ids[1], ids[2], ids[3], ids[4], ids[min(5, last)], ids[last]))


@intrinsic
def _indexable(typing_context: Any, cards: Any) -> Any:
    """Make a tuple's items all int64, since numba cannot index a mixed one. Other sequences pass."""
    wanted = types.UniTuple(types.int64, len(cards)) if isinstance(cards, types.BaseTuple) else cards

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        value = context.cast(builder, args[0], cards, wanted)
        context.nrt.incref(builder, wanted, value)
        return value

    return wanted(cards), generate


@intrinsic
def _score(typing_context: Any, count: Any, ids: Any) -> Any:
    """Call `fe_evaluate` on a copy on the stack. Any status but FE_OK gives 0."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        byte, score_type, wide = ir.IntType(8), ir.IntType(16), ir.IntType(64)
        cards = cgutils.alloca_once(builder, byte, size=7)
        score = cgutils.alloca_once(builder, score_type)
        for place, card in enumerate(cgutils.unpack_tuple(builder, args[1])):
            # An id that a byte cannot hold becomes 255, which the core refuses, and does not wrap.
            fitted = builder.select(builder.icmp_unsigned("<", card, wide(255)), card, wide(255))
            builder.store(builder.trunc(fitted, byte), builder.gep(cards, [wide(place)]))
        c_type = ir.FunctionType(ir.IntType(32), [cards.type, args[0].type, score.type])
        function = cgutils.get_or_insert_function(builder.module, c_type, _SYMBOL)
        status = builder.call(function, [cards, args[0], score])
        return builder.select(
            cgutils.is_null(builder, status), builder.zext(builder.load(score), wide), wide(0)
        )

    return types.int64(types.intp, _SEVEN_IDS), generate
