// When the aperture opens, and what it spares.
#include "cutaway/oracle.h"

static const dg_aperture *aperture_of(const playground *p) { return &p->sample.cutaway.aperture; }

// The camera is 4 m behind the hero, and so inside this.
static uint64_t add_rock_behind(playground *p) {
    return add_wall(p, xyz(-20, -5, 1), xyz(20, 20, 20), CAVE_CUTTABLE);
}

static void add_ground(playground *p) {
    add_wall(p, xyz(-50, -9, -50), xyz(50, 0, 50), CAVE_CUTTABLE);
}

Test(aperture, it_is_shut_when_nothing_obstructs) {
    playground *p = cutaway_playground();
    add_ground(p);
    add_wall(p, xyz(-5, 0, -2), xyz(5, 5, -0.4), CAVE_CUTTABLE);
    play_for(p, 0.5);
    CHECK(aperture_of(p)->openness == 0 && aperture_of(p)->hull_radius == 0);
    CHECK(p->sample.cutaway.receipt.rung == DG_RUNG_PREFERRED);
    playground_free(p);
}

Test(aperture, the_camera_stays_in_the_rock_and_sees_the_body_but_spares_floor_and_far_wall) {
    for (int pitch = -80; pitch <= 0; pitch += 20) {
        playground *p = cutaway_playground();
        p->aim.pitch = pitch * DEG;
        add_ground(p);
        add_rock_behind(p);
        add_wall(p, xyz(-20, 2, -20), xyz(20, 20, 1), CAVE_CUTTABLE);
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.distance, 4, 1e-5);
        CHECK(aperture_of(p)->openness == 1 && hidden_share(p->world, &p->sample, VEC3_ZERO) == 0);
        for (int x = -3; x <= 3; x++) {
            CHECK(!is_cut(aperture_of(p), xyz(0.5 * x, 0, x)));
            CHECK(!is_cut(aperture_of(p), xyz(0.5 * x, 1, -1)));
        }
        playground_free(p);
    }
}

Test(aperture, the_floor_plane_dips_under_a_camera_that_is_below_the_ground) {
    playground *p = cutaway_playground();
    p->aim.pitch = 40 * DEG;
    add_ground(p);
    play_frame(p, TICK);
    vec3 eye = p->sample.position;
    CHECK(eye.y < -1 && hidden_share(p->world, &p->sample, VEC3_ZERO) == 0);
    CHECK(is_cut(aperture_of(p), vec3_along(eye, VEC3_UP, -near_corner_distance(&p->sample))));
    CHECK(!is_cut(aperture_of(p), xyz(0, 0, -0.5)));
    playground_free(p);
}

Test(aperture, the_floor_plane_lies_along_a_slope) {
    playground *p = cutaway_playground();
    quat tilt = dg_quat_about(VEC3_BACK, 25 * DEG);
    vec3 normal = quat_rotate(tilt, VEC3_UP);
    add_block(p, (block){vec3_scale(normal, -1), xyz(30, 1, 30), tilt, CAVE_CUTTABLE});
    add_rock_behind(p);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(vec3_widen(aperture_of(p)->floor_normal), normal, 1e-4);
    CHECK(!is_cut(aperture_of(p), quat_rotate(tilt, xyz(1, 0, 0.5))));
    playground_free(p);
}

Test(aperture, it_opens_fast_then_holds_and_closes_slowly) {
    playground *p = cutaway_playground();
    p->aim.pitch = 0;
    // Near enough to the line of sight to count, but hiding nothing.
    uint64_t rock = add_wall(p, xyz(50, 0, 1), xyz(52, 3, 3), CAVE_CUTTABLE);
    play_frame(p, TICK);
    move_block(p, rock, xyz(1.45, 1.5, 2));
    play_for(p, 0.1);
    CHECK_NEAR(aperture_of(p)->openness, 0.1 / p->rig.aperture.open_time, 1e-5);
    play_for(p, 0.1);
    move_block(p, rock, xyz(50, 0, 0));
    play_for(p, p->rig.aperture.hold_time);
    CHECK_NEAR(aperture_of(p)->openness, 1, 1e-5);
    play_for(p, 0.4);
    CHECK_NEAR(aperture_of(p)->openness, 1 - 0.4 / p->rig.aperture.close_time, 1e-5);
    play_for(p, 0.5);
    CHECK(aperture_of(p)->openness == 0);
    playground_free(p);
}

Test(aperture, a_wall_that_comes_unforeseen_hides_nothing_even_for_a_frame) {
    playground *p = cutaway_playground();
    play_frame(p, TICK);
    add_wall(p, xyz(-20, -5, 1), xyz(20, 20, 2), CAVE_CUTTABLE);
    play_frame(p, TICK);
    CHECK(p->sample.cutaway.window.radius >= p->rig.cutaway.body_radius);
    CHECK(p->sample.cutaway.receipt.hurried && aperture_of(p)->openness < 1);
    CHECK(hidden_share(p->world, &p->sample, VEC3_ZERO) == 0);
    playground_free(p);
}

