// A level among thousands of bodies that all move in every frame.
#include "bench.h"

#include <math.h>
#include <stdlib.h>

enum { BODIES = 4096, ROWS_OF_BODIES = 64, FRAMES = 60, CROWD_ROUNDS = 5 };

// Capsules 4 m apart round the start of the route, each running a circle at 4.5 m/s.
static dg_pose runner_pose(const bench_level *v, int runner, int frame) {
    const double circle = 3;
    double angle = runner + frame * (4.5 / 60 / circle);
    div_t cell = div(runner, ROWS_OF_BODIES);
    dg_dvec3 centre = v->rows[0].position;
    return (dg_pose){
        .position = {centre.x + 4 * cell.quot - 2 * ROWS_OF_BODIES + circle * cos(angle),
                     centre.y + 0.9,
                     centre.z + 4 * cell.rem - 2 * ROWS_OF_BODIES + circle * sin(angle)}};
}

static void require_crowd(dg_status status) {
    failure why;
    require(status == DG_OK || fail(&why, "the crowd: %s", dg_status_name(status)), &why);
}

void measure_crowd(FILE *json, const bench_level *v) {
    dg_world *world = world_of_vertices(v->vertices, v->triangle_count);
    for (int i = 0; i < BODIES; i++) {
        dg_body body = {.id = (uint64_t)i + 1, .pose = runner_pose(v, i, 0)};
        require_crowd(dg_world_add_capsule(world, &body, 0.3f, 0.6f, NULL));
    }
    dg_pose *poses = require_memory((size_t)FRAMES * BODIES, sizeof *poses);
    double move_ns = 0;
    double sweep_ns = 0;
    for (int round = 0; round < CROWD_ROUNDS; round++) {
        for (int i = 0; i < FRAMES * BODIES; i++) {
            poses[i] = runner_pose(v, i % BODIES, 1 + round * FRAMES + i / BODIES);
        }
        double start = clock_ns();
        for (uint64_t i = 0; i < (uint64_t)FRAMES * BODIES; i++) {
            require_crowd(dg_world_move(world, i % BODIES + 1, &poses[i]));
        }
        keep_best(&move_ns, start, (size_t)FRAMES * BODIES);
        start = clock_ns();
        count_blocked(dg_world_sweep, world, v->booms, v->row_count);
        keep_best(&sweep_ns, start, v->row_count);
    }
    printf("\n%s among %d running capsules\n", v->name, BODIES);
    report(json, (figure){"move_ns", "moving a body", "ns", move_ns, NO_TARGET, 0});
    report(json, (figure){"crowd_sweep_ns", "a sweep", "ns", sweep_ns, NO_TARGET, 0});
    free(poses);
    dg_world_destroy(world);
}
