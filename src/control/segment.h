// Segments through a scene for calls that have no director.
#ifndef DG_CONTROL_SEGMENT_H
#define DG_CONTROL_SEGMENT_H

#include "scene/scene_query.h"

#include <dollygrip/shooting.h>

/// It works in the host's space. A NULL scene is empty, and a failure is sticky.
typedef struct dg_tracer {
    const dg_scene *scene;
    /// Why the call must fail, or NULL.
    const char *problem;
} dg_tracer;

/// Checks a scene, which may be NULL. A NULL `space` suits any.
static inline bool dg_need_segments(const dg_scene *scene, const dg_space *space) {
    return !scene ||
           (dg_need(scene->segment || scene->sweep, "scene", " has no segment or sweep") &&
            (!space ||
             dg_need_space_if_stated("scene.space", &scene->space, "the camera's", space)));
}

/// A segment that starts inside something hits it there.
dg_fire_hit dg_trace_segment(dg_tracer *tracer, const dg_filter *filter, vec3 from, vec3 to);

/// A scene query for a control's few segments, which may go unanswered.
dg_scene_query dg_control_scene_query(const dg_scene *scene, const dg_converter *axes,
                                      dg_filter filter);
/// False unless the segment hits something.
bool dg_control_probe(dg_scene_query *scene_query, vec3 from, vec3 to, vec3 *point);

#endif
