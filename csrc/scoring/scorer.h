/* A scorer is a way of making a hand of five from hole cards and a board. It is all that the rest
 * of the core knows of a game's rules. Nothing here checks its input.
 *
 * A hand that the ranking does not count, such as a low with a nine in it, scores FE_NO_SCORE. */
#ifndef FE_SCORER_H
#define FE_SCORER_H

#include "scoring/rankings.h"
#include "scoring/rows.h"

enum { FE_MAX_HOLE = 6, FE_BOARD = 5 };

/* Whole boards, each with hands of its own. A hand that shares a card with its board gets some
 * score or other. */
typedef struct {
    const fe_sum *boards;
    size_t board_count;
    const fe_sum *hands; /* those of the first board, then those of the second, and so on */
    size_t hands_each;
    bool same_hands; /* instead, every board has the first one's */
    int hole;        /* cards in a hand */
} fe_rivers;

typedef struct fe_scorer {
    int from_hole; /* how many of the five must be hole cards, or 0 if any number may */
    double effort; /* for the planner: the work for each hole card, where hold'em's is 1 */

    /* `cards` has `hole` hole cards and then the board, `count` in all. */
    int (*score)(const fe_ranking *ranking, const fe_card *cards, int hole, int count);

    /* Writes scores[hand * stride + board]. */
    void (*score_rivers)(const fe_ranking *ranking, const fe_rivers *rivers, int16_t *scores,
                         size_t stride);

    /* Counting runouts by class takes these two. A hand scores the better of its row's lane and
     * its flush: the best from the ranks `held` in a suit, when each set joins those `shown`. */
    void (*fill_rows)(const fe_ranking *ranking, fe_sum hole, fe_sum board, int to_come,
                      fe_row *rows);
    void (*score_flushes)(const fe_ranking *ranking, unsigned held, unsigned shown,
                          const fe_rank_set *sets, int count, int16_t *scores);
} fe_scorer;

extern FE_HIDDEN const fe_scorer fe_any_five;
extern FE_HIDDEN const fe_scorer fe_two_and_three;

#endif
