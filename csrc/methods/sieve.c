/* Players are dealt in turn. Each gets a fixed number of candidates, and keeps the first that fits:
 * a hand of the range's list that holds no card already dealt, or cards off the deck that are a
 * hand of the range. The share that fit is a fair estimate of how many hands were left to that
 * player, so the product of those shares undoes the bias of dealing in turn (Rosenbluth's method).
 *
 * The trial draws have a fixed seed, so the way of dealing depends on the job alone. */
#include "methods/sieve.h"
#include "spot/hand_set.h"
#include <math.h>

enum {
    FITS_WANTED = 8, /* among a player's candidates: fewer would make the weights uneven */
    MOST_CANDIDATES = 1 << 16,
    PILOT_DEALS = 64,
    PILOT_CANDIDATES = 1 << 22,  /* the most to try at one place */
    SEARCH_CANDIDATES = 40000000 /* and in all, before the ranges count as impossible */
};
static const double list_seconds = 4e-9, deck_seconds = 2e-8; /* for a candidate */

typedef struct {
    int fits;
    fe_sum first;
} sifted;

static sifted sift_list(const fe_seat *seat, uint64_t taken, int candidates, fe_random *random) {
    sifted found = {0};
    for (int i = 0; i < candidates; i++) {
        const fe_sum *hand = &seat->hands[fe_random_below(random, (uint32_t)seat->count)];
        const bool fits = !(hand->cards & taken);
        if (!found.fits)
            found.first = *hand;
        found.fits += fits;
    }
    return found;
}

static sifted sift_deck(const fe_spot *spot, const fe_seat *seat, uint64_t taken, int candidates,
                        fe_random *random) {
    fe_card deck[52];
    const int size = fe_list_cards(spot->unseen & ~taken, deck), hole = spot->game->hole;
    int fits = 0;
    uint64_t first = 0;
    for (int i = 0; i < candidates; i++) {
        fe_shuffle(deck, size, hole, random);
        uint64_t ids = 0;
        for (int card = 0; card < hole; card++)
            ids |= (uint64_t)1 << deck[card];
        first = fits ? first : ids;
        fits += fe_set_has(seat->set, ids);
    }
    return (sifted){fits, fe_sum_of_ids(first)};
}

FE_INLINE sifted sift(const fe_spot *spot, int place, bool from_deck, uint64_t taken,
                      int candidates, fe_random *random) {
    const fe_seat *seat = &spot->seats[spot->order[place]];
    return from_deck ? sift_deck(spot, seat, taken, candidates, random)
                     : sift_list(seat, taken, candidates, random);
}

/* Returns 0 if some player is left with nothing. */
static double try_deal(const fe_sieve *sieve, const fe_spot *spot, fe_random *random, fe_sum *holes,
                       uint64_t *taken) {
    double weight = 1;
    *taken = 0;
    for (int place = 0; place < spot->ranges && weight > 0; place++) {
        const sifted found =
            sift(spot, place, sieve->from_deck[place], *taken, sieve->candidates[place], random);
        weight *= found.fits;
        holes[spot->order[place]] = found.first;
        *taken |= found.first.cards;
    }
    return weight;
}

/* Trial deals, as far as one place. */
typedef struct {
    int count;
    uint64_t taken[PILOT_DEALS];
    double share; /* of the candidates for that place, those that fitted */
} pilot;

static pilot deal_one_more(const fe_spot *spot, int place, bool from_deck, const pilot *before,
                           fe_random *random) {
    enum { AT_ONCE = 16 };
    pilot after = {0};
    int tries = 0, fits = 0;
    for (; after.count < PILOT_DEALS && tries < PILOT_CANDIDATES / AT_ONCE; tries++) {
        const uint64_t taken = before->taken[tries % before->count];
        const sifted found = sift(spot, place, from_deck, taken, AT_ONCE, random);
        after.taken[after.count] = taken | found.first.cards;
        after.count += found.fits > 0;
        fits += found.fits;
    }
    after.share = (double)fits / tries / AT_ONCE;
    return after;
}

/* Chooses each place's source and number of candidates. */
static bool plan_places(fe_sieve *sieve, const fe_spot *spot, fe_random *random) {
    pilot so_far = {.count = 1};
    for (int place = 0; place < spot->ranges; place++) {
        const fe_seat *seat = &spot->seats[spot->order[place]];
        pilot best = seat->hands ? deal_one_more(spot, place, false, &so_far, random) : (pilot){0};
        sieve->from_deck[place] = false;
        if (seat->set && best.share < list_seconds / deck_seconds) {
            const pilot other = deal_one_more(spot, place, true, &so_far, random);
            sieve->from_deck[place] = other.share / deck_seconds > best.share / list_seconds;
            best = sieve->from_deck[place] ? other : best;
        }
        if (best.count == 0)
            return false;
        /* Nothing is in the first player's way, so a candidate that fails needs only another. */
        sieve->candidates[place] = place ? (int)fmin(MOST_CANDIDATES, FITS_WANTED / best.share) : 1;
        so_far = best;
    }
    return true;
}

bool fe_sieve_start(fe_sieve *sieve, const fe_spot *spot) {
    fe_random random = fe_random_stream(0, 0);
    if (!plan_places(sieve, spot, &random))
        return false;
    int candidates = 0, tries = 0, found = 0;
    double seconds = 0, total = 0;
    for (int place = 0; place < spot->ranges; place++) {
        candidates += sieve->candidates[place];
        seconds +=
            sieve->candidates[place] * (sieve->from_deck[place] ? deck_seconds : list_seconds);
    }
    for (; found < PILOT_DEALS && tries <= SEARCH_CANDIDATES / candidates; tries++) {
        fe_sum holes[FE_MAX_PLAYERS];
        const double weight = try_deal(sieve, spot, &random, holes, &(uint64_t){0});
        found += weight > 0;
        total += weight;
    }
    if (found == 0)
        return false;
    sieve->scale = found / total;
    sieve->seconds = seconds * tries / found;
    return true;
}

/* The loop ends, since a deal has been found before. Dropping failures scales every deal alike. */
double fe_deal_by_sieve(const fe_sieve *sieve, const fe_spot *spot, fe_random *random,
                        fe_sum *holes, uint64_t *taken) {
    for (;;) {
        const double weight = try_deal(sieve, spot, random, holes, taken);
        if (weight > 0)
            return weight * sieve->scale;
    }
}
