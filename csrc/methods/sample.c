/* Random deals; a unit is a trial. Ranges are dealt first, and the board and unknown hole cards
 * then come off the deck.
 *
 * A group of trials shares one shuffle, each starting at its own place in it. Every trial is still
 * a fair deal, but the group needs fewer random numbers, and its boards avoid one another, which
 * lowers the variance. Only groups are independent, so the sums behind the error are taken over
 * groups. */
#include "methods/dealer.h"
#include "methods/methods.h"
#include "methods/showdowns.h"
#include <string.h>

enum { GROUP = 8 };
_Static_assert(FE_STREAM_TRIALS % GROUP == 0, "a stream is whole groups");
_Static_assert((int)FE_STREAM_TRIALS <= FE_QUEUE, "a stream fits in the queue");

typedef struct {
    const fe_job *job;
    const fe_spot *spot;
    int deck_size;
    int draws;    /* cards that a trial takes off the deck */
    int stride;   /* between the places at which trials start */
    int shuffled; /* cards that a group can reach */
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

static void draw_cards(sampler *FE_RESTRICT s, fe_random *random, int trials) {
    /* Twice over, so that a trial can read on past the end. It starts within the first copy. */
    fe_card deck[2 * 52] = {0};
    memcpy(deck, s->deck, sizeof s->deck);
    for (int first = 0; first < trials; first += GROUP) {
        shuffle(deck, s->deck_size, s->shuffled, random);
        memcpy(deck + s->deck_size, deck, (size_t)s->deck_size);
        for (int trial = first; trial < fe_min(trials, first + GROUP); trial++) {
            const fe_card *next = deck + (trial - first) * s->stride;
            if (!s->spot->ranges) {
                memcpy(s->drawn[trial], next, sizeof *s->drawn);
                continue;
            }
            for (int place = 0; place < s->draws; next++) {
                s->drawn[trial][place] = *next;
                place += !(fe_card_bits[*next] & s->deals[trial].cards);
            }
        }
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
        fe_deal_ranges(s->job->dealer, spot, &random, trials, s->holes, s->deals);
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

FE_INLINE void add_scatter(const sampler *s, int trials, bool weighted, fe_sums *FE_RESTRICT sums) {
    for (int first = 0; first < trials; first += GROUP) {
        const int end = fe_min(trials, first + GROUP);
        double weight = weighted ? 0 : end - first;
        for (int i = first; weighted && i < end; i++)
            weight += s->deals[i].weight;
        sums->square += weight * weight;
        for (int seat = 0; seat < s->spot->players; seat++) {
            const int16_t *parts = s->queue.parts[seat];
            int whole = 0;
            double share = 0;
            for (int i = first; weighted && i < end; i++)
                share += s->deals[i].weight * parts[i];
            for (int i = 0; !weighted && i < GROUP; i++)
                whole += first + i < end ? parts[first + i] : 0;
            share = (weighted ? share : whole) * (1.0 / FE_POT);
            sums->seats[seat].square += share * share;
            sums->seats[seat].cross += weight * share;
        }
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

static void start_sampler(sampler *s, const fe_job *job) {
    const fe_spot *spot = &job->spot;
    s->job = job;
    s->spot = spot;
    memset(s->deck, 0, sizeof s->deck);
    s->deck_size = fe_list_cards(spot->unseen, s->deck);
    s->draws = spot->to_come;
    for (int seat = 0; seat < spot->players; seat++)
        s->draws += spot->seats[seat].unknown;
    /* Spread over the deck; and odd where trials overlap, so that they pair the cards differently.
     */
    const int room = s->deck_size / GROUP;
    s->stride = s->draws <= room ? s->draws : room - (room > 0 && room % 2 == 0);
    const int reach = s->draws + spot->game->hole * spot->ranges;
    s->shuffled = s->draws ? fe_min(s->deck_size, (GROUP - 1) * s->stride + reach) : 0;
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
        if (weighted) {
            add_scatter(&s, trials, true, sums);
            add_weighted(&s, trials, sums);
        } else {
            add_scatter(&s, trials, false, sums);
        }
        if (job->options.combos)
            credit_combos(&s, trials, sums);
    }
    if (!weighted)
        fe_queue_move(&s.queue, 1, sums);
    return FE_OK;
}

/* Until the planner has made a dealer, the cost is the least that it could be. */
static bool plan(const fe_job *job, fe_cost *cost) {
    static const double hand_seconds = 7e-9, step_seconds = 2e-9;
    const fe_options *options = &job->options;
    const double hands = job->spot.players * fe_game_effort(job->spot.game);
    const double steps = job->dealer ? fe_dealer_steps(job->dealer) : 0;
    cost->units = options->trials ? options->trials : FE_MAX_TRIALS;
    cost->slowest_unit = hand_seconds * (hands + 2) + step_seconds * steps;
    double trials = (double)cost->units;
    /* A share of a pot has a standard deviation of 0.5 at most. */
    if (options->error > 0 && 0.25 / trials < options->error * options->error)
        trials = 0.25 / (options->error * options->error);
    cost->seconds = trials * cost->slowest_unit;
    return true;
}

const fe_method fe_by_sampling = {"sample", .exact = false, .plan = plan, .run = run};
