#include "replay/assets.h"

static bool take_asset_item(const dg_entry *entry, const dg_table *table,
                            const dg_allocator *allocator, dg_asset *asset) {
    void *item = dg_array_add(&asset->items, table->size, allocator, entry->inside.reading);
    return item && dg_take_struct(entry->inside, table, item);
}

// Room for every number that a definition could hold, so that pointers to them stay valid.
static bool reserve_asset_numbers(dg_reader reader, const dg_allocator *allocator,
                                  dg_asset *asset) {
    return dg_array_reserve(&asset->numbers, dg_bytes_left(&reader) / sizeof(double) + 1,
                            sizeof(double), allocator, reader.reading);
}

static const void *take_asset_numbers(dg_reader reader, size_t each, dg_asset *asset,
                                      uint32_t *count) {
    double *numbers = (double *)asset->numbers.items + asset->numbers.count;
    *count = (uint32_t)(dg_bytes_left(&reader) / (each * sizeof(double)));
    dg_take_raw(&reader, numbers, *count * each * sizeof(double), sizeof(double));
    asset->numbers.count += *count * each;
    return numbers;
}

static bool take_rooms(dg_reader reader, const dg_allocator *allocator, dg_asset *out) {
    if (!reserve_asset_numbers(reader, allocator, out)) return false;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == DG_ASSET_TAG_ITEM) take_asset_item(&entry, &dg_room_table, allocator, out);
        if (entry.tag != DG_ASSET_TAG_NUMBERS || out->items.count == 0) continue;
        dg_planar_room *room = (dg_planar_room *)out->items.items + out->items.count - 1;
        room->corners = take_asset_numbers(entry.inside, 2, out, &room->corner_count);
    }
    return !reader.reading->fault;
}

static bool accept_asset(dg_reading *reading, const char *what, dg_status status) {
    return status == DG_OK ||
           dg_reject(reading, what,
                     status == DG_ERROR_MEMORY ? dg_no_memory_to_read : "is invalid");
}

static bool take_path(dg_reader reader, const dg_allocator *allocator, dg_asset *out) {
    dg_path_def def = {0};
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == DG_ASSET_TAG_HEAD) dg_take_struct(entry.inside, &dg_path_def_table, &def);
        if (entry.tag == DG_ASSET_TAG_ITEM)
            take_asset_item(&entry, &dg_path_point_table, allocator, out);
    }
    def.points = out->items.items;
    def.point_count = (uint32_t)out->items.count;
    return !reader.reading->fault &&
           accept_asset(reader.reading, "a path",
                        dg_path_create(&out->path, &def, allocator, NULL));
}

static bool take_sequence(dg_reader reader, const dg_allocator *allocator, dg_asset *out) {
    if (!reserve_asset_numbers(reader, allocator, out)) return false;
    dg_sequence_def def = {0};
    size_t firsts[DG_TRACK_COUNT] = {0};
    uint64_t id = DG_TRACK_COUNT;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == DG_ASSET_TAG_HEAD)
            dg_take_struct(entry.inside, &dg_sequence_def_table, &def);
        if (entry.tag == DG_ASSET_TAG_NUMBERS)
            def.cuts = take_asset_numbers(entry.inside, 1, out, &def.cut_count);
        if (entry.tag == DG_ASSET_TAG_TRACK) id = entry.number;
        if (entry.tag != DG_ASSET_TAG_ITEM || id >= DG_TRACK_COUNT) continue;
        if (def.tracks[id].key_count++ == 0) firsts[id] = out->items.count;
        take_asset_item(&entry, &dg_key_table, allocator, out);
    }
    if (reader.reading->fault) return false;
    for (id = 0; id < DG_TRACK_COUNT; id++) {
        if (def.tracks[id].key_count) def.tracks[id].keys = (dg_key *)out->items.items + firsts[id];
    }
    return accept_asset(reader.reading, "a sequence",
                        dg_sequence_create(&out->sequence, &def, allocator, NULL));
}

bool dg_take_asset(const dg_entry *definition, const dg_allocator *allocator, dg_asset *out) {
    if (definition->tag == DG_FRAME_TAG_ROOMS)
        return take_rooms(definition->inside, allocator, out);
    if (definition->tag == DG_FRAME_TAG_PATH) return take_path(definition->inside, allocator, out);
    return take_sequence(definition->inside, allocator, out);
}

void dg_release_asset(dg_asset *asset, const dg_allocator *allocator) {
    dg_path_destroy(asset->path);
    dg_sequence_destroy(asset->sequence);
    dg_array_release(&asset->items, allocator);
    dg_array_release(&asset->numbers, allocator);
}
