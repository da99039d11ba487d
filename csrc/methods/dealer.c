/* A deal must come up in proportion to the product of its holdings' weights.
 *
 * Drawing every player independently, and starting over on a shared card, does exactly that.
 *
 * Where nearly all such draws collide, players are dealt in turn from what is left. That alone is
 * biased, so the deal carries the weight that undoes the bias (importance sampling). To keep those
 * weights even, contested cards are first given a discount that makes early players leave them.
 * And about one pick a deal ignores weights: where the heavy holdings all clash, the deals that
 * count are those with a light one, which would otherwise hardly ever come up. */
#include "methods/dealer.h"
#include <math.h>
#include <stdlib.h>

enum {
    PILOT_DEALS = 32,       /* found before a way of dealing is trusted */
    PILOT_DRAWS = 2048,     /* the fewest independent tries before they are given up */
    SEARCH_STEPS = 40000000 /* holdings looked at before the ranges count as impossible */
};

typedef struct {
    double own; /* the chance that this column of the alias table gives its own holding */
    int alias;
    double discounted; /* weight times the discounts of the two cards */
} column;

struct fe_dealer {
    bool in_turn;
    double scale; /* brings the weights of deals near 1 */
    column columns[][FE_COMBOS];
};

FE_INLINE const fe_seat *range_at(const fe_job *job, int place) {
    return &job->seats[job->order[place]];
}

/* Walker's alias method: every column gets an equal chance, split between two holdings. */
static void build_aliases(const fe_seat *seat, column *columns) {
    int stack[FE_COMBOS], light = 0,
                          heavy = seat->size; /* light from the bottom, heavy from the top */
    double total = 0;
    for (int i = 0; i < seat->size; i++)
        total += seat->holdings[i].weight;
    for (int i = 0; i < seat->size; i++) {
        double weight = seat->holdings[i].weight;
        columns[i] = (column){weight / total * seat->size, i, weight};
        stack[columns[i].own < 1 ? light++ : --heavy] = i;
    }
    while (light > 0 && heavy < seat->size) {
        column *small = &columns[stack[--light]];
        small->alias = stack[heavy];
        if ((columns[small->alias].own -= 1 - small->own) < 1)
            stack[light++] = stack[heavy++];
    }
}

FE_INLINE bool try_independently(const fe_job *job, fe_random *random, fe_sum *holes,
                                 uint64_t *taken) {
    uint64_t cards = 0;
    for (int place = 0; place < job->ranges; place++) {
        const fe_seat *seat = range_at(job, place);
        /* The top 11 bits of the product choose a column, and the other 53 choose within it. */
        const uint64_t product = (fe_random_bits(random) >> 11) * (uint64_t)seat->size;
        const int index = (int)(product >> 53);
        const column *at = &job->dealer->columns[place][index];
        const bool own = (double)(int64_t)(product << 11 >> 11) * 0x1p-53 < at->own;
        const fe_sum hole = seat->holdings[own ? index : at->alias].sum;
        if (hole.cards & cards)
            return false;
        cards |= hole.cards;
        holes[job->order[place]] = hole;
    }
    *taken = cards;
    return true;
}

/* Returns the deal's weight, or 0 if some player is left with nothing. */
static double try_in_turn(const fe_job *job, fe_random *random, fe_sum *holes, uint64_t *taken) {
    double weight = 1, running[FE_COMBOS];
    uint16_t open[FE_COMBOS];
    uint64_t cards = 0;
    for (int place = 0; place < job->ranges; place++) {
        const fe_seat *seat = range_at(job, place);
        const column *columns = job->dealer->columns[place];
        int count = 0, pick = 0;
        for (int i = 0; i < seat->size; i++) {
            open[count] = (uint16_t)i;
            count += !(seat->holdings[i].sum.cards & cards);
        }
        double total = 0;
        for (int i = 0; i < count; i++)
            running[i] = total += columns[open[i]].discounted;
        if (count == 0)
            return 0;
        const double blind = total > 0 ? 1.0 / (job->ranges + 1) : 1;
        if (fe_random_fraction(random) < blind) {
            pick = (int)((fe_random_bits(random) >> 11) * (uint64_t)count >> 53);
        } else {
            const double target = fe_random_fraction(random) * total;
            for (int span = count; span > 1; span -= span / 2)
                pick += running[pick + span / 2 - 1] <= target ? span / 2 : 0;
        }
        const fe_holding *holding = &seat->holdings[open[pick]];
        const double by_weight = total > 0 ? columns[open[pick]].discounted / total : 0;
        weight *= holding->weight / (blind / count + (1 - blind) * by_weight);
        cards |= holding->sum.cards;
        holes[job->order[place]] = holding->sum;
    }
    *taken = cards;
    return weight;
}

