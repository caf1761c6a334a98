// Turns the caller's triangles into a dg_mesh_tree.
#include "world/mesh.h"

#include "base/check.h"
#include "base/memory.h"
#include "world/layout.h"

#include <string.h>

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
    if (!mesh) return dg_fail_field(DG_ERROR_ARGUMENT, "mesh", " is NULL");
    if (mesh->triangle_count == 0) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "mesh.triangle_count", " is 0");
    }
    if (mesh->triangle_count > DG_MESH_MAX_TRIANGLES) {
        return dg_fail_field(DG_ERROR_CAPACITY, "mesh.triangle_count", " is over 2^28");
    }
    if (!mesh->vertices) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "mesh.vertices", " is NULL");
    }
    if (mesh->vertex_stride != 0 && mesh->vertex_stride < sizeof(dg_vec3)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "mesh.vertex_stride",
                             " must be 0, or at least 12 bytes");
    }
    return check_mesh_vertices(mesh);
}

static dg_layout_item item_of_triangle(const dg_mesh *mesh, uint32_t number) {
    dg_triangle t = mesh_triangle(mesh, number);
    dg_vec3 low = vec3_narrow(vec3_min(vec3_min(t.corners[0], t.corners[1]), t.corners[2]));
    dg_vec3 high = vec3_narrow(vec3_max(vec3_max(t.corners[0], t.corners[1]), t.corners[2]));
    return (dg_layout_item){{low.x, low.y, low.z}, number, {high.x, high.y, high.z}};
}

static bool lay_out_mesh(dg_layout *layout, const dg_mesh *mesh, const dg_allocator *allocator) {
    dg_layout_item *items = dg_allocate(allocator, mesh->triangle_count, sizeof *items);
    if (!items) return false;
    for (uint32_t i = 0; i < mesh->triangle_count; i++) items[i] = item_of_triangle(mesh, i);
    bool done = dg_layout_build(layout, items, mesh->triangle_count, allocator);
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

static dg_mesh_tree *pack_mesh(const dg_layout *layout, const dg_mesh *mesh) {
    uint64_t leaf_bytes = (uint64_t)layout->leaves.count * sizeof(dg_mesh_leaf);
    size_t node_bytes = layout->nodes.count * sizeof(dg_mesh_node);
    uint64_t bytes = sizeof(dg_mesh_tree) + MESH_ALIGNMENT + leaf_bytes + node_bytes;
    if ((size_t)bytes != bytes) return NULL;
    dg_mesh_tree *tree = dg_allocate(layout->allocator, 1, (size_t)bytes);
    if (!tree) return NULL;

    char *start = (char *)(tree + 1);
    start += MESH_ALIGNMENT - (uintptr_t)start % MESH_ALIGNMENT;
    const dg_float_box *box = &layout->bounds;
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
    dg_status status = check_mesh(mesh);
    if (status != DG_OK) return status;
    dg_layout layout = {.allocator = allocator};
    dg_mesh_tree *tree = lay_out_mesh(&layout, mesh, allocator) ? pack_mesh(&layout, mesh) : NULL;
    dg_layout_release(&layout);
    if (!tree) return dg_fail(DG_ERROR_MEMORY, "there is no memory for the mesh");
    *out = tree;
    return DG_OK;
}

void dg_mesh_tree_destroy(dg_mesh_tree *tree, const dg_allocator *allocator) {
    dg_release(allocator, tree, 1, tree->bytes);
}
