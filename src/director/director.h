// The director's private parts: what it keeps between frames, and the work of one update.
#ifndef DG_DIRECTOR_DIRECTOR_H
#define DG_DIRECTOR_DIRECTOR_H

#include "base/check.h"
#include "blend/blend.h"
#include "blend/requests.h"
#include "collision/visibility.h"
#include "cutaway/cutaway.h"
#include "director/effects.h"
#include "math/rigid.h"
#include "planar/plugin.h"
#include "record/ring.h"

#include <string.h>

/// The last safe pose, before effects.
typedef struct dg_safe_pose {
    vec3 eye;
    quat rotation;
    dg_lens lens;
    bool at_rest;
} dg_safe_pose;

/// All that an update changes.
typedef struct dg_director_state {
    /// The override that is live; a generation of 0 when none is.
    dg_token incumbent;
    dg_boom_state safety;
    dg_visibility_state sight;
    dg_safe_pose base;
    dg_effects_state effects;
    dg_planar_state planar;
    /// The last frame's own sequence number; 0 if it had none.
    uint64_t frame_sequence;
    bool blending, cuts_away;
    /// These are last, since dg_copy_state leaves out what is not in use.
    dg_live_rig live;
    dg_cutaway_state cutaway;
    dg_blend blend;
} dg_director_state;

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
    /// Room for the bodies that one update ignores.
    uint64_t *ignored;
    dg_record_ring ring;
    dg_guard_memo guard_memo;
    /// NULL unless one is attached.
    struct dg_trace *trace;
    /// In a replay, what the cutaway takes in place of the frame's affordances and perception.
    const dg_cutaway_inputs *recorded_cutaway_inputs;
};

/// One update in progress.
typedef struct dg_update {
    dg_director *director;
    const dg_frame *frame;
    /// The shot to preview, or NULL. A preview changes nothing in the director.
    const dg_request *preview;
    /// The update fails unless its result has a 2D view.
    bool is_2d;
    dg_director_state *next;
    /// NULL when nothing is recorded.
    dg_record *record;
    dg_record_ring *ring;
    /// Of the record's queries, how many earlier stages made; and when this stage began.
    uint32_t earlier_queries;
    uint64_t stage_start;
    bool is_timed;

    /// Each clock's step, and the time that it really took before clamping.
    double dt[DG_CLOCK_COUNT], elapsed[DG_CLOCK_COUNT];
    /// The clock that the camera as a whole lives by: the rig's, or the blend's if that is faster.
    dg_clock clock;
    double aspect;
    /// This frame asks for a cut, or one did that has not been published.
    bool frame_cut;
    dg_cut cut;
    uint32_t quality, events;
    dg_aim_advice advice;
    dg_scene_query scene_query;

    /// The live rig.
    dg_rig_step rig;
    /// The settings for everything after the rigs.
    const dg_rig_def *def;
    /// Room for `def` in a blend.
    dg_rig_def *mixed_def;
    /// Room for the definitions of `rig` and `outgoing` with their lenses zoomed.
    dg_rig_def *zoomed_defs;

    /// The lens that will be drawn with, and the guard for it.
    dg_lens lens;
    dg_guard guard;
    /// The pose so far.
    vec3 eye;
    quat rotation;
    vec3 pivot_shift;
    /// The share of the subject that is seen.
    double visible;
    dg_offscreen loss;
    /// The pose after the seventh stage.
    dg_safe_pose base;
    /// Room for the cutaway's work, and whether that has begun.
    dg_cutaway *cutaway;
    bool has_cutaway;

    /// The rest is not cleared, being large and written whole before it is read. In a blend, the
    /// rig that is left, whose shot may be a still.
    dg_rig_step outgoing;
    /// The one shot that the rigs ask for.
    dg_shot shot;
    dg_all_view_bounds all_view_bounds;
} dg_update;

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

static inline bool dg_same_selection(const dg_selection *a, const dg_selection *b) {
    return a->rig == b->rig && a->roles.follow == b->roles.follow &&
           a->roles.look_at == b->roles.look_at && a->roles.group == b->roles.group;
}

