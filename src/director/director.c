// A director's life, and reading from it.
#include "director/director.h"

#include "base/memory.h"
#include "base/message.h"

enum { MAX_QUERY_BUDGET = 4096, MAX_RECORDS = 1 << 20, MAX_IGNORED_BODIES = 1 << 16 };

dg_status dg_director_config_init(dg_director_config *out, uint32_t layout_version) {
    if (!out) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (layout_version != DG_LAYOUT_VERSION) return DG_ERROR_VERSION;
    *out = (dg_director_config){
        .layout_version = layout_version,
        .max_dt = 0.25,
        .query_budget = 128,
        .max_ignored_bodies = 64,
    };
    return DG_OK;
}

static dg_status check_capacity(const char *name, uint32_t value, uint32_t least, uint32_t most,
                                dg_error *error) {
    if (value >= least && value <= most) return DG_OK;
    dg_fail_field(error, DG_ERROR_ARGUMENT, name, " is ");
    dg_message_add_number(error, value, 10);
    dg_message_add(error, "; it must lie between ");
    dg_message_add_number(error, least, 10);
    dg_message_add(error, " and ");
    dg_message_add_number(error, most, 10);
    return DG_ERROR_ARGUMENT;
}

static dg_status check_config(const dg_director_config *config, dg_error *error) {
    if (config->layout_version != DG_LAYOUT_VERSION) {
        return dg_fail(error, DG_ERROR_VERSION,
                       "the config's layout_version is not this library's; start from "
                       "dg_director_config_default, and build with the library's own headers");
    }
    if (!dg_allocator_is_valid(&config->allocator)) {
        return dg_fail_field(error, DG_ERROR_ARGUMENT, "allocator",
                             " needs both functions or neither");
    }
    if (!(config->max_dt > 0 && config->max_dt <= 60)) {
        return dg_fail_field(error, DG_ERROR_ARGUMENT, "max_dt",
                             " must be above 0 and at most 60s");
    }
    dg_status status = check_capacity("query_budget", config->query_budget, DG_RESERVED_QUERIES,
                                      MAX_QUERY_BUDGET, error);
    if (status != DG_OK) return status;
    status = check_capacity("max_ignored_bodies", config->max_ignored_bodies, 1, MAX_IGNORED_BODIES,
                            error);
    if (status != DG_OK) return status;
    return check_capacity("record_count", config->record_count, 0, MAX_RECORDS, error);
}

dg_status dg_director_create_with(dg_director **out, const dg_rig_def *rig,
                                  const dg_director_config *config, dg_error *error) {
    if (!out || !rig || !config) {
        return dg_fail(error, DG_ERROR_ARGUMENT, "the output, the rig or the config is NULL");
    }
    dg_status status = check_config(config, error);
    if (status != DG_OK) return status;
    dg_director made = {
        .config = *config,
        .space = rig->space,
        .rig = *rig,
        .pending_cut = DG_CUT_FIRST_FRAME,
        .error = "",
    };
    status = dg_rig_convert(&made.rig, NULL, error);
    if (status == DG_OK) status = dg_converter_init(&made.converter, &rig->space, error);
    if (status != DG_OK) return status;

    const dg_allocator *allocator = &config->allocator;
    dg_director *director = dg_allocate(allocator, 1, sizeof *director);
    if (director) {
        *director = made;
        director->ignored =
            dg_allocate(allocator, config->max_ignored_bodies + DG_SPARE_IGNORES, sizeof(uint64_t));
        status =
            dg_ring_init(&director->ring, config->record_count, config->query_budget, allocator);
    }
    if (!director || !director->ignored || status != DG_OK) {
        dg_director_destroy(director);
        return dg_fail(error, DG_ERROR_MEMORY, "there is not enough memory for a director");
    }
    *out = director;
    return DG_OK;
}

void dg_director_destroy(dg_director *director) {
    if (!director) return;
    dg_allocator allocator = director->config.allocator;
    dg_ring_release(&director->ring, &allocator);
    dg_release(&allocator, director->ignored,
               director->config.max_ignored_bodies + DG_SPARE_IGNORES, sizeof(uint64_t));
    dg_release(&allocator, director, 1, sizeof *director);
}

static void finish_record(const dg_update *update, dg_status status) {
    const dg_sample *last = &update->director->sample;
    dg_record *record = update->record;
    bool counted = update->frame->sequence == 0;
    record->sequence = counted ? last->sequence + (status != DG_OK) : update->frame->sequence;
    record->status = status;
    record->dt = record->stage_count > 0 ? update->next.input.dt : 0;
    record->cut = update->cut;
    record->quality = update->quality;
    record->scene_revision = update->frame->scene ? update->frame->scene->revision : 0;
}

static dg_status advance(dg_director *director, const dg_frame *frame) {
    dg_update update = {
        .director = director,
        .frame = frame,
        .next = director->state,
        .record = dg_ring_begin(&director->ring),
    };
    dg_status status = dg_run_pipeline(&update);
    if (update.record) finish_record(&update, status);
    return status;
}

dg_status dg_director_update(dg_director *director, const dg_frame *frame, dg_sample *out) {
    if (!director) return DG_ERROR_ARGUMENT;
    director->error = "";
    dg_status status = DG_OK;
    if (!frame || !out) {
        status = dg_refuse(director, DG_ERROR_ARGUMENT, "the frame or the output is NULL");
    } else if (frame->sequence == 0 || frame->sequence != director->state.frame_sequence) {
        status = advance(director, frame);
    }
    if (status == DG_OK) return dg_director_sample(director, out);
    if (!director->pending_cut) director->pending_cut = DG_CUT_FAILURE;
    return status;
}

const char *dg_director_error(const dg_director *director) {
    return director ? director->error : "the director is NULL";
}

dg_status dg_director_sample(const dg_director *director, dg_sample *out) {
    if (!director || !out) return DG_ERROR_ARGUMENT;
    if (!director->has_sample) return DG_ERROR_NOT_FOUND;
    *out = director->sample;
    return DG_OK;
}

dg_status dg_director_unchecked_pose(const dg_director *director, dg_pose *pose, dg_lens *lens) {
    if (!director) return DG_ERROR_ARGUMENT;
    if (!director->has_unchecked) return DG_ERROR_NOT_FOUND;
    const dg_shot *shot = &director->unchecked;
    if (pose) *pose = dg_pose_out(&director->converter, shot->eye, shot->rotation);
    if (lens) *lens = dg_lens_out(&director->converter, shot->lens);
    return DG_OK;
}

const dg_record *dg_director_record(const dg_director *director, uint32_t age) {
    return director ? dg_ring_at(&director->ring, age) : NULL;
}
