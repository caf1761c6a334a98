// The boom's length: a spring that follows the predicted length, and a sweep that has the last
// word.
#include "collision/solver.h"
#include "def/size.h"

// Seconds that the boom stays in after the last of something that drove into it, such as a train.
static const double PATIENCE = 1.5;

// Seconds between looks along a row of posts.
static const double ROW_INTERVAL = 0.05;

// Nearer to its goal than this share of its length, the boom is there.
static const double ARRIVED = 1e-5;

// The rig's own changes of length pass straight through, so that a zoom is not smoothed twice.
void dg_carry_length(dg_solver *solver) {
    dg_extension *extension = &solver->state->extension;
    double moved = extension->lead - solver->guard.lead;
    extension->length = dg_max(extension->length + moved, 0);
    extension->goal = dg_max(extension->goal + moved, 0);
    double before = extension->full_length + moved;
    double now = solver->boom.full_length;
    double growth = now > before && before > 0 ? now / before : 1;
    double most = dg_max(extension->length, now * (1 - extension->withheld));
    extension->length = extension->length >= before ? now : dg_min(extension->length * growth, now);
    extension->length = dg_min(extension->length, most);
    extension->goal = extension->goal >= before ? now : dg_min(extension->goal * growth, now);
    extension->full_length = now;
}

static double delay_of(const dg_solver *solver) {
    const dg_boom_state *state = solver->state;
    return solver->def->collision.release_delay + state->extension.patience +
           WARY_DELAY * state->motion.wariness;
}

// Metres a second at which the input is moving the boom.
static double sway_of(const dg_solver *solver) {
    return dg_turn_rate(solver) * solver->size + solver->travel.speed;
}

// What the boom was coming in for is no longer on its way.
static bool has_flick_stopped(const dg_solver *solver) {
    double before = solver->state->extension.sway;
    return before > FLICK_RATE / 4 * solver->size && sway_of(solver) < before / 3;
}

static double stopping_half_life(const dg_solver *solver) {
    return has_flick_stopped(solver) ? STOPPING_HALF_LIFE / 4 : STOPPING_HALF_LIFE;
}

static bool is_too_little_to_grow_for(const dg_solver *solver, double allowed) {
    const dg_extension *extension = &solver->state->extension;
    double enough = dg_min(extension->length + RELEASE_GAP * solver->size, extension->full_length);
    return solver->def->anticipation.time > 0 && !solver->rests && extension->speed <= 0 &&
           allowed < enough;
}

// The goal falls at once, and rises only after a pause, so that a contact that comes and goes does
// not make the boom chatter. But a dive for one that has gone stops sooner than that.
static void update_goal(dg_solver *solver, double allowed) {
    dg_extension *extension = &solver->state->extension;
    double delay = delay_of(solver);
    if (allowed < extension->goal) extension->sway = sway_of(solver);
    if (allowed <= extension->goal + (extension->patience > 0 ? solver->guard.radius : 0)) {
        extension->goal = allowed;
        extension->wait = allowed < extension->full_length ? delay : 0;
        if (extension->wait == 0) extension->patience = 0;
    } else if (extension->wait >= solver->dt) {
        extension->wait -= solver->dt;
        double stop = extension->length + dg_min(extension->speed, 0) * stopping_half_life(solver);
        if (delay - extension->wait > PERSISTENCE || has_flick_stopped(solver))
            extension->goal = dg_clamp(stop, extension->goal, allowed);
    } else if (is_too_little_to_grow_for(solver, allowed)) {
        extension->goal = dg_clamp(extension->length, extension->goal, allowed);
    } else if ((extension->is_in_row || allowed > extension->goal + 2 * solver->guard.radius) &&
               dg_row_goes_on(solver)) {
        extension->wait = ROW_INTERVAL;
        extension->is_in_row = true;
    } else {
        extension->is_in_row = false;
        extension->goal = allowed;
        extension->wait = extension->patience = 0;
    }
    solver->is_content = extension->goal == allowed;
}

static double choose_half_life(const dg_solver *solver) {
    const dg_extension *extension = &solver->state->extension;
    if (extension->length > extension->goal) return solver->def->anticipation.half_life;
    return extension->speed < 0 ? stopping_half_life(solver)
                                : solver->def->collision.release_half_life;
}

static double top_speed_of(const dg_solver *solver) {
    return DG_PERSONS_BOOM * solver->size / solver->def->anticipation.retract_time;
}

