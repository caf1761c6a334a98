// A flight against walls: a sphere that is swept, and slides along whatever it meets.
#include "control/flight_state.h"
#include "scene/scene_query.h"

enum { FLIGHT_PUSHES = 4, FLIGHT_SLIDES = 5 };

// The sphere stops this many metres short of a wall, so that the next sweep starts clear of it.
static const double FLIGHT_SKIN = 0.005;

typedef struct flight_sphere {
    vec3 centre;
    double radius;
} flight_sphere;

// Pushes the sphere out of anything that has moved into it, or that it was placed in. Where it
// cannot get free it shrinks to the room that there is, so it can leave but not go deeper.
static flight_sphere free_flight_sphere(dg_scene_query *scene_query, vec3 start, double radius) {
    flight_sphere best = {start, -HUGE_VAL};
    double room_at_start = 0;
    vec3 centre = start;
    for (int i = 0; i < FLIGHT_PUSHES; i++) {
        dg_contact contact = dg_probe_overlap(scene_query, DG_PURPOSE_GUARD, centre, radius);
        double room = dg_is_clear(&contact) ? radius : radius - contact.depth - FLIGHT_SKIN;
        if (i == 0) room_at_start = room;
        if (room > best.radius + FLIGHT_SKIN / 2) best = (flight_sphere){centre, room};
        if (!dg_is_hit(&contact)) break;
        centre = vec3_along(centre, contact.normal, contact.depth + FLIGHT_SKIN);
    }
    // In a narrow gap, a push off one wall can end beyond the other.
    bool crosses = room_at_start > 0 && !vec3_equal(best.centre, start) &&
                   !dg_way_is_clear(scene_query, DG_PURPOSE_PATH, start, best.centre, 0);
    return crosses ? (flight_sphere){start, room_at_start} : best;
}

static bool leads_into_a_wall(vec3 way, const vec3 *normals, int count) {
    for (int i = 0; i < count; i++) {
        if (vec3_dot(way, normals[i]) < -1e-9 * vec3_length(way)) return true;
    }
    return false;
}

// What is left of a way by the walls met so far: it runs along the last, or along its crease with
// an earlier one, or ends in a corner.
static vec3 way_along_walls(vec3 way, const vec3 *normals, int count) {
    if (!leads_into_a_wall(way, normals, count)) return way;
    for (int i = count - 1; i >= 0; i--) {
        vec3 along = vec3_across(way, normals[i]);
        if (vec3_dot(way, normals[i]) < 0 && !leads_into_a_wall(along, normals, count))
            return along;
    }
    for (int i = 0; i < count - 1; i++) {
        vec3 crease = vec3_direction(vec3_cross(normals[i], normals[count - 1]), VEC3_ZERO);
        vec3 along = vec3_scale(crease, vec3_dot(way, crease));
        if (!vec3_is_zero(along) && !leads_into_a_wall(along, normals, count)) return along;
    }
    return VEC3_ZERO;
}

// Each leg is swept, the lift off the last wall included, so the sphere never crosses a surface.
static vec3 slide_flight_sphere(dg_scene_query *scene_query, flight_sphere sphere, vec3 way,
                                vec3 *velocity) {
    vec3 normals[FLIGHT_SLIDES];
    vec3 lift = VEC3_ZERO;
    for (int count = 0; count < FLIGHT_SLIDES;) {
        vec3 leg = vec3_add(way, lift);
        double length = vec3_length(leg);
        if (length < 1e-9) break;
        vec3 direction = vec3_scale(leg, 1 / length);
        dg_contact contact = dg_probe_sweep(scene_query, DG_PURPOSE_PATH, sphere.centre, direction,
                                            length, sphere.radius);
        if (dg_is_clear(&contact)) return vec3_add(sphere.centre, leg);
        if (!dg_is_hit(&contact)) break;

        double approach = dg_max(-vec3_dot(direction, contact.normal), 1e-9);
        double advance = dg_max(contact.distance - FLIGHT_SKIN / approach, 0);
        double gap = (contact.distance - advance) * approach;
        sphere.centre = vec3_along(sphere.centre, direction, advance);
        normals[count++] = contact.normal;
        way = way_along_walls(vec3_scale(way, 1 - advance / length), normals, count);
        *velocity = way_along_walls(*velocity, normals, count);
        lift = vec3_scale(contact.normal, dg_max(FLIGHT_SKIN / 2 - gap, 0));
    }
    return sphere.centre;
}

dg_status dg_flight_slide(dg_flight_draft *draft, const dg_scene *scene, dg_filter filter,
                          vec3 position, vec3 *travel) {
    const dg_converter *space = &draft->converter;
    if (!filter.mask) filter.mask = DG_ALL_LAYERS;
    dg_scene_query scene_query = {
        .scene = scene, .converter = space, .filter = filter, .budget = UINT32_MAX};
    vec3 start = dg_point_in(space, position);
    flight_sphere sphere =
        free_flight_sphere(&scene_query, start, dg_length_in(space, draft->settings->radius));
    // A flight that is buried in something solid may go anywhere, or it could never get out.
    if (sphere.radius > 0) {
        *travel =
            vec3_sub(slide_flight_sphere(&scene_query, sphere, *travel, &draft->velocity), start);
    }
    return dg_scene_status(scene_query.problem);
}
