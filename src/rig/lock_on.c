// The lock-on recipe: an orbit on the player, steered so that a second target has its own place on
// screen. The player's place holds by construction; whatever must give way is the target's.
#include "base/lens.h"
#include "rig/follow.h"
#include "rig/framing.h"

// The sine of the angle between the target's sight line and the line that joins the pair. Past the
// first it is eased towards the second, short of the side-on view where the solve ceases to exist.
static const double SIDE_ON_KNEE = 0.7;
static const double SIDE_ON_LIMIT = 0.9;

// A target high above or far below counts as close from this much further, for each unit of height.
static const double CLOSE_PER_HEIGHT = 0.25;

// The share of the picture, from its centre, that both are kept in.
static const double LOCK_FRAME = 0.92;

// In heights of the player's pivot: how far the eye stays above the feet, and beside the head.
static const double LOWEST_EYE = 0.45, LOCK_SHOULDER = 0.16;

// It draws back by at most this many distances, beside the enemy's size and height; or else widens
// to this.
static const double MOST_SETBACK = 3, WIDEST_LOCK = 100 * DG_DEGREE;
static const double ROOM_HALF_LIFE = 0.07;

// It rises over the player, by rungs up to this elevation, until the boom has this room, in heights
// of the pivot, now and after these seconds. A lens of WIDEST_LOCK holds two this far apart.
static const double LOCK_RUNG = 12 * DG_DEGREE, HIGHEST_LOCK = 90 * DG_DEGREE;
static const double LOCK_ROOM = 1, LOCK_FORESIGHT = 0.8, WIDEST_PAIR = 80 * DG_DEGREE;
static const double LOCK_RISE_HALF_LIFE = 0.2;

// Under a low roof it slides along the wall instead, by as many rungs, while the two are no further
// apart than this across the screen.
static const double WIDEST_PAIR_ACROSS = 100 * DG_DEGREE, FASTEST_SLIDE = 110 * DG_DEGREE;
enum { SLIDE_RUNGS = 9 };

typedef struct lock_view {
    double yaw, pitch;
    /// How far the view may be left from that yaw: 0 at a distance, and half a turn in a clinch.
    double play;
} lock_view;

static bool is_locked(const dg_rig_step *step) {
    return step->input->look_at.id != step->input->follow.id;
}

static vec3 locked_point(const dg_rig_step *step) {
    const dg_subject *target = &step->input->look_at;
    vec3 up = vec3_is_zero(target->up) ? step->shot.up : target->up;
    if (target->is_centered) return target->position;
    return vec3_along(target->position, up, step->def->lock_on.target_height);
}

// In the camera's frame, the point at the player's depth that is drawn at a place.
static vec3 abreast_of_player(const dg_rig_step *step, dg_place place) {
    double depth = step->def->orbit.distance;
    double half_height = dg_lens_half_height(&step->def->lens, depth);
    return (vec3){place.x * half_height * step->input->aspect, place.y * half_height, -depth};
}

// In the camera's frame, the direction from the player to a target that is `apart` from them and on
// its own sight line: where a sphere meets a ray.
static vec3 pair_as_seen(const dg_rig_step *step, double apart) {
    const dg_rig_def *def = step->def;
    dg_place place = {2.0 * def->lock_on.target_x - 1, 1 - 2.0 * def->lock_on.target_y};
    vec3 mark = abreast_of_player(step, place);
    vec3 player = abreast_of_player(step, dg_composition_point(&def->framing));
    bool flat = def->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    vec3 sight = flat ? VEC3_FORWARD : vec3_direction(mark, VEC3_FORWARD);
    vec3 across = vec3_across(vec3_sub(mark, player), sight);

    double sine = vec3_length(across) / apart;
    double excess = sine - SIDE_ON_KNEE;
    double room = SIDE_ON_LIMIT - SIDE_ON_KNEE;
    if (excess > 0) sine = SIDE_ON_KNEE + room * excess / sqrt(room * room + excess * excess);
    return vec3_along(vec3_scale(sight, sqrt(1 - sine * sine)), vec3_direction(across, VEC3_ZERO),
                      sine);
}

