/// @file
/// The director: one for each view on screen. It turns each frame's targets, controls and scene
/// into a sample that is safe to draw. One thread at a time may use a director.
#ifndef DOLLYGRIP_DIRECTOR_H
#define DOLLYGRIP_DIRECTOR_H

#include "allocator.h"
#include "comfort.h"
#include "perception.h"
#include "record.h"
#include "rig.h"
#include "target.h"

DG_BEGIN_DECLS

/// The camera of one view, with its rigs, requests and history.
typedef struct dg_director dg_director;

/// The queries that safety may need in its worst frame, with the one call of a distance policy.
/// They are set aside from the budget.
#define DG_RESERVED_QUERIES 45

/// What is fixed for a director's life. Start from dg_director_config_default.
typedef struct dg_director_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    uint32_t layout_version;
    dg_allocator allocator;
    /// The game's name for this view. It is copied into every sample.
    uint64_t view_id;
    /// The longest step that the camera takes, in seconds. The rest of a hitch is discarded.
    double max_dt;
    /// The most scene queries in one update: at least DG_RESERVED_QUERIES. Those with which a
    /// cutaway tells whether a body is discovered come on top.
    uint32_t query_budget;
    /// The most bodies that the followed targets may ask the camera to ignore, together.
    uint32_t max_ignored_bodies;
    /// How many updates to keep records of. 0 records nothing.
    uint32_t max_records;
    /// The most rigs, overrides, and rows of the table of transitions.
    uint32_t max_rigs, max_overrides, max_transition_rules;
    /// For a change of shot that the table does not cover.
    dg_transition transition;
    /// The most impulses at once, up to DG_MAX_IMPULSES.
    uint32_t max_impulses;
    /// Chooses the handheld noise.
    uint32_t noise_seed;
    /// Marks the director's tokens as its own. 0 takes a number that no other director has had.
    uint64_t identity;
} dg_director_config;

/// A game's change to the shot in one frame, after the blend and before collision. Zero changes
/// nothing. It is not smoothed, so ease the values.
typedef struct dg_shot_edit {
    /// Moves the eye, along the axes of the camera before it is turned.
    dg_vec3 offset;
    /// Turns the view about the eye, in radians: leftwards, upwards, and anticlockwise.
    float yaw, pitch, roll;
    /// How far to draw back from the subject, and to widen the lens, in doublings from -8 to 8.
    /// Equal and opposite values make a dolly zoom.
    float distance, lens;
} dg_shot_edit;

/// One frame's input. Zero is neutral in every field but `viewport`.
typedef struct dg_frame {
    /// Seconds of game time since the last update: finite, and not negative. At 0 nothing that is
    /// smoothed moves, but the pose is still made safe.
    double dt;
    /// The other clocks' steps. A clock without its flag takes `dt`.
    double unscaled_dt, sequence_dt;
    bool has_unscaled_dt, has_sequence_dt;
    /// Starts afresh from this frame, as after a respawn. If the update fails, the next one does.
    bool cut;

    dg_viewport viewport;
    /// NULL looks along the space's forward axis. An update only reads it, except to give the rig's
    /// limits and turns to one with `follows_rig`, as from dg_aim_init. That one must be writable.
    const dg_aim *aim;
    /// NULL makes no queries.
    const dg_scene *scene;
    /// In any order.
    const dg_target *targets;
    uint32_t target_count;

    /// Optional, and rising except at a cut. An update that repeats the last accepted number
    /// returns the same sample again, so that a second consumer cannot advance time twice. One that
    /// repeats the number of a failed update is a retry, and its time is not counted twice either.
    uint64_t sequence;
    /// The simulation ticks that the targets were interpolated between, and how far, from 0 to 1.
    uint64_t previous_tick, current_tick;
    float alpha;

    /// The pose and lens for the external recipe. Such a shot counts as lost without it.
    const dg_camera *external;
    /// The reticle's offset from the viewport's centre, in pixels right and down.
    dg_vec2 reticle;
    /// The game was suspended until now, as in a hidden tab. The time steps are ignored and
    /// smoothing starts afresh, but a blend carries on from where it was. Impulses that were added
    /// meanwhile are dropped.
    bool resumed;
    /// For the flight recipe, which orbits its target without one.
    const dg_flight *flight;
    /// Optional. They replace the rooms and polygon of every rig with `region.enabled`.
    const dg_planar_room *rooms;
    uint32_t room_count;
    /// For the strategy and viewer recipes. Without its own, each shows its target.
    const dg_strategy *strategy;
    const dg_viewer *viewer;

    /// What rigs and impulses may name, in any order and of any space. NULL entries are skipped.
    const dg_path *const *paths;
    const dg_sequence *const *sequences;
    uint32_t path_count, sequence_count;
    /// The time of the live rail or sequence. With NULL it plays from its activation.
    const dg_playhead *playhead;

    /// For the cutaway, and both optional: the level's regions, in the rig's space, and what the
    /// subject perceives.
    const dg_affordances *affordances;
    const dg_perceived *perceived;

    /// How far to widen the rig's lens, in doublings from -8 to 8; negative narrows it. It may
    /// change in every frame, as with a trigger, and is smoothed by the rig's `lens_zoom` fields.
    float lens_zoom;

    /// Optional, for the external recipe: where its boom hangs from. Without a target to follow,
    /// this is the shot's subject too.
    const dg_dvec3 *external_pivot;
    /// Optional.
    const dg_shot_edit *edit;

    /// Points of interest, in any order.
    const dg_point_of_interest *interests;
    uint32_t interest_count;
    /// For the mix recipe: how much each part counts. Only their ratios matter, and all zeros leave
    /// the mix as it is, which at first is its first part.
    float weights[DG_MAX_MIXED_RIGS];
} dg_frame;

