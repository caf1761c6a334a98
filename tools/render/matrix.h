// Where a thing is drawn: just enough of matrices to place a mesh.
#ifndef TOOLS_RENDER_MATRIX_H
#define TOOLS_RENDER_MATRIX_H

#include <dollygrip/view.h>

/// The subtraction comes before the narrowing, which is what keeps a far place steady.
static inline dg_vec3 relative_to(dg_dvec3 origin, dg_dvec3 point) {
    return (dg_vec3){(float)(point.x - origin.x), (float)(point.y - origin.y),
                     (float)(point.z - origin.z)};
}

/// Scales, rotates and then moves. A rotation that is not valid is taken for none.
static inline dg_mat4 matrix_placing(dg_vec3 position, dg_quat rotation, dg_vec3 scale) {
    dg_vec3 axes[3] = {{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}};
    for (int i = 0; i < 3; i++) (void)dg_quat_rotate(&rotation, &axes[i], &axes[i]);
    return (dg_mat4){{axes[0].x, axes[0].y, axes[0].z, 0, axes[1].x, axes[1].y, axes[1].z, 0,
                      axes[2].x, axes[2].y, axes[2].z, 0, position.x, position.y, position.z, 1}};
}

static inline dg_mat4 matrix_product(const dg_mat4 *a, const dg_mat4 *b) {
    dg_mat4 product = {0};
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            for (int k = 0; k < 4; k++)
                product.m[4 * column + row] += a->m[4 * k + row] * b->m[4 * column + k];
    return product;
}

#endif
