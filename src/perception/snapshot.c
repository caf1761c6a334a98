// Builds a snapshot: copies of its items, their prepared volumes, the graph of cells, and its hash.
// The hash goes member by member, so that padding and addresses do not affect it.
#include "base/memory.h"
#include "math/noise.h"
#include "perception/store.h"

#include <string.h>

static void hash_word(uint64_t *hash, uint64_t word) {
    *hash = dg_hash((*hash ^ word) + 0x9E3779B97F4A7C15u);
}

static void hash_numbers(uint64_t *hash, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0; // Also for -0, which means what 0 does.
        if (numbers[i] != 0) memcpy(&bits, &numbers[i], sizeof bits);
        hash_word(hash, bits);
    }
}

// For numbers that a double holds exactly: everything but ids and epochs.
#define HASH_NUMBERS(hash, ...)                                                                    \
    hash_numbers(hash, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))
#define HASH_XYZ(v) (v).x, (v).y, (v).z

static void hash_volume(uint64_t *hash, const dg_volume *volume) {
    HASH_NUMBERS(hash, volume->section_count);
    if (volume->section_count == 0) {
        HASH_NUMBERS(hash, HASH_XYZ(volume->pose.position), HASH_XYZ(volume->pose.rotation),
                     volume->pose.rotation.w, HASH_XYZ(volume->half_size));
    }
    for (uint32_t i = 0; i < volume->section_count; i++) {
        const dg_cross_section *section = &volume->sections[i];
        HASH_NUMBERS(hash, HASH_XYZ(section->center), section->half_width, section->half_height,
                     HASH_XYZ(section->up));
    }
}

static void hash_region(uint64_t *hash, const dg_affordance *region) {
    const dg_affordance_key *key = &region->key;
    uint64_t words[] = {region->id, key->surface, key->feature, key->epoch, key->delta_epoch};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) hash_word(hash, words[i]);
    hash_volume(hash, &region->volume);
    HASH_NUMBERS(hash, key->profile_version, key->algorithm_version, region->priority,
                 region->passage, region->clearance, region->distance_min, region->distance_max,
                 region->pitch_min, region->pitch_max, region->yaw_min, region->yaw_max,
                 region->shoulder, region->surface, region->cap_material, region->hysteresis,
                 region->transition_time, region->is_stale, region->shot, region->always,
                 region->dependency_count);
    for (uint32_t i = 0; i < region->dependency_count; i++)
        hash_word(hash, region->dependencies[i]);
}

static uint64_t hash_snapshot(const dg_affordance_snapshot *snapshot, const dg_space *space) {
    uint64_t hash = 0;
    HASH_NUMBERS(&hash, space->right, space->up, space->forward, space->units_per_meter,
                 snapshot->cell_count, snapshot->portal_count, snapshot->region_count);
    for (uint32_t i = 0; i < snapshot->cell_count; i++) {
        const dg_cell *cell = &snapshot->cells[i];
        hash_word(&hash, cell->id);
        hash_volume(&hash, &cell->volume);
        HASH_NUMBERS(&hash, cell->surface, cell->cap_material, cell->body_count);
        for (uint32_t j = 0; j < cell->body_count; j++) hash_word(&hash, cell->bodies[j]);
    }
    for (uint32_t i = 0; i < snapshot->portal_count; i++) {
        const dg_portal *portal = &snapshot->portals[i];
        hash_word(&hash, portal->id);
        hash_word(&hash, portal->cells[0]);
        hash_word(&hash, portal->cells[1]);
        HASH_NUMBERS(&hash, HASH_XYZ(portal->center), HASH_XYZ(portal->normal), portal->radius,
                     portal->is_closed);
    }
    for (uint32_t i = 0; i < snapshot->region_count; i++) hash_region(&hash, &snapshot->regions[i]);
    return hash != 0 ? hash : 1;
}

typedef struct snapshot_sizes {
    uint64_t items[3], sections, ids, invalidated;
} snapshot_sizes;

// A snapshot being filled, and where the next of its items' lists go.
typedef struct snapshot_draft {
    dg_affordance_snapshot snapshot;
    dg_cross_section *sections;
    dg_tunnel_node *nodes;
    uint64_t *ids;
} snapshot_draft;

static snapshot_sizes measure_snapshot(const dg_kept_item *items, size_t count) {
    snapshot_sizes sizes = {0};
    for (size_t i = 0; i < count; i++) {
        sizes.items[items[i].kind]++;
        sizes.invalidated += items[i].is_invalidated;
        if (items[i].kind == DG_ITEM_CELL) {
            const dg_cell *cell = items[i].item;
            sizes.sections += cell->volume.section_count;
            sizes.ids += cell->body_count;
        } else if (items[i].kind == DG_ITEM_REGION) {
            const dg_affordance *region = items[i].item;
            sizes.sections += region->volume.section_count;
            sizes.ids += region->dependency_count;
        }
    }
    return sizes;
}

