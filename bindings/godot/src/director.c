// DollyDirector: a director with the controls that a game would own. The camera nodes tell it the
// frame's shot, targets and input, and read its sample.
#include "engine.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// Shots take turns in this many of the director's rigs. A blend has two.
enum { SLOTS = 8 };

/// The bits of set_input's `buttons`.
enum { BUTTON_PAN = 1, BUTTON_TURN = 2, BUTTON_BOOST = 4, HAS_CURSOR = 8 };

typedef struct shot_slot {
    int64_t key;
    uint64_t last_used, revision;
    transform placement;
    dg_path *path;
} shot_slot;

typedef struct player_input {
    dg_vec2 mouse, stick, cursor;
    dg_vec3 move;
    float zoom, roll;
    int64_t buttons;
} player_input;

typedef struct director_object {
    instance base;
    dg_director *core;
    dg_trace *trace;
    shot_slot slots[SLOTS];
    uint64_t shots_set;
    dg_request request;
    /// The rig of `request`, and where its node is.
    dg_rig_def live;
    dg_pose placement;
    bool shot_is_new, is_flat, records, cuts;
    dg_comfort_profile comfort;

    dg_target *targets;
    dg_point_of_interest *interests;
    dg_planar_room *rooms;
    uint32_t target_count, interest_count, room_count;
    dg_dvec3 last_followed;
    player_input input;
    dg_aim aim;
    /// The yaw and pitch, and the player's place, from before a shot that only watches.
    dg_vec2 aim_before;
    dg_dvec3 place_before, player;
    float lens_zoom;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;

    dg_sample sample;
    char error[DG_ERROR_MESSAGE_SIZE];
} director_object;

#define DIRECTOR ((director_object *)self)

static void start_director(void *self) {
    DIRECTOR->aim = dg_aim_default(NULL);
    DIRECTOR->aim.follows_view = true;
    DIRECTOR->flight = dg_flight_default(NULL);
    DIRECTOR->strategy = dg_strategy_default(NULL);
    DIRECTOR->viewer = dg_viewer_default(NULL);
    DIRECTOR->sample.rotation.w = 1;
}

static void drop_rooms(director_object *self) {
    for (; self->room_count > 0; self->room_count--)
        free((void *)self->rooms[self->room_count - 1].corners);
}

static void finish_director(void *self) {
    dg_trace_destroy(DIRECTOR->trace);
    dg_director_destroy(DIRECTOR->core);
    for (int i = 0; i < SLOTS; i++) dg_path_destroy(DIRECTOR->slots[i].path);
    drop_rooms(self);
    free(DIRECTOR->rooms);
    free(DIRECTOR->targets);
    free(DIRECTOR->interests);
}

static bool succeeds(director_object *self, dg_status status) {
    if (status != DG_OK) snprintf(self->error, sizeof self->error, "%s", dg_last_error()->message);
    return status == DG_OK;
}

static shot_slot *slot_for(director_object *self, int64_t key) {
    shot_slot *found = self->slots;
    for (shot_slot *slot = self->slots; slot < self->slots + SLOTS && found->key != key; slot++)
        if (slot->key == key || slot->last_used < found->last_used) found = slot;
    if (found->key != key) {
        dg_path_destroy(found->path);
        *found = (shot_slot){.key = key};
    }
    found->last_used = ++self->shots_set;
    return found;
}

static void name_path(const director_object *self, const shot_slot *slot, char name[DG_NAME_SIZE]) {
    snprintf(name, DG_NAME_SIZE, "path %d", (int)(slot - self->slots));
}

