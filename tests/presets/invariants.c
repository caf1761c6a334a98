// What every preset promises. A new preset is held to all of it without a line being added here.
#include "support/counting_allocator.h"
#include "support/playground.h"
#include "support/spaces.h"

#include <string.h>

/// A game that shows one journey through a director, in its own space and place.
typedef struct game {
    dg_space space;
    vec3 origin;
    dg_rig_def rig;
    dg_director *director;
    const dg_scene *scene;
    double time;
    dg_sample sample;
} game;

static void check_preset(bool holds, const game *g, const char *promise) {
    if (!holds) cr_assert_fail("%s: %s, at %g s", g->rig.name, promise, g->time);
}

static game start_in(dg_preset preset, dg_space space, vec3 origin,
                     const dg_director_config *config) {
    game g = {.space = space, .origin = origin, .rig = dg_rig_preset(preset, &space)};
    CHECK_OK(dg_director_create(&g.director, &g.rig, config, NULL));
    CHECK_OK(dg_director_shift_origin(g.director, &origin));
    return g;
}

static game start(dg_preset preset) {
    return start_in(preset, dg_space_default(), VEC3_ZERO, NULL);
}

static quat in_host_rotation(const dg_space *space, quat q) {
    vec3 right = along_host_axes(space, VEC3_RIGHT);
    vec3 up = along_host_axes(space, VEC3_UP);
    double hand = vec3_dot(vec3_cross(right, up), along_host_axes(space, VEC3_BACK));
    vec3 axis = vec3_scale(along_host_axes(space, quat_axis_part(q)), hand);
    return (quat){axis.x, axis.y, axis.z, q.w};
}

// A run at up to 6 m/s that starts from rest, weaves and climbs, while the player looks around.
static vec3 journey(double t) {
    return xyz(3 + 4 * (1 - cos(0.9 * t)), 1 + 0.5 * (1 - cos(1.3 * t)),
               -2 - 4 * (t - 1 + exp(-t)));
}

static void show(game *g, double t, double dt) {
    quat facing = dg_quat_yaw_pitch_roll(-0.7 * sin(0.9 * t), 0.1 * sin(1.3 * t), 0.2 * sin(t));
    dg_target hero = {.position = vec3_add(g->origin, in_host_space(&g->space, journey(t))),
                      .rotation = quat_narrow(in_host_rotation(&g->space, facing)),
                      .radius = 0.9f * g->space.units_per_metre};
    dg_aim aim = {.yaw = 0.8 * sin(0.7 * t), .pitch = -0.3 + 0.1 * sin(t), .space = g->space};
    dg_frame frame = {.dt = dt,
                      .viewport = {.width = 1920, .height = 1080},
                      .aim = &aim,
                      .scene = g->scene,
                      .targets = &hero,
                      .target_count = 1};
    g->time = t;
    if (dg_director_update(g->director, &frame, &g->sample) != DG_OK)
        check_preset(false, g, dg_director_error(g->director));
    quat rotation = rotation_of(&g->sample);
    check_preset(vec3_is_valid(g->sample.position) && fabs(quat_dot(rotation, rotation) - 1) < 1e-6,
                 g, "the pose is not finite and unit");
}

static void travel(game *g, double seconds, double rate) {
    double from = g->time;
    for (long i = 1; i <= lround(seconds * rate); i++) show(g, from + (double)i / rate, 1 / rate);
}

static double turn_between(const dg_sample *a, const dg_sample *b) {
    quat turn = quat_mul(rotation_of(a), quat_inverse(rotation_of(b)));
    return vec3_length(dg_quat_to_turn(quat_normalize(turn)));
}

static bool is_same_view(const dg_sample *a, const dg_sample *b, double metres, double radians) {
    return vec3_distance(a->position, b->position) <= metres && turn_between(a, b) <= radians &&
           fabsf(a->lens.fov_y - b->lens.fov_y) <= radians &&
           fabsf(a->lens.height - b->lens.height) <= metres;
}

