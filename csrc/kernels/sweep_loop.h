/* Fold and showdown values by card subtotals. It is included once for each NUMBER, which is a
 * float, a double or a vector of either, and defines the function SWEEP.
 *
 * The weight that can be dealt beside a combo is a total less the subtotals of its two cards. Going
 * through a river's levels, that is read before the combo's own level is added, after it, and at
 * the end. What beats the combo is `before`, and what it beats is `end - after`. */

/* Adds to `values`, for each river or else for a fold. */
static void SWEEP(const fe_weighing *how, const NUMBER *FE_RESTRICT weights,
                  NUMBER *FE_RESTRICT values) {
#define ADD(combo)                                                                                 \
    do {                                                                                           \
        const NUMBER weight = weights[(combo).index];                                              \
        total += weight;                                                                           \
        by_card[(combo).high] += weight;                                                           \
        by_card[(combo).low] += weight;                                                            \
    } while (0)
#define BESIDE(combo) (total - by_card[(combo).high] - by_card[(combo).low])

    const NUMBER zero = {0};
    if (!how->rivers) {
        NUMBER total = zero, by_card[52] = {zero};
        for (int i = 0; i < how->live_count; i++)
            ADD(how->live[i]);
        /* The opponent's copy of the very same combo goes with both subtotals. */
        for (const fe_listed_combo *combo = how->live; combo < how->live + how->live_count; combo++)
            values[combo->index] += BESIDE(*combo) + weights[combo->index];
    }
    for (int at = 0; at < how->river_count; at++) {
        const fe_sorted_river *river = &how->rivers[at];
        const fe_listed_combo *first = river->combos, *end = first;
        NUMBER total = zero, by_card[52] = {zero};
        for (int level = 0; level < river->level_count; level++, first = end) {
            end = river->combos + river->level_ends[level];
            for (const fe_listed_combo *combo = first; combo < end; combo++)
                values[combo->index] -= BESIDE(*combo);
            for (const fe_listed_combo *combo = first; combo < end; combo++)
                ADD(*combo);
            for (const fe_listed_combo *combo = first; combo < end; combo++)
                values[combo->index] -= BESIDE(*combo);
        }
        for (const fe_listed_combo *combo = river->combos; combo < end; combo++)
            values[combo->index] += BESIDE(*combo);
    }
#undef ADD
#undef BESIDE
}

#undef NUMBER
#undef SWEEP
