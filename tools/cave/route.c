// Plays the script with abrupt starts and turns, and then smooths it as a body and a thumb would.
#include "cave/script.h"

#include <stdlib.h>

#define RATE 60.0
#define MAX_MOMENTS 6000
#define WALK_SPEED 3.5
#define CAREFUL_SPEED 2.2
#define FLIGHT_SPEED 4.5
/// Degrees a second.
#define BODY_TURN 360.0
#define LOOK_TURN 150.0
#define LEVEL_PITCH (-14.0)
/// The share of the route's slope that the look follows.
#define PITCH_FOLLOWING 0.45
#define SMOOTHING_REACH 7
#define HILT_HEIGHT 1.2
#define HILT_REACH 0.4
#define TIP_REACH 1.3
/// Degrees by which the blade is raised as it passes behind the player.
#define BLADE_LIFT 65.0

typedef struct actor {
    cave_route *route;
    /// What the next moment is, and what its angles turn towards.
    cave_moment now;
    double wanted_facing, wanted_yaw, wanted_pitch;
    /// How far along which passage the player has come.
    cave_cell passage;
    double along;
} actor;

static double turn_towards(double from, double to, double speed) {
    return from + fmax(-speed / RATE, fmin(speed / RATE, remainder(to - from, 360)));
}

static void emit(actor *player) {
    cave_moment *now = &player->now;
    now->facing = turn_towards(now->facing, player->wanted_facing, BODY_TURN);
    now->row.yaw = turn_towards(now->row.yaw, player->wanted_yaw, LOOK_TURN);
    now->row.pitch = turn_towards(now->row.pitch, player->wanted_pitch, LOOK_TURN / 3);
    if (player->route->count < MAX_MOMENTS) player->route->moments[player->route->count++] = *now;
}

static void move(actor *player, dg_dvec3 to, bool turns_body, bool turns_look) {
    dg_dvec3 by = dvec3_sub(to, player->now.row.position);
    double slope = atan2(by.y, hypot(by.x, by.z)) / PLAN_RADIANS;
    if (turns_body) player->wanted_facing = atan2(-by.x, -by.z) / PLAN_RADIANS;
    if (turns_look) player->wanted_yaw = player->wanted_facing;
    player->wanted_pitch = LEVEL_PITCH + PITCH_FOLLOWING * slope;
    player->now.row.position = to;
    emit(player);
}

static int moments_in(double seconds) { return (int)lround(seconds * RATE); }

static void go(actor *player, dg_dvec3 to, double speed, bool turns) {
    dg_dvec3 from = player->now.row.position;
    int count = moments_in(dvec3_distance(from, to) / speed);
    for (int i = 1; i <= count; i++)
        move(player, dvec3_mix(from, to, (double)i / count), turns, turns);
}

static void follow(actor *player, const script_step *step) {
    if (player->passage != step->cell) {
        // What is left of the passage before is straight.
        go(player, plan_station_at(step->cell, 0).floor, WALK_SPEED, true);
        player->passage = step->cell;
        player->along = 0;
    }
    double from = player->along, to = step->share * plan_length(step->cell);
    int count = moments_in((to - from) / WALK_SPEED);
    for (int i = 1; i <= count; i++)
        move(player, plan_station_at(step->cell, from + (to - from) * i / count).floor, true, true);
    player->along = to;
}

static void circle(actor *player, const script_step *step) {
    dg_dvec3 centre = plan_centre(step->cell), out = dvec3_sub(player->now.row.position, centre);
    double radius = dvec3_length(out), start = atan2(-out.x, -out.z) / PLAN_RADIANS;
    int count = moments_in(radius * step->bearing * PLAN_RADIANS / CAREFUL_SPEED);
    for (int i = 1; i <= count; i++)
        move(player, plan_step(centre, start + step->bearing * i / count, radius), true, false);
}

