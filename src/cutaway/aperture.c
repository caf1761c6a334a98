// The aperture: when it is open, and its shape. It is a cone from the eye to the interest hull, a
// sphere round the body and whatever else must be seen.
#include "cutaway/cutaway.h"

// The hull shrinks at this share of the speed at which it grows.
static const double HULL_SHRINK_SHARE = 0.25;

// The fastest that the hull and the floor move on the subject.
static double aperture_speed(const dg_cutaway *cutaway) {
    const dg_aperture_def *def = &cutaway->def->aperture;
    double rate = cutaway->comfort->max_aperture_rate;
    return rate > 0 ? dg_min(def->max_speed, rate * (dg_body_extent(cutaway) + def->padding))
                    : def->max_speed;
}

static dg_interest interest_of(const dg_cutaway *cutaway) {
    const dg_cutaway_inputs *inputs = &cutaway->inputs;
    if (cutaway->airborne || inputs->passage == DG_PASSAGE_FLIGHT) return DG_INTEREST_FLIGHT;
    if (inputs->threat_count == 0) return DG_INTEREST_EXPLORING;
    return inputs->threat_count == 1 ? DG_INTEREST_DUEL : DG_INTEREST_MELEE;
}

// From the body's middle.
static dg_ball wanted_hull(const dg_cutaway *cutaway) {
    const dg_aperture_def *def = &cutaway->def->aperture;
    double body = dg_body_extent(cutaway);
    dg_ball hull = {VEC3_ZERO, dg_max(body, cutaway->reach)};
    if (cutaway->receipt.interest == DG_INTEREST_FLIGHT) {
        vec3 move = vec3_scale(cutaway->state->velocity, def->braking_time);
        hull = dg_enclosing_ball(hull, (dg_ball){move, hull.radius});
    }
    if (cutaway->inputs.threat_count > 0) {
        dg_ball threats = cutaway->inputs.threats;
        threats.centre = vec3_sub(threats.centre, dg_body_middle(cutaway));
        hull = dg_enclosing_ball(hull, threats);
    }
    // Any sphere on the way from the body's to this one still holds the body.
    double most = dg_max(def->max_hull_radius, body);
    if (hull.radius <= most) return hull;
    return (dg_ball){vec3_scale(hull.centre, (most - body) / (hull.radius - body)), most};
}

void dg_advance_hull(dg_cutaway *cutaway) {
    dg_aperture_state *state = &cutaway->state->aperture;
    cutaway->receipt.interest = interest_of(cutaway);
    dg_ball wanted = wanted_hull(cutaway);
    double growth = wanted.radius - dg_body_extent(cutaway);
    double gap =
        dg_max(fabs(growth - state->hull_growth), vec3_distance(wanted.centre, state->hull_offset));
    double step = aperture_speed(cutaway) * cutaway->dt *
                  (growth < state->hull_growth ? HULL_SHRINK_SHARE : 1);
    bool arrives = cutaway->snaps || gap <= step;
    state->hull_offset =
        arrives ? wanted.centre : vec3_lerp(state->hull_offset, wanted.centre, step / gap);
    state->hull_growth = arrives ? growth : dg_lerp(state->hull_growth, growth, step / gap);
}

// Ground is followed with this half-life, up to the slope with this cosine.
static const double GROUND_HALF_LIFE = 0.1;
static const double STEEPEST_GROUND = 0.7;

// The aperture keeps this many margins between its surface and the guard or the body.
static const double APERTURE_MARGINS = 5;

// The furthest that the view is expected to turn before the aperture has opened.
static const double MOST_TURN_TO_OPEN = 60 * DG_DEGREE;

static double spare_gap(const dg_cutaway *cutaway) {
    return APERTURE_MARGINS * cutaway->guard.margin;
}

static double full_eye_radius(const dg_cutaway *cutaway) {
    return dg_max(cutaway->def->aperture.eye_radius, cutaway->guard.radius + spare_gap(cutaway));
}

static double full_padding(const dg_cutaway *cutaway) {
    return dg_max(cutaway->def->aperture.padding, spare_gap(cutaway));
}

double dg_covering_openness(const dg_cutaway *cutaway) {
    double body = dg_body_extent(cutaway);
    return dg_max((cutaway->guard.radius + spare_gap(cutaway)) / full_eye_radius(cutaway),
                  (body + spare_gap(cutaway)) / (body + full_padding(cutaway)));
}

