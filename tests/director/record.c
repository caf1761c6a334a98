#include "support/fixture.h"
#include "support/shots.h"

#include <string.h>

PLAYGROUND_SUITE(record);

Test(record, nothing_is_kept_unless_asked_for) {
    play_frame(p, TICK);
    CHECK(dg_director_record(p->director, 0) == NULL);
}

Test(record, each_stage_shows_its_own_pose) {
    p->config.max_records = 1;
    p->rig.follow.half_life = 0.25f;
    play_frame(p, TICK);
    p->hero.position.z = -1;
    play_frame(p, 0);
    add_box(p, xyz(-9, 0, 2), xyz(9, 9, 9));
    play_frame(p, 0.25);

    const dg_record *record = dg_director_record(p->director, 0);
    CHECK(record->stage_count == DG_STAGE_COUNT && record->status == DG_OK && record->dt == 0.25);
    CHECK_NEAR(record->stages[DG_STAGE_RESOLVE].pose.position.z, 4, 1e-9);
    CHECK_NEAR(record->stages[DG_STAGE_PLACE].pose.position.z, 3, 1e-9);
    CHECK_NEAR(record->stages[DG_STAGE_DAMP].pose.position.z, 3.5, 1e-9);
    CHECK_AT_MOST(record->stages[DG_STAGE_CONSTRAIN].pose.position.z, 2);
    CHECK_VEC_NEAR(record->stages[DG_STAGE_PUBLISH].pose.position, p->sample.position, 0);
    CHECK(strcmp(dg_stage_name(DG_STAGE_CONSTRAIN), "constrain") == 0);
}

Test(record, the_query_that_shortened_the_boom_names_its_blocker) {
    p->config.max_records = 1;
    uint64_t wall = add_box(p, xyz(-9, 0, 2), xyz(9, 9, 3));
    play_frame(p, TICK);
    const dg_record *record = dg_director_record(p->director, 0);
    CHECK(record->query_count == p->sample.queries);
    CHECK(record->scene_revision == p->frame.scene->revision);
    const dg_query_record *query = record->queries;
    while (strcmp(dg_query_purpose_name(query->purpose), "boom") != 0) query++;
    CHECK(query->result == DG_QUERY_HIT && query->hit.body == wall);
    CHECK_VEC_NEAR(query->hit.point, xyz(0, 1.5, 2), 1e-5);
}

Test(record, the_ring_keeps_the_newest_updates_and_the_failed_ones) {
    p->config.max_records = 3;
    play_for(p, 5 * TICK);
    p->frame.target_count = 0;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
    const dg_record *failed = dg_director_record(p->director, 0);
    CHECK(failed->status == DG_ERROR_TARGET_LOST && failed->stage_count == 0);
    CHECK(failed->sequence == 6 && dg_director_record(p->director, 2)->sequence == 4);
    CHECK(dg_director_record(p->director, 3) == NULL);
}

Test(record, recording_does_not_change_the_camera) {
    playground *recorded = playground_new(DG_PRESET_THIRD_PERSON);
    recorded->config.max_records = 8;
    add_box(p, xyz(-1, 0, 2), xyz(1, 5, 3));
    add_box(recorded, xyz(-1, 0, 2), xyz(1, 5, 3));
    for (int i = 0; i < 300; i++) {
        p->aim.yaw = recorded->aim.yaw = 0.04 * i;
        play_frame(p, TICK);
        play_frame(recorded, TICK);
        CHECK_VEC_NEAR(recorded->sample.position, p->sample.position, 0);
    }
    playground_free(recorded);
}

Test(record, a_shaken_blend_past_a_wall_shows_what_each_later_stage_did) {
    p->config.max_records = 1;
    p->rig = tracking_rig(xyz(0, 1.5, 4));
    p->rig.collision.reaim = 1;
    p->rig.bounds = (dg_bounds_def){true, {-9, -9, -9}, {1, 9, 9}, true};
    play_frame(p, TICK);
    dg_rig_def other = p->rig;
    other.fixed.position.x = 4;
    change_to(p, add_rig(p, "other", other),
              &(dg_transition){.duration = 0.5f, .path = DG_BLEND_LINEAR});
    dg_impulse push = {.wave = DG_WAVE_PUSH, .hold = 1, .in_world = true, .translation.y = 0.2f};
    CHECK_OK(dg_director_add_impulse(p->director, &push));
    add_box(p, xyz(-9, 1.8, 3), xyz(9, 9, 9));
    play_frame(p, 0.25);

    const dg_camera *stages = dg_director_record(p->director, 0)->stages;
    vec3 ahead[DG_STAGE_COUNT];
    for (dg_stage i = 0; i < DG_STAGE_COUNT; i++)
        ahead[i] = forward_of(&(dg_sample){.rotation = stages[i].pose.rotation});
    CHECK_VEC_NEAR(ahead[DG_STAGE_PLACE], VEC3_FORWARD, 1e-6);
    CHECK_VEC_NEAR(ahead[DG_STAGE_FRAME], direction_of(45 * DEG, 0), 1e-6);
    CHECK_VEC_NEAR(stages[DG_STAGE_TRANSITION].pose.position, xyz(2, 1.5, 4), 1e-9);
    CHECK_VEC_NEAR(ahead[DG_STAGE_TRANSITION], direction_of(22.5 * DEG, 0), 1e-6);
    vec3 safe = stages[DG_STAGE_CONSTRAIN].pose.position;
    CHECK_AT_MOST(safe.x, 1 + 1e-9);
    CHECK_VEC_NEAR(ahead[DG_STAGE_CONSTRAIN], ahead[DG_STAGE_TRANSITION], 0);
    CHECK_VEC_NEAR(ahead[DG_STAGE_REAIM],
                   direction_of(22.5 * DEG + atan2(safe.x, safe.z) - atan2(2, 4), 0), 1e-5);
    CHECK_VEC_NEAR(stages[DG_STAGE_EFFECTS].pose.position, vec3_add(safe, xyz(0, 0.2, 0)), 1e-6);
    CHECK_BETWEEN(stages[DG_STAGE_VALIDATE].pose.position.y, safe.y + 0.01,
                  1.8 - near_corner_distance(&p->sample));
}
