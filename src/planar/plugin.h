// The director's part in 2D views: regions through blends and shake, and what a renderer is told.
#ifndef DG_PLANAR_PLUGIN_H
#define DG_PLANAR_PLUGIN_H

#include "planar/region.h"
#include "rig/rig.h"

/// One axis of the last snapped view, in steps of the grid.
typedef struct dg_snap_axis {
    double edge, subject, snapped;
} dg_snap_axis;

typedef struct dg_planar_state {
    /// Every shot that the view is a mix of was in one room.
    bool in_one_room;
    dg_glide glide;
    bool has_snapped;
    dg_snap_axis x, y;
    /// The way between rooms that effects were last kept to, if `has_way`.
    bool has_way;
    dg_room_way way;
    /// One that was broken off, and the seconds for which it still has a hold on them.
    dg_room_way broken_way;
    double broken_left;
} dg_planar_state;

/// The bounds on the two rigs' shots, and on the one that is made of them.
typedef struct dg_all_view_bounds {
    dg_view_bounds live, outgoing, merged;
    /// `merged` has a plane and a fit, though it is not set if only one of the rigs has rooms.
    bool has_rooms;
} dg_all_view_bounds;

struct dg_update;

/// regions.c: a job for one of the update's rigs.
dg_confinement dg_confinement_of(const struct dg_update *update, const dg_rig_def *def,
                                 dg_shot *shot, double dt);

/// regions.c: confines each rig's own shot, before they are merged.
void dg_confine_rigs(struct dg_update *update);

/// regions.c: confines the merged shot, since the way between two allowed views may not be allowed.
void dg_confine_merged_shot(struct dg_update *update);

/// region_blend.c: the same for a shot that is `weight` of the way from `from`, the bounds on the
/// rig `start_rig`, to the live rig.
void dg_confine_between(struct dg_update *update, const dg_view_bounds *from,
                        const dg_rig_step *start_rig, double weight);

/// region_shake.c: holds back the effects that would show the outside.
void dg_confine_effects(struct dg_update *update);

/// region_outside.c: whether the rigs' rooms cover a shot, as it is fitted; and the flag for the
/// finished view. Both need `has_rooms`.
bool dg_shows_only_rooms(const struct dg_update *update, const dg_shot *shot);
void dg_flag_outside(struct dg_update *update);

/// pixels.c: letterboxes a finished sample, and fills in its planar report.
void dg_report_pixels(struct dg_update *update, dg_sample *sample);

/// face_2d.c: whether a shot has a 2D view. A dg_2d_space only mirrors the core's, so either
/// serves.
bool dg_is_2d_shot(const dg_lens *lens, quat rotation);

#endif
