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
static const dg_mesh_kernel mesh_kernels[] = {
#if defined(DG_HAS_X86_SIMD)
    {DG_SIMD_AVX2, dg_mesh_sweep_avx2, dg_mesh_overlap_avx2},
    {DG_SIMD_SSE2, dg_mesh_sweep_sse2, dg_mesh_overlap_sse2},
#elif defined(DG_HAS_NEON)
    {DG_SIMD_NEON, dg_mesh_sweep_neon, dg_mesh_overlap_neon},
#elif defined(DG_HAS_WASM_SIMD)
    {DG_SIMD_WASM, dg_mesh_sweep_wasm, dg_mesh_overlap_wasm},
#endif
// The npm package's module does not even load without SIMD.
#ifndef DG_WEB_MODULE
    {DG_SIMD_SCALAR, dg_mesh_sweep_scalar, dg_mesh_overlap_scalar},
#endif
};

bool dg_mesh_kernel_choose(dg_simd wanted, dg_mesh_kernel *out) {
    for (size_t i = 0; i < sizeof mesh_kernels / sizeof *mesh_kernels; i++) {
        if (wanted != DG_SIMD_BEST && wanted != mesh_kernels[i].simd) continue;
#ifdef DG_HAS_X86_SIMD
        if (mesh_kernels[i].simd == DG_SIMD_AVX2 && !cpu_has_avx2()) continue;
#endif
        *out = mesh_kernels[i];
        return true;
    }
    return false;
}

bool dg_simd_is_available(dg_simd simd) {
    dg_mesh_kernel kernel;
    return dg_mesh_kernel_choose(simd, &kernel);
}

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
