// Dijkstra's search through the portals, with the caller's list of hints as its only memory.
#include "perception/store.h"

typedef struct hint_list {
    dg_prefetch_hint *hints;
    uint32_t count, capacity;
} hint_list;

// Keeps the list in order of time, with each cell once. A full list loses its latest.
static void offer_hint(hint_list *list, dg_prefetch_hint hint) {
    uint32_t at = 0;
    while (at < list->count && list->hints[at].cell != hint.cell) at++;
    if (at == list->capacity) at--;
    if (at < list->count && list->hints[at].time <= hint.time) return;
    if (at == list->count) list->count++;
    for (; at > 0 && list->hints[at - 1].time > hint.time; at--) {
        list->hints[at] = list->hints[at - 1];
    }
    list->hints[at] = hint;
}

static bool hint_meets_stale_region(const dg_affordance_snapshot *affordance_snapshot,
                                    const dg_prefetch_hint *hint) {
    for (uint32_t i = 0; i < affordance_snapshot->region_count; i++) {
        const dg_affordance *region = &affordance_snapshot->regions[i];
        if (!region->is_stale || region->surface == DG_SURFACE_CONCEALED) continue;
        if (dg_hollow_depth(&affordance_snapshot->region_hollows[i], hint->entry, 0) >= 0)
            return true;
        for (uint32_t j = 0; j < region->dependency_count; j++) {
            if (region->dependencies[j] == hint->cell) return true;
        }
    }
    return false;
}

// `heading` is zero once the subject could have turned. Cell 0 stands for any absent one.
static void offer_neighbours(const dg_affordance_snapshot *affordance_snapshot, hint_list *list,
                             dg_prefetch_hint from, vec3 heading, double speed, double horizon) {
    uint32_t cell = dg_index_of_id(affordance_snapshot->cells, affordance_snapshot->cell_count,
                                   sizeof(dg_cell), from.cell);
    for (uint32_t i = affordance_snapshot->first_exit[cell];
         i < affordance_snapshot->first_exit[cell + 1]; i++) {
        uint32_t crossing = affordance_snapshot->exits[i], side = crossing % 2;
        const dg_portal *portal = &affordance_snapshot->portals[crossing / 2];
        if ((from.cell != 0 && portal->cells[side] != from.cell) || portal->cells[1 - side] == 0)
            continue;
        if (dg_cell_is_concealed(affordance_snapshot,
                                 dg_crossing_end(affordance_snapshot, crossing)))
            continue;
        vec3 way = vec3_sub(portal->center, from.entry);
        double time = from.time + vec3_length(way) / speed;
        if (vec3_dot(way, heading) < 0 || time > horizon) continue;
        offer_hint(list, (dg_prefetch_hint){.cell = portal->cells[1 - side],
                                            .entry = portal->center,
                                            .time = (float)time});
    }
}

dg_status dg_affordances_prefetch(const dg_affordances *store, const dg_dvec3 *position,
                                  const dg_vec3 *velocity, float horizon, dg_prefetch_hint *hints,
                                  uint32_t capacity, uint32_t *count) {
    if (!DG_GIVEN(store, position, velocity, count) || !dg_need_list("hints", hints, capacity) ||
        !dg_need_point("position", *position) || !dg_need_vector("velocity", *velocity) ||
        !dg_need_duration("horizon", horizon)) {
        return DG_ERROR_ARGUMENT;
    }
    const dg_affordance_snapshot *affordance_snapshot = &store->affordance_snapshot;
    hint_list list = {.hints = hints, .capacity = capacity};
    uint32_t start = dg_cell_at(affordance_snapshot, *position);
    vec3 heading = vec3_widen(*velocity);
    double speed = vec3_length(heading);
    if (capacity > 0 && start < affordance_snapshot->cell_count) {
        offer_hint(&list, (dg_prefetch_hint){.cell = affordance_snapshot->cells[start].id,
                                             .entry = *position});
    } else if (capacity > 0 && speed > 0) {
        offer_neighbours(affordance_snapshot, &list, (dg_prefetch_hint){.entry = *position},
                         heading, speed, horizon);
        heading = VEC3_ZERO;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        hints[i].is_ready = dg_affordances_cell(store, hints[i].cell) &&
                            !hint_meets_stale_region(affordance_snapshot, &hints[i]);
        if (speed > 0) {
            offer_neighbours(affordance_snapshot, &list, hints[i], i == 0 ? heading : VEC3_ZERO,
                             speed, horizon);
        }
    }
    *count = list.count;
    return DG_OK;
}
