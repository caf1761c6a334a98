// Gathers the cutaway's inputs: the regions at and ahead of the subject, opponents, the cells of
// bodies, and unexplored portals.
#include "cutaway/inputs.h"

#include "perception/store.h"

static double distance_to_line_segment(vec3 point, vec3 from, vec3 to) {
    return vec3_distance(point, vec3_lerp(from, to, vec3_share(from, to, point)));
}

// The index of the centreline's segment that is nearest to a point.
static uint32_t centreline_segment_at(const dg_volume *volume, vec3 point) {
    uint32_t best = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i + 1 < volume->section_count; i++) {
        double gap = distance_to_line_segment(point, volume->sections[i].center,
                                              volume->sections[i + 1].center);
        if (gap >= least) continue;
        least = gap;
        best = i;
    }
    return best;
}

// The distance is negative towards the first section. Beyond either end the line goes straight on.
static vec3 follow_centreline(const dg_volume *volume, uint32_t segment, vec3 point,
                              double distance) {
    bool is_forward = distance > 0;
    uint32_t next = is_forward ? segment + 1 : segment;
    uint32_t end = is_forward ? volume->section_count - 1 : 0;
    double left = fabs(distance);
    for (;; next = is_forward ? next + 1 : next - 1) {
        vec3 goal = volume->sections[next].center;
        double gap = vec3_distance(point, goal);
        if (gap >= left || next == end) {
            vec3 before = volume->sections[is_forward ? next - 1 : next + 1].center;
            return vec3_along(point, vec3_direction(vec3_sub(goal, before), VEC3_ZERO), left);
        }
        left -= gap;
        point = goal;
    }
}

// Sideways motion counts for less the more `travel` runs along the tunnel, since a walker on a
// curve is always at a slight angle to its segments.
vec3 dg_tunnel_drift(const dg_volume *volume, const dg_affordance_place *place, vec3 travel) {
    if (volume->section_count < 2) return VEC3_ZERO;
    vec3 start = place->section.center;
    uint32_t segment = centreline_segment_at(volume, start);
    const dg_cross_section *ends = &volume->sections[segment];
    vec3 axis = vec3_direction(vec3_sub(ends[1].center, ends[0].center), VEC3_ZERO);
    double along = vec3_dot(travel, axis);
    if (along == 0) return VEC3_ZERO;
    vec3 across = vec3_across(travel, axis);
    vec3 end = vec3_along(follow_centreline(volume, segment, start, along), across,
                          vec3_length(across) / dg_max(vec3_length(travel), fabs(along)));
    return vec3_sub(end, vec3_add(start, travel));
}

dg_ball dg_enclosing_ball(dg_ball a, dg_ball b) {
    double apart = vec3_distance(a.centre, b.centre);
    if (apart + b.radius <= a.radius) return a;
    if (apart + a.radius <= b.radius) return b;
    double radius = (apart + a.radius + b.radius) / 2;
    return (dg_ball){vec3_lerp(a.centre, b.centre, (radius - a.radius) / apart), radius};
}

// Intersects two ranges. If they do not overlap, the first shrinks to its nearer end.
static void narrow_range(double *low, double *high, double other_low, double other_high) {
    double narrowed_low = dg_clamp(other_low, *low, *high);
    *high = dg_clamp(other_high, *low, *high);
    *low = narrowed_low;
}

static void apply_region_limits(const dg_affordance *region, const dg_converter *space,
                                dg_cutaway_inputs *out) {
    narrow_range(&out->distance_min, &out->distance_max, dg_length_in(space, region->distance_min),
                 region->distance_max > 0 ? dg_length_in(space, region->distance_max)
                                          : DG_MAX_COORDINATE);
    narrow_range(&out->pitch_min, &out->pitch_max, region->pitch_min, region->pitch_max);
    if (region->surface != DG_SURFACE_CUTTABLE) out->forbids_cutting = true;
}

// A perception with no cells at all is not tracking them, so no cell counts as unknown.
static bool is_unknown_place(const dg_perceived *perceived, const dg_affordance_place *place) {
    return perceived && perceived->known_cell_count > 0 && place->cell != 0 &&
           !dg_perceived_knows_cell(perceived, place->cell);
}

