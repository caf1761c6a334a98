// The conformance kit's questions, with answers worked out from the geometry of its parts.
#ifndef DG_SCENE_TRIALS_H
#define DG_SCENE_TRIALS_H

#include "math/vec3.h"

#include <dollygrip/conformance.h>
#include <dollygrip/record.h>

/// In the default space.
typedef struct dg_trial {
    dg_conformance_rule rule;
    dg_query_kind kind;
    vec3 from, to;
    double radius;

    dg_query_result result;
    uint64_t body;
    /// Of a hit. With the radius, these give its fraction or its depth.
    vec3 point, normal;

    /// 0 is every layer, and no body.
    uint32_t mask;
    uint64_t ignore[2];
} dg_trial;

/// By rising rule. NULL past the last.
const dg_trial *dg_trial_at(size_t index);

#endif