static void ease_length(dg_solver *solver, const dg_predicted_length *predicted_length) {
    const dg_anticipation_def *def = &solver->def->anticipation;
    dg_extension *extension = &solver->state->extension;
    double start = extension->length;
    double dt = solver->dt;
    if (fabs(start - extension->goal) <= ARRIVED * extension->full_length &&
        fabs(extension->speed) * dt <= ARRIVED * extension->full_length) {
        extension->length = extension->goal;
        extension->speed = 0;
        return;
    }
    dg_damped eased = {start, extension->speed, extension->goal};
    dg_damp_number(&eased, extension->goal, DG_DAMPING_SPRING, choose_half_life(solver), dt);

    double top_speed = top_speed_of(solver);
    double no_pop = dg_max(top_speed, DG_JUST_NO_POP * solver->size);
    double fastest = dg_clamp(predicted_length->need, top_speed, no_pop);
    double haste = dg_max(predicted_length->haste, predicted_length->need);
    double hurried = dg_lerp(extension->speed, -haste, dt / (dt + HASTE_LAG));
    if (haste > 0 && hurried < eased.velocity) {
        eased.velocity = hurried;
        eased.value = dg_min(eased.value, dg_max(start + hurried * dt, extension->goal));
    }
    double length =
        dg_clamp(eased.value, start - fastest * dt, start + RELEASE_SPEED * solver->size * dt);
    extension->length = dg_clamp(length, dg_clamp(def->min_distance - solver->guard.lead, 0, start),
                                 extension->full_length);
    extension->speed = extension->length == length
                           ? dg_clamp(eased.velocity, -fastest, RELEASE_SPEED * solver->size)
                           : 0;
}

// An edge that the guard cannot be swept past may still leave the subject in sight, and room for
// the eye beyond it. That is worth a few frames, in which the boom comes in and need not snap.
static void squeeze_past(dg_solver *solver, double length) {
    dg_boom *boom = &solver->boom;
    if (length <= boom->length || !dg_can_spend(solver, 2)) return;
    vec3 pivot = vec3_add(solver->shot->pivot, solver->duck);
    vec3 tip = vec3_along(boom->root, boom->direction, length);
    if (dg_way_is_clear(solver->scene_query, DG_PURPOSE_BEND, pivot,
                        vec3_sub(tip, solver->guard.ahead), solver->guard.margin / 2) &&
        dg_probe_overlap(solver->scene_query, DG_PURPOSE_BEND, tip,
                         dg_guard_grazing_reach(&solver->guard))
                .result == DG_QUERY_CLEAR)
        boom->length = length;
}

static bool is_last_boom_hit(dg_solver *solver, vec3 carried) {
    const dg_boom_state *last = solver->state;
    return dg_probe_sweep(solver->scene_query, DG_PURPOSE_BEND, vec3_add(last->root, carried),
                          last->direction, last->extension.length,
                          solver->guard.radius + solver->guard.margin / 2)
               .result == DG_QUERY_HIT;
}

// A vehicle's own walls strike the last boom too, but not once it is carried with the subject.
static bool was_last_boom_struck(dg_solver *solver) {
    vec3 carried = vec3_sub(solver->shot->pivot, solver->state->pivot);
    return solver->bend_limit > 0 && dg_scene_has_changed(solver) &&
           is_last_boom_hit(solver, VEC3_ZERO) &&
           (vec3_is_zero(carried) || is_last_boom_hit(solver, carried));
}

