/* Dealing ranges of many hands, where most deals would clash: deals that carry weights. */
#ifndef FE_SIEVE_H
#define FE_SIEVE_H

#include "base/random.h"
#include "spot/spot.h"

/* By place in the order of dealing. */
typedef struct {
    int candidates[FE_MAX_PLAYERS];
    bool from_deck[FE_MAX_PLAYERS]; /* or else from the range's list */
    double scale;                   /* brings the weights of deals near 1 */
    double seconds;                 /* for a deal */
} fe_sieve;

/* Works out how to deal a spot with no weights, and says whether it found a deal. */
bool fe_sieve_start(fe_sieve *sieve, const fe_spot *spot);

/* Sets the holes of the players with ranges, and `taken` to their cards. Returns the deal's weight.
 */
double fe_deal_by_sieve(const fe_sieve *sieve, const fe_spot *spot, fe_random *random,
                        fe_sum *holes, uint64_t *taken);

#endif
