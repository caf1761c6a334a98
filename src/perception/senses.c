// What sight and the other senses give of one entity.
#include "perception/perception.h"

typedef struct part_bounds {
    vec3 center;
    double radius;
} part_bounds;

// A sphere round some of an entity's parts, at least one.
static part_bounds bounds_of_parts(const dg_entity *entity, uint32_t parts) {
    vec3 sum = VEC3_ZERO;
    double count = 0, radius = 0;
    for (uint32_t i = 0; i < dg_entity_part_count(entity); i++) {
        if (!(parts >> i & 1)) continue;
        sum = vec3_add(sum, vec3_widen(dg_entity_part_at(entity, i).offset));
        count++;
    }
    vec3 mean = vec3_scale(sum, 1 / count);
    for (uint32_t i = 0; i < dg_entity_part_count(entity); i++) {
        if (!(parts >> i & 1)) continue;
        dg_entity_part part = dg_entity_part_at(entity, i);
        radius = dg_max(radius, vec3_distance(vec3_widen(part.offset), mean) + part.radius);
    }
    return (part_bounds){vec3_add(entity->position, mean), radius};
}

static uint32_t parts_in_sight(const dg_gaze *gaze, const dg_entity *entity) {
    if (entity->is_invisible) return 0;
    if (entity->part_count > 1) {
        part_bounds whole = bounds_of_parts(entity, dg_all_parts(entity));
        if (!dg_may_see_sphere(gaze, whole.center, whole.radius)) return 0;
    }
    uint32_t seen = 0;
    for (uint32_t i = 0; i < dg_entity_part_count(entity); i++) {
        dg_entity_part part = dg_entity_part_at(entity, i);
        vec3 center = vec3_add(entity->position, vec3_widen(part.offset));
        seen |= (uint32_t)dg_sees_sphere(gaze, center, part.radius) << i;
    }
    return seen;
}

// `from` is set to the portal that it arrives by, if it comes round a corner.
static bool sense_reaches(const dg_gaze *gaze, const dg_sense *sense, vec3 point,
                          const dg_portal **from) {
    if (vec3_distance(point, gaze->eye) > sense->range) return false;
    if (sense->reach == DG_REACH_SECRETS) return true;
    if (dg_is_in_secret(gaze, point)) return false;
    if (sense->reach == DG_REACH_WALLS) return true;
    if (sense->reach == DG_REACH_PORTALS && gaze->is_in_cell) {
        uint32_t cell = dg_cell_at(gaze->affordance_snapshot, point);
        if (cell == gaze->cell) return true;
        if (cell < gaze->affordance_snapshot->cell_count) {
            dg_sound_way way = dg_sound_way_to(gaze, cell, point);
            if (isinf(way.length)) return false;
            if (gaze->segment && dg_line_is_clear(gaze, point)) return true;
            *from = &gaze->affordance_snapshot->portals[way.first];
            return way.length <= sense->range;
        }
    }
    return dg_line_is_clear(gaze, point);
}

// Sets `senses`, and returns the one that tells most, or NULL.
static const dg_sense *pick_up_signals(const dg_gaze *gaze, const dg_entity *entity,
                                       uint32_t *senses, const dg_portal **best_from) {
    if (entity->signal_mask == 0) return NULL;
    const dg_sense *best = NULL;
    vec3 center = bounds_of_parts(entity, dg_all_parts(entity)).center;
    for (uint32_t i = 0; i < gaze->frame->sense_count; i++) {
        const dg_sense *sense = &gaze->frame->senses[i];
        const dg_portal *from = NULL;
        if (!(entity->signal_mask >> i & 1) || !sense_reaches(gaze, sense, center, &from)) continue;
        *senses |= 1u << i;
        if (!best || sense->grant > best->grant ||
            (sense->grant == best->grant && sense->uncertainty < best->uncertainty)) {
            best = sense;
            *best_from = from;
        }
    }
    return best;
}

// The cube of the sense's grid that holds a point, which tells nothing of the entity's own size.
static part_bounds blur_position(vec3 point, double grid) {
    if (grid == 0) return (part_bounds){point, 0};
    vec3 middle = {round(point.x / grid), round(point.y / grid), round(point.z / grid)};
    // Adding 0 turns -0, which would tell the side, into 0.
    return (part_bounds){vec3_add(vec3_scale(middle, grid), VEC3_ZERO), grid * sqrt(0.75)};
}

dg_percept dg_perceive_entity(dg_gaze *gaze, const dg_entity *entity) {
    dg_gaze_ignore(gaze, entity->bodies, entity->body_count);
    uint32_t all = dg_all_parts(entity);
    dg_percept percept = {.id = entity->id, .parts = parts_in_sight(gaze, entity)};
    const dg_portal *from = NULL;
    const dg_sense *sense = pick_up_signals(gaze, entity, &percept.senses, &from);
    if (!sense && percept.parts == 0) return percept;

    percept.source = DG_PERCEIVED_BY_SIGHT;
    percept.grant = DG_GRANT_BODY;
    if (sense && (percept.parts == 0 || (percept.parts != all && sense->grant == DG_GRANT_BODY))) {
        percept.source = DG_PERCEIVED_BY_SENSE;
        percept.grant = sense->grant;
        percept.parts = sense->grant == DG_GRANT_BODY ? all : 0;
    }
    percept.is_whole = percept.parts == all;
    percept.is_threat = entity->is_threat && percept.grant == DG_GRANT_BODY;
    part_bounds bounds = bounds_of_parts(entity, percept.parts != 0 ? percept.parts : all);
    if (sense && percept.parts == 0) bounds = blur_position(bounds.center, sense->uncertainty);
    if (from && percept.grant == DG_GRANT_DIRECTION) bounds.center = from->center;
    if (percept.grant >= DG_GRANT_DIRECTION) {
        vec3 offset = vec3_sub(bounds.center, gaze->eye);
        percept.direction = vec3_narrow(vec3_direction(offset, gaze->field.axis));
    }
    if (percept.grant >= DG_GRANT_POSITION) {
        percept.position = bounds.center;
        percept.radius = (float)bounds.radius;
        percept.holds_lock = entity->is_lockable;
    }
    return percept;
}
