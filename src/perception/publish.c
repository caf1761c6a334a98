// Checks a change to a store, and works out which items the store holds after it. Every use of an
// id, old or new, is sorted into one list, so that each id can be resolved alone.
#include "base/memory.h"
#include "perception/store.h"

#define SURFACE_RULE "must be cuttable, protected or concealed"

static dg_status check_box_volume(const char *kind, uint64_t id, const dg_volume *volume) {
    quat rotation;
    vec3 half = vec3_widen(volume->half_size);
    dg_item_rule rules[] = {
        {vec3_is_valid(volume->pose.position), "position", DG_RULE_POINT},
        {dg_quat_accept(volume->pose.rotation, &rotation), "rotation", DG_RULE_ROTATION},
        {vec3_is_valid(half) && half.x > 0 && half.y > 0 && half.z > 0, "half_size",
         "must be above 0 and within 1e12 on each axis, unless there are sections"},
    };
    return DG_CHECK_RULES(kind, id, rules);
}

dg_status dg_check_volume(const char *kind, uint64_t id, const dg_volume *volume) {
    if (volume->section_count == 0) return check_box_volume(kind, id, volume);
    if (!volume->sections || volume->section_count == 1) {
        return dg_fail_item(DG_ERROR_ARGUMENT, kind, id, "sections", "must be two or more");
    }
    double arc = 0;
    for (uint32_t i = 0; i < volume->section_count; i++) {
        const dg_cross_section *section = &volume->sections[i];
        double step = i > 0 ? vec3_distance(section[-1].center, section->center) : 0;
        dg_item_rule rules[] = {
            {vec3_is_valid(section->center), "sections", "must have finite centres within 1e12"},
            {i == 0 || (step > 1e-9 && arc + step > arc), "sections",
             "must each lie apart from the one before"},
            {dg_is_extent(section->half_width) && section->half_width > 0 &&
                 dg_is_extent(section->half_height) && section->half_height > 0,
             "sections", "must have a half_width and a half_height above 0 and within 1e12"},
            {vec3_is_valid(vec3_widen(section->up)), "sections", "must have a finite up"},
        };
        if (DG_CHECK_RULES(kind, id, rules) != DG_OK) {
            dg_explain("; see section ");
            dg_explain_number(i, 10);
            return DG_ERROR_ARGUMENT;
        }
        arc += step;
    }
    return DG_OK;
}

static dg_status check_cell(const dg_cell *cell) {
    dg_item_rule rules[] = {
        {cell->id != 0, "id", "must not be 0"},
        {dg_within(cell->surface, 0, DG_SURFACE_CONCEALED), "surface", SURFACE_RULE},
        {cell->bodies || cell->body_count == 0, "bodies", DG_RULE_LIST},
    };
    dg_status status = DG_CHECK_RULES("cell", cell->id, rules);
    return status == DG_OK ? dg_check_volume("cell", cell->id, &cell->volume) : status;
}

static dg_status check_portal(const dg_portal *portal) {
    vec3 normal = vec3_widen(portal->normal);
    dg_item_rule rules[] = {
        {portal->id != 0, "id", "must not be 0"},
        {portal->cells[0] != portal->cells[1], "cells", "must be two different ids"},
        {vec3_is_valid(portal->center), "center", DG_RULE_POINT},
        {vec3_is_valid(normal) && vec3_length(normal) > 1e-9, "normal", "must be finite and not 0"},
        {dg_is_extent(portal->radius) && portal->radius > 0, "radius",
         "must be above 0 and within 1e12"},
    };
    return DG_CHECK_RULES("portal", portal->id, rules);
}

