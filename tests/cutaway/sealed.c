// With no affordances, what is out of the player's reach has no bearing on the camera, and what is
// in sight is kept out of.
#include "cutaway/oracle.h"
#include "support/random.h"
#include "support/shots.h"

// The rooms stand in a row along X, with doorways between. A wall is `wall` thick.
enum { ROOMS = 3 };
typedef struct house {
    double edges[ROOMS + 1], doors[ROOMS], depth, height, wall;
} house;

static house random_house(rng *r) {
    house made = {.wall = random_between(r, 0.02, 0.4)};
    made.depth = random_between(r, 1.5, 3.5);
    made.height = random_between(r, 1.6, 3.5);
    for (int i = 0; i < ROOMS; i++) {
        made.edges[i + 1] = made.edges[i] + random_between(r, 3, 6);
        made.doors[i] = random_between(r, 0.8 - made.depth, made.depth - 0.8);
    }
    return made;
}

static void build_house(playground *p, const house *h, rng r) {
    double w = h->wall, x = h->edges[ROOMS], y = h->height, z = h->depth;
    const vec3 shell[][2] = {
        {{-w, -w, -z - w}, {x + w, 0, z + w}},  {{-w, y, -z - w}, {x + w, y + w, z + w}},
        {{-w, -w, -z - w}, {0, y + w, z + w}},  {{x, -w, -z - w}, {x + w, y + w, z + w}},
        {{-w, -w, -z - w}, {x + w, y + w, -z}}, {{-w, -w, z}, {x + w, y + w, z + w}}};
    for (int i = 0; i < 6; i++) {
        bool is_protected = i >= 2 && random_below(&r, 6) == 0;
        add_wall(p, shell[i][0], shell[i][1], is_protected ? CAVE_PROTECTED : CAVE_CUTTABLE);
    }
    for (int i = 1; i < ROOMS; i++) {
        add_wall(p, xyz(h->edges[i], 0, -z), xyz(h->edges[i] + w, y, h->doors[i] - 0.7),
                 CAVE_CUTTABLE);
        add_wall(p, xyz(h->edges[i], 0, h->doors[i] + 0.7), xyz(h->edges[i] + w, y, z),
                 CAVE_CUTTABLE);
    }
    // A pillar in each room, against the wall that is further from the way through it.
    for (int i = 0; i < ROOMS; i++) {
        double at = random_between(&r, h->edges[i] + 1, h->edges[i + 1] - 1);
        double side = h->doors[i] > 0 ? -z : z - 0.3;
        add_wall(p, xyz(at, 0, side), xyz(at + 0.4, y, side + 0.3), CAVE_PROTECTED);
    }
}

// Boxes on either layer or both, from a millimetre beyond the outer walls.
static void clutter_outside(playground *p, const house *h, rng *r, int count) {
    double gap = h->wall + 0.001;
    while (count > 0) {
        vec3 low = vec3_add(random_in_cube(r, 9), xyz(h->edges[ROOMS] / 2, 0, 0));
        low.y /= 2;
        if (random_below(r, 4) == 0) low.z = h->depth + gap;
        vec3 high = vec3_add(low, vec3_add(random_in_cube(r, 0.9), xyz(1, 1, 1)));
        if (high.x > -gap && low.x < h->edges[ROOMS] + gap && high.y > -gap &&
            low.y < h->height + gap && high.z > -h->depth - gap && low.z < h->depth + gap)
            continue;
        add_wall(p, low, high, 1 + random_below(r, 3));
        count--;
    }
}