METHOD(set_path) {
    shot_slot *slot = slot_for(self, ARG(int64_t, 0));
    size_t count = 0, tilt_count = 0;
    const dg_vec3 *given = items_of(args[1], 'P', &count);
    const float *tilts = items_of(args[2], 'F', &tilt_count);
    dg_path_point *points = resized(NULL, count / 3 * sizeof *points);
    for (size_t i = 0; i < count / 3; i++)
        points[i] = (dg_path_point){point_of(given[3 * i]), point_of(given[3 * i + 1]),
                                    point_of(given[3 * i + 2]), i < tilt_count ? -tilts[i] : 0};
    dg_path_def def = {.kind = DG_PATH_BEZIER,
                       .closed = ARG(uint8_t, 3),
                       .frame = DG_PATH_FRAME_UPRIGHT,
                       .points = points,
                       .point_count = (uint32_t)(count / 3)};
    name_path(self, slot, def.name);
    dg_path_destroy(slot->path);
    slot->path = NULL;
    slot->revision = 0;
    RESULT(uint8_t) = count == 0 || succeeds(self, dg_path_create(&slot->path, &def, NULL, NULL));
    free(points);
}

static void apply_comfort(director_object *self) {
    dg_comfort comfort = dg_comfort_preset(self->comfort);
    (void)dg_director_set_comfort(self->core, &comfort);
}

static dg_status create_core(director_object *self, dg_rig_def first) {
    first.name[0] = '\0';
    dg_status status = dg_director_create(&self->core, &first, NULL, NULL);
    for (dg_rig_id i = 1, id = 0; i < SLOTS && status == DG_OK; i++)
        status = dg_director_add_rig(self->core, &first, &id, NULL);
    if (status == DG_OK) apply_comfort(self);
    return status;
}

static void place_fixed(dg_fixed_def *fixed, const transform *placed) {
    transform upright = transform_of(pose_of(placed));
    float(*m)[3] = upright.rows;
    bool is_vertical = fabsf(m[1][2]) > 0.99999f;
    fixed->position = point_of(placed->origin);
    fixed->pitch = asinf(fmaxf(fminf(-m[1][2], 1), -1));
    fixed->yaw = is_vertical ? atan2f(-m[2][0], m[0][0]) : atan2f(m[0][2], m[2][2]);
    fixed->roll = is_vertical ? 0 : atan2f(m[1][0], m[1][1]);
}

// A trace calls the rig by its node's name, if the director will have that.
static dg_status define_shot(director_object *self, const shot_slot *slot, dg_rig_def *def,
                             const void *node_name) {
    if (def->recipe == DG_RECIPE_FIXED) place_fixed(&def->fixed, &slot->placement);
    if (self->is_flat) def->planar.pitch = def->lens_zoom.half_life = 0;
    if (slot->path) name_path(self, slot, def->rail.path);
    dg_status status = self->core ? DG_OK : create_core(self, *def);
    if (status != DG_OK) return status;
    char *name = utf8_of_string(node_name);
    snprintf(def->name, sizeof def->name, "%s", name);
    free(name);
    dg_rig_id id = (dg_rig_id)(slot - self->slots);
    if (dg_director_edit_rig(self->core, id, def, NULL, NULL) == DG_OK) return DG_OK;
    def->name[0] = '\0';
    return dg_director_edit_rig(self->core, id, def, NULL, NULL);
}

static bool only_watches(dg_recipe recipe) {
    return recipe == DG_RECIPE_FIXED || recipe == DG_RECIPE_RAIL || recipe == DG_RECIPE_DIALOGUE ||
           recipe == DG_RECIPE_GROUP;
}

// Under such a shot the aim turns with the picture, so that walking goes by it. Afterwards the
// player gets the pitch back, and the yaw too unless they have walked.
static void hand_over_aim(director_object *self, dg_recipe next) {
    if (only_watches(next) == only_watches(self->live.recipe)) return;
    dg_dvec3 was = self->place_before, is = self->player;
    if (only_watches(next)) {
        self->aim_before = (dg_vec2){(float)self->aim.yaw, (float)self->aim.pitch};
        self->place_before = is;
        return;
    }
    bool has_walked = hypot(is.x - was.x, is.z - was.z) > 1;
    float yaw = has_walked ? (float)self->aim.yaw : self->aim_before.x;
    (void)dg_aim_turn_to(&self->aim, yaw, self->aim_before.y, 0);
}

