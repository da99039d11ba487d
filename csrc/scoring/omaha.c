#include "scoring/omaha.h"

#define WITHOUT_LOWEST(bits) ((bits) & ((bits) - 1))
#define LOWEST(bits) ((bits) & (0u - (bits)))

int fe_omaha_flush(unsigned hole, unsigned board) {
    int best = FE_NO_SCORE;
    for (unsigned a = hole; a; a = WITHOUT_LOWEST(a))
        for (unsigned b = WITHOUT_LOWEST(a); b; b = WITHOUT_LOWEST(b))
            for (unsigned c = board; c; c = WITHOUT_LOWEST(c))
                for (unsigned d = WITHOUT_LOWEST(c); d; d = WITHOUT_LOWEST(d))
                    for (unsigned e = WITHOUT_LOWEST(d); e; e = WITHOUT_LOWEST(e)) {
                        unsigned ranks = LOWEST(a) | LOWEST(b) | LOWEST(c) | LOWEST(d) | LOWEST(e);
                        best = fe_min(best, fe_standard_flushes[ranks]);
                    }
    return best;
}

FE_INLINE int score(const fe_card *hole, int hole_count, const fe_card *board, int board_count,
                    bool low) {
    const int16_t *table = low ? fe_omaha_lows : fe_omaha_highs;
    int pairs[FE_MAX_PAIRS], rows[FE_MAX_TRIPLES], best = FE_NO_SCORE;
    int pair_count = fe_hole_pairs(hole, hole_count, pairs);
    int row_count = fe_board_triples(board, board_count, rows);
    for (int row = 0; row < row_count; row++)
        for (int pair = 0; pair < pair_count; pair++)
            best = fe_min(best, table[rows[row] + pairs[pair]]);

    fe_sum held = {0, 0}, shown = {0, 0};
    for (int i = 0; i < hole_count; i++)
        held = fe_add(held, hole[i]);
    for (int i = 0; i < board_count; i++)
        shown = fe_add(shown, board[i]);
    return low ? best : fe_min(best, fe_omaha_any_flush(held, shown));
}

int fe_omaha_score(const fe_card *hole, int hole_count, const fe_card *board, int board_count,
                   bool low) {
    /* Constant counts let the compiler unroll the commonest case. */
    if (hole_count == 4 && board_count == 5)
        return score(hole, 4, board, 5, low);
    return score(hole, hole_count, board, board_count, low);
}
