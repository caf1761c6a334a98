// The cave's route, through every feature and round the protected pillar.
#include "cutaway/oracle.h"

#include <stdio.h>

// The speed of a pop, as `dollygrip check` has it.
static const double POP_SPEED = 30;

static void check_clear_of_protected(const cave_run *run, vec3 last_eye) {
    dg_query query = {run->sample.position,
                      run->sample.position,
                      (float)near_corner_distance(&run->sample),
                      {.mask = CAVE_PROTECTED}};
    dg_hit hit;
    CHECK(dg_world_overlap(run->cave.world, &query, &hit) == DG_QUERY_CLEAR);
    query.from = last_eye;
    query.radius = 0;
    CHECK(dg_world_segment(run->cave.world, &query, &hit) == DG_QUERY_CLEAR);
}

static void check_body_is_on_screen(const cave_run *run) {
    vec3 feet = run->now.row.position;
    CHECK(on_screen(&run->sample, vec3_along(feet, VEC3_UP, CAVE_BODY_HEIGHT)).side ==
          DG_SCREEN_INSIDE);
    bool shows_feet = on_screen(&run->sample, feet).side == DG_SCREEN_INSIDE;
    CHECK(shows_feet == !(run->sample.quality & DG_QUALITY_FRAMING_LOST));
    CHECK(shows_feet || run->sample.quality & DG_QUALITY_COMPRESSED);
}

static double share_of_distance(dg_preset preset,
                                void (*check)(const cave_run *, const dg_sample *)) {
    cave_run run;
    open_run(&run, (cave_options){0}, preset);
    double kept = 0;
    double asked = 0;
    for (dg_sample last = {0}; step_run(&run); last = run.sample) {
        kept += run.sample.distance;
        asked += run.sample.requested_distance;
        if (check && run.next > 1) check(&run, &last);
    }
    cave_run_close(&run);
    return kept / asked;
}

static void check_frame_of_route(const cave_run *run, const dg_sample *last) {
    const dg_sample *now = &run->sample;
    const dg_rig_def *rig = &run->rig;
    double dt = run->now.row.dt;
    CHECK(now->cut == DG_CUT_NONE && !now->cutaway.receipt.hurried);
    CHECK_AT_MOST(fabsf(now->distance - last->distance), POP_SPEED * dt);
    CHECK_AT_MOST(fabsf(now->cutaway.aperture.openness - last->cutaway.aperture.openness),
                  dt / rig->aperture.open_time + 1e-6);
    check_clear_of_protected(run, last->position);
    check_body_is_on_screen(run);
    CHECK_NEAR(quat_rotate(rotation_of(now), VEC3_RIGHT).y, 0, 1e-5);
    CHECK_AT_LEAST(vec3_dot(vec3_widen(now->cutaway.input_forward), forward_of(now)), 0.3);
    if (hidden_share(run->cave.world, now, run->now.row.position) > 0)
        cr_assert_fail("the player is hidden at %g s", run->now.row.t);
}

Test(route, the_player_is_never_hidden_and_the_camera_keeps_its_distance_with_no_pop) {
    double cutaway = share_of_distance(DG_PRESET_CUTAWAY, check_frame_of_route);
    double boom = share_of_distance(DG_PRESET_THIRD_PERSON, NULL);
    printf("The mean distance is %.1f%% of the rig's, and the boom's is %.1f%%.\n", 100 * cutaway,
           100 * boom);
    CHECK_AT_LEAST(cutaway, 0.95);
    CHECK_AT_MOST(boom, 0.95);
}
