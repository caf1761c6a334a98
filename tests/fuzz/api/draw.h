// The arguments of one call. They are ordinary values from a seed, but for those that the input
// twists into extreme or invalid ones. So most calls get past the checks, and do some work.
//
// Draw once in an argument list, and in the members' order in an initialiser, so that an input
// means the same under every compiler.
#ifndef TESTS_FUZZ_API_DRAW_H
#define TESTS_FUZZ_API_DRAW_H

#include "support/random.h"

#include <dollygrip/dollygrip.h>

typedef struct twist {
    /// Which draw to twist, counted from 1, and into what.
    uint8_t place, value;
} twist;

/// The bytes of the input that make one call.
typedef struct call_bytes {
    uint8_t function, seed[2];
    /// At WILD or above, many draws are twisted.
    uint8_t mood;
    twist twists[2];
} call_bytes;

enum { WILD = 224 };

typedef struct draw {
    call_bytes bytes;
    rng r;
    uint32_t count;
    dg_space space;
} draw;

void draw_start(draw *d, call_bytes bytes);
bool draw_may_twist(const draw *d);

/// One of 256 numbers at the edges of what a float, a double or the library takes.
double extreme_number(uint8_t which, double ordinary);

/// These two are never twisted.
static inline uint32_t pick(draw *d, uint32_t count) { return random_below(&d->r, count); }
static inline bool chance(draw *d, uint32_t one_in) { return pick(d, one_in) == 0; }

/// True only by a twist.
bool rarely(draw *d);
#define OR_NULL(d, pointer) (rarely(d) ? NULL : (pointer))

/// Below `count`, unless twisted.
uint32_t any_index(draw *d, uint32_t count);
int32_t any_enum(draw *d, int32_t count);
uint64_t any_id(draw *d, uint32_t count);

double any_double(draw *d, double low, double high);
float any_float(draw *d, double low, double high);
/// The range is in metres.
float any_length(draw *d, double low, double high);
double any_step(draw *d);
dg_vec2 any_pair(draw *d, double reach);
dg_vec2 any_pixel(draw *d);
dg_vec3 any_direction(draw *d);
/// Zero, or now and then a direction.
dg_vec3 any_up(draw *d);
dg_vec3 any_offset(draw *d, double metres);
dg_vec3 any_size(draw *d, double metres);
dg_dvec3 any_place(draw *d);
dg_quat any_rotation(draw *d);
dg_pose any_pose(draw *d);
dg_lens any_lens(draw *d);
dg_viewport any_viewport(draw *d);
dg_filter any_filter(draw *d);
dg_space any_space(draw *d);

#endif
