/* Loops in plain C, which each kernel compiles for its own instruction set. It defines the
 * fe_plain_loops that PLAIN_LOOPS names, and needs VECTOR_BYTES. */
#include <float.h>
#include <string.h>

static void place(const fe_ranked_hands *ranked, const int16_t *scores, int count,
                  fe_place *FE_RESTRICT places) {
    for (int i = 0; i < count; i++)
        places[i] = fe_place_among(ranked, scores[i]);
}

static void count_wins(const fe_river_block *FE_RESTRICT block, fe_pair_wins *FE_RESTRICT wins) {
    for (int strip = 0; strip < FE_PADDED_COMBOS; strip += FE_STRIP)
        for (int combo = 0; combo < FE_COMBOS; combo++) {
            uint8_t won[FE_STRIP] = {0};
            for (int river = 0; river < block->river_count; river++)
                for (int i = 0; i < FE_STRIP; i++)
                    won[i] = (uint8_t)(won[i] + (block->own[combo][river] <
                                                 block->opposing[river][strip + i]));
            uint16_t *counts = wins->counts[combo] + strip;
            for (int i = 0; i < FE_STRIP; i++)
                counts[i] = (uint16_t)(counts[i] + won[i]);
        }
}

#define REAL float
#define REAL_MAX FLT_MAX
#define VALUES_LOOP values_f32
#include "kernels/values_loop.h"

#define REAL double
#define REAL_MAX DBL_MAX
#define VALUES_LOOP values_f64
#include "kernels/values_loop.h"

const fe_plain_loops PLAIN_LOOPS = {place, count_wins, values_f32, values_f64};
