// Opening a trace. Every frame is read once here, so that a later read can fail only for lack of
// memory.
#include "replay/reader.h"

#include "base/memory.h"
#include "perception/ids.h"

const char dg_no_memory_to_read[] = "there is not enough memory to read the trace";

bool dg_array_reserve(dg_array *array, size_t count, size_t item_size,
                      const dg_allocator *allocator, dg_reading *reading) {
    if (count <= array->capacity / item_size) return true;
    void *items = dg_allocate(allocator, count, 2 * item_size);
    if (!items) return dg_reject(reading, NULL, dg_no_memory_to_read);
    if (array->count > 0) memcpy(items, array->items, array->count * item_size);
    dg_release(allocator, array->items, array->capacity, 1);
    array->items = items;
    array->capacity = count * 2 * item_size;
    return true;
}

void *dg_array_add(dg_array *array, size_t item_size, const dg_allocator *allocator,
                   dg_reading *reading) {
    if (!dg_array_reserve(array, array->count + 1, item_size, allocator, reading)) return NULL;
    return memset((char *)array->items + array->count++ * item_size, 0, item_size);
}

void dg_take_listed(const dg_entry *entry, const dg_table *table, dg_array *array,
                    const dg_allocator *allocator) {
    void *item = dg_array_add(array, table->size, allocator, entry->inside.reading);
    if (item) dg_take_struct(entry->inside, table, item);
}

void dg_array_release(dg_array *array, const dg_allocator *allocator) {
    dg_release(allocator, array->items, array->capacity, 1);
    *array = (dg_array){0};
}

dg_reader dg_trace_span(dg_trace_reader *reader, const uint8_t *from, const uint8_t *to) {
    reader->reading = (dg_reading){.takes_any_number = true, .takes_later_enums = true};
    return (dg_reader){from, to, &reader->reading};
}

dg_status dg_trace_fault(const dg_trace_reader *reader, const uint8_t *at) {
    if (!reader->reading.fault) return DG_OK;
    if (reader->reading.fault == dg_no_memory_to_read)
        return dg_fail(DG_ERROR_MEMORY, dg_no_memory_to_read);
    dg_error opening = {0};
    dg_message_add(&opening, "the trace is corrupt after byte ");
    dg_message_add_number(&opening, (double)(at - reader->bytes), 15);
    dg_message_add(&opening, ": ");
    dg_reading_status(&reader->reading, opening.message);
    return DG_ERROR_SYNTAX;
}

static bool next_intact_chunk(dg_reader *file, dg_chunk *out) {
    return dg_next_chunk(file, out) &&
           (dg_chunk_is_intact(out) || dg_reject(file->reading, "a checksum", "is wrong"));
}

static dg_status take_trace_header(dg_trace_reader *reader, dg_reader *file) {
    if (dg_bytes_left(file) < DG_TRACE_SIGNATURE_SIZE ||
        !dg_same_bits(file->at, DG_TRACE_MAGIC, DG_TRACE_MAGIC_SIZE)) {
        return dg_fail(DG_ERROR_SYNTAX, "this is not a dollygrip trace");
    }
    file->at += DG_TRACE_MAGIC_SIZE;
    uint32_t version = 0;
    dg_take_raw(file, &version, sizeof version, sizeof version);
    if (version == 0 || version > DG_TRACE_FORMAT) {
        dg_fail(DG_ERROR_VERSION, "the trace's format is version ");
        dg_explain_number(version, 10);
        dg_explain(", which dollygrip " DG_VERSION_STRING " cannot read");
        return DG_ERROR_VERSION;
    }
    dg_trace_info *info = &reader->info;
    dg_chunk header;
    dg_converter unused;
    if (!next_intact_chunk(file, &header) || header.kind != DG_CHUNK_HEADER) {
        dg_reject(file->reading, "its header", "is missing or cut short");
    } else if (dg_take_struct(header.inside, &dg_trace_header_table, info) &&
               dg_converter_init(&unused, &info->space) != DG_OK) {
        dg_reject(file->reading, "its space", "is invalid");
    }
    info->format_version = version;
    info->same_solver = strcmp(info->library_version, DG_VERSION_STRING) == 0;
    return dg_trace_fault(reader, reader->bytes);
}

