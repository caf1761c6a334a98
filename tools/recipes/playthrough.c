#include "recipes/playthrough.h"

#include <math.h>
#include <stdlib.h>

#define main example_main
int main(void);
#include "../../examples/action.c" // NOLINT(bugprone-suspicious-include): it is what is played.
#undef main

// North is -Z, and the hero starts at the origin.
const aabb VILLAGE[] = {
    {{-40, 170}, {-0.5, 0}, {-120, 40}},
    // Houses, and stairs up to a terrace.
    {{-9, -3}, {0, 5}, {-14, -2}},
    {{-2, 6}, {0, 4}, {-24, -17}},
    {{4, 10}, {0, 4}, {-5, 2}},
    {{19, 29}, {0, 5}, {-8, -1}},
    {{8, 18}, {0, 0.3}, {-14, -10}},
    {{8.6, 18}, {0.3, 0.6}, {-14, -10}},
    {{9.2, 18}, {0.6, 0.9}, {-14, -10}},
    {{9.8, 18}, {0.9, 1.2}, {-14, -10}},
    {{10.4, 18}, {1.2, 1.5}, {-14, -10}},
    {{11, 18}, {1.5, 1.8}, {-14, -10}},
    {{11.6, 18}, {1.8, 2.1}, {-14, -10}},
    {{12.2, 18}, {2.1, 2.4}, {-14, -10}},
    // An avenue of pillars, and a low wall to creep along.
    {{21.6, 22.4}, {0, 4}, {-17, -16.2}},
    {{25.6, 26.4}, {0, 4}, {-17, -16.2}},
    {{21.6, 22.4}, {0, 4}, {-23, -22.2}},
    {{25.6, 26.4}, {0, 4}, {-23, -22.2}},
    {{21.6, 22.4}, {0, 4}, {-29, -28.2}},
    {{25.6, 26.4}, {0, 4}, {-29, -28.2}},
    {{22.7, 23.2}, {0, 1.2}, {-42, -33}},
    // The foes' yard, the villager's wall, and a tower.
    {{14, 34}, {0, 3}, {-61, -60.5}},
    {{13.5, 14}, {0, 3}, {-61, -44}},
    {{30, 36}, {0, 3}, {-47.5, -47}},
    {{46, 48}, {0, 6}, {-55, -53}},
    {{45.4, 48.6}, {6, 7}, {-55.6, -52.4}},
    // A room with a door to the west and one to the east.
    {{52, 52.3}, {0, 3.4}, {-47, -43.8}},
    {{52, 52.3}, {0, 3.4}, {-42.2, -39}},
    {{52, 52.3}, {2.4, 3.4}, {-43.8, -42.2}},
    {{59.7, 60}, {0, 3.4}, {-47, -43.8}},
    {{59.7, 60}, {0, 3.4}, {-42.2, -39}},
    {{59.7, 60}, {2.4, 3.4}, {-43.8, -42.2}},
    {{52, 60}, {0, 3.4}, {-47.3, -47}},
    {{52, 60}, {0, 3.4}, {-39, -38.7}},
    {{52, 60}, {3.4, 3.7}, {-47.3, -38.7}},
    {{55, 57}, {0, 0.8}, {-44.2, -43.2}},
    // Along the road.
    {{76, 84}, {0, 5}, {-56, -49}},
    {{78, 88}, {0, 4}, {-36, -29}},
    {{92, 99}, {0, 6}, {-63, -55}},
    {{108, 116}, {0, 4}, {-46, -39}},
    {{106, 110}, {0, 3}, {-82, -76}},
    {{123, 129}, {0, 4}, {-80, -72}},
    {{119.5, 120.1}, {0, 3}, {-84.6, -84}},
};
const size_t VILLAGE_SIZE = sizeof VILLAGE / sizeof *VILLAGE;

bool village_level(level *out, failure *why) {
    *out = (level){0};
    for (size_t i = 0; i < VILLAGE_SIZE; i++)
        if (!level_add_box(out, VILLAGE[i], why)) return false;
    return true;
}

/// A stretch of play: the hero goes to (x, z), with the pad held as `pad` says.
typedef struct beat {
    const char *recipe;
    double seconds, x, z;
    game pad;
    /// The first foe runs at the hero.
    bool is_hunted;
} beat;

