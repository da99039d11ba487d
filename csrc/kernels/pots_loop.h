/* Paying a block of tables by the rules of fe_pay_out: the main pots of all at once, then their
 * first side pots, and so on. A table that has run out of pots pays empty ones. */

#define EACH_LANE FE_KEEP_LOOP for (int lane = 0; lane < FE_POTS_BLOCK; lane++)
#define EACH_SEAT for (fe_seat_lanes *seat = all->seats; seat < all->seats + seats; seat++)

typedef struct {
    int32_t matched[FE_POTS_BLOCK]; /* the most of a stake that another has matched */
    int32_t last[FE_POTS_BLOCK];    /* the most that a live seat has staked */
    int32_t level[FE_POTS_BLOCK];   /* the stake up to which pots have been paid */
    int32_t paid[FE_POTS_BLOCK];
} pot_progress;

FE_INLINE void return_uncalled(fe_pots_block *FE_RESTRICT all, size_t seats, pot_progress *pots) {
    int32_t top[FE_POTS_BLOCK] = {0};
    EACH_SEAT EACH_LANE {
        pots->matched[lane] = fe_max(pots->matched[lane], fe_min(top[lane], seat->stakes[lane]));
        pots->last[lane] = fe_max(pots->last[lane], seat->reach[lane]);
        top[lane] = fe_max(top[lane], seat->stakes[lane]);
    }
    EACH_SEAT EACH_LANE seat->taken[lane] = fe_max(0, seat->stakes[lane] - pots->matched[lane]);
}

/* Returns whether any table has a pot left. */
FE_INLINE bool pay_next_pots(fe_pots_block *FE_RESTRICT all, size_t seats, pot_progress *pots) {
    int32_t next[FE_POTS_BLOCK], best[FE_POTS_BLOCK];
    EACH_LANE next[lane] = best[lane] = INT32_MAX;
    EACH_SEAT EACH_LANE {
        const int32_t if_out = INT32_MAX & -(seat->reach[lane] <= pots->level[lane]);
        next[lane] = fe_min(next[lane], (seat->reach[lane] & INT32_MAX) | if_out);
        best[lane] = fe_min(best[lane], seat->scores[lane] | if_out);
    }

    /* The last pot also takes what folded seats put in above every live stake. */
    int32_t up_to[FE_POTS_BLOCK], chips[FE_POTS_BLOCK], winners[FE_POTS_BLOCK] = {0};
    EACH_LANE {
        const int32_t matched = pots->matched[lane];
        up_to[lane] = next[lane] < pots->last[lane] ? next[lane] : matched;
        chips[lane] = all->dead_money[lane] - pots->paid[lane];
    }
    EACH_SEAT EACH_LANE {
        seat->wins[lane] = (seat->reach[lane] >= next[lane]) & (seat->scores[lane] == best[lane]);
        winners[lane] += seat->wins[lane];
        chips[lane] += fe_min(seat->stakes[lane], up_to[lane]);
    }

    /* Vectors divide only in floating point, where a double gives these quotients exactly. */
    int32_t each[FE_POTS_BLOCK], odd[FE_POTS_BLOCK], any_left = 0;
    EACH_LANE {
        each[lane] = (int32_t)((double)chips[lane] / fe_max(1, winners[lane]));
        odd[lane] = chips[lane] - each[lane] * winners[lane];
        pots->paid[lane] += chips[lane];
        pots->level[lane] = next[lane];
        any_left |= next[lane] < pots->last[lane];
    }
    EACH_SEAT EACH_LANE {
        seat->taken[lane] += (each[lane] + (odd[lane] > 0)) & -seat->wins[lane];
        odd[lane] -= seat->wins[lane];
    }
    return any_left;
}

static void pay_block(fe_pots_block *all, size_t seats) {
    pot_progress pots = {0};
    EACH_LANE pots.level[lane] = FE_FOLDED;
    return_uncalled(all, seats, &pots);
    while (pay_next_pots(all, seats, &pots))
        continue;
}
