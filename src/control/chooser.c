// Scores how well a sample shows a subject, and keeps a choice among scored candidates until
// another is clearly and lastingly better.
#include "base/check.h"
#include "base/sample.h"
#include "control/segment.h"

#include <dollygrip/chooser.h>

// The subject's centre, and four points around it on screen, as shares of its radius.
static const dg_vec2 SCORED_POINTS[] = {{0, 0}, {-0.7f, 0}, {0.7f, 0}, {0, -0.7f}, {0, 0.7f}};

static bool need_shot_goal(const dg_shot_goal *goal) {
    return (dg_need_point("subject", goal->subject) && dg_need_size("radius", goal->radius) &&
            dg_need_size("distance", goal->distance) &&
            dg_need_size("seen_weight", goal->seen_weight) &&
            dg_need_size("framed_weight", goal->framed_weight) &&
            dg_need_size("distance_weight", goal->distance_weight) &&
            dg_need_range("place.x", goal->place.x, -1, 1) &&
            dg_need_range("place.y", goal->place.y, -1, 1) &&
            dg_need_list("filter.ignore", goal->filter.ignore, goal->filter.ignore_count)) ||
           dg_fault_in("goal");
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
    dg_space own;
    dg_screen_point drawn;
    dg_converter converter;
    quat rotation;
    if (!DG_GIVEN(goal, out) || !need_shot_goal(goal) ||
        !dg_need_sample(sample, "space", space, &own) ||
        !dg_need_range("sample.visible", sample->visible, 0, 1) ||
        dg_converter_init(&converter, &own) != DG_OK || !dg_need_segments(scene, &own) ||
        dg_sample_project(sample, &own, &goal->subject, &drawn) != DG_OK ||
        !dg_need_rotation_in(&converter, "sample.rotation", sample->rotation, &rotation))
        return DG_ERROR_ARGUMENT;
    dg_tracer tracer = {.scene = scene};
    double seen = scene ? share_seen(&tracer, sample, goal, &converter, rotation) : sample->visible;
    if (tracer.problem) return dg_scene_status(tracer.problem);

    double actual = vec3_distance(sample->position, goal->subject);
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

static bool need_chooser(const dg_chooser *chooser) {
    return DG_GIVEN(chooser) && dg_need_duration("chooser.margin", chooser->margin) &&
           dg_need_duration("chooser.dwell", chooser->dwell) &&
           dg_need_duration("chooser.delay", chooser->delay) &&
           dg_need(chooser->held_time >= 0 && chooser->beaten_time >= 0, "chooser",
                   " has times that did not start at zero");
}

static bool need_candidates(const dg_candidate *candidates, uint32_t count) {
    if (!dg_need_list("candidates", candidates, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        bool holds = candidates[i].unusable || dg_need_finite("score", candidates[i].score);
        for (uint32_t j = 0; holds && j < i; j++)
            holds = dg_need(candidates[j].id != candidates[i].id, "id", " is an earlier one's");
        if (!holds) return dg_fault_in_item("candidates", i);
    }
    return true;
}

static void adopt_candidate(dg_chooser *chooser, const dg_candidate *best) {
    chooser->changed =
        best ? !chooser->has_choice || chooser->choice != best->id : chooser->has_choice;
    chooser->has_choice = best != NULL;
    chooser->choice = best ? best->id : 0;
    chooser->held_time = chooser->beaten_time = 0;
}

dg_status dg_chooser_update(dg_chooser *chooser, const dg_candidate *candidates, uint32_t count,
                            double dt, bool cut) {
    if (!need_chooser(chooser) || !dg_need_duration("dt", dt) ||
        !need_candidates(candidates, count)) {
        return DG_ERROR_ARGUMENT;
    }
    const dg_candidate *best = NULL;
    const dg_candidate *incumbent = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const dg_candidate *candidate = &candidates[i];
        if (candidate->unusable) continue;
        if (!best || candidate->score > best->score) best = candidate;
        if (chooser->has_choice && candidate->id == chooser->choice) incumbent = candidate;
    }
    if (cut || !incumbent) {
        adopt_candidate(chooser, best);
        return DG_OK;
    }

    bool beaten = (double)best->score - incumbent->score > chooser->margin;
    chooser->changed = false;
    chooser->held_time += dt;
    chooser->beaten_time = beaten ? chooser->beaten_time + dt : 0;
    if (beaten && chooser->held_time >= chooser->dwell && chooser->beaten_time >= chooser->delay) {
        adopt_candidate(chooser, best);
    }
    return DG_OK;
}
