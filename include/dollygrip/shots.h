/// @file
/// Many shots on one director: its rigs, the requests for them, and the changes between them. Each
/// call takes effect at the next update. One that fails changes nothing, and dg_director_error says
/// why. None allocates.
#ifndef DOLLYGRIP_SHOTS_H
#define DOLLYGRIP_SHOTS_H

#include "director.h"

DG_BEGIN_DECLS

/// Which targets a rig is to use.
typedef struct dg_roles {
    /// The ids of the target to follow, and of the one to look at.
    uint64_t follow, look_at;
    /// The `group` of the targets that are framed together.
    uint64_t group;
} dg_roles;

/// A rig with its roles bound. Zero is the director's first rig on target 0. A change to any other
/// shot is a transition; asking again for the shot that is live changes nothing.
typedef struct dg_request {
    dg_rig_id rig;
    dg_roles roles;
    /// Among overrides, the highest wins. On a tie the live one stays, or else the oldest wins.
    int32_t priority;
    /// The game's name for whoever asked, for dg_director_revoke.
    uint64_t owner;
} dg_request;

/// The right to change or release one override. A zeroed token is never valid. Nor is one that
/// has outlived its director.
typedef struct dg_token {
    uint64_t director;
    uint32_t slot, generation;
} dg_token;

/// Adds a copy of a rig, which must be in the director's space. A name must be new, unless it is
/// "" or a preset's.
DG_API dg_status dg_director_add_rig(dg_director *director, const dg_rig_def *rig, dg_rig_id *out,
                                     dg_error *error);

/// The id of the rig with this name, or DG_ERROR_NOT_FOUND.
DG_API dg_status dg_director_find_rig(const dg_director *director, const char *name,
                                      dg_rig_id *out);

/// Reads a rig back, in the director's space.
DG_API dg_status dg_director_get_rig(const dg_director *director, dg_rig_id id, dg_rig_def *out);

/// Replaces a rig. If it is live, the camera blends to the new one or, with a NULL `transition`,
/// takes the new values at once and keeps its smoothing. Another recipe starts afresh, and an edit
/// that changes no field starts nothing. An invalid rig leaves the old one in place, and the error
/// names the field.
DG_API dg_status dg_director_edit_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                                      const dg_transition *transition, dg_error *error);

/// Sets the shot for when there is no override.
DG_API dg_status dg_director_set_base(dg_director *director, const dg_request *request);

/// Sets the shot for when neither an override nor the base has its targets. NULL removes it.
DG_API dg_status dg_director_set_fallback(dg_director *director, const dg_request *request);

/// Adds an override, which beats the base for as long as its targets are in the frame.
DG_API dg_status dg_director_acquire(dg_director *director, const dg_request *request,
                                     dg_token *out);

/// Changes what an override asks for. A token that was released or revoked is DG_ERROR_STALE, and
/// another director's is DG_ERROR_ARGUMENT.
DG_API dg_status dg_director_amend(dg_director *director, const dg_token *token,
                                   const dg_request *request);
/// Ends an override. The token is checked as by dg_director_amend, and is stale afterwards.
DG_API dg_status dg_director_release(dg_director *director, const dg_token *token);

/// Releases every override of one owner, as when it is destroyed.
DG_API dg_status dg_director_revoke(dg_director *director, uint64_t owner);

/// What dg_cutaway_drive remembers. Start it zeroed, and keep a copy beside a checkpoint.
typedef struct dg_cutaway_driver {
    /// The region whose shot it holds an override for, or 0.
    uint64_t region;
    dg_token token;
} dg_cutaway_driver;

/// Plays the cutaway's authored transitions; call it before each update. Once a receipt names shot
/// n, it holds an override for `shots[n - 1]` for as long as `position`, the subject's middle, is
/// in that region. DG_ERROR_NOT_FOUND if n is beyond `count`.
DG_API dg_status dg_cutaway_drive(dg_cutaway_driver *driver, dg_director *director,
                                  const dg_affordances *store, const dg_dvec3 *position,
                                  const dg_request *shots, uint32_t count, dg_error *error);

/// Replaces the table of transitions with a copy of this one. A change that no row matches takes
/// the config's `transition`.
DG_API dg_status dg_director_set_transitions(dg_director *director, const dg_transition_rule *rules,
                                             uint32_t count, dg_error *error);

/// Overrides the table once, if the next successful update changes shot. It lapses either way, so
/// that it cannot surprise a later change. NULL withdraws it.
DG_API dg_status dg_director_set_next_transition(dg_director *director,
                                                 const dg_transition *transition);

/// The sample that a shot would give in this frame if the camera cut to it: settled, safe, and
/// without effects. The live camera and its records are untouched.
DG_API dg_status dg_director_preview(dg_director *director, const dg_request *request,
                                     const dg_frame *frame, dg_sample *out);

DG_END_DECLS

#endif
