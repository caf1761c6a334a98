// The cutaway and the perception of a crowd, along the cave's route, against a default update
// there.
#include "bench.h"
#include "cave/run.h"

enum { ENTITIES = 64, CUTAWAY_ROUNDS = 9 };

typedef struct cutaway_bench {
    cave_run run;
    dg_entity entities[ENTITIES];
    dg_perception *perception;
    /// The ticks before the wall is destroyed.
    size_t count;
    /// Takes the time of each frame, unless it is NULL.
    timings *singles;
} cutaway_bench;

static void require_update(dg_status status) {
    require(status == DG_OK, &(failure){"an update in the cave failed"});
}

static void perceive(cutaway_bench *bench, const cave_tick *tick) {
    dg_dvec3 eye = tick->row.position;
    eye.y += CAVE_EYE_HEIGHT;
    dg_perception_frame frame = {.dt = tick->row.dt,
                                 .eye = {eye, cave_rotation(tick->facing)},
                                 .scene = dg_world_scene(bench->run.cave.world),
                                 .filter.mask = CAVE_SOLID,
                                 .affordances = bench->run.cave.affordances,
                                 .entities = bench->entities,
                                 .entity_count = ENTITIES};
    require_update(dg_perception_update(bench->perception, &frame, NULL));
}

static void time_route(cutaway_bench *bench, dg_preset preset, bool perceives, double *best) {
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    rig.collision.mask = CAVE_SOLID;
    dg_director *director = NULL;
    require_update(dg_director_create(&director, &rig, NULL, NULL));
    dg_aim aim;
    dg_target player = {0};
    dg_frame frame = {.viewport = {.width = 1920, .height = 1080},
                      .aim = &aim,
                      .scene = dg_world_scene(bench->run.cave.world),
                      .targets = &player,
                      .target_count = 1,
                      .affordances = bench->run.cave.affordances,
                      .perceived = perceives ? dg_perception_result(bench->perception) : NULL};
    double start = clock_ns();
    for (size_t i = 0; i < bench->count; i++) {
        const cave_tick *tick = &bench->run.route.ticks[i];
        dg_sample sample;
        aim = route_aim(&tick->row, &rig);
        player.position = tick->row.position;
        player.airborne = tick->row.body.airborne;
        frame.dt = tick->row.dt;
        double frame_start = bench->singles ? stopwatch_ns() : 0;
        if (perceives) perceive(bench, tick);
        require_update(dg_director_update(director, &frame, &sample));
        if (bench->singles) timings_add(bench->singles, frame_start);
    }
    keep_best(best, start, bench->count);
    dg_director_destroy(director);
}

static void open_bench(cutaway_bench *bench) {
    failure why;
    require(cave_run_open(&bench->run, NULL, NULL, &why), &why);
    require_update(dg_perception_create(&bench->perception, NULL, NULL));
    bench->count = bench->run.route.at[CAVE_AT_BREAKABLE_WALL];
    // They stand at even times along the route, so the player meets every one.
    for (size_t i = 0; i < ENTITIES; i++) {
        const cave_tick *tick = &bench->run.route.ticks[i * bench->count / ENTITIES];
        bench->entities[i] = standing_entity(i + 1, tick->row.position);
    }
}

static void close_bench(cutaway_bench *bench) {
    dg_perception_destroy(bench->perception);
    cave_run_close(&bench->run);
}

void time_cutaway_singly(timings *times) {
    static cutaway_bench bench;
    open_bench(&bench);
    bench.singles = times;
    time_route(&bench, DG_PRESET_CUTAWAY, true, &(double){0});
    close_bench(&bench);
}

void measure_cutaway(FILE *json) {
    static cutaway_bench bench;
    open_bench(&bench);
    double boom = 0;
    double solver = 0;
    double both = 0;
    for (int round = 0; round < CUTAWAY_ROUNDS; round++) {
        time_route(&bench, DG_PRESET_THIRD_PERSON, false, &boom);
        time_route(&bench, DG_PRESET_CUTAWAY, false, &solver);
        time_route(&bench, DG_PRESET_CUTAWAY, true, &both);
    }
    printf("\nthe cutaway in the cave\n");
    report(json, (figure){"cave_update_ns", "a default update", "ns", boom, NO_TARGET, 0});
    report(json, (figure){"cutaway_update_ns", "a cutaway update", "ns", solver, NO_TARGET, 0});
    report(json, (figure){"cutaway_perception_ns", "with perception of 64 entities", "ns", both,
                          NO_TARGET, 0});
    report(json,
           (figure){"cutaway_perception_updates", "the same", "updates", both / boom, AT_MOST, 25});
    close_bench(&bench);
}
