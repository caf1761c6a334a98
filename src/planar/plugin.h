// The 2D plug-in: regions through blends and shake, and what a renderer is told.
#ifndef DG_PLANAR_PLUGIN_H
#define DG_PLANAR_PLUGIN_H

#include "director/hooks.h"
#include "planar/room_bounds.h"

// region.c: keeping a shot's whole view inside its region: which room, how the view fits it, and
// how the view gets from one allowed place to the next.

typedef struct dg_plane {
    vec3 origin;
    quat rotation;
} dg_plane;

static inline vec2 dg_flatten(const dg_plane *plane, vec3 direction) {
    vec3 local = quat_unrotate(plane->rotation, direction);
    return (vec2){local.x, local.y};
}
static inline vec2 dg_on_plane(const dg_plane *plane, vec3 point) {
    return dg_flatten(plane, vec3_sub(point, plane->origin));
}
static inline vec3 dg_off_plane(const dg_plane *plane, vec2 offset) {
    return quat_rotate(plane->rotation, (vec3){offset.x, offset.y, 0});
}

/// How a view was made to fit, as shares of what its lens asked for.
typedef struct dg_fit {
    double zoom;
    /// After the zoom: how much is kept inside the room, and how much is drawn.
    vec2 kept, drawn;
} dg_fit;

#define DG_WHOLE_FIT ((dg_fit){1, {1, 1}, {1, 1}})

/// The bounds on one shot in one update.
typedef struct dg_view_bounds {
    bool is_set;
    dg_plane plane;
    dg_room_bounds room;
    dg_fit fit;
    /// If `start` is known, the shot has come `weight` of the way from there to `room`.
    dg_transit_rect start;
    double weight;
} dg_view_bounds;

static inline bool dg_share_a_plane(const dg_view_bounds *a, const dg_view_bounds *b) {
    return a->is_set && b->is_set && vec3_equal(a->plane.origin, b->plane.origin) &&
           quat_dot(a->plane.rotation, b->plane.rotation) > 1 - 1e-12;
}

/// The nearest allowed place jumps as the wanted one passes an inner corner. The view glides after.
typedef struct dg_glide {
    bool is_known;
    vec3 wanted, goal;
    /// From the goal to the view.
    dg_damped_vec3 lag;
} dg_glide;

typedef struct dg_region_state {
    bool is_known;
    uint32_t room;
    dg_glide glide;
    /// The view as it last was, and the box that it was kept in.
    vec3 eye;
    dg_fit fit;
    dg_rect box;
    /// The same at the start of a slide to another room, and the seconds that are left of it.
    vec3 start_eye;
    dg_fit start_fit;
    dg_rect start_box;
    double slide_left;
    /// Fitting a polygon is slow, so the fit is cached with a hash of its inputs.
    uint64_t fit_digest;
    dg_fit room_fit;
    /// Whether `box` and `start_box` are loose, as a dg_transit_rect may be.
    bool is_loose, start_is_loose;
} dg_region_state;

/// One shot's confinement in progress.
typedef struct dg_confinement {
    const dg_rig_def *def;
    /// The frame's rooms, which are in the host's space and replace the definition's.
    const dg_planar_room *rooms;
    uint32_t room_count;
    const dg_converter *space;
    double aspect, dt;
    bool is_airborne, is_blending;
    dg_shot *shot;

    /// DG_QUALITY_ bits.
    uint32_t quality;
    /// No continuous path stayed inside.
    bool cut;
} dg_confinement;

/// region.c: what a shot shows of a plane. False unless it faces the plane squarely.
bool dg_footprint_of(const dg_shot *shot, const dg_plane *plane, double aspect, dg_footprint *out);

/// region.c
dg_fit dg_fit_view(const dg_room_bounds *room, dg_footprint view, dg_region_fit policy);
dg_fit dg_mix_fits(dg_fit from, dg_fit to, double weight);
dg_footprint dg_kept_footprint(dg_footprint view, dg_fit fit);

/// region.c: the kept footprint of a shot that `bounds` have already zoomed. False unless it faces
/// the plane squarely.
bool dg_kept_view_in(const dg_view_bounds *bounds, const dg_shot *shot, double aspect,
                     dg_footprint *out);

/// region.c: advances a glide towards `goal`, and returns the view's centre. `room` may be NULL.
vec2 dg_glide_to(dg_confinement *job, dg_glide *glide, const dg_plane *plane,
                 const dg_room_bounds *room, dg_footprint view, vec2 goal);
void dg_warp_glide(const dg_rigid *warp, dg_glide *glide);

/// region.c: slides and zooms the shot, and notes the quality.
void dg_apply_confinement(dg_confinement *job, const dg_plane *plane, vec2 centre, dg_fit fit);

/// region.c: confines one rig's shot to the room that its subject is in.
dg_view_bounds dg_confine_to_region(dg_confinement *job, dg_region_state *state);
void dg_warp_region(const dg_rigid *warp, dg_region_state *state);

/// region.c: adds every room that the rig may be in.
void dg_cover_with_rooms(dg_cover *cover, const dg_confinement *job, const dg_plane *plane);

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
