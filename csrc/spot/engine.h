/* Equity jobs. Private; the Python binding reads it.
 *
 * A method cuts a job into numbered units. Any span of units can run on any thread, and the totals
 * of the spans add up to those of the job. */
#ifndef FE_ENGINE_H
#define FE_ENGINE_H

#include "scoring/games.h"

enum {
    FE_COMBOS = 1326,
    FE_PREFLOP_MATCHUPS = 47008,
    FE_STREAM_TRIALS = 64 /* trials that share a random stream; spans start at multiples of it */
};

typedef enum {
    FE_MATCHUPS,      /* any spot; a unit is one holding for each player */
    FE_VERSUS_RANDOM, /* two known cards against two unknown; totals only */
    FE_SWEEP,         /* two players with two cards each; a unit is a board */
    FE_PREFLOP,       /* the same in hold'em with no other card seen; no categories */
    FE_SAMPLE         /* any spot, after fe_job_prepare_deals; a unit is a trial */
} fe_method;

typedef struct fe_job fe_job;
typedef struct fe_preflop fe_preflop;

/* Sums over showdowns, each with weight w, in which the player takes the share x of the pot. */
typedef struct {
    double wins, ties; /* w where x is 1, and where it is between 0 and 1 */
    double share, low; /* w x, and the part of that from the low */
    double square;     /* when sampling, over independent groups: the group's w x, squared */
    double cross;      /* and its w x times its w */
} fe_seat_totals;

typedef struct {
    double showdowns; /* w */
    double squared;   /* when sampling: each group's w, squared */
    fe_seat_totals seats[FE_MAX_PLAYERS];
} fe_totals;

typedef struct {
    fe_method method;
    uint64_t seed;
    const fe_preflop *preflop;
    double *categories; /* NULL, or sums of w by [player][category - 1] */
    double *combos;     /* NULL, or sums by [player][combo][w x, w]; two-card games only */
    fe_totals totals;
} fe_run;

/* What the choice of a method depends on. */
typedef struct {
    uint64_t holdings[FE_MAX_PLAYERS]; /* a player's choices, once ranges have been dealt */
    int symmetries;                    /* suit permutations that leave the spot as it is */
    bool weighted;
} fe_job_facts;

/* `cards` holds the board, the dead cards and each player's known cards, and `counts` says how many
 * of each. Other hole cards are random, or drawn from ranges[player], FE_COMBOS weights, where that
 * is not NULL. `ranges` itself may be NULL. */
fe_status fe_job_new(const fe_game *game, size_t players, const fe_card *cards,
                     const uint8_t *counts, const double *const *ranges, fe_job **job);
void fe_job_free(fe_job *job);
void fe_job_describe(const fe_job *job, fe_job_facts *facts);

/* The number of units of an exact method. The caller has checked that it fits. */
uint64_t fe_job_units(const fe_job *job, fe_method method);

/* Works out how to deal the ranges at random. `steps` is the work of one deal, in draws and
 * holdings looked at, or 0 if no deal was found. Not safe beside other calls on the job. */
fe_status fe_job_prepare_deals(fe_job *job, double *steps);

/* Adds units [first, first + count) to the sums of `run`. */
fe_status fe_job_run(const fe_job *job, uint64_t first, uint64_t count, fe_run *run);

/* Exact methods credit a combo with the showdowns of its suit twins. This shares them out again. */
void fe_job_spread_combos(const fe_job *job, double *combos);

/* For a job that FE_SWEEP can run: adds each board's weight to histograms[combo][bin of the first
 * player's equity on it]. */
fe_status fe_job_histograms(const fe_job *job, size_t bins, double *histograms);

/* Writes the four cards of each heads-up matchup, up to suit and seat, in the table's order. */
fe_status fe_preflop_list(fe_card *cards);

/* Unpacks the first hand's wins and ties in each of those, as little-endian 32-bit numbers. */
fe_status fe_preflop_new(const uint8_t *packed, fe_preflop **preflop);
void fe_preflop_free(fe_preflop *preflop);

#endif
