"""A card abstraction for the flop: hands share a bucket when their river equity is spread alike.

    python examples/flop_abstraction.py --flops 20           # a quick look
    python examples/flop_abstraction.py --out buckets.npy    # all 1,755 flops

The table has one byte for each hand and flop up to suit. With `ids` as rows of two hole cards and three
board cards, `table[Indexer((2, 3)).index(ids)]` gives their buckets, from 0 (the weakest) up.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from fasteval import format_cards
from fasteval.features import Indexer, canonical_boards, equity_histograms

BINS, TRAINING_FLOPS, ROUNDS = 30, 60, 25
FLOPS = 1755
NO_BUCKET = 255
COMBOS = np.array([(high, low) for high in range(52) for low in range(high)], np.uint8)  # by combo index

Ids = NDArray[np.uint8]
Curves = NDArray[np.float32]


def curves_on(flop: Ids) -> tuple[Ids, Curves]:
    """The hands that the flop leaves, and their cumulative histograms.

    Between cumulative curves, distance grows with how far equity has to move. Plain histograms would put
    neighbouring bins as far apart as any.
    """
    histograms = equity_histograms(flop, BINS)
    live = ~np.isnan(histograms[:, 0])
    return COMBOS[live], histograms[live].cumsum(axis=1)


def nearest(curves: Curves, centres: Curves) -> NDArray[np.intp]:
    return np.asarray(((centres**2).sum(axis=1) - 2 * curves @ centres.T).argmin(axis=1))


def mean_equity(curves: Curves) -> Curves:
    return np.asarray(1 - (curves.sum(axis=1) - 0.5) / BINS)


def find_centres(flops: Ids, multiplicities: NDArray[np.int64], buckets: int) -> Curves:
    """k-means, in which a flop counts as often as it is dealt. The weakest centre comes first."""
    curves = np.concatenate([curves_on(flop)[1] for flop in flops])
    weights = np.repeat(multiplicities, len(curves) // len(flops))
    by_strength = np.argsort(mean_equity(curves))
    centres = curves[[share[len(share) // 2] for share in np.array_split(by_strength, buckets)]]
    for _ in range(ROUNDS):
        labels = nearest(curves, centres)
        for bucket in np.unique(labels):
            members = labels == bucket
            centres[bucket] = np.average(curves[members], axis=0, weights=weights[members])
    return centres[np.argsort(mean_equity(centres))]


def fill_table(flops: Ids, centres: Curves) -> NDArray[np.uint8]:
    """One flop at a time, so that memory holds little more than the table."""
    indexer = Indexer((2, 3))
    table = np.full(indexer.size, NO_BUCKET, np.uint8)
    for flop in flops:
        holes, curves = curves_on(flop)
        table[indexer.index(np.hstack([holes, np.tile(flop, (len(holes), 1))]))] = nearest(curves, centres)
    return table


def show(table: NDArray[np.uint8], centres: Curves) -> None:
    print(f"{np.count_nonzero(table != NO_BUCKET):,} of {len(table):,} hands have a bucket")
    print("bucket  equity    hands  for example")
    for bucket, equity in enumerate(mean_equity(centres)):
        members = np.flatnonzero(table == bucket)
        middle = Indexer((2, 3)).unindex(members[len(members) // 2 :][:1])
        example = "".join(f"{format_cards(ids[:2])} on {format_cards(ids[2:])}" for ids in middle)
        print(f"{bucket:6}  {equity:6.1%}  {len(members):7,}  {example}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Bucket every hand on the flop by its equity histogram.")
    parser.add_argument("--buckets", type=int, default=12)
    parser.add_argument("--flops", type=int, default=FLOPS, help=f"use fewer; other hands get {NO_BUCKET}")
    parser.add_argument("--out", metavar="FILE", help="save the table as .npy")
    options = parser.parse_args()
    if not (1 <= options.buckets <= NO_BUCKET and 1 <= options.flops <= FLOPS):
        parser.error(f"--buckets must be from 1 to {NO_BUCKET}, and --flops from 1 to {FLOPS}")

    flops, multiplicities = canonical_boards(3)
    chosen = np.random.default_rng(0).permutation(len(flops))[: options.flops]
    training = chosen[:TRAINING_FLOPS]
    centres = find_centres(flops[training], multiplicities[training], options.buckets)
    table = fill_table(flops[chosen], centres)
    show(table, centres)
    if options.out:
        np.save(options.out, table)


if __name__ == "__main__":
    main()