/// Whether the game wants this update to be as a new director's.
static inline bool dg_game_asks_for_cut(const dg_update *update) {
    dg_cut owed = update->director->pending.cut;
    return update->frame_cut || owed == DG_CUT_REQUESTED || owed == DG_CUT_WORLD;
}

/// A lock-on and a flight rig obey the aim only while they lack their target or their control.
static inline bool dg_is_steered_by_aim(const dg_rig_def *def, const dg_rig_input *input) {
    if (input->recipe == DG_RECIPE_LOCK_ON) return input->look_at.id == input->follow.id;
    if (input->recipe == DG_RECIPE_FLIGHT) return !input->own.flight.is_given;
    return dg_rig_reads(def) & DG_READS_AIM;
}

static inline void dg_swap_states(dg_director *director) {
    dg_director_state *last = director->state;
    director->state = director->spare_state;
    director->spare_state = last;
}

/// update.c
void dg_copy_state(dg_director_state *to, const dg_director_state *from);

/// update.c: dg_director_update, for either face.
dg_status dg_advance_director(dg_director *director, const dg_frame *frame, bool is_2d,
                              dg_sample *out);

/// recording.c: a ring with room for the updates of a director that has this config.
dg_status dg_init_records(dg_record_ring *ring, uint32_t count, const dg_director_config *config);

/// recording.c: these four need a record. The first is for a stage that has just finished.
void dg_record_stage(dg_update *update, dg_stage stage, const dg_camera *camera);
void dg_record_contender(dg_update *update, dg_request_kind kind, const dg_request *request,
                         dg_verdict verdict);
void dg_record_jump(dg_update *update, vec3 jump);
void dg_finish_record(dg_update *update, dg_status status);

/// frame.c: checks the parts of a frame that every rig reads, and sets the update's clocks.
dg_status dg_read_frame(dg_update *update);

/// requests.c: picks the shot, and notes the winner in the next state.
dg_status dg_select(dg_update *update, dg_selection *out);

/// bind.c: the member of the frame that lacks something a shot cannot do without, or NULL.
const char *dg_missing_input(const dg_frame *frame, const dg_roles *roles, const dg_rig_def *def);

static inline bool dg_can_bind(const dg_update *update, const dg_selection *selection,
                               const dg_rig_def *def) {
    return !dg_missing_input(update->frame, &selection->roles, def);
}

/// bind.c: brings a rig's input up to date. `jump` is set to how far a target teleported, if one
/// did. With `remembers` false, the old input says nothing of how the targets are moving.
dg_status dg_bind(dg_update *update, dg_live_rig *rig, const dg_rig_def *def, bool remembers,
                  bool *teleported, vec3 *jump);

/// bind_vantage.c: the strategy control's or the viewer's part of that, whichever is in `reads`.
dg_status dg_bind_vantage(dg_update *update, uint32_t reads, bool remembers, dg_vantage_view *view,
                          bool *teleported, vec3 *jump);

/// bind_flight.c: the flight's part of that. It leaves `teleported` alone unless the flight was
/// set, has come or has gone.
dg_status dg_bind_flight(dg_update *update, bool remembers, dg_flight_view *view, bool *teleported,
                         vec3 *jump);

/// bind.c: after a check of a member of one of the frame's targets has failed, says which target.
dg_status dg_refuse_target(const dg_update *update, const dg_target *target);

/// bind.c: checks and converts a target, and lets the camera pass through its bodies.
dg_status dg_take_target(dg_update *update, const dg_target *target, dg_subject *out);

/// bind.c: whether a subject has landed more than `limit` from anywhere that it was heading.
bool dg_has_jumped(const dg_subject *last, const dg_subject *now, double elapsed, double limit);

/// bind_group.c
bool dg_has_members(const dg_frame *frame, uint64_t group);

/// bind_group.c: dg_bind's work for a group, which has teleported only if every member has.
dg_status dg_bind_group(dg_update *update, dg_live_rig *rig, const dg_rig_def *def, bool remembers,
                        bool *teleported, vec3 *jump);

/// bind_playback.c: "paths" or "sequences" if the frame lacks one that a rig names, or NULL.
const char *dg_missing_playback_source(const dg_frame *frame, const dg_rig_def *def);

