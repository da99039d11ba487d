#include "methods/showdowns.h"
#include "kernels/kernel.h"
#include <string.h>

void fe_showdowns_start(fe_showdowns *showdowns, const fe_job *job, const fe_run *run) {
    showdowns->waiting = 0;
    showdowns->game = job->game;
    showdowns->players = job->players;
    showdowns->sides = job->game->split ? 2 * job->players : job->players;
    showdowns->categories = run->categories != NULL;
    showdowns->total = 0;
    memset(showdowns->counts, 0, (size_t)job->players * sizeof *showdowns->counts);
    /* The kernel reads whole vectors, so lanes past the last showdown must hold something. */
    memset(showdowns->scores, 0, (size_t)showdowns->sides * sizeof *showdowns->scores);
}

static void count_categories(fe_showdowns *showdowns) {
    const fe_ranking *ranking = showdowns->game->ranking;
    for (int seat = 0; seat < showdowns->players; seat++) {
        int32_t better = 0;
        for (int place = 0; place < FE_CATEGORIES; place++) {
            int16_t end = (int16_t)ranking->category_ends[place];
            int32_t as_good = 0;
            for (int i = 0; i < showdowns->waiting; i++)
                as_good += showdowns->weights[i] & -(showdowns->scores[seat][i] <= end);
            showdowns->counts[seat].categories[ranking->categories[place] - 1] += as_good - better;
            better = as_good;
        }
    }
}

void fe_showdowns_settle(fe_showdowns *showdowns) {
    while (showdowns->waiting % FE_LANES)
        showdowns->weights[showdowns->waiting++] = 0;
    fe_chosen_kernel()->pots(showdowns);
    if (showdowns->categories)
        count_categories(showdowns);
    showdowns->waiting = 0;
}

void fe_showdowns_move(fe_showdowns *showdowns, double weight, fe_run *run) {
    if (showdowns->waiting)
        fe_showdowns_settle(showdowns);
    run->totals.showdowns += weight * (double)showdowns->total;
    showdowns->total = 0;
    for (int seat = 0; seat < showdowns->players; seat++) {
        fe_seat_counts *counts = &showdowns->counts[seat];
        fe_seat_totals *totals = &run->totals.seats[seat];
        totals->wins += weight * (double)counts->wins;
        totals->ties += weight * (double)counts->ties;
        totals->share += weight * ((double)counts->parts / FE_POT);
        totals->low += weight * ((double)counts->low_parts / FE_POT);
        counts->wins = counts->ties = counts->parts = counts->low_parts = 0;
        for (int i = 0; run->categories && i < FE_CATEGORIES; i++) {
            run->categories[seat * FE_CATEGORIES + i] += weight * (double)counts->categories[i];
            counts->categories[i] = 0;
        }
    }
}