// Pitch lifts the pair as seen to its true slope, and yaw then swings it to its true heading.
static lock_view solve_lock(const dg_rig_step *step) {
    const dg_lock_on_def *lock = &step->def->lock_on;
    vec3 offset = quat_unrotate(step->level, vec3_sub(locked_point(step), step->shot.subject));
    double ground = sqrt(offset.x * offset.x + offset.z * offset.z);
    double run = dg_max(ground, lock->close_distance);
    double apart = sqrt(run * run + offset.y * offset.y);
    vec3 seen = pair_as_seen(step, apart);

    double reach = sqrt(seen.y * seen.y + seen.z * seen.z);
    double slope = dg_asin(offset.y / apart / dg_max(reach, 1e-9));
    double pitch = dg_clamp(slope - dg_atan2(seen.y, -seen.z), lock->pitch_min, lock->pitch_max);
    dg_sincos tilt = dg_sin_cos(pitch);
    double ahead = dg_max(-seen.z * tilt.cos - seen.y * tilt.sin, 0);
    double yaw = dg_atan2(-offset.x, -offset.z) - dg_atan2(-seen.x, ahead);

    double close = dg_max(lock->close_distance, CLOSE_PER_HEIGHT * fabs(offset.y));
    return (lock_view){yaw, pitch, DG_PI * (1 - dg_smoothstep(dg_min(ground / close, 1)))};
}

// The yaw nearest to `from` that the play allows. Play, unlike a slower turn, leaves nothing to
// creep towards once both have stopped.
static double take_up_play(lock_view view, double from) {
    double turn = dg_wrap_angle(view.yaw - from);
    return from + turn - dg_clamp(turn, -view.play, view.play);
}

static void swing_lock(dg_rig_step *step, vec3 centre, double yaw, double pitch) {
    dg_shot *shot = &step->shot;
    vec3 player = abreast_of_player(step, dg_composition_point(&step->def->framing));
    shot->rotation = quat_mul(step->level, dg_quat_yaw_pitch(yaw, pitch));
    shot->eye = vec3_sub(centre, quat_rotate(shot->rotation, player));
}

static void place_lock_on(dg_rig_step *step) {
    if (!is_locked(step)) {
        dg_orbit_recipe.place(step);
        return;
    }
    const dg_rig_input *input = step->input;
    dg_follow_locate(step, &input->follow, input->look.level);
    dg_follow_hang_boom(step);
    lock_view view = solve_lock(step);
    dg_rig_state *state = step->state;
    double yaw = take_up_play(view, input->prime ? input->look.yaw : state->yaw.goal);
    state->own.lock_on.goal = (dg_yaw_pitch){yaw, view.pitch};
    swing_lock(step, step->shot.subject, yaw, view.pitch);
}

static void frame_lock_on(dg_rig_step *step) {
    step->shot.lens = step->def->lens;
    if (!is_locked(step)) dg_orbit_recipe.frame(step);
}

static void turn_lock(const dg_rig_step *step, dg_damped *yaw, double goal,
                      const dg_damping_step *lag) {
    // A target that has lapped the view is met the short way round.
    double laps = goal - yaw->value - dg_wrap_angle(goal - yaw->value);
    if (fabs(laps) > DG_PI) yaw->value += laps;
    double before = yaw->value;
    dg_damped_follow(yaw, goal, lag);
    double speed = step->def->lock_on.max_yaw_speed;
    if (speed == 0) return;
    double most = speed * step->input->dt;
    yaw->value = dg_clamp(yaw->value, before - most, before + most);
    yaw->velocity = dg_clamp(yaw->velocity, -speed, speed);
}

// The body that the locked point is in is the enemy's own, which the game may not have listed.
static bool hides_enemy(const dg_rig_step *step, vec3 eye) {
    dg_scene_query *scene_query = is_locked(step) ? dg_scene_for_framing(step) : NULL;
    if (!scene_query) return false;
    dg_contact wall = dg_probe_between(scene_query, DG_PURPOSE_FRAMING, eye, locked_point(step), 0);
    if (!dg_is_hit(&wall)) return false;
    dg_contact own = dg_probe_overlap(scene_query, DG_PURPOSE_FRAMING, locked_point(step),
                                      step->def->collision.margin);
    return !dg_is_blocked(&own) || own.body != wall.body;
}

