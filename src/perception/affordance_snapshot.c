// Builds an snapshot: copies of its items, their prepared volumes, and the graph of cells.
#include "base/check.h"
#include "base/memory.h"
#include "perception/arena.h"
#include "perception/store.h"

#include <string.h>

typedef struct affordance_snapshot_sizes {
    uint64_t items[3], sections, ids, invalidated;
} affordance_snapshot_sizes;

// An snapshot being filled, and where the next of its items' lists go.
typedef struct affordance_snapshot_draft {
    dg_affordance_snapshot affordance_snapshot;
    dg_cross_section *sections;
    dg_rib *ribs;
    uint64_t *ids;
} affordance_snapshot_draft;

static affordance_snapshot_sizes measure_affordance_snapshot(const dg_kept_item *items,
                                                             size_t count) {
    affordance_snapshot_sizes sizes = {0};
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

static affordance_snapshot_draft lay_out_affordance_snapshot(const affordance_snapshot_sizes *sizes,
                                                             void *block) {
    uint64_t cells = sizes->items[DG_ITEM_CELL], portals = sizes->items[DG_ITEM_PORTAL],
             regions = sizes->items[DG_ITEM_REGION];
    dg_arena arena = {.block = block};
    affordance_snapshot_draft draft = {.affordance_snapshot.block = block};
    dg_affordance_snapshot *affordance_snapshot = &draft.affordance_snapshot;
    affordance_snapshot->cells = dg_arena_take(&arena, cells, sizeof(dg_cell));
    affordance_snapshot->portals = dg_arena_take(&arena, portals, sizeof(dg_portal));
    affordance_snapshot->regions = dg_arena_take(&arena, regions, sizeof(dg_affordance));
    affordance_snapshot->invalidated = dg_arena_take(&arena, sizes->invalidated, sizeof(uint64_t));
    affordance_snapshot->cell_hollows = dg_arena_take(&arena, cells, sizeof(dg_hollow));
    affordance_snapshot->region_hollows = dg_arena_take(&arena, regions, sizeof(dg_hollow));
    affordance_snapshot->origins = dg_arena_take(&arena, 2 * portals, sizeof(uint32_t));
    affordance_snapshot->exits = dg_arena_take(&arena, 2 * portals, sizeof(uint32_t));
    affordance_snapshot->first_exit = dg_arena_take(&arena, cells + 2, sizeof(uint32_t));
    draft.sections = dg_arena_take(&arena, sizes->sections, sizeof(dg_cross_section));
    draft.ribs = dg_arena_take(&arena, sizes->sections, sizeof(dg_rib));
    draft.ids = dg_arena_take(&arena, sizes->ids, sizeof(uint64_t));
    affordance_snapshot->size = dg_arena_size(&arena);
    return draft;
}

// Points a volume at the snapshot's own copy of its sections.
static dg_hollow adopt_volume(affordance_snapshot_draft *draft, dg_volume *volume,
                              const dg_converter *space) {
    dg_hollow hollow = dg_hollow_prepare(volume, space, draft->ribs);
    uint32_t count = volume->section_count;
    if (count > 0) memcpy(draft->sections, volume->sections, count * sizeof *volume->sections);
    volume->sections = count > 0 ? draft->sections : NULL;
    draft->sections += count;
    draft->ribs += count;
    return hollow;
}

static const uint64_t *adopt_ids(affordance_snapshot_draft *draft, const uint64_t *ids,
                                 uint32_t count) {
    if (count == 0) return NULL;
    const uint64_t *copy = memcpy(draft->ids, ids, count * sizeof *ids);
    draft->ids += count;
    return copy;
}

static void adopt_region(affordance_snapshot_draft *draft, const dg_kept_item *kept,
                         uint64_t delta_epoch, const dg_converter *space) {
    dg_affordance_snapshot *affordance_snapshot = &draft->affordance_snapshot;
    dg_affordance *region = &affordance_snapshot->regions[affordance_snapshot->region_count];
    *region = *(const dg_affordance *)kept->item;
    affordance_snapshot->region_hollows[affordance_snapshot->region_count++] =
        adopt_volume(draft, &region->volume, space);
    region->dependencies = adopt_ids(draft, region->dependencies, region->dependency_count);
    if (!kept->is_invalidated) return;
    affordance_snapshot->invalidated[affordance_snapshot->invalidated_count++] = region->id;
    if (kept->is_new) return;
    region->is_stale = true;
    region->key.delta_epoch = delta_epoch;
}

// A counting sort of the crossings by the cell that they leave.
static void link_cells(dg_affordance_snapshot *affordance_snapshot) {
    uint32_t crossings = 2 * affordance_snapshot->portal_count,
             *first = affordance_snapshot->first_exit;
    memset(first, 0, ((size_t)affordance_snapshot->cell_count + 2) * sizeof *first);
    for (uint32_t i = 0; i < crossings; i++) {
        affordance_snapshot->origins[i] =
            dg_index_of_id(affordance_snapshot->cells, affordance_snapshot->cell_count,
                           sizeof(dg_cell), affordance_snapshot->portals[i / 2].cells[i % 2]);
        first[affordance_snapshot->origins[i]]++;
    }
    for (uint32_t i = 0; i <= affordance_snapshot->cell_count; i++) first[i + 1] += first[i];
    for (uint32_t i = crossings; i-- > 0;)
        affordance_snapshot->exits[--first[affordance_snapshot->origins[i]]] = i;
}

dg_status dg_affordance_snapshot_replace(dg_affordances *store, const dg_kept_item *items,
                                         size_t count, uint64_t delta_epoch) {
    affordance_snapshot_sizes sizes = measure_affordance_snapshot(items, count);
    void *block = dg_allocate(
        &store->allocator, lay_out_affordance_snapshot(&sizes, NULL).affordance_snapshot.size, 1);
    if (!block) return dg_fail(DG_ERROR_MEMORY, "there is no memory for the affordances");
    affordance_snapshot_draft draft = lay_out_affordance_snapshot(&sizes, block);
    dg_affordance_snapshot *affordance_snapshot = &draft.affordance_snapshot;
    for (size_t i = 0; i < count; i++) {
        if (items[i].kind == DG_ITEM_CELL) {
            dg_cell *cell = &affordance_snapshot->cells[affordance_snapshot->cell_count];
            *cell = *(const dg_cell *)items[i].item;
            cell->bodies = adopt_ids(&draft, cell->bodies, cell->body_count);
            affordance_snapshot->cell_hollows[affordance_snapshot->cell_count++] =
                adopt_volume(&draft, &cell->volume, &store->converter);
        } else if (items[i].kind == DG_ITEM_PORTAL) {
            affordance_snapshot->portals[affordance_snapshot->portal_count++] =
                *(const dg_portal *)items[i].item;
        } else {
            adopt_region(&draft, &items[i], delta_epoch, &store->converter);
        }
    }
    link_cells(affordance_snapshot);
    affordance_snapshot->revision = dg_affordance_snapshot_hash(affordance_snapshot, &store->space);
    dg_release(&store->allocator, store->affordance_snapshot.block, store->affordance_snapshot.size,
               1);
    store->affordance_snapshot = *affordance_snapshot;
    return DG_OK;
}
