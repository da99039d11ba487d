/* The public call for known hold'em hands. */
#include "equity/job.h"
#include "methods/methods.h"

static void copy_cards(fe_card_list *list, const fe_card *cards, size_t count) {
    list->count = count;
    for (size_t i = 0; i < count; i++)
        list->ids[i] = cards[i];
}

fe_status fe_equity(const fe_card *holes, size_t players, const fe_card *board, size_t board_count,
                    const fe_card *dead, size_t dead_count, fe_equity_result *result) {
    if (players < 2 || players > FE_MAX_PLAYERS || board_count > FE_BOARD || dead_count > 52)
        return FE_BAD_COUNT;
    fe_question question = {.game = FE_HOLDEM, .player_count = (int)players};
    copy_cards(&question.board, board, board_count);
    copy_cards(&question.dead, dead, dead_count);
    for (size_t seat = 0; seat < players; seat++)
        copy_cards(&question.players[seat].known, holes + 2 * seat, 2);

    const fe_options options = {.approach = FE_EXACT, .method = &fe_by_matchups};
    fe_job job;
    fe_verdict verdict;
    fe_answer answer;
    fe_status status = fe_job_open(&job, &question, &options, &verdict);
    if (status == FE_OK)
        status = fe_job_answer(&job, &answer);
    fe_job_close(&job);
    if (status != FE_OK)
        return status;

    *result = (fe_equity_result){.showdowns = answer.showdowns.count};
    for (size_t seat = 0; seat < players; seat++) {
        result->wins[seat] = answer.seats[seat].wins.count;
        result->ties[seat] = answer.seats[seat].ties.count;
        result->equity[seat] = answer.seats[seat].equity;
    }
    return FE_OK;
}
