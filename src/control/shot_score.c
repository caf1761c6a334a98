// How well a sample shows a subject.
#include "base/space.h"
#include "control/segment.h"

#include <dollygrip/chooser.h>

// The subject's centre, and four points around it on screen, as shares of its radius.
static const dg_vec2 SCORED_POINTS[] = {{0, 0}, {-0.7f, 0}, {0.7f, 0}, {0, -0.7f}, {0, 0.7f}};

static bool shot_goal_is_valid(const dg_shot_goal *goal) {
    const double amounts[] = {goal->radius, goal->distance, goal->seen_weight, goal->framed_weight,
                              goal->distance_weight};
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++) {
        if (!dg_within(amounts[i], 0, DG_MAX_COORDINATE)) return false;
    }
    return dg_within(goal->place.x, -1, 1) && dg_within(goal->place.y, -1, 1);
}

static double share_seen(dg_tracer *tracer, const dg_sample *sample, const dg_shot_goal *goal,
                         const dg_converter *space, quat rotation) {
    vec3 right = dg_direction_out(space, quat_right(rotation));
    vec3 up = dg_direction_out(space, quat_up(rotation));
    vec3 back = dg_direction_out(space, quat_back(rotation));
    size_t count = goal->radius > 0 ? sizeof SCORED_POINTS / sizeof *SCORED_POINTS : 1;
    double seen = 0;
    for (size_t i = 0; i < count; i++) {
        vec3 point = vec3_along(goal->subject, right, SCORED_POINTS[i].x * goal->radius);
        point = vec3_along(point, up, SCORED_POINTS[i].y * goal->radius);
        vec3 eye = sample->position;
        if (sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC) {
            eye = vec3_add(eye, vec3_across(vec3_sub(point, eye), back));
        }
        if (!dg_trace_segment(tracer, &goal->filter, eye, point).hit) seen++;
    }
    return seen / (double)count;
}

// How far a pixel has strayed along one axis: 0 at the best place, and 1 at either edge.
static double share_strayed(double pixel, double start, double size, double best) {
    double place = dg_clamp(2 * (pixel - start) / size - 1, -1, 1);
    if (place == best) return 0;
    return (place - best) / ((place > best ? 1 : -1) - best);
}

static double share_framed(const dg_screen_point *drawn, const dg_viewport *view, dg_vec2 best) {
    if (drawn->side != DG_SCREEN_INSIDE) return 0;
    return 1 - dg_max(share_strayed(drawn->pixel.x, view->x, view->width, best.x),
                      share_strayed(drawn->pixel.y, view->y, view->height, best.y));
}

static double weighted_total(const dg_shot_score *score, const dg_shot_goal *goal) {
    vec3 weights = {goal->seen_weight, goal->framed_weight, goal->distance_weight};
    if (vec3_is_zero(weights)) weights = (vec3){1, 1, 1};
    vec3 terms = {score->seen, score->framed, score->distance};
    return vec3_dot(terms, weights) / (weights.x + weights.y + weights.z);
}

dg_status dg_score_shot(const dg_sample *sample, const dg_shot_goal *goal, const dg_scene *scene,
                        const dg_space *space, dg_shot_score *out) {
    if (!sample || !goal || !out || !shot_goal_is_valid(goal) ||
        !dg_can_trace(scene, &goal->filter) || !dg_within(sample->visible, 0, 1)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_pose pose = dg_sample_pose(sample);
    dg_screen_point drawn;
    dg_converter converter;
    quat rotation;
    if (dg_project(&pose, &sample->lens, &sample->viewport, space, &goal->subject, &drawn) !=
            DG_OK ||
        dg_converter_init(&converter, space, NULL) != DG_OK ||
        !dg_rotation_in(&converter, pose.rotation, &rotation)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_tracer tracer = {.scene = scene};
    double seen = scene ? share_seen(&tracer, sample, goal, &converter, rotation) : sample->visible;
    if (tracer.problem) return DG_ERROR_SCENE;

    double actual = vec3_distance(pose.position, goal->subject);
    double best = goal->distance;
    *out = (dg_shot_score){
        .seen = (float)seen,
        .framed = (float)share_framed(&drawn, &sample->viewport, goal->place),
        .distance = best > 0 ? (float)(dg_min(actual, best) / dg_max(actual, best)) : 1,
        .unusable = seen == 0 || drawn.side != DG_SCREEN_INSIDE,
    };
    out->total = (float)weighted_total(out, goal);
    return DG_OK;
}
