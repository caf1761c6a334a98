// A village in a valley, between hills.
#include "play/geometry.h"
#include "play/scene.h"

#define CELLS 64
#define CELL_SIZE 5.0
#define HOUSE_COUNT 24

static dg_dvec3 ground_at(double x, double z) {
    double wildness = 1 - exp(-(x * x + z * z) / (40 * 40));
    double hills = 7 * sin(x / 19) * cos(z / 23) + 2.5 * sin(x / 8 + z / 11);
    return (dg_dvec3){x, wildness * hills, z};
}

static bool add_terrain(play_scene *to, failure *why) {
    for (int row = 0; row < CELLS; row++) {
        for (int column = 0; column < CELLS; column++) {
            double x = (column - CELLS / 2.0) * CELL_SIZE, z = (row - CELLS / 2.0) * CELL_SIZE;
            dg_dvec3 corners[4] = {ground_at(x, z), ground_at(x, z + CELL_SIZE),
                                   ground_at(x + CELL_SIZE, z + CELL_SIZE),
                                   ground_at(x + CELL_SIZE, z)};
            if (!scene_add_quad(to, corners, why)) return false;
        }
    }
    return true;
}

// The golden angle spreads the houses evenly, outwards from the square.
static bool add_house(play_scene *to, int index, failure *why) {
    dg_dvec3 plot = scaled(forward_at(2.4 * index), 9 * sqrt(index + 1.5));
    double y = ground_at(plot.x, plot.z).y, eaves = y + 3 + (index % 5 == 0 ? 4 : 0);
    const block parts[] = {
        {{{plot.x - 2, plot.x + 2}, {y - 2, eaves}, {plot.z - 1.5, plot.z + 1.5}},
         {0.92f, 0.86f, 0.72f, 1}},
        {{{plot.x - 2.3, plot.x + 2.3}, {eaves, eaves + 0.5}, {plot.z - 1.8, plot.z + 1.8}},
         {0.72f, 0.3f, 0.22f, 1}},
    };
    return scene_add_blocks(to, parts, 2, why);
}

static bool build(play_scene *out, failure *why) {
    for (int i = 0; i < SCENE_MAX_NPCS; i++)
        scene_add_npc(out, raised(scaled(forward_at(0.9 * i), 6), 0.5));
    bool ok = add_terrain(out, why);
    for (int i = 0; ok && i < HOUSE_COUNT; i++) ok = add_house(out, i, why);
    return ok;
}

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  rts:\n"
                           "    preset: rts\n"
                           "    strategy:\n"
                           "      ground_mask: 0x1 # The houses are on the next layer.\n"
                           "      distance: 40\n"
                           "      bounded: true\n"
                           "      bounds_min: [-70, 0, -70]\n"
                           "      bounds_max: [70, 0, 70]\n"
                           "  viewer: {preset: viewer}\n"
                           "  group: {preset: group}\n"
                           "  third-person: {preset: third-person}\n";

const scene_def STRATEGY_SCENE = {
    .name = "strategy",
    .hint = "Zoom, drag and turn: the ground stays under the cursor.",
    .rigs = RIGS,
    .build = build,
};
