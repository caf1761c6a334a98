// Binding: checks a frame, and turns its targets and controls into a rig's input.
#ifndef DG_RIG_BIND_H
#define DG_RIG_BIND_H

#include "rig/rig.h"
#include "scene/scene_query.h"

/// A frame whose shared parts have been checked.
typedef struct dg_checked_frame {
    const dg_frame *given;
    const dg_space *space;
    const dg_converter *converter;
    /// What errors call a target, where the game gave no list of them; otherwise NULL.
    const char *target_name;

    /// Each clock's step, and the time that it really took before clamping.
    double dt[DG_CLOCK_COUNT], elapsed[DG_CLOCK_COUNT];
    double aspect;
} dg_checked_frame;

/// Fills in a frame from its first four members. The clocks may be set though it fails, since
/// impulses age even while a minimised window has no viewport.
bool dg_check_frame(dg_checked_frame *frame, double max_dt);

/// The member of the frame that lacks something a shot cannot do without, or NULL.
const char *dg_missing_input(const dg_frame *frame, const dg_recipe_ops *recipe,
                             const dg_rig_def *def, const dg_roles *roles);

/// The job of bringing one rig's input up to date.
typedef struct dg_binding {
    const dg_checked_frame *frame;
    const dg_recipe_ops *recipe;
    const dg_rig_def *def;
    const dg_roles *roles;
    /// For a rig that is being left, the live one's definition; otherwise NULL.
    const dg_rig_def *successor;
    /// The old input tells how the targets are moving.
    bool remembers;
    /// The shot has just been chosen or cut to; and an edit of its rig is being blended.
    bool starts_over, edit_blends;
    uint32_t max_ignored_bodies;
    const dg_rig_list *rigs;
    /// Where the camera was, or NULL before its first sample.
    const vec3 *last_eye;

    dg_rig_input *input;
    /// Its filter gets the bodies that the targets ask to ignore.
    dg_scene_query *scene_query;

    /// Whether a target teleported, and how far.
    bool teleported;
    vec3 jump;
    /// Why the recipe itself does not continue from the last update, and its DG_EVENT_ bits.
    dg_cut cut;
    uint32_t events;
} dg_binding;

dg_status dg_bind(dg_binding *binding);

/// Checks and converts a target, and lets the camera pass through its bodies.
dg_status dg_take_target(const dg_binding *binding, const dg_target *target, dg_subject *out);

/// The same for a subject with a past, whose movement is measured and may be a teleport.
dg_status dg_track_target(dg_binding *binding, const dg_target *target, dg_subject *subject);

/// The same for the frame's target of an id.
dg_status dg_bind_role(dg_binding *binding, uint64_t id, dg_subject *subject);

/// After a check of a member of one of the frame's targets has failed, says which target.
dg_status dg_refuse_target(const dg_checked_frame *frame, const dg_target *target);

/// Whether a subject has landed more than `limit` from anywhere that it was heading.
bool dg_has_jumped(const dg_subject *last, const dg_subject *now, double elapsed, double limit);

/// A rig that needs no target still passes through the bodies of one, such as the flight's ship, a
/// unit that the map follows, or the hero that an external pivot is in.
dg_status dg_pass_through_target(const dg_binding *binding);

// edit.c: the game's edit of a shot, before collision.

bool dg_need_edit(const dg_shot_edit *edit);

/// The distance and the lens. Each shot has its own subject, or none, so they act on each end of a
/// blend.
void dg_edit_zoom(const dg_shot_edit *edit, dg_shot *shot);

/// How far the offset, which is in the host's space, moves a shot's eye.
vec3 dg_edit_offset(const dg_shot_edit *edit, const dg_converter *space, const dg_shot *shot);

/// A view with the edit's turn, and without it again.
quat dg_edited_view(const dg_shot_edit *edit, vec3 up, quat view);
quat dg_unedited_view(const dg_shot_edit *edit, vec3 up, quat view);

/// Takes it all out of a shot again, even after collision has moved the eye.
void dg_undo_edit(const dg_shot_edit *edit, const dg_converter *space, dg_shot *shot);

/// group_members.c: the group recipe's `missing` and `bind`. A group has teleported only if every
/// member has.
const char *dg_missing_members(const dg_frame *frame, const dg_roles *roles, const dg_rig_def *def);
dg_status dg_bind_group(dg_binding *binding);

/// The target in the `follow` role, which the rig may not read. NULL if it is missing, or if its
/// position or its carrier's velocity is not valid.
const dg_target *dg_find_followed(const dg_frame *frame, const dg_roles *roles);

#endif
