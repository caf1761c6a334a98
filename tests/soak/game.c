#include "game.h"

enum { LAPS_AN_ACT = 3, AIM_TURNS_AN_ACT = 7, RAIL_LAPS_AN_ACT = 2, RAIL_CORNERS = 4 };
/// A power of two, so that the mouse's floats become angles exactly.
#define SENSITIVITY 0x1p-9f
#define PIVOT_HEIGHT 1.5

/// A square of 90 m, which passes through some of the level.
static const dg_path_point RAIL[RAIL_CORNERS] = {{.position = {-11.25, 3, -11.25}},
                                                 {.position = {11.25, 3, -11.25}},
                                                 {.position = {11.25, 3, 11.25}},
                                                 {.position = {-11.25, 3, 11.25}}};
#define RAIL_SPEED 3.0f

static dg_rig_def handheld(dg_preset preset) {
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    rig.noise.translation = 0.02f;
    rig.noise.rotation = rig.noise.roll = 0.01f;
    rig.noise.frequency = 1.3f;
    return rig;
}

static dg_rig_id add_rig(game *self, const dg_rig_def *rig) {
    dg_rig_id id;
    REQUIRE(dg_director_add_rig(self->director, rig, &id, NULL));
    self->looks_at[id] = rig->recipe == DG_RECIPE_LOCK_ON || rig->recipe == DG_RECIPE_DIALOGUE;
    return id;
}

// The 2D presets do not collide, and are played in flat.c.
static void add_rigs(game *self) {
    for (dg_preset preset = 1; preset < dg_preset_count(); preset++) {
        dg_rig_def rig = handheld(preset);
        if (rig.recipe == DG_RECIPE_PLANAR) continue;
        if (preset == DG_PRESET_MMO) rig.visibility.mode = DG_VISIBILITY_RECOVER;
        dg_rig_id id = add_rig(self, &rig);
        if (preset == DG_PRESET_PHOTO) self->photo_rig = id;
    }
    dg_rig_def mix = handheld(DG_PRESET_ADVENTURE), isometric = handheld(DG_PRESET_THIRD_PERSON);
    mix.name[0] = isometric.name[0] = '\0';
    mix.recipe = DG_RECIPE_MIX;
    mix.mix = (dg_mix_def){"adventure", "shoulder", "mmo", .half_life = 0.25f};
    add_rig(self, &mix);
    isometric.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    add_rig(self, &isometric);
    dg_rig_def rider = handheld(DG_PRESET_THIRD_PERSON);
    rider.name[0] = '\0';
    rider.recipe = DG_RECIPE_RAIL;
    rider.rail = (dg_rail_def){.path = "square",
                               .speed = RAIL_SPEED,
                               .duration = 1,
                               .at_end = DG_RAIL_END_LOOP,
                               .look = DG_RAIL_LOOK_TARGET};
    self->rail_rig = add_rig(self, &rider);
}

void game_open(game *self) {
    *self = (game){.aim = dg_aim_default(NULL), .playhead = dg_playhead_default()};
    self->aim.settings.mouse_sensitivity = SENSITIVITY;
    self->sent_pitch = self->aim.pitch;
    // On this layer the cutaway too must keep out of them.
    level_open(&self->level, dg_rig_preset(DG_PRESET_CUTAWAY, NULL).cutaway.protected_mask);
    dg_path_def square = {.name = "square",
                          .kind = DG_PATH_POLYLINE,
                          .closed = true,
                          .points = RAIL,
                          .point_count = RAIL_CORNERS};
    REQUIRE(dg_path_create(&self->rail, &square, NULL, NULL));

    dg_director_config config = dg_director_config_default();
    config.allocator = counting_allocator(&self->memory);
    config.max_rigs = MOST_RIGS;
    dg_rig_def base = handheld(DG_PRESET_THIRD_PERSON);
    base.assist.interest = 0; // Its eye must follow a formula.
    REQUIRE(dg_director_create(&self->director, &base, &config, NULL));
    add_rigs(self);
    REQUIRE(dg_trace_create(&self->trace, self->director, NULL, NULL));
    self->frame = (dg_frame){.viewport = {.width = 1920, .height = 1080},
                             .aim = &self->aim,
                             .scene = dg_world_scene(self->level.world),
                             .targets = self->targets,
                             .target_count = TARGETS,
                             .paths = (const dg_path *const *)&self->rail,
                             .path_count = 1,
                             .playhead = &self->playhead,
                             .interests = &self->interest};
    self->flight = dg_flight_default(NULL);
}

