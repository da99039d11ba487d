#include "scoring/pots.h"

fe_status fe_check_chips(const fe_pots *pots) {
    /* The top bit shows a negative number, and a total before it can wrap. */
    uint64_t total = (uint64_t)pots->dead_money, tops = total;
    for (size_t seat = 0; seat < pots->seats; seat++) {
        total += (uint64_t)pots->claims[seat].stake;
        tops |= total | (uint64_t)pots->claims[seat].stake;
    }
    return tops >> 63 ? FE_BAD_AMOUNT : FE_OK;
}

FE_INLINE int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

FE_INLINE int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* Part number `place` of chips divided `ways` ways. */
FE_INLINE int64_t part_of(int64_t chips, int64_t ways, int64_t place) {
    return ways == 1 ? chips : chips / ways + (place < chips % ways);
}

/* Who is live, and who has staked the most, are a toss-up at each table. So the loops below choose
 * by masks and minimums, and never by a branch. */

/* One share of one board's part of a pot. */
typedef struct {
    int64_t entry; /* the least stake that can win it */
    int board, share;
} prize;

FE_INLINE int score_for(const fe_claim *claim, prize at) {
    const int is_in = claim->live & (claim->stake >= at.entry);
    return (claim->scores[at.board][at.share] & -is_in) | (FE_NO_SCORE & (is_in - 1));
}

static int best_score(const fe_pots *pots, prize at) {
    int best = FE_NO_SCORE;
    for (size_t seat = 0; seat < pots->seats; seat++)
        best = fe_min(best, score_for(&pots->claims[seat], at));
    return best;
}

static void award(const fe_pots *pots, prize at, int64_t chips, int64_t *payouts) {
    const int best = best_score(pots, at);
    int64_t winners = 0, paid = 0;
    for (size_t seat = 0; seat < pots->seats; seat++)
        winners += score_for(&pots->claims[seat], at) == best;
    const int64_t each = chips / winners, odd = chips % winners;
    for (size_t seat = 0; seat < pots->seats; seat++) {
        const int64_t wins = score_for(&pots->claims[seat], at) == best;
        payouts[seat] += (each + (paid < odd)) & -wins;
        paid += wins;
    }
}

static void pay_pot(const fe_pots *pots, int64_t entry, int64_t chips, int64_t *payouts) {
    for (int board = 0; board < pots->boards; board++) {
        const bool has_low =
            pots->shares > FE_LOW && best_score(pots, (prize){entry, board, FE_LOW}) != FE_NO_SCORE;
        const int shares = has_low ? 2 : 1;
        for (int share = 0; share < shares; share++)
            award(pots, (prize){entry, board, share},
                  part_of(part_of(chips, pots->boards, board), shares, share), payouts);
    }
}

/* The least live stake above `level`. There must be one. */
static int64_t next_level(const fe_pots *pots, int64_t level) {
    int64_t next = INT64_MAX;
    for (const fe_claim *claim = pots->claims; claim < pots->claims + pots->seats; claim++)
        next = least(next, claim->stake |
                               (INT64_MAX & ((int64_t)(claim->live & (claim->stake > level)) - 1)));
    return next;
}

/* The seat that takes all of the next pot above `level` in a game of one board and one share, or -1
 * if there is a tie. */
FE_INLINE int64_t sole_winner(const fe_pots *pots, int64_t level) {
    /* A key is a score above a seat's number, so the least two keys tell. */
    enum { SEAT_BITS = 47 };
    const int64_t no_key = INT64_MAX;
    int64_t best = no_key, second = no_key;
    for (size_t seat = 0; seat < pots->seats; seat++) {
        const fe_claim *claim = &pots->claims[seat];
        const int64_t is_in = claim->live & (claim->stake > level);
        const int64_t key = (int64_t)claim->scores[0][FE_HIGH] << SEAT_BITS | (int64_t)seat |
                            (no_key & (is_in - 1));
        second = least(second, most(best, key));
        best = least(best, key);
    }
    return best >> SEAT_BITS == second >> SEAT_BITS ? -1 : best & (((int64_t)1 << SEAT_BITS) - 1);
}

/* Gives back what nobody matched of the top stake, and returns the most that was matched. */
FE_INLINE int64_t return_uncalled(const fe_pots *pots, int64_t *FE_RESTRICT payouts) {
    int64_t top = 0, matched = 0;
    for (size_t seat = 0; seat < pots->seats; seat++) {
        matched = most(matched, least(top, pots->claims[seat].stake));
        top = most(top, pots->claims[seat].stake);
    }
    for (size_t seat = 0; seat < pots->seats; seat++)
        payouts[seat] = most(0, pots->claims[seat].stake - matched);
    return matched;
}

void fe_pay_out(const fe_pots *pots, int64_t *payouts) {
    const int64_t matched = return_uncalled(pots, payouts);
    const bool one_prize = pots->boards == 1 && pots->shares == 1;
    int64_t last = 0; /* the most that a live seat has staked */
    for (const fe_claim *claim = pots->claims; claim < pots->claims + pots->seats; claim++)
        last = most(last, claim->stake & -(int64_t)claim->live);
    for (int64_t level = -1, paid = 0; level < last;) {
        /* Whoever wins a pot alone also wins each later one that they are in, with no odd chips. */
        const int64_t winner = one_prize ? sole_winner(pots, level) : -1;
        level = winner < 0 ? next_level(pots, level) : pots->claims[winner].stake;
        /* The last pot also takes what folded seats put in above every live stake. */
        const int64_t up_to = level == last ? matched : level;
        int64_t so_far = pots->dead_money;
        for (const fe_claim *claim = pots->claims; claim < pots->claims + pots->seats; claim++)
            so_far += least(claim->stake, up_to);
        if (winner < 0)
            pay_pot(pots, level, so_far - paid, payouts);
        else
            payouts[winner] += so_far - paid;
        paid = so_far;
    }
}
