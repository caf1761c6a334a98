// Effects in a director: isolation, resets and blends.
#include "effects/shakes.h"
#include "support/playground.h"

static void strike(playground *p, dg_impulse impulse) {
    CHECK_OK(dg_director_add_impulse(director_of(p), &impulse));
}

static dg_impulse strong_hit(void) { return dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL); }

static vec3 shift_of(const playground *p) {
    return vec3_sub(p->sample.position, p->sample.listener.pose.position);
}

static playground *lively_playground(void) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.follow.half_life = p->rig.orbit.look_half_life = 0.1f;
    p->rig.noise.translation = p->rig.noise.rotation = p->rig.noise.bob_height = 0.02f;
    return p;
}

static void check_same_pose(dg_pose a, dg_pose b, double tolerance) {
    CHECK_VEC_NEAR(a.position, b.position, tolerance);
    CHECK_VEC_NEAR(xyz(a.rotation.x, a.rotation.y, a.rotation.z),
                   xyz(b.rotation.x, b.rotation.y, b.rotation.z), tolerance);
}

static void change_to(playground *p, dg_rig_def rig, float seconds) {
    dg_request request = {0};
    rig.name[0] = '\0';
    CHECK_OK(dg_director_add_rig(director_of(p), &rig, &request.rig, NULL));
    dg_transition transition = {.duration = seconds, .easing = DG_EASING_LINEAR};
    CHECK_OK(dg_director_set_next_transition(p->director, &transition));
    CHECK_OK(dg_director_set_base(p->director, &request));
}

static void run_and_blend(playground *p, int frame) {
    p->hero.position.x += 3 * TICK;
    p->aim.yaw += TICK;
    if (frame == 30) change_to(p, dg_rig_preset(DG_PRESET_SHOULDER, NULL), 1);
    if (frame == 50) change_to(p, p->rig, 1);
    play_frame(p, TICK);
}

Test(director_effects, never_reach_damping_blends_the_listener_or_the_reticle) {
    playground *shaken = lively_playground();
    playground *calm = lively_playground();
    calm->rig.noise = dg_noise_default(NULL);
    shaken->config.max_records = 1;
    add_box(shaken, xyz(-50, 0, 2), xyz(50, 9, 3));
    add_box(calm, xyz(-50, 0, 2), xyz(50, 9, 3));
    for (int n = 0; n < 200; n++) {
        if (n % 20 == 0) strike(shaken, strong_hit());
        run_and_blend(shaken, n);
        run_and_blend(calm, n);
        const dg_sample *a = &shaken->sample;
        const dg_sample *b = &calm->sample;
        check_same_pose(a->listener.pose, dg_sample_pose(b), 0);
        check_same_pose(a->blend.from.pose, b->blend.from.pose, 0);
        CHECK_VEC_NEAR(vec3_widen(a->listener.velocity), vec3_widen(b->listener.velocity), 0);
        CHECK_VEC_NEAR(a->reticle_ray.origin, b->reticle_ray.origin, 0);
        CHECK(vec3_angle(forward_of(a), forward_of(b)) > 0);
        const dg_record *record = dg_director_record(shaken->director, 0);
        CHECK_VEC_NEAR(vec3_widen(record->effects.translation), shift_of(shaken), 1e-7);
    }
    playground_free(shaken);
    playground_free(calm);
}

Test(director_effects, match_a_standalone_shake_at_every_rate_and_leave_no_drift) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        playground *p = playground_new(DG_PRESET_THIRD_PERSON);
        play_frame(p, 0);
        dg_shake_frame frame = {.dt = 0.1, .camera = dg_sample_pose(&p->sample)};
        dg_shake *shake = shake_for(1, NULL);
        dg_impulse hit = strong_hit();
        hit.event_id = 5;
        fire(shake, hit);
        for (int n = 1; n <= rate; n++) {
            strike(p, hit);
            p->frame.sequence++;
            play_frame(p, 1.0 / rate);
            play_frame(p, 1.0 / rate);
            if (n % (rate / 10)) continue;
            check_same_pose(dg_sample_pose(&p->sample), shake_through(shake, frame).pose, 1e-6);
        }
        check_same_pose(dg_sample_pose(&p->sample), frame.camera, 0);
        dg_shake_destroy(shake);
        playground_free(p);
    }
}

