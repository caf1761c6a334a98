// The flight control. Each call works on a checked copy in the core's space, and stores it only if
// all went well.
#include "base/check.h"
#include "base/space.h"
#include "def/rows.h"
#include "math/damping.h"
#include "scene/scene_query.h"

#include <dollygrip/flight.h>
#include <dollygrip/rig.h>
#include <string.h>

typedef struct flight_draft {
    /// In the host's units.
    const dg_flight_settings *settings;
    dg_converter converter;
    quat rotation;
    /// Of length 1.
    vec3 up;
    vec3 velocity;
    /// The rates of pitch, yaw and roll.
    vec3 spin;
    double speed_scale, roll, zoom;
} flight_draft;

// The rotation is stored in floats, so a view this near to level, in radians, is level.
static const double FLIGHT_LEVEL_PRECISION = 1e-6;

// A view that is rolled by less than this takes its heading from its right side.
static const double FLIGHT_SLIGHT_ROLL = 1e-4;

static quat flight_level(const flight_draft *draft) {
    return dg_quat_between(VEC3_UP, draft->up, VEC3_BACK);
}

// The right side of an upright view gives a heading even when it looks straight up or down.
static dg_yaw_pitch flight_angles(const flight_draft *draft, quat level) {
    quat view = quat_mul(quat_inverse(level), draft->rotation);
    vec3 right = quat_right(view);
    dg_yaw_pitch angles = dg_look_angles(quat_forward(view), 0);
    if (fabs(right.y) < FLIGHT_SLIGHT_ROLL && quat_up(view).y > -FLIGHT_SLIGHT_ROLL) {
        angles.yaw = dg_atan2(-right.z, right.x);
    }
    return angles;
}

// The rotation about up alone that faces as the view does.
static quat flight_heading(const flight_draft *draft) {
    quat level = flight_level(draft);
    return quat_mul(level, dg_quat_yaw_pitch(flight_angles(draft, level).yaw, 0));
}

static void turn_about_fixed_up(flight_draft *draft, vec3 angles) {
    quat level = flight_level(draft);
    dg_yaw_pitch from = flight_angles(draft, level);
    double limit = dg_min(draft->settings->pitch_limit, DG_PI / 2);
    double pitch = dg_clamp(from.pitch + angles.x, -limit, limit);
    quat turned = quat_mul(level, dg_quat_yaw_pitch(from.yaw + angles.y, pitch));
    // Levelling a level view again in every step would let rounding make it creep.
    double change =
        2 * vec3_length(quat_axis_part(quat_mul(turned, quat_inverse(draft->rotation))));
    if (!vec3_is_zero(angles) || change > FLIGHT_LEVEL_PRECISION) draft->rotation = turned;
}

// Turns the view by angles of pitch, yaw and roll at once. With a fixed up the result is level and
// within the pitch limit, even for a turn of zero.
static void turn_flight(flight_draft *draft, vec3 angles) {
    if (draft->settings->fixed_up) {
        turn_about_fixed_up(draft, angles);
    } else {
        draft->rotation = quat_mul(draft->rotation, dg_quat_from_turn(angles));
    }
}

static bool need_flight_numbers(const dg_flight *flight) {
    return (dg_need_point("position", flight->position) &&
            dg_need_vector("velocity", flight->velocity) && dg_need_vector("up", flight->up) &&
            dg_need_number("speed_scale", flight->speed_scale) &&
            dg_need_number("pitch_rate", flight->pitch_rate) &&
            dg_need_number("yaw_rate", flight->yaw_rate) &&
            dg_need_number("roll_rate", flight->roll_rate) &&
            dg_need_point("anchor", flight->anchor) && dg_need_number("roll", flight->roll) &&
            dg_need_number("zoom", flight->zoom) && dg_need_size("fov_y", flight->fov_y)) ||
           dg_fault_in("flight");
}

