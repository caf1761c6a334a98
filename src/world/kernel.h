// The search of a mesh, written once over "lanes" of floats. Each kernel_*.c defines the macros
// that are undefined at the end of this file, and includes it; so it has no include guard. search.h
// says why floats are enough. No step makes a NaN, which instruction sets treat differently.
//
//   lanes_at_most(a, b)      a bit for each lane where a <= b
//   lanes_pick(a, b, x, y)   a <= b ? x : y
#include "world/search.h"

// Each inclusion has names of its own, so that all of them can share one source file.
#define lanes3 LANES_NAME(lanes3)
#define lanes3_load LANES_NAME(lanes3_load)
#define lanes3_splat LANES_NAME(lanes3_splat)
#define lanes3_sub LANES_NAME(lanes3_sub)
#define lanes3_dot LANES_NAME(lanes3_dot)
#define lanes_ray LANES_NAME(lanes_ray)
#define aim_ray LANES_NAME(aim_ray)
#define seen_along_ray LANES_NAME(seen_along_ray)
#define enter_boxes LANES_NAME(enter_boxes)
#define enter_edge LANES_NAME(enter_edge)
#define spans_zero LANES_NAME(spans_zero)
#define side_of_edge LANES_NAME(side_of_edge)
#define enter_triangles LANES_NAME(enter_triangles)
#define gap_to_range LANES_NAME(gap_to_range)
#define reach_boxes LANES_NAME(reach_boxes)
#define reach_triangles LANES_NAME(reach_triangles)
#define test_node LANES_NAME(test_node)
#define visit_leaf LANES_NAME(visit_leaf)
#define walk_mesh LANES_NAME(walk_mesh)
#define LANES_INLINE LANES_TARGET static DG_ALWAYS_INLINE

typedef struct lanes3 {
    lanes x, y, z;
} lanes3;

LANES_INLINE lanes3 lanes3_load(const float rows[3][DG_MESH_WIDTH], unsigned at) {
    return (lanes3){lanes_load(rows[0] + at), lanes_load(rows[1] + at), lanes_load(rows[2] + at)};
}
LANES_INLINE lanes3 lanes3_splat(const float v[3]) {
    return (lanes3){lanes_splat(v[0]), lanes_splat(v[1]), lanes_splat(v[2])};
}
LANES_INLINE lanes3 lanes3_sub(lanes3 a, lanes3 b) {
    return (lanes3){lanes_sub(a.x, b.x), lanes_sub(a.y, b.y), lanes_sub(a.z, b.z)};
}
LANES_INLINE lanes lanes3_dot(lanes3 a, lanes3 b) {
    return lanes_add(lanes_add(lanes_mul(a.x, b.x), lanes_mul(a.y, b.y)), lanes_mul(a.z, b.z));
}

// How far a coordinate is outside a range; negative inside it.
LANES_INLINE lanes gap_to_range(lanes low, lanes high, lanes coordinate) {
    return lanes_max(lanes_sub(low, coordinate), lanes_sub(coordinate, high));
}

// A sweep, prepared for the lanes.
typedef struct lanes_ray {
    /// For each axis: the rows of a node's bounds that the sphere meets first and last, where the
    /// sphere's leading and trailing sides start, and the travel for each unit along the axis.
    unsigned entry_row[3], exit_row[3];
    float leading[3], trailing[3], inverse_step[3];
    /// Unit axes: two across the direction of travel, and that direction.
    float across[2][3], forward[3];
} lanes_ray;

LANES_INLINE void aim_ray(lanes_ray *ray, const dg_mesh_search *search, unsigned axis) {
    float step = (float)vec3_component(search->probe->direction, (int)axis);
    float front = copysignf(search->radius + search->slack, step);
    unsigned backwards = signbit(step) ? 3 : 0;
    ray->forward[axis] = step;
    ray->entry_row[axis] = axis + backwards;
    ray->exit_row[axis] = axis + 3 - backwards;
    ray->leading[axis] = search->origin[axis] + front;
    ray->trailing[axis] = search->origin[axis] - front;
    ray->inverse_step[axis] = 1 / (step + copysignf(1e-18f, step));
}

