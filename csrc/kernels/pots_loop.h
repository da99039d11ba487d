/* Paying a block of tables. With no tie, a seat takes all that it can win, less the most that a
 * better hand can, and that needs no branch. The sums are in floats, which every kind of vector can
 * compare. */

#define EACH_LANE FE_KEEP_LOOP for (int lane = 0; lane < FE_POTS_BLOCK; lane++)

FE_INLINE float least(float a, float b) {
    return a < b ? a : b;
}

FE_INLINE float most(float a, float b) {
    return a > b ? a : b;
}

/* Also gives back what nobody matched. The last pot takes what folded seats put in above it. */
static void find_pots(fe_pots_block *FE_RESTRICT all, size_t seats) {
    float top[FE_POTS_BLOCK] = {0}, matched[FE_POTS_BLOCK] = {0}, last[FE_POTS_BLOCK] = {0};
    for (const fe_seat_lanes *own = all->seats; own < all->seats + seats; own++)
        EACH_LANE {
            const float stake = (float)own->stakes[lane];
            matched[lane] = most(matched[lane], least(top[lane], stake));
            last[lane] = most(last[lane], stake * (float)own->live[lane]);
            top[lane] = most(top[lane], stake);
        }
    for (fe_seat_lanes *own = all->seats; own < all->seats + seats; own++) {
        float up_to[FE_POTS_BLOCK], chips[FE_POTS_BLOCK];
        EACH_LANE {
            const float stake = (float)own->stakes[lane], called = matched[lane];
            own->taken[lane] = (int32_t)(stake - least(stake, called));
            up_to[lane] = stake == last[lane] ? called : stake;
            chips[lane] = (float)all->dead_money[lane];
        }
        for (const fe_seat_lanes *other = all->seats; other < all->seats + seats; other++)
            EACH_LANE chips[lane] += least((float)other->stakes[lane], up_to[lane]);
        EACH_LANE own->can_win[lane] = chips[lane] * (float)own->live[lane];
    }
}

/* A tie is taken for a win, and then shows as more paid out than there was to win. */
static void award_pots(fe_pots_block *FE_RESTRICT all, size_t seats) {
    float paid[FE_POTS_BLOCK] = {0}, all_pots[FE_POTS_BLOCK] = {0};
    for (fe_seat_lanes *own = all->seats; own < all->seats + seats; own++) {
        float lost[FE_POTS_BLOCK] = {0};
        for (const fe_seat_lanes *other = all->seats; other < all->seats + seats; other++)
            EACH_LANE {
                const float theirs = other->can_win[lane];
                lost[lane] = most(lost[lane], other->scores[lane] < own->scores[lane] ? theirs : 0);
            }
        EACH_LANE {
            const float won = own->can_win[lane] - least(own->can_win[lane], lost[lane]);
            own->taken[lane] += (int32_t)won;
            paid[lane] += won;
            all_pots[lane] = most(all_pots[lane], own->can_win[lane]);
        }
    }
    EACH_LANE all->left_out[lane] |= paid[lane] > all_pots[lane];
}

static void pay_block(fe_pots_block *all, size_t seats) {
    find_pots(all, seats);
    award_pots(all, seats);
}
