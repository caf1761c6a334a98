// The director's private parts: what it keeps between frames, and the work of one update.
#ifndef DG_DIRECTOR_DIRECTOR_H
#define DG_DIRECTOR_DIRECTOR_H

#include "record/ring.h"
#include "rig/rig.h"
#include "safety/sight.h"

#include <dollygrip/director.h>

/// All that an update changes. The update works on a copy, and a failure throws the copy away.
typedef struct dg_director_state {
    dg_rig_input input;
    dg_rig_state rig;
    dg_safety_state safety;
    dg_sight_state sight;
    /// The last frame's own sequence number; 0 if it had none.
    uint64_t frame_sequence;
} dg_director_state;

struct dg_director {
    dg_director_config config;
    dg_space space;
    dg_converter converter;
    /// In the core's space.
    dg_rig_def rig;
    dg_director_state state;

    bool has_sample;
    dg_sample sample;
    /// The cut that the next update owes.
    dg_cut pending_cut;
    const char *error;

    bool has_unchecked;
    dg_shot unchecked;
    /// Room for the bodies that one update ignores.
    uint64_t *ignored;
    dg_record_ring ring;
};

/// One update in progress.
typedef struct dg_update {
    dg_director *director;
    const dg_frame *frame;
    dg_director_state next;
    /// NULL when nothing is recorded.
    dg_record *record;

    double aspect, elapsed, discarded_time;
    dg_cut cut;
    uint32_t quality;
    dg_rig_step rig;
    dg_prober prober;

    /// The one shot that the rigs ask for, and the guard for its lens.
    dg_shot shot;
    dg_guard guard;
    /// The pose so far.
    vec3 eye;
    quat rotation;
    vec3 pivot_shift;
    /// The share of the subject that is seen.
    double visible;
} dg_update;

/// Notes why a call failed, and returns `status`.
static inline dg_status dg_refuse(dg_director *director, dg_status status, const char *why) {
    director->error = why;
    return status;
}

/// frame.c: checks the parts of a frame that every rig reads.
dg_status dg_check_frame(dg_director *director, const dg_frame *frame);

/// frame.c: a clock's step in this frame, before clamping.
double dg_elapsed(const dg_frame *frame, dg_clock clock);

/// resolve.c: the first stage.
dg_status dg_resolve(dg_update *update);

/// constrain.c: the sixth stage.
dg_status dg_constrain(dg_update *update);

/// publish.c: the last stage.
void dg_publish(dg_update *update);

/// pipeline.c: all ten stages.
dg_status dg_run_pipeline(dg_update *update);

#endif
