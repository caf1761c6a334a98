// Fitting spheres into a view.
#include "rig/framing.h"

#include "base/lens.h"

// A composition point inside the padding still gets this much room, in half viewports.
static const double LEAST_FIT_ROOM = 0.02;

enum { FIT_EDGES = 4 };

/// One edge of the padded view. Its two places are measured towards it, in half viewport heights.
typedef struct fit_edge {
    vec3 outward;
    double limit, home;
} fit_edge;

static fit_edge edge_of_view(int index, dg_place home, double aspect, double padding) {
    double side = index % 2 ? -1 : 1;
    bool upright = index < 2;
    double at = side * (upright ? home.x : home.y);
    double scale = upright ? aspect : 1;
    return (fit_edge){vec3_scale(upright ? VEC3_RIGHT : VEC3_UP, side),
                      scale * dg_max(1 - 2 * padding, at + LEAST_FIT_ROOM), scale * at};
}

/// What one sphere asks of the distance or the spread at one edge, given the other of the two.
typedef double fit_demand(const fit_edge *edge, dg_fit_sphere sphere, double given);

static double distance_demand(const fit_edge *edge, dg_fit_sphere sphere, double spread) {
    double slope = edge->limit * spread;
    double reach = vec3_dot(sphere.centre, edge->outward) + slope * sphere.centre.z +
                   sphere.radius * sqrt(1 + slope * slope);
    return reach / ((edge->limit - edge->home) * spread);
}

// The same condition, which is a quadratic in the spread.
static double spread_demand(const fit_edge *edge, dg_fit_sphere sphere, double distance) {
    double out = vec3_dot(sphere.centre, edge->outward);
    double r = sphere.radius;
    if (out + r <= 0) return 0;
    double room = edge->limit * (distance - sphere.centre.z) - edge->home * distance;
    if (room <= r * edge->limit) return HUGE_VAL;
    double square = room * room - r * r * edge->limit * edge->limit;
    return (out * room + r * sqrt(square + out * out * edge->limit * edge->limit)) / square;
}

static double flat_spread_demand(const fit_edge *edge, dg_fit_sphere sphere, double distance) {
    (void)distance;
    return (vec3_dot(sphere.centre, edge->outward) + sphere.radius) / (edge->limit - edge->home);
}

static double greatest_demand(const dg_fit_problem *problem, double padding, fit_demand *demand,
                              double given) {
    double most = 0;
    for (int e = 0; e < FIT_EDGES; e++) {
        fit_edge edge = edge_of_view(e, problem->home, problem->aspect, padding);
        for (uint32_t i = 0; i < problem->count; i++)
            most = dg_max(most, demand(&edge, problem->spheres[i], given));
    }
    return most;
}

static double distance_for_near_plane(const dg_fit_problem *problem, const dg_lens *lens) {
    double nearest = 0;
    for (uint32_t i = 0; i < problem->count; i++)
        nearest = dg_max(nearest, problem->spheres[i].centre.z + problem->spheres[i].radius);
    return nearest + lens->near_clip;
}

// Distance changes no size here, so the eye backs off only to keep everything in front of it.
static dg_fitted_view fit_orthographic(const dg_fit_problem *problem, const dg_group_def *group,
                                       const dg_lens *lens) {
    double distance = distance_for_near_plane(problem, lens);
    double spread = greatest_demand(problem, group->padding, flat_spread_demand, 0);
    dg_fitted_view fit = {.distance =
                              dg_max(group->distance, dg_min(distance, group->distance_max)),
                          .spread = lens->height / 2.0};
    if (group->fit != DG_GROUP_FIT_DOLLY)
        fit.spread = dg_clamp(spread, group->height_min / 2.0, group->height_max / 2.0);
    fit.is_limited = dg_max(spread / fit.spread, distance / fit.distance) > 1 + DG_FIT_SLACK;
    return fit;
}

dg_fitted_view dg_fit_spheres(const dg_fit_problem *problem, const dg_group_def *group,
                              const dg_lens *lens) {
    if (lens->projection == DG_PROJECTION_ORTHOGRAPHIC)
        return fit_orthographic(problem, group, lens);
    double least = distance_for_near_plane(problem, lens);
    dg_fitted_view fit = {.distance = group->distance, .spread = dg_lens_half_height(lens, 1)};
    double needed =
        dg_max(least, greatest_demand(problem, group->padding, distance_demand, fit.spread));
    if (group->fit != DG_GROUP_FIT_ZOOM)
        fit.distance = dg_clamp(needed, group->distance_min, group->distance_max);

    bool widens = group->fit == DG_GROUP_FIT_BOTH && needed > fit.distance;
    if (widens || group->fit == DG_GROUP_FIT_ZOOM) {
        double narrowest = widens ? fit.spread : dg_tan(group->fov_y_min / 2.0);
        double wanted = greatest_demand(problem, group->padding, spread_demand, fit.distance);
        fit.spread = dg_max(narrowest, dg_min(wanted, dg_tan(group->fov_y_max / 2.0)));
        needed =
            dg_max(least, greatest_demand(problem, group->padding, distance_demand, fit.spread));
    }
    fit.is_limited = needed > fit.distance * (1 + DG_FIT_SLACK);
    return fit;
}
