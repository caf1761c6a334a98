// The route through the cave: a script of steps, played with abrupt starts and turns and then
// smoothed.
#include "cave/plan.h"

#include <stdlib.h>

typedef enum script_action {
    /// Straight to a place in a room.
    SCRIPT_GO,
    SCRIPT_FLY,
    /// Along a passage, as far as a share of its length.
    SCRIPT_FOLLOW,
    /// Around a room's middle, while the look control stays as it is.
    SCRIPT_CIRCLE,
    /// Turns on the spot to face a bearing.
    SCRIPT_FACE,
    SCRIPT_SWEEP,
    SCRIPT_DESTROY,
    /// Notes that the player is at a feature.
    SCRIPT_MARK,
} script_action;

typedef struct script_step {
    script_action action;
    cave_cell cell;
    /// From the room's middle. A circle turns through `bearing`.
    double bearing, distance, lift;
    double share, seconds;
    /// The body goes on facing as it did.
    bool strafes;
    cave_feature feature;
} script_step;

static const script_step SCRIPT[] = {
    {SCRIPT_MARK, .feature = CAVE_AT_ENTRANCE},
    {SCRIPT_FACE, .bearing = 0, .seconds = 0.7},
    {SCRIPT_FOLLOW, CAVE_S_BEND, .share = 0.5},
    {SCRIPT_MARK, .feature = CAVE_AT_S_BEND},
    {SCRIPT_FOLLOW, CAVE_S_BEND, .share = 1},
    {SCRIPT_FOLLOW, CAVE_LOW_TUNNEL, .share = 0.7},
    {SCRIPT_MARK, .feature = CAVE_AT_LOW_TUNNEL},
    {SCRIPT_FOLLOW, CAVE_CORNER, .share = 0.6},
    {SCRIPT_MARK, .feature = CAVE_AT_CORNER},
    {SCRIPT_FOLLOW, CAVE_DOORWAY, .share = 0.5},
    {SCRIPT_MARK, .feature = CAVE_AT_DOORWAY},

    {SCRIPT_GO, CAVE_HALL, .bearing = 90, .distance = 5.4},
    {SCRIPT_GO, CAVE_HALL, .bearing = 70, .distance = 5},
    {SCRIPT_FACE, .bearing = -20, .seconds = 0.8},
    {SCRIPT_MARK, .feature = CAVE_AT_WALL_HUGGER},
    {SCRIPT_FACE, .bearing = -20, .seconds = 0.4},

    // The look stays put, so the pillar comes between the player and where the camera wants to be.
    {SCRIPT_GO, CAVE_HALL, .bearing = 70, .distance = 2.2},
    {SCRIPT_CIRCLE, CAVE_HALL, .bearing = 180},
    {SCRIPT_MARK, .feature = CAVE_AT_PILLAR},
    {SCRIPT_CIRCLE, CAVE_HALL, .bearing = 290},

    {SCRIPT_GO, CAVE_HALL, .bearing = 180, .distance = 5.7},
    {SCRIPT_FACE, .bearing = 10, .seconds = 1.8},
    {SCRIPT_MARK, .feature = CAVE_AT_SECRET_WALL},
    {SCRIPT_FACE, .bearing = 10, .seconds = 0.4},
    {SCRIPT_GO, CAVE_HALL, .bearing = 140, .distance = 5.75, .strafes = true},
    {SCRIPT_FACE, .bearing = -40, .seconds = 0.8},
    {SCRIPT_SWEEP, .seconds = 1.6, .feature = CAVE_AT_WEAPON_SWEEP},

    {SCRIPT_GO, CAVE_HALL, .bearing = 70, .distance = 3},
    {SCRIPT_GO, CAVE_HALL, .bearing = 0, .distance = 5.7},
    {SCRIPT_FACE, .bearing = -170, .seconds = 1.6},
    {SCRIPT_MARK, .feature = CAVE_AT_DEN_WALL},
    {SCRIPT_FACE, .bearing = -170, .seconds = 0.4},
    {SCRIPT_GO, CAVE_HALL, .bearing = -45, .distance = 2.4},
    {SCRIPT_FACE, .bearing = -100, .seconds = 0.9},
    {SCRIPT_MARK, .feature = CAVE_AT_BRANCHES},
    {SCRIPT_GO, CAVE_HALL, .bearing = -120, .distance = 5.5},

    {SCRIPT_FOLLOW, CAVE_SPIRAL, .share = 0.5},
    {SCRIPT_MARK, .feature = CAVE_AT_SPIRAL},
    {SCRIPT_FOLLOW, CAVE_SPIRAL, .share = 1},
    {SCRIPT_GO, CAVE_SHAFT, .bearing = 90, .distance = 1},
    {SCRIPT_FLY, CAVE_SHAFT, .bearing = -60, .distance = 1.2, .lift = 5.5},
    {SCRIPT_MARK, .feature = CAVE_AT_SHAFT},
    {SCRIPT_FLY, CAVE_SHAFT, .bearing = 180, .distance = 1, .lift = 11.5},
    {SCRIPT_FLY, CAVE_SHAFT, .bearing = 180, .distance = 3.45, .lift = 11},
    {SCRIPT_FOLLOW, CAVE_GALLERY, .share = 1},

    {SCRIPT_GO, CAVE_LANDING, .bearing = 0, .distance = 2.2},
    {SCRIPT_GO, CAVE_LANDING, .bearing = 65, .distance = 2.3},
    {SCRIPT_FACE, .bearing = -90, .seconds = 1.8},
    {SCRIPT_GO, CAVE_LANDING, .bearing = 90, .distance = 2.3, .strafes = true},
    {SCRIPT_MARK, .feature = CAVE_AT_BREAKABLE_WALL},
    {.action = SCRIPT_DESTROY},
    {SCRIPT_GO, CAVE_LANDING, .bearing = 105, .distance = 2.3, .strafes = true},
    {SCRIPT_FACE, .bearing = -90, .seconds = 1},
    {SCRIPT_FACE, .bearing = 80, .seconds = 1.4},
    {SCRIPT_FOLLOW, CAVE_BREACH, .share = 1},
    {SCRIPT_GO, CAVE_VAULT, .bearing = -90, .distance = 1},
    {SCRIPT_MARK, .feature = CAVE_AT_VAULT},
    {SCRIPT_FACE, .bearing = 110, .seconds = 1},
};

