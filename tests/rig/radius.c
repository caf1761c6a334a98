// Framing a subject's whole sphere, and saying what was lost.
#include "support/fixture.h"
#include "support/random.h"
#include "support/shots.h"

PLAYGROUND_SUITE(radius);

// How far from the middle the sphere is drawn, in half viewports, by trying points all over it.
static double furthest_on_screen(void) {
    rng r = {1};
    double furthest = 0;
    for (int i = 0; i < 4000; i++) {
        vec3 offset = quat_rotate(random_rotation(&r), xyz(p->hero.radius, 0, 0));
        vec3 point = vec3_add(vec3_along(p->hero.position, VEC3_UP, 1.5), offset);
        dg_vec2 pixel = on_screen(&p->sample, point).pixel;
        furthest = fmax(furthest, fmax(fabs(pixel.x / 960.0 - 1), fabs(pixel.y / 540.0 - 1)));
    }
    return furthest;
}

// The view all but stands still, so only its limits keep the subject in.
static void check_sphere_is_held(float hard, vec3 step) {
    p->rig.framing = (dg_framing_def){0.5f, 0.5f, 2, 2, 2, 2, hard, hard, 60, true};
    p->rig.follow.teleport_distance = 0;
    p->hero.radius = 1;
    for (int i = 0; i < 60; i++) {
        p->hero.position = vec3_scale(step, i);
        play_frame(p, TICK);
        CHECK(!(p->sample.quality & DG_QUALITY_FRAMING_LOST));
    }
    CHECK_BETWEEN(furthest_on_screen(), fminf(hard, 1) - 0.005, fminf(hard, 1) + 1e-4);
}

Test(radius, a_sliding_view_holds_the_sphere_at_its_hard_limit) {
    check_sphere_is_held(0.8f, xyz(0.1, 0, 0));
}

Test(radius, a_sliding_view_holds_the_sphere_on_screen) {
    check_sphere_is_held(2, xyz(0, -0.1, 0));
}

Test(radius, an_orthographic_view_holds_the_sphere) {
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    check_sphere_is_held(0.8f, xyz(-0.2, 0.1, 0));
}

Test(radius, a_turning_view_holds_the_sphere) {
    p->rig = tracking_rig(xyz(0, 1.5, 5));
    check_sphere_is_held(0.8f, xyz(0.1, 0, 0));
}

Test(radius, a_sphere_that_cannot_fit_is_centred_and_reported_only_if_asked_for) {
    p->hero.radius = 3;
    play_frame(p, TICK);
    CHECK(p->sample.quality == 0 && p->sample.lost_edges == 0);
    p->rig.framing.fit_radius = true;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    p->hero.radius = 2.5f; // Between 4 sin(30 degrees), and the same for the width.
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-9);
    CHECK(p->sample.quality == DG_QUALITY_FRAMING_LOST);
    CHECK(p->sample.lost_edges == (DG_LOST_TOP | DG_LOST_BOTTOM));
}

Test(radius, a_lost_subject_is_named_with_the_edges_that_it_is_past) {
    const struct {
        vec3 place;
        uint32_t edges;
    } cases[] = {{{-5, 0, 0}, DG_LOST_LEFT},
                 {{5, 3, 0}, DG_LOST_RIGHT | DG_LOST_TOP},
                 {{0, -3, 0}, DG_LOST_BOTTOM},
                 {{0, 0, 6}, DG_LOST_NEAR},
                 {{1, 1, 0}, 0}};
    p->rig.follow.lock_sideways = p->rig.follow.lock_vertical = p->rig.follow.lock_forward = true;
    p->rig.follow.lock_point = xyz(0, 1.5, 0);
    p->hero.id = 42;
    p->frame.scene = NULL;
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.roles.follow = 42}));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        p->hero.position = cases[i].place;
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.lost_edges, cases[i].edges, 0);
        CHECK(p->sample.lost_target == (cases[i].edges ? 42 : 0));
        CHECK(!(p->sample.quality & DG_QUALITY_FRAMING_LOST) == !cases[i].edges);
    }
}

Test(radius, a_subject_that_bounds_push_past_its_hard_limit_is_told_from_one_off_screen) {
    p->rig.framing.hard_width = 0.2f;
    p->rig.collision.reaim = 0;
    p->rig.bounds = (dg_bounds_def){true, {-9, -9, -9}, {0, 9, 9}, false};
    p->hero.position.x = 2;
    p->frame.scene = NULL;
    play_frame(p, TICK);
    CHECK(p->sample.lost_edges == (DG_LOST_RIGHT | DG_LOST_LIMIT));
}
