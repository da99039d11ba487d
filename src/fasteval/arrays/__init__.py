"""Many tables at once: a row of an array for each, and no Python object for any.

`holes` has the shape (n, seats, hole cards), `boards` (n, 0 to 5) and `live` (n, seats). A card of -1 (255
in uint8) is no card: at the end of a board, or for a seat that has folded.
"""

from fasteval.arrays._cards import categories, deal
from fasteval.arrays._odds import equity, strength
from fasteval.arrays._showdowns import settle, winners

__all__ = ["categories", "deal", "equity", "settle", "strength", "winners"]
