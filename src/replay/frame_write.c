#include "replay/frames.h"

#include "cutaway/cutaway_inputs.h"

bool dg_frame_lists_are_whole(const dg_frame *frame) {
    if ((frame->target_count && !frame->targets) || (frame->room_count && !frame->rooms) ||
        (frame->path_count && !frame->paths) || (frame->sequence_count && !frame->sequences)) {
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

// No member takes twice its size, with its tag.
size_t dg_largest_outcome(uint32_t queries, uint32_t contenders) {
    return 2 * (sizeof(dg_record) + sizeof(dg_sample) + sizeof(dg_cutaway_inputs) +
                queries * sizeof(dg_query_record) + contenders * sizeof(dg_contender)) +
           DG_ERROR_MESSAGE_SIZE;
}
