// Bending: at a contact the boom gives way sideways, which buys it time to shorten gently.
//
// A cushion starts the bend ahead of the contact, a hard correction finishes it if the contact
// comes all the same, and a spring straightens it afterwards.
#include "safety/forecast.h"

// Each try at clearing a contact costs a sweep. The first tends to fall short of a wall's end.
enum { BEND_TRIES = 2 };
static const double SECOND_TRY_GAIN = 2.5;

// A wall that the boom meets more squarely than this sine offers no side to go round.
static const double LEAST_SLANT = 0.05;

// Moving the eye sideways counts this many times as much as moving it in, and less when moving
// it in would be a lurch.
static const double SIDEWAYS_COST = 1.25;
static const double SIDEWAYS_COST_AT_A_LURCH = 0.5;

// The cushion's acceleration for each radian still to be cleared, times its lead squared.
static const double CUSHION_STIFFNESS = 1.5;

// The cushion expects a wall to end this share of the way back to the last boom.
static const double CUSHION_RETREAT = 0.7;

// The cushion has its full strength when the eye moves this many lengths of the boom a second. At
// rest no contact is coming, and it would only fight the spring.
static const double CUSHION_ACTIVITY = 0.25;

// A correction in a frame shorter than this says little about speed.
static const double SHORTEST_KICK = 1.0 / 120;

// A bend and a speed that are smaller than this are dropped, and the boom is exactly straight.
static const double STRAIGHT = 1e-9;

/// The ways for a boom to get past a contact by turning towards `side`.
typedef struct bend_detour {
    vec3 side;
    /// The angles that clear the contact's whole plane, and just its point.
    double past_wall, past_point;
    /// The angle back to the last frame's boom, which was clear. On a wall's face the contact says
    /// nothing of where the wall ends, and this is the only bound there is.
    double to_last_boom;
} bend_detour;