Test(aperture, reduced_motion_slows_its_edge) {
    playground *p = cutaway_playground();
    p->aim.pitch = 0;
    dg_comfort reduced = dg_comfort_preset(DG_COMFORT_REDUCED_MOTION);
    CHECK_OK(dg_director_set_comfort(director_of(p), &reduced));
    play_frame(p, TICK);
    add_wall(p, xyz(0.45, 0, 1), xyz(2, 3, 3), CAVE_CUTTABLE);
    play_for(p, 0.5);
    CHECK_NEAR(aperture_of(p)->openness, 0.5 * reduced.max_aperture_rate, 1e-5);
    playground_free(p);
}

Test(aperture, the_hull_takes_in_seen_opponents_but_never_digs_towards_them) {
    playground *p = cutaway_playground();
    add_rock_behind(p);
    dg_percept percepts[] = {opponent_at(1, xyz(2.5, 1, 0)), opponent_at(2, xyz(0, 1, -2.5))};
    dg_perceived perceived = {.percepts = percepts};
    p->frame.perceived = &perceived;
    play_frame(p, TICK);
    dg_aperture alone = *aperture_of(p);
    CHECK(!is_cut(&alone, xyz(2.5, 1, 0.5)));

    perceived.percept_count = 1;
    play_frame(p, TICK);
    CHECK_AT_MOST(aperture_of(p)->hull_radius - alone.hull_radius,
                  p->rig.aperture.max_speed * TICK + 1e-6);
    play_for(p, 0.5);
    const dg_cutaway_receipt *receipt = &p->sample.cutaway.receipt;
    CHECK(receipt->interest == DG_INTEREST_DUEL && receipt->rung == DG_RUNG_ENLARGE);
    CHECK(is_cut(aperture_of(p), xyz(2.5, 1, 0.5)));

    perceived.percept_count = 2;
    play_for(p, 0.5);
    CHECK(receipt->interest == DG_INTEREST_MELEE && receipt->threat_count == 2);
    CHECK(!is_cut(aperture_of(p), xyz(0, 1, -1.2)));
    CHECK_VEC_NEAR(aperture_of(p)->far_point, alone.far_point, 1e-9);
    playground_free(p);
}

Test(aperture, a_memory_or_a_sound_does_not_enlarge_it) {
    playground *p = cutaway_playground();
    add_rock_behind(p);
    dg_percept remembered = opponent_at(1, xyz(2.5, 1, 0));
    remembered.grant = DG_GRANT_POSITION;
    p->frame.perceived = &(dg_perceived){.percepts = &remembered, .percept_count = 1};
    play_frame(p, TICK);
    CHECK_NEAR(aperture_of(p)->hull_radius, 0.9 + p->rig.aperture.padding, 1e-6);
    CHECK(p->sample.cutaway.receipt.has_perception);
    playground_free(p);
}

Test(aperture, in_flight_it_holds_the_course_has_no_floor_and_ignores_the_bank) {
    playground *p = cutaway_playground();
    add_rock_behind(p);
    p->hero.airborne = p->hero.has_velocity = true;
    p->hero.velocity = (dg_vec3){0, -6, 0};
    p->hero.rotation = quat_narrow(dg_quat_about(VEC3_BACK, 1));
    play_frame(p, TICK);
    CHECK(p->sample.cutaway.receipt.interest == DG_INTEREST_FLIGHT);
    CHECK(is_cut(aperture_of(p), xyz(0, -6 * p->rig.aperture.braking_time, 1)));
    CHECK_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_RIGHT).y, 0, 1e-6);
    playground_free(p);
}

Test(aperture, it_holds_the_near_plane_of_a_shaken_eye) {
    playground *p = cutaway_playground();
    add_rock_behind(p);
    play_frame(p, TICK);
    dg_impulse blast = dg_impulse_preset(DG_IMPULSE_HIT, 4, NULL);
    CHECK_OK(dg_director_add_impulse(p->director, &blast));
    double most = 0;
    for (int i = 0; i < 20; i++) {
        play_frame(p, TICK);
        most = fmax(most, vec3_distance(p->sample.position, p->sample.listener.pose.position));
        CHECK_VEC_NEAR(aperture_of(p)->eye, p->sample.position, 0);
    }
    CHECK_AT_LEAST(most, 0.01);
    playground_free(p);
}

Test(aperture, the_hull_keeps_to_its_range_and_its_radius_and_shrinks_slowly) {
    playground *p = cutaway_playground();
    const dg_aperture_def *def = &p->rig.aperture;
    add_rock_behind(p);
    dg_percept enemy = opponent_at(1, xyz(def->threat_range + 0.6, 0.9, 0));
    p->frame.perceived = &(dg_perceived){.percepts = &enemy, .percept_count = 1};
    play_frame(p, TICK);
    CHECK(receipt_of(p)->threat_count == 0);
    enemy.position.x -= 0.2;
    play_for(p, 1);
    CHECK_NEAR(aperture_of(p)->hull_radius, def->max_hull_radius + def->padding, 1e-5);
    enemy.position.x += 0.2;
    play_for(p, 0.5);
    CHECK_NEAR(aperture_of(p)->hull_radius,
               def->max_hull_radius + def->padding - 0.5 * def->max_speed / 4, 1e-5);
    playground_free(p);
}
