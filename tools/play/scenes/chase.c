// A walled arena with a road round it, a ramp and a low tunnel.
#include "play/geometry.h"
#include "play/scene.h"

#define GATE_COUNT 40
#define ROAD_HALF_WIDTH 9.0

// clang-format off
#define BARRIER {0.3f, 0.34f, 0.44f, 1}
// clang-format on

static const block BLOCKS[] = {
    {{{-220, -218}, {0, 3}, {-200, 200}}, BARRIER},
    {{{58, 60}, {0, 3}, {-200, 200}}, BARRIER},
    {{{-218, 58}, {0, 3}, {-200, -198}}, BARRIER},
    {{{-218, 58}, {0, 3}, {198, 200}}, BARRIER},
    // Posts at the lip of the ramp.
    {{{-6.6, -6}, {0, 4}, {-42.3, -41.7}}, {0.3f, 0.7f, 0.4f, 1}},
    {{{1, 1.6}, {0, 4}, {-42.3, -41.7}}, {0.3f, 0.7f, 0.4f, 1}},
    // The tunnel, on the far straight.
    {{{-168, -167}, {0, 3}, {-20, 20}}, BARRIER},
    {{{-153, -152}, {0, 3}, {-20, 20}}, BARRIER},
    {{{-168, -152}, {3, 3.6}, {-20, 20}}, BARRIER},
};

static bool add_ramp(play_scene *to, failure *why) {
    const dg_dvec3 faces[][4] = {
        {{-6, 0, -30}, {1, 0, -30}, {1, 2, -42}, {-6, 2, -42}},
        {{-6, 2, -42}, {1, 2, -42}, {1, 0, -42.1}, {-6, 0, -42.1}},
        {{1, 0, -30}, {1, 0, -42.1}, {1, 2, -42}, {1, 1, -36}},
        {{-6, 0, -30}, {-6, 1, -36}, {-6, 2, -42}, {-6, 0, -42.1}},
    };
    bool ok = true;
    for (int i = 0; ok && i < 4; i++) ok = scene_add_quad(to, faces[i], why);
    return ok;
}

// A post on each side of an oval road, which passes the origin going north.
static bool add_gate(play_scene *to, int index, failure *why) {
    double angle = 2 * DG_PI * index / GATE_COUNT;
    block posts[2];
    for (int side = 0; side < 2; side++) {
        double out = side ? ROAD_HALF_WIDTH : -ROAD_HALF_WIDTH;
        double x = -80 + (80 + out) * cos(angle), z = -(140 + out) * sin(angle);
        posts[side] = (block){{{x - 0.3, x + 0.3}, {0, 3}, {z - 0.3, z + 0.3}},
                              side ? (render_color){0.9f, 0.3f, 0.25f, 1}
                                   : (render_color){0.95f, 0.8f, 0.3f, 1}};
    }
    return scene_add_blocks(to, posts, 2, why);
}

static bool build(play_scene *out, failure *why) {
    out->start.feet = (dg_dvec3){-1, 0, 10};
    bool ok = level_add_box(&out->level, (aabb){{-220, 60}, {-1, 0}, {-200, 200}}, why) &&
              add_ramp(out, why) &&
              scene_add_blocks(out, BLOCKS, sizeof BLOCKS / sizeof *BLOCKS, why);
    for (int i = 0; ok && i < GATE_COUNT; i++) ok = add_gate(out, i, why);
    return ok;
}

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  chase: {preset: chase}\n"
                           "  aircraft: {preset: aircraft}\n"
                           "  follow: {preset: follow, trail.offset: [0, 4, 9]}\n"
                           "  fly: {preset: fly}\n";

const scene_def CHASE_SCENE = {
    .name = "chase",
    .hint = "The view pulls back and widens with speed. Space is the handbrake.",
    .rigs = RIGS,
    .drives = true,
    .build = build,
};
