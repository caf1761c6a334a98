#include "io/level.h"
#include "play/body.h"
#include "play/scene.h"

#define CANDIDATES 512
#define DIRECTIONS 12
#define EYE_HEIGHT 1.45
/// How far a wall counts as enclosing, and how much room in each direction is enough.
#define SIGHT 40.0
#define ROOM 6.0
/// Ground that is further above or below than this makes the place a pit or a post.
#define LEVEL_ENOUGH 0.3

/// The area of a triangle that is nearly level, and otherwise 0. It is negative if it faces down.
static double floor_area(const level_triangle *triangle) {
    dg_dvec3 a = between(triangle->corners[0], triangle->corners[1]);
    dg_dvec3 b = between(triangle->corners[0], triangle->corners[2]);
    dg_dvec3 normal = dvec3_cross(a, b);
    return fabs(normal.y) > 0.9 * dvec3_length(normal) ? normal.y / 2 : 0;
}

// By the root of the area, so that a vast plane under the level does not take every candidate.
static double weight_of(const level_triangle *triangle) { return sqrt(fabs(floor_area(triangle))); }

// Successive indices spread evenly over the triangle, and the first is at its centre.
static dg_dvec3 point_in(const level_triangle *triangle, int index) {
    double u = fmod(1.0 / 3 + index * 0.7548777, 1), v = fmod(1.0 / 3 + index * 0.5698403, 1);
    if (u + v > 1) {
        u = 1 - u;
        v = 1 - v;
    }
    const dg_dvec3 *corners = triangle->corners;
    return moved(moved(corners[0], between(corners[0], corners[1]), u),
                 between(corners[0], corners[2]), v);
}

static double clear_length(const dg_world *world, dg_dvec3 from, dg_dvec3 along, double most) {
    dg_query query = {.from = from, .to = moved(from, along, most)};
    dg_hit hit = {0};
    return dg_world_segment(world, &query, &hit) == DG_QUERY_HIT ? hit.fraction * most : most;
}

static bool has_headroom(const dg_world *world, dg_dvec3 feet) {
    dg_query query = {.from = raised(feet, 0.5),
                      .to = raised(feet, EYE_HEIGHT),
                      .radius = (float)CHARACTER_RADIUS};
    dg_hit hit = {0};
    return dg_world_sweep(world, &query, &hit) == DG_QUERY_CLEAR;
}

static double score_place(const dg_world *world, spawn *place) {
    dg_dvec3 eye = raised(place->feet, EYE_HEIGHT);
    double views[DIRECTIONS], score = 0, best_view = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        dg_dvec3 along = forward_at(2 * DG_PI * i / DIRECTIONS);
        views[i] = clear_length(world, eye, along, SIGHT);
        double room = fmin(views[i], ROOM);
        dg_dvec3 out = moved(eye, along, room / 2);
        double drop = clear_length(world, out, (dg_dvec3){0, -1, 0}, SIGHT) - EYE_HEIGHT;
        score += (fabs(drop) < LEVEL_ENOUGH ? room / ROOM : 0) + (views[i] < SIGHT ? 0.8 : 0);
    }
    for (int i = 0; i < DIRECTIONS; i++) {
        // The camera needs room behind, and a view of nothing is worth less than a long hall.
        double behind = fmin(views[(i + DIRECTIONS / 2) % DIRECTIONS], ROOM);
        double view = behind * (views[i] < SIGHT ? views[i] : SIGHT / 4);
        if (view <= best_view) continue;
        best_view = view;
        place->yaw = 2 * DG_PI * i / DIRECTIONS;
    }
    return score / DIRECTIONS;
}

static spawn in_front_of(const level *from) {
    if (from->triangle_count == 0) return (spawn){.flies = true};
    aabb bounds = level_bounds(from);
    dg_dvec3 feet = aabb_centre(&bounds);
    feet.z = bounds.z[1] + ROOM;
    return (spawn){.feet = feet, .flies = true};
}

spawn spawn_find(const level *from, const dg_world *world) {
    const level_triangle *end = from->triangles + from->triangle_count;
    double total = 0, passed = 0, best_score = 0;
    for (const level_triangle *each = from->triangles; each < end; each++) total += weight_of(each);

    spawn best = in_front_of(from);
    int tried = 0;
    for (const level_triangle *each = from->triangles; each < end; each++) {
        passed += weight_of(each);
        for (int i = 0; (tried + 0.5) * total < passed * CANDIDATES; i++, tried++) {
            spawn place = {.feet = point_in(each, i)};
            if (!has_headroom(world, place.feet)) continue;
            // What faces down is a ceiling or the bottom of a solid, unless the file is inside out.
            double score = score_place(world, &place) * (floor_area(each) > 0 ? 1 : 0.25);
            if (score <= best_score) continue;
            best_score = score;
            best = place;
        }
    }
    return best;
}
