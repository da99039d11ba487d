#include "features/potential.h"
#include "scoring/games.h"
#include <string.h>

enum { MAX_OPPONENTS = 1081 /* 47 choose 2 */ };

typedef struct {
    fe_sum hole;
    fe_sum opponents[3][MAX_OPPONENTS]; /* by how the hand stands against them now */
    int sizes[3];
} table;

static void count_river(const table *t, fe_sum board, uint64_t counts[9]) {
    const fe_ranking ranking = fe_standard;
    const int suit = fe_flush_suit(board);
    const int mine = fe_river_score(&ranking, fe_join(t->hole, board), suit);
    for (int now = 0; now < 3; now++) {
        unsigned ahead = 0, level = 0, all = 0;
        for (const fe_sum *other = t->opponents[now]; other < t->opponents[now] + t->sizes[now];
             other++) {
            const int theirs = fe_river_score(&ranking, fe_join(*other, board), suit);
            const unsigned live = !(other->cards & board.cards);
            ahead += live & (mine < theirs);
            level += live & (mine == theirs);
            all += live;
        }
        counts[3 * now] += ahead;
        counts[3 * now + 1] += level;
        counts[3 * now + 2] += all - ahead - level;
    }
}

static void deal(const table *t, fe_sum board, size_t to_come, uint64_t unseen,
                 uint64_t counts[9]) {
    if (to_come == 0)
        count_river(t, board, counts);
    for (; to_come && unseen; unseen &= unseen - 1)
        deal(t, fe_add(board, fe_first_card(unseen)), to_come - 1, unseen & (unseen - 1), counts);
}

fe_status fe_potential(const fe_card *cards, size_t count, uint64_t counts[9]) {
    if (!fe_count_fits(FE_HOLDEM, count))
        return FE_BAD_COUNT;
    fe_sum seen = {0, 0};
    fe_status status = fe_sum_checked(cards, count, FE_FULL_DECK, &seen);
    if (status != FE_OK)
        return status;
    table t;
    t.hole = fe_add(fe_add((fe_sum){0, 0}, cards[0]), cards[1]);
    memset(t.sizes, 0, sizeof t.sizes);
    const fe_sum board = fe_without(seen, t.hole);
    const int mine = fe_sum_score(&fe_standard, seen, count);

    fe_card deck[52];
    for (int i = fe_list_cards(FE_FULL_DECK & ~seen.cards, deck) - 1; i > 0; i--)
        for (int j = 0; j < i; j++) {
            const fe_sum other = fe_add(fe_add((fe_sum){0, 0}, deck[i]), deck[j]);
            const int theirs = fe_sum_score(&fe_standard, fe_join(other, board), count);
            const int now = (mine >= theirs) + (mine > theirs);
            t.opponents[now][t.sizes[now]++] = other;
        }
    memset(counts, 0, 9 * sizeof *counts);
    deal(&t, board, 7 - count, FE_FULL_DECK & ~seen.cards, counts);
    return FE_OK;
}
