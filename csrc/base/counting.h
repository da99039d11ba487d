/* Binomials, and numbering sets and multisets in colexicographic order. */
#ifndef FE_COUNTING_H
#define FE_COUNTING_H

#include "tables.h"

/* k times the answer must fit in 64 bits. */
FE_INLINE uint64_t fe_choose(uint64_t n, int k) {
    uint64_t ways = 1;
    for (uint64_t i = 0; i < (uint64_t)k; i++)
        ways = ways * (n - i) / (i + 1);
    return ways;
}

/* Member i, ascending, of set `number` of `size` numbers below `bound`. */
FE_INLINE void fe_nth_set(uint64_t number, int size, uint64_t bound, uint64_t *members) {
    for (int i = size; i > 0; i--) {
        uint64_t low = (uint64_t)i - 1, high = bound - 1;
        while (low < high) {
            uint64_t middle = high - (high - low) / 2;
            if (fe_choose(middle, i) <= number)
                low = middle;
            else
                high = middle - 1;
        }
        members[i - 1] = low;
        bound = low;
        number -= fe_choose(low, i);
    }
}

/* A multiset becomes a set when i is added to its member i. */
FE_INLINE uint64_t fe_count_multisets(uint64_t kinds, int size) {
    return fe_choose(kinds + (uint64_t)size - 1, size);
}

FE_INLINE void fe_nth_multiset(uint64_t number, int size, uint64_t kinds, uint64_t *members) {
    fe_nth_set(number, size, kinds + (uint64_t)size - 1, members);
    for (int i = 0; i < size; i++)
        members[i] -= (uint64_t)i;
}

/* Steps an ascending multiset on to the next. */
FE_INLINE void fe_next_multiset(int size, uint64_t *members) {
    int i = 0;
    for (; i + 1 < size && members[i] == members[i + 1]; i++)
        members[i] = 0;
    if (size > 0)
        members[i]++;
}

/* The same, but the last goes back to the first. Says whether it did. */
FE_INLINE bool fe_next_multiset_or_first(int size, uint64_t kinds, uint64_t *members) {
    fe_next_multiset(size, members);
    const bool ended = size == 0 || members[size - 1] == kinds;
    if (size > 0 && ended)
        members[size - 1] = 0;
    return ended;
}

/* fe_choose with no limit, for estimates. */
FE_INLINE double fe_choose_roughly(int n, int k) {
    double ways = 1, orders = 1;
    for (int i = 0; i < k; i++) {
        ways *= n - i;
        orders *= i + 1;
    }
    return ways / orders;
}

/* fe_choose for numbers up to 13, such as the ranks of a suit or the suits of a rank. */
FE_INLINE int fe_ways(int n, int k) {
    return fe_binomials[14 * n + k];
}

#endif
