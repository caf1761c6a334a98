// What the aperture takes out of a picture, and what it puts in its place.
#include "rooms.h"

CANVAS_SUITE(aperture);

/// Where a pixel's ray leaves the aperture, by the C twin.
static vec3 exit_at(const scene *of, int x, int y) {
    dg_view view;
    dg_shader_aperture aperture;
    dg_ray ray;
    float exit = 0;
    dg_vec3 eye = vec3_narrow(of->sample.position);
    CHECK_OK(dg_view_init(&view, &of->sample, NULL));
    CHECK_OK(dg_shader_aperture_init(&aperture, &of->sample.cutaway.aperture, &view));
    CHECK_OK(dg_view_pick(&view, &(dg_vec2){(float)x + 0.5f, (float)y + 0.5f}, &ray));
    CHECK_OK(dg_shader_cut_exit(&aperture, &eye, &ray.direction, &exit));
    return vec3_along(of->sample.position, vec3_widen(ray.direction), exit);
}

Test(aperture, a_cap_lies_wherever_it_ends_in_rock_or_in_a_cell_that_is_not_known) {
    use_boxes((box[]){ROOM_BOX, {{1, 0, 1.5}, {4, 3, 3}, .cell = NEXT_DOOR}}, 2);
    scene set;
    scene_init(&set);
    set.thing_count = 0;
    set.sample.lens.far_clip = 6; // Short of the wall that says that a ray is in air.
    static float depths[HEIGHT][WIDTH];
    for (render_depth order = RENDER_DEPTH_REVERSED; order <= RENDER_DEPTH_SYMMETRIC; order++) {
        set.view.depth = order;
        scene_shoot(&set);
        shown drawn = what_is_shown();
        CHECK(renderer_read_depth(canvas, 0, (float *)depths));
        CHECK_BETWEEN(count_shown(&drawn, RENDER_SHOWS_CAP), 0.3 * PIXEL_COUNT, 0.9 * PIXEL_COUNT);
        for (int i = 0; i < PIXEL_COUNT; i += 3) {
            int x = i % WIDTH, y = i / WIDTH;
            vec3 exit = exit_at(&set, x, y);
            bool is_cap = drawn.at[y][x] == RENDER_SHOWS_CAP;
            CHECK(is_cap ? !box_holds(&ROOM_BOX, exit, -1e-3) : box_holds(&ROOM_BOX, exit, 1e-3));
            double depth = 6 / (6 - 0.1) * (1 - 0.1 / (set.sample.position.z - exit.z));
            if (is_cap)
                CHECK_NEAR(depths[y][x], order == RENDER_DEPTH_REVERSED ? 1 - depth : depth, 1e-4);
        }
    }
}

static int hero_pixels(const scene *set) {
    scene_shoot(set);
    shown drawn = what_is_shown();
    return count_shown(&drawn, RENDER_SHOWS_SUBJECT);
}

Test(aperture, it_takes_out_a_cuttable_wall_and_leaves_a_protected_one) {
    scene set;
    scene_init(&set);
    box boxes[] = {ROOM_BOX, {{-1, -0.1, 0.5}, {1.5, 3.1, 0.62}, ROOM, .is_solid = true}};
    set.things[0].pose.position.y = 0.2;
    use_boxes(boxes, 1);
    int whole = hero_pixels(&set);
    CHECK_AT_LEAST(whole, 200);
    use_boxes(boxes, 2);
    CHECK(hero_pixels(&set) == whole);
    boxes[1].kind = DG_SURFACE_PROTECTED;
    use_boxes(boxes, 2);
    CHECK(hero_pixels(&set) == 0);
}

Test(aperture, it_opens_a_level_with_no_cells_for_its_own_view_alone) {
    use_wall(1);
    scene set;
    scene_init(&set);
    set.view.perceived = NULL;
    dg_sample plain = camera_at(set.sample.position, 0);
    render_view other = {1, &plain, {80, 0, 80, HEIGHT}, .aliased = true};
    render_view both[] = {set.view, other};
    both[0].viewport.width = 80;
    photo alone = shoot(other, set.things);
    photo beside = sketch(
        (render_frame){.views = both, .view_count = 2, .things = set.things, .thing_count = 1});
    CHECK(difference(&alone, &beside, other.viewport) == 0);
    CHECK_AT_LEAST(hero_pixels(&set), 200);
    set.sample.cutaway.aperture = (dg_aperture){0};
    CHECK(hero_pixels(&set) == 0);
}