#define IDLE .pad = {.sprint = 0}
static const beat BEATS[] = {
    {"explore", 1.8, 0, -7, IDLE},
    {"explore", 1.8, 5.5, -12, IDLE},
    {"explore", 3.2, 17.5, -12, IDLE},
    {"explore", 1.5, 17.5, -12, IDLE},
    {NULL, 2, 24, -12, IDLE},
    {NULL, 0.7, 24, -12, .pad = {.look.stick = {-0.8f, 0}}},
    {"wall", 2.5, 24, -8.45, IDLE},
    {"wall", 1.5, 24, -8.45, IDLE},
    {"wall", 1.5, 24, -12, IDLE},
    {"mix", 3, 24, -32, .pad = {.sprint = 1}},
    {"mix", 1, 24, -35, IDLE},
    {"mix", 2.5, 24, -39, .pad = {.crouch = 1}},
    {NULL, 1.5, 24, -44, IDLE},
    {"aim", 0.5, 24, -44, IDLE},
    {"aim", 1.6, 24.5, -44, .pad = {.aims = true, .look.stick = {0, 0.25f}}},
    {"aim", 1.6, 24, -44, .pad = {.aims = true, .left_shoulder = true}},
    {"aim", 0.8, 24, -45, IDLE},
    {"lock-on", 1.8, 23, -48, .pad = {.locks = true}},
    {"lock-on", 1.6, 22, -48, .pad = {.locks = true, .flick = {-1, 0}}},
    {"lock-on", 1.2, 24, -47, .pad = {.locks = true, .flick = {1, 0}}},
    {"lock-on", 1.6, 26, -47, .pad = {.locks = true, .flick = {1, 0}}},
    {NULL, 1.5, 29, -45.8, IDLE},
    {"dialogue", 1.2, 31.5, -46, IDLE},
    {"dialogue", 2.2, 31.5, -46, .pad = {.partner = VILLAGER}},
    {"dialogue", 1.4, 31.5, -46, .pad = {.partner = VILLAGER, .answers = true}},
    {"dialogue", 1.2, 31.5, -46, .pad = {.partner = VILLAGER}},
    {NULL, 2.2, 37, -43, IDLE},
    {"interest", 3.5, 45, -43, IDLE},
    {"interest", 0.5, 46, -43, .pad = {.look.stick = {0.8f, -0.3f}}},
    {"interest", 1, 48.5, -43, IDLE},
    {"room", 1.8, 53.5, -43, IDLE},
    {"room", 1.5, 55.5, -40.8, IDLE},
    {"room", 1.5, 58.3, -43, IDLE},
    {"room", 2, 64, -43, IDLE},
    {"vehicle", 1, 67, -43, IDLE},
    {"vehicle", 1.5, 77, -43, .pad = {.vehicle = CAR}},
    {"vehicle", 1.3, 99, -45, .pad = {.vehicle = CAR}},
    {"vehicle", 1.2, 113, -59, .pad = {.vehicle = CAR}},
    {"vehicle", 1.5, 116, -72, .pad = {.vehicle = CAR}},
    {"vehicle", 0.8, 116, -72, .pad = {.vehicle = CAR}},
    {NULL, 2, 117, -78, IDLE},
    {"map", 0.5, 117, -79, IDLE},
    {"map", 2.5, 117, -83, .pad = {.shows_map = true}},
    {"map", 1.5, 117, -86, IDLE},
    {NULL, 4, 121, -92, IDLE, .is_hunted = true},
    {"kill-cam", 1, 121, -92, IDLE, .is_hunted = true},
    {"kill-cam", 5, 121, -92, .pad = {.killer = FIRST_FOE}},
    {NULL, 3, 114, -98, IDLE},
    {"photo", 0.8, 113, -100, IDLE},
    {"photo", 2.6, 113, -100,
     .pad = {.takes_photo = true, .fly = {{1, 0.1f}, .stick = {-0.66f, 0}}}},
    {"photo", 1, 113, -100, .pad = {.takes_photo = true, .fly = {.roll = 0.4f, .zoom = 0.5f}}},
    {"photo", 0.6, 113, -100, .pad = {.takes_photo = true}},
    {"photo", 1.2, 112, -103, IDLE},
};

static const double TICK = 1.0 / RATE, GRAVITY = 14, STEP_HEIGHT = 0.35, STRIDE_LAG = 0.12;
static const double DRIVE_LAG = 0.45, STANDING = 1.8, CROUCHED = 1.25, HUNTERS_SPEED = 3.6;

static const game START = {
    .actors = {{HERO, .height = 1.8f},
               {VILLAGER, {33, 0, -46}, {0, 0.7071f, 0, 0.7071f}, .height = 1.55f},
               {CAR, {67, 0, -43}, .rotation = {0, -0.7071f, 0, 0.7071f}},
               {3, {19.5, 0, -54}, {0, 1, 0, 0}, .height = 1.8f},
               {4, {24, 0, -55}, {0, 1, 0, 0}, .height = 2.6f},
               {5, {29, 0, -54}, {0, 1, 0, 0}, .height = 1.8f}},
    .sight = {{47, 4, -54}, .radius = 21, .weight = 0.8f},
    .room = {.pose.position = {56, 1.5, -43}, .half_size = {3.2f, 2, 4}, .exit_margin = 0.3f},
};

