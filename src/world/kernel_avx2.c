// The mesh search in AVX2. It needs no compiler flag, and runs only where simd.c finds it safe.
#include "world/simd.h"

#ifdef DG_HAS_X86_SIMD
#include <immintrin.h>
// clang-cl leaves these out unless the whole file is compiled for AVX2.
#if defined(_MSC_VER) && defined(__clang__)
#include <smmintrin.h>

#include <avxintrin.h>
#endif

#define LANES_NAME(name) name##_avx2
#if defined(__GNUC__) || defined(__clang__)
#define LANES_TARGET __attribute__((target("avx2")))
#else
#define LANES_TARGET
#endif
#define LANES_WIDTH 8
#define lanes __m256
#define lanes_splat _mm256_set1_ps
#define lanes_load _mm256_loadu_ps
#define lanes_store _mm256_storeu_ps
#define lanes_add _mm256_add_ps
#define lanes_sub _mm256_sub_ps
#define lanes_mul _mm256_mul_ps
#define lanes_div _mm256_div_ps
#define lanes_sqrt _mm256_sqrt_ps
#define lanes_min _mm256_min_ps
#define lanes_max _mm256_max_ps
#define lanes_at_most(a, b) ((unsigned)_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LE_OQ)))
#define lanes_pick(a, b, x, y) _mm256_blendv_ps(y, x, _mm256_cmp_ps(a, b, _CMP_LE_OQ))

#include "world/kernel.h"
#endif
