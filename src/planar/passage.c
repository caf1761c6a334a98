// Two rectangular rooms as one space: the box round them, less a notch at each corner that neither
// reaches. The nearest place outside a notch jumps from one of its walls to the other, so whatever
// meets one here moves along the diagonal instead.
#include "planar/room_bounds.h"

// The sides of a shaken view's box give way this many times as fast as the view moves.
static const double PASSAGE_LEAD = 2;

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
    dg_room_bounds around = dg_room_bounds_round(from, to);
    dg_room_bounds_confine(&around, view, &centre);
    if (!dg_rooms_join(from, to, view)) return centre;
    vec2 extent = vec2_turned_extent(view.right, view.half);
    vec2 opening = rect_half(rect_common(from, to));
    double hold = dg_doorway_hold(dg_max(opening.x / extent.x, opening.y / extent.y));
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

// A room lets go of a view by `slack`. If the other is apart, it does so only as the view leaves.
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

// Only an opening that is smaller than the view leaves it too little.
static dg_rect large_enough(dg_rect box, dg_rect seen) {
    vec2 lack = vec2_sub(rect_half(seen), rect_half(box));
    return rect_grown(box, (vec2){dg_max(lack.x, 0), dg_max(lack.y, 0)});
}

dg_rect dg_room_to_shake(const dg_room_way *way, dg_footprint view, dg_rect seen, double reach) {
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

dg_rect dg_hand_over_room(dg_rect from, dg_rect to, double weight, dg_rect seen, double reach) {
    double from_slack = PASSAGE_LEAD * reach * dg_max(2 * weight - 1, 0);
    double to_slack = PASSAGE_LEAD * reach * dg_max(1 - 2 * weight, 0);
    return large_enough(rect_common(rect_grown(from, (vec2){from_slack, from_slack}),
                                    rect_grown(to, (vec2){to_slack, to_slack})),
                        seen);
}