dg_inputs_fault dg_gather_regions(const dg_affordances *store, const dg_perceived *perceived,
                                  const dg_converter *space, vec3 subject, vec3 ahead,
                                  uint64_t current, dg_cutaway_inputs *out) {
    dg_affordance_place here;
    dg_affordance_place next;
    vec3 point = dg_point_out(space, subject);
    if (dg_affordances_locate(store, &point, current, &here) != DG_OK)
        return DG_INPUTS_OUT_OF_RANGE;
    const dg_affordance *region = &here.region;
    if (region->id != current) {
        const dg_affordance *last = dg_affordances_region(store, current);
        out->was_invalidated = last && last->is_stale;
    }
    if (region->id == 0) {
        out->has_no_region = out->forbids_cutting = true;
        return DG_INPUTS_OK;
    }
    out->region = region->id;
    // Neither of the two ever falls, so their sum changes whenever one does.
    out->epoch = region->key.epoch + region->key.delta_epoch;
    out->passage = region->passage;
    out->shoulder = region->shoulder;
    out->tangent = dg_direction_in(space, vec3_widen(here.tangent));
    out->transition_time = region->transition_time;
    out->cap_material = region->cap_material;
    out->shot = region->shot;
    out->always = region->always;
    out->yaw_min = region->yaw_min;
    out->yaw_max = region->yaw_max;
    out->distance_max = DG_MAX_COORDINATE;
    out->pitch_min = -DG_PI / 2;
    out->pitch_max = DG_PI / 2;
    apply_region_limits(region, space, out);
    if (vec3_equal(ahead, subject)) return DG_INPUTS_OK;

    vec3 straight = dg_point_out(space, ahead);
    vec3 drift = dg_tunnel_drift(&dg_affordances_region(store, region->id)->volume, &here,
                                 vec3_sub(straight, point));
    point = vec3_add(straight, drift);
    if (!vec3_is_zero(drift)) out->drift = vec3_sub(dg_point_in(space, point), ahead);
    // The predicted point may be in rock, which has no limits, or in an unknown cell, whose limits
    // would give it away.
    if (dg_affordances_locate(store, &point, region->id, &next) == DG_OK && next.region.id != 0 &&
        !is_unknown_place(perceived, &next))
        apply_region_limits(&next.region, space, out);
    return DG_INPUTS_OK;
}

dg_inputs_fault dg_gather_threats(const dg_perceived *perceived, const dg_converter *space,
                                  dg_ball range, dg_cutaway_inputs *out) {
    if (perceived->percept_count > 0 && !perceived->percepts) return DG_INPUTS_NO_PERCEPTS;
    out->has_perception = true;
    double least = INFINITY;
    for (uint32_t i = 0; i < perceived->percept_count; i++) {
        const dg_percept *percept = &perceived->percepts[i];
        if (percept->grant != DG_GRANT_BODY || !(percept->holds_lock || percept->is_threat))
            continue;
        if (!vec3_is_valid(percept->position) || !dg_within(percept->radius, 0, DG_MAX_COORDINATE))
            return DG_INPUTS_BAD_PERCEPT;
        dg_ball seen = {dg_point_in(space, percept->position),
                        dg_length_in(space, percept->radius)};
        double distance = vec3_distance(seen.centre, range.centre);
        if (distance > range.radius + seen.radius) continue;
        out->threats = out->threat_count++ ? dg_enclosing_ball(out->threats, seen) : seen;
        if (dg_within(percept->source, DG_PERCEIVED_BY_SIGHT, DG_PERCEIVED_BY_MEMORY))
            out->threat_sources |= 1u << percept->source;
        // Only a seen opponent may move the camera, or it could reveal an unexplored area.
        if (percept->source != DG_PERCEIVED_BY_SIGHT || distance >= least) continue;
        least = distance;
        out->sees_threat = true;
        out->nearest_threat = seen;
    }
    return DG_INPUTS_OK;
}

static dg_cell_verdict verdict_of_cell(const dg_cell *cell, const dg_perceived *perceived) {
    if (cell->surface == DG_SURFACE_CONCEALED) return DG_CELLS_UNKNOWN;
    if (!perceived || perceived->known_cell_count == 0) return DG_CELLS_UNDECIDED;
    return dg_perceived_knows_cell(perceived, cell->id) ? DG_CELLS_KNOWN : DG_CELLS_UNKNOWN;
}

// A body that several cells list is as well known as the best known of them.
static dg_cell_verdict verdict_of_cells(const dg_cell_knowledge *knowledge, const dg_hit *hit) {
    // A contact lies on a surface, which may be the very face of its cell.
    double margin = dg_length_out(knowledge->space, 0.01);
    const dg_affordance_snapshot *snapshot = &knowledge->store->snapshot;
    uint32_t listing = 0, holding = 0;
    for (uint32_t i = 0; i < snapshot->cell_count; i++) {
        const dg_cell *cell = &snapshot->cells[i];
        bool lists = false;
        for (uint32_t j = 0; j < cell->body_count; j++) lists |= cell->bodies[j] == hit->body;
        if (lists || dg_volume_depth(&snapshot->cell_volumes[i], hit->point, margin) >= -margin)
            *(lists ? &listing : &holding) |= 1u << verdict_of_cell(cell, knowledge->perceived);
    }
    uint32_t verdicts = listing ? listing : holding;
    if (listing & 1u << DG_CELLS_KNOWN || verdicts == 1u << DG_CELLS_KNOWN) return DG_CELLS_KNOWN;
    return verdicts == 1u << DG_CELLS_UNKNOWN ? DG_CELLS_UNKNOWN : DG_CELLS_UNDECIDED;
}