// The boxes that a sweep enters, and after how far.
LANES_INLINE unsigned enter_boxes(const dg_mesh_node *node, unsigned at,
                                  const dg_mesh_search *search, const lanes_ray *ray,
                                  float *bounds) {
#define LANES_SLAB(row, side, axis)                                                                \
    lanes_mul(                                                                                     \
        lanes_sub(lanes_load(node->bounds[ray->row[axis]] + at), lanes_splat(ray->side[axis])),    \
        lanes_splat(ray->inverse_step[axis]))
    lanes entry =
        lanes_max(lanes_max(LANES_SLAB(entry_row, leading, 0), LANES_SLAB(entry_row, leading, 1)),
                  lanes_max(LANES_SLAB(entry_row, leading, 2), lanes_splat(0)));
    lanes leave =
        lanes_min(lanes_min(LANES_SLAB(exit_row, trailing, 0), LANES_SLAB(exit_row, trailing, 1)),
                  lanes_min(LANES_SLAB(exit_row, trailing, 2), lanes_splat(search->limit)));
#undef LANES_SLAB
    lanes_store(bounds + at, entry);
    return lanes_at_most(entry, leave);
}

// A vector in axes where the sphere travels along z.
LANES_INLINE lanes3 seen_along_ray(lanes3 v, const lanes_ray *ray) {
    return (lanes3){lanes3_dot(v, lanes3_splat(ray->across[0])),
                    lanes3_dot(v, lanes3_splat(ray->across[1])),
                    lanes3_dot(v, lanes3_splat(ray->forward))};
}

// How far a sphere travels along z to meet an edge or its first corner, as in sweep_to_edge.
LANES_INLINE lanes enter_edge(lanes3 start, lanes3 edge, lanes radius, lanes slack) {
#define LANES_SQUARE(x, y) lanes_add(lanes_mul(x, x), lanes_mul(y, y))
    lanes zero = lanes_splat(0);
    lanes least = lanes_mul(lanes_mul(slack, slack), lanes_splat(0x1p-20f));
    lanes seen_squared = lanes_add(LANES_SQUARE(edge.x, edge.y), least);
    lanes per_seen = lanes_div(lanes_splat(1), seen_squared);
    lanes flatness = lanes_div(seen_squared, lanes_add(seen_squared, lanes_mul(edge.z, edge.z)));

    lanes middle = lanes_add(lanes_mul(start.x, edge.x), lanes_mul(start.y, edge.y));
    middle = lanes_mul(lanes_sub(zero, middle), per_seen);
    lanes x = lanes_add(start.x, lanes_mul(edge.x, middle));
    lanes y = lanes_add(start.y, lanes_mul(edge.y, middle));
    lanes chord_squared = lanes_sub(lanes_mul(radius, radius), LANES_SQUARE(x, y));
    lanes depth = lanes_sqrt(lanes_mul(lanes_max(chord_squared, zero), flatness));
    lanes along = lanes_sub(middle, lanes_mul(lanes_mul(edge.z, depth), per_seen));
    lanes to_side = lanes_sub(lanes_add(start.z, lanes_mul(edge.z, along)), depth);
    lanes within = lanes_min(lanes_min(along, lanes_sub(lanes_splat(1), along)), chord_squared);

    // A corner is grown further, to cover an end-on edge whose contact rounds to beyond its end.
    lanes rim = lanes_add(radius, slack);
    lanes cap_squared = lanes_sub(lanes_mul(rim, rim), LANES_SQUARE(start.x, start.y));
#undef LANES_SQUARE
    lanes to_corner = lanes_sub(start.z, lanes_sqrt(lanes_max(cap_squared, zero)));
    return lanes_min(lanes_pick(zero, within, to_side, lanes_splat(INFINITY)),
                     lanes_pick(zero, cap_squared, to_corner, lanes_splat(INFINITY)));
}

// Seen along z, its sign tells the side of an edge that a point is on.
LANES_INLINE lanes side_of_edge(lanes3 start, lanes3 edge, lanes x, lanes y) {
    return lanes_sub(lanes_mul(lanes_sub(start.x, x), edge.y),
                     lanes_mul(lanes_sub(start.y, y), edge.x));
}

// The lanes where some coordinate between `a`, `b` and `c` is within `radius` of 0.
LANES_INLINE unsigned spans_zero(lanes a, lanes b, lanes c, lanes radius) {
    lanes gap =
        gap_to_range(lanes_min(lanes_min(a, b), c), lanes_max(lanes_max(a, b), c), lanes_splat(0));
    return lanes_at_most(gap, radius);
}

