/* The loops that exist once for each instruction set. */
#ifndef FE_LOOPS_H
#define FE_LOOPS_H

#include "kernels/queue.h"
#include "scoring/board.h"
#include "scoring/evaluate.h"

/* Scores rows of 5 to 7 cards in a game of any five, with the contract of fe_evaluate_many. */
typedef fe_status fe_batch_loop(const fe_game *game, const fe_card *cards, size_t rows,
                                size_t width, uint16_t *scores, size_t *bad_row);

/* Splits the pot of each waiting showdown, and adds the results to the queue's counts. */
typedef void fe_split_loop(fe_queue *queue);

/* Places scores on a board. The loop is plain C, but much quicker where bits can be counted in a
 * step. */
typedef void fe_place_loop(const fe_board *board, const int16_t *scores, int count,
                           fe_place *places);

FE_INLINE void fe_place_scores(const fe_board *board, const int16_t *scores, int count,
                               fe_place *FE_RESTRICT places) {
    for (int i = 0; i < count; i++)
        places[i] = fe_board_place(board, scores[i]);
}

typedef struct fe_kernel {
    const char *name;
    bool (*runs_here)(void);
    fe_batch_loop *batch;
    fe_split_loop *split;
    fe_place_loop *place;
} fe_kernel;

extern FE_HIDDEN fe_batch_loop fe_batch_portable, fe_batch_avx2, fe_batch_neon;
extern FE_HIDDEN fe_split_loop fe_split_portable, fe_split_avx2, fe_split_neon;
extern FE_HIDDEN fe_place_loop fe_place_avx2;

#endif
