// What is done to a rig of any recipe: preparing its lens, running its stages, and warping it.
#include "rig/rig.h"

#include "base/lens.h"
#include "rig/isometric.h"

#include <string.h>

// In doublings: a gap too small for a lens of floats to show.
static const double ZOOM_ARRIVED = 1e-8;

// The pause before a reserve is given back, and the half-life of that, in seconds.
static const double RESERVE_HOLD = 0.5, RESERVE_RELEASE = 0.45;

// Returns the factor on what the lens shows.
static double advance_lens_zoom(dg_rig_step *step, double doublings) {
    const dg_lens_zoom_def *def = &step->def->lens_zoom;
    dg_damped *zoom = &step->state->lens_zoom;
    if (doublings == 0 && zoom->value == 0 && zoom->goal == 0) return 1;
    double goal = doublings * def->share;
    dg_damp_number(zoom, goal, DG_DAMPING_EXPONENTIAL, def->half_life, step->input->dt);
    if (step->input->prime || fabs(zoom->value - goal) < ZOOM_ARRIVED) *zoom = dg_damped_at(goal);
    return dg_exp(dg_clamp(zoom->value, -8, 8) * DG_LN2);
}

double dg_narrowing_for(const dg_screen_def *screen, const dg_lens *lens, double aspect) {
    if (aspect <= DG_WIDEST_ASPECT || screen->fov_x_max == 0) return 1;
    double allowed = dg_tan(screen->fov_x_max / 2.0) / dg_lens_half_height(lens, 1);
    return dg_min(dg_max(allowed, DG_WIDEST_ASPECT) / aspect, 1);
}

void dg_change_lens(dg_rig_step *step, double doublings, dg_rig_def *room) {
    const dg_rig_def *def = step->def;
    double aspect = step->input->aspect;
    double factor = advance_lens_zoom(step, doublings);
    if (def->lens.projection == DG_PROJECTION_ORTHOGRAPHIC) {
        step->stands_back = dg_is_isometric(step);
    } else if (!step->recipe->has_own_lens) {
        double fit = aspect < def->screen.aspect_min
                         ? def->screen.aspect_min / aspect
                         : dg_narrowing_for(&def->screen, &def->lens, aspect);
        step->screen_gain = fit - 1;
        factor *= fit;
    }
    if (factor == 1 && !step->stands_back) return;
    *room = *def;
    room->lens = dg_lens_widened(def->lens, factor);
    step->def = room;
    if (step->stands_back) dg_limit_isometric_pitch(&room->aim);
}

double dg_ease_in_rig(const dg_rig_step *step, dg_damped *value, double goal, double half_life) {
    if (step->input->prime) *value = dg_damped_at(goal);
    dg_ease_to(value, goal, half_life, step->input->dt);
    return value->value;
}

double dg_ease_at_most(const dg_rig_step *step, dg_damped *value, double goal, double half_life,
                       double speed) {
    if (step->input->prime) *value = dg_damped_at(goal);
    dg_ease_within(value, goal, half_life, speed, step->input->dt);
    return value->value;
}

double dg_ease_reserve(const dg_rig_step *step, dg_reserve *reserve, double need,
                       double half_life) {
    double goal = reserve->amount.goal;
    reserve->hold = need >= goal ? RESERVE_HOLD : dg_max(reserve->hold - step->input->dt, 0);
    if (need >= goal || reserve->hold == 0 || step->input->prime) goal = need;
    bool falls = goal < reserve->amount.value;
    return dg_ease_in_rig(step, &reserve->amount, goal, falls ? RESERVE_RELEASE : half_life);
}

void dg_rig_run_stage(dg_rig_step *step, dg_stage stage) {
    const dg_recipe_ops *recipe = step->recipe;
    if (stage == DG_STAGE_PLACE) recipe->place(step);
    if (stage == DG_STAGE_FRAME && recipe->frame) recipe->frame(step);
    if (stage != DG_STAGE_DAMP) return;
    if (recipe->damp) recipe->damp(step);
    if (step->stands_back) dg_stand_back(step);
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
    if (recipe && recipe->has_parts) memcpy(to->parts, from->parts, sizeof to->parts);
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
static void warp_own(const dg_rigid *warp, const dg_recipe_table *recipes, dg_live_rig *rig) {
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
    dg_warp_damped_direction(warp, &state->axes.travel);

    dg_warp_point(warp, &state->framing.point);
    dg_warp_point(warp, &state->framing.eye);
    dg_warp_rotation(warp, &state->framing.view);
    dg_warp_damped_direction(warp, &state->framing.velocity);

    // Before its first update, a director may lack the recipe that a zeroed input names.
    const dg_recipe_ops *recipe = recipes->of[input->recipe];
    if (recipe && recipe->warp) recipe->warp(warp, rig);
}

void dg_warp_rig(const dg_rigid *warp, const dg_recipe_table *recipes, dg_live_rig *rig) {
    warp_own(warp, recipes, rig);
    const dg_recipe_ops *recipe = recipes->of[rig->input.recipe];
    for (int i = 0; recipe && recipe->has_parts && i < DG_MAX_MIXED_RIGS; i++) {
        dg_mix_part *part = &rig->parts[i];
        dg_live_rig alone = {.state = part->state, .input.recipe = part->recipe};
        warp_own(warp, recipes, &alone);
        part->state = alone.state;
        part->turn = quat_mul(quat_mul(warp->rotation, part->turn), quat_inverse(warp->rotation));
    }
}
