// Debug drawing of the ground, the aperture and the affordances.
#include "sketch.h"
#include "support/playground.h"

Test(debug_level, a_strategy_view_shows_its_ground_its_hold_and_its_bounds) {
    playground *p = playground_new(DG_PRESET_RTS);
    add_box(p, xyz(-99, 0, -99), xyz(99, 2, 99));
    dg_strategy map = dg_strategy_default(NULL);
    map.settings.ground_clearance = 1;
    map.settings.bounded = true;
    p->frame.strategy = &map;
    dg_strategy_input input = {.scene = p->frame.scene};
    CHECK_OK(dg_strategy_apply(&map, &input, TICK));
    play_frame(p, TICK);
    dg_debug_camera camera = {.sample = &p->sample, .strategy = &map};
    double mark = 0.02 * map.view.distance;
    CHECK(ink_at(&camera, DG_DRAW_GROUND, xyz(mark, 2, 0)) == GREEN);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_GROUND, xyz(100, 3, -100)), 1e-4);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_GROUND, xyz(-100, 3, 100)), 1e-4);

    input.cursor = dg_cursor_over(&p->sample, on_screen(&p->sample, xyz(4, 2, -3)).pixel);
    input.drag = true;
    CHECK_OK(dg_strategy_apply(&map, &input, TICK));
    CHECK(ink_at(&camera, DG_DRAW_GROUND, xyz(4, 2 + mark, -3)) == ORANGE);
    playground_free(p);
}

Test(debug_level, an_open_aperture_shows_its_cone_and_its_two_planes) {
    setup s = nth_setup(0, &(rng){1});
    dg_debug_camera camera = {.sample = &s.sample};
    CHECK(sketch_of(&camera, DG_DRAW_APERTURE).count == 0);
    s.sample.cutaway.aperture = (dg_aperture){.openness = 1,
                                              .eye = {0, 1, 4},
                                              .hull = {0, 1, 0},
                                              .eye_radius = 0.5f,
                                              .hull_radius = 2,
                                              .floor_point = {7, 0.1, 7},
                                              .floor_normal = {0, 1, 0},
                                              .far_point = {7, 7, -0.3},
                                              .far_normal = {0, 0, -1}};
    CHECK(ink_at(&camera, DG_DRAW_APERTURE, xyz(2, 0.1, 0)) == GREEN);
    CHECK(ink_at(&camera, DG_DRAW_APERTURE, xyz(0, 3, -0.3)) == RED);
    sketch drawing = sketch_of(&camera, DG_DRAW_APERTURE);
    int sides = 0;
    for (const dg_debug_line *line = drawing.lines; line < drawing.lines + drawing.count; line++) {
        if (line->from.z - line->to.z < 3) continue;
        CHECK_NEAR(vec3_distance(line->from, xyz(0, 1, 4)), 0.5, 1e-9);
        CHECK_NEAR(vec3_distance(line->to, xyz(0, 1, 0)), 2, 1e-9);
        sides++;
    }
    CHECK(sides == 8);
}

// A room that is turned a quarter, and a tunnel that leaves it along -Z and bends to +X.
static dg_affordances *room_and_bend(void) {
    static const dg_cross_section BEND[] = {
        {.center = {0, 1, -5}, .half_width = 1, .half_height = 1},
        {.center = {0, 1, -15}, .half_width = 1, .half_height = 1},
        {.center = {9, 1, -15}, .half_width = 1, .half_height = 1}};
    dg_volume room = {.pose = {{0, 2, 0}, quat_narrow(dg_quat_about(VEC3_UP, DG_PI / 2))},
                      .half_size = {5, 2, 3}};
    dg_volume tunnel = {.section_count = 3, .sections = BEND};
    dg_cell cells[] = {{.id = 1, .volume = room}, {.id = 2, .volume = tunnel}};
    dg_portal portals[] = {
        {.id = 10, .cells = {1, 2}, .center = {0, 1, -5}, .normal = {0, 0, -2}, .radius = 1.5f},
        {.id = 11, .cells = {2, 3}, .center = {9, 1, -15}, .normal = {1, 0, 0}, .radius = 1.5f},
        {.id = 12,
         .cells = {1, 4},
         .center = {3, 1, 0},
         .normal = {1, 0, 0},
         .radius = 1,
         .is_closed = true}};
    dg_affordance regions[] = {dg_affordance_default(NULL), dg_affordance_default(NULL)};
    for (int i = 0; i < 2; i++) {
        regions[i].id = 20 + (uint64_t)i;
        regions[i].volume = cells[i].volume;
    }
    regions[1].is_stale = true;
    dg_affordances *store = NULL;
    CHECK_OK(dg_affordances_create(&store, NULL, NULL));
    CHECK_OK(dg_affordances_publish(
        store, &(dg_affordance_change){.put = {cells, portals, regions, 2, 3, 2}}, NULL));
    return store;
}

Test(debug_level, cells_portals_and_regions_show_their_shapes_and_states) {
    dg_affordances *store = room_and_bend();
    dg_sample sample = nth_setup(0, &(rng){1}).sample;
    sample.cutaway.receipt.region = 20;
    dg_perceived perceived = {.known_cells = (uint64_t[]){1}, .known_cell_count = 1};
    dg_debug_camera camera = {.sample = &sample, .affordances = store, .perceived = &perceived};
    vec3 room_corner = {3, 4, 5}, outer_mitre = {-1, 2, -16}, inner_mitre = {1, 0, -14};
    CHECK(sketch_of(&camera, DG_DRAW_CELLS).count == 3 * 12);
    CHECK(ink_at(&camera, DG_DRAW_CELLS, room_corner) == CYAN);
    CHECK(ink_at(&camera, DG_DRAW_CELLS, outer_mitre) == GREY);
    CHECK(ink_at(&camera, DG_DRAW_REGIONS, room_corner) == YELLOW);
    CHECK(ink_at(&camera, DG_DRAW_REGIONS, inner_mitre) == RED);
    CHECK(ink_at(&camera, DG_DRAW_PORTALS, xyz(1.5, 1, -5)) == GREEN);
    CHECK(ink_at(&camera, DG_DRAW_PORTALS, xyz(0, 1, -5.5)) == GREEN);
    CHECK(ink_at(&camera, DG_DRAW_PORTALS, xyz(9, 2.5, -15)) == ORANGE);
    CHECK(ink_at(&camera, DG_DRAW_PORTALS, xyz(3, 1, 1)) == RED);

    sketch lines = {0};
    dg_space centimetres = nth_space(0, 100);
    camera.space = &centimetres;
    CHECK_STATUS(dg_debug_draw(&camera, &(dg_debug_drawer){.line = keep_line, .user = &lines}),
                 DG_ERROR_ARGUMENT);
    dg_affordances_destroy(store);
}
