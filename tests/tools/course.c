#include "shell.h"

#include "course/course.h"

#include <stdlib.h>

SHELL_SUITE(course);

static bool touches(const dg_world *world, dg_dvec3 feet, double height, float radius) {
    dg_query query = {
        .from = {feet.x, feet.y + height, feet.z}, .radius = radius, .filter.mask = 1};
    dg_hit hit;
    return dg_world_overlap(world, &query, &hit) != DG_QUERY_CLEAR;
}

Test(course, is_lapped_on_foot_at_a_run_with_the_pivot_clear) {
    level shapes;
    dg_world *world = NULL;
    route_row *rows = NULL;
    size_t count = 0;
    failure why;
    CHECK(course_level(&shapes, &why) && level_create_world(&shapes, &world, &why));
    CHECK(course_route(&rows, &count, &why) && count > 0);
    for (size_t i = 0; i < count; i++) {
        dg_dvec3 feet = rows[i].position, next = rows[(i + 1) % count].position;
        CHECK(!touches(world, feet, 1.5, 0.3f));
        CHECK(touches(world, feet, 0, 0.2f));
        double step = hypot(hypot(next.x - feet.x, next.y - feet.y), next.z - feet.z);
        // The last row closes the lap with whatever distance is left.
        CHECK_BETWEEN(step * 60, 4.45, i + 1 < count ? 4.5001 : 9);
    }
    free(rows);
    dg_world_destroy(world);
    level_free(&shapes);
}

Test(course, presses_the_camera_without_making_it_fail) {
    succeeds("dollygrip course --level c.obj --route c.csv");
    outcome result = shell("dollygrip run --level c.obj --route c.csv --stats s.json --summary");
    CHECK(result.status == 0 && count_lines(result.out) == count_lines(read_file("c.csv")));
    CHECK_CONTAINS(result.err, "failed: 0");
    CHECK_AT_MOST(json_number(read_file("s.json"), "distance_min"), 1);
}
