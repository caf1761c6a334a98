// Rectangular rooms, which have closed forms.
#include "planar/room_bounds.h"

enum { WINDOW_SEARCH_STEPS = 60 };

dg_room_bounds dg_room_bounds_of(const dg_planar_room *room, vec2 scale) {
    dg_room_bounds room_bounds = {
        .corners = room->corners, .count = room->corner_count, .scale = scale};
    if (room_bounds.count == 0) {
        room_bounds.box =
            rect_between(vec2_mul(room->rect.min, scale), vec2_mul(room->rect.max, scale));
        return room_bounds;
    }
    room_bounds.box.min = room_bounds.box.max = dg_room_bounds_corner(&room_bounds, 0);
    for (uint32_t i = 1; i < room_bounds.count; i++)
        room_bounds.box = rect_including(room_bounds.box, dg_room_bounds_corner(&room_bounds, i));
    return room_bounds;
}

bool dg_room_bounds_match(const dg_room_bounds *a, const dg_room_bounds *b) {
    bool match = a->count == b->count && a->is_loose == b->is_loose && rect_equal(a->box, b->box);
    for (uint32_t i = 0; match && i < a->count; i++)
        match = vec2_equal(dg_room_bounds_corner(a, i), dg_room_bounds_corner(b, i));
    return match;
}

static vec2 clamp_to_rect(dg_rect rect, vec2 point) {
    return (vec2){dg_clamp(point.x, rect.min.x, rect.max.x),
                  dg_clamp(point.y, rect.min.y, rect.max.y)};
}

double dg_room_bounds_distance(const dg_room_bounds *room_bounds, vec2 point) {
    if (room_bounds->count > 0) return dg_polygon_distance(room_bounds, point);
    return vec2_distance(point, clamp_to_rect(room_bounds->box, point));
}

static double share_that_fits(vec2 room, vec2 extent) {
    return dg_min(extent.x > room.x ? room.x / extent.x : 1,
                  extent.y > room.y ? room.y / extent.y : 1);
}

// The share of the view's height that fits beside a share of its width.
static double height_beside(vec2 room, dg_footprint view, double width) {
    vec2 left = vec2_sub(room, vec2_turned_extent(view.right, (vec2){width * view.half.x, 0}));
    return share_that_fits((vec2){dg_max(left.x, 0), dg_max(left.y, 0)},
                           vec2_turned_extent(view.right, (vec2){0, view.half.y}));
}

// A turned view can trade width for height. Its area has one peak, which a ternary search finds.
static vec2 largest_window(vec2 room, dg_footprint view) {
    double low = 0;
    double high = share_that_fits(room, vec2_turned_extent(view.right, (vec2){view.half.x, 0}));
    if (view.right.y == 0) return (vec2){high, height_beside(room, view, 0)};
    for (int i = 0; i < WINDOW_SEARCH_STEPS; i++) {
        double a = dg_lerp(low, high, 1.0 / 3);
        double b = dg_lerp(low, high, 2.0 / 3);
        if (a * height_beside(room, view, a) < b * height_beside(room, view, b)) {
            low = a;
        } else {
            high = b;
        }
    }
    return (vec2){low, height_beside(room, view, low)};
}

vec2 dg_room_bounds_fit(const dg_room_bounds *room_bounds, dg_footprint view, bool keeps_shape) {
    if (room_bounds->count > 0) return dg_polygon_fit(room_bounds, view, keeps_shape);
    vec2 room = rect_half(room_bounds->box);
    double share = share_that_fits(room, vec2_turned_extent(view.right, view.half));
    if (share >= 1 - DG_ROOM_BOUNDS_SLACK) return (vec2){1, 1};
    return keeps_shape ? (vec2){share, share} : largest_window(room, view);
}

// How far the centre may go from the room's middle.
static vec2 play_in(const dg_room_bounds *room_bounds, dg_footprint view) {
    vec2 play = vec2_sub(rect_half(room_bounds->box), vec2_turned_extent(view.right, view.half));
    return (vec2){dg_max(play.x, 0), dg_max(play.y, 0)};
}

bool dg_room_bounds_confine(const dg_room_bounds *room_bounds, dg_footprint view, vec2 *centre) {
    if (room_bounds->count > 0) return dg_polygon_confine(room_bounds, view, centre);
    vec2 middle = rect_middle(room_bounds->box);
    vec2 play = play_in(room_bounds, view);
    *centre = clamp_to_rect((dg_rect){vec2_sub(middle, play), vec2_add(middle, play)}, *centre);
    vec2 extent = vec2_turned_extent(view.right, view.half);
    return share_that_fits(rect_half(room_bounds->box), extent) >= 1 - 2 * DG_ROOM_BOUNDS_SLACK;
}

bool dg_room_bounds_holds(const dg_room_bounds *room_bounds, dg_footprint view, vec2 centre) {
    vec2 confined = centre;
    return !room_bounds->is_loose && dg_room_bounds_confine(room_bounds, view, &confined) &&
           vec2_distance(confined, centre) <= DG_ROOM_BOUNDS_SLACK * vec2_length(view.half);
}

// The mean of max(x, 0) over x within `reach` of `at`.
static double soft_ramp(double at, double reach) {
    if (fabs(at) >= reach) return dg_max(at, 0);
    return (at + reach) * (at + reach) / (4 * reach);
}

static double soft_clamp(double at, double middle, double play, double reach) {
    return at - soft_ramp(at - middle - play, reach) + soft_ramp(middle - play - at, reach);
}

vec2 dg_room_bounds_soften(const dg_room_bounds *room_bounds, dg_footprint view, vec2 centre,
                           double softness) {
    if (softness == 0) return centre;
    if (room_bounds->count == 0) {
        vec2 middle = rect_middle(room_bounds->box);
        vec2 play = play_in(room_bounds, view);
        return (vec2){soft_clamp(centre.x, middle.x, play.x, softness),
                      soft_clamp(centre.y, middle.y, play.y, softness)};
    }
    // In eighths. No two share a row or a column, so an upright edge is met in eight small steps.
    static const vec2 SAMPLES[] = {{-7, -3}, {-5, 1}, {-3, 7}, {-1, -5},
                                   {1, 5},   {3, -7}, {5, -1}, {7, 3}};
    vec2 mean = centre;
    for (size_t i = 0; i < 8; i++) {
        vec2 sample = vec2_along(centre, SAMPLES[i], softness / 8);
        vec2 confined = sample;
        dg_polygon_confine(room_bounds, view, &confined);
        mean = vec2_along(mean, vec2_sub(confined, sample), 1.0 / 8);
    }
    return mean;
}
