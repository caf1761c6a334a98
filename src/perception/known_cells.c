// The cells that the character has stood in or seen into.
#include "perception/perception.h"

// A portal's disc is larger than its opening, so it is sampled well inside its rim.
#define PORTAL_SAMPLE_SHARE 0.5

static uint32_t cell_with_id(const dg_affordance_snapshot *affordance_snapshot, uint64_t id) {
    return dg_index_of_id(affordance_snapshot->cells, affordance_snapshot->cell_count,
                          sizeof(dg_cell), id);
}

// Forgets the cells that are now concealed, and up to `absent` of those that the store lacks.
static void forget_cells(const dg_gaze *gaze, uint32_t absent) {
    dg_perception *perception = gaze->perception;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < perception->result.known_cell_count; i++) {
        uint32_t cell = cell_with_id(gaze->affordance_snapshot, perception->known_cells[i]);
        if (cell == gaze->affordance_snapshot->cell_count && absent > 0) {
            absent--;
        } else if (!dg_cell_is_concealed(gaze->affordance_snapshot, cell)) {
            perception->known_cells[kept++] = perception->known_cells[i];
        }
    }
    perception->result.known_cell_count = kept;
}

static bool cell_is_new(const dg_gaze *gaze, uint32_t cell) {
    return cell < gaze->affordance_snapshot->cell_count &&
           !dg_perceived_knows_cell(&gaze->perception->result,
                                    gaze->affordance_snapshot->cells[cell].id);
}

static void learn_cell(const dg_gaze *gaze, uint32_t cell) {
    if (!cell_is_new(gaze, cell)) return;
    dg_perception *perception = gaze->perception;
    // The store has no more cells than the list holds, so a full list has an absent one.
    if (perception->result.known_cell_count == perception->config.max_cells) forget_cells(gaze, 1);
    uint64_t id = gaze->affordance_snapshot->cells[cell].id, *known = perception->known_cells;
    uint32_t at = perception->result.known_cell_count++;
    for (; at > 0 && known[at - 1] > id; at--) known[at] = known[at - 1];
    known[at] = id;
}

void dg_learn_cells(dg_gaze *gaze) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    if (!affordance_snapshot) return;
    forget_cells(gaze, 0);
    learn_cell(gaze, gaze->cell);
    for (size_t i = 0; i < affordance_snapshot->portal_count; i++) {
        const dg_portal *portal = &affordance_snapshot->portals[i];
        const uint32_t *cells = &affordance_snapshot->origins[2 * i];
        const bool *crossed = &gaze->perception->is_crossed[2 * i];
        if (portal->is_closed || (gaze->is_in_cell && !crossed[0] && !crossed[1])) continue;
        if (dg_cell_is_concealed(affordance_snapshot, cells[0]) ||
            dg_cell_is_concealed(affordance_snapshot, cells[1])) {
            continue;
        }
        if (!cell_is_new(gaze, cells[0]) && !cell_is_new(gaze, cells[1])) continue;
        vec3 normal = vec3_direction(vec3_widen(portal->normal), VEC3_FORWARD);
        if (!dg_sees_disc(gaze, portal->center, normal, portal->radius * PORTAL_SAMPLE_SHARE)) {
            continue;
        }
        learn_cell(gaze, cells[0]);
        learn_cell(gaze, cells[1]);
    }
}
