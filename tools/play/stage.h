// A scene, and the stage that it is built on. To add a scene, write a file in play/scenes, declare
// it below and list it in scenes.c.
#ifndef TOOLS_PLAY_STAGE_H
#define TOOLS_PLAY_STAGE_H

#include "cave/sight.h"
#include "cli/chart.h"
#include "cli/level_choice.h"
#include "io/box.h"
#include "io/route.h"
#include "play/spawn.h"
#include "render/renderer.h"

#define STAGE_MAX_BLOCKS 128
#define STAGE_MAX_EXTRAS ROUTE_MAX_OTHERS

/// Blocks are on a layer of their own, so that a strategy view does not take a roof for the ground.
#define BLOCK_LAYER 2U
#define FIRST_BLOCK_ID (UINT64_C(1) << 32)

/// A solid box with a colour.
typedef struct block {
    box shape;
    render_color color;
} block;

/// Zero is empty.
typedef struct stage {
    /// What a scene fills in.
    level level;
    block blocks[STAGE_MAX_BLOCKS];
    size_t block_count;
    spawn start;
    /// The places that other characters stroll around.
    dg_dvec3 extras[STAGE_MAX_EXTRAS];
    size_t extra_count;
    /// Only the cave has these. It brings its own world.
    cave cave;
    cave_sight sight;
    /// Only the user's level may have one.
    chart chart;

    /// What is made from that.
    dg_world *world;
    box bounds;
} stage;

typedef struct scene {
    const char *name;
    /// What to try in it.
    const char *hint;
    /// The text of a rig file with the rigs that suit it. NULL offers every preset.
    const char *rigs;
    /// The player is a vehicle.
    bool drives;
    /// NULL for the scene of the user's own level.
    bool (*build)(stage *out, failure *why);
} scene;

extern const scene LEVEL_SCENE, COURSE_SCENE, PLATFORMER_SCENE, TOP_DOWN_SCENE, STRATEGY_SCENE,
    CHASE_SCENE, RAIL_SCENE, CAVE_SCENE;

/// The bundled scenes, in the order of their keys. NULL past the end.
const scene *scene_at(size_t index);

/// The failure lists the names that there are.
bool scene_find(const char *name, const scene **out, failure *why);

/// `source` is for LEVEL_SCENE. A failure leaves `out` empty.
bool stage_open(stage *out, const scene *plan, const level_choice *source, failure *why);
void stage_close(stage *unwanted);

static inline bool stage_is_cave(const stage *set) { return set->cave.world != NULL; }

bool stage_add_blocks(stage *to, const block *blocks, size_t count, failure *why);
void stage_add_extra(stage *to, dg_dvec3 home);

/// The corners wind anticlockwise, seen from the front.
bool stage_add_quad(stage *to, const dg_dvec3 corners[4], failure *why);

#endif
