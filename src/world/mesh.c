// Builds a dg_mesh_tree from the caller's triangles. Their boxes are arranged by the surface area
// heuristic, cutting each run at the cheapest boundary between bins, and then packed in one block.
#include "world/mesh.h"

#include "base/check.h"
#include "base/memory.h"

#include <string.h>

/// The fourth coordinates are 0. They let a compiler treat each corner as one vector.
typedef struct float_box {
    float low[4], high[4];
} float_box;

typedef struct layout_item {
    float low[3];
    uint32_t triangle;
    float high[3];
} layout_item;

/// A run of items, with the box round them and the box round their doubled centres.
typedef struct item_run {
    layout_item *items;
    uint32_t count;
    float_box bounds, centres;
} item_run;

typedef struct layout_list {
    void *data;
    uint32_t count, capacity;
} layout_list;

typedef struct mesh_layout {
    const dg_allocator *allocator;
    /// Of dg_mesh_node.
    layout_list nodes;
    /// Of DG_MESH_WIDTH triangle numbers each. A leaf with fewer repeats its last.
    layout_list leaves;
    float_box bounds;
} mesh_layout;

static inline float float_box_area(const float_box *box) {
    float x = box->high[0] - box->low[0];
    float y = box->high[1] - box->low[1];
    float z = box->high[2] - box->low[2];
    return x * y + y * z + z * x;
}

enum { SPLIT_BINS = 16 };

typedef struct split_bin {
    float_box bounds;
    uint32_t count;
} split_bin;

// Maps a doubled centre to its bin.
typedef struct split_grid {
    float start[3], scale[3];
} split_grid;

typedef struct split_choice {
    double cost;
    int axis;
    /// The first bin of the second half; 0 when no cut separates anything.
    int bin;
} split_choice;

static const float_box empty_float_box = {{INFINITY, INFINITY, INFINITY, 0},
                                          {-INFINITY, -INFINITY, -INFINITY, 0}};

static inline void grow_float_box(float_box *box, float_box other) {
    for (int i = 0; i < 4; i++) {
        box->low[i] = box->low[i] < other.low[i] ? box->low[i] : other.low[i];
    }
    for (int i = 0; i < 4; i++) {
        box->high[i] = box->high[i] > other.high[i] ? box->high[i] : other.high[i];
    }
}

static inline float_box box_of_item(const layout_item *item) {
    return (float_box){{item->low[0], item->low[1], item->low[2], 0},
                       {item->high[0], item->high[1], item->high[2], 0}};
}

static item_run measure_run(layout_item *items, uint32_t count) {
    item_run run = {items, count, empty_float_box, empty_float_box};
    for (uint32_t i = 0; i < count; i++) {
        float_box box = box_of_item(&items[i]);
        float_box centre;
        for (int k = 0; k < 4; k++) centre.low[k] = centre.high[k] = box.low[k] + box.high[k];
        grow_float_box(&run.bounds, box);
        grow_float_box(&run.centres, centre);
    }
    return run;
}

static split_grid grid_over(const float_box *centres) {
    split_grid grid;
    for (int axis = 0; axis < 3; axis++) {
        float width = centres->high[axis] - centres->low[axis];
        grid.start[axis] = centres->low[axis];
        // Just under SPLIT_BINS, so that the last centre falls in the last bin.
        grid.scale[axis] = width > 1e-30f ? (SPLIT_BINS - 0.01f) / width : 0;
    }
    return grid;
}

static inline int bin_of_item(const split_grid *grid, const layout_item *item, int axis) {
    float centre = item->low[axis] + item->high[axis];
    return (int)((centre - grid->start[axis]) * grid->scale[axis]);
}

// A leaf costs the same however full it is, so this counts leaves and not triangles.
static double cost_of_bin(const split_bin *bin) {
    uint32_t leaves = (bin->count + DG_MESH_WIDTH - 1) / DG_MESH_WIDTH;
    return (double)float_box_area(&bin->bounds) * leaves;
}

static void merge_bins(split_bin *into, const split_bin *other) {
    grow_float_box(&into->bounds, other->bounds);
    into->count += other->count;
}