Test(director_effects, after_any_fresh_start_only_the_new_impulse_is_left) {
    enum { CALL, WORLD, FRAME, TELEPORT, WAYS };
    for (int way = 0; way < WAYS; way++) {
        playground *used = lively_playground();
        strike(used, push_right(0.2f, 60));
        for (int n = 0; n < 20; n++) run_and_blend(used, n);
        if (way == CALL || way == WORLD) strike(used, push_right(0.1f, 60));
        if (way == CALL) CHECK_OK(dg_director_cut(used->director));
        if (way == WORLD) CHECK_OK(dg_director_replace_world(used->director));
        used->frame.cut = way == FRAME;
        used->hero.discontinuity += way == TELEPORT;

        playground *fresh = lively_playground();
        fresh->hero = used->hero;
        fresh->aim = used->aim;
        strike(used, strong_hit());
        strike(fresh, strong_hit());
        for (int n = 0; n < 20; n++) {
            run_and_blend(used, n);
            run_and_blend(fresh, n);
            used->frame.cut = false;
            check_same_pose(dg_sample_pose(&used->sample), dg_sample_pose(&fresh->sample), 0);
        }
        playground_free(used);
        playground_free(fresh);
    }
}

Test(director_effects, age_through_a_failure_but_not_in_a_resume_a_pause_or_a_preview) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    strike(p, (dg_impulse){.wave = DG_WAVE_PUSH, .decay = 1, .translation = {0.25f, 0, 0}});
    play_frame(p, 0.25);
    p->frame.target_count = 0;
    CHECK_STATUS(try_frame(p, 0.25), DG_ERROR_TARGET_LOST);
    p->frame.target_count = 1;
    dg_sample preview;
    CHECK_OK(dg_director_preview(p->director, &(dg_request){0}, &p->frame, &preview));
    CHECK_VEC_NEAR(preview.position, p->sample.listener.pose.position, 1e-12);
    p->frame.resumed = true;
    play_frame(p, 30);
    p->frame.resumed = false;
    play_frame(p, 0);
    change_to(p, p->rig, 0);
    play_frame(p, 0.25);
    CHECK_NEAR(shift_of(p).x, 0.25 * 0.25 * 0.25, 1e-9);
    playground_free(p);
}

static dg_effects_report effects_of(const playground *p) {
    dg_effects_report report;
    CHECK_OK(dg_director_get_effects(p->director, &report));
    return report;
}

Test(director_effects, after_many_failures_shake_as_if_there_had_been_none) {
    playground *failing = playground_new(DG_PRESET_THIRD_PERSON);
    playground *steady = playground_new(DG_PRESET_THIRD_PERSON);
    for (int n = 0; n < 220; n++) {
        if (n % 10 == 0) {
            strike(failing, strong_hit());
            strike(steady, strong_hit());
        }
        failing->frame.target_count = n == 0 || n > 201;
        play_frame(steady, 0.1);
        if (try_frame(failing, 0.1) != DG_OK) continue;
        check_same_pose(dg_sample_pose(&failing->sample), dg_sample_pose(&steady->sample), 1e-7);
        CHECK(effects_of(failing).impulse_count == effects_of(steady).impulse_count);
        if (n == 202) CHECK_AT_LEAST(vec3_length(shift_of(failing)), 1e-4);
    }
    CHECK(effects_of(failing).dropped == 0);
    playground_free(failing);
    playground_free(steady);
}

