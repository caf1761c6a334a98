#include "shell.h"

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
    refuses("dollygrip replay r.csv", "not a dollygrip trace");
    refuses("dollygrip replay absent", "absent");
    refuses("dollygrip replay t --set orbit.distanse=1", "distanse");
    refuses("dollygrip replay t --out t", "t");
    refuses("dollygrip run --route r.csv --trace r.csv", "r.csv");
}
