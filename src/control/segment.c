#include "control/segment.h"

dg_fire_hit dg_trace_segment(dg_tracer *tracer, const dg_filter *filter, vec3 from, vec3 to) {
    dg_fire_hit clear = {.point = to};
    if (!tracer->scene || tracer->problem || vec3_equal(from, to)) return clear;

    // With the default space, the scene query passes the host's numbers through as they are.
    dg_converter unconverted;
    (void)dg_converter_init(&unconverted, NULL);
    dg_scene_query scene_query = dg_control_scene_query(tracer->scene, &unconverted, *filter);
    if (!filter->mask) scene_query.filter.mask = DG_ALL_LAYERS;
    dg_contact contact = dg_probe_between(&scene_query, DG_PURPOSE_AIM_POINT, from, to, 0);
    tracer->problem =
        scene_query.skipped ? "the scene left a segment unanswered" : scene_query.problem;
    if (!dg_is_blocked(&contact)) return clear;

    vec3 back = vec3_direction(vec3_sub(from, to), VEC3_BACK);
    return (dg_fire_hit){
        .point = dg_is_hit(&contact) ? contact.point : from,
        .hit = true,
        .normal = vec3_narrow(dg_is_hit(&contact) ? contact.normal : back),
        .body = contact.body,
    };
}

dg_scene_query dg_control_scene_query(const dg_scene *scene, const dg_converter *axes,
                                      dg_filter filter) {
    return (dg_scene_query){
        .scene = scene,
        .converter = axes,
        .filter = filter,
        .budget = UINT32_MAX,
        .optional_left = UINT32_MAX,
    };
}

bool dg_control_probe(dg_scene_query *scene_query, vec3 from, vec3 to, vec3 *point) {
    if (!scene_query->scene || !vec3_is_valid(from) || !vec3_is_valid(to)) return false;
    dg_contact contact = dg_probe_between(scene_query, DG_PURPOSE_AIM_POINT, from, to, 0);
    if (dg_is_hit(&contact)) *point = contact.point;
    return dg_is_hit(&contact);
}
