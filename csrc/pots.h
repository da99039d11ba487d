/* Splitting pots, in loops plain enough for a compiler to vectorise. It is compiled once for each
 * kernel, by pots_portable.c and pots_avx2.c. */
#ifndef FE_POTS_H
#define FE_POTS_H

#include "kernel.h"
#include "showdowns.h"

/* Finds the best score of each showdown, and each winner's part of half a pot. */
FE_INLINE void fe_find_winners(int16_t (*scores)[FE_QUEUE], int players, int count,
                               int16_t *FE_RESTRICT best, int16_t *FE_RESTRICT half) {
    int16_t winners[FE_QUEUE];
    for (int i = 0; i < count; i++) {
        int16_t first = scores[0][i], second = scores[1][i];
        best[i] = first < second ? first : second;
        winners[i] = first == second ? 2 : 1;
        half[i] = first == second ? FE_POT / 4 : FE_POT / 2;
    }
    for (int seat = 2; seat < players; seat++)
        for (int i = 0; i < count; i++) {
            int16_t score = scores[seat][i], before = best[i];
            int16_t more = (int16_t)(winners[i] + (score == before));
            winners[i] = score < before ? 1 : more;
            best[i] = score < before ? score : before;
        }
    /* Vectors have no integer division; these quotients are whole, so a float holds them. */
    for (int i = 0; players > 2 && i < count; i++)
        half[i] = (int16_t)((float)(FE_POT / 2) / (float)winners[i]);
}

FE_INLINE void fe_split_pots(fe_showdowns *FE_RESTRICT queue, bool split) {
    const int players = queue->players, count = queue->waiting & -FE_LANES;
    int16_t best[FE_QUEUE], prize[FE_QUEUE], best_low[FE_QUEUE], low_prize[FE_QUEUE];
    fe_find_winners(queue->scores, players, count, best, prize);
    if (split)
        fe_find_winners(queue->scores + players, players, count, best_low, low_prize);
    int32_t total = 0;
    for (int i = 0; i < count; i++) {
        int16_t no_low = split && best_low[i] != FE_NO_SCORE ? 0 : -1;
        prize[i] = (int16_t)(prize[i] + (prize[i] & no_low));
        if (split)
            low_prize[i] &= (int16_t)~no_low;
        total += queue->weights[i];
    }
    queue->total += total;

    for (int seat = 0; seat < players; seat++) {
        int32_t wins = 0, paid = 0, parts = 0, low_parts = 0;
        for (int i = 0; i < count; i++) {
            int16_t weight = queue->weights[i];
            int16_t part = prize[i] & (queue->scores[seat][i] == best[i] ? -1 : 0);
            if (split) {
                int16_t low =
                    low_prize[i] & (queue->scores[players + seat][i] == best_low[i] ? -1 : 0);
                queue->low_parts[seat][i] = low;
                low_parts += weight * low;
                part = (int16_t)(part + low);
            }
            queue->parts[seat][i] = part;
            /* As products of 16-bit numbers, each sum is one multiply-and-add instruction. */
            int16_t whole = (int16_t)((uint16_t)(part + (0x8000 - FE_POT)) >> 15);
            int16_t some = part < 1 ? part : 1;
            wins += weight * whole;
            paid += weight * some;
            parts += weight * part;
        }
        fe_seat_counts *counts = &queue->counts[seat];
        counts->wins += wins;
        counts->ties += paid - wins;
        counts->parts += parts;
        counts->low_parts += low_parts;
    }
}

FE_INLINE void fe_pots(fe_showdowns *queue) {
    if (queue->game->split)
        fe_split_pots(queue, true);
    else
        fe_split_pots(queue, false);
}

#endif
