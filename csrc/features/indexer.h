/* Numbering hands up to suit. fasteval.h has the functions. */
#ifndef FE_INDEXER_H
#define FE_INDEXER_H

#include "fasteval.h"

enum { FE_MAX_ROUNDS = 8, FE_MAX_INDEXED = 11 /* cards; more could pass 2^63 hands */ };

#endif
