/* Tables of a game of one share, a lane each, for a kernel to pay at once. A table with very
 * many chips is left for fe_pay_out. */
#ifndef FE_POTS_BLOCK_H
#define FE_POTS_BLOCK_H

#include "scoring/table_row.h"

enum { FE_POTS_BLOCK = 16, FE_FOLDED = -1 };

typedef struct {
    int32_t stakes[FE_POTS_BLOCK], scores[FE_POTS_BLOCK];
    int32_t reach[FE_POTS_BLOCK]; /* the stake of a live seat, or FE_FOLDED */
    int32_t wins[FE_POTS_BLOCK];  /* 1 if it shares the pot that is being paid, or 0 */
    int32_t taken[FE_POTS_BLOCK];
} fe_seat_lanes;

/* Start from zeros. */
typedef struct {
    int32_t dead_money[FE_POTS_BLOCK];
    int32_t left_out[FE_POTS_BLOCK]; /* 1 for a table that is not paid here */
    fe_seat_lanes seats[FE_MAX_SEATS];
} fe_pots_block;

/* Takes a checked row and chips that are not; or NULL for the row, which leaves the lane out. */
void fe_block_load(fe_pots_block *block, int lane, const fe_table_row *row, const int64_t *stakes,
                   int64_t dead_money);

#endif
