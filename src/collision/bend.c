// Bending: at a contact the boom gives way sideways, which buys it time to shorten gently.
//
// A cushion starts the bend ahead of the contact, a hard correction finishes it if the contact
// comes all the same, and a spring straightens it afterwards.
#include "collision/solver.h"

// A wall that the boom meets more squarely than this sine offers no side to go round.
static const double LEAST_SLANT = 0.05;

// The cushion has its full strength when the eye moves this many lengths of the boom a second. At
// rest no contact is coming, and it would only fight the spring.
static const double CUSHION_ACTIVITY = 0.25;

// A correction in a frame shorter than this says little about speed.
static const double SHORTEST_KICK = 1.0 / 120;

// A bend that is nearer than this to its goal, and as slow, is there.
static const double SETTLED = 5e-5;

/// The ways for a boom to get past a contact by turning towards `side`.
typedef struct bend_detour {
    vec3 side;
    /// The angles that clear the contact's whole plane, and just its point.
    double past_wall, past_point;
    /// The angle back to the last frame's boom, which was clear. On a wall's face the contact says
    /// nothing of where the wall ends, and this is the only bound there is.
    double to_last_boom;
} bend_detour;

static bool find_detour(const dg_boom_state *last, vec3 root, vec3 direction, double length,
                        double radius, const dg_contact *contact, bend_detour *out) {
    vec3 side = vec3_across(contact->normal, direction);
    double slant = vec3_length(side);
    if (slant < LEAST_SLANT) return false;
    double facing = dg_clamp(-vec3_dot(contact->normal, direction), 0, 1);
    vec3 to_contact = vec3_sub(contact->point, root);
    out->side = vec3_scale(side, 1 / slant);
    double lever = dg_max(vec3_dot(to_contact, direction), radius);
    out->past_wall = dg_asin(facing) - dg_asin(facing * contact->distance / length);
    out->past_point = (radius + vec3_dot(to_contact, out->side)) / lever;
    double shift = vec3_dot(vec3_sub(last->root, root), out->side);
    out->to_last_boom =
        vec3_dot(last->direction, out->side) + dg_max(shift / lever, shift / length);
    return true;
}

static bool is_unbent(const dg_damped_vec3 *bend) {
    return vec3_is_zero(bend->value) && vec3_is_zero(bend->velocity) && vec3_is_zero(bend->goal);
}

void dg_load_bend(dg_solver *solver) {
    const dg_damped_vec3 *stored = &solver->state->bend;
    quat frame = solver->shot->rotation;
    vec3 axis = solver->boom.axis;
    if (!is_unbent(stored))
        solver->bend = (dg_damped_vec3){vec3_across(quat_rotate(frame, stored->value), axis),
                                        vec3_across(quat_rotate(frame, stored->velocity), axis),
                                        vec3_across(quat_rotate(frame, stored->goal), axis)};
    // A root that is moved off a wall or under a roof does not drag the eye with it.
    const dg_extension *extension = &solver->state->extension;
    vec3 moved = vec3_across(vec3_sub(solver->pivot_shift, solver->state->pivot_shift), axis);
    if (vec3_is_zero(moved) || extension->length < solver->guard.radius) return;
    solver->bend.value =
        vec3_along(solver->bend.value, moved, 1 / extension->full_length - 1 / extension->length);
}

void dg_store_bend(const dg_solver *solver) {
    const dg_damped_vec3 *bend = &solver->bend;
    quat frame = solver->shot->rotation;
    solver->state->bend = is_unbent(bend) ? *bend
                                          : (dg_damped_vec3){quat_unrotate(frame, bend->value),
                                                             quat_unrotate(frame, bend->velocity),
                                                             quat_unrotate(frame, bend->goal)};
}

// Where the subject is on screen, as tangents, from the tip of a boom with no bend.
static vec3 unbent_slide(const dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    vec3 tip = vec3_along(vec3_sub(boom->root, solver->guard.ahead), boom->axis,
                          solver->state->extension.length);
    vec3 local = quat_unrotate(solver->shot->rotation,
                               vec3_sub(tip, vec3_add(solver->shot->subject, solver->duck)));
    double depth = dg_max(local.z, solver->guard.radius);
    return (vec3){local.x / depth, local.y / depth, 0};
}

