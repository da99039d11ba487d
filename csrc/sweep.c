/* Two ranges, a board at a time. Combos are sorted from worst to best. A running total of opposing
 * weight, less the subtotals of a combo's own two cards, is then the weight that the combo beats.
 *
 * A unit is a multiset of ranks to come and a suit for each. Boards with equal ranks are thus
 * neighbours, and those that allow no flush share one sorted order. */
#include "counting.h"
#include "symmetry.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    INDEX_BITS = 11, /* an entry of an order is score << INDEX_BITS | index */
    /* Subtracting subtotals would drown a tiny weight in the rounding of big ones. So weights are
     * cut into limbs short enough that 1,326 add up exactly, and each limb has a pass of its own.
     */
    LIMB_BITS = 53 - INDEX_BITS,
    MAX_LIMBS = 1074 / LIMB_BITS + 1
};

typedef struct {
    double beaten, reached, all; /* opposing weight that is worse, no better, and there at all */
} standing;

typedef struct {
    const fe_job *job;
    int count;
    fe_holding combos[FE_COMBOS]; /* those of either player */
    double weights[2][FE_COMBOS];
    int limb_counts[2];
    double limbs[2][MAX_LIMBS][FE_COMBOS];

    uint32_t plain_order[FE_COMBOS], flush_order[FE_COMBOS];
    uint64_t plain_ranks, flush_ranks, flush_cards; /* the boards that they were sorted for */

    int live_count;
    uint32_t live[FE_COMBOS + 1]; /* the order, less what the board blocks */
    standing standings[FE_COMBOS];
} sweep;

FE_INLINE unsigned index_of(uint32_t entry) {
    return entry & ((1u << INDEX_BITS) - 1);
}

static void cut_into_limbs(sweep *s, int seat) {
    double rest[FE_COMBOS];
    memcpy(rest, s->weights[seat], (size_t)s->count * sizeof *rest);
    bool more = true;
    for (int limb = 0; more && limb < MAX_LIMBS; s->limb_counts[seat] = ++limb) {
        const int shift = LIMB_BITS * (limb + 1);
        more = false;
        for (int i = 0; i < s->count; i++) {
            bool whole = rest[i] == 0 || rest[i] == 1;
            s->limbs[seat][limb][i] = whole ? rest[i] : ldexp(floor(ldexp(rest[i], shift)), -shift);
            rest[i] -= s->limbs[seat][limb][i];
            more |= rest[i] > 0;
        }
    }
}

static sweep *sweep_new(const fe_job *job) {
    sweep *s = malloc(sizeof *s);
    fe_holding *holdings = malloc(FE_COMBOS * sizeof *holdings);
    if (!s || !holdings) {
        free(s);
        free(holdings);
        return NULL;
    }
    s->job = job;
    s->count = 0;
    s->plain_ranks = s->flush_ranks = s->flush_cards = UINT64_MAX;
    uint16_t places[FE_COMBOS] = {0}; /* index + 1 */
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0, size = fe_seat_holdings(job, seat, holdings); i < size; i++) {
            uint16_t *place = &places[holdings[i].combo];
            if (!*place) {
                s->combos[s->count] = holdings[i];
                s->weights[0][s->count] = s->weights[1][s->count] = 0;
                *place = (uint16_t)++s->count;
            }
            s->weights[seat][*place - 1] = holdings[i].weight;
        }
    free(holdings);
    cut_into_limbs(s, 0);
    cut_into_limbs(s, 1);
    return s;
}

/* A radix sort of 13-bit scores, highest first. Combos that the board blocks land anywhere. */
static void sort_combos(const sweep *s, fe_sum board, int suit, uint32_t *FE_RESTRICT order) {
    const fe_ranking ranking = *s->job->game->ranking;
    uint32_t halfway[FE_COMBOS];
    uint16_t fine[64] = {0}, coarse[128] = {0};
    for (int i = 0; i < s->count; i++) {
        fe_sum hand = fe_join(board, s->combos[i].sum);
        uint32_t score = (uint32_t)fe_river_score(&ranking, hand, suit);
        order[i] = score << INDEX_BITS | (uint32_t)i;
        fine[score & 63]++;
        coarse[score >> 6]++;
    }
    for (int i = 62; i >= 0; i--)
        fine[i] = (uint16_t)(fine[i] + fine[i + 1]);
    for (int i = 126; i >= 0; i--)
        coarse[i] = (uint16_t)(coarse[i] + coarse[i + 1]);
    for (int i = s->count - 1; i >= 0; i--)
        halfway[--fine[order[i] >> INDEX_BITS & 63]] = order[i];
    for (int i = s->count - 1; i >= 0; i--)
        order[--coarse[halfway[i] >> (INDEX_BITS + 6)]] = halfway[i];
}

static void order_for_board(sweep *s, fe_sum board) {
    const int suit = fe_flush_suit(board.key);
    const uint64_t ranks = board.key >> 32;
    const uint32_t *order = s->plain_order;
    if (fe_long_suits(board.key, 3)) {
        const uint64_t suited = board.cards & (uint64_t)FE_RANK_BITS << 16 * suit;
        if (s->flush_ranks != ranks || s->flush_cards != suited)
            sort_combos(s, board, suit, s->flush_order);
        s->flush_ranks = ranks;
        s->flush_cards = suited;
        order = s->flush_order;
    } else if (s->plain_ranks != ranks) {
        sort_combos(s, board, suit, s->plain_order);
        s->plain_ranks = ranks;
    }
    int count = 0;
    for (int i = 0; i < s->count; i++) {
        s->live[count] = order[i];
        count += !(s->combos[index_of(order[i])].sum.cards & board.cards);
    }
    s->live[s->live_count = count] = UINT32_MAX; /* ends the last run of equal scores */
}

