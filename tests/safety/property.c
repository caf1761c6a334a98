// Random routes through random clutter, with random lenses and rigs. The playground checks every
// published pose, and every path between two, by brute force.
#include "support/playground.h"
#include "support/random.h"

enum { SEEDS = 150, FRAMES = 400, ROOM = 8 };

static void scatter_clutter(playground *p, rng *r) {
    for (uint32_t count = 10 + random_below(r, 70); count > 0; count--) {
        block b = {.centre = random_in_cube(r, ROOM), .rotation = random_rotation(r)};
        b.half_size.x = random_between(r, 0.05, 3);
        b.half_size.y = random_between(r, 0.05, 1.5);
        b.half_size.z = pow(10, random_between(r, -3, 0));
        b.layers = random_below(r, 6) ? 1 : 2u << random_below(r, 2);
        add_block(p, b);
    }
}

static void choose_rig(playground *p, rng *r) {
    dg_rig_def *rig = &p->rig;
    rig->lens.fov_y = dg_radians((float)random_between(r, 20, 120));
    rig->lens.near_clip = (float)random_between(r, 0.02, 0.25);
    p->frame.viewport.width = (float)random_between(r, 500, 3500);
    rig->orbit.distance = (float)random_between(r, 0.5, 15);
    rig->orbit.shoulder = random_below(r, 2) ? 0 : (float)random_between(r, -1, 1);
    rig->orbit.shoulder_shrink = (float)random_below(r, 3) / 2;
    rig->follow.half_life = random_below(r, 2) ? 0 : (float)random_between(r, 0, 0.4);
    rig->bend.limit = dg_radians((float)random_below(r, 4) * 20);
    rig->visibility.mode = (dg_visibility_mode)random_below(r, 3);
    rig->collision.mask = p->solid_layers = random_below(r, 2) ? DG_ALL_LAYERS : 3;
    rig->visibility.mask = random_below(r, 2) ? DG_ALL_LAYERS : 5;
    rig->bounds = (dg_bounds_def){random_below(r, 5) == 0, {-6, -6, -6}, {6, 6, 6}, false};
    if (random_below(r, 4) == 0) p->config.query_budget = DG_RESERVED_QUERIES + random_below(r, 8);
}

static float erratic_policy(void *user, const dg_distance_query *query) {
    return query->requested * (float)random_between(user, -0.3, 1.3);
}

// The hero heeds no wall, so the pivot is often cramped or buried.
static int fly(playground *p, rng *r, dg_distance_fn policy) {
    dg_scene scene;
    p->frame.scene = &scene;
    vec3 velocity = VEC3_ZERO;
    vec3 turn = VEC3_ZERO;
    int published = 0;
    for (int i = 0; i < FRAMES; i++) {
        if (i % 25 == 0) {
            vec3 goal = random_in_cube(r, ROOM);
            velocity = vec3_scale(vec3_sub(goal, p->hero.position), random_between(r, 0, 1.5));
            turn = random_in_cube(r, random_below(r, 4) ? 3 : 15);
        }
        double dt =
            random_below(r, 30) ? random_between(r, 0.003, 0.04) : 0.15 * random_below(r, 3);
        p->hero.position = vec3_along(p->hero.position, velocity, dt);
        p->aim.yaw += turn.x * dt;
        p->aim.pitch = dg_clamp(p->aim.pitch + turn.y * dt, -DG_PI / 2, DG_PI / 2);
        if (i % 10 == 0 && random_below(r, 3) == 0) {
            move_block(p, 1 + random_below(r, p->block_count), random_in_cube(r, ROOM));
        }
        scene = *dg_world_scene(p->world);
        scene.distance_policy = policy;
        scene.policy_user = r;
        dg_status status = try_frame(p, dt);
        if (status != DG_OK) CHECK_STATUS(status, DG_ERROR_NO_VALID_POSE);
        published += status == DG_OK;
        CHECK_AT_MOST(p->sample.queries, p->config.query_budget);
        vec3 eye = p->sample.position;
        if (p->rig.bounds.enabled)
            CHECK_AT_MOST(fmax(fabs(eye.x), fmax(fabs(eye.y), fabs(eye.z))), 6);
    }
    p->frame.scene = NULL;
    return published;
}

static void use_orthographic_lens(dg_rig_def *rig, rng *r) {
    rig->lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    rig->lens.height = (float)random_between(r, 0.1, 0.5);
}

static void use_roving_mount(dg_rig_def *rig, rng *r) {
    rig->recipe = DG_RECIPE_FIXED;
    rig->fixed = (dg_fixed_def){.position = random_in_cube(r, 5), .track_target = true};
    rig->visibility.mode = DG_VISIBILITY_RECOVER;
    rig->visibility.tolerance = 0.1f;
}

static void maybe_ease_policy(dg_rig_def *rig, rng *r) {
    rig->collision.ease_policy = random_below(r, 2);
}

static void check_random_flights(uint32_t seeds, dg_distance_fn policy,
                                 void (*vary)(dg_rig_def *, rng *)) {
    int published = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        rng r = {seed};
        playground *p = playground_new(DG_PRESET_THIRD_PERSON);
        scatter_clutter(p, &r);
        choose_rig(p, &r);
        if (vary) vary(&p->rig, &r);
        published += fly(p, &r, policy);
        playground_free(p);
    }
    CHECK_AT_LEAST(published, 0.995 * seeds * FRAMES);
}

Test(property, every_published_pose_is_safe_in_random_clutter) {
    check_random_flights(SEEDS, NULL, NULL);
}

Test(property, no_distance_policy_makes_a_pose_unsafe) {
    check_random_flights(SEEDS / 5, erratic_policy, maybe_ease_policy);
}

Test(property, an_orthographic_near_plane_is_kept_out_of_walls_too) {
    check_random_flights(SEEDS / 15, NULL, use_orthographic_lens);
}

Test(property, a_fixed_camera_that_looks_for_a_view_stays_safe) {
    check_random_flights(SEEDS / 15, NULL, use_roving_mount);
}
