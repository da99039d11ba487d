/* Hand potential, for every combo at once. */
#ifndef FE_POTENTIALS_H
#define FE_POTENTIALS_H

#include "fasteval.h"

/* Against one random hand, with a tie counted as half. */
typedef struct {
    double strength, positive, negative;
} fe_hand_potential;

/* For a hold'em board of 3 to 5 cards. A combo that it blocks gets NaN. */
fe_status fe_potentials(const fe_card *cards, size_t count, fe_hand_potential each[FE_COMBOS]);

#endif
