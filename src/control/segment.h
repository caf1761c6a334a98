// Segments through a scene for calls that have no director, in the host's own space.
#ifndef DG_CONTROL_SEGMENT_H
#define DG_CONTROL_SEGMENT_H

#include "math/vec3.h"

#include <dollygrip/shooting.h>

/// A NULL scene is empty. As with the prober, a failure is sticky.
typedef struct dg_tracer {
    const dg_scene *scene;
    /// Why the call must fail, or NULL.
    const char *problem;
} dg_tracer;

static inline bool dg_can_trace(const dg_scene *scene, const dg_filter *filter) {
    return (!scene || scene->segment || scene->sweep) && (filter->ignore || !filter->ignore_count);
}

/// A segment that starts inside something hits it there.
dg_fire_hit dg_trace_segment(dg_tracer *tracer, const dg_filter *filter, vec3 from, vec3 to);

#endif
