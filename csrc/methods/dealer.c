/* A deal must come up in proportion to the product of its hands' weights.
 *
 * Drawing every player independently, and starting over on a shared card, does exactly that.
 *
 * Where nearly all such draws collide, players are dealt in turn from what is left. That alone is
 * biased, so the deal carries the weight that undoes the bias (importance sampling). To keep those
 * weights even, contested cards are first given a discount that makes early players leave them.
 * And about one pick a deal ignores weights: where the heavy hands all clash, the deals that
 * count are those with a light one, which would otherwise hardly ever come up. */
#include "methods/dealer.h"
#include <math.h>
#include <stdlib.h>

enum {
    PILOT_DEALS = 32,       /* found before a way of dealing is trusted */
    PILOT_DRAWS = 2048,     /* the fewest independent tries before they are given up */
    SEARCH_STEPS = 40000000 /* hands looked at before the ranges count as impossible */
};

/* One for each hand of a range. */
typedef struct {
    double own; /* the chance that this column of the alias table gives its own hand */
    uint32_t alias;
    uint32_t stacked;  /* working space for building the table */
    double discounted; /* the hand's weight times the discounts of its cards */
} column;

struct fe_dealer {
    bool in_turn;
    double steps;
    double scale;                    /* brings the weights of deals near 1 */
    column *columns[FE_MAX_PLAYERS]; /* by place in the order */
    column space[];
};

FE_INLINE const fe_seat *range_at(const fe_spot *spot, int place) {
    return &spot->seats[spot->order[place]];
}

/* Walker's alias method: every column gets an equal chance, split between two hands. */
static void build_aliases(const fe_seat *seat, column *columns) {
    const uint32_t count = (uint32_t)seat->count;
    double total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += seat->weights[i];
    uint32_t light = 0, heavy = count; /* two stacks, from the bottom and from the top */
    for (uint32_t i = 0; i < count; i++) {
        columns[i].own = seat->weights[i] / total * count;
        columns[i].alias = i;
        columns[columns[i].own < 1 ? light++ : --heavy].stacked = i;
    }
    while (light > 0 && heavy < count) {
        column *small = &columns[columns[light - 1].stacked];
        const uint32_t big = columns[heavy].stacked;
        small->alias = big;
        columns[big].own -= 1 - small->own;
        if (columns[big].own < 1) {
            columns[light - 1].stacked = big;
            heavy++;
        } else {
            light--;
        }
    }
}

FE_INLINE bool try_independently(const fe_dealer *dealer, const fe_spot *spot, fe_random *random,
                                 fe_sum *holes, fe_range_deal *deal) {
    uint64_t cards = 0;
    for (int place = 0; place < spot->ranges; place++) {
        const fe_seat *seat = range_at(spot, place);
        uint64_t rest;
        uint32_t pick = fe_random_below(random, (uint32_t)seat->count, &rest);
        if (spot->weighted) {
            const column *at = &dealer->columns[place][pick];
            const uint32_t alias = at->alias;
            pick = fe_as_fraction(rest) < at->own ? pick : alias;
        }
        const fe_sum hole = seat->hands[pick];
        if (hole.cards & cards)
            return false;
        cards |= hole.cards;
        holes[spot->order[place]] = hole;
    }
    *deal = (fe_range_deal){cards, 1};
    return true;
}

/* The hand that holds none of `cards` at which the running sum passes `target`, or else the last.
 * A hand counts for its discounted weight or, if `blind`, for 1. */
static size_t find_hand(const fe_seat *seat, const column *columns, uint64_t cards, bool blind,
                        double target) {
    size_t found = 0;
    for (size_t i = 0; i < seat->count && target >= 0; i++) {
        const bool open = !(seat->hands[i].cards & cards);
        target -= open * (blind ? 1 : columns[i].discounted);
        found = open ? i : found;
    }
    return found;
}

/* It fails if some player is left with nothing. */
static bool try_in_turn(const fe_dealer *dealer, const fe_spot *spot, fe_random *random,
                        fe_sum *holes, fe_range_deal *deal) {
    *deal = (fe_range_deal){0, 1};
    for (int place = 0; place < spot->ranges; place++) {
        const fe_seat *seat = range_at(spot, place);
        const column *columns = dealer->columns[place];
        int count = 0;
        double total = 0;
        for (size_t i = 0; i < seat->count; i++) {
            const bool open = !(seat->hands[i].cards & deal->cards);
            count += open;
            total += open * columns[i].discounted;
        }
        if (count == 0)
            return false;
        const double blind_chance = total > 0 ? 1.0 / (spot->ranges + 1) : 1;
        const bool blind = fe_random_fraction(random) < blind_chance;
        const double target = fe_random_fraction(random) * (blind ? count : total);
        const size_t pick = find_hand(seat, columns, deal->cards, blind, target);
        const double by_weight = total > 0 ? columns[pick].discounted / total : 0;
        deal->weight *=
            seat->weights[pick] / (blind_chance / count + (1 - blind_chance) * by_weight);
        deal->cards |= seat->hands[pick].cards;
        holes[spot->order[place]] = seat->hands[pick];
    }
    return deal->weight > 0;
}

