// What every preset promises. A new preset is held to all of it without a line being added here.
#include "presets/game.h"
#include "support/counting_allocator.h"
#include "support/spaces.h"

#include <string.h>

Test(invariants, the_promised_presets_exist) {
    const char *const names[] = {"third-person", "shoulder", "mmo",    "first-person", "chase",
                                 "flight",       "fly",      "viewer", "rts",          "platformer",
                                 "top-down",     "group",    "lock-on"};
    dg_preset found;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        CHECK_OK(dg_preset_find(names[i], &found, NULL));
}

Test(invariants, the_first_frame_is_settled) {
    for (int trial = 0; trial < trial_count(); trial++) {
        game g = start(trial);
        show(&g, 2, TICK);
        dg_sample first = g.sample;
        for (int i = 0; i < 120; i++) show(&g, 2, TICK);
        check_preset(is_same_view(&g.sample, &first, 1e-6, 1e-6), &g, "it moved with nothing else");
        dg_director_destroy(g.director);
    }
}

Test(invariants, the_target_stays_in_view) {
    for (int trial = 0; trial < trial_count(); trial++) {
        game g = start(trial);
        for (int i = 0; i < 360; i++) {
            show(&g, i * TICK, TICK);
            vec3 chest = vec3_along(journey(g.time), VEC3_UP, 1.2);
            check_preset(g.sample.subject_fade == 1
                             ? vec3_distance(g.sample.position, chest) < 1
                             : on_screen(&g.sample, chest).side == DG_SCREEN_INSIDE,
                         &g, "the target is out of view");
        }
        dg_director_destroy(g.director);
    }
}

Test(invariants, a_cut_equals_a_fresh_rig) {
    for (int trial = 0; trial < trial_count(); trial++) {
        game used = start(trial);
        game fresh = start(trial);
        travel(&used, 3, 60);
        CHECK_OK(dg_director_cut(used.director));
        for (int i = 0; i < 60; i++) {
            show(&used, 1 + i * TICK, TICK);
            show(&fresh, 1 + i * TICK, TICK);
            check_preset(is_same_view(&used.sample, &fresh.sample, 0, 1e-12), &used,
                         "the past shows");
        }
        dg_director_destroy(used.director);
        dg_director_destroy(fresh.director);
    }
}

Test(invariants, a_pause_changes_nothing) {
    for (int trial = 0; trial < trial_count(); trial++) {
        game paused = start(trial);
        game other = start(trial);
        travel(&paused, 2, 60);
        travel(&other, 2, 60);
        for (int i = 0; i < 50; i++) show(&paused, paused.time, 0);
        for (int i = 0; i < 30; i++) {
            check_preset(is_same_view(&paused.sample, &other.sample, 1e-9, 1e-6), &paused,
                         "a pause shows");
            travel(&paused, TICK, 60);
            travel(&other, TICK, 60);
        }
        dg_director_destroy(paused.director);
        dg_director_destroy(other.director);
    }
}

Test(invariants, the_path_is_the_same_at_30_and_240_hz) {
    for (int trial = 0; trial < trial_count(); trial++) {
        game slow = start(trial);
        game fast = start(trial);
        show(&slow, 0, 0);
        show(&fast, 0, 0);
        for (int i = 0; i < 240; i++) {
            travel(&slow, 1 / 30.0, 30);
            travel(&fast, 1 / 30.0, 240);
            check_preset(is_same_view(&slow.sample, &fast.sample, 0.01, 0.25 * DEG), &slow,
                         "the paths part");
        }
        dg_director_destroy(slow.director);
        dg_director_destroy(fast.director);
    }
}

static void check_same_picture(int trial, dg_space space, vec3 origin) {
    game plain = start(trial);
    game other = start_in(trial, space, origin, NULL);
    for (int i = 0; i < 40; i++) {
        show(&plain, i * 0.05, 0.05);
        show(&other, i * 0.05, 0.05);
        dg_sample expected = plain.sample;
        expected.position = vec3_add(origin, in_host_space(&space, expected.position));
        expected.rotation = quat_narrow(in_host_rotation(&space, rotation_of(&expected)));
        expected.lens.height *= space.units_per_meter;
        check_preset(is_same_view(&other.sample, &expected, 1e-4 * space.units_per_meter, 1e-4),
                     &other, "the picture differs");
    }
    dg_director_destroy(plain.director);
    dg_director_destroy(other.director);
}

Test(invariants, the_picture_is_the_same_in_every_space) {
    const float units[] = {1, 100, 32, 0.3048f, 0.01f};
    for (int trial = 0; trial < trial_count(); trial++) {
        for (int i = 0; i < AXIS_CHOICES; i++)
            check_same_picture(trial, nth_space(i, units[i % 5]), VEC3_ZERO);
    }
}

Test(invariants, the_picture_is_the_same_ten_thousand_kilometres_away) {
    for (int trial = 0; trial < trial_count(); trial++)
        check_same_picture(trial, dg_space_default(), xyz(1e7, -1e7, 1e7));
}

