// The part of a mesh search that is the same for every instruction set.
//
// The lanes (kernel.h) work in floats on slightly grown shapes, and give only a lower bound for
// each box and triangle. A triangle whose bound could win is then measured in doubles. So the
// answer is that of measuring every triangle, whatever the instructions and the order of the
// search.
#ifndef DG_WORLD_SEARCH_H
#define DG_WORLD_SEARCH_H

#include "world/simd.h"

#ifdef _MSC_VER
#include <intrin.h>
#endif

typedef struct dg_mesh_search {
    /// Its limit falls as contacts are found.
    dg_probe *probe;
    dg_touch *best;
    /// UINT32_MAX until there is a contact.
    uint32_t best_triangle;
    /// The probe in floats. `slack` covers their rounding.
    float origin[3], radius, limit, slack;
} dg_mesh_search;

/// A child to come back to, unless something nearer than `bound` turns up first.
typedef struct dg_mesh_visit {
    float bound;
    uint32_t child;
} dg_mesh_visit;

enum { DG_MESH_STACK_SIZE = (DG_MESH_WIDTH - 1) * DG_MESH_MAX_DEPTH + 2 };

static DG_ALWAYS_INLINE unsigned dg_lowest_bit(unsigned bits) {
#ifdef _MSC_VER
    unsigned long index;
    _BitScanForward(&index, bits);
    return index;
#else
    return (unsigned)__builtin_ctz(bits);
#endif
}

static DG_ALWAYS_INLINE void dg_mesh_search_start(dg_mesh_search *search, const dg_mesh_tree *tree,
                                                  dg_probe *probe, dg_touch *best) {
    double start = vec3_magnitude(probe->origin) + probe->radius;
    // However long a sweep is, it meets nothing beyond the mesh.
    double limit = dg_min(probe->limit, start + tree->reach);
    search->probe = probe;
    search->best = best;
    search->best_triangle = UINT32_MAX;
    search->origin[0] = (float)probe->origin.x;
    search->origin[1] = (float)probe->origin.y;
    search->origin[2] = (float)probe->origin.z;
    search->radius = (float)probe->radius;
    search->limit = (float)limit;
    search->slack = (float)((start + fabs(limit)) * DG_MESH_SLACK + 1e-15);
}

/// Two unit vectors at right angles to a unit vector and to each other.
static DG_ALWAYS_INLINE void dg_axes_across(const float unit[3], float across[2][3]) {
    float sign = copysignf(1, unit[2]);
    float scale = -1 / (sign + unit[2]);
    float mixed = unit[0] * unit[1] * scale;
    across[0][0] = 1 + sign * unit[0] * unit[0] * scale;
    across[0][1] = sign * mixed;
    across[0][2] = -sign * unit[0];
    across[1][0] = mixed;
    across[1][1] = sign + unit[1] * unit[1] * scale;
    across[1][2] = -unit[1];
}

static DG_ALWAYS_INLINE vec3 dg_lane_point(const float rows[3][DG_MESH_WIDTH], unsigned lane) {
    return (vec3){rows[0][lane], rows[1][lane], rows[2][lane]};
}

static DG_ALWAYS_INLINE void dg_mesh_search_measure(dg_mesh_search *search, bool sweeping,
                                                    const dg_mesh_leaf *leaf, unsigned lane) {
    dg_triangle triangle = {{dg_lane_point(leaf->corners[0], lane),
                             dg_lane_point(leaf->corners[1], lane),
                             dg_lane_point(leaf->corners[2], lane)}};
    dg_touch contact;
    if (!(sweeping ? dg_triangle_sweep(&triangle, search->probe, &contact)
                   : dg_triangle_overlap(&triangle, search->probe, &contact))) {
        return;
    }
    if (search->best_triangle != UINT32_MAX && contact.distance >= search->best->distance &&
        (contact.distance > search->best->distance ||
         leaf->triangles[lane] > search->best_triangle)) {
        return;
    }
    dg_copy_touch(search->best, &contact);
    search->best_triangle = leaf->triangles[lane];
    search->probe->limit = contact.distance;
    search->limit = (float)contact.distance;
}

/// Measures the triangles in `candidates`, a bit each, lowest bound first.
static DG_ALWAYS_INLINE void dg_mesh_search_leaf(dg_mesh_search *search, bool sweeping,
                                                 const dg_mesh_leaf *leaf, unsigned candidates,
                                                 const float bounds[DG_MESH_WIDTH]) {
    while (candidates) {
        unsigned first = dg_lowest_bit(candidates);
        for (unsigned rest = candidates & (candidates - 1); rest; rest &= rest - 1) {
            unsigned lane = dg_lowest_bit(rest);
            if (bounds[lane] < bounds[first]) first = lane;
        }
        if (bounds[first] > search->limit) return;
        dg_mesh_search_measure(search, sweeping, leaf, first);
        candidates &= ~(1u << first);
    }
}

/// Returns one of the children in `entered`, and stacks the rest. A sweep takes them nearest first;
/// an overlap seldom finds anything, so for it sorting would not pay.
static DG_ALWAYS_INLINE uint32_t dg_mesh_search_descend(const dg_mesh_node *node, bool sweeping,
                                                        unsigned entered,
                                                        const float bounds[DG_MESH_WIDTH],
                                                        dg_mesh_visit **top) {
    unsigned lane = dg_lowest_bit(entered);
    dg_mesh_visit nearest = {bounds[lane], node->children[lane]};
    const dg_mesh_visit *base = *top;
    while (entered &= entered - 1) {
        lane = dg_lowest_bit(entered);
        dg_mesh_visit visit = {bounds[lane], node->children[lane]};
        dg_mesh_visit *place = (*top)++;
        if (!sweeping || visit.bound < nearest.bound) {
            *place = nearest;
            nearest = visit;
            continue;
        }
        for (; place > base && place[-1].bound < visit.bound; place--) *place = place[-1];
        *place = visit;
    }
    return nearest.child;
}

#endif