const char *cave_feature_name(cave_feature feature) {
    static const char *const NAMES[CAVE_FEATURE_COUNT] = {
        "entrance",    "s-bend", "low-tunnel",  "corner",         "doorway",
        "wall-hugger", "pillar", "secret-wall", "weapon-sweep",   "den-wall",
        "branches",    "spiral", "shaft",       "breakable-wall", "vault",
    };
    return NAMES[feature];
}

#define RATE 60.0
#define MAX_TICKS 6000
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

typedef struct script_player {
    cave_route *route;
    /// What the next tick is, and what its angles turn towards.
    cave_tick now;
    double wanted_facing, wanted_yaw, wanted_pitch;
    /// How far along which passage the player has come.
    cave_cell passage;
    double along;
} script_player;

static double turn_towards(double from, double to, double speed) {
    return from + fmax(-speed / RATE, fmin(speed / RATE, remainder(to - from, 360)));
}

static void emit(script_player *player) {
    cave_tick *now = &player->now;
    now->facing = turn_towards(now->facing, player->wanted_facing, BODY_TURN);
    now->row.yaw = turn_towards(now->row.yaw, player->wanted_yaw, LOOK_TURN);
    now->row.pitch = turn_towards(now->row.pitch, player->wanted_pitch, LOOK_TURN / 3);
    if (player->route->count < MAX_TICKS) player->route->ticks[player->route->count++] = *now;
}

static void move(script_player *player, dg_dvec3 to, bool turns_body, bool turns_look) {
    dg_dvec3 by = dvec3_sub(to, player->now.row.position);
    double slope = atan2(by.y, hypot(by.x, by.z)) / PLAN_RADIANS;
    if (turns_body) player->wanted_facing = atan2(-by.x, -by.z) / PLAN_RADIANS;
    if (turns_look) player->wanted_yaw = player->wanted_facing;
    player->wanted_pitch = LEVEL_PITCH + PITCH_FOLLOWING * slope;
    player->now.row.position = to;
    emit(player);
}

static int ticks_in(double seconds) { return (int)lround(seconds * RATE); }

static void go(script_player *player, dg_dvec3 to, double speed, bool turns) {
    dg_dvec3 from = player->now.row.position;
    int count = ticks_in(dvec3_distance(from, to) / speed);
    for (int i = 1; i <= count; i++)
        move(player, dvec3_mix(from, to, (double)i / count), turns, turns);
}