static double elevation_of(const dg_shot *shot, vec3 offset) {
    vec3 heading = vec3_cross(shot->up, quat_right(shot->rotation));
    return dg_atan2(vec3_dot(offset, shot->up), vec3_dot(offset, heading));
}

// The way from the player to an eye that has risen by an angle.
static vec3 risen_arm(const dg_shot *shot, double rise) {
    return quat_rotate(dg_quat_about(quat_right(shot->rotation), -rise),
                       vec3_sub(shot->eye, shot->subject));
}

// How far above the player the top of the enemy is seen, in radians.
static double angle_spanned(const dg_rig_step *step, vec3 arm) {
    const dg_shot *shot = &step->shot;
    vec3 top = vec3_along(locked_point(step), shot->up, step->input->look_at.radius);
    return elevation_of(shot, vec3_sub(vec3_sub(top, shot->subject), arm)) -
           elevation_of(shot, vec3_scale(arm, -1));
}

// The least rise that gives the boom `room` and shows the enemy; or else, that gives it room.
// Negative if none does.
static double rise_for_room(const dg_rig_step *step, vec3 pivot, double room) {
    dg_scene_query *scene_query = step->scene_query;
    const dg_shot *shot = &step->shot;
    double radius = step->def->follow.pivot_height / 9;
    double most = HIGHEST_LOCK + elevation_of(shot, vec3_sub(shot->subject, shot->eye));
    // It looks over a ledge or low cover, but does not climb at every pillar that the enemy passes.
    bool is_below =
        vec3_dot(vec3_sub(locked_point(step), step->input->follow.position), shot->up) < 0;
    double roomy = -1;
    for (int rung = 0; rung == 0 || (rung - 1) * LOCK_RUNG < most; rung++) {
        double rise = rung ? dg_min(rung * LOCK_RUNG, most) : 0;
        vec3 arm = risen_arm(shot, rise);
        dg_contact wall = dg_probe_between(scene_query, DG_PURPOSE_FRAMING, pivot,
                                           vec3_along(pivot, arm, MOST_SETBACK), radius);
        if (dg_is_hit(&wall) && wall.distance < room) continue;
        vec3 longest = vec3_limit(vec3_scale(arm, MOST_SETBACK), wall.distance);
        if (rung > 0 && angle_spanned(step, longest) > WIDEST_PAIR) continue;
        if (roomy < 0) roomy = rise;
        if (!is_below && rise > roomy + 2 * LOCK_RUNG) break;
        if (!hides_enemy(step, vec3_add(pivot, vec3_limit(arm, wall.distance)))) return rise;
    }
    return roomy;
}

// The angle about up from the player to the enemy, as they are seen from the end of an arm.
static double span_across(const dg_rig_step *step, vec3 arm) {
    const dg_shot *shot = &step->shot;
    vec3 player = vec3_across(vec3_scale(arm, -1), shot->up);
    vec3 enemy =
        vec3_add(player, vec3_across(vec3_sub(locked_point(step), shot->subject), shot->up));
    return dg_atan2(vec3_dot(vec3_cross(player, enemy), shot->up), vec3_dot(player, enemy));
}

// The least slide that gives the boom room, on the side that it is on if that has any.
static double slide_for_room(const dg_rig_step *step, vec3 pivot, double room) {
    const dg_shot *shot = &step->shot;
    double now = step->state->own.lock_on.slide.value;
    for (int i = 0; i < 2 * SLIDE_RUNGS; i++) {
        bool has_side = fabs(now) > LOCK_RUNG;
        int rung = 1 + (has_side ? i % SLIDE_RUNGS : i / 2);
        bool crosses = has_side ? i >= SLIDE_RUNGS : i % 2;
        double slide = rung * LOCK_RUNG * ((now < 0) == crosses ? 1 : -1);
        vec3 arm = quat_rotate(dg_quat_about(shot->up, slide), vec3_sub(shot->eye, shot->subject));
        if (fabs(span_across(step, vec3_limit(arm, room))) < WIDEST_PAIR_ACROSS &&
            dg_way_is_clear(step->scene_query, DG_PURPOSE_FRAMING, pivot,
                            vec3_add(pivot, vec3_limit(arm, room)),
                            step->def->follow.pivot_height / 9))
            return slide;
    }
    return 0;
}