static void consider_axis(const split_bin bins[SPLIT_BINS], int axis, split_choice *best) {
    double cost_from[SPLIT_BINS];
    split_bin side = {empty_float_box, 0};
    for (int bin = SPLIT_BINS - 1; bin > 0; bin--) {
        if (bins[bin].count == 0) continue;
        merge_bins(&side, &bins[bin]);
        cost_from[bin] = cost_of_bin(&side);
    }
    side = bins[0]; // It holds the first centre, so it is never empty.
    for (int bin = 1; bin < SPLIT_BINS; bin++) {
        if (bins[bin].count == 0) continue;
        double cost = cost_of_bin(&side) + cost_from[bin];
        if (cost < best->cost) *best = (split_choice){cost, axis, bin};
        merge_bins(&side, &bins[bin]);
    }
}

static split_choice choose_split(const item_run *run, const split_grid *grid) {
    split_bin bins[3][SPLIT_BINS];
    for (int axis = 0; axis < 3; axis++) {
        for (int bin = 0; bin < SPLIT_BINS; bin++)
            bins[axis][bin] = (split_bin){empty_float_box, 0};
    }
    for (uint32_t i = 0; i < run->count; i++) {
        split_bin one = {box_of_item(&run->items[i]), 1};
        for (int axis = 0; axis < 3; axis++) {
            merge_bins(&bins[axis][bin_of_item(grid, &run->items[i], axis)], &one);
        }
    }
    split_choice best = {.cost = HUGE_VAL};
    for (int axis = 0; axis < 3; axis++) consider_axis(bins[axis], axis, &best);
    return best;
}

// Returns how many items went to the front.
static uint32_t partition_run(const item_run *run, const split_grid *grid, split_choice choice) {
    uint32_t front = 0;
    for (uint32_t i = 0; i < run->count; i++) {
        // Swapping every time is quicker than a branch that cannot be predicted.
        layout_item item = run->items[i];
        run->items[i] = run->items[front];
        run->items[front] = item;
        front += bin_of_item(grid, &item, choice.axis) < choice.bin;
    }
    return front;
}

// Reorders a run of two or more, and cuts it in two. `halve` ignores the heuristic.
static void split_run(const item_run *run, bool halve, item_run halves[2]) {
    uint32_t front = run->count / 2;
    if (!halve) {
        split_grid grid = grid_over(&run->centres);
        split_choice choice = choose_split(run, &grid);
        if (choice.bin > 0) front = partition_run(run, &grid, choice);
    }
    halves[0] = measure_run(run->items, front);
    halves[1] = measure_run(run->items + front, run->count - front);
}

#define LAYOUT_LEAF_SIZE (DG_MESH_WIDTH * sizeof(uint32_t))

// Room for one more item at the end, or NULL. Earlier items may move.
static void *extend_list(layout_list *list, size_t item_size, const dg_allocator *allocator) {
    if (list->count == list->capacity) {
        uint32_t capacity = list->capacity + list->capacity / 2 + 16;
        void *data = dg_allocate(allocator, capacity, item_size);
        if (!data) return NULL;
        if (list->data) memcpy(data, list->data, list->count * item_size);
        dg_release(allocator, list->data, list->capacity, item_size);
        list->data = data;
        list->capacity = capacity;
    }
    return (char *)list->data + item_size * list->count++;
}

static bool lay_out_leaf(mesh_layout *layout, const item_run *run, uint32_t *child) {
    *child = DG_MESH_LEAF | (layout->leaves.count * DG_MESH_WIDTH + run->count - 1);
    uint32_t *triangles = extend_list(&layout->leaves, LAYOUT_LEAF_SIZE, layout->allocator);
    if (!triangles) return false;
    for (uint32_t i = 0; i < DG_MESH_WIDTH; i++) {
        triangles[i] = run->items[i < run->count ? i : run->count - 1].triangle;
    }
    return true;
}

// The part with the most area among those too big for a leaf, or -1.
static int part_to_split(const item_run *parts, int count) {
    int chosen = -1;
    float largest = -1;
    for (int i = 0; i < count; i++) {
        float area = float_box_area(&parts[i].bounds);
        if (parts[i].count > DG_MESH_WIDTH && area > largest) {
            chosen = i;
            largest = area;
        }
    }
    return chosen;
}

