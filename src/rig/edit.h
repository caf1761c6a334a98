// The game's edit of a shot, between the blend and collision.
#ifndef DG_RIG_EDIT_H
#define DG_RIG_EDIT_H

#include "collision/shot.h"

#include <dollygrip/director.h>

bool dg_need_edit(const dg_shot_edit *edit);

/// The edit is in the host's space.
void dg_edit_pose(const dg_shot_edit *edit, const dg_converter *space, dg_shot *shot);
void dg_edit_lens(const dg_shot_edit *edit, dg_lens *lens);

/// Takes both out of a shot again, even after collision has moved the eye.
void dg_undo_edit(const dg_shot_edit *edit, const dg_converter *space, dg_shot *shot);

#endif
