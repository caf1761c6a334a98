// The game's scenes. To add one, write a file in play/scenes, declare it below and list it in
// scene.c.
#ifndef TOOLS_PLAY_SCENE_H
#define TOOLS_PLAY_SCENE_H

#include "cli/level_choice.h"
#include "io/level.h"
#include "io/route.h"
#include "render/renderer.h"

typedef struct spawn {
    dg_dvec3 feet;
    double yaw;
    /// There is nothing to stand on.
    bool flies;
} spawn;

/// Where to start in a level that does not say: a place on a floor with room around it, facing its
/// longest view. It prefers a place between walls to a roof. `world` is the level's.
spawn spawn_find(const level *from, const dg_world *world);

#define SCENE_MAX_BLOCKS 128
#define SCENE_MAX_NPCS ROUTE_MAX_OTHERS

/// Blocks are on a layer of their own, so that a strategy view does not take a roof for the ground.
#define BLOCK_LAYER 2U
/// Above the ids of the level's own bodies.
#define FIRST_BLOCK_ID (UINT64_C(1) << 32)

/// A solid box with a colour.
typedef struct block {
    aabb shape;
    render_color color;
} block;

typedef struct scene_def scene_def;
struct game;

/// A scene that has been built. Zero is empty.
typedef struct play_scene {
    const scene_def *def;

    /// What `build` fills in.
    level level;
    block blocks[SCENE_MAX_BLOCKS];
    size_t block_count;
    spawn start;
    /// The places that other characters wander around.
    dg_dvec3 npcs[SCENE_MAX_NPCS];
    size_t npc_count;
    /// For the scene's own hooks.
    void *state;
    /// When set, the picture is limited to what this perceives. The scene owns it.
    const dg_perception *perception;
    /// Only the user's level may have these.
    level_affordances affordances;

    /// Made from the level and the blocks. `build` may bring a world of its own instead.
    dg_world *world;
    aabb bounds;
} play_scene;

struct scene_def {
    const char *name;
    /// What to try in it.
    const char *hint;
    /// The text of a rig file with the rigs that suit it. NULL offers every preset.
    const char *rigs;
    /// The player is a vehicle.
    bool drives;
    /// NULL for the scene of the user's own level.
    bool (*build)(play_scene *out, failure *why);

    /// Needed with a `state`. Frees it and any world that `build` brought, and clears `world`.
    void (*close)(play_scene *unwanted);

    /// The rest may be NULL. This runs before the cameras in each frame, and may add to their
    /// input.
    void (*update)(struct game *self, dg_frame *frame);
    /// Runs when the player presses the key that shakes the camera.
    void (*strike)(struct game *self);
    /// Takes the place of renderer_set_level.
    bool (*load)(const play_scene *self, renderer *to, failure *why);
    /// Writes the things that it draws besides actors and blocks, and returns how many.
    size_t (*list_things)(const play_scene *self, render_thing *out);
};

extern const scene_def LEVEL_SCENE, COURSE_SCENE, PLATFORMER_SCENE, TOP_DOWN_SCENE, STRATEGY_SCENE,
    CHASE_SCENE, RAIL_SCENE, CAVE_SCENE;

/// The bundled scenes, in the order of their keys. NULL past the end.
const scene_def *scene_at(size_t index);

/// The failure lists the names that there are.
bool scene_find(const char *name, const scene_def **out, failure *why);

/// `source` is for LEVEL_SCENE. A failure leaves `out` empty.
bool scene_open(play_scene *out, const scene_def *def, const level_choice *source, failure *why);
void scene_close(play_scene *unwanted);

bool scene_add_blocks(play_scene *to, const block *blocks, size_t count, failure *why);
void scene_add_npc(play_scene *to, dg_dvec3 home);

/// The corners wind anticlockwise, seen from the front.
bool scene_add_quad(play_scene *to, const dg_dvec3 corners[4], failure *why);

#endif
