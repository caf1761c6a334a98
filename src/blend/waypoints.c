// Finding and following a way round a wall.
#include "blend/blend.h"

#include <string.h>

// Metres. Passing nearer than this to a subject whips the view round, so each metre nearer costs as
// much as several of the way.
static const double SUBJECT_TRANSIT_RECT = 1.5;
static const double CROWDING_COST = 6;
static const double TOO_NEAR = 0.6;

enum { MAX_CORNERS = 40 };

typedef struct way_corner {
    vec3 point;
    double cost;
} way_corner;

typedef struct corner_list {
    way_corner corners[MAX_CORNERS];
    int count;
} corner_list;

static bool leg_is_clear(const dg_way_finder *finder, vec3 from, vec3 to) {
    return dg_way_is_clear(finder->scene_query, DG_PURPOSE_DETOUR, from, to, finder->radius);
}

static double distance_to_leg(vec3 point, vec3 from, vec3 to) {
    vec3 along = vec3_direction(vec3_sub(to, from), VEC3_BACK);
    double reach = dg_clamp(vec3_dot(vec3_sub(point, from), along), 0, vec3_distance(from, to));
    return vec3_distance(point, vec3_along(from, along, reach));
}

static double cost_by(const dg_way_finder *finder, vec3 start, vec3 corner, vec3 goal) {
    double nearest = dg_min(distance_to_leg(finder->goal_subject, start, corner),
                            distance_to_leg(finder->goal_subject, corner, goal));
    return vec3_distance(start, corner) + vec3_distance(corner, goal) +
           CROWDING_COST * dg_max(SUBJECT_TRANSIT_RECT - nearest, 0);
}

// Keeps the list in order of cost.
static void add_corner(const dg_way_finder *finder, vec3 start, vec3 point, vec3 goal,
                       corner_list *list) {
    way_corner corner = {point, cost_by(finder, start, point, goal)};
    int at = list->count++;
    for (; at > 0 && list->corners[at - 1].cost > corner.cost; at--)
        list->corners[at] = list->corners[at - 1];
    list->corners[at] = corner;
}

// Beside and above the middle of the straight line, what blocks it, and the subject; and along the
// two lines of sight, which pass through any doorway that a camera watches its subject by; and
// level with a much lower end or straight above it, which leads out from under a roof or over a
// house.
static void list_corners(const dg_way_finder *finder, vec3 start, vec3 goal, vec3 obstacle,
                         corner_list *list) {
    vec3 side = vec3_direction(vec3_cross(vec3_sub(goal, start), finder->up), VEC3_RIGHT);
    const vec3 centres[] = {obstacle, finder->goal_subject};
    static const double STEPS[] = {0.6, 1.4, 3};
    list->count = 0;
    for (int i = 0; i < 2; i++) {
        for (int step = 0; step < 3; step++) {
            add_corner(finder, start, vec3_along(centres[i], side, STEPS[step]), goal, list);
            add_corner(finder, start, vec3_along(centres[i], side, -STEPS[step]), goal, list);
            add_corner(finder, start, vec3_along(centres[i], finder->up, STEPS[step]), goal, list);
        }
    }
    double rise = vec3_dot(vec3_sub(goal, start), finder->up);
    vec3 low = rise > 0 ? start : goal, high = rise > 0 ? goal : start;
    const vec3 ends[] = {vec3_along(high, finder->up, -fabs(rise)),
                         vec3_along(low, finder->up, fabs(rise))};
    for (int quarter = 1; quarter < 4; quarter++) {
        for (int i = 0; i < 2 && fabs(rise) > STEPS[1]; i++)
            add_corner(finder, start, vec3_lerp(low, ends[i], quarter / 4.0), goal, list);
        add_corner(finder, start, vec3_lerp(start, finder->start_subject, quarter / 4.0), goal,
                   list);
        add_corner(finder, start, vec3_lerp(goal, finder->goal_subject, quarter / 4.0), goal, list);
    }
}

static bool take_if_clear(const dg_way_finder *finder, dg_waypoints way, dg_waypoints *out) {
    for (uint32_t i = 1; i < way.count; i++) {
        if (!leg_is_clear(finder, way.points[i - 1], way.points[i])) return false;
    }
    *out = way;
    return true;
}

