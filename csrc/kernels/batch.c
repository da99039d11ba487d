/* Batches: narrowing ids to bytes, and handing them to a kernel. */
#include "kernels/batch.h"
#include "kernels/kernel.h"
#include "kernels/loops.h"

enum { BLOCK_ROWS = 1026 }; /* whole vectors, and the two rows that the AVX2 kernel leaves */

/* An id that is too big, or negative and so big when unsigned, becomes 255 and never wraps. It is
 * rare, so the first loop only looks for one. */
#define NARROW(type)                                                                               \
    do {                                                                                           \
        const type *wide = (const type *)ids + first;                                              \
        type all = 0;                                                                              \
        for (size_t i = 0; i < count; i++) {                                                       \
            all |= wide[i];                                                                        \
            cards[i] = (fe_card)wide[i];                                                           \
        }                                                                                          \
        for (size_t i = 0; all > 255 && i < count; i++)                                            \
            cards[i] = wide[i] > 255 ? 255 : (fe_card)wide[i];                                     \
    } while (0)

static void narrow(const void *ids, size_t id_size, size_t first, size_t count,
                   fe_card *FE_RESTRICT cards) {
    if (id_size == 2)
        NARROW(uint16_t);
    else if (id_size == 4)
        NARROW(uint32_t);
    else
        NARROW(uint64_t);
}

static fe_status row_by_row(const fe_game *game, int share, const fe_card *cards, size_t rows,
                            size_t width, uint16_t *scores, size_t *bad_row) {
    for (size_t row = 0; row < rows; row++) {
        fe_status status = fe_game_evaluate(game, share, cards + row * width, width, scores + row);
        if (status != FE_OK) {
            *bad_row = row;
            return status;
        }
    }
    return FE_OK;
}

fe_status fe_game_evaluate_many(const fe_game *game, int share, const fe_card *cards, size_t rows,
                                size_t width, uint16_t *scores, size_t *bad_row) {
    if (share < 0 || share >= game->shares)
        return FE_BAD_GAME;
    if (!fe_count_fits(game, width))
        return FE_BAD_COUNT;
    if (rows && !fe_hole_matters(game) && !game->share[share].ranking->low)
        return fe_chosen_kernel()->batch(game, cards, rows, width, scores, bad_row);
    return row_by_row(game, share, cards, rows, width, scores, bad_row);
}

fe_status fe_evaluate_integers(const fe_game *game, const void *ids, size_t id_size, size_t rows,
                               size_t width, uint16_t *scores, size_t *bad_row) {
    if (id_size == 1)
        return fe_game_evaluate_many(game, FE_HIGH, ids, rows, width, scores, bad_row);
    if (!fe_count_fits(game, width))
        return FE_BAD_COUNT;
    fe_card cards[BLOCK_ROWS * (FE_MAX_HOLE + FE_BOARD)];
    for (size_t first = 0; first < rows; first += BLOCK_ROWS) {
        size_t count = rows - first < BLOCK_ROWS ? rows - first : BLOCK_ROWS;
        narrow(ids, id_size, first * width, count * width, cards);
        fe_status status =
            fe_game_evaluate_many(game, FE_HIGH, cards, count, width, scores + first, bad_row);
        if (status != FE_OK) {
            *bad_row += first;
            return status;
        }
    }
    return FE_OK;
}

fe_status fe_evaluate_many(const fe_card *cards, size_t rows, size_t width, uint16_t *scores,
                           size_t *bad_row) {
    return fe_game_evaluate_many(FE_HOLDEM, FE_HIGH, cards, rows, width, scores, bad_row);
}
