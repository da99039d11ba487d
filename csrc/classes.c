/* Without a flush, only a board's ranks matter. So each multiset of ranks is one showdown, weighted
 * by its number of suitings. The boards on which someone has a flush are listed suit by suit, again
 * by class, and their weight is taken off the plain showdown of their ranks. */
#include "classes.h"
#include "counting.h"
#include "omaha.h"
#include "rows.h"
#include <stdlib.h>
#include <string.h>

struct fe_classes {
    const fe_job *job;
    fe_showdowns *queue;
    int first_row, row_count;
    uint64_t filled_for[FE_MAX_PLAYERS]; /* the ranks whose scores a player's rows hold */
    fe_row *plain_weights;
    fe_row rows[]; /* for each side of the queue, then plain_weights */
};

/* The boards that matter to one suit. */
typedef struct {
    unsigned unseen;                  /* ranks that can come in the suit */
    unsigned held[FE_MAX_PLAYERS];    /* each player's ranks in it */
    int least;                        /* board cards of it that give someone a flush */
    fe_row one_other, two_others[13]; /* ways to fill up with other suits, by lowest rank */
} suit_plan;

fe_classes *fe_classes_new(const fe_job *job, fe_showdowns *showdowns) {
    int count = job->to_come ? fe_count_rows(job) : 0;
    fe_classes *classes =
        malloc(sizeof *classes + (size_t)((showdowns->sides + 1) * count) * sizeof(fe_row));
    if (!classes)
        return NULL;
    memset(classes, 0, sizeof *classes);
    classes->job = job;
    classes->queue = showdowns;
    classes->first_row = job->to_come ? fe_first_row(job) : 0;
    classes->row_count = count;
    classes->plain_weights = classes->rows + showdowns->sides * count;
    return classes;
}

/* By lane, the ways to add one more card of rank `top` or above to `taken` cards of rank `top`. */
static fe_row ways_from(const int left[13], int top, int taken) {
    fe_row ways = {{0}};
    ways.lanes[top] = (int16_t)fe_ways(left[top], taken + 1);
    for (int rank = top + 1; rank < 13; rank++)
        ways.lanes[rank] = (int16_t)(fe_ways(left[top], taken) * left[rank]);
    return ways;
}

/* Rows are numbered by their top rank first, so those that end in `taken` cards of rank `top`
 * follow the order of the shorter multisets below `top`. */
static void weigh_ranks(fe_classes *classes, const int left[13]) {
    const int size = classes->job->to_come - 1;
    int16_t shorter[4][455] = {{1}}; /* the suitings of each multiset, by size */
    int counts[4] = {1};
    fe_row *out = classes->plain_weights;
    if (size == 0)
        *out = ways_from(left, 0, 0);
    for (int top = 0; size && top < 13; top++) {
        for (int taken = 1; taken <= size; taken++) {
            const fe_row ways = ways_from(left, top, taken);
            for (int i = 0; i < counts[size - taken]; i++, out++)
                for (int lane = 0; lane < FE_LANES; lane++)
                    out->lanes[lane] = (int16_t)(ways.lanes[lane] * shorter[size - taken][i]);
        }
        for (int length = size - 1; length > 0; length--)
            for (int taken = 1; taken <= length; taken++)
                for (int i = 0; i < counts[length - taken]; i++)
                    shorter[length][counts[length]++] =
                        (int16_t)(shorter[length - taken][i] * fe_ways(left[top], taken));
    }
}

FE_INLINE int take_lanes(fe_showdowns *queue, int lanes) {
    if (FE_UNLIKELY(queue->waiting + lanes > FE_QUEUE))
        fe_showdowns_settle(queue);
    queue->waiting += lanes;
    return queue->waiting - lanes;
}

FE_INLINE void queue_flush_row(fe_classes *classes, int multiset, const fe_row *weights,
                               const int16_t *flushes) {
    fe_showdowns *queue = classes->queue;
    const int at = take_lanes(queue, FE_LANES), row = multiset - classes->first_row;
    const fe_row taken = *weights;
    for (int side = 0; side < queue->sides; side++) {
        fe_row scores = fe_at_least(&classes->rows[side * classes->row_count + row], flushes[side]);
        memcpy(&queue->scores[side][at], &scores, sizeof scores);
    }
    memcpy(&queue->weights[at], &taken, sizeof taken);
    for (int lane = 0; lane < FE_LANES; lane++)
        classes->plain_weights[row].lanes[lane] -= taken.lanes[lane];
}

FE_INLINE int flush_score(const fe_game *game, unsigned held, unsigned shown) {
    return game->two_play ? fe_omaha_flush(held, shown) : game->ranking->flushes[held | shown];
}

/* The boards whose last card, one of `lasts`, is of the suit like all the others to come. */
static void queue_all_suited(fe_classes *classes, const suit_plan *suit, int multiset,
                             unsigned shown, unsigned lasts) {
    fe_showdowns *queue = classes->queue;
    const int row = multiset - classes->first_row, count = fe_count_bits(lasts);
    const int at = take_lanes(queue, count);
    for (int side = 0; side < queue->sides; side++) {
        const int16_t *plain = classes->rows[side * classes->row_count + row].lanes;
        int16_t *out = &queue->scores[side][at];
        for (unsigned rest = lasts; rest; rest &= rest - 1) {
            int rank = fe_lowest_bit(rest), score = plain[rank];
            if (side < queue->players)
                score =
                    fe_min(score, flush_score(queue->game, suit->held[side], shown | 1u << rank));
            *out++ = (int16_t)score;
        }
    }
    for (int i = 0; i < count; i++, lasts &= lasts - 1) {
        queue->weights[at + i] = 1;
        classes->plain_weights[row].lanes[fe_lowest_bit(lasts)]--;
    }
}

