// Every call of the rig file library that allocates, or has libyaml do so.
#include "replay/codec.h"
#include "scarcity.h"

#include <dollygrip/affordance_file.h>
#include <dollygrip/rigfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char RIGS[] = "version: 1\n"
                           "rigs: {'a: 1': &a {rail.path: p}, b: *a}\n"
                           "transitions: [{to: b, duration: 1}]\n"
                           "paths: {p: {points: [[0, 0, 0], [1, 0, 0]]}}\n"
                           "sequences: {s: {path: p, cuts: [1], roll: [[2, 1deg]]}}\n";
static const char CELLS[] = "version: 1\n"
                            "regions: [{id: 1, dependencies: [2], sections: [\n"
                            "  {center: [0, 0, 0], half_width: 1, half_height: 1},\n"
                            "  {center: [0, 0, 9], half_width: 1, half_height: 1}]}]\n";

static char path[] = "/tmp/dollygrip-test-XXXXXX";

static void make_file(void) { CHECK(close(mkstemp(path)) == 0); }
static void remove_file(void) { CHECK(unlink(path) == 0); }

TestSuite(files, .init = make_file, .fini = remove_file);

static void fill_file(const char *text) {
    FILE *stream = fopen(path, "w");
    CHECK(stream && fputs(text, stream) >= 0 && fclose(stream) == 0);
}

static struct {
    dg_rigfile *file;
    dg_affordances *store;
    dg_director *director;
    dg_rig_def rig;
    char text[1 << 15];
} made;

static void destroy_all(void) {
    dg_rigfile_destroy(made.file);
    dg_affordances_destroy(made.store);
    dg_director_destroy(made.director);
    memset(&made, 0, sizeof made);
}

static uint64_t state_of_all(void) {
    uint8_t on_disk[64] = {0};
    FILE *stream = fopen(path, "r");
    size_t size = fread(on_disk, 1, sizeof on_disk, stream);
    fclose(stream);
    const uint64_t facts[] = {!made.file,
                              !made.director,
                              dg_rigfile_rig_count(made.file),
                              dg_rigfile_transition_count(made.file),
                              dg_rigfile_path_count(made.file),
                              dg_rigfile_sequence_count(made.file),
                              dg_affordances_revision(made.store),
                              made.rig.orbit.distance_by_pitch.count,
                              dg_checksum((const uint8_t *)made.text, strlen(made.text)),
                              dg_checksum(on_disk, size)};
    return dg_checksum((const uint8_t *)facts, sizeof facts);
}

static void check_call(void (*set_up)(void), dg_status (*call)(dg_error *error)) {
    check_survives_scarcity((trial){set_up, call, state_of_all, destroy_all, false});
}

// A writer has libyaml scan the whole text, which takes thousands of allocations.
static void check_writer(void (*set_up)(void), dg_status (*call)(dg_error *error)) {
    check_survives_scarcity((trial){set_up, call, state_of_all, destroy_all, true});
}

static dg_status load_rigs(dg_error *error) {
    return dg_rigfile_load(&made.file, path, NULL, error);
}

Test(files, loading_rigs_survives_each_failed_allocation) {
    fill_file(RIGS);
    check_call(NULL, load_rigs);
}

static dg_status create_file(dg_error *error) { return dg_rigfile_create(&made.file, NULL, error); }

static dg_status add_rig(dg_error *error) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.orbit.distance = 3;
    return dg_rigfile_add_rig(made.file, &rig, error);
}

static dg_status add_transition(dg_error *error) {
    return dg_rigfile_add_transition(made.file, &(dg_transition_rule){.from = "*", .to = "mmo"},
                                     error);
}

static dg_status add_path(dg_error *error) {
    const dg_path_point points[] = {{.position = {0, 0, 0}}, {.position = {1, 0, 0}}};
    dg_path_def def = {.name = "a: line", .points = points, .point_count = 2};
    return dg_rigfile_add_path(made.file, &def, error);
}

static dg_status add_sequence(dg_error *error) {
    dg_sequence_def def = {.name = "ride", .path = "a: line", .duration = 1};
    return dg_rigfile_add_sequence(made.file, &def, error);
}

static void set_up_empty_file(void) { CHECK_OK(create_file(NULL)); }

Test(files, building_a_file_survives_each_failed_allocation) {
    check_call(NULL, create_file);
    check_call(set_up_empty_file, add_rig);
    check_call(set_up_empty_file, add_transition);
    check_call(set_up_empty_file, add_path);
    check_call(set_up_empty_file, add_sequence);
}

static void set_up_full_file(void) {
    fill_file("precious");
    set_up_empty_file();
    CHECK(add_rig(NULL) == DG_OK && add_transition(NULL) == DG_OK);
    CHECK(add_path(NULL) == DG_OK && add_sequence(NULL) == DG_OK);
}

static dg_status create_director(dg_error *error) {
    return dg_rigfile_create_director(&made.director, made.file, NULL, NULL, error);
}

static dg_status write_brief(dg_error *error) {
    return dg_rigfile_write_without_defaults(made.file, made.text, sizeof made.text, &(size_t){0},
                                             error);
}

static dg_status save_rigs(dg_error *error) { return dg_rigfile_save(made.file, path, error); }

Test(files, using_and_writing_a_file_survive_each_failed_allocation) {
    check_call(set_up_full_file, create_director);
    check_writer(set_up_full_file, write_brief);
    check_writer(set_up_full_file, save_rigs);
}

static void set_up_rig(void) {
    made.rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    CHECK_OK(dg_rig_set_string(&made.rig, "rail.path", "a: line", NULL));
}

static dg_status set_text(dg_error *error) {
    return dg_rig_set_text(&made.rig, "orbit.distance_by_pitch", "[[0deg, 2]]", error);
}

static dg_status get_text(dg_error *error) {
    return dg_rig_get_text(&made.rig, "rail.path", made.text, sizeof made.text, error);
}

Test(files, a_field_as_text_survives_each_failed_allocation) {
    check_call(set_up_rig, set_text);
    check_call(set_up_rig, get_text);
}

static void set_up_store(void) { CHECK_OK(dg_affordances_create(&made.store, NULL, NULL)); }
static dg_status load_cells(dg_error *error) {
    return dg_affordances_load(made.store, path, error);
}
static dg_status save_cells(dg_error *error) {
    return dg_affordances_save(made.store, path, error);
}

static dg_status write_cells(dg_error *error) {
    return dg_affordances_write(made.store, made.text, sizeof made.text, &(size_t){0}, error);
}

static void set_up_full_store(void) {
    fill_file("precious");
    set_up_store();
    CHECK_OK(dg_affordances_parse(made.store, CELLS, strlen(CELLS), NULL, NULL));
}

Test(files, affordance_files_survive_each_failed_allocation) {
    fill_file(CELLS);
    check_call(set_up_store, load_cells);
    check_writer(set_up_full_store, write_cells);
    check_writer(set_up_full_store, save_cells);
}
