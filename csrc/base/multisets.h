/* Reading the generated tables of sets and multisets of ranks. */
#ifndef FE_MULTISETS_H
#define FE_MULTISETS_H

#include "base/cards.h"

enum {
    FE_RANK_PAIRS = 91,
    FE_RANK_TRIPLES = 455,
    FE_MAX_RANK_SETS = 1287 /* of one size, up to five */
};

/* The number of a multiset with one more rank in it. The empty one is 0. */
FE_INLINE int fe_grow(int multiset, int rank) {
    return fe_multiset_next[13 * multiset + rank];
}

/* Two ranks in any order, as a number below FE_RANK_PAIRS. */
FE_INLINE int fe_rank_pair(int first, int second) {
    return fe_grow(1 + first, second) - FE_FIRST_PAIR;
}

/* A multiset's rank at a place, counting from its lowest. */
FE_INLINE int fe_multiset_rank(int multiset, int place) {
    return fe_multiset_ranks[multiset] >> 4 * place & 15;
}

/* A set of distinct ranks, as fe_rank_sets lists them:
 *
 *   31                     20 19      16 15 13 12        0
 *  | multiset of the others  | top rank |     | rank bits |
 */
typedef uint32_t fe_rank_set;

FE_INLINE unsigned fe_set_ranks(fe_rank_set set) {
    return set & FE_RANK_BITS;
}

FE_INLINE int fe_set_top(fe_rank_set set) {
    return (int)(set >> 16 & 15);
}

FE_INLINE int fe_set_others(fe_rank_set set) {
    return (int)(set >> 20);
}

/* 16 * fe_set_others + fe_set_top, in one step. */
FE_INLINE int fe_set_others_and_top(fe_rank_set set) {
    return (int)(set >> 16);
}

FE_INLINE int fe_set_multiset(fe_rank_set set) {
    return set ? fe_grow(fe_set_others(set), fe_set_top(set)) : 0;
}

#endif
