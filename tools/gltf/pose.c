// Where a take's camera is, through all its parents.
#include "gltf/take.h"

#include <math.h>
#include <string.h>

static void cross(const double *a, const double *b, double *out) {
    for (size_t i = 0; i < 3; i++)
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

static bool normalise(double *numbers, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) sum += numbers[i] * numbers[i];
    for (size_t i = 0; i < count; i++) numbers[i] /= sqrt(sum);
    return sum > 0 && isfinite(sum);
}

static void rotate(const double *rotation, double *vector) {
    double once[3], twice[3];
    cross(rotation, vector, once);
    cross(rotation, once, twice);
    for (size_t i = 0; i < 3; i++) vector[i] += 2 * (rotation[3] * once[i] + twice[i]);
}

/// The camera's origin and two of its axes, in some node's frame.
enum { ORIGIN, UP, BACK, PARTS };

static void apply_matrix(const double *matrix, double parts[PARTS][3]) {
    for (size_t part = 0; part < PARTS; part++) {
        double x = parts[part][0], y = parts[part][1], z = parts[part][2];
        for (size_t i = 0; i < 3; i++)
            parts[part][i] = matrix[i] * x + matrix[4 + i] * y + matrix[8 + i] * z;
    }
    for (size_t i = 0; i < 3; i++) parts[ORIGIN][i] += matrix[12 + i];
}

static bool apply_properties(const gltf_link *link, gltf_moment when, double parts[PARTS][3]) {
    double now[GLTF_NODE_PROPERTIES][4];
    for (size_t i = 0; i < GLTF_NODE_PROPERTIES; i++) {
        memcpy(now[i], link->properties[i].at_rest, sizeof now[i]);
        gltf_curve_at(&link->properties[i].curve, when, now[i]);
    }
    if (!normalise(now[GLTF_ROTATION], 4)) return false;
    for (size_t part = 0; part < PARTS; part++) {
        for (size_t i = 0; i < 3; i++) parts[part][i] *= now[GLTF_SCALE][i];
        rotate(now[GLTF_ROTATION], parts[part]);
    }
    for (size_t i = 0; i < 3; i++) parts[ORIGIN][i] += now[GLTF_TRANSLATION][i];
    return true;
}

// Each row is the quaternion times one of its own components; the largest is the most exact.
static void rotation_of_axes(const double *x, const double *y, const double *z, double *out) {
    const double rows[4][4] = {
        {1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]},
        {x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]},
        {z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]},
        {y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]},
    };
    size_t best = 0;
    for (size_t i = 1; i < 4; i++)
        if (rows[i][i] > rows[best][best]) best = i;
    memcpy(out, rows[best], sizeof rows[best]);
}

static bool apply_links(const gltf_take *take, gltf_moment when, double parts[PARTS][3]) {
    for (const gltf_link *link = take->links; link < take->links + take->link_count; link++) {
        if (link->has_matrix)
            apply_matrix(link->matrix, parts);
        else if (!apply_properties(link, when, parts))
            return false;
    }
    return true;
}

void gltf_take_place(const gltf_take *take, double point[3]) {
    double parts[PARTS][3] = {[ORIGIN] = {point[0], point[1], point[2]}};
    (void)apply_links(take, (gltf_moment){0}, parts);
    memcpy(point, parts[ORIGIN], sizeof parts[ORIGIN]);
}

bool gltf_take_pose(const gltf_take *take, gltf_moment when, double position[3],
                    double rotation[4]) {
    double parts[PARTS][3] = {[UP] = {0, 1, 0}, [BACK] = {0, 0, 1}}, right[3];
    if (!apply_links(take, when, parts)) return false;
    memcpy(position, parts[ORIGIN], sizeof parts[ORIGIN]);
    // Uneven scale shears the axes. The view direction is kept, and up is made square to it.
    cross(parts[UP], parts[BACK], right);
    if (!normalise(parts[BACK], 3) || !normalise(right, 3)) return false;
    cross(parts[BACK], right, parts[UP]);
    rotation_of_axes(right, parts[UP], parts[BACK], rotation);
    return normalise(rotation, 4);
}
