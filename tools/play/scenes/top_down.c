// Four rooms seen from above, with a doorway in each inner wall.
#include "play/scene.h"

// clang-format off
#define WALL {0.24f, 0.27f, 0.38f, 1}
#define CRATE {0.85f, 0.62f, 0.3f, 1}
#define HEDGE {0.3f, 0.6f, 0.32f, 1}
// clang-format on

static const block BLOCKS[] = {
    {{{-18, 54}, {0, 2}, {10, 12}}, WALL},    {{{-18, 54}, {0, 2}, {-36, -34}}, WALL},
    {{{-18, -16}, {0, 2}, {-34, 10}}, WALL},  {{{52, 54}, {0, 2}, {-34, 10}}, WALL},
    {{{17, 19}, {0, 2}, {2, 10}}, WALL},      {{{17, 19}, {0, 2}, {-21, -2}}, WALL},
    {{{17, 19}, {0, 2}, {-34, -25}}, WALL},   {{{-16, -2}, {0, 2}, {-13, -11}}, WALL},
    {{{2, 17}, {0, 2}, {-13, -11}}, WALL},    {{{19, 34}, {0, 2}, {-13, -11}}, WALL},
    {{{38, 52}, {0, 2}, {-13, -11}}, WALL},   {{{-8, -6}, {0, 1}, {-5, -3}}, CRATE},
    {{{5, 7}, {0, 1}, {2, 4}}, CRATE},        {{{7.5, 9}, {0, 1}, {3, 4.5}}, CRATE},
    {{{-10, -3}, {0, 1.5}, {3, 4}}, HEDGE},   {{{4, 5}, {0, 1.5}, {-7, -2}}, HEDGE},
    {{{28, 44}, {0, 1.5}, {-1, 0}}, HEDGE},   {{{30, 32}, {0, 1}, {4, 6}}, CRATE},
    {{{-4, 4}, {0, 1.5}, {-25, -21}}, HEDGE}, {{{33, 36}, {0, 1}, {-25, -22}}, CRATE},
};

static bool build(play_scene *out, failure *why) {
    scene_add_npc(out, (dg_dvec3){9, 0, -4});
    scene_add_npc(out, (dg_dvec3){36, 0, -6});
    scene_add_npc(out, (dg_dvec3){-9, 0, -22});
    return level_add_box(&out->level, (aabb){{-18, 54}, {-0.5, 0}, {-36, 12}}, why) &&
           scene_add_blocks(out, BLOCKS, sizeof BLOCKS / sizeof *BLOCKS, why);
}

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  top-down:\n"
                           "    preset: top-down\n"
                           "    region.rooms: [[-18, -12, 18, 12], [18, -12, 54, 12],\n"
                           "                   [-18, -36, 18, -12], [18, -36, 54, -12]]\n";

const scene_def TOP_DOWN_SCENE = {
    .name = "top-down",
    .hint = "The view keeps to one room, and slides to the next at a doorway.",
    .rigs = RIGS,
    .build = build,
};
