// The mesh search in WebAssembly SIMD. A module has it or not from the start: build with -msimd128.
#include "world/simd.h"

#ifdef DG_HAS_WASM_SIMD
#include <wasm_simd128.h>

#define LANES_NAME(name) name##_wasm
#define LANES_TARGET
#define LANES_WIDTH 4
#define lanes v128_t
#define lanes_splat wasm_f32x4_splat
#define lanes_load wasm_v128_load
#define lanes_store wasm_v128_store
#define lanes_add wasm_f32x4_add
#define lanes_sub wasm_f32x4_sub
#define lanes_mul wasm_f32x4_mul
#define lanes_div wasm_f32x4_div
#define lanes_sqrt wasm_f32x4_sqrt
#define lanes_min wasm_f32x4_pmin
#define lanes_max wasm_f32x4_pmax
#define lanes_at_most(a, b) ((unsigned)wasm_i32x4_bitmask(wasm_f32x4_le(a, b)))
#define lanes_pick(a, b, x, y) wasm_v128_bitselect(x, y, wasm_f32x4_le(a, b))

#include "world/kernel.h"
#endif
