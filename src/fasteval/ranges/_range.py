"""The Range type."""

import math
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, SupportsFloat

from fasteval._binding.ranges import COMBOS, pack_combos
from fasteval._input.cards import Cards
from fasteval._input.games import HOLDEM
from fasteval._input.hands import check_deck, read_hole
from fasteval.ranges._classes import combo_index
from fasteval.ranges._parse import parse
from fasteval.ranges._write import write

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class Range:
    """An immutable set of two-card combos, each with a weight above 0 and up to 1.

    Items are separated by commas, semicolons or white space:

    - classes and combos: `AA`, `AKs`, `AKo`, `AK`, `Axs`, `AhKh`, `random`, `15%`
    - spans: `TT+`, `66-`, `KTo+` (the kicker rises), `88-22`, `A5s-A2s`, `KQs-65s`, `Kx+`, `AhTh+`
    - weights: `AA:0.5`, `AA:50%`, `AA@50`, `[50]AA,KK[/50]`, `0.5(AA,KK)`, `50%(AA,KK)`, `W0.5: AA,KK`
    - exclusions, which apply last: `!55`

    A later mention of a combo replaces an earlier one. In place of text, give a list of items, or a mapping
    from items to weights.

    >>> hands = Range("QQ+, AKs:0.5")
    >>> len(hands), hands.total, "AhKh" in hands, str(hands - Range("KK"))
    (22, 20.0, True, 'AA,QQ,AKs:0.5')
    """

    # The text and the packed form are each set when first asked for. The direct entry reads them by name.
    __slots__ = ("_by_combo", "_packed", "_text")
    __module__ = "fasteval"
    _packed: bytes
    _text: str

    def __init__(self, text: "str | Mapping[str, SupportsFloat | str] | Iterable[str] | Range") -> None:
        if isinstance(text, str):
            by_combo = parse(text, HOLDEM)
        elif isinstance(text, Range):
            by_combo = text._by_combo
        else:
            from fasteval.ranges._collections import read_collection

            by_combo = read_collection(text)
        self._by_combo: dict[int, float] = by_combo

    @classmethod
    def from_weights(cls, vector: "ArrayLike") -> "Range":
        """Make a range from 1,326 weights in combo order, which is PioSOLVER's, or from a 13 x 13 grid.

        A grid has aces first, and suited hands above the diagonal.
        """
        from fasteval.ranges._arrays import read_array

        return cls._of(read_array(vector))

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], name: str | None = None, *, encoding: str | None = None
    ) -> "Range":
        """Read a file of range text, a table of hands and weights, a grid, or JSON.

        `name` chooses among several ranges in one file. The encoding is detected unless it is given.
        """
        from fasteval.ranges._files.load import load

        return cls._of(load(path, name, encoding))

    @classmethod
    def _of(cls, by_combo: dict[int, float]) -> "Range":
        made = cls.__new__(cls)
        made._by_combo = {combo: weight for combo, weight in by_combo.items() if weight}
        return made

    @property
    def total(self) -> float:
        """The sum of the weights."""
        return math.fsum(self._by_combo.values())

    @property
    def weights(self) -> "NDArray[np.float64]":
        """The 1,326 weights in combo order, read-only."""
        import numpy as np

        vector = np.zeros(COMBOS)
        vector[list(self._by_combo)] = list(self._by_combo.values())
        vector.flags.writeable = False
        return vector

    def __len__(self) -> int:
        return len(self._by_combo)

    def __contains__(self, hand: Cards) -> bool:
        ids = read_hole(HOLDEM, hand)
        check_deck(HOLDEM, ids)
        return combo_index(*ids) in self._by_combo

    def __eq__(self, other: object) -> bool:
        return self._by_combo == other._by_combo if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._by_combo.items()))

    def __or__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        mine = self._by_combo
        return self._of(mine | {combo: max(w, mine.get(combo, 0.0)) for combo, w in other._by_combo.items()})

    def __and__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        return self._of(
            {combo: min(w, other._by_combo.get(combo, 0.0)) for combo, w in self._by_combo.items()}
        )

    def __sub__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        return self._of({combo: w for combo, w in self._by_combo.items() if combo not in other._by_combo})

    def __str__(self) -> str:
        if not hasattr(self, "_text"):
            self._text = write(self._by_combo)
        return self._text

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"

    def __reduce__(self) -> tuple[type["Range"], tuple[str]]:
        # As text, so that a stored range owes nothing to how this class keeps it.
        return type(self), (str(self),)


def weights_of(hands: Range) -> Mapping[int, float]:
    """By combo index."""
    return hands._by_combo


def packed(hands: Range) -> bytes:
    """The range as the core takes it."""
    if not hasattr(hands, "_packed"):
        hands._packed = pack_combos(hands._by_combo)
    return hands._packed
