// One action game's whole camera. The game says what is happening, and nothing here places an eye.
#include <dollygrip/dollygrip.h>
#include <stdio.h>
#include <string.h>

// Actors' ids are their places in the list, and the foes come last.
enum { RATE = 60, KILL_CAM_TICKS = 5 * RATE, HERO = 0, FIRST_FOE = 3, ACTORS = 6 };
enum { ROAM, WALK, RUN, CROUCH, AIM, AIM_LEFT, LOCK, ASK, ANSWER, ROOM, DRIVE, MAP, PHOTO, RIGS };

typedef struct game {
    dg_target actors[ACTORS];
    dg_aim_input look;    // The right stick.
    dg_vec2 flick;        // The same, in the tick that it goes over.
    dg_flight_input fly;  // All of the pad, in photo mode.
    float sprint, crouch; // From 0 to 1.
    bool aims, left_shoulder, locks, answers, shows_map, takes_photo;
    uint64_t partner, vehicle, killer; // 0 for none.
    dg_point_of_interest sight;
    dg_zone room;
    const dg_scene *scene;
} game;

typedef struct camera {
    dg_director *director;
    dg_sample shot; // Draw from this, with the actors at `shown`.
    const dg_target *shown;
    dg_aim aim; // Move the hero by dg_aim_movement.
    dg_flight flight;
    dg_zone_state room;
    uint64_t enemy;
    dg_target past[KILL_CAM_TICKS][ACTORS];
    unsigned recorded, replayed;
} camera;

static dg_status camera_create(camera *c, dg_dvec3 corner_of_room) {
    static const char *const NAMES[RIGS] = {"roam",     "walk", "run",  "crouch", "aim",
                                            "aim-left", "lock", "ask",  "answer", "room",
                                            "drive",    "map",  "photo"};
    static dg_rig_def rigs[RIGS];
    for (int i = ROAM; i <= CROUCH; i++) rigs[i] = dg_rig_preset(DG_PRESET_ADVENTURE, NULL);
    rigs[AIM] = rigs[AIM_LEFT] = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    rigs[LOCK] = dg_rig_preset(DG_PRESET_LOCK_ON, NULL);
    rigs[ASK] = rigs[ANSWER] = dg_rig_preset(DG_PRESET_DIALOGUE, NULL);
    rigs[ROOM] = rigs[MAP] = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rigs[DRIVE] = dg_rig_preset(DG_PRESET_CHASE, NULL);
    rigs[PHOTO] = dg_rig_preset(DG_PRESET_PHOTO, NULL);
    for (int i = 0; i < RIGS; i++) snprintf(rigs[i].name, DG_NAME_SIZE, "%s", NAMES[i]);
    rigs[ROAM].recipe = DG_RECIPE_MIX;
    rigs[ROAM].mix = (dg_mix_def){"walk", "run", "crouch", .half_life = 0.25f};
    rigs[RUN].lens.fov_y = dg_radians(72);
    rigs[CROUCH].follow.pivot_height = 1;
    rigs[CROUCH].orbit.distance = 2.6f;
    rigs[AIM_LEFT].orbit.shoulder = -0.5f;
    rigs[ANSWER].dialogue.shot = DG_DIALOGUE_REVERSE;
    rigs[ROOM].recipe = DG_RECIPE_FIXED;
    rigs[ROOM].fixed = (dg_fixed_def){.position = corner_of_room, .track_target = true};
    rigs[MAP].lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    c->aim = dg_aim_from_settings(&rigs[ROAM].aim, NULL);
    c->aim.follows_view = true;
    c->flight = dg_flight_from_settings(&rigs[PHOTO].flight, NULL);

    // After a shot that the stick did not steer, the player goes on looking the same way.
    const dg_transition onward = {.duration = 0.8f, .handover = DG_HANDOVER_HEADING};
    const dg_transition cut = {0}, slow = {.duration = 1};
    const dg_transition_rule rules[] = {
        {"ask", "answer", cut}, {"answer", "ask", cut}, {"lock", "*", onward},
        {"drive", "*", onward}, {"*", "room", slow},    {"room", "*", slow},
        {"*", "ask", slow},     {"*", "map", slow},     {"map", "*", slow}};
    dg_status status = dg_director_create(&c->director, &rigs[ROAM], NULL, NULL);
    for (dg_rig_id i = 1, id; i < RIGS && !status; i++)
        status = dg_director_add_rig(c->director, &rigs[i], &id, NULL);
    return status ? status : dg_director_set_transitions(c->director, rules, 9, NULL);
}

