#include "view/matrix.h"

#include <float.h>
#include <math.h>

dg_matrix dg_matrix_mul(const dg_matrix *a, const dg_matrix *b) {
    dg_matrix product = {0};
    for (int row = 0; row < 4; row++) {
        for (int k = 0; k < 4; k++) {
            for (int column = 0; column < 4; column++)
                product.at[row][column] += a->at[row][k] * b->at[k][column];
        }
    }
    return product;
}

static void swap_and_scale_row(dg_matrix *matrix, int row, int from, double factor) {
    for (int column = 0; column < 4; column++) {
        double moved = matrix->at[from][column];
        matrix->at[from][column] = matrix->at[row][column];
        matrix->at[row][column] = moved * factor;
    }
}

// Gauss-Jordan elimination, since an oblique projection has no short closed form.
dg_matrix dg_matrix_inverse(dg_matrix matrix) {
    dg_matrix inverse = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    for (int k = 0; k < 4; k++) {
        int pivot = k;
        for (int row = k + 1; row < 4; row++) {
            if (fabs(matrix.at[row][k]) > fabs(matrix.at[pivot][k])) pivot = row;
        }
        double factor = 1 / matrix.at[pivot][k];
        swap_and_scale_row(&matrix, k, pivot, factor);
        swap_and_scale_row(&inverse, k, pivot, factor);
        for (int row = 0; row < 4; row++) {
            double share = row == k ? 0 : matrix.at[row][k];
            for (int column = 0; column < 4; column++) {
                matrix.at[row][column] -= share * matrix.at[k][column];
                inverse.at[row][column] -= share * inverse.at[k][column];
            }
        }
    }
    return inverse;
}

bool dg_matrix_export(dg_matrix matrix, dg_mat4 *out) {
    for (int i = 0; i < 16; i++) {
        double element = matrix.at[i % 4][i / 4];
        if (!(fabs(element) <= FLT_MAX)) return false;
        out->m[i] = (float)element;
    }
    return true;
}
