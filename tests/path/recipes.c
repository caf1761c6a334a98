#include "path/shapes.h"
#include "support/fixture.h"
#include "support/shots.h"
#include "support/spaces.h"

#include <string.h>

static dg_path *path;
static dg_sequence *sequence;

static void put_away(void) {
    dg_path_destroy(path);
    dg_sequence_destroy(sequence);
    tear_down();
}
TestSuite(recipes, .init = set_up, .fini = put_away);

static const dg_path_point LINE[] = {{AT(0, 2, 0)}, {AT(8, 2, 0)}};
static const dg_key TWO_SHOTS[] = {{.value = {0, 2, 5}},
                                   {.time = 1, .value = {4, 2, 5}},
                                   {.time = 1, .value = {20, 2, 5}, SMOOTH},
                                   {.time = 2, .value = {20, 6, 5}}};
static const dg_key ZOOM[] = {{.time = 1, .value = {1}}, {.time = 2, .value = {0.5}}};

static void lay(dg_path_def def) {
    dg_path_destroy(path);
    path = make_path(def);
    p->frame.paths = (const dg_path *const *)&path;
    p->frame.path_count = 1;
    p->rig.recipe = DG_RECIPE_RAIL;
}

static dg_rig_def film(dg_sequence_def def) {
    sequence = make_sequence(def);
    p->frame.sequences = (const dg_sequence *const *)&sequence;
    p->frame.sequence_count = 1;
    dg_rig_def rig = p->rig;
    rig.recipe = DG_RECIPE_SEQUENCE;
    return rig;
}

static dg_rig_def film_two_shots(void) {
    return film((dg_sequence_def){.cuts = &(double){1},
                                  .cut_count = 1,
                                  KEYS(POSITION, TWO_SHOTS),
                                  KEYS(FOV_Y, ZOOM),
                                  KEYS(EXPOSURE, ZOOM)});
}

static void play(int tenths) {
    for (int i = 0; i < tenths; i++) play_frame(p, 0.1);
}

Test(recipes, a_rail_keeps_its_speed_and_reports_its_end_once) {
    lay((dg_path_def){POINTS(LINE)});
    play(11);
    CHECK_VEC_NEAR(p->sample.position, xyz(4, 2, 0), 1e-9);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_RIGHT, 1e-6);
    play(10);
    CHECK(p->sample.events & DG_EVENT_PLAYBACK_ENDED);
    play(1);
    CHECK(p->sample.playback.ended && !(p->sample.events & DG_EVENT_PLAYBACK_ENDED));
    CHECK_NEAR(p->sample.playback.distance, 8, 1e-9);
}

Test(recipes, a_timed_rail_eases_and_reverses_without_a_cut) {
    lay((dg_path_def){POINTS(LINE)});
    p->rig.rail.drive = DG_RAIL_DRIVE_TIME;
    p->rig.rail.duration = 1;
    p->rig.rail.at_end = DG_RAIL_END_REVERSE;
    play(19);
    CHECK_NEAR(p->sample.position.x, 8 * dg_smoothstep(0.2), 1e-9);
    CHECK(p->cuts == 0);
}

Test(recipes, a_loop_cuts_only_on_an_open_path) {
    p->rig.rail.at_end = DG_RAIL_END_LOOP;
    lay((dg_path_def){.closed = true, POINTS(LINE)});
    play(50);
    CHECK(p->cuts == 0);
    lay((dg_path_def){POINTS(LINE)});
    play(1);
    CHECK(p->sample.cut == DG_CUT_EDIT);
    play(15);
    CHECK(p->cuts == 2);
}

Test(recipes, a_rail_takes_its_distance_and_its_view_from_tracks) {
    const dg_key distances[] = {{.value = {6}}, {.time = 2, .value = {2}}};
    const dg_key about_face[] = {{.value = {0, 1, 0, 0}}};
    film((dg_sequence_def){KEYS(DISTANCE, distances), KEYS(ROTATION, about_face)});
    lay((dg_path_def){POINTS(LINE)});
    p->rig.rail.drive = DG_RAIL_DRIVE_TRACK;
    p->rig.rail.look = DG_RAIL_LOOK_TRACK;
    play(6);
    CHECK_NEAR(p->sample.position.x, 5, 1e-9);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_BACK, 1e-6);
}

