#include "methods/showdowns.h"
#include "kernels/kernel.h"
#include "kernels/loops.h"
#include <string.h>

void fe_queue_start(fe_queue *queue, const fe_job *job) {
    queue->game = job->spot.game;
    queue->players = job->spot.players;
    queue->categories = job->options.categories;
    queue->waiting = 0;
    queue->total = 0;
    memset(queue->counts, 0, (size_t)queue->players * sizeof *queue->counts);
    /* The kernel reads whole vectors, so lanes past the last showdown must hold something. */
    for (int share = 0; share < queue->game->shares; share++)
        memset(queue->scores[share], 0, (size_t)queue->players * sizeof *queue->scores[share]);
}

static void count_categories(fe_queue *queue) {
    const fe_ranking *ranking = queue->game->share[FE_HIGH].ranking;
    for (int seat = 0; seat < queue->players; seat++) {
        int32_t better = 0;
        for (int place = 0; place < FE_CATEGORIES; place++) {
            const int16_t end = (int16_t)ranking->category_ends[place];
            int32_t as_good = 0;
            for (int i = 0; i < queue->waiting; i++)
                as_good += queue->weights[i] & -(queue->scores[FE_HIGH][seat][i] <= end);
            queue->counts[seat].categories[ranking->categories[place] - 1] += as_good - better;
            better = as_good;
        }
    }
}

void fe_queue_split(fe_queue *queue) {
    for (; queue->waiting % FE_LANES; queue->waiting++)
        queue->weights[queue->waiting] = 0;
    fe_chosen_kernel()->split(queue);
    if (queue->categories)
        count_categories(queue);
    queue->waiting = 0;
}

void fe_queue_move(fe_queue *queue, double weight, fe_sums *sums) {
    if (queue->waiting)
        fe_queue_split(queue);
    sums->weight += weight * (double)queue->total;
    queue->total = 0;
    for (int seat = 0; seat < queue->players; seat++) {
        fe_seat_counts *counts = &queue->counts[seat];
        fe_seat_sums *own = &sums->seats[seat];
        own->wins += weight * (double)counts->wins;
        own->ties += weight * (double)counts->ties;
        own->share += weight * ((double)counts->parts / FE_POT);
        own->low += weight * ((double)counts->low_parts / FE_POT);
        counts->wins = counts->ties = counts->parts = counts->low_parts = 0;
        for (int i = 0; queue->categories && i < FE_CATEGORIES; i++) {
            own->categories[i] += weight * (double)counts->categories[i];
            counts->categories[i] = 0;
        }
    }
}
