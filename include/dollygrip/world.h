/// @file
/// The built-in scene, for games with no physics engine or none that sweeps spheres quickly.
///
/// A world holds bodies, each with an id that the game chooses. Triangles are solid from both sides
/// and have no inside; the other shapes are solid throughout. Adding may allocate. Moving, removing
/// and querying never do. Any number of threads may query a world that none is changing.
#ifndef DOLLYGRIP_WORLD_H
#define DOLLYGRIP_WORLD_H

#include "allocator.h"
#include "scene.h"
#include "space.h"

DG_BEGIN_DECLS

/// A set of bodies that answers a scene's queries.
typedef struct dg_world dg_world;

/// The instructions that search meshes. Every choice gives the same bits, at a different speed.
typedef int32_t dg_simd;
enum {
    DG_SIMD_BEST = 0, ///< The fastest that this build and this processor have.
    DG_SIMD_SCALAR = 1,
    DG_SIMD_SSE2 = 2,
    DG_SIMD_AVX2 = 3,
    DG_SIMD_NEON = 4,
    DG_SIMD_WASM = 5,
};

/// What is fixed for a world's life. Start from dg_world_config_default.
typedef struct dg_world_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    uint32_t layout_version;
    dg_allocator allocator;
    dg_space space;
    /// Creation fails unless dg_simd_is_available.
    dg_simd simd;
} dg_world_config;

/// What every body has. Zero is neutral, so `{.id = 1}` stands at the origin on the first layer.
typedef struct dg_body {
    /// Unique within the world. Hits report it, and filters ignore it.
    uint64_t id;
    dg_pose pose;
    /// The layers that the body is on, a bit each. 0 means the first layer.
    uint32_t layers;
} dg_body;

/// Triangles in their body's own frame, so that floats stay precise however far away the body is.
/// The world copies what it needs.
typedef struct dg_mesh {
    /// x, y, z of each vertex.
    const float *vertices;
    uint32_t vertex_count;
    /// Bytes from one vertex to the next; 0 when they are tightly packed.
    uint32_t vertex_stride;
    /// Three for each triangle; NULL takes the vertices in order.
    const uint32_t *indices;
    uint32_t triangle_count;
} dg_mesh;

/// What a world holds.
typedef struct dg_world_stats {
    /// Bytes now taken from the allocator.
    uint64_t bytes;
    /// Triangles stored. Those of a shared mesh count once.
    uint64_t triangle_count;
    uint32_t body_count;
    /// The instructions in use; never DG_SIMD_BEST.
    dg_simd simd;
} dg_world_stats;

/// Whether this build can use those instructions on this processor.
DG_API bool dg_simd_is_available(dg_simd simd);

/// A word for them, such as "avx2". Never NULL.
DG_API const char *dg_simd_name(dg_simd simd);

/// Fills a config with the defaults; see dg_director_config_init for `layout_version`.
DG_API dg_status dg_world_config_init(dg_world_config *out, const dg_space *space,
                                      uint32_t layout_version);

/// dg_world_config_init by value.
DG_INLINE dg_world_config dg_world_config_default(const dg_space *space) {
    dg_world_config config;
    (void)dg_world_config_init(&config, space, DG_LAYOUT_VERSION);
    return config;
}

/// Creates an empty world.
DG_API dg_status dg_world_create_with(dg_world **out, const dg_world_config *config,
                                      dg_error *error);

/// The same, where a NULL `config` takes the defaults.
DG_INLINE dg_status dg_world_create(dg_world **out, const dg_world_config *config,
                                    dg_error *error) {
    dg_world_config defaults = dg_world_config_default(NULL);
    return dg_world_create_with(out, config ? config : &defaults, error);
}

/// Accepts NULL.
DG_API void dg_world_destroy(dg_world *world);

/// The world as a scene. It stays valid, and its revision current, until the world is destroyed.
DG_API const dg_scene *dg_world_scene(const dg_world *world);

/// Reads what a world holds now.
DG_API dg_status dg_world_get_stats(const dg_world *world, dg_world_stats *out);

/// Every add gives DG_ERROR_DUPLICATE for an id that is taken. A mesh has from 1 to 2^28 triangles;
/// one with no area still blocks, as the line or point that it is.
DG_API dg_status dg_world_add_mesh(dg_world *world, const dg_body *body, const dg_mesh *mesh,
                                   dg_error *error);
/// Adds a body with the shape of the body `source`. A mesh is shared, not copied, and lasts until
/// the last body that has it is removed.
DG_API dg_status dg_world_add_instance(dg_world *world, const dg_body *body, uint64_t source,
                                       dg_error *error);
/// This size and those below may be 0, but not negative.
DG_API dg_status dg_world_add_sphere(dg_world *world, const dg_body *body, float radius,
                                     dg_error *error);
/// The capsule lies along the body's up axis; its two caps' centres are `half_length` from its own.
DG_API dg_status dg_world_add_capsule(dg_world *world, const dg_body *body, float radius,
                                      float half_length, dg_error *error);
/// `half_size` is from the box's centre to its faces, along the body's axes.
DG_API dg_status dg_world_add_box(dg_world *world, const dg_body *body, const dg_vec3 *half_size,
                                  dg_error *error);
/// An endless plane through the body's position, solid on the side away from `normal`, which is in
/// the body's frame and of any length.
DG_API dg_status dg_world_add_plane(dg_world *world, const dg_body *body, const dg_vec3 *normal,
                                    dg_error *error);

/// These three give DG_ERROR_NOT_FOUND for an id that no body has. `layers` is as in dg_body.
DG_API dg_status dg_world_move(dg_world *world, uint64_t id, const dg_pose *pose);
DG_API dg_status dg_world_set_layers(dg_world *world, uint64_t id, uint32_t layers);
DG_API dg_status dg_world_remove(dg_world *world, uint64_t id);

/// The scene's three queries, for the game's own use. scene.h says what they mean. A sphere
/// that only touches a surface does not overlap it. Equal contacts go to the lower id, then to the
/// lower triangle. An overlap does not read `to`; a segment with a radius is DG_QUERY_INVALID.
DG_API dg_query_result dg_world_sweep(const dg_world *world, const dg_query *query, dg_hit *hit);
DG_API dg_query_result dg_world_overlap(const dg_world *world, const dg_query *query, dg_hit *hit);
DG_API dg_query_result dg_world_segment(const dg_world *world, const dg_query *query, dg_hit *hit);

DG_END_DECLS

#endif