// Checks a flight, which may be NULL.
static dg_status open_flight(flight_draft *out, const dg_flight *flight) {
    if (!DG_GIVEN(flight)) return DG_ERROR_ARGUMENT;
    const dg_flight_settings *settings = &flight->settings;
    *out = (flight_draft){.settings = settings};
    DG_TRY(dg_converter_init(&out->converter, &flight->space));
    DG_TRY(DG_CHECK_SETTINGS(flight, settings, &flight->space));
    if (!need_flight_numbers(flight) ||
        !dg_need_rotation_in(&out->converter, "flight.rotation", flight->rotation, &out->rotation))
        return DG_ERROR_ARGUMENT;
    out->up = vec3_direction(dg_direction_in(&out->converter, vec3_widen(flight->up)), VEC3_ZERO);
    if (vec3_is_zero(out->up)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "flight.up", " has no direction");
    }
    out->velocity = dg_point_in(&out->converter, vec3_widen(flight->velocity));
    out->spin = (vec3){flight->pitch_rate, flight->yaw_rate, flight->roll_rate};
    out->speed_scale =
        dg_clamp(flight->speed_scale, settings->speed_scale_min, settings->speed_scale_max);
    out->roll = flight->roll;
    out->zoom = flight->zoom;
    return DG_OK;
}

// Stores the draft at a position of the host's, unless absurd input has taken it out of range.
static dg_status commit_flight(const flight_draft *draft, vec3 position, dg_flight *flight) {
    dg_flight next = *flight;
    next.position = position;
    next.rotation = dg_rotation_out(&draft->converter, draft->rotation);
    next.velocity = vec3_narrow(dg_point_out(&draft->converter, draft->velocity));
    next.pitch_rate = (float)draft->spin.x;
    next.yaw_rate = (float)draft->spin.y;
    next.roll_rate = (float)draft->spin.z;
    next.speed_scale = (float)draft->speed_scale;
    next.roll = (float)draft->roll;
    next.zoom = (float)draft->zoom;
    if (!need_flight_numbers(&next)) return DG_ERROR_ARGUMENT;
    *flight = next;
    return DG_OK;
}

dg_status dg_flight_validate(const dg_flight *flight, dg_error *error) {
    flight_draft draft;
    return dg_end_call(error, open_flight(&draft, flight));
}

dg_status dg_flight_init(dg_flight *out, const dg_flight_settings *settings, const dg_space *space,
                         dg_error *error) {
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_flight flight = {.rotation = {.w = 1}, .speed_scale = 1};
    flight.space = space ? *space : dg_space_default();
    flight.settings = settings ? *settings : dg_rig_preset(DG_PRESET_FLY, space).flight;
    dg_converter converter;
    dg_status status = dg_converter_init(&converter, space);
    if (status == DG_OK) {
        flight.up = vec3_narrow(dg_direction_out(&converter, VEC3_UP));
        status = dg_flight_validate(&flight, NULL);
    }
    if (status != DG_OK) memset(&flight, 0, sizeof flight);
    *out = flight;
    return dg_end_call(error, status);
}

dg_status dg_flight_set_pose(dg_flight *flight, const dg_pose *pose) {
    flight_draft draft;
    if (open_flight(&draft, flight) != DG_OK ||
        !dg_need_pose_in(&draft.converter, "pose", pose, &draft.rotation)) {
        return DG_ERROR_ARGUMENT;
    }
    draft.velocity = draft.spin = VEC3_ZERO;
    draft.roll = draft.zoom = 0;
    turn_flight(&draft, VEC3_ZERO);
    dg_status status = commit_flight(&draft, pose->position, flight);
    if (status != DG_OK) return status;
    flight->discontinuity++;
    flight->anchor = pose->position;
    flight->fov_y = 0;
    return DG_OK;
}

// A picture that is drawn from more metres than this behind its listener is on its way to
// orthographic, and its lens is of no use where the flight starts.
static const double FURTHEST_SHAKE = 1;

