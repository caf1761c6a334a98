// Arranges boxes into a wide tree by the surface area heuristic.
#ifndef DG_WORLD_LAYOUT_H
#define DG_WORLD_LAYOUT_H

#include "world/mesh.h"

/// The fourth coordinates are 0. They let a compiler treat each corner as one vector.
typedef struct dg_float_box {
    float low[4], high[4];
} dg_float_box;

typedef struct dg_layout_item {
    float low[3];
    uint32_t triangle;
    float high[3];
} dg_layout_item;

/// A run of items, with the box round them and the box round their doubled centres.
typedef struct dg_item_run {
    dg_layout_item *items;
    uint32_t count;
    dg_float_box bounds, centres;
} dg_item_run;

typedef struct dg_layout_list {
    void *data;
    uint32_t count, capacity;
} dg_layout_list;

typedef struct dg_layout {
    const dg_allocator *allocator;
    /// Of dg_mesh_node.
    dg_layout_list nodes;
    /// Of DG_MESH_WIDTH triangle numbers each. A leaf with fewer repeats its last.
    dg_layout_list leaves;
    dg_float_box bounds;
} dg_layout;

static inline float dg_float_box_area(const dg_float_box *box) {
    float x = box->high[0] - box->low[0];
    float y = box->high[1] - box->low[1];
    float z = box->high[2] - box->low[2];
    return x * y + y * z + z * x;
}

dg_item_run dg_item_run_measure(dg_layout_item *items, uint32_t count);

/// Reorders a run of two or more, and cuts it in two. `halve` ignores the heuristic.
void dg_item_run_split(const dg_item_run *run, bool halve, dg_item_run halves[2]);

/// Reorders the items. False when out of memory. Release the layout in either case.
bool dg_layout_build(dg_layout *out, dg_layout_item *items, uint32_t count,
                     const dg_allocator *allocator);
void dg_layout_release(dg_layout *layout);

#endif
