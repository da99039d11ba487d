/* Wild cards. A joker's rank matters without a flush and its suit only with one, so the two are
 * searched apart: at most 91 and 45 lookups, not 1,081 substitutions. */
#include "base/cards.h"
#include <string.h>

static int best_by_ranks(fe_sum sum, size_t count, int jokers) {
    const uint16_t *scores = FE_HOLDEM->ranking->scores[count - 5];
    uint32_t key = (uint32_t)(sum.key >> 32), keys[13];
    bool room_for_two[13];
    int open = 0, best = FE_NO_SCORE;
    for (int rank = 0; rank < 13; rank++) {
        int held = fe_count_rank(sum.cards, rank);
        keys[open] = fe_rank_key(rank);
        room_for_two[open] = held < 3;
        open += held < 4;
    }
    for (int i = 0; i < open; i++) {
        if (jokers == 1)
            best = fe_min(best, fe_rank_score(scores, key + keys[i], count));
        else
            for (int j = i + !room_for_two[i]; j < open; j++)
                best = fe_min(best, fe_rank_score(scores, key + keys[i] + keys[j], count));
    }
    return best;
}

static int best_flush(unsigned ranks, int jokers) {
    int best = FE_NO_SCORE;
    for (unsigned first = ~ranks & FE_RANK_BITS; first; first &= first - 1) {
        unsigned grown = ranks | (first & (0u - first));
        best = fe_min(best, fe_standard_flushes[grown]);
        for (unsigned second = first & (first - 1); jokers == 2 && second; second &= second - 1)
            best = fe_min(best, fe_standard_flushes[grown | (second & (0u - second))]);
    }
    return best;
}

int fe_joker_score(fe_sum sum, size_t count) {
    int jokers = (sum.cards & FE_JOKER_BITS) == FE_JOKER_BITS ? 2 : 1;
    int best = best_by_ranks(sum, count, jokers);
    /* Only one suit can come this close to a flush. */
    unsigned suits = fe_long_suits(sum.key, (unsigned)(5 - jokers));
    if (suits)
        best =
            fe_min(best, best_flush(fe_suit_ranks(sum.cards, fe_lowest_bit(suits) >> 2), jokers));
    return best;
}

fe_status fe_expand_jokers(const fe_card *cards, size_t count, fe_card *expanded) {
    uint16_t best, score;
    fe_status status = fe_evaluate(cards, count, &best);
    if (status != FE_OK)
        return status;
    memmove(expanded, cards, count);
    /* Each joker takes the highest card that keeps the score. */
    for (size_t i = 0; i < count; i++) {
        if (expanded[i] < FE_SMALL_JOKER)
            continue;
        for (int card = 51; card >= 0; card--) {
            expanded[i] = (fe_card)card;
            if (fe_evaluate(expanded, count, &score) == FE_OK && score == best)
                break;
        }
    }
    return FE_OK;
}
