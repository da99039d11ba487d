/* A deal must come up in proportion to the product of its hands' weights.
 *
 * Drawing every player independently, and starting over on a shared card, does exactly that. Where
 * that wastes most draws, the cards on which they clash are handed to a crowd, a few at a time,
 * until enough draws succeed. If too few do even then, the players are dealt in turn.
 *
 * The trial draws have a fixed seed, so the way of dealing depends on the job alone. */
#include "methods/dealer.h"
#include "methods/alias.h"
#include "methods/crowd.h"
#include "methods/in_turn.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PILOT_DEALS = 32, /* found before a way of dealing is trusted */
    QUICK_PILOT = 1024,
    LAST_PILOT = 400000, /* the most draws to find those in */
    CARDS_A_ROUND = 4,
    GROWTH_A_ROUND = 16, /* the most that a crowd's work is expected to grow by */
    FIRST_WORK = 1024,
    MOST_WORK = 4000000
};
static const double hand_seconds = 5e-9, crowd_hand_seconds = 1.5e-8;
static const double work_seconds = 2e-8, in_turn_step_seconds = 2e-9;

struct fe_dealer {
    double seconds;
    fe_crowd *crowd;
    fe_in_turn *in_turn;
    fe_alias *aliases[FE_MAX_PLAYERS]; /* by seat, in a spot with weights */
    fe_alias space[];
};

/* It has the contract of fe_crowd_draw. */
FE_INLINE uint64_t draw(const fe_dealer *dealer, const fe_spot *spot, fe_random *random,
                        fe_sum *holes, uint64_t *taken) {
    uint64_t cards = 0, unused;
    for (int place = 0; place < spot->ranges; place++) {
        const int seat = spot->order[place];
        const uint32_t count = (uint32_t)spot->seats[seat].count;
        const uint32_t pick = spot->weighted
                                  ? fe_choose_by_alias(dealer->aliases[seat], count, random)
                                  : fe_random_below(random, count, &unused);
        const fe_sum hole = spot->seats[seat].hands[pick];
        if (hole.cards & cards)
            return hole.cards & cards;
        cards |= hole.cards;
        holes[seat] = hole;
    }
    *taken = cards;
    return 0;
}

typedef struct {
    int tries, found;
    int clashes[52]; /* by card */
} pilot;

static pilot run_pilot(const fe_dealer *dealer, const fe_spot *spot, int most_tries) {
    fe_random random = fe_random_stream(0, 0);
    fe_sum holes[FE_MAX_PLAYERS];
    pilot seen = {0};
    for (; seen.found < PILOT_DEALS && seen.tries < most_tries; seen.tries++) {
        uint64_t taken;
        uint64_t clash = dealer->crowd ? fe_crowd_draw(dealer->crowd, spot, &random, holes, &taken)
                                       : draw(dealer, spot, &random, holes, &taken);
        seen.found += clash == 0;
        for (; clash; clash = fe_without_first(clash))
            seen.clashes[fe_first_card(clash)]++;
    }
    return seen;
}

static double seconds_a_deal(const fe_dealer *dealer, const fe_spot *spot, const pilot *seen) {
    const double a_try = spot->ranges * (dealer->crowd ? crowd_hand_seconds : hand_seconds);
    return seen->found ? a_try * seen->tries / seen->found : INFINITY;
}

static uint64_t worst_clashes(pilot seen) {
    uint64_t cards = 0;
    for (int round = 0; round < CARDS_A_ROUND; round++) {
        int worst = 0;
        for (int card = 1; card < 52; card++)
            if (seen.clashes[card] >= seen.clashes[worst])
                worst = card;
        cards |= seen.clashes[worst] ? fe_card_bit((unsigned)worst) : 0;
        seen.clashes[worst] = 0;
    }
    return cards;
}

/* Whether a bigger crowd would pay for itself, or is needed to find deals at all. */
static bool worth_more_work(const fe_dealer *dealer, const fe_spot *spot, const pilot *seen,
                            double deals, size_t work) {
    const double now = seconds_a_deal(dealer, spot, seen);
    const double at_best = 2 * spot->ranges * crowd_hand_seconds;
    return seen->found < PILOT_DEALS ||
           deals * (now - at_best) > GROWTH_A_ROUND * (double)work * work_seconds;
}

