#include "support/playground.h"
#include "support/saves.h"
#include "views.h"

static dg_history history_of(const setup *s) {
    dg_history history = {0};
    dg_view view = view_of(s);
    CHECK_OK(dg_history_commit(&history, &view));
    return history;
}

static dg_previous_view compared(const dg_history *history, const dg_view *view) {
    dg_previous_view previous;
    CHECK_OK(dg_history_compare(history, view, &previous));
    return previous;
}

Test(history, the_last_frame_is_found_across_a_move_a_zoom_and_a_new_origin) {
    rng r = {1};
    for (int n = 0; n < SETUPS; n += 5) {
        setup s = nth_setup(n, &r);
        s.options.jitter = (dg_vec2){0.25f, 0.5f};
        dg_history history = history_of(&s);
        vec3 point = point_at(&s, 300, 100, 6);
        s.sample.position = vec3_add(s.sample.position, random_in_cube(&r, s.unit));
        s.sample.lens.fov_y = 0.8f;
        s.options.origin = random_in_cube(&r, 10 * s.unit);
        s.options.jitter = (dg_vec2){-0.5f, 0};
        dg_view view = view_of(&s);
        dg_previous_view previous = compared(&history, &view);
        CHECK(previous.rejection == DG_REJECTION_NONE && previous.jitter.x == 0.25f);
        CHECK_PIXEL(rasterized(&view, &previous.view_projection, point), 300, 100);
        CHECK_PIXEL(rasterized(&view, &previous.raster_view_projection, point), 300.25, 100.5);
        vec3 relative = vec3_sub(point, s.options.origin);
        CHECK_VEC_NEAR(
            transformed(&previous.reprojection, transformed(&view.view_projection, relative)),
            transformed(&previous.view_projection, relative), 1e-4);
    }
}

Test(history, a_warp_of_the_world_gives_no_motion) {
    rng r = {2};
    for (int n = 0; n < 144; n++) {
        setup s = nth_setup(n, &r);
        s.options.origin_at_eye = true;
        dg_history history = history_of(&s);
        quat turn = n % 2 ? random_rotation(&r) : QUAT_IDENTITY;
        dg_pose warp = {random_in_cube(&r, 1e7 * s.unit), quat_narrow(turn)};
        CHECK(dg_quat_accept(warp.rotation, &turn));
        vec3 point = vec3_add(quat_rotate(turn, point_at(&s, 300, 100, 6)), warp.position);
        s.sample.position = vec3_add(quat_rotate(turn, s.sample.position), warp.position);
        s.sample.rotation = quat_narrow(quat_mul(turn, rotation_of(&s.sample)));
        CHECK_OK(dg_history_warp(&history, &warp));
        dg_view view = view_of(&s);
        dg_previous_view previous = compared(&history, &view);
        CHECK(previous.rejection == DG_REJECTION_NONE);
        CHECK_PIXEL(drawn(&view, point), 300, 100);
        CHECK_PIXEL(rasterized(&view, &previous.view_projection, point), 300, 100);
    }
}

Test(history, a_skipped_frame_does_not_advance_it) {
    setup s = nth_setup(0, &(rng){3});
    dg_history history = history_of(&s);
    vec3 point = point_at(&s, 300, 100, 6);
    for (int skipped = 0; skipped < 3; skipped++) {
        s.sample.position.x += s.unit;
        s.sample.sequence++;
        dg_view view = view_of(&s);
        dg_previous_view previous = compared(&history, &view);
        CHECK_PIXEL(rasterized(&view, &previous.view_projection, point), 300, 100);
    }
    CHECK(history.frame_count == 1);
}

