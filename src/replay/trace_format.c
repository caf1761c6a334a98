// The bytes of a trace: its chunks, and the entries that are written for a frame and its assets.
#include "replay/trace_format.h"

#include "cutaway/inputs.h"

enum { CHUNK_HEAD_SIZE = 12, CHUNK_SUM_SIZE = 8 };

// Fletcher's two sums, of 32-bit words. Summing single bytes would cost a third of an update.
static uint64_t sum_of_chunk(const uint8_t *bytes, size_t size) {
    uint32_t low = 1;
    uint32_t high = 0;
    size_t at = 0;
    for (uint32_t word; size - at >= sizeof word; at += sizeof word) {
        dg_copy_little_endian(&word, bytes + at, sizeof word, sizeof word);
        low += word;
        high += low;
    }
    for (; at < size; at++) {
        low += bytes[at];
        high += low;
    }
    return (uint64_t)high << 32 | low;
}

void dg_put_trace_signature(dg_writer *writer) {
    dg_put_raw(writer, DG_TRACE_MAGIC, DG_TRACE_MAGIC_SIZE, 1);
    dg_put_raw(writer, &(uint32_t){DG_TRACE_FORMAT}, sizeof(uint32_t), sizeof(uint32_t));
}

size_t dg_begin_chunk(dg_writer *writer) { return writer->size += CHUNK_HEAD_SIZE; }

// The head has its own check, so that a damaged size is not mistaken for a truncated file.
void dg_end_chunk(dg_writer *writer, size_t start, uint32_t kind) {
    uint32_t size = (uint32_t)(writer->size - start);
    uint64_t sum = 0;
    if (dg_writer_fits(writer)) {
        const uint32_t head[] = {kind, size, ~(kind ^ size)};
        dg_copy_little_endian(writer->bytes + start - sizeof head, head, sizeof head, sizeof *head);
        sum = sum_of_chunk(writer->bytes + start, size);
    }
    dg_put_raw(writer, &sum, sizeof sum, sizeof sum);
}

bool dg_next_chunk(dg_reader *reader, dg_chunk *out) {
    size_t left = dg_bytes_left(reader);
    if (reader->reading->fault || left < CHUNK_HEAD_SIZE + CHUNK_SUM_SIZE) return false;
    uint32_t head[3];
    dg_copy_little_endian(head, reader->at, sizeof head, sizeof *head);
    if (head[2] != ~(head[0] ^ head[1]))
        return dg_reject(reader->reading, NULL, "has a damaged kind or size");
    if (head[1] > left - CHUNK_HEAD_SIZE - CHUNK_SUM_SIZE) return false;
    *out = (dg_chunk){head[0], dg_reader_of(reader->at + sizeof head, head[1], reader->reading)};
    reader->at = out->inside.end + CHUNK_SUM_SIZE;
    return true;
}

bool dg_chunk_is_intact(const dg_chunk *chunk) {
    uint64_t sum;
    dg_copy_little_endian(&sum, chunk->inside.end, sizeof sum, sizeof sum);
    return sum == sum_of_chunk(chunk->inside.at, dg_bytes_left(&chunk->inside));
}

bool dg_frame_lists_are_whole(const dg_frame *frame) {
    if ((frame->target_count && !frame->targets) || (frame->room_count && !frame->rooms) ||
        (frame->interest_count && !frame->interests) || (frame->path_count && !frame->paths) ||
        (frame->sequence_count && !frame->sequences)) {
        return false;
    }
    for (uint32_t i = 0; i < frame->room_count; i++) {
        const dg_planar_room *room = &frame->rooms[i];
        if (room->corner_count > (room->corners ? DG_MAX_ROOM_CORNERS : 0)) return false;
    }
    return true;
}

void dg_put_frame_input(dg_writer *writer, const dg_frame *frame, bool with_lists) {
    dg_put_struct(writer, DG_FRAME_TAG_INPUT, &dg_frame_table, frame);
    for (const dg_frame_part *part = dg_frame_part_list; part->tag; part++) {
        const void *value;
        memcpy(&value, (const char *)frame + part->pointer, sizeof value);
        if (value) dg_put_struct(writer, part->tag, part->table, value);
    }
    for (uint32_t i = 0; with_lists && i < frame->interest_count; i++)
        dg_put_struct(writer, DG_FRAME_TAG_INTEREST, &dg_interest_table, &frame->interests[i]);
    for (uint32_t i = 0; with_lists && i < frame->target_count; i++) {
        const dg_target *target = &frame->targets[i];
        dg_put_struct(writer, DG_FRAME_TAG_TARGET, &dg_target_table, target);
        if (!target->ignore) continue;
        dg_put_block(writer, DG_FRAME_TAG_IGNORE, target->ignore,
                     target->ignore_count * sizeof(uint64_t), sizeof(uint64_t));
    }
}

static void put_stage_numbers(dg_writer *writer, uint32_t tag, const uint32_t *numbers) {
    size_t start = dg_begin_block(writer, tag);
    for (dg_stage stage = 0; stage < DG_STAGE_COUNT; stage++) dg_put_varint(writer, numbers[stage]);
    dg_end_block(writer, start);
}

static void put_stage_poses(dg_writer *writer, const dg_record *record) {
    for (uint32_t i = 0; i < record->stage_count; i++) {
        const dg_camera *camera = &record->stages[i];
        if (i > 0 && dg_same_camera_bits(camera, camera - 1)) {
            dg_put_block(writer, DG_FRAME_TAG_STAGE, NULL, 0, 1);
        } else {
            dg_put_struct(writer, DG_FRAME_TAG_STAGE, &dg_stage_table, camera);
        }
    }
}