FE_INLINE void pass(sweep *FE_RESTRICT s, const double *weights, bool adding) {
    double total = 0, by_card[52] = {0};
    for (int start = 0, end; start < s->live_count; start = end) {
        const uint32_t score = s->live[start] >> INDEX_BITS;
        for (end = start; s->live[end] >> INDEX_BITS == score; end++) {
            const fe_holding *combo = &s->combos[index_of(s->live[end])];
            double beaten = total - by_card[combo->high] - by_card[combo->low];
            s->standings[end].beaten = adding ? s->standings[end].beaten + beaten : beaten;
        }
        for (int i = start; i < end; i++) {
            const unsigned index = index_of(s->live[i]);
            total += weights[index];
            by_card[s->combos[index].high] += weights[index];
            by_card[s->combos[index].low] += weights[index];
        }
        /* The opponent's copy of the very same combo is in both subtotals. */
        for (int i = start; i < end; i++) {
            const unsigned index = index_of(s->live[i]);
            const fe_holding *combo = &s->combos[index];
            double reached = total - by_card[combo->high] - by_card[combo->low] + weights[index];
            s->standings[i].reached = adding ? s->standings[i].reached + reached : reached;
        }
    }
    for (int i = 0; i < s->live_count; i++) {
        const unsigned index = index_of(s->live[i]);
        const fe_holding *combo = &s->combos[index];
        double all = total - by_card[combo->high] - by_card[combo->low] + weights[index];
        s->standings[i].all = adding ? s->standings[i].all + all : all;
    }
}

/* Fills `standings`, in the order of `live`, against the other player's range. */
static void find_standings(sweep *s, int seat) {
    pass(s, s->limbs[!seat][0], false);
    for (int limb = 1; limb < s->limb_counts[!seat]; limb++)
        pass(s, s->limbs[!seat][limb], true);
}

static void add_details(const sweep *s, int seat, int twins, fe_run *run) {
    for (int i = 0; i < s->live_count; i++) {
        const unsigned index = index_of(s->live[i]);
        const standing *at = &s->standings[i];
        const double weight = twins * s->weights[seat][index];
        if (run->combos)
            fe_credit_combo(run, seat, s->combos[index].combo,
                            weight * (at->beaten + at->reached) / 2, weight * at->all);
        if (run->categories) {
            int category = fe_game_category(s->job->game, (int)(s->live[i] >> INDEX_BITS));
            run->categories[seat * FE_CATEGORIES + category - 1] += weight * at->all;
        }
    }
}

static void add_board(sweep *s, int twins, void *context) {
    fe_run *run = context;
    double wins = 0, ties = 0, losses = 0;
    find_standings(s, 0);
    for (int i = 0; i < s->live_count; i++) {
        const standing *at = &s->standings[i];
        const double weight = s->weights[0][index_of(s->live[i])];
        wins += weight * at->beaten;
        ties += weight * (at->reached - at->beaten);
        losses += weight * (at->all - at->reached);
    }
    fe_add_heads_up(&run->totals, twins * wins, twins * ties, twins * losses);
    if (run->combos || run->categories) {
        add_details(s, 0, twins, run);
        find_standings(s, 1);
        add_details(s, 1, twins, run);
    }
}

typedef void board_function(sweep *s, int twins, void *context);

static fe_status each_board(const fe_job *job, uint64_t first, uint64_t count, uint32_t symmetries,
                            board_function *visit, void *context) {
    sweep *s = sweep_new(job);
    if (!s)
        return FE_NO_MEMORY;
    const int size = job->to_come;
    const uint64_t last_suiting = ((uint64_t)1 << 2 * size) - 1;
    uint64_t ranks[5];
    fe_nth_multiset(first >> 2 * size, size, 13, ranks);
    for (uint64_t unit = first; unit < first + count; unit++) {
        fe_sum board = job->board;
        bool valid = true;
        /* The top card's suit changes fastest, which spreads the boards that count evenly. */
        for (int i = size - 1, above = 52; valid && i >= 0; i--) {
            int card = (int)(4 * ranks[i] + (unit >> 2 * (size - 1 - i) & 3));
            valid = card < above && (fe_card_bits[card] & job->unseen);
            board = fe_add(board, (unsigned)(above = card));
        }
        uint32_t group = symmetries;
        int twins = valid ? fe_count_twins(board.cards, &group) : 0;
        if (twins) {
            order_for_board(s, board);
            visit(s, twins, context);
        }
        if ((unit & last_suiting) == last_suiting)
            fe_next_multiset(size, ranks);
    }
    free(s);
    return FE_OK;
}

fe_status fe_run_sweep(const fe_job *job, uint64_t first, uint64_t count, fe_run *run) {
    return each_board(job, first, count, job->symmetries, add_board, run);
}

typedef struct {
    size_t bins;
    double *sums;
} histograms;

static void bin_board(sweep *s, int twins, void *context) {
    const histograms *out = context;
    find_standings(s, 0);
    for (int i = 0; i < s->live_count; i++) {
        const standing *at = &s->standings[i];
        if (!(at->all > 0))
            continue;
        /* Dividing last puts an equity that is exactly on an edge in the bin above it. */
        size_t bin = (size_t)((at->beaten + at->reached) * (double)out->bins / (2 * at->all));
        size_t row = s->combos[index_of(s->live[i])].combo * out->bins;
        out->sums[row + (bin < out->bins ? bin : out->bins - 1)] += twins * at->all;
    }
}

fe_status fe_job_histograms(const fe_job *job, size_t bins, double *sums) {
    if (bins == 0)
        return FE_BAD_COUNT;
    return each_board(job, 0, fe_job_units(job, FE_SWEEP), 1, bin_board, &(histograms){bins, sums});
}
