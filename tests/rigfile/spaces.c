// Files that state their space.
#include "base/space.h"
#include "rigfile/files.h"

#include <dollygrip/affordance_file.h>
#include <stdlib.h>

#define STORED SOURCE_DIR "/tests/rigfile/version1-space"

enum { SPACE_COUNT = 48 };

// Every choice of axes, in one of three units.
static dg_space space_at(int index) {
    static const dg_axis ORDERS[][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3},
                                        {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    static const float UNITS[] = {1, 100, 39.37f};
    const dg_axis *axes = ORDERS[index / 8];
    return (dg_space){index & 1 ? -axes[0] : axes[0], index & 2 ? -axes[1] : axes[1],
                      index & 4 ? -axes[2] : axes[2], UNITS[index % 3]};
}

static dg_converter converter_of(const dg_space *space) {
    dg_converter converter;
    CHECK_OK(dg_converter_init(&converter, space));
    return converter;
}

static dg_rigfile *stored_rigs(const dg_space *space) {
    dg_rigfile *file = NULL;
    dg_error error;
    cr_assert_eq(dg_rigfile_load(&file, STORED ".yaml", space, &error), DG_OK, "%s", error.message);
    return file;
}

static dg_rigfile *written_for(const dg_rigfile *file, const dg_space *space, bool is_brief) {
    static char text[1 << 16];
    size_t length = 0;
    CHECK_OK((is_brief ? dg_rigfile_write_without_defaults
                       : dg_rigfile_write)(file, text, sizeof text, &length, NULL));
    return parse_bytes(text, length, space);
}

Test(spaces, a_version_1_file_with_a_space_always_loads) {
    dg_rigfile *file = stored_rigs(NULL);
    const dg_rig_def *rig = dg_rigfile_rig_at(file, 0);
    CHECK(rig->space.up == DG_AXIS_Y && rig->orbit.distance == 2.5f);
    CHECK_NEAR(rig->orbit.shoulder, dg_rig_preset(DG_PRESET_SHOULDER, NULL).orbit.shoulder, 1e-6);
    CHECK_VEC_NEAR(vec3_widen(rig->follow.pivot_offset), xyz(0.25, 0.5, -1), 0);
    CHECK_VEC_NEAR(rig->bounds.min, xyz(-2, -3, -4), 0);
    CHECK(dg_rigfile_transitions(file)->transition.duration == 0.25f);
    const dg_path_def *path = dg_path_definition(dg_rigfile_find_path(file, "crane"));
    CHECK_VEC_NEAR(path->points[1].position, xyz(-4, 5, -9), 0);
    const dg_track *tracks = dg_sequence_definition(dg_rigfile_sequences(file)[0])->tracks;
    CHECK(tracks[DG_TRACK_HEIGHT].keys[0].value[0] == 9);
    CHECK(tracks[DG_TRACK_VALUE_1].keys[0].value[0] == 100);
    dg_rigfile_destroy(file);
}

// In the default space, by the core's own conversion.
static dg_sequence_sample standard_sample(const dg_rigfile *file, uint32_t index, double time) {
    const dg_sequence *sequence = dg_rigfile_sequences(file)[index];
    dg_converter space = converter_of(&dg_sequence_definition(sequence)->space);
    dg_sequence_sample sample;
    quat rotation;
    CHECK_OK(dg_sequence_at(sequence, dg_rigfile_paths(file)[0], time, &sample));
    CHECK(dg_rotation_in(&space, sample.pose.rotation, &rotation));
    sample.pose = (dg_pose){dg_point_in(&space, sample.pose.position), quat_narrow(rotation)};
    sample.values[DG_TRACK_DISTANCE] *= space.meters_per_unit;
    sample.values[DG_TRACK_HEIGHT] *= space.meters_per_unit;
    sample.values[DG_TRACK_FOCUS_DISTANCE] *= space.meters_per_unit;
    return sample;
}

static void check_same_play(const dg_rigfile *a, const dg_rigfile *b, uint32_t index) {
    for (int step = 0; step < 16; step++) {
        dg_sequence_sample x = standard_sample(a, index, 0.13 * step);
        dg_sequence_sample y = standard_sample(b, index, 0.13 * step);
        CHECK_VEC_NEAR(x.pose.position, y.pose.position, 1e-6);
        quat p, q;
        CHECK(dg_quat_accept(x.pose.rotation, &p) && dg_quat_accept(y.pose.rotation, &q));
        CHECK_VEC_NEAR(quat_right(p), quat_right(q), 1e-5);
        CHECK_VEC_NEAR(quat_up(p), quat_up(q), 1e-5);
        for (int id = 0; id < DG_TRACK_COUNT; id++) CHECK_NEAR(x.values[id], y.values[id], 1e-9);
    }
}

Test(spaces, paths_and_sequences_play_alike_in_every_space_and_after_saving) {
    dg_rigfile *own = stored_rigs(&CENTIMETRES);
    for (int i = 0; i < SPACE_COUNT; i++) {
        dg_space space = space_at(i), next = space_at((7 * i + 5) % SPACE_COUNT);
        dg_rigfile *file = stored_rigs(&space);
        dg_rigfile *same = written_for(file, &space, true), *other = written_for(file, &next, true);
        check_same_fields(dg_rigfile_rig_at(same, 0), dg_rigfile_rig_at(file, 0));
        for (uint32_t k = 0; k < 2; k++) {
            const dg_sequence *sequence = dg_rigfile_sequences(file)[k];
            CHECK(dg_space_equal(&dg_sequence_definition(sequence)->space, &space));
            CHECK(dg_sequence_revision(dg_rigfile_sequences(same)[k]) ==
                  dg_sequence_revision(sequence));
            check_same_play(file, own, k);
            check_same_play(other, own, k);
        }
        dg_rigfile_destroy(other);
        dg_rigfile_destroy(same);
        dg_rigfile_destroy(file);
    }
    dg_rigfile_destroy(own);
}

Test(spaces, a_saved_preset_is_converted_for_its_reader) {
    const dg_space spaces[] = {dg_space_default(), CENTIMETRES, dg_2d_space(DG_2D_Y_DOWN, 16)};
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        for (int i = 0; i < 3; i++) {
            const dg_space *readers = &spaces[(i + 1) % 3];
            dg_rig_def rig = dg_rig_preset(preset, &spaces[i]);
            dg_rigfile *file = NULL;
            CHECK_OK(dg_rigfile_create(&file, &spaces[i], NULL));
            CHECK_OK(dg_rigfile_add_rig(file, &rig, NULL));
            dg_rigfile *read = written_for(file, readers, (preset + i) % 2);
            CHECK_OK(dg_rig_convert(&rig, readers, NULL));
            check_same_fields(dg_rigfile_rig_at(read, 0), &rig);
            dg_rigfile_destroy(read);
            dg_rigfile_destroy(file);
        }
    }
}