/// The game: where its script wants the hero, and how he is falling.
typedef struct play {
    game now;
    double x, z, fall;
} play;

static double ground_under(dg_dvec3 feet) {
    double top = 0;
    for (const aabb *box = VILLAGE; box < VILLAGE + VILLAGE_SIZE; box++)
        if (feet.x >= box->x[0] && feet.x <= box->x[1] && feet.z >= box->z[0] &&
            feet.z <= box->z[1] && box->y[1] <= feet.y + STEP_HEIGHT)
            top = fmax(top, box->y[1]);
    return top;
}

static void walk(dg_target *actor, double east, double south) {
    actor->position.x += east;
    actor->position.z += south;
    double half_yaw = atan2(-east, -south) / 2;
    if (hypot(east, south) > 0.2 * TICK)
        actor->rotation = (dg_quat){0, (float)sin(half_yaw), 0, (float)cos(half_yaw)};
}

static void move_hero(play *self) {
    game *now = &self->now;
    dg_target *hero = &now->actors[HERO];
    double share = TICK / (now->vehicle ? DRIVE_LAG : STRIDE_LAG);
    walk(hero, share * (self->x - hero->position.x), share * (self->z - hero->position.z));
    if (now->aims || now->locks) hero->rotation = (dg_quat){.w = 1};
    double ground = ground_under(hero->position);
    self->fall = hero->position.y > ground ? self->fall + GRAVITY * TICK : 0;
    hero->position.y = fmax(hero->position.y - self->fall * TICK, ground);
    hero->airborne = hero->position.y > ground;
    hero->height += ((float)(now->crouch > 0 ? CROUCHED : STANDING) - hero->height) * 0.15f;
    if (!now->vehicle) return;
    now->actors[CAR].position = hero->position;
    now->actors[CAR].rotation = hero->rotation;
}

static void hunt(dg_target *foe, dg_dvec3 prey, bool starts) {
    if (starts) foe->position = (dg_dvec3){prey.x + 14, 0, prey.z - 16};
    double east = prey.x - foe->position.x, south = prey.z - foe->position.z;
    double gap = hypot(east, south), step = fmin(HUNTERS_SPEED * TICK, fmax(gap - 1.3, 0)) / gap;
    walk(foe, step * east, step * south);
}

static void run_game(play *self, const beat *played, long tick, long ticks) {
    game next = played->pad;
    for (int i = 0; i < ACTORS; i++) next.actors[i] = self->now.actors[i];
    next.sight = START.sight;
    next.room = START.room;
    next.scene = self->now.scene;
    if (tick > 0) next.flick = (dg_vec2){0};
    self->now = next;
    if (next.takes_photo || next.killer) return;
    self->x += (played->x - self->x) / (double)(ticks - tick);
    self->z += (played->z - self->z) / (double)(ticks - tick);
    move_hero(self);
    if (played->is_hunted)
        hunt(&self->now.actors[FIRST_FOE], self->now.actors[HERO].position,
             tick == 0 && !played[-1].is_hunted);
}

static bool play_beat(play *self, camera *view, const beat *played, moment_fn watch, void *user,
                      failure *why) {
    for (long tick = 0, ticks = lround(played->seconds * RATE); tick < ticks; tick++) {
        game before = self->now;
        run_game(self, played, tick, ticks);
        const game *now = &self->now;
        if (camera_tick(view, now)) return fail(why, "%s", dg_last_error()->message);
        moment seen = {played->recipe,
                       view->shot,
                       .enemy = view->enemy,
                       .is_driving = now->vehicle != 0,
                       .is_paused = now->takes_photo,
                       .asks_for_cut =
                           now->killer != before.killer || now->answers != before.answers};
        for (int i = 0; i < ACTORS; i++) seen.actors[i] = view->shown[i];
        if (!watch(user, &seen, why)) return false;
    }
    return true;
}

bool play_through(moment_fn watch, void *user, failure *why) {
    level village;
    dg_world *world = NULL;
    camera *view = calloc(1, sizeof *view);
    if (!view) return fail(why, "there is not enough memory for the camera");
    bool ok = village_level(&village, why) && level_create_world(&village, &world, why) &&
              (!camera_create(view, (dg_dvec3){52.9, 2.9, -46.4}) ||
               fail(why, "%s", dg_last_error()->message));
    play self = {.now = START};
    self.now.scene = dg_world_scene(world);
    for (size_t i = 0; ok && i < sizeof BEATS / sizeof *BEATS; i++)
        ok = play_beat(&self, view, &BEATS[i], watch, user, why);
    dg_director_destroy(view->director);
    free(view);
    dg_world_destroy(world);
    level_free(&village);
    return ok;
}