Test(director_effects, a_retried_frame_ages_them_once) {
    playground *retrying = playground_new(DG_PRESET_THIRD_PERSON);
    playground *steady = playground_new(DG_PRESET_THIRD_PERSON);
    for (uint64_t n = 1; n < 60; n++) {
        retrying->frame.sequence = steady->frame.sequence = n;
        retrying->frame.target_count = 0;
        for (uint64_t tries = 0; tries < n % 4; tries++)
            CHECK_STATUS(try_frame(retrying, TICK), DG_ERROR_TARGET_LOST);
        retrying->frame.target_count = 1;
        play_frame(retrying, TICK);
        play_frame(steady, TICK);
        check_same_pose(dg_sample_pose(&retrying->sample), dg_sample_pose(&steady->sample), 1e-7);
        CHECK(effects_of(retrying).impulse_count == effects_of(steady).impulse_count);
        if (n == 5) CHECK_AT_LEAST(vec3_length(shift_of(retrying)), 1e-4);
        if (n == 1) strike(retrying, strong_hit()), strike(steady, strong_hit());
    }
    playground_free(retrying);
    playground_free(steady);
}

Test(director_effects, added_to_a_sleeping_director_are_dropped_when_it_wakes) {
    for (int wakes_badly = 0; wakes_badly < 2; wakes_badly++) {
        playground *p = playground_new(DG_PRESET_THIRD_PERSON);
        strike(p, push_right(0.1f, 9));
        play_frame(p, TICK);
        dg_impulse late = push_right(0.02f, 9);
        for (late.event_id = 1; late.event_id <= 3; late.event_id++) strike(p, late);
        p->frame.resumed = true;
        if (wakes_badly) {
            p->frame.target_count = 0;
            CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
            p->frame.target_count = 1;
            p->frame.resumed = false;
        }
        play_frame(p, TICK);
        CHECK_NEAR(shift_of(p).x, 0.1, 1e-6);
        CHECK(effects_of(p).dropped == 3 && effects_of(p).last_dropped_event == 3);

        late.event_id = 3;
        strike(p, late);
        p->frame.resumed = false;
        play_frame(p, TICK);
        CHECK_NEAR(shift_of(p).x, 0.12, 1e-6);
        playground_free(p);
    }
}

Test(director_effects, name_the_last_event_that_was_dropped_and_the_last_repeated) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->config.max_impulses = 1;
    const struct {
        uint64_t event;
        int32_t priority;
        uint64_t dropped, repeated;
    } steps[] = {{7, 1, 0, 0}, {8, 0, 8, 0}, {9, 2, 7, 0}, {9, 2, 7, 9}};
    for (int i = 0; i < 4; i++) {
        dg_impulse hit = strong_hit();
        hit.event_id = steps[i].event;
        hit.priority = steps[i].priority;
        strike(p, hit);
        CHECK(effects_of(p).last_dropped_event == steps[i].dropped);
        CHECK(effects_of(p).last_repeated_event == steps[i].repeated);
    }
    playground_free(p);
}

Test(director_effects, the_seed_chooses_the_same_noise_in_a_director_and_in_a_shake) {
    vec3 shifts[2];
    for (uint32_t seed = 0; seed < 2; seed++) {
        playground *p = playground_new(DG_PRESET_THIRD_PERSON);
        p->rig.noise.translation = 0.1f;
        dg_shake_config config = dg_shake_config_default(NULL);
        p->config.noise_seed = config.noise_seed = seed;
        dg_shake *shake = NULL;
        CHECK_OK(dg_shake_create(&shake, &config, NULL));
        CHECK_OK(dg_shake_set_noise(shake, &p->rig.noise, NULL));
        play_frame(p, 0.25);
        shifts[seed] = shift_of(p);
        CHECK_VEC_NEAR(vec3_widen(after(shake, 0.25).translation), shifts[seed], 1e-7);
        dg_shake_destroy(shake);
        playground_free(p);
    }
    CHECK_AT_LEAST(vec3_distance(shifts[0], shifts[1]), 1e-3);
}

