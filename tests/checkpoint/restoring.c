#include "game.h"
#include "replay/checkpoint.h"
#include "support/counting_allocator.h"

static game old, fresh;
static save saved, first, second;

static void save_a_busy_game(void) {
    game_open(&old, NULL, NULL);
    game_open(&fresh, NULL, NULL);
    game_play(&old, 0, 20);
    save_parts(&saved, parts_of(&old));
}

static void close_games(void) {
    game_close(&old);
    game_close(&fresh);
}

TestSuite(restoring, .init = save_a_busy_game, .fini = close_games);

static void check_games_match(game *a, game *b) {
    save_parts(&first, parts_of(a));
    save_parts(&second, parts_of(b));
    CHECK(saves_match(&first, &second) && samples_match(&a->sample, &b->sample));
    CHECK(a->shaken.roll == b->shaken.roll && a->shaken.effects.yaw == b->shaken.effects.yaw);
    CHECK(a->aim.yaw == b->aim.yaw && a->viewer.view.yaw == b->viewer.view.yaw);
}

static void check_refused(game *g, const save *bytes, dg_status status, const char *cause) {
    dg_checkpoint_parts parts = parts_of(g);
    dg_error error = {0};
    save_parts(&first, parts);
    CHECK_STATUS(dg_checkpoint_restore(&parts, bytes->bytes, bytes->size, &error), status);
    CHECK_CONTAINS(error.message, cause);
    save_parts(&second, parts);
    CHECK(saves_match(&first, &second));
}

Test(restoring, a_whole_game_in_any_space_continues_from_any_frame) {
    const dg_space unreal = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    game played, loaded;
    game_open(&played, &unreal, NULL);
    for (int frame = 0; frame < 40; frame++) {
        game_open(&loaded, &unreal, NULL);
        save_parts(&saved, parts_of(&played));
        restore_parts(&saved, parts_of(&loaded));
        game_play(&played, frame, frame + 1);
        game_play(&loaded, frame, frame + 1);
        check_games_match(&played, &loaded);
        game_close(&loaded);
    }
    CHECK(played.sample.blend.active && played.shaken.effects.yaw != 0);
    game_close(&played);
}

Test(restoring, a_step_in_a_frame_of_any_length_can_be_saved) {
    dg_target hero = {0};
    dg_frame frame = {.viewport = {.width = 16, .height = 9}, .targets = &hero, .target_count = 1};
    for (int power = 0; power < 20; power++) {
        frame.dt = pow(10, power);
        hero.position.x += 0.1;
        CHECK_OK(dg_director_update(old.director, &frame, &old.sample));
        save_parts(&saved, parts_of(&old));
        restore_parts(&saved, parts_of(&fresh));
    }
}

Test(restoring, a_rollback_forgets_all_that_came_after) {
    restore_parts(&saved, parts_of(&fresh));
    game_play(&old, 20, 200);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CHASE, NULL);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(old.director, &rig, &id, NULL));
    CHECK_OK(dg_director_replace_world(old.director));
    restore_parts(&saved, parts_of(&old));
    CHECK_STATUS(dg_director_get_rig(old.director, id, &rig), DG_ERROR_NOT_FOUND);
    game_play(&old, 20, 60);
    game_play(&fresh, 20, 60);
    check_games_match(&old, &fresh);
}

Test(restoring, a_new_director_takes_on_the_saved_tokens_live_or_stale) {
    const dg_request request = {0};
    dg_token live, stale, foreign, later, repeated;
    CHECK_OK(dg_director_acquire(fresh.director, &request, &foreign));
    CHECK_OK(dg_director_acquire(old.director, &request, &live));
    CHECK_OK(dg_director_acquire(old.director, &request, &stale));
    CHECK_OK(dg_director_release(old.director, &stale));
    save_parts(&saved, parts_of(&old));
    CHECK_OK(dg_director_acquire(old.director, &request, &later));

    restore_parts(&saved, parts_of(&fresh));
    CHECK_STATUS(dg_director_release(fresh.director, &stale), DG_ERROR_STALE);
    CHECK_STATUS(dg_director_release(fresh.director, &later), DG_ERROR_STALE);
    CHECK_STATUS(dg_director_release(fresh.director, &foreign), DG_ERROR_ARGUMENT);
    CHECK_OK(dg_director_acquire(fresh.director, &request, &repeated));
    CHECK(memcmp(&later, &repeated, sizeof later) == 0);
    CHECK_OK(dg_director_release(fresh.director, &live));
}

Test(restoring, nothing_is_allocated) {
    allocation_counts counts = {0};
    dg_director_config config = dg_director_config_default();
    config.allocator = counting_allocator(&counts);
    game counted;
    game_open(&counted, NULL, &config);
    size_t before = counts.allocations;
    restore_parts(&saved, parts_of(&counted));
    save_parts(&first, parts_of(&counted));
    CHECK(counts.allocations == before);
    game_close(&counted);
}

Test(restoring, a_short_buffer_is_left_as_it_was) {
    dg_checkpoint_parts parts = parts_of(&old);
    size_t size = 0;
    CHECK_OK(dg_checkpoint_size(&parts, &size, NULL));
    CHECK(size == saved.size);
    CHECK_STATUS(dg_checkpoint_save(&parts, first.bytes, size - 1, &first.size, NULL),
                 DG_ERROR_CAPACITY);
    CHECK(first.size == 0 && memcmp(first.bytes, second.bytes, size) == 0);
    CHECK_OK(dg_checkpoint_save(&parts, first.bytes + 1, size, &first.size, NULL));
}

