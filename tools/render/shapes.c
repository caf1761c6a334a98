// Every shape is a few boxes with rounded edges. Fully rounded, a box is a ball or a capsule.
#include "render/passes.h"

#include <math.h>

/// A face's grid has this many steps across each rounded edge, and one across the flat.
#define EDGE_STEPS 3
#define GRID_STEPS (2 * EDGE_STEPS + 1)

typedef enum paint { OWN, PALE, DARK, LAMP, TAIL_LAMP } paint;

static const float PAINTS[][4] = {
    [OWN] = {0, 0, 0, 0},
    [PALE] = {0.97f, 0.96f, 0.93f, 1},
    [DARK] = {0.17f, 0.2f, 0.27f, 1},
    [LAMP] = {1, 0.95f, 0.6f, 1},
    [TAIL_LAMP] = {0.9f, 0.1f, 0.1f, 1},
};

typedef struct block {
    int shape;
    paint paint;
    float centre[3], half_size[3], rounding;
    /// It has a twin on the other side.
    bool paired;
} block;

static const block BLOCKS[] = {
    // A visor in front and a pack behind show the way that it faces.
    {RENDER_CHARACTER, OWN, {0, 1.12f, 0}, {0.21f, 0.32f, 0.14f}, 0.12f, false},
    {RENDER_CHARACTER, PALE, {0, 1.625f, 0}, {0.17f, 0.175f, 0.18f}, 0.16f, false},
    {RENDER_CHARACTER, DARK, {0, 1.63f, -0.1f}, {0.14f, 0.075f, 0.11f}, 0.07f, false},
    {RENDER_CHARACTER, PALE, {0, 1.19f, 0.17f}, {0.14f, 0.18f, 0.07f}, 0.05f, false},
    {SHAPE_ARM, OWN, {0, -0.2f, 0}, {0.06f, 0.27f, 0.065f}, 0.06f, false},
    {SHAPE_ARM, PALE, {0, -0.49f, 0}, {0.06f, 0.07f, 0.06f}, 0.06f, false},
    {SHAPE_LEG, DARK, {0, -0.38f, 0}, {0.085f, 0.44f, 0.09f}, 0.08f, false},
    {SHAPE_LEG, PALE, {0, -0.82f, -0.05f}, {0.09f, 0.06f, 0.15f}, 0.05f, false},

    {RENDER_VEHICLE, OWN, {0, 0.58f, 0}, {0.88f, 0.3f, 2}, 0.2f, false},
    {RENDER_VEHICLE, DARK, {0, 0.98f, 0.3f}, {0.72f, 0.34f, 1}, 0.3f, false},
    {RENDER_VEHICLE, DARK, {0.82f, 0.36f, -1.25f}, {0.17f, 0.36f, 0.36f}, 0.17f, true},
    {RENDER_VEHICLE, DARK, {0.82f, 0.36f, 1.25f}, {0.17f, 0.36f, 0.36f}, 0.17f, true},
    {RENDER_VEHICLE, LAMP, {0.52f, 0.64f, -1.97f}, {0.18f, 0.07f, 0.05f}, 0.04f, true},
    {RENDER_VEHICLE, TAIL_LAMP, {0.52f, 0.64f, 1.97f}, {0.18f, 0.06f, 0.05f}, 0.04f, true},

    {RENDER_BOX, OWN, {0, 0, 0}, {0.5f, 0.5f, 0.5f}, 0.03f, false},
    {RENDER_SPHERE, OWN, {0, 0, 0}, {0.5f, 0.5f, 0.5f}, 0.5f, false},
};

/// The corners of a square's two triangles, anticlockwise.
static const int SQUARE[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

/// A point of the grid on the face that looks along `axis`, towards `side`.
static vertex grid_point(const block *of, int axis, float side, int u, int v) {
    float normal[3], corner[3], position[3];
    normal[axis] = corner[axis] = side;
    for (int i = 1; i <= 2; i++) {
        int step = i == 1 ? u : v, beyond = step > EDGE_STEPS;
        float flip = i == 1 ? side : 1; // Keeps the far face's winding.
        normal[(axis + i) % 3] = flip * (float)(step - beyond - EDGE_STEPS) / EDGE_STEPS;
        corner[(axis + i) % 3] = beyond ? flip : -flip;
    }
    float length = hypotf(hypotf(normal[0], normal[1]), normal[2]);
    for (int i = 0; i < 3; i++) {
        normal[i] /= length;
        position[i] = of->centre[i] + corner[i] * (of->half_size[i] - of->rounding) +
                      normal[i] * of->rounding;
    }
    const float *color = PAINTS[of->paint];
    return (vertex){{position[0], position[1], position[2]},
                    {normal[0], normal[1], normal[2]},
                    {color[0], color[1], color[2], color[3]}};
}

static void add_block(vertex_list *to, const block *added) {
    for (int face = 0; face < 6; face++)
        for (int cell = 0; cell < GRID_STEPS * GRID_STEPS; cell++)
            for (int k = 0; k < 6; k++)
                vertex_list_add(to, grid_point(added, face / 2, face % 2 ? 1.0f : -1.0f,
                                               cell % GRID_STEPS + SQUARE[k][0],
                                               cell / GRID_STEPS + SQUARE[k][1]));
}

bool shapes_create(mesh out[SHAPE_COUNT]) {
    vertex_list lists[SHAPE_COUNT] = {0};
    for (size_t i = 0; i < sizeof BLOCKS / sizeof *BLOCKS; i++) {
        block each = BLOCKS[i];
        add_block(&lists[each.shape], &each);
        each.centre[0] = -each.centre[0];
        if (each.paired) add_block(&lists[each.shape], &each);
    }
    for (int k = 0; k < 6; k++) {
        dg_vec3 corner = {(float)SQUARE[k][0] - 0.5f, (float)SQUARE[k][1] - 0.5f, 0};
        vertex_list_add(&lists[RENDER_SPRITE], (vertex){.position = corner, .normal.z = 1});
    }
    bool ok = true;
    for (int i = 0; i < SHAPE_COUNT; i++) ok = mesh_take(&out[i], &lists[i]) && ok;
    return ok;
}