/* Lowers the discount factor of each card until independent draws would take it at most once on
 * average, in the manner of Sinkhorn's matrix scaling. Any factors give correct weights. */
static void find_discounts(const fe_job *job, int rounds) {
    double factors[52];
    for (int card = 0; card < 52; card++)
        factors[card] = 1;
    for (bool settled = false; !settled && rounds > 0; rounds--) {
        double demand[52] = {0};
        for (int place = 0; place < job->ranges; place++) {
            const fe_holding *holdings = range_at(job, place)->holdings;
            column *columns = job->dealer->columns[place];
            const int size = range_at(job, place)->size;
            double total = 0;
            for (int i = 0; i < size; i++)
                total += columns[i].discounted =
                    holdings[i].weight * factors[holdings[i].high] * factors[holdings[i].low];
            for (int i = 0; total > 0 && i < size; i++) {
                demand[holdings[i].high] += columns[i].discounted / total;
                demand[holdings[i].low] += columns[i].discounted / total;
            }
        }
        settled = true;
        for (int card = 0; card < 52; card++) {
            /* The floor keeps the product of two factors and a weight from underflowing. */
            double next = fmax(1e-100, fmin(1, factors[card] / sqrt(demand[card] + 1e-9)));
            settled &= fabs(next / factors[card] - 1) < 0.01;
            factors[card] = next;
        }
    }
}

fe_status fe_job_prepare_deals(fe_job *job, double *steps) {
    free(job->dealer);
    job->dealer = malloc(sizeof *job->dealer + (size_t)job->ranges * sizeof *job->dealer->columns);
    if (!job->dealer)
        return FE_NO_MEMORY;
    job->dealer->in_turn = false;
    int holdings = 0, found = 0, tries = 0;
    for (int place = 0; place < job->ranges; place++) {
        holdings += range_at(job, place)->size;
        build_aliases(range_at(job, place), job->dealer->columns[place]);
    }

    /* The pilot has a fixed seed, so the way of dealing depends on the spot alone. */
    fe_random random = fe_random_stream(0, 0);
    fe_sum holes[FE_MAX_PLAYERS];
    uint64_t taken;
    const bool empty = job->ranges && range_at(job, 0)->size == 0;
    for (; !empty && found < PILOT_DEALS && tries < PILOT_DRAWS + 2 * holdings; tries++)
        found += try_independently(job, &random, holes, &taken);
    *steps = found ? (1 + 2.0 * job->ranges) * tries / found : 0;

    if (!empty && found < PILOT_DEALS) {
        find_discounts(job, fe_min(2000, 400000 / holdings));
        double total = 0;
        for (found = tries = 0; found < PILOT_DEALS && tries < SEARCH_STEPS / (holdings + 100);
             tries++) {
            double weight = try_in_turn(job, &random, holes, &taken);
            found += weight > 0;
            total += weight;
        }
        job->dealer->in_turn = true;
        job->dealer->scale = total > 0 ? found / total : 0;
        *steps =
            found && isfinite(job->dealer->scale) ? (double)(holdings + 100) * tries / found : 0;
    }
    if (*steps == 0) {
        free(job->dealer);
        job->dealer = NULL;
    }
    return FE_OK;
}

bool fe_deals_are_weighted(const fe_job *job) {
    return job->dealer->in_turn;
}

/* Both loops end, since the pilot found a deal. Dropping the failures scales every deal alike. */
double fe_deal_ranges(const fe_job *job, fe_random *random, fe_sum *holes, uint64_t *taken) {
    if (!job->dealer->in_turn) {
        while (!try_independently(job, random, holes, taken))
            continue;
        return 1;
    }
    for (;;) {
        double weight = try_in_turn(job, random, holes, taken);
        if (weight > 0)
            return weight * job->dealer->scale;
    }
}
