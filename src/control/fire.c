// The two-trace aim point. Every tolerance is a share of a length, so any space will do.
#include "base/message.h"
#include "control/segment.h"

// A view that would start beyond a wall starts this share of the way to it.
static const double SHORT_OF_WALL = 0.99;
// A shot that gets within this share of its way to the aim point has arrived.
static const double ARRIVAL_SLACK = 1e-3;
// A scene may work in floats, which places a contact to about this share of the segment.
static const double CONTACT_PRECISION = 1e-6;

static const char *fault_in_fire_query(const dg_fire_query *query, const dg_scene *scene) {
    vec3 direction = vec3_widen(query->view.direction);
    if (!vec3_is_valid(query->view.origin) || !vec3_is_valid(direction) ||
        vec3_is_zero(vec3_direction(direction, VEC3_ZERO))) {
        return "the view's ray is not finite, or has no direction";
    }
    if (!vec3_is_valid(query->character) || !vec3_is_valid(query->muzzle)) {
        return "the character or the muzzle is not finite, or is beyond DG_MAX_COORDINATE";
    }
    if (query->range == 0 || !dg_within(query->range, 0, DG_MAX_COORDINATE) ||
        !dg_within(query->min_convergence, 0, DG_MAX_COORDINATE)) {
        return "the range must be positive and min_convergence not negative, and both finite";
    }
    if (!dg_can_trace(scene, &query->view_filter) || !dg_can_trace(scene, &query->muzzle_filter)) {
        return "the scene has no segment or sweep, or a filter has an ignore_count but no bodies";
    }
    return NULL;
}

// The control's ray takes no notice of walls, so with a shoulder against one it runs inside it. It
// then slides towards the character, as the camera does.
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
    if (!query || !out) return dg_fail(error, DG_ERROR_ARGUMENT, "the query or the output is NULL");
    const char *fault = fault_in_fire_query(query, scene);
    if (fault) return dg_fail(error, DG_ERROR_ARGUMENT, fault);

    dg_tracer tracer = {.scene = scene};
    vec3 forward = vec3_direction(vec3_widen(query->view.direction), VEC3_FORWARD);
    dg_fire_solution solution = {.aim = find_aim_point(&tracer, query, forward)};
    trace_shot(&tracer, query, forward, &solution);
    if (tracer.problem) return dg_fail(error, DG_ERROR_SCENE, tracer.problem);
    *out = solution;
    return DG_OK;
}

dg_status dg_place_reticle(const dg_sample *sample, const dg_fire_solution *solution,
                           const dg_space *space, dg_reticle *out) {
    if (!sample || !solution || !out) return DG_ERROR_ARGUMENT;
    dg_pose pose = dg_sample_pose(sample);
    const dg_lens *lens = &sample->lens;
    const dg_viewport *viewport = &sample->viewport;
    dg_reticle reticle;
    dg_status status = dg_project(&pose, lens, viewport, space, &solution->aim.point, &reticle.aim);
    if (status != DG_OK) return status;
    status = dg_project(&pose, lens, viewport, space, &solution->impact.point, &reticle.impact);
    if (status == DG_OK) *out = reticle;
    return status;
}
