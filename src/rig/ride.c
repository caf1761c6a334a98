#include "rig/ride.h"

#include "collision/guard.h"
#include "control/strategy_state.h"

// In distances from the subject: the room kept under the eye, how high it looks for the top of an
// obstacle, and how far it may be held back by one before it gives up.
static const double RIDE_ROOM = 0.08, RIDE_REACH = 3, MOST_RIDE_LAG = 2;

// Seconds: how far ahead it looks, and the half-lives of rising and of catching up.
static const double RIDE_FORESIGHT = 0.8, RISE_HALF_LIFE = 0.25, CATCH_UP_HALF_LIFE = 0.3;

// The fastest that it rises or catches up, in distances a second.
static const double RIDE_SPEED = 0.7;

// In metres. Buildings are no lower for a view that is zoomed in, so its distance counts as this.
static const double LEAST_RIDE_SCALE = 24;

typedef struct ride {
    dg_scene_query *scene_query;
    vec3 up;
    /// The room that it likes, the room that it needs, and how high it looks.
    double room, radius, reach;
} ride;

// How far above `point` the eye must be, as found by coming down from `height` above it.
static double lift_at(const ride *r, vec3 point, double height) {
    for (;;) {
        dg_contact top = dg_probe_between(r->scene_query, DG_PURPOSE_FRAMING,
                                          vec3_along(point, r->up, height), point, r->room);
        if (dg_is_hit(&top)) return height - top.distance;
        if (!dg_is_blocked(&top)) return 0;
        if (height >= r->reach) return height;
        height = r->reach;
    }
}

// It looks from high above only once something is in the way, and so passes under a high bridge.
static double lift_needed(const ride *r, vec3 eye, vec3 travel, double lift) {
    double need = lift_at(r, eye, dg_min(lift + r->room / 4, r->reach));
    double length = vec3_length(travel);
    if (length < 1e-6 * r->room) return need;
    vec3 from = vec3_along(eye, r->up, need);
    dg_contact wall = dg_probe_between(r->scene_query, DG_PURPOSE_FRAMING, from,
                                       vec3_add(from, travel), 0.8 * r->room);
    if (!dg_is_blocked(&wall)) return need;
    vec3 at_wall = vec3_along(eye, travel, (wall.distance + r->room / 2) / length);
    return dg_max(
        need, dg_max(lift_at(r, at_wall, r->reach), lift_at(r, vec3_add(eye, travel), r->reach)));
}

// The lift for a roof over `point` that is wide enough for the control to take for land. Nothing is
// in the way under it, but the eye would be shut in there.
static double lift_for_land(const ride *r, vec3 point, vec3 side, uint32_t ground_mask) {
    uint32_t mask = r->scene_query->filter.mask;
    r->scene_query->filter.mask &= ground_mask;
    double lift = r->scene_query->filter.mask ? lift_at(r, point, r->reach) : 0;
    for (int axis = 0; axis < 2 && lift > 0; axis++, side = vec3_cross(r->up, side))
        lift = dg_min(lift, dg_max(lift_at(r, vec3_add(point, side), r->reach),
                                   lift_at(r, vec3_sub(point, side), r->reach)));
    r->scene_query->filter.mask = mask;
    return lift;
}

// A wall that it has not risen over in time holds the eye back, and it slides up that.
static vec3 slide_towards(const ride *r, vec3 eye, vec3 goal) {
    for (int slides = 0; slides < 3 && !vec3_equal(eye, goal); slides++) {
        dg_contact wall =
            dg_probe_between(r->scene_query, DG_PURPOSE_FRAMING, eye, goal, r->radius);
        if (!dg_is_hit(&wall)) return goal;
        vec3 stop = vec3_lerp(eye, goal, wall.distance / vec3_distance(eye, goal));
        eye = vec3_along(stop, wall.normal, r->radius / 16);
        goal = vec3_add(eye, vec3_across(vec3_sub(goal, stop), wall.normal));
    }
    return eye;
}

// An eye on its way up waits at the edge of a roof, which would otherwise shut it in.
static vec3 keep_from_under_roof(const ride *r, vec3 eye, vec3 goal, double climb) {
    vec3 above = vec3_along(eye, r->up, vec3_dot(vec3_sub(goal, eye), r->up));
    vec3 way_up = vec3_scale(r->up, climb);
    dg_contact roof = dg_probe_between(r->scene_query, DG_PURPOSE_FRAMING, goal,
                                       vec3_add(goal, way_up), r->radius);
    bool waits = dg_is_hit(&roof) && dg_way_is_clear(r->scene_query, DG_PURPOSE_FRAMING, above,
                                                     vec3_add(above, way_up), r->radius);
    return waits ? above : goal;
}

// Whether the eye is below its subject, under a roof that reaches this far on every side.
static bool is_buried(const ride *r, const dg_shot *shot, vec3 eye, double width) {
    double depth = vec3_dot(vec3_sub(shot->subject, eye), r->up);
    vec3 side = vec3_scale(quat_right(shot->rotation), width);
    for (int i = 0; i < 4 && depth > 0; i++, side = vec3_cross(r->up, side)) {
        vec3 from = vec3_add(eye, side);
        if (dg_way_is_clear(r->scene_query, DG_PURPOSE_FRAMING, from,
                            vec3_along(from, r->up, depth + width), 0))
            return false;
    }
    return depth > 0;
}

