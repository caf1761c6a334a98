#include "io/box.h"

#include <math.h>

bool level_add_box(level *to, box shape, failure *why) {
    // A corner's bits pick its x, y and z. Faces wind anticlockwise, seen from outside.
    static const int FACES[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    dg_dvec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (dg_dvec3){shape.x[i & 1], shape.y[(i >> 1) & 1], shape.z[i >> 2]};
    for (int i = 0; i < 12; i++) {
        const int *face = FACES[i / 2];
        level_triangle half = {
            {corners[face[0]], corners[face[1 + i % 2]], corners[face[2 + i % 2]]}};
        if (!level_add(to, &half, why)) return false;
    }
    return true;
}

static void widen(double ends[2], double value) {
    ends[0] = fmin(ends[0], value);
    ends[1] = fmax(ends[1], value);
}

void box_include(box *bounds, dg_dvec3 point) {
    widen(bounds->x, point.x);
    widen(bounds->y, point.y);
    widen(bounds->z, point.z);
}

box level_box(const level *from) {
    box bounds = {{INFINITY, -INFINITY}, {INFINITY, -INFINITY}, {INFINITY, -INFINITY}};
    for (size_t i = 0; i < 3 * from->triangle_count; i++)
        box_include(&bounds, from->triangles[i / 3].corners[i % 3]);
    return bounds;
}
