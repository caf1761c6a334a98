#include "director/director.h"
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(requests);

static dg_rig_id new_rig(void) { return add_rig(p, "", fixed_rig(xyz(0, 9, 0))); }

static dg_token acquire(dg_request request) {
    dg_token token;
    CHECK_OK(dg_director_acquire(director_of(p), &request, &token));
    return token;
}

static dg_rig_id live_rig(void) {
    play_frame(p, TICK);
    return p->sample.rig;
}

Test(requests, any_override_beats_the_base_and_the_highest_priority_wins) {
    dg_rig_id low = new_rig();
    dg_rig_id high = new_rig();
    dg_token top = acquire((dg_request){.rig = high, .priority = 5});
    acquire((dg_request){.rig = low, .priority = -5});
    CHECK(live_rig() == high);
    CHECK_OK(dg_director_release(p->director, &top));
    CHECK(live_rig() == low && (p->sample.events & DG_EVENT_ACTIVATED));
}

Test(requests, the_incumbent_wins_a_tie_and_the_oldest_wins_a_new_one) {
    dg_rig_id older = new_rig();
    dg_rig_id newer = new_rig();
    dg_token first = acquire((dg_request){.rig = older});
    dg_token second = acquire((dg_request){.rig = newer, .priority = 1});
    CHECK(live_rig() == newer);
    CHECK_OK(dg_director_amend(p->director, &first, &(dg_request){.rig = older, .priority = 1}));
    CHECK(live_rig() == newer);

    dg_token interloper = acquire((dg_request){.priority = 2});
    CHECK(live_rig() == 0);
    CHECK_OK(dg_director_release(p->director, &interloper));
    CHECK(live_rig() == older);
    CHECK_OK(dg_director_release(p->director, &second));
}

Test(requests, asking_again_for_the_live_shot_does_not_restart_its_blend) {
    dg_rig_id rig = new_rig();
    play_frame(p, TICK);
    for (int i = 0; i < 30; i++) {
        change_to(p, rig, NULL);
        if (i == 10) acquire((dg_request){.rig = rig});
        play_frame(p, TICK);
        CHECK(p->sample.events == (i == 0    ? DG_EVENT_ACTIVATED
                                   : i == 29 ? DG_EVENT_BLEND_FINISHED
                                             : 0));
    }
}

