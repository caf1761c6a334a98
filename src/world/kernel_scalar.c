// The mesh search in plain C, one lane at a time.
#include "world/simd.h"

static inline float lesser_lane(float a, float b) { return a < b ? a : b; }
static inline float greater_lane(float a, float b) { return a > b ? a : b; }

#define LANES_NAME(name) name##_scalar
#define LANES_TARGET
#define LANES_WIDTH 1
#define lanes float
#define lanes_splat(a) ((float)(a))
#define lanes_load(p) (*(p))
#define lanes_store(p, a) (*(p) = (a))
#define lanes_add(a, b) ((a) + (b))
#define lanes_sub(a, b) ((a) - (b))
#define lanes_mul(a, b) ((a) * (b))
#define lanes_div(a, b) ((a) / (b))
#define lanes_sqrt sqrtf
#define lanes_min lesser_lane
#define lanes_max greater_lane
#define lanes_at_most(a, b) ((unsigned)((a) <= (b)))
#define lanes_pick(a, b, x, y) ((a) <= (b) ? (x) : (y))

#include "world/kernel.h"
