/* Two ranges, a board at a time. The opposing combos are swept from best to worst, keeping a
 * running total of their weight and a subtotal for each card. The total at a combo's own score,
 * less the subtotals of its two cards, is then the weight that beats it.
 *
 * A unit is a multiset of ranks to come and a suit for each. Boards with equal ranks are thus
 * neighbours, and those that allow no flush share one ranking of the combos. */
#include "base/counting.h"
#include "spot/symmetry.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Subtracting subtotals would drown a tiny weight in the rounding of big ones. So weights are
     * cut into limbs short enough that 1,326 add up exactly, and each limb has a pass of its own.
     */
    LIMB_BITS = 53 - 11,
    MAX_LIMBS = 1074 / LIMB_BITS + 1,
    SCORE_WORDS = 7462 / 64 + 1,
    /* The columns of the running sums. Cards that the range never holds share one of zeros. */
    TOTAL = 0,
    UNHELD = 1,
    MAX_COLUMNS = 2 + 52
};

typedef struct {
    int count, limb_count, width;
    uint8_t columns[52];
    fe_holding combos[FE_COMBOS];
    double limbs[MAX_LIMBS][FE_COMBOS]; /* by combo index */
} side;

/* Where one player's combos stand among the levels: the opponent's distinct scores, best first. */
typedef struct {
    int levels;
    uint16_t opposing[FE_COMBOS];                 /* the level of each opposing combo */
    uint16_t better[FE_COMBOS], reach[FE_COMBOS]; /* levels that beat an own one; or also tie it */
} placing;

typedef struct {
    uint64_t ranks, suited; /* of the boards that it holds for */
    uint16_t scores[2][FE_COMBOS];
    placing placings[2];
} ranking;

/* Opposing weight. */
typedef struct {
    double wins, ties, losses;
} standing;

typedef struct {
    const fe_job *job;
    bool both; /* whether the second player's standings are wanted too */
    fe_sum board;
    const ranking *ranked;
    ranking rankings[2]; /* the last for a board with no flush, and with one */
    standing standings[FE_COMBOS];
    side sides[2];
    double sums[(FE_COMBOS + 1) * MAX_COLUMNS]; /* row k adds up the levels before k */
} sweep;

static void read_side(const fe_job *job, int seat, side *own) {
    double rest[FE_COMBOS];
    own->count = fe_seat_holdings(job, seat, own->combos);
    own->width = UNHELD + 1;
    memset(own->columns, UNHELD, sizeof own->columns);
    uint64_t held = 0;
    for (int i = 0; i < own->count; i++) {
        rest[i] = own->combos[i].weight;
        held |= own->combos[i].sum.cards;
    }
    for (; held; held &= held - 1)
        own->columns[fe_first_card(held)] = (uint8_t)own->width++;

    bool more = true;
    for (int limb = 0; more && limb < MAX_LIMBS; own->limb_count = ++limb) {
        const int shift = LIMB_BITS * (limb + 1);
        memset(own->limbs[limb], 0, sizeof own->limbs[limb]);
        more = false;
        for (int i = 0; i < own->count; i++) {
            const bool whole = rest[i] == 0 || rest[i] == 1;
            const double part = whole ? rest[i] : ldexp(floor(ldexp(rest[i], shift)), -shift);
            own->limbs[limb][own->combos[i].combo] = part;
            more |= (rest[i] -= part) > 0;
        }
    }
}

static sweep *sweep_new(const fe_job *job, bool both) {
    sweep *s = malloc(sizeof *s);
    for (int i = 0; s && i < 2; i++) {
        s->job = job;
        s->both = both;
        s->rankings[i].ranks = s->rankings[i].suited = UINT64_MAX;
        read_side(job, i, &s->sides[i]);
    }
    return s;
}