void dg_put_frame_outcome(dg_writer *writer, const dg_record *record, const dg_sample *sample,
                          uint32_t channels) {
    dg_put_struct(writer, DG_FRAME_TAG_RECORD, &dg_record_table, record);
    if (*record->error)
        dg_put_block(writer, DG_FRAME_TAG_ERROR, record->error, strlen(record->error), 1);
    put_stage_numbers(writer, DG_FRAME_TAG_STAGE_QUERIES, record->stage_queries);
    if (channels & DG_TRACE_TIMES)
        put_stage_numbers(writer, DG_FRAME_TAG_STAGE_TIMES, record->stage_times);
    if (channels & DG_TRACE_STAGES) put_stage_poses(writer, record);
    for (uint32_t i = 0; (channels & DG_TRACE_QUERIES) && i < record->query_count; i++)
        dg_put_struct(writer, DG_FRAME_TAG_QUERY, &dg_query_record_table, &record->queries[i]);
    for (uint32_t i = 0; (channels & DG_TRACE_CONTENDERS) && i < record->contender_count; i++)
        dg_put_struct(writer, DG_FRAME_TAG_CONTENDER, &dg_contender_table, &record->contenders[i]);
    if (sample && (channels & DG_TRACE_SAMPLES))
        dg_put_struct(writer, DG_FRAME_TAG_SAMPLE, &dg_sample_table, sample);
}

// A stored member, with its tag, takes less than twice its size in memory.
size_t dg_largest_outcome(uint32_t queries, uint32_t contenders) {
    return 2 * (sizeof(dg_record) + sizeof(dg_sample) + sizeof(dg_cutaway_inputs) +
                queries * sizeof(dg_query_record) + contenders * sizeof(dg_contender)) +
           DG_ERROR_MESSAGE_SIZE;
}

// Writes a reference if the asset is already defined. Otherwise remembers it, and the caller
// defines it.
static bool refers_back(dg_writer *writer, dg_asset_memory *known, uint64_t hash) {
    for (uint64_t back = 1; back <= known->count && back <= DG_KNOWN_ASSETS; back++) {
        if (known->hashes[(known->count - back) % DG_KNOWN_ASSETS] != hash) continue;
        dg_put_unsigned(writer, DG_FRAME_TAG_EARLIER_ASSET, back);
        return true;
    }
    known->hashes[known->count++ % DG_KNOWN_ASSETS] = hash;
    return false;
}

static uint64_t hash_number(uint64_t hash, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    hash = (hash ^ bits) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

static uint64_t hash_corner(uint64_t hash, dg_dvec2 corner) {
    return hash_number(hash_number(hash, corner.x), corner.y);
}

// The game owns its rooms and may change them in place, so they are hashed in every frame.
static uint64_t hash_rooms(const dg_planar_room *rooms, uint32_t count) {
    uint64_t hash = count;
    for (const dg_planar_room *room = rooms; room < rooms + count; room++) {
        hash = hash_number(hash, room->corner_count);
        hash = hash_corner(hash_corner(hash, room->rect.min), room->rect.max);
        for (uint32_t i = 0; i < room->corner_count; i++)
            hash = hash_corner(hash, room->corners[i]);
    }
    return hash;
}

void dg_put_rooms(dg_writer *writer, dg_asset_memory *known, const dg_planar_room *rooms,
                  uint32_t count) {
    if (refers_back(writer, known, hash_rooms(rooms, count))) return;
    size_t start = dg_begin_block(writer, DG_FRAME_TAG_ROOMS);
    for (const dg_planar_room *room = rooms; room < rooms + count; room++) {
        dg_put_struct(writer, DG_ASSET_TAG_ITEM, &dg_room_table, room);
        if (room->corner_count == 0) continue;
        dg_put_block(writer, DG_ASSET_TAG_NUMBERS, room->corners,
                     room->corner_count * sizeof(dg_dvec2), sizeof(double));
    }
    dg_end_block(writer, start);
}

void dg_put_path(dg_writer *writer, dg_asset_memory *known, const dg_path *path) {
    if (refers_back(writer, known, dg_path_revision(path))) return;
    const dg_path_def *def = dg_path_definition(path);
    size_t start = dg_begin_block(writer, DG_FRAME_TAG_PATH);
    dg_put_struct(writer, DG_ASSET_TAG_HEAD, &dg_path_def_table, def);
    for (uint32_t i = 0; i < def->point_count; i++)
        dg_put_struct(writer, DG_ASSET_TAG_ITEM, &dg_path_point_table, &def->points[i]);
    dg_end_block(writer, start);
}

void dg_put_sequence(dg_writer *writer, dg_asset_memory *known, const dg_sequence *sequence) {
    if (refers_back(writer, known, dg_sequence_revision(sequence))) return;
    const dg_sequence_def *def = dg_sequence_definition(sequence);
    size_t start = dg_begin_block(writer, DG_FRAME_TAG_SEQUENCE);
    dg_put_struct(writer, DG_ASSET_TAG_HEAD, &dg_sequence_def_table, def);
    dg_put_block(writer, DG_ASSET_TAG_NUMBERS, def->cuts, def->cut_count * sizeof(double),
                 sizeof(double));
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        const dg_track *track = &def->tracks[id];
        if (track->key_count > 0) dg_put_unsigned(writer, DG_ASSET_TAG_TRACK, (uint64_t)id);
        for (uint32_t i = 0; i < track->key_count; i++)
            dg_put_struct(writer, DG_ASSET_TAG_ITEM, &dg_key_table, &track->keys[i]);
    }
    dg_end_block(writer, start);
}
