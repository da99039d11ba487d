// Which cards lie between the start of a drag and the pointer.
//
// This goes by the cards' places in the layout and not by what is under the pointer. A quick pointer
// reports few positions and ends beyond the hand, and a card that rises slips out from under it.

const SLOP_PX = 6; // a click may wander this far

/** `start` is the pointerdown on `first`. Null while the pointer has not really moved. */
export function spanOfDrag(cards, first, start, { clientX, clientY }) {
  if (Math.hypot(clientX - start.clientX, clientY - start.clientY) <= SLOP_PX) return null;
  const top = first.offsetTop + clientY - start.clientY;
  const left = clientX - first.offsetParent.getBoundingClientRect().left;
  const rowTops = cards.map((card) => card.offsetTop);
  const rowTop = rowTops.reduce((best, other) => (Math.abs(other - top) < Math.abs(best - top) ? other : best));
  const row = cards.filter((card) => card.offsetTop === rowTop);
  const last = row.findLast((card) => card.offsetLeft <= left) ?? row[0];
  const ends = [cards.indexOf(first), cards.indexOf(last)];
  return cards.slice(Math.min(...ends), Math.max(...ends) + 1);
}
