// Creating a store and querying it: by id, at a point, and for the cells to prefetch.
#include "perception/store.h"

#include "base/memory.h"

dg_status dg_affordances_config_init(dg_affordances_config *out, const dg_space *space,
                                     uint32_t layout_version) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (dg_check_layout(layout_version) != DG_OK) return DG_ERROR_VERSION;
    *out = (dg_affordances_config){
        .layout_version = layout_version,
        .space = space ? *space : dg_space_default(),
    };
    return DG_OK;
}

dg_status dg_affordances_create_with(dg_affordances **out, const dg_affordances_config *config,
                                     dg_error *error) {
    if (!DG_GIVEN(out, config)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_converter converter;
    dg_status status = dg_check_config_head(config->layout_version, &config->allocator);
    if (status == DG_OK) status = dg_converter_init(&converter, &config->space);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_affordances *store = dg_allocate(&config->allocator, 1, sizeof *store);
    if (!store)
        return dg_end_call(error,
                           dg_fail(DG_ERROR_MEMORY, "there is no memory for the affordances"));
    *store = (dg_affordances){
        .allocator = config->allocator, .space = config->space, .converter = converter};
    status = dg_replace_snapshot(store, NULL, 0, 0);
    if (status == DG_OK) {
        *out = store;
    } else {
        dg_affordances_destroy(store);
    }
    return dg_end_call(error, status);
}

void dg_affordances_destroy(dg_affordances *store) {
    if (!store) return;
    dg_release(&store->allocator, store->snapshot.block, store->snapshot.size, 1);
    dg_release(&store->allocator, store, 1, sizeof *store);
}

uint64_t dg_affordances_revision(const dg_affordances *store) {
    return store ? store->snapshot.revision : 0;
}

dg_status dg_affordances_get_contents(const dg_affordances *store, dg_affordance_contents *out) {
    if (!DG_GIVEN(store, out)) return DG_ERROR_ARGUMENT;
    const dg_affordance_snapshot *snapshot = &store->snapshot;
    *out = (dg_affordance_contents){
        .space = store->space,
        .set = {snapshot->cells, snapshot->portals, snapshot->regions, snapshot->cell_count,
                snapshot->portal_count, snapshot->region_count},
        .invalidated = snapshot->invalidated,
        .invalidated_count = snapshot->invalidated_count,
    };
    return DG_OK;
}

const dg_cell *dg_affordances_cell(const dg_affordances *store, uint64_t id) {
    if (!store) return NULL;
    const dg_affordance_snapshot *snapshot = &store->snapshot;
    uint32_t index = dg_cell_with_id(snapshot, id);
    return index < snapshot->cell_count ? &snapshot->cells[index] : NULL;
}

const dg_affordance *dg_affordances_region(const dg_affordances *store, uint64_t id) {
    if (!store) return NULL;
    const dg_affordance_snapshot *snapshot = &store->snapshot;
    size_t index =
        dg_index_of_id(snapshot->regions, snapshot->region_count, sizeof(dg_affordance), id);
    return index < snapshot->region_count ? &snapshot->regions[index] : NULL;
}

bool dg_affordance_keys_match(const dg_affordance_key *a, const dg_affordance_key *b) {
    return a && b && a->surface == b->surface && a->feature == b->feature && a->epoch == b->epoch &&
           a->delta_epoch == b->delta_epoch && a->profile_version == b->profile_version &&
           a->algorithm_version == b->algorithm_version;
}

uint32_t dg_cell_at(const dg_affordance_snapshot *snapshot, vec3 point) {
    uint32_t best = snapshot->cell_count;
    double best_depth = -1;
    for (uint32_t i = 0; i < snapshot->cell_count; i++) {
        if (dg_cell_is_concealed(snapshot, i)) continue;
        double depth = dg_volume_depth(&snapshot->cell_volumes[i], point, 0);
        if (depth >= 0 && depth > best_depth) {
            best = i;
            best_depth = depth;
        }
    }
    return best;
}

// Among regions of one priority, the current one wins, or else the one that the point is deepest
// in.
static uint32_t region_at(const dg_affordance_snapshot *snapshot, vec3 point, uint64_t current,
                          double *depth) {
    uint32_t best = snapshot->region_count;
    double best_score = 0;
    for (uint32_t i = 0; i < snapshot->region_count; i++) {
        const dg_affordance *region = &snapshot->regions[i];
        if (region->is_stale || region->surface == DG_SURFACE_CONCEALED) continue;
        double margin = region->id == current ? region->hysteresis : 0;
        double inside = dg_volume_depth(&snapshot->region_volumes[i], point, margin);
        if (inside < -margin) continue;
        double score = region->id == current ? (double)INFINITY : inside;
        if (best < snapshot->region_count) {
            int32_t priority = snapshot->regions[best].priority;
            if (region->priority < priority) continue;
            if (region->priority == priority && score <= best_score) continue;
        }
        best = i;
        best_score = score;
        *depth = inside;
    }
    return best;
}

dg_status dg_affordances_locate(const dg_affordances *store, const dg_dvec3 *point,
                                uint64_t current, dg_affordance_place *out) {
    if (!DG_GIVEN(store, point, out) || !dg_need_point("point", *point)) return DG_ERROR_ARGUMENT;
    const dg_affordance_snapshot *snapshot = &store->snapshot;
    const dg_converter *space = &store->converter;
    vec3 at = *point;
    double depth = 0;
    uint32_t cell = dg_cell_at(snapshot, at), found = region_at(snapshot, at, current, &depth);
    *out = (dg_affordance_place){
        .cell = cell < snapshot->cell_count ? snapshot->cells[cell].id : 0,
        .depth = (float)depth,
        .section = {.center = at, .up = vec3_narrow(space->up)},
        .tangent = vec3_narrow(vec3_scale(space->back, -1)),
    };
    if (found == snapshot->region_count) {
        out->region = dg_affordance_default(&store->space);
        out->region.surface = DG_SURFACE_PROTECTED;
        return DG_OK;
    }
    dg_affordance *region = &out->region;
    *region = snapshot->regions[found];
    region->volume.sections = NULL;
    region->dependencies = NULL;
    region->volume.section_count = region->dependency_count = 0;
    dg_volume_section_at(&snapshot->region_volumes[found], space, at, region->hysteresis,
                         &out->section, &out->tangent);
    return DG_OK;
}

// Prefetching is Dijkstra's search through the portals. Its only memory is the caller's list.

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

static bool hint_meets_stale_region(const dg_affordance_snapshot *snapshot,
                                    const dg_prefetch_hint *hint) {
    for (uint32_t i = 0; i < snapshot->region_count; i++) {
        const dg_affordance *region = &snapshot->regions[i];
        if (!region->is_stale || region->surface == DG_SURFACE_CONCEALED) continue;
        if (dg_volume_depth(&snapshot->region_volumes[i], hint->entry, 0) >= 0) return true;
        for (uint32_t j = 0; j < region->dependency_count; j++) {
            if (region->dependencies[j] == hint->cell) return true;
        }
    }
    return false;
}

// Portals behind `heading` are skipped; it is zero beyond the first cell. Cell 0 stands for any
// that the store lacks.
static void offer_neighbours(const dg_affordance_snapshot *snapshot, hint_list *list,
                             dg_prefetch_hint from, vec3 heading, double speed, double horizon) {
    uint32_t cell = dg_cell_with_id(snapshot, from.cell);
    for (uint32_t i = snapshot->first_exit[cell]; i < snapshot->first_exit[cell + 1]; i++) {
        uint32_t crossing = snapshot->exits[i], side = crossing % 2;
        const dg_portal *portal = &snapshot->portals[crossing / 2];
        if ((from.cell != 0 && portal->cells[side] != from.cell) || portal->cells[1 - side] == 0)
            continue;
        if (dg_cell_is_concealed(snapshot, dg_crossing_end(snapshot, crossing))) continue;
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
    const dg_affordance_snapshot *snapshot = &store->snapshot;
    hint_list list = {.hints = hints, .capacity = capacity};
    uint32_t start = dg_cell_at(snapshot, *position);
    vec3 heading = vec3_widen(*velocity);
    double speed = vec3_length(heading);
    if (capacity > 0 && start < snapshot->cell_count) {
        offer_hint(&list,
                   (dg_prefetch_hint){.cell = snapshot->cells[start].id, .entry = *position});
    } else if (capacity > 0 && speed > 0) {
        offer_neighbours(snapshot, &list, (dg_prefetch_hint){.entry = *position}, heading, speed,
                         horizon);
        heading = VEC3_ZERO;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        hints[i].is_ready = dg_affordances_cell(store, hints[i].cell) &&
                            !hint_meets_stale_region(snapshot, &hints[i]);
        if (speed > 0) {
            offer_neighbours(snapshot, &list, hints[i], i == 0 ? heading : VEC3_ZERO, speed,
                             horizon);
        }
    }
    *count = list.count;
    return DG_OK;
}
