/* Without a flush, only a board's ranks matter. So each multiset of ranks is one showdown, weighted
 * by its number of suitings. The boards on which someone has a flush are listed suit by suit, again
 * by class, and their weight is taken off the plain showdown of their ranks. */
#include "methods/classes.h"
#include "base/counting.h"
#include "methods/rows.h"
#include "scoring/omaha.h"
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

/* One suit's share of the boards. */
typedef struct {
    unsigned shown;                /* its ranks on the board already */
    unsigned held[FE_MAX_PLAYERS]; /* each player's ranks in it */
    int count;
    uint32_t sets[1287]; /* entries of fe_rank_sets: the ranks that come in it */
} suit_boards;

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

/* The flush of one side of the queue when the ranks of `set` come in the suit. */
FE_INLINE int16_t flush_score(const fe_showdowns *queue, const suit_boards *suit, int side,
                              uint32_t set, bool two_play) {
    const unsigned shown = suit->shown | (set & FE_RANK_BITS);
    if (!two_play)
        return (int16_t)queue->game->ranking->flushes[suit->held[side] | shown];
    return (int16_t)(side < queue->players ? fe_omaha_flush(suit->held[side], shown) : FE_NO_SCORE);
}

FE_INLINE int multiset_of(uint32_t set) {
    return set ? fe_grow((int)(set >> 20), (int)(set >> 16 & 15)) : 0;
}

/* Every card to come is of the suit: a lane for each board. */
FE_INLINE void queue_all_suited(fe_classes *classes, const suit_boards *suit, bool two_play) {
    fe_showdowns *queue = classes->queue;
    const uint32_t first_lane = (uint32_t)classes->first_row * FE_LANES;
    for (int done = 0, count; done < suit->count; done += count) {
        count = fe_min(suit->count - done, FE_QUEUE);
        const uint32_t *sets = suit->sets + done;
        const int at = take_lanes(queue, count);
        for (int side = 0; side < queue->sides; side++) {
            const fe_row *rows = &classes->rows[side * classes->row_count];
            int16_t *FE_RESTRICT out = &queue->scores[side][at];
            for (int i = 0; i < count; i++) {
                const uint32_t lane = (sets[i] >> 16) - first_lane;
                out[i] = (int16_t)fe_min(rows[lane / FE_LANES].lanes[lane % FE_LANES],
                                         flush_score(queue, suit, side, sets[i], two_play));
            }
        }
        for (int i = 0; i < count; i++) {
            const uint32_t lane = (sets[i] >> 16) - first_lane;
            queue->weights[at + i] = 1;
            classes->plain_weights[lane / FE_LANES].lanes[lane % FE_LANES]--;
        }
    }
}

/* One card to come is of another suit, and takes the lanes of one row; or two are, and the lower
 * chooses among 13 rows. `ways` has the weights for each of those rows. */
FE_INLINE void queue_with_others(fe_classes *classes, const suit_boards *suit, const fe_row *ways,
                                 int row_count, bool two_play) {
    fe_showdowns *queue = classes->queue;
    for (int i = 0; i < suit->count; i++) {
        const int at = take_lanes(queue, row_count * FE_LANES);
        const int multiset = multiset_of(suit->sets[i]);
        int rows[13];
        for (int row = 0; row < row_count; row++) {
            rows[row] = (row_count == 1 ? multiset : fe_grow(multiset, row)) - classes->first_row;
            fe_row plain = classes->plain_weights[rows[row]];
            for (int lane = 0; lane < FE_LANES; lane++)
                plain.lanes[lane] = (int16_t)(plain.lanes[lane] - ways[row].lanes[lane]);
            classes->plain_weights[rows[row]] = plain;
            memcpy(&queue->weights[at + row * FE_LANES], &ways[row], sizeof *ways);
        }
        for (int side = 0; side < queue->sides; side++) {
            const int16_t flush = flush_score(queue, suit, side, suit->sets[i], two_play);
            const fe_row *plain = &classes->rows[side * classes->row_count];
            for (int row = 0; row < row_count; row++) {
                const fe_row scores = fe_at_least(&plain[rows[row]], flush);
                memcpy(&queue->scores[side][at + row * FE_LANES], &scores, sizeof scores);
            }
        }
    }
}

FE_INLINE void queue_flushes(fe_classes *classes, const fe_sum *holes, uint64_t unseen,
                             const int left[13], int number, bool two_play) {
    const fe_job *job = classes->job;
    suit_boards suit;
    int most_held = 0;
    for (int seat = 0; seat < job->players; seat++) {
        int held = fe_min(2, (int)(holes[seat].key >> 4 * number & 15));
        most_held = held > most_held ? held : most_held;
        suit.held[seat] = fe_suit_ranks(holes[seat].cards, number);
    }
    /* How many of the cards to come can be of other suits, if someone is to have a flush. */
    const int spare = (int)(job->board.key >> 4 * number & 15) + job->to_come + most_held - 5;
    if (spare < 0 || (two_play && most_held < 2))
        return;
    suit.shown = fe_suit_ranks(job->board.cards, number);
    const unsigned gone = ~fe_suit_ranks(unseen, number) & FE_RANK_BITS;
    int others[13];
    for (int rank = 0; rank < 13; rank++)
        others[rank] = left[rank] - (int)(~gone >> rank & 1);

    for (int other = 0; other <= fe_min(spare, job->to_come); other++) {
        const uint16_t *starts = fe_rank_set_starts + job->to_come - other;
        int count = 0;
        for (int i = starts[0]; i < starts[1]; i++) {
            suit.sets[count] = fe_rank_sets[i];
            count += !(fe_rank_sets[i] & gone);
        }
        suit.count = count;
        fe_row ways[13];
        if (other == 0) {
            queue_all_suited(classes, &suit, two_play);
        } else if (other == 1) {
            ways[0] = ways_from(others, 0, 0);
            queue_with_others(classes, &suit, ways, 1, two_play);
        } else {
            for (int rank = 0; rank < 13; rank++)
                ways[rank] = ways_from(others, rank, 1);
            queue_with_others(classes, &suit, ways, 13, two_play);
        }
    }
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
        fe_sum all = fe_join(hole, job->board);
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
        if (job->game->two_play)
            queue_flushes(classes, holes, unseen, left, suit, true);
        else
            queue_flushes(classes, holes, unseen, left, suit, false);
    queue_plain(classes);
}
