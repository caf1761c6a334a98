// The 2D API, which only rewrites frames and samples.
#include "base/lens.h"
#include "director/director.h"
#include "planar/plugin.h"

#include <dollygrip/2d.h>

#include <string.h>

// The sine of half the tilt that still counts as facing the XY plane.
static const double FACES_XY = 1e-5;

dg_status dg_2d_rig_init(dg_rig_def *out, dg_preset preset, const dg_space *space) {
    DG_TRY(dg_rig_init(out, preset, space));
    if (out->recipe != DG_RECIPE_PLANAR) {
        memset(out, 0, sizeof *out);
        return dg_fail_field(DG_ERROR_ARGUMENT, "preset", " is not a planar one");
    }
    // A top view is drawn on the same plane as a side view, and the space's up is then its north.
    out->planar.pitch = 0;
    return DG_OK;
}

// A dg_2d_space only mirrors the core's space, so the rotation may be in either.
static bool is_2d_shot(const dg_lens *lens, quat rotation) {
    return lens->projection == DG_PROJECTION_ORTHOGRAPHIC &&
           fabs(rotation.x) + fabs(rotation.y) <= FACES_XY;
}

dg_status dg_2d_view_of(const dg_sample *sample, dg_2d_view *out) {
    quat rotation;
    dg_space space;
    if (!DG_GIVEN(out) || !dg_need_sample(sample, "space", NULL, &space) ||
        !dg_need_rotation("sample.rotation", sample->rotation, &rotation) ||
        !dg_need(is_2d_shot(&sample->lens, rotation), "sample",
                 " is not orthographic, or does not face the XY plane")) {
        return DG_ERROR_ARGUMENT;
    }
    vec3 right = quat_right(rotation);
    double height = sample->lens.height;
    vec2 half = {height * sample->viewport.width / sample->viewport.height / 2, height / 2};
    vec2 extent = vec2_turned_extent((vec2){right.x, right.y}, half);
    vec2 centre = {sample->position.x, sample->position.y};
    vec2 snapped = {sample->planar.snapped_position.x, sample->planar.snapped_position.y};
    *out = (dg_2d_view){
        .center = centre,
        .zoom = (float)(sample->viewport.height / height),
        .angle = (float)dg_atan2(right.y, right.x),
        .visible = {vec2_sub(centre, extent), vec2_add(centre, extent)},
        .snapped_center = snapped,
        .remainder = {(float)(centre.x - snapped.x), (float)(centre.y - snapped.y)},
        .viewport = sample->viewport,
        .room = sample->planar.room,
        .cut = sample->cut,
        .quality = sample->quality,
        .space = sample->space,
    };
    return DG_OK;
}

static bool need_2d_space(const dg_space *space) {
    return dg_need(space->right == DG_AXIS_X &&
                       (space->up == DG_AXIS_Y || space->up == DG_AXIS_NEGATIVE_Y),
                   "space", " is not a dg_2d_space");
}

/// How a view lies on the screen: its right in the world, its middle, and pixels for each unit.
typedef struct screen_map {
    vec2 right, middle, scale;
} screen_map;

static bool map_to_screen(const dg_2d_view *view, const dg_space *space, screen_map *out) {
    dg_space own;
    if (!DG_GIVEN(view) || !dg_choose_space("space", space, "the view's", &view->space, &own) ||
        !need_2d_space(&own) || !dg_need_viewport("view.viewport", &view->viewport) ||
        !dg_need_point("view.center", (vec3){view->center.x, view->center.y, 0}) ||
        !dg_need_range("view.zoom", view->zoom, 1e-12, 1e12) ||
        !dg_need_number("view.angle", view->angle))
        return false;
    bool is_y_down = own.up == DG_AXIS_NEGATIVE_Y;
    dg_viewport area = view->viewport;
    *out = (screen_map){.right = {dg_cos(view->angle), dg_sin(view->angle)},
                        .middle = {area.x + area.width / 2.0, area.y + area.height / 2.0},
                        .scale = {view->zoom, is_y_down ? view->zoom : -view->zoom}};
    return true;
}

dg_status dg_2d_project(const dg_2d_view *view, const dg_space *space, const dg_dvec2 *point,
                        dg_vec2 *out) {
    screen_map map;
    if (!DG_GIVEN(point, out) || !dg_need_point("point", (vec3){point->x, point->y, 0}) ||
        !map_to_screen(view, space, &map)) {
        return DG_ERROR_ARGUMENT;
    }
    vec2 offset = vec2_unrotate(map.right, vec2_sub(*point, view->center));
    vec2 pixel = vec2_add(map.middle, vec2_mul(offset, map.scale));
    *out = (dg_vec2){(float)pixel.x, (float)pixel.y};
    return DG_OK;
}

dg_status dg_2d_pick(const dg_2d_view *view, const dg_space *space, const dg_vec2 *pixel,
                     dg_dvec2 *out) {
    screen_map map;
    if (!DG_GIVEN(pixel, out) || !dg_need_pair("pixel", *pixel) ||
        !map_to_screen(view, space, &map)) {
        return DG_ERROR_ARGUMENT;
    }
    vec2 offset = {(pixel->x - map.middle.x) / map.scale.x,
                   (pixel->y - map.middle.y) / map.scale.y};
    *out = vec2_add(view->center, vec2_rotate(map.right, offset));
    return DG_OK;
}

static dg_status accept_2d_view(const dg_lens_pose *drawn) {
    if (is_2d_shot(&drawn->lens, drawn->rotation)) return DG_OK;
    return dg_fail_field(DG_ERROR_ARGUMENT, "rig",
                         " is not orthographic, or does not face the XY plane; "
                         "a 2D rig needs planar.yaw and planar.pitch at 0");
}

const dg_front_end dg_2d_front_end = {"target", accept_2d_view};

dg_status dg_2d_update(dg_director *director, const dg_2d_frame *frame, dg_2d_view *out) {
    if (!DG_GIVEN(director, frame, out) || !need_2d_space(&director->space))
        return dg_refuse(director);
    const dg_2d_target *given = &frame->target;
    dg_target target = {.position = {given->position.x, given->position.y, 0},
                        .velocity = {given->velocity.x, given->velocity.y, 0},
                        .has_velocity = given->has_velocity,
                        .discontinuity = given->discontinuity,
                        .airborne = given->airborne,
                        .facing = given->facing};
    dg_frame whole = {.dt = frame->dt,
                      .cut = frame->cut,
                      .viewport = frame->viewport,
                      .targets = &target,
                      .target_count = 1,
                      .rooms = frame->rooms,
                      .room_count = frame->room_count,
                      .lens_zoom = frame->lens_zoom,
                      .interests = frame->interests,
                      .interest_count = frame->interest_count};
    memcpy(whole.weights, frame->weights, sizeof whole.weights);
    dg_sample sample;
    dg_status status = dg_advance_director(director, &whole, &dg_2d_front_end, &sample);
    return status == DG_OK ? dg_2d_view_of(&sample, out) : status;
}