static double opening_rate(const dg_cutaway *cutaway, double time) {
    return dg_within_comfort(1 / time, cutaway->comfort->max_aperture_rate);
}

bool dg_beam_meets_rock(dg_cutaway *cutaway, vec3 from, vec3 to, double radius) {
    if (cutaway->collides && dg_beam_meets_portal(cutaway, from, to, radius)) return true;
    return !dg_way_is_clear(cutaway->scene_query, DG_PURPOSE_APERTURE, from, to, radius);
}

typedef enum obstacle_kind { OBSTACLE_NONE, OBSTACLE_PROTECTED, OBSTACLE_ROCK } obstacle_kind;

// A protected wall stops the beam too, or rock beyond it would open the aperture. An unanswered
// query counts as rock, since opening needlessly hides nothing.
static obstacle_kind first_obstacle(dg_cutaway *cutaway, vec3 from, vec3 to, double radius) {
    dg_scene_query *scene_query = cutaway->scene_query;
    if (cutaway->collides && dg_beam_meets_portal(cutaway, from, to, radius)) return OBSTACLE_ROCK;
    dg_contact first = dg_probe_between(scene_query, DG_PURPOSE_APERTURE, from, to, radius);
    if (!dg_is_blocked(&first)) return dg_is_clear(&first) ? OBSTACLE_NONE : OBSTACLE_ROCK;
    scene_query->filter.mask = dg_cutaway_layers(cutaway, false);
    dg_contact solid = dg_probe_between(scene_query, DG_PURPOSE_APERTURE, from, to, radius);
    scene_query->filter.mask = dg_cutaway_layers(cutaway, true);
    return dg_is_blocked(&solid) && solid.distance <= first.distance ? OBSTACLE_PROTECTED
                                                                     : OBSTACLE_ROCK;
}

// The sweep starts in front of the body, so that a wall behind the subject does not count.
static obstacle_kind obstacle_on_sightline(dg_cutaway *cutaway, vec3 point, vec3 eye,
                                           double radius) {
    vec3 start = vec3_add(point, vec3_limit(vec3_sub(eye, point), radius));
    return first_obstacle(cutaway, start, eye, radius);
}

vec3 dg_middle_ahead(dg_cutaway *cutaway, double time, double radius) {
    vec3 middle = dg_body_middle(cutaway), velocity = cutaway->shot.velocity;
    if (vec3_is_zero(velocity)) return middle;
    vec3 heading = vec3_direction(velocity, VEC3_FORWARD);
    dg_contact wall = dg_probe_sweep(cutaway->scene_query, DG_PURPOSE_APERTURE, middle, heading,
                                     vec3_length(velocity) * time + radius, 0);
    return vec3_along(middle, heading, dg_max(wall.distance - radius, 0));
}

static bool will_be_obstructed(dg_cutaway *cutaway, vec3 eye, double radius) {
    const dg_shot *shot = &cutaway->shot;
    const dg_rig_def *def = cutaway->def;
    double time = dg_min(2 / opening_rate(cutaway, def->aperture.open_time), def->cutaway.lead);
    double turn = dg_clamp(cutaway->state->yaw_rate * time, -MOST_TURN_TO_OPEN, MOST_TURN_TO_OPEN);
    double travel = vec3_length(shot->velocity) * time;
    if (travel + fabs(turn) < 1e-3) return false;

    vec3 soon = dg_middle_ahead(cutaway, time, radius);
    vec3 arm = quat_rotate(dg_quat_about(shot->up, turn), vec3_sub(eye, dg_body_middle(cutaway)));
    return obstacle_on_sightline(cutaway, soon, vec3_add(soon, arm), radius) == OBSTACLE_ROCK;
}

// Whether rock really does cut the near plane or the body's outline. The outline may poke through
// a wall, so its lines start at the eye, once that is known to be on the subject's side.
static bool is_obstructed_now(dg_cutaway *cutaway, vec3 eye) {
    static const dg_place OUTLINE[] = {{0, 1},   {-1, 0.8}, {1, 0.8}, {-1, 0.5},
                                       {1, 0.5}, {-1, 0.2}, {1, 0.2}, {0, 0.08}};
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    vec3 up = cutaway->shot.up;
    vec3 side = vec3_direction(vec3_cross(up, vec3_sub(eye, cutaway->feet)),
                               quat_right(cutaway->shot.rotation));
    obstacle_kind between = first_obstacle(cutaway, cutaway->sight, eye, 0);
    if (between != OBSTACLE_NONE) return between == OBSTACLE_ROCK;
    for (size_t i = 0; i < sizeof OUTLINE / sizeof *OUTLINE; i++) {
        vec3 point = vec3_along(vec3_along(cutaway->feet, up, OUTLINE[i].y * def->body_height),
                                side, OUTLINE[i].x * def->body_radius);
        if (first_obstacle(cutaway, eye, point, 0) == OBSTACLE_ROCK) return true;
    }
    dg_contact guard =
        dg_probe_overlap(cutaway->scene_query, DG_PURPOSE_APERTURE, eye, cutaway->guard.radius);
    return !dg_is_clear(&guard);
}