// The triangles that a sweep may meet, and after how far at the least.
LANES_INLINE unsigned enter_triangles(const dg_mesh_leaf *leaf, unsigned at,
                                      const dg_mesh_search *search, const lanes_ray *ray,
                                      float *bounds) {
    lanes zero = lanes_splat(0);
    lanes limit = lanes_splat(search->limit);
    lanes slack = lanes_add(lanes_splat(search->slack), lanes_load(leaf->slack + at));
    lanes radius = lanes_add(lanes_splat(search->radius), slack);
    lanes3 origin = lanes3_splat(search->origin);
    lanes3 normal = lanes3_load(leaf->normal, at);
    lanes3 a = lanes3_sub(lanes3_load(leaf->corners[0], at), origin);

    // Most leaves end here, because the sphere never comes near their planes.
    lanes climb = lanes3_dot(normal, lanes3_splat(ray->forward));
    lanes away = lanes_pick(zero, climb, lanes_splat(1), lanes_splat(-1));
    lanes approach = lanes_mul(climb, away);
    lanes height = lanes_mul(lanes3_dot(normal, a), away);
    lanes gap = lanes_sub(height, radius);
    unsigned possible = lanes_at_most(zero, lanes_add(height, radius)) &
                        lanes_at_most(gap, lanes_mul(approach, limit));
    if (!possible) return 0;
    lanes to_plane = lanes_div(lanes_max(gap, zero), lanes_max(approach, lanes_splat(1e-18f)));

    a = seen_along_ray(a, ray);
    lanes3 b = seen_along_ray(lanes3_sub(lanes3_load(leaf->corners[1], at), origin), ray);
    lanes3 c = seen_along_ray(lanes3_sub(lanes3_load(leaf->corners[2], at), origin), ray);
    possible &= spans_zero(a.x, b.x, c.x, radius) & spans_zero(a.y, b.y, c.y, radius);
    if (!possible) return 0;

    lanes3 ab = lanes3_sub(b, a);
    lanes3 bc = lanes3_sub(c, b);
    lanes3 ca = lanes3_sub(a, c);
    lanes to_edge = enter_edge(a, ab, radius, slack);
    to_edge = lanes_min(to_edge, enter_edge(b, bc, radius, slack));
    to_edge = lanes_min(to_edge, enter_edge(c, ca, radius, slack));

    // The sphere meets the face if the point that touches the plane is on one side of every edge.
    lanes3 seen_normal = seen_along_ray(normal, ray);
    lanes x = lanes_mul(seen_normal.x, lanes_mul(radius, away));
    lanes y = lanes_mul(seen_normal.y, lanes_mul(radius, away));
    lanes3 sides = {side_of_edge(a, ab, x, y), side_of_edge(b, bc, x, y),
                    side_of_edge(c, ca, x, y)};
    lanes disagreement =
        lanes_min(lanes_max(lanes_max(sides.x, sides.y), sides.z),
                  lanes_sub(zero, lanes_min(lanes_min(sides.x, sides.y), sides.z)));
    lanes entry = lanes_pick(disagreement, zero, to_plane, lanes_max(to_plane, to_edge));
    lanes_store(bounds + at, entry);
    return possible & lanes_at_most(entry, limit);
}

// The boxes within the limit of a still sphere's centre, and their distances at the least.
LANES_INLINE unsigned reach_boxes(const dg_mesh_node *node, unsigned at,
                                  const dg_mesh_search *search, float *bounds) {
    lanes3 centre = lanes3_splat(search->origin);
    lanes3 low = lanes3_load(node->bounds, at);
    lanes3 high = lanes3_load(node->bounds + 3, at);
    lanes gap =
        lanes_max(gap_to_range(low.x, high.x, centre.x), gap_to_range(low.y, high.y, centre.y));
    gap = lanes_max(gap, gap_to_range(low.z, high.z, centre.z));
    lanes_store(bounds + at, lanes_sub(gap, lanes_splat(search->slack)));
    return lanes_at_most(gap, lanes_splat(search->limit + search->slack));
}

// The same for triangles, each of which is no nearer than its plane or its box.
LANES_INLINE unsigned reach_triangles(const dg_mesh_leaf *leaf, unsigned at,
                                      const dg_mesh_search *search, float *bounds) {
    lanes zero = lanes_splat(0);
    lanes slack = lanes_add(lanes_splat(search->slack), lanes_load(leaf->slack + at));
    lanes limit = lanes_add(lanes_splat(search->limit), slack);
    lanes3 centre = lanes3_splat(search->origin);
    lanes3 a = lanes3_load(leaf->corners[0], at);
    lanes height = lanes3_dot(lanes3_load(leaf->normal, at), lanes3_sub(a, centre));
    height = lanes_max(height, lanes_sub(zero, height));
    if (!lanes_at_most(height, limit)) return 0;

    lanes3 b = lanes3_load(leaf->corners[1], at);
    lanes3 c = lanes3_load(leaf->corners[2], at);
#define LANES_GAP(axis)                                                                            \
    lanes_max(gap_to_range(lanes_min(lanes_min(a.axis, b.axis), c.axis),                           \
                           lanes_max(lanes_max(a.axis, b.axis), c.axis), centre.axis),             \
              zero)
    lanes3 gaps = {LANES_GAP(x), LANES_GAP(y), LANES_GAP(z)};
#undef LANES_GAP
    lanes distance = lanes_max(height, lanes_sqrt(lanes3_dot(gaps, gaps)));
    lanes_store(bounds + at, lanes_sub(distance, slack));
    return lanes_at_most(distance, limit);
}

