// Builds an edition: copies of its items, their prepared volumes, and the graph of cells.
#include "base/check.h"
#include "base/memory.h"
#include "perception/arena.h"
#include "perception/store.h"

#include <string.h>

typedef struct edition_sizes {
    uint64_t items[3], sections, ids, invalidated;
} edition_sizes;

// An edition being filled, and where the next of its items' lists go.
typedef struct edition_draft {
    dg_edition edition;
    dg_cross_section *sections;
    dg_rib *ribs;
    uint64_t *ids;
} edition_draft;

static edition_sizes measure_edition(const dg_kept_item *items, size_t count) {
    edition_sizes sizes = {0};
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

static edition_draft lay_out_edition(const edition_sizes *sizes, void *block) {
    uint64_t cells = sizes->items[DG_ITEM_CELL], portals = sizes->items[DG_ITEM_PORTAL],
             regions = sizes->items[DG_ITEM_REGION];
    dg_arena arena = {.block = block};
    edition_draft draft = {.edition.block = block};
    dg_edition *edition = &draft.edition;
    edition->cells = dg_arena_take(&arena, cells, sizeof(dg_cell));
    edition->portals = dg_arena_take(&arena, portals, sizeof(dg_portal));
    edition->regions = dg_arena_take(&arena, regions, sizeof(dg_affordance));
    edition->invalidated = dg_arena_take(&arena, sizes->invalidated, sizeof(uint64_t));
    edition->cell_hollows = dg_arena_take(&arena, cells, sizeof(dg_hollow));
    edition->region_hollows = dg_arena_take(&arena, regions, sizeof(dg_hollow));
    edition->origins = dg_arena_take(&arena, 2 * portals, sizeof(uint32_t));
    edition->exits = dg_arena_take(&arena, 2 * portals, sizeof(uint32_t));
    edition->first_exit = dg_arena_take(&arena, cells + 2, sizeof(uint32_t));
    draft.sections = dg_arena_take(&arena, sizes->sections, sizeof(dg_cross_section));
    draft.ribs = dg_arena_take(&arena, sizes->sections, sizeof(dg_rib));
    draft.ids = dg_arena_take(&arena, sizes->ids, sizeof(uint64_t));
    edition->size = dg_arena_size(&arena);
    return draft;
}

// Points a volume at the edition's own copy of its sections.
static dg_hollow adopt_volume(edition_draft *draft, dg_volume *volume, const dg_converter *space) {
    dg_hollow hollow = dg_hollow_prepare(volume, space, draft->ribs);
    uint32_t count = volume->section_count;
    if (count > 0) memcpy(draft->sections, volume->sections, count * sizeof *volume->sections);
    volume->sections = count > 0 ? draft->sections : NULL;
    draft->sections += count;
    draft->ribs += count;
    return hollow;
}

static const uint64_t *adopt_ids(edition_draft *draft, const uint64_t *ids, uint32_t count) {
    if (count == 0) return NULL;
    const uint64_t *copy = memcpy(draft->ids, ids, count * sizeof *ids);
    draft->ids += count;
    return copy;
}

static void adopt_region(edition_draft *draft, const dg_kept_item *kept, uint64_t delta_epoch,
                         const dg_converter *space) {
    dg_edition *edition = &draft->edition;
    dg_affordance *region = &edition->regions[edition->region_count];
    *region = *(const dg_affordance *)kept->item;
    edition->region_hollows[edition->region_count++] = adopt_volume(draft, &region->volume, space);
    region->dependencies = adopt_ids(draft, region->dependencies, region->dependency_count);
    if (!kept->is_invalidated) return;
    edition->invalidated[edition->invalidated_count++] = region->id;
    if (kept->is_new) return;
    region->is_stale = true;
    region->key.delta_epoch = delta_epoch;
}

// A counting sort of the crossings by the cell that they leave.
static void link_cells(dg_edition *edition) {
    uint32_t crossings = 2 * edition->portal_count, *first = edition->first_exit;
    memset(first, 0, ((size_t)edition->cell_count + 2) * sizeof *first);
    for (uint32_t i = 0; i < crossings; i++) {
        edition->origins[i] = dg_index_of_id(edition->cells, edition->cell_count, sizeof(dg_cell),
                                             edition->portals[i / 2].cells[i % 2]);
        first[edition->origins[i]]++;
    }
    for (uint32_t i = 0; i <= edition->cell_count; i++) first[i + 1] += first[i];
    for (uint32_t i = crossings; i-- > 0;) edition->exits[--first[edition->origins[i]]] = i;
}

dg_status dg_edition_replace(dg_affordances *store, const dg_kept_item *items, size_t count,
                             uint64_t delta_epoch) {
    edition_sizes sizes = measure_edition(items, count);
    void *block = dg_allocate(&store->allocator, lay_out_edition(&sizes, NULL).edition.size, 1);
    if (!block) return dg_fail(DG_ERROR_MEMORY, "there is no memory for the affordances");
    edition_draft draft = lay_out_edition(&sizes, block);
    dg_edition *edition = &draft.edition;
    for (size_t i = 0; i < count; i++) {
        if (items[i].kind == DG_ITEM_CELL) {
            dg_cell *cell = &edition->cells[edition->cell_count];
            *cell = *(const dg_cell *)items[i].item;
            cell->bodies = adopt_ids(&draft, cell->bodies, cell->body_count);
            edition->cell_hollows[edition->cell_count++] =
                adopt_volume(&draft, &cell->volume, &store->converter);
        } else if (items[i].kind == DG_ITEM_PORTAL) {
            edition->portals[edition->portal_count++] = *(const dg_portal *)items[i].item;
        } else {
            adopt_region(&draft, &items[i], delta_epoch, &store->converter);
        }
    }
    link_cells(edition);
    edition->revision = dg_edition_hash(edition, &store->space);
    dg_release(&store->allocator, store->edition.block, store->edition.size, 1);
    store->edition = *edition;
    return DG_OK;
}
