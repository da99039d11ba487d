/* Two ranges before the flop, from the table of heads-up matchups. A unit is a combo of the first
 * player's. Renaming suits turns it into one of 169 hands, whose row answers every opposing combo.
 *
 * The packed table has each matchup once, in the order in which a walk over those rows meets it. */
#include "spot/symmetry.h"
#include <stdlib.h>
#include <string.h>

enum { HANDS = 169, BOARDS = 1712304 /* 48 choose 5 */ };

typedef struct {
    uint32_t wins, ties;
} matchup;

struct fe_preflop {
    uint64_t cards[FE_COMBOS];
    uint16_t renamed[FE_SUIT_ORDERS][FE_COMBOS];
    uint8_t row[FE_COMBOS];
    uint32_t to_row[FE_COMBOS]; /* the suit orders that turn a combo into its row's own */
    uint16_t heroes[HANDS];
    matchup rows[HANDS][FE_COMBOS]; /* all zeros where the hands share a card */
};

static void name_combos(fe_preflop *table) {
    int hands = 0;
    for (int high = 1, combo = 0; high < 52; high++)
        for (int low = 0; low < high; low++, combo++) {
            int least = combo;
            table->cards[combo] = fe_card_bits[high] | fe_card_bits[low];
            for (int order = 0; order < FE_SUIT_ORDERS; order++) {
                table->renamed[order][combo] = (uint16_t)fe_permute_combo(high, low, order);
                least = fe_min(least, table->renamed[order][combo]);
            }
            for (int order = 0; order < FE_SUIT_ORDERS; order++)
                table->to_row[combo] |= (uint32_t)(table->renamed[order][combo] == least) << order;
            if (least == combo)
                table->heroes[hands++] = (uint16_t)combo;
            table->row[combo] = least == combo ? (uint8_t)(hands - 1) : table->row[least];
        }
}

static void enter(fe_preflop *table, int hero, int villain, matchup counts) {
    for (uint32_t rest = table->to_row[hero]; rest; rest &= rest - 1)
        table->rows[table->row[hero]][table->renamed[fe_lowest_bit(rest)][villain]] = counts;
}

static uint32_t little_endian(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Fills the rows from `packed`, or lists the matchups in `cards`. */
static fe_preflop *walk(const uint8_t *packed, fe_card *cards) {
    fe_preflop *table = calloc(1, sizeof *table);
    if (!table)
        return NULL;
    name_combos(table);
    for (int row = 0, met = 0; row < HANDS; row++)
        for (int villain = 0; villain < FE_COMBOS && met < FE_PREFLOP_MATCHUPS; villain++) {
            const int hero = table->heroes[row];
            /* Any two hands win some boards, so an entry with no wins is one not yet met. */
            if (table->rows[row][villain].wins || (table->cards[hero] & table->cards[villain]))
                continue;
            matchup counts = {1, 0};
            if (packed) {
                counts =
                    (matchup){little_endian(packed + 8 * met), little_endian(packed + 8 * met + 4)};
            } else {
                fe_list_cards(table->cards[hero], cards + 4 * met);
                fe_list_cards(table->cards[villain], cards + 4 * met + 2);
            }
            enter(table, villain, hero, (matchup){BOARDS - counts.wins - counts.ties, counts.ties});
            enter(table, hero, villain, counts);
            met++;
        }
    return table;
}

fe_status fe_preflop_list(fe_card *cards) {
    fe_preflop *table = walk(NULL, cards);
    fe_status status = table ? FE_OK : FE_NO_MEMORY;
    free(table);
    return status;
}

fe_status fe_preflop_new(const uint8_t *packed, fe_preflop **preflop) {
    return (*preflop = walk(packed, NULL)) ? FE_OK : FE_NO_MEMORY;
}

void fe_preflop_free(fe_preflop *preflop) {
    free(preflop);
}

static void add_hero(const fe_holding *hero, double weight, const fe_holding *villains, int count,
                     fe_run *run) {
    const fe_preflop *table = run->preflop;
    const matchup *row = table->rows[table->row[hero->combo]];
    const uint16_t *renamed = table->renamed[fe_lowest_bit(table->to_row[hero->combo])];
    double wins = 0, ties = 0, losses = 0;
    for (const fe_holding *villain = villains; villain < villains + count; villain++) {
        const matchup counts = row[renamed[villain->combo]];
        if (!counts.wins)
            continue;
        const double lost = BOARDS - counts.wins - counts.ties;
        wins += villain->weight * counts.wins;
        ties += villain->weight * counts.ties;
        losses += villain->weight * lost;
        if (run->combos)
            fe_credit_combo(run, 1, villain->combo,
                            weight * villain->weight * (lost + counts.ties / 2.0),
                            weight * villain->weight * BOARDS);
    }
    fe_add_heads_up(&run->totals, weight * wins, weight * ties, weight * losses);
    if (run->combos)
        fe_credit_combo(run, 0, hero->combo, weight * (wins + ties / 2),
                        weight * (wins + ties + losses));
}

fe_status fe_run_preflop(const fe_job *job, uint64_t first, uint64_t count, fe_run *run) {
    fe_holding *heroes = malloc(2 * FE_COMBOS * sizeof *heroes);
    if (!heroes)
        return FE_NO_MEMORY;
    fe_holding *villains = heroes + FE_COMBOS;
    const int hero_count = fe_seat_holdings(job, 0, heroes);
    const int villain_count = fe_seat_holdings(job, 1, villains);
    for (const fe_holding *hero = heroes; hero < heroes + hero_count; hero++) {
        uint32_t group = job->symmetries;
        int twins = hero->combo - first < count ? fe_count_twins(hero->sum.cards, &group) : 0;
        if (twins)
            add_hero(hero, twins * hero->weight, villains, villain_count, run);
    }
    free(heroes);
    return FE_OK;
}
