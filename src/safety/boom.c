// The boom's length: a spring that follows the outlook, and a sweep that has the last word.
#include "safety/solver.h"

// A turn uses up the bend that is left. The boom hurries by this many half-lives in that time.
static const double HASTE = 1.7;

// The tangent of the bend that a contact gets for free, from the width of the probes.
static const double SPARE_BEND = 0.03;

// The boom is at its most urgent when this share of it is about to be lost.
static const double URGENT_SHARE = 0.15;

// After a snap the boom keeps coming in, at up to this many of its lengths a second.
static const double FOLLOW_THROUGH = 2;

// A boom that cannot bend comes in this many times as fast.
static const double STRAIGHT_GAIN = 2.7;

// Nearer to its goal than this share of its length, the boom is there.
static const double ARRIVED = 1e-7;

// The rig's own changes of length pass straight through, so that a zoom is not smoothed twice.
void dg_carry_length(dg_solver *solver) {
    dg_extension *extension = &solver->state->extension;
    double before = extension->full_length;
    double now = solver->boom.full_length;
    double growth = now > before && before > 0 ? now / before : 1;
    double most = dg_max(extension->length, now * (1 - extension->withheld));
    extension->length = extension->length >= before ? now : dg_min(extension->length * growth, now);
    extension->length = dg_min(extension->length, most);
    extension->goal = extension->goal >= before ? now : dg_min(extension->goal * growth, now);
    extension->full_length = now;
}

// The goal falls at once, and rises only after a pause, so that a contact that comes and goes does
// not make the boom chatter.
static void update_goal(dg_solver *solver, double allowed) {
    dg_extension *extension = &solver->state->extension;
    if (allowed <= extension->goal) {
        extension->goal = allowed;
        extension->wait =
            allowed < extension->full_length ? solver->def->collision.release_delay : 0;
        return;
    }
    extension->wait -= solver->dt;
    if (extension->wait < 0) extension->goal = allowed;
    extension->wait = dg_max(extension->wait, 0);
}

static double choose_half_life(const dg_solver *solver, double imminent) {
    const dg_extension *extension = &solver->state->extension;
    double rate =
        dg_lerp(1, STRAIGHT_GAIN, dg_straightness(solver)) / solver->def->anticipation.half_life;
    if (extension->length <= extension->goal) {
        return extension->speed < 0 ? 1 / rate : solver->def->collision.release_half_life;
    }
    double bend_left = dg_max(solver->bend_limit - vec3_length(solver->bend.value), 0) + SPARE_BEND;
    double haste = HASTE * dg_turn_rate(solver) / bend_left;
    double urgency = (extension->length - imminent) / (URGENT_SHARE * extension->full_length);
    return 1 / (rate + haste * dg_clamp(urgency, 0, 1));
}

static double top_speed_of(const dg_solver *solver) {
    return solver->boom.full_length / solver->def->anticipation.retract_time;
}

static void ease_length(dg_solver *solver, double imminent) {
    const dg_anticipation_def *def = &solver->def->anticipation;
    dg_extension *extension = &solver->state->extension;
    double start = extension->length;
    if (fabs(start - extension->goal) <= ARRIVED * extension->full_length &&
        fabs(extension->speed) * solver->dt <= ARRIVED * extension->full_length) {
        extension->length = extension->goal;
        extension->speed = 0;
        return;
    }
    dg_damping_step spring =
        dg_damping_prepare(DG_DAMPING_SPRING, choose_half_life(solver, imminent), solver->dt);
    dg_damped eased = {start, extension->speed, extension->goal};
    dg_damped_follow(&eased, extension->goal, &spring);

    double top_speed = top_speed_of(solver);
    double length =
        dg_clamp(eased.value, start - top_speed * solver->dt, start + top_speed * solver->dt);
    extension->length = dg_clamp(length, dg_min(start, def->min_distance), extension->full_length);
    extension->speed =
        extension->length == length ? dg_clamp(eased.velocity, -top_speed, top_speed) : 0;
}

static dg_contact sweep_boom(dg_solver *solver, double radius) {
    const dg_boom *boom = &solver->boom;
    return dg_probe_sweep(solver->prober, DG_PURPOSE_BOOM, boom->root, boom->direction,
                          boom->full_length, radius);
}

void dg_extend_boom(dg_solver *solver, dg_outlook outlook) {
    dg_extension *extension = &solver->state->extension;
    double before = extension->length;
    if (solver->dt == 0) {
        // The last boom may have been grazing a wall, and time must pass for it to be moved off.
        double free = sweep_boom(solver, dg_guard_grazing_reach(&solver->guard)).distance;
        solver->boom.length = free < before - ARRIVED * extension->full_length ? free : before;
        return;
    }
    dg_contact contact = sweep_boom(solver, dg_guard_reach(&solver->guard));
    // A contact inside the boom's length is for bending to deal with, and sets no goal yet.
    bool is_ahead = contact.distance > before - ARRIVED * extension->full_length;
    update_goal(solver,
                is_ahead ? dg_min(outlook.comfortable, contact.distance) : outlook.comfortable);
    ease_length(solver, outlook.imminent);

    solver->boom.length = extension->length;
    if (contact.distance >= extension->length) return;
    // A blocked boom does not grow.
    extension->length = dg_min(extension->length, dg_max(before, contact.distance));
    extension->speed = dg_min(extension->speed, 0);
    solver->boom.length = dg_bend_round(solver, contact, extension->length,
                                        before - top_speed_of(solver) * solver->dt);
}

void dg_snap_boom(dg_solver *solver) {
    double free = sweep_boom(solver, dg_guard_reach(&solver->guard)).distance;
    solver->boom.length = free;
    solver->state->extension = (dg_extension){
        .length = free,
        .full_length = solver->boom.full_length,
        .goal = free,
        .wait = solver->def->collision.release_delay,
    };
}

void dg_settle_length(dg_solver *solver) {
    const dg_rig_def *def = solver->def;
    dg_extension *extension = &solver->state->extension;
    double length = solver->boom.length;
    double snapped = extension->length - length;
    extension->length = length;
    extension->full_length = solver->boom.full_length;
    if (snapped <= 0) return;
    if (solver->state->continues && solver->dt > 0 && def->anticipation.time > 0) {
        double speed = dg_min(snapped / solver->dt, FOLLOW_THROUGH * extension->full_length);
        extension->speed = dg_min(extension->speed, -speed);
    } else {
        extension->speed = 0;
    }
    extension->goal = dg_min(extension->goal, length);
    extension->wait = def->collision.release_delay;
}
