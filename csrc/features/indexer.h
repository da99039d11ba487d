/* Numbering hands up to suit.
 *
 * A suit's shape is its number of cards in each round, four bits a round, the first round highest.
 * A layout is the four shapes of a hand, largest first. Hands are numbered layout by layout. */
#ifndef FE_INDEXER_H
#define FE_INDEXER_H

#include "fasteval.h"

enum { FE_MAX_ROUNDS = 8, FE_MAX_INDEXED = 11 /* cards; more could pass 2^63 hands */ };

typedef struct {
    size_t round_count;
    uint8_t rounds[FE_MAX_ROUNDS]; /* the cards of each */
    size_t layout_count;
    const uint32_t *layouts; /* all that the rounds allow, four shapes each, in ascending order */
    uint64_t *starts;        /* each layout's first index, then the size */
} fe_indexer;

/* Fills in `starts`. */
void fe_indexer_prepare(fe_indexer *indexer);

fe_status fe_index(const fe_indexer *indexer, const fe_card *cards, size_t rows, int64_t *indices,
                   size_t *bad_row);

/* FE_BAD_COUNT means an index out of range. */
fe_status fe_unindex(const fe_indexer *indexer, const int64_t *indices, size_t rows, fe_card *cards,
                     size_t *bad_row);

#endif