Test(invariants, the_promised_presets_exist) {
    const char *const names[] = {"third-person", "shoulder", "first-person", "chase"};
    dg_preset found;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        CHECK_OK(dg_preset_find(names[i], &found, NULL));
}

Test(invariants, the_first_frame_is_settled) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        game g = start(preset);
        show(&g, 2, TICK);
        dg_sample first = g.sample;
        for (int i = 0; i < 120; i++) show(&g, 2, TICK);
        check_preset(is_same_view(&g.sample, &first, 1e-6, 1e-6), &g, "it moved with nothing else");
        dg_director_destroy(g.director);
    }
}

Test(invariants, the_target_stays_in_view) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        game g = start(preset);
        for (int i = 0; i < 360; i++) {
            show(&g, i * TICK, TICK);
            vec3 chest = vec3_along(journey(g.time), VEC3_UP, 1.2);
            check_preset(g.sample.subject_fade == 1
                             ? vec3_distance(g.sample.position, chest) < 1
                             : on_screen(&g.sample, chest).side == DG_SCREEN_INSIDE,
                         &g, "the target is out of view");
        }
        dg_director_destroy(g.director);
    }
}

Test(invariants, a_cut_equals_a_fresh_rig) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        game used = start(preset);
        game fresh = start(preset);
        travel(&used, 3, 60);
        CHECK_OK(dg_director_cut(used.director));
        for (int i = 0; i < 60; i++) {
            show(&used, 1 + i * TICK, TICK);
            show(&fresh, 1 + i * TICK, TICK);
            check_preset(is_same_view(&used.sample, &fresh.sample, 0, 1e-12), &used,
                         "the past shows");
        }
        dg_director_destroy(used.director);
        dg_director_destroy(fresh.director);
    }
}

Test(invariants, a_pause_changes_nothing) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        game paused = start(preset);
        game other = start(preset);
        travel(&paused, 2, 60);
        travel(&other, 2, 60);
        for (int i = 0; i < 50; i++) show(&paused, paused.time, 0);
        for (int i = 0; i < 30; i++) {
            check_preset(is_same_view(&paused.sample, &other.sample, 1e-9, 1e-6), &paused,
                         "a pause shows");
            travel(&paused, TICK, 60);
            travel(&other, TICK, 60);
        }
        dg_director_destroy(paused.director);
        dg_director_destroy(other.director);
    }
}

Test(invariants, the_path_is_the_same_at_30_and_240_hz) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        game slow = start(preset);
        game fast = start(preset);
        show(&slow, 0, 0);
        show(&fast, 0, 0);
        for (int i = 0; i < 240; i++) {
            travel(&slow, 1 / 30.0, 30);
            travel(&fast, 1 / 30.0, 240);
            check_preset(is_same_view(&slow.sample, &fast.sample, 0.01, 0.25 * DEG), &slow,
                         "the paths part");
        }
        dg_director_destroy(slow.director);
        dg_director_destroy(fast.director);
    }
}

static void check_same_picture(dg_preset preset, dg_space space, vec3 origin) {
    game plain = start(preset);
    game other = start_in(preset, space, origin, NULL);
    for (int i = 0; i < 40; i++) {
        show(&plain, i * 0.05, 0.05);
        show(&other, i * 0.05, 0.05);
        dg_sample expected = plain.sample;
        expected.position = vec3_add(origin, in_host_space(&space, expected.position));
        expected.rotation = quat_narrow(in_host_rotation(&space, rotation_of(&expected)));
        expected.lens.height *= space.units_per_metre;
        check_preset(is_same_view(&other.sample, &expected, 1e-4 * space.units_per_metre, 1e-4),
                     &other, "the picture differs");
    }
    dg_director_destroy(plain.director);
    dg_director_destroy(other.director);
}

Test(invariants, the_picture_is_the_same_in_every_space) {
    const float units[] = {1, 100, 32, 0.3048f, 0.01f};
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        for (int i = 0; i < AXIS_CHOICES; i++)
            check_same_picture(preset, nth_space(i, units[i % 5]), VEC3_ZERO);
    }
}

