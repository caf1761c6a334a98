#include "planar/room_bounds.h"
#include "planar/stage.h"
#include "support/random.h"
#include "support/spaces.h"

Test(regions, a_turned_view_keeps_its_corners_inside) {
    playground *p = room_stage(40, 30);
    p->rig.planar.roll = 0.5f;
    stand_at(p, 0, 0);
    check_centre(p, 8 * cos(0.5) + 4.5 * sin(0.5), 8 * sin(0.5) + 4.5 * cos(0.5), 1e-6);
    CHECK(p->sample.quality & DG_QUALITY_BOUNDED);
    stand_at(p, 20, 15);
    CHECK(p->sample.quality == 0);
    playground_free(p);
}

Test(regions, a_perspective_view_is_bounded_at_its_subjects_depth) {
    playground *p = room_stage(100, 100);
    p->rig.lens.projection = DG_PROJECTION_PERSPECTIVE;
    stand_at(p, 1, 1);
    check_centre(p, 20 * tan(30 * DEG) * 16 / 9, 20 * tan(30 * DEG), 1e-5);
    playground_free(p);
}

Test(regions, a_soft_edge_slows_the_view_to_a_stop) {
    for (int is_polygon = 0; is_polygon < 2; is_polygon++) {
        playground *p = is_polygon ? rigid_stage() : room_stage(40, 20);
        if (is_polygon) p->rig.region.polygon = box_outline(40, 20);
        p->rig.region.softness = 2;
        for (int i = 0; i <= 60; i++) {
            double x = 11 - 0.1 * i;
            stand_at(p, x, 10);
            double parabola = 8 + pow(fmax(x - 6, 0), 2) / 8;
            check_centre(p, x > 10 ? x : parabola, 10, is_polygon ? 0.01 : 1e-6);
        }
        playground_free(p);
    }
}

static playground *shaft_stage(dg_region_fit policy, bool is_polygon) {
    playground *p = is_polygon ? rigid_stage() : room_stage(10, 30);
    if (is_polygon) p->rig.region.polygon = box_outline(10, 30);
    p->rig.region.too_small = policy;
    return p;
}

Test(regions, each_policy_answers_a_room_that_is_too_small) {
    for (int i = 0; i < 6; i++) {
        dg_region_fit policy = i % 3;
        playground *p = shaft_stage(policy, i >= 3);
        stand_at(p, 1, 1);
        double height = policy == DG_REGION_FIT_ZOOM ? 10.0 * 9 / 16 : 9;
        double width = policy == DG_REGION_FIT_LETTERBOX ? 1200 : 1920;
        check_centre(p, 5, height / 2, 1e-4);
        CHECK_NEAR(p->sample.lens.height, height, 1e-4);
        CHECK_NEAR(p->sample.viewport.width, width, 0.01);
        CHECK_NEAR(p->sample.viewport.x, (1920 - width) / 2, 0.01);
        CHECK(p->sample.quality & DG_QUALITY_ROOM_TOO_SMALL);
        playground_free(p);
    }
}

Test(regions, a_turned_view_that_zooms_or_letterboxes_shows_nothing_outside) {
    dg_polygon shaft = box_outline(10, 30);
    for (int i = 0; i < 40; i++) {
        playground *p =
            shaft_stage(i % 2 ? DG_REGION_FIT_ZOOM : DG_REGION_FIT_LETTERBOX, i % 4 >= 2);
        p->rig.planar.roll = 0.03f * (float)i;
        stand_at(p, 1, 1);
        CHECK(shows_only(&p->sample, &shaft));
        p->sample.lens.height *= 1.001f;
        CHECK(!shows_only(&p->sample, &shaft));
        playground_free(p);
    }
}

Test(regions, a_room_of_the_views_own_size_holds_it_still) {
    playground *p = room_stage(16, 9);
    for (int i = 0; i < 16; i++) {
        stand_at(p, i, i / 2.0);
        check_centre(p, 8, 4.5, 1e-9);
        CHECK(!(p->sample.quality & DG_QUALITY_ROOM_TOO_SMALL));
    }
    playground_free(p);
}

Test(regions, zooming_through_the_point_where_the_view_stops_fitting_does_not_jump) {
    for (int i = 0; i < 4; i++) {
        vec2 room = i % 2 ? (vec2){16, 9} : (vec2){10, 30};
        playground *p = i < 2 ? room_stage(room.x, room.y) : rigid_stage();
        if (i >= 2) p->rig.region.polygon = box_outline(room.x, room.y);
        dg_rig_def wide = p->rig;
        wide.lens.height = 14;
        p->rig.lens.height = 4;
        stand_at(p, 1, 1);
        change_to(p, add_rig(p, "wide", wide), &(dg_transition){.duration = 1});
        for (int frame = 0; frame < 70; frame++) {
            play_frame(p, TICK);
            double half = p->sample.lens.height / 2;
            check_centre(p, fmin(half * 16 / 9, room.x / 2), fmin(half, room.y / 2), 1e-4);
        }
        playground_free(p);
    }
}