dg_status dg_flight_take_over(dg_flight *flight, const dg_sample *sample) {
    if (!DG_GIVEN(flight, sample) || !dg_need_point("sample.followed", sample->followed) ||
        !dg_need_size("sample.lens.fov_y", sample->lens.fov_y) ||
        !dg_need_space("sample.space", &sample->space, "the flight's", &flight->space))
        return DG_ERROR_ARGUMENT;
    const dg_pose *pose = &sample->listener.pose;
    flight_draft draft;
    quat view;
    DG_TRY(dg_flight_set_pose(flight, pose));
    if (open_flight(&draft, flight) != DG_OK ||
        !dg_need_pose_in(&draft.converter, "pose", pose, &view))
        return DG_ERROR_ARGUMENT;
    vec3 right = quat_unrotate(draft.rotation, quat_right(view));
    double most_roll = flight->settings.fixed_up ? flight->settings.roll_limit : 0;
    flight->roll = (float)dg_clamp(dg_atan2(right.y, right.x), -most_roll, most_roll);
    flight->anchor = sample->followed;
    double behind = dg_length_in(&draft.converter, vec3_distance(sample->position, pose->position));
    if (sample->lens.projection != DG_PROJECTION_ORTHOGRAPHIC && behind < FURTHEST_SHAKE)
        flight->fov_y = sample->lens.fov_y;
    return DG_OK;
}

dg_status dg_flight_warp(dg_flight *flight, const dg_pose *transform) {
    flight_draft draft;
    quat turn;
    quat host_turn;
    if (open_flight(&draft, flight) != DG_OK || !dg_need_pose("transform", transform, &host_turn) ||
        !dg_need_pose_in(&draft.converter, "transform", transform, &turn)) {
        return DG_ERROR_ARGUMENT;
    }
    draft.rotation = quat_mul(turn, draft.rotation);
    draft.velocity = quat_rotate(turn, draft.velocity);
    vec3 position = vec3_add(quat_rotate(host_turn, flight->position), transform->position);
    dg_flight warped = *flight;
    warped.anchor = vec3_add(quat_rotate(host_turn, flight->anchor), transform->position);
    warped.up = vec3_narrow(dg_direction_out(&draft.converter, quat_rotate(turn, draft.up)));
    DG_TRY(commit_flight(&draft, position, &warped));
    *flight = warped;
    return DG_OK;
}

// Against walls, a flight is a sphere that is swept and slides along whatever it hits.

enum { FLIGHT_PUSHES = 4, FLIGHT_SLIDES = 5 };

// The sphere stops this many metres short of a wall, so that the next sweep starts clear of it.
static const double FLIGHT_SKIN = 0.005;

typedef struct flight_sphere {
    vec3 centre;
    double radius;
} flight_sphere;

// Pushes the sphere out of anything that has moved into it, or that it was placed in. Where it
// cannot get free it shrinks to the room that there is, so it can leave but not go deeper.
static flight_sphere depenetrate_flight_sphere(dg_scene_query *scene_query, vec3 start,
                                               double radius) {
    flight_sphere best = {start, -HUGE_VAL};
    double room_at_start = 0;
    vec3 centre = start;
    for (int i = 0; i < FLIGHT_PUSHES; i++) {
        dg_contact contact = dg_probe_overlap(scene_query, DG_PURPOSE_GUARD, centre, radius);
        double room = dg_is_clear(&contact) ? radius : radius - contact.depth - FLIGHT_SKIN;
        if (i == 0) room_at_start = room;
        if (room > best.radius + FLIGHT_SKIN / 2) best = (flight_sphere){centre, room};
        if (!dg_is_hit(&contact)) break;
        centre = vec3_along(centre, contact.normal, contact.depth + FLIGHT_SKIN);
    }
    // In a narrow gap, a push off one wall can end beyond the other.
    bool crosses = room_at_start > 0 && !vec3_equal(best.centre, start) &&
                   !dg_way_is_clear(scene_query, DG_PURPOSE_PATH, start, best.centre, 0);
    return crosses ? (flight_sphere){start, room_at_start} : best;
}

static bool leads_into_a_wall(vec3 motion, const vec3 *normals, int count) {
    for (int i = 0; i < count; i++) {
        if (vec3_dot(motion, normals[i]) < -1e-9 * vec3_length(motion)) return true;
    }
    return false;
}

