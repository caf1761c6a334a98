// The surface of a convex shape, which Godot gives as points alone. Each point in turn replaces the
// faces that it sees with a fan from their horizon.
#include "engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static dg_dvec3 between(dg_vec3 from, dg_vec3 to) {
    return (dg_dvec3){(double)to.x - from.x, (double)to.y - from.y, (double)to.z - from.z};
}

static dg_dvec3 cross(dg_dvec3 a, dg_dvec3 b) {
    return (dg_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double dot(dg_dvec3 a, dg_dvec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static dg_dvec3 normal_of(const dg_vec3 *points, const uint32_t face[3]) {
    return cross(between(points[face[0]], points[face[1]]),
                 between(points[face[0]], points[face[2]]));
}

static double height_over(const dg_vec3 *points, const uint32_t face[3], uint32_t point) {
    dg_dvec3 normal = normal_of(points, face);
    return dot(normal, between(points[face[0]], points[point])) /
           fmax(sqrt(dot(normal, normal)), 1e-300);
}

// Each corner is the furthest point from those before it. Returns the first edge's length.
static double find_tetrahedron(const dg_vec3 *points, uint32_t count, uint32_t corners[4]) {
    double furthest[4] = {0};
    for (int k = 1; k < 4; k++) {
        for (uint32_t i = 0; i < count; i++) {
            dg_dvec3 away = k == 1 ? between(points[0], points[i])
                                   : normal_of(points, (uint32_t[]){0, corners[1], i});
            double distance =
                k == 3 ? fabs(height_over(points, corners, i)) : sqrt(dot(away, away));
            if (distance <= furthest[k]) continue;
            furthest[k] = distance;
            corners[k] = i;
        }
    }
    return furthest[1];
}

static bool has_edge(const uint32_t *faces, size_t count, uint32_t from, uint32_t to) {
    for (size_t i = 0; i < 3 * count; i++)
        if (faces[i] == from && faces[i - i % 3 + (i + 1) % 3] == to) return true;
    return false;
}

uint32_t *convex_hull(const dg_vec3 *points, uint32_t count, uint32_t *triangle_count) {
    uint32_t corners[4] = {0};
    double size = find_tetrahedron(points, count, corners), slack = 1e-6 * size;
    uint32_t *faces = resized(NULL, 6 * sizeof *faces), *seen = NULL;
    size_t kept = 2;
    // It starts as a triangle with two sides, which the fourth corner then blows up.
    memcpy(faces, (uint32_t[]){0, corners[1], corners[2], 0, corners[2], corners[1]},
           6 * sizeof *faces);
    if (fabs(height_over(points, corners, corners[3])) <= slack) {
        // Triangles from one point to every pair cover a flat shape, whatever its order.
        for (uint32_t i = 1; i < count * count; i++) {
            if (i / count >= i % count) continue;
            faces = resized(faces, 3 * ++kept * sizeof *faces);
            memcpy(faces + 3 * (kept - 1), (uint32_t[]){0, i / count, i % count},
                   3 * sizeof *faces);
        }
        count = 0;
    }
    for (uint32_t turn = 0; turn < count; turn++) {
        uint32_t point = turn == 0 ? corners[3] : turn;
        size_t total = kept, seen_count = 0;
        seen = resized(seen, 3 * total * sizeof *seen);
        kept = 0;
        for (size_t i = 0; i < total; i++) {
            bool is_seen = height_over(points, faces + 3 * i, point) > slack;
            memmove(is_seen ? seen + 3 * seen_count++ : faces + 3 * kept++, faces + 3 * i,
                    3 * sizeof *faces);
        }
        faces = resized(faces, 3 * (kept + 3 * seen_count) * sizeof *faces);
        for (size_t i = 0; i < 3 * seen_count; i++) {
            uint32_t from = seen[i], to = seen[i - i % 3 + (i + 1) % 3];
            if (!has_edge(seen, seen_count, to, from))
                memcpy(faces + 3 * kept++, (uint32_t[]){from, to, point}, 3 * sizeof *faces);
        }
    }
    free(seen);
    *triangle_count = (uint32_t)kept;
    return faces;
}