// From end to end of the house, straight through each doorway.
static vec3 place_on_walk(const house *h, double share) {
    vec3 stops[2 * ROOMS + 1];
    for (size_t i = 0; i < ROOMS; i++) {
        stops[2 * i] = xyz(i ? h->edges[i] : 0.4, 0, h->doors[i]);
        stops[2 * i + 1] = xyz(h->edges[i] + 1, 0, h->doors[i]);
    }
    stops[2 * (size_t)ROOMS] = xyz(h->edges[ROOMS] - 0.4, 0, h->doors[ROOMS - 1]);
    int leg = (int)(share * 2 * ROOMS);
    return vec3_lerp(stops[leg], stops[leg + 1], share * 2 * ROOMS - leg);
}

Test(sealed, nothing_outside_random_rooms_changes_a_bit_of_any_sample) {
    enum { SEEDS = 100, FRAMES = 480 };
    int buried = 0, steered = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        rng r = {seed};
        house h = random_house(&r);
        playground *worlds[2];
        for (int i = 0; i < 2; i++) {
            worlds[i] = cutaway_playground();
            worlds[i]->solid_layers = CAVE_CONCEALED;
            build_house(worlds[i], &h, r);
        }
        clutter_outside(worlds[1], &h, &r, 120);
        double yaw = random_between(&r, -3, 3), turn = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % 40 == 0) turn = random_between(&r, -4, 4);
            yaw += turn * TICK;
            bool was_in_air = frame % 200 != 199 && worlds[0]->sample.cutaway.window.immersion < 1;
            for (int i = 0; i < 2; i++) {
                playground *p = worlds[i];
                p->hero.position = place_on_walk(&h, (double)frame / FRAMES);
                p->aim.yaw = dg_wrap_angle(yaw);
                p->aim.pitch = 0.7 * sin(frame / 50.0 + (double)seed) - 0.3;
                p->frame.cut = frame % 200 == 199;
                play_frame(p, TICK);
            }
            const dg_sample *sample = &worlds[0]->sample;
            cr_assert(samples_match(sample, &worlds[1]->sample), "seed %d, frame %d", (int)seed,
                      frame);
            dg_query guard = {sample->position, sample->position, 0.1f, {.mask = CAVE_PROTECTED}};
            cr_assert(!was_in_air || dg_world_overlap(worlds[0]->world, &guard, &(dg_hit){0}) ==
                                         DG_QUERY_CLEAR,
                      "seed %d, frame %d", (int)seed, frame);
            buried += sample->cutaway.window.immersion == 1;
            steered += sample->cutaway.receipt.rung > DG_RUNG_PREFERRED;
        }
        for (int i = 0; i < 2; i++) playground_free(worlds[i]);
    }
    CHECK(buried > SEEDS * FRAMES / 3 && steered > SEEDS * FRAMES / 20);
}

Test(sealed, more_bodies_on_the_boom_than_one_query_looks_past_change_no_bit) {
    playground *worlds[2] = {level_playground(), level_playground()};
    for (int i = 0; i < 2; i++) add_wall(worlds[i], xyz(-9, -9, 1), xyz(9, 9, 1.2), CAVE_CUTTABLE);
    for (uint64_t i = 0; i < DG_MAX_UNKNOWN_BODIES + 50; i++) {
        dg_body body = {100 + i, .pose.position = {0, 1.5, 2 + 0.008 * (double)i},
                        .layers = CAVE_PROTECTED};
        CHECK_OK(dg_world_add_sphere(worlds[1]->world, &body, 0.3f, NULL));
    }
    for (int frame = 0; frame < 3; frame++) {
        for (int i = 0; i < 2; i++) play_frame(worlds[i], TICK);
        CHECK(samples_match(&worlds[0]->sample, &worlds[1]->sample));
    }
    for (int i = 0; i < 2; i++) playground_free(worlds[i]);
}

