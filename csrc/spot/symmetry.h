/* Suit permutations. A group of them is a bit mask over fe_suit_orders, whose first is the
 * identity. Of the deals that the spot's group turns into one another, one stands for all. */
#ifndef FE_SYMMETRY_H
#define FE_SYMMETRY_H

#include "spot/job.h"

enum { FE_SUIT_ORDERS = 24 };

extern FE_HIDDEN const uint8_t fe_suit_orders[FE_SUIT_ORDERS][4];

FE_INLINE uint64_t fe_permute(uint64_t cards, int order) {
    uint64_t moved = 0;
    for (int suit = 0; suit < 4; suit++)
        moved |= (uint64_t)fe_suit_ranks(cards, suit) << 16 * fe_suit_orders[order][suit];
    return moved;
}

FE_INLINE int fe_permute_combo(int high, int low, int order) {
    const uint8_t *suits = fe_suit_orders[order];
    return fe_combo_index((high & ~3) | suits[high & 3], (low & ~3) | suits[low & 3]);
}

/* If `cards` is the least of its twins under `*group`, returns how many twins there are, itself
 * included, and narrows the group to the permutations that leave it in place. Otherwise 0. */
FE_INLINE int fe_count_twins(uint64_t cards, uint32_t *group) {
    uint32_t keeping = 1;
    int members = 1, keepers = 1;
    for (uint32_t rest = *group & ~1u; rest; rest &= rest - 1, members++) {
        int order = fe_lowest_bit(rest);
        uint64_t twin = fe_permute(cards, order);
        if (twin < cards)
            return 0;
        keeping |= (uint32_t)(twin == cards) << order;
        keepers += twin == cards;
    }
    *group = keeping;
    return members / keepers;
}

/* The permutations that keep the board, the unseen cards and every player as they are. */
FE_HIDDEN uint32_t fe_find_symmetries(const fe_job *job, const double *const *ranges);

#endif