// Once up, it keeps the whole boom clear, which the top of a wall would cut short at a stroke.
static dg_yaw_pitch swing_needed(const dg_rig_step *step) {
    const dg_lock_on_state *state = &step->state->own.lock_on;
    double length = vec3_distance(step->shot.eye, step->shot.subject);
    double goal = state->rise.amount.goal, height = step->def->follow.pivot_height;
    double whole =
        goal > 0 ? rise_for_room(step, step->shot.pivot, length + state->setback.amount.value) : -1;
    double room = dg_min(LOCK_ROOM * height + step->input->look_at.radius / 2, length);
    vec3 soon =
        dg_pivot_ahead(step, step->shot.pivot, step->shot.velocity, LOCK_FORESIGHT, height / 4);
    double least = rise_for_room(step, soon, room);
    if (least >= 0)
        return (dg_yaw_pitch){0, dg_max(least, dg_min(whole + LOCK_RUNG * (whole > 0), goal))};
    double slide = whole < 0 ? slide_for_room(step, soon, dg_min(room, height)) : 0;
    return (dg_yaw_pitch){slide, whole < 0 ? 0 : goal};
}

// The view then turns to the middle of the two, and widens to hold them.
static void slide_along_wall(dg_rig_step *step, double need) {
    dg_lock_on_state *state = &step->state->own.lock_on;
    dg_shot *shot = &step->shot;
    double slide = dg_ease_at_most(step, &state->slide, need, LOCK_RISE_HALF_LIFE, FASTEST_SLIDE);
    vec3 arm = quat_rotate(dg_quat_about(shot->up, slide), vec3_sub(shot->eye, shot->subject));
    double share = dg_smoothstep(dg_min(fabs(slide) / (3 * LOCK_RUNG), 1));
    double span =
        share * dg_clamp(span_across(step, vec3_limit(arm, step->def->follow.pivot_height)),
                         -WIDEST_PAIR_ACROSS, WIDEST_PAIR_ACROSS);
    double turn = dg_ease_at_most(step, &state->turn, span / 2, ROOM_HALF_LIFE, FASTEST_SLIDE);
    if (fabs(slide) + fabs(turn) < 1e-9) return;
    shot->eye = vec3_add(shot->subject, arm);
    shot->rotation = quat_mul(dg_quat_about(shot->up, slide + turn), shot->rotation);
    double fov = 2 * dg_atan2(dg_tan(1.3 * fabs(turn)), step->input->aspect);
    shot->lens.fov_y = (float)dg_max(shot->lens.fov_y, dg_min(fov, WIDEST_LOCK));
}

// Likewise.
static void rise_over_player(dg_rig_step *step, double need) {
    dg_shot *shot = &step->shot;
    double rise = dg_ease_reserve(step, &step->state->own.lock_on.rise, need, LOCK_RISE_HALF_LIFE);
    if (rise < 1e-9) return;
    vec3 arm = risen_arm(shot, rise);
    double span = dg_clamp(angle_spanned(step, arm), 0, LOCK_FRAME * WIDEST_LOCK);
    double middle = elevation_of(shot, vec3_scale(arm, -1)) + span / 2;
    double pitch = elevation_of(shot, quat_forward(shot->rotation));
    double share = dg_smoothstep(dg_min(rise / (3 * LOCK_RUNG), 1));
    shot->eye = vec3_add(shot->subject, arm);
    shot->rotation = quat_mul(shot->rotation,
                              dg_quat_yaw_pitch(0, dg_lerp(pitch - rise, middle, share) - pitch));
    double fov = dg_min(span / WIDEST_PAIR, 1) * WIDEST_LOCK;
    shot->lens.fov_y += (float)(share * dg_max(fov - shot->lens.fov_y, 0));
}