Test(recipes, a_look_span_rounds_a_corner) {
    const dg_path_point corner[] = {{AT(0, 2, 0)}, {AT(4, 2, 0)}, {AT(4, 2, 4)}};
    lay((dg_path_def){.kind = DG_PATH_POLYLINE, POINTS(corner)});
    p->rig.rail.look_span = 2;
    play(11);
    CHECK_VEC_NEAR(forward_of(&p->sample), xyz(sqrt(0.5), 0, sqrt(0.5)), 1e-6);
}

Test(recipes, the_nearest_drive_stays_on_its_stretch_until_the_target_teleports) {
    const dg_path_point hairpin[] = {{AT(0, 4, 0)}, {AT(40, 4, 0)}, {AT(40, 4, 1)}, {AT(0, 4, 1)}};
    lay((dg_path_def){.kind = DG_PATH_POLYLINE, POINTS(hairpin)});
    p->rig.rail.drive = DG_RAIL_DRIVE_NEAREST;
    p->rig.rail.look = DG_RAIL_LOOK_TARGET;
    p->rig.rail.half_life = 0;
    for (int i = 0; i < 60; i++) {
        p->hero.position = xyz(i * 0.2, 0, -2 + i * 0.1);
        play(1);
        CHECK_VEC_NEAR(p->sample.position, xyz(i * 0.2, 4, 0), 1e-6);
    }
    CHECK_NEAR(on_screen(&p->sample, vec3_add(p->hero.position, xyz(0, 1.5, 0))).pixel.y, 540, 0.1);
    p->hero.discontinuity++;
    play(1);
    CHECK(p->sample.cut == DG_CUT_TELEPORT && p->sample.position.z == 1);
}

Test(recipes, the_nearest_drive_lags_across_the_seam_of_a_loop) {
    dg_path_point ring[24];
    for (int i = 0; i < 24; i++)
        ring[i] = (dg_path_point){AT(10 * cos(i * DG_TAU / 24), 2, 10 * sin(i * DG_TAU / 24))};
    lay((dg_path_def){.closed = true, POINTS(ring)});
    p->rig.rail.drive = DG_RAIL_DRIVE_NEAREST;
    for (int i = -20; i < 20; i++) {
        p->hero.position = xyz(8 * cos(i * 0.02), 0, 8 * sin(i * 0.02));
        play(1);
        if (i > -15)
            CHECK_BETWEEN(i * 0.02 - atan2(p->sample.position.z, p->sample.position.x), 0.01, 0.06);
    }
}

Test(recipes, a_looping_sequence_that_ends_where_it_began_cuts_only_if_it_has_turned) {
    const dg_key there_and_back[] = {{.value = {0}}, {.time = 1, .value = {4}}, {.time = 2}};
    for (int turns = 0; turns < 2; turns++) {
        const dg_key views[] = {{.value = {0, 0, 0, 1}},
                                {.time = 2, .value = {0, 0.6 * turns, 0, 1 - 0.2 * turns}}};
        dg_sequence_destroy(sequence);
        dg_rig_def rig = film(
            (dg_sequence_def){.loop = true, KEYS(POSITION, there_and_back), KEYS(ROTATION, views)});
        change_to(p, add_rig(p, "", rig), &(dg_transition){0});
        play_frame(p, TICK);
        p->cuts = 0;
        play_for(p, 3);
        CHECK(p->cuts == (uint32_t)turns);
    }
}

Test(recipes, seeking_gives_the_pose_that_playing_does) {
    p->rig = film_two_shots();
    dg_sample played[22];
    for (int i = 0; i < 22; i++) {
        play_frame(p, 0.125);
        played[i] = p->sample;
        CHECK(i == 0 || p->sample.cut == (i == 8 ? DG_CUT_SEQUENCE : DG_CUT_NONE));
    }
    CHECK(played[12].lens.fov_y == 0.75f && played[12].user.exposure == 0.75f);
    dg_playhead playhead = dg_playhead_default();
    p->frame.playhead = &playhead;
    for (int n = 0; n < 22; n++) {
        int i = n * 7 % 22;
        CHECK_OK(dg_playhead_seek(&playhead, i * 0.125));
        play(1);
        CHECK_VEC_NEAR(p->sample.position, played[i].position, 0);
        CHECK(p->sample.cut == DG_CUT_SEEK && p->sample.lens.fov_y == played[i].lens.fov_y);
    }
    playhead.paused = true;
    CHECK_OK(dg_playhead_advance(&playhead, 1));
    play(1);
    CHECK(p->sample.at_rest && p->sample.playback.time == 15 * 0.125);
}