Test(sealed, a_body_that_comes_into_sight_in_the_cameras_way_is_left_with_no_jump) {
    // Between the hero and the camera, and round the camera.
    for (int place = 0; place < 2; place++) {
        playground *p = level_playground();
        uint64_t door = add_wall(p, xyz(-9, -9, 1), xyz(9, 9, 1.2), CAVE_CUTTABLE);
        add_pillar(p, 0, 2.5 + 1.5 * place);
        p->solid_layers = CAVE_CONCEALED;
        play_for(p, 2);
        CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-5);
        CHECK_OK(dg_world_remove(p->world, door));
        for (int i = 0; i < 120; i++) {
            vec3 last = p->sample.position;
            if (i == 60) p->solid_layers = CAVE_PROTECTED;
            play_frame(p, TICK);
            CHECK_AT_MOST(vec3_distance(p->sample.position, last), p->rig.cutaway.max_speed * TICK);
        }
        CHECK(p->cuts == 0 && hidden_share(p->world, &p->sample, VEC3_ZERO) == 0);
        playground_free(p);
    }
}

// A beam of rock hides the place where the boom meets the pillar, but not the rest of it.
Test(sealed, a_body_that_is_partly_in_sight_is_kept_out_of_for_good) {
    playground *p = level_playground();
    add_wall(p, xyz(-9, 1.1, 1), xyz(9, 2, 1.2), CAVE_CUTTABLE);
    add_pillar(p, 0, 3.8);
    for (int i = 0; i < 600; i++) {
        play_unhidden(p);
        CHECK(receipt_of(p)->rung == DG_RUNG_SLIDE);
    }
    playground_free(p);
}

// The hero's back is to a screen. The camera swings round its end, through open air.
Test(sealed, a_body_that_only_the_camera_meets_in_open_air_is_kept_out_of) {
    playground *p = level_playground();
    add_wall(p, xyz(-3, -9, 1), xyz(1, 9, 1.1), CAVE_CUTTABLE);
    add_pillar(p, 0, 4);
    for (int i = 0; i < 120; i++) {
        p->aim.yaw = DG_PI / 2 * dg_max(1 - i / 60.0, 0);
        play_frame(p, TICK);
        CHECK(p->sample.cutaway.window.immersion < 1 || i > 50);
    }
    CHECK(p->cuts == 0);
    playground_free(p);
}

Test(sealed, a_camera_with_no_boom_keeps_out_of_a_body_that_the_character_cannot_see) {
    playground *p = level_playground();
    p->rig.recipe = DG_RECIPE_FIXED;
    p->rig.fixed.position = xyz(0.35, 1.5, 4);
    add_wall(p, xyz(-9, -9, 1), xyz(9, 9, 1.2), CAVE_PROTECTED);
    add_pillar(p, 0, 4);
    play_for(p, 0.1);
    CHECK_AT_LEAST(p->sample.position.x, 0.4);
    playground_free(p);
}

/// Protected boxes, each as two corners, that are all one body.
static void add_merged_boxes(playground *p, const float (*boxes)[2][3], uint32_t count) {
    float corners[3 * 12][3][3];
    for (uint32_t face = 0; face < 12 * count; face++) {
        const float(*ends)[3] = boxes[face / 12];
        uint32_t axis = face / 4 % 3, u = (axis + 1) % 3, v = (axis + 2) % 3, flips = face % 2;
        for (uint32_t i = 0; i < 3; i++) {
            corners[face][i][axis] = ends[face / 2 % 2][axis];
            corners[face][i][u] = ends[(i == 1) != flips][u];
            corners[face][i][v] = ends[(i == 2) != flips][v];
        }
    }
    dg_mesh mesh = {**corners, 36 * count, .triangle_count = 12 * count};
    CHECK_OK(dg_world_add_mesh(p->world, &(dg_body){99, .layers = CAVE_PROTECTED}, &mesh, NULL));
}

