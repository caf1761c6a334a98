// Matrices in doubles, for column vectors. A view narrows one only when it is finished.
#ifndef DG_VIEW_MATRIX_H
#define DG_VIEW_MATRIX_H

#include <dollygrip/view.h>

typedef struct dg_matrix {
    /// By row, and then column.
    double at[4][4];
} dg_matrix;

/// `b`, followed by `a`.
dg_matrix dg_matrix_mul(const dg_matrix *a, const dg_matrix *b);

/// Not finite for a singular matrix.
dg_matrix dg_matrix_inverse(dg_matrix matrix);

/// False when an element does not fit in a float.
bool dg_matrix_export(dg_matrix matrix, dg_mat4 *out);

#endif
