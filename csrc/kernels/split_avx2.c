/* Splitting pots, sixteen showdowns at a time. */
#include "kernels/loops.h"

#if FE_X86_64
#include <immintrin.h>

enum { VECTORS = FE_QUEUE / FE_LANES };
_Static_assert(VECTORS *FE_MAX_QUEUE_WEIGHT <= INT16_MAX, "a lane's weights add up in 16 bits");

FE_INLINE __m256i load(const int16_t *lanes, int vector) {
    return _mm256_loadu_si256((const void *)(lanes + vector * FE_LANES));
}

FE_INLINE int32_t add_lanes(__m256i lanes) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1)));
}

/* Finds the best scores, and returns each winner's part of half a pot. */
FE_INLINE __m256i find_winners(int16_t (*scores)[FE_QUEUE], int players, int vector,
                               __m256i *best) {
    __m256i least = load(scores[0], vector), winners = _mm256_setzero_si256();
    for (int seat = 1; seat < players; seat++)
        least = _mm256_min_epi16(least, load(scores[seat], vector));
    for (int seat = 0; seat < players; seat++)
        winners = _mm256_sub_epi16(winners, _mm256_cmpeq_epi16(least, load(scores[seat], vector)));
    *best = least;
    /* A shuffle looks up each byte of the quotient. Entry 0 is 0, for the count's own high byte. */
#define BYTE(winners, shift) (char)(uint8_t)(FE_POT / 2 / (winners) >> (shift))
#define BYTES(s)                                                                                   \
    _mm256_broadcastsi128_si256(_mm_setr_epi8(0, BYTE(1, s), BYTE(2, s), BYTE(3, s), BYTE(4, s),   \
                                              BYTE(5, s), BYTE(6, s), BYTE(7, s), BYTE(8, s),      \
                                              BYTE(9, s), BYTE(10, s), 0, 0, 0, 0, 0))
    return _mm256_or_si256(_mm256_shuffle_epi8(BYTES(0), winners),
                           _mm256_shuffle_epi8(BYTES(8), _mm256_slli_epi16(winners, 8)));
}

FE_INLINE void split_pots(fe_queue *queue, int players, bool has_low) {
    const int vectors = queue->waiting / FE_LANES;
    const __m256i zero = _mm256_setzero_si256(), ones = _mm256_set1_epi16(1);
    __m256i best[VECTORS], prize[VECTORS], best_low[VECTORS], low_prize[VECTORS], total = zero;
    for (int v = 0; v < vectors; v++) {
        __m256i half = find_winners(queue->scores[FE_HIGH], players, v, &best[v]),
                other_half = half;
        if (has_low) {
            __m256i low = find_winners(queue->scores[FE_LOW], players, v, &best_low[v]);
            __m256i no_low = _mm256_cmpeq_epi16(best_low[v], _mm256_set1_epi16(FE_NO_SCORE));
            low_prize[v] = _mm256_andnot_si256(no_low, low);
            other_half = _mm256_and_si256(no_low, half);
        }
        prize[v] = _mm256_add_epi16(half, other_half);
        total = _mm256_add_epi16(total, load(queue->weights, v));
    }
    queue->total += add_lanes(_mm256_madd_epi16(total, ones));

    for (int seat = 0; seat < players; seat++) {
        __m256i wins = zero, paid = zero, parts = zero, low_parts = zero;
        for (int v = 0; v < vectors; v++) {
            const __m256i weights = load(queue->weights, v);
            __m256i winning = _mm256_cmpeq_epi16(load(queue->scores[FE_HIGH][seat], v), best[v]);
            __m256i part = _mm256_and_si256(winning, prize[v]);
            if (has_low) {
                winning = _mm256_cmpeq_epi16(load(queue->scores[FE_LOW][seat], v), best_low[v]);
                const __m256i low = _mm256_and_si256(winning, low_prize[v]);
                _mm256_storeu_si256((void *)(queue->low_parts[seat] + v * FE_LANES), low);
                low_parts = _mm256_add_epi32(low_parts, _mm256_madd_epi16(weights, low));
                part = _mm256_add_epi16(part, low);
            }
            _mm256_storeu_si256((void *)(queue->parts[seat] + v * FE_LANES), part);
            const __m256i whole = _mm256_cmpeq_epi16(part, _mm256_set1_epi16(FE_POT));
            wins = _mm256_add_epi16(wins, _mm256_and_si256(weights, whole));
            paid = _mm256_add_epi16(paid, _mm256_sign_epi16(weights, part));
            parts = _mm256_add_epi32(parts, _mm256_madd_epi16(weights, part));
        }
        fe_seat_counts *counts = &queue->counts[seat];
        counts->wins += add_lanes(_mm256_madd_epi16(wins, ones));
        counts->ties += add_lanes(_mm256_madd_epi16(_mm256_sub_epi16(paid, wins), ones));
        counts->parts += add_lanes(parts);
        counts->low_parts += has_low ? add_lanes(low_parts) : 0;
    }
}

void fe_split_avx2(fe_queue *queue) {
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
#endif