Test(restoring, an_invalid_control_is_not_saved) {
    dg_checkpoint_parts parts = parts_of(&old);
    old.playhead.time = NAN;
    dg_error error = {0};
    CHECK_STATUS(dg_checkpoint_save(&parts, first.bytes, sizeof first.bytes, &first.size, &error),
                 DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "playhead");
}

Test(restoring, every_truncation_is_refused) {
    dg_checkpoint_parts parts = parts_of(&fresh);
    for (size_t size = 0; size < saved.size; size++) {
        dg_error error = {0};
        CHECK_STATUS(dg_checkpoint_restore(&parts, saved.bytes, size, &error), DG_ERROR_SYNTAX);
        CHECK_CONTAINS(error.message, "truncated");
    }
}

Test(restoring, a_bad_header_or_checksum_is_named) {
    saved.bytes[saved.size / 2] ^= 1;
    check_refused(&fresh, &saved, DG_ERROR_SYNTAX, "checksum");
    saved.bytes[4] = 2;
    check_refused(&fresh, &saved, DG_ERROR_VERSION, "version 2");
    saved.bytes[0] = '#';
    check_refused(&fresh, &saved, DG_ERROR_SYNTAX, "no checkpoint");
}

Test(restoring, a_fault_in_a_late_part_leaves_the_early_ones_alone) {
    fresh.zones.count = 0;
    check_refused(&fresh, &saved, DG_ERROR_ARGUMENT, "number of zones");
    fresh.zones.count = 1;
    dg_checkpoint_parts parts = parts_of(&old);
    parts.shake = NULL;
    save_parts(&saved, parts);
    check_refused(&fresh, &saved, DG_ERROR_NOT_FOUND, "no shake");
}

Test(restoring, one_part_can_be_taken_alone) {
    restore_parts(&saved, (dg_checkpoint_parts){.aim = &fresh.aim});
    CHECK(fresh.aim.yaw == old.aim.yaw && old.aim.yaw != 0);
}

Test(restoring, a_director_that_does_not_fit_is_told_why) {
    game small;
    dg_director_config config = dg_director_config_default();
    config.max_impulses = 0;
    game_open(&small, NULL, &config);
    check_refused(&small, &saved, DG_ERROR_CAPACITY, "max_impulses");
    game_close(&small);
    config.max_impulses = config.max_rigs = 1;
    game_open(&small, NULL, &config);
    check_refused(&small, &saved, DG_ERROR_CAPACITY, "max_rigs");
    game_close(&small);
    game_open(&small, &(dg_space){DG_AXIS_X, DG_AXIS_Z, DG_AXIS_Y, 1}, NULL);
    check_refused(&small, &saved, DG_ERROR_ARGUMENT, "space");
    game_close(&small);
}

// Saves a director that has been given a value that no call could have, and puts it right again.
#define CHECK_FORGERY_REFUSED(member, value, cause)                                                \
    do {                                                                                           \
        restore_parts(&saved, parts_of(&old));                                                     \
        old.director->member = (value);                                                            \
        save_parts(&forged, parts_of(&old));                                                       \
        *old.director = sound;                                                                     \
        check_refused(&fresh, &forged, DG_ERROR_SYNTAX, cause);                                    \
    } while (0)

Test(restoring, forged_indices_and_numbers_are_refused_by_name) {
    static save forged;
    const dg_director sound = *old.director;
    CHECK_FORGERY_REFUSED(requests.base.rig, 2, "rig's id");
    CHECK_FORGERY_REFUSED(requests.overrides[0].request.rig, 2, "rig's id");
    CHECK_FORGERY_REFUSED(state->live.selection.rig, 2, "rig's id");
    CHECK_FORGERY_REFUSED(state->incumbent.slot, 32, "override");
    CHECK_FORGERY_REFUSED(state->blend.outgoing.input.recipe, DG_RECIPE_GROUP, "another recipe");
    CHECK_FORGERY_REFUSED(state->blend.transition.clock, 3, "dg_transition.clock is out of range");
    CHECK_FORGERY_REFUSED(state->collision.boom.eye.y, NAN, "dg_boom_state.eye is not finite");
    CHECK_FORGERY_REFUSED(impulses.impulses[0].clock, -1, "dg_live_impulse.clock");
    CHECK_FORGERY_REFUSED(impulses.past_next, 9, "past_next");
    CHECK_FORGERY_REFUSED(rigs[1].lens.fov_y, 4, "lens.fov_y is out of range");
    CHECK_FORGERY_REFUSED(sample.lens.fov_y, NAN, "last sample");
}

Test(restoring, a_camera_far_from_its_first_origin_is_restored) {
    CHECK_OK(dg_director_shift_origin(old.director, &(dg_dvec3){5e10, 0, 0}));
    save_parts(&saved, parts_of(&old));
    restore_parts(&saved, parts_of(&fresh));
    CHECK(fresh.director->rigs[1].fixed.position.x == old.director->rigs[1].fixed.position.x);
}
