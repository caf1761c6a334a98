// From a frame's chunks to a dg_trace_frame and its assets, with counts and pointers that can be
// trusted.
#include "replay/reader.h"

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
        if (entry.tag == DG_ASSET_TAG_ITEM)
            dg_take_listed(&entry, &dg_room_table, &out->items, allocator);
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
            dg_take_listed(&entry, &dg_path_point_table, &out->items, allocator);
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
        dg_take_listed(&entry, &dg_key_table, &out->items, allocator);
    }
    if (reader.reading->fault) return false;
    for (id = 0; id < DG_TRACK_COUNT; id++) {
        if (def.tracks[id].key_count) def.tracks[id].keys = (dg_key *)out->items.items + firsts[id];
    }
    return accept_asset(reader.reading, "a sequence",
                        dg_sequence_create(&out->sequence, &def, allocator, NULL));
}

static bool take_asset(const dg_entry *definition, const dg_allocator *allocator, dg_asset *out) {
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

typedef struct frame_reading {
    dg_trace_reader *reader;
    dg_trace_frame *frame;
    /// How many assets are defined up to this entry, and how many stages have been read.
    size_t assets;
    uint32_t stages;
} frame_reading;

static void *add_to_frame(dg_trace_reader *reader, dg_array *array, size_t item_size) {
    return dg_array_add(array, item_size, &reader->allocator, &reader->reading);
}

static void take_ignored_bodies(dg_trace_reader *reader, dg_reader list) {
    size_t count = dg_bytes_left(&list) / sizeof(uint64_t);
    dg_target *targets = reader->targets.items;
    dg_target *target = reader->targets.count ? &targets[reader->targets.count - 1] : NULL;
    if (!target || target->ignore_count != count) {
        dg_reject(list.reading, "a list of ignored bodies", "is not its target's");
        return;
    }
    uint64_t *bodies = (uint64_t *)reader->ignored.items + reader->ignored.count;
    dg_take_raw(&list, bodies, count * sizeof *bodies, sizeof *bodies);
    reader->ignored.count += count;
    target->ignore = bodies;
}

static const dg_asset *load_asset(dg_trace_reader *reader, size_t ordinal) {
    dg_loaded_asset *loaded = reader->loaded.items;
    for (size_t i = 0; i < reader->loaded.count; i++) {
        if (loaded[i].ordinal != ordinal) continue;
        loaded[i].is_used = true;
        return &loaded[i].asset;
    }
    loaded = add_to_frame(reader, &reader->loaded, sizeof *loaded);
    if (!loaded) return NULL;
    const dg_entry *definition = (const dg_entry *)reader->definitions.items + ordinal;
    loaded->ordinal = ordinal;
    loaded->is_used = take_asset(definition, &reader->allocator, &loaded->asset);
    return loaded->is_used ? &loaded->asset : NULL;
}

static void drop_unused_assets(dg_trace_reader *reader) {
    dg_loaded_asset *loaded = reader->loaded.items;
    for (size_t i = reader->loaded.count; i-- > 0;) {
        if (!loaded[i].is_used) {
            dg_release_asset(&loaded[i].asset, &reader->allocator);
            loaded[i] = loaded[--reader->loaded.count];
        }
        loaded[i].is_used = false;
    }
}

static void use_asset(frame_reading *f, uint64_t back) {
    dg_trace_reader *reader = f->reader;
    if (back == 0 || back > f->assets) {
        dg_reject(&reader->reading, "a frame", "uses an asset that is not defined");
        return;
    }
    const dg_asset *asset = load_asset(reader, f->assets - (size_t)back);
    if (!asset) return;
    if (asset->path) {
        const dg_path **listed = add_to_frame(reader, &reader->paths, sizeof(const dg_path *));
        if (listed) *listed = asset->path;
    } else if (asset->sequence) {
        const dg_sequence **listed =
            add_to_frame(reader, &reader->sequences, sizeof(const dg_sequence *));
        if (listed) *listed = asset->sequence;
    } else {
        f->frame->input.rooms = asset->items.items;
        f->frame->input.room_count = (uint32_t)asset->items.count;
    }
}

static void define_asset(frame_reading *f, const dg_entry *entry) {
    dg_trace_reader *reader = f->reader;
    if (f->assets++ == reader->definitions.count) {
        dg_entry *definition = add_to_frame(reader, &reader->definitions, sizeof *definition);
        if (!definition) return;
        *definition = *entry;
    }
    use_asset(f, 1);
}

static void take_frame_part(frame_reading *f, const dg_entry *entry) {
    for (const dg_frame_part *part = dg_frame_part_list; part->tag; part++) {
        if (part->tag != entry->tag) continue;
        void *value = (char *)&f->reader->parts + part->value;
        dg_take_struct(entry->inside, part->table, value);
        memcpy((char *)&f->frame->input + part->pointer, &value, sizeof value);
    }
}

static void take_stage_numbers(dg_reader list, uint32_t *out) {
    uint64_t number;
    for (dg_stage i = 0; i < DG_STAGE_COUNT && list.at < list.end && dg_take_varint(&list, &number);
         i++)
        out[i] = (uint32_t)number;
}

static void take_stage_pose(frame_reading *f, dg_reader inside) {
    if (f->stages == DG_STAGE_COUNT) {
        dg_reject(inside.reading, "a frame", "has too many stages");
        return;
    }
    dg_camera *camera = &f->frame->record.stages[f->stages++];
    if (f->stages > 1 && dg_bytes_left(&inside) == 0) {
        *camera = camera[-1];
    } else {
        dg_take_struct(inside, &dg_stage_table, camera);
    }
}

static void take_frame_error(dg_trace_reader *reader, dg_reader text) {
    size_t length = dg_bytes_left(&text);
    if (length >= sizeof reader->error) length = sizeof reader->error - 1;
    dg_take_raw(&text, reader->error, length, 1);
    reader->error[length] = '\0';
}

static void take_frame_entry(frame_reading *f, const dg_entry *entry) {
    dg_trace_reader *reader = f->reader;
    dg_trace_frame *frame = f->frame;
    dg_reader inside = entry->inside;
    switch (entry->tag) {
    case DG_FRAME_TAG_HEAD: dg_take_struct(inside, &dg_frame_head_table, &reader->head); break;
    case DG_FRAME_TAG_INPUT: dg_take_struct(inside, &dg_frame_table, &frame->input); break;
    case DG_FRAME_TAG_TARGET:
        dg_take_listed(entry, &dg_target_table, &reader->targets, &reader->allocator);
        break;
    case DG_FRAME_TAG_INTEREST:
        dg_take_listed(entry, &dg_interest_table, &reader->interests, &reader->allocator);
        break;
    case DG_FRAME_TAG_IGNORE: take_ignored_bodies(reader, inside); break;
    case DG_FRAME_TAG_ROOMS:
    case DG_FRAME_TAG_PATH:
    case DG_FRAME_TAG_SEQUENCE: define_asset(f, entry); break;
    case DG_FRAME_TAG_EARLIER_ASSET: use_asset(f, entry->number); break;
    case DG_FRAME_TAG_RECORD: dg_take_struct(inside, &dg_record_table, &frame->record); break;
    case DG_FRAME_TAG_ERROR: take_frame_error(reader, inside); break;
    case DG_FRAME_TAG_STAGE_QUERIES: take_stage_numbers(inside, frame->record.stage_queries); break;
    case DG_FRAME_TAG_STAGE_TIMES: take_stage_numbers(inside, frame->record.stage_times); break;
    case DG_FRAME_TAG_STAGE: take_stage_pose(f, inside); break;
    case DG_FRAME_TAG_QUERY:
        dg_take_listed(entry, &dg_query_record_table, &reader->queries, &reader->allocator);
        break;
    case DG_FRAME_TAG_CONTENDER:
        dg_take_listed(entry, &dg_contender_table, &reader->contenders, &reader->allocator);
        break;
    case DG_FRAME_TAG_SAMPLE:
        frame->has_sample = dg_take_struct(inside, &dg_sample_table, &frame->sample);
        frame->sample.space = reader->info.space;
        break;
    case DG_FRAME_TAG_CUTAWAY_INPUTS:
        dg_take_struct(inside, &dg_cutaway_inputs_table, &reader->cutaway_inputs);
        break;
    default: take_frame_part(f, entry);
    }
}

static void point_frame_at_lists(const dg_trace_reader *reader, dg_trace_frame *frame) {
    frame->number = reader->head.number;
    frame->time = reader->head.time;
    frame->channels = reader->head.channels;
    frame->has_geometry = reader->head.has_geometry;
    frame->has_policy = reader->head.has_policy;
    frame->calls = reader->calls.items;
    frame->call_count = (uint32_t)reader->calls.count;
    frame->input.targets = reader->targets.items;
    frame->input.target_count = (uint32_t)reader->targets.count;
    frame->input.interests = reader->interests.items;
    frame->input.interest_count = (uint32_t)reader->interests.count;
    frame->input.paths = reader->paths.items;
    frame->input.path_count = (uint32_t)reader->paths.count;
    frame->input.sequences = reader->sequences.items;
    frame->input.sequence_count = (uint32_t)reader->sequences.count;
    frame->record.error = reader->error;
    frame->record.queries = reader->queries.items;
    frame->record.query_count = (uint32_t)reader->queries.count;
    frame->record.contenders = reader->contenders.items;
    frame->record.contender_count = (uint32_t)reader->contenders.count;
}

static bool frame_adds_up(const dg_trace_frame *frame, dg_reading *reading) {
    uint64_t queries = 0;
    for (dg_stage i = 0; i < DG_STAGE_COUNT; i++) queries += frame->record.stage_queries[i];
    if ((frame->channels & DG_TRACE_QUERIES) && queries != frame->record.query_count)
        return dg_reject(reading, "a frame", "has other queries than its stages made");
    return (frame->time >= 0 && isfinite(frame->time)) ||
           dg_reject(reading, "a frame", "has an invalid time");
}

bool dg_take_frame(dg_trace_reader *reader, const dg_frame_place *place, dg_trace_frame *out) {
    dg_reader span = dg_trace_span(reader, place->start, place->end);
    *out = (dg_trace_frame){0};
    reader->head = (dg_frame_head){0};
    reader->cutaway_inputs = (dg_cutaway_inputs){0};
    reader->error[0] = '\0';
    reader->calls.count = reader->targets.count = reader->ignored.count = reader->paths.count = 0;
    reader->sequences.count = reader->queries.count = reader->contenders.count = 0;
    reader->interests.count = 0;
    // Targets point into this list, so it must not move.
    dg_array_reserve(&reader->ignored, dg_bytes_left(&span) / sizeof(uint64_t), sizeof(uint64_t),
                     &reader->allocator, span.reading);

    frame_reading f = {reader, out, place->earlier_assets, 0};
    for (dg_chunk chunk; dg_next_chunk(&span, &chunk);) {
        if (chunk.kind != DG_CHUNK_FRAME && chunk.kind != DG_CHUNK_CALL) continue;
        for (dg_entry entry; dg_next_entry(&chunk.inside, &entry);) {
            if (chunk.kind == DG_CHUNK_FRAME) {
                take_frame_entry(&f, &entry);
            } else if (entry.tag == DG_CALL_TAG_CALL) {
                dg_take_listed(&entry, &dg_call_table, &reader->calls, &reader->allocator);
            }
        }
    }
    drop_unused_assets(reader);
    point_frame_at_lists(reader, out);
    return !span.reading->fault && frame_adds_up(out, span.reading);
}
