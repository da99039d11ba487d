/* Random deals; a unit is a trial. Ranges are dealt first, and the board and unknown hole cards
 * then come off the deck.
 *
 * A group of trials shares one shuffle, each starting at its own place in it. Every trial is still
 * a fair deal, but the group needs fewer random numbers, and its boards avoid one another, which
 * lowers the variance. Only groups are independent, so the sums behind the error are taken over
 * groups.
 *
 * Where dealing the ranges costs far more than a board, a group shares one deal of them too, and
 * may run to several shuffles. */
#include "methods/dealer.h"
#include "methods/methods.h"
#include "methods/showdowns.h"
#include <math.h>
#include <string.h>

enum { SHUFFLE = 8, MOST_BOARDS = 32 }; /* trials that share a shuffle, and a deal */
_Static_assert(FE_STREAM_TRIALS % MOST_BOARDS == 0 && MOST_BOARDS % SHUFFLE == 0,
               "a stream is whole groups");
_Static_assert((int)FE_STREAM_TRIALS <= FE_QUEUE, "a stream fits in the queue");

typedef struct {
    const fe_job *job;
    const fe_spot *spot;
    int boards_a_deal; /* 1, or whole shuffles */
    int deck_size;     /* without the cards of a deal that trials share */
    int draws;         /* cards that a trial takes off the deck */
    int stride;        /* between the places at which trials start */
    int shuffled;      /* cards that the trials of a shuffle can reach */
    fe_card deck[52];
    /* One stream of trials. It is dealt whole and then scored, which keeps each loop tight. */
    fe_range_deal deals[FE_STREAM_TRIALS];
    fe_card drawn[FE_STREAM_TRIALS][52]; /* the board to come, then unknown cards seat by seat */
    fe_sum boards[FE_STREAM_TRIALS];
    fe_sum holes[FE_STREAM_TRIALS * FE_MAX_PLAYERS]; /* every player's, trial by trial */
    fe_queue queue;
} sampler;

/* One step of a Fisher-Yates shuffle, chosen by the next digit of a 58-bit fraction. A fraction
 * gives five digits, which is uneven by less than one part in 2^29. */
FE_INLINE void draw(fe_card *deck, int place, int size, uint64_t *fraction) {
    const uint64_t product = *fraction * (uint64_t)(size - place);
    fe_card *from = deck + place + (product >> 58), card = *from;
    *fraction = product & (((uint64_t)1 << 58) - 1);
    *from = deck[place];
    deck[place] = card;
}

static void shuffle(fe_card *FE_RESTRICT deck, int size, int count, fe_random *FE_RESTRICT random) {
    int place = 0;
    for (; place + 5 <= count; place += 5) {
        uint64_t fraction = fe_random_bits(random) >> 6;
        for (int digit = 0; digit < 5; digit++)
            draw(deck, place + digit, size, &fraction);
    }
    for (uint64_t fraction = fe_random_bits(random) >> 6; place < count; place++)
        draw(deck, place, size, &fraction);
}

/* Takes the next cards that the trial's own deal has left. */
FE_INLINE void draw_around(const sampler *s, const fe_card *next, uint64_t taken,
                           fe_card *FE_RESTRICT drawn) {
    /* Going on for as many as could be in the way spares a mispredicted exit. */
    const int most = s->draws + s->spot->game->hole * s->spot->ranges;
    for (int i = 0, place = 0; i < most; i++) {
        drawn[place] = next[i];
        place += !(fe_card_bit(next[i]) & taken);
    }
}