static dg_status check_affordance(const dg_affordance *region) {
    float quarter = (float)(DG_PI / 2), half = (float)DG_PI;
    dg_item_rule rules[] = {
        {region->id != 0, "id", "must not be 0"},
        {dg_within(region->passage, 0, DG_PASSAGE_AUTHORED), "passage",
         "must be chamber, tunnel, flight or authored"},
        {dg_is_extent(region->clearance), "clearance", DG_RULE_LENGTH},
        {dg_is_extent(region->distance_min), "distance_min", DG_RULE_LENGTH},
        {region->distance_max == 0 ||
             dg_within(region->distance_max, region->distance_min, DG_MAX_COORDINATE),
         "distance_max", "must be 0, or lie between distance_min and 1e12"},
        {dg_within(region->pitch_min, -quarter, quarter), "pitch_min",
         "must lie between -90deg and 90deg"},
        {dg_within(region->pitch_max, region->pitch_min, quarter), "pitch_max",
         "must lie between pitch_min and 90deg"},
        {dg_within(region->yaw_min, -half, half), "yaw_min", "must lie between -180deg and 180deg"},
        {dg_within(region->yaw_max, region->yaw_min, half), "yaw_max",
         "must lie between yaw_min and 180deg"},
        {dg_within(region->shoulder, 0, DG_SHOULDER_RIGHT), "shoulder",
         "must be either, left or right"},
        {dg_within(region->surface, 0, DG_SURFACE_CONCEALED), "surface", SURFACE_RULE},
        {dg_is_extent(region->hysteresis), "hysteresis", DG_RULE_LENGTH},
        {dg_is_duration(region->transition_time), "transition_time",
         "must be finite and not negative"},
        {region->passage == DG_PASSAGE_AUTHORED || (region->shot == 0 && !region->always),
         region->shot ? "shot" : "always", "needs an authored passage"},
        {region->dependencies || region->dependency_count == 0, "dependencies", DG_RULE_LIST},
    };
    dg_status status = DG_CHECK_RULES("region", region->id, rules);
    return status == DG_OK ? dg_check_volume("region", region->id, &region->volume) : status;
}

static dg_status check_affordance_set(const dg_affordance_set *set) {
    if ((!set->cells && set->cell_count > 0) || (!set->portals && set->portal_count > 0) ||
        (!set->regions && set->region_count > 0)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "put", " has a list that " DG_RULE_LIST);
    }
    for (uint32_t i = 0; i < set->cell_count; i++) DG_TRY(check_cell(&set->cells[i]));
    for (uint32_t i = 0; i < set->portal_count; i++) DG_TRY(check_portal(&set->portals[i]));
    for (uint32_t i = 0; i < set->region_count; i++) DG_TRY(check_affordance(&set->regions[i]));
    return DG_OK;
}

// Keeps every count of crossings within 32 bits.
enum { MOST_ID_USES = 1 << 28 };

// Orders the uses of one id. USE_HELD and USE_PUT have the item's kind added.
enum { USE_HELD = 0, USE_EVICTED = 3, USE_PUT = 4 };

typedef struct change_merge {
    const dg_affordance_change *change;
    dg_id_ref *altered, *uses;
    size_t use_count;
    dg_kept_item *kept;
    size_t kept_count;
} change_merge;

static void add_id_use(change_merge *work, uint64_t id, uint64_t rank, const void *item) {
    work->uses[work->use_count++] = (dg_id_ref){id, rank, item};
}

static void add_set_uses(change_merge *work, const dg_affordance_set *set, uint64_t rank) {
    for (uint32_t i = 0; i < set->cell_count; i++) {
        add_id_use(work, set->cells[i].id, rank + DG_ITEM_CELL, &set->cells[i]);
    }
    for (uint32_t i = 0; i < set->portal_count; i++) {
        add_id_use(work, set->portals[i].id, rank + DG_ITEM_PORTAL, &set->portals[i]);
    }
    for (uint32_t i = 0; i < set->region_count; i++) {
        add_id_use(work, set->regions[i].id, rank + DG_ITEM_REGION, &set->regions[i]);
    }
}

static bool change_invalidates(const change_merge *work, const dg_affordance *region) {
    uint32_t count = work->change->altered_count;
    if (region->key.delta_epoch >= work->change->delta_epoch) return false;
    for (uint32_t i = 0; i < region->dependency_count; i++) {
        uint64_t id = region->dependencies[i];
        if (dg_index_of_id(work->altered, count, sizeof *work->altered, id) < count) return true;
    }
    return false;
}

