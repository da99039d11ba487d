/* Showdowns waiting to be settled, a column each, so that vectors can settle many at once. */
#ifndef FE_SHOWDOWNS_H
#define FE_SHOWDOWNS_H

#include "spot/job.h"

enum {
    FE_LANES = 16,
    FE_POT = 5040, /* half of it divides among any number of players up to ten */
    /* No weight passes 4^5 = 1,024, so the sum of weight * part over a full queue fits 31 bits. */
    FE_QUEUE = 384
};

typedef struct {
    int64_t wins, ties, parts, low_parts;
    int64_t categories[FE_CATEGORIES];
} fe_seat_counts;

typedef struct fe_showdowns {
    int16_t scores[2 * FE_MAX_PLAYERS][FE_QUEUE]; /* each player's high, then each player's low */
    int16_t weights[FE_QUEUE];                    /* may be negative */
    /* What each player took, out of FE_POT, in the showdowns last settled. */
    int16_t parts[FE_MAX_PLAYERS][FE_QUEUE];
    int waiting;

    const fe_game *game;
    int players, sides; /* `sides` counts the rows of `scores` in use */
    bool categories;
    int64_t total;
    fe_seat_counts counts[FE_MAX_PLAYERS];
} fe_showdowns;

FE_HIDDEN void fe_showdowns_start(fe_showdowns *showdowns, const fe_job *job, const fe_run *run);

/* Settles those waiting, and adds them to the counts. */
FE_HIDDEN void fe_showdowns_settle(fe_showdowns *showdowns);

/* Settles the rest, adds `weight` times the counts to the run's sums, and clears them. */
FE_HIDDEN void fe_showdowns_move(fe_showdowns *showdowns, double weight, fe_run *run);

#endif
