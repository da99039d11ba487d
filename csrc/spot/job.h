/* The inside of a job, and what its methods share. */
#ifndef FE_JOB_H
#define FE_JOB_H

#include "base/cards.h"
#include "spot/engine.h"

/* One combo of a range. */
typedef struct {
    fe_sum sum;
    double weight;
    uint16_t combo;
    fe_card high, low;
} fe_holding;

typedef struct {
    fe_sum known;
    int unknown;          /* hole cards to draw from the deck; 0 for a range */
    int size;             /* of `holdings` */
    fe_holding *holdings; /* NULL unless a range. Live combos only, equal ranks together */
} fe_seat;

struct fe_job {
    const fe_game *game;
    int players;
    int to_come; /* board cards still to deal */
    fe_sum board;
    uint64_t unseen;     /* the deck less the board, dead and known cards */
    uint32_t symmetries; /* a bit for each of fe_suit_orders */
    fe_seat seats[FE_MAX_PLAYERS];
    int ranges;                /* how many seats hold one */
    int order[FE_MAX_PLAYERS]; /* seats as they are dealt: ranges first, smallest first */
    struct fe_dealer *dealer;
};

typedef fe_status fe_method_function(const fe_job *job, uint64_t first, uint64_t count,
                                     fe_run *run);
FE_HIDDEN fe_method_function fe_run_matchups, fe_run_versus_random, fe_run_sweep, fe_run_preflop,
    fe_run_sample;

/* Every holding of a two-card player, be they known, random or a range. Returns how many. */
FE_HIDDEN int fe_seat_holdings(const fe_job *job, int seat, fe_holding holdings[FE_COMBOS]);

/* How many holdings each seat can have once the seats before it in `order` are dealt. */
FE_HIDDEN void fe_job_choices(const fe_job *job, uint64_t choices[FE_MAX_PLAYERS]);

/* Adds heads-up showdowns, told from the first player's side. */
FE_HIDDEN void fe_add_heads_up(fe_totals *totals, double wins, double ties, double losses);

FE_INLINE int fe_combo_index(int first, int second) {
    int high = first > second ? first : second;
    return high * (high - 1) / 2 + fe_min(first, second);
}

FE_INLINE int fe_combo_of(uint64_t cards) {
    return fe_combo_index(fe_first_card(cards), fe_first_card(cards & (cards - 1)));
}

FE_INLINE void fe_credit_combo(fe_run *run, int seat, int combo, double share, double weight) {
    double *sums = run->combos + 2 * (seat * FE_COMBOS + combo);
    sums[0] += share;
    sums[1] += weight;
}

#endif
