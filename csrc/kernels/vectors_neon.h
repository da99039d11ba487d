/* The vector operations of batch_loop.h and split_loop.h, in NEON. vectors_avx2.h describes them.
 */
#ifndef FE_VECTORS_NEON_H
#define FE_VECTORS_NEON_H

#include "base/platform.h"
#include <arm_neon.h>

typedef uint8x16_t vector;
enum { VECTOR_BYTES = 16 };

/* An operation on two vectors, seen as lanes of another type. */
#define AS(type, value) vreinterpretq_##type##_u8(value)
#define FROM(type, value) vreinterpretq_u8_##type(value)
#define ON(type, name, first, second) FROM(type, name##_##type(AS(type, first), AS(type, second)))

#define splat8(value) vdupq_n_u8((uint8_t)(value))
#define splat16(value) FROM(u16, vdupq_n_u16((uint16_t)(value)))
#define splat32(value) FROM(u32, vdupq_n_u32((uint32_t)(value)))

#define load(from) vld1q_u8((const uint8_t *)(from))
#define store(to, value) vst1q_u8((uint8_t *)(to), value)
#define load_repeated(from) load(from)
#define load_blocks(from, step) load(from)
#define store_blocks(to, step, value) store(to, value)

#define bits_and vandq_u8
#define bits_or vorrq_u8
#define bits_without vbicq_u8

#define add8 vaddq_u8
#define add16(first, second) ON(u16, vaddq, first, second)
#define add32(first, second) ON(u32, vaddq, first, second)
#define add_saturating8 vqaddq_u8
#define subtract8 vsubq_u8
#define subtract16(first, second) ON(u16, vsubq, first, second)
#define multiply32(first, second) ON(u32, vmulq, first, second)
#define min8 vminq_u8
#define max8 vmaxq_u8
#define min16(first, second) ON(s16, vminq, first, second)
#define equal8 vceqq_u8
#define equal16(first, second) ON(u16, vceqq, first, second)
#define shift_left16(value, bits) FROM(u16, vshlq_n_u16(AS(u16, value), bits))
#define shift_right16(value, bits) FROM(u16, vshrq_n_u16(AS(u16, value), bits))

#define zip_low8 vzip1q_u8
#define zip_low16(first, second) ON(u16, vzip1q, first, second)
#define zip_low32(first, second) ON(u32, vzip1q, first, second)
#define zip_low64(first, second) ON(u64, vzip1q, first, second)
#define zip_high8 vzip2q_u8
#define zip_high16(first, second) ON(u16, vzip2q, first, second)
#define zip_high32(first, second) ON(u32, vzip2q, first, second)
#define zip_high64(first, second) ON(u64, vzip2q, first, second)

#define look_up8 vqtbl1q_u8
#define look_up_low_bits8(table, indices) vqtbl1q_u8(table, vandq_u8(indices, splat8(15)))

FE_INLINE vector add_products16(vector sums, vector first, vector second) {
    const int16x8_t a = AS(s16, first), b = AS(s16, second);
    return FROM(s32,
                vmlal_high_s16(vmlal_s16(AS(s32, sums), vget_low_s16(a), vget_low_s16(b)), a, b));
}

#define total32(lanes) vaddvq_s32(AS(s32, lanes))

FE_INLINE uint32_t top_bits8(vector value) {
    static const uint8_t places[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const vector bits = vandq_u8(vcltzq_s8(AS(s8, value)), load(places));
    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

#endif
