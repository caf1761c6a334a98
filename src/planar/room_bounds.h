// Keeping a turned rectangle, the view's footprint, inside rooms. Coordinates are in metres, to the
// right and up on the rooms' plane.
#ifndef DG_PLANAR_ROOM_BOUNDS_H
#define DG_PLANAR_ROOM_BOUNDS_H

#include "math/vec2.h"

/// A view that is this share too large still fits, since lenses are floats.
#define DG_ROOM_BOUNDS_SLACK 1e-6

/// A room's outline, borrowed for one update.
typedef struct dg_room_bounds {
    /// The room itself if it has no corners, and otherwise the box around them.
    dg_rect box;
    const vec2 *corners;
    uint32_t count;
    /// What a corner is multiplied by.
    vec2 scale;
    /// The box only surrounds the rooms, and parts of it may be outside them.
    bool is_loose;
} dg_room_bounds;

/// The rectangle that holds a view while it moves between rooms. A move that is reversed or
/// redirected starts again from it.
typedef struct dg_transit_rect {
    dg_rect box;
    bool is_known, is_loose;
} dg_transit_rect;

static inline dg_transit_rect dg_transit_rect_in(const dg_room_bounds *bounds) {
    return (dg_transit_rect){bounds->box, true, bounds->is_loose || bounds->count > 0};
}
static inline dg_room_bounds dg_room_bounds_at(dg_transit_rect rect) {
    return (dg_room_bounds){.box = rect.box, .is_loose = rect.is_loose};
}
static inline dg_room_bounds dg_room_bounds_around(dg_rect a, dg_rect b) {
    return (dg_room_bounds){.box = rect_union(a, b), .is_loose = true};
}

/// A move between two rectangles, and the share of it that is done.
typedef struct dg_room_way {
    dg_rect from, to;
    double weight;
} dg_room_way;

typedef struct dg_footprint {
    /// The view's right axis, and half its width and height.
    vec2 right, half;
} dg_footprint;

static inline dg_rect dg_view_box(dg_footprint view, vec2 centre) {
    vec2 extent = vec2_turned_extent(view.right, view.half);
    return (dg_rect){vec2_sub(centre, extent), vec2_add(centre, extent)};
}

static inline vec2 dg_room_bounds_corner(const dg_room_bounds *bounds, uint32_t index) {
    return vec2_mul(bounds->corners[index], bounds->scale);
}

dg_room_bounds dg_room_bounds_of(const dg_planar_room *room, vec2 scale);
bool dg_room_bounds_match(const dg_room_bounds *a, const dg_room_bounds *b);

/// How far a point is outside; 0 for one inside.
double dg_room_bounds_distance(const dg_room_bounds *bounds, vec2 point);

/// The shares of the view's width and height that fit, each 1 if it all does.
vec2 dg_room_bounds_fit(const dg_room_bounds *bounds, dg_footprint view, bool keeps_shape);

/// Moves a centre to the nearest one at which the view is inside. False if there is none.
bool dg_room_bounds_confine(const dg_room_bounds *bounds, dg_footprint view, vec2 *centre);

/// Whether the view is inside. Always false for loose bounds.
bool dg_room_bounds_holds(const dg_room_bounds *bounds, dg_footprint view, vec2 centre);

/// The mean of the confined centres within `softness` of this one, so that the view slows before an
/// edge.
vec2 dg_room_bounds_soften(const dg_room_bounds *bounds, dg_footprint view, vec2 centre,
                           double softness);

/// passage.c: whether two rectangles touch or overlap, as far as a view of this size can tell.
bool dg_rooms_join(dg_rect a, dg_rect b, dg_footprint view);

/// passage.c: the centre that is `weight` of the way from `start`, in one rectangle, to `end`, in
/// another. Where they share an opening that the view fits through, the way stays inside the two.
vec2 dg_pass_between(dg_rect from, dg_rect to, dg_footprint view, vec2 start, vec2 end,
                     double weight);

/// passage.c: finds the view in one of two rooms, or in the corridor that their opening makes
/// through both. Failing that, the transit rectangle is the box round them, and loose.
dg_transit_rect dg_find_transit_rect(const dg_room_bounds *from, const dg_room_bounds *to,
                                     dg_footprint view, vec2 centre);

/// passage.c: whether two rectangles that join cover a box.
bool dg_passage_holds(dg_rect from, dg_rect to, dg_rect box);

/// passage.c: moves a centre, without jumps, to one at which the view is inside two rectangles. If
/// they have no opening that it fits through, it is only kept in the box round them.
vec2 dg_keep_in_passage(dg_rect from, dg_rect to, dg_footprint view, vec2 centre);

/// passage.c: a rectangle inside both rooms of a move, for a shake that moves the sides of `seen`
/// by up to `reach`. It changes smoothly, from `from` at a weight of 0 to `to` at 1.
dg_rect dg_shake_rect(const dg_room_way *way, dg_footprint view, dg_rect seen, double reach);

/// passage.c: blends two results of dg_shake_rect. The blend is always inside one of them.
dg_rect dg_mix_shake_rects(dg_rect from, dg_rect to, double weight, dg_rect seen, double reach);

/// polygon.c: the distance, fit and confinement for a room with corners.
double dg_polygon_distance(const dg_room_bounds *bounds, vec2 point);
vec2 dg_polygon_fit(const dg_room_bounds *bounds, dg_footprint view, bool keeps_shape);
bool dg_polygon_confine(const dg_room_bounds *bounds, dg_footprint view, vec2 *centre);

/// A view that meets more rectangles than this may count as uncovered.
enum { DG_COVER_ROOMS = 32 };

/// Tests whether a view shows only rooms. Rectangles may share the view; a polygon must hold all of
/// it.
typedef struct dg_cover {
    dg_footprint view;
    vec2 centre;
    /// One room holds the whole view, so no more need be added.
    bool is_held;
    /// The rectangles that the view meets.
    uint32_t count;
    dg_rect rects[DG_COVER_ROOMS];
} dg_cover;

void dg_cover_begin(dg_cover *cover, dg_footprint view, vec2 centre);

/// Loose bounds add nothing.
void dg_cover_add(dg_cover *cover, const dg_room_bounds *room);

bool dg_cover_is_whole(const dg_cover *cover);

#endif