#define TRACKS                                                                                     \
    HERO "    orbit.distance: 123.456\n"                                                           \
         "paths: {a: {points: [[0.1, -0, 0.7], [1.1, 3.3, 0.007]]}}\n"                             \
         "sequences: {a: {position: [[0, 0.1, -0, 0.007]], height: [[0, 1.1]]}}\n"

Test(spaces, stating_the_readers_own_space_changes_no_bit) {
    static const char STATED[] = TRACKS "Space: {Up: -Y, units_per_meter: 39.37}";
    static char texts[2][1 << 15];
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 39.37f);
    for (int i = 0; i < 2; i++) {
        dg_rigfile *file = parse_bytes(STATED, i ? strlen(STATED) : strlen(TRACKS), &space);
        CHECK_OK(dg_rigfile_write(file, texts[i], sizeof texts[i], &(size_t){0}, NULL));
        dg_rigfile_destroy(file);
    }
    cr_assert_str_eq(texts[0], texts[1]);
    CHECK_CONTAINS(texts[0], "\nspace: {right: +x, up: -y, forward: -z, units_per_meter: 39.37}\n");
    CHECK_CONTAINS(texts[0], "- [0.1, -0, 0.7]\n      - [1.1, 3.3, 0.007]\n");
}

Test(spaces, what_a_space_leaves_out_is_the_default_and_not_the_readers) {
    dg_rig_def rig = first_rig(HERO "    fixed.position: [1, 2, 3]\nspace: {}", &CENTIMETRES);
    CHECK_VEC_NEAR(rig.fixed.position, xyz(-300, 100, 200), 0);
}

Test(spaces, a_fault_has_its_place_and_cause) {
    check_refused(HERO "space: unreal", DG_ERROR_SYNTAX,
                  ":4:8: space is 'unreal'; it must be a map");
    check_refused(HERO "space:", DG_ERROR_SYNTAX, "space is empty");
    check_refused(HERO "space: {up: w}", DG_ERROR_SYNTAX, ":4:13: space.up is 'w'; it must be x,");
    check_refused(HERO "space: {units: 1}", DG_ERROR_NOT_FOUND, "unknown key 'units' in space");
    check_refused(HERO "space: {up: y, UP: y}", DG_ERROR_DUPLICATE, "'up' is given twice");
    check_refused(HERO "space: {up: z}", DG_ERROR_ARGUMENT,
                  ":4:8: space must have three different axes for right, up and forward; they are "
                  "+x, +z and -z");
    check_refused(HERO "space: {units_per_meter: 0}", DG_ERROR_ARGUMENT,
                  ":4:26: space.units_per_meter must lie between");
    check_refused(HERO "space: {units_per_meter: 1e999}", DG_ERROR_ARGUMENT, "must lie between");
    check_refused(HERO "space: {units_per_meter: 1e-6}\n"
                       "paths: {a: {points: [[0, 0, 0], [1e9, 0, 0]]}}",
                  DG_ERROR_ARGUMENT, ":5:33: the path 'a': points[1]");
}

