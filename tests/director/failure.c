#include "support/counting_allocator.h"
#include "support/fixture.h"

PLAYGROUND_SUITE(failure);

// The frame is refused for a field, and neither the output nor the last sample changes.
static void check_refused(dg_frame frame, dg_status status, const char *field) {
    dg_sample out = {.view_id = 77};
    CHECK_STATUS(dg_director_update(p->director, &frame, &out), status);
    cr_assert_str_eq(dg_last_error()->field, field);
    cr_assert_str_eq(dg_director_error(p->director), dg_last_error()->message);
    CHECK(out.view_id == 77 && out.sequence == 0);
    CHECK_OK(dg_director_get_sample(p->director, &out));
    CHECK(out.sequence == p->sample.sequence && vec3_equal(out.position, p->sample.position));
}

#define CHECK_FRAME_REFUSED(change, field)                                                         \
    do {                                                                                           \
        dg_frame frame = p->frame;                                                                 \
        dg_target hero = p->hero;                                                                  \
        dg_aim aim = p->aim;                                                                       \
        frame.targets = &hero;                                                                     \
        frame.aim = &aim;                                                                          \
        (void)(change);                                                                            \
        check_refused(frame, DG_ERROR_ARGUMENT, field);                                            \
    } while (0)

Test(failure, a_bad_frame_is_refused_with_its_cause) {
    play_frame(p, TICK);
    CHECK_FRAME_REFUSED(frame.dt = -1, "dt");
    CHECK_FRAME_REFUSED(frame.dt = NAN, "dt");
    CHECK_FRAME_REFUSED((frame.has_unscaled_dt = true, frame.unscaled_dt = HUGE_VAL),
                        "unscaled_dt");
    CHECK_FRAME_REFUSED(frame.viewport.height = 0, "viewport.height");
    CHECK_FRAME_REFUSED(frame.alpha = 2, "alpha");
    CHECK_FRAME_REFUSED(frame.targets = NULL, "targets");
    dg_scene empty = {0};
    CHECK_FRAME_REFUSED(frame.scene = &empty, "scene");
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_FAILURE && dg_director_error(p->director)[0] == '\0');
}

Test(failure, a_bad_target_or_aim_is_refused_with_its_cause) {
    play_frame(p, TICK);
    CHECK_FRAME_REFUSED(hero.position.y = NAN, "targets[0].position.y");
    CHECK_FRAME_REFUSED(hero.position.x = 1e300, "targets[0].position.x");
    CHECK_FRAME_REFUSED(hero.rotation.w = 2, "targets[0].rotation");
    CHECK_FRAME_REFUSED((hero.has_velocity = true, hero.velocity.x = NAN), "targets[0].velocity.x");
    CHECK_FRAME_REFUSED(hero.radius = -1, "targets[0].radius");
    CHECK_FRAME_REFUSED(hero.ignore_count = 1, "targets[0].ignore");
    CHECK_FRAME_REFUSED(aim.pitch = NAN, "aim.pitch");
    CHECK_FRAME_REFUSED((aim.space = dg_space_default(), aim.space.units_per_meter = 9),
                        "aim.space");
    dg_target twins[2] = {{0}, {0}};
    CHECK_FRAME_REFUSED((frame.targets = twins, frame.target_count = 2), "targets");
}

Test(failure, too_many_ignored_bodies_are_refused) {
    static const uint64_t BODIES[] = {1, 2, 3};
    p->config.max_ignored_bodies = 2;
    play_frame(p, TICK);
    p->hero.ignore = BODIES;
    p->hero.ignore_count = 3;
    check_refused(p->frame, DG_ERROR_CAPACITY, "targets");
    CHECK_CONTAINS(dg_last_error()->message, "max_ignored_bodies");
}

Test(failure, null_arguments_are_refused) {
    CHECK_STATUS(dg_director_get_sample(director_of(p), &p->sample), DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_director_get_unchecked_pose(p->director, NULL, NULL), DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_director_update(NULL, &p->frame, &p->sample), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_director_update(p->director, NULL, &p->sample), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_director_update(p->director, &p->frame, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_director_create(NULL, &p->rig, NULL, NULL), DG_ERROR_ARGUMENT);
    dg_director_destroy(NULL);
}

static void check_creation_fails(dg_status status, const char *reason) {
    dg_director *director = NULL;
    dg_error error;
    CHECK_STATUS(dg_director_create(&director, &p->rig, &p->config, &error), status);
    CHECK_CONTAINS(error.message, reason);
    CHECK(director == NULL);
}

Test(failure, creation_names_a_bad_field) {
    p->rig.lens.fov_y = dg_radians(200);
    check_creation_fails(DG_ERROR_ARGUMENT, "lens.fov_y is 200deg");
}

Test(failure, creation_refuses_a_budget_that_would_starve_safety) {
    p->config.query_budget = DG_RESERVED_QUERIES - 1;
    check_creation_fails(DG_ERROR_ARGUMENT, "query_budget");
}

Test(failure, creation_refuses_headers_of_another_layout) {
    CHECK_STATUS(dg_director_config_init(&p->config, DG_LAYOUT_VERSION + 1), DG_ERROR_VERSION);
    check_creation_fails(DG_ERROR_VERSION, "layout_version");
}

Test(failure, each_failed_allocation_is_reported_and_leaks_nothing) {
    allocation_counts counts = {0};
    p->config.allocator = counting_allocator(&counts);
    p->config.max_records = 4;
    dg_director_destroy(director_of(p));
    p->director = NULL;
    for (size_t nth = counts.allocations; nth > 0; nth--) {
        counts = (allocation_counts){.fail_at = nth};
        check_creation_fails(DG_ERROR_MEMORY, "memory");
        CHECK(counts.live_bytes == 0);
    }
}

Test(failure, updates_allocate_nothing) {
    static allocation_counts counts;
    p->config.allocator = counting_allocator(&counts);
    p->config.max_records = 4;
    add_box(p, xyz(-1, 0, 2), xyz(1, 5, 3));
    director_of(p);
    size_t after_creation = counts.allocations;
    CHECK(after_creation > 0);
    for (int i = 0; i < 600; i++) {
        p->aim.yaw += 0.05;
        p->frame.cut = i % 100 == 0;
        p->hero.id = i % 70 == 0;
        try_frame(p, TICK);
    }
    CHECK(counts.allocations == after_creation);
}
