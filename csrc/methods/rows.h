/* A known hand's scores on every board, suits aside.
 *
 * There is a row for each multiset of the ranks to come but one, and in it a lane for the last
 * rank. Lanes that no deck can deal hold some score or other, and are given no weight. */
#ifndef FE_ROWS_H
#define FE_ROWS_H

#include "methods/showdowns.h"

typedef struct {
    int16_t lanes[FE_LANES];
} fe_row;

/* Lane by lane, the better score. */
FE_INLINE fe_row fe_best_of(fe_row row, const int16_t *lanes) {
    for (int lane = 0; lane < FE_LANES; lane++)
        row.lanes[lane] = lanes[lane] < row.lanes[lane] ? lanes[lane] : row.lanes[lane];
    return row;
}

FE_INLINE fe_row fe_at_least(const fe_row *row, int16_t score) {
    fe_row best;
    for (int lane = 0; lane < FE_LANES; lane++)
        best.lanes[lane] = score < row->lanes[lane] ? score : row->lanes[lane];
    return best;
}

FE_INLINE int fe_first_row(const fe_job *job) {
    return fe_multiset_starts[job->to_come - 1];
}

FE_INLINE int fe_count_rows(const fe_job *job) {
    return fe_multiset_starts[job->to_come] - fe_first_row(job);
}

/* At least one board card must be still to come. */
FE_HIDDEN void fe_fill_rows(const fe_job *job, fe_sum hole, bool low, fe_row *rows);

#endif
