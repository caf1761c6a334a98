#include "replay/trace_format.h"
#include "shell.h"
#include "support/tapes.h"

#include <stdio.h>

SHELL_SUITE(replay);

#define RUN_LAP "dollygrip run --level course.obj --route lap.csv "

static void trace_a_lap(void) {
    succeeds("dollygrip course --level course.obj --route lap.csv");
    succeeds(RUN_LAP "--out poses.csv --trace lap.dgtrace");
}

Test(replay, the_course_replays_exactly_with_no_level_and_on_a_plainer_cpu) {
    trace_a_lap();
    const char *exact =
        text_of("%zu frames replayed exactly.\n", count_lines(read_file("poses.csv")) - 1);
    cr_assert_str_eq(succeeds("dollygrip replay lap.dgtrace --out again.csv"), exact);
    succeeds("cut -d, -f2- poses.csv >a && cut -d, -f2- again.csv | cmp - a");
    succeeds(RUN_LAP "| cmp - poses.csv");
    const char *plainer = "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2 dollygrip replay lap.dgtrace";
    cr_assert_str_eq(succeeds(plainer), exact);
    cr_assert_str_eq(succeeds(text_of("%s --level course.obj", plainer)), exact);
}

Test(replay, a_changed_rig_needs_the_level_and_then_gives_its_own_run) {
    trace_a_lap();
    outcome alone = shell("dollygrip replay lap.dgtrace --set orbit.distance=3");
    CHECK(alone.status == 1);
    CHECK_CONTAINS(alone.out, "in frame 0, at the place stage");
    CHECK_CONTAINS(alone.out, "give --level");
    outcome afresh = shell("dollygrip replay lap.dgtrace --level course.obj --rig shoulder "
                           "--set lens.fov_y=70deg --out again.csv");
    CHECK(afresh.status == 1);
    CHECK_CONTAINS(afresh.out, "The eye is furthest");
    succeeds(RUN_LAP "--rig shoulder --set lens.fov_y=70deg | cut -d, -f2- >a && "
                     "cut -d, -f2- again.csv | cmp - a");
}

Test(replay, a_truncated_trace_warns_and_anything_else_is_refused) {
    write_file("r.csv", STANDING_ROUTE);
    succeeds("dollygrip run --route r.csv --trace t && head -c -5 t >short");
    outcome cut = shell("dollygrip replay short");
    CHECK(cut.status == 0);
    CHECK_CONTAINS(cut.err, "truncated");
    CHECK_CONTAINS(cut.out, "1 frames replayed exactly");
    refuses("(cat short; echo 1234) | dollygrip replay /dev/stdin", "corrupt");
    succeeds(
        "(cat short; echo 1234) >bad; n=$(dollygrip replay bad 2>&1 | grep -oP 'byte \\K\\d+'); "
        "head -c $n bad >kept && dollygrip replay kept | grep '^1 frames'");
    refuses("dollygrip replay r.csv", "not a dollygrip trace");
    refuses("dollygrip replay absent", "absent");
    refuses("dollygrip replay t --set orbit.distanse=1", "distanse");
    refuses("dollygrip replay t --out t", "t");
    refuses("dollygrip run --route r.csv --trace r.csv", "r.csv");
}

// The hero stands with a wall 2 m behind. The rig "near" takes over from "main" in frame 2.
static tape two_shots_in(const dg_space *space, dg_dvec3 wall, dg_vec3 normal) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, space);
    snprintf(rig.name, sizeof rig.name, "main");
    dg_world_config config = dg_world_config_default(space);
    dg_director *director = NULL;
    dg_world *world = NULL;
    dg_trace *trace = NULL;
    dg_request request = {0};
    CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
    CHECK_OK(dg_world_create(&world, &config, NULL));
    CHECK_OK(dg_world_add_plane(world, &(dg_body){.id = 1, .pose.position = wall}, &normal, NULL));
    CHECK_OK(dg_trace_create(&trace, director, NULL, NULL));
    snprintf(rig.name, sizeof rig.name, "near");
    CHECK_OK(dg_director_add_rig(director, &rig, &request.rig, NULL));
    dg_frame frame = {.dt = 0.1,
                      .viewport = {.width = 16, .height = 9},
                      .scene = dg_world_scene(world),
                      .targets = &(dg_target){0},
                      .target_count = 1};
    for (int i = 0; i < 4; i++) {
        frame.cut = i == 2;
        if (i == 2) CHECK_OK(dg_director_acquire(director, &request, &(dg_token){0}));
        CHECK_OK(dg_director_update(director, &frame, &(dg_sample){0}));
    }
    tape saved = {0};
    CHECK_OK(dg_trace_save(trace, tape_write, &saved));
    dg_trace_destroy(trace);
    dg_director_destroy(director);
    dg_world_destroy(world);
    return saved;
}

