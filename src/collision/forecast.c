// How the subject and the view are moving, and whether the walls around them move too.
#include "collision/solver.h"
#include "def/size.h"

// The time constant that evens out a mouse's reports.
static const double RATE_SMOOTHING = 0.004;

// A frame shorter than this gives no rate: dividing by it could overflow.
static const double SHORTEST_MEASURED_FRAME = 1e-9;

static const double LEAST_FLOOR_COSINE = 0.7;

// Metres a second, for a person. Under a lintel, a slower subject leaves the boom time to bend.
static const double TOO_FAST_TO_BEND = 6;

static const double LEAST_WARINESS = 0.2;

// The rate to expect. A hand slows down before it stops, which is the only warning that it gives.
static double follow_rate(double *smoothed, double measured, double elapsed) {
    double last = *smoothed;
    double rate = *smoothed = dg_lerp(last, measured, elapsed / (elapsed + RATE_SMOOTHING));
    double later = rate + (rate - last) * SLOWING_LEAD / elapsed;
    return dg_clamp(later, dg_min(rate + TREMOR, 0), dg_max(rate - TREMOR, 0));
}

static void measure_turn(dg_solver *solver) {
    const dg_shot *shot = solver->shot;
    dg_motion *motion = &solver->state->motion;
    quat step = quat_mul(shot->rotation, quat_inverse(motion->rotation));
    // Twice a quaternion's axis part is its angle, near enough for one frame's turn.
    vec3 rate = vec3_scale(quat_axis_part(step), (step.w < 0 ? -2 : 2) / solver->elapsed);
    double speed_before = fabs(motion->yaw_rate);
    solver->yaw_rate = follow_rate(&motion->yaw_rate, vec3_dot(rate, shot->up), solver->elapsed);
    double speed = fabs(motion->yaw_rate);
    double braking = (speed_before - speed) / solver->elapsed;
    solver->yaw_left = braking > 0 ? STOPPING_TURN_GAIN * speed * speed / (2 * braking) : HUGE_VAL;
    solver->pitch_rate = follow_rate(&motion->pitch_rate,
                                     vec3_dot(rate, quat_right(shot->rotation)), solver->elapsed);
    double violence = dg_clamp(2 * fabs(motion->yaw_rate) / FLICK_RATE - 1, 0, 1);
    double fading =
        motion->wariness > 0 ? motion->wariness * dg_decay(WARY_HALF_LIFE, solver->dt) : 0;
    double wariness = dg_max(violence, fading);
    motion->wariness =
        wariness >= LEAST_WARINESS && solver->def->anticipation.time > 0 ? wariness : 0;
}

double dg_horizon(const dg_solver *solver) {
    double extra = solver->boom.full_length / (DG_PERSONS_BOOM * solver->size) - 1;
    return solver->def->anticipation.time * (1 + LONG_BOOM_LEAD * dg_clamp(extra, 0, 3));
}

// A subject lands when its feet meet the floor, passes under a lintel if its body does, and
// otherwise slides along what it meets.
static void meet_wall(dg_solver *solver, const dg_contact *wall, double way) {
    const dg_shot *shot = solver->shot;
    dg_predicted_travel *travel = &solver->travel;
    vec3 velocity = vec3_scale(travel->heading, travel->speed);
    double descent = -vec3_dot(travel->heading, shot->up);
    double below = vec3_dot(vec3_sub(solver->boom.root, wall->point), shot->up);
    bool is_floor = descent > 0 && vec3_dot(wall->normal, shot->up) > LEAST_FLOOR_COSINE;
    if (is_floor)
        travel->room =
            dg_clamp((below - solver->def->follow.pivot_height) / descent, 0, travel->room);
    if (travel->room >= way) return;
    bool passes_under =
        !is_floor && travel->speed > TOO_FAST_TO_BEND * solver->size &&
        below < solver->boom.root_room / 2 && !vec3_equal(shot->body, shot->pivot) &&
        vec3_dot(wall->normal, travel->heading) < -LEAST_FLOOR_COSINE / 2 &&
        fabs(vec3_dot(wall->normal, vec3_cross(travel->heading, shot->up))) < LEAST_FLOOR_COSINE &&
        dg_way_is_clear(
            solver->scene_query, DG_PURPOSE_TRAVEL, shot->body,
            vec3_along(shot->body, travel->heading, wall->distance + 3 * solver->boom.root_room),
            solver->guard.radius);
    travel->crouch = passes_under ? below + solver->boom.root_room : 0;
    travel->onward = passes_under ? velocity : vec3_across(velocity, wall->normal);
}

