// What plugs into a director from outside its folder: plug-ins, a front end, and a trace.
#ifndef DG_DIRECTOR_HOOKS_H
#define DG_DIRECTOR_HOOKS_H

#include "blend/blend.h"
#include "effects/impulse.h"

#include <dollygrip/trace.h>

typedef struct dg_plugin dg_plugin;

/// What every hook is given. A plug-in runs while the live rig needs it, and then while it lingers.
typedef struct dg_plugin_call {
    const dg_plugin *plugin;
    const dg_checked_frame *frame;
    const dg_running_rigs *rigs;
    const dg_comfort *comfort;
    dg_outcome *outcome;
    /// Its `state` starts as zeros, and is dropped if the update fails. Its `scratch` is not.
    void *state, *scratch;
} dg_plugin_call;

/// What collision is about to be given.
typedef struct dg_proposal {
    dg_merged_shot *merged;
    /// The shot to solve for. It starts as the merged one.
    const dg_shot *proposed;
    /// The lens that will be drawn with, and its guard, which is around the eye.
    dg_lens *lens;
    dg_guard guard;
    bool guard_stays_at_eye;
    /// The view is held in place, so visibility may only close in.
    bool is_confined;
    dg_scene_query *scene_query;
    dg_boom_state *boom;
} dg_proposal;

/// What the stages have made of a frame.
typedef struct dg_final_view {
    const dg_merged_shot *merged;
    const dg_collided_eye *collided;
    const dg_safe_pose *safe;
    const dg_lens_pose *drawn;
} dg_final_view;

/// The hooks, in the order of an update. Any may be NULL but the last two.
struct dg_plugin {
    size_t state_size, scratch_size;
    /// The most bodies that it adds to the filter's list.
    uint32_t most_ignored;
    /// It changes shots that the others confine, and so runs before them.
    bool runs_first;

    /// Changes or confines each rig's own shot, and then the one that is made of them.
    void (*confine_rigs)(const dg_plugin_call *call, dg_shot *live, dg_shot *outgoing);
    void (*confine_shot)(const dg_plugin_call *call, const dg_rig_def *def, dg_shot *shot);
    dg_status (*propose)(const dg_plugin_call *call, dg_proposal *proposal);
    /// Holds back the effects, and with them the drawn pose, before collision checks them.
    void (*confine_effects)(const dg_plugin_call *call, const dg_final_view *view,
                            dg_offsets *offsets, dg_lens_pose *drawn);
    /// The view is final, and only read from here on.
    dg_status (*inspect)(const dg_plugin_call *call, const dg_final_view *view,
                         dg_offscreen *offscreen);
    void (*report)(const dg_plugin_call *call, const dg_final_view *view, dg_sample *sample);
    /// Takes out of a shot that a blend will freeze whatever the plug-in would add again.
    void (*undo)(const dg_plugin_call *call, dg_shot *shot);
    bool (*lingers)(const dg_plugin_call *call);
    void (*warp)(const dg_rigid *warp, void *state);
};

/// An API that rewrites frames and samples for a kind of game.
typedef struct dg_front_end {
    /// What errors call its one target.
    const char *target_name;
    /// Fails the update if the API has no words for this view.
    dg_status (*accept)(const dg_lens_pose *drawn);
} dg_front_end;

/// A call, with the arguments that a dg_call has no room for.
typedef struct dg_traced_call {
    dg_call call;
    /// In the core's space.
    const dg_rig_def *rig;
    const dg_transition_rule *rules;
    uint32_t rule_count;
} dg_traced_call;

struct dg_update;

/// Creating a trace installs these, so a program that never traces links none of it.
typedef struct dg_trace_hooks {
    void (*call)(dg_trace *trace, const dg_traced_call *call);
    void (*begin_update)(dg_trace *trace, struct dg_update *update);
    /// `sample` is NULL if the update failed.
    void (*end_update)(dg_trace *trace, const struct dg_update *update, const dg_sample *sample);
    void (*restored)(dg_trace *trace);
    void (*director_destroyed)(dg_trace *trace);
} dg_trace_hooks;

#endif