static tape two_shots(void) { return two_shots_in(NULL, (dg_dvec3){0, 0, 2}, (dg_vec3){0, 0, -1}); }

static void store_as_t(tape saved) {
    FILE *stream = fopen("t", "wb");
    cr_assert(stream);
    CHECK(fwrite(saved.bytes, 1, saved.size, stream) == saved.size);
    CHECK(fclose(stream) == 0);
    tape_free(&saved);
}

static const char *poses_of_t(const char *options) {
    outcome replayed = shell(text_of("dollygrip replay t --out - %s", options));
    cr_assert(replayed.status <= 1, "%s", replayed.err);
    return replayed.out;
}

Test(replay, the_level_options_describe_the_file_whatever_the_space_of_the_trace) {
    store_as_t(two_shots_in(&(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100},
                            (dg_dvec3){-200, 0, 0}, (dg_vec3){1, 0, 0}));
    double original = cell(poses_of_t(""), 0, "x");
    CHECK(original > -200 && original < -150);
    write_file("own.obj", "v -200 -900 -900\nv -200 900 -900\nv -200 0 900\nf 1 2 3\n");
    write_file("metres.obj", "v -3 -9 9\nv -3 -9 -9\nv -3 9 0\nf 1 2 3\n");
    CHECK_NEAR(cell(poses_of_t("--level own.obj --scale 0.01 --up z"), 0, "x"), original, 0.1);
    CHECK_NEAR(cell(poses_of_t("--level metres.obj"), 0, "x"), original - 100, 0.1);
    const char *tuned = poses_of_t("--level metres.obj --rig third-person --set orbit.distance=1m");
    CHECK_NEAR(cell(tuned, 0, "x"), -100, 0.1);
}

Test(replay, a_files_rigs_replace_their_namesakes_or_else_the_first) {
    store_as_t(two_shots());
    write_file("far.obj", "v -9 -9 50\nv 9 -9 50\nv 0 9 50\nf 1 2 3\n");
    write_file("named.yaml", "version: 1\nrigs:\n  near: {orbit.distance: 1.5m}\n");
    write_file("other.yaml", "version: 1\nrigs:\n  other: {orbit.distance: 3m}\n"
                             "transitions:\n  - {from: other, to: '*', duration: 1s}\n");
    const struct {
        const char *options;
        double first, second;
    } cases[] = {
        {"named.yaml", 4, 1.5}, {"named.yaml --rig-name near", 1.5, 4}, {"other.yaml", 3, 4}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *poses = poses_of_t(text_of("--level far.obj --rig %s", cases[i].options));
        CHECK_NEAR(cell(poses, 1, "z"), cases[i].first, 1e-5);
        CHECK_NEAR(cell(poses, 3, "z"), cases[i].second, 1e-5);
    }
    CHECK_CONTAINS(shell("dollygrip replay t --rig other.yaml").err, "only its rigs were used");
}

/// Changes a text's first byte throughout the first chunk of a kind, and mends the checksum.
static void alter(tape *saved, uint32_t kind, const char *text, char to) {
    dg_reader file = dg_reader_of(saved->bytes, saved->size, &(dg_reading){0});
    file.at += DG_TRACE_SIGNATURE_SIZE;
    dg_chunk chunk = {0};
    while (chunk.kind != kind) cr_assert(dg_next_chunk(&file, &chunk));
    size_t start = (size_t)(chunk.inside.at - saved->bytes);
    size_t end = (size_t)(chunk.inside.end - saved->bytes);
    for (size_t at = start; at + strlen(text) <= end; at++)
        if (memcmp(saved->bytes + at, text, strlen(text)) == 0) saved->bytes[at] = (uint8_t)to;
    dg_end_chunk(&(dg_writer){saved->bytes, saved->size, end}, start, kind);
}

Test(replay, another_release_is_named_in_printable_text) {
    tape saved = two_shots();
    alter(&saved, DG_CHUNK_HEADER, DG_VERSION_STRING, '\033');
    store_as_t(saved);
    const char *text = succeeds("dollygrip replay t");
    CHECK_CONTAINS(text, "The solver differs");
    CHECK(!strchr(text, '\033'));
}

Test(replay, a_difference_that_no_option_explains_is_put_down_to_the_build) {
    tape saved = two_shots();
    // The top two bytes of a double of 1.5, the eye's height: as if a solver had put it higher.
    alter(&saved, DG_CHUNK_FRAME, "\xf8\x3f", '\xf9');
    store_as_t(saved);
    CHECK_CONTAINS(shell("dollygrip replay t").out, "another build of dollygrip");
    CHECK(!strstr(shell("dollygrip replay t --set orbit.distance=1").out, "another build"));
}