static void follow(script_player *player, const script_step *step) {
    if (player->passage != step->cell) {
        // What is left of the passage before is straight.
        go(player, plan_section_at(step->cell, 0).floor, WALK_SPEED, true);
        player->passage = step->cell;
        player->along = 0;
    }
    double from = player->along, to = step->share * plan_length(step->cell);
    int count = ticks_in((to - from) / WALK_SPEED);
    for (int i = 1; i <= count; i++)
        move(player, plan_section_at(step->cell, from + (to - from) * i / count).floor, true, true);
    player->along = to;
}

static void circle(script_player *player, const script_step *step) {
    dg_dvec3 centre = plan_centre(step->cell), out = dvec3_sub(player->now.row.position, centre);
    double radius = dvec3_length(out), start = atan2(-out.x, -out.z) / PLAN_RADIANS;
    int count = ticks_in(radius * step->bearing * PLAN_RADIANS / CAREFUL_SPEED);
    for (int i = 1; i <= count; i++)
        move(player, plan_step(centre, start + step->bearing * i / count, radius), true, false);
}

static void sweep(script_player *player, const script_step *step) {
    cave_tick *now = &player->now;
    dg_dvec3 chest = plan_raise(now->row.position, HILT_HEIGHT);
    int count = ticks_in(step->seconds);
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

static void play_step(script_player *player, const script_step *step) {
    cave_route *played = player->route;
    player->now.row.body.airborne = step->action == SCRIPT_FLY;
    switch (step->action) {
    case SCRIPT_GO:
        go(player, place_of(step), step->strafes ? CAREFUL_SPEED : WALK_SPEED, !step->strafes);
        break;
    case SCRIPT_FLY: go(player, place_of(step), FLIGHT_SPEED, true); break;
    case SCRIPT_FOLLOW: follow(player, step); break;
    case SCRIPT_CIRCLE: circle(player, step); break;
    case SCRIPT_FACE:
        player->wanted_facing = player->wanted_yaw = step->bearing;
        for (int i = ticks_in(step->seconds); i > 0; i--) emit(player);
        break;
    case SCRIPT_SWEEP: sweep(player, step); break;
    case SCRIPT_DESTROY: player->now.wall_is_destroyed = true; break;
    case SCRIPT_MARK: played->at[step->feature] = played->count ? played->count - 1 : 0; break;
    }
}

/// A moving average, which repeats the first and last ticks at the ends.
static void smooth(const cave_tick *from, cave_tick *to, size_t count) {
    const double weight = 1.0 / (2 * SMOOTHING_REACH + 1);
    for (size_t i = 0; i < count; i++) {
        to[i] = from[i];
        dg_dvec3 position = {0}, angles = {0};
        for (size_t k = i; k <= i + 2 * (size_t)SMOOTHING_REACH; k++) {
            size_t index = k < SMOOTHING_REACH ? 0 : k - SMOOTHING_REACH;
            const cave_tick *other = &from[index < count ? index : count - 1];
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

static void finish(cave_tick *tick, size_t index) {
    route_row *row = &tick->row;
    row->t = (double)index / RATE;
    row->dt = index ? row->t - (double)(index - 1) / RATE : 0;
    row->rig = "";
    // A slow sway, as a player on a stick would add.
    row->yaw += 10 * sin(2 * DG_PI * row->t / 5);
    row->pitch += 4 * sin(2 * DG_PI * row->t / 7);
    row->body.has_rotation = true;
    row->body.rotation = cave_rotation(tick->facing);
}

bool cave_route_create(cave_route *out, failure *why) {
    *out = (cave_route){.ticks = calloc(MAX_TICKS, sizeof *out->ticks)};
    cave_tick *spare = calloc(MAX_TICKS, sizeof *spare);
    if (!out->ticks || !spare) {
        free(spare);
        cave_route_free(out);
        return fail(why, "there is not enough memory for the route");
    }
    script_player player = {
        .route = out, .now.row.pitch = LEVEL_PITCH, .wanted_pitch = LEVEL_PITCH};
    for (size_t i = 0; i < sizeof SCRIPT / sizeof *SCRIPT; i++) play_step(&player, &SCRIPT[i]);
    smooth(out->ticks, spare, out->count);
    smooth(spare, out->ticks, out->count);
    free(spare);
    for (size_t i = 0; i < out->count; i++) finish(&out->ticks[i], i);
    return true;
}

void cave_route_free(cave_route *unwanted) {
    free(unwanted->ticks);
    *unwanted = (cave_route){0};
}