static dg_polygon random_star(rng *r) {
    dg_polygon star = {.count = 5 + random_below(r, 12)};
    double winding = random_below(r, 2) ? DG_TAU : -DG_TAU;
    for (uint32_t i = 0; i < star.count; i++) {
        double angle = winding * i / star.count;
        star.corners[i] = vec2_scale((vec2){cos(angle), sin(angle)}, random_between(r, 4, 30));
    }
    return star;
}

Test(regions, no_allowed_centre_in_a_concave_polygon_is_nearer_than_the_one_chosen) {
    rng r = {5};
    int placed = 0;
    for (int i = 0; i < 150; i++) {
        dg_polygon star = random_star(&r);
        dg_room_bounds bounds = dg_room_bounds_of(
            &(dg_planar_room){.corners = star.corners, .corner_count = star.count}, (vec2){1, 1});
        double angle = random_between(&r, -3, 3);
        dg_footprint view = {{cos(angle), sin(angle)}, {6, 3}};
        vec3 at = random_in_cube(&r, 30);
        vec2 wanted = {at.x, at.y};
        vec2 centre = wanted;
        bool found = dg_room_bounds_confine(&bounds, view, &centre);
        placed += found;
        if (found) CHECK(outline_holds_view(&star, centre, vec2_scale(view.half, 0.99999), angle));
        for (int k = 0; k < 600; k++) {
            vec3 step = random_in_cube(&r, k % 2 ? 1 : 25);
            vec2 other = vec2_add(k % 2 ? centre : (vec2){0, 0}, (vec2){step.x, step.y});
            if (!found || vec2_distance(other, wanted) < vec2_distance(centre, wanted) - 1e-4)
                CHECK(!outline_holds_view(&star, other, view.half, angle));
        }
    }
    CHECK_AT_LEAST(placed, 100);
}

static vec3 cornered_view(double size, double view_size) {
    playground *p = rigid_stage();
    p->rig.lens.height = (float)(0.09 * view_size);
    p->rig.region.polygon = (dg_polygon){4, {{0, 0}, {size, 0}, {size, size}, {size / 2, size}}};
    stand_at(p, 0, 0);
    vec3 centre = vec3_scale(p->sample.position, 1 / view_size);
    playground_free(p);
    return (vec3){centre.x, centre.y, 0};
}

Test(regions, a_polygon_gives_the_same_result_at_any_size) {
    const double sizes[] = {10, 1e3, 1e6};
    // The view's top left corner is on the edge y = 2x, and its bottom on y = 0.
    vec3 expected = xyz(0.045 + 0.08, 0.045, 0);
    for (int i = 0; i < 3; i++) {
        CHECK_VEC_NEAR(cornered_view(sizes[i], sizes[i]), expected, 1e-6);
        CHECK_VEC_NEAR(cornered_view(sizes[i], 10), expected, 1e-6);
    }
}

Test(regions, the_view_glides_round_an_inner_corner) {
    playground *p = rigid_stage();
    p->rig.region.polygon = ELL;
    stand_at(p, 40, 19);
    for (int i = 0; i < 400; i++) {
        vec3 last = p->sample.position;
        stand_at(p, fmax(40 - 0.1 * i, 24), 19 + fmax(0.1 * i - 16, 0));
        CHECK(shows_only(&p->sample, &ELL) && !p->sample.cut);
        // The nearest allowed centre jumps by 10 in one frame.
        CHECK_AT_MOST(vec3_distance(p->sample.position, last), 0.8);
    }
    check_centre(p, 17, p->hero.position.y, 1e-3);
    playground_free(p);
}

Test(regions, a_passage_that_the_view_cannot_pass_ends_in_a_cut) {
    static const dg_polygon HALLS = {
        8, {{0, 0}, {50, 0}, {50, 20}, {30, 20}, {30, 3}, {20, 3}, {20, 20}, {0, 20}}};
    playground *p = rigid_stage();
    p->rig.region.polygon = HALLS;
    for (int i = 0; i <= 300; i++) {
        stand_at(p, 10 + 0.1 * i, 1);
        CHECK(shows_only(&p->sample, &HALLS));
    }
    check_centre(p, 40, 4.5, 1e-4);
    CHECK(p->cuts == 1);
    playground_free(p);
}