Test(requests, a_cancelled_cutscene_reveals_the_base_as_it_is_now) {
    dg_rig_id aiming = add_rig(p, "aiming", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    play_frame(p, TICK);
    dg_token cutscene = acquire((dg_request){.rig = new_rig()});
    play_for(p, 0.2);
    change_to(p, aiming, NULL);
    play_for(p, 0.1);
    CHECK_OK(dg_director_release(p->director, &cutscene));
    finish_blend(p);
    CHECK_VEC_NEAR(p->sample.position, xyz(0.5, 1.5, 2.2), 1e-6);
}

Test(requests, stale_foreign_and_empty_tokens_are_errors) {
    playground *other = playground_new(DG_PRESET_THIRD_PERSON);
    dg_token foreign;
    CHECK_OK(dg_director_acquire(director_of(other), &(dg_request){0}, &foreign));
    dg_token old = acquire((dg_request){0});
    CHECK_OK(dg_director_release(p->director, &old));
    dg_rig_id rig = new_rig();
    dg_token reused = acquire((dg_request){.rig = rig});
    CHECK(reused.slot == old.slot);

    CHECK_STATUS(dg_director_release(p->director, &old), DG_ERROR_STALE);
    CHECK_STATUS(dg_director_amend(p->director, &old, &(dg_request){0}), DG_ERROR_STALE);
    CHECK_STATUS(dg_director_release(p->director, &foreign), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_director_release(p->director, &(dg_token){0}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_director_amend(p->director, &reused, &(dg_request){.rig = 9}),
                 DG_ERROR_NOT_FOUND);
    CHECK(live_rig() == rig);
    playground_free(other);
}

Test(requests, a_full_director_refuses_more_and_keeps_what_it_has) {
    p->config.max_overrides = 1;
    p->config.max_rigs = 2;
    dg_rig_id rig = new_rig();
    acquire((dg_request){.rig = rig});
    dg_token token = {0};
    CHECK_STATUS(dg_director_acquire(p->director, &(dg_request){.priority = 9}, &token),
                 DG_ERROR_CAPACITY);
    CHECK_STATUS(dg_director_add_rig(p->director, &p->rig, &rig, NULL), DG_ERROR_CAPACITY);
    CHECK(live_rig() == rig && token.generation == 0);
}

Test(requests, a_slot_whose_generations_are_used_up_is_retired) {
    p->config.max_overrides = 1;
    dg_token token = acquire((dg_request){0});
    CHECK_OK(dg_director_release(p->director, &token));
    p->director->requests.overrides[0].generation = UINT32_MAX - 1;
    token = acquire((dg_request){0});
    CHECK_OK(dg_director_release(p->director, &token));
    CHECK_STATUS(dg_director_acquire(p->director, &(dg_request){0}, &token), DG_ERROR_CAPACITY);
}

Test(requests, revoking_an_owner_releases_all_of_its_overrides_and_no_others) {
    dg_rig_id kept = new_rig();
    acquire((dg_request){.rig = kept, .owner = 1});
    acquire((dg_request){.priority = 1, .owner = 2});
    dg_token revoked = acquire((dg_request){.priority = 2, .owner = 2});
    CHECK_OK(dg_director_revoke(p->director, 2));
    CHECK(live_rig() == kept);
    CHECK_STATUS(dg_director_release(p->director, &revoked), DG_ERROR_STALE);
}

Test(requests, replacing_the_world_revokes_every_override_and_cuts) {
    dg_token token = acquire((dg_request){.rig = new_rig()});
    play_frame(p, TICK);
    CHECK_OK(dg_director_replace_world(p->director));
    CHECK(live_rig() == 0 && p->sample.cut == DG_CUT_WORLD && !p->sample.blend.active);
    CHECK_STATUS(dg_director_release(p->director, &token), DG_ERROR_STALE);
}

static dg_target pair[2];

static void add_companion(void) {
    pair[1] = (dg_target){.id = 7, .position = {6, 0, 0}};
    p->frame.targets = pair;
    p->frame.target_count = 2;
}

Test(requests, binding_a_role_to_another_target_blends) {
    add_companion();
    play_frame(p, TICK);
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.roles.follow = 7}));
    play_for(p, 0.25);
    CHECK_VEC_NEAR(p->sample.position, xyz(3, 1.5, 4), 1e-6);
    CHECK(p->cuts == 0);
}

Test(requests, an_override_that_loses_its_target_gives_way_from_where_it_was) {
    add_companion();
    acquire((dg_request){.roles.follow = 7});
    play_frame(p, TICK);
    p->frame.target_count = 1;
    play_for(p, 0.25);
    CHECK(p->sample.quality & DG_QUALITY_TARGET_LOST);
    CHECK_VEC_NEAR(p->sample.blend.from.pose.position, xyz(6, 1.5, 4), 1e-9);
    CHECK_VEC_NEAR(p->sample.position, xyz(3, 1.5, 4), 1e-6);
}

Test(requests, the_fallback_stands_in_until_the_target_returns) {
    dg_rig_id overview = new_rig();
    CHECK_OK(dg_director_set_fallback(p->director, &(dg_request){.rig = overview}));
    play_frame(p, TICK);
    p->frame.target_count = 0;
    CHECK(live_rig() == overview && (p->sample.quality & DG_QUALITY_TARGET_LOST));
    p->frame.target_count = 1;
    CHECK(live_rig() == 0 && p->cuts == 0);
    CHECK_OK(dg_director_set_fallback(p->director, NULL));
    p->frame.target_count = 0;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
}