METHOD(set_shot) {
    director_object *director = self;
    const rig_resource *rig = instance_of(args[2], &RIG_CLASS);
    RESULT(uint8_t) = false;
    if (!rig) {
        snprintf(director->error, sizeof director->error, "the shot has no rig");
        return;
    }
    shot_slot *slot = slot_for(director, ARG(int64_t, 0));
    dg_rig_id id = (dg_rig_id)(slot - director->slots);
    bool has_moved =
        rig->def.recipe == DG_RECIPE_FIXED && !same_transform(&slot->placement, args[3]);
    bool is_new =
        !director->core || id != director->request.rig || rig->def.recipe != director->live.recipe;
    if (is_new || has_moved || slot->revision != rig->revision) {
        dg_rig_def def = rig->def;
        slot->placement = ARG(transform, 3);
        if (!succeeds(director, define_shot(director, slot, &def, args[1]))) return;
        slot->revision = rig->revision;
        director->placement = pose_of(args[3]);
        director->shot_is_new |= is_new;
        director->aim.settings = def.aim;
        (void)dg_aim_take_advice(&director->aim, &director->sample.aim_advice);
        hand_over_aim(director, def.recipe);
        director->live = def;
    }
    director->request = (dg_request){
        id, .roles = {(uint64_t)ARG(int64_t, 4), (uint64_t)ARG(int64_t, 5), (uint64_t)slot->key}};
    RESULT(uint8_t) = succeeds(director, dg_director_set_base(director->core, &director->request));
}

METHOD(set_transition) {
    dg_transition transition = {(float)ARG(double, 0), (dg_easing)ARG(int64_t, 1),
                                (dg_blend_path)ARG(int64_t, 2), .clock = DG_CLOCK_GAME};
    if (DIRECTOR->core)
        succeeds(self, dg_director_set_next_transition(DIRECTOR->core, &transition));
}

static dg_target *find_target(director_object *self, uint64_t id) {
    for (uint32_t i = 0; i < self->target_count; i++)
        if (self->targets[i].id == id) return &self->targets[i];
    return NULL;
}

static void include_target(director_object *self, dg_target added, const transform *feet) {
    dg_target *target = find_target(self, added.id);
    if (target) {
        if (target->group == 0) target->group = added.group;
        return;
    }
    dg_pose pose = pose_of(feet);
    added.position = pose.position;
    added.rotation = pose.rotation;
    self->targets = resized(self->targets, ++self->target_count * sizeof added);
    self->targets[self->target_count - 1] = added;
}

METHOD(add_target) {
    dg_target added = {(uint64_t)ARG(int64_t, 0), .group = (uint64_t)ARG(int64_t, 2),
                       .airborne = ARG(uint8_t, 3), .height = (float)ARG(double, 4)};
    include_target(self, added, args[1]);
}

METHOD(add_node) {
    transform feet;
    if (!node_placement(ARG(int64_t, 0), true, &feet)) return;
    feet.origin.y += (float)ARG(double, 3);
    for (int row = 0; row < 3 && ARG(uint8_t, 5); row++) {
        feet.rows[row][0] = -feet.rows[row][0];
        feet.rows[row][2] = -feet.rows[row][2];
    }
    dg_target added = {(uint64_t)ARG(int64_t, 0), .group = (uint64_t)ARG(int64_t, 2),
                       .airborne = node_is_airborne(ARG(int64_t, 1)),
                       .height = (float)ARG(double, 4)};
    include_target(self, added, &feet);
}

METHOD(add_interest) {
    director_object *director = self;
    director->interests =
        resized(director->interests, ++director->interest_count * sizeof *director->interests);
    director->interests[director->interest_count - 1] = (dg_point_of_interest){
        point_of(ARG(dg_vec3, 0)), (float)ARG(double, 1), (float)ARG(double, 2)};
}