static void sweep(actor *player, const script_step *step) {
    cave_moment *now = &player->now;
    dg_dvec3 chest = plan_raise(now->row.position, HILT_HEIGHT);
    int count = moments_in(step->seconds);
    player->route->at[step->feature] = player->route->count + (size_t)(0.4 * count);
    now->has_weapon = true;
    // The sphere about the body's middle that holds the whole sweep.
    now->row.body.radius = (float)(TIP_REACH + HILT_HEIGHT - CAVE_BODY_HEIGHT / 2);
    for (int i = 0; i <= count; i++) {
        double angle = 360 * plan_ease((double)i / count);
        double lift = BLADE_LIFT * PLAN_RADIANS * fmax(0, -cos(angle * PLAN_RADIANS));
        dg_dvec3 blade =
            plan_raise(plan_step((dg_dvec3){0}, now->facing + angle, cos(lift)), sin(lift));
        now->weapon_hilt = dvec3_add(chest, dvec3_scale(blade, HILT_REACH));
        now->weapon_tip = dvec3_add(chest, dvec3_scale(blade, TIP_REACH));
        emit(player);
    }
    now->has_weapon = false;
    now->row.body.radius = 0;
}

static dg_dvec3 place_of(const script_step *step) {
    return plan_raise(plan_step(plan_centre(step->cell), step->bearing, step->distance),
                      step->lift);
}

static void act(actor *player, const script_step *step) {
    cave_route *played = player->route;
    player->now.row.body.airborne = step->action == SCRIPT_FLY;
    switch (step->action) {
    case SCRIPT_GO:
        go(player, place_of(step), step->sidles ? CAREFUL_SPEED : WALK_SPEED, !step->sidles);
        break;
    case SCRIPT_FLY: go(player, place_of(step), FLIGHT_SPEED, true); break;
    case SCRIPT_FOLLOW: follow(player, step); break;
    case SCRIPT_CIRCLE: circle(player, step); break;
    case SCRIPT_FACE:
        player->wanted_facing = player->wanted_yaw = step->bearing;
        for (int i = moments_in(step->seconds); i > 0; i--) emit(player);
        break;
    case SCRIPT_SWEEP: sweep(player, step); break;
    case SCRIPT_DESTROY: player->now.wall_is_destroyed = true; break;
    case SCRIPT_MARK: played->at[step->feature] = played->count ? played->count - 1 : 0; break;
    }
}

/// A moving average, in which the first and last moments go on for ever.
static void smooth(const cave_moment *from, cave_moment *to, size_t count) {
    const double weight = 1.0 / (2 * SMOOTHING_REACH + 1);
    for (size_t i = 0; i < count; i++) {
        to[i] = from[i];
        dg_dvec3 position = {0}, angles = {0};
        for (size_t k = i; k <= i + 2 * (size_t)SMOOTHING_REACH; k++) {
            size_t index = k < SMOOTHING_REACH ? 0 : k - SMOOTHING_REACH;
            const cave_moment *other = &from[index < count ? index : count - 1];
            to[i].row.body.airborne |= other->row.body.airborne;
            position = dvec3_add(position, other->row.position);
            angles = dvec3_add(angles, (dg_dvec3){other->row.yaw, other->row.pitch, other->facing});
        }
        to[i].row.position = dvec3_scale(position, weight);
        to[i].row.yaw = angles.x * weight;
        to[i].row.pitch = angles.y * weight;
        to[i].facing = angles.z * weight;
    }
}

static void finish(cave_moment *moment, size_t index) {
    route_row *row = &moment->row;
    row->t = (double)index / RATE;
    row->dt = index ? row->t - (double)(index - 1) / RATE : 0;
    row->rig = "";
    // No thumb is still.
    row->yaw += 10 * sin(2 * DG_PI * row->t / 5);
    row->pitch += 4 * sin(2 * DG_PI * row->t / 7);
    row->body.has_rotation = true;
    row->body.rotation = cave_rotation(moment->facing);
}

bool cave_route_create(cave_route *out, failure *why) {
    *out = (cave_route){.moments = calloc(MAX_MOMENTS, sizeof *out->moments)};
    cave_moment *spare = calloc(MAX_MOMENTS, sizeof *spare);
    if (!out->moments || !spare) {
        free(spare);
        cave_route_free(out);
        return fail(why, "there is not enough memory for the route");
    }
    actor player = {.route = out, .now.row.pitch = LEVEL_PITCH, .wanted_pitch = LEVEL_PITCH};
    for (size_t i = 0; i < CAVE_SCRIPT_LENGTH; i++) act(&player, &CAVE_SCRIPT[i]);
    smooth(out->moments, spare, out->count);
    smooth(spare, out->moments, out->count);
    free(spare);
    for (size_t i = 0; i < out->count; i++) finish(&out->moments[i], i);
    return true;
}

void cave_route_free(cave_route *unwanted) {
    free(unwanted->moments);
    *unwanted = (cave_route){0};
}
