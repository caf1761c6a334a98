// The two-trace aim point. Every tolerance is a share of a length, so any space will do.
#include "base/check.h"
#include "control/segment.h"

// A view that would start beyond a wall starts this share of the way to it.
static const double SHORT_OF_WALL = 0.99;
// A shot that gets within this share of its way to the aim point has arrived.
static const double ARRIVAL_SLACK = 1e-3;
// A scene may work in floats, which places a contact to about this share of the segment.
static const double CONTACT_PRECISION = 1e-6;

static bool need_fire_query(const dg_fire_query *query) {
    vec3 direction = vec3_direction(vec3_widen(query->view.direction), VEC3_ZERO);
    return (dg_need_point("view.origin", query->view.origin) &&
            dg_need_vector("view.direction", query->view.direction) &&
            dg_need(!vec3_is_zero(direction), "view.direction", " must not be zero") &&
            dg_need_point("character", query->character) &&
            dg_need_point("muzzle", query->muzzle) && dg_need_positive("range", query->range) &&
            dg_need_size("range", query->range) &&
            dg_need_size("min_convergence", query->min_convergence) &&
            dg_need_list("view_filter.ignore", query->view_filter.ignore,
                         query->view_filter.ignore_count) &&
            dg_need_list("muzzle_filter.ignore", query->muzzle_filter.ignore,
                         query->muzzle_filter.ignore_count)) ||
           dg_fault_in("query");
}

// The aim's ray ignores walls, so a shoulder offset can put its start inside one. The start is then
// moved towards the character, as the camera is.
static dg_fire_hit find_aim_point(dg_tracer *tracer, const dg_fire_query *query, vec3 forward) {
    double depth = vec3_dot(vec3_sub(query->character, query->view.origin), forward);
    vec3 start = vec3_along(query->view.origin, forward, dg_max(depth, 0));
    if (depth > 0) {
        dg_fire_hit wall = dg_trace_segment(tracer, &query->view_filter, query->character, start);
        if (wall.hit) start = vec3_lerp(query->character, wall.point, SHORT_OF_WALL);
    }
    return dg_trace_segment(tracer, &query->view_filter, start,
                            vec3_along(start, forward, query->range));
}

static void trace_shot(dg_tracer *tracer, const dg_fire_query *query, vec3 forward,
                       dg_fire_solution *solution) {
    const dg_filter *filter = &query->muzzle_filter;
    vec3 to_aim = vec3_sub(solution->aim.point, query->muzzle);
    bool converges = vec3_dot(to_aim, forward) > query->min_convergence;
    vec3 direction = converges ? vec3_direction(to_aim, forward) : forward;
    solution->shot = (dg_ray){query->muzzle, vec3_narrow(direction)};

    solution->impact = dg_trace_segment(tracer, filter, query->character, query->muzzle);
    solution->covered = solution->muzzle_blocked = solution->impact.hit;
    if (solution->muzzle_blocked) return;

    // The shot runs on past the aim point, which rounding may have left just short of its surface.
    double way = vec3_dot(to_aim, direction);
    double reach = dg_max(query->range, way * (1 + ARRIVAL_SLACK));
    solution->impact = dg_trace_segment(tracer, filter, query->muzzle,
                                        vec3_along(query->muzzle, direction, reach));
    double shortfall = way - vec3_distance(query->muzzle, solution->impact.point);
    solution->covered =
        solution->impact.hit && shortfall > way * ARRIVAL_SLACK + reach * CONTACT_PRECISION;
}

dg_status dg_solve_fire(const dg_fire_query *query, const dg_scene *scene, dg_fire_solution *out,
                        dg_error *error) {
    if (!DG_GIVEN(query, out) || !need_fire_query(query) || !dg_need_segments(scene, NULL))
        return dg_end_call(error, DG_ERROR_ARGUMENT);

    dg_tracer tracer = {.scene = scene};
    vec3 forward = vec3_direction(vec3_widen(query->view.direction), VEC3_FORWARD);
    dg_fire_solution solution = {.aim = find_aim_point(&tracer, query, forward)};
    trace_shot(&tracer, query, forward, &solution);
    if (tracer.problem) return dg_end_call(error, dg_scene_status(tracer.problem));
    *out = solution;
    return DG_OK;
}

dg_status dg_place_reticle(const dg_sample *sample, const dg_fire_solution *solution,
                           const dg_space *space, dg_reticle *out) {
    dg_reticle reticle;
    if (!DG_GIVEN(solution, out) || !dg_need_point("solution.aim.point", solution->aim.point) ||
        !dg_need_point("solution.impact.point", solution->impact.point) ||
        dg_sample_project(sample, space, &solution->aim.point, &reticle.aim) != DG_OK ||
        dg_sample_project(sample, space, &solution->impact.point, &reticle.impact) != DG_OK)
        return DG_ERROR_ARGUMENT;
    *out = reticle;
    return DG_OK;
}