METHOD(clear_rooms) { drop_rooms(self); }

METHOD(add_room) {
    director_object *director = self;
    size_t count = 0;
    const dg_vec2 *given = items_of(args[0], 'Q', &count);
    if (count < 2) return;
    dg_dvec2 *corners = resized(NULL, count * sizeof *corners);
    for (size_t i = 0; i < count; i++) corners[i] = (dg_dvec2){given[i].x, given[i].y};
    director->rooms = resized(director->rooms, ++director->room_count * sizeof *director->rooms);
    director->rooms[director->room_count - 1] =
        (dg_planar_room){{corners[0], corners[1]}, corners, count > 2 ? (uint32_t)count : 0};
}

METHOD(set_input) {
    DIRECTOR->input = (player_input){ARG(dg_vec2, 0), ARG(dg_vec2, 1),       ARG(dg_vec2, 5),
                                     ARG(dg_vec3, 2), (float)ARG(double, 3), (float)ARG(double, 4),
                                     ARG(int64_t, 6)};
}

static bool has_sample(const director_object *self) { return self->sample.viewport.height > 0; }

// A control that the shot brings starts from the last picture, or at its target or its node.
static void start_controls(director_object *self, const dg_target *followed) {
    const dg_rig_def *rig = &self->live;
    if (rig->recipe == DG_RECIPE_FLIGHT) {
        self->flight.settings = rig->flight;
        (void)(has_sample(self) ? dg_flight_take_over(&self->flight, &self->sample)
                                : dg_flight_set_pose(&self->flight, &self->placement));
    }
    dg_dvec3 focus = followed ? followed->position : self->placement.position;
    if (rig->recipe == DG_RECIPE_STRATEGY) {
        self->strategy = dg_strategy_from_settings(&rig->strategy, NULL);
        dg_vantage start = self->strategy.goal;
        start.focus = focus;
        (void)dg_strategy_fly_to(&self->strategy, &start, 0);
    }
    if (rig->recipe == DG_RECIPE_VIEWER) {
        self->viewer = dg_viewer_from_settings(&rig->viewer, NULL);
        dg_vantage start = self->viewer.goal;
        start.focus = focus;
        (void)dg_viewer_fly_to(&self->viewer, &start, 0);
    }
}

static dg_status steer_aim(director_object *self, const dg_frame *frame,
                           const dg_target *followed) {
    const player_input *in = &self->input;
    dg_aim_input input = {in->mouse, in->stick, .zoom = in->zoom};
    if (followed && frame->dt > 0) {
        dg_dvec3 from = self->shot_is_new || frame->cut ? followed->position : self->last_followed;
        dg_dvec3 to = self->last_followed = followed->position;
        input.heading =
            vector_of((dg_dvec3){(to.x - from.x) / frame->dt, 0, (to.z - from.z) / frame->dt});
    }
    return dg_aim_apply(&self->aim, &input, frame->unscaled_dt);
}