vec3 dg_limit_bend(const dg_solver *solver, vec3 bend) {
    if (solver->frame.x == 0 || vec3_is_zero(bend)) return vec3_limit(bend, solver->bend_limit);
    // The eye is behind the boom's tip, so it sees less of the bend. The boom may be about to grow.
    double length = solver->state->extension.length + solver->guard.radius;
    double seen = length / (length + solver->guard.lead);
    vec3 start = unbent_slide(solver);
    vec3 local = quat_unrotate(solver->shot->rotation,
                               vec3_limit(vec3_scale(bend, seen), solver->bend_limit));
    vec3 slide = {start.x + local.x, start.y + local.y, 0};
    dg_place frame = solver->frame;
    vec3 kept = {dg_clamp(slide.x, dg_min(-frame.x, start.x), dg_max(frame.x, start.x)),
                 dg_clamp(slide.y, dg_min(-frame.y, start.y), dg_max(frame.y, start.y)), 0};
    kept = vec3_limit(kept, dg_max(solver->bend_limit, vec3_length(start)));
    if (vec3_equal(kept, slide)) return vec3_limit(bend, solver->bend_limit / seen);
    return vec3_across(
        quat_rotate(solver->shot->rotation, vec3_scale(vec3_sub(kept, start), 1 / seen)),
        solver->boom.axis);
}

double dg_bend_left(const dg_solver *solver, vec3 side) {
    vec3 furthest = dg_limit_bend(solver, vec3_scale(side, solver->bend_limit));
    return dg_max(vec3_dot(vec3_sub(furthest, solver->bend.value), side), 0);
}

void dg_cushion_boom(dg_solver *solver) {
    const dg_bend_def *def = &solver->def->bend;
    const dg_extension *extension = &solver->state->extension;
    dg_damped_vec3 *bend = &solver->bend;
    double lead = def->lead;
    double activity = solver->travel.speed / solver->boom.full_length + dg_turn_rate(solver);
    double strength = dg_min(activity / CUSHION_ACTIVITY, 1);
    if (lead == 0 || solver->dt == 0 || strength < SETTLED) return;

    dg_forecast soon = dg_forecast_at(solver, lead, 1, 1);
    vec3 coasted = vec3_along(bend->value, bend->velocity, lead);
    vec3 direction = quat_rotate(soon.turn, dg_bent_direction(&solver->boom, coasted));
    double length = dg_max(extension->length + extension->speed * lead, solver->guard.margin);
    double radius = dg_probe_radius(solver, dg_guard_reach(&solver->guard) + def->cushion);
    dg_contact contact =
        dg_probe_sweep(solver->scene_query, DG_PURPOSE_BEND, soon.root, direction, length, radius);
    bend_detour way;
    if (!dg_is_hit(&contact) ||
        !find_detour(solver->state, soon.root, direction, length, radius, &contact, &way)) {
        return;
    }
    double angle = dg_min(way.past_wall, way.past_point);
    if (angle <= 0) return;

    // The push fades out where shortening is the smaller move.
    double advantage = (length - contact.distance) / (CUSHION_SIDEWAYS_COST * angle * length);
    angle *= strength * dg_clamp(advantage - 0.5, 0, 1);
    // An implicit step, so that a long frame cannot push past what is needed.
    double kick = CUSHION_STIFFNESS * solver->dt / lead;
    vec3 side = vec3_across(quat_unrotate(soon.turn, way.side), solver->boom.axis);
    bend->velocity = vec3_along(bend->velocity, side, angle / lead * kick / (1 + kick));
}

