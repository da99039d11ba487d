/* What the loops behind a solver's board work on. */
#ifndef FE_WEIGHING_H
#define FE_WEIGHING_H

#include "base/cards.h"

typedef struct {
    uint16_t index;
    fe_card high, low;
} fe_listed_combo;

enum {
    FE_RIVER_COMBOS = 1081, /* 47 choose 2 */
    FE_RIVER_LEVELS = 136   /* 91 pairs of ranks, and 45 flushes on three cards of a suit */
};

/* The combos that a river leaves, best first, and where each level of equal ones ends. */
typedef struct {
    int level_count;
    uint16_t level_ends[FE_RIVER_LEVELS];
    fe_listed_combo combos[FE_RIVER_COMBOS];
} fe_sorted_river;

/* How to turn opposing weights into values. With neither `rivers` nor `net_wins`, they are fold
 * values. */
typedef struct {
    const fe_listed_combo *live; /* the combos that the board leaves */
    int live_count;
    const fe_sorted_river *rivers;
    int river_count;
    const float *net_wins; /* FE_COMBOS rows: the runouts that a combo wins, less those it loses */
    double runouts;        /* that any two combos leave */
} fe_weighing;

/* A block of rivers, with each combo's level on each in a byte, where the lower wins. A combo that
 * the river blocks is FE_NEVER_WINS in one table and FE_NEVER_LOSES in the other. */
enum {
    FE_NEVER_WINS = INT8_MAX,
    FE_NEVER_LOSES = INT8_MIN,
    FE_BLOCK_RIVERS = 200, /* few enough to count in a byte, and to keep a strip in the cache */
    FE_PADDED_COMBOS = 11 * 128 /* for strips of opposing combos, counted side by side */
};

typedef struct {
    int river_count;
    int8_t own[FE_COMBOS][FE_BLOCK_RIVERS];
    int8_t opposing[FE_BLOCK_RIVERS][FE_PADDED_COMBOS];
} fe_river_block;

/* The rivers on which one combo beats another. It means nothing where the two share a card. */
typedef struct fe_pair_wins {
    uint16_t counts[FE_COMBOS][FE_PADDED_COMBOS];
} fe_pair_wins;

#endif