static dg_status steer(director_object *self, const dg_frame *frame) {
    const player_input *in = &self->input;
    const dg_rig_def *rig = &self->live;
    const dg_target *followed = find_target(self, self->request.roles.follow);
    if (self->shot_is_new) start_controls(self, followed);
    dg_cursor cursor =
        in->buttons & HAS_CURSOR ? dg_cursor_over(&self->sample, in->cursor) : (dg_cursor){0};
    dg_vec2 pan = {in->move.x, -in->move.z};
    bool pans = in->buttons & BUTTON_PAN, turns = in->buttons & BUTTON_TURN;
    if (rig->recipe == DG_RECIPE_FLIGHT) {
        self->flight.settings = rig->flight;
        bool zooms = rig->flight.zoom_in + rig->flight.zoom_out > 0;
        // A notch is a quarter of a doubling.
        if (zooms) self->flight.zoom += in->zoom / 4;
        dg_flight_input input = {pan,
                                 in->move.y,
                                 in->mouse,
                                 in->stick,
                                 in->roll,
                                 .boost = (in->buttons & BUTTON_BOOST) != 0,
                                 .speed_steps = zooms ? 0 : in->zoom,
                                 .scene = rig->collision.enabled ? frame->scene : NULL,
                                 .filter.mask = rig->collision.mask};
        return dg_flight_apply(&self->flight, &input, frame->unscaled_dt);
    }
    if (rig->recipe == DG_RECIPE_STRATEGY) {
        self->strategy.settings = rig->strategy;
        dg_strategy_input input = {
            pan,         in->stick.x + in->roll, in->zoom, cursor, pans, turns, in->mouse, followed,
            frame->scene};
        return dg_strategy_apply(&self->strategy, &input, frame->unscaled_dt);
    }
    if (rig->recipe != DG_RECIPE_VIEWER) return steer_aim(self, frame, followed);
    self->viewer.settings = rig->viewer;
    dg_viewer_input input = {pan,  in->stick, in->zoom,  cursor,
                             pans, turns,     in->mouse, frame->scene};
    return dg_viewer_apply(&self->viewer, &input, frame->unscaled_dt);
}

static dg_status advance(director_object *self, dg_frame *frame) {
    if (self->records && !self->trace) (void)dg_trace_create(&self->trace, self->core, NULL, NULL);
    dg_status status = steer(self, frame);
    self->shot_is_new = false;
    if (status == DG_OK) status = dg_director_update(self->core, frame, &self->sample);
    return status == DG_OK ? dg_aim_take_advice(&self->aim, &self->sample.aim_advice) : status;
}

METHOD(update) {
    director_object *director = self;
    world_object *walls = instance_of(args[3], &WORLD_CLASS);
    if (walls) follow_nodes(walls);
    const dg_path *paths[SLOTS];
    for (int i = 0; i < SLOTS; i++) paths[i] = director->slots[i].path;
    dg_frame frame = {ARG(double, 0),
                      ARG(double, 1),
                      .has_unscaled_dt = true,
                      .cut = director->cuts,
                      .viewport = {0, 0, ARG(dg_vec2, 2).x, ARG(dg_vec2, 2).y},
                      .aim = &director->aim,
                      .lens_zoom = director->lens_zoom,
                      .scene = walls ? dg_world_scene(walls->world) : NULL,
                      .targets = director->targets,
                      .target_count = director->target_count,
                      .flight = &director->flight,
                      .rooms = director->rooms,
                      .room_count = director->room_count,
                      .strategy = &director->strategy,
                      .viewer = &director->viewer,
                      .paths = paths,
                      .path_count = SLOTS,
                      .interests = director->interests,
                      .interest_count = director->interest_count};
    RESULT(uint8_t) = director->core && succeeds(director, advance(director, &frame));
    director->target_count = director->interest_count = 0;
    director->input = (player_input){0};
    director->cuts = false;
}

METHOD(cut) { DIRECTOR->cuts = true; }
METHOD(set_zoom) { DIRECTOR->lens_zoom = (float)fmax(fmin(-log2(ARG(double, 0)), 8), -8); }
METHOD(set_player) { DIRECTOR->player = point_of(ARG(dg_vec3, 0)); }
METHOD(set_flat) { DIRECTOR->is_flat = ARG(uint8_t, 0); }

METHOD(set_aim) {
    dg_vec2 angles = DIRECTOR->aim_before = ARG(dg_vec2, 0);
    succeeds(self, dg_aim_turn_to(&DIRECTOR->aim, angles.x, angles.y, (float)ARG(double, 1)));
}

METHOD(get_aim) {
    RESULT(dg_vec2) = (dg_vec2){(float)DIRECTOR->aim.yaw, (float)DIRECTOR->aim.pitch};
}

METHOD(get_movement) {
    RESULT(dg_vec3) = (dg_vec3){0};
    (void)dg_aim_movement(&DIRECTOR->aim, &(dg_vec2){ARG(dg_vec2, 0).x, -ARG(dg_vec2, 0).y},
                          result);
}