static double rise_to(const dg_rig_step *step, dg_reserve *lift, double need, double speed) {
    double before = lift->amount.value, most = speed * step->input->dt;
    double eased = dg_ease_reserve(step, lift, need, RISE_HALF_LIFE);
    if (step->input->prime) return eased;
    lift->amount.velocity = dg_clamp(lift->amount.velocity, -speed, speed);
    return lift->amount.value = dg_clamp(eased, before - most, before + most);
}

void dg_ride_over_scene(dg_rig_step *step, dg_ride_state *state, double least_lift,
                        uint32_t ground_mask) {
    dg_shot *shot = &step->shot;
    dg_scene_query *scene_query = dg_scene_for_framing(step);
    if (!scene_query) {
        *state = (dg_ride_state){0};
        return;
    }
    double dt = step->input->dt;
    vec3 asked = shot->eye;
    double distance = vec3_distance(asked, shot->subject);
    dg_guard guard = dg_guard_for(&shot->lens, step->input->aspect, &step->def->collision);
    double radius = guard.radius + 4 * guard.margin;
    double room = dg_max(RIDE_ROOM * distance, 2 * radius);
    double lift = state->lift.amount.value, scale = dg_max(distance, LEAST_RIDE_SCALE);
    const ride r = {scene_query, shot->up, room, radius, lift + RIDE_REACH * scale + room};

    bool continues = state->is_known && !step->input->prime;
    vec3 moved = continues ? vec3_sub(asked, state->asked) : VEC3_ZERO;
    vec3 velocity = dt > 0 ? vec3_scale(vec3_across(moved, r.up), 1 / dt) : VEC3_ZERO;
    vec3 travel = vec3_limit(vec3_scale(velocity, RIDE_FORESIGHT), 2 * scale);
    double need = lift_needed(&r, asked, travel, lift - vec3_dot(moved, r.up));
    vec3 side = vec3_scale(quat_right(shot->rotation), DG_LAND_RADIUS * scale);
    if (!vec3_is_zero(travel))
        need = dg_max(need, lift_for_land(&r, vec3_add(asked, travel), side, ground_mask));
    if (lift > room) need = dg_max(need, lift_for_land(&r, asked, side, ground_mask));
    // What holds the eye back must be risen over, though the control has long passed it.
    vec3 behind = continues ? vec3_across(state->lag, r.up) : VEC3_ZERO;
    if (vec3_length(behind) > room)
        need = dg_max(need, lift_at(&r, vec3_add(asked, behind), r.reach));
    // A new view may be under a hollow hill, which only the way from its subject shows.
    if (!continues && !dg_way_is_clear(scene_query, DG_PURPOSE_FRAMING, shot->pivot, asked, 0))
        need = lift_at(&r, asked, r.reach);
    double speed = RIDE_SPEED * scale + vec3_length(velocity);
    lift = rise_to(step, &state->lift, dg_max(need, least_lift), speed);

    vec3 lifted = vec3_along(asked, r.up, lift);
    vec3 gained = vec3_scale(state->lag, 1 - dg_decay(CATCH_UP_HALF_LIFE, dt));
    vec3 lag = vec3_sub(state->lag, vec3_limit(gained, RIDE_SPEED * scale * dt));
    // It cuts rather than fall far behind, or stay shut in under the ground that it is to show.
    bool is_kept = continues && vec3_length(lag) < MOST_RIDE_LAG * scale &&
                   !(vec3_dot(lag, r.up) < -room && is_buried(&r, shot, state->eye, scale / 2));
    if (vec3_length(lag) < 1e-6 * distance) lag = VEC3_ZERO;
    vec3 goal = vec3_add(lifted, lag);
    if (is_kept && need > lift + room)
        goal = keep_from_under_roof(&r, state->eye, goal, need - lift);
    vec3 eye = is_kept ? slide_towards(&r, state->eye, goal) : lifted;
    *state = (dg_ride_state){true, asked, eye, state->lift, vec3_sub(eye, lifted)};

    // It only tilts, so being held back does not swing it round, and never past straight down.
    if (!vec3_equal(eye, asked)) {
        vec3 heading = vec3_cross(r.up, quat_right(shot->rotation));
        vec3 sight = vec3_sub(shot->subject, eye), was = quat_forward(shot->rotation);
        double pitch = dg_atan2(vec3_dot(sight, r.up), dg_max(vec3_dot(sight, heading), 0));
        double tilt = pitch - dg_atan2(vec3_dot(was, r.up), vec3_dot(was, heading));
        shot->rotation = quat_mul(shot->rotation, dg_quat_yaw_pitch(0, tilt));
    }
    shot->eye = shot->pivot = shot->body = eye;
}

void dg_warp_ride(const dg_rigid *warp, dg_ride_state *state) {
    dg_warp_point(warp, &state->asked);
    dg_warp_point(warp, &state->eye);
    dg_warp_direction(warp, &state->lag);
}