Test(invariants, the_picture_is_the_same_ten_thousand_kilometres_away) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++)
        check_same_picture(preset, dg_space_default(), xyz(1e7, -1e7, 1e7));
}

Test(invariants, an_origin_shift_on_the_way_changes_nothing_relative) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        game plain = start(preset);
        game shifted = start(preset);
        travel(&plain, 2, 60);
        travel(&shifted, 2, 60);
        shifted.origin = xyz(1000, -300, 70);
        CHECK_OK(dg_director_shift_origin(shifted.director, &shifted.origin));
        for (int i = 0; i < 30; i++) {
            travel(&plain, TICK, 60);
            travel(&shifted, TICK, 60);
            shifted.sample.position = vec3_sub(shifted.sample.position, shifted.origin);
            check_preset(is_same_view(&shifted.sample, &plain.sample, 1e-6, 1e-6) &&
                             !shifted.sample.cut,
                         &shifted, "the shift shows");
        }
        dg_director_destroy(plain.director);
        dg_director_destroy(shifted.director);
    }
}

Test(invariants, updates_among_walls_are_safe_and_allocate_nothing) {
    playground *walls = playground_new(DG_PRESET_THIRD_PERSON);
    for (int i = 0; i < 12; i++) {
        vec3 foot = vec3_add(journey(0.5 * i), xyz(i % 2 ? 2.5 : -2.5, -5, 0));
        add_box(walls, vec3_sub(foot, xyz(0.5, 0, 0.5)), vec3_add(foot, xyz(0.5, 60, 0.5)));
    }
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        allocation_counts counts = {0};
        dg_director_config config = dg_director_config_default();
        config.allocator = counting_allocator(&counts);
        game g = start_in(preset, dg_space_default(), VEC3_ZERO, &config);
        g.scene = walls->frame.scene;
        allocation_counts created = counts;
        for (int i = 0; i < 360; i++) {
            show(&g, i * TICK, TICK);
            bool is_flat = g.sample.lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
            check_preset(is_flat ? g.sample.queries == 0
                                 : g.sample.queries > 0 && clearance(walls, g.sample.position) >=
                                                               near_corner_distance(&g.sample),
                         &g, "3D presets collide, and 2D ones make no queries");
        }
        check_preset(memcmp(&counts, &created, sizeof counts) == 0, &g, "an update allocated");
        dg_director_destroy(g.director);
    }
    playground_free(walls);
}

// A jump would show as a change of velocity between two frames that is out of all proportion to the
// way from one end to the other.
static void check_blend(dg_preset from, dg_preset to) {
    game g = start(from);
    dg_rig_def next = dg_rig_preset(to, NULL);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(g.director, &next, &id, NULL));
    travel(&g, 1, 60);
    dg_sample last = g.sample;
    travel(&g, TICK, 60);
    CHECK_OK(dg_director_set_base(g.director, &(dg_request){.rig = id}));
    CHECK_OK(dg_director_set_next_transition(g.director, &(dg_transition){.duration = 1}));
    bool compatible = next.lens.projection == g.rig.lens.projection;
    double span = 1;
    for (int i = 0; i < 70; i++) {
        vec3 expected = vec3_lerp(last.position, g.sample.position, 2);
        last = g.sample;
        travel(&g, TICK, 60);
        if (!compatible) {
            check_preset(g.sample.cut == DG_CUT_LENS, &g, "lenses of two kinds must cut");
            break;
        }
        span = fmax(span, vec3_distance(g.sample.blend.from.pose.position,
                                        g.sample.blend.to.pose.position));
        check_preset(!g.sample.cut && vec3_distance(g.sample.position, expected) < 0.01 * span &&
                         turn_between(&g.sample, &last) < 5 * DEG,
                     &g, next.name);
    }
    dg_director_destroy(g.director);
}

Test(invariants, every_compatible_pair_blends_without_a_jump) {
    for (dg_preset from = 0; from < dg_preset_count(); from++) {
        for (dg_preset to = 0; to < dg_preset_count(); to++) {
            if (from != to) check_blend(from, to);
        }
    }
}