static void draw_cards(sampler *FE_RESTRICT s, fe_random *random, int trials) {
    const bool own_deals = s->spot->ranges && s->boards_a_deal == 1;
    /* Twice over, so that a trial can read on past the end. It starts within the first copy. */
    fe_card deck[2 * 52] = {0};
    memcpy(deck, s->deck, sizeof s->deck);
    for (int first = 0; first < trials; first += SHUFFLE) {
        if (s->boards_a_deal > 1 && first % s->boards_a_deal == 0)
            fe_list_cards(s->spot->unseen & ~s->deals[first].cards, deck);
        shuffle(deck, s->deck_size, s->shuffled, random);
        memmove(deck + s->deck_size, deck, sizeof s->deck);
        for (int trial = first; trial < fe_min(trials, first + SHUFFLE); trial++) {
            const fe_card *next = deck + (trial - first) * s->stride;
            if (own_deals)
                draw_around(s, next, s->deals[trial].cards, s->drawn[trial]);
            else
                memcpy(s->drawn[trial], next, sizeof *s->drawn);
        }
    }
}

static void deal_ranges(sampler *s, fe_random *random, int trials) {
    const int players = s->spot->players, step = s->boards_a_deal;
    fe_deal_ranges(s->job->dealer, s->spot, random, trials, step, s->holes, s->deals);
    for (int first = 0; step > 1 && first < trials; first += step)
        for (int trial = first + 1; trial < first + step; trial++) {
            s->deals[trial] = s->deals[first];
            for (int seat = 0; seat < players; seat++)
                s->holes[trial * players + seat] = s->holes[first * players + seat];
        }
}

/* For each trial, adds `count` of its drawn cards from `place` on to those that are `known`. */
FE_INLINE void add_drawn_sized(const sampler *s, int trials, fe_sum known, int place, int count,
                               fe_sum *FE_RESTRICT out, int stride) {
    for (int trial = 0; trial < trials; trial++)
        out[trial * stride] = fe_add_all(known, &s->drawn[trial][place], count);
}

static void add_drawn(const sampler *s, int trials, fe_sum known, int place, int count, fe_sum *out,
                      int stride) {
    /* Constant counts unroll the commonest cases. */
    if (count == 2)
        add_drawn_sized(s, trials, known, place, 2, out, stride);
    else if (count == 4)
        add_drawn_sized(s, trials, known, place, 4, out, stride);
    else if (count == 5)
        add_drawn_sized(s, trials, known, place, 5, out, stride);
    else
        add_drawn_sized(s, trials, known, place, count, out, stride);
}

static void play_stream(sampler *s, fe_random random, int trials) {
    const fe_spot *spot = s->spot;
    if (spot->ranges)
        deal_ranges(s, &random, trials);
    if (s->draws)
        draw_cards(s, &random, trials);
    add_drawn(s, trials, spot->board, 0, spot->to_come, s->boards, 1);
    for (int seat = 0, place = spot->to_come; seat < spot->players; seat++) {
        const fe_seat *player = &spot->seats[seat];
        if (player->unknown)
            add_drawn(s, trials, player->known, place, player->unknown, s->holes + seat,
                      spot->players);
        place += player->unknown;
    }
    const fe_rivers rivers = {.boards = s->boards,
                              .board_count = (size_t)trials,
                              .hands = s->holes,
                              .hands_each = (size_t)spot->players,
                              .hole = spot->game->hole};
    fe_queue_score(&s->queue, &rivers, fe_queue_reserve(&s->queue, trials));
    for (int trial = 0; trial < trials; trial++)
        s->queue.weights[trial] = 1;
    fe_queue_split(&s->queue);
}

/* The multiply adds four 16-bit numbers into the top 16 bits. */
FE_INLINE int64_t add_four(const int16_t *parts) {
    _Static_assert(4 * FE_POT <= UINT16_MAX, "nothing carries");
    uint64_t four;
    memcpy(&four, parts, sizeof four);
    return (int64_t)(four * 0x0001000100010001u >> 48);
}

