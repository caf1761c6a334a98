#include "support/fixture.h"

#include <string.h>

PLAYGROUND_SUITE(record);

Test(record, nothing_is_kept_unless_asked_for) {
    play_frame(p, TICK);
    CHECK(dg_director_record(p->director, 0) == NULL);
}

Test(record, each_stage_shows_its_own_pose) {
    p->config.record_count = 1;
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
    p->config.record_count = 1;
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
    p->config.record_count = 3;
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
    recorded->config.record_count = 8;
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
