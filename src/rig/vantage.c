// The strategy and viewer recipes: exactly the view of the frame's control, which smooths itself.
// Until a frame has one, they show the target as a new control would show the origin.
#include "control/vantage.h"
#include "control/strategy_state.h"
#include "rig/bind.h"
#include "rig/follow.h"
#include "rig/ride.h"

#include <dollygrip/viewer.h>

static bool has_vantage(const dg_frame *frame, const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_STRATEGY ? frame->strategy != NULL : frame->viewer != NULL;
}

static void read_vantage(const dg_converter *space, const dg_vantage *vantage,
                         dg_vantage_view *out) {
    out->is_given = true;
    out->focus = dg_point_in(space, vantage->focus);
    out->rotation = dg_vantage_rotation(vantage);
    out->distance = dg_length_in(space, vantage->distance);
}

static bool read_strategy(const dg_checked_frame *frame, const dg_strategy *strategy,
                          dg_vantage_view *out) {
    if (!dg_need_space("space", &strategy->space, "the director's", frame->space) ||
        !dg_need_vantage("view", &strategy->view) ||
        !dg_need_number("boom_lift", strategy->boom_lift) ||
        !dg_need_range("settings.boom_start", strategy->settings.boom_start, 0, 1.001))
        return dg_fault_in("strategy");
    read_vantage(frame->converter, &strategy->view, out);
    out->boom_start = strategy->settings.boom_start;
    out->boom_lift = dg_length_in(frame->converter, strategy->boom_lift);
    out->ground_mask = strategy->settings.follow_ground ? strategy->settings.ground_mask : 0;
    out->discontinuity = strategy->discontinuity;
    return true;
}

static bool read_viewer(const dg_checked_frame *frame, const dg_viewer *viewer,
                        dg_vantage_view *out) {
    if (!dg_need_space("space", &viewer->space, "the director's", frame->space) ||
        !dg_need_vantage("view", &viewer->view) || !dg_need_size("radius", viewer->radius))
        return dg_fault_in("viewer");
    read_vantage(frame->converter, &viewer->view, out);
    // The focus is usually inside the model, so no boom can hang from it.
    out->boom_start = 1;
    out->setback = dg_length_in(frame->converter, DG_VIEWER_SETBACK * viewer->radius);
    out->discontinuity = viewer->discontinuity;
    return true;
}

static dg_status bind_vantage(dg_binding *binding) {
    const dg_frame *frame = binding->frame->given;
    dg_vantage_view *view = &binding->input->own.vantage;
    dg_vantage_view last = *view;
    *view = (dg_vantage_view){.is_bound = true, .rotation = QUAT_IDENTITY, .up = VEC3_UP};
    if (has_vantage(frame, binding->def) &&
        !(binding->def->recipe == DG_RECIPE_STRATEGY
              ? read_strategy(binding->frame, frame->strategy, view)
              : read_viewer(binding->frame, frame->viewer, view)))
        return DG_ERROR_ARGUMENT;
    if (binding->remembers && last.is_bound &&
        (view->is_given != last.is_given || view->discontinuity != last.discontinuity)) {
        binding->teleported = true;
        binding->jump =
            view->is_given && last.is_given ? vec3_sub(view->focus, last.focus) : VEC3_ZERO;
    }
    return DG_OK;
}

static dg_vantage starting_vantage(const dg_rig_def *def) {
    if (def->recipe == DG_RECIPE_STRATEGY) {
        const dg_strategy_settings *map = &def->strategy;
        double distance = dg_clamp(map->distance, map->distance_min, map->distance_max);
        return (dg_vantage){.pitch = dg_strategy_pitch(map, distance), .distance = distance};
    }
    const dg_viewer_settings *viewer = &def->viewer;
    return (dg_vantage){
        .yaw = viewer->yaw,
        .pitch = dg_clamp(viewer->pitch, viewer->pitch_min, viewer->pitch_max),
        .distance = dg_clamp(viewer->distance, viewer->distance_min, viewer->distance_max),
    };
}