/* The sums of `count` trials from `first` on, which make one group. */
static void add_weighted_group(const sampler *s, int first, int count, fe_sums *sums) {
    double weight = 0;
    for (int i = first; i < first + count; i++) {
        weight += s->deals[i].weight;
        sums->heaviest = fmax(sums->heaviest, s->deals[i].weight * s->boards_a_deal);
    }
    sums->square += weight * weight;
    for (int seat = 0; seat < s->spot->players; seat++) {
        double share = 0;
        for (int i = first; i < first + count; i++)
            share += s->deals[i].weight * s->queue.parts[seat][i] / FE_POT;
        sums->seats[seat].square += share * share;
        sums->seats[seat].cross += weight * share;
    }
}

/* The same for a whole stream with no weights, in whole numbers. */
FE_INLINE void add_even_groups(const sampler *s, int size, fe_sums *FE_RESTRICT sums) {
    sums->square += FE_STREAM_TRIALS * size;
    sums->heaviest = s->boards_a_deal;
    for (int seat = 0; seat < s->spot->players; seat++) {
        int64_t total = 0, square = 0;
        for (int first = 0; first < FE_STREAM_TRIALS; first += size) {
            int64_t parts = 0;
            for (int i = first; i < first + size; i += 4)
                parts += add_four(&s->queue.parts[seat][i]);
            total += parts;
            square += parts * parts;
        }
        sums->seats[seat].square += (double)square * (1.0 / FE_POT / FE_POT);
        sums->seats[seat].cross += (double)(total * size) * (1.0 / FE_POT);
    }
}

static void add_groups(const sampler *s, int trials, bool weighted, fe_sums *sums) {
    const int size = fe_max(SHUFFLE, s->boards_a_deal);
    if (weighted || trials < FE_STREAM_TRIALS) {
        for (int first = 0; first < trials; first += size)
            add_weighted_group(s, first, fe_min(size, trials - first), sums);
    } else if (size == SHUFFLE) {
        add_even_groups(s, SHUFFLE, sums);
    } else {
        add_even_groups(s, size, sums);
    }
}

/* The queue's counts know no fractional weights, so these sums are made from its parts. */
static void add_weighted(const sampler *s, int trials, fe_sums *sums) {
    const fe_game *game = s->spot->game;
    for (int i = 0; i < trials; i++) {
        const double weight = s->deals[i].weight;
        sums->weight += weight;
        for (int seat = 0; seat < s->spot->players; seat++) {
            const int part = s->queue.parts[seat][i];
            fe_seat_sums *own = &sums->seats[seat];
            own->wins += part == FE_POT ? weight : 0;
            own->ties += part > 0 && part < FE_POT ? weight : 0;
            own->share += weight * part / FE_POT;
            if (game->shares > FE_LOW)
                own->low += weight * s->queue.low_parts[seat][i] / FE_POT;
            if (s->job->options.categories) {
                const int score = s->queue.scores[FE_HIGH][seat][i];
                own->categories[fe_category_in(game->share[FE_HIGH].ranking, score) - 1] += weight;
            }
        }
    }
}

static void credit_combos(const sampler *s, int trials, fe_sums *sums) {
    for (int seat = 0; seat < s->spot->players; seat++)
        for (int i = 0; i < trials; i++) {
            const double weight = s->deals[i].weight;
            fe_credit_combo(sums, seat, fe_combo_of(s->holes[i * s->spot->players + seat].cards),
                            weight * s->queue.parts[seat][i] / FE_POT, weight);
        }
}

static double board_seconds(const fe_spot *spot) {
    static const double hand_seconds = 4e-9;
    return hand_seconds * (spot->players * fe_game_effort(spot->game) + 2);
}

/* The least error for the time. A caller who sets the number of trials gets a deal for each. */
static int count_boards_a_deal(const fe_job *job) {
    /* By the cards to come, roughly the variance that is the board's over that which is the deal's.
     */
    static const double boards_part[FE_BOARD + 1] = {0, 0.3, 1, 3, 6, 10};
    if (!job->dealer || job->options.trials)
        return 1;
    const double best = sqrt(boards_part[job->spot.to_come] * fe_deal_seconds(job->dealer) /
                             board_seconds(&job->spot));
    return best < 2.5 ? 1 : best < 11 ? SHUFFLE : best < 22 ? 2 * SHUFFLE : MOST_BOARDS;
}

