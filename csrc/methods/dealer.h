/* Dealing the players who hold ranges. */
#ifndef FE_DEALER_H
#define FE_DEALER_H

#include "base/random.h"
#include "spot/job.h"

/* Whether deals carry weights other than 1. */
FE_HIDDEN bool fe_deals_are_weighted(const fe_job *job);

/* Sets the holes of the range players, and `taken` to their cards. Returns the weight of the deal.
 */
FE_HIDDEN double fe_deal_ranges(const fe_job *job, fe_random *random, fe_sum *holes,
                                uint64_t *taken);

#endif
