// The game's edit of a shot, between the blend and collision.
#ifndef DG_RIG_EDIT_H
#define DG_RIG_EDIT_H

#include "collision/shot.h"

#include <dollygrip/director.h>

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

#endif
