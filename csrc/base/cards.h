/* A hand as a sum of per-card constants, and the lookups that score it.
 *
 *          63             32 31    16 15   12 11    8 7     4 3     0
 *   key   | sum of rank keys |        |spades |hearts |diamond| clubs |   4-bit suit counters
 *
 *          63 62  61   60    48     44    32     28      16     12    0
 *   cards |BJ|SJ|none| spades | .. | hearts | .. | diamonds | .. | clubs |   13 rank bits a suit
 *
 * "none" is the bit of every id that is not a card.
 */
#ifndef FE_CARDS_H
#define FE_CARDS_H

#include "scoring/games.h"
#include "tables.h"

extern FE_HIDDEN const fe_game fe_games[];
#define FE_HOLDEM (&fe_games[0])

#define FE_RANK_BITS 0x1fffu
#define FE_EACH_SUIT 0x0001000100010001u
#define FE_FULL_DECK (FE_RANK_BITS * FE_EACH_SUIT)
#define FE_JOKER_BITS 0xc000000000000000u

typedef struct {
    uint64_t key, cards;
} fe_sum;

FE_INLINE int fe_min(int a, int b) {
    return a < b ? a : b;
}

FE_INLINE fe_sum fe_add(fe_sum sum, unsigned card) {
    return (fe_sum){sum.key + fe_card_keys[card], sum.cards | fe_card_bits[card]};
}

FE_INLINE fe_sum fe_join(fe_sum a, fe_sum b) {
    return (fe_sum){a.key + b.key, a.cards | b.cards};
}

FE_INLINE unsigned fe_suit_ranks(uint64_t cards, int suit) {
    return (unsigned)(cards >> 16 * suit) & FE_RANK_BITS;
}

FE_INLINE uint32_t fe_rank_key(int rank) {
    return (uint32_t)(fe_card_keys[4 * rank] >> 32);
}

/* The multiply adds the rank's bit of each suit into the top 16 bits. */
FE_INLINE int fe_count_rank(uint64_t cards, int rank) {
    return (int)((cards >> rank & FE_EACH_SUIT) * FE_EACH_SUIT >> 48);
}

/* The id of the lowest bit of a set of cards. */
FE_INLINE fe_card fe_first_card(uint64_t cards) {
    int bit = fe_lowest_bit(cards);
    return (fe_card)((bit & 15) * 4 + (bit >> 4));
}

FE_INLINE int fe_list_cards(uint64_t cards, fe_card *list) {
    int count = 0;
    for (; cards; cards &= cards - 1)
        list[count++] = fe_first_card(cards);
    return count;
}

FE_INLINE uint64_t fe_deck(const fe_ranking *ranking) {
    int lowest_rank = ranking->lowest_card / 4;
    return (FE_RANK_BITS >> lowest_rank << lowest_rank) * FE_EACH_SUIT;
}

/* Bit 4 * suit + 3 for each suit with `least` cards or more: the counter is topped up to reach 8.
 */
FE_INLINE unsigned fe_long_suits(uint64_t key, unsigned least) {
    return ((unsigned)key + (8 - least) * 0x1111u) & 0x8888u;
}

/* The only suit in which five board cards allow a flush. If there is none, any suit will do. */
FE_INLINE int fe_flush_suit(uint64_t board_key) {
    return fe_lowest_bit(fe_long_suits(board_key, 3) | 0x8000u) >> 2;
}

/* The score of `count` ranks. Any key at all stays inside the tables. */
FE_INLINE int fe_rank_score(const uint16_t *scores, uint32_t key, size_t count) {
    if (count == 7)
        return scores[(key + fe_rank_offsets7[key >> FE_ROW_SHIFT7]) & FE_SLOT_MASK7];
    if (count == 6)
        return scores[(key + fe_rank_offsets6[key >> FE_ROW_SHIFT6]) & FE_SLOT_MASK6];
    return scores[(key + fe_rank_offsets5[key >> FE_ROW_SHIFT5]) & FE_SLOT_MASK5];
}

/* Seven cards cannot hold both a flush and a full house or quads, so a flush settles it. */
FE_INLINE int fe_sum_score(const fe_ranking *ranking, fe_sum sum, size_t count) {
    unsigned flush = fe_long_suits(sum.key, 5);
    if (FE_UNLIKELY(flush))
        return ranking->flushes[fe_suit_ranks(sum.cards, fe_lowest_bit(flush) >> 2)];
    return fe_rank_score(ranking->scores[count - 5], (uint32_t)(sum.key >> 32), count);
}

/* The same for seven cards with no branch, given the board's fe_flush_suit. */
FE_INLINE int fe_river_score(const fe_ranking *ranking, fe_sum sum, int flush_suit) {
    return fe_min(fe_rank_score(ranking->scores[2], (uint32_t)(sum.key >> 32), 7),
                  ranking->flushes[fe_suit_ranks(sum.cards, flush_suit)]);
}

/* Adds up cards, and says whether they are distinct cards of the deck. It reads each id once, so
 * it is safe on memory that another thread writes. */
FE_INLINE bool fe_sum_plain(const fe_card *cards, size_t count, uint64_t deck, fe_sum *sum) {
    fe_sum total = {0, 0};
    uint64_t added = 0;
    unsigned ids = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned card = cards[i];
        ids |= card;
        added += fe_card_bits[card & 63];
        total = fe_add(total, card & 63);
    }
    *sum = total;
    /* Adding bits and ORing them agree only when no bit comes twice. */
    return ((added ^ total.cards) | (total.cards & ~deck) | ids >> 6) == 0;
}

/* Adds cards to `sum` one by one, and names the first fault. */
FE_HIDDEN fe_status fe_sum_checked(const fe_card *cards, size_t count, uint64_t allowed,
                                   fe_sum *sum);

/* fe_sum_score for hold'em hands whose `count` cards include one joker or both. */
FE_HIDDEN int fe_joker_score(fe_sum sum, size_t count);

/* Whether the game scores that many cards. */
FE_INLINE bool fe_count_fits(const fe_game *game, size_t count) {
    size_t least = (size_t)game->hole_cards + 3;
    return count >= least && count <= least + 2;
}

#endif