// In these three, `ray` is NULL for an overlap.
LANES_INLINE unsigned test_node(const dg_mesh_node *node, const dg_mesh_search *search,
                                const lanes_ray *ray, float *bounds) {
    unsigned found = 0;
    for (unsigned at = 0; at < DG_MESH_WIDTH; at += LANES_WIDTH) {
        unsigned bits = ray ? enter_boxes(node, at, search, ray, bounds)
                            : reach_boxes(node, at, search, bounds);
        found |= bits << at;
    }
    return found;
}

LANES_INLINE void visit_leaf(const dg_mesh_tree *tree, uint32_t child, dg_mesh_search *search,
                             const lanes_ray *ray, float *bounds) {
    const dg_mesh_leaf *leaf = &tree->leaves[(child & ~DG_MESH_LEAF) / DG_MESH_WIDTH];
    unsigned last = child % DG_MESH_WIDTH;
    unsigned found = 0;
    for (unsigned at = 0; at <= last; at += LANES_WIDTH) {
        unsigned bits = ray ? enter_triangles(leaf, at, search, ray, bounds)
                            : reach_triangles(leaf, at, search, bounds);
        found |= bits << at;
    }
    dg_mesh_search_leaf(search, ray != NULL, leaf, found & ((2u << last) - 1), bounds);
}

// Visits the tree, and returns whether there was a contact.
LANES_INLINE bool walk_mesh(const dg_mesh_tree *tree, dg_mesh_search *search,
                            const lanes_ray *ray) {
    dg_mesh_visit stack[DG_MESH_STACK_SIZE];
    dg_mesh_visit *top = stack;
    float bounds[DG_MESH_WIDTH] = {0};
    for (uint32_t child = 0;; child = top->child) {
        while (!(child & DG_MESH_LEAF)) {
            const dg_mesh_node *node = &tree->nodes[child];
            unsigned found = test_node(node, search, ray, bounds);
            if (!found) break;
            child = dg_mesh_search_descend(node, ray != NULL, found, bounds, &top);
        }
        if (child & DG_MESH_LEAF) visit_leaf(tree, child, search, ray, bounds);
        do {
            if (top == stack) return search->best_triangle != UINT32_MAX;
        } while ((--top)->bound > search->limit);
    }
}

LANES_TARGET bool LANES_NAME(dg_mesh_sweep)(const dg_mesh_tree *tree, dg_probe *probe,
                                            dg_touch *out) {
    dg_mesh_search search;
    dg_mesh_search_start(&search, tree, probe, out);
    lanes_ray ray;
    aim_ray(&ray, &search, 0);
    aim_ray(&ray, &search, 1);
    aim_ray(&ray, &search, 2);
    dg_axes_across(ray.forward, ray.across);
    return walk_mesh(tree, &search, &ray);
}

LANES_TARGET bool LANES_NAME(dg_mesh_overlap)(const dg_mesh_tree *tree, dg_probe *probe,
                                              dg_touch *out) {
    dg_mesh_search search;
    dg_mesh_search_start(&search, tree, probe, out);
    return walk_mesh(tree, &search, NULL);
}

#undef lanes3
#undef lanes3_load
#undef lanes3_splat
#undef lanes3_sub
#undef lanes3_dot
#undef lanes_ray
#undef aim_ray
#undef seen_along_ray
#undef enter_boxes
#undef enter_edge
#undef spans_zero
#undef side_of_edge
#undef enter_triangles
#undef gap_to_range
#undef reach_boxes
#undef reach_triangles
#undef test_node
#undef visit_leaf
#undef walk_mesh
#undef LANES_INLINE

// What the including file defines.
#undef LANES_NAME
#undef LANES_TARGET
#undef LANES_WIDTH
#undef lanes
#undef lanes_splat
#undef lanes_load
#undef lanes_store
#undef lanes_add
#undef lanes_sub
#undef lanes_mul
#undef lanes_div
#undef lanes_sqrt
#undef lanes_min
#undef lanes_max
#undef lanes_at_most
#undef lanes_pick
