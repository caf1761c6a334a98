// Which cells sight may reach. A line of sight passes through every portal on its way, so
// the cones from the eye round each two portals in turn must meet. That test does not depend on the
// way taken, so each crossing is made once however many loops the level has.
#include "perception/perception.h"

#include <string.h>

static void mark_in_view(dg_gaze *gaze, uint32_t cell) {
    dg_perception *perception = gaze->perception;
    if (perception->cell_marks[cell] & DG_CELL_IN_VIEW) return;
    perception->cell_marks[cell] |= DG_CELL_IN_VIEW;
    if (cell < gaze->affordance_snapshot->cell_count)
        perception->cells_in_view[gaze->cells_in_view++] = cell;
}

static bool leaves_the_eyes_cells(const dg_gaze *gaze, const dg_cone *cone) {
    const dg_perception *perception = gaze->perception;
    for (uint32_t i = 0; i < gaze->first_crossings; i++) {
        if (dg_cones_meet(cone, &perception->portal_cones[perception->queue[i] / 2])) return true;
    }
    return false;
}

// Queues the crossings out of a cell that sight may take, having come in by `entry` if it is not
// UINT32_MAX. Returns the queue's new length.
static uint32_t look_out_of_cell(dg_gaze *gaze, uint32_t cell, uint32_t entry, uint32_t queued) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    dg_perception *perception = gaze->perception;
    mark_in_view(gaze, cell);
    for (uint32_t i = affordance_snapshot->first_exit[cell];
         i < affordance_snapshot->first_exit[cell + 1]; i++) {
        uint32_t crossing = affordance_snapshot->exits[i];
        if (perception->is_crossed[crossing] || crossing == (entry ^ 1)) continue;
        if (!dg_crossing_is_open(affordance_snapshot, crossing)) continue;
        const dg_portal *portal = &affordance_snapshot->portals[crossing / 2];
        vec3 offset = vec3_sub(portal->center, gaze->eye);
        if (vec3_length(offset) - portal->radius > gaze->range) continue;
        dg_cone cone = dg_cone_round_sphere(offset, portal->radius);
        if (!dg_cones_meet(&cone, &gaze->field)) continue;
        if (entry != UINT32_MAX && (!dg_cones_meet(&cone, &perception->portal_cones[entry / 2]) ||
                                    !leaves_the_eyes_cells(gaze, &cone))) {
            continue;
        }
        perception->portal_cones[crossing / 2] = cone;
        perception->is_crossed[crossing] = true;
        perception->queue[queued++] = crossing;
    }
    return queued;
}

static void flood_sight(dg_gaze *gaze) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    dg_perception *perception = gaze->perception;
    uint32_t queued = 0;
    // Where cells overlap, the eye may really be in any of them.
    for (uint32_t i = 0; i < affordance_snapshot->cell_count; i++) {
        if (dg_cell_is_concealed(affordance_snapshot, i)) continue;
        if (dg_hollow_depth(&affordance_snapshot->cell_hollows[i], gaze->eye, 0) < 0) continue;
        perception->cell_marks[i] |= DG_CELL_HOLDS_EYE;
        queued = look_out_of_cell(gaze, i, UINT32_MAX, queued);
    }
    gaze->first_crossings = queued;
    for (uint32_t i = 0; i < queued; i++) {
        uint32_t entry = perception->queue[i];
        queued = look_out_of_cell(gaze, dg_crossing_end(affordance_snapshot, entry), entry, queued);
    }
}

void dg_gaze_flood(dg_gaze *gaze) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    if (!affordance_snapshot) return;
    gaze->cell = dg_cell_at(affordance_snapshot, gaze->eye);
    gaze->is_in_cell = gaze->cell < affordance_snapshot->cell_count;
    if (!gaze->is_in_cell) return;
    memset(gaze->perception->cell_marks, 0, (size_t)affordance_snapshot->cell_count + 1);
    memset(gaze->perception->is_crossed, 0, 2 * sizeof(bool) * affordance_snapshot->portal_count);
    if (gaze->frame->sense_count > 0) dg_flood_sound(gaze);
    flood_sight(gaze);
}

static bool cell_is_entered_towards(const dg_gaze *gaze, uint32_t cell, const dg_cone *cone) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    const dg_perception *perception = gaze->perception;
    if (perception->cell_marks[cell] & DG_CELL_HOLDS_EYE) return true;
    for (uint32_t i = affordance_snapshot->first_exit[cell];
         i < affordance_snapshot->first_exit[cell + 1]; i++) {
        uint32_t entry = affordance_snapshot->exits[i] ^ 1;
        if (!perception->is_crossed[entry]) continue;
        if (dg_cones_meet(cone, &perception->portal_cones[entry / 2])) {
            return leaves_the_eyes_cells(gaze, cone);
        }
    }
    return false;
}

bool dg_is_in_secret(const dg_gaze *gaze, vec3 point) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    for (uint32_t i = 0; affordance_snapshot && i < affordance_snapshot->cell_count; i++) {
        if (!dg_cell_is_concealed(affordance_snapshot, i)) continue;
        if (dg_hollow_depth(&affordance_snapshot->cell_hollows[i], point, 0) < 0) continue;
        return dg_cell_at(affordance_snapshot, point) == affordance_snapshot->cell_count;
    }
    return false;
}

bool dg_cells_admit(const dg_gaze *gaze, vec3 center, double radius, const dg_cone *cone) {
    if (!gaze->is_in_cell) return !dg_is_in_secret(gaze, center);
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    for (uint32_t i = 0; i < gaze->cells_in_view; i++) {
        uint32_t cell = gaze->perception->cells_in_view[i];
        if (dg_hollow_depth(&affordance_snapshot->cell_hollows[cell], center, radius) < -radius)
            continue;
        if (cell_is_entered_towards(gaze, cell, cone)) return true;
    }
    // It may yet lie, or reach out, where there are no cells, and there only rays can tell.
    for (uint32_t i = 0; i < affordance_snapshot->cell_count; i++) {
        double depth = dg_hollow_depth(&affordance_snapshot->cell_hollows[i], center, 0);
        if (depth < 0) continue;
        return depth < radius && !dg_cell_is_concealed(affordance_snapshot, i) &&
               cell_is_entered_towards(gaze, affordance_snapshot->cell_count, cone);
    }
    return true;
}
