#include "world/simd.h"

#ifdef DG_HAS_X86_SIMD
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif

typedef struct cpu_registers {
    unsigned a, b, c, d;
} cpu_registers;

static cpu_registers ask_cpu(int leaf) {
#ifdef _MSC_VER
    int r[4];
    __cpuidex(r, leaf, 0);
    return (cpu_registers){(unsigned)r[0], (unsigned)r[1], (unsigned)r[2], (unsigned)r[3]};
#else
    cpu_registers r;
    __cpuid_count(leaf, 0, r.a, r.b, r.c, r.d);
    return r;
#endif
}

// The registers that the operating system saves when it switches threads.
static unsigned saved_register_sets(void) {
#if defined(_MSC_VER) && !defined(__clang__)
    return (unsigned)_xgetbv(0);
#else
    unsigned low;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
#endif
}

static bool cpu_has_avx2(void) {
    const unsigned xsave_and_avx = 3u << 27;
    const unsigned sse_and_avx_registers = 3u << 1;
    const unsigned avx2 = 1u << 5;
    return ask_cpu(0).a >= 7 && (ask_cpu(1).c & xsave_and_avx) == xsave_and_avx &&
           (saved_register_sets() & sse_and_avx_registers) == sse_and_avx_registers &&
           (ask_cpu(7).b & avx2) != 0;
}
#endif

// Fastest first.
#if defined(DG_HAS_X86_SIMD)
#define SIMD_KERNELS(X) X(AVX2, avx2) X(SSE2, sse2) X(SCALAR, scalar)
#elif defined(DG_HAS_NEON)
#define SIMD_KERNELS(X) X(NEON, neon) X(SCALAR, scalar)
#elif defined(DG_WEB_MODULE) // It does not even load without SIMD.
#define SIMD_KERNELS(X) X(WASM, wasm)
#elif defined(DG_HAS_WASM_SIMD)
#define SIMD_KERNELS(X) X(WASM, wasm) X(SCALAR, scalar)
#else
#define SIMD_KERNELS(X) X(SCALAR, scalar)
#endif
#define SIMD_ID(id, name) DG_SIMD_##id,
#define SIMD_KERNEL(id, name) [DG_SIMD_##id] = {dg_mesh_sweep_##name, dg_mesh_overlap_##name},

bool dg_choose_simd(dg_simd wanted, dg_simd *out) {
    static const dg_simd BUILT[] = {SIMD_KERNELS(SIMD_ID)};
    for (size_t i = 0; i < sizeof BUILT / sizeof *BUILT; i++) {
        if (wanted != DG_SIMD_BEST && wanted != BUILT[i]) continue;
#ifdef DG_HAS_X86_SIMD
        if (BUILT[i] == DG_SIMD_AVX2 && !cpu_has_avx2()) continue;
#endif
        *out = BUILT[i];
        return true;
    }
    return false;
}

dg_mesh_kernel dg_mesh_kernel_for(dg_simd simd) {
    static const dg_mesh_kernel KERNELS[] = {SIMD_KERNELS(SIMD_KERNEL)};
    return KERNELS[simd];
}

bool dg_simd_is_available(dg_simd simd) { return dg_choose_simd(simd, &simd); }

const char *dg_simd_name(dg_simd simd) {
    switch (simd) {
    case DG_SIMD_BEST: return "best";
    case DG_SIMD_SCALAR: return "scalar";
    case DG_SIMD_SSE2: return "sse2";
    case DG_SIMD_AVX2: return "avx2";
    case DG_SIMD_NEON: return "neon";
    case DG_SIMD_WASM: return "wasm";
    default: return "unknown";
    }
}