// The enemy as it is and as it soon will be, and the player's trunk.
enum { LOCKED_SPHERES = 3 };
static void list_locked_spheres(const dg_rig_step *step, dg_fit_sphere out[LOCKED_SPHERES]) {
    const dg_subject *enemy = &step->input->look_at, *player = &step->input->follow;
    vec3 closing = vec3_sub(dg_travel_of(enemy), dg_travel_of(player));
    out[0] = (dg_fit_sphere){locked_point(step), enemy->radius};
    out[1] = (dg_fit_sphere){vec3_along(out[0].centre, closing, 3 * ROOM_HALF_LIFE), enemy->radius};
    out[2] = (dg_fit_sphere){vec3_lerp(player->position, step->shot.subject, 0.5), 0};
}

// How far an eye must draw back to show the spheres, through a lens `factor` times as wide.
static double shortfall(const dg_rig_step *step, const dg_fit_sphere *spheres, vec3 eye,
                        double factor) {
    double y = LOCK_FRAME * factor * dg_lens_half_height(&step->shot.lens, 1),
           x = y * step->input->aspect;
    double most = 0;
    for (int i = 0; i < LOCKED_SPHERES; i++) {
        vec3 at = quat_unrotate(step->shot.rotation, vec3_sub(spheres[i].centre, eye));
        most = dg_max(most, at.z + (fabs(at.x) + spheres[i].radius * sqrt(1 + x * x)) / x);
        most = dg_max(most, at.z + (fabs(at.y) + spheres[i].radius * sqrt(1 + y * y)) / y);
    }
    return most;
}

// Along the line from the player, who keeps his place on screen; but never down to the floor.
static vec3 drawn_back(const dg_rig_step *step, double setback) {
    const dg_shot *shot = &step->shot;
    vec3 away = vec3_direction(vec3_sub(shot->eye, shot->subject), quat_back(shot->rotation));
    vec3 eye = vec3_along(shot->eye, away, setback);
    double depth = vec3_dot(vec3_sub(shot->subject, eye), shot->up);
    double deepest = (1 - LOWEST_EYE) * step->def->follow.pivot_height;
    return step->input->follow.airborne ? eye
                                        : vec3_along(eye, shot->up, dg_max(depth - deepest, 0));
}

// The doublings of the lens that show the enemy from where a wall will stop the boom.
static double widening_at_wall(const dg_rig_step *step, dg_fit_sphere *spheres, vec3 wanted) {
    const dg_shot *shot = &step->shot;
    dg_scene_query *scene_query = dg_scene_for_framing(step);
    if (!scene_query) return 0;
    dg_contact wall = dg_probe_between(scene_query, DG_PURPOSE_FRAMING, shot->pivot, wanted, 0);
    if (!dg_is_hit(&wall)) return 0;
    vec3 eye = vec3_lerp(shot->pivot, wall.point, 0.7);
    // From so close the player's trunk is out of any picture.
    spheres[2] = spheres[0];
    double low = 1, high = dg_max(dg_tan(WIDEST_LOCK / 2) / dg_lens_half_height(&shot->lens, 1), 1);
    for (int i = 0; i < 12; i++) {
        double middle = (low + high) / 2;
        *(shortfall(step, spheres, eye, middle) > 0 ? &low : &high) = middle;
    }
    return dg_log(low) / DG_LN2;
}

