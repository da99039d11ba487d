/* Rows of opposing weights to rows of values. It is included once for each REAL, with its REAL_MAX,
 * and defines the function VALUES_LOOP. Rows are swept a vector of them at a time, in the same
 * steps as one alone, so a row's values do not depend on its company. */

#define WIDE FE_PASTE(wide_, REAL)
#define LANES ((int)(sizeof(WIDE) / sizeof(REAL)))
typedef REAL WIDE FE_VECTOR_OF(VECTOR_BYTES);

#define NUMBER REAL
#define SWEEP FE_PASTE(sweep_one_, REAL)
#include "kernels/sweep_loop.h"

#define NUMBER WIDE
#define SWEEP FE_PASTE(sweep_wide_, REAL)
#include "kernels/sweep_loop.h"

static void FE_PASTE(sweep_lanes_, REAL)(const fe_weighing *how, const REAL *FE_RESTRICT weights,
                                         REAL *FE_RESTRICT values) {
    union {
        WIDE vectors[FE_COMBOS];
        REAL lanes[FE_COMBOS * LANES];
    } in, out;
    for (int combo = 0; combo < FE_COMBOS; combo++)
        for (int lane = 0; lane < LANES; lane++)
            in.lanes[combo * LANES + lane] = weights[lane * FE_COMBOS + combo];
    memset(&out, 0, sizeof out);
    FE_PASTE(sweep_wide_, REAL)(how, in.vectors, out.vectors);
    for (int combo = 0; combo < FE_COMBOS; combo++)
        for (int lane = 0; lane < LANES; lane++)
            values[lane * FE_COMBOS + combo] = out.lanes[combo * LANES + lane];
}

/* What a combo wins, its opponent loses, so each opposing combo's row is taken off. Six rows at a
 * time spare most stores, and stay in the cache for every row of weights. */
static void FE_PASTE(multiply_, REAL)(const float *FE_RESTRICT net_wins,
                                      const REAL *FE_RESTRICT weights, int rows,
                                      REAL *FE_RESTRICT values) {
    enum { AT_ONCE = 6 };
    _Static_assert(FE_COMBOS % AT_ONCE == 0, "no row is left over");
    for (int first = 0; first < FE_COMBOS; first += AT_ONCE, net_wins += AT_ONCE * FE_COMBOS)
        for (int row = 0; row < rows; row++) {
            const REAL *opposing = weights + row * FE_COMBOS + first;
            bool any = false;
            for (int i = 0; i < AT_ONCE; i++)
                any |= opposing[i] != 0;
            for (int combo = 0; any && combo < FE_COMBOS; combo++) {
                REAL lost = 0;
                for (int i = 0; i < AT_ONCE; i++)
                    lost += opposing[i] * (REAL)net_wins[i * FE_COMBOS + combo];
                values[row * FE_COMBOS + combo] -= lost;
            }
        }
}

/* For one row, or LANES of them. */
static void FE_PASTE(weigh_, REAL)(const fe_weighing *how, const REAL *weights, int rows,
                                   REAL *values) {
    const int count = rows * FE_COMBOS;
    if (rows == 1 || how->net_wins)
        memset(values, 0, (size_t)count * sizeof *values);
    if (how->net_wins)
        FE_PASTE(multiply_, REAL)(how->net_wins, weights, rows, values);
    else if (rows == 1)
        FE_PASTE(sweep_one_, REAL)(how, weights, values);
    else
        FE_PASTE(sweep_lanes_, REAL)(how, weights, values);

    if (!how->rivers && !how->net_wins) /* rounding can leave a fold value just below 0 */
        for (int i = 0; i < count; i++)
            values[i] = values[i] > 0 ? values[i] : 0;
    else if (how->runouts > 1)
        for (int i = 0; i < count; i++)
            values[i] /= (REAL)how->runouts;
}

static bool FE_PASTE(are_within_, REAL)(const REAL *numbers, int count, REAL least, REAL most) {
    int outside = 0;
    for (int i = 0; i < count; i++)
        outside |= !(numbers[i] >= least) | (numbers[i] > most);
    return !outside;
}

static bool VALUES_LOOP(const fe_weighing *how, const REAL *weights, size_t rows, REAL *values) {
    /* A sum on the way to a value has fewer terms than this: 1,326 combos on 1,712,304 runouts. */
    const REAL terms = (REAL)0x1p32;
    for (size_t done = 0, group; done < rows; done += group) {
        const REAL *in = weights + done * FE_COMBOS;
        REAL *out = values + done * FE_COMBOS;
        const bool wide = rows - done >= (size_t)LANES &&
                          FE_PASTE(are_within_, REAL)(in, LANES * FE_COMBOS, 0, REAL_MAX / terms);
        group = wide ? (size_t)LANES : 1;
        if (wide || FE_PASTE(are_within_, REAL)(in, FE_COMBOS, 0, REAL_MAX / terms)) {
            FE_PASTE(weigh_, REAL)(how, in, (int)group, out);
            continue;
        }
        /* Some weight is bad, or so heavy that it must be scaled down on the way. */
        REAL lighter[FE_COMBOS];
        for (int combo = 0; combo < FE_COMBOS; combo++)
            lighter[combo] = in[combo] / terms;
        FE_PASTE(weigh_, REAL)(how, lighter, 1, out);
        for (int combo = 0; combo < FE_COMBOS; combo++)
            out[combo] *= terms;
        if (!FE_PASTE(are_within_, REAL)(in, FE_COMBOS, 0, REAL_MAX) ||
            !FE_PASTE(are_within_, REAL)(out, FE_COMBOS, -REAL_MAX, REAL_MAX))
            return false;
    }
    return true;
}

#undef WIDE
#undef LANES
#undef REAL
#undef REAL_MAX
#undef VALUES_LOOP
