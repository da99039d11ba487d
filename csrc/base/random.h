/* Random numbers: Chris Doty-Humphrey's SFC64 generator, seeded through the SplitMix64 mixer. */
#ifndef FE_RANDOM_H
#define FE_RANDOM_H

#include "base/platform.h"

typedef struct {
    uint64_t a, b, c, counter;
} fe_random;

FE_INLINE uint64_t fe_mix(uint64_t x) {
    x += 0x9e3779b97f4a7c15u;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9u;
    x = (x ^ x >> 27) * 0x94d049bb133111ebu;
    return x ^ x >> 31;
}

FE_INLINE fe_random fe_random_stream(uint64_t seed, uint64_t stream) {
    uint64_t a = fe_mix(fe_mix(seed) ^ stream), b = fe_mix(a ^ seed);
    return (fe_random){a, b, fe_mix(b), 1};
}

FE_INLINE uint64_t fe_random_bits(fe_random *random) {
    uint64_t bits = random->a + random->b + random->counter++;
    random->a = random->b ^ random->b >> 11;
    random->b = random->c * 9;
    random->c = (random->c << 24 | random->c >> 40) + bits;
    return bits;
}

FE_INLINE uint32_t fe_random_below(fe_random *random, uint32_t bound) {
    uint64_t fraction = fe_random_bits(random);
    return fe_scale_fraction(&fraction, bound);
}

/* From 0 up to, but not including, 1. */
FE_INLINE double fe_random_fraction(fe_random *random) {
    return (double)(int64_t)(fe_random_bits(random) >> 11) * 0x1p-53;
}

/* Gives the first `count` places of a deck a fair draw from all of it. */
void fe_shuffle(uint8_t *deck, int size, int count, fe_random *random);

#endif