Test(recipes, a_sequence_takes_over_and_blends_back_though_it_is_then_unloaded) {
    dg_rig_id cutscene = add_rig(p, "cutscene", film_two_shots());
    play(1);
    vec3 home = p->sample.position;
    dg_token token;
    CHECK_OK(dg_director_acquire(p->director, &(dg_request){.rig = cutscene}, &token));
    play(21);
    CHECK(p->sample.events & DG_EVENT_PLAYBACK_ENDED);
    CHECK_OK(dg_director_set_next_transition(p->director, &(dg_transition){.duration = 1}));
    CHECK_OK(dg_director_release(p->director, &token));
    p->frame.sequence_count = 0;
    play(5);
    CHECK_VEC_NEAR(p->sample.blend.from.pose.position, xyz(20, 6, 5), 1e-9);
    CHECK_NEAR(p->sample.user.exposure, 0.25, 1e-6);
    finish_blend(p);
    CHECK_VEC_NEAR(p->sample.position, home, 1e-6);
    CHECK_OK(dg_director_acquire(p->director, &(dg_request){.rig = cutscene}, &token));
    play(1);
    CHECK(p->cuts == 1 && p->sample.rig == 0 && (p->sample.quality & DG_QUALITY_TARGET_LOST));
}

static dg_playhead head;

static void play_by_hand(int eighths) {
    p->frame.playhead = &head;
    for (int i = 0; i < eighths; i++) {
        CHECK_OK(dg_playhead_advance(&head, 0.125));
        play_frame(p, 0.125);
    }
}

Test(recipes, backward_play_passes_its_cut_and_ends_at_the_start) {
    p->rig = film_two_shots();
    head = (dg_playhead){.time = 2, .speed = -1};
    for (int i = 15; i >= 0; i--) {
        play_by_hand(1);
        CHECK_VEC_NEAR(p->sample.position, i < 8 ? xyz(i / 2.0, 2, 5) : xyz(20, i / 2.0 - 2, 5),
                       1e-9);
        CHECK(i == 15 || p->sample.cut == (i == 7 ? DG_CUT_SEQUENCE : DG_CUT_NONE));
        CHECK(!!(p->sample.events & DG_EVENT_PLAYBACK_ENDED) == (i == 0));
    }
}

Test(recipes, a_pause_does_not_change_which_end_backward_play_makes_for) {
    p->rig = film_two_shots();
    head = (dg_playhead){.time = 2, .speed = -1, .paused = true};
    play_by_hand(1);
    CHECK(!p->sample.playback.ended);
    head.paused = false;
    play_by_hand(16);
    for (int i = 0; i < 2; i++) {
        head.paused = i == 0;
        play_by_hand(1);
        CHECK(p->sample.playback.ended && !(p->sample.events & DG_EVENT_PLAYBACK_ENDED));
    }
}

Test(recipes, an_outgoing_shot_leaves_a_moved_playhead_and_holds_at_its_next_cut) {
    dg_rig_id still = add_rig(p, "still", fixed_rig(xyz(0, 9, 0)));
    change_to(p, add_rig(p, "cutscene", film_two_shots()), NULL);
    head = (dg_playhead){.speed = 0.5};
    play_by_hand(4);
    change_to(p, still, &(dg_transition){.duration = 5});
    head.speed = 1;
    play_by_hand(1);
    CHECK_NEAR(p->sample.blend.from.pose.position.x, 4 * 0.375, 1e-9);
    CHECK_OK(dg_playhead_seek(&head, 1.5));
    head.speed = -3;
    for (int i = 4; i < 12; i++) {
        play_by_hand(1);
        CHECK_NEAR(p->sample.blend.from.pose.position.x, 4 * fmin(i, 7) / 8, 1e-9);
        CHECK(p->sample.cut == DG_CUT_NONE);
    }
}

