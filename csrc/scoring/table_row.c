#include "scoring/table_row.h"
#include <string.h>

/* Adds up the cards that are not missing, and returns how many. Folded seats are as common as live
 * ones, so nothing here branches on a card. */
FE_INLINE int add_given(const fe_card *cards, int count, fe_sum *sum, uint64_t *any) {
    int given = 0;
    *sum = (fe_sum){0, 0};
    for (int i = 0; i < count; i++) {
        const uint64_t is_given = cards[i] != FE_NO_CARD;
        const fe_sum card = {fe_card_keys[cards[i]], fe_card_bits[cards[i]] & (0 - is_given)};
        *sum = fe_plus(*sum, card);
        *any |= card.cards;
        given += (int)is_given;
    }
    return given;
}

FE_INLINE fe_status check_sized(fe_table_row *FE_RESTRICT row, uint64_t deck, int hole) {
    uint64_t any = 0;
    const int shown = add_given(row->board, FE_BOARD, &row->board_sum, &any);
    int all_given = shown, live_count = 0, lacking = 0;
    for (int seat = 0; seat < row->seats; seat++) {
        const int given =
            add_given(row->holes + seat * hole, hole, &row->live_hands[live_count], &any);
        const int is_live = row->marks_live ? (int)(row->live >> seat & 1) : given > 0;
        row->live_seats[live_count] = (uint8_t)seat;
        live_count += is_live;
        lacking |= is_live & (given < hole);
        all_given += given;
    }
    row->shown = shown;
    row->live_count = live_count;
    row->cards = any;
    if (any & ~deck)
        return FE_BAD_CARD;
    if (fe_count_bits(any) != all_given)
        return FE_DUPLICATE;
    for (int i = shown; i < FE_BOARD; i++)
        if (row->board[i] != FE_NO_CARD)
            return FE_BAD_COUNT;
    return live_count == 0 || (lacking & (live_count > 1)) ? FE_BAD_COUNT : FE_OK;
}

fe_status fe_check_row(fe_table_row *row, uint64_t deck) {
    return row->game->hole == 2 ? check_sized(row, deck, 2)
                                : check_sized(row, deck, row->game->hole);
}

void fe_score_row(const fe_table_row *row, int share, int16_t scores[FE_MAX_SEATS]) {
    const fe_game *game = row->game;
    if (row->shown == FE_BOARD && !(row->cards & FE_JOKER_BITS)) {
        const fe_rivers river = {.boards = &row->board_sum,
                                 .board_count = 1,
                                 .hands = row->live_hands,
                                 .hands_each = (size_t)row->live_count,
                                 .hole = game->hole};
        game->share[share].scorer->score_rivers(game->share[share].ranking, &river, scores, 1);
        return;
    }
    fe_card cards[FE_MAX_HOLE + FE_BOARD];
    memcpy(cards + game->hole, row->board, FE_BOARD);
    for (int i = 0; i < row->live_count; i++) {
        uint16_t score = FE_NO_SCORE;
        memcpy(cards, row->holes + row->live_seats[i] * game->hole, (size_t)game->hole);
        fe_game_evaluate(game, share, cards, (size_t)(game->hole + row->shown), &score);
        scores[i] = (int16_t)score;
    }
}

fe_status fe_claim_row(const fe_table_row *row, int number, fe_claim *claims) {
    const bool contested = row->live_count > 1;
    if (contested && row->shown < FE_BOARD)
        return FE_BAD_COUNT;
    for (int seat = 0; seat < row->seats; seat++)
        claims[seat].live = false;
    for (int share = 0; share < row->game->shares; share++) {
        int16_t scores[FE_MAX_SEATS];
        scores[0] = 1; /* any score takes a pot that nobody contests */
        if (contested)
            fe_score_row(row, share, scores);
        for (int i = 0; i < row->live_count; i++) {
            claims[row->live_seats[i]].live = true;
            claims[row->live_seats[i]].scores[number][share] = (uint16_t)scores[i];
        }
    }
    return FE_OK;
}

fe_status fe_settle(const fe_game *game, const int64_t *stakes, const fe_card *holes, size_t seats,
                    const fe_card *boards, size_t board_count, int64_t dead_money,
                    int64_t *payouts) {
    if (seats < 1 || seats > FE_MAX_SEATS || board_count > FE_MAX_BOARDS)
        return FE_BAD_COUNT;
    fe_claim claims[FE_MAX_SEATS];
    for (size_t seat = 0; seat < seats; seat++)
        claims[seat].stake = stakes[seat];
    const fe_pots pots = {.claims = claims,
                          .seats = seats,
                          .boards = fe_max(1, (int)board_count),
                          .shares = game->shares,
                          .dead_money = dead_money};
    fe_status status = fe_check_chips(&pots);
    fe_table_row row = {.game = game, .seats = (int)seats};
    memcpy(row.holes, holes, seats * (size_t)game->hole);
    memset(row.board, FE_NO_CARD, FE_BOARD);
    for (int number = 0; status == FE_OK && number < pots.boards; number++) {
        if (board_count)
            memcpy(row.board, boards + number * FE_BOARD, FE_BOARD);
        status = fe_check_row(&row, fe_scored_cards(game));
        if (status == FE_OK)
            status = fe_claim_row(&row, number, claims);
    }
    if (status == FE_OK)
        fe_pay_out(&pots, payouts);
    return status;
}
