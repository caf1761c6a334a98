// The jobs of the stages that live in this folder. In each, the inputs come first and are const.
#ifndef DG_DIRECTOR_STAGES_H
#define DG_DIRECTOR_STAGES_H

#include "director/director.h"

/// Fills in the record of an update. Nothing that it does changes the camera.
typedef struct dg_recorder {
    /// Both are NULL when nothing is recorded.
    dg_record *record;
    dg_record_ring *ring;
    /// Of the record's queries, how many earlier stages made.
    uint32_t earlier_queries;
    /// A trace's config if it times the stages, and when this one began.
    const dg_trace_config *timing;
    uint64_t stage_start;
} dg_recorder;

/// One update in progress. Only the pipeline and a trace see the whole of it.
typedef struct dg_update {
    dg_director *director;
    /// The shot to preview, or NULL. A preview changes nothing in the director.
    const dg_request *preview;
    const dg_front_end *front_end;
    dg_checked_frame frame;
    dg_director_state *next;
    dg_running_rigs rigs;
    dg_scene_query scene_query;
    dg_outcome outcome;
    dg_recorder recorder;
    /// The plug-ins that run.
    dg_plugin_call plugins[DG_MAX_PLUGINS];
    uint32_t plugin_count;
} dg_update;

static inline bool dg_is_recorded(const dg_update *update) {
    return DG_LINKS(records) && update->recorder.record;
}

/// pipeline.c: every stage, from a frame to a sample and the next state.
dg_status dg_run_pipeline(dg_update *update, dg_sample *out);

typedef struct dg_resolve_job {
    const dg_director *director;
    const dg_checked_frame *frame;
    const dg_request *preview;
    const dg_recorder *recorder;

    dg_director_state *next;
    /// The director's `held`, and room for the two rigs' definitions with their lenses zoomed.
    dg_rig_def *held, *zoomed_defs;
    dg_running_rigs *rigs;
    dg_scene_query *scene_query;
    dg_outcome *outcome;
    dg_aim_advice *advice;
} dg_resolve_job;

/// resolve.c: chooses the shot, makes the cuts that are due, and binds the rigs' input.
dg_status dg_resolve(const dg_resolve_job *job);

/// warp.c: carries a state through a rigid transform.
void dg_warp_state(const dg_rigid *warp, const dg_features *features, dg_director_state *state);

/// warp.c: whether a definition names a place in the world that a warp would not carry.
bool dg_is_left_behind(const dg_rigid *warp, const dg_features *features, const dg_rig_def *def);

typedef struct dg_effects_job {
    const dg_director *director;
    const dg_checked_frame *frame;
    const dg_running_rigs *rigs;
    const dg_shot *shot;
    dg_cut cut;

    dg_effects_state *state;
} dg_effects_job;

/// effects.c: notes the time that the impulses lived through in an update that failed.
void dg_miss_effects(dg_pending *pending, const dg_checked_frame *frame);

/// effects.c: ages the impulses, once an update has been accepted.
void dg_commit_effects(dg_director *director, const dg_checked_frame *frame, const dg_rig_def *live,
                       dg_cut cut);

typedef struct dg_sample_job {
    const dg_director *director;
    const dg_checked_frame *frame;
    const dg_director_state *next;
    const dg_running_rigs *rigs;
    const dg_final_view *view;
    const dg_outcome *outcome;
    const dg_aim_advice *advice;
    dg_offscreen offscreen;
    uint32_t queries;
} dg_sample_job;

/// sample.c
void dg_write_sample(const dg_sample_job *job, dg_sample *sample);

/// recording.c: these need a record. The first is for a stage that has just finished.
void dg_record_stage(dg_recorder *recorder, dg_stage stage, const dg_camera *camera);
void dg_record_rig(dg_record *record, const dg_checked_frame *frame, const dg_rig_step *rig);
void dg_finish_record(dg_update *update, dg_status status);

#endif