static void start_sampler(sampler *s, const fe_job *job) {
    const fe_spot *spot = &job->spot;
    s->job = job;
    s->spot = spot;
    memset(s->deck, 0, sizeof s->deck);
    s->boards_a_deal = count_boards_a_deal(job);
    const int in_ranges = spot->game->hole * spot->ranges;
    s->deck_size = fe_list_cards(spot->unseen, s->deck) - (s->boards_a_deal > 1 ? in_ranges : 0);
    s->draws = spot->to_come;
    for (int seat = 0; seat < spot->players; seat++)
        s->draws += spot->seats[seat].unknown;
    /* Spread over the deck; and odd where trials overlap, so that they pair the cards differently.
     */
    const int room = s->deck_size / SHUFFLE;
    s->stride = s->draws <= room ? s->draws : room - (room > 0 && room % 2 == 0);
    const int reach = s->draws + (s->boards_a_deal > 1 ? 0 : in_ranges);
    s->shuffled = fe_min(s->deck_size, (SHUFFLE - 1) * s->stride + reach);
    for (int trial = 0; trial < FE_STREAM_TRIALS; trial++) {
        s->deals[trial] = (fe_range_deal){0, 1};
        for (int seat = 0; seat < spot->players; seat++)
            s->holes[trial * spot->players + seat] = spot->seats[seat].known;
    }
    fe_queue_start(&s->queue, job);
}

static fe_status run(const fe_job *job, uint64_t first, uint64_t count, fe_sums *sums) {
    if (first % FE_STREAM_TRIALS)
        return FE_BAD_COUNT;
    sampler s;
    start_sampler(&s, job);
    const bool weighted = fe_deals_are_weighted(job->dealer);
    sums->trials += count;
    for (uint64_t stream = first / FE_STREAM_TRIALS; count; stream++) {
        const int trials = count < FE_STREAM_TRIALS ? (int)count : FE_STREAM_TRIALS;
        count -= (uint64_t)trials;
        play_stream(&s, fe_random_stream(job->options.seed, stream), trials);
        add_groups(&s, trials, weighted, sums);
        if (weighted)
            add_weighted(&s, trials, sums);
        if (job->options.combos)
            credit_combos(&s, trials, sums);
    }
    if (!weighted)
        fe_queue_move(&s.queue, 1, sums);
    return FE_OK;
}

static double expected_trials(const fe_options *options) {
    const double most = (double)(options->trials ? options->trials : FE_MAX_TRIALS);
    /* A share of a pot has a standard deviation of 0.5 at most. */
    return options->error > 0 ? fmin(most, 0.25 / options->error / options->error) : most;
}

double fe_expected_deals(const fe_job *job) {
    const fe_options *options = &job->options;
    double trials = expected_trials(options);
    if (options->time_limit > 0)
        trials = fmin(trials, options->time_limit / board_seconds(&job->spot));
    return options->trials || job->spot.to_come < 2 ? trials : trials / MOST_BOARDS;
}

/* Until the planner has made a dealer, the cost is the least that it could be. */
static bool plan(const fe_job *job, fe_cost *cost) {
    const double deal_seconds = job->dealer ? fe_deal_seconds(job->dealer) : 0;
    cost->units = job->options.trials ? job->options.trials : FE_MAX_TRIALS;
    cost->slowest_unit = board_seconds(&job->spot) + deal_seconds / count_boards_a_deal(job);
    cost->seconds = expected_trials(&job->options) * cost->slowest_unit;
    return true;
}

const fe_method fe_by_sampling = {"sample", .exact = false, .plan = plan, .run = run};