static bool find_detour(const dg_safety_state *last, vec3 root, vec3 direction, double length,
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

void dg_load_bend(dg_solver *solver) {
    const dg_damped_vec3 *stored = &solver->state->bend;
    quat frame = solver->shot->rotation;
    vec3 axis = solver->boom.axis;
    solver->bend = (dg_damped_vec3){vec3_across(quat_rotate(frame, stored->value), axis),
                                    vec3_across(quat_rotate(frame, stored->velocity), axis),
                                    vec3_across(quat_rotate(frame, stored->goal), axis)};
}

static vec3 in_frame_or_zero(quat frame, vec3 v) {
    return vec3_dot(v, v) > STRAIGHT * STRAIGHT ? quat_unrotate(frame, v) : VEC3_ZERO;
}

void dg_store_bend(const dg_solver *solver) {
    const dg_damped_vec3 *bend = &solver->bend;
    quat frame = solver->shot->rotation;
    solver->state->bend = (dg_damped_vec3){in_frame_or_zero(frame, bend->value),
                                           in_frame_or_zero(frame, bend->velocity),
                                           in_frame_or_zero(frame, bend->goal)};
}

void dg_cushion_boom(dg_solver *solver) {
    const dg_bend_def *def = &solver->def->bend;
    const dg_extension *extension = &solver->state->extension;
    dg_damped_vec3 *bend = &solver->bend;
    double lead = def->lead;
    double activity = solver->course.speed / solver->boom.full_length + dg_turn_rate(solver);
    double strength = dg_min(activity / CUSHION_ACTIVITY, 1);
    if (lead == 0 || solver->dt == 0 || strength < STRAIGHT) return;

    dg_forecast soon = dg_forecast_at(solver, lead, 1, 1);
    vec3 coasted = vec3_along(bend->value, bend->velocity, lead);
    vec3 direction = quat_rotate(soon.turn, dg_bent_direction(&solver->boom, coasted));
    double length = dg_max(extension->length + extension->speed * lead, solver->guard.margin);
    double radius = dg_probe_radius(solver, dg_guard_reach(&solver->guard) + def->cushion);
    dg_contact contact =
        dg_probe_sweep(solver->prober, DG_PURPOSE_BEND, soon.root, direction, length, radius);
    bend_detour way;
    if (!dg_is_hit(&contact) ||
        !find_detour(solver->state, soon.root, direction, length, radius, &contact, &way)) {
        return;
    }
    double angle =
        dg_min(way.past_wall, dg_max(way.past_point, CUSHION_RETREAT * way.to_last_boom));
    if (angle <= 0) return;

    // The push fades out where shortening is the smaller move.
    double advantage = (length - contact.distance) / (SIDEWAYS_COST * angle * length);
    angle *= strength * dg_clamp(advantage - 0.5, 0, 1);
    // An implicit step, so that a long frame cannot push past what is needed.
    double kick = CUSHION_STIFFNESS * solver->dt / lead;
    vec3 side = vec3_across(quat_unrotate(soon.turn, way.side), solver->boom.axis);
    bend->velocity = vec3_along(bend->velocity, side, angle / lead * kick / (1 + kick));
}

void dg_relax_bend(dg_solver *solver) {
    dg_damped_vec3 *bend = &solver->bend;
    if (vec3_is_zero(bend->value) && vec3_is_zero(bend->velocity) && vec3_is_zero(bend->goal))
        return;
    dg_damping_step spring =
        dg_damping_prepare(DG_DAMPING_SPRING, solver->def->bend.half_life, solver->dt);
    dg_damped_vec3_follow(bend, bend->goal, &spring);
    if (vec3_length(bend->value) > solver->bend_limit) {
        vec3 outwards = vec3_direction(bend->value, VEC3_ZERO);
        double outward_speed = dg_max(vec3_dot(bend->velocity, outwards), 0);
        bend->value = vec3_scale(outwards, solver->bend_limit);
        bend->velocity = vec3_along(bend->velocity, outwards, -outward_speed);
    }
    solver->boom.direction = dg_bent_direction(&solver->boom, bend->value);
}

static vec3 bend_towards(const dg_solver *solver, vec3 direction) {
    vec3 axis = solver->boom.axis;
    double ahead = dg_max(vec3_dot(direction, axis), 0.01);
    return vec3_limit(vec3_scale(vec3_across(direction, axis), 1 / ahead), solver->bend_limit);
}

static dg_contact sweep_bent(dg_solver *solver, vec3 bend, double length) {
    return dg_probe_sweep(solver->prober, DG_PURPOSE_BEND, solver->boom.root,
                          dg_bent_direction(&solver->boom, bend), length,
                          dg_guard_grazing_reach(&solver->guard));
}

// The bend keeps the speed that the change took, since the wall is likely to keep coming.
static void force_bend(dg_solver *solver, vec3 bend) {
    vec3 change = vec3_sub(bend, solver->bend.value);
    solver->bend.velocity =
        vec3_along(solver->bend.velocity, change, 1 / dg_max(solver->dt, SHORTEST_KICK));
    solver->bend.value = bend;
    solver->boom.direction = dg_bent_direction(&solver->boom, bend);
}

static bool may_bend(const dg_solver *solver) {
    return solver->bend_limit > 0 && solver->dt > 0 && solver->state->continues;
}

double dg_bend_round(dg_solver *solver, dg_contact contact, double length, double shortest) {
    dg_boom *boom = &solver->boom;
    double reach = dg_guard_reach(&solver->guard);
    for (int i = 0; may_bend(solver) && i < BEND_TRIES && dg_is_hit(&contact); i++) {
        double loss = length - contact.distance;
        bend_detour way;
        if (loss < solver->guard.margin / 2 ||
            !find_detour(solver->state, boom->root, boom->direction, length, reach, &contact,
                         &way)) {
            break;
        }
        double past_edge =
            dg_max(way.to_last_boom, way.past_point * (i == 0 ? 1 : SECOND_TRY_GAIN));
        double angle = dg_min(way.past_wall, past_edge);
        double cost = contact.distance < shortest ? SIDEWAYS_COST_AT_A_LURCH : SIDEWAYS_COST;
        if (cost * angle * length > loss) break;

        dg_sincos turn = dg_sin_cos(angle);
        vec3 bend = bend_towards(
            solver, vec3_along(vec3_scale(boom->direction, turn.cos), way.side, turn.sin));
        dg_contact next = sweep_bent(solver, bend, length);
        if (next.distance <= contact.distance) break;
        force_bend(solver, bend);
        contact = next;
    }
    return dg_min(contact.distance, length);
}

bool dg_bend_back(dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    if (!may_bend(solver)) return false;
    vec3 bend =
        bend_towards(solver, vec3_direction(vec3_sub(solver->state->eye, boom->root), boom->axis));
    dg_contact contact = sweep_bent(solver, bend, boom->length);
    vec3 tip = vec3_along(boom->root, dg_bent_direction(boom, bend), boom->length);
    if (!dg_is_clear(&contact) || !dg_eye_can_reach(solver, tip)) return false;
    force_bend(solver, bend);
    return true;
}
