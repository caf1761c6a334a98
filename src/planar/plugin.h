// The 2D plug-in: regions through blends and shake, and what a renderer is told.
#ifndef DG_PLANAR_PLUGIN_H
#define DG_PLANAR_PLUGIN_H

#include "director/hooks.h"
#include "planar/region.h"

/// One axis of the last snapped view, in steps of the grid.
typedef struct dg_snap_axis {
    double edge, subject, snapped;
} dg_snap_axis;

typedef struct dg_planar_state {
    /// All the shots that were blended into the view were in the same room.
    bool in_one_room;
    dg_glide glide;
    bool has_snapped;
    dg_snap_axis x, y;
    /// The move between rooms that shake was last confined to, if `has_way`.
    bool has_way;
    dg_room_way way;
    /// An interrupted move, and the seconds for which it still confines shake.
    dg_room_way broken_way;
    double broken_left;
} dg_planar_state;

/// The plug-in's state.
typedef struct dg_2d_state {
    dg_planar_state view;
    dg_region_state live, outgoing;
    /// The rectangles that hold a blend's `latest` and `start` poses.
    dg_transit_rect latest, start;
} dg_2d_state;

/// Its scratch: the bounds on the two rigs' shots, and on the one that is made of them.
typedef struct dg_2d_bounds {
    dg_view_bounds live, outgoing, merged;
    /// `merged` has a plane and a fit, though it is not set if only one of the rigs has rooms.
    bool has_rooms;
} dg_2d_bounds;

/// plugin.c: a job for one of the rigs.
dg_confinement dg_confinement_of(const dg_checked_frame *frame, const dg_rig_def *def,
                                 dg_shot *shot, double dt);

/// plugin.c: whether the rigs' rooms cover a shot, as it is fitted. It needs `has_rooms`.
bool dg_shows_only_rooms(const dg_plugin_call *call, const dg_shot *shot);

/// region_blend.c: confines a shot that is `weight` of the way from `from`, the bounds on the rig
/// `start_rig`, to the live rig.
void dg_confine_between(const dg_plugin_call *call, const dg_rig_def *def,
                        const dg_view_bounds *from, const dg_rig_step *start_rig, double weight,
                        dg_shot *shot);

/// region_shake.c: holds back the effects that would show the outside.
void dg_confine_effects(const dg_plugin_call *call, const dg_final_view *view, dg_offsets *offsets,
                        dg_lens_pose *drawn);

/// recipe.c
extern const dg_recipe_ops dg_planar_recipe;

/// api_2d.c
extern const dg_front_end dg_2d_front_end;

#endif
