#include "spot/symmetry.h"

const uint8_t fe_suit_orders[FE_SUIT_ORDERS][4] = {
    {0, 1, 2, 3}, {0, 1, 3, 2}, {0, 2, 1, 3}, {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1},
    {1, 0, 2, 3}, {1, 0, 3, 2}, {1, 2, 0, 3}, {1, 2, 3, 0}, {1, 3, 0, 2}, {1, 3, 2, 0},
    {2, 0, 1, 3}, {2, 0, 3, 1}, {2, 1, 0, 3}, {2, 1, 3, 0}, {2, 3, 0, 1}, {2, 3, 1, 0},
    {3, 0, 1, 2}, {3, 0, 2, 1}, {3, 1, 0, 2}, {3, 1, 2, 0}, {3, 2, 0, 1}, {3, 2, 1, 0}};

static bool keeps_seat(const fe_seat *seat, const double *weights, int order) {
    for (int i = 0; i < seat->size; i++) {
        const fe_holding *holding = &seat->holdings[i];
        if (weights[fe_permute_combo(holding->high, holding->low, order)] != holding->weight)
            return false;
    }
    return fe_permute(seat->known.cards, order) == seat->known.cards;
}

uint32_t fe_find_symmetries(const fe_job *job, const double *const *ranges) {
    uint32_t group = 1;
    for (int order = 1; order < FE_SUIT_ORDERS; order++) {
        bool keeps = fe_permute(job->unseen, order) == job->unseen &&
                     fe_permute(job->board.cards, order) == job->board.cards;
        for (int seat = 0; keeps && seat < job->players; seat++)
            keeps = keeps_seat(&job->seats[seat], ranges ? ranges[seat] : NULL, order);
        group |= (uint32_t)keeps << order;
    }
    return group;
}

void fe_job_spread_combos(const fe_job *job, double *combos) {
    for (int seat = 0; job->symmetries > 1 && seat < job->players;
         seat++, combos += 2 * FE_COMBOS) {
        double spread[2 * FE_COMBOS] = {0};
        for (uint32_t rest = job->symmetries; rest; rest &= rest - 1) {
            int order = fe_lowest_bit(rest), combo = 0;
            for (int high = 1; high < 52; high++)
                for (int low = 0; low < high; low++, combo++) {
                    int twin = fe_permute_combo(high, low, order);
                    spread[2 * twin] += combos[2 * combo];
                    spread[2 * twin + 1] += combos[2 * combo + 1];
                }
        }
        for (int i = 0; i < 2 * FE_COMBOS; i++)
            combos[i] = spread[i] / fe_count_bits(job->symmetries);
    }
}