// Clips a motion to the walls hit so far: it slides along one, or along the crease of two, or stops
// in a corner.
static vec3 clip_to_walls(vec3 motion, const vec3 *normals, int count) {
    if (!leads_into_a_wall(motion, normals, count)) return motion;
    for (int i = count - 1; i >= 0; i--) {
        vec3 along = vec3_across(motion, normals[i]);
        if (vec3_dot(motion, normals[i]) < 0 && !leads_into_a_wall(along, normals, count))
            return along;
    }
    for (int i = 0; i < count - 1; i++) {
        vec3 crease = vec3_direction(vec3_cross(normals[i], normals[count - 1]), VEC3_ZERO);
        vec3 along = vec3_scale(crease, vec3_dot(motion, crease));
        if (!vec3_is_zero(along) && !leads_into_a_wall(along, normals, count)) return along;
    }
    return VEC3_ZERO;
}

// Each leg is swept, the lift off the last wall included, so the sphere never crosses a surface.
static vec3 slide_flight_sphere(dg_scene_query *scene_query, flight_sphere sphere, vec3 motion,
                                vec3 *velocity) {
    vec3 normals[FLIGHT_SLIDES];
    vec3 lift = VEC3_ZERO;
    for (int count = 0; count < FLIGHT_SLIDES;) {
        vec3 leg = vec3_add(motion, lift);
        double length = vec3_length(leg);
        if (length < 1e-9) break;
        vec3 direction = vec3_scale(leg, 1 / length);
        dg_contact contact = dg_probe_sweep(scene_query, DG_PURPOSE_PATH, sphere.centre, direction,
                                            length, sphere.radius);
        if (dg_is_clear(&contact)) return vec3_add(sphere.centre, leg);
        if (!dg_is_hit(&contact)) break;

        double approach = dg_max(-vec3_dot(direction, contact.normal), 1e-9);
        double advance = dg_max(contact.distance - FLIGHT_SKIN / approach, 0);
        double gap = (contact.distance - advance) * approach;
        sphere.centre = vec3_along(sphere.centre, direction, advance);
        normals[count++] = contact.normal;
        motion = clip_to_walls(vec3_scale(motion, 1 - advance / length), normals, count);
        *velocity = clip_to_walls(*velocity, normals, count);
        lift = vec3_scale(contact.normal, dg_max(FLIGHT_SKIN / 2 - gap, 0));
    }
    return sphere.centre;
}

// Slides `travel`, which starts at the host's `position`, along the scene, and removes the part of
// the velocity that points into a wall.
static dg_status slide_flight(flight_draft *draft, const dg_scene *scene, dg_filter filter,
                              vec3 position, vec3 *travel) {
    const dg_converter *space = &draft->converter;
    if (!filter.mask) filter.mask = DG_ALL_LAYERS;
    dg_scene_query scene_query = {
        .scene = scene, .converter = space, .filter = filter, .budget = UINT32_MAX};
    vec3 start = dg_point_in(space, position);
    flight_sphere sphere = depenetrate_flight_sphere(&scene_query, start,
                                                     dg_length_in(space, draft->settings->radius));
    // A flight that is buried in something solid may go anywhere, or it could never get out.
    if (sphere.radius > 0) {
        *travel =
            vec3_sub(slide_flight_sphere(&scene_query, sphere, *travel, &draft->velocity), start);
    }
    return dg_scene_status(scene_query.problem);
}

// In a step, the rates of turn and the velocity ease towards the input, and are integrated exactly.
// A curved path has no closed form, so the step is cut into short pieces, within which the wanted
// velocity changes linearly.

static const double FLIGHT_PIECES_A_SECOND = 240;
static const double FLIGHT_MOST_PIECES = 240;

// A longer step counts as this long, which keeps every product finite.
static const double FLIGHT_LONGEST_STEP = 1e6;

// Without input, a slower flight stops: in metres or radians a second.
static const double FLIGHT_RESTING_RATE = 1e-6;

