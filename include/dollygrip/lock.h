/// @file
/// Choosing whom to lock on to, from the picture that the player sees.
#ifndef DOLLYGRIP_LOCK_H
#define DOLLYGRIP_LOCK_H

#include "sample.h"
#include "scene.h"
#include "target.h"

DG_BEGIN_DECLS

/// Who may be locked on to. Each is judged at its middle, or if that is hidden or off screen, at
/// its head or its legs: by its `height`, or else as a person.
typedef struct dg_lock_query {
    const dg_target *candidates;
    uint32_t candidate_count;
    /// To switch targets: the one that is locked, and which way on screen to go from it, with x to
    /// the right and y up. With no flick, the candidate nearest to the middle is chosen.
    uint64_t current;
    dg_vec2 flick;
    /// The furthest from the sample's `followed`. 0 is no limit.
    float range;
    /// What blocks sight. Leave the player's bodies out; a candidate's own `ignore` never hides it.
    dg_filter filter;
} dg_lock_query;

/// Gives the id of a candidate that is on screen and in sight. `scene` may be NULL. If there is
/// none, it is DG_ERROR_NOT_FOUND and `out` is unchanged, so a flick at nobody keeps the lock.
DG_API dg_status dg_choose_lock(const dg_lock_query *query, const dg_sample *sample,
                                const dg_scene *scene, uint64_t *out);

DG_END_DECLS

#endif