/* With a bit for each opposing score, a level is a count of bits, and nothing needs sorting. */
static void place(const uint16_t *own, int own_count, const uint16_t *opposing, int opposing_count,
                  placing *FE_RESTRICT out) {
    uint64_t present[SCORE_WORDS] = {0};
    uint16_t before[SCORE_WORDS];
    for (int i = 0; i < opposing_count; i++)
        present[opposing[i] / 64] |= (uint64_t)1 << opposing[i] % 64;
    for (int word = 0; word < SCORE_WORDS; word++)
        before[word] = (uint16_t)fe_count_bits(present[word]);
    int levels = 0;
    for (int word = 0; word < SCORE_WORDS; word++) {
        levels += before[word];
        before[word] = (uint16_t)(levels - before[word]);
    }
    out->levels = levels;
    /* Each shift leaves the score's own bit on top, and below it those of better scores. */
    for (int i = 0; i < opposing_count; i++) {
        const uint64_t bits = present[opposing[i] / 64] << (63 - opposing[i] % 64);
        out->opposing[i] = (uint16_t)(before[opposing[i] / 64] + fe_count_bits(bits) - 1);
    }
    for (int i = 0; i < own_count; i++) {
        const uint64_t bits = present[own[i] / 64] << (63 - own[i] % 64);
        out->reach[i] = (uint16_t)(before[own[i] / 64] + fe_count_bits(bits));
        out->better[i] = (uint16_t)(out->reach[i] - (bits >> 63));
    }
}

/* Combos that the board blocks get some score or other, and later no weight. */
static void rank_combos(sweep *s, fe_sum board) {
    const int suit = fe_flush_suit(board.key);
    const bool flush = fe_long_suits(board.key, 3) != 0;
    const uint64_t suited = flush ? board.cards & (uint64_t)FE_RANK_BITS << 16 * suit : 0;
    ranking *ranked = &s->rankings[flush];
    s->board = board;
    s->ranked = ranked;
    if (ranked->ranks == board.key >> 32 && ranked->suited == suited)
        return;
    ranked->ranks = board.key >> 32;
    ranked->suited = suited;
    const fe_ranking rules = *s->job->game->ranking;
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; i < s->sides[seat].count; i++)
            ranked->scores[seat][i] = (uint16_t)fe_river_score(
                &rules, fe_join(board, s->sides[seat].combos[i].sum), suit);
    for (int seat = 0; seat <= s->both; seat++)
        place(ranked->scores[seat], s->sides[seat].count, ranked->scores[!seat],
              s->sides[!seat].count, &ranked->placings[seat]);
}

/* 1 or 0, with no branch to mispredict. */
FE_INLINE double is_live(const fe_holding *combo, uint64_t board) {
    static const double values[2] = {1, 0};
    return values[(combo->sum.cards & board) != 0];
}

static void add_levels(sweep *FE_RESTRICT s, const side *opponent, const placing *placed,
                       const double *weights) {
    const int width = opponent->width;
    memset(s->sums, 0, (size_t)((placed->levels + 1) * width) * sizeof *s->sums);
    for (int i = 0; i < opponent->count; i++) {
        const fe_holding *combo = &opponent->combos[i];
        const double weight = weights[combo->combo] * is_live(combo, s->board.cards);
        double *row = s->sums + (placed->opposing[i] + 1) * width;
        row[TOTAL] += weight;
        row[opponent->columns[combo->high]] += weight;
        row[opponent->columns[combo->low]] += weight;
    }
    for (int level = 1; level < placed->levels; level++) {
        const double *FE_RESTRICT above = s->sums + level * width;
        double *FE_RESTRICT row = s->sums + (level + 1) * width;
        for (int column = 0; column < width; column++)
            row[column] += above[column];
    }
}

/* Returns the sum of the seat's standings, each times its combo's weight. With `keep`, also leaves
 * each one in `standings`; those of blocked combos are zeros. */
