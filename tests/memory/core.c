// Every call of the core that allocates.
#include "replay/codec.h"
#include "scarcity.h"
#include "support/tapes.h"

#include <stdio.h>

static struct {
    dg_director *director;
    dg_trace *trace;
    dg_world *world;
    dg_path *path;
    dg_sequence *sequence;
    dg_shake *shake;
    dg_affordances *store;
    dg_perception *perception;
    dg_trace_reader *reader;
    dg_replay *replay;
    uint64_t frames_read;
    dg_rig_def rig;
} made;

static void destroy_all(void) {
    dg_replay_destroy(made.replay);
    dg_trace_reader_destroy(made.reader);
    dg_trace_destroy(made.trace);
    dg_director_destroy(made.director);
    dg_world_destroy(made.world);
    dg_path_destroy(made.path);
    dg_sequence_destroy(made.sequence);
    dg_shake_destroy(made.shake);
    dg_affordances_destroy(made.store);
    dg_perception_destroy(made.perception);
    memset(&made, 0, sizeof made);
}

static uint64_t state_of_all(void) {
    dg_world_stats world = {0};
    (void)dg_world_get_stats(made.world, &world);
    const uint64_t facts[] = {!made.director,
                              !made.trace,
                              !made.world,
                              !made.shake,
                              !made.perception,
                              !made.replay,
                              world.body_count,
                              world.triangle_count,
                              dg_path_revision(made.path),
                              dg_sequence_revision(made.sequence),
                              dg_affordances_revision(made.store),
                              made.reader ? dg_trace_reader_info(made.reader)->frame_count : 0,
                              made.frames_read,
                              made.rig.orbit.distance > 0};
    return dg_checksum((const uint8_t *)facts, sizeof facts);
}

static void check_call(void (*set_up)(void), dg_status (*call)(dg_error *error)) {
    check_survives_scarcity((trial){set_up, call, state_of_all, destroy_all, false});
}

static dg_status create_director(dg_error *error) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_director_config config = dg_director_config_default();
    config.max_records = 2;
    return dg_director_create(&made.director, &rig, &config, error);
}

static dg_status create_path(dg_error *error) {
    const dg_path_point points[] = {{.position = {0, 0, 0}}, {.position = {1, 0, 0}}};
    dg_path_def def = {.name = "line", .points = points, .point_count = 2};
    return dg_path_create(&made.path, &def, NULL, error);
}

static dg_status create_sequence(dg_error *error) {
    const dg_key keys[] = {{.time = 0}, {.time = 1, .value = {1}}};
    dg_sequence_def def = {.name = "roll", .tracks[DG_TRACK_ROLL] = {keys, 2}};
    return dg_sequence_create(&made.sequence, &def, NULL, error);
}

static dg_status create_world(dg_error *error) { return dg_world_create(&made.world, NULL, error); }
static dg_status create_shake(dg_error *error) { return dg_shake_create(&made.shake, NULL, error); }

static dg_status create_store(dg_error *error) {
    return dg_affordances_create(&made.store, NULL, error);
}

static dg_status create_perception(dg_error *error) {
    return dg_perception_create(&made.perception, NULL, error);
}

static dg_status create_trace(dg_error *error) {
    return dg_trace_create(&made.trace, made.director, NULL, error);
}

static void set_up_director(void) { CHECK_OK(create_director(NULL)); }

Test(core, every_creation_survives_each_failed_allocation) {
    check_call(NULL, create_director);
    check_call(NULL, create_path);
    check_call(NULL, create_sequence);
    check_call(NULL, create_world);
    check_call(NULL, create_shake);
    check_call(NULL, create_store);
    check_call(NULL, create_perception);
    check_call(set_up_director, create_trace);
}

static void set_up_world(void) { CHECK_OK(create_world(NULL)); }

static dg_status add_mesh(dg_error *error) {
    enum { TRIANGLES = 600 };
    static float vertices[9 * TRIANGLES];
    for (int i = 0; i < 9 * TRIANGLES; i++) vertices[i] = (float)(i * 37 % 101);
    dg_mesh mesh = {vertices, 3 * TRIANGLES, .triangle_count = TRIANGLES};
    return dg_world_add_mesh(made.world, &(dg_body){.id = 1}, &mesh, error);
}

static dg_status add_sphere(dg_error *error) {
    return dg_world_add_sphere(made.world, &(dg_body){.id = 1}, 1, error);
}