Test(requests, a_dormant_rig_costs_nothing_and_is_settled_on_its_first_frame) {
    p->rig.follow.half_life = 1;
    play_frame(p, TICK);
    dg_token away = acquire((dg_request){.rig = new_rig()});
    finish_blend(p);
    // Nothing reads the dormant rig's target, so even a broken one goes unnoticed.
    p->hero.position.x = NAN;
    for (int i = 0; i < 2400; i++) play_frame(p, 0.25);
    p->hero.position.x = 200;
    CHECK_OK(dg_director_release(p->director, &away));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.blend.to.pose.position, xyz(200, 1.5, 4), 1e-9);
}

Test(requests, a_failed_update_does_not_use_up_a_request) {
    dg_rig_id rig = new_rig();
    play_frame(p, TICK);
    change_to(p, rig, NULL);
    CHECK_STATUS(try_frame(p, NAN), DG_ERROR_ARGUMENT);
    CHECK(live_rig() == rig && (p->sample.events & DG_EVENT_ACTIVATED));
}

Test(requests, a_preview_is_safe_and_leaves_the_live_camera_alone) {
    playground *twin = playground_new(DG_PRESET_THIRD_PERSON);
    p->config.max_records = 1;
    p->rig.follow.half_life = twin->rig.follow.half_life = 0.3f;
    dg_rig_id shoulder = add_rig(p, "shoulder", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    add_box(p, xyz(-9, 0, 2), xyz(9, 9, 3));
    add_box(twin, xyz(-9, 0, 2), xyz(9, 9, 3));
    for (int i = 0; i < 60; i++) {
        p->hero.position.x = twin->hero.position.x = 0.05 * i;
        dg_sample preview;
        CHECK_OK(
            dg_director_preview(p->director, &(dg_request){.rig = shoulder}, &p->frame, &preview));
        CHECK(preview.rig == shoulder && preview.position.z < 1.9);
        play_frame(p, TICK);
        play_frame(twin, TICK);
        CHECK_VEC_NEAR(p->sample.position, twin->sample.position, 0);
    }
    CHECK(p->sample.sequence == 60 && p->sample.discontinuity == 1);
    playground_free(twin);
}

Test(requests, an_external_shot_is_the_hosts_own_but_is_still_made_safe) {
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
    dg_camera given = {{{1, 2, 3}, quat_narrow(dg_quat_yaw_pitch(1, 0))}, p->rig.lens};
    given.lens.fov_y = 0.5f;
    p->frame.external = &given;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(1, 2, 3), 0);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(1, 0), 1e-6);
    CHECK(p->sample.lens.fov_y == 0.5f);
    add_box(p, xyz(1.05, 0, 0), xyz(9, 9, 9));
    play_frame(p, TICK);
    CHECK_BETWEEN(p->sample.position.x, 0.85, 0.95);
    given.lens.near_clip = 0;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
}

/// An allocator that hands out the same blocks again once `used` is reset.
typedef struct bump {
    char *bytes;
    size_t used;
} bump;

static void *bump_allocate(void *user, size_t size) {
    const size_t alignment = _Alignof(max_align_t);
    bump *memory = user;
    size_t start = (memory->used + alignment - 1) / alignment * alignment;
    memory->used = start + size;
    return memory->bytes + start;
}

static void bump_release(void *user, void *memory, size_t size) {
    (void)user, (void)memory, (void)size;
}

Test(requests, a_dead_directors_token_is_refused_by_the_next_even_at_the_same_address) {
    static _Alignas(max_align_t) char arena[1 << 18];
    bump memory = {arena, 0};
    p->config.allocator = (dg_allocator){bump_allocate, bump_release, &memory};

    dg_token dead = acquire((dg_request){0});
    uintptr_t address = (uintptr_t)p->director;
    dg_director_destroy(p->director);
    p->director = NULL;

    memory.used = 0;

    dg_token live = acquire((dg_request){0});
    CHECK((uintptr_t)p->director == address);
    CHECK_STATUS(dg_director_release(p->director, &dead), DG_ERROR_ARGUMENT);
    CHECK_OK(dg_director_release(p->director, &live));
    dg_director_destroy(p->director);
    p->director = NULL;
}
