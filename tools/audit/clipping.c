#include "audit/clipping.h"

#include "figure/dvec3.h"

#include <string.h>

#define FACE_COUNT 6
/// A face adds one corner to a convex polygon. The rest is room for rounding.
#define MOST_CORNERS 24
/// Metres. An eye that lies in a surface touches it at one point, which rounding would lose.
#define TOUCH_SLACK 1e-9

/// Holds the points p, relative to the eye, for which dot(normal, p) <= offset.
typedef struct face {
    dg_dvec3 normal;
    double offset;
} face;

typedef struct volume {
    dg_dvec3 eye;
    face faces[FACE_COUNT];
    const opening *cut;
} volume;

dg_dvec3 pose_rotate(const double *q, dg_dvec3 v) {
    dg_dvec3 axis = {q[0], q[1], q[2]};
    dg_dvec3 turn = dvec3_cross(axis, dvec3_add(dvec3_cross(axis, v), dvec3_scale(v, q[3])));
    return dvec3_add(v, dvec3_scale(turn, 2 / (dvec3_dot(axis, axis) + q[3] * q[3])));
}

static size_t trim(dg_dvec3 *corners, size_t count, const face *by) {
    dg_dvec3 kept[MOST_CORNERS];
    size_t kept_count = 0;
    for (size_t i = 0; i < count && kept_count + 2 <= MOST_CORNERS; i++) {
        dg_dvec3 a = corners[i], b = corners[(i + 1) % count];
        double out_a = dvec3_dot(by->normal, a) - by->offset - TOUCH_SLACK;
        double out_b = dvec3_dot(by->normal, b) - by->offset - TOUCH_SLACK;
        if (out_a <= 0) kept[kept_count++] = a;
        if (out_a * out_b < 0) kept[kept_count++] = dvec3_mix(a, b, out_a / (out_a - out_b));
    }
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

static bool touches(const level_triangle *triangle, void *context) {
    const volume *inside = context;
    dg_dvec3 corners[MOST_CORNERS];
    size_t count = 3;
    for (size_t i = 0; i < count; i++) corners[i] = dvec3_sub(triangle->corners[i], inside->eye);
    for (int i = 0; i < FACE_COUNT && count > 0; i++)
        count = trim(corners, count, &inside->faces[i]);
    for (size_t i = 0; i < count; i++)
        if (!opening_removes(inside->cut, triangle, dvec3_add(inside->eye, corners[i])))
            return true;
    return false;
}

bool pose_clips(const surfaces *all, const pose_row *pose, double aspect, const opening *cut) {
    // At a depth d, the volume's half height is base + slope * d.
    double base = pose->height / 2, slope = base > 0 ? 0 : tan(pose->fov_y / 2);
    volume inside = {pose->eye,
                     {{{0, 0, -1}, pose->near_clip},
                      {{0, 0, 1}, 0},
                      {{0, 1, slope}, base},
                      {{0, -1, slope}, base},
                      {{1, 0, slope * aspect}, base * aspect},
                      {{-1, 0, slope * aspect}, base * aspect}},
                     cut};
    for (int i = 0; i < FACE_COUNT; i++)
        inside.faces[i].normal = pose_rotate(pose->rotation, inside.faces[i].normal);
    double reach = hypot(pose->near_clip, (base + slope * pose->near_clip) * hypot(1, aspect));
    swept_box around = {pose->eye, pose->eye, {reach, reach, reach}};
    return surfaces_search(all, &around, touches, &inside);
}
