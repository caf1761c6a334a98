// A Catmull-Rom spline through hashed knots, two to a cycle.
#include "math/noise.h"

#include <math.h>
#include <string.h>

enum { SPLINE_KNOTS = 4 };

// A knot is a signed byte. With `bold`, it is pushed this far from zero.
static const float BOLD_KNOT_GAP = 85;
// The spline overshoots its knots by a quarter at most.
static const float SPLINE_REACH = 1.25f;

dg_lanes dg_smooth_noise(uint64_t seed, double cycles, bool bold) {
    float gap = bold ? BOLD_KNOT_GAP : 0.5f;
    float scale = 1 / (SPLINE_REACH * (128 + gap));
    int64_t knot = (int64_t)(2 * cycles);
    float t = (float)(2 * cycles - (double)knot);
    float u = 1 - t;
    const float weights[SPLINE_KNOTS] = {
        -0.5f * t * u * u,
        u * (1 + t - 1.5f * t * t),
        t * (1 + u - 1.5f * u * u),
        -0.5f * u * t * t,
    };
    int8_t bytes[SPLINE_KNOTS * DG_NOISE_LANES];
    for (size_t k = 0; k < SPLINE_KNOTS; k++) {
        uint64_t bits = dg_hash(seed + ((uint64_t)knot + k) * 0x9E3779B97F4A7C15u);
        memcpy(&bytes[k * DG_NOISE_LANES], &bits, sizeof bits);
    }
    // Flat loops of a fixed length, which compilers turn into vector instructions.
    float knots[SPLINE_KNOTS * DG_NOISE_LANES];
    for (size_t i = 0; i < sizeof bytes; i++) knots[i] = bytes[i] + copysignf(gap, bytes[i]);
    dg_lanes noise;
    for (size_t i = 0; i < DG_NOISE_LANES; i++) {
        const float *lane = &knots[i];
        const size_t next = DG_NOISE_LANES;
        noise.at[i] = scale * (weights[0] * lane[0] + weights[1] * lane[next] +
                               weights[2] * lane[2 * next] + weights[3] * lane[3 * next]);
    }
    return noise;
}
