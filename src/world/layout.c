#include "world/layout.h"

#include "base/memory.h"

#include <string.h>

#define LAYOUT_LEAF_SIZE (DG_MESH_WIDTH * sizeof(uint32_t))

// Room for one more item at the end, or NULL. Earlier items may move.
static void *extend_list(dg_layout_list *list, size_t item_size, const dg_allocator *allocator) {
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

static bool lay_out_leaf(dg_layout *layout, const dg_item_run *run, uint32_t *child) {
    *child = DG_MESH_LEAF | (layout->leaves.count * DG_MESH_WIDTH + run->count - 1);
    uint32_t *triangles = extend_list(&layout->leaves, LAYOUT_LEAF_SIZE, layout->allocator);
    if (!triangles) return false;
    for (uint32_t i = 0; i < DG_MESH_WIDTH; i++) {
        triangles[i] = run->items[i < run->count ? i : run->count - 1].triangle;
    }
    return true;
}

// The part with the most area among those too big for a leaf, or -1.
static int part_to_split(const dg_item_run *parts, int count) {
    int chosen = -1;
    float largest = -1;
    for (int i = 0; i < count; i++) {
        float area = dg_float_box_area(&parts[i].bounds);
        if (parts[i].count > DG_MESH_WIDTH && area > largest) {
            chosen = i;
            largest = area;
        }
    }
    return chosen;
}

static int divide_run(const dg_item_run *run, int depth, dg_item_run parts[DG_MESH_WIDTH]) {
    int count = 1;
    parts[0] = *run;
    for (; count < DG_MESH_WIDTH; count++) {
        int chosen = part_to_split(parts, count);
        if (chosen < 0) break;
        dg_item_run halves[2];
        dg_item_run_split(&parts[chosen], depth >= DG_MESH_SAH_DEPTH, halves);
        parts[chosen] = halves[0];
        parts[count] = halves[1];
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DG_MESH_MAX_DEPTH.
static bool lay_out_node(dg_layout *layout, const dg_item_run *run, int depth, uint32_t *index) {
    *index = layout->nodes.count;
    if (!extend_list(&layout->nodes, sizeof(dg_mesh_node), layout->allocator)) return false;
    dg_item_run parts[DG_MESH_WIDTH];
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

bool dg_layout_build(dg_layout *out, dg_layout_item *items, uint32_t count,
                     const dg_allocator *allocator) {
    dg_item_run all = dg_item_run_measure(items, count);
    *out = (dg_layout){.allocator = allocator, .bounds = all.bounds};
    uint32_t root;
    return lay_out_node(out, &all, 0, &root);
}

void dg_layout_release(dg_layout *layout) {
    dg_release(layout->allocator, layout->nodes.data, layout->nodes.capacity, sizeof(dg_mesh_node));
    dg_release(layout->allocator, layout->leaves.data, layout->leaves.capacity, LAYOUT_LEAF_SIZE);
}