dg_cell_verdict dg_judge_by_cells(const dg_cell_knowledge *knowledge, const dg_hit *hit,
                                  dg_cutaway_inputs *inputs) {
    dg_judged_bodies *judged = &inputs->judged_bodies;
    uint32_t at = 0;
    while (at < judged->count && judged->list[at].body != hit->body) at++;
    if (!knowledge->store) {
        if (at == judged->count) return DG_CELLS_UNDECIDED;
        return judged->list[at].is_known ? DG_CELLS_KNOWN : DG_CELLS_UNKNOWN;
    }
    dg_cell_verdict verdict = verdict_of_cells(knowledge, hit);
    if (verdict != DG_CELLS_UNDECIDED && at < DG_MOST_JUDGED_BODIES) {
        judged->list[at] = (dg_judged_body){hit->body, verdict == DG_CELLS_KNOWN};
        judged->count += at == judged->count;
    }
    return verdict;
}

// A portal into a concealed cell must have no bearing on the aperture.
static bool leads_into_unknown(const dg_affordances *store, const dg_perceived *perceived,
                               const dg_portal *portal) {
    bool knows_first = dg_perceived_knows_cell(perceived, portal->cells[0]);
    if (portal->is_closed || knows_first == dg_perceived_knows_cell(perceived, portal->cells[1]))
        return false;
    const dg_cell *beyond = dg_affordances_cell(store, portal->cells[knows_first ? 1 : 0]);
    return beyond && beyond->surface != DG_SURFACE_CONCEALED;
}

// The disc, grown by the beam's radius, is taken as a cylinder.
static bool beam_meets_unexplored_portal(const dg_unexplored_portal *portal, vec3 from, vec3 to,
                                         double radius) {
    vec3 start = vec3_sub(from, portal->centre);
    vec3 end = vec3_sub(to, portal->centre);
    double first = vec3_dot(start, portal->normal);
    double last = vec3_dot(end, portal->normal);
    if (dg_min(first, last) > radius || dg_max(first, last) < -radius) return false;
    double enters = 0;
    double leaves = 1;
    if (first != last) {
        enters = (dg_clamp(first, -radius, radius) - first) / (last - first);
        leaves = (dg_clamp(last, -radius, radius) - first) / (last - first);
    }
    vec3 a = vec3_across(vec3_lerp(start, end, enters), portal->normal);
    vec3 b = vec3_across(vec3_lerp(start, end, leaves), portal->normal);
    return vec3_length(vec3_lerp(a, b, vec3_share(a, b, VEC3_ZERO))) <= portal->radius + radius;
}

bool dg_find_unexplored_portal(const dg_cell_knowledge *knowledge, const dg_cutaway_inputs *inputs,
                               vec3 from, vec3 to, double radius, dg_unexplored_portals *noted) {
    const dg_unexplored_portals *met = &inputs->unexplored_portals;
    for (uint32_t i = 0; i < met->count; i++)
        if (beam_meets_unexplored_portal(&met->list[i], from, to, radius)) return true;
    const dg_affordances *store = knowledge->store;
    const dg_converter *space = knowledge->space;
    if (!store || !knowledge->perceived) return false;
    vec3 start = dg_point_out(space, from);
    double reach = dg_length_out(space, vec3_distance(from, to) + 2 * radius);
    for (uint32_t i = 0; i < store->snapshot.portal_count; i++) {
        const dg_portal *portal = &store->snapshot.portals[i];
        if (vec3_distance(portal->center, start) > reach + portal->radius ||
            !leads_into_unknown(store, knowledge->perceived, portal))
            continue;
        vec3 normal = dg_direction_in(space, vec3_widen(portal->normal));
        dg_unexplored_portal disc = {dg_point_in(space, portal->center),
                                     vec3_direction(normal, VEC3_FORWARD),
                                     dg_length_in(space, portal->radius)};
        if (!beam_meets_unexplored_portal(&disc, from, to, radius)) continue;
        if (noted && noted->count < DG_MOST_UNEXPLORED_PORTALS) noted->list[noted->count++] = disc;
        return true;
    }
    return false;
}
