// Works out which items a store holds after a change. Every mention of an id, old or new, is
// sorted together, so that each id is then settled alone.
#include "base/check.h"
#include "base/memory.h"
#include "perception/rules.h"
#include "perception/store.h"

// Keeps every count of crossings within 32 bits.
enum { MOST_MENTIONS = 1 << 28 };

// A mention's rank: the first two have the item's kind added.
enum { MENTION_HELD = 0, MENTION_EVICTED = 3, MENTION_PUT = 4 };

typedef struct publication {
    const dg_affordance_change *change;
    dg_id_ref *altered, *mentions;
    size_t mention_count;
    dg_kept_item *kept;
    size_t kept_count;
} publication;

static void mention_id(publication *work, uint64_t id, uint64_t rank, const void *item) {
    work->mentions[work->mention_count++] = (dg_id_ref){id, rank, item};
}

static void mention_set(publication *work, const dg_affordance_set *set, uint64_t rank) {
    for (uint32_t i = 0; i < set->cell_count; i++) {
        mention_id(work, set->cells[i].id, rank + DG_ITEM_CELL, &set->cells[i]);
    }
    for (uint32_t i = 0; i < set->portal_count; i++) {
        mention_id(work, set->portals[i].id, rank + DG_ITEM_PORTAL, &set->portals[i]);
    }
    for (uint32_t i = 0; i < set->region_count; i++) {
        mention_id(work, set->regions[i].id, rank + DG_ITEM_REGION, &set->regions[i]);
    }
}

static bool change_invalidates(const publication *work, const dg_affordance *region) {
    uint32_t count = work->change->altered_count;
    if (region->key.delta_epoch >= work->change->delta_epoch) return false;
    for (uint32_t i = 0; i < region->dependency_count; i++) {
        uint64_t id = region->dependencies[i];
        if (dg_index_of_id(work->altered, count, sizeof *work->altered, id) < count) return true;
    }
    return false;
}

static dg_status settle_put(const publication *work, const dg_id_ref *put, dg_kept_item *kept) {
    dg_item_kind kind = (dg_item_kind)(put->rank - MENTION_PUT);
    if (kept->item && (kept->is_new || kept->kind != kind)) {
        return dg_fail_item(DG_ERROR_DUPLICATE, "the id", put->id, "",
                            kept->is_new ? "is given twice" : "belongs to another kind of item");
    }
    if (kept->item && kind == DG_ITEM_REGION) {
        const dg_affordance *held = kept->item, *given = put->item;
        uint64_t least = kept->is_invalidated ? work->change->delta_epoch : held->key.delta_epoch;
        if (given->key.epoch < held->key.epoch || given->key.delta_epoch < least) {
            return dg_fail_item(DG_ERROR_STALE, "region", put->id, "key",
                                "has an epoch below that of the region that it would replace");
        }
    }
    *kept = (dg_kept_item){kind, put->item, kept->is_invalidated, .is_new = true};
    return DG_OK;
}

static dg_status settle_mentions(publication *work) {
    dg_kept_item kept = {0};
    for (size_t i = 0; i < work->mention_count; i++) {
        const dg_id_ref *mention = &work->mentions[i];
        if (mention->rank < MENTION_EVICTED) {
            kept = (dg_kept_item){.kind = (dg_item_kind)mention->rank, .item = mention->item};
            kept.is_invalidated =
                kept.kind == DG_ITEM_REGION && change_invalidates(work, mention->item);
        } else if (mention->rank == MENTION_EVICTED) {
            kept = (dg_kept_item){0};
        } else {
            dg_status status = settle_put(work, mention, &kept);
            if (status != DG_OK) return status;
        }
        if (i + 1 < work->mention_count && mention[1].id == mention->id) continue;
        if (kept.item) work->kept[work->kept_count++] = kept;
        kept = (dg_kept_item){0};
    }
    return DG_OK;
}

static dg_status apply_change(dg_affordances *store, const dg_affordance_set *held,
                              publication *work) {
    const dg_affordance_change *change = work->change;
    for (uint32_t i = 0; i < change->altered_count; i++) {
        work->altered[i] = (dg_id_ref){.id = change->altered[i]};
    }
    dg_sort_refs(work->altered, change->altered_count);
    mention_set(work, held, MENTION_HELD);
    for (uint32_t i = 0; i < change->evicted_count; i++) {
        mention_id(work, change->evicted[i], MENTION_EVICTED, NULL);
    }
    mention_set(work, &change->put, MENTION_PUT);
    dg_sort_refs(work->mentions, work->mention_count);
    dg_status status = settle_mentions(work);
    if (status != DG_OK) return status;
    return dg_affordance_snapshot_replace(store, work->kept, work->kept_count, change->delta_epoch);
}

static uint64_t items_in_set(const dg_affordance_set *set) {
    return (uint64_t)set->cell_count + set->portal_count + set->region_count;
}

static dg_status publish_affordances(dg_affordances *store, const dg_affordance_change *change) {
    if (!DG_GIVEN(store, change) ||
        !dg_need_list("evicted", change->evicted, change->evicted_count) ||
        !dg_need_list("altered", change->altered, change->altered_count))
        return DG_ERROR_ARGUMENT;
    if (change->altered_count > 0 && change->delta_epoch == 0) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "delta_epoch",
                             " must be above 0 in a change that alters something");
    }
    dg_affordance_contents held;
    (void)dg_affordances_get_contents(store, &held);
    uint64_t total = items_in_set(&held.set) + items_in_set(&change->put) + change->evicted_count +
                     change->altered_count;
    if (total > MOST_MENTIONS) {
        return dg_fail_field(DG_ERROR_CAPACITY, "change",
                             " and the store together have over 2^28 items");
    }
    dg_status status = dg_check_affordance_set(&change->put);
    if (status != DG_OK) return status;

    size_t room = (size_t)total + 1;
    publication work = {.change = change,
                        .altered = dg_allocate(&store->allocator, room, sizeof(dg_id_ref)),
                        .kept = dg_allocate(&store->allocator, room, sizeof(dg_kept_item))};
    if (work.altered && work.kept) {
        work.mentions = work.altered + change->altered_count;
        status = apply_change(store, &held.set, &work);
    } else {
        status = dg_fail(DG_ERROR_MEMORY, "there is no memory for the change");
    }
    dg_release(&store->allocator, work.altered, room, sizeof(dg_id_ref));
    dg_release(&store->allocator, work.kept, room, sizeof(dg_kept_item));
    return status;
}

dg_status dg_affordances_publish(dg_affordances *store, const dg_affordance_change *change,
                                 dg_error *error) {
    return dg_end_call(error, publish_affordances(store, change));
}
