#include "cutaway/cutaway_inputs.h"

#include "cutaway/course.h"

dg_ball dg_ball_round(dg_ball a, dg_ball b) {
    double apart = vec3_distance(a.centre, b.centre);
    if (apart + b.radius <= a.radius) return a;
    if (apart + a.radius <= b.radius) return b;
    double radius = (apart + a.radius + b.radius) / 2;
    return (dg_ball){vec3_lerp(a.centre, b.centre, (radius - a.radius) / apart), radius};
}

// Where two ranges do not meet, the first gives way as far as its nearer end.
static void narrow_range(double *low, double *high, double other_low, double other_high) {
    double narrowed_low = dg_clamp(other_low, *low, *high);
    *high = dg_clamp(other_high, *low, *high);
    *low = narrowed_low;
}

static void obey_region(const dg_affordance *region, const dg_converter *space,
                        dg_cutaway_inputs *out) {
    narrow_range(&out->distance_min, &out->distance_max, dg_length_in(space, region->distance_min),
                 region->distance_max > 0 ? dg_length_in(space, region->distance_max)
                                          : DG_MAX_COORDINATE);
    narrow_range(&out->pitch_min, &out->pitch_max, region->pitch_min, region->pitch_max);
    if (region->surface != DG_SURFACE_CUTTABLE) out->forbids_cutting = true;
}

// A perception that has been given no cells knows none, and says nothing about them.
static bool is_unknown_place(const dg_perceived *perceived, const dg_affordance_place *place) {
    return perceived && perceived->known_cell_count > 0 && place->cell != 0 &&
           !dg_perceived_knows_cell(perceived, place->cell);
}

dg_survey_fault dg_survey_regions(const dg_affordances *store, const dg_perceived *perceived,
                                  const dg_converter *space, vec3 subject, vec3 ahead,
                                  uint64_t current, dg_cutaway_inputs *out) {
    dg_affordance_place here;
    dg_affordance_place next;
    vec3 point = dg_point_out(space, subject);
    if (dg_affordances_locate(store, &point, current, &here) != DG_OK)
        return DG_SURVEY_OUT_OF_RANGE;
    const dg_affordance *region = &here.region;
    if (region->id != current) {
        const dg_affordance *last = dg_affordances_region(store, current);
        out->was_invalidated = last && last->is_stale;
    }
    if (region->id == 0) {
        out->is_uncharted = out->forbids_cutting = true;
        return DG_SURVEY_SOUND;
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
    obey_region(region, space, out);
    if (vec3_equal(ahead, subject)) return DG_SURVEY_SOUND;

    vec3 straight = dg_point_out(space, ahead);
    vec3 drift = dg_drift_of_course(&dg_affordances_region(store, region->id)->volume, &here,
                                    vec3_sub(straight, point));
    point = vec3_add(straight, drift);
    if (!vec3_is_zero(drift)) out->drift = vec3_sub(dg_point_in(space, point), ahead);
    // The course may end in rock, which says nothing, or in an unknown cell, which must not.
    if (dg_affordances_locate(store, &point, region->id, &next) == DG_OK && next.region.id != 0 &&
        !is_unknown_place(perceived, &next))
        obey_region(&next.region, space, out);
    return DG_SURVEY_SOUND;
}

dg_survey_fault dg_survey_threats(const dg_perceived *perceived, const dg_converter *space,
                                  dg_ball range, dg_cutaway_inputs *out) {
    if (perceived->percept_count > 0 && !perceived->percepts) return DG_SURVEY_NO_PERCEPTS;
    out->has_perception = true;
    double least = INFINITY;
    for (uint32_t i = 0; i < perceived->percept_count; i++) {
        const dg_percept *percept = &perceived->percepts[i];
        if (percept->grant != DG_GRANT_BODY || !(percept->holds_lock || percept->is_threat))
            continue;
        if (!vec3_is_valid(percept->position) || !dg_within(percept->radius, 0, DG_MAX_COORDINATE))
            return DG_SURVEY_BAD_PERCEPT;
        dg_ball seen = {dg_point_in(space, percept->position),
                        dg_length_in(space, percept->radius)};
        double distance = vec3_distance(seen.centre, range.centre);
        if (distance > range.radius + seen.radius) continue;
        out->threats = out->threat_count++ ? dg_ball_round(out->threats, seen) : seen;
        if (dg_within(percept->source, DG_PERCEIVED_BY_SIGHT, DG_PERCEIVED_BY_MEMORY))
            out->threat_sources |= 1u << percept->source;
        // The way to one that is only sensed may lead through what the character does not know.
        if (percept->source != DG_PERCEIVED_BY_SIGHT || distance >= least) continue;
        least = distance;
        out->sees_threat = true;
        out->nearest_threat = seen;
    }
    return DG_SURVEY_SOUND;
}