/* Sets a range's discounted weights, and adds the chance that it draws each card to `demand`. */
static void add_demand(const fe_seat *seat, const double factors[52], column *columns,
                       double demand[52]) {
    double total = 0;
    for (size_t i = 0; i < seat->count; i++) {
        columns[i].discounted = seat->weights[i];
        for (uint64_t rest = seat->hands[i].cards; rest; rest = fe_without_first(rest))
            columns[i].discounted *= factors[fe_first_card(rest)];
        total += columns[i].discounted;
    }
    for (size_t i = 0; total > 0 && i < seat->count; i++)
        for (uint64_t rest = seat->hands[i].cards; rest; rest = fe_without_first(rest))
            demand[fe_first_card(rest)] += columns[i].discounted / total;
}

/* Lowers the discount factor of each card until independent draws would take it at most once on
 * average, in the manner of Sinkhorn's matrix scaling. Any factors give correct weights. */
static void find_discounts(fe_dealer *dealer, const fe_spot *spot, int rounds) {
    /* This keeps the product of a hand's factors and its weight from underflowing. */
    const double least_factor = pow(1e-200, 1.0 / spot->game->hole);
    double factors[52];
    for (int card = 0; card < 52; card++)
        factors[card] = 1;
    for (bool settled = false; !settled && rounds > 0; rounds--) {
        double demand[52] = {0};
        for (int place = 0; place < spot->ranges; place++)
            add_demand(range_at(spot, place), factors, dealer->columns[place], demand);
        settled = true;
        for (int card = 0; card < 52; card++) {
            const double next =
                fmax(least_factor, fmin(1, factors[card] / sqrt(demand[card] + 1e-9)));
            settled &= fabs(next / factors[card] - 1) < 0.01;
            factors[card] = next;
        }
    }
}

/* Tries the two ways of dealing, and sets `steps` if either finds a deal. Its seed is fixed, so the
 * way depends on the spot alone. */
static void pilot(fe_dealer *dealer, const fe_spot *spot, int hands) {
    fe_random random = fe_random_stream(0, 0);
    fe_sum holes[FE_MAX_PLAYERS];
    fe_range_deal deal;
    int found = 0, tries = 0;
    for (; found < PILOT_DEALS && tries < PILOT_DRAWS + 2 * hands; tries++)
        found += try_independently(dealer, spot, &random, holes, &deal);
    if (found == PILOT_DEALS) {
        dealer->steps = (1 + 2.0 * spot->ranges) * tries / found;
        return;
    }

    dealer->in_turn = true;
    find_discounts(dealer, spot, fe_max(1, fe_min(2000, 400000 / hands)));
    const int steps_a_try = hands + 100;
    double total = 0;
    found = 0;
    for (tries = 0; found < PILOT_DEALS && tries <= SEARCH_STEPS / steps_a_try; tries++)
        if (try_in_turn(dealer, spot, &random, holes, &deal)) {
            found++;
            total += deal.weight;
        }
    dealer->scale = found ? found / total : 0;
    if (found && isfinite(dealer->scale))
        dealer->steps = (double)steps_a_try * tries / found;
}

fe_status fe_dealer_new(const fe_spot *spot, fe_dealer **made) {
    size_t hands = 0;
    for (int place = 0; place < spot->ranges; place++)
        hands += range_at(spot, place)->count;
    fe_dealer *dealer = malloc(sizeof *dealer + hands * sizeof *dealer->space);
    *made = dealer;
    if (!dealer)
        return FE_NO_MEMORY;
    dealer->in_turn = false;
    dealer->steps = 0;
    column *space = dealer->space;
    for (int place = 0; place < spot->ranges; place++) {
        dealer->columns[place] = space;
        if (spot->weighted)
            build_aliases(range_at(spot, place), space);
        space += range_at(spot, place)->count;
    }
    pilot(dealer, spot, (int)hands);
    if (dealer->steps == 0) {
        free(dealer);
        *made = NULL;
    }
    return FE_OK;
}

double fe_dealer_steps(const fe_dealer *dealer) {
    return dealer->steps;
}

bool fe_deals_are_weighted(const fe_dealer *dealer) {
    return dealer->in_turn;
}

/* The retries end, since the pilot found a deal. Dropping the failures scales every deal alike. */
void fe_deal_ranges(const fe_dealer *dealer, const fe_spot *spot, fe_random *random, int count,
                    fe_sum *FE_RESTRICT holes, fe_range_deal *FE_RESTRICT deals) {
    for (int i = 0; dealer->in_turn && i < count; i++) {
        while (!try_in_turn(dealer, spot, random, holes + i * spot->players, &deals[i]))
            continue;
        deals[i].weight *= dealer->scale;
    }
    fe_random own = *random; /* which can stay in registers */
    for (int i = 0; !dealer->in_turn && i < count;)
        i += try_independently(dealer, spot, &own, holes + i * spot->players, &deals[i]);
    *random = own;
}
