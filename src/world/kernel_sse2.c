// The mesh search in SSE2, which every x86-64 processor has.
#include "world/simd.h"

#ifdef DG_HAS_X86_SIMD
#include <emmintrin.h>

static inline __m128 blend_sse2(__m128 mask, __m128 set, __m128 clear) {
    return _mm_or_ps(_mm_and_ps(mask, set), _mm_andnot_ps(mask, clear));
}

#define LANES_NAME(name) name##_sse2
#define LANES_TARGET
#define LANES_WIDTH 4
#define lanes __m128
#define lanes_splat _mm_set1_ps
#define lanes_load _mm_loadu_ps
#define lanes_store _mm_storeu_ps
#define lanes_add _mm_add_ps
#define lanes_sub _mm_sub_ps
#define lanes_mul _mm_mul_ps
#define lanes_div _mm_div_ps
#define lanes_sqrt _mm_sqrt_ps
#define lanes_min _mm_min_ps
#define lanes_max _mm_max_ps
#define lanes_at_most(a, b) ((unsigned)_mm_movemask_ps(_mm_cmple_ps(a, b)))
#define lanes_pick(a, b, x, y) blend_sse2(_mm_cmple_ps(a, b), x, y)

#include "world/kernel.h"
#endif
