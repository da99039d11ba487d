/* Every way to deal the players their hole cards, up to suit, each handed to class counting.
 * A unit's number has a digit for each seat in dealing order: which of its choices it holds. */
#include "base/counting.h"
#include "methods/classes.h"
#include "spot/symmetry.h"
#include <stdlib.h>

typedef struct {
    const fe_job *job;
    fe_run *run;
    fe_classes *classes;
    uint64_t strides[FE_MAX_PLAYERS]; /* the units that one choice spans, by place in the order */
    fe_sum holes[FE_MAX_PLAYERS];
    fe_showdowns queue;
} walk;

static void count_matchup(walk *w, uint64_t unseen, double weight) {
    fe_classes_count(w->classes, w->holes, unseen);
    if (w->run->combos) {
        fe_showdowns_settle(&w->queue);
        for (int seat = 0; seat < w->job->players; seat++)
            fe_credit_combo(w->run, seat, fe_combo_of(w->holes[seat].cards),
                            weight * ((double)w->queue.counts[seat].parts / FE_POT),
                            weight * (double)w->queue.total);
    }
    fe_showdowns_move(&w->queue, weight, w->run);
}

/* Runs units `first` to `last` of those that share the holdings dealt before `place`. */
static void deal(walk *w, int place, uint64_t first, uint64_t last, uint64_t unseen, uint32_t group,
                 double weight) {
    while (place < w->job->players && !w->job->seats[w->job->order[place]].holdings &&
           !w->job->seats[w->job->order[place]].unknown)
        place++;
    if (place == w->job->players) {
        count_matchup(w, unseen, weight);
        return;
    }
    const int seat = w->job->order[place];
    const fe_seat *player = &w->job->seats[seat];
    const uint64_t stride = w->strides[place], from = first / stride, to = last / stride;

    /* Unknown cards are a set of places in the deck, kept as a multiset: place i less i. */
    fe_card deck[52];
    uint64_t picks[FE_MAX_HOLE];
    if (player->unknown)
        fe_nth_multiset(from, player->unknown,
                        (uint64_t)(fe_list_cards(unseen, deck) - player->unknown + 1), picks);

    for (uint64_t choice = from; choice <= to; choice++) {
        fe_sum hole = player->holdings ? player->holdings[choice].sum : player->known;
        for (int i = 0; i < player->unknown; i++)
            hole = fe_add(hole, deck[picks[i] + (uint64_t)i]);
        fe_next_multiset(player->unknown, picks);
        if (hole.cards & ~(unseen | player->known.cards))
            continue;
        uint32_t keeping = group;
        int twins = fe_count_twins(hole.cards, &keeping);
        if (!twins)
            continue;
        w->holes[seat] = hole;
        deal(w, place + 1, choice == from ? first - from * stride : 0,
             choice == to ? last - to * stride : stride - 1, unseen & ~hole.cards, keeping,
             weight * twins * (player->holdings ? player->holdings[choice].weight : 1));
    }
}

fe_status fe_run_matchups(const fe_job *job, uint64_t first, uint64_t count, fe_run *run) {
    walk w;
    w.job = job;
    w.run = run;
    fe_showdowns_start(&w.queue, job, run);
    if (!(w.classes = fe_classes_new(job, &w.queue)))
        return FE_NO_MEMORY;
    uint64_t choices[FE_MAX_PLAYERS], stride = 1;
    fe_job_choices(job, choices);
    for (int place = job->players - 1; place >= 0; place--) {
        w.holes[place] = job->seats[place].known;
        w.strides[place] = stride;
        stride *= choices[job->order[place]];
    }
    deal(&w, 0, first, first + count - 1, job->unseen, job->symmetries, 1);
    free(w.classes);
    return FE_OK;
}
