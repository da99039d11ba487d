/* fasteval: scoring seven cards with no function call, for the inner loop of a C or C++ program.
 *
 * These check their cards, and give the statuses and scores of their namesakes in fasteval.h. They
 * read the library's tables directly, so compile again whenever you link a new release. */
#ifndef FASTEVAL_INLINE_H
#define FASTEVAL_INLINE_H

#include "fasteval.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Private. */
extern const uint64_t fe_card_sums[512];
extern const uint16_t fe_rank_offsets7[8192], fe_standard_scores7[65536], fe_standard_flushes[8192];

/* Private. Scores `count` cards with the key and the bits of the other 7 - count, or gives 0 for a
 * joker or a fault. Adding the cards' bits and ORing them agree only when none comes twice. */
static inline uint16_t fe_inline_score_(uint64_t key, uint64_t bits, const fe_card *cards,
                                        int count) {
    uint64_t added = bits;
    for (int i = 0; i < count; i++) {
        const uint64_t *card = fe_card_sums + 2 * cards[i];
        key += card[0];
        added += card[1];
        bits |= card[1];
    }
    const uint64_t ordinary_cards = 0x1fff1fff1fff1fffu;
    /* A counter is 4 bits, so adding 3 makes a fifth card of a suit set its top one. */
    const uint64_t flush = (key + 0x3333u) & 0x8888u;
    if (added != (bits & ordinary_cards))
        return 0;
    if (flush) {
        const int suit = (flush > 0x8u) + (flush > 0x80u) + (flush > 0x800u);
        return fe_standard_flushes[bits >> 16 * suit & 0x1fffu];
    }
    return fe_standard_scores7[((key >> 32) + fe_rank_offsets7[key >> 51]) & 0xffffu];
}

/* fe_evaluate for seven cards. */
static inline fe_status fe_inline_evaluate7(const fe_card cards[7], uint16_t *score) {
    const uint16_t found = fe_inline_score_(0, 0, cards, 7);
    if (!found)
        return fe_evaluate(cards, 7, score);
    *score = found;
    return FE_OK;
}

/* Scores two hole cards with a board of 3 to 5 that fe_hand_add has added up, and leaves the board
 * as it is. A board of five is the quick one. */
static inline fe_status fe_inline_evaluate_with(const fe_hand *board, const fe_card hole[2],
                                                uint16_t *score) {
    const uint16_t found =
        board->count == 5 ? fe_inline_score_(board->key, board->cards, hole, 2) : 0;
    if (found) {
        *score = found;
        return FE_OK;
    }
    fe_hand hand = *board;
    const fe_status status = fe_hand_add(&hand, hole, 2);
    return status == FE_OK ? fe_hand_score(&hand, score) : status;
}

#ifdef __cplusplus
}
#endif

#endif