static dg_status resolve_put(const change_merge *work, const dg_id_ref *put, dg_kept_item *kept) {
    dg_item_kind kind = (dg_item_kind)(put->rank - USE_PUT);
    if (kept->item && (kept->is_new || kept->kind != kind)) {
        return dg_fail_item(DG_ERROR_DUPLICATE, "the id", put->id, "",
                            kept->is_new ? "is given twice" : "belongs to another kind of item");
    }
    if (kept->item && kind == DG_ITEM_REGION) {
        const dg_affordance *held = kept->item, *given = put->item;
        uint64_t least = kept->is_invalidated ? work->change->delta_epoch : held->key.delta_epoch;
        if (given->key.epoch < held->key.epoch || given->key.delta_epoch < least) {
            return dg_fail_item(DG_ERROR_STALE, "region", put->id, "key",
                                "has an epoch below that of the region that it would replace");
        }
    }
    *kept = (dg_kept_item){kind, put->item, kept->is_invalidated, .is_new = true};
    return DG_OK;
}

static dg_status resolve_id_uses(change_merge *work) {
    dg_kept_item kept = {0};
    for (size_t i = 0; i < work->use_count; i++) {
        const dg_id_ref *use = &work->uses[i];
        if (use->rank < USE_EVICTED) {
            kept = (dg_kept_item){.kind = (dg_item_kind)use->rank, .item = use->item};
            kept.is_invalidated =
                kept.kind == DG_ITEM_REGION && change_invalidates(work, use->item);
        } else if (use->rank == USE_EVICTED) {
            kept = (dg_kept_item){0};
        } else {
            DG_TRY(resolve_put(work, use, &kept));
        }
        if (i + 1 < work->use_count && use[1].id == use->id) continue;
        if (kept.item) work->kept[work->kept_count++] = kept;
        kept = (dg_kept_item){0};
    }
    return DG_OK;
}

static dg_status apply_change(dg_affordances *store, const dg_affordance_set *held,
                              change_merge *work) {
    const dg_affordance_change *change = work->change;
    for (uint32_t i = 0; i < change->altered_count; i++) {
        work->altered[i] = (dg_id_ref){.id = change->altered[i]};
    }
    dg_sort_refs(work->altered, change->altered_count);
    add_set_uses(work, held, USE_HELD);
    for (uint32_t i = 0; i < change->evicted_count; i++) {
        add_id_use(work, change->evicted[i], USE_EVICTED, NULL);
    }
    add_set_uses(work, &change->put, USE_PUT);
    dg_sort_refs(work->uses, work->use_count);
    DG_TRY(resolve_id_uses(work));
    return dg_replace_snapshot(store, work->kept, work->kept_count, change->delta_epoch);
}

static uint64_t items_in_set(const dg_affordance_set *set) {
    return (uint64_t)set->cell_count + set->portal_count + set->region_count;
}

dg_status dg_affordances_publish(dg_affordances *store, const dg_affordance_change *change,
                                 dg_error *error) {
    if (!DG_GIVEN(store, change) ||
        !dg_need_list("evicted", change->evicted, change->evicted_count) ||
        !dg_need_list("altered", change->altered, change->altered_count) ||
        !dg_need(change->altered_count == 0 || change->delta_epoch > 0, "delta_epoch",
                 " must be above 0 in a change that alters something"))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_affordance_contents held;
    (void)dg_affordances_get_contents(store, &held);
    uint64_t total = items_in_set(&held.set) + items_in_set(&change->put) + change->evicted_count +
                     change->altered_count;
    if (total > MOST_ID_USES) {
        return dg_end_call(error, dg_fail_field(DG_ERROR_CAPACITY, "change",
                                                " and the store together have over 2^28 items"));
    }
    dg_status status = check_affordance_set(&change->put);
    if (status != DG_OK) return dg_end_call(error, status);

    size_t room = (size_t)total + 1;
    change_merge work = {.change = change,
                         .altered = dg_allocate(&store->allocator, room, sizeof(dg_id_ref)),
                         .kept = dg_allocate(&store->allocator, room, sizeof(dg_kept_item))};
    if (work.altered && work.kept) {
        work.uses = work.altered + change->altered_count;
        status = apply_change(store, &held.set, &work);
    } else {
        status = dg_fail(DG_ERROR_MEMORY, "there is no memory for the change");
    }
    dg_release(&store->allocator, work.altered, room, sizeof(dg_id_ref));
    dg_release(&store->allocator, work.kept, room, sizeof(dg_kept_item));
    return dg_end_call(error, status);
}