void game_close(game *self) {
    dg_trace_destroy(self->trace);
    dg_director_destroy(self->director);
    dg_path_destroy(self->rail);
    dg_world_destroy(self->level.world);
}

static double phase_of(const game *self) { return (double)self->now / ACT_LENGTH; }

// From -1 to 1, and at rest at both ends of an act.
static double swerve(const game *self, double rate) {
    double envelope = sin(DG_PI * phase_of(self));
    return envelope * envelope * sin(rate * self->now / SECOND);
}

static double yaw_in_act(const game *self) {
    return 2 * DG_PI * AIM_TURNS_AN_ACT * phase_of(self) + swerve(self, self->yaw_rate);
}

static double pitch_in_act(const game *self) { return -0.3 + 0.6 * swerve(self, self->pitch_rate); }

static double angle_on_lane(const game *self, int target) {
    return 2 * DG_PI * LAPS_AN_ACT * phase_of(self) + 0.2 * swerve(self, self->run_rate) +
           0.3 * target;
}

static vec3 place_on_lane(const game *self, int target) {
    double angle = angle_on_lane(self, target);
    double radius = LANE_RADIUS + 1.5 * swerve(self, self->run_rate / 2);
    return (vec3){radius * cos(angle), 0, -radius * sin(angle)};
}

static vec3 pivot_in_yard(const game *self) {
    return vec3_along(place_on_lane(self, 0), VEC3_UP, PIVOT_HEIGHT);
}

vec3 orbit_pivot(const game *self) {
    return from_yard(&self->level, self->yard, pivot_in_yard(self));
}

vec3 orbit_eye(const game *self) {
    double yaw = (double)self->sent_yaw, pitch = (double)self->sent_pitch;
    vec3 back = {sin(yaw) * cos(pitch), -sin(pitch), cos(yaw) * cos(pitch)};
    return from_yard(&self->level, self->yard, vec3_along(pivot_in_yard(self), back, ORBIT_RADIUS));
}

vec3 rail_eye(const game *self) {
    double sides = RAIL_CORNERS * RAIL_LAPS_AN_ACT * phase_of(self);
    int side = (int)sides;
    return from_yard(&self->level, 0,
                     vec3_lerp(RAIL[side % RAIL_CORNERS].position,
                               RAIL[(side + 1) % RAIL_CORNERS].position, sides - side));
}

static void carry_last_sample(game *self, const dg_rigid *warp) {
    dg_warp_point(warp, &self->last_eye);
    dg_warp_point(warp, &self->last_pivot);
}

// A warp leaves the rail behind. That is a teleport, which would start the noise afresh.
static bool needs_rail(const game *self) {
    for (int slot = 0; slot < OVERRIDES; slot++) {
        if (self->held[slot] == self->rail_rig) return true;
    }
    return self->shows_rail;
}

static void go_through_portal(game *self) {
    if (needs_rail(self)) return;
    dg_rigid portal = portal_from(&self->level, self->yard);
    dg_pose transform = {portal.translation, quat_narrow(portal.rotation)};
    REQUIRE(dg_director_warp(self->director, &transform));
    REQUIRE(dg_aim_warp(&self->aim, &transform.rotation));
    REQUIRE(dg_flight_warp(&self->flight, &transform));
    carry_last_sample(self, &portal);
    self->yard = !self->yard;
    self->warps++;
}

// The shifts lean one way, so that the coordinates grow all day.
static void shift_origin(game *self) {
    vec3 offset = vec3_along(random_in_cube(&self->dice, 500), VEC3_RIGHT, 100);
    REQUIRE(dg_director_shift_origin(self->director, &offset));
    REQUIRE(dg_flight_warp(&self->flight, &(dg_pose){offset, {0, 0, 0, 1}}));
    level_shift(&self->level, offset);
    carry_last_sample(self, &(dg_rigid){QUAT_IDENTITY, offset});
    self->shifts++;
}

