"""The search for perfect hashes.

Every hash here has one shape. The top bits of a 32-bit key choose a row, and the row's offset
slides all of its keys to slots that no other row uses:

    slot = ((key >> skip) + offsets[key >> (32 - row_bits)]) % 2**slot_bits
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import count

from tablegen.rankings import Ranks, rank_multisets

WORD = 2**32


@dataclass(frozen=True)
class Shape:
    row_bits: int
    slot_bits: int
    skip: int = 0

    def slot(self, key: int, offsets: list[int]) -> int:
        return ((key >> self.skip) + offsets[key >> (32 - self.row_bits)]) % (1 << self.slot_bits)


# The fewest slots that hold 6,175, 18,395 and 49,205 rank multisets, with three to six keys a row.
RANK_SHAPES = {5: Shape(11, 13), 6: Shape(12, 15), 7: Shape(13, 16)}
# 4,888 prime products. Powers of two leave their low bits nearly constant, so those are skipped.
PRODUCT_SHAPE = Shape(10, 13, skip=9)


@dataclass(frozen=True)
class RankHash:
    """A key for each rank, such that the sum of a hand's keys hashes perfectly.

    No byte of a `packed` key passes 36, so seven of them add up without a carry and vector code can
    add them a byte at a time. It then multiplies once; scalar code adds keys multiplied beforehand.
    """

    packed: list[int]
    multiplier: int
    offsets: dict[int, list[int]]

    def key(self, ranks: Ranks) -> int:
        return sum(self.packed[rank] for rank in ranks) * self.multiplier % WORD


def find_rank_hash() -> RankHash:
    numbers = _numbers("ranks")
    hands = {size: list(rank_multisets(size)) for size in RANK_SHAPES}
    while True:
        packed = [sum(next(numbers) % (255 // 7 + 1) << 8 * byte for byte in range(4)) for _ in range(13)]
        found = RankHash(packed, next(numbers) | 1, {})
        for size, shape in RANK_SHAPES.items():
            offsets = _place(map(found.key, hands[size]), shape)
            if offsets is None:
                break
            found.offsets[size] = offsets
        else:
            return found


def find_product_hash(products: list[int]) -> tuple[int, list[int]]:
    """Return a multiplier that turns the products into keys, and the offsets for those keys."""
    numbers = _numbers("products")
    while True:
        multiplier = next(numbers) | 1
        offsets = _place((product * multiplier % WORD for product in products), PRODUCT_SHAPE)
        if offsets is not None:
            return multiplier, offsets


def _numbers(label: str) -> Iterator[int]:
    """Arbitrary 32-bit numbers, the same under every version of Python."""
    return (int.from_bytes(sha256(f"{label} {n}".encode()).digest()[:4], "big") for n in count())


def _place(keys: Iterable[int], shape: Shape) -> list[int] | None:
    """Give each row, fullest first, the least offset at which it fits. None if one cannot fit."""
    size = 1 << shape.slot_bits
    rows: dict[int, set[int]] = defaultdict(set)
    for key in keys:
        row, column = rows[key >> (32 - shape.row_bits)], (key >> shape.skip) % size
        if column in row:
            return None
        row.add(column)

    offsets = [0] * (1 << shape.row_bits)
    free = (1 << 2 * size) - 1  # a bit a slot, written twice over so that a shift is a rotation
    for number in sorted(rows, key=lambda number: (-len(rows[number]), number)):
        fits = (1 << size) - 1
        for column in rows[number]:
            fits &= free >> column
        if not fits:
            return None
        offsets[number] = (fits & -fits).bit_length() - 1
        for column in rows[number]:
            slot = (column + offsets[number]) % size
            free ^= 1 << slot | 1 << slot + size
    return offsets
