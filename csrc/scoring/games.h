/* Games as rows of data, and scoring under any of them. Private; the Python binding reads it. */
#ifndef FE_GAMES_H
#define FE_GAMES_H

#include "fasteval.h"
#include <stdbool.h>

enum { FE_MAX_HOLE = 6, FE_CATEGORIES = 10 };

typedef struct {
    fe_card lowest_card;       /* the deck runs from here to the ace of spades */
    const uint16_t *scores[3]; /* of 5, 6 and 7 cards with no flush, by rank hash */
    const uint16_t *flushes;
    const uint8_t *categories;
    const uint16_t *category_ends;
} fe_ranking;

typedef struct {
    const char *name;
    const fe_ranking *ranking;
    int hole_cards;
    bool two_play; /* exactly two hole cards play; needs the standard ranking */
    bool split;    /* an eight-or-better low takes half; needs two_play */
    bool jokers;
} fe_game;

/* The games in turn, hold'em first; NULL past the last. */
const fe_game *fe_game_at(size_t index);

/* The high score of 5 to 7 cards or, where two play, of the hole cards and then 3 to 5 more. */
fe_status fe_game_evaluate(const fe_game *game, const fe_card *cards, size_t count,
                           uint16_t *score);

/* The same for the low in a split game. No low gives 0. */
fe_status fe_game_evaluate_low(const fe_game *game, const fe_card *cards, size_t count,
                               uint16_t *score);

/* The category of a score, or 0 if the game has no such score. */
int fe_game_category(const fe_game *game, int score);

/* fe_evaluate_many for any game, on aligned native integers of 1, 2, 4 or 8 bytes. */
fe_status fe_game_evaluate_many(const fe_game *game, const void *ids, size_t id_size, size_t rows,
                                size_t width, uint16_t *scores, size_t *bad_row);

#endif
