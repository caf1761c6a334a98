#include "rig/warp.h"

void dg_warp_shot(const dg_rigid *warp, dg_shot *shot) {
    dg_warp_point(warp, &shot->eye);
    dg_warp_rotation(warp, &shot->rotation);
    dg_warp_direction(warp, &shot->up);
    dg_warp_point(warp, &shot->pivot);
    dg_warp_point(warp, &shot->body);
    dg_warp_direction(warp, &shot->velocity);
    dg_warp_direction(warp, &shot->shoulder);
    dg_warp_point(warp, &shot->subject);
    dg_warp_rotation(warp, &shot->subject_rotation);
}

static void warp_subject(const dg_rigid *warp, dg_subject *subject) {
    dg_warp_point(warp, &subject->position);
    dg_warp_rotation(warp, &subject->rotation);
    dg_warp_direction(warp, &subject->up);
    dg_warp_direction(warp, &subject->velocity);
    dg_warp_direction(warp, &subject->carrier_velocity);
    dg_warp_direction(warp, &subject->stride);
    dg_warp_direction(warp, &subject->pace.velocity);
    dg_warp_direction(warp, &subject->pace.last_move);
}

// Yaw and pitch are measured in the aim's level frame, so they stay as they are.
void dg_warp_rig(const dg_rigid *warp, dg_rig_input *input, dg_rig_state *state) {
    warp_subject(warp, &input->follow);
    warp_subject(warp, &input->look_at);
    dg_warp_rotation(warp, &input->look.level);
    dg_warp_damped_point(warp, &state->pivot);

    dg_warp_rotation(warp, &state->axes.goal);
    dg_warp_rotation(warp, &state->axes.value);
    dg_warp_direction(warp, &state->axes.spin);
    dg_warp_point(warp, &state->axes.position);

    dg_warp_point(warp, &state->framing.point);
    dg_warp_point(warp, &state->framing.eye);
    dg_warp_rotation(warp, &state->framing.view);
    dg_warp_damped_direction(warp, &state->framing.velocity);

    const dg_recipe_ops *recipe = dg_stages_of(input->recipe);
    if (recipe->warp) recipe->warp(warp, input, state);
}
