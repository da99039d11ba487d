/* Hand potential. */
#ifndef FE_POTENTIAL_H
#define FE_POTENTIAL_H

#include "fasteval.h"

/* `cards` holds two hole cards and a board of 3 to 5. Counts every opposing hand with every runout
 * in counts[3 * now + on the river], where 0 is ahead, 1 level and 2 behind. */
fe_status fe_potential(const fe_card *cards, size_t count, uint64_t counts[9]);

#endif