static dg_request wanted_shot(const camera *c, const game *g) {
    if (g->takes_photo) return (dg_request){.rig = PHOTO};
    if (g->killer)
        return (dg_request){.rig = LOCK, .roles = {.follow = g->killer, .look_at = HERO}};
    if (g->partner)
        return (dg_request){.rig = g->answers ? ANSWER : ASK, .roles = {.look_at = g->partner}};
    if (g->vehicle) return (dg_request){.rig = DRIVE, .roles = {.follow = g->vehicle}};
    if (g->shows_map) return (dg_request){.rig = MAP};
    if (g->aims) return (dg_request){.rig = g->left_shoulder ? AIM_LEFT : AIM};
    if (c->enemy) return (dg_request){.rig = LOCK, .roles = {.look_at = c->enemy}};
    return (dg_request){.rig = c->room.active ? ROOM : ROAM};
}

// Records the actors through one life, and then plays them back until the killer is cleared.
static void run_kill_cam(camera *c, const game *g, dg_frame *frame) {
    frame->cut = (g->killer != 0) != (c->replayed != 0);
    if (frame->cut && !g->killer) c->recorded = 0;
    if (!g->killer || !c->recorded)
        memcpy(c->past[c->recorded++ % KILL_CAM_TICKS], g->actors, sizeof g->actors);
    c->replayed = g->killer ? c->replayed + (c->replayed < KILL_CAM_TICKS) : 0;
    unsigned oldest = c->recorded > KILL_CAM_TICKS ? c->recorded - KILL_CAM_TICKS : 0;
    unsigned tick = g->killer ? oldest + c->replayed - 1 : c->recorded;
    c->shown = c->past[(tick < c->recorded ? tick : c->recorded - 1) % KILL_CAM_TICKS];
}

static dg_status camera_tick(camera *c, const game *g) {
    // Photo mode pauses the game, and flies on the clock that goes on.
    dg_frame frame = {g->takes_photo ? 0 : 1.0 / RATE, 1.0 / RATE, .has_unscaled_dt = true};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    frame.scene = g->scene;
    if (g->takes_photo && c->shot.rig != PHOTO) dg_flight_take_over(&c->flight, &c->shot);
    dg_flight_input fly = g->fly;
    fly.scene = g->scene;
    if (g->takes_photo) dg_flight_apply(&c->flight, &fly, frame.unscaled_dt);
    if (!g->takes_photo) dg_aim_apply(&c->aim, &g->look, frame.dt);
    if (!g->takes_photo) run_kill_cam(c, g, &frame);

    dg_lock_query foes = {g->actors + FIRST_FOE, ACTORS - FIRST_FOE, .current = c->enemy,
                          .flick = g->flick, .range = 25};
    if (!g->locks) c->enemy = 0;
    if (g->locks && (!c->enemy || g->flick.x != 0))
        dg_choose_lock(&foes, &c->shot, g->scene, &c->enemy);
    dg_zone_set rooms = {&g->room, &c->room, 1, .started = true};
    dg_zones_update(&rooms, &g->actors[HERO].position, frame.dt, frame.cut, NULL);

    frame.aim = &c->aim;
    frame.flight = &c->flight;
    frame.targets = c->shown ? c->shown : g->actors;
    frame.target_count = ACTORS;
    frame.interests = &g->sight;
    frame.interest_count = g->sight.radius > 0;
    frame.weights[0] = (1 - g->sprint) * (1 - g->crouch);
    frame.weights[1] = g->sprint;
    frame.weights[2] = g->crouch;
    dg_request request = wanted_shot(c, g);
    dg_director_set_base(c->director, &request);
    dg_status status = dg_director_update(c->director, &frame, &c->shot);
    return status ? status : dg_aim_take_advice(&c->aim, &c->shot.aim_advice);
}

int main(void) {
    static camera view;
    game now = {.sprint = 1, .room = {.pose.position = {50, 0, 0}, .half_size = {4, 3, 4}}};
    for (unsigned i = 0; i < ACTORS; i++) now.actors[i].id = i;
    dg_status status = camera_create(&view, (dg_dvec3){53, 2.5, 3});
    for (int i = 0; i < RATE && !status; i++) status = camera_tick(&view, &now);
    if (status) puts(dg_last_error()->message);
    printf("sprinting, the lens is %.0f degrees\n", dg_degrees(view.shot.lens.fov_y));
    dg_director_destroy(view.director);
    return status != DG_OK;
}
