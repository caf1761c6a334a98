// Transforms in doubles. Floats would put a mesh that is 1e7 m away on a 1 m grid.
#ifndef TOOLS_IO_AFFINE_H
#define TOOLS_IO_AFFINE_H

#include "figure/dvec3.h"

/// The top three rows of a matrix.
typedef struct affine {
    double m[3][4];
} affine;

#define AFFINE_IDENTITY ((affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

static inline affine affine_compose(const affine *parent, const affine *child) {
    affine product = {0};
    for (int row = 0; row < 3; row++) {
        product.m[row][3] = parent->m[row][3];
        for (int column = 0; column < 4; column++)
            for (int k = 0; k < 3; k++)
                product.m[row][column] += parent->m[row][k] * child->m[k][column];
    }
    return product;
}

static inline dg_dvec3 affine_row(const affine *of, int row) {
    return (dg_dvec3){of->m[row][0], of->m[row][1], of->m[row][2]};
}

static inline dg_dvec3 affine_apply(const affine *by, dg_dvec3 point) {
    return (dg_dvec3){dvec3_dot(affine_row(by, 0), point) + by->m[0][3],
                      dvec3_dot(affine_row(by, 1), point) + by->m[1][3],
                      dvec3_dot(affine_row(by, 2), point) + by->m[2][3]};
}

static inline bool affine_mirrors(const affine *by) {
    return dvec3_dot(affine_row(by, 0), dvec3_cross(affine_row(by, 1), affine_row(by, 2))) < 0;
}

static inline bool points_equal(dg_dvec3 a, dg_dvec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

#endif
