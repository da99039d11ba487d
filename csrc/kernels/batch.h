/* Scoring arrays of hands. */
#ifndef FE_BATCH_H
#define FE_BATCH_H

#include "scoring/games.h"

/* fe_game_evaluate_many for the first share, on aligned native integers of 1, 2, 4 or 8 bytes. */
fe_status fe_evaluate_integers(const fe_game *game, const void *ids, size_t id_size, size_t rows,
                               size_t width, uint16_t *scores, size_t *bad_row);

#endif