/// bind_playback.c: dg_bind's work for a rail or a sequence, once its targets are bound.
dg_status dg_bind_playback(dg_update *update, dg_live_rig *rig, const dg_rig_def *def,
                           bool continues);

/// resolve.c: the first stage.
dg_status dg_resolve(dg_update *update);

/// resolve.c: makes this update a cut that ends any blend, and that the boom does not glide from.
void dg_make_cut(dg_update *update, dg_cut cut);

/// rigs.c: adds or replaces a rig that has been checked, and is in the core's space.
void dg_install_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                    const dg_transition *transition);

/// rules.c: the transition for a change of shot.
dg_transition dg_find_transition(const dg_director *director, dg_rig_id from, dg_rig_id to);

/// transitions.c: leaves the live shot, whose definition was `def`, for another.
void dg_begin_blend(dg_update *update, const dg_rig_def *def, const dg_selection *to,
                    const dg_transition *transition);

/// transitions.c: moves the blend's time on, and ends it when that is up.
void dg_advance_blend(dg_update *update);

/// transitions.c: the fifth stage. Sets the update's `shot` and `def`.
void dg_merge_rigs(dg_update *update);

/// transitions.c: keeps the safe pose, in case the blend is interrupted.
void dg_remember_blend(dg_update *update);

/// constrain.c: where collision would put the live rig's shot if there were no blend. It needs
/// DG_RESERVED_QUERIES optional queries. False if there is no valid eye.
bool dg_constrain_live_shot(dg_update *update, const dg_rig_def *def, dg_boom_state *state,
                            dg_shot *goal);

/// detour.c: takes the blend's shot round whatever blocks its path. `def` is the live rig's. False
/// if the blend is starting and there is no way round.
bool dg_clear_blend_path(dg_update *update, const dg_rig_def *def, bool is_starting);

/// detour.c: for a blend that has run its time.
void dg_end_detour(dg_director_state *state);

/// advice.c: points the new rig's look as a handover asks.
void dg_hand_over_aim(dg_update *update, dg_handover handover);

/// advice.c: sets the pitch and zoom limits of `out` to those that a blend has got to.
void dg_mix_aim_limits(const dg_blend *blend, const dg_rig_def *from, const dg_aim_settings *to,
                       dg_aim_settings *out);

/// advice.c: fills in the advised limits, and holds the live look to them if the aim follows them.
void dg_limit_look(dg_update *update);

/// advice.c: for an update that has succeeded. Ends the advice, and gives such an aim its limits.
void dg_advise_aim(dg_update *update);

/// advice.c: the ray through the frame's reticle from a pose, in the core's space.
void dg_reticle_ray(const dg_frame *frame, const dg_safe_pose *pose, vec3 *origin, vec3 *direction);

/// anchors.c: before a warp that the world does not share. Freezes an outgoing rig that would stay
/// behind, and owes a cut if the picture cannot be carried.
void dg_leave_anchors(dg_director *director, const dg_rigid *warp);

/// anchors.c: the outgoing rig's part of that, for a teleport that keeps the offset.
void dg_leave_anchors_in_jump(dg_update *update, const dg_rigid *jump);

/// resets.c
void dg_warp_state(const dg_rigid *warp, dg_director_state *state);

/// requests.c: takes or amends the override of a token, or with a NULL request releases it.
dg_status dg_hold_override(dg_director *director, dg_token *token, bool is_held,
                           const dg_request *request);

/// cutaway.c: swings the update's shot and changes its filter. `proposed` is the shot for safety.
dg_status dg_propose_cutaway(dg_update *update, dg_shot *proposed);

/// cutaway.c: these two are for an update that has a cutaway, and whose eye is final.
dg_status dg_open_aperture(dg_update *update);
void dg_report_cutaway(const dg_update *update, dg_cutaway_report *out);

/// constrain.c: the sixth stage.
dg_status dg_constrain(dg_update *update);

/// publish.c: the last stage.
void dg_publish(dg_update *update, dg_sample *out);

/// pipeline.c: all ten stages.
dg_status dg_run_pipeline(dg_update *update, dg_sample *out);

#endif
