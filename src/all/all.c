// The list of every feature, and the calls that may need any of them.
#include "base/lens.h"
#include "replay/reader.h"
#include "rig/rig.h"

#include <dollygrip/shooting.h>

// The recipes come first, in the order of dg_recipe.
static const dg_feature *(*const ALL_FEATURES[])(void) = {
    dg_feature_orbit,   dg_feature_fixed,        dg_feature_external, dg_feature_follow,
    dg_feature_chase,   dg_feature_first_person, dg_feature_flight,   dg_feature_group,
    dg_feature_lock_on, dg_feature_planar,       dg_feature_strategy, dg_feature_viewer,
    dg_feature_rail,    dg_feature_sequence,     dg_feature_dialogue, dg_feature_mix,
    dg_feature_boom,    dg_feature_visibility,   dg_feature_blends,   dg_feature_shake,
    dg_feature_cutaway, dg_feature_assist,
};
enum { ALL_FEATURE_COUNT = sizeof ALL_FEATURES / sizeof *ALL_FEATURES };

dg_status dg_director_create_with(dg_director **out, const dg_rig_def *rig,
                                  const dg_director_config *config, dg_error *error) {
    const dg_feature *features[ALL_FEATURE_COUNT];
    for (size_t i = 0; i < ALL_FEATURE_COUNT; i++) features[i] = ALL_FEATURES[i]();
    return dg_director_create_from(out, rig, config, features, ALL_FEATURE_COUNT, error);
}

dg_status dg_trace_reader_create(dg_trace_reader **out, const void *bytes, size_t size,
                                 const dg_allocator *allocator, dg_error *error) {
    return dg_end_call(error, dg_open_trace(out, bytes, size, allocator, dg_director_create_with));
}

static bool read_control(const dg_converter *space, const dg_aim *aim, const dg_target *target,
                         dg_rig_input *input) {
    vec3 up = vec3_widen(target->up);
    if (!dg_need_point("position", target->position) || !dg_need_point("up", up) ||
        !dg_need_size("radius", target->radius) ||
        !dg_need_rotation_in(space, "rotation", target->rotation, &input->follow.rotation))
        return dg_fault_in("target");
    input->follow.position = dg_point_in(space, target->position);
    input->follow.up = vec3_direction(dg_direction_in(space, up), VEC3_ZERO);
    input->follow.radius = dg_length_in(space, target->radius);
    input->follow.is_centered = target->is_centered;
    input->follow.is_bound = true;
    input->look_at = input->follow;
    input->look =
        (dg_look){.yaw = aim->yaw, .pitch = aim->pitch, .zoom = dg_length_in(space, aim->zoom)};
    (void)dg_rotation_in(space, aim->level, &input->look.level);
    return true;
}

static dg_status view_of_control(const dg_rig_def *rig, const dg_aim *aim, const dg_target *target,
                                 const dg_viewport *viewport, dg_control_view *out) {
    if (!DG_GIVEN(rig, target, out) || !dg_need_viewport("viewport", viewport))
        return DG_ERROR_ARGUMENT;
    dg_rig_def def = *rig;
    dg_converter space;
    DG_TRY(dg_rig_convert(&def, NULL, NULL));
    DG_TRY(dg_converter_init(&space, &rig->space));
    DG_TRY(dg_aim_validate(aim, NULL));
    if (!dg_need_space("aim.space", &aim->space, "the rig's", &rig->space))
        return DG_ERROR_ARGUMENT;
    const dg_recipe_ops *recipe = ALL_FEATURES[def.recipe]()->recipe;
    // A flight rig without its control orbits the target, but the others are their controls.
    if (recipe->has_opponent || (recipe->bind && !(recipe->has_control && recipe->obeys_aim))) {
        return dg_fail_field(
            DG_ERROR_ARGUMENT, "recipe",
            " needs more than an aim and one target; use the sample's reticle_ray");
    }
    dg_rig_input input = {.recipe = def.recipe,
                          .viewport = *viewport,
                          .aspect = dg_viewport_aspect(viewport),
                          .prime = true};
    if (!read_control(&space, aim, target, &input)) return DG_ERROR_ARGUMENT;

    dg_rig_state state = {0};
    dg_rig_step step = {.recipe = recipe, .def = &def, .input = &input, .state = &state};
    dg_rig_def fitted;
    dg_prepare_lens(&step, 0, &fitted);
    dg_rig_run(&step);
    const dg_shot *shot = &step.shot;
    dg_pose pose = dg_pose_out(&space, shot->eye, shot->rotation);
    vec3 forward = dg_direction_out(&space, quat_forward(shot->rotation));
    *out = (dg_control_view){
        .camera = {pose, dg_lens_out(&space, shot->lens)},
        .ray = {pose.position, vec3_narrow(forward)},
        .pivot = dg_point_out(&space, shot->has_subject ? shot->subject : shot->eye),
    };
    return DG_OK;
}

dg_status dg_control_view_of(const dg_rig_def *rig, const dg_aim *aim, const dg_target *target,
                             const dg_viewport *viewport, dg_control_view *out, dg_error *error) {
    return dg_end_call(error, view_of_control(rig, aim, target, viewport, out));
}
