/* 32 hands at a time. Vectors score every row as if it were valid and had no flush, and mark the
 * few rows where that is not so; the scalar code then scores or refuses those. */
#include "kernels/loops.h"

#if FE_X86_64
#include <immintrin.h>

enum {
    BLOCK = 32,
    RUN = 32,      /* blocks between two visits to the marked rows */
    SPARE_ROWS = 2 /* a block's last load reads up to six bytes past it */
};

FE_INLINE __m256i twice(const void *bytes) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes));
}

/* Leaves card c of hand h in byte h of columns[c]. */
FE_INLINE void transpose(const fe_card *cards, size_t width, __m256i columns[8]) {
    const char w = (char)width;
    const __m256i zip = _mm256_broadcastsi128_si256(
        _mm_add_epi8(_mm_setr_epi8(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7),
                     _mm_setr_epi8(0, w, 0, w, 0, w, 0, w, 0, w, 0, w, 0, w, 0, w)));
    __m256i twos[8], fours[8], eights[8]; /* by how many hands lie side by side */
    for (size_t i = 0; i < 8; i++) {
        __m128i low = _mm_loadu_si128((const void *)(cards + 2 * i * width));
        __m128i high = _mm_loadu_si128((const void *)(cards + (2 * i + 16) * width));
        twos[i] =
            _mm256_shuffle_epi8(_mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1), zip);
    }
    for (int i = 0; i < 4; i++) {
        fours[i] = _mm256_unpacklo_epi16(twos[2 * i], twos[2 * i + 1]);
        fours[i + 4] = _mm256_unpackhi_epi16(twos[2 * i], twos[2 * i + 1]);
    }
    for (int i = 0; i < 4; i++) {
        int to = (i & 1) + 2 * (i & 2);
        eights[to] = _mm256_unpacklo_epi32(fours[2 * i], fours[2 * i + 1]);
        eights[to + 2] = _mm256_unpackhi_epi32(fours[2 * i], fours[2 * i + 1]);
    }
    for (int i = 0; i < 4; i++) {
        columns[2 * i] = _mm256_unpacklo_epi64(eights[2 * i], eights[2 * i + 1]);
        columns[2 * i + 1] = _mm256_unpackhi_epi64(eights[2 * i], eights[2 * i + 1]);
    }
}

/* A bit for each hand with a flush, a duplicate, or an id outside the deck. */
FE_INLINE uint32_t mark(const __m256i columns[8], size_t width, fe_card lowest_card) {
    /* A shuffle reads the low four bits of an id, and the suit is the lowest two of those. */
    const __m256i minor = _mm256_set1_epi32(0x00001001), major = _mm256_set1_epi32(0x10010000);
    /* Counters start at 3, so a fifth card of a suit sets its top bit. */
    __m256i minors = _mm256_set1_epi8(0x33), majors = minors;
    __m256i least = columns[0], most = columns[0], marked = _mm256_setzero_si256();
    for (size_t i = 0; i < width; i++) {
        minors = _mm256_add_epi8(minors, _mm256_shuffle_epi8(minor, columns[i]));
        majors = _mm256_add_epi8(majors, _mm256_shuffle_epi8(major, columns[i]));
        least = _mm256_min_epu8(least, columns[i]);
        most = _mm256_max_epu8(most, columns[i]);
        for (size_t j = 0; j < i; j++)
            marked = _mm256_or_si256(marked, _mm256_cmpeq_epi8(columns[i], columns[j]));
    }
    __m256i suits = _mm256_or_si256(minors, majors);
    marked = _mm256_or_si256(marked, _mm256_or_si256(suits, _mm256_slli_epi16(suits, 4)));
    marked = _mm256_or_si256(marked, _mm256_adds_epu8(most, _mm256_set1_epi8(128 - 52)));
    marked = _mm256_or_si256(marked, _mm256_sub_epi8(least, _mm256_set1_epi8((char)lowest_card)));
    return (uint32_t)_mm256_movemask_epi8(marked);
}

