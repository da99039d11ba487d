/* Splitting pots with vectors, a showdown to a 16-bit lane. A kernel includes this after its vector
 * operations, with SPLIT_LOOP as the function's name. */
#include "kernels/loops.h"

enum { SHOWDOWNS = VECTOR_BYTES / 2, VECTORS = FE_QUEUE / SHOWDOWNS };
_Static_assert(FE_LANES % SHOWDOWNS == 0, "the queue is padded to whole vectors");

/* By the number of winners, the two bytes of each one's part of half a pot. */
#define PART(winners, shift) (uint8_t)(FE_POT / 2 / (winners) >> (shift))
#define PARTS(s)                                                                                   \
    {0,          PART(1, s), PART(2, s), PART(3, s), PART(4, s), PART(5, s),                       \
     PART(6, s), PART(7, s), PART(8, s), PART(9, s), PART(10, s)}
static const uint8_t low_bytes[16] = PARTS(0), high_bytes[16] = PARTS(8);

/* Finds the best scores, and returns each winner's part of half a pot. */
FE_INLINE vector find_winners(int16_t (*scores)[FE_QUEUE], int players, int at, vector *best) {
    vector least = load(scores[0] + at), winners = splat8(0);
    for (int seat = 1; seat < players; seat++)
        least = min16(least, load(scores[seat] + at));
    for (int seat = 0; seat < players; seat++)
        winners = subtract16(winners, equal16(least, load(scores[seat] + at)));
    *best = least;
    /* In each lookup the lane's other byte is 0, and so finds 0. */
    return bits_or(look_up8(load_repeated(low_bytes), winners),
                   look_up8(load_repeated(high_bytes), shift_left16(winners, 8)));
}

FE_INLINE void split_pots(fe_queue *queue, int players, bool has_low) {
    const int vectors = queue->waiting / SHOWDOWNS;
    const vector zero = splat8(0);
    vector best[VECTORS], prize[VECTORS], best_low[VECTORS], low_prize[VECTORS], total = zero;
    for (int v = 0; v < vectors; v++) {
        const int at = v * SHOWDOWNS;
        const vector half = find_winners(queue->scores[FE_HIGH], players, at, &best[v]);
        vector other_half = half;
        if (has_low) {
            const vector low = find_winners(queue->scores[FE_LOW], players, at, &best_low[v]);
            const vector no_low = equal16(best_low[v], splat16(FE_NO_SCORE));
            low_prize[v] = bits_without(low, no_low);
            other_half = bits_and(no_low, half);
        }
        prize[v] = add16(half, other_half);
        total = add_products16(total, load(queue->weights + at), splat16(1));
    }
    const int32_t weight = total32(total);
    queue->total += weight;

    for (int seat = 0; seat < players; seat++) {
        /* A comparison that holds is -1, so the first two count down. */
        vector wins = zero, losses = zero, parts = zero, low_parts = zero;
        for (int v = 0; v < vectors; v++) {
            const int at = v * SHOWDOWNS;
            const vector weights = load(queue->weights + at);
            vector part =
                bits_and(equal16(load(queue->scores[FE_HIGH][seat] + at), best[v]), prize[v]);
            if (has_low) {
                const vector winning = equal16(load(queue->scores[FE_LOW][seat] + at), best_low[v]);
                const vector low = bits_and(winning, low_prize[v]);
                store(queue->low_parts[seat] + at, low);
                low_parts = add_products16(low_parts, weights, low);
                part = add16(part, low);
            }
            store(queue->parts[seat] + at, part);
            wins = add_products16(wins, weights, equal16(part, splat16(FE_POT)));
            losses = add_products16(losses, weights, equal16(part, zero));
            parts = add_products16(parts, weights, part);
        }
        fe_seat_counts *counts = &queue->counts[seat];
        counts->wins -= total32(wins);
        counts->ties += weight + total32(add32(wins, losses));
        counts->parts += total32(parts);
        counts->low_parts += has_low ? total32(low_parts) : 0;
    }
}

void SPLIT_LOOP(fe_queue *queue) {
    /* A constant number of players unrolls the commonest cases. */
    if (queue->game->shares > FE_LOW)
        split_pots(queue, queue->players, true);
    else if (queue->players == 2)
        split_pots(queue, 2, false);
    else if (queue->players == 3)
        split_pots(queue, 3, false);
    else
        split_pots(queue, queue->players, false);
}
