// Lines of sight to points, discs and spheres, with the cheapest tests first; and what sight and
// the other senses tell of one entity.
#include "perception/perception.h"

#include <string.h>

// A sphere that rests on the ground or against a wall is sampled clear of it.
#define SPHERE_SAMPLE_SHARE 0.9

// Until the next call, lines pass through these bodies as well as the frame's.
static void ignore_bodies(dg_observer *observer, const uint64_t *bodies, uint32_t count) {
    uint32_t own = observer->frame->filter.ignore_count;
    if (count > 0) memcpy(observer->perception->ignored + own, bodies, count * sizeof *bodies);
    observer->filter.ignore_count = own + count;
}

static bool sight_line_is_clear(const dg_observer *observer, vec3 point) {
    if (!observer->segment) return true;
    dg_query query = {.from = observer->eye, .to = point, .filter = observer->filter};
    dg_hit hit = {0};
    dg_query_result result = observer->segment(observer->frame->scene->user, &query, &hit);
    dg_perception_stats *stats = &observer->perception->stats;
    stats->rays++;
    stats->unanswered += result != DG_QUERY_CLEAR && result != DG_QUERY_HIT &&
                         result != DG_QUERY_STARTED_OVERLAPPING;
    return result == DG_QUERY_CLEAR;
}

static bool sees_point(const dg_observer *observer, vec3 point) {
    vec3 offset = vec3_sub(point, observer->eye);
    double distance = vec3_length(offset);
    if (distance > observer->range) return false;
    bool is_all_round = observer->field.cos <= -1;
    if (!is_all_round && vec3_dot(offset, observer->field.axis) < observer->field.cos * distance) {
        return false;
    }
    return sight_line_is_clear(observer, point);
}

bool dg_sees_disc(const dg_observer *observer, vec3 center, vec3 unit_normal, double radius) {
    if (sees_point(observer, center)) return true;
    if (radius == 0) return false;
    const dg_converter *space = &observer->perception->converter;
    vec3 up = vec3_direction(vec3_across(space->up, unit_normal), space->back);
    vec3 side = vec3_cross(up, unit_normal);
    return sees_point(observer, vec3_along(center, up, radius)) ||
           sees_point(observer, vec3_along(center, side, radius)) ||
           sees_point(observer, vec3_along(center, side, -radius)) ||
           sees_point(observer, vec3_along(center, up, -radius));
}

// False when the range, the field of view or the cells rule a sphere out. It casts no ray.
static bool may_see_sphere(const dg_observer *observer, vec3 center, double radius) {
    vec3 offset = vec3_sub(center, observer->eye);
    double reach = observer->range + radius;
    dg_cone cone = dg_cone_round_sphere(offset, radius);
    if (vec3_dot(offset, offset) > reach * reach || !dg_cones_meet(&cone, &observer->field)) {
        observer->perception->stats.out_of_view++;
        return false;
    }
    if (!dg_cells_admit(observer, center, radius, &cone)) {
        observer->perception->stats.out_of_cells++;
        return false;
    }
    return true;
}

bool dg_sees_sphere(const dg_observer *observer, vec3 center, double radius) {
    if (!may_see_sphere(observer, center, radius)) return false;
    vec3 towards = vec3_direction(vec3_sub(center, observer->eye), observer->field.axis);
    return dg_sees_disc(observer, center, towards, radius * SPHERE_SAMPLE_SHARE);
}

static uint32_t entity_part_count(const dg_entity *entity) {
    return entity->part_count > 0 ? entity->part_count : 1;
}

static dg_entity_part entity_part_at(const dg_entity *entity, uint32_t index) {
    return entity->part_count > 0 ? entity->parts[index]
                                  : (dg_entity_part){.radius = entity->radius};
}

static uint32_t all_parts_mask(const dg_entity *entity) {
    return UINT32_MAX >> (32 - entity_part_count(entity));
}

typedef struct part_bounds {
    vec3 center;
    double radius;
} part_bounds;

// A sphere round some of an entity's parts, at least one.
static part_bounds bounds_of_parts(const dg_entity *entity, uint32_t parts) {
    vec3 sum = VEC3_ZERO;
    double count = 0, radius = 0;
    for (uint32_t i = 0; i < entity_part_count(entity); i++) {
        if (!(parts >> i & 1)) continue;
        sum = vec3_add(sum, vec3_widen(entity_part_at(entity, i).offset));
        count++;
    }
    vec3 mean = vec3_scale(sum, 1 / count);
    for (uint32_t i = 0; i < entity_part_count(entity); i++) {
        if (!(parts >> i & 1)) continue;
        dg_entity_part part = entity_part_at(entity, i);
        radius = dg_max(radius, vec3_distance(vec3_widen(part.offset), mean) + part.radius);
    }
    return (part_bounds){vec3_add(entity->position, mean), radius};
}