/* The hands' rank keys, in order. */
FE_INLINE void add_keys(const __m256i columns[8], size_t width, uint32_t *keys) {
    __m256i bytes[4] = {0};
    for (size_t i = 0; i < width; i++) {
        __m256i ranks = _mm256_and_si256(_mm256_srli_epi16(columns[i], 2), _mm256_set1_epi8(15));
        for (int b = 0; b < 4; b++)
            bytes[b] = _mm256_add_epi8(
                bytes[b], _mm256_shuffle_epi8(twice(fe_rank_key_bytes + 16 * b), ranks));
    }
    __m256i low[2] = {_mm256_unpacklo_epi8(bytes[0], bytes[1]),
                      _mm256_unpackhi_epi8(bytes[0], bytes[1])};
    __m256i high[2] = {_mm256_unpacklo_epi8(bytes[2], bytes[3]),
                       _mm256_unpackhi_epi8(bytes[2], bytes[3])};
    const __m256i multiplier = _mm256_set1_epi32((int)FE_RANK_MULTIPLIER);
    for (int i = 0; i < 2; i++) {
        __m256i first = _mm256_mullo_epi32(_mm256_unpacklo_epi16(low[i], high[i]), multiplier);
        __m256i second = _mm256_mullo_epi32(_mm256_unpackhi_epi16(low[i], high[i]), multiplier);
        _mm256_storeu_si256((void *)(keys + 8 * i), _mm256_permute2x128_si256(first, second, 0x20));
        _mm256_storeu_si256((void *)(keys + 8 * i + 16),
                            _mm256_permute2x128_si256(first, second, 0x31));
    }
}

FE_INLINE void look_up(const fe_ranking *ranking, const uint32_t *keys, size_t width,
                       uint16_t *FE_RESTRICT scores) {
    for (size_t i = 0; i < BLOCK; i += 8)
        for (size_t j = i; j < i + 8; j++)
            scores[j] = (uint16_t)fe_rank_score(ranking, keys[j], width);
}

FE_INLINE fe_status score_rows(const fe_game *game, const fe_card *cards, size_t rows, size_t width,
                               uint16_t *scores, size_t *bad_row) {
    const fe_ranking ranking = *game->share[FE_HIGH].ranking;
    const uint64_t deck = game->deck;
    const fe_card lowest_card = fe_lowest_card(game);
    size_t done = 0;
    while (rows - done >= BLOCK + SPARE_ROWS) {
        size_t blocks = (rows - done - SPARE_ROWS) / BLOCK, count = 0;
        blocks = blocks < RUN ? blocks : RUN;
        uint32_t keys[2][BLOCK];
        uint16_t marked[RUN * BLOCK + 1];
        for (size_t block = 0; block < blocks; block++) {
            __m256i columns[8];
            transpose(cards + (done + block * BLOCK) * width, width, columns);
            /* Looking up the block before this one lets its loads overlap the vector work. */
            add_keys(columns, width, keys[block & 1]);
            if (block > 0)
                look_up(&ranking, keys[~block & 1], width, scores + done + (block - 1) * BLOCK);
            /* Three marks are listed whether or not they exist, which spares a mispredicted loop.
             */
            uint64_t marks = mark(columns, width, lowest_card);
            do {
                for (int i = 0; i < 3; i++) {
                    marked[count] =
                        (uint16_t)(block * BLOCK + (size_t)fe_lowest_bit(marks | 1ull << BLOCK));
                    count += marks != 0;
                    marks &= marks - 1;
                }
            } while (marks);
        }
        look_up(&ranking, keys[~blocks & 1], width, scores + done + (blocks - 1) * BLOCK);
        for (size_t i = 0; i < count; i++) {
            size_t row = done + marked[i];
            fe_status status =
                fe_score_row(game, &ranking, deck, cards + row * width, width, scores + row);
            if (status != FE_OK) {
                *bad_row = row;
                return status;
            }
        }
        done += blocks * BLOCK;
    }
    fe_status status =
        fe_batch_portable(game, cards + done * width, rows - done, width, scores + done, bad_row);
    if (status != FE_OK)
        *bad_row += done;
    return status;
}

fe_status fe_batch_avx2(const fe_game *game, const fe_card *cards, size_t rows, size_t width,
                        uint16_t *scores, size_t *bad_row) {
    if (width == 7)
        return score_rows(game, cards, rows, 7, scores, bad_row);
    if (width == 6)
        return score_rows(game, cards, rows, 6, scores, bad_row);
    return score_rows(game, cards, rows, 5, scores, bad_row);
}
#endif