/* `shown` has `suited` ranks of the suit. Each of the `open` places left takes a card of another
 * suit, or one of this suit from `higher`. */
static void queue_flushes(fe_classes *classes, const suit_plan *suit, int multiset, unsigned shown,
                          int suited, int open, unsigned higher) {
    if (suited >= suit->least) {
        int16_t flushes[2 * FE_MAX_PLAYERS];
        const fe_showdowns *queue = classes->queue;
        for (int side = 0; side < queue->sides; side++)
            flushes[side] =
                (int16_t)(side < queue->players ? flush_score(queue->game, suit->held[side], shown)
                                                : FE_NO_SCORE);
        if (open == 1)
            queue_flush_row(classes, multiset, &suit->one_other, flushes);
        for (int rank = queue->game->ranking->lowest_card / 4; open == 2 && rank < 13; rank++)
            queue_flush_row(classes, fe_grow(multiset, rank), &suit->two_others[rank], flushes);
    }
    if (open == 1 && higher)
        queue_all_suited(classes, suit, multiset, shown, higher);
    while (open > 1 && higher) {
        int rank = fe_lowest_bit(higher);
        higher &= higher - 1;
        queue_flushes(classes, suit, fe_grow(multiset, rank), shown | 1u << rank, suited + 1,
                      open - 1, higher);
    }
}

static void count_suit(fe_classes *classes, const fe_sum *holes, uint64_t unseen,
                       const int left[13], int number) {
    const fe_job *job = classes->job;
    suit_plan suit;
    int most_held = 0, suited = (int)(job->board.key >> 4 * number & 15);
    for (int seat = 0; seat < job->players; seat++) {
        int held = fe_min(2, (int)(holes[seat].key >> 4 * number & 15));
        most_held = held > most_held ? held : most_held;
        suit.held[seat] = fe_suit_ranks(holes[seat].cards, number);
    }
    suit.least = 5 - most_held;
    if (suited + job->to_come < suit.least || (job->game->two_play && most_held < 2))
        return;
    suit.unseen = fe_suit_ranks(unseen, number);
    int others[13];
    for (int rank = 0; rank < 13; rank++)
        others[rank] = left[rank] - (int)(suit.unseen >> rank & 1);
    suit.one_other = ways_from(others, 0, 0);
    for (int rank = 0; suited + job->to_come - 2 >= suit.least && rank < 13; rank++)
        suit.two_others[rank] = ways_from(others, rank, 1);
    queue_flushes(classes, &suit, 0, fe_suit_ranks(job->board.cards, number), suited, job->to_come,
                  suit.unseen);
}

static void queue_plain(fe_classes *classes) {
    fe_showdowns *queue = classes->queue;
    for (int row = 0, count; row < classes->row_count; row += count) {
        count = fe_min(classes->row_count - row, FE_QUEUE / FE_LANES);
        const int at = take_lanes(queue, count * FE_LANES);
        const size_t size = (size_t)count * sizeof(fe_row);
        for (int side = 0; side < queue->sides; side++)
            memcpy(&queue->scores[side][at], &classes->rows[side * classes->row_count + row], size);
        memcpy(&queue->weights[at], &classes->plain_weights[row], size);
    }
}

static void queue_river(fe_classes *classes, const fe_sum *holes) {
    const fe_job *job = classes->job;
    fe_showdowns *queue = classes->queue;
    const int at = take_lanes(queue, 1);
    queue->weights[at] = 1;
    for (int side = 0; side < queue->sides; side++) {
        const bool low = side >= job->players;
        const fe_sum hole = holes[low ? side - job->players : side];
        fe_sum all = {hole.key + job->board.key, hole.cards | job->board.cards};
        fe_card held[FE_MAX_HOLE], board[5];
        queue->scores[side][at] =
            (int16_t)(job->game->two_play
                          ? fe_omaha_score(held, fe_list_cards(hole.cards, held), board,
                                           fe_list_cards(all.cards ^ hole.cards, board), low)
                          : fe_sum_score(job->game->ranking, all, 7));
    }
}

/* Counts of ranks, four bits each: equal for exactly the hands with equal ranks. */
static uint64_t rank_counts(uint64_t cards) {
    uint64_t counts = 0;
    for (; cards; cards &= cards - 1)
        counts += (uint64_t)1 << 4 * (fe_lowest_bit(cards) & 15);
    return counts;
}

void fe_classes_count(fe_classes *classes, const fe_sum *holes, uint64_t unseen) {
    const fe_job *job = classes->job;
    if (job->to_come == 0) {
        queue_river(classes, holes);
        return;
    }
    for (int seat = 0; seat < job->players; seat++) {
        uint64_t ranks = rank_counts(holes[seat].cards);
        if (classes->filled_for[seat] == ranks)
            continue;
        classes->filled_for[seat] = ranks;
        for (int side = seat; side < classes->queue->sides; side += job->players)
            fe_fill_rows(job, holes[seat], side != seat, classes->rows + side * classes->row_count);
    }
    int left[13];
    for (int rank = 0; rank < 13; rank++)
        left[rank] = fe_count_rank(unseen, rank);
    weigh_ranks(classes, left);
    for (int suit = 0; suit < 4; suit++)
        count_suit(classes, holes, unseen, left, suit);
    queue_plain(classes);
}