Test(director_effects, go_through_warps_and_origin_shifts) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    play_frame(p, TICK);
    dg_impulse blast = push_right(0.25f, 9);
    blast.in_world = true;
    blast.position = vec3_add(p->sample.position, xyz(0, 0, 3));
    blast.outer_radius = 6;
    strike(p, blast);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(shift_of(p), xyz(0.125, 0, 0), 1e-6);
    dg_pose portal = {{100, 0, 0}, quat_narrow(dg_quat_yaw_pitch(DG_PI / 2, 0))};
    CHECK_OK(dg_director_warp(p->director, &portal));
    CHECK_OK(dg_director_shift_origin(p->director, &(dg_dvec3){0, 0, 500}));
    p->hero.position = xyz(100, 0, 500);
    p->aim.level = portal.rotation;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(shift_of(p), xyz(0, 0, -0.125), 1e-6);
    CHECK(p->cuts == 0);
    playground_free(p);
}

Test(director_effects, noise_cross_fades_with_the_blend_and_keeps_its_phase) {
    playground *steady = lively_playground();
    playground *fading = lively_playground();
    dg_rig_def still = fading->rig;
    still.noise = dg_noise_default(NULL);
    for (int n = 0; n < 90; n++) {
        if (n == 40) change_to(fading, still, 1);
        steady->hero.position.x = fading->hero.position.x = n * 3 * TICK;
        play_frame(steady, TICK);
        play_frame(fading, TICK);
        double left = n < 40 ? 1 : 1 - (n - 39) * TICK;
        CHECK_VEC_NEAR(shift_of(fading), vec3_scale(shift_of(steady), left), 1e-7);
    }
    playground_free(steady);
    playground_free(fading);
}

Test(director_effects, bob_follows_walking_but_not_riding_or_falling) {
    const dg_vec3 velocities[] = {{4, 0, 0}, {4, 0, 0}, {0, -4, 0}};
    for (int i = 0; i < 3; i++) {
        playground *p = playground_new(DG_PRESET_THIRD_PERSON);
        p->rig.noise.bob_height = 0.05f;
        if (i == 1) p->hero.carrier_velocity = velocities[i];
        p->hero.velocity = velocities[i];
        p->hero.has_velocity = true;
        double most = 0;
        for (int n = 0; n < 120; n++) {
            p->hero.position = vec3_scale(vec3_widen(velocities[i]), n * TICK);
            play_frame(p, TICK);
            most = fmax(most, shift_of(p).y);
        }
        CHECK_NEAR(most, i == 0 ? 0.05 : 0, 1e-3);
        playground_free(p);
    }
}

Test(director_effects, obey_channels_and_capacity_and_refuse_bad_input) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->config.max_impulses = 2;
    dg_impulse push = push_right(0.125f, 1);
    for (push.channels = 1; push.channels <= 4; push.channels *= 2) strike(p, push);
    CHECK_OK(dg_director_set_channels(p->director, 4));
    push.decay = NAN;
    CHECK_STATUS(dg_director_add_impulse(p->director, &push), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(p->director), "impulse.decay");
    CHECK_STATUS(dg_director_set_comfort(p->director, &(dg_comfort){.bob = 2}), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(p->director), "comfort.bob");
    play_frame(p, TICK);
    dg_effects_report effects;
    CHECK_OK(dg_director_get_effects(p->director, &effects));
    CHECK(effects.translation.x == 0.125f && effects.impulse_count == 2 && effects.dropped == 1);
    playground_free(p);
}

