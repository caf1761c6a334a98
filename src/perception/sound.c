// The ways that sound takes through open portals: Dijkstra's search.
#include "perception/perception.h"

// `so_far` is the way to `point`. From the eye itself it has no first portal yet.
static void sound_out_cell(const dg_gaze *gaze, uint32_t cell, vec3 point, dg_sound_way so_far) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    for (uint32_t i = affordance_snapshot->first_exit[cell];
         i < affordance_snapshot->first_exit[cell + 1]; i++) {
        uint32_t portal = affordance_snapshot->exits[i] / 2;
        dg_sound_way *way = &gaze->perception->sound_ways[portal];
        double length =
            so_far.length + vec3_distance(point, affordance_snapshot->portals[portal].center);
        if (length >= way->length ||
            !dg_crossing_is_open(affordance_snapshot, affordance_snapshot->exits[i]))
            continue;
        way->length = length;
        way->first = so_far.first == UINT32_MAX ? portal : so_far.first;
    }
}

void dg_flood_sound(const dg_gaze *gaze) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    dg_sound_way *ways = gaze->perception->sound_ways;
    uint32_t count = affordance_snapshot->portal_count;
    double range = -1;
    for (uint32_t i = 0; i < gaze->frame->sense_count; i++) {
        const dg_sense *sense = &gaze->frame->senses[i];
        if (sense->reach == DG_REACH_PORTALS) range = dg_max(range, sense->range);
    }
    for (uint32_t i = 0; i < count; i++) ways[i] = (dg_sound_way){.length = INFINITY};
    sound_out_cell(gaze, gaze->cell, gaze->eye, (dg_sound_way){.first = UINT32_MAX});
    for (;;) {
        size_t next = count;
        for (size_t i = 0; i < count; i++) {
            if (ways[i].is_final || isinf(ways[i].length)) continue;
            // A clear line may be within range when the way through the centres is not.
            const dg_portal *portal = &affordance_snapshot->portals[i];
            if (vec3_distance(portal->center, gaze->eye) - portal->radius > range) continue;
            if (next == count || ways[i].length < ways[next].length) next = i;
        }
        if (next == count) return;
        ways[next].is_final = true;
        for (size_t side = 0; side < 2; side++) {
            // Sound does not cross absent cells, since nothing says that they join.
            uint32_t cell = affordance_snapshot->origins[2 * next + side];
            if (cell < affordance_snapshot->cell_count)
                sound_out_cell(gaze, cell, affordance_snapshot->portals[next].center, ways[next]);
        }
    }
}

dg_sound_way dg_sound_way_to(const dg_gaze *gaze, uint32_t cell, vec3 point) {
    const dg_affordance_snapshot *affordance_snapshot = gaze->affordance_snapshot;
    dg_sound_way best = {.length = INFINITY};
    for (uint32_t i = affordance_snapshot->first_exit[cell];
         i < affordance_snapshot->first_exit[cell + 1]; i++) {
        uint32_t portal = affordance_snapshot->exits[i] / 2;
        dg_sound_way way = gaze->perception->sound_ways[portal];
        way.length += vec3_distance(affordance_snapshot->portals[portal].center, point);
        if (way.length < best.length) best = way;
    }
    return best;
}
