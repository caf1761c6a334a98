// A side view of two rooms: a long one to run through, and a tall one to climb.
#include "play/scene.h"

// clang-format off
#define EARTH {0.45f, 0.33f, 0.24f, 1}
#define GRASS {0.36f, 0.66f, 0.3f, 1}
#define STONE {0.42f, 0.45f, 0.55f, 1}
#define PLANK {0.9f, 0.68f, 0.3f, 1}
#define FAR_HILL {0.5f, 0.66f, 0.66f, 1}
// clang-format on

static const block BLOCKS[] = {
    {{{-12, 66}, {-5, -0.4}, {-1, 1}}, EARTH},
    {{{-12, 66}, {-0.4, 0}, {-1, 1}}, GRASS},
    {{{-12, -9}, {0, 28}, {-1, 1}}, STONE},
    {{{63, 66}, {0, 28}, {-1, 1}}, STONE},
    // The long room.
    {{{4, 6}, {0, 1}, {-1, 1}}, STONE},
    {{{7.5, 11}, {1.9, 2.3}, {-1, 1}}, PLANK},
    {{{13, 16}, {3.1, 3.5}, {-1, 1}}, PLANK},
    {{{18, 22}, {4.2, 4.6}, {-1, 1}}, PLANK},
    {{{25, 33}, {0, 1.2}, {-1, 1}}, STONE},
    {{{27, 31}, {1.2, 2.4}, {-1, 1}}, STONE},
    // The wall between the rooms, above its doorway.
    {{{39, 41}, {3.5, 28}, {-1, 1}}, STONE},
    // Behind the player's plane.
    {{{-6, 2}, {0, 3}, {-6, -5}}, FAR_HILL},
    {{{-4, -1}, {3, 5}, {-6, -5}}, FAR_HILL},
    {{{11, 24}, {0, 1.5}, {-6, -5}}, FAR_HILL},
};

#define LEDGE_COUNT 16
#define LEDGE_RISE 1.3

static bool build(play_scene *out, failure *why) {
    out->start.yaw = -DG_PI / 2;
    bool ok = scene_add_blocks(out, BLOCKS, sizeof BLOCKS / sizeof *BLOCKS, why);
    for (int i = 0; ok && i < LEDGE_COUNT; i++) { // They zigzag up the tall room.
        int column = i % 8 <= 4 ? i % 8 : 8 - i % 8;
        double x = 43 + 4 * column, top = LEDGE_RISE * (i + 1);
        block ledge = {{{x, x + 2.4}, {top - 0.3, top}, {-1, 1}}, PLANK};
        ok = scene_add_blocks(out, &ledge, 1, why);
    }
    return ok;
}

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  platformer:\n"
                           "    preset: platformer\n"
                           "    region.rooms: [[-10, -3, 40, 12], [40, -3, 64, 27]]\n";

const scene_def PLATFORMER_SCENE = {
    .name = "platformer",
    .hint = "The view leads the run and ignores jumps. Another room lies to the right.",
    .rigs = RIGS,
    .build = build,
};