/// Fills a config with the defaults. `layout_version` is the caller's DG_LAYOUT_VERSION; with any
/// other than the library's, nothing but that member is written.
DG_API dg_status dg_director_config_init(dg_director_config *out, uint32_t layout_version);

/// dg_director_config_init by value.
DG_INLINE dg_director_config dg_director_config_default(void) {
    dg_director_config config;
    (void)dg_director_config_init(&config, DG_LAYOUT_VERSION);
    return config;
}

/// Creates a director that works in the space of `rig`, and keeps a copy of that as rig 0. It has
/// every feature. Nothing allocates after this.
DG_API dg_status dg_director_create_with(dg_director **out, const dg_rig_def *rig,
                                         const dg_director_config *config, dg_error *error);

/// The same, where a NULL `config` takes the defaults.
DG_INLINE dg_status dg_director_create(dg_director **out, const dg_rig_def *rig,
                                       const dg_director_config *config, dg_error *error) {
    dg_director_config defaults = dg_director_config_default();
    return dg_director_create_with(out, rig, config ? config : &defaults, error);
}

/// Creates a director that has only the listed features, so that the linker can drop the others. It
/// needs a `config`. A rig, a call or a checkpoint that needs one more feature is refused with
/// DG_ERROR_NOT_FOUND and its name.
DG_API dg_status dg_director_create_from(dg_director **out, const dg_rig_def *rig,
                                         const dg_director_config *config,
                                         const dg_feature *const *features, uint32_t feature_count,
                                         dg_error *error);

/// For `collision.enabled` and `bounds.enabled`, and a scene's distance policy.
DG_API const dg_feature *dg_feature_boom(void);

/// For `visibility.mode`. It needs the boom too.
DG_API const dg_feature *dg_feature_visibility(void);

/// For transitions. Without it, every change of shot is a cut.
DG_API const dg_feature *dg_feature_blends(void);

/// For impulses, handheld noise and bob.
DG_API const dg_feature *dg_feature_shake(void);

/// For the `assist` fields, points of interest, and an aim with `follows_view`.
DG_API const dg_feature *dg_feature_assist(void);

/// For `cutaway.enabled`.
DG_API const dg_feature *dg_feature_cutaway(void);

/// Accepts NULL.
DG_API void dg_director_destroy(dg_director *director);

/// Advances the camera by one frame. On failure `out` and the camera's state are unchanged, and the
/// next successful update is a cut.
DG_API dg_status dg_director_update(dg_director *director, const dg_frame *frame, dg_sample *out);

/// Makes the next update start afresh, as a new director would with the same requests. It clears
/// every impulse at once, so one that is added after it is kept.
DG_API dg_status dg_director_cut(dg_director *director);

/// The same, and revokes every override, for when the level is swapped.
DG_API dg_status dg_director_replace_world(dg_director *director);

/// Carries all that the camera remembers through a rigid transform (rotate, then translate), as
/// when its subject goes through a portal. Nothing relative changes, and there is no cut. Give the
/// aim the same rotation with dg_aim_warp.
///
/// Places in the world stay where they are. If a fixed rig, a rail, a sequence or a locked axis is
/// left behind, the next update is a DG_CUT_TELEPORT; but one that is blending out goes along as a
/// still pose. It is also a cut if bounds would hold the eye differently.
DG_API dg_status dg_director_warp(dg_director *director, const dg_pose *transform);

/// A warp for when the whole world moves by `offset`: the rigs' own positions and bounds move too.
DG_API dg_status dg_director_shift_origin(dg_director *director, const dg_dvec3 *offset);

/// Starts an impulse at the time of the last update, even one that failed. A full director drops
/// one by the rule of dg_shake_add_impulse. Neither that nor a repeated event id is an error.
DG_API dg_status dg_director_add_impulse(dg_director *director, const dg_impulse *impulse);

/// Chooses the channels whose impulses this view feels. It starts with all of them.
DG_API dg_status dg_director_set_channels(dg_director *director, uint32_t mask);

/// Takes effect at the next update. A director starts with full motion.
DG_API dg_status dg_director_set_comfort(dg_director *director, const dg_comfort *comfort);

/// Sets the vertical field of view, in radians, at which a sample's `sensitivity_scale` is 1. It
/// starts as that of the rig that the director was created with, and no edit of a rig changes it.
DG_API dg_status dg_director_set_reference_fov(dg_director *director, float fov_y);

/// What effects added to the last sample, and the counts of impulses as they are now.
DG_API dg_status dg_director_get_effects(const dg_director *director, dg_effects_report *out);

/// The message of dg_last_error from the last call that could change the director, or "" if that
/// succeeded. It stays with the director, for a game that updates it on another thread.
DG_API const char *dg_director_error(const dg_director *director);

/// Reads the last published sample again. DG_ERROR_NOT_FOUND before the first.
DG_API dg_status dg_director_get_sample(const dg_director *director, dg_sample *out);

/// The pose and lens that the rig asked for in the last update that got as far as safety, whether
/// or not it passed. After DG_ERROR_NO_VALID_POSE a game may draw it behind a fade. It may be
/// inside a wall. Either output may be NULL.
DG_API dg_status dg_director_get_unchecked_pose(const dg_director *director, dg_pose *pose,
                                                dg_lens *lens);

/// The record of the update made `age` updates before the last, or NULL if it is not kept. It is
/// valid until the next update.
DG_API const dg_record *dg_director_record(const dg_director *director, uint32_t age);

DG_END_DECLS

#endif
