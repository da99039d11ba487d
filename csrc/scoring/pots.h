/* A showdown at one table: scoring the hands shown, and paying out main and side pots. */
#ifndef FE_POTS_H
#define FE_POTS_H

#include "scoring/games.h"

/* The board, and every card shown so far. */
typedef struct {
    const fe_game *game;
    const fe_card_list *board;
    fe_sum seen;
} fe_table;

fe_status fe_table_start(fe_table *table, const fe_game *game, const fe_card_list *board);

/* Checks that the cards are the game's, and that none has been seen. */
fe_status fe_table_take(fe_table *table, const fe_card_list *cards);

/* Takes a hand and scores it for each share. With no board, it must be a whole hand. */
fe_status fe_table_show(fe_table *table, const fe_card_list *hand, uint16_t scores[FE_MAX_SHARES]);

typedef struct {
    int64_t stake;
    bool live;
    uint16_t scores[FE_MAX_BOARDS][FE_MAX_SHARES]; /* of a live seat; FE_NO_SCORE for no low */
} fe_claim;

/* Someone must be live, and the chips must pass fe_check_chips. */
typedef struct {
    const fe_claim *claims;
    size_t seats;
    int boards, shares;
    int64_t dead_money; /* in the main pot, and in nobody's stake */
} fe_pots;

/* That none are negative, and that they add up to under 2^63. */
fe_status fe_check_chips(const fe_pots *pots);

/* By the rules that fasteval.h gives for fe_settle. */
void fe_pay_out(const fe_pots *pots, int64_t *payouts);

#endif
