// The lap: a closed line through waypoints, with its corners rounded off.
#include "course/course.h"

#include <math.h>
#include <stdlib.h>

#define SPEED 4.5
#define ROWS_A_SECOND 60.0
#define ROUNDING_PASSES 4
/// The player faces along the chord between the rows this far behind and ahead.
#define HEADING_REACH 20

static const dg_dvec3 WAYPOINTS[] = {
    // Between the pillars.
    {0, 0, 1},
    {0, 0, -1},
    {-0.5, 0, -4.7},
    {-3.6, 0, -4.7},
    {-3.6, 0, -8.3},
    {3.6, 0, -8.3},
    {3.6, 0, -11.6},
    {0, 0, -11.6},
    // Through the doorway, and around the hall's column.
    {0, 0, -13.5},
    {0, 0, -16},
    {-4.2, 0, -16},
    {-4.2, 0, -23.2},
    {1, 0, -23.2},
    {3, 0, -21.8},
    // Along the corridor and through the low room.
    {5, 0, -21.8},
    {14, 0, -21.8},
    {16, 0, -22.6},
    {18, 0, -22.6},
    {18, 0, -20.8},
    {16.5, 0, -20.4},
    // Over the stairs. The extra points keep the rounding from cutting into them.
    {16.5, 0, -18.2},
    {16.5, 0, -17.4},
    {16.5, 0.2, -17},
    {16.5, 2.2, -13},
    {16.5, 2.4, -12.6},
    {16.5, 2.4, -12.2},
    {16.5, 2.4, -8.8},
    {16.5, 2.4, -8.4},
    {16.5, 2.2, -8},
    {16.5, 0.2, -4},
    {16.5, 0, -3.6},
    {16.5, 0, -3.2},
    // Up one side of the thin wall, and back down the other.
    {16.5, 0, 0},
    {10.6, 0, 0},
    {10.6, 0, -6.5},
    {10.6, 0, -8},
    {9.4, 0, -8},
    {9.4, 0, -6.5},
    {9.4, 0, 1},
    {7, 0, 4},
    {0, 0, 4},
};

enum {
    WAYPOINT_COUNT = sizeof WAYPOINTS / sizeof *WAYPOINTS,
    POINT_COUNT = WAYPOINT_COUNT << ROUNDING_PASSES,
};

static dg_dvec3 between(dg_dvec3 a, dg_dvec3 b, double t) {
    return (dg_dvec3){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t};
}

/// Chaikin's corner cutting. Working backwards lets each pass double the points in place.
static void round_corners(dg_dvec3 points[POINT_COUNT]) {
    for (size_t i = 0; i < WAYPOINT_COUNT; i++) points[i] = WAYPOINTS[i];
    for (size_t count = WAYPOINT_COUNT; count < POINT_COUNT; count *= 2) {
        dg_dvec3 to = points[0];
        for (size_t i = count; i-- > 0;) {
            dg_dvec3 from = points[i];
            points[2 * i] = between(from, to, 0.25);
            points[2 * i + 1] = between(from, to, 0.75);
            to = from;
        }
    }
}

static double segment_length(const dg_dvec3 points[POINT_COUNT], size_t segment) {
    dg_dvec3 a = points[segment], b = points[(segment + 1) % POINT_COUNT];
    return hypot(hypot(b.x - a.x, b.z - a.z), b.y - a.y);
}

static void walk(const dg_dvec3 points[POINT_COUNT], route_row *rows, size_t count) {
    size_t segment = 0;
    double along = 0;
    for (size_t i = 0; i < count; i++) {
        while (along > segment_length(points, segment)) along -= segment_length(points, segment++);
        rows[i].t = (double)i / ROWS_A_SECOND;
        rows[i].dt = i ? rows[i].t - rows[i - 1].t : 0;
        rows[i].position = between(points[segment], points[(segment + 1) % POINT_COUNT],
                                   along / segment_length(points, segment));
        along += SPEED / ROWS_A_SECOND;
    }
}

static void look_around(route_row *rows, size_t count) {
    double heading = 0;
    for (size_t i = 0; i < count; i++) {
        dg_dvec3 behind = rows[(i + count - HEADING_REACH) % count].position;
        dg_dvec3 ahead = rows[(i + HEADING_REACH) % count].position;
        double facing = atan2(behind.x - ahead.x, behind.z - ahead.z) * (180 / DG_PI);
        heading += remainder(facing - heading, 360);
        rows[i].yaw = heading + 70 * sin(2 * DG_PI * rows[i].t / 5);
        rows[i].pitch = -15 + 25 * sin(2 * DG_PI * rows[i].t / 7);
    }
}

bool course_route(route_row **rows, size_t *count, failure *why) {
    dg_dvec3 points[POINT_COUNT];
    round_corners(points);
    double length = 0;
    for (size_t i = 0; i < POINT_COUNT; i++) length += segment_length(points, i);

    *count = (size_t)(length / SPEED * ROWS_A_SECOND);
    *rows = calloc(*count, sizeof **rows);
    if (!*rows) return fail(why, "there is not enough memory for the route");
    walk(points, *rows, *count);
    look_around(*rows, *count);
    return true;
}