Test(recipes, an_outgoing_shot_keeps_its_rate_when_the_playhead_serves_another) {
    dg_rig_def rig = film_two_shots();
    dg_rig_id second = add_rig(p, "second", rig);
    change_to(p, add_rig(p, "first", rig), NULL);
    head = (dg_playhead){.speed = 0.5};
    play_by_hand(4);
    change_to(p, second, &(dg_transition){.duration = 5});
    head = (dg_playhead){.speed = 2};
    play_by_hand(3);
    CHECK_NEAR(p->sample.blend.from.pose.position.x, 4 * 0.5 * 7 / 8, 1e-9);
    CHECK_NEAR(p->sample.playback.time, 2.0 * 3 / 8, 1e-9);
}

Test(recipes, a_sequence_watches_its_target_in_place_of_its_rotation_track) {
    const dg_key about_face[] = {{.value = {0, 1, 0, 0}}};
    const dg_key tilt[] = {{.value = {0.3}}};
    p->rig = film((dg_sequence_def){.cuts = &(double){1},
                                    .cut_count = 1,
                                    KEYS(POSITION, TWO_SHOTS),
                                    KEYS(ROTATION, about_face),
                                    KEYS(ROLL, tilt)});
    p->rig.sequence.track_target = true;
    for (int i = 0; i < 16; i++) {
        play_frame(p, 0.125);
        vec3 eye = i < 8 ? xyz(i / 2.0, 2, 5) : xyz(20, i / 2.0 - 2, 5);
        vec3 sight = vec3_direction(vec3_sub(xyz(0, 1.5, 0), eye), VEC3_ZERO);
        CHECK_VEC_NEAR(p->sample.position, eye, 1e-9);
        CHECK_VEC_NEAR(forward_of(&p->sample), sight, 1e-5);
        CHECK_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_RIGHT).y,
                   sin(0.3) * hypot(sight.x, sight.z), 1e-5);
    }
}

Test(recipes, a_failed_update_does_not_restart_a_sequence) {
    p->rig = film_two_shots();
    play(5);
    CHECK_STATUS(try_frame(p, -1), DG_ERROR_ARGUMENT);
    play(1);
    CHECK_NEAR(p->sample.playback.time, 0.5, 1e-9);
}

Test(recipes, a_wall_is_prevented_reported_or_ignored) {
    lay((dg_path_def){POINTS(LINE)});
    add_box(p, xyz(3.9, 0, -5), xyz(4.1, 5, 5));
    for (dg_collision_response response = 0; response <= DG_COLLISION_IGNORE; response++) {
        p->rig.rail.collision = response;
        CHECK_OK(dg_director_edit_rig(director_of(p), 0, &p->rig, NULL, NULL));
        CHECK_OK(dg_director_cut(p->director));
        p->frame.dt = 0.1;
        p->frame.scene = dg_world_scene(p->world);
        for (int i = 0; i <= 10; i++) {
            CHECK_OK(dg_director_update(p->director, &p->frame, &p->sample));
            if (i < 9) CHECK(!(p->sample.quality & DG_QUALITY_COLLIDING));
        }
        CHECK((clearance(p, p->sample.position) > 0.1) == (response == DG_COLLISION_PREVENT));
        CHECK(!!(p->sample.quality & DG_QUALITY_COLLIDING) == (response == DG_COLLISION_REPORT));
    }
}

Test(recipes, a_rail_moves_with_the_origin_and_stays_behind_in_a_warp) {
    lay((dg_path_def){POINTS(LINE)});
    play(5);
    CHECK_OK(dg_director_shift_origin(p->director, &(vec3){1000, 0, 0}));
    play(1);
    CHECK_VEC_NEAR(p->sample.position, xyz(1002, 2, 0), 1e-9);
    CHECK(p->cuts == 0);
    CHECK_OK(dg_director_warp(p->director, &(dg_pose){.position = {0, 0, 50}}));
    play(1);
    CHECK_VEC_NEAR(p->sample.position, xyz(1002.4, 2, 0), 1e-9);
    CHECK(p->sample.cut == DG_CUT_TELEPORT);
}