// The camera goes round a pillar in the room, and on through the wall to where the others stand.
Test(sealed, the_part_of_a_mesh_that_is_in_a_sealed_room_changes_no_bit) {
    const float boxes[][2][3] = {{{2, -9, -0.3f}, {2.6f, 9, 0.3f}},
                                 {{-0.3f, -9, 2.5f}, {0.3f, 9, 3.1f}},
                                 {{2, -9, 2}, {2.6f, 9, 2.6f}}};
    playground *worlds[2] = {level_playground(), level_playground()};
    for (uint32_t i = 0; i < 2; i++) {
        add_wall(worlds[i], xyz(-9, -9, 1.5), xyz(9, 9, 1.6), CAVE_CUTTABLE);
        add_merged_boxes(worlds[i], boxes, 1 + 2 * i);
        worlds[i]->solid_layers = CAVE_CONCEALED;
    }
    int steered = 0;
    for (int frame = 0; frame < 150; frame++) {
        for (int i = 0; i < 2; i++) {
            worlds[i]->aim.yaw = 2.2 - 0.02 * frame;
            play_frame(worlds[i], TICK);
        }
        CHECK(samples_match(&worlds[0]->sample, &worlds[1]->sample));
        steered += receipt_of(worlds[0])->rung > DG_RUNG_PREFERRED;
    }
    CHECK_AT_LEAST(steered, 10);
    for (int i = 0; i < 2; i++) playground_free(worlds[i]);
}

// The boom runs along a wall, and grazes what is behind it before it comes to the pillar.
Test(sealed, a_hidden_part_of_a_mesh_does_not_let_the_camera_past_the_rest) {
    const float boxes[][2][3] = {{{-3, -9, 3}, {0.05f, 9, 3.1f}}, {{0.1f, -9, 1}, {0.6f, 9, 1.5f}}};
    playground *p = level_playground();
    p->rig.cutaway.slide_yaw = p->rig.cutaway.slide_pitch = 0;
    add_wall(p, xyz(0.07, -9, 0.8), xyz(0.08, 9, 9), CAVE_CUTTABLE);
    add_wall(p, xyz(0.07, -9, 0.8), xyz(9, 9, 0.81), CAVE_CUTTABLE);
    add_merged_boxes(p, boxes, 2);
    p->solid_layers = CAVE_CONCEALED;
    for (int frame = 0; frame < 400; frame++) {
        p->aim.yaw = dg_min(0.01 * frame - 0.5, 0);
        play_frame(p, TICK);
        CHECK_BETWEEN(p->sample.position.z, 2.2, 2.9);
        CHECK(receipt_of(p)->rung >= DG_RUNG_DOLLY);
    }
    playground_free(p);
}

Test(sealed, an_aim_is_handed_over_to_what_the_picture_shows_and_not_to_a_secret) {
    double yaws[2];
    for (int i = 0; i < 2; i++) {
        playground *p = level_playground();
        p->rig.orbit.shoulder = 1;
        add_wall(p, xyz(-9, -9, 1), xyz(9, 9, 1.2), CAVE_CUTTABLE);
        add_wall(p, xyz(-9, -9, -6), xyz(9, 9, -5), CAVE_CUTTABLE);
        add_wall(p, xyz(0.8, -9, -5), xyz(0.9, 9, 1), CAVE_CUTTABLE);
        if (i) add_wall(p, xyz(0.95, -9, -2), xyz(2, 9, -1), CAVE_CUTTABLE);
        if (i) add_wall(p, xyz(-9, -9, 2), xyz(9, 9, 2.2), CAVE_CUTTABLE);
        play_for(p, 0.5);
        dg_rig_def next = p->rig;
        next.orbit.shoulder = -1;
        dg_transition swap = {.duration = 0.3f, .handover = DG_HANDOVER_AIM_POINT};
        change_to(p, add_rig(p, "left", next), &swap);
        play_frame(p, TICK);
        yaws[i] = p->sample.aim_advice.yaw;
        playground_free(p);
    }
    // The far wall is 5 m on, and the mark on it 1.7 m to the right of the new line of sight.
    CHECK(yaws[0] == yaws[1]);
    CHECK_BETWEEN(yaws[0], -0.4, -0.3);
}
