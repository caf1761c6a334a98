// Replay: runs each frame again, with a scene that answers from the record, and finds the first
// stage that differs.
#include "base/memory.h"
#include "replay/checkpoint.h"
#include "replay/reader.h"

struct dg_replay {
    dg_replay_director replayer;
    const dg_scene *scene;
    uint64_t next_frame;
    /// The record of the frame in progress, and how many of its queries have been repeated.
    const dg_record *recorded;
    uint32_t asked;
};

dg_status dg_replay_create(dg_replay **out, dg_trace_reader *reader, const dg_replay_config *config,
                           dg_error *error) {
    if (!DG_GIVEN(out, reader)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_replay_config chosen = config ? *config : (dg_replay_config){0};
    if (!dg_need_scene("scene", chosen.scene, &reader->info.space))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_replay *replay = dg_allocate(&reader->allocator, 1, sizeof *replay);
    if (!replay)
        return dg_end_call(error,
                           dg_fail(DG_ERROR_MEMORY, "there is not enough memory for a replay"));
    *replay = (dg_replay){
        .replayer = {.reader = reader, .tune = chosen.tune, .tune_user = chosen.tune_user},
        .scene = chosen.scene};
    *out = replay;
    return DG_OK;
}

void dg_replay_destroy(dg_replay *replay) {
    if (!replay) return;
    dg_release_replay_director(&replay->replayer);
    dg_release(&replay->replayer.reader->allocator, replay, 1, sizeof *replay);
}

static bool asks_the_same(const dg_query_record *was, dg_dvec3 from, dg_dvec3 to, float radius,
                          uint32_t mask) {
    return vec3_equal(was->from, from) && vec3_equal(was->to, to) && was->radius == radius &&
           was->mask == mask;
}

static dg_query_result answer_from_record(void *user, const dg_query *query, dg_hit *hit) {
    dg_replay *replay = user;
    const dg_record *recorded = replay->recorded;
    while (replay->asked < recorded->query_count) {
        const dg_query_record *was = &recorded->queries[replay->asked++];
        if (was->kind == DG_QUERY_KIND_POLICY) continue;
        if (!asks_the_same(was, query->from, query->to, query->radius, query->filter.mask)) break;
        *hit = was->hit;
        return was->result;
    }
    return DG_QUERY_UNAVAILABLE;
}

// A recorded answer that did not shorten the boom must not limit a longer one.
static float limit_from_record(void *user, const dg_distance_query *query) {
    const dg_record *recorded = ((const dg_replay *)user)->recorded;
    for (uint32_t i = 0; i < recorded->query_count; i++) {
        const dg_query_record *was = &recorded->queries[i];
        if (was->kind != DG_QUERY_KIND_POLICY) continue;
        bool is_outgrown = was->result == DG_QUERY_CLEAR && was->hit.depth < query->requested;
        return is_outgrown ? query->requested : was->hit.depth;
    }
    return query->requested;
}

static dg_scene scene_to_replay(dg_replay *replay, const dg_trace_frame *frame) {
    dg_scene scene = replay->scene ? *replay->scene : (dg_scene){0};
    if (!scene.sweep && frame->has_geometry) {
        scene.sweep = scene.overlap = answer_from_record;
        scene.user = replay;
    }
    if (!scene.distance_policy && frame->has_policy) {
        scene.distance_policy = limit_from_record;
        scene.policy_user = replay;
    }
    scene.revision = frame->record.scene_revision;
    return scene;
}

static bool is_replayable(const dg_replay *replay, const dg_trace_frame *frame) {
    bool needs_answers = !replay->scene && (frame->has_geometry || frame->has_policy);
    return (frame->channels & DG_TRACE_INPUTS) &&
           (!needs_answers || (frame->channels & DG_TRACE_QUERIES));
}

// Compares the stored bytes, which skips padding and covers any member that is added later.
static bool stores_same_bytes(const dg_table *table, const void *a, const void *b) {
    uint8_t bytes[2][2 * sizeof(dg_sample)];
    dg_writer first = {bytes[0], sizeof bytes[0], 0};
    dg_writer second = {bytes[1], sizeof bytes[1], 0};
    dg_put_members(&first, table, a);
    dg_put_members(&second, table, b);
    return first.size == second.size && dg_writer_fits(&first) &&
           dg_same_bits(bytes[0], bytes[1], first.size);
}

static bool stage_is_as_recorded(const dg_replay_frame *frame, dg_stage stage,
                                 uint32_t first_query) {
    const dg_record *was = &frame->original.record;
    const dg_record *is = frame->record;
    uint32_t channels = frame->original.channels;
    uint32_t index = (uint32_t)stage;
    if ((index < was->stage_count) != (index < is->stage_count) ||
        was->stage_queries[stage] != is->stage_queries[stage] ||
        (index == was->stage_count && was->status != is->status)) {
        return false;
    }
    for (uint32_t i = 0; (channels & DG_TRACE_QUERIES) && i < is->stage_queries[stage]; i++) {
        const dg_query_record *query = &is->queries[first_query + i];
        if (!stores_same_bytes(&dg_query_record_table, &was->queries[first_query + i], query))
            return false;
    }
    // The first stage's pose is only the last frame's result.
    if (stage == DG_STAGE_RESOLVE) return was->rig == is->rig;
    if ((channels & DG_TRACE_STAGES) &&
        !dg_same_camera_bits(&was->stages[stage], &is->stages[stage]))
        return false;
    return stage != DG_STAGE_PUBLISH || !frame->original.has_sample ||
           stores_same_bytes(&dg_sample_table, &frame->original.sample, &frame->sample);
}

static void find_first_difference(dg_replay_frame *frame) {
    uint32_t queries = 0;
    for (dg_stage stage = 0; stage < DG_STAGE_COUNT; stage++) {
        if (!stage_is_as_recorded(frame, stage, queries)) {
            frame->differs = true;
            frame->stage = stage;
            return;
        }
        queries += frame->record->stage_queries[stage];
    }
}

static void run_frame_again(dg_replay *replay, dg_replay_frame *frame) {
    dg_director *director = replay->replayer.director;
    const dg_frame_head *head = &replay->replayer.reader->head;
    dg_scene scene = scene_to_replay(replay, &frame->original);
    dg_frame input = frame->original.input;
    // A scene with no callbacks is refused just as any other malformed frame is.
    if (head->is_malformed) scene = (dg_scene){0};
    if (head->is_malformed || scene.sweep || scene.distance_policy) input.scene = &scene;
    replay->recorded = &frame->original.record;
    replay->asked = 0;
    dg_cutaway_scratch *cutaway = dg_cutaway_scratch_of(director);
    cutaway->recorded = &replay->replayer.reader->cutaway_inputs;
    cutaway->answers_are_recorded = scene.sweep == answer_from_record;
    // An update that repeats a sequence number writes no record, so start an empty one.
    (void)dg_ring_begin(&director->ring);
    frame->sample = director->sample;
    (void)dg_advance_director(director, &input, head->is_2d ? &dg_2d_front_end : NULL,
                              &frame->sample);
    replay->recorded = NULL;
    frame->record = dg_director_record(director, 0);
    find_first_difference(frame);
}

dg_status dg_replay_step(dg_replay *replay, dg_replay_frame *out, dg_error *error) {
    if (!DG_GIVEN(replay, out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_replay_director *replayer = &replay->replayer;
    dg_trace_reader *reader = replayer->reader;
    if (replay->next_frame == reader->info.frame_count)
        return dg_end_call(error, dg_fail_field(DG_ERROR_ARGUMENT, "replay", " has no frame left"));
    const dg_frame_place *place = dg_frame_place_at(reader, replay->next_frame);
    dg_replay_frame frame = {0};
    // Catching up allocates only to replace the director, so the step can be retried after
    // DG_ERROR_MEMORY.
    dg_status status = dg_take_frame(reader, place, &frame.original)
                           ? dg_catch_up(replayer, place->start, place->end)
                           : dg_trace_fault(reader, place->start);
    if (status == DG_ERROR_MEMORY) return dg_end_call(error, status);
    replay->next_frame++;
    if (status == DG_OK && !(replayer->director && is_replayable(replay, &frame.original))) {
        status = dg_fail_field(DG_ERROR_NOT_FOUND, "replay",
                               " needs the inputs channel and, without a level, the queries");
    }
    if (status != DG_OK) {
        dg_drop_director(replayer);
        return dg_end_call(error, status);
    }
    run_frame_again(replay, &frame);
    *out = frame;
    return DG_OK;
}
