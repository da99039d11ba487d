/* Fuzz the C entry points with libFuzzer. docs/contributing.md has the command. */
#include "features/potential.h"
#include "spot/engine.h"
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An allocation of exactly the size, so that the sanitizer sees any read past it. */
static uint8_t *copy_of(const uint8_t *data, size_t size) {
    return memcpy(malloc(size ? size : 1), data, size);
}

static void text(const uint8_t *data, size_t size, size_t capacity) {
    fe_card *cards = malloc(capacity + 1), back;
    size_t count, one;
    char name[3];
    if (fe_parse_cards((const char *)data, size, cards + 1, capacity, &count) == FE_OK)
        for (size_t i = 1; i <= count; i++)
            assert(fe_format_card(cards[i], name) == FE_OK &&
                   fe_parse_cards(name, 2, &back, 1, &one) == FE_OK && back == cards[i]);
    free(cards);
}

static void hand(const uint8_t *cards, size_t count) {
    uint16_t score, again;
    fe_card expanded[7];
    fe_hand grown = {0};
    int category;
    fe_status status = fe_evaluate(cards, count, &score);
    assert(fe_expand_jokers(cards, count, expanded) == status);
    bool added = fe_hand_add(&grown, cards, count / 2) == FE_OK &&
                 fe_hand_add(&grown, cards + count / 2, count - count / 2) == FE_OK;
    assert((added && fe_hand_score(&grown, &again) == FE_OK) == (status == FE_OK));
    if (status == FE_OK) {
        assert(again == score && fe_category(score, &category) == FE_OK);
        assert(fe_evaluate(expanded, count, &again) == FE_OK && again == score);
    }
    uint64_t counts[9];
    if (count != 5) /* a flop is slow, and runs the same code */
        fe_potential(cards, count, counts);
}

static void batch(const fe_game *game, const uint8_t *data, size_t size, size_t width) {
    /* Mostly valid rows, so that the vector code is reached; then the input's bytes on top. */
    size_t rows = size ? data[0] : 0, bad_row;
    fe_card *cards = malloc(rows * width + 1);
    uint16_t *scores = malloc(2 * rows + 1), score;
    for (size_t i = 0; i < rows * width; i++)
        cards[i + 1] = (fe_card)(16 + (i * 5 + i / width * size) % 36);
    for (size_t i = 1; rows && width && i + 1 < size; i += 2)
        cards[1 + data[i] * 7u % (rows * width)] = data[i + 1];
    fe_status status = fe_game_evaluate_many(game, cards + 1, 1, rows, width, scores, &bad_row);
    for (size_t row = 0; status != FE_BAD_COUNT && row < rows; row++) {
        fe_status own = fe_game_evaluate(game, cards + 1 + row * width, width, &score);
        if (status != FE_OK && row == bad_row) {
            assert(own == status);
            break;
        }
        assert(own == FE_OK && score == scores[row]);
    }
    free(cards);
    free(scores);
}

static void known_hands(const uint8_t *data, size_t size, size_t players) {
    if (size < 2 || size < 2 + 2 * players + data[0] % 8)
        return;
    const size_t shown = data[0] % 8, dead = size - 2 - 2 * players - shown;
    fe_equity_result result;
    if (fe_equity(data + 2, players, data + 2 + 2 * players, shown, data + size - dead, dead,
                  &result) != FE_OK)
        return;
    double sum = 0;
    for (size_t seat = 0; seat < players; seat++)
        sum += result.equity[seat];
    assert(fabs(sum - 1) < 1e-9);
}

static void run_span(fe_job *job, fe_method method, size_t players, bool pairs, uint64_t where) {
    static double categories[FE_MAX_PLAYERS * FE_CATEGORIES],
        combos[FE_MAX_PLAYERS * 2 * FE_COMBOS];
    fe_run run = {method, where, NULL, categories, pairs ? combos : NULL, {0}};
    uint64_t units = method == FE_SAMPLE ? 70 : fe_job_units(job, method);
    uint64_t first = units && method != FE_SAMPLE ? where * 2654435761u % units : 0;
    uint64_t most = method == FE_MATCHUPS ? 3 : 70;
    assert(fe_job_run(job, first, units - first < most ? units - first : most, &run) == FE_OK);
    double shares = 0;
    for (size_t seat = 0; seat < players; seat++)
        shares += run.totals.seats[seat].share;
    assert(fabs(shares - run.totals.showdowns) <= 1e-9 * run.totals.showdowns + 1e-280);
}

/* Bytes: 12 counts, 52 swaps that shuffle the deck, then weights. */
static void any_job(const fe_game *game, const uint8_t *data, size_t size, size_t players) {
    if (size < 64 || players > FE_MAX_PLAYERS)
        return;
    static double weights[FE_MAX_PLAYERS][FE_COMBOS];
    const double *ranges[FE_MAX_PLAYERS] = {0};
    uint8_t counts[12] = {data[0] % 7, data[1] % 48};
    fe_card deck[256] = {0};
    for (int i = 0; i < 52; i++)
        deck[i] = (fe_card)(51 - i);
    for (int i = 0; i < 52; i++) {
        fe_card card = deck[i];
        deck[i] = deck[(i + data[12 + i]) % 52];
        deck[(i + data[12 + i]) % 52] = card;
    }
    for (size_t seat = 0; seat < players; seat++) {
        counts[2 + seat] = data[2 + seat] < 128 ? data[2 + seat] % 8 : 0;
        if (data[2 + seat] < 128)
            continue;
        ranges[seat] = memset(weights[seat], 0, sizeof weights[seat]);
        for (size_t i = 64 + seat; i + 1 < size; i += players)
            weights[seat][1325 - data[i] * (data[2 + seat] % 5 + 1)] = ldexp(0.7, -data[i + 1]);
    }
    fe_job *job;
    if (fe_job_new(game, players, deck, counts, ranges, &job) != FE_OK)
        return;
    fe_job_facts facts;
    fe_job_describe(job, &facts);
    double steps, matchups = 1;
    for (size_t seat = 0; seat < players; seat++)
        matchups *= (double)facts.holdings[seat];
    const bool pairs = game->hole_cards == 2;
    if (matchups < 1e18)
        run_span(job, FE_MATCHUPS, players, pairs, size);
    if (pairs && players == 2)
        run_span(job, FE_SWEEP, players, pairs, size);
    if (pairs && players == 2 && !ranges[0] && !ranges[1] && counts[2] * counts[3] == 0 &&
        counts[2] + counts[3] == 2)
        run_span(job, FE_VERSUS_RANDOM, players, pairs, size);
    assert(fe_job_prepare_deals(job, &steps) == FE_OK);
    if (steps > 0 && steps < 1e5)
        run_span(job, FE_SAMPLE, players, pairs, size);
    fe_job_free(job);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    if (size < 3)
        return 0;
    const fe_game *game = fe_game_at(input[1] % 8);
    const size_t number = input[2] % 13;
    uint8_t *data = copy_of(input + 3, size -= 3);
    switch (input[0] % 5) {
    case 0:
        text(data, size, number);
        break;
    case 1:
        hand(data, size);
        break;
    case 2:
        batch(game, data, size, number);
        break;
    case 3:
        known_hands(data, size, number);
        break;
    default:
        any_job(game, data, size, number);
    }
    free(data);
    return 0;
}
