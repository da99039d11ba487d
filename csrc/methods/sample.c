/* Random deals. Ranges are dealt first; the board and unknown hole cards then come off the deck.
 *
 * A group of trials shares one shuffle, each starting at its own place in it. Every trial is still
 * a fair deal, but the group needs fewer random numbers, and its boards avoid one another, which
 * lowers the variance. Only groups are independent, so the sums behind the error are taken over
 * groups. */
#include "methods/dealer.h"
#include "methods/showdowns.h"
#include "scoring/omaha.h"
#include <string.h>

enum { GROUP = 8 }; /* divides FE_STREAM_TRIALS */

typedef struct {
    const fe_job *job;
    fe_run *run;
    int deck_size;
    int draws;    /* cards that a trial takes off the deck */
    int stride;   /* between the places at which trials start */
    int shuffled; /* cards that a group can reach */
    fe_card deck[52];
    /* One stream of trials. It is dealt whole and then scored, which keeps each loop tight. */
    fe_card drawn[FE_STREAM_TRIALS][52]; /* the board to come, then unknown cards seat by seat */
    fe_sum holes[FE_STREAM_TRIALS][FE_MAX_PLAYERS]; /* from ranges, or the known cards */
    fe_sum boards[FE_STREAM_TRIALS];
    int suits[FE_STREAM_TRIALS]; /* each board's fe_flush_suit */
    double weights[FE_STREAM_TRIALS];
    uint16_t combos[FE_MAX_PLAYERS][FE_STREAM_TRIALS];
    fe_showdowns queue;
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

static void deal(sampler *FE_RESTRICT s, fe_random random, int trials) {
    /* Twice over, so that a trial can read on past the end. It starts within the first copy. */
    fe_card deck[2 * 52] = {0};
    memcpy(deck, s->deck, sizeof s->deck);
    for (int first = 0; first < trials; first += GROUP) {
        shuffle(deck, s->deck_size, s->shuffled, &random);
        memcpy(deck + s->deck_size, deck, (size_t)s->deck_size);
        for (int trial = first; trial < fe_min(trials, first + GROUP); trial++) {
            const fe_card *next = deck + (trial - first) * s->stride;
            if (!s->job->ranges) {
                memcpy(s->drawn[trial], next, sizeof *s->drawn);
                continue;
            }
            uint64_t taken;
            s->weights[trial] = fe_deal_ranges(s->job, &random, s->holes[trial], &taken);
            for (int place = 0; place < s->draws; next++) {
                s->drawn[trial][place] = *next;
                place += !(fe_card_bits[*next] & taken);
            }
        }
    }
}

FE_INLINE void score_seat(sampler *FE_RESTRICT s, int seat, int place, int unknown, int trials) {
    const fe_ranking ranking = *s->job->game->ranking;
    const bool combos = s->run->combos != NULL;
    for (int trial = 0; trial < trials; trial++) {
        const fe_sum board = s->boards[trial];
        fe_sum hole = unknown == 2 ? (fe_sum){0, 0} : s->holes[trial][seat];
        for (int i = 0; i < unknown; i++)
            hole = fe_add(hole, s->drawn[trial][place + i]);
        s->queue.scores[seat][trial] =
            (int16_t)fe_river_score(&ranking, fe_join(board, hole), s->suits[trial]);
        if (combos)
            s->combos[seat][trial] = (uint16_t)fe_combo_of(hole.cards);
    }
}

static void score_any_five(sampler *s, int trials) {
    for (int seat = 0, place = s->job->to_come; seat < s->job->players; seat++) {
        const int unknown = s->job->seats[seat].unknown;
        if (unknown == 2)
            score_seat(s, seat, place, 2, trials);
        else
            score_seat(s, seat, place, unknown, trials);
        place += unknown;
    }
}

/* The best score on the board for each pair of hole ranks. */
FE_INLINE void best_by_pair(const int16_t *table, const int *rows, int16_t *FE_RESTRICT best) {
    for (int pair = 0; pair < FE_PAIR_STRIDE; pair++) {
        int16_t least = FE_NO_SCORE;
        for (int row = 0; row < FE_MAX_TRIPLES; row++)
            least = table[rows[row] + pair] < least ? table[rows[row] + pair] : least;
        best[pair] = least;
    }
}

FE_INLINE void score_two_play(sampler *s, int trials, int size) {
    const fe_job *job = s->job;
    const bool split = job->game->split;
    fe_card board[5], cards[FE_MAX_PLAYERS][FE_MAX_HOLE];
    fe_list_cards(job->board.cards, board);
    for (int seat = 0; seat < job->players; seat++)
        fe_list_cards(job->seats[seat].known.cards, cards[seat]);

    for (int trial = 0; trial < trials; trial++) {
        const fe_card *drawn = s->drawn[trial];
        for (int i = 5 - job->to_come; i < 5; i++)
            board[i] = *drawn++;
        int rows[FE_MAX_TRIPLES], pairs[FE_MAX_PAIRS];
        int16_t highs[FE_PAIR_STRIDE], lows[FE_PAIR_STRIDE];
        fe_board_triples(board, 5, rows);
        best_by_pair(fe_omaha_highs, rows, highs);
        if (split)
            best_by_pair(fe_omaha_lows, rows, lows);

        for (int seat = 0; seat < job->players; seat++) {
            fe_sum hole = job->seats[seat].known;
            for (int i = size - job->seats[seat].unknown; i < size; i++)
                hole = fe_add(hole, cards[seat][i] = *drawn++);
            int high = fe_omaha_any_flush(hole, s->boards[trial]), low = FE_NO_SCORE;
            const int count = fe_hole_pairs(cards[seat], size, pairs);
            for (int i = 0; i < count; i++)
                high = fe_min(high, highs[pairs[i]]);
            for (int i = 0; split && i < count; i++)
                low = fe_min(low, lows[pairs[i]]);
            s->queue.scores[seat][trial] = (int16_t)high;
            s->queue.scores[job->players + seat][trial] = (int16_t)low;
        }
    }
}

static void play_stream(sampler *s, fe_random random, int trials) {
    const fe_job *job = s->job;
    deal(s, random, trials);
    for (int trial = 0; trial < trials; trial++) {
        fe_sum board = job->board;
        for (int i = 0; i < job->to_come; i++)
            board = fe_add(board, s->drawn[trial][i]);
        s->boards[trial] = board;
        s->suits[trial] = fe_flush_suit(board.key);
        s->queue.weights[trial] = 1;
    }
    if (!job->game->two_play)
        score_any_five(s, trials);
    else if (job->game->hole_cards == 4)
        score_two_play(s, trials, 4);
    else
        score_two_play(s, trials, job->game->hole_cards);
    s->queue.waiting = trials;
    fe_showdowns_settle(&s->queue);
}

FE_INLINE void add_scatter(sampler *s, int trials, bool weighted) {
    fe_totals *totals = &s->run->totals;
    for (int first = 0; first < trials; first += GROUP) {
        const int end = fe_min(trials, first + GROUP);
        double weight = weighted ? 0 : end - first;
        for (int i = first; weighted && i < end; i++)
            weight += s->weights[i];
        totals->squared += weight * weight;
        for (int seat = 0; seat < s->job->players; seat++) {
            const int16_t *parts = s->queue.parts[seat];
            int whole = 0;
            double share = 0;
            for (int i = first; weighted && i < end; i++)
                share += s->weights[i] * parts[i];
            for (int i = 0; !weighted && i < GROUP; i++)
                whole += first + i < end ? parts[first + i] : 0;
            share = (weighted ? share : whole) * (1.0 / FE_POT);
            totals->seats[seat].square += share * share;
            totals->seats[seat].cross += weight * share;
        }
    }
}

/* The queue's counts know no fractional weights, so these sums are made from its parts.
 * Only games with ranges get here, and none of those has a low. */
static void add_weighted(sampler *s, int trials) {
    fe_run *run = s->run;
    for (int i = 0; i < trials; i++) {
        const double weight = s->weights[i];
        run->totals.showdowns += weight;
        for (int seat = 0; seat < s->job->players; seat++) {
            const int part = s->queue.parts[seat][i];
            fe_seat_totals *totals = &run->totals.seats[seat];
            totals->wins += part == FE_POT ? weight : 0;
            totals->ties += part > 0 && part < FE_POT ? weight : 0;
            totals->share += weight * part / FE_POT;
            if (run->categories) {
                int category = fe_game_category(s->job->game, s->queue.scores[seat][i]);
                run->categories[seat * FE_CATEGORIES + category - 1] += weight;
            }
        }
    }
}

fe_status fe_run_sample(const fe_job *job, uint64_t first, uint64_t count, fe_run *run) {
    if (!job->dealer || first % FE_STREAM_TRIALS)
        return FE_BAD_COUNT;
    sampler s;
    s.job = job;
    s.run = run;
    s.deck_size = fe_list_cards(job->unseen, memset(s.deck, 0, sizeof s.deck));
    s.draws = job->to_come;
    for (int seat = 0; seat < job->players; seat++)
        s.draws += job->seats[seat].unknown;
    /* Spread over the deck; and odd where trials overlap, so that they pair the cards differently.
     */
    const int room = s.deck_size / GROUP;
    s.stride = s.draws <= room ? s.draws : room - (room > 0 && room % 2 == 0);
    s.shuffled = fe_min(s.deck_size, (GROUP - 1) * s.stride + s.draws + 2 * job->ranges);
    for (int trial = 0; trial < FE_STREAM_TRIALS; trial++) {
        s.weights[trial] = 1;
        for (int seat = 0; seat < job->players; seat++)
            s.holes[trial][seat] = job->seats[seat].known;
    }
    fe_showdowns_start(&s.queue, job, run);

    for (uint64_t stream = first / FE_STREAM_TRIALS; count; stream++) {
        const int trials = count < FE_STREAM_TRIALS ? (int)count : FE_STREAM_TRIALS;
        count -= (uint64_t)trials;
        play_stream(&s, fe_random_stream(run->seed, stream), trials);
        if (fe_deals_are_weighted(job)) {
            add_scatter(&s, trials, true);
            add_weighted(&s, trials);
        } else {
            add_scatter(&s, trials, false);
            fe_showdowns_move(&s.queue, 1, run);
        }
        for (int seat = 0; run->combos && seat < job->players; seat++)
            for (int i = 0; i < trials; i++)
                fe_credit_combo(run, seat, s.combos[seat][i],
                                s.weights[i] * s.queue.parts[seat][i] / FE_POT, s.weights[i]);
    }
    return FE_OK;
}