// What the input asks for.
typedef struct flight_command {
    // In metres a second, to the right, up and back.
    vec3 velocity;
    // Of pitch, yaw and roll: the rates, and the mouse's angles for the whole step.
    vec3 spin, turn;
} flight_command;

static bool need_flight_input(const dg_flight_input *input, const dg_space *space) {
    return (dg_need_pair("move", input->move) && dg_need_pair("mouse", input->mouse) &&
            dg_need_pair("stick", input->stick) && dg_need_number("rise", input->rise) &&
            dg_need_number("speed_steps", input->speed_steps) &&
            dg_need_number("roll", input->roll) && dg_need_number("zoom", input->zoom) &&
            dg_need_number("boost", input->boost) &&
            dg_need_list("filter.ignore", input->filter.ignore, input->filter.ignore_count) &&
            dg_need_scene("scene", input->scene, space)) ||
           dg_fault_in("input");
}

static vec3 flight_look_angles(const dg_flight_settings *settings, double right, double up) {
    return (vec3){settings->invert_pitch ? -up : up, settings->invert_yaw ? right : -right, 0};
}

static vec3 commanded_spin(const dg_flight_settings *settings, const dg_flight_input *input) {
    vec3 stick = flight_look_angles(settings, input->stick.x, input->stick.y);
    double dead_zone = settings->stick_dead_zone;
    double push = dg_clamp((vec3_length(stick) - dead_zone) / (1 - dead_zone), 0, 1);
    vec3 spin = vec3_scale(vec3_direction(stick, VEC3_ZERO),
                           dg_pow(push, settings->stick_curve) * settings->turn_speed);
    if (!settings->fixed_up || settings->roll_limit > 0)
        spin.z = -dg_clamp(input->roll, -1, 1) * settings->roll_speed;
    return spin;
}

static flight_command read_flight_input(const flight_draft *draft, const dg_flight_input *input) {
    const dg_flight_settings *settings = draft->settings;
    double speed = dg_length_in(&draft->converter, settings->speed) * draft->speed_scale *
                   dg_lerp(1, settings->boost, dg_clamp(input->boost, 0, 1));
    vec3 move = vec3_limit((vec3){input->move.x, input->rise, -input->move.y}, 1);
    vec3 mouse = flight_look_angles(settings, input->mouse.x, -input->mouse.y);
    // Through a narrow lens the picture moves no faster than through the rig's own.
    double fineness = dg_exp(-draft->zoom * DG_LN2);
    vec3 spin = commanded_spin(settings, input);
    return (flight_command){vec3_scale(move, speed),
                            {spin.x * fineness, spin.y * fineness, spin.z},
                            vec3_scale(mouse, settings->mouse_sensitivity * fineness)};
}

static vec3 commanded_world_velocity(const flight_draft *draft, vec3 local) {
    if (!draft->settings->fixed_up) return quat_rotate(draft->rotation, local);
    if (draft->settings->level_movement) return quat_rotate(flight_heading(draft), local);
    // Forward and up are not at right angles here, so their sum could be faster than either.
    vec3 along_view = quat_rotate(draft->rotation, (vec3){local.x, 0, local.z});
    return vec3_limit(vec3_along(along_view, draft->up, local.y), vec3_length(local));
}

// Eases a rate towards a goal that moves linearly, and returns the rate's integral.
static vec3 ease_flight_rate(vec3 *rate, vec3 first_goal, vec3 last_goal, double half_life,
                             double dt) {
    dg_damped_vec3 eased = {.value = *rate, .goal = first_goal};
    dg_damp_vec3(&eased, last_goal, DG_DAMPING_EXPONENTIAL, half_life, dt);
    vec3 gain = vec3_sub(eased.value, *rate);
    bool rests = vec3_is_zero(last_goal) && vec3_length(eased.value) < FLIGHT_RESTING_RATE;
    *rate = rests ? VEC3_ZERO : eased.value;
    return vec3_along(vec3_scale(vec3_add(first_goal, last_goal), dt / 2), gain,
                      -half_life / DG_LN2);
}

