// What is done to a rig of any recipe: zooming its lens, running its stages, and warping it.
#include "rig/rig.h"

#include "base/lens.h"

// In doublings: a gap too small for a lens of floats to show.
static const double ZOOM_ARRIVED = 1e-8;

void dg_advance_lens_zoom(dg_rig_step *step, double doublings, dg_rig_def *room) {
    const dg_lens_zoom_def *def = &step->def->lens_zoom;
    dg_damped *zoom = &step->state->lens_zoom;
    double goal = doublings * def->share;
    dg_damp_number(zoom, goal, DG_DAMPING_EXPONENTIAL, def->half_life, step->input->dt);
    if (step->input->prime || fabs(zoom->value - goal) < ZOOM_ARRIVED) *zoom = dg_damped_at(goal);
    if (zoom->value == 0) return;
    *room = *step->def;
    room->lens = dg_lens_widened(room->lens, dg_exp(dg_clamp(zoom->value, -8, 8) * DG_LN2));
    step->def = room;
}

void dg_rig_run_stage(dg_rig_step *step, dg_stage stage) {
    const dg_recipe_ops *recipe = step->recipe;
    if (stage == DG_STAGE_PLACE) recipe->place(step);
    if (stage == DG_STAGE_FRAME) recipe->frame(step);
    if (stage != DG_STAGE_DAMP) return;
    if (recipe->damp) recipe->damp(step);
    // What was not advanced is out of date, should a live edit bring it back into use.
    step->state->axes.is_known = step->axes_are_turned;
    step->state->framing.is_known = step->is_framed;
}

void dg_rig_run(dg_rig_step *step) {
    for (dg_stage stage = DG_STAGE_PLACE; stage <= DG_STAGE_DAMP; stage++)
        dg_rig_run_stage(step, stage);
}

void dg_copy_rig(const dg_recipe_table *recipes, const dg_live_rig *from, dg_live_rig *to) {
    const dg_rig_input *input = &from->input;
    const dg_recipe_ops *recipe = recipes->of[input->recipe];
    to->selection = from->selection;
    to->state = from->state;
    if (!recipe || recipe->bind) {
        to->input = *input;
        return;
    }
    to->input.recipe = input->recipe;
    to->input.follow = input->follow;
    to->input.look_at = input->look_at;
    to->input.look = input->look;
    to->input.viewport = input->viewport;
    to->input.aspect = input->aspect;
    to->input.dt = input->dt;
    to->input.prime = input->prime;
}

void dg_warp_subject(const dg_rigid *warp, dg_subject *subject) {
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
void dg_warp_rig(const dg_rigid *warp, const dg_recipe_table *recipes, dg_live_rig *rig) {
    dg_rig_input *input = &rig->input;
    dg_rig_state *state = &rig->state;
    dg_warp_subject(warp, &input->follow);
    dg_warp_subject(warp, &input->look_at);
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

    // Before its first update, a director may lack the recipe that a zeroed input names.
    const dg_recipe_ops *recipe = recipes->of[input->recipe];
    if (recipe && recipe->warp) recipe->warp(warp, rig);
}
