// The mesh search, once for each instruction set that the compiler's target has.
#ifndef DG_WORLD_SIMD_H
#define DG_WORLD_SIMD_H

#include "world/mesh.h"

#if (defined(__SSE2__) && !defined(__wasm__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define DG_HAS_X86_SIMD 1
#elif (defined(__aarch64__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define DG_HAS_NEON 1
#elif defined(__wasm_simd128__)
#define DG_HAS_WASM_SIMD 1
#endif

/// Returns whether there is a contact within the probe's limit, and writes the best. The limit
/// falls to its distance.
typedef bool dg_mesh_query(const dg_mesh_tree *tree, dg_probe *probe, dg_touch *out);

dg_mesh_query dg_mesh_sweep_scalar, dg_mesh_overlap_scalar;
dg_mesh_query dg_mesh_sweep_sse2, dg_mesh_overlap_sse2;
dg_mesh_query dg_mesh_sweep_avx2, dg_mesh_overlap_avx2;
dg_mesh_query dg_mesh_sweep_neon, dg_mesh_overlap_neon;
dg_mesh_query dg_mesh_sweep_wasm, dg_mesh_overlap_wasm;

typedef struct dg_mesh_kernel {
    dg_mesh_query *sweep, *overlap;
} dg_mesh_kernel;

/// Resolves DG_SIMD_BEST. False when the instructions are not available.
bool dg_choose_simd(dg_simd wanted, dg_simd *out);

/// For a choice of dg_choose_simd. Only a program that adds a mesh links the kernels.
dg_mesh_kernel dg_mesh_kernel_for(dg_simd simd);

#endif