void dg_relax_bend(dg_solver *solver) {
    dg_damped_vec3 *bend = &solver->bend;
    if (vec3_length(bend->goal) < SETTLED)
        bend->goal = VEC3_ZERO;
    else
        bend->goal = dg_limit_bend(solver, bend->goal);
    if (vec3_distance(bend->value, bend->goal) + vec3_length(bend->velocity) * solver->dt <
        SETTLED) {
        *bend = dg_damped_vec3_at(bend->goal);
        if (vec3_is_zero(bend->value)) return;
    } else {
        dg_damp_vec3(bend, bend->goal, DG_DAMPING_SPRING, solver->def->bend.half_life, solver->dt);
        vec3 kept = dg_limit_bend(solver, bend->value);
        vec3 outwards = vec3_direction(vec3_sub(bend->value, kept), VEC3_ZERO);
        bend->velocity =
            vec3_along(bend->velocity, outwards, -dg_max(vec3_dot(bend->velocity, outwards), 0));
        bend->value = kept;
    }
    solver->boom.direction = dg_bent_direction(&solver->boom, bend->value);
}

static vec3 bend_towards(const dg_solver *solver, vec3 direction) {
    vec3 axis = solver->boom.axis;
    double ahead = dg_max(vec3_dot(direction, axis), 0.01);
    return dg_limit_bend(solver, vec3_scale(vec3_across(direction, axis), 1 / ahead));
}

static dg_contact sweep_bent(dg_solver *solver, vec3 bend, double length) {
    return dg_probe_sweep(solver->scene_query, DG_PURPOSE_BEND, solver->boom.root,
                          dg_bent_direction(&solver->boom, bend), length,
                          dg_guard_grazing_reach(&solver->guard));
}

// The bend keeps the speed that the change took, since the wall is likely to keep coming.
static void force_bend(dg_solver *solver, vec3 bend) {
    vec3 change = vec3_sub(bend, solver->bend.value);
    double kick = 1 / dg_max(solver->dt, SHORTEST_KICK);
    solver->bend.velocity = solver->rests && !solver->is_struck
                                ? VEC3_ZERO
                                : vec3_along(solver->bend.velocity, change, kick);
    solver->bend.value = bend;
    solver->boom.direction = dg_bent_direction(&solver->boom, bend);
}

static bool may_bend(const dg_solver *solver) {
    return solver->bend_limit > 0 && solver->dt > 0 && solver->state->continues;
}

static vec3 bend_through(const dg_solver *solver, vec3 point) {
    const dg_boom *boom = &solver->boom;
    return bend_towards(solver, vec3_direction(vec3_sub(point, boom->root), boom->axis));
}

// Takes a bend if the boom gets further with it.
static bool try_bend(dg_solver *solver, vec3 bend, double length, dg_contact *contact) {
    if (!dg_can_spend(solver, 1)) return false;
    dg_contact next = sweep_bent(solver, bend, length);
    if (next.distance <= contact->distance) return false;
    force_bend(solver, bend);
    *contact = next;
    return true;
}

static bool bend_along_wall(dg_solver *solver, double length, dg_least_lengths least,
                            dg_contact *contact) {
    const dg_boom *boom = &solver->boom;
    double loss = length - contact->distance;
    bend_detour way;
    if (!dg_is_hit(contact) || contact->distance >= dg_min(least.without_lurch, length) ||
        !find_detour(solver->state, boom->root, boom->direction, length,
                     dg_guard_reach(&solver->guard), contact, &way))
        return false;
    double angle = dg_min(way.past_wall, dg_max(way.to_last_boom, way.past_point));
    if (contact->distance >= least.without_pop && SIDEWAYS_COST * angle * length > loss)
        return false;
    dg_sincos turn = dg_sin_cos(angle);
    vec3 direction = vec3_along(vec3_scale(boom->direction, turn.cos), way.side, turn.sin);
    return try_bend(solver, bend_towards(solver, direction), length, contact);
}

// The last boom is no guide past a body that has moved onto it, and each contact is only the
// body's nearest point. So the boom leads it, by further at each try.
static void give_way(dg_solver *solver, double length, dg_contact *contact) {
    const dg_boom *boom = &solver->boom;
    bend_detour way;
    for (int lead = 2; lead <= 4 && dg_is_hit(contact) && contact->distance < length; lead++) {
        if (!find_detour(solver->state, boom->root, boom->direction, length,
                         dg_guard_reach(&solver->guard), contact, &way))
            return;
        double angle = dg_min(way.past_wall, lead * way.past_point);
        vec3 bend = bend_towards(solver, vec3_along(boom->direction, way.side, angle));
        if (!try_bend(solver, bend, length, contact)) return;
    }
}

