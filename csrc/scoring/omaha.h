/* Hands made of exactly two hole cards and three board cards. Nothing here checks its input. */
#ifndef FE_OMAHA_H
#define FE_OMAHA_H

#include "base/cards.h"

enum { FE_MAX_PAIRS = 15, FE_MAX_TRIPLES = 10 };

FE_INLINE int fe_grow(int multiset, int rank) {
    return fe_multiset_next[13 * multiset + rank];
}

FE_INLINE int fe_rank_pair(int first, int second) {
    return fe_grow(1 + first, second) - FE_FIRST_PAIR;
}

/* Where the row of a pair and one more rank starts, in fe_omaha_highs and fe_omaha_lows. */
FE_INLINE int fe_triple_row(int pair, int rank) {
    return (fe_grow(FE_FIRST_PAIR + pair, rank) - FE_FIRST_TRIPLE) * FE_PAIR_STRIDE;
}

FE_INLINE int fe_hole_pairs(const fe_card *hole, int count, int pairs[FE_MAX_PAIRS]) {
    int found = 0;
    for (int i = 1; i < count; i++)
        for (int j = 0; j < i; j++)
            pairs[found++] = fe_rank_pair(hole[i] >> 2, hole[j] >> 2);
    return found;
}

FE_INLINE int fe_board_triples(const fe_card *board, int count, int rows[FE_MAX_TRIPLES]) {
    int found = 0;
    for (int i = 2; i < count; i++)
        for (int j = 1; j < i; j++)
            for (int k = 0; k < j; k++)
                rows[found++] =
                    fe_triple_row(fe_rank_pair(board[i] >> 2, board[j] >> 2), board[k] >> 2);
    return found;
}

/* The best flush from the rank bits of one suit, or FE_NO_SCORE. */
FE_HIDDEN int fe_omaha_flush(unsigned hole, unsigned board);

FE_INLINE int fe_omaha_any_flush(fe_sum hole, fe_sum board) {
    unsigned suits = fe_long_suits(hole.key, 2) & fe_long_suits(board.key, 3);
    if (!suits)
        return FE_NO_SCORE;
    int suit = fe_lowest_bit(suits) >> 2;
    return fe_omaha_flush(fe_suit_ranks(hole.cards, suit), fe_suit_ranks(board.cards, suit));
}

/* The high score, or the low; FE_NO_SCORE if there is no low. */
FE_HIDDEN int fe_omaha_score(const fe_card *hole, int hole_count, const fe_card *board,
                             int board_count, bool low);

#endif
