// An update as entries: what it was given, and what came of it.
#ifndef DG_REPLAY_FRAMES_H
#define DG_REPLAY_FRAMES_H

#include "replay/framing.h"
#include "replay/table.h"

#include <dollygrip/trace.h>

typedef struct dg_frame_head {
    uint64_t number;
    double time;
    uint32_t channels;
    bool has_geometry, has_policy;
    /// It came through dg_2d_update.
    bool is_2d;
    /// A list or the scene was not whole, so the frame was refused. Its lists are left out.
    bool is_malformed;
} dg_frame_head;

/// What a frame's optional pointers lead to, when it is read back.
typedef struct dg_frame_parts {
    dg_aim aim;
    dg_camera external;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;
    dg_playhead playhead;
    dg_dvec3 external_pivot;
    dg_shot_edit edit;
} dg_frame_parts;

/// One of them: where its pointer lies in dg_frame, and its value in dg_frame_parts.
typedef struct dg_frame_part {
    uint32_t tag;
    const dg_table *table;
    size_t pointer, value;
} dg_frame_part;

static inline bool dg_same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

/// Neither of its members has padding.
static inline bool dg_same_camera_bits(const dg_camera *a, const dg_camera *b) {
    return dg_same_bits(&a->pose, &b->pose, sizeof a->pose) &&
           dg_same_bits(&a->lens, &b->lens, sizeof a->lens);
}

/// tables_trace.c. The list of parts ends with a tag of 0.
extern const dg_frame_part dg_frame_part_list[];
extern const dg_table dg_trace_header_table, dg_frame_head_table, dg_frame_table, dg_target_table;
extern const dg_table dg_call_table;

/// tables_record.c
extern const dg_table dg_record_table, dg_query_record_table, dg_contender_table, dg_stage_table;

/// frame_write.c: whether every list of a frame can be read.
bool dg_frame_lists_are_whole(const dg_frame *frame);

/// frame_write.c: all of a frame but its scene and its assets.
void dg_put_frame_input(dg_writer *writer, const dg_frame *frame, bool with_lists);

/// frame_write.c: `sample` is NULL after a failure.
void dg_put_frame_outcome(dg_writer *writer, const dg_record *record, const dg_sample *sample,
                          uint32_t channels);

/// frame_write.c: the most bytes that an outcome and the end of its chunk can take.
size_t dg_largest_outcome(uint32_t queries, uint32_t contenders);

#endif
