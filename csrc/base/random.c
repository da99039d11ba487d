#include "base/random.h"

/* One step of a Fisher-Yates shuffle, chosen by the next digit of a fraction. */
FE_INLINE void draw(uint8_t *deck, int place, int size, uint64_t *fraction) {
    uint8_t *from = deck + place + fe_scale_fraction(fraction, (uint32_t)(size - place));
    const uint8_t card = *from;
    *from = deck[place];
    deck[place] = card;
}

/* Six digits of 64 bits are uneven by under one part in 2^29. */
void fe_shuffle(uint8_t *FE_RESTRICT deck, int size, int count, fe_random *FE_RESTRICT random) {
    enum { DIGITS = 6 };
    fe_random own = *random; /* which can stay in registers */
    int place = 0;
    for (; place + DIGITS <= count; place += DIGITS) {
        uint64_t fraction = fe_random_bits(&own);
        for (int digit = 0; digit < DIGITS; digit++)
            draw(deck, place + digit, size, &fraction);
    }
    for (uint64_t fraction = fe_random_bits(&own); place < count; place++)
        draw(deck, place, size, &fraction);
    *random = own;
}
