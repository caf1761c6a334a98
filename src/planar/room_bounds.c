// Fitting and confining a view in a room, and testing whether several rooms cover it. Rectangles
// have closed forms; polygons are passed to polygon.c.
#include "planar/room_bounds.h"

enum { WINDOW_SEARCH_STEPS = 60 };

dg_room_bounds dg_room_bounds_of(const dg_planar_room *room, vec2 scale) {
    dg_room_bounds bounds = {.corners = room->corners, .count = room->corner_count, .scale = scale};
    if (bounds.count == 0) {
        bounds.box = rect_between(vec2_mul(room->rect.min, scale), vec2_mul(room->rect.max, scale));
        return bounds;
    }
    bounds.box.min = bounds.box.max = dg_room_bounds_corner(&bounds, 0);
    for (uint32_t i = 1; i < bounds.count; i++)
        bounds.box = rect_including(bounds.box, dg_room_bounds_corner(&bounds, i));
    return bounds;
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

double dg_room_bounds_distance(const dg_room_bounds *bounds, vec2 point) {
    if (bounds->count > 0) return dg_polygon_distance(bounds, point);
    return vec2_distance(point, clamp_to_rect(bounds->box, point));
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

vec2 dg_room_bounds_fit(const dg_room_bounds *bounds, dg_footprint view, bool keeps_shape) {
    if (bounds->count > 0) return dg_polygon_fit(bounds, view, keeps_shape);
    vec2 room = rect_half(bounds->box);
    double share = share_that_fits(room, vec2_turned_extent(view.right, view.half));
    if (share >= 1 - DG_ROOM_BOUNDS_SLACK) return (vec2){1, 1};
    return keeps_shape ? (vec2){share, share} : largest_window(room, view);
}

// How far the centre may go from the room's middle.
static vec2 play_in(const dg_room_bounds *bounds, dg_footprint view) {
    vec2 play = vec2_sub(rect_half(bounds->box), vec2_turned_extent(view.right, view.half));
    return (vec2){dg_max(play.x, 0), dg_max(play.y, 0)};
}

bool dg_room_bounds_confine(const dg_room_bounds *bounds, dg_footprint view, vec2 *centre) {
    if (bounds->count > 0) return dg_polygon_confine(bounds, view, centre);
    vec2 middle = rect_middle(bounds->box);
    vec2 play = play_in(bounds, view);
    *centre = clamp_to_rect((dg_rect){vec2_sub(middle, play), vec2_add(middle, play)}, *centre);
    vec2 extent = vec2_turned_extent(view.right, view.half);
    return share_that_fits(rect_half(bounds->box), extent) >= 1 - 2 * DG_ROOM_BOUNDS_SLACK;
}

bool dg_room_bounds_holds(const dg_room_bounds *bounds, dg_footprint view, vec2 centre) {
    vec2 confined = centre;
    return !bounds->is_loose && dg_room_bounds_confine(bounds, view, &confined) &&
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

vec2 dg_room_bounds_soften(const dg_room_bounds *bounds, dg_footprint view, vec2 centre,
                           double softness) {
    if (softness == 0) return centre;
    if (bounds->count == 0) {
        vec2 middle = rect_middle(bounds->box);
        vec2 play = play_in(bounds, view);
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
        dg_polygon_confine(bounds, view, &confined);
        mean = vec2_along(mean, vec2_sub(confined, sample), 1.0 / 8);
    }
    return mean;
}

// The share of a view that may be outside unnoticed: above what DG_ROOM_BOUNDS_SLACK lets through.
static const double COVER_SLACK = 4 * DG_ROOM_BOUNDS_SLACK;

void dg_cover_begin(dg_cover *cover, dg_footprint view, vec2 centre) {
    cover->view = (dg_footprint){view.right, vec2_scale(view.half, 1 - COVER_SLACK)};
    cover->centre = centre;
    cover->is_held = false;
    cover->count = 0;
}

void dg_cover_add(dg_cover *cover, const dg_room_bounds *room) {
    if (cover->is_held || room->is_loose) return;
    dg_rect seen = dg_view_box(cover->view, cover->centre);
    vec2 overlap = rect_half(rect_common(room->box, seen));
    if (dg_min(overlap.x, overlap.y) < 0) return;
    cover->is_held = dg_room_bounds_holds(room, cover->view, cover->centre);
    if (room->count > 0 || cover->count == DG_COVER_ROOMS) return;
    for (uint32_t i = 0; i < cover->count; i++)
        if (rect_holds(cover->rects[i], room->box)) return;
    // Grown, so that rounding opens no crack between neighbours.
    double grown = DG_ROOM_BOUNDS_SLACK * cover->view.half.y;
    cover->rects[cover->count++] = rect_grown(room->box, (vec2){grown, grown});
}

// The box round the part of the view that is between two values of x.
static dg_rect strip_of_view(const dg_cover *cover, double left, double right) {
    static const vec2 SIGNS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vec2_add(cover->centre,
                              vec2_rotate(cover->view.right, vec2_mul(cover->view.half, SIGNS[i])));
    dg_rect strip = {{left, HUGE_VAL}, {right, -HUGE_VAL}};
    for (int i = 0; i < 4; i++) {
        vec2 a = corners[i];
        vec2 b = corners[(i + 1) % 4];
        if (a.x == b.x || dg_max(a.x, b.x) < left || dg_min(a.x, b.x) > right) continue;
        for (int end = 0; end < 2; end++) {
            double t = dg_clamp(((end ? right : left) - a.x) / (b.x - a.x), 0, 1);
            strip.min.y = dg_min(strip.min.y, dg_lerp(a.y, b.y, t));
            strip.max.y = dg_max(strip.max.y, dg_lerp(a.y, b.y, t));
        }
    }
    return strip;
}

static bool strip_is_covered(const dg_cover *cover, dg_rect strip) {
    while (strip.min.y < strip.max.y) {
        double reached = strip.min.y;
        for (uint32_t i = 0; i < cover->count; i++) {
            const dg_rect *room = &cover->rects[i];
            if (room->min.x <= strip.min.x && room->max.x >= strip.max.x && room->min.y <= reached)
                reached = dg_max(reached, room->max.y);
        }
        if (reached == strip.min.y) return false;
        strip.min.y = reached;
    }
    return true;
}

// Cuts the view into upright strips at the rectangles' sides. No strip may have a gap.
bool dg_cover_is_whole(const dg_cover *cover) {
    if (cover->is_held) return true;
    dg_rect rest = dg_view_box(cover->view, cover->centre);
    while (rest.min.x < rest.max.x) {
        double right = rest.max.x;
        for (uint32_t i = 0; i < cover->count; i++) {
            const dg_rect *room = &cover->rects[i];
            if (room->min.x > rest.min.x) right = dg_min(right, room->min.x);
            if (room->max.x > rest.min.x) right = dg_min(right, room->max.x);
        }
        if (!strip_is_covered(cover, strip_of_view(cover, rest.min.x, right))) return false;
        rest.min.x = right;
    }
    return true;
}
