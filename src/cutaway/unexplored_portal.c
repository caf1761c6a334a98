#include "cutaway/unexplored_portal.h"

// A concealed cell must have no bearing on which portals are the nearest.
static bool leads_into_unknown(const dg_affordances *store, const dg_perceived *perceived,
                               const dg_portal *portal) {
    bool knows_first = dg_perceived_knows_cell(perceived, portal->cells[0]);
    if (portal->is_closed || knows_first == dg_perceived_knows_cell(perceived, portal->cells[1]))
        return false;
    const dg_cell *beyond = dg_affordances_cell(store, portal->cells[knows_first ? 1 : 0]);
    return beyond && beyond->surface != DG_SURFACE_CONCEALED;
}

void dg_find_unexplored_portals(const dg_affordances *store, const dg_perceived *perceived,
                                const dg_converter *space, vec3 from, vec3 to,
                                dg_unexplored_portals *out) {
    dg_affordance_contents contents;
    (void)dg_affordances_get_contents(store, &contents);
    double gaps[DG_MOST_UNEXPLORED_PORTALS] = {0};
    for (uint32_t i = 0; i < contents.set.portal_count; i++) {
        const dg_portal *portal = &contents.set.portals[i];
        vec3 centre = dg_point_in(space, portal->center);
        double radius = dg_length_in(space, portal->radius);
        double gap =
            vec3_distance(centre, vec3_lerp(from, to, vec3_share(from, to, centre))) - radius;
        bool is_full = out->count == DG_MOST_UNEXPLORED_PORTALS;
        if (is_full && gap >= gaps[DG_MOST_UNEXPLORED_PORTALS - 1]) continue;
        if (!leads_into_unknown(store, perceived, portal)) continue;
        uint32_t at = is_full ? DG_MOST_UNEXPLORED_PORTALS - 1 : out->count++;
        for (; at > 0 && gaps[at - 1] > gap; at--) {
            gaps[at] = gaps[at - 1];
            out->nearest[at] = out->nearest[at - 1];
        }
        gaps[at] = gap;
        vec3 normal = dg_direction_in(space, vec3_widen(portal->normal));
        out->nearest[at] =
            (dg_unexplored_portal){centre, vec3_direction(normal, VEC3_FORWARD), radius};
    }
}

// The disc, grown by the beam's radius, is taken as a cylinder.
static bool beam_meets_unexplored_portal(const dg_unexplored_portal *unexplored_portal, vec3 from,
                                         vec3 to, double radius) {
    vec3 start = vec3_sub(from, unexplored_portal->centre);
    vec3 end = vec3_sub(to, unexplored_portal->centre);
    double first = vec3_dot(start, unexplored_portal->normal);
    double last = vec3_dot(end, unexplored_portal->normal);
    if (dg_min(first, last) > radius || dg_max(first, last) < -radius) return false;
    double enters = 0;
    double leaves = 1;
    if (first != last) {
        enters = (dg_clamp(first, -radius, radius) - first) / (last - first);
        leaves = (dg_clamp(last, -radius, radius) - first) / (last - first);
    }
    vec3 a = vec3_across(vec3_lerp(start, end, enters), unexplored_portal->normal);
    vec3 b = vec3_across(vec3_lerp(start, end, leaves), unexplored_portal->normal);
    return vec3_length(vec3_lerp(a, b, vec3_share(a, b, VEC3_ZERO))) <=
           unexplored_portal->radius + radius;
}

bool dg_beam_meets_unexplored_portals(const dg_unexplored_portals *unexplored_portals, vec3 from,
                                      vec3 to, double radius) {
    for (uint32_t i = 0; i < unexplored_portals->count; i++) {
        if (beam_meets_unexplored_portal(&unexplored_portals->nearest[i], from, to, radius))
            return true;
    }
    return false;
}
