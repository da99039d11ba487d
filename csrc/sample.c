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
    fe_card board[5], known[FE_MAX_PLAYERS][FE_MAX_HOLE]; /* filled up from the deck, for Omaha */
    fe_sum holes[FE_MAX_PLAYERS];
    double weights[FE_STREAM_TRIALS];
    uint16_t combos[FE_MAX_PLAYERS][FE_STREAM_TRIALS];
    fe_showdowns queue;
} sampler;

/* Shuffles `draws` cards that are not `taken` to the front of the deck. One random number gives
 * five draws, as the digits of a 58-bit fraction; that is uneven by less than one part in 2^29. */
FE_INLINE void shuffle(fe_card *deck, int size, int draws, uint64_t taken, fe_random *random) {
    for (int drawn = 0; drawn < draws;) {
        uint64_t fraction = fe_random_bits(random) >> 6;
        for (int digit = 0; digit < 5 && drawn < draws; digit++) {
            fraction *= (uint64_t)(size - drawn);
            const int from = drawn + (int)(fraction >> 58);
            fraction &= ((uint64_t)1 << 58) - 1;
            const fe_card card = deck[from];
            deck[from] = deck[drawn];
            deck[drawn] = card;
            drawn += !(fe_card_bits[card] & taken);
        }
    }
}

FE_INLINE void score_any_five(sampler *s, const fe_card *drawn, fe_sum board, int trial) {
    const fe_job *job = s->job;
    const int suit = fe_flush_suit(board.key);
    for (int seat = 0; seat < job->players; seat++) {
        fe_sum hand = {board.key + s->holes[seat].key, board.cards | s->holes[seat].cards};
        if (job->seats[seat].unknown > 0)
            hand = fe_add(hand, *drawn++);
        if (job->seats[seat].unknown > 1)
            hand = fe_add(hand, *drawn++);
        s->queue.scores[seat][trial] = (int16_t)fe_river_score(job->game->ranking, hand, suit);
        if (s->run->combos)
            s->combos[seat][trial] = (uint16_t)fe_combo_of(hand.cards ^ board.cards);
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

FE_INLINE void score_two_play(sampler *s, const fe_card *drawn, fe_sum board, int trial, int size) {
    const fe_job *job = s->job;
    const bool split = job->game->split;
    int rows[FE_MAX_TRIPLES], pairs[FE_MAX_PAIRS];
    int16_t highs[FE_PAIR_STRIDE], lows[FE_PAIR_STRIDE];
    fe_board_triples(s->board, 5, rows);
    best_by_pair(fe_omaha_highs, rows, highs);
    if (split)
        best_by_pair(fe_omaha_lows, rows, lows);

    for (int seat = 0; seat < job->players; seat++) {
        fe_sum hole = job->seats[seat].known;
        for (int i = size - job->seats[seat].unknown; i < size; i++)
            hole = fe_add(hole, s->known[seat][i] = *drawn++);
        int high = FE_NO_SCORE, low = FE_NO_SCORE;
        const int count = fe_hole_pairs(s->known[seat], size, pairs);
        for (int i = 0; i < count; i++)
            high = fe_min(high, highs[pairs[i]]);
        for (int i = 0; split && i < count; i++)
            low = fe_min(low, lows[pairs[i]]);
        s->queue.scores[seat][trial] = (int16_t)fe_min(high, fe_omaha_any_flush(hole, board));
        s->queue.scores[job->players + seat][trial] = (int16_t)low;
    }
}

static void deal_stream(sampler *FE_RESTRICT s, fe_random random, int trials) {
    const fe_job *job = s->job;
    fe_card deck[52];
    memcpy(deck, s->deck, sizeof deck);
    for (int trial = 0; trial < trials; trial++) {
        if (job->ranges) {
            uint64_t taken;
            fe_random lent = random; /* so that `random` itself can stay in registers */
            s->weights[trial] = fe_deal_ranges(job, &lent, s->holes, &taken);
            random = lent;
            shuffle(deck, s->deck_size, s->draws, taken, &random);
        } else {
            shuffle(deck, s->deck_size, s->draws, 0, &random);
        }
        fe_sum board = job->board;
        for (int i = 0; i < job->to_come; i++)
            board = fe_add(board, s->board[4 - i] = deck[i]);
        const fe_card *drawn = deck + job->to_come;
        if (!job->game->two_play)
            score_any_five(s, drawn, board, trial);
        else if (job->game->hole_cards == 4)
            score_two_play(s, drawn, board, trial, 4);
        else
            score_two_play(s, drawn, board, trial, job->game->hole_cards);
        s->queue.weights[trial] = 1;
    }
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
    memset(&s, 0, offsetof(sampler, queue));
    s.job = job;
    s.run = run;
    s.deck_size = fe_list_cards(job->unseen, s.deck);
    s.draws = job->to_come;
    fe_list_cards(job->board.cards, s.board);
    for (int seat = 0; seat < job->players; seat++) {
        s.draws += job->seats[seat].unknown;
        s.holes[seat] = job->seats[seat].known;
        fe_list_cards(job->seats[seat].known.cards, s.known[seat]);
    }
    for (int i = 0; i < FE_STREAM_TRIALS; i++)
        s.weights[i] = 1;
    fe_showdowns_start(&s.queue, job, run);

    for (uint64_t stream = first / FE_STREAM_TRIALS; count; stream++) {
        const int trials = count < FE_STREAM_TRIALS ? (int)count : FE_STREAM_TRIALS;
        count -= (uint64_t)trials;
        deal_stream(&s, fe_random_stream(run->seed, stream), trials);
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
