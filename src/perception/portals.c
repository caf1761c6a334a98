// Which cells sight and sound reach through open portals.
#include "perception/perception.h"

#include <string.h>

// Sound takes the shortest path between portals' centres, found by Dijkstra's search.

// `so_far` is the path to `point`. From the eye itself it has no first portal yet.
static void spread_sound_in_cell(const dg_observer *observer, uint32_t cell, vec3 point,
                                 dg_sound_path so_far) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    for (uint32_t i = snapshot->first_exit[cell]; i < snapshot->first_exit[cell + 1]; i++) {
        uint32_t portal = snapshot->exits[i] / 2;
        dg_sound_path *path = &observer->perception->sound_paths[portal];
        double length = so_far.length + vec3_distance(point, snapshot->portals[portal].center);
        if (length >= path->length || !dg_crossing_is_open(snapshot, snapshot->exits[i])) continue;
        path->length = length;
        path->first = so_far.first == UINT32_MAX ? portal : so_far.first;
    }
}

static void flood_sound(const dg_observer *observer) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    dg_sound_path *paths = observer->perception->sound_paths;
    uint32_t count = snapshot->portal_count;
    double range = -1;
    for (uint32_t i = 0; i < observer->frame->sense_count; i++) {
        const dg_sense *sense = &observer->frame->senses[i];
        if (sense->reach == DG_REACH_PORTALS) range = dg_max(range, sense->range);
    }
    for (uint32_t i = 0; i < count; i++) paths[i] = (dg_sound_path){.length = INFINITY};
    spread_sound_in_cell(observer, observer->cell, observer->eye,
                         (dg_sound_path){.first = UINT32_MAX});
    for (;;) {
        size_t next = count;
        for (size_t i = 0; i < count; i++) {
            if (paths[i].is_final || isinf(paths[i].length)) continue;
            // A clear line may be within range when the path through the centres is not.
            const dg_portal *portal = &snapshot->portals[i];
            if (vec3_distance(portal->center, observer->eye) - portal->radius > range) continue;
            if (next == count || paths[i].length < paths[next].length) next = i;
        }
        if (next == count) return;
        paths[next].is_final = true;
        for (size_t side = 0; side < 2; side++) {
            // Sound does not cross absent cells, since nothing says that they join.
            uint32_t cell = snapshot->origins[2 * next + side];
            if (cell < snapshot->cell_count)
                spread_sound_in_cell(observer, cell, snapshot->portals[next].center, paths[next]);
        }
    }
}

dg_sound_path dg_sound_path_to(const dg_observer *observer, uint32_t cell, vec3 point) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    dg_sound_path best = {.length = INFINITY};
    for (uint32_t i = snapshot->first_exit[cell]; i < snapshot->first_exit[cell + 1]; i++) {
        uint32_t portal = snapshot->exits[i] / 2;
        dg_sound_path path = observer->perception->sound_paths[portal];
        path.length += vec3_distance(snapshot->portals[portal].center, point);
        if (path.length < best.length) best = path;
    }
    return best;
}

// A line of sight passes through every portal on its way, so the cones from the eye round each two
// portals in turn must meet. That test does not depend on the way taken, so each crossing is made
// once however many loops the level has.

static void mark_in_view(dg_observer *observer, uint32_t cell) {
    dg_perception *perception = observer->perception;
    if (perception->cell_marks[cell] & DG_CELL_IN_VIEW) return;
    perception->cell_marks[cell] |= DG_CELL_IN_VIEW;
    if (cell < observer->snapshot->cell_count)
        perception->cells_in_view[observer->cells_in_view++] = cell;
}

static bool leaves_the_eyes_cells(const dg_observer *observer, const dg_cone *cone) {
    const dg_perception *perception = observer->perception;
    for (uint32_t i = 0; i < observer->first_crossings; i++) {
        if (dg_cones_meet(cone, &perception->portal_cones[perception->queue[i] / 2])) return true;
    }
    return false;
}

