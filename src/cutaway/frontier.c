#include "cutaway/frontier.h"

// A concealed cell must have no bearing on which portal is the nearest.
static bool leads_into_unknown(const dg_affordances *store, const dg_perceived *perceived,
                               const dg_portal *portal) {
    bool knows_first = dg_perceived_knows_cell(perceived, portal->cells[0]);
    if (portal->is_closed || knows_first == dg_perceived_knows_cell(perceived, portal->cells[1]))
        return false;
    const dg_cell *beyond = dg_affordances_cell(store, portal->cells[knows_first ? 1 : 0]);
    return beyond && beyond->surface != DG_SURFACE_CONCEALED;
}

dg_frontier dg_nearest_frontier(const dg_affordances *store, const dg_perceived *perceived,
                                const dg_converter *space, vec3 from, vec3 to) {
    dg_affordance_contents contents;
    (void)dg_affordances_get_contents(store, &contents);
    dg_frontier nearest = {0};
    double least = INFINITY;
    for (uint32_t i = 0; i < contents.set.portal_count; i++) {
        const dg_portal *portal = &contents.set.portals[i];
        vec3 centre = dg_point_in(space, portal->center);
        double radius = dg_length_in(space, portal->radius);
        double gap = vec3_distance(centre, vec3_lerp(from, to, vec3_share(from, to, centre)));
        if (gap - radius >= least || !leads_into_unknown(store, perceived, portal)) continue;
        least = gap - radius;
        vec3 normal = dg_direction_in(space, vec3_widen(portal->normal));
        nearest = (dg_frontier){centre, vec3_direction(normal, VEC3_FORWARD), radius};
    }
    return nearest;
}

// The disc, grown by the beam's radius, is taken as a cylinder.
bool dg_beam_meets_frontier(const dg_frontier *frontier, vec3 from, vec3 to, double radius) {
    if (frontier->radius == 0) return false;
    vec3 start = vec3_sub(from, frontier->centre);
    vec3 end = vec3_sub(to, frontier->centre);
    double first = vec3_dot(start, frontier->normal);
    double last = vec3_dot(end, frontier->normal);
    if (dg_min(first, last) > radius || dg_max(first, last) < -radius) return false;
    double enters = 0;
    double leaves = 1;
    if (first != last) {
        enters = (dg_clamp(first, -radius, radius) - first) / (last - first);
        leaves = (dg_clamp(last, -radius, radius) - first) / (last - first);
    }
    vec3 a = vec3_across(vec3_lerp(start, end, enters), frontier->normal);
    vec3 b = vec3_across(vec3_lerp(start, end, leaves), frontier->normal);
    return vec3_length(vec3_lerp(a, b, vec3_share(a, b, VEC3_ZERO))) <= frontier->radius + radius;
}
