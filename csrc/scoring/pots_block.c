#include "scoring/pots_block.h"

/* Chips up to this can be added up in a lane, from every seat and the dead money. */
enum { MOST_CHIPS = (1 << 25) - 1 };
_Static_assert(MOST_CHIPS <= INT32_MAX / (FE_MAX_SEATS + 1), "a lane is an int32_t");

void fe_block_load(fe_pots_block *FE_RESTRICT all, int lane, const fe_table_row *row,
                   const int64_t *stakes, int64_t dead_money) {
    int16_t scores[FE_MAX_SEATS];
    all->left_out[lane] = 1;
    if (!row || fe_score_row(row, FE_HIGH, scores) != FE_OK)
        return;
    uint64_t any_chips = (uint64_t)dead_money;
    for (int seat = 0, seats = row->seats; seat < seats; seat++) {
        const int32_t stake = (int32_t)(stakes[seat] & MOST_CHIPS);
        all->seats[seat].stakes[lane] = stake;
        all->seats[seat].scores[lane] = scores[seat];
        all->seats[seat].reach[lane] = stake | (FE_FOLDED & (row->live[seat] - 1));
        any_chips |= (uint64_t)stakes[seat];
    }
    all->dead_money[lane] = (int32_t)(dead_money & MOST_CHIPS);
    all->left_out[lane] = any_chips > MOST_CHIPS;
}
