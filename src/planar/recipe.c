// The planar recipe: a view that faces a plane and slides over it.
#include "base/lens.h"
#include "planar/plugin.h"
#include "rig/follow.h"
#include "rig/framing.h"

// The eye keeps its distance from the subject itself, so that a lag in depth is not a zoom.
static void centre_on(dg_rig_step *step, vec3 point) {
    dg_shot *shot = &step->shot;
    vec3 back = quat_back(shot->rotation);
    vec3 centre = vec3_add(shot->subject, vec3_across(vec3_sub(point, shot->subject), back));
    shot->eye = shot->pivot = shot->body = vec3_along(centre, back, step->def->planar.distance);
}

static void place_planar(dg_rig_step *step) {
    const dg_planar_def *planar = &step->def->planar;
    const dg_subject *subject = &step->input->follow;
    quat level = step->input->look.level;
    dg_follow_locate(step, subject, level);
    step->shot.velocity = vec3_sub(subject->velocity, subject->carrier_velocity);
    step->shot.rotation =
        quat_mul(level, dg_quat_yaw_pitch_roll(planar->yaw, planar->pitch, planar->roll));
    step->shot.mounted = 1;
    centre_on(step, step->shot.subject);
}

static void frame_planar(dg_rig_step *step) {
    const dg_rig_def *def = step->def;
    double width = 2 * dg_lens_half_height(&def->lens, def->planar.distance) * step->input->aspect;
    bool too_narrow = width < def->planar.min_width;
    step->shot.lens =
        too_narrow ? dg_lens_widened(def->lens, def->planar.min_width / width) : def->lens;
}

// Returns the side that the view leads on, from -1 to 1. A subject that is pushed backwards while
// it still faces the focus does not turn it.
static double advance_focus(dg_rig_step *step, double moved) {
    const dg_planar_def *planar = &step->def->planar;
    dg_planar_memory *memory = &step->state->own.planar;
    double side = memory->focus.goal;
    double facing = side * step->input->follow.facing;
    double back = -side * moved;
    memory->retreat = facing > 0 ? 0 : dg_max(memory->retreat + back, 0);
    double excess = memory->retreat - planar->focus_threshold;
    double dt = step->input->dt;
    if (excess > 0 || (excess == 0 && facing < 0)) {
        // The turn starts within the frame, or its time would depend on the frame rate.
        double after = back > excess ? dt * excess / back : dt;
        dg_ease_to(&memory->focus, side, planar->focus_half_life, dt - after);
        memory->retreat = 0;
        side = -side;
        dt = after;
    }
    dg_ease_to(&memory->focus, side, planar->focus_half_life, dt);
    return memory->focus.value;
}

// Returns how far the subject is above the height that the view follows.
static double advance_jump(dg_rig_step *step, double risen) {
    const dg_planar_def *planar = &step->def->planar;
    dg_planar_memory *memory = &step->state->own.planar;
    bool airborne = step->input->follow.airborne;
    dg_ease_to(&memory->landing, 0, planar->landing_half_life, step->input->dt);
    if (airborne || memory->was_airborne)
        memory->jump = dg_clamp(memory->jump + risen, -planar->fall_depth, planar->jump_height);
    if (!airborne) {
        memory->landing.value += memory->jump;
        memory->jump = 0;
    }
    memory->was_airborne = airborne;
    return memory->jump + memory->landing.value;
}

// A fall is long once it is below the ground that was left, and faster than this, in metres a
// second.
static const double LONG_FALL_SPEED = 5, FALL_HALF_LIFE = 0.1;

// Returns how far below the subject the view leads.
static double advance_fall(dg_rig_step *step, vec3 up) {
    const dg_planar_def *planar = &step->def->planar;
    const dg_subject *subject = &step->input->follow;
    dg_planar_memory *memory = &step->state->own.planar;
    double speed = dg_max(-vec3_dot(dg_travel_of(subject), up) - LONG_FALL_SPEED, 0);
    bool is_jump =
        subject->airborne ? memory->jump > -planar->fall_depth : fabs(memory->landing.value) > 0.01;
    dg_ease_to(&memory->fall, is_jump ? 0 : planar->fall_lead * speed, FALL_HALF_LIFE,
               step->input->dt);
    return memory->fall.value;
}

static void damp_planar(dg_rig_step *step) {
    const dg_planar_def *planar = &step->def->planar;
    const dg_subject *followed = &step->input->follow;
    dg_planar_memory *memory = &step->state->own.planar;
    dg_shot *shot = &step->shot;
    vec3 subject = shot->subject;
    vec3 right = quat_right(shot->rotation);
    vec3 up = quat_up(shot->rotation);
    if (step->input->prime) {
        *memory = (dg_planar_memory){.subject = subject,
                                     .focus = dg_damped_at(followed->facing < 0 ? -1 : 1)};
    }
    vec3 moved = vec3_sub(subject, memory->subject);
    memory->subject = subject;

    double focus = planar->focus_distance * advance_focus(step, vec3_dot(moved, right));
    vec3 lead = vec3_along(dg_look_ahead(step, followed), right, focus);
    // The pivot follows the ground that the subject left; the framing's limits see the subject.
    double above = advance_jump(step, vec3_dot(moved, up));
    shot->subject = vec3_along(subject, up, -above - advance_fall(step, up));
    vec3 pivot = dg_follow_damp(step);
    shot->subject = subject;
    centre_on(step, dg_frame_by_sliding(step, pivot, lead, shot->rotation,
                                        dg_lens_half_height(&shot->lens, planar->distance)));
}

static void warp_planar(const dg_rigid *warp, dg_live_rig *rig) {
    dg_warp_point(warp, &rig->state.own.planar.subject);
}

const dg_recipe_ops dg_planar_recipe = {.reads = DG_READS_FOLLOW,
                                        .place = place_planar,
                                        .frame = frame_planar,
                                        .damp = damp_planar,
                                        .warp = warp_planar};
