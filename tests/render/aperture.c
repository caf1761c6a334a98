// What the aperture takes out of a picture, and what it puts in its place.
#include "rooms.h"

CANVAS_SUITE(aperture);

// The room is convex, so the hero sees all of its air and no other.
static bool enters_room(const scene *of, int x, int y, double margin) {
    dg_ray ray;
    CHECK_OK(dg_sample_pick(&of->sample, NULL, &(dg_vec2){(float)x + 0.5f, (float)y + 0.5f}, &ray));
    for (int i = 0; i < 1000; i++) {
        vec3 point = vec3_along(ray.origin, vec3_widen(ray.direction), 0.01 * i);
        if (box_holds(&ROOM_BOX, point, margin)) return true;
    }
    return false;
}

Test(aperture, a_cap_lies_wherever_a_ray_finds_no_air_that_the_hero_sees) {
    use_boxes((box[]){ROOM_BOX, {{1, 0, 1.5}, {4, 3, 3}, .cell = NEXT_DOOR}}, 2);
    scene set;
    scene_init(&set);
    set.thing_count = 0;
    for (render_depth order = RENDER_DEPTH_REVERSED; order <= RENDER_DEPTH_SYMMETRIC; order++) {
        set.view.depth = order;
        scene_shoot(&set);
        shown drawn = what_is_shown();
        CHECK_BETWEEN(count_shown(&drawn, RENDER_SHOWS_CAP), 0.3 * PIXEL_COUNT, 0.9 * PIXEL_COUNT);
        for (int i = 0; i < PIXEL_COUNT; i += 3) {
            int x = i % WIDTH, y = i / WIDTH;
            bool is_cap = drawn.at[y][x] == RENDER_SHOWS_CAP;
            CHECK(is_cap ? !enters_room(&set, x, y, -0.2) : enters_room(&set, x, y, 0));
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
    set.view.lamp = &(render_lamp){.range = 1};
    CHECK(!renderer_draw(canvas, &frame, &why));
    CHECK_CONTAINS(why.message, "needs a level with cells");
    use_boxes(&ROOM_BOX, 1);
    set.view.face_size = DG_EYE_MAX_FACE_SIZE + 1;
    CHECK(!renderer_draw(canvas, &frame, &why));
    CHECK_CONTAINS(why.message, "face size");
}

Test(aperture, a_wall_that_falls_gives_way_by_degrees_or_at_a_cut) {
    use_boxes(&ROOM_BOX, 1);
    scene set;
    scene_init(&set);
    int caps[50];
    for (int i = 0; i < 50; i++) {
        scene_shoot(&set);
        shown drawn = what_is_shown();
        caps[i] = count_shown(&drawn, RENDER_SHOWS_CAP);
        if (i == 0) use_boxes(&(box){{-4, 0, -8}, {4, 4, 6}, .cell = ROOM}, 1);
        if (i > 0) CHECK_BETWEEN(caps[i - 1] - caps[i], 0, 0.06 * PIXEL_COUNT);
    }
    CHECK(caps[0] > 0.3 * PIXEL_COUNT && caps[49] == 0);
    for (int stands = 1; stands >= 0; stands--) {
        use_boxes(stands ? &ROOM_BOX : &(box){{-4, 0, -8}, {4, 4, 6}, .cell = ROOM}, 1);
        set.sample.discontinuity++;
        scene_shoot(&set);
        shown drawn = what_is_shown();
        CHECK(count_shown(&drawn, RENDER_SHOWS_CAP) == (stands ? caps[0] : 0));
    }
}

Test(aperture, in_a_level_with_no_cells_it_spares_what_is_protected) {
    level wall = {(level_triangle[]){{{{-50, -50, 2}, {50, -50, 2}, {0, 50, 2}}}},
                  .triangle_count = 1};
    scene set;
    scene_init(&set);
    set.view.perceived = NULL;
    for (; wall.protected_count < 2; wall.protected_count++) {
        failure why;
        CHECK(renderer_set_level(canvas, &wall, &why));
        CHECK((hero_pixels(&set) > 200) == (wall.protected_count == 0));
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