void dg_extend_boom(dg_solver *solver, dg_predicted_length predicted_length) {
    dg_extension *extension = &solver->state->extension;
    double before = extension->length;
    if (solver->dt == 0) {
        // The last boom may have been grazing a wall, and time must pass for it to be moved off.
        double free = dg_sweep_boom(solver, dg_guard_grazing_reach(&solver->guard)).distance;
        solver->boom.length = solver->boom.fat_length =
            free < before - ARRIVED * extension->full_length ? free : before;
        return;
    }
    dg_contact contact = dg_sweep_boom(solver, dg_guard_reach(&solver->guard));
    solver->free = contact.distance;
    // A contact inside the boom's length is for bending to deal with, and sets no goal yet.
    bool is_inside = contact.distance < before - ARRIVED * extension->full_length;
    solver->is_struck =
        contact.distance < before - solver->guard.radius && was_last_boom_struck(solver);
    if (is_inside && dg_is_hit(&contact) && solver->def->anticipation.time > 0)
        dg_hurry_for(solver, &contact, 0, &predicted_length);
    update_goal(solver, is_inside && !solver->rests && !solver->is_struck
                            ? predicted_length.comfortable
                            : dg_min(predicted_length.comfortable, contact.distance));
    ease_length(solver, &predicted_length);

    solver->boom.length = solver->boom.fat_length = extension->length;
    if (contact.distance >= extension->length) return;
    // A blocked boom does not grow.
    extension->length = dg_min(extension->length, dg_max(before, contact.distance));
    extension->speed = dg_min(extension->speed, 0);
    dg_least_lengths least = {before - top_speed_of(solver) * solver->dt,
                              before - DG_JUST_NO_POP * solver->size * solver->dt};
    solver->boom.length = solver->boom.fat_length =
        dg_bend_round(solver, contact, extension->length, least);
    if (solver->def->anticipation.time > 0)
        squeeze_past(solver, dg_min(extension->length, least.without_pop));
}

void dg_snap_boom(dg_solver *solver) {
    double free = dg_sweep_boom(solver, dg_guard_reach(&solver->guard)).distance;
    solver->boom.length = solver->boom.fat_length = solver->free = free;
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
    extension->lead = solver->guard.lead;
    bool was_struck = def->anticipation.time > 0 && dg_scene_has_changed(solver) &&
                      (solver->cut || (solver->rests && snapped > 2 * solver->guard.radius));
    if (was_struck) extension->patience = PATIENCE;
    if (snapped <= 0 && !was_struck) return;
    extension->speed = def->anticipation.time > 0 ? dg_min(extension->speed, 0) : 0;
    extension->goal = dg_min(extension->goal, length);
    extension->wait = delay_of(solver);
}

// Bodies that keep the eye out but do not block its view, such as glass and thin posts. They may
// pass between the eye and the subject, so only the end of the boom is swept against them.

// How much of the boom is swept, in radii of the guard: enough to meet a body before the eye does.
static const double TAIL_RADII = 3;

static dg_contact sweep_tail(dg_solver *solver, dg_query_purpose purpose, double start,
                             double end) {
    const dg_boom *boom = &solver->boom;
    return dg_probe_sweep(solver->scene_query, purpose,
                          vec3_along(boom->root, boom->direction, start), boom->direction,
                          end - start, dg_guard_reach(&solver->guard));
}

// From a little in front of where the last eye is along the boom, so that the sweep starts on the
// eye's side of anything that it has backed into.
static double tail_start(const dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    const dg_boom_state *last = solver->state;
    if (!last->continues) return 0;
    double along = vec3_dot(vec3_sub(last->eye, boom->root), boom->direction) - solver->guard.lead;
    return dg_max(dg_min(along, boom->length) - TAIL_RADII * dg_guard_reach(&solver->guard), 0);
}

// Without this the boom would grow into the body, be knocked back, and grow into it again.
double dg_room_before_see_through(dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    uint32_t layers = dg_see_through_layers(solver->def);
    double length = solver->state->extension.length;
    if (!layers || length >= boom->full_length || solver->dt == 0) return boom->full_length;
    // Just short of the eye, which may be resting against the body.
    double start = dg_max(length - solver->guard.margin, 0);
    solver->scene_query->filter.mask = layers;
    dg_contact contact = sweep_tail(solver, DG_PURPOSE_ANTICIPATION, start, boom->full_length);
    solver->scene_query->filter.mask = dg_solid_layers(solver->def);
    return dg_is_hit(&contact) ? start + contact.distance : boom->full_length;
}

void dg_avoid_see_through(dg_solver *solver) {
    dg_boom *boom = &solver->boom;
    uint32_t layers = dg_see_through_layers(solver->def);
    if (!layers) return;
    solver->scene_query->filter.mask = layers;
    double start = tail_start(solver);
    dg_contact contact = sweep_tail(solver, DG_PURPOSE_BOOM, start, boom->length);
    if (contact.result == DG_QUERY_STARTED_OVERLAPPING) {
        // The body is beside the boom's end. It matters only if it touches the eye too.
        if (dg_guard_fits(solver->scene_query, &solver->guard, dg_eye_on_boom(solver))) return;
        start = 0;
        contact = sweep_tail(solver, DG_PURPOSE_BOOM, start, boom->length);
    }
    if (!dg_is_clear(&contact)) boom->length = start + contact.distance;
}