static bool is_nearly_obstructed(dg_cutaway *cutaway, vec3 eye) {
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    vec3 up = cutaway->shot.up;
    double radius = dg_max(def->body_radius, cutaway->guard.radius) + def->clearance;
    // Under a low roof the head may be in the rock or beyond it, which the sight never is.
    double sight = vec3_dot(vec3_sub(cutaway->sight, cutaway->feet), up);
    const double heights[] = {dg_min(def->body_height - def->body_radius, sight),
                              radius + spare_gap(cutaway)};
    bool was_stopped = false;
    for (int i = 0; i < 2; i++) {
        obstacle_kind met =
            obstacle_on_sightline(cutaway, vec3_along(cutaway->feet, up, heights[i]), eye, radius);
        if (met == OBSTACLE_ROCK) return true;
        was_stopped |= met == OBSTACLE_PROTECTED;
    }
    // Lines can pass a protected surface that a wide beam grazes.
    return will_be_obstructed(cutaway, eye, radius) ||
           (was_stopped && is_obstructed_now(cutaway, eye));
}

static void advance_openness(dg_cutaway *cutaway, vec3 eye) {
    const dg_aperture_def *def = &cutaway->def->aperture;
    dg_aperture_state *state = &cutaway->state->aperture;
    double dt = cutaway->dt;
    cutaway->scene_query->filter.mask = dg_cutaway_layers(cutaway, true);
    bool obstructed = cutaway->state->cutting && is_nearly_obstructed(cutaway, eye);
    cutaway->receipt.obstructed = obstructed;
    if (!cutaway->state->cutting) state->hold_left = 0;
    double open_for = obstructed ? dt : dg_min(state->hold_left, dt);
    state->hold_left = obstructed ? def->hold_time : state->hold_left - open_for;
    if (cutaway->snaps) {
        state->openness = obstructed;
        return;
    }
    state->openness =
        dg_move_towards(state->openness, 1, open_for * opening_rate(cutaway, def->open_time));
    state->openness = dg_move_towards(state->openness, 0,
                                      (dt - open_for) * opening_rate(cutaway, def->close_time));
    double covering = dg_covering_openness(cutaway);
    if (obstructed && state->openness < covering && is_obstructed_now(cutaway, eye)) {
        state->openness = covering;
        cutaway->receipt.hurried = true;
    }
}

// In the air the floor plane sinks to the ground, or out of the cone.
static void follow_ground(dg_cutaway *cutaway, bool snaps) {
    const dg_shot *shot = &cutaway->shot;
    dg_aperture_state *state = &cutaway->state->aperture;
    double waist = cutaway->def->cutaway.body_height / 2.0;
    double deepest = waist + 2 * state->hull_growth + full_padding(cutaway);
    cutaway->scene_query->filter.mask = dg_cutaway_layers(cutaway, true);
    dg_contact ground =
        dg_probe_sweep(cutaway->scene_query, DG_PURPOSE_APERTURE, dg_body_middle(cutaway),
                       vec3_scale(shot->up, -1), waist + deepest, 0);
    double drop = dg_max(ground.distance - waist, 0);
    bool stands = dg_is_hit(&ground) && drop < cutaway->def->cutaway.body_radius &&
                  vec3_dot(ground.normal, shot->up) > STEEPEST_GROUND;
    vec3 normal = stands ? ground.normal : shot->up;
    double speed = aperture_speed(cutaway) + fabs(vec3_dot(shot->velocity, shot->up));
    double left = snaps ? 0 : dg_decay(GROUND_HALF_LIFE, cutaway->dt);
    state->ground_drop =
        snaps ? drop : dg_move_towards(state->ground_drop, drop, speed * cutaway->dt);
    state->ground_normal = vec3_direction(vec3_lerp(normal, state->ground_normal, left), normal);
}