static void let_go(game *self, uint32_t slot) {
    if (self->held[slot]) REQUIRE(dg_director_release(self->director, &self->tokens[slot]));
    self->held[slot] = 0;
}

static void change_shot(game *self) {
    rng *dice = &self->dice;
    dg_transition blend = {0};
    blend.duration = (float)random_between(dice, 0.2, 1.5);
    blend.easing = (dg_easing)random_below(dice, DG_EASING_COUNT);
    blend.path = (dg_blend_path)random_below(dice, DG_BLEND_PATH_COUNT);
    blend.keep_velocity = random_below(dice, 2);
    REQUIRE(dg_director_set_next_transition(self->director, &blend));

    uint32_t slot = random_below(dice, OVERRIDES);
    let_go(self, slot);
    if (random_below(dice, 3) == 0) return;
    self->next_rig = self->next_rig % self->rail_rig + 1;
    // The rail is in the first yard only.
    if (self->next_rig == self->rail_rig && self->yard != 0) go_through_portal(self);
    dg_request request = {.rig = self->next_rig,
                          .roles.look_at = self->looks_at[self->next_rig],
                          .priority = self->now};
    REQUIRE(dg_director_acquire(self->director, &request, &self->tokens[slot]));
    self->held[slot] = request.rig;
}

static void shake(game *self) {
    dg_impulse_kind kind = (dg_impulse_kind)random_below(&self->dice, DG_IMPULSE_LENS_KICK + 1);
    dg_impulse impulse = dg_impulse_preset(kind, (float)random_between(&self->dice, 0.2, 4), NULL);
    impulse.event_id = random_bits(&self->dice);
    REQUIRE(dg_director_add_impulse(self->director, &impulse));
    self->impulses++;
}

static void toggle_blocker(game *self) {
    if (self->frame.flight) return;
    int mover = (int)random_below(&self->dice, MOVERS);
    level_set_absent(&self->level, mover, !self->level.is_absent[STILL_BLOCKS + mover]);
    self->blocker_changes++;
}

static void let_things_happen(game *self) {
    static const struct {
        void (*happen)(game *self);
        uint32_t mean_frames_apart;
    } EVENTS[] = {{change_shot, 70},
                  {shake, 100},
                  {toggle_blocker, 60},
                  {go_through_portal, 400},
                  {shift_origin, 600}};
    for (size_t i = 0; i < sizeof EVENTS / sizeof *EVENTS; i++) {
        if (random_below(&self->dice, EVENTS[i].mean_frames_apart) == 0) EVENTS[i].happen(self);
    }
}

// Anticipation staggers its probes by the golden ratio, so that no two passes of a wall are alike.
// The scripted act, which has to repeat, does without it.
static void set_anticipation(game *self, bool is_on) {
    for (dg_rig_id id = 0; id <= self->rail_rig; id++) {
        dg_rig_def rig;
        REQUIRE(dg_director_get_rig(self->director, id, &rig));
        if (rig.anticipation.time > 0) self->anticipation[id] = rig.anticipation.time;
        rig.anticipation.time = is_on ? self->anticipation[id] : 0;
        REQUIRE(dg_director_edit_rig(self->director, id, &rig, NULL, NULL));
    }
}

void game_start_act(game *self, uint64_t seed) {
    self->acts_done += self->now == ACT_LENGTH;
    self->now = 0;
    self->is_scripted = seed == SCRIPTED_SEED;
    self->dice = (rng){seed};
    self->run_rate = random_between(&self->dice, 0.5, 1.5);
    self->yaw_rate = random_between(&self->dice, 0.5, 4);
    self->pitch_rate = random_between(&self->dice, 0.3, 2);
    set_anticipation(self, !self->is_scripted);
    if (!self->is_scripted) return;
    self->next_rig = 0;
    for (uint32_t slot = 0; slot < OVERRIDES; slot++) let_go(self, slot);
    for (int mover = 0; mover < MOVERS; mover++) level_set_absent(&self->level, mover, false);
    if (self->yard != 0) go_through_portal(self);
}

// About 60 Hz, with a hitch now and then.
static double pass_time(game *self) {
    bool hitches = random_below(&self->dice, 200) == 0;
    int32_t step = SHORTEST_FRAME + (int32_t)random_below(&self->dice, hitches ? 88000 : 9000);
    if (ACT_LENGTH - self->now - step < SHORTEST_FRAME) step = ACT_LENGTH - self->now;
    self->now += step;
    return (double)step / SECOND;
}

