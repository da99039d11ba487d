/* The opposing combos are swept from best to worst, keeping a running total of their weight and a
 * subtotal for each card. The total at a combo's own score, less the subtotals of its two cards,
 * is then the weight that beats it. */
#include "methods/duel.h"
#include "methods/limbs.h"
#include "scoring/board.h"
#include <stdlib.h>
#include <string.h>

enum {
    /* The columns of the running sums. Cards that the range never holds share one of zeros. */
    TOTAL = 0,
    UNHELD = 1,
    MAX_COLUMNS = 2 + 52
};

typedef struct {
    uint8_t first, second;
} column_pair;

typedef struct {
    fe_seat_combos combos;
    int column_count;
    column_pair own_columns[FE_COMBOS];      /* of each combo's cards, in this player's sums */
    column_pair opposing_columns[FE_COMBOS]; /* and in the opponent's */
    fe_limbs limbs;
} duellist;

/* Both players' combos on a class of rivers, and where they stand among the opponent's. */
typedef struct {
    bool ready;
    fe_river_class river_class;
    fe_board boards[2];
    fe_place places[2][FE_COMBOS];
} ranked_river;

struct fe_duel {
    const fe_game *game;
    int seats;
    fe_sum river;
    const ranked_river *ranked;
    ranked_river last[2]; /* the last class that allows no flush, and the last that allows one */
    duellist players[2];
    double sums[(FE_COMBOS + 1) * MAX_COLUMNS]; /* row k adds up the levels before k */
};

static void find_columns(const fe_seat_combos *combos, const uint8_t by_card[52],
                         column_pair *out) {
    for (int i = 0; i < combos->count; i++) {
        const uint64_t cards = combos->hands[i].cards;
        out[i] = (column_pair){by_card[fe_first_card(cards)],
                               by_card[fe_first_card(fe_without_first(cards))]};
    }
}

static void give_columns(duellist *player, duellist *opponent) {
    uint64_t held = 0;
    for (int i = 0; i < player->combos.count; i++)
        held |= player->combos.hands[i].cards;
    uint8_t by_card[52];
    memset(by_card, UNHELD, sizeof by_card);
    player->column_count = UNHELD + 1;
    for (; held; held = fe_without_first(held)) {
        by_card[fe_first_card(held)] = (uint8_t)player->column_count;
        player->column_count++;
    }
    find_columns(&player->combos, by_card, player->own_columns);
    find_columns(&opponent->combos, by_card, opponent->opposing_columns);
}

fe_duel *fe_duel_new(const fe_spot *spot, int seats) {
    fe_duel *duel = malloc(sizeof *duel);
    if (!duel)
        return NULL;
    duel->game = spot->game;
    duel->seats = seats;
    duel->last[0].ready = false;
    duel->last[1].ready = false;
    for (int seat = 0; seat < 2; seat++)
        fe_list_seat_combos(spot, seat, &duel->players[seat].combos);
    for (int seat = 0; seat < seats; seat++) {
        duellist *opponent = &duel->players[1 - seat];
        fe_cut_into_limbs(&opponent->combos, &opponent->limbs);
        give_columns(opponent, &duel->players[seat]);
    }
    return duel;
}

const fe_seat_combos *fe_duel_combos(const fe_duel *duel, int seat) {
    return &duel->players[seat].combos;
}

const int16_t *fe_duel_scores(const fe_duel *duel, int seat) {
    return duel->ranked->boards[seat].scores;
}

static void rank_river(const fe_duel *duel, ranked_river *ranked) {
    for (int seat = 0; seat < 2; seat++) {
        const fe_seat_combos *combos = &duel->players[seat].combos;
        fe_board *board = &ranked->boards[seat];
        const bool opposes = 1 - seat < duel->seats;
        if (opposes)
            fe_board_prepare(duel->game, duel->river, combos->hands, combos->count, board);
        else
            fe_score_on_river(duel->game, duel->river, combos->hands, (size_t)combos->count,
                              board->scores);
    }
    for (int seat = 0; seat < duel->seats; seat++) {
        const int16_t *scores = ranked->boards[seat].scores;
        for (int i = 0, count = duel->players[seat].combos.count; i < count; i++)
            ranked->places[seat][i] = fe_board_place(&ranked->boards[1 - seat], scores[i]);
    }
}