Test(invariants, an_origin_shift_on_the_way_changes_nothing_relative) {
    for (int trial = 0; trial < trial_count(); trial++) {
        game plain = start(trial);
        game shifted = start(trial);
        travel(&plain, 2, 60);
        travel(&shifted, 2, 60);
        shifted.origin = xyz(1000, -300, 70);
        CHECK_OK(dg_director_shift_origin(shifted.director, &shifted.origin));
        for (int i = 0; i < 30; i++) {
            travel(&plain, TICK, 60);
            travel(&shifted, TICK, 60);
            shifted.sample.position = vec3_sub(shifted.sample.position, shifted.origin);
            check_preset(is_same_view(&shifted.sample, &plain.sample, 1e-6, 1e-6) &&
                             !shifted.sample.cut,
                         &shifted, "the shift shows");
        }
        dg_director_destroy(plain.director);
        dg_director_destroy(shifted.director);
    }
}

Test(invariants, a_turning_warp_on_the_way_changes_nothing_relative) {
    for (int trial = 0; trial < trial_count(); trial++) {
        game plain = start(trial);
        game warped = start(trial);
        travel(&plain, 2, 60);
        travel(&warped, 2, 60);
        warped.turn = 2;
        warped.origin = xyz(100, -30, 70);
        quat turn = dg_quat_about(VEC3_UP, warped.turn);
        CHECK_OK(dg_director_warp(warped.director, &(dg_pose){warped.origin, quat_narrow(turn)}));
        for (int i = 0; i < 30; i++) {
            travel(&plain, TICK, 60);
            travel(&warped, TICK, 60);
            dg_sample expected = plain.sample;
            expected.position = vec3_add(warped.origin, quat_rotate(turn, expected.position));
            expected.rotation = quat_narrow(quat_mul(turn, rotation_of(&expected)));
            check_preset(is_same_view(&warped.sample, &expected, 1e-4, 1e-5) && !warped.sample.cut,
                         &warped, "the warp shows");
        }
        dg_director_destroy(plain.director);
        dg_director_destroy(warped.director);
    }
}

Test(invariants, updates_among_walls_are_safe_and_allocate_nothing) {
    playground *walls = playground_new(DG_PRESET_THIRD_PERSON);
    for (int i = 0; i < 12; i++) {
        vec3 foot = vec3_add(journey(0.5 * i), xyz(i % 2 ? 2.5 : -2.5, -5, 0));
        // On every layer, so that the cutaway takes them to be protected.
        add_block(walls, (block){vec3_add(foot, xyz(0, 30, 0)), xyz(0.5, 30, 0.5), QUAT_IDENTITY,
                                 DG_ALL_LAYERS});
    }
    for (int trial = 0; trial < trial_count(); trial++) {
        allocation_counts counts = {0};
        dg_director_config config = dg_director_config_default();
        config.allocator = counting_allocator(&counts);
        game g = start_in(trial, dg_space_default(), VEC3_ZERO, &config);
        g.scene = walls->frame.scene;
        allocation_counts created = counts;
        for (int i = 0; i < 360; i++) {
            show(&g, i * TICK, TICK);
            bool is_flat = g.sample.lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
            check_preset(is_flat
                             ? g.sample.queries == 0
                             : g.sample.queries > 0 && clearance(walls, guard_centre(&g.sample)) >=
                                                           near_corner_distance(&g.sample),
                         &g, "3D presets collide, and 2D ones make no queries");
        }
        check_preset(memcmp(&counts, &created, sizeof counts) == 0, &g, "an update allocated");
        dg_director_destroy(g.director);
    }
    playground_free(walls);
}

// A jump would show as a change of velocity between two frames that is out of all proportion to the
// way from one end to the other.
static void check_blend(int from, int to) {
    game g = start(from);
    g.is_equipped = from >= dg_preset_count() || to >= dg_preset_count();
    dg_rig_def next = dg_rig_preset(preset_of(to), NULL);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(g.director, &next, &id, NULL));
    travel(&g, 1, 60);
    dg_sample last = g.sample;
    travel(&g, TICK, 60);
    dg_request request = request_for(&g, id);
    CHECK_OK(dg_director_set_base(g.director, &request));
    CHECK_OK(dg_director_set_next_transition(g.director, &(dg_transition){.duration = 1}));

    double span = 1;
    for (int i = 0; i < 70; i++) {
        vec3 expected = vec3_lerp(last.listener.pose.position, g.sample.listener.pose.position, 2);
        last = g.sample;
        travel(&g, TICK, 60);

        span = fmax(span, vec3_distance(g.sample.blend.from.pose.position,
                                        g.sample.blend.to.pose.position));
        check_preset(!g.sample.cut &&
                         vec3_distance(g.sample.listener.pose.position, expected) < 0.01 * span &&
                         turn_between(&g.sample, &last) < 5 * DEG,
                     &g, next.name);
    }
    dg_director_destroy(g.director);
}

Test(invariants, every_pair_blends_without_a_jump) {
    for (int from = 0; from < trial_count(); from++) {
        for (int to = 0; to < trial_count(); to++) {
            if (preset_of(from) != preset_of(to)) check_blend(from, to);
        }
    }
}