static bool index_frame(dg_trace_reader *reader, dg_frame_place place) {
    dg_trace_info *info = &reader->info;
    dg_trace_frame frame;
    place.earlier_assets = reader->definitions.count;
    if (!dg_take_frame(reader, &place, &frame)) return false;
    if (info->frame_count > 0 &&
        frame.number <= dg_frame_place_at(reader, info->frame_count - 1)->number) {
        return dg_reject(&reader->reading, "a frame", "is out of order");
    }
    place.number = frame.number;
    if (!(frame.channels & DG_TRACE_INPUTS)) place.checkpoint = NULL;
    dg_frame_place *added =
        dg_array_add(&reader->places, sizeof place, &reader->allocator, &reader->reading);
    if (!added) return false;
    *added = place;
    info->missing_frames = frame.number - info->frame_count++;
    return true;
}

static dg_status index_trace(dg_trace_reader *reader, dg_reader file) {
    dg_frame_place place = {.start = file.at};
    const uint8_t *chunk_start = file.at;
    for (dg_chunk chunk; next_intact_chunk(&file, &chunk); chunk_start = file.at) {
        if (chunk.kind == DG_CHUNK_CHECKPOINT) place.checkpoint = chunk_start;
        if (chunk.kind != DG_CHUNK_FRAME) continue;
        place.end = file.at;
        if (!index_frame(reader, place)) break;
        place.start = file.at;
    }
    reader->info.truncated = dg_bytes_left(&file) > 0;
    return dg_trace_fault(reader, place.start);
}

dg_status dg_open_trace(dg_trace_reader **out, const void *bytes, size_t size,
                        const dg_allocator *allocator, dg_director_maker *create_director) {
    if (!DG_GIVEN(out, bytes)) return DG_ERROR_ARGUMENT;
    dg_allocator chosen;
    if (dg_take_allocator(allocator, &chosen) != DG_OK) return DG_ERROR_ARGUMENT;
    dg_trace_reader *reader = dg_allocate(&chosen, 1, sizeof *reader);
    if (!reader) return dg_fail(DG_ERROR_MEMORY, dg_no_memory_to_read);
    *reader =
        (dg_trace_reader){.allocator = chosen, .bytes = bytes, .create_director = create_director};
    dg_reader file = dg_trace_span(reader, reader->bytes, reader->bytes + size);
    dg_status status = take_trace_header(reader, &file);
    if (status == DG_OK) status = index_trace(reader, file);
    if (status == DG_OK) {
        *out = reader;
    } else {
        dg_release_reader(reader);
    }
    return status;
}

void dg_release_reader(dg_trace_reader *reader) {
    dg_allocator allocator = reader->allocator;
    dg_loaded_asset *loaded = reader->loaded.items;
    for (size_t i = 0; i < reader->loaded.count; i++)
        dg_release_asset(&loaded[i].asset, &allocator);
    dg_array *arrays[] = {&reader->places,     &reader->definitions, &reader->loaded,
                          &reader->calls,      &reader->targets,     &reader->ignored,
                          &reader->paths,      &reader->sequences,   &reader->queries,
                          &reader->contenders, &reader->interests};
    for (size_t i = 0; i < sizeof arrays / sizeof(dg_array *); i++)
        dg_array_release(arrays[i], &allocator);
    dg_release(&allocator, reader, 1, sizeof *reader);
}

const dg_trace_info *dg_trace_reader_info(const dg_trace_reader *reader) {
    return reader ? &reader->info : NULL;
}

dg_status dg_trace_reader_find(const dg_trace_reader *reader, uint64_t number, uint64_t *index) {
    if (!DG_GIVEN(reader, index)) return DG_ERROR_ARGUMENT;
    size_t count = reader->places.count;
    size_t found = dg_index_of_id(reader->places.items, count, sizeof(dg_frame_place), number);
    if (found == count)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "number", " is that of no frame in the trace");
    *index = found;
    return DG_OK;
}

dg_status dg_trace_reader_read(dg_trace_reader *reader, uint64_t index, dg_trace_frame *out) {
    if (!DG_GIVEN(reader, out)) return DG_ERROR_ARGUMENT;
    if (index >= reader->info.frame_count)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "index", " is beyond the last frame");
    const dg_frame_place *place = dg_frame_place_at(reader, index);
    dg_trace_frame frame;
    if (!dg_take_frame(reader, place, &frame)) return dg_trace_fault(reader, place->start);
    *out = frame;
    return DG_OK;
}