Test(comfort_limits, slow_a_blend_keep_the_subject_and_the_horizon_and_then_catch_up) {
    playground *limited = playground_new(DG_PRESET_SHOULDER);
    playground *unlimited = playground_new(DG_PRESET_SHOULDER);
    dg_comfort comfort = dg_comfort_preset(DG_COMFORT_REDUCED_MOTION);
    CHECK_OK(dg_director_set_comfort(director_of(limited), &comfort));
    dg_rig_def watcher = limited->rig;
    watcher.recipe = DG_RECIPE_FIXED;
    watcher.fixed = (dg_fixed_def){.position = {3, 5, -5}, .track_target = true};
    watcher.lens.fov_y = dg_radians(25);
    for (int n = 0; n < 180; n++) {
        if (n == 1) change_to(limited, watcher, 0.25f);
        if (n == 1) change_to(unlimited, watcher, 0.25f);
        dg_sample last = limited->sample;
        play_frame(limited, TICK);
        play_frame(unlimited, TICK);
        const dg_sample *now = &limited->sample;
        if (n == 0) continue;
        quat turn = quat_mul(rotation_of(now), quat_inverse(rotation_of(&last)));
        double rate = vec3_length(dg_quat_to_turn(turn)) / TICK;
        double zoom_rate = log2(tan(last.lens.fov_y / 2.0) / tan(now->lens.fov_y / 2.0)) / TICK;
        CHECK_BETWEEN(rate, n < 60 ? comfort.max_turn_rate - 1e-3 : 0,
                      comfort.max_turn_rate + 1e-4);
        CHECK_BETWEEN(zoom_rate, n < 60 ? 0.999 : 0, 1.001);
        CHECK(n >= 60 || (now->quality & DG_QUALITY_RATE_LIMITED));
        CHECK_NEAR(quat_rotate(rotation_of(now), VEC3_RIGHT).y, 0, 1e-5);
        dg_vec2 seen = on_screen(now, xyz(0, 1.5, 0)).pixel;
        dg_vec2 meant = on_screen(&unlimited->sample, xyz(0, 1.5, 0)).pixel;
        CHECK_VEC_NEAR(xyz(seen.x, seen.y, 0), xyz(meant.x, meant.y, 0), 0.1);
    }
    CHECK(!(limited->sample.quality & DG_QUALITY_RATE_LIMITED) && limited->cuts == 0);
    check_same_pose(dg_sample_pose(&limited->sample), dg_sample_pose(&unlimited->sample), 1e-9);
    CHECK(limited->sample.motion_blur == 0 && unlimited->sample.motion_blur == 1);
    playground_free(limited);
    playground_free(unlimited);
}

Test(comfort_limits, never_slow_the_players_look_even_in_blends) {
    for (int lagging = 0; lagging < 2; lagging++) {
        playground *p[2];
        for (int i = 0; i < 2; i++) {
            p[i] = playground_new(DG_PRESET_THIRD_PERSON);
            p[i]->rig.orbit.look_half_life = lagging ? 0.05f : 0;
        }
        dg_comfort comfort = dg_comfort_preset(DG_COMFORT_REDUCED_MOTION);
        CHECK_OK(dg_director_set_comfort(director_of(p[0]), &comfort));
        for (int n = 0; n < 120; n++) {
            for (int i = 0; i < 2; i++) {
                p[i]->aim.yaw += 0.3;
                p[i]->aim.pitch = sin(n * 0.2);
                run_and_blend(p[i], lagging ? 0 : n);
            }
            CHECK(!(p[0]->sample.quality & DG_QUALITY_RATE_LIMITED));
            check_same_pose(dg_sample_pose(&p[0]->sample), dg_sample_pose(&p[1]->sample), 0);
        }
        playground_free(p[0]);
        playground_free(p[1]);
    }
}

Test(comfort_limits, slow_a_rigs_own_tracking_but_not_a_cut) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.recipe = DG_RECIPE_FIXED;
    p->rig.fixed = (dg_fixed_def){.position = {0, 1.5, 1}, .track_target = true};
    CHECK_OK(dg_director_set_comfort(director_of(p), &(dg_comfort){.max_turn_rate = 1}));
    play_frame(p, TICK);
    p->hero.position.x = -1;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(TICK, 0), 1e-6);
    p->frame.cut = true;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(DG_PI / 4, 0), 1e-6);
    playground_free(p);
}