static int divide_run(const item_run *run, int depth, item_run parts[DG_MESH_WIDTH]) {
    int count = 1;
    parts[0] = *run;
    for (; count < DG_MESH_WIDTH; count++) {
        int chosen = part_to_split(parts, count);
        if (chosen < 0) break;
        item_run halves[2];
        split_run(&parts[chosen], depth >= DG_MESH_SAH_DEPTH, halves);
        parts[chosen] = halves[0];
        parts[count] = halves[1];
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DG_MESH_MAX_DEPTH.
static bool lay_out_node(mesh_layout *layout, const item_run *run, int depth, uint32_t *index) {
    *index = layout->nodes.count;
    if (!extend_list(&layout->nodes, sizeof(dg_mesh_node), layout->allocator)) return false;
    item_run parts[DG_MESH_WIDTH];
    int count = divide_run(run, depth, parts);
    dg_mesh_node node = {0};
    for (int i = 0; i < DG_MESH_WIDTH; i++) {
        for (int axis = 0; axis < 3; axis++) {
            node.bounds[axis][i] = i < count ? parts[i].bounds.low[axis] : INFINITY;
            node.bounds[axis + 3][i] = i < count ? parts[i].bounds.high[axis] : -INFINITY;
        }
    }
    for (int i = 0; i < count; i++) {
        bool done = parts[i].count <= DG_MESH_WIDTH
                        ? lay_out_leaf(layout, &parts[i], &node.children[i])
                        : lay_out_node(layout, &parts[i], depth + 1, &node.children[i]);
        if (!done) return false;
    }
    ((dg_mesh_node *)layout->nodes.data)[*index] = node;
    return true;
}

enum { MESH_ALIGNMENT = 64 };

static uint32_t mesh_index(const dg_mesh *mesh, uint32_t triangle, uint32_t corner) {
    uint32_t place = triangle * 3 + corner;
    return mesh->indices ? mesh->indices[place] : place;
}

static vec3 mesh_vertex(const dg_mesh *mesh, uint32_t index) {
    dg_vec3 vertex;
    size_t stride = mesh->vertex_stride ? mesh->vertex_stride : sizeof vertex;
    memcpy(&vertex, (const char *)mesh->vertices + index * stride, sizeof vertex);
    return vec3_widen(vertex);
}

static dg_triangle mesh_triangle(const dg_mesh *mesh, uint32_t number) {
    dg_triangle triangle;
    for (uint32_t corner = 0; corner < 3; corner++) {
        triangle.corners[corner] = mesh_vertex(mesh, mesh_index(mesh, number, corner));
    }
    return triangle;
}

static dg_status refuse_vertex(const char *field, uint32_t triangle, uint32_t vertex,
                               const char *fault) {
    dg_fail_field(DG_ERROR_ARGUMENT, field, ": triangle ");
    dg_explain_number(triangle, 10);
    dg_explain(" uses vertex ");
    dg_explain_number(vertex, 10);
    dg_explain(fault);
    return DG_ERROR_ARGUMENT;
}

static dg_status check_mesh_vertices(const dg_mesh *mesh) {
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        for (uint32_t corner = 0; corner < 3; corner++) {
            uint32_t index = mesh_index(mesh, triangle, corner);
            if (index >= mesh->vertex_count) {
                return refuse_vertex("mesh.indices", triangle, index,
                                     ", which is not below vertex_count");
            }
            if (!vec3_is_valid(mesh_vertex(mesh, index))) {
                return refuse_vertex("mesh.vertices", triangle, index,
                                     ", which is not finite and within 1e12");
            }
        }
    }
    return DG_OK;
}

static dg_status check_mesh(const dg_mesh *mesh) {
    if (!DG_GIVEN(mesh) || !dg_need(mesh->triangle_count > 0, "mesh.triangle_count", " is 0"))
        return DG_ERROR_ARGUMENT;
    if (mesh->triangle_count > DG_MESH_MAX_TRIANGLES)
        return dg_fail_field(DG_ERROR_CAPACITY, "mesh.triangle_count", " is over 2^28");
    if (!dg_need(mesh->vertices != NULL, "mesh.vertices", " is NULL") ||
        !dg_need(mesh->vertex_stride == 0 || mesh->vertex_stride >= sizeof(dg_vec3),
                 "mesh.vertex_stride", " must be 0, or at least 12 bytes"))
        return DG_ERROR_ARGUMENT;
    return check_mesh_vertices(mesh);
}

static layout_item item_of_triangle(const dg_mesh *mesh, uint32_t number) {
    dg_triangle t = mesh_triangle(mesh, number);
    dg_vec3 low = vec3_narrow(vec3_min(vec3_min(t.corners[0], t.corners[1]), t.corners[2]));
    dg_vec3 high = vec3_narrow(vec3_max(vec3_max(t.corners[0], t.corners[1]), t.corners[2]));
    return (layout_item){{low.x, low.y, low.z}, number, {high.x, high.y, high.z}};
}

// False when out of memory. Release the layout in either case.
static bool lay_out_mesh(mesh_layout *layout, const dg_mesh *mesh, const dg_allocator *allocator) {
    layout_item *items = dg_allocate(allocator, mesh->triangle_count, sizeof *items);
    if (!items) return false;
    for (uint32_t i = 0; i < mesh->triangle_count; i++) items[i] = item_of_triangle(mesh, i);
    item_run all = measure_run(items, mesh->triangle_count);
    layout->bounds = all.bounds;
    uint32_t root;
    bool done = lay_out_node(layout, &all, 0, &root);
    dg_release(allocator, items, mesh->triangle_count, sizeof *items);
    return done;
}

static void store_in_lane(float rows[3][DG_MESH_WIDTH], int lane, vec3 v) {
    for (int axis = 0; axis < 3; axis++) rows[axis][lane] = (float)vec3_component(v, axis);
}

static void fill_leaf(dg_mesh_leaf *leaf, const dg_mesh *mesh, const uint32_t *triangles) {
    for (int lane = 0; lane < DG_MESH_WIDTH; lane++) {
        dg_triangle t = mesh_triangle(mesh, triangles[lane]);
        for (int i = 0; i < 3; i++) store_in_lane(leaf->corners[i], lane, t.corners[i]);
        store_in_lane(leaf->normal, lane, dg_triangle_normal(&t));
        double size = vec3_magnitude(vec3_sub(t.corners[1], t.corners[0])) +
                      vec3_magnitude(vec3_sub(t.corners[2], t.corners[0]));
        leaf->slack[lane] = (float)(size * DG_MESH_SLACK);
        leaf->triangles[lane] = triangles[lane];
    }
}

static dg_mesh_tree *pack_mesh(const mesh_layout *layout, const dg_mesh *mesh) {
    uint64_t leaf_bytes = (uint64_t)layout->leaves.count * sizeof(dg_mesh_leaf);
    size_t node_bytes = layout->nodes.count * sizeof(dg_mesh_node);
    uint64_t bytes = sizeof(dg_mesh_tree) + MESH_ALIGNMENT + leaf_bytes + node_bytes;
    if ((size_t)bytes != bytes) return NULL;
    dg_mesh_tree *tree = dg_allocate(layout->allocator, 1, (size_t)bytes);
    if (!tree) return NULL;

    char *start = (char *)(tree + 1);
    start += MESH_ALIGNMENT - (uintptr_t)start % MESH_ALIGNMENT;
    const float_box *box = &layout->bounds;
    *tree = (dg_mesh_tree){
        .leaves = (dg_mesh_leaf *)start,
        .nodes = (dg_mesh_node *)(start + leaf_bytes),
        .low = {box->low[0], box->low[1], box->low[2]},
        .high = {box->high[0], box->high[1], box->high[2]},
        .bytes = (size_t)bytes,
        .triangle_count = mesh->triangle_count,
    };
    tree->reach = vec3_length(vec3_max(vec3_abs(tree->low), vec3_abs(tree->high)));
    memcpy(tree->nodes, layout->nodes.data, node_bytes);
    const uint32_t *triangles = layout->leaves.data;
    for (size_t i = 0; i < layout->leaves.count; i++) {
        fill_leaf(&tree->leaves[i], mesh, triangles + i * DG_MESH_WIDTH);
    }
    return tree;
}

dg_status dg_mesh_tree_create(dg_mesh_tree **out, const dg_mesh *mesh,
                              const dg_allocator *allocator) {
    DG_TRY(check_mesh(mesh));
    mesh_layout layout = {.allocator = allocator};
    dg_mesh_tree *tree = lay_out_mesh(&layout, mesh, allocator) ? pack_mesh(&layout, mesh) : NULL;
    dg_release(allocator, layout.nodes.data, layout.nodes.capacity, sizeof(dg_mesh_node));
    dg_release(allocator, layout.leaves.data, layout.leaves.capacity, LAYOUT_LEAF_SIZE);
    if (!tree) return dg_fail(DG_ERROR_MEMORY, "there is no memory for the mesh");
    *out = tree;
    return DG_OK;
}

void dg_mesh_tree_destroy(dg_mesh_tree *tree, const dg_allocator *allocator) {
    dg_release(allocator, tree, 1, tree->bytes);
}
