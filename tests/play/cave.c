#include "fixture.h"

#include "cave/plan.h"

GAME_SUITE(cave);

static const play_input IDLE = {0};

static void start_in_the_cave(dg_dvec3 feet, double yaw) {
    choice.scene = "cave";
    start();
    played.actors.now[0] = played.actors.before[0] =
        (body){.feet = feet, .yaw = yaw * PLAN_RADIANS};
    cr_assert_eq(dg_director_cut(played.cameras[MAIN_CAMERA].director), DG_OK);
    run_frames(&IDLE, 2, TICK);
}

static bool wall_is_destroyed(void) {
    const cave *place = played.scene.state;
    return place->wall_is_destroyed;
}

static bool sees(uint64_t id) {
    const dg_percept *found = dg_perceived_find(dg_perception_result(played.scene.perception), id);
    return found && found->source == DG_PERCEIVED_BY_SIGHT;
}

Test(cave, the_camera_keeps_its_distance_in_the_rock) {
    start_in_the_cave(plan_step(plan_centre(CAVE_ENTRANCE), 180, 2), 0);
    run_frames(&IDLE, 30, TICK);
    const dg_sample *shot = picture(MAIN_CAMERA);
    EXPECT_NEAR(shot->distance, played.cameras[MAIN_CAMERA].rig.orbit.distance, 0.01);
    cr_assert(shot->cutaway.aperture.openness > 0 && shot->cutaway.receipt.has_perception);
}

Test(cave, a_blow_destroys_the_wall_only_from_close_by_and_brings_the_vault_into_sight) {
    start_in_the_cave(plan_centre(CAVE_LANDING), 90);
    press(ACTION_SHAKE);
    cr_assert(!wall_is_destroyed() && !sees(CAVE_VAULT_GUARD));
    played.actors.now[0].feet = plan_step(plan_centre(CAVE_LANDING), 90, 2.5);
    uint64_t revision = played.scene_revision;
    press(ACTION_SHAKE);
    cr_assert(wall_is_destroyed() && sees(CAVE_VAULT_GUARD));
    cr_assert_gt(played.scene_revision, revision);
}
