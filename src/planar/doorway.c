// The way from one rectangular room to the next. A straight line cuts the corner when the rooms are
// not level with each other, so the view lines up with their opening first.
#include "planar/room_bounds.h"

// The detour fades out as the opening gets this share too small, so that a zoom makes no jump.
static const double DOORWAY_FADE = 0.125;

static vec2 transposed(vec2 v) { return (vec2){v.y, v.x}; }
static dg_rect transposed_rect(dg_rect r) {
    return (dg_rect){transposed(r.min), transposed(r.max)};
}

bool dg_rooms_join(dg_rect a, dg_rect b, dg_footprint view) {
    vec2 overlap = rect_half(rect_common(a, b));
    return dg_min(overlap.x, overlap.y) >= -DG_ROOM_BOUNDS_SLACK * view.half.y;
}

double dg_doorway_hold(double ratio) { return dg_clamp(1 + (ratio - 1) / DOORWAY_FADE, 0, 1); }

static double keep_clear_of_ends(double at, double low, double high, double extent) {
    double middle = (low + high) / 2;
    return dg_clamp(at, dg_min(low + extent, middle), dg_max(high - extent, middle));
}

// How far from `start` to `end` the view gets before it starts to leave its room sideways.
static double share_within(dg_rect room, double extent, double start, double end) {
    double last = keep_clear_of_ends(end, room.min.x, room.max.x, extent);
    return start == end ? 1 : dg_clamp((last - start) / (end - start), 0, 1);
}

static vec2 along_three_legs(const vec2 points[4], double weight) {
    double left = 0;
    for (int i = 0; i < 3; i++) left += weight * vec2_distance(points[i], points[i + 1]);
    for (int i = 0; i < 3; i++) {
        double length = vec2_distance(points[i], points[i + 1]);
        if (left < length) return vec2_lerp(points[i], points[i + 1], left / length);
        left -= length;
    }
    return points[3];
}

static vec2 pass_sideways(dg_rect from, dg_rect to, vec2 extent, vec2 start, vec2 end,
                          double weight) {
    dg_rect opening = rect_common(from, to);
    double detour = dg_doorway_hold(rect_half(opening).y / extent.y);
    double shares[] = {share_within(from, extent.x, start.x, end.x),
                       1 - share_within(to, extent.x, end.x, start.x)};
    if (shares[0] > shares[1]) shares[0] = shares[1] = (shares[0] + shares[1]) / 2;

    vec2 points[] = {start, vec2_lerp(start, end, shares[0]), vec2_lerp(start, end, shares[1]),
                     end};
    for (int i = 1; i < 3; i++) {
        double lined_up = keep_clear_of_ends(points[i].y, opening.min.y, opening.max.y, extent.y);
        points[i].y = dg_lerp(points[i].y, lined_up, detour);
    }
    return along_three_legs(points, weight);
}

vec2 dg_pass_between(dg_rect from, dg_rect to, dg_footprint view, vec2 start, vec2 end,
                     double weight) {
    if (!dg_rooms_join(from, to, view) || rect_holds(from, to) || rect_holds(to, from))
        return vec2_lerp(start, end, weight);
    vec2 common = rect_half(rect_common(from, to));
    vec2 extent = vec2_turned_extent(view.right, view.half);
    // The choice of opening leaves the roll out, or it could change on the way.
    if (common.y * view.half.x >= common.x * view.half.y)
        return pass_sideways(from, to, extent, start, end, weight);
    return transposed(pass_sideways(transposed_rect(from), transposed_rect(to), transposed(extent),
                                    transposed(start), transposed(end), weight));
}

// An upright view that two rectangles cover is in one of them, or in one of the two corridors.
dg_transit_rect dg_find_transit_rect(const dg_room_bounds *from, const dg_room_bounds *to,
                                     dg_footprint view, vec2 centre) {
    dg_room_bounds around = dg_room_bounds_round(from->box, to->box);
    dg_rect all = around.box;
    dg_rect common = rect_common(from->box, to->box);
    bool are_joined = !dg_transit_rect_in(from).is_loose && !dg_transit_rect_in(to).is_loose &&
                      dg_rooms_join(from->box, to->box, view);
    const dg_room_bounds places[] = {
        *to,
        *from,
        {.box = {{all.min.x, common.min.y}, {all.max.x, common.max.y}}},
        {.box = {{common.min.x, all.min.y}, {common.max.x, all.max.y}}}};
    for (int i = 0; i < (are_joined ? 4 : 2); i++)
        if (dg_room_bounds_holds(&places[i], view, centre)) return dg_transit_rect_in(&places[i]);
    return dg_transit_rect_in(&around);
}
