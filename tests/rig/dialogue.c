// Shots of two actors.
#include "support/fixture.h"
#include "support/random.h"
#include "support/shots.h"

PLAYGROUND_SUITE(dialogue);

static dg_target actors[2];

// Rig n + 1 is shot n.
static void cast(double gap, double heading, float first_height, float second_height) {
    playground_free(p);
    p = playground_new(DG_PRESET_THIRD_PERSON);
    actors[0] = (dg_target){.height = first_height};
    actors[1] = (dg_target){
        .id = 1, .position = vec3_scale(direction_of(heading, 0), gap), .height = second_height};
    p->frame.targets = actors;
    p->frame.target_count = 2;
    add_box(p, xyz(-99, -1, -99), xyz(99, 0, 99));
    dg_rig_def rig = dg_rig_preset(DG_PRESET_DIALOGUE, NULL);
    for (; rig.dialogue.shot <= DG_DIALOGUE_CLOSE_UP; rig.dialogue.shot++) add_rig(p, "", rig);
}

static void cut_to(dg_dialogue_shot shot, uint64_t follow) {
    CHECK_OK(dg_director_set_base(p->director,
                                  &(dg_request){(dg_rig_id)shot + 1, {follow, !follow, 0}, 0, 0}));
    CHECK_OK(dg_director_set_next_transition(p->director, &(dg_transition){0}));
    play_for(p, 0.1);
}

static vec3 part_of(uint64_t actor, double share) {
    return vec3_along(actors[actor].position, VEC3_UP, share * actors[actor].height);
}

// From the chin to the crown.
static bool shows_head(uint64_t actor) {
    return on_screen(&p->sample, part_of(actor, 0.86)).side == DG_SCREEN_INSIDE &&
           on_screen(&p->sample, part_of(actor, 1)).side == DG_SCREEN_INSIDE &&
           sight_is_clear(p, p->sample.position, part_of(actor, 0.92));
}

// Whether the face is seen past the other actor, as a column with a head's width at the top.
static bool is_unblocked(uint64_t actor) {
    vec3 eye = p->sample.position, face = part_of(actor, 0.92);
    for (int step = 0; step < 9; step++) {
        double share = 0.5 + 0.05 * step;
        vec3 part = part_of(!actor, share);
        double radius = actors[!actor].height * (share > 0.82 ? 0.07 : 0.12);
        if (vec3_distance(vec3_lerp(eye, face, vec3_share(eye, face, part)), part) < radius)
            return false;
    }
    return true;
}

static int side_of_line(void) {
    return vec3_cross(actors[1].position, p->sample.position).y > 0 ? 1 : -1;
}

Test(dialogue, every_shot_shows_actors_of_any_height_from_one_side_on_any_screen) {
    static const dg_viewport SCREENS[] = {
        {0, 0, 1920, 1080}, {0, 0, 1080, 1920}, {0, 0, 3440, 1000}};
    for (uint64_t seed = 1; seed <= 90; seed++) {
        rng r = {seed};
        float first = (float)exp(random_between(&r, -0.7, 1.5)),
              second = (float)exp(random_between(&r, -0.7, 1.5));
        cast(fmaxf(first, second) * random_between(&r, 0.5, 2), random_between(&r, 0, DG_TAU),
             first, second);
        p->frame.viewport = SCREENS[seed % 3];
        int side = 0;
        for (int i = 0; i < 8; i++) {
            dg_dialogue_shot shot = i % 4;
            uint64_t follow = (uint64_t)i / 4,
                     shown = shot == DG_DIALOGUE_REVERSE ? follow : !follow;
            cut_to(shot, follow);
            if (!side) side = side_of_line();
            cr_assert(side_of_line() == side && shows_head(shown) && is_unblocked(shown) &&
                          (shot == DG_DIALOGUE_CLOSE_UP || shows_head(!shown)),
                      "seed %d, shot %d", (int)seed, i);
        }
    }
}

Test(dialogue, a_close_up_fills_the_picture_alike_for_a_child_and_an_ogre) {
    for (int height = 1; height <= 4; height++) {
        cast(3, 0, 1.8f, (float)height);
        cut_to(DG_DIALOGUE_CLOSE_UP, 0);
        double head = on_screen(&p->sample, part_of(1, 0.86)).pixel.y -
                      on_screen(&p->sample, part_of(1, 1)).pixel.y;
        CHECK_BETWEEN(head / 1080, 0.28, 0.42);
        CHECK_BETWEEN(on_screen(&p->sample, part_of(1, 0.92)).pixel.y / 1080, 0.3, 0.45);
    }
}

Test(dialogue, it_chooses_the_clear_side_and_otherwise_the_one_that_the_camera_is_on) {
    for (int i = 0; i < 6; i++) {
        int camera = i % 2 ? 1 : -1, wall = i / 2 - 1;
        cast(1.5, 0, 1.8f, 1.8f);
        if (wall) add_box(p, xyz(1.1 * wall - 0.5, 0, -9), xyz(1.1 * wall + 0.5, 4, 9));
        p->aim.yaw = 0.1 * camera;
        play_frame(p, TICK);
        for (dg_dialogue_shot shot = 0; shot <= DG_DIALOGUE_CLOSE_UP; shot++) {
            cut_to(shot, 0);
            CHECK_AT_LEAST(p->sample.position.x * (wall ? -wall : camera), 0.3);
        }
    }
}

Test(dialogue, in_a_corridor_the_lens_widens_to_hold_both) {
    cast(1.2, 0, 1.8f, 1.6f);
    add_box(p, xyz(1.2, 0, -9), xyz(2, 4, 9));
    add_box(p, xyz(-2, 0, -9), xyz(-1.2, 4, 9));
    cut_to(DG_DIALOGUE_TWO_SHOT, 0);
    CHECK(shows_head(0) && shows_head(1));
}

Test(dialogue, a_two_shot_with_no_room_goes_round_to_the_open_end_on_its_own_side) {
    for (int i = 0; i < 12; i++) {
        double gap = (const double[]){1.5, 4, 12}[i % 3];
        cast(gap, 0, 1.8f, i < 6 ? 1.6f : 0.6f);
        add_box(p, xyz(0.9, 0, -30), xyz(2, 4, 30));
        add_box(p, xyz(-2, 0, -30), xyz(-0.9, 4, 30));
        double end = i % 2 ? 0.4 : -gap - 1.4;
        add_box(p, xyz(-2, 0, end), xyz(2, 4, end + 1));
        cut_to(DG_DIALOGUE_CLOSE_UP, 0);
        int side = side_of_line();
        cut_to(DG_DIALOGUE_TWO_SHOT, 0);
        cr_assert(shows_head(0) && shows_head(1) && side_of_line() == side, "case %d", i);
        CHECK_AT_MOST(p->sample.lens.fov_y, 90 * DEG);
    }
}

Test(dialogue, an_actor_with_no_height_has_its_eyes_at_the_pivot) {
    cast(1.5, 0, 0, 0);
    cut_to(DG_DIALOGUE_CLOSE_UP, 0);
    CHECK_VEC_NEAR(p->sample.pivot, xyz(0, 1.65, -1.5), 1e-6);
}
