/* The loops that exist once for each instruction set. */
#ifndef FE_KERNEL_H
#define FE_KERNEL_H

#include "base/cards.h"

struct fe_showdowns;

/* Scores rows of 5 to 7 cards, with the contract of fe_evaluate_many. */
typedef fe_status fe_batch_function(const fe_game *game, const fe_card *cards, size_t rows,
                                    size_t width, uint16_t *scores, size_t *bad_row);

/* Splits the pot of each waiting showdown, and adds the results to its counts. */
typedef void fe_pots_function(struct fe_showdowns *showdowns);

typedef struct {
    const char *name;
    bool (*runs_here)(void);
    fe_batch_function *batch;
    fe_pots_function *pots;
} fe_kernel;

/* One row, for every kernel: plain cards inline, and jokers or a fault by the full call. The caller
 * keeps `ranking` and `deck`, the game's own, out of its loop. */
FE_INLINE fe_status fe_score_row(const fe_game *game, const fe_ranking *ranking, uint64_t deck,
                                 const fe_card *cards, size_t width, uint16_t *score) {
    fe_sum sum;
    if (FE_UNLIKELY(!fe_sum_plain(cards, width, deck, &sum)))
        return fe_game_evaluate(game, cards, width, score);
    *score = (uint16_t)fe_sum_score(ranking, sum, width);
    return FE_OK;
}

FE_HIDDEN fe_batch_function fe_batch_portable, fe_batch_avx2;
FE_HIDDEN fe_pots_function fe_pots_portable, fe_pots_avx2;

FE_HIDDEN const fe_kernel *fe_chosen_kernel(void);

#endif