// Draws back until both fit. Where a wall will shorten the boom, the lens widens instead.
static void make_room_for_both(dg_rig_step *step) {
    dg_lock_on_state *state = &step->state->own.lock_on;
    dg_shot *shot = &step->shot;
    dg_fit_sphere spheres[LOCKED_SPHERES];
    list_locked_spheres(step, spheres);
    double setback = 0;
    for (int i = 0; i < 8; i++) {
        double more = shortfall(step, spheres, drawn_back(step, setback), 1);
        if (more == 0) break;
        setback += more;
    }
    double height = fabs(vec3_dot(vec3_sub(spheres[0].centre, shot->subject), shot->up));
    setback =
        dg_min(setback, MOST_SETBACK * (step->def->orbit.distance + spheres[0].radius + height));
    vec3 wanted = drawn_back(step, setback);
    shot->eye = drawn_back(step, dg_ease_reserve(step, &state->setback, setback, ROOM_HALF_LIFE));

    double doublings = dg_ease_reserve(step, &state->widening,
                                       widening_at_wall(step, spheres, wanted), 2 * ROOM_HALF_LIFE);
    if (doublings == 0) return;
    float widest = (float)dg_max(WIDEST_LOCK, shot->lens.fov_y);
    shot->lens = dg_lens_widened(shot->lens, dg_exp(doublings * DG_LN2));
    shot->lens.fov_y = (float)dg_min(shot->lens.fov_y, widest);
}

static void damp_lock_on(dg_rig_step *step) {
    if (!is_locked(step)) {
        dg_orbit_recipe.damp(step);
        return;
    }
    const dg_lock_on_def *lock = &step->def->lock_on;
    dg_rig_state *state = step->state;
    dg_yaw_pitch goal = state->own.lock_on.goal;
    if (step->input->prime) {
        state->yaw = dg_damped_at(goal.yaw);
        state->pitch = dg_damped_at(goal.pitch);
    }
    dg_damping_step lag = dg_damping_prepare(DG_DAMPING_SPRING, lock->half_life, step->input->dt);
    turn_lock(step, &state->yaw, goal.yaw, &lag);
    dg_damped_follow(&state->pitch, goal.pitch, &lag);

    dg_shot *shot = &step->shot;
    vec3 centre = dg_follow_damp(step);
    swing_lock(step, centre, state->yaw.value, state->pitch.value);
    if (dg_framing_is_used(step->def)) {
        double depth = step->def->orbit.distance;
        vec3 on_axis = dg_frame_by_sliding(step, centre, dg_look_ahead(step, &step->input->follow),
                                           shot->rotation, dg_lens_half_height(&shot->lens, depth));
        shot->eye = vec3_add(on_axis, quat_rotate(shot->rotation, (vec3){0, 0, depth}));
    }
    if (shot->lens.projection != DG_PROJECTION_ORTHOGRAPHIC) {
        dg_yaw_pitch need = dg_scene_for_framing(step) ? swing_needed(step) : (dg_yaw_pitch){0};
        rise_over_player(step, need.pitch);
        slide_along_wall(step, need.yaw);
        make_room_for_both(step);
    }
    // A boom that a wall shortens then ends beside the player's head, and not behind it.
    double side = lock->target_x < step->def->framing.x ? -1 : 1;
    shot->shoulder = vec3_scale(quat_right(shot->rotation),
                                side * LOCK_SHOULDER * step->def->follow.pivot_height);
    shot->shoulder_shrink = 0;
}

static dg_offscreen lost_locked_target(const dg_rig_step *step, vec3 eye, quat rotation) {
    dg_fit_sphere point = {quat_unrotate(rotation, vec3_sub(locked_point(step), eye)), 0};
    uint32_t edges = dg_edges_crossed(&step->shot.lens, step->input->aspect, point);
    return is_locked(step) && edges ? (dg_offscreen){step->input->look_at.id, edges}
                                    : (dg_offscreen){0};
}

static bool has_no_opponent(const dg_rig_input *input) {
    return input->look_at.id == input->follow.id;
}

static const dg_recipe_ops LOCK_ON_RECIPE = {.reads =
                                                 DG_READS_FOLLOW | DG_READS_LOOK_AT | DG_READS_AIM,
                                             .place = place_lock_on,
                                             .frame = frame_lock_on,
                                             .damp = damp_lock_on,
                                             .other_offscreen = lost_locked_target,
                                             .hides_other = hides_enemy,
                                             .obeys_aim = has_no_opponent,
                                             .has_opponent = true,
                                             .has_boom = true};
DG_RECIPE_FEATURE(lock_on, DG_RECIPE_LOCK_ON, LOCK_ON_RECIPE)