METHOD(shake) {
    dg_impulse impulse;
    if (!DIRECTOR->core ||
        !succeeds(self, dg_impulse_init(&impulse, (dg_impulse_kind)ARG(int64_t, 0),
                                        (float)ARG(double, 1), NULL)))
        return;
    if (ARG(double, 2) > 0) impulse.decay = (float)ARG(double, 2);
    impulse.seed = (uint32_t)DIRECTOR->shots_set++;
    succeeds(self, dg_director_add_impulse(DIRECTOR->core, &impulse));
}

METHOD(set_reduced_motion) {
    DIRECTOR->comfort = ARG(uint8_t, 0) ? DG_COMFORT_REDUCED_MOTION : DG_COMFORT_FULL_MOTION;
    if (DIRECTOR->core) apply_comfort(self);
}

METHOD(get_error) { give_string(result, DIRECTOR->error); }

METHOD(get_transform) {
    dg_pose pose = dg_sample_pose(&DIRECTOR->sample);
    if (DIRECTOR->is_flat) pose.position = DIRECTOR->sample.planar.snapped_position;
    RESULT(transform) = transform_of(pose);
}

METHOD(place) { place_camera(ARG(int64_t, 0), &DIRECTOR->sample); }

METHOD(is_orthographic) {
    RESULT(uint8_t) = DIRECTOR->sample.lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
}

METHOD(get_lens) {
    const dg_lens *lens = &DIRECTOR->sample.lens;
    bool is_flat = lens->projection == DG_PROJECTION_ORTHOGRAPHIC;
    RESULT(dg_vec3) =
        (dg_vec3){is_flat ? lens->height : lens->fov_y, lens->near_clip, lens->far_clip};
}

METHOD(get_pivot) { RESULT(dg_vec3) = vector_of(DIRECTOR->sample.pivot); }
METHOD(get_fade) { RESULT(double) = DIRECTOR->sample.subject_fade; }
METHOD(get_queries) { RESULT(int64_t) = DIRECTOR->sample.queries; }
METHOD(has_cut) { RESULT(uint8_t) = DIRECTOR->sample.cut != DG_CUT_NONE; }
METHOD(is_blending) { RESULT(uint8_t) = DIRECTOR->sample.blend.active; }

METHOD(get_cut) {
    dg_view view;
    dg_shader_cut made = {0};
    const dg_sample *sample = &DIRECTOR->sample;
    if (dg_view_init(&view, sample, &(dg_view_options){.range = DG_MAX_COORDINATE}) == DG_OK)
        (void)dg_shader_cut_init(&made, sample, NULL, &view, (uint32_t)ARG(int64_t, 0));
    memcpy(give_array(result, 'F', sizeof made / sizeof(float)), &made, sizeof made);
}

METHOD(set_recording) {
    DIRECTOR->records = ARG(uint8_t, 0);
    if (DIRECTOR->records) return;
    dg_trace_destroy(DIRECTOR->trace);
    DIRECTOR->trace = NULL;
}

typedef struct trace_bytes {
    uint8_t *bytes;
    size_t size;
} trace_bytes;

static bool append_bytes(void *user, const void *bytes, size_t size) {
    trace_bytes *to = user;
    to->bytes = resized(to->bytes, to->size + size);
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return true;
}

METHOD(get_trace) {
    trace_bytes saved = {0};
    if (DIRECTOR->trace) (void)dg_trace_save(DIRECTOR->trace, append_bytes, &saved);
    void *given = give_array(result, 'B', saved.size);
    if (saved.size) memcpy(given, saved.bytes, saved.size);
    free(saved.bytes);
}

