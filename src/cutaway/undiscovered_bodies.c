#include "cutaway/undiscovered_bodies.h"

#include "perception/store.h"

// A body that several cells list is as well known as the best known of them.
typedef enum acquaintance { CELL_UNKNOWN, CELL_NEW, CELL_HEEDED } acquaintance;

static bool note_undiscovered_body(dg_undiscovered_bodies *undiscovered_bodies, uint64_t body,
                                   acquaintance known) {
    dg_undiscovered_body *entry = undiscovered_bodies->list,
                         *end = entry + undiscovered_bodies->count;
    while (entry < end && entry->body != body) entry++;
    if (known == CELL_HEEDED) {
        if (entry < end) *entry = undiscovered_bodies->list[--undiscovered_bodies->count];
        return true;
    }
    // A new one that does not fit is heeded at once, which gives nothing away.
    if (entry == undiscovered_bodies->list + DG_MAX_UNKNOWN_BODIES) return known == CELL_NEW;
    if (entry == end) undiscovered_bodies->count++;
    *entry = (dg_undiscovered_body){body, known == CELL_NEW};
    return true;
}

// A prime, so that ids in round steps do not all share a bit.
static uint64_t bit_of_cell(const dg_cell *cell) { return UINT64_C(1) << cell->id % 61; }

static acquaintance acquaintance_with(const dg_cell *cell, const dg_perceived *perceived,
                                      uint64_t heeded) {
    if (cell->surface == DG_SURFACE_CONCEALED ||
        (perceived && !dg_perceived_knows_cell(perceived, cell->id)))
        return CELL_UNKNOWN;
    return heeded & bit_of_cell(cell) ? CELL_HEEDED : CELL_NEW;
}

bool dg_find_undiscovered_bodies(const dg_affordances *store, const dg_perceived *perceived,
                                 vec3 point, double reach, uint64_t heeded,
                                 dg_undiscovered_bodies *out) {
    const dg_affordance_snapshot *affordance_snapshot = &store->snapshot;
    for (acquaintance pass = CELL_UNKNOWN; pass <= CELL_HEEDED; pass++) {
        for (uint32_t i = 0; i < affordance_snapshot->cell_count; i++) {
            const dg_cell *cell = &affordance_snapshot->cells[i];
            if (cell->body_count == 0 || acquaintance_with(cell, perceived, heeded) != pass ||
                dg_volume_depth(&affordance_snapshot->cell_volumes[i], point, reach) < -reach)
                continue;
            if (pass != CELL_UNKNOWN) out->known_cells |= bit_of_cell(cell);
            for (uint32_t j = 0; j < cell->body_count; j++) {
                if (!note_undiscovered_body(out, cell->bodies[j], pass)) return false;
            }
        }
    }
    return true;
}