bool dg_find_way(const dg_way_finder *finder, vec3 start, vec3 goal, dg_waypoints *out) {
    dg_contact straight =
        dg_probe_between(finder->scene_query, DG_PURPOSE_DETOUR, start, goal, finder->radius);
    vec3 middle = vec3_lerp(start, goal, 0.5);
    double most = HUGE_VAL;
    bool is_found = dg_is_clear(&straight);
    if (is_found) {
        *out = (dg_waypoints){{start, goal}, 2};
        most = cost_by(finder, start, middle, goal);
    } else {
        // The last resort is tried first, while there are sure to be queries for it.
        dg_waypoints by_subjects = {{start, finder->start_subject, finder->goal_subject, goal}, 4};
        is_found = take_if_clear(finder, by_subjects, out);
    }
    corner_list list;
    list_corners(finder, start, goal, dg_is_hit(&straight) ? straight.point : middle, &list);
    for (int i = 0; i < list.count && list.corners[i].cost < most; i++) {
        if (take_if_clear(finder, (dg_waypoints){{start, list.corners[i].point, goal}, 3}, out))
            return true;
    }
    return is_found;
}

// A goal that goes round a corner leaves a waypoint where it was last seen.
bool dg_move_goal(const dg_way_finder *finder, dg_waypoints *way, vec3 goal) {
    vec3 *end = &way->points[way->count - 1];
    if (vec3_equal(*end, goal) || leg_is_clear(finder, end[-1], goal)) {
        *end = goal;
        return true;
    }
    if (way->count < DG_MAX_WAYPOINTS && leg_is_clear(finder, *end, goal)) {
        way->points[way->count++] = goal;
        return true;
    }
    return dg_find_way(finder, way->points[0], goal, way);
}

static void drop_first_corner(dg_waypoints *way) {
    way->count--;
    memmove(&way->points[1], &way->points[2], (way->count - 1) * sizeof *way->points);
}

static double length_of_way(const dg_waypoints *way) {
    double length = 0;
    for (uint32_t i = 1; i < way->count; i++)
        length += vec3_distance(way->points[i - 1], way->points[i]);
    return length;
}

// Puts a corner beside the subject, or above it, in a leg that would fly through it.
static void skirt_subject(const dg_way_finder *finder, dg_waypoints *way, uint32_t leg) {
    vec3 subject = finder->goal_subject;
    vec3 *from = &way->points[leg];
    bool replaces = leg + 2 < way->count && vec3_distance(from[1], subject) < TOO_NEAR;
    vec3 to = from[1 + replaces];
    if ((!replaces && way->count == DG_MAX_WAYPOINTS) ||
        vec3_distance(way->points[0], subject) < 2 * SUBJECT_TRANSIT_RECT ||
        vec3_distance(*from, subject) < TOO_NEAR ||
        vec3_distance(to, subject) < SUBJECT_TRANSIT_RECT)
        return;
    vec3 side = vec3_direction(vec3_cross(vec3_sub(to, *from), finder->up), VEC3_RIGHT);
    if (vec3_dot(side, vec3_sub(*from, subject)) < 0) side = vec3_scale(side, -1);
    const vec3 directions[] = {side, vec3_scale(side, -1), finder->up};
    for (int i = 0; i < 3; i++) {
        vec3 corner = vec3_along(subject, directions[i], SUBJECT_TRANSIT_RECT);
        if (!leg_is_clear(finder, *from, corner) || !leg_is_clear(finder, corner, to)) continue;
        if (!replaces) memmove(from + 2, from + 1, (way->count++ - leg - 1) * sizeof *from);
        from[1] = corner;
        return;
    }
}

void dg_follow_way(const dg_way_finder *finder, dg_waypoints *way, double share, vec3 drift) {
    vec3 *points = way->points;
    for (uint32_t leg = 0; leg + 1 < way->count; leg++) {
        if (distance_to_leg(finder->goal_subject, points[leg], points[leg + 1]) >= TOO_NEAR)
            continue;
        skirt_subject(finder, way, leg);
        break;
    }
    // The next corner slides on ahead of the eye where it can, which rounds it.
    if (way->count > 2) {
        vec3 ahead = vec3_lerp(points[1], points[2], share);
        double room =
            dg_min(1.2 * TOO_NEAR, distance_to_leg(finder->goal_subject, points[0], points[1]));
        if (distance_to_leg(finder->goal_subject, points[0], ahead) >= room &&
            leg_is_clear(finder, points[0], ahead))
            points[1] = ahead;
    }
    vec3 start = points[0];
    double travel = share * length_of_way(way);
    while (way->count > 2 && travel >= vec3_distance(points[0], points[1])) {
        travel -= vec3_distance(points[0], points[1]);
        points[0] = points[1];
        drop_first_corner(way);
        // A frame's step is a straight line, so it waits at a corner that it cannot cut.
        vec3 beyond = vec3_add(points[0], vec3_limit(vec3_sub(points[1], points[0]), travel));
        if (!leg_is_clear(finder, start, beyond)) return;
    }
    points[0] = vec3_add(points[0], vec3_limit(vec3_sub(points[1], points[0]), travel));
    vec3 drifted = vec3_add(points[0], drift);
    if (!vec3_is_zero(drift) && leg_is_clear(finder, start, drifted) &&
        leg_is_clear(finder, drifted, points[1]))
        points[0] = drifted;
}