FE_INLINE standing compare(sweep *FE_RESTRICT s, int seat, bool keep) {
    const side *own = &s->sides[seat], *opponent = &s->sides[!seat];
    const placing *placed = &s->ranked->placings[seat];
    const int width = opponent->width;
    standing sum = {0, 0, 0};
    if (keep)
        memset(s->standings, 0, (size_t)own->count * sizeof *s->standings);
    for (int limb = 0; limb < opponent->limb_count; limb++) {
        add_levels(s, opponent, placed, opponent->limbs[limb]);
        const double *every = s->sums + placed->levels * width;
        for (int i = 0; i < own->count; i++) {
            const fe_holding *combo = &own->combos[i];
            const int high = opponent->columns[combo->high], low = opponent->columns[combo->low];
            const double *better = s->sums + placed->better[i] * width;
            const double *reach = s->sums + placed->reach[i] * width;
            const double losses = better[TOTAL] - better[high] - better[low];
            const double reached = reach[TOTAL] - reach[high] - reach[low];
            const double wins = every[TOTAL] - every[high] - every[low] - reached;
            /* The opponent's copy of the very same combo was taken off with both subtotals. */
            const double ties = reached - losses + opponent->limbs[limb][combo->combo];
            const double live = is_live(combo, s->board.cards), weight = live * combo->weight;
            sum.wins += weight * wins;
            sum.ties += weight * ties;
            sum.losses += weight * losses;
            if (keep) {
                s->standings[i].wins += live * wins;
                s->standings[i].ties += live * ties;
                s->standings[i].losses += live * losses;
            }
        }
    }
    return sum;
}

static standing add_details(sweep *s, int seat, int twins, fe_run *run) {
    const standing sum = compare(s, seat, true);
    for (int i = 0; i < s->sides[seat].count; i++) {
        const fe_holding *combo = &s->sides[seat].combos[i];
        const standing *at = &s->standings[i];
        const double weight = twins * combo->weight, all = at->wins + at->ties + at->losses;
        if (run->combos)
            fe_credit_combo(run, seat, combo->combo, weight * (at->wins + at->ties / 2),
                            weight * all);
        if (run->categories && all > 0) {
            int category = fe_game_category(s->job->game, s->ranked->scores[seat][i]);
            run->categories[seat * FE_CATEGORIES + category - 1] += weight * all;
        }
    }
    return sum;
}

static void add_board(sweep *s, int twins, void *context) {
    fe_run *run = context;
    const standing sum = s->both ? add_details(s, 0, twins, run) : compare(s, 0, false);
    fe_add_heads_up(&run->totals, twins * sum.wins, twins * sum.ties, twins * sum.losses);
    if (s->both)
        add_details(s, 1, twins, run);
}

typedef void board_function(sweep *s, int twins, void *context);

static fe_status each_board(const fe_job *job, uint64_t first, uint64_t count, uint32_t symmetries,
                            bool both, board_function *visit, void *context) {
    sweep *s = sweep_new(job, both);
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
            rank_combos(s, board);
            visit(s, twins, context);
        }
        if ((unit & last_suiting) == last_suiting)
            fe_next_multiset(size, ranks);
    }
    free(s);
    return FE_OK;
}

fe_status fe_run_sweep(const fe_job *job, uint64_t first, uint64_t count, fe_run *run) {
    return each_board(job, first, count, job->symmetries, run->combos || run->categories, add_board,
                      run);
}

typedef struct {
    size_t bins;
    double *sums;
} histograms;

static void bin_board(sweep *s, int twins, void *context) {
    const histograms *out = context;
    compare(s, 0, true);
    for (int i = 0; i < s->sides[0].count; i++) {
        const standing *at = &s->standings[i];
        const double all = at->wins + at->ties + at->losses;
        if (!(all > 0))
            continue;
        /* Dividing last puts an equity that is exactly on an edge in the bin above it. */
        size_t bin = (size_t)((at->wins + at->ties / 2) * (double)out->bins / all);
        size_t row = s->sides[0].combos[i].combo * out->bins;
        out->sums[row + (bin < out->bins ? bin : out->bins - 1)] += twins * all;
    }
}

fe_status fe_job_histograms(const fe_job *job, size_t bins, double *sums) {
    if (bins == 0)
        return FE_BAD_COUNT;
    return each_board(job, 0, fe_job_units(job, FE_SWEEP), 1, false, bin_board,
                      &(histograms){bins, sums});
}
