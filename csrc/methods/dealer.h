/* Dealing the players who hold ranges. */
#ifndef FE_DEALER_H
#define FE_DEALER_H

#include "base/random.h"
#include "spot/spot.h"

typedef struct fe_dealer fe_dealer;

/* Works out how to deal a spot, none of whose ranges is empty, with an effort that suits the number
 * of deals to come. `*dealer` is NULL if no deal was found. */
fe_status fe_dealer_new(const fe_spot *spot, double deals, fe_dealer **dealer);
void fe_dealer_free(fe_dealer *dealer);

/* Roughly what one deal takes. */
double fe_deal_seconds(const fe_dealer *dealer);

/* Whether deals carry weights other than 1. */
bool fe_deals_are_weighted(const fe_dealer *dealer);

typedef struct {
    uint64_t cards; /* all that the ranges took */
    double weight;
} fe_range_deal;

/* `holes` has a hand for every player of each deal, and those of the players with ranges are set.
 */
void fe_deal_ranges(const fe_dealer *dealer, const fe_spot *spot, fe_random *random, int count,
                    fe_sum *holes, fe_range_deal *deals);

#endif