Test(aperture, what_cannot_be_drawn_is_named) {
    scene set;
    scene_init(&set);
    render_frame frame = {WIDTH, HEIGHT, &set.view, .view_count = 1};
    failure why;
    CHECK(!renderer_draw(canvas, &frame, &why));
    CHECK_CONTAINS(why.message, "need a level with cells");
    use_boxes(&ROOM_BOX, 1);
    set.view.face_size = DG_EYE_MAX_FACE_SIZE + 1;
    CHECK(!renderer_draw(canvas, &frame, &why));
    CHECK_CONTAINS(why.message, "face size");
}

Test(aperture, a_cell_that_becomes_known_takes_the_place_of_rock_by_degrees_or_at_a_cut) {
    use_boxes((box[]){ROOM_BOX, {{-4, 0, 1.2}, {4, 4, 6}, .cell = NEXT_DOOR}}, 2);
    scene set;
    scene_init(&set);
    const uint64_t both[] = {ROOM, NEXT_DOOR};
    int caps[40];
    for (int i = 0; i < 40; i++) {
        scene_shoot(&set);
        shown drawn = what_is_shown();
        caps[i] = count_shown(&drawn, RENDER_SHOWS_CAP);
        set.perceived.known_cells = both;
        set.perceived.known_cell_count = 2;
        if (i > 0) CHECK_BETWEEN(caps[i - 1] - caps[i], 0, 0.05 * PIXEL_COUNT);
    }
    CHECK_AT_LEAST(caps[0] - caps[39], 0.3 * PIXEL_COUNT);
    for (uint32_t known = 1; known <= 2; known++) {
        set.perceived.known_cell_count = known;
        set.sample.discontinuity++;
        scene_shoot(&set);
        shown drawn = what_is_shown();
        CHECK(count_shown(&drawn, RENDER_SHOWS_CAP) == caps[known == 1 ? 0 : 39]);
    }
}

Test(aperture, in_a_level_with_no_cells_it_spares_what_is_protected) {
    level wall = {(level_triangle[]){{{{-50, -50, 2}, {50, -50, 2}, {0, 50, 2}}}},
                  .triangle_count = 1};
    dg_sample sample = camera_at((dg_dvec3){0, 0, 4}, 0);
    sample.cutaway.aperture = (dg_aperture){.openness = 1,
                                            .eye = sample.position,
                                            .eye_radius = 1,
                                            .hull_radius = 2,
                                            .floor_point.y = -9,
                                            .floor_normal.y = 1,
                                            .far_normal.z = -1};
    render_thing ball = {.id = 1, .shape = RENDER_SPRITE, .color = MAGENTA};
    for (; wall.protected_count < 2; wall.protected_count++) {
        failure why;
        CHECK(renderer_set_level(canvas, &wall, &why));
        photo taken = shoot((render_view){.sample = &sample, .viewport = WHOLE}, &ball);
        CHECK((magenta_area(&taken) > 100) == (wall.protected_count == 0));
    }
}

Test(aperture, the_cap_has_its_material_s_color_and_fades_from_the_one_before) {
    use_boxes(&ROOM_BOX, 1);
    scene set;
    scene_init(&set);
    dg_aperture *aperture = &set.sample.cutaway.aperture;
    photo of[3];
    for (uint32_t i = 0; i < 3; i++) {
        aperture->cap_material = i;
        of[i] = scene_shoot(&set);
    }
    aperture->previous_cap_material = 1;
    aperture->previous_cap_share = 0.5f;
    photo halfway = scene_shoot(&set);
    shown drawn = what_is_shown();
    int caps = count_shown(&drawn, RENDER_SHOWS_CAP);
    for (int i = 0; i < 3; i++)
        CHECK_BETWEEN(differing_pixels(&of[i], &of[(i + 1) % 3]), 0.8 * caps, 1.1 * caps);
    double whole = difference(&of[1], &of[2], WHOLE);
    CHECK_NEAR(difference(&halfway, &of[1], WHOLE), whole / 2, 0.1 * whole);
    CHECK_NEAR(difference(&halfway, &of[2], WHOLE), whole / 2, 0.1 * whole);
}