static snapshot_draft lay_out_snapshot(const snapshot_sizes *sizes, void *block) {
    uint64_t cells = sizes->items[DG_ITEM_CELL], portals = sizes->items[DG_ITEM_PORTAL],
             regions = sizes->items[DG_ITEM_REGION];
    dg_arena arena = {.block = block};
    snapshot_draft draft = {.snapshot.block = block};
    dg_affordance_snapshot *snapshot = &draft.snapshot;
    snapshot->cells = dg_arena_take(&arena, cells, sizeof(dg_cell));
    snapshot->portals = dg_arena_take(&arena, portals, sizeof(dg_portal));
    snapshot->regions = dg_arena_take(&arena, regions, sizeof(dg_affordance));
    snapshot->invalidated = dg_arena_take(&arena, sizes->invalidated, sizeof(uint64_t));
    snapshot->cell_volumes = dg_arena_take(&arena, cells, sizeof(dg_prepared_volume));
    snapshot->region_volumes = dg_arena_take(&arena, regions, sizeof(dg_prepared_volume));
    snapshot->origins = dg_arena_take(&arena, 2 * portals, sizeof(uint32_t));
    snapshot->exits = dg_arena_take(&arena, 2 * portals, sizeof(uint32_t));
    snapshot->first_exit = dg_arena_take(&arena, cells + 2, sizeof(uint32_t));
    draft.sections = dg_arena_take(&arena, sizes->sections, sizeof(dg_cross_section));
    draft.nodes = dg_arena_take(&arena, sizes->sections, sizeof(dg_tunnel_node));
    draft.ids = dg_arena_take(&arena, sizes->ids, sizeof(uint64_t));
    snapshot->size = dg_arena_size(&arena);
    return draft;
}

// Points a volume at the snapshot's own copy of its sections.
static dg_prepared_volume copy_volume(snapshot_draft *draft, dg_volume *volume,
                                      const dg_converter *space) {
    dg_prepared_volume prepared = dg_prepare_volume(volume, space, draft->nodes);
    uint32_t count = volume->section_count;
    if (count > 0) memcpy(draft->sections, volume->sections, count * sizeof *volume->sections);
    volume->sections = count > 0 ? draft->sections : NULL;
    draft->sections += count;
    draft->nodes += count;
    return prepared;
}

static const uint64_t *copy_ids(snapshot_draft *draft, const uint64_t *ids, uint32_t count) {
    if (count == 0) return NULL;
    const uint64_t *copy = memcpy(draft->ids, ids, count * sizeof *ids);
    draft->ids += count;
    return copy;
}

static void copy_region(snapshot_draft *draft, const dg_kept_item *kept, uint64_t delta_epoch,
                        const dg_converter *space) {
    dg_affordance_snapshot *snapshot = &draft->snapshot;
    dg_affordance *region = &snapshot->regions[snapshot->region_count];
    *region = *(const dg_affordance *)kept->item;
    snapshot->region_volumes[snapshot->region_count++] = copy_volume(draft, &region->volume, space);
    region->dependencies = copy_ids(draft, region->dependencies, region->dependency_count);
    if (!kept->is_invalidated) return;
    snapshot->invalidated[snapshot->invalidated_count++] = region->id;
    if (kept->is_new) return;
    region->is_stale = true;
    region->key.delta_epoch = delta_epoch;
}

// A counting sort of the crossings by the cell that they leave.
static void link_cells(dg_affordance_snapshot *snapshot) {
    uint32_t crossings = 2 * snapshot->portal_count, *first = snapshot->first_exit;
    memset(first, 0, ((size_t)snapshot->cell_count + 2) * sizeof *first);
    for (uint32_t i = 0; i < crossings; i++) {
        snapshot->origins[i] = dg_cell_with_id(snapshot, snapshot->portals[i / 2].cells[i % 2]);
        first[snapshot->origins[i]]++;
    }
    for (uint32_t i = 0; i <= snapshot->cell_count; i++) first[i + 1] += first[i];
    for (uint32_t i = crossings; i-- > 0;) snapshot->exits[--first[snapshot->origins[i]]] = i;
}

dg_status dg_replace_snapshot(dg_affordances *store, const dg_kept_item *items, size_t count,
                              uint64_t delta_epoch) {
    snapshot_sizes sizes = measure_snapshot(items, count);
    void *block = dg_allocate(&store->allocator, lay_out_snapshot(&sizes, NULL).snapshot.size, 1);
    if (!block) return dg_fail(DG_ERROR_MEMORY, "there is no memory for the affordances");
    snapshot_draft draft = lay_out_snapshot(&sizes, block);
    dg_affordance_snapshot *snapshot = &draft.snapshot;
    for (size_t i = 0; i < count; i++) {
        if (items[i].kind == DG_ITEM_CELL) {
            dg_cell *cell = &snapshot->cells[snapshot->cell_count];
            *cell = *(const dg_cell *)items[i].item;
            cell->bodies = copy_ids(&draft, cell->bodies, cell->body_count);
            snapshot->cell_volumes[snapshot->cell_count++] =
                copy_volume(&draft, &cell->volume, &store->converter);
        } else if (items[i].kind == DG_ITEM_PORTAL) {
            snapshot->portals[snapshot->portal_count++] = *(const dg_portal *)items[i].item;
        } else {
            copy_region(&draft, &items[i], delta_epoch, &store->converter);
        }
    }
    link_cells(snapshot);
    snapshot->revision = hash_snapshot(snapshot, &store->space);
    dg_release(&store->allocator, store->snapshot.block, store->snapshot.size, 1);
    store->snapshot = *snapshot;
    return DG_OK;
}
