/* Every way to deal the players their hole cards, up to suit, each handed to class counting. It
 * fits any spot. A unit's number has a digit for each seat in dealing order: which of its choices
 * it holds. */
#include "base/counting.h"
#include "methods/classes.h"
#include "methods/matchup_count.h"
#include "methods/methods.h"
#include <math.h>
#include <stdlib.h>

typedef struct {
    const fe_spot *spot;
    fe_sums *sums;
    fe_classes *classes;
    uint64_t strides[FE_MAX_PLAYERS]; /* the units that one choice spans, by place in the order */
    fe_sum holes[FE_MAX_PLAYERS];
    fe_queue queue;
} walk;

/* What the hands dealt so far leave. */
typedef struct {
    uint64_t unseen;
    fe_suit_group symmetries;
    double weight;
} dealt;

static void count_matchup(walk *w, dealt all) {
    fe_classes_count(w->classes, w->holes, all.unseen);
    if (w->sums->combos) {
        fe_queue_split(&w->queue);
        for (int seat = 0; seat < w->spot->players; seat++)
            fe_credit_combo(w->sums, seat, fe_combo_of(w->holes[seat].cards),
                            all.weight * ((double)w->queue.counts[seat].parts / FE_POT),
                            all.weight * (double)w->queue.total);
    }
    fe_queue_move(&w->queue, all.weight, w->sums);
}

/* Runs units `first` to `last` of those that share the hands dealt before `place`. */
static void deal(walk *w, int place, uint64_t first, uint64_t last, dealt before) {
    const fe_spot *spot = w->spot;
    while (place < spot->players && fe_is_known(&spot->seats[spot->order[place]]))
        place++;
    if (place == spot->players) {
        count_matchup(w, before);
        return;
    }
    const int seat = spot->order[place];
    const fe_seat *player = &spot->seats[seat];
    const uint64_t stride = w->strides[place], from = first / stride, to = last / stride;

    /* Unknown cards are a set of places in the deck, kept as a multiset: place i less i. */
    fe_card deck[52];
    uint64_t picks[FE_MAX_HOLE];
    if (player->unknown) {
        const int deck_size = fe_list_cards(before.unseen, deck);
        fe_nth_multiset(from, player->unknown, (uint64_t)(deck_size - player->unknown + 1), picks);
    }
    for (uint64_t choice = from; choice <= to; choice++) {
        fe_sum hole = player->hands ? player->hands[choice] : player->known;
        for (int i = 0; i < player->unknown; i++)
            hole = fe_add(hole, deck[picks[i] + (uint64_t)i]);
        fe_next_multiset(player->unknown, picks);
        if (hole.cards & ~(before.unseen | player->known.cards))
            continue;
        dealt after = {before.unseen & ~hole.cards, before.symmetries, before.weight};
        const int twins = fe_count_twins(hole.cards, &after.symmetries);
        if (!twins)
            continue;
        after.weight *= twins * (player->hands ? player->weights[choice] : 1);
        w->holes[seat] = hole;
        deal(w, place + 1, choice == from ? first - from * stride : 0,
             choice == to ? last - to * stride : stride - 1, after);
    }
}

static fe_status run(const fe_job *job, uint64_t first, uint64_t count, fe_sums *sums) {
    const fe_spot *spot = &job->spot;
    walk w;
    w.spot = spot;
    w.sums = sums;
    fe_queue_start(&w.queue, job);
    w.classes = fe_classes_new(spot, &w.queue);
    if (!w.classes)
        return FE_NO_MEMORY;
    uint64_t stride = 1;
    for (int place = spot->players - 1; place >= 0; place--) {
        const int seat = spot->order[place];
        w.holes[seat] = spot->seats[seat].known;
        w.strides[place] = stride;
        stride *= fe_count_choices(spot, seat);
    }
    deal(&w, 0, first, first + count - 1, (dealt){spot->unseen, spot->symmetries, 1});
    free(w.classes);
    return FE_OK;
}

static bool plan(const fe_job *job, fe_cost *cost) {
    /* Class counting for one player's hand, by the number of cards to come. */
    static const double hand_seconds[FE_BOARD + 1] = {3e-8, 1e-7, 4e-7, 2.2e-6, 1.2e-5, 4e-5};
    static const double look_seconds = 5e-9, worth_estimating = 0.01;
    enum {
        CATEGORIES_FACTOR = 4,
        BUNCHING = 30 /* how much denser than on average the real matchups of a span can be */
    };
    const fe_spot *spot = &job->spot;
    const double matchups = fe_most_matchups(spot);
    if (matchups >= 0x1p63) /* too many to number */
        return false;
    cost->units = 1;
    for (int seat = 0; seat < spot->players; seat++)
        cost->units *= fe_count_choices(spot, seat);
    const double each = hand_seconds[spot->to_come] * spot->players * fe_game_effort(spot->game) *
                        (job->options.categories ? CATEGORIES_FACTOR : 1);
    const int symmetries = fe_count_bits(spot->symmetries);
    cost->slowest_unit = each;
    cost->seconds = fmax(each, each * matchups / symmetries);
    if (spot->ranges > 3 && cost->seconds > worth_estimating) {
        const fe_matchup_count real = fe_estimate_matchups(spot);
        cost->seconds = (each * matchups * real.dealable + look_seconds * real.looks) / symmetries;
        cost->slowest_unit = fmin(each, BUNCHING * cost->seconds / matchups);
    }
    return true;
}

const fe_method fe_by_matchups = {"matchups", .exact = true, .plan = plan, .run = run};