// The plane hinges just beyond the feet, and dips as far as it must to pass under the eye.
static void place_floor_plane(dg_cutaway *cutaway, vec3 eye) {
    const dg_aperture_state *state = &cutaway->state->aperture;
    vec3 normal = state->ground_normal;
    vec3 point = vec3_along(cutaway->feet, cutaway->shot.up,
                            cutaway->def->aperture.floor_height - state->ground_drop);
    point = vec3_add(point, vec3_limit(vec3_across(vec3_sub(point, eye), normal),
                                       cutaway->def->cutaway.body_radius));
    vec3 to_eye = vec3_direction(vec3_sub(eye, point), normal);
    double headroom = cutaway->guard.radius + spare_gap(cutaway);
    double sine = headroom / dg_max(vec3_distance(eye, point), headroom);
    if (vec3_dot(normal, to_eye) < sine) {
        vec3 across = vec3_direction(vec3_across(normal, to_eye), quat_up(cutaway->shot.rotation));
        normal = vec3_direction(vec3_along(vec3_scale(to_eye, sine), across, sqrt(1 - sine * sine)),
                                normal);
    }
    cutaway->shape.floor_point = point;
    cutaway->shape.floor_normal = normal;
}

// The plane stands at the subject whatever else the hull holds, so that the aperture never digs
// towards an opponent. Square to a pitched view it would slice the far wall, so it leans half way.
vec3 dg_far_plane(const dg_cutaway *cutaway, vec3 eye, vec3 *normal) {
    const dg_shot *shot = &cutaway->shot;
    vec3 middle = dg_body_middle(cutaway);
    vec3 view = vec3_direction(vec3_sub(middle, eye), quat_forward(shot->rotation));
    // The heading is unstable from overhead, so its level part fades out.
    vec3 level = vec3_limit(vec3_scale(vec3_across(view, shot->up), 4), 1);
    *normal = vec3_direction(vec3_add(view, level), view);
    double depth = dg_max(cutaway->def->aperture.depth,
                          vec3_dot(vec3_sub(eye, middle), *normal) + full_eye_radius(cutaway));
    return vec3_along(middle, *normal, depth);
}

// A third material waits for the fade between two to end, and a subject that turns back reverses
// it. Where there is no region the last material stays.
static void fade_cap_material(dg_cutaway *cutaway, bool snaps) {
    const dg_cutaway_inputs *inputs = &cutaway->inputs;
    dg_aperture_state *state = &cutaway->state->aperture;
    uint32_t wanted = inputs->region ? inputs->cap_material : state->cap_material;
    if (wanted != state->cap_material &&
        (snaps || state->previous_cap_share == 0 || wanted == state->previous_cap_material)) {
        state->previous_cap_material = state->cap_material;
        state->cap_material = wanted;
        state->previous_cap_share = 1 - state->previous_cap_share;
    }
    double time = inputs->region ? inputs->transition_time : cutaway->def->aperture.close_time;
    double step = snaps || time <= cutaway->dt ? 1 : cutaway->dt / time;
    state->previous_cap_share = dg_move_towards(state->previous_cap_share, 0, step);
    if (state->previous_cap_share == 0) state->previous_cap_material = state->cap_material;
}

void dg_advance_aperture(dg_cutaway *cutaway, vec3 eye) {
    dg_aperture_state *state = &cutaway->state->aperture;
    bool was_shut = state->openness == 0;
    advance_openness(cutaway, eye);
    dg_advance_immersion(cutaway, eye);
    state->openness = dg_max(state->openness, cutaway->state->immersion.share);
    fade_cap_material(cutaway, was_shut || cutaway->snaps);
    double openness = state->openness;
    if (openness == 0) return;

    follow_ground(cutaway, was_shut);
    double hull_radius = dg_body_extent(cutaway) + state->hull_growth + full_padding(cutaway);
    cutaway->shape = (dg_aperture_shape){
        .eye = eye,
        .hull = vec3_along(dg_body_middle(cutaway), state->hull_offset, openness),
        .eye_radius = openness * full_eye_radius(cutaway),
        .hull_radius = openness * hull_radius,
        .fillet = openness * cutaway->def->aperture.fillet,
    };
    place_floor_plane(cutaway, eye);
    cutaway->shape.far_point = dg_far_plane(cutaway, eye, &cutaway->shape.far_normal);
    if (state->hull_growth > 0 && cutaway->receipt.rung < DG_RUNG_ENLARGE)
        cutaway->receipt.rung = DG_RUNG_ENLARGE;
}