// The isometric rig lowers the pitch limit, and a movement beyond a limit is lost.
static void notice_pitch_limit(game *self) {
    if (self->aim.pitch >= self->aim.settings.pitch_max) self->sent_pitch = self->aim.pitch;
}

// The mouse makes up for its own rounding, but reads the aim only there, so it is free to drift.
static void move_mouse(game *self, double dt) {
    long double yaw = 2 * acosl(-1) * AIM_TURNS_AN_ACT * self->acts_done + yaw_in_act(self);
    dg_vec2 mouse = {(float)(self->sent_yaw - yaw) / SENSITIVITY,
                     (float)(self->sent_pitch - pitch_in_act(self)) / SENSITIVITY};
    // A glance lasts until the hand rests, which it does once while the script settles.
    if (self->is_scripted && self->now > 2 * SECOND && self->now < 6 * SECOND) mouse = (dg_vec2){0};
    self->sent_yaw -= mouse.x * SENSITIVITY;
    self->sent_pitch -= mouse.y * SENSITIVITY;
    REQUIRE(dg_aim_apply(&self->aim, &(dg_aim_input){.mouse = mouse}, dt));
    notice_pitch_limit(self);
}

// Photo mode takes over from the view, and then flies and zooms. The other flying rigs have no
// control, and orbit their target.
static void fly(game *self) {
    bool wanted = false;
    for (int slot = 0; slot < OVERRIDES; slot++) wanted |= self->held[slot] == self->photo_rig;
    if (wanted && !self->frame.flight) {
        dg_sample view;
        REQUIRE(dg_director_get_sample(self->director, &view));
        view.position = self->last_eye;
        REQUIRE(dg_flight_take_over(&self->flight, &view));
    }
    self->frame.flight = wanted || self->shows_photo ? &self->flight : NULL;
    if (!self->frame.flight) return;
    float sway = (float)swerve(self, self->yaw_rate);
    dg_flight_input input = {{sway, 0.5f}, .roll = sway, .zoom = sway, .scene = self->frame.scene};
    REQUIRE(dg_flight_apply(&self->flight, &input, self->frame.dt));
}

bool game_step(game *self) {
    if (self->now == ACT_LENGTH) return false;
    bool is_calm = self->is_scripted && self->now < SETTLING_TIME;
    if (!is_calm) let_things_happen(self);
    self->frame.interest_count = !is_calm;
    self->frame.dt = pass_time(self);
    // Photo mode pauses the doors. One that crushes a free camera leaves it no safe pose.
    if (!self->frame.flight) level_move(&self->level, phase_of(self));
    move_mouse(self, self->frame.dt);
    REQUIRE(dg_playhead_advance(&self->playhead, self->frame.dt));
    for (int i = 0; i < TARGETS; i++) {
        quat heading = dg_quat_about(VEC3_UP, angle_on_lane(self, i));
        self->targets[i] = (dg_target){
            .id = (uint64_t)i,
            .position = from_yard(&self->level, self->yard, place_on_lane(self, i)),
            .rotation = quat_narrow(quat_mul(self->level.yards[self->yard].rotation, heading)),
            .radius = 0.5f};
    }
    fly(self);
    self->interest =
        (dg_point_of_interest){from_yard(&self->level, self->yard, RAIL[0].position), 15, 1};
    for (int i = 0; i < 3; i++) self->frame.weights[i] = (float)(1 + swerve(self, 1 + i));
    return true;
}

void game_take_turn(game *self, const dg_aim_advice *advice) {
    self->sent_yaw += advice->turn_yaw;
    self->sent_pitch += advice->turn_pitch;
    notice_pitch_limit(self);
}

void game_take_sample(game *self, const dg_sample *sample) {
    self->last_eye = travelling_eye(sample);
    self->last_pivot = sample->pivot;
    self->shows_photo = sample->rig == self->photo_rig || sample->blend.from_rig == self->photo_rig;
    self->shows_rail = sample->rig == self->rail_rig || sample->blend.from_rig == self->rail_rig;
}