static uint32_t parts_in_sight(const dg_observer *observer, const dg_entity *entity) {
    if (entity->is_invisible) return 0;
    if (entity->part_count > 1) {
        part_bounds whole = bounds_of_parts(entity, all_parts_mask(entity));
        if (!may_see_sphere(observer, whole.center, whole.radius)) return 0;
    }
    uint32_t seen = 0;
    for (uint32_t i = 0; i < entity_part_count(entity); i++) {
        dg_entity_part part = entity_part_at(entity, i);
        vec3 center = vec3_add(entity->position, vec3_widen(part.offset));
        seen |= (uint32_t)dg_sees_sphere(observer, center, part.radius) << i;
    }
    return seen;
}

// `from` is set to the portal that it arrives by, if it comes round a corner.
static bool sense_reaches(const dg_observer *observer, const dg_sense *sense, vec3 point,
                          const dg_portal **from) {
    if (vec3_distance(point, observer->eye) > sense->range) return false;
    if (sense->reach == DG_REACH_SECRETS) return true;
    if (dg_is_in_secret(observer, point)) return false;
    if (sense->reach == DG_REACH_WALLS) return true;
    if (sense->reach == DG_REACH_PORTALS && observer->is_in_cell) {
        uint32_t cell = dg_cell_at(observer->snapshot, point);
        if (cell == observer->cell) return true;
        if (cell < observer->snapshot->cell_count) {
            dg_sound_path path = dg_sound_path_to(observer, cell, point);
            if (isinf(path.length)) return false;
            if (observer->segment && sight_line_is_clear(observer, point)) return true;
            *from = &observer->snapshot->portals[path.first];
            return path.length <= sense->range;
        }
    }
    return sight_line_is_clear(observer, point);
}

// Sets `senses`, and returns the one that tells most, or NULL.
static const dg_sense *pick_up_signals(const dg_observer *observer, const dg_entity *entity,
                                       uint32_t *senses, const dg_portal **best_from) {
    if (entity->signal_mask == 0) return NULL;
    const dg_sense *best = NULL;
    vec3 center = bounds_of_parts(entity, all_parts_mask(entity)).center;
    for (uint32_t i = 0; i < observer->frame->sense_count; i++) {
        const dg_sense *sense = &observer->frame->senses[i];
        const dg_portal *from = NULL;
        if (!(entity->signal_mask >> i & 1) || !sense_reaches(observer, sense, center, &from))
            continue;
        *senses |= 1u << i;
        if (!best || sense->grant > best->grant ||
            (sense->grant == best->grant && sense->uncertainty < best->uncertainty)) {
            best = sense;
            *best_from = from;
        }
    }
    return best;
}

// The cube of the sense's grid that holds a point, which hides the entity's place and size.
static part_bounds snap_to_grid(vec3 point, double grid) {
    if (grid == 0) return (part_bounds){point, 0};
    vec3 middle = {round(point.x / grid), round(point.y / grid), round(point.z / grid)};
    // Adding 0 turns -0 into 0, so that the sign does not leak which side the entity is on.
    return (part_bounds){vec3_add(vec3_scale(middle, grid), VEC3_ZERO), grid * sqrt(0.75)};
}

dg_percept dg_perceive_entity(dg_observer *observer, const dg_entity *entity) {
    ignore_bodies(observer, entity->bodies, entity->body_count);
    uint32_t all = all_parts_mask(entity);
    dg_percept percept = {.id = entity->id, .parts = parts_in_sight(observer, entity)};
    const dg_portal *from = NULL;
    const dg_sense *sense = pick_up_signals(observer, entity, &percept.senses, &from);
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
    if (sense && percept.parts == 0) bounds = snap_to_grid(bounds.center, sense->uncertainty);
    if (from && percept.grant == DG_GRANT_DIRECTION) bounds.center = from->center;
    if (percept.grant >= DG_GRANT_DIRECTION) {
        vec3 offset = vec3_sub(bounds.center, observer->eye);
        percept.direction = vec3_narrow(vec3_direction(offset, observer->field.axis));
    }
    if (percept.grant >= DG_GRANT_POSITION) {
        percept.position = bounds.center;
        percept.radius = (float)bounds.radius;
        percept.holds_lock = entity->is_lockable;
    }
    return percept;
}
