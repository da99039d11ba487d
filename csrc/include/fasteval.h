/* fasteval: poker hand scores and exact hold'em equity.
 *
 * A card is rank * 4 + suit, with ranks 23456789TJQKA and suits cdhs: 2c is 0 and As is 51.
 * A score runs from 1 (royal flush) to 7462 (7-5-4-3-2); the lower one wins.
 *
 * Every function checks its cards and counts, and may be called from any number of threads at once.
 * There is nothing to set up or free, and the caller owns every buffer. Pointers must be valid
 * unless their count is 0. Outputs mean nothing unless the status is FE_OK, except where noted.
 */
#ifndef FASTEVAL_H
#define FASTEVAL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library is built with hidden symbols, so this header is all that it exports. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

typedef uint8_t fe_card;

enum { FE_SMALL_JOKER = 62, FE_BIG_JOKER = 63, FE_MAX_PLAYERS = 10 };

typedef enum {
    FE_OK = 0,
    FE_BAD_CARD = 1,  /* not a card, or a joker where none is allowed */
    FE_DUPLICATE = 2, /* one card given twice */
    FE_BAD_COUNT = 3, /* too few or too many cards or players */
    FE_BAD_TEXT = 4,
    FE_BAD_SCORE = 5,
    FE_NO_MEMORY = 6
} fe_status;

/* A constant phrase that describes the status. */
const char *fe_status_text(fe_status status);

/* Reads `length` bytes of ASCII such as "As Th 2c", "AS10H2C" or "as,th,SJ" into at most `capacity`
 * distinct cards. */
fe_status fe_parse_cards(const char *text, size_t length, fe_card *cards, size_t capacity,
                         size_t *count);

/* Writes a name such as "As" or "SJ", and a terminating zero. */
fe_status fe_format_card(fe_card card, char text[3]);

/* Cactus Kev's 32 bits for a card. A joker has none. */
fe_status fe_card_word(fe_card card, uint32_t *word);

/* Scores the best five of 5, 6 or 7 cards. Jokers are wild. */
fe_status fe_evaluate(const fe_card *cards, size_t count, uint16_t *score);

/* Copies 5, 6 or 7 cards to `expanded`, with each joker replaced by the card that it becomes. */
fe_status fe_expand_jokers(const fe_card *cards, size_t count, fe_card *expanded);

/* From 1 (royal flush), 2 (straight flush), 3 (four of a kind) ... to 10 (high card). */
fe_status fe_category(uint16_t score, int *category);

/* Scores `rows` hands of `width` (5, 6 or 7) cards each, stored one after another. The buffers must
 * not overlap. On FE_BAD_CARD or FE_DUPLICATE, `bad_row` is the first such row, counting from 0. */
fe_status fe_evaluate_many(const fe_card *cards, size_t rows, size_t width, uint16_t *scores,
                           size_t *bad_row);

/* A hand that grows. Start from all zeros, add the board once, then copy it for each player.
 * The fields are private. */
typedef struct {
    uint64_t key, cards, count;
} fe_hand;

/* Adds cards, jokers included, up to seven in all. On failure the hand stays as it was. */
fe_status fe_hand_add(fe_hand *hand, const fe_card *cards, size_t count);

/* Scores a hand that has reached five cards or more. */
fe_status fe_hand_score(const fe_hand *hand, uint16_t *score);

typedef struct {
    uint64_t showdowns;            /* the boards that can come */
    uint64_t wins[FE_MAX_PLAYERS]; /* those on which a player takes the whole pot */
    uint64_t ties[FE_MAX_PLAYERS]; /* those on which they take a part */
    double equity[FE_MAX_PLAYERS]; /* their mean share */
} fe_equity_result;

/* Exact hold'em equity. `holes` has two cards for each of 2 to 10 players, and the board 0 to 5.
 * Takes under 1 MB from malloc for the length of the call. */
fe_status fe_equity(const fe_card *holes, size_t players, const fe_card *board, size_t board_count,
                    const fe_card *dead, size_t dead_count, fe_equity_result *result);

/* "avx2", "neon" or "portable": the best that the processor runs, unless FASTEVAL_KERNEL in the
 * environment names another that it runs, at first use. All give the same answers. */
const char *fe_kernel_name(void);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