// Queues the crossings out of a cell that sight may take, having come in by `entry` if it is not
// UINT32_MAX. Returns the queue's new length.
static uint32_t look_out_of_cell(dg_observer *observer, uint32_t cell, uint32_t entry,
                                 uint32_t queued) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    dg_perception *perception = observer->perception;
    mark_in_view(observer, cell);
    for (uint32_t i = snapshot->first_exit[cell]; i < snapshot->first_exit[cell + 1]; i++) {
        uint32_t crossing = snapshot->exits[i];
        if (perception->is_crossed[crossing] || crossing == (entry ^ 1)) continue;
        if (!dg_crossing_is_open(snapshot, crossing)) continue;
        const dg_portal *portal = &snapshot->portals[crossing / 2];
        vec3 offset = vec3_sub(portal->center, observer->eye);
        if (vec3_length(offset) - portal->radius > observer->range) continue;
        dg_cone cone = dg_cone_round_sphere(offset, portal->radius);
        if (!dg_cones_meet(&cone, &observer->field)) continue;
        if (entry != UINT32_MAX && (!dg_cones_meet(&cone, &perception->portal_cones[entry / 2]) ||
                                    !leaves_the_eyes_cells(observer, &cone))) {
            continue;
        }
        perception->portal_cones[crossing / 2] = cone;
        perception->is_crossed[crossing] = true;
        perception->queue[queued++] = crossing;
    }
    return queued;
}

static void flood_sight(dg_observer *observer) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    dg_perception *perception = observer->perception;
    uint32_t queued = 0;
    // Where cells overlap, the eye may really be in any of them.
    for (uint32_t i = 0; i < snapshot->cell_count; i++) {
        if (dg_cell_is_concealed(snapshot, i)) continue;
        if (dg_volume_depth(&snapshot->cell_volumes[i], observer->eye, 0) < 0) continue;
        perception->cell_marks[i] |= DG_CELL_HOLDS_EYE;
        queued = look_out_of_cell(observer, i, UINT32_MAX, queued);
    }
    observer->first_crossings = queued;
    for (uint32_t i = 0; i < queued; i++) {
        uint32_t entry = perception->queue[i];
        queued = look_out_of_cell(observer, dg_crossing_end(snapshot, entry), entry, queued);
    }
}

void dg_flood_portals(dg_observer *observer) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    if (!snapshot) return;
    observer->cell = dg_cell_at(snapshot, observer->eye);
    observer->is_in_cell = observer->cell < snapshot->cell_count;
    if (!observer->is_in_cell) return;
    memset(observer->perception->cell_marks, 0, (size_t)snapshot->cell_count + 1);
    memset(observer->perception->is_crossed, 0, 2 * sizeof(bool) * snapshot->portal_count);
    if (observer->frame->sense_count > 0) flood_sound(observer);
    flood_sight(observer);
}

static bool cell_is_entered_towards(const dg_observer *observer, uint32_t cell,
                                    const dg_cone *cone) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    const dg_perception *perception = observer->perception;
    if (perception->cell_marks[cell] & DG_CELL_HOLDS_EYE) return true;
    for (uint32_t i = snapshot->first_exit[cell]; i < snapshot->first_exit[cell + 1]; i++) {
        uint32_t entry = snapshot->exits[i] ^ 1;
        if (!perception->is_crossed[entry]) continue;
        if (dg_cones_meet(cone, &perception->portal_cones[entry / 2])) {
            return leaves_the_eyes_cells(observer, cone);
        }
    }
    return false;
}

bool dg_is_in_secret(const dg_observer *observer, vec3 point) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    for (uint32_t i = 0; snapshot && i < snapshot->cell_count; i++) {
        if (!dg_cell_is_concealed(snapshot, i)) continue;
        if (dg_volume_depth(&snapshot->cell_volumes[i], point, 0) < 0) continue;
        return dg_cell_at(snapshot, point) == snapshot->cell_count;
    }
    return false;
}

bool dg_cells_admit(const dg_observer *observer, vec3 center, double radius, const dg_cone *cone) {
    if (!observer->is_in_cell) return !dg_is_in_secret(observer, center);
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    for (uint32_t i = 0; i < observer->cells_in_view; i++) {
        uint32_t cell = observer->perception->cells_in_view[i];
        if (dg_volume_depth(&snapshot->cell_volumes[cell], center, radius) < -radius) continue;
        if (cell_is_entered_towards(observer, cell, cone)) return true;
    }
    // The sphere may lie partly or wholly outside every cell, where only rays can decide.
    for (uint32_t i = 0; i < snapshot->cell_count; i++) {
        double depth = dg_volume_depth(&snapshot->cell_volumes[i], center, 0);
        if (depth < 0) continue;
        return depth < radius && !dg_cell_is_concealed(snapshot, i) &&
               cell_is_entered_towards(observer, snapshot->cell_count, cone);
    }
    return true;
}