Test(recipes, a_rail_that_is_blending_out_goes_through_a_warp_that_turns_the_world_over) {
    dg_rig_def orbit = p->rig;
    lay((dg_path_def){POINTS(LINE)});
    p->rig.rail.look = DG_RAIL_LOOK_TARGET;
    dg_rig_id id = add_rig(p, "orbit", orbit);
    play(5);
    change_to(p, id, &(dg_transition){.duration = 2});
    play(5);
    dg_sample before = p->sample;
    quat turn = dg_quat_yaw_pitch_roll(2, 1, 3);
    p->hero.rotation = p->aim.level = quat_narrow(turn);
    CHECK_OK(dg_director_warp(p->director, &(dg_pose){.rotation = p->aim.level}));
    play_frame(p, 0);
    CHECK(p->cuts == 0 && p->sample.blend.active);
    CHECK_VEC_NEAR(p->sample.position, quat_rotate(turn, before.position), 1e-4);
    CHECK_VEC_NEAR(quat_up(rotation_of(&p->sample)),
                   quat_rotate(turn, quat_up(rotation_of(&before))), 1e-5);
}

Test(recipes, a_sequence_follows_its_path_in_every_space) {
    lay((dg_path_def){.name = "line", POINTS(LINE)});
    dg_rig_def rig = film((dg_sequence_def){.path = "line", .duration = 4});
    dg_frame frame = p->frame;
    frame.aim = NULL;
    frame.scene = NULL;
    frame.playhead = &(dg_playhead){.time = 1};
    for (int n = 0; n < AXIS_CHOICES; n++) {
        dg_space space = nth_space(n, 100);
        dg_director *director;
        CHECK_OK(dg_rig_convert(&rig, &space, NULL));
        CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
        CHECK_OK(dg_director_update(director, &frame, &p->sample));
        CHECK_VEC_NEAR(p->sample.position, in_host_space(&space, xyz(2, 2, 0)), 1e-6);
        CHECK_NEAR(p->sample.playback.distance, 200, 1e-6);
        dg_director_destroy(director);
    }
}

Test(recipes, a_name_is_set_by_field_and_picks_its_path) {
    lay((dg_path_def){.name = "crane", POINTS(LINE)});
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
    CHECK_STATUS(dg_rig_set_string(&p->rig, "rail.path", "a\nb", NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_set_string(&p->rig, "rail.speed", "a", NULL), DG_ERROR_ARGUMENT);
    CHECK_OK(dg_rig_set_string(&p->rig, "rail.path", "crane", NULL));
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    play(1);
}

Test(recipes, a_name_is_any_well_formed_utf8) {
    lay((dg_path_def){.name = "grúa カメラ 🎥", POINTS(LINE)});
    CHECK_OK(dg_rig_set_string(&p->rig, "rail.path", "grúa カメラ 🎥", NULL));
    play(1);
    CHECK_VEC_NEAR(p->sample.position, LINE[0].position, 1e-9);
    // Latin-1, a stray tail, cut short, overlong, a surrogate, beyond Unicode, and a control.
    const char *const faults[] = {
        "caf\xE9", "\x80", "\xE3\x82", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "a\tb"};
    for (uint32_t i = 0; i < COUNT(faults); i++) {
        CHECK_STATUS(dg_rig_set_string(&p->rig, "rail.path", faults[i], NULL), DG_ERROR_ARGUMENT);
        dg_path_def def = {POINTS(LINE)};
        memcpy(def.name, faults[i], strlen(faults[i]) + 1);
        dg_error error;
        CHECK_STATUS(dg_path_create(&path, &def, NULL, &error), DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(error.message, "UTF-8");
    }
    CHECK_STATUS(dg_rig_set(&p->rig, "rail.path", 256 + 'a', NULL), DG_ERROR_ARGUMENT);
}

Test(recipes, a_focus_track_in_metres_plays_in_the_hosts_centimetres) {
    const dg_space centimetres = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    const dg_key pull[] = {{.value = {2}}, {.time = 1, .value = {6}}};
    p->rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &centimetres);
    p->rig = film(
        (dg_sequence_def){KEYS(POSITION, pull), KEYS(FOCUS_DISTANCE, pull), KEYS(VALUE_1, pull)});
    p->frame.scene = NULL;
    play(6);
    CHECK_NEAR(p->sample.user.focus_distance, 400, 1e-3);
    CHECK_NEAR(p->sample.user.value_1, 4, 1e-5);
}