/* Leaves `seconds` infinite if it finds no fair way of dealing. */
static fe_status find_fair_way(fe_dealer *dealer, const fe_spot *spot, double deals) {
    pilot seen = run_pilot(dealer, spot, QUICK_PILOT);
    uint64_t contested = 0;
    size_t work = FIRST_WORK;
    while (worth_more_work(dealer, spot, &seen, deals, work)) {
        contested |= worst_clashes(seen);
        fe_crowd *bigger = NULL;
        for (size_t room = work; !bigger && room < MOST_WORK;) {
            room = room * GROWTH_A_ROUND < MOST_WORK ? room * GROWTH_A_ROUND : MOST_WORK;
            if (fe_crowd_new(spot, contested, room, &bigger) != FE_OK)
                return FE_NO_MEMORY;
        }
        if (!bigger)
            break;
        fe_crowd_free(dealer->crowd);
        dealer->crowd = bigger;
        if (!fe_crowd_can_draw(bigger))
            return FE_OK;
        work = fe_crowd_work(bigger) > FIRST_WORK ? fe_crowd_work(bigger) : FIRST_WORK;
        seen = run_pilot(dealer, spot, QUICK_PILOT);
    }
    if (seen.found < PILOT_DEALS)
        seen = run_pilot(dealer, spot, LAST_PILOT);
    if (seen.found == PILOT_DEALS)
        dealer->seconds = seconds_a_deal(dealer, spot, &seen);
    return FE_OK;
}

static fe_status build_aliases(fe_dealer *dealer, const fe_spot *spot) {
    const size_t longest = spot->seats[spot->order[spot->ranges - 1]].count;
    double *weights = malloc(longest * sizeof *weights);
    if (!weights)
        return FE_NO_MEMORY;
    fe_alias *space = dealer->space;
    for (int place = 0; place < spot->ranges; place++) {
        const fe_seat *seat = &spot->seats[spot->order[place]];
        memcpy(weights, seat->weights, seat->count * sizeof *weights);
        fe_build_aliases(weights, (uint32_t)seat->count, space);
        dealer->aliases[spot->order[place]] = space;
        space += seat->count;
    }
    free(weights);
    return FE_OK;
}

static fe_status find_way(fe_dealer *dealer, const fe_spot *spot, double deals) {
    fe_status status = spot->weighted ? build_aliases(dealer, spot) : FE_OK;
    if (spot->ranges < 2) /* nothing can clash */
        dealer->seconds = spot->ranges * hand_seconds;
    else if (status == FE_OK)
        status = find_fair_way(dealer, spot, deals);
    const bool impossible = dealer->crowd && !fe_crowd_can_draw(dealer->crowd);
    if (status != FE_OK || isfinite(dealer->seconds) || impossible)
        return status;
    fe_crowd_free(dealer->crowd);
    dealer->crowd = NULL;
    double steps;
    status = fe_in_turn_new(spot, &dealer->in_turn, &steps);
    if (dealer->in_turn)
        dealer->seconds = steps * in_turn_step_seconds;
    return status;
}

fe_status fe_dealer_new(const fe_spot *spot, double deals, fe_dealer **made) {
    const size_t columns = spot->weighted ? fe_count_range_hands(spot) : 0;
    fe_dealer *dealer = malloc(sizeof *dealer + columns * sizeof *dealer->space);
    *made = NULL;
    if (!dealer)
        return FE_NO_MEMORY;
    *dealer = (fe_dealer){.seconds = INFINITY};
    const fe_status status = find_way(dealer, spot, deals);
    if (status == FE_OK && isfinite(dealer->seconds))
        *made = dealer;
    else
        fe_dealer_free(dealer);
    return status;
}

void fe_dealer_free(fe_dealer *dealer) {
    if (!dealer)
        return;
    fe_crowd_free(dealer->crowd);
    free(dealer->in_turn);
    free(dealer);
}

double fe_deal_seconds(const fe_dealer *dealer) {
    return dealer->seconds;
}

bool fe_deals_are_weighted(const fe_dealer *dealer) {
    return dealer->in_turn != NULL;
}

/* The retries end, since the pilot found deals. */
void fe_deal_ranges(const fe_dealer *dealer, const fe_spot *spot, fe_random *FE_RESTRICT random,
                    int count, int step, fe_sum *FE_RESTRICT holes,
                    fe_range_deal *FE_RESTRICT deals) {
    if (dealer->in_turn) {
        for (int i = 0; i < count; i += step)
            deals[i].weight = fe_deal_in_turn(dealer->in_turn, spot, random,
                                              holes + i * spot->players, &deals[i].cards);
    } else if (dealer->crowd) {
        for (int i = 0; i < count; i += step)
            while (fe_crowd_draw(dealer->crowd, spot, random, holes + i * spot->players,
                                 &deals[i].cards))
                continue;
    } else {
        fe_random own = *random; /* which can stay in registers */
        for (int i = 0; i < count; i += step)
            while (draw(dealer, spot, &own, holes + i * spot->players, &deals[i].cards))
                continue;
        *random = own;
    }
}
