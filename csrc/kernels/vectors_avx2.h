/* The vector operations of batch_loop.h and split_loop.h, in AVX2.
 *
 * A vector is one or more blocks of 16 bytes, and no operation moves a byte between blocks. A
 * number in a name is the bits of a lane. A comparison gives lanes of all ones or all zeros. */
#ifndef FE_VECTORS_AVX2_H
#define FE_VECTORS_AVX2_H

#include "base/platform.h"
#include <immintrin.h>

typedef __m256i vector;
enum { VECTOR_BYTES = 32 };

#define splat8(value) _mm256_set1_epi8((char)(value))
#define splat16(value) _mm256_set1_epi16((short)(value))
#define splat32(value) _mm256_set1_epi32((int)(value))

#define load(from) _mm256_loadu_si256((const void *)(from))
#define store(to, value) _mm256_storeu_si256((void *)(to), value)

/* The same 16 bytes in every block. */
#define load_repeated(from) _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(from)))

/* Each block is `step` bytes after the one before. */
FE_INLINE vector load_blocks(const void *from, size_t step) {
    const __m128i first = _mm_loadu_si128(from);
    const __m128i second = _mm_loadu_si128((const void *)((const char *)from + step));
    return _mm256_inserti128_si256(_mm256_castsi128_si256(first), second, 1);
}

FE_INLINE void store_blocks(void *to, size_t step, vector value) {
    _mm_storeu_si128(to, _mm256_castsi256_si128(value));
    _mm_storeu_si128((void *)((char *)to + step), _mm256_extracti128_si256(value, 1));
}

#define bits_and _mm256_and_si256
#define bits_or _mm256_or_si256
#define bits_without(value, mask) _mm256_andnot_si256(mask, value)

#define add8 _mm256_add_epi8
#define add16 _mm256_add_epi16
#define add32 _mm256_add_epi32
#define add_saturating8 _mm256_adds_epu8
#define subtract8 _mm256_sub_epi8
#define subtract16 _mm256_sub_epi16
#define multiply32 _mm256_mullo_epi32
#define min8 _mm256_min_epu8
#define max8 _mm256_max_epu8
#define min16 _mm256_min_epi16
#define equal8 _mm256_cmpeq_epi8
#define equal16 _mm256_cmpeq_epi16
#define shift_left16 _mm256_slli_epi16
#define shift_right16 _mm256_srli_epi16

/* The lanes of the lower or upper half of two blocks, taken in turns. */
#define zip_low8 _mm256_unpacklo_epi8
#define zip_low16 _mm256_unpacklo_epi16
#define zip_low32 _mm256_unpacklo_epi32
#define zip_low64 _mm256_unpacklo_epi64
#define zip_high8 _mm256_unpackhi_epi8
#define zip_high16 _mm256_unpackhi_epi16
#define zip_high32 _mm256_unpackhi_epi32
#define zip_high64 _mm256_unpackhi_epi64

/* table[index] for each byte, where an index is below 16. */
#define look_up8(table, indices) _mm256_shuffle_epi8(table, indices)

/* The same by the low four bits of an index below 128. */
#define look_up_low_bits8(table, indices) _mm256_shuffle_epi8(table, indices)

/* Adds the products of signed 16-bit lanes to some 32-bit lane or other. */
#define add_products16(sums, first, second) _mm256_add_epi32(sums, _mm256_madd_epi16(first, second))

FE_INLINE int32_t total32(vector lanes) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1)));
}

/* A bit for each byte: its top one. */
#define top_bits8(value) ((uint32_t)_mm256_movemask_epi8(value))

#endif