void fe_duel_set_river(fe_duel *duel, fe_sum river) {
    const fe_river_class now = fe_class_of(river);
    ranked_river *ranked = &duel->last[now.suited != 0];
    duel->river = river;
    duel->ranked = ranked;
    if (ranked->ready && ranked->river_class.rank_keys == now.rank_keys &&
        ranked->river_class.suited == now.suited)
        return;
    ranked->ready = true;
    ranked->river_class = now;
    rank_river(duel, ranked);
}

/* 1 or 0, with no branch to mispredict. */
FE_INLINE double is_live(fe_sum hand, uint64_t river) {
    static const double values[2] = {1, 0};
    return values[(hand.cards & river) != 0];
}

static void add_levels(fe_duel *FE_RESTRICT duel, int seat, const double *limb) {
    const duellist *player = &duel->players[seat];
    const fe_board *board = &duel->ranked->boards[seat];
    const int width = player->column_count;
    memset(duel->sums, 0, (size_t)((board->level_count + 1) * width) * sizeof *duel->sums);
    for (int i = 0; i < player->combos.count; i++) {
        const double weight =
            limb[player->combos.indices[i]] * is_live(player->combos.hands[i], duel->river.cards);
        double *row = duel->sums + (board->levels[i] + 1) * width;
        row[TOTAL] += weight;
        row[player->own_columns[i].first] += weight;
        row[player->own_columns[i].second] += weight;
    }
    for (int level = 1; level < board->level_count; level++) {
        const double *FE_RESTRICT above = duel->sums + level * width;
        double *FE_RESTRICT row = duel->sums + (level + 1) * width;
        for (int column = 0; column < width; column++)
            row[column] += above[column];
    }
}

/* A row's weight, less that of the combos which hold either card. */
FE_INLINE double without_cards(const double *row, column_pair cards) {
    return row[TOTAL] - row[cards.first] - row[cards.second];
}

FE_INLINE fe_standing weigh(fe_duel *FE_RESTRICT duel, int seat, fe_standing *FE_RESTRICT each) {
    const duellist *own = &duel->players[seat], *opponent = &duel->players[1 - seat];
    const fe_place *places = duel->ranked->places[seat];
    const int width = opponent->column_count;
    const double *every = duel->sums + duel->ranked->boards[1 - seat].level_count * width;
    fe_standing sum = {0, 0, 0};
    for (int limb = 0; limb < opponent->limbs.count; limb++) {
        add_levels(duel, 1 - seat, opponent->limbs.by_combo[limb]);
        for (int i = 0; i < own->combos.count; i++) {
            const column_pair cards = own->opposing_columns[i];
            const double losses = without_cards(duel->sums + places[i].better * width, cards);
            const double as_good = without_cards(duel->sums + places[i].as_good * width, cards);
            const double wins = without_cards(every, cards) - as_good;
            /* The opponent's copy of the very same combo was taken off with both subtotals. */
            const double ties =
                as_good - losses + opponent->limbs.by_combo[limb][own->combos.indices[i]];
            const double live = is_live(own->combos.hands[i], duel->river.cards);
            const double weight = live * own->combos.weights[i];
            sum.wins += weight * wins;
            sum.ties += weight * ties;
            sum.losses += weight * losses;
            if (each) {
                each[i].wins += live * wins;
                each[i].ties += live * ties;
                each[i].losses += live * losses;
            }
        }
    }
    return sum;
}

fe_standing fe_duel_weigh(fe_duel *duel, int seat, fe_standing *each) {
    if (!each)
        return weigh(duel, seat, NULL);
    memset(each, 0, (size_t)duel->players[seat].combos.count * sizeof *each);
    return weigh(duel, seat, each);
}
