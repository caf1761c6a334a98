// Anticipation: sweeps the booms of the near future, and finds the length from which the boom can
// still get inside each of them in time.
#include "collision/solver.h"

// A boom that cannot bend is not forgiven a late warning, and has more and wider probes.
enum { LEAST_PROBES_IF_STRAIGHT = 5, MOST_PROBES = 6 };

// Probes stop at this many queries after the root's, to leave some for a contact.
enum { PROBE_BUDGET = 6 };

static const double GOLDEN_RATIO = 0.6180339887498949;

// The boom stays in for the next of a row of obstacles within these metres, for a person.
static const double ROW_GAP = 3;

// Metres a second, for a person, below which a subject is not passing a row of anything.
static const double SLOWEST_PASS = 0.3;

static vec3 direction_at(const dg_solver *solver, quat turn, double time) {
    const dg_damped_vec3 *bend = &solver->bend;
    double left = 1 / (1 + STRAIGHTENING * time / solver->def->bend.half_life);
    return quat_rotate(turn,
                       dg_bent_direction(&solver->boom, vec3_lerp(bend->goal, bend->value, left)));
}

// How fast the boom is moving sideways through the scene, at a distance along it.
static vec3 drift_at(const dg_solver *solver, double distance) {
    const dg_shot *shot = solver->shot;
    vec3 spin = vec3_along(vec3_scale(shot->up, solver->yaw_rate), quat_right(shot->rotation),
                           solver->pitch_rate);
    vec3 passing =
        vec3_across(vec3_scale(solver->travel.heading, solver->travel.speed), solver->boom.axis);
    // A body that is pushing the boom aside comes on as fast as the boom gives way.
    if (solver->is_struck) passing = vec3_along(passing, solver->bend.velocity, -distance);
    return vec3_along(passing, vec3_cross(spin, solver->boom.axis), distance);
}

void dg_hurry_for(const dg_solver *solver, const dg_contact *contact, double time,
                  dg_predicted_length *predicted_length) {
    double excess = solver->state->extension.length - contact->distance;
    if (excess <= 0) return;
    double lever = contact->distance + solver->guard.radius;
    vec3 drift = drift_at(solver, lever);
    double speed = vec3_length(drift);
    if (speed == 0) return;
    double slack = dg_bend_left(solver, vec3_scale(drift, -1 / speed)) * lever / speed;
    predicted_length->haste =
        dg_max(predicted_length->haste, excess / (WARNING_SHARE * time + solver->dt));
    predicted_length->need =
        dg_max(predicted_length->need, excess / (LAST_WARNING_SHARE * time + slack + solver->dt));
}

static void probe_at(dg_solver *solver, double time, double radius,
                     dg_predicted_length *predicted_length) {
    double turn_gain = solver->def->anticipation.turn_gain;
    // A flick may stop short of the wall. A fast subject gets there all the same.
    double doubt = dg_turn_rate(solver) /
                   (DOUBTFUL_RATE + DOUBT_BY_SPEED * solver->travel.speed / solver->size);
    double doubted = doubt * doubt * doubt * doubt;
    double allowance =
        solver->size * time * (BRAKING * time + LAST_MOMENT * doubted / (1 + doubted));
    double spare = dg_guard_reach(&solver->guard) - radius;
    // Only a contact that could change the predicted length is worth sweeping for.
    double length = dg_min(dg_max(predicted_length->comfortable, solver->state->extension.length) -
                               allowance + spare,
                           solver->boom.full_length);
    if (length <= 0) return;
    dg_forecast then = dg_forecast_at(solver, time, turn_gain, turn_gain * PITCH_TRUST);
    dg_contact wall = dg_probe_sweep(solver->scene_query, DG_PURPOSE_ANTICIPATION, then.root,
                                     direction_at(solver, then.turn, time), length, radius);
    if (!(then.crouches ? dg_is_blocked(&wall) : dg_is_hit(&wall))) return;
    dg_offer_landmark(solver, &wall);
    const dg_extension *extension = &solver->state->extension;
    if (extension->speed >= 0 && solver->travel.speed > 0)
        dg_seek_landmark(solver, wall.distance, time);
    wall.distance = dg_max(wall.distance - spare, 0);
    predicted_length->comfortable =
        dg_min(predicted_length->comfortable, wall.distance + allowance);
    dg_hurry_for(solver, &wall, time, predicted_length);
}

// At speed a door frame slips between the probes. The eye's own way finds it, and says when to
// look.
static void probe_doorway(dg_solver *solver, double horizon, double radius,
                          dg_predicted_length *predicted_length) {
    const dg_predicted_travel *travel = &solver->travel;
    const dg_boom *boom = &solver->boom;
    if (travel->speed < SPRINT * solver->size) return;
    vec3 eye = vec3_along(boom->root, boom->direction, solver->state->extension.length);
    vec3 velocity =
        vec3_scale(vec3_sub(dg_forecast_at(solver, horizon, 0, 0).root, boom->root), 1 / horizon);
    double speed = vec3_length(velocity);
    double behind = vec3_dot(vec3_sub(boom->root, eye), velocity);
    if (behind <= 0) return;
    vec3 heading = vec3_scale(velocity, 1 / speed);
    dg_contact frame = dg_probe_sweep(solver->scene_query, DG_PURPOSE_ANTICIPATION, eye, heading,
                                      behind / speed + speed * horizon, solver->guard.radius / 2);
    double time = (frame.distance - behind / speed + PAST_THE_DOOR * solver->size) / speed;
    if (dg_is_hit(&frame) && time > 0) probe_at(solver, time, radius, predicted_length);
}

