/* Random deals. Ranges are dealt first; unknown hole cards and the board then come off the deck. */
#include "dealer.h"
#include "omaha.h"
#include "showdowns.h"
#include <string.h>

typedef struct {
    const fe_job *job;
    fe_run *run;
    int deck_size, draws;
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
FE_INLINE fe_card draw(fe_card *deck, int place, int size, uint64_t *fraction) {
    const uint64_t product = *fraction * (uint64_t)(size - place);
    fe_card *from = deck + place + (product >> 58), card = *from;
    *fraction = product & (((uint64_t)1 << 58) - 1);
    *from = deck[place];
    return deck[place] = card;
}

static void deal_plain(sampler *FE_RESTRICT s, fe_card *FE_RESTRICT deck, fe_random random,
                       int trials) {
    const int size = s->deck_size, draws = s->draws;
    for (int trial = 0; trial < trials; trial++) {
        int place = 0;
        for (; place + 5 <= draws; place += 5) {
            uint64_t fraction = fe_random_bits(&random) >> 6;
            for (int digit = 0; digit < 5; digit++)
                s->drawn[trial][place + digit] = draw(deck, place + digit, size, &fraction);
        }
        uint64_t fraction = place < draws ? fe_random_bits(&random) >> 6 : 0;
        for (; place < draws; place++)
            s->drawn[trial][place] = draw(deck, place, size, &fraction);
    }
}

/* A card that a range has taken is drawn again. */
static void deal_with_ranges(sampler *FE_RESTRICT s, fe_card *FE_RESTRICT deck, fe_random random,
                             int trials) {
    for (int trial = 0; trial < trials; trial++) {
        uint64_t taken;
        s->weights[trial] = fe_deal_ranges(s->job, &random, s->holes[trial], &taken);
        for (int place = 0; place < s->draws;) {
            uint64_t fraction = fe_random_bits(&random) >> 6;
            for (int digit = 0; digit < 5 && place < s->draws; digit++) {
                const fe_card card = draw(deck, place, s->deck_size, &fraction);
                s->drawn[trial][place] = card;
                place += !(fe_card_bits[card] & taken);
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
    fe_card deck[52];
    memcpy(deck, s->deck, sizeof deck);
    (job->ranges ? deal_with_ranges : deal_plain)(s, deck, random, trials);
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

static void add_even(sampler *s, int trials) {
    s->run->totals.squared += trials;
    for (int seat = 0; seat < s->job->players; seat++) {
        int32_t squares = 0; /* FE_STREAM_TRIALS * FE_POT^2 fits */
        for (int i = 0; i < trials; i++)
            squares += s->queue.parts[seat][i] * s->queue.parts[seat][i];
        s->run->totals.seats[seat].square += (double)squares / (FE_POT * FE_POT);
        s->run->totals.seats[seat].cross += (double)s->queue.counts[seat].parts / FE_POT;
    }
    fe_showdowns_move(&s->queue, 1, s->run);
}

/* The queue's counts know no fractional weights, so these sums are made from its parts.
 * Only games with ranges get here, and none of those has a low. */
static void add_weighted(sampler *s, int trials) {
    fe_run *run = s->run;
    for (int i = 0; i < trials; i++) {
        const double weight = s->weights[i];
        run->totals.showdowns += weight;
        run->totals.squared += weight * weight;
        for (int seat = 0; seat < s->job->players; seat++) {
            const int part = s->queue.parts[seat][i];
            const double share = weight * part / FE_POT;
            fe_seat_totals *totals = &run->totals.seats[seat];
            totals->wins += part == FE_POT ? weight : 0;
            totals->ties += part > 0 && part < FE_POT ? weight : 0;
            totals->share += share;
            totals->square += share * share;
            totals->cross += weight * share;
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
        if (fe_deals_are_weighted(job))
            add_weighted(&s, trials);
        else
            add_even(&s, trials);
        for (int seat = 0; run->combos && seat < job->players; seat++)
            for (int i = 0; i < trials; i++)
                fe_credit_combo(run, seat, s.combos[seat][i],
                                s.weights[i] * s.queue.parts[seat][i] / FE_POT, s.weights[i]);
    }
    return FE_OK;
}
