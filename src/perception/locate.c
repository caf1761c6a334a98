// Finds the cell and the region at a point.
#include "base/check.h"
#include "perception/store.h"

uint32_t dg_cell_at(const dg_affordance_snapshot *affordance_snapshot, vec3 point) {
    uint32_t best = affordance_snapshot->cell_count;
    double best_depth = -1;
    for (uint32_t i = 0; i < affordance_snapshot->cell_count; i++) {
        if (dg_cell_is_concealed(affordance_snapshot, i)) continue;
        double depth = dg_hollow_depth(&affordance_snapshot->cell_hollows[i], point, 0);
        if (depth >= 0 && depth > best_depth) {
            best = i;
            best_depth = depth;
        }
    }
    return best;
}

// Among regions of one priority, the current one holds on and otherwise the deepest wins.
static uint32_t region_at(const dg_affordance_snapshot *affordance_snapshot, vec3 point,
                          uint64_t current, double *depth) {
    uint32_t best = affordance_snapshot->region_count;
    double best_claim = 0;
    for (uint32_t i = 0; i < affordance_snapshot->region_count; i++) {
        const dg_affordance *region = &affordance_snapshot->regions[i];
        if (region->is_stale || region->surface == DG_SURFACE_CONCEALED) continue;
        double margin = region->id == current ? region->hysteresis : 0;
        double inside = dg_hollow_depth(&affordance_snapshot->region_hollows[i], point, margin);
        if (inside < -margin) continue;
        double claim = region->id == current ? (double)INFINITY : inside;
        if (best < affordance_snapshot->region_count) {
            int32_t priority = affordance_snapshot->regions[best].priority;
            if (region->priority < priority) continue;
            if (region->priority == priority && claim <= best_claim) continue;
        }
        best = i;
        best_claim = claim;
        *depth = inside;
    }
    return best;
}

dg_status dg_affordances_locate(const dg_affordances *store, const dg_dvec3 *point,
                                uint64_t current, dg_affordance_place *out) {
    if (!DG_GIVEN(store, point, out) || !dg_need_point("point", *point)) return DG_ERROR_ARGUMENT;
    const dg_affordance_snapshot *affordance_snapshot = &store->affordance_snapshot;
    const dg_converter *space = &store->converter;
    vec3 at = *point;
    double depth = 0;
    uint32_t cell = dg_cell_at(affordance_snapshot, at),
             found = region_at(affordance_snapshot, at, current, &depth);
    *out = (dg_affordance_place){
        .cell = cell < affordance_snapshot->cell_count ? affordance_snapshot->cells[cell].id : 0,
        .depth = (float)depth,
        .section = {.center = at, .up = vec3_narrow(space->up)},
        .tangent = vec3_narrow(vec3_scale(space->back, -1)),
    };
    if (found == affordance_snapshot->region_count) {
        out->region = dg_affordance_default(&store->space);
        out->region.surface = DG_SURFACE_PROTECTED;
        return DG_OK;
    }
    dg_affordance *region = &out->region;
    *region = affordance_snapshot->regions[found];
    region->volume.sections = NULL;
    region->dependencies = NULL;
    region->volume.section_count = region->dependency_count = 0;
    dg_hollow_section(&affordance_snapshot->region_hollows[found], space, at, region->hysteresis,
                      &out->section, &out->tangent);
    return DG_OK;
}
