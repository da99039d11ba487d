/* Dealing the players who hold ranges. */
#ifndef FE_DEALER_H
#define FE_DEALER_H

#include "base/random.h"
#include "spot/spot.h"

typedef struct fe_dealer fe_dealer;

/* Works out how to deal a spot, none of whose ranges is empty. `*dealer` is for `free` to release,
 * and is NULL if no deal was found. */
fe_status fe_dealer_new(const fe_spot *spot, fe_dealer **dealer);

/* The work of one deal, in draws and hands looked at. */
double fe_dealer_steps(const fe_dealer *dealer);

/* Whether deals carry weights other than 1. */
bool fe_deals_are_weighted(const fe_dealer *dealer);

typedef struct {
    uint64_t cards; /* all that the ranges took */
    double weight;
} fe_range_deal;

/* Makes `count` deals. `holes` has a hand for every player of each, and those of the players with
 * ranges are set. */
void fe_deal_ranges(const fe_dealer *dealer, const fe_spot *spot, fe_random *random, int count,
                    fe_sum *holes, fe_range_deal *deals);

#endif
