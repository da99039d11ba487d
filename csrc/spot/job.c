/* Checking a spot, and handing spans of it to a method. */
#include "base/counting.h"
#include "spot/symmetry.h"
#include <stdlib.h>
#include <string.h>

/* The combos that hold all of `known` and otherwise only `unseen` cards. */
static int list_holdings(const double *weights, uint64_t known, uint64_t unseen, fe_holding *list) {
    int count = 0;
    for (int top = 0; top < 52; top += 4)
        for (int bottom = 0; bottom <= top; bottom += 4)
            for (int high = top; high < top + 4; high++)
                for (int low = bottom; low < fe_min(bottom + 4, high); low++) {
                    int combo = high * (high - 1) / 2 + low;
                    double weight = weights ? weights[combo] : 1;
                    if (!(weight > 0))
                        continue;
                    fe_sum sum = fe_add(fe_add((fe_sum){0, 0}, (unsigned)high), (unsigned)low);
                    if ((sum.cards & ~unseen) == known)
                        list[count++] =
                            (fe_holding){sum, weight, (uint16_t)combo, (fe_card)high, (fe_card)low};
                }
    return count;
}

int fe_seat_holdings(const fe_job *job, int seat, fe_holding holdings[FE_COMBOS]) {
    const fe_seat *player = &job->seats[seat];
    if (!player->holdings)
        return list_holdings(NULL, player->known.cards, job->unseen, holdings);
    memcpy(holdings, player->holdings, (size_t)player->size * sizeof *holdings);
    return player->size;
}

static fe_status read_cards(fe_job *job, const fe_card *cards, const uint8_t *counts) {
    const uint64_t deck = fe_deck(job->game->ranking);
    fe_sum seen = {0, 0};
    for (int group = 0; group < 2 + job->players; cards += counts[group++]) {
        fe_sum before = seen;
        fe_status status = fe_sum_checked(cards, counts[group], deck, &seen);
        if (status != FE_OK)
            return status;
        fe_sum these = {seen.key - before.key, seen.cards ^ before.cards};
        if (group == 0)
            job->board = these;
        if (group >= 2)
            job->seats[group - 2] =
                (fe_seat){these, job->game->hole_cards - counts[group], 0, NULL};
        if (group >= 2 && counts[group] > job->game->hole_cards)
            return FE_BAD_COUNT;
    }
    job->unseen = deck & ~seen.cards;
    job->to_come = 5 - counts[0];
    int needed = counts[1] + 5 + job->players * job->game->hole_cards;
    return job->to_come < 0 || needed > fe_count_bits(deck) ? FE_BAD_COUNT : FE_OK;
}

static fe_status read_ranges(fe_job *job, const double *const *ranges) {
    for (int seat = 0; ranges && seat < job->players; seat++) {
        fe_seat *player = &job->seats[seat];
        if (!ranges[seat])
            continue;
        if (job->game->hole_cards != 2 || player->unknown != 2)
            return FE_BAD_COUNT;
        if (!(player->holdings = malloc(FE_COMBOS * sizeof *player->holdings)))
            return FE_NO_MEMORY;
        player->unknown = 0;
        player->size = list_holdings(ranges[seat], 0, job->unseen, player->holdings);
        int place = job->ranges++;
        for (; place > 0 && job->seats[job->order[place - 1]].size > player->size; place--)
            job->order[place] = job->order[place - 1];
        job->order[place] = seat;
    }
    for (int seat = 0, place = job->ranges; seat < job->players; seat++)
        if (!job->seats[seat].holdings)
            job->order[place++] = seat;
    return FE_OK;
}

fe_status fe_job_new(const fe_game *game, size_t players, const fe_card *cards,
                     const uint8_t *counts, const double *const *ranges, fe_job **made) {
    if (players < 2 || players > FE_MAX_PLAYERS)
        return FE_BAD_COUNT;
    fe_job *job = calloc(1, sizeof *job);
    if (!job)
        return FE_NO_MEMORY;
    job->game = game;
    job->players = (int)players;
    fe_status status = read_cards(job, cards, counts);
    if (status == FE_OK)
        status = read_ranges(job, ranges);
    if (status != FE_OK) {
        fe_job_free(job);
        return status;
    }
    job->symmetries = fe_find_symmetries(job, ranges);
    *made = job;
    return FE_OK;
}

void fe_job_free(fe_job *job) {
    for (int seat = 0; seat < job->players; seat++)
        free(job->seats[seat].holdings);
    free(job->dealer);
    free(job);
}

void fe_job_choices(const fe_job *job, uint64_t choices[FE_MAX_PLAYERS]) {
    int left = fe_count_bits(job->unseen) - 2 * job->ranges;
    for (int seat = 0; seat < job->players; seat++) {
        const fe_seat *player = &job->seats[seat];
        choices[seat] =
            player->holdings ? (uint64_t)player->size : fe_choose((uint64_t)left, player->unknown);
        left -= player->unknown;
    }
}

void fe_job_describe(const fe_job *job, fe_job_facts *facts) {
    fe_job_choices(job, facts->holdings);
    facts->symmetries = fe_count_bits(job->symmetries);
    facts->weighted = false;
    for (int seat = 0; seat < job->players; seat++)
        for (int i = 0; i < job->seats[seat].size; i++)
            facts->weighted |= job->seats[seat].holdings[i].weight != 1;
}

uint64_t fe_job_units(const fe_job *job, fe_method method) {
    uint64_t choices[FE_MAX_PLAYERS], units = 1;
    switch (method) {
    case FE_MATCHUPS:
        fe_job_choices(job, choices);
        for (int seat = 0; seat < job->players; seat++)
            units *= choices[seat];
        return units;
    case FE_VERSUS_RANDOM:
        return fe_count_multisets(13, job->to_come);
    case FE_SWEEP:
        return fe_count_multisets(13, job->to_come) << 2 * job->to_come;
    case FE_PREFLOP:
        return FE_COMBOS;
    default:
        return UINT64_MAX;
    }
}

fe_status fe_job_run(const fe_job *job, uint64_t first, uint64_t count, fe_run *run) {
    static fe_method_function *const methods[] = {
        [FE_MATCHUPS] = fe_run_matchups, [FE_VERSUS_RANDOM] = fe_run_versus_random,
        [FE_SWEEP] = fe_run_sweep,       [FE_PREFLOP] = fe_run_preflop,
        [FE_SAMPLE] = fe_run_sample,
    };
    uint64_t units = fe_job_units(job, run->method);
    if (first > units || count > units - first)
        return FE_BAD_COUNT;
    return count ? methods[run->method](job, first, count, run) : FE_OK;
}

void fe_add_heads_up(fe_totals *totals, double wins, double ties, double losses) {
    totals->showdowns += wins + ties + losses;
    for (int seat = 0; seat < 2; seat++) {
        double won = seat ? losses : wins;
        totals->seats[seat].wins += won;
        totals->seats[seat].ties += ties;
        totals->seats[seat].share += won + ties / 2;
    }
}