// Returns the displacement. The mouse is taken to have moved steadily through the step.
static vec3 fly_freely(flight_draft *draft, const flight_command *command, double dt) {
    const dg_flight_settings *settings = draft->settings;
    double half_life =
        vec3_is_zero(command->velocity) ? settings->coast_half_life : settings->move_half_life;
    // The slack keeps a step of exactly so many pieces from being rounded up to one more.
    int pieces = (int)dg_clamp(ceil(dt * FLIGHT_PIECES_A_SECOND - 1e-6), 1, FLIGHT_MOST_PIECES);
    double piece = dt / pieces;
    vec3 travel = VEC3_ZERO;
    vec3 goal = commanded_world_velocity(draft, command->velocity);
    for (int i = 0; i < pieces; i++) {
        vec3 angles = ease_flight_rate(&draft->spin, command->spin, command->spin,
                                       settings->turn_half_life, piece);
        turn_flight(draft, vec3_along(angles, command->turn, 1.0 / pieces));
        double most_roll = settings->fixed_up ? settings->roll_limit : 0;
        draft->roll = dg_clamp(draft->roll + angles.z, -most_roll, most_roll);
        vec3 first_goal = goal;
        goal = commanded_world_velocity(draft, command->velocity);
        travel = vec3_add(travel,
                          ease_flight_rate(&draft->velocity, first_goal, goal, half_life, piece));
    }
    return travel;
}

static void step_flight_speed(flight_draft *draft, double notches) {
    const dg_flight_settings *settings = draft->settings;
    draft->speed_scale = dg_clamp(draft->speed_scale * dg_pow(settings->speed_ratio, notches),
                                  settings->speed_scale_min, settings->speed_scale_max);
}

// A flight that finds itself beyond its tether is drawn in with this half-life, in seconds.
static const double TETHER_HALF_LIFE = 0.2;

// Shortens `travel` to the tether, along whose end the flight then slides.
static vec3 hold_to_tether(flight_draft *draft, const dg_flight *flight, vec3 travel, double dt) {
    double tether = dg_length_in(&draft->converter, draft->settings->tether);
    vec3 start = dg_point_in(&draft->converter, vec3_sub(flight->position, flight->anchor));
    vec3 end = vec3_add(start, travel);
    if (tether == 0 || vec3_length(end) <= tether) return travel;
    tether += dg_max(vec3_length(start) - tether, 0) * dg_decay(TETHER_HALF_LIFE, dt);
    vec3 outwards = vec3_direction(end, VEC3_ZERO);
    draft->velocity =
        vec3_along(draft->velocity, outwards, -dg_max(vec3_dot(draft->velocity, outwards), 0));
    return vec3_sub(vec3_limit(end, tether), start);
}

dg_status dg_flight_apply(dg_flight *flight, const dg_flight_input *input, double dt) {
    dg_flight_input now = input ? *input : (dg_flight_input){.rise = 0};
    flight_draft draft;
    if (!dg_need_duration("dt", dt) || open_flight(&draft, flight) != DG_OK ||
        !need_flight_input(&now, &flight->space)) {
        return DG_ERROR_ARGUMENT;
    }
    step_flight_speed(&draft, now.speed_steps);
    turn_flight(&draft, VEC3_ZERO);
    dt = dg_min(dt, FLIGHT_LONGEST_STEP);
    const dg_flight_settings *settings = draft.settings;
    draft.zoom = dg_clamp(draft.zoom + dg_clamp(now.zoom, -1, 1) * settings->zoom_speed * dt,
                          0 - settings->zoom_out, settings->zoom_in);
    flight_command command = read_flight_input(&draft, &now);
    vec3 travel = hold_to_tether(&draft, flight, fly_freely(&draft, &command, dt), dt);
    if (dg_geometry_of(now.scene)) {
        DG_TRY(slide_flight(&draft, now.scene, now.filter, flight->position, &travel));
    }
    vec3 position = vec3_add(flight->position, dg_point_out(&draft.converter, travel));
    return commit_flight(&draft, position, flight);
}
