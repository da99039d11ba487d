#include "methods/rows.h"
#include "scoring/omaha.h"

static void fill_any_five(const fe_job *job, fe_sum hole, fe_row *FE_RESTRICT rows) {
    const uint16_t *scores = job->game->ranking->scores[2];
    const uint32_t *keys = fe_multiset_keys + fe_first_row(job);
    uint32_t last[13];
    for (int rank = 0; rank < 13; rank++)
        last[rank] = (uint32_t)((job->board.key + hole.key) >> 32) + fe_rank_key(rank);
    for (int row = 0, count = fe_count_rows(job); row < count; row++) {
        for (int rank = 0; rank < 13; rank++)
            rows[row].lanes[rank] = (int16_t)fe_rank_score(scores, keys[row] + last[rank], 7);
        for (int lane = 13; lane < FE_LANES; lane++)
            rows[row].lanes[lane] = FE_NO_SCORE;
    }
}

/* The best hand from two given board ranks and a third by lane, worked out on first use. */
typedef struct {
    const int16_t *table;
    int pairs[FE_MAX_PAIRS], pair_count;
    bool ready[91];
    fe_row rows[91];
} triple_scores;

static const fe_row *with_ranks(triple_scores *triples, int first, int second) {
    int pair = fe_rank_pair(first, second);
    if (!triples->ready[pair]) {
        triples->ready[pair] = true;
        for (int lane = 0; lane < FE_LANES; lane++) {
            int best = FE_NO_SCORE;
            for (int i = 0; lane < 13 && i < triples->pair_count; i++)
                best = fe_min(best, triples->table[fe_triple_row(pair, lane) + triples->pairs[i]]);
            triples->rows[pair].lanes[lane] = (int16_t)best;
        }
    }
    return &triples->rows[pair];
}

static void fill_two_play(const fe_job *job, fe_sum hole, bool low, fe_row *FE_RESTRICT rows) {
    triple_scores triples = {.table = low ? fe_omaha_lows : fe_omaha_highs};
    fe_card cards[FE_MAX_HOLE];
    triples.pair_count = fe_hole_pairs(cards, fe_list_cards(hole.cards, cards), triples.pairs);
    int ranks[4], shown = fe_list_cards(job->board.cards, cards);
    for (int i = 0; i < shown; i++)
        ranks[i] = cards[i] >> 2;

    for (int row = 0, count = fe_count_rows(job); row < count; row++) {
        for (int i = shown; i < 4; i++)
            ranks[i] = fe_multiset_ranks[fe_first_row(job) + row] >> 4 * (i - shown) & 15;
        fe_row best;
        int without_last = FE_NO_SCORE;
        for (int lane = 0; lane < FE_LANES; lane++)
            best.lanes[lane] = FE_NO_SCORE;
        for (int i = 1; i < 4; i++)
            for (int j = 0; j < i; j++) {
                const int16_t *lanes = with_ranks(&triples, ranks[i], ranks[j])->lanes;
                for (int k = 0; k < j; k++)
                    without_last = fe_min(without_last, lanes[ranks[k]]);
                best = fe_best_of(best, lanes);
            }
        rows[row] = fe_at_least(&best, (int16_t)without_last);
    }
}

void fe_fill_rows(const fe_job *job, fe_sum hole, bool low, fe_row *rows) {
    if (job->game->two_play)
        fill_two_play(job, hole, low, rows);
    else
        fill_any_five(job, hole, rows);
}
