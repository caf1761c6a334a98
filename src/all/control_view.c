// The view that a rig asks for from the control: settled, and with no history.
#include "base/check.h"
#include "base/lens.h"
#include "base/space.h"
#include "rig/rig.h"

#include <dollygrip/shooting.h>

// All that an aim and one target can stand for. A flight rig without a flight orbits the target.
enum { CONTROL_VIEW_GIVES = DG_READS_FOLLOW | DG_READS_LOOK_AT | DG_READS_AIM | DG_READS_FLIGHT };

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
    dg_status status = dg_rig_convert(&def, NULL, NULL);
    if (status == DG_OK) status = dg_converter_init(&space, &rig->space);
    if (status == DG_OK) status = dg_aim_validate(aim, NULL);
    if (status != DG_OK) return status;
    if (!dg_need_space("aim.space", &aim->space, "the rig's", &rig->space))
        return DG_ERROR_ARGUMENT;
    bool needs_more = def.recipe == DG_RECIPE_LOCK_ON || def.recipe == DG_RECIPE_RAIL ||
                      def.recipe == DG_RECIPE_SEQUENCE;
    if (needs_more || (dg_rig_reads(&def) & ~(uint32_t)CONTROL_VIEW_GIVES)) {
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
    dg_rig_step step = {.def = &def, .input = &input, .state = &state};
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
