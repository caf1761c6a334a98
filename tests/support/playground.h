// A director, a hero and a world of boxes, for tests that play a scene frame by frame. Every frame
// that it publishes is checked against the boxes by plain geometry that shares nothing with the
// library's queries.
#ifndef TESTS_SUPPORT_PLAYGROUND_H
#define TESTS_SUPPORT_PLAYGROUND_H

#include "support/blocks.h"
#include "support/check.h"

#define DEG DG_DEGREE
#define TICK (1.0 / 60)

enum { MAX_BLOCKS = 256 };

typedef struct playground {
    dg_rig_def rig;
    dg_director_config config;
    dg_director *director;
    dg_world *world;
    /// A block's body id is its index plus one.
    block blocks[MAX_BLOCKS];
    uint32_t block_count;
    /// The layers that the check holds the camera out of.
    uint32_t solid_layers;
    /// Still blocks let the check follow the eye's path as well.
    bool blocks_moved;
    /// Something far away moves in every frame, so the scene's revision keeps changing.
    bool is_busy;

    dg_aim aim;
    dg_target hero;
    dg_frame frame;
    dg_sample sample;
    /// Since the first frame.
    uint32_t cuts;
} playground;

/// A 1920x1080 view of a hero at the origin, aiming along -Z. Change `rig` and `config` before the
/// first frame.
playground *playground_new(dg_preset preset);
void playground_free(playground *p);

uint64_t add_block(playground *p, block b);
/// An upright box between two corners.
uint64_t add_box(playground *p, vec3 min, vec3 max);
void move_block(playground *p, uint64_t id, vec3 centre);

/// Creates the director if this is the first call.
dg_director *director_of(playground *p);

/// Runs one frame and, if it succeeds, checks that it is safe.
dg_status try_frame(playground *p, double dt);
/// Runs frames that must succeed.
void play_frame(playground *p, double dt);
void play_for(playground *p, double seconds);

/// The distance from a point to the nearest solid block.
double clearance(const playground *p, vec3 point);
bool sight_is_clear(const playground *p, vec3 from, vec3 to);

quat rotation_of(const dg_sample *sample);
vec3 forward_of(const dg_sample *sample);
/// The unit vector that a yaw and pitch look along.
vec3 direction_of(double yaw, double pitch);
dg_screen_point on_screen(const dg_sample *sample, vec3 point);

#endif
