// Choosing a target to lock on to. It works in the host's space, and in pixels with y down.
#include "base/sample.h"
#include "control/segment.h"

#include <dollygrip/lock.h>

// Of a candidate that gives none, in metres.
static const double CANDIDATES_HEIGHT = 1.8;
// The shares of its height at which a candidate is looked for, in turn.
static const double BODY_PARTS[] = {0.5, 0.9, 0.25, 0.05};
enum { BODY_PART_COUNT = sizeof BODY_PARTS / sizeof *BODY_PARTS };
// A flick reaches candidates within this cosine of its direction.
static const double FLICK_SPREAD = 0.25;

static bool need_lock_query(const dg_lock_query *query) {
    bool ok = dg_need_list("candidates", query->candidates, query->candidate_count) &&
              dg_need_pair("flick", query->flick) && dg_need_size("range", query->range) &&
              dg_need_list("filter.ignore", query->filter.ignore, query->filter.ignore_count);
    for (uint32_t i = 0; ok && i < query->candidate_count; i++) {
        const dg_target *one = &query->candidates[i];
        ok = dg_need_point("candidates.position", one->position) &&
             dg_need_vector("candidates.up", one->up) &&
             dg_need_size("candidates.height", one->height) &&
             dg_need_list("candidates.ignore", one->ignore, one->ignore_count);
    }
    return ok || dg_fault_in("query");
}

static vec3 part_of_candidate(const dg_target *one, const dg_converter *axes, int part) {
    double height = one->height > 0 ? one->height : dg_length_out(axes, CANDIDATES_HEIGHT);
    return vec3_along(one->position, vec3_direction(vec3_widen(one->up), axes->up),
                      height * (BODY_PARTS[part] - (one->is_centered ? 0.5 : 0)));
}

static bool is_unhidden(dg_tracer *tracer, const dg_filter *filter, vec3 eye, vec3 point,
                        const dg_target *one) {
    dg_fire_hit wall = dg_trace_segment(tracer, filter, eye, point);
    for (uint32_t i = 0; i < one->ignore_count; i++) wall.hit &= wall.body != one->ignore[i];
    return !wall.hit;
}

// Nearer is better, and under a flick so is straighter. Infinite for one that it does not reach.
static double cost_of_switch(dg_vec2 from, dg_vec2 to, vec3 flick) {
    vec3 step = {to.x - from.x, to.y - from.y, 0};
    if (vec3_is_zero(flick)) return vec3_length(step);
    double straightness = vec3_dot(vec3_direction(step, flick), flick);
    return straightness > FLICK_SPREAD ? vec3_length(step) / straightness : HUGE_VAL;
}

// Where a flick starts from: the first part that is on screen, or else the middle.
static dg_status place_of_locked(const dg_target *one, const dg_sample *sample,
                                 const dg_converter *axes, dg_screen_point *out) {
    for (int part = 0; part <= BODY_PART_COUNT; part++) {
        vec3 point = part_of_candidate(one, axes, part % BODY_PART_COUNT);
        DG_TRY(dg_sample_project(sample, NULL, &point, out));
        if (out->side == DG_SCREEN_INSIDE) break;
    }
    return DG_OK;
}

dg_status dg_choose_lock(const dg_lock_query *query, const dg_sample *sample, const dg_scene *scene,
                         uint64_t *out) {
    dg_space space;
    dg_converter axes;
    if (!DG_GIVEN(query, sample, out) || !need_lock_query(query) ||
        !dg_need_sample(sample, "space", NULL, &space) || !dg_need_segments(scene, &space))
        return DG_ERROR_ARGUMENT;
    DG_TRY(dg_converter_init(&axes, &space));

    const dg_viewport *view = &sample->viewport;
    dg_screen_point from = {.pixel = {view->x + view->width / 2, view->y + view->height / 2}}, to;
    vec3 flick = vec3_direction((vec3){query->flick.x, -query->flick.y, 0}, VEC3_ZERO);
    const dg_target *left = NULL, *best = NULL;
    for (uint32_t i = 0; i < query->candidate_count && !vec3_is_zero(flick); i++)
        if (query->candidates[i].id == query->current) left = &query->candidates[i];
    if (left) DG_TRY(place_of_locked(left, sample, &axes, &from));

    dg_tracer tracer = {.scene = scene};
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < query->candidate_count; i++) {
        const dg_target *one = &query->candidates[i];
        for (int part = 0; one != left && part < BODY_PART_COUNT; part++) {
            vec3 point = part_of_candidate(one, &axes, part);
            DG_TRY(dg_sample_project(sample, NULL, &point, &to));
            bool is_far = query->range > 0 && vec3_distance(point, sample->followed) > query->range;
            if (to.side != DG_SCREEN_INSIDE || is_far) continue;
            double cost = cost_of_switch(from.pixel, to.pixel, flick);
            if (cost >= least) break;
            if (!is_unhidden(&tracer, &query->filter, sample->listener.pose.position, point, one))
                continue;
            best = one;
            least = cost;
            break;
        }
    }
    if (tracer.problem) return dg_scene_status(tracer.problem);
    if (!best) return dg_fail_field(DG_ERROR_NOT_FOUND, "query.candidates", " has nobody in view");
    *out = best->id;
    return DG_OK;
}
