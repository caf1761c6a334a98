#include "session.h"

#include "support/spaces.h"

const dg_space OTHER_SPACE = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};

static dg_dvec3 at(const session *s, double x, double y, double z) {
    return in_host_space(&s->d.space, xyz(x, y, z));
}

// A floor, a wall of triangles behind the hero, a protected pillar and a ball.
static void build_world(session *s) {
    const dg_space *space = &s->d.space;
    float metre = space->units_per_meter;
    dg_world_config config = dg_world_config_default(space);
    CHECK_OK(dg_world_create(&s->world, &config, NULL));
    dg_vec3 up = vec3_narrow(along_host_axes(space, VEC3_UP));
    dg_body floor = {1, {.position = at(s, 0, -7, 0)}, 3};
    CHECK_OK(dg_world_add_plane(s->world, &floor, &up, NULL));
    const dg_vec3 corners[] = {vec3_narrow(at(s, -4, -2, 2)), vec3_narrow(at(s, 3, -2, 2)),
                               vec3_narrow(at(s, 3, 4, 2)), vec3_narrow(at(s, -4, 4, 3))};
    dg_mesh wall = {&corners[0].x, 4, 0, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 2};
    CHECK_OK(dg_world_add_mesh(s->world, &(dg_body){.id = 2}, &wall, NULL));
    dg_body pillar = {3, {.position = at(s, 2.5, 1, 0)}, 2};
    CHECK_OK(dg_world_add_box(s->world, &pillar, &(dg_vec3){metre, metre, metre}, NULL));
    dg_body ball = {4, {.position = at(s, -2, 2, -2)}, 3};
    CHECK_OK(dg_world_add_sphere(s->world, &ball, metre, NULL));
    s->scene = *dg_world_scene(s->world);
}

static void lay_tracks(session *s) {
    const dg_path_point points[] = {{.position = at(s, -5, 2, -4)},
                                    {.position = at(s, 5, 1, -3), .roll = 1},
                                    {.position = at(s, 1, 3, 5)}};
    const dg_key rolls[] = {{.value = {0}}, {.time = 1, .value = {1}}};
    dg_path_def path = {.name = "path", .space = s->d.space, .points = points, .point_count = 3};
    dg_sequence_def clip = {
        .name = "clip", .space = s->d.space, .path = "path", .tracks[DG_TRACK_ROLL] = {rolls, 2}};
    CHECK_OK(dg_path_create(&s->path, &path, NULL, NULL));
    CHECK_OK(dg_sequence_create(&s->sequence, &clip, NULL, NULL));
}

static void create_helpers(session *s) {
    const dg_space *space = &s->d.space;
    dg_affordances_config store = dg_affordances_config_default(space);
    CHECK_OK(dg_affordances_create(&s->store, &store, NULL));
    dg_perception_config perception = dg_perception_config_default(space);
    perception.max_entities = perception.max_evidence = 4;
    perception.max_cells = perception.max_portals = 16;
    CHECK_OK(dg_perception_create(&s->perception, &perception, NULL));
    dg_shake_config shake = dg_shake_config_default(space);
    CHECK_OK(dg_shake_create(&s->shake, &shake, NULL));
    s->aim = dg_aim_default(space);
    s->flight = dg_flight_default(space);
    s->strategy = dg_strategy_default(space);
    s->viewer = dg_viewer_default(space);
    s->playhead = dg_playhead_default();
    s->zone_set = (dg_zone_set){.zones = s->zones, .states = s->zone_states, .count = ZONES};
}

dg_director_config session_config(void) {
    dg_director_config config = dg_director_config_default();
    config.max_rigs = RIGS;
    config.max_overrides = config.max_transition_rules = config.max_impulses = 3;
    config.max_records = 2;
    return config;
}

void session_open(session *s, const dg_space *space, const dg_director_config *config) {
    *s = (session){.d.space = space ? *space : dg_space_default()};
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, space);
    dg_director_config small = session_config();
    CHECK_OK(dg_director_create(&s->director, &rig, config ? config : &small, NULL));
    build_world(s);
    lay_tracks(s);
    create_helpers(s);
    for (uint32_t i = 0; i < TARGETS; i++) {
        s->targets[i] = (dg_target){
            .id = i, .position = at(s, i, 0, -2.0 * i), .velocity = vec3_narrow(at(s, 1, 0, 2))};
    }
    s->external = (dg_camera){{.position = at(s, 0, 2, 1)}, rig.lens};
    s->frame = (dg_frame){.dt = 1.0 / 30,
                          .viewport = {0, 0, 1600, 900},
                          .aim = &s->aim,
                          .scene = &s->scene,
                          .targets = s->targets,
                          .target_count = TARGETS,
                          .external = &s->external,
                          .flight = &s->flight,
                          .rooms = s->rooms,
                          .strategy = &s->strategy,
                          .viewer = &s->viewer,
                          .paths = (const dg_path *const *)&s->path,
                          .sequences = (const dg_sequence *const *)&s->sequence,
                          .path_count = 1,
                          .sequence_count = 1,
                          .affordances = s->store,
                          .perceived = dg_perception_result(s->perception)};
}

void session_close(session *s) {
    dg_trace_destroy(s->trace);
    dg_director_destroy(s->director);
    dg_world_destroy(s->world);
    dg_affordances_destroy(s->store);
    dg_perception_destroy(s->perception);
    dg_shake_destroy(s->shake);
    dg_path_destroy(s->path);
    dg_sequence_destroy(s->sequence);
}

dg_checkpoint_parts session_parts(session *s) {
    return (dg_checkpoint_parts){s->director,  &s->aim,     &s->flight,  &s->strategy, &s->viewer,
                                 &s->playhead, &s->capture, &s->chooser, &s->zone_set, s->shake};
}

dg_status session_update(session *s) {
    for (dg_target *target = s->targets; target < s->targets + TARGETS; target++) {
        dg_vec3 v = target->velocity;
        vec3 next = vec3_along(target->position, xyz(v.x, v.y, v.z), fmin(s->frame.dt, 1));
        if (vec3_is_valid(next)) target->position = next;
    }
    s->scene.revision = dg_world_scene(s->world)->revision;
    dg_status status = KEEPING(s->sample, dg_director_update(s->director, &s->frame, &s->sample));
    if (status == DG_OK) check_sample(&s->sample);
    CHECK((status == DG_OK) == !*dg_director_error(s->director));
    s->frame.cut = s->frame.resumed = false;
    return status;
}
