// The strategy and viewer recipes: exactly the view of the frame's control, which smooths itself.
// Until a frame has one, they show the target as a new control would show the origin.
#include "control/strategy_state.h"
#include "rig/follow.h"

static uint32_t vantage_reads(const dg_rig_def *def) {
    return DG_READS_FOLLOW |
           (def->recipe == DG_RECIPE_STRATEGY ? DG_READS_STRATEGY : DG_READS_VIEWER);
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

static void frame_vantage(dg_rig_step *step) {
    const dg_vantage_view *view = &step->input->own.vantage;
    dg_lens *lens = &step->shot.lens;
    *lens = step->def->lens;
    if (lens->projection != DG_PROJECTION_ORTHOGRAPHIC) return;
    double distance = view->is_given ? view->distance : starting_vantage(step->def).distance;
    lens->height = (float)(2 * distance * dg_tan(lens->fov_y / 2.0));
}

static void damp_vantage(dg_rig_step *step) {
    if (!step->input->own.vantage.is_given) stand_back_from_target(step, dg_follow_damp(step));
}

static void warp_vantage(const dg_rigid *warp, dg_rig_input *input, dg_rig_state *state) {
    (void)state;
    dg_vantage_view *view = &input->own.vantage;
    dg_warp_point(warp, &view->focus);
    dg_warp_rotation(warp, &view->rotation);
    dg_warp_direction(warp, &view->up);
}

const dg_recipe_ops dg_vantage_recipe = {.reads = vantage_reads,
                                         .place = place_vantage,
                                         .frame = frame_vantage,
                                         .damp = damp_vantage,
                                         .warp = warp_vantage,
                                         .own_input_size = sizeof(dg_vantage_view)};