void dg_measure_motion(dg_solver *solver) {
    if (solver->rests) {
        solver->state->motion.yaw_rate = solver->state->motion.pitch_rate = 0;
        // The same moves from a stop then give the same camera.
        solver->state->phase = 0;
    }
    if (solver->rests || solver->dt <= SHORTEST_MEASURED_FRAME) return;
    measure_turn(solver);

    const dg_rig_def *def = solver->def;
    const dg_shot *shot = solver->shot;
    double lead = def->bend.limit > 0 ? dg_max(def->bend.lead, def->steering.lead) : 0;
    lead = dg_max(lead, dg_horizon(solver));
    if (lead == 0) return;

    dg_predicted_travel *travel = &solver->travel;
    travel->heading = vec3_direction(shot->velocity, VEC3_ZERO);
    dg_watch_landmark(solver, travel->heading);
    travel->speed = vec3_length(shot->velocity) * (1 - solver->state->landmark.riding);
    double way = travel->speed * lead;
    if (way < solver->guard.margin) return;
    // A fall is swept further, as far as the feet will get.
    double descent = -vec3_dot(travel->heading, shot->up);
    double to_feet = descent > 0.1 ? dg_max(def->follow.pivot_height, 0) / descent : 0;
    // The sweep is wider than any probe, and leaves each of them a clear start.
    dg_contact wall =
        dg_probe_sweep(solver->scene_query, DG_PURPOSE_TRAVEL, solver->boom.root, travel->heading,
                       way + to_feet, dg_max(solver->boom.root_room - solver->guard.margin / 4, 0));
    travel->room = wall.distance;
    if (dg_is_hit(&wall)) meet_wall(solver, &wall, way);
    travel->room = dg_min(travel->room, way);
    dg_offer_landmark(solver, &wall);
}

// In a train, the walls that the boom expects to meet are travelling too. A scene gives no
// velocities, so one contact is followed from frame to frame along the subject's line of travel.

// A wall that faces less squarely along the travel than this cosine shows too little of its motion.
static const double LEAST_FACING = 0.2;

// With no landmark in sight, the belief in a vehicle fades with this half-life.
static const double RIDING_HALF_LIFE = 1.5;

// A sphere that is slid along the travel touches the same spot again, however far that has moved.
static bool find_again(dg_solver *solver, vec3 heading, double step, double *moved) {
    dg_landmark *mark = &solver->state->landmark;
    double facing = vec3_dot(mark->normal, heading);
    if (fabs(facing) < LEAST_FACING) return false;
    double radius = solver->guard.margin;
    double span = 1.5 * step + 4 * radius;
    vec3 start = vec3_along(vec3_along(mark->point, mark->normal, radius), heading,
                            facing < 0 ? -2 * radius : span - 2 * radius);
    dg_contact found = dg_probe_sweep(solver->scene_query, DG_PURPOSE_TRAVEL, start,
                                      vec3_scale(heading, facing < 0 ? 1 : -1), span, radius);
    if (!dg_is_hit(&found) || vec3_dot(found.normal, mark->normal) < 0.9) return false;
    *moved = (facing < 0 ? found.distance : span - found.distance) - 2 * radius;
    mark->point = found.point;
    mark->normal = found.normal;
    return true;
}

void dg_watch_landmark(dg_solver *solver, vec3 heading) {
    dg_boom_state *last = solver->state;
    dg_landmark *mark = &last->landmark;
    double step = vec3_dot(vec3_sub(solver->shot->pivot, last->pivot), heading);
    if (solver->dt == 0 || step <= 0) return;
    if (!dg_scene_has_changed(solver)) {
        *mark = (dg_landmark){0};
        return;
    }
    double moved = 0;
    bool is_found = mark->is_known && find_again(solver, heading, step, &moved);
    double riding = is_found ? dg_clamp(moved / step, 0, 1)
                             : mark->riding * dg_decay(RIDING_HALF_LIFE, solver->dt);
    // The boom was coming in for nothing.
    if (riding > mark->riding + 0.5) last->extension.wait = last->extension.speed = 0;
    mark->riding = riding;
    // One that stands still is given up for the next, which may not.
    mark->is_known = is_found && riding > 0.1 &&
                     vec3_distance(mark->point, solver->boom.root) < 4 * solver->boom.full_length;
}

void dg_offer_landmark(dg_solver *solver, const dg_contact *contact) {
    dg_landmark *mark = &solver->state->landmark;
    if (mark->is_known || !dg_is_hit(contact) ||
        fabs(vec3_dot(contact->normal, solver->travel.heading)) < LEAST_FACING)
        return;
    *mark = (dg_landmark){true, contact->point, contact->normal, mark->riding};
}

void dg_seek_landmark(dg_solver *solver, double distance, double time) {
    if (solver->state->landmark.is_known || !dg_scene_has_changed(solver)) return;
    const dg_boom *boom = &solver->boom;
    double radius = solver->guard.radius;
    dg_contact face =
        dg_probe_sweep(solver->scene_query, DG_PURPOSE_TRAVEL,
                       vec3_along(boom->root, boom->direction, distance + radius),
                       solver->travel.heading, solver->travel.speed * time + radius, radius);
    dg_offer_landmark(solver, &face);
}
