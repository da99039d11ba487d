/* The public call for known hold'em hands. */
#include "spot/job.h"
#include <string.h>

fe_status fe_equity(const fe_card *holes, size_t players, const fe_card *board, size_t board_count,
                    const fe_card *dead, size_t dead_count, fe_equity_result *result) {
    if (players < 2 || players > FE_MAX_PLAYERS || board_count > 5 || dead_count > 52)
        return FE_BAD_COUNT;
    fe_card cards[5 + 52 + 2 * FE_MAX_PLAYERS];
    uint8_t counts[2 + FE_MAX_PLAYERS] = {(uint8_t)board_count, (uint8_t)dead_count};
    memset(counts + 2, 2, players);
    if (board_count)
        memcpy(cards, board, board_count);
    if (dead_count)
        memcpy(cards + board_count, dead, dead_count);
    memcpy(cards + board_count + dead_count, holes, 2 * players);

    fe_job *job;
    fe_status status = fe_job_new(FE_HOLDEM, players, cards, counts, NULL, &job);
    if (status != FE_OK)
        return status;
    fe_run run = {.method = FE_MATCHUPS};
    status = fe_job_run(job, 0, 1, &run);
    fe_job_free(job);

    *result = (fe_equity_result){.showdowns = (uint64_t)run.totals.showdowns};
    for (size_t seat = 0; status == FE_OK && seat < players; seat++) {
        result->wins[seat] = (uint64_t)run.totals.seats[seat].wins;
        result->ties[seat] = (uint64_t)run.totals.seats[seat].ties;
        result->equity[seat] = run.totals.seats[seat].share / run.totals.showdowns;
    }
    return status;
}
