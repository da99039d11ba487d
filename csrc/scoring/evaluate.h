/* Scoring one hand of any game, checked. */
#ifndef FE_EVALUATE_H
#define FE_EVALUATE_H

#include "scoring/games.h"

/* The score of the hole cards and then 3 to 5 more, for one share of the pot. It is FE_NO_SCORE
 * for a hand that does not qualify. */
fe_status fe_game_evaluate(const fe_game *game, int share, const fe_card *cards, size_t count,
                           uint16_t *score);

#endif
