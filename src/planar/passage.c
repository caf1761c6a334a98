// Moving a view from one rectangular room to the next. A straight line would cut the corner when
// the rooms are not level with each other, so the view lines up with their opening first.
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

// How firmly, from 0 to 1, a view is kept to an opening of `ratio` times its size.
static double doorway_hold(double ratio) { return dg_clamp(1 + (ratio - 1) / DOORWAY_FADE, 0, 1); }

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
    double detour = doorway_hold(rect_half(opening).y / extent.y);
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
    // The roll is ignored here, or the choice of axis could change during the move.
    if (common.y * view.half.x >= common.x * view.half.y)
        return pass_sideways(from, to, extent, start, end, weight);
    return transposed(pass_sideways(transposed_rect(from), transposed_rect(to), transposed(extent),
                                    transposed(start), transposed(end), weight));
}

// An upright view that two rectangles cover is in one of them, or in one of the two corridors.
dg_transit_rect dg_find_transit_rect(const dg_room_bounds *from, const dg_room_bounds *to,
                                     dg_footprint view, vec2 centre) {
    dg_room_bounds around = dg_room_bounds_around(from->box, to->box);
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

// The sides of a shaken view's box give way this many times as fast as the view moves.
static const double PASSAGE_LEAD = 2;

/// Two rooms are treated as the box round them, less a notch at each corner that neither reaches. A
/// view is pushed out of a notch diagonally, since the nearest way out jumps from wall to wall.
typedef struct room_notch {
    /// Its inner corner, and the signs of the way into it.
    vec2 corner, inward;
    /// 1 if the first room passes it along x and the second along y; otherwise -1.
    double first_leg;
} room_notch;

static vec2 corner_towards(dg_rect rect, vec2 signs) {
    return (vec2){signs.x > 0 ? rect.max.x : rect.min.x, signs.y > 0 ? rect.max.y : rect.min.y};
}

static bool notch_at(dg_rect from, dg_rect to, int index, room_notch *out) {
    vec2 signs = {index % 2 ? 1 : -1, index / 2 ? 1 : -1};
    vec2 beyond = vec2_mul(vec2_sub(corner_towards(from, signs), corner_towards(to, signs)), signs);
    *out = (room_notch){corner_towards(rect_common(from, to), signs), signs, beyond.x > 0 ? 1 : -1};
    return beyond.x * beyond.y < 0;
}

// How far a box is past each of the notch's walls. It is in the notch if it is past both.
static vec2 depth_in(const room_notch *notch, dg_rect box) {
    return vec2_mul(vec2_sub(corner_towards(box, notch->inward), notch->corner), notch->inward);
}

bool dg_passage_holds(dg_rect from, dg_rect to, dg_rect box) {
    bool holds = rect_holds(rect_union(from, to), box);
    for (int i = 0; holds && i < 4; i++) {
        room_notch notch;
        if (!notch_at(from, to, i, &notch)) continue;
        vec2 depth = depth_in(&notch, box);
        holds = dg_min(depth.x, depth.y) <= 0;
    }
    return holds;
}

vec2 dg_keep_in_passage(dg_rect from, dg_rect to, dg_footprint view, vec2 centre) {
    dg_room_bounds around = dg_room_bounds_around(from, to);
    dg_room_bounds_confine(&around, view, &centre);
    if (!dg_rooms_join(from, to, view)) return centre;
    vec2 extent = vec2_turned_extent(view.right, view.half);
    vec2 opening = rect_half(rect_common(from, to));
    double hold = doorway_hold(dg_max(opening.x / extent.x, opening.y / extent.y));
    vec2 kept = centre;
    for (int i = 0; i < 4; i++) {
        room_notch notch;
        if (!notch_at(from, to, i, &notch)) continue;
        vec2 depth = depth_in(&notch, dg_view_box(view, kept));
        kept = vec2_along(kept, notch.inward, -dg_max(dg_min(depth.x, depth.y), 0));
    }
    dg_room_bounds_confine(&around, view, &kept);
    return vec2_lerp(centre, kept, hold);
}

// Grows a room by `slack`. If the rooms do not touch, it grows only as the view leaves it.
static dg_rect loosened_room(dg_rect room, dg_rect view, double slack, bool is_joined) {
    dg_rect both = rect_union(room, view);
    double left = vec2_distance(both.min, room.min) + vec2_distance(both.max, room.max);
    if (!is_joined) slack = dg_min(slack, PASSAGE_LEAD * left);
    return rect_grown(both, (vec2){slack, slack});
}

// Puts one corner of `box` on a wall of the notch: the one that the view is alongside, unless
// `lean` takes it round the corner. A view that is in the notch already goes no deeper.
static dg_rect clear_of_notch(dg_rect box, const room_notch *notch, dg_rect view, double lean) {
    vec2 depth = depth_in(notch, view);
    double sunk = dg_max(dg_min(depth.x, depth.y), 0);
    double along = PASSAGE_LEAD * (depth.x - depth.y) + lean * notch->first_leg;
    vec2 limit = {sunk + dg_max(along, 0), sunk + dg_max(-along, 0)};
    vec2 corner = vec2_add(notch->corner, vec2_mul(limit, notch->inward));
    return rect_common(box, rect_between(corner, vec2_scale(notch->inward, -HUGE_VAL)));
}

// Grows `box` to the size of the view, which is needed only in an opening smaller than that.
static dg_rect large_enough(dg_rect box, dg_rect seen) {
    vec2 lack = vec2_sub(rect_half(seen), rect_half(box));
    return rect_grown(box, (vec2){dg_max(lack.x, 0), dg_max(lack.y, 0)});
}

dg_rect dg_shake_rect(const dg_room_way *way, dg_footprint view, dg_rect seen, double reach) {
    bool is_joined = dg_rooms_join(way->from, way->to, view);
    double lead = PASSAGE_LEAD * reach;
    dg_rect box = rect_common(loosened_room(way->from, seen, lead * way->weight, is_joined),
                              loosened_room(way->to, seen, lead * (1 - way->weight), is_joined));
    box = rect_common(box, rect_union(rect_union(way->from, way->to), seen));
    for (int i = 0; is_joined && i < 4; i++) {
        room_notch notch;
        if (notch_at(way->from, way->to, i, &notch))
            box = clear_of_notch(box, &notch, seen, reach * (1 - 2 * way->weight));
    }
    return large_enough(box, seen);
}

dg_rect dg_mix_shake_rects(dg_rect from, dg_rect to, double weight, dg_rect seen, double reach) {
    double from_slack = PASSAGE_LEAD * reach * dg_max(2 * weight - 1, 0);
    double to_slack = PASSAGE_LEAD * reach * dg_max(1 - 2 * weight, 0);
    return large_enough(rect_common(rect_grown(from, (vec2){from_slack, from_slack}),
                                    rect_grown(to, (vec2){to_slack, to_slack})),
                        seen);
}
