#include "kernels/loops.h"

FE_INLINE fe_status score_rows(const fe_game *game, const fe_card *cards, size_t rows, size_t width,
                               uint16_t *scores, size_t *bad_row) {
    const fe_ranking ranking = *game->share[FE_HIGH].ranking;
    const uint64_t deck = game->deck;
    for (size_t row = 0; row < rows; row++, cards += width) {
        fe_status status = fe_score_row(game, &ranking, deck, cards, width, scores + row);
        if (status != FE_OK) {
            *bad_row = row;
            return status;
        }
    }
    return FE_OK;
}

fe_status fe_batch_portable(const fe_game *game, const fe_card *cards, size_t rows, size_t width,
                            uint16_t *scores, size_t *bad_row) {
    if (width == 7)
        return score_rows(game, cards, rows, 7, scores, bad_row);
    if (width == 6)
        return score_rows(game, cards, rows, 6, scores, bad_row);
    return score_rows(game, cards, rows, 5, scores, bad_row);
}