Test(core, adding_to_a_world_survives_each_failed_allocation) {
    check_call(set_up_world, add_mesh);
    check_call(set_up_world, add_sphere);
}

static dg_status publish_cell(uint64_t id, dg_error *error) {
    dg_cell cell = {.id = id, .volume.half_size = {1, 1, 1}};
    dg_affordance_change change = {.put = {.cells = &cell, .cell_count = 1}};
    return dg_affordances_publish(made.store, &change, error);
}

static void set_up_store(void) {
    CHECK_OK(create_store(NULL));
    CHECK_OK(publish_cell(1, NULL));
}

static dg_status publish(dg_error *error) { return publish_cell(2, error); }

Test(core, publishing_survives_each_failed_allocation) { check_call(set_up_store, publish); }

static tape recorded;

// Its frames have rooms, a path and a sequence, and follow calls that add a rig and a rule.
static void record(void) {
    const dg_planar_room room = {.rect = {{-9, -9}, {9, 9}}};
    const dg_transition_rule rule = {"*", "*", {.duration = 1}};
    dg_rig_def rail = dg_rig_preset(DG_PRESET_FOLLOW, NULL);
    rail.recipe = DG_RECIPE_RAIL;
    CHECK_OK(dg_rig_set_string(&rail, "rail.path", "line", NULL));
    CHECK_OK(dg_rig_set_string(&rail, "sequence.name", "roll", NULL));
    set_up_director();
    CHECK(create_trace(NULL) == DG_OK && create_path(NULL) == DG_OK);
    CHECK_OK(create_sequence(NULL));
    dg_frame frame = {.viewport = {0, 0, 16, 9},
                      .targets = &(dg_target){0},
                      .target_count = 1,
                      .rooms = &room,
                      .room_count = 1,
                      .paths = (const dg_path *const *)&made.path,
                      .sequences = (const dg_sequence *const *)&made.sequence,
                      .path_count = 1,
                      .sequence_count = 1};
    dg_request request = {0};
    CHECK_OK(dg_director_update(made.director, &frame, &(dg_sample){0}));
    CHECK_OK(dg_director_add_rig(made.director, &rail, &request.rig, NULL));
    CHECK_OK(dg_director_set_transitions(made.director, &rule, 1, NULL));
    CHECK_OK(dg_director_set_base(made.director, &request));
    CHECK_OK(dg_director_update(made.director, &frame, &(dg_sample){0}));
    recorded = tape_saved_from(made.trace);
    destroy_all();
}

static dg_status open_trace(dg_error *error) {
    return dg_trace_reader_create(&made.reader, recorded.bytes, recorded.size, NULL, error);
}

// For the calls that take no error.
static dg_status worded(dg_status status, dg_error *error) {
    error->status = status;
    snprintf(error->message, sizeof error->message, "%s", dg_status_name(status));
    return status;
}

static dg_status read_frame(dg_error *error) {
    dg_trace_frame frame;
    dg_status status = dg_trace_reader_read(made.reader, 1, &frame);
    if (status == DG_OK) made.frames_read = frame.input.path_count + frame.input.sequence_count;
    return worded(status, error);
}

static dg_status read_rig(dg_error *error) {
    return worded(dg_trace_reader_read_rig(made.reader, 1, 1, &made.rig), error);
}

static dg_status create_replay(dg_error *error) {
    return dg_replay_create(&made.replay, made.reader, NULL, error);
}

static dg_status step_replay(dg_error *error) {
    dg_replay_frame frame;
    dg_status status = dg_replay_step(made.replay, &frame, error);
    if (status != DG_OK) return status;
    CHECK(!frame.differs && frame.original.number == made.frames_read++);
    return DG_OK;
}

// Reading the first frame drops the assets of the second.
static void set_up_reader(void) {
    CHECK_OK(open_trace(NULL));
    CHECK_OK(dg_trace_reader_read(made.reader, 0, &(dg_trace_frame){0}));
}

static void set_up_replay(void) {
    set_up_reader();
    CHECK_OK(create_replay(NULL));
}

static void set_up_second_step(void) {
    set_up_replay();
    CHECK_OK(step_replay(NULL));
}

Test(core, reading_and_replaying_a_trace_survive_each_failed_allocation) {
    record();
    check_call(NULL, open_trace);
    check_call(set_up_reader, read_frame);
    check_call(set_up_reader, read_rig);
    check_call(set_up_reader, create_replay);
    check_call(set_up_replay, step_replay);
    check_call(set_up_second_step, step_replay);
    tape_free(&recorded);
}