Test(regions, the_view_slides_to_the_next_room_once_the_subject_is_past_the_margin) {
    playground *p = rigid_stage();
    p->rig.region.rooms = (dg_rectangles){2, {{{0, 0}, {16, 9}}, {{16, 0}, {32, 9}}}};
    stand_at(p, 15, 1);
    stand_at(p, 16.2, 1);
    CHECK(p->sample.planar.room == 0);
    for (int i = 1; i <= 30; i++) {
        stand_at(p, 16.3, 1);
        // It starts as far in as shows the subject, 8 mm inside the edge.
        double start = 0.5 - sin(asin(1 - 2 * 0.308 / 16) / 3);
        double t = fmin(start + (i - 1) / 30.0, 1);
        check_centre(p, 8 + 16 * t * t * (3 - 2 * t), 4.5, 2e-3);
    }
    stand_at(p, 5, -3); // In no room.
    CHECK(p->sample.planar.room == 1 && p->cuts == 0);
    playground_free(p);
}

Test(regions, a_frame_may_bring_hundreds_of_rooms_and_a_bad_one_is_refused) {
    static dg_planar_room rooms[500];
    for (int i = 0; i < 500; i++) rooms[i].rect = (dg_rect){{16 * i, 0}, {16 * i + 16, 9}};
    playground *p = room_stage(40, 20);
    p->frame.rooms = rooms;
    p->frame.room_count = 500;
    stand_at(p, 16 * 321 + 1, 1);
    check_centre(p, 16 * 321 + 8, 4.5, 1e-9);
    CHECK(p->sample.planar.room == 321);

    const dg_planar_room bad[] = {
        {.rect = {{0, 0}, {0, 9}}},
        {.rect = {{0, 0}, {NAN, 9}}},
        {.corner_count = 3},
        {.corners = ELL.corners, .corner_count = 2},
        {.corners = ELL.corners, .corner_count = DG_MAX_ROOM_CORNERS + 1}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        rooms[7] = bad[i];
        CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(dg_director_error(p->director), "room");
    }
    playground_free(p);
}

Test(regions, rooms_give_the_same_picture_in_every_space_and_after_an_origin_shift) {
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_rig_def rig = dg_rig_preset(DG_PRESET_PLATFORMER, NULL);
        rig.lens.height = 9;
        rig.region.rooms = (dg_rectangles){1, {{{-40, 0}, {0, 20}}}};
        rig.region.polygon = ELL;
        CHECK_OK(dg_rig_convert(&rig, &space, NULL));
        dg_director *director = NULL;
        CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
        vec3 shift = in_host_space(&space, xyz(1000, -500, 30));
        CHECK_OK(dg_director_shift_origin(director, &shift));
        for (int room = 0; room < 2; room++) {
            dg_target hero = {
                .position = vec3_add(shift, in_host_space(&space, xyz(room ? 59 : -39, 0.5, 0)))};
            dg_frame frame = {
                .cut = true, .viewport = {0, 0, 16, 9}, .targets = &hero, .target_count = 1};
            dg_sample sample;
            CHECK_OK(dg_director_update(director, &frame, &sample));
            CHECK_VEC_NEAR(vec3_sub(sample.position, shift),
                           in_host_space(&space, xyz(room ? 52 : -32, 4.5, 20)), 1e-2);
        }
        dg_director_destroy(director);
    }
}

Test(regions, origin_shifts_do_not_disturb_a_glide_round_a_corner_or_a_blend_along_it) {
    const vec3 step = {3, -2, 0};
    for (int blends = 0; blends < 2; blends++) {
        playground *runs[] = {rigid_stage(), rigid_stage()};
        for (int shifts = 0; shifts < 2; shifts++) {
            playground *p = runs[shifts];
            p->rig.region.polygon = ELL;
            dg_rig_def lagging = p->rig;
            lagging.follow.half_life = 1;
            stand_at(p, 40, 19);
            if (blends) change_to(p, add_rig(p, "", lagging), &(dg_transition){.duration = 9});
        }
        for (int i = 1; i < 400; i++) {
            vec3 hero = {fmax(40 - 0.1 * i, 24), 19 + fmax(0.1 * i - 16, 0), 0};
            CHECK_OK(dg_director_shift_origin(runs[1]->director, &step));
            stand_at(runs[0], hero.x, hero.y);
            stand_at(runs[1], hero.x + step.x * i, hero.y + step.y * i);
            CHECK_VEC_NEAR(runs[1]->sample.position, vec3_along(runs[0]->sample.position, step, i),
                           1e-3);
        }
        for (int i = 0; i < 2; i++) playground_free(runs[i]);
    }
}
