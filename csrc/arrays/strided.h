/* Reading a caller's array of integers in place, whatever their size, order of bytes and strides.
 */
#ifndef FE_STRIDED_H
#define FE_STRIDED_H

#include "base/cards.h"

typedef struct {
    const char *data;
    int item_size; /* 1, 2, 4 or 8 */
    bool is_signed, is_swapped;
    ptrdiff_t strides[3]; /* in bytes, along each axis that there is */
} fe_array;

/* Reads a row's `count` numbers. One that is negative, or 2^63 or more, becomes negative. */
void fe_read_numbers(const fe_array *array, size_t row, int count, int64_t *numbers);

/* Reads a row's `groups` times `each` ids. All ones, such as -1, become FE_NO_CARD, and any other
 * id that no byte holds becomes a byte that is no card. */
void fe_read_cards(const fe_array *array, size_t row, int groups, int each, fe_card *cards);

#endif