// A flick towards a near wall leaves too few frames to come in, however early it is noticed. So
// after one, the boom stays as short as the next would need. It feels each side in turn.
static double length_for_a_flick(dg_solver *solver, double radius) {
    dg_motion *motion = &solver->state->motion;
    const dg_boom *boom = &solver->boom;
    double reach = motion->wariness > 0 ? boom->full_length - WHISKER_ALLOWANCE * solver->size /
                                                                  sqrt(motion->wariness)
                                        : 0;
    motion->whisker = reach > 0 ? motion->whisker * dg_decay(WHISKER_HALF_LIFE, solver->dt) : 0;
    // In the flick itself, the probes see more.
    if (reach <= 0 || dg_turn_rate(solver) > FLICK_RATE / 2)
        return boom->full_length - motion->whisker;
    motion->felt_left = !motion->felt_left;
    quat turn = quat_normalize(
        dg_saturating_turn(solver->shot->up, motion->felt_left ? WHISKER_ANGLE : -WHISKER_ANGLE));
    dg_forecast soon = dg_forecast_at(solver, WHISKER_LEAD, 0, 0);
    dg_contact wall = dg_probe_sweep(solver->scene_query, DG_PURPOSE_ANTICIPATION, soon.root,
                                     quat_rotate(turn, boom->axis), reach, radius);
    if (dg_is_hit(&wall)) motion->whisker = dg_max(motion->whisker, reach - wall.distance);
    return boom->full_length - motion->whisker;
}

double dg_length_at_rest(dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    return dg_probe_sweep(solver->scene_query, DG_PURPOSE_BOOM, boom->root,
                          dg_bent_direction(boom, solver->bend.goal), boom->full_length,
                          dg_guard_reach(&solver->guard))
        .distance;
}

dg_predicted_length dg_anticipate(dg_solver *solver) {
    const dg_anticipation_def *def = &solver->def->anticipation;
    double full_length = solver->boom.full_length;
    dg_predicted_length predicted_length = {full_length, 0, 0};
    // Slow input keeps coming to rest and waking, and must get the same answer both ways.
    bool creeps = dg_turn_rate(solver) == 0 && solver->travel.speed < SLOWEST_PASS * solver->size;
    if ((solver->rests || (creeps && solver->dt > 0)) &&
        !vec3_equal(solver->bend.value, solver->bend.goal))
        predicted_length.comfortable = dg_length_at_rest(solver);
    if (solver->rests || def->time == 0 || solver->dt == 0) return predicted_length;

    double horizon = dg_horizon(solver);
    double *phase = &solver->state->phase;
    *phase += *phase + GOLDEN_RATIO < 1 ? GOLDEN_RATIO : GOLDEN_RATIO - 1;
    bool is_straight = solver->bend_limit == 0;
    double strides =
        dg_max(solver->travel.room, horizon * vec3_length(drift_at(solver, solver->size))) /
        (PROBE_STRIDE * solver->size);
    double count = dg_clamp(
        dg_min(floor(LEAST_PROBES + strides + *phase),
               PROBE_BUDGET - (double)(solver->scene_query->used - solver->queries_at_root)),
        is_straight ? LEAST_PROBES_IF_STRAIGHT : 1, MOST_PROBES);
    double radius =
        dg_probe_radius(solver, dg_guard_reach(&solver->guard) * (is_straight ? 1.5 : 1));

    for (int i = 1; i <= (int)count; i++) {
        double even = (i - dg_min(STAGGER, 1) * *phase) / count;
        probe_at(solver, horizon * even * even, radius, &predicted_length);
    }
    probe_doorway(solver, horizon, radius, &predicted_length);
    predicted_length.comfortable =
        dg_min(predicted_length.comfortable, length_for_a_flick(solver, radius));
    const dg_extension *extension = &solver->state->extension;
    if (extension->speed >= 0 &&
        predicted_length.comfortable > extension->length * (1 - RETRACT_GAP))
        predicted_length.comfortable = dg_max(predicted_length.comfortable, extension->length);
    predicted_length.comfortable = dg_max(
        predicted_length.comfortable, dg_min(def->min_distance - solver->guard.lead, full_length));
    return predicted_length;
}

// A wall across the subject's own way is no part of the row.
bool dg_row_goes_on(dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    const dg_predicted_travel *travel = &solver->travel;
    double sideways = travel->speed * vec3_length(vec3_across(travel->heading, boom->axis));
    if (solver->def->anticipation.time == 0 ||
        sideways < dg_max(SLOWEST_PASS * solver->size, travel->speed / 2))
        return false;
    double reach = dg_guard_reach(&solver->guard);
    double gap = ROW_GAP * solver->size;
    vec3 held =
        vec3_along(boom->root, boom->direction, solver->state->extension.goal + 1.2 * reach);
    dg_contact next = dg_probe_sweep(solver->scene_query, DG_PURPOSE_ANTICIPATION, held,
                                     travel->heading, gap, reach);
    // What it starts beside is a post if it soon ends, and otherwise a wall.
    if (next.result == DG_QUERY_STARTED_OVERLAPPING)
        next = dg_probe_sweep(solver->scene_query, DG_PURPOSE_ANTICIPATION,
                              vec3_along(held, travel->heading, 4 * reach), travel->heading, gap,
                              reach);
    if (!dg_is_hit(&next)) return false;
    dg_contact ahead = dg_probe_sweep(solver->scene_query, DG_PURPOSE_TRAVEL, boom->root,
                                      travel->heading, next.distance + gap / 4, reach);
    return dg_is_clear(&ahead);
}
