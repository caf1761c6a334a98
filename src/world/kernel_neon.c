// The mesh search in NEON, on 64-bit ARM.
#include "world/simd.h"

#ifdef DG_HAS_NEON
#include <arm_neon.h>

static inline unsigned mask_bits_neon(uint32x4_t mask) {
    static const uint32_t bits[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask, vld1q_u32(bits)));
}

#define LANES_NAME(name) name##_neon
#define LANES_TARGET
#define LANES_WIDTH 4
#define lanes float32x4_t
#define lanes_splat vdupq_n_f32
#define lanes_load vld1q_f32
#define lanes_store vst1q_f32
#define lanes_add vaddq_f32
#define lanes_sub vsubq_f32
#define lanes_mul vmulq_f32
#define lanes_div vdivq_f32
#define lanes_sqrt vsqrtq_f32
#define lanes_min vminq_f32
#define lanes_max vmaxq_f32
#define lanes_at_most(a, b) mask_bits_neon(vcleq_f32(a, b))
#define lanes_pick(a, b, x, y) vbslq_f32(vcleq_f32(a, b), x, y)

#include "world/kernel.h"
#endif