// One contact says little of a wall's shape. If going by that would still end in a pop, the boom
// stays as near as it may to where the last one was clear.
double dg_bend_round(dg_solver *solver, dg_contact contact, double length, dg_least_lengths least) {
    if (!may_bend(solver)) return dg_min(contact.distance, length);
    if (solver->is_struck) {
        give_way(solver, length, &contact);
        return dg_min(contact.distance, length);
    }
    bool has_helped = bend_along_wall(solver, length, least, &contact);
    const dg_boom_state *last = solver->state;
    vec3 beside_contact =
        vec3_along(last->root, last->direction, contact.distance + solver->guard.radius);
    if (contact.distance < dg_min(least.without_pop, length) &&
        try_bend(solver, bend_through(solver, beside_contact), length, &contact))
        has_helped = contact.distance < least.without_pop;
    if (has_helped) bend_along_wall(solver, length, least, &contact);
    return dg_min(contact.distance, length);
}

bool dg_bend_back(dg_solver *solver) {
    dg_boom *boom = &solver->boom;
    if (!may_bend(solver) || boom->length > boom->fat_length || !dg_can_spend(solver, 1))
        return false;
    vec3 bend = bend_through(solver, vec3_add(solver->state->eye, solver->guard.ahead));
    double free = sweep_bent(solver, bend, boom->length).distance;
    vec3 eye =
        vec3_along(vec3_sub(boom->root, solver->guard.ahead), dg_bent_direction(boom, bend), free);
    double loss = vec3_distance(solver->state->eye, solver->state->pivot) -
                  vec3_distance(eye, solver->shot->pivot);
    if ((free < boom->length && loss > DG_JUST_NO_POP * solver->size * solver->dt) ||
        !dg_eye_can_reach(solver, eye))
        return false;
    force_bend(solver, bend);
    boom->length = free;
    return true;
}

// Steering: a blocked boom leans along the wall, towards where it could be longer.
//
// It probes the unbent boom, so its answer does not depend on the bend, and cannot oscillate.

// Beyond this tangent, the boom is too far from the probe for the probe to speak for it.
static const double SMALL_BEND = 0.02;

bool dg_steer(dg_solver *solver) {
    const dg_rig_def *def = solver->def;
    const dg_boom *boom = &solver->boom;
    bool continues = solver->state->continues;
    if (solver->bend_limit == 0 || def->steering.angle == 0) {
        solver->bend.goal = VEC3_ZERO;
        return solver->bend_limit > 0;
    }
    if (continues && solver->dt == 0) return false;
    // A lean that followed each carriage of a train would swing the eye into the gaps.
    if (solver->rests && solver->state->extension.patience > 0) return false;

    dg_forecast soon =
        dg_forecast_at(solver, def->steering.lead, STEERING_TURN_GAIN, STEERING_TURN_GAIN);
    double radius =
        dg_probe_radius(solver, dg_guard_reach(&solver->guard) + def->steering.clearance);
    dg_contact wall = dg_probe_sweep(solver->scene_query, DG_PURPOSE_STEERING, soon.root,
                                     quat_rotate(soon.turn, boom->axis), boom->full_length, radius);
    vec3 lean = VEC3_ZERO;
    if (dg_is_hit(&wall) && wall.distance < boom->full_length) {
        double blocked = 1 - wall.distance / boom->full_length;
        vec3 away = vec3_across(quat_unrotate(soon.turn, wall.normal), boom->axis);
        lean = vec3_limit(vec3_scale(away, def->steering.angle * blocked *
                                               (1 + WARY_LEAN * solver->state->motion.wariness)),
                          solver->bend_limit / 2);
    }
    dg_offer_landmark(solver, &wall);
    double weight =
        continues && !solver->rests ? solver->dt / (solver->dt + STEERING_SMOOTHING) : 1;
    solver->bend.goal = vec3_lerp(solver->bend.goal, lean, weight);
    return !dg_is_clear(&wall) || vec3_length(solver->bend.value) > SMALL_BEND;
}
