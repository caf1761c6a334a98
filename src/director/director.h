// What a director keeps between frames.
#ifndef DG_DIRECTOR_DIRECTOR_H
#define DG_DIRECTOR_DIRECTOR_H

#include "base/linked.h"
#include "blend/aim.h"
#include "blend/requests.h"
#include "director/hooks.h"
#include "effects/mix.h"

#include <string.h>

enum { DG_MAX_PLUGINS = 4 };

typedef struct dg_installed_plugin {
    const dg_plugin *plugin;
    uint32_t bit;
    /// From the start of a dg_director_state, and of the director's scratch.
    size_t state_offset, scratch_offset;
} dg_installed_plugin;

/// A director's features, sorted by what they fill in. What none filled in is NULL.
typedef struct dg_features {
    uint32_t bits;
    dg_recipe_table recipes;
    const dg_collision_ops *collision;
    const dg_visibility_ops *visibility;
    const dg_blend_ops *blends;
    void (*sample_effects)(const struct dg_effects_job *job);
    dg_installed_plugin plugins[DG_MAX_PLUGINS];
    uint32_t plugin_count;
    /// What the director needs with its plug-ins: bytes, and room in the filter's list.
    size_t state_size, scratch_size, most_ignored;
} dg_features;

typedef struct dg_effects_state {
    dg_noise_state noise;
    /// What was added to the safe pose. Once composed, the whole translation is in `world`.
    dg_offsets offsets;
    /// The shot's rotation after the comfort limits.
    quat limited_rotation;
} dg_effects_state;

/// All that an update changes. The plug-ins' states follow it in memory.
typedef struct dg_director_state {
    /// The override that is live; a generation of 0 when none is.
    dg_token incumbent;
    dg_live_rig live;
    dg_blend blend;
    dg_collision_state collision;
    dg_safe_pose safe_pose;
    dg_effects_state effects;
    /// The last frame's own sequence number; 0 if it had none.
    uint64_t frame_sequence;
    /// The feature bits of the plug-ins whose states mean something.
    uint32_t running_plugins;
} dg_director_state;

static inline void *dg_plugin_state(dg_director_state *state, const dg_installed_plugin *plugin) {
    return (char *)state + plugin->state_offset;
}

/// What the game has asked of the next successful update.
typedef struct dg_pending {
    dg_cut cut;
    /// A frame asked for a cut, and its update failed.
    bool frame_cut;
    bool has_transition;
    dg_transition transition;
    /// The live rig has been edited, and the director's `before_edit` is what it was.
    bool edited, edit_blends;
    dg_transition edit_transition;
    /// What failed updates would have done to the impulses: each clock's steps, and a resumption.
    double missed[DG_CLOCK_COUNT];
    bool resumed;
    /// The sequence number of the last failed frame, and how much of `missed` was its steps.
    uint64_t failed_sequence;
    double failed_steps[DG_CLOCK_COUNT];
} dg_pending;

struct dg_director {
    dg_director_config config;
    dg_features features;
    dg_space space;
    dg_converter converter;

    /// All definitions are in the core's space.
    dg_rig_def *rigs;
    uint32_t rig_count;
    dg_rig_def before_edit;
    /// The outgoing rig's own copy, and room for the next one's.
    dg_rig_def held[2];
    dg_transition_rule *rules;
    uint32_t rule_count;
    dg_requests requests;
    dg_impulse_pool impulses;
    dg_comfort comfort;
    /// Installed by whatever sets the comfort, so that other games do not link it.
    bool (*limit_rates)(const dg_rate_limit_job *, dg_shot *);
    /// The field of view at which look input is not scaled.
    float reference_fov;

    dg_pending pending;
    /// An update works on a copy in the spare, and the two change places when it succeeds.
    dg_director_state *state, *spare_state;
    bool has_sample;
    dg_sample sample;
    /// See dg_director_error.
    char error[DG_ERROR_MESSAGE_SIZE];

    bool has_unchecked;
    dg_camera unchecked;
    /// Room for the bodies that one update ignores, and for the plug-ins' work.
    uint64_t *ignored;
    char *scratch;
    dg_record_ring ring;
    dg_guard_memo guard_memo;
    /// The first is NULL unless one is attached.
    dg_trace *trace;
    const dg_trace_hooks *tracer;
};

/// For a call that has passed its checks, and has yet to change anything. It takes the members of a
/// dg_traced_call, and costs one branch when there is no trace.
#define DG_TRACE_CALL(director, ...)                                                               \
    (DG_LINKS(records) && (director)->trace                                                        \
         ? (director)->tracer->call((director)->trace, &(dg_traced_call){__VA_ARGS__})             \
         : (void)0)

/// Ends a public call that could change a director, which may be NULL.
static inline dg_status dg_conclude(dg_director *director, dg_status status) {
    if (director && status == DG_OK)
        director->error[0] = '\0';
    else if (director)
        memcpy(director->error, dg_last_error()->message, sizeof director->error);
    return status;
}

/// The same, after a check of an argument has failed.
static inline dg_status dg_refuse(dg_director *director) {
    return dg_conclude(director, DG_ERROR_ARGUMENT);
}

/// The definition that the live rig had in the last update.
static inline const dg_rig_def *dg_last_live_def(const dg_director *director) {
    return director->pending.edited ? &director->before_edit
                                    : &director->rigs[director->state->live.selection.rig];
}

static inline void dg_swap_states(dg_director *director) {
    dg_director_state *last = director->state;
    director->state = director->spare_state;
    director->spare_state = last;
}

/// director.c: the plug-in of a feature's bit, or NULL.
const dg_installed_plugin *dg_find_plugin(const dg_features *features, uint32_t bit);

/// update.c: dg_director_update, through a front end or with NULL.
dg_status dg_advance_director(dg_director *director, const dg_frame *frame,
                              const dg_front_end *front_end, dg_sample *out);

/// rigs.c: adds or replaces a rig that has been checked, and is in the core's space.
void dg_install_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                    const dg_transition *transition);

/// requests.c
dg_status dg_check_request(dg_director *director, const dg_request *request);

/// requests.c: takes or amends the override of a token, or with a NULL request releases it.
dg_status dg_hold_override(dg_director *director, dg_token *token, bool is_held,
                           const dg_request *request);

/// recording.c: a ring with room for the updates of a director that has this config.
dg_status dg_init_records(dg_record_ring *ring, uint32_t count, const dg_director_config *config);

#endif