Test(spaces, a_rig_that_converting_makes_invalid_is_refused) {
    check_refused(HERO "    lens: {near_clip: 1000.00006, far_clip: 1000.00012}\n"
                       "space: {units_per_meter: 100}",
                  DG_ERROR_ARGUMENT,
                  ":3:3: lens.far_clip must be greater than lens.near_clip, once");
}

static dg_affordances *store_in(const dg_space *space) {
    dg_affordances *store = NULL;
    dg_affordances_config config = dg_affordances_config_default(space);
    CHECK_OK(dg_affordances_create(&store, &config, NULL));
    return store;
}

static dg_affordances *stored_affordances(const dg_space *space) {
    dg_affordances *store = store_in(space);
    CHECK_OK(dg_affordances_load(store, STORED "-affordances.yaml", NULL));
    return store;
}

Test(spaces, a_version_1_affordance_file_with_a_space_always_loads) {
    dg_affordances *store = stored_affordances(NULL);
    dg_affordance_contents all;
    CHECK_OK(dg_affordances_get_contents(store, &all));
    CHECK_VEC_NEAR(all.set.cells->volume.pose.position, xyz(2, 3, -1), 0);
    CHECK_VEC_NEAR(vec3_widen(all.set.cells->volume.half_size), xyz(5, 6, 4), 0);
    CHECK_VEC_NEAR(all.set.portals->center, xyz(0, 1.5, -5), 0);
    CHECK(all.set.portals->normal.z == -1 && all.set.portals->radius == 2);
    const dg_affordance *box = all.set.regions, *tunnel = box + 1;
    CHECK(box->distance_max == 6 && box->yaw_max == 1 && box->hysteresis == 0.5f);
    CHECK(tunnel->clearance == 0.75f && tunnel->shoulder == DG_SHOULDER_RIGHT);
    dg_affordances_destroy(store);
}

static dg_affordance_place place_in(const dg_affordances *store, const dg_space *space,
                                    vec3 point) {
    dg_converter converter = converter_of(space);
    dg_dvec3 own = dg_point_out(&converter, point);
    dg_affordance_place place;
    CHECK_OK(dg_affordances_locate(store, &own, 0, &place));
    place.depth /= space->units_per_meter;
    place.tangent = vec3_narrow(dg_direction_in(&converter, vec3_widen(place.tangent)));
    place.section.up = vec3_narrow(dg_direction_in(&converter, vec3_widen(place.section.up)));
    return place;
}

Test(spaces, saved_affordances_fill_the_same_volume_in_every_space) {
    static const vec3 POINTS[] = {
        {0.5, 1, -1.2}, {-1, 0.3, 0.8}, {0.3, 1.7, -13}, {-2, 1.2, -16.5}};
    static char text[1 << 13];
    size_t length = 0;
    dg_affordances *own = stored_affordances(&CENTIMETRES);
    CHECK_OK(dg_affordances_write(own, text, sizeof text, &length, NULL));
    for (int i = 0; i < SPACE_COUNT; i++) {
        dg_space space = space_at(i);
        dg_affordances *store = store_in(&space);
        CHECK_OK(dg_affordances_parse(store, text, length, NULL, NULL));
        for (size_t k = 0; k < sizeof POINTS / sizeof *POINTS; k++) {
            dg_affordance_place a = place_in(own, &CENTIMETRES, POINTS[k]);
            dg_affordance_place b = place_in(store, &space, POINTS[k]);
            CHECK(a.region.id != 0 && a.region.id == b.region.id && a.cell == b.cell);
            CHECK_NEAR(a.depth, b.depth, 1e-5);
            CHECK_VEC_NEAR(vec3_widen(a.tangent), vec3_widen(b.tangent), 1e-5);
            CHECK_VEC_NEAR(vec3_widen(a.section.up), vec3_widen(b.section.up), 1e-5);
        }
        dg_affordances_destroy(store);
    }
    dg_affordances_destroy(own);
}

Test(spaces, converting_hides_no_fault_of_an_affordance) {
    static const char *const TEXTS[] = {
        "{version: 1, space: {}, cells: [{id: 1, half_size: [1, 1, -1]}]}",
        "{version: 1, space: {}, cells: [{id: 1, half_size: [1, 1, 1e38]}]}",
    };
    dg_affordances *store = store_in(&CENTIMETRES);
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        dg_error error;
        CHECK(dg_affordances_parse(store, TEXTS[i], strlen(TEXTS[i]), "f", &error) != DG_OK);
        CHECK_CONTAINS(error.message, "f:1:52: cell 1: half_size must");
    }
    dg_affordances_destroy(store);
}