static const method_def DIRECTOR_METHODS[] = {
    {"set_shot", set_shot, "b i:key s:name R:rig t:placement i:follow i:look_at",
     "Asks for the shot that [param key] stands for. A fixed rig stands at [param placement], and "
     "a group is the targets with this key. False if the rig is refused."},
    {"set_path", set_path, "b i:key P:points F:tilts b:closed",
     "Gives a shot its rail, before [method set_shot]: a position and two handles for each point."},
    {"set_transition", set_transition, "- f:duration i:easing i:path",
     "How the shot changes, if it does in the next update."},
    {"add_target", add_target, "- i:id t:placement i:group b:airborne f:height",
     "Adds a target to the next update."},
    {"add_node", add_node, "- i:node i:body i:group f:bottom f:height b:faces_back",
     "Adds a [Node3D] as a target, where it is drawn. It and its body are instance ids."},
    {"add_interest", add_interest, "- 3:position f:radius f:weight",
     "Adds a point of interest to the next update."},
    {"add_room", add_room, "- Q:corners",
     "Adds a 2D room: a polygon, or the least and greatest corners of a rectangle."},
    {"clear_rooms", clear_rooms, "-", "Removes every room."},
    {"set_input", set_input, "- 2:mouse 2:stick 3:move f:zoom f:roll 2:cursor i:buttons",
     "The player's input for the next update. The bits of [param buttons] are 1 to drag, 2 to "
     "turn, 4 to boost, and 8 if there is a cursor."},
    {"update", update, "b f:delta f:unscaled_delta 2:size W:world",
     "Advances the camera. On failure the last picture stays, and [method get_error] says why."},
    {"cut", cut, "-", "Makes the next update start afresh."},
    {"set_zoom", set_zoom, "- f:zoom", "Magnifies every shot."},
    {"set_player", set_player, "- 3:position",
     "Where the player is, before [method set_shot]. One who has not walked during a fixed shot "
     "gets the old aim back."},
    {"set_flat", set_flat, "- b:flat",
     "Makes it a 2D camera, which faces the XY plane and snaps to pixels."},
    {"set_aim", set_aim, "- 2:angles f:half_life", "Turns to a yaw and a pitch, in radians."},
    {"get_aim", get_aim, "2", "The player's yaw and pitch, in radians."},
    {"get_movement", get_movement, "3 2:input",
     "Where a movement stick points in the world. Forward is -Y."},
    {"shake", shake, "- i:kind f:strength f:duration",
     "Starts a hit (0), a recoil (1) or a kick of the lens (2). A duration of 0 is the kind's "
     "own."},
    {"set_reduced_motion", set_reduced_motion, "- b:reduced",
     "Leaves out shake, and slows the camera's own turns."},
    {"get_error", get_error, "s", "Why the last call that failed did."},
    {"get_transform", get_transform, "t", "Where to draw from."},
    {"place", place, "- i:camera", "Gives the pose and the lens to the [Camera3D] of this id."},
    {"is_orthographic", is_orthographic, "b", "Whether the lens is."},
    {"get_lens", get_lens, "3",
     "The vertical field of view in radians, or an orthographic height; and the near and far "
     "planes."},
    {"get_pivot", get_pivot, "3", "The point that the boom hangs from."},
    {"get_fade", get_fade, "f", "How much to fade the subject, from 0 to 1."},
    {"get_queries", get_queries, "i", "How many times the last update asked the world."},
    {"has_cut", has_cut, "b", "Whether the last update did not continue from the one before."},
    {"is_blending", is_blending, "b", "Whether one shot is giving way to another."},
    {"get_cut", get_cut, "F i:face_size",
     "The cutaway's uniforms in world space, as dg_shader_cut lays them out."},
    {"set_recording", set_recording, "- b:records", "Keeps a trace of the last seconds."},
    {"get_trace", get_trace, "B", "That trace, as the bytes of a file."},
    {0},
};

const class_def DIRECTOR_CLASS = {"DollyDirector",
                                  "RefCounted",
                                  "The solver inside [DollyCamera3D] and [DollyCamera2D].",
                                  sizeof(director_object),
                                  DIRECTOR_METHODS,
                                  .start = start_director,
                                  .finish = finish_director};
