// A character strafes and turns in a room, its back to a wall, while the camera swaps shoulders and
// zooms. Each way of shooting must strike within a pixel of the reticle in every frame.
#include "support/fixture.h"

PLAYGROUND_SUITE(reticle);

enum { RIG_COUNT = 3, FRAMES = 600 };
static const double FAR_WALL = -12;

static dg_rig_def rigs[RIG_COUNT];
static int blended_frames, compressed_frames;

static void build_range(double smoothing) {
    add_box(p, xyz(-40, -20, FAR_WALL - 1), xyz(40, 20, FAR_WALL));
    add_box(p, xyz(-40, -20, 1.2), xyz(0, 20, 2));
    for (int i = 0; i < RIG_COUNT; i++) {
        rigs[i] = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
        rigs[i].name[0] = '\0';
        rigs[i].follow.half_life = rigs[i].orbit.look_half_life = (float)smoothing;
    }
    rigs[1].orbit.shoulder = -0.5f;
    rigs[2].orbit.distance = 1.2f;
    rigs[2].lens.fov_y = dg_radians(25);
    p->rig = rigs[0];
    p->config.transition = (dg_transition){.duration = 0.5f};
    p->aim = dg_aim_from_settings(&p->rig.aim, NULL);
    dg_rig_id id;
    for (int i = 1; i < RIG_COUNT; i++) {
        CHECK_OK(dg_director_add_rig(director_of(p), &rigs[i], &id, NULL));
    }
}

// Some changes of rig interrupt the last one's blend. Returns the rig that is asked for.
static dg_rig_id play_range(int frame) {
    dg_rig_id rig = (dg_rig_id)(frame / 70 + frame / 90) % RIG_COUNT;
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = rig}));
    p->hero.position.x = 3 * sin(frame * TICK);
    p->aim.yaw = 0.5 * sin(frame * TICK * 1.7);
    p->aim.pitch = 0.2 * sin(frame * TICK * 2.3);
    play_frame(p, TICK);
    blended_frames += p->sample.blend.active;
    compressed_frames += !!(p->sample.quality & DG_QUALITY_COMPRESSED);
    return rig;
}

static double pixels_from(dg_vec2 reticle, vec3 point) {
    dg_screen_point drawn = on_screen(&p->sample, point);
    CHECK(drawn.side == DG_SCREEN_INSIDE);
    return hypot((double)drawn.pixel.x - reticle.x, (double)drawn.pixel.y - reticle.y);
}

static vec3 on_far_wall(dg_ray ray) {
    return vec3_along(ray.origin, vec3_widen(ray.direction),
                      (FAR_WALL - ray.origin.z) / ray.direction.z);
}

Test(reticle, a_shot_from_control_strikes_within_a_pixel_of_the_placed_reticle) {
    build_range(0.03);
    double furthest_from_centre = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        dg_control_view view;
        CHECK_OK(dg_control_view_of(&rigs[play_range(frame)], &p->aim, &p->hero, &p->frame.viewport,
                                    &view, NULL));
        CHECK_VEC_NEAR(vec3_widen(view.ray.direction), direction_of(p->aim.yaw, p->aim.pitch),
                       1e-6);
        vec3 muzzle = vec3_add(p->hero.position, xyz(0.2, 1.2, -0.5));
        dg_fire_query query = {view.ray, view.pivot, muzzle, .range = 200};
        dg_fire_solution solution;
        dg_reticle reticle;
        CHECK_OK(dg_solve_fire(&query, p->frame.scene, &solution, NULL));
        CHECK_OK(dg_place_reticle(&p->sample, &solution, NULL, &reticle));
        CHECK(solution.impact.hit && !solution.covered);
        CHECK_AT_MOST(pixels_from(reticle.aim.pixel, on_far_wall(solution.shot)), 1);
        CHECK_AT_MOST(pixels_from(reticle.impact.pixel, on_far_wall(view.ray)), 1);
        furthest_from_centre =
            fmax(furthest_from_centre, pixels_from((dg_vec2){960, 540}, solution.impact.point));
    }
    // A reticle that stayed in the centre would have been wrong.
    CHECK_AT_LEAST(furthest_from_centre, 20);
    CHECK(blended_frames > 200 && compressed_frames > 100);
}

Test(reticle, the_control_view_is_the_settled_cameras_for_a_centred_sphere) {
    p->rig.framing.fit_radius = true;
    p->rig.orbit.shoulder = 3;
    p->hero = (dg_target){.position = {0, 3, 0}, .radius = 1.5f};
    p->aim = dg_aim_default(NULL);
    dg_control_view view;
    for (int centred = 0; centred < 2; centred++) {
        p->hero.is_centered = centred;
        p->frame.cut = true;
        play_frame(p, TICK);
        CHECK_OK(dg_control_view_of(&p->rig, &p->aim, &p->hero, &p->frame.viewport, &view, NULL));
        CHECK_VEC_NEAR(view.pivot, xyz(0, centred ? 3 : 3 + p->rig.follow.pivot_height, 0), 1e-6);
        CHECK_VEC_NEAR(view.ray.origin, p->sample.position, 1e-5);
    }
    p->hero.radius = NAN;
    CHECK_STATUS(dg_control_view_of(&p->rig, &p->aim, &p->hero, &p->frame.viewport, &view, NULL),
                 DG_ERROR_ARGUMENT);
}

Test(reticle, a_shot_along_the_samples_ray_strikes_within_a_pixel_of_the_frames_reticle) {
    build_range(0.1);
    p->frame.reticle = (dg_vec2){40, -90};
    for (int frame = 0; frame < FRAMES; frame++) {
        play_range(frame);
        dg_ray ray = p->sample.reticle_ray;
        CHECK_AT_MOST(pixels_from((dg_vec2){1000, 450}, on_far_wall(ray)), 1);

        vec3 muzzle = vec3_add(p->hero.position, xyz(0.2, 1.2, -0.5));
        dg_fire_query query = {ray, p->sample.pivot, muzzle, .range = 200};
        dg_fire_solution solution;
        CHECK_OK(dg_solve_fire(&query, p->frame.scene, &solution, NULL));
        CHECK_AT_MOST(pixels_from((dg_vec2){1000, 450}, solution.impact.point), 1);
    }
    CHECK(blended_frames > 200 && compressed_frames > 100);
}
