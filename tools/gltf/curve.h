// One animation sampler, evaluated as the glTF specification defines it.
#ifndef TOOLS_GLTF_CURVE_H
#define TOOLS_GLTF_CURVE_H

#include "gltf/document.h"

typedef enum gltf_interpolation { GLTF_LINEAR, GLTF_STEP, GLTF_CUBIC } gltf_interpolation;

/// Zero is no curve.
typedef struct gltf_curve {
    gltf_interpolation interpolation;
    /// A width of 4 is a rotation.
    size_t count, width;
    /// A cubic's key is three elements: tangent in, value, tangent out.
    double *times, *values;
} gltf_curve;

/// A time, or the instant before it, which differ where a step jumps.
typedef struct gltf_moment {
    double time;
    bool just_before;
} gltf_moment;

/// The curve is to be freed whether or not this succeeds.
bool gltf_curve_read(gltf_curve *out, gltf_document *from, const json_t *animation,
                     const json_t *channel, size_t width, failure *why);
void gltf_curve_free(gltf_curve *unwanted);

/// Leaves `out` as it is when there is no curve. A rotation is not normalised.
void gltf_curve_at(const gltf_curve *curve, gltf_moment when, double *out);

/// What `run --out` noted in an animation under `key`, or NULL.
const json_t *gltf_note(const json_t *animation, const char *key);

#endif
