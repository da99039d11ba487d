/* One table's cards laid out as in an array, with FE_NO_CARD where a card is missing. */
#ifndef FE_TABLE_ROW_H
#define FE_TABLE_ROW_H

#include "scoring/pots.h"

typedef struct {
    const fe_game *game;
    int seats;
    fe_card holes[FE_MAX_SEATS * FE_MAX_HOLE]; /* the game's hole cards for each seat */
    fe_card board[FE_BOARD];                   /* those to come are missing */
    bool marks_live; /* whether `live` is given; if not, the seats that hold any card are */
    uint32_t live;   /* a bit for each seat */

    /* What fe_check_row finds. */
    int shown, live_count;
    fe_sum board_sum, live_hands[FE_MAX_SEATS];
    uint8_t live_seats[FE_MAX_SEATS];
    uint64_t cards; /* all that are given */
} fe_table_row;

/* Checks that the cards are different ones of `deck`, that the board has no gap, and that someone
 * is live. Where two seats or more are, each of those must have a whole hand. */
fe_status fe_check_row(fe_table_row *row, uint64_t deck);

/* Scores the live hands of a checked row, in order. It needs a board of three cards or more. */
void fe_score_row(const fe_table_row *row, int share, int16_t scores[FE_MAX_SEATS]);

/* Gives a checked row's claims their scores on board `number`, and says which are live. A pot that
 * is contested needs a whole board. */
fe_status fe_claim_row(const fe_table_row *row, int number, fe_claim *claims);

#endif
