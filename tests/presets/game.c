#include "presets/game.h"

#include "support/spaces.h"

static const dg_preset EQUIPPED[] = {DG_PRESET_FLY,     DG_PRESET_FLIGHT, DG_PRESET_GROUP,
                                     DG_PRESET_LOCK_ON, DG_PRESET_RTS,    DG_PRESET_VIEWER};

int trial_count(void) { return dg_preset_count() + (int)(sizeof EQUIPPED / sizeof *EQUIPPED); }

dg_preset preset_of(int trial) {
    return trial < dg_preset_count() ? trial : EQUIPPED[trial - dg_preset_count()];
}

void check_preset(bool holds, const game *g, const char *promise) {
    if (holds) return;
    cr_assert_fail("%s%s: %s, at %g s", g->is_equipped ? "equipped " : "", g->rig.name, promise,
                   g->time);
}

dg_request request_for(const game *g, dg_rig_id rig) {
    dg_rig_def def;
    CHECK_OK(dg_director_get_rig(g->director, rig, &def));
    return (dg_request){.rig = rig,
                        .roles.look_at = g->is_equipped && def.recipe == DG_RECIPE_LOCK_ON};
}

game start_in(int trial, dg_space space, vec3 origin, const dg_director_config *config) {
    game g = {.space = space,
              .origin = origin,
              .rig = dg_rig_preset(preset_of(trial), &space),
              .is_equipped = trial >= dg_preset_count()};
    CHECK_OK(dg_director_create(&g.director, &g.rig, config, NULL));
    CHECK_OK(dg_director_shift_origin(g.director, &origin));
    dg_request request = request_for(&g, 0);
    CHECK_OK(dg_director_set_base(g.director, &request));
    return g;
}

game start(int trial) { return start_in(trial, dg_space_default(), VEC3_ZERO, NULL); }

quat in_host_rotation(const dg_space *space, quat q) {
    vec3 right = along_host_axes(space, VEC3_RIGHT);
    vec3 up = along_host_axes(space, VEC3_UP);
    double hand = vec3_dot(vec3_cross(right, up), along_host_axes(space, VEC3_BACK));
    vec3 axis = vec3_scale(along_host_axes(space, quat_axis_part(q)), hand);
    return (quat){axis.x, axis.y, axis.z, q.w};
}

// A run at up to 6 m/s that starts from rest, weaves and climbs, while the player looks around.
vec3 journey(double t) {
    return xyz(3 + 4 * (1 - cos(0.9 * t)), 1 + 0.5 * (1 - cos(1.3 * t)),
               -2 - 4 * (t - 1 + exp(-t)));
}

static vec3 place_in_game(const game *g, vec3 point) {
    vec3 turned = quat_rotate(dg_quat_about(VEC3_UP, g->turn), point);
    return vec3_add(g->origin, in_host_space(&g->space, turned));
}

static dg_quat rotation_in_game(const game *g, double yaw, double pitch, double roll) {
    return quat_narrow(
        in_host_rotation(&g->space, dg_quat_yaw_pitch_roll(g->turn + yaw, pitch, roll)));
}

// The controls are set from the time alone, so that any moment can be shown afresh.
static dg_flight flight_at(const game *g, double t) {
    return (dg_flight){.position = place_in_game(g, vec3_add(journey(t), xyz(sin(t), 2, 6))),
                       .rotation = rotation_in_game(g, 0.2 * sin(t), -0.1,
                                                    g->rig.flight.fixed_up ? 0 : 0.3 * sin(t)),
                       .up = vec3_narrow(along_host_axes(&g->space, VEC3_UP)),
                       .settings = g->rig.flight,
                       .space = g->space};
}

static dg_vantage vantage_at(const game *g, double t) {
    return (dg_vantage){place_in_game(g, vec3_add(journey(t), xyz(sin(t), 0, 1))),
                        g->turn + 0.3 * sin(t), -0.8, (15 + 3 * sin(t)) * g->space.units_per_meter};
}

void show(game *g, double t, double dt) {
    float metre = g->space.units_per_meter;
    dg_target cast[] = {
        {.position = place_in_game(g, journey(t)),
         .rotation = rotation_in_game(g, -0.7 * sin(0.9 * t), 0.1 * sin(1.3 * t), 0.2 * sin(t)),
         .radius = 0.9f * metre},
        {.id = 1,
         .position = place_in_game(g, vec3_add(journey(t), xyz(3 * cos(t), 0, -8))),
         .radius = 1.5f * metre,
         .weight = 2},
        {.id = 2, .position = place_in_game(g, vec3_add(journey(t), xyz(-4 - 2 * cos(t), 1, 0)))},
    };
    dg_aim aim = {.yaw = 0.8 * sin(0.7 * t),
                  .pitch = -0.3 + 0.1 * sin(t),
                  .level = rotation_in_game(g, 0, 0, 0),
                  .space = g->space};
    dg_flight flight = flight_at(g, t);
    dg_strategy map = {.view = vantage_at(g, t), .settings = g->rig.strategy, .space = g->space};
    dg_viewer viewer = {.view = map.view, .settings = g->rig.viewer, .space = g->space};
    dg_frame frame = {.dt = dt,
                      .viewport = {.width = 1920, .height = 1080},
                      .aim = &aim,
                      .scene = g->scene,
                      .targets = cast,
                      .target_count = g->is_equipped ? 3 : 1,
                      .flight = g->is_equipped ? &flight : NULL,
                      .strategy = g->is_equipped ? &map : NULL,
                      .viewer = g->is_equipped ? &viewer : NULL};
    g->time = t;
    if (dg_director_update(g->director, &frame, &g->sample) != DG_OK)
        check_preset(false, g, dg_director_error(g->director));
    quat rotation = rotation_of(&g->sample);
    check_preset(vec3_is_valid(g->sample.position) && fabs(quat_dot(rotation, rotation) - 1) < 1e-6,
                 g, "the pose is not finite and unit");
}

void travel(game *g, double seconds, double rate) {
    double from = g->time;
    for (long i = 1; i <= lround(seconds * rate); i++) show(g, from + (double)i / rate, 1 / rate);
}

double turn_between(const dg_sample *a, const dg_sample *b) {
    quat turn = quat_mul(rotation_of(a), quat_inverse(rotation_of(b)));
    return vec3_length(dg_quat_to_turn(quat_normalize(turn)));
}

bool is_same_view(const dg_sample *a, const dg_sample *b, double metres, double radians) {
    return vec3_distance(a->position, b->position) <= metres && turn_between(a, b) <= radians &&
           fabsf(a->lens.fov_y - b->lens.fov_y) <= radians &&
           fabsf(a->lens.height - b->lens.height) <= metres;
}