static void stand_back_from_target(dg_rig_step *step, vec3 centre) {
    dg_vantage vantage = starting_vantage(step->def);
    dg_shot *shot = &step->shot;
    shot->rotation = quat_mul(step->level, dg_vantage_rotation(&vantage));
    shot->eye = vec3_along(centre, quat_back(shot->rotation), vantage.distance);
}

static void place_vantage(dg_rig_step *step) {
    const dg_vantage_view *view = &step->input->own.vantage;
    dg_shot *shot = &step->shot;
    if (!view->is_given) {
        dg_follow_locate(step, &step->input->follow, step->input->look.level);
        dg_follow_hang_boom(step);
        stand_back_from_target(step, shot->subject);
        return;
    }
    vec3 back = quat_back(view->rotation);
    bool is_parallel = step->def->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    double length = view->distance + (is_parallel ? view->setback : 0);
    shot->rotation = shot->subject_rotation = view->rotation;
    shot->up = view->up;
    shot->eye = vec3_along(view->focus, back, length);
    shot->pivot = shot->body = vec3_along(vec3_along(view->focus, back, length * view->boom_start),
                                          view->up, view->boom_lift);
    shot->has_subject = true;
    shot->subject = view->focus;
}

// The clip planes follow a model that is tiny or huge, and so does the room kept from it.
static void scale_to_model(const dg_rig_input *input, dg_rig_def *def) {
    double scale = dg_viewer_scale(input->own.vantage.setback / DG_VIEWER_SETBACK);
    def->lens.near_clip = (float)dg_at_scale(def->lens.near_clip, DG_VIEWER_NEAR, scale);
    def->lens.far_clip = (float)dg_at_scale(def->lens.far_clip, DG_VIEWER_FAR, dg_max(scale, 1));
    def->collision.margin *= (float)scale;
}

static void frame_vantage(dg_rig_step *step) {
    const dg_vantage_view *view = &step->input->own.vantage;
    dg_lens *lens = &step->shot.lens;
    dg_rig_def room;
    *lens = dg_present_settings(step, &room)->lens;
    if (lens->projection != DG_PROJECTION_ORTHOGRAPHIC) return;
    double distance = view->is_given ? view->distance : starting_vantage(step->def).distance;
    lens->height = (float)(2 * distance * dg_tan(lens->fov_y / 2.0));
}

static void damp_vantage(dg_rig_step *step) {
    const dg_vantage_view *view = &step->input->own.vantage;
    if (!view->is_given) {
        stand_back_from_target(step, dg_follow_damp(step));
    } else if (step->def->recipe == DG_RECIPE_STRATEGY) {
        // The line of sight is lifted over the ground at the boom's start.
        double lift = dg_min(view->boom_lift / dg_max(view->boom_start, 0.01), view->distance);
        dg_ride_over_scene(step, &step->state->own.ride, lift, view->ground_mask);
    }
}

static void warp_vantage(const dg_rigid *warp, dg_live_rig *rig) {
    dg_vantage_view *view = &rig->input.own.vantage;
    dg_warp_ride(warp, &rig->state.own.ride);
    dg_warp_point(warp, &view->focus);
    dg_warp_rotation(warp, &view->rotation);
    dg_warp_direction(warp, &view->up);
}

static dg_steered_view vantage_view_of(const dg_rig_input *input) {
    const dg_vantage_view *view = &input->own.vantage;
    return (dg_steered_view){view->is_given, view->rotation, view->distance};
}

#define VANTAGE_OPS                                                                                \
    .reads = DG_READS_FOLLOW, .place = place_vantage, .frame = frame_vantage,                      \
    .damp = damp_vantage, .warp = warp_vantage, .has_control = has_vantage, .bind = bind_vantage,  \
    .steered_view = vantage_view_of
static const dg_recipe_ops STRATEGY_RECIPE = {VANTAGE_OPS, .has_boom = true};
static const dg_recipe_ops VIEWER_RECIPE = {VANTAGE_OPS, .adjust_settings = scale_to_model,
                                            .has_own_lens = true};
DG_RECIPE_FEATURE(strategy, DG_RECIPE_STRATEGY, STRATEGY_RECIPE)
DG_RECIPE_FEATURE(viewer, DG_RECIPE_VIEWER, VIEWER_RECIPE)