Test(history, each_incompatibility_gives_its_reason_and_no_motion) {
    const setup before = nth_setup(0, &(rng){4});
    setup after[DG_REJECTION_ORIGIN + 1];
    for (int i = 0; i <= DG_REJECTION_ORIGIN; i++) after[i] = before;
    after[DG_REJECTION_NONE].sample.viewport.x += 50;
    after[DG_REJECTION_OTHER_VIEW].sample.view_id = 1;
    after[DG_REJECTION_GENERATION].options.generation = 1;
    after[DG_REJECTION_CUT].sample.cut = DG_CUT_REQUESTED;
    after[DG_REJECTION_RESIZE].sample.viewport.height = 361;
    after[DG_REJECTION_LENS].sample.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    after[DG_REJECTION_CONVENTION].options.depth = DG_DEPTH_CONVENTIONAL;
    after[DG_REJECTION_ORIGIN].options.origin_at_eye = true;
    after[DG_REJECTION_ORIGIN].sample.position.x = 2e6 * before.unit;
    for (int reason = 0; reason <= DG_REJECTION_ORIGIN; reason++) {
        dg_history history = reason == DG_REJECTION_EMPTY ? (dg_history){0} : history_of(&before);
        if (reason != DG_REJECTION_NONE) after[reason].sample.position.y += before.unit;
        dg_view view = view_of(&after[reason]);
        dg_previous_view previous = compared(&history, &view);
        cr_assert_eq(previous.rejection, reason, "%s", dg_rejection_name(reason));
        CHECK_VEC_NEAR(transformed(&previous.reprojection, xyz(0.3, -0.2, 0.5)),
                       xyz(0.3, -0.2, 0.5), 1e-6);
    }
    cr_assert_str_eq(dg_rejection_name(DG_REJECTION_RESIZE), "resize");
}

Test(history, a_cut_in_a_frame_that_was_not_drawn_still_rejects_it) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    dg_history history = {0};
    dg_view view;
    play_frame(p, TICK);
    CHECK_OK(dg_view_init(&view, &p->sample, NULL));
    CHECK_OK(dg_history_commit(&history, &view));
    CHECK(compared(&history, &view).rejection == DG_REJECTION_NONE);
    p->hero.discontinuity++;
    play_frame(p, TICK);
    play_frame(p, TICK);
    CHECK_OK(dg_view_init(&view, &p->sample, NULL));
    CHECK(view.cut == DG_CUT_NONE && compared(&history, &view).rejection == DG_REJECTION_CUT);
    playground_free(p);
}

Test(history, a_restored_checkpoint_rejects_it_until_a_rollback_has_caught_up) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    static save saved;
    dg_history history = {0};
    dg_view view;
    play_frame(p, TICK);
    save_parts(&saved, (dg_checkpoint_parts){.director = p->director});
    play_for(p, 5 * TICK);
    CHECK_OK(dg_view_init(&view, &p->sample, NULL));
    CHECK_OK(dg_history_commit(&history, &view));
    restore_parts(&saved, (dg_checkpoint_parts){.director = p->director});
    for (int frame = 1; frame <= 6; frame++) {
        play_frame(p, TICK);
        CHECK_OK(dg_view_init(&view, &p->sample, NULL));
        CHECK(compared(&history, &view).rejection ==
              (frame < 5 ? DG_REJECTION_CUT : DG_REJECTION_NONE));
    }
    playground_free(p);
}

Test(history, a_renderer_that_rescales_finds_the_last_frame_at_its_old_size) {
    setup s = nth_setup(0, &(rng){5});
    dg_view last = view_of(&s);
    dg_history history = history_of(&s);
    vec3 point = point_at(&s, 300, 100, 6);
    s.sample.viewport = (dg_viewport){0, 0, 427, 240};
    s.options.history_rescales = true;
    dg_view view = view_of(&s);
    dg_previous_view previous = compared(&history, &view);
    CHECK(previous.rejection == DG_REJECTION_NONE && previous.viewport.width == 640);
    CHECK_PIXEL(rasterized(&last, &previous.view_projection, point), 300, 100);
}

Test(history, jitter_is_haltons_sequence) {
    const double expected[4][2] = {
        {0.5, 1 / 3.0}, {0.25, 2 / 3.0}, {0.75, 1 / 9.0}, {0.125, 4 / 9.0}};
    dg_vec2 jitter;
    for (uint64_t frame = 0; frame < 8; frame++) {
        CHECK_OK(dg_jitter(frame, 4, &jitter));
        CHECK_NEAR(jitter.x + 0.5, expected[frame % 4][0], 1e-7);
        CHECK_NEAR(jitter.y + 0.5, expected[frame % 4][1], 1e-7);
    }
    CHECK_STATUS(dg_jitter(0, 0, &jitter), DG_ERROR_ARGUMENT);
}
