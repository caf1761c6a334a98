// The store of affordances. Each change builds a new snapshot beside the old one and then swaps
// them, so a change is atomic, and an snapshot depends only on its contents.
#ifndef DG_PERCEPTION_STORE_H
#define DG_PERCEPTION_STORE_H

#include "perception/ids.h"
#include "perception/volume.h"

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
    dg_hollow *cell_hollows, *region_hollows;
    /// The cell that each crossing leaves.
    uint32_t *origins;
    /// The crossings that leave cell c are `exits[first_exit[c]]` up to `exits[first_exit[c + 1]]`.
    uint32_t *first_exit, *exits;
} dg_affordance_snapshot;

struct dg_affordances {
    dg_allocator allocator;
    dg_space space;
    dg_converter converter;
    dg_affordance_snapshot affordance_snapshot;
};

typedef enum dg_item_kind { DG_ITEM_CELL, DG_ITEM_PORTAL, DG_ITEM_REGION } dg_item_kind;

/// An item that goes into an snapshot.
typedef struct dg_kept_item {
    dg_item_kind kind;
    const void *item;
    /// The change has invalidated this region; unless it `is_new`, it goes in stale.
    bool is_invalidated, is_new;
} dg_kept_item;

/// Replaces a store's snapshot with one of these valid items, which are in order of id.
dg_status dg_affordance_snapshot_replace(dg_affordances *store, const dg_kept_item *items,
                                         size_t count, uint64_t delta_epoch);

uint64_t dg_affordance_snapshot_hash(const dg_affordance_snapshot *affordance_snapshot,
                                     const dg_space *space);

dg_status dg_check_affordance_set(const dg_affordance_set *set);
dg_status dg_check_volume(const char *kind, uint64_t id, const dg_volume *volume);

static inline bool dg_cell_is_concealed(const dg_affordance_snapshot *affordance_snapshot,
                                        uint32_t cell) {
    return cell < affordance_snapshot->cell_count &&
           affordance_snapshot->cells[cell].surface == DG_SURFACE_CONCEALED;
}

static inline uint32_t dg_crossing_end(const dg_affordance_snapshot *affordance_snapshot,
                                       uint32_t crossing) {
    return affordance_snapshot->origins[crossing ^ 1];
}

static inline bool dg_crossing_is_open(const dg_affordance_snapshot *affordance_snapshot,
                                       uint32_t crossing) {
    return !affordance_snapshot->portals[crossing / 2].is_closed &&
           !dg_cell_is_concealed(affordance_snapshot,
                                 dg_crossing_end(affordance_snapshot, crossing));
}

/// The unconcealed cell that a point is deepest in, or `cell_count`.
uint32_t dg_cell_at(const dg_affordance_snapshot *affordance_snapshot, vec3 point);

#endif
