// A cloister, with a rail inside its ring of columns and another high around it.
#include "play/geometry.h"
#include "play/scene.h"

#define COLUMN_COUNT 20
#define RING_RADIUS 17.0

static const block FOUNTAIN[] = {
    {{{-2.5, 2.5}, {0, 0.4}, {-2.5, 2.5}}, {0.3f, 0.55f, 0.75f, 1}},
    {{{-0.5, 0.5}, {0.4, 2.5}, {-0.5, 0.5}}, {0.85f, 0.7f, 0.35f, 1}},
};

static bool add_column(play_scene *to, int index, failure *why) {
    dg_dvec3 at = scaled(forward_at(2 * DG_PI * (index + 0.5) / COLUMN_COUNT), RING_RADIUS);
    block column = {{{at.x - 0.5, at.x + 0.5}, {0, 5}, {at.z - 0.5, at.z + 0.5}},
                    {0.9f, 0.82f, 0.7f, 1}};
    return scene_add_blocks(to, &column, 1, why);
}

static bool build(play_scene *out, failure *why) {
    out->start = (spawn){.feet = {0, 0, 8}, .yaw = -DG_PI / 2};
    scene_add_npc(out, (dg_dvec3){8, 0, -3});
    bool ok = level_add_box(&out->level, (aabb){{-30, 30}, {-0.5, 0}, {-30, 30}}, why) &&
              scene_add_blocks(out, FOUNTAIN, sizeof FOUNTAIN / sizeof *FOUNTAIN, why);
    for (int i = 0; ok && i < COLUMN_COUNT; i++) ok = add_column(out, i, why);
    return ok;
}

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  tracking:\n"
                           "    recipe: rail\n"
                           "    rail: {path: inner, drive: nearest, look: target, lead: -3}\n"
                           "  circling:\n"
                           "    recipe: rail\n"
                           "    lens.fov_y: 35deg\n"
                           "    rail: {path: outer, speed: 5, at_end: loop, look: target}\n"
                           "  riding:\n"
                           "    recipe: rail\n"
                           "    rail: {path: inner, speed: 6, at_end: loop, look_span: 8}\n"
                           "paths:\n"
                           "  inner:\n"
                           "    closed: true\n"
                           "    frame: upright\n"
                           "    points: [[0, 3, 14], [10, 2, 10], [14, 2.5, 0], [10, 4, -10],\n"
                           "             [0, 4.5, -14], [-10, 3, -10], [-14, 2, 0], [-10, 3, 10]]\n"
                           "  outer:\n"
                           "    closed: true\n"
                           "    points: [[0, 10, 24], [24, 14, 0], [0, 10, -24], [-24, 14, 0]]\n";

const scene_def RAIL_SCENE = {
    .name = "rail",
    .hint = "The camera keeps to a rail as you walk round the fountain. O shows it.",
    .rigs = RIGS,
    .build = build,
};
