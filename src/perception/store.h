// The store of affordances. Each change builds a new snapshot beside the old one and then swaps
// them, so a change is atomic, and a snapshot depends only on its contents.
#ifndef DG_PERCEPTION_STORE_H
#define DG_PERCEPTION_STORE_H

#include "base/space.h"
#include "perception/ids.h"

#include <dollygrip/affordances.h>

// volume.c prepares a volume for asking how deep a point lies in it. Like the rest of this folder
// it works in the host's space, since nothing here depends on units and the store must read back as
// given.

/// The cosine of half a bend, below which bounds and drawings cut a mitre's point short.
#define DG_SHARPEST_MITRE 0.25

/// A section of a tunnel, and the straight stretch from it to the next.
typedef struct dg_tunnel_node {
    vec3 center;
    /// The normal of the mitre between the stretches on either side.
    vec3 tangent;
    /// The stretch's unit axes. The last node repeats those before it.
    vec3 along, across, up;
    double half_width, half_height;
    /// The distance along the centreline from its start.
    double arc;
} dg_tunnel_node;

typedef struct dg_prepared_volume {
    vec3 low, high;
    /// A box has no nodes.
    const dg_tunnel_node *nodes;
    uint32_t node_count;
    vec3 center, half_size;
    quat rotation;
} dg_prepared_volume;

/// The node of section `index` of a valid tunnel. `before` is the node before it, or NULL.
dg_tunnel_node dg_tunnel_node_at(const dg_volume *volume, uint32_t index,
                                 const dg_tunnel_node *before, const dg_converter *space);

/// `nodes` has room for the sections of the valid `volume`.
dg_prepared_volume dg_prepare_volume(const dg_volume *volume, const dg_converter *space,
                                     dg_tunnel_node *nodes);

/// The distance from a point to the nearest face, negative outside. Beyond `margin` outside, it is
/// only some value below -`margin`. Outside it never overstates the distance.
double dg_volume_depth(const dg_prepared_volume *prepared, vec3 point, double margin);

/// The cross-section through a point that is at most `margin` outside.
void dg_volume_section_at(const dg_prepared_volume *prepared, const dg_converter *space, vec3 point,
                          double margin, dg_cross_section *section, dg_vec3 *tangent);

/// Lays arrays out in one block. Run the layout once with no block to measure it, then again.
typedef struct dg_arena {
    char *block;
    /// Wider than a 32-bit size_t, so that a layout too large for one can be told.
    uint64_t used;
} dg_arena;

static inline void *dg_arena_take(dg_arena *arena, uint64_t count, size_t item_size) {
    void *items = arena->block ? arena->block + arena->used : NULL;
    arena->used += (count * item_size + 7) / 8 * 8;
    return items;
}

/// The size of the block to allocate, or 0, which no allocation satisfies, if it cannot be had.
static inline size_t dg_arena_size(const dg_arena *arena) {
    return arena->used < SIZE_MAX ? (size_t)arena->used : 0;
}

/// Cells are numbered by their place in the snapshot, and `cell_count` stands for every absent one.
/// Crossing 2p + s goes through portal p from its cell s to the other.
typedef struct dg_affordance_snapshot {
    void *block;
    size_t size;
    uint64_t revision;
    dg_cell *cells;
    dg_portal *portals;
    dg_affordance *regions;
    uint64_t *invalidated;
    uint32_t cell_count, portal_count, region_count, invalidated_count;
    dg_prepared_volume *cell_volumes, *region_volumes;
    /// The cell that each crossing leaves.
    uint32_t *origins;
    /// The crossings that leave cell c are `exits[first_exit[c]]` up to `exits[first_exit[c + 1]]`.
    uint32_t *first_exit, *exits;
} dg_affordance_snapshot;

struct dg_affordances {
    dg_allocator allocator;
    dg_space space;
    dg_converter converter;
    dg_affordance_snapshot snapshot;
};

typedef enum dg_item_kind { DG_ITEM_CELL, DG_ITEM_PORTAL, DG_ITEM_REGION } dg_item_kind;

/// An item that goes into a snapshot.
typedef struct dg_kept_item {
    dg_item_kind kind;
    const void *item;
    /// The change has invalidated this region; unless it `is_new`, it goes in stale.
    bool is_invalidated, is_new;
} dg_kept_item;

/// Replaces a store's snapshot with one of these valid items, which are in order of id.
dg_status dg_replace_snapshot(dg_affordances *store, const dg_kept_item *items, size_t count,
                              uint64_t delta_epoch);

dg_status dg_check_volume(const char *kind, uint64_t id, const dg_volume *volume);

/// `cell_count` when no cell has the id.
static inline uint32_t dg_cell_with_id(const dg_affordance_snapshot *snapshot, uint64_t id) {
    return (uint32_t)dg_index_of_id(snapshot->cells, snapshot->cell_count, sizeof(dg_cell), id);
}

static inline bool dg_cell_is_concealed(const dg_affordance_snapshot *snapshot, uint32_t cell) {
    return cell < snapshot->cell_count && snapshot->cells[cell].surface == DG_SURFACE_CONCEALED;
}

static inline uint32_t dg_crossing_end(const dg_affordance_snapshot *snapshot, uint32_t crossing) {
    return snapshot->origins[crossing ^ 1];
}

static inline bool dg_crossing_is_open(const dg_affordance_snapshot *snapshot, uint32_t crossing) {
    return !snapshot->portals[crossing / 2].is_closed &&
           !dg_cell_is_concealed(snapshot, dg_crossing_end(snapshot, crossing));
}

/// The unconcealed cell that a point is deepest in, or `cell_count`.
uint32_t dg_cell_at(const dg_affordance_snapshot *snapshot, vec3 point);

#endif
