// Rectangular rooms, which have closed forms.
#include "safety/fence.h"

enum { WINDOW_SEARCH_STEPS = 60 };

dg_fence dg_fence_of(const dg_planar_room *room, vec2 scale) {
    dg_fence fence = {.corners = room->corners, .count = room->corner_count, .scale = scale};
    if (fence.count == 0) {
        fence.box = rect_between(vec2_mul(room->rect.min, scale), vec2_mul(room->rect.max, scale));
        return fence;
    }
    fence.box.min = fence.box.max = dg_fence_corner(&fence, 0);
    for (uint32_t i = 1; i < fence.count; i++)
        fence.box = rect_including(fence.box, dg_fence_corner(&fence, i));
    return fence;
}

bool dg_fences_match(const dg_fence *a, const dg_fence *b) {
    bool match = a->count == b->count && a->is_loose == b->is_loose && rect_equal(a->box, b->box);
    for (uint32_t i = 0; match && i < a->count; i++)
        match = vec2_equal(dg_fence_corner(a, i), dg_fence_corner(b, i));
    return match;
}

static vec2 clamp_to_rect(dg_rect rect, vec2 point) {
    return (vec2){dg_clamp(point.x, rect.min.x, rect.max.x),
                  dg_clamp(point.y, rect.min.y, rect.max.y)};
}

double dg_fence_distance(const dg_fence *fence, vec2 point) {
    if (fence->count > 0) return dg_polygon_distance(fence, point);
    return vec2_distance(point, clamp_to_rect(fence->box, point));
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

vec2 dg_fence_fit(const dg_fence *fence, dg_footprint view, bool keeps_shape) {
    if (fence->count > 0) return dg_polygon_fit(fence, view, keeps_shape);
    vec2 room = rect_half(fence->box);
    double share = share_that_fits(room, vec2_turned_extent(view.right, view.half));
    if (share >= 1 - DG_FENCE_SLACK) return (vec2){1, 1};
    return keeps_shape ? (vec2){share, share} : largest_window(room, view);
}

// How far the centre may go from the room's middle.
static vec2 play_in(const dg_fence *fence, dg_footprint view) {
    vec2 play = vec2_sub(rect_half(fence->box), vec2_turned_extent(view.right, view.half));
    return (vec2){dg_max(play.x, 0), dg_max(play.y, 0)};
}

bool dg_fence_confine(const dg_fence *fence, dg_footprint view, vec2 *centre) {
    if (fence->count > 0) return dg_polygon_confine(fence, view, centre);
    vec2 middle = rect_middle(fence->box);
    vec2 play = play_in(fence, view);
    *centre = clamp_to_rect((dg_rect){vec2_sub(middle, play), vec2_add(middle, play)}, *centre);
    vec2 extent = vec2_turned_extent(view.right, view.half);
    return share_that_fits(rect_half(fence->box), extent) >= 1 - 2 * DG_FENCE_SLACK;
}

bool dg_fence_holds(const dg_fence *fence, dg_footprint view, vec2 centre) {
    vec2 confined = centre;
    return !fence->is_loose && dg_fence_confine(fence, view, &confined) &&
           vec2_distance(confined, centre) <= DG_FENCE_SLACK * vec2_length(view.half);
}

// The mean of max(x, 0) over x within `reach` of `at`.
static double soft_ramp(double at, double reach) {
    if (fabs(at) >= reach) return dg_max(at, 0);
    return (at + reach) * (at + reach) / (4 * reach);
}

static double soft_clamp(double at, double middle, double play, double reach) {
    return at - soft_ramp(at - middle - play, reach) + soft_ramp(middle - play - at, reach);
}

vec2 dg_fence_soften(const dg_fence *fence, dg_footprint view, vec2 centre, double softness) {
    if (softness == 0) return centre;
    if (fence->count == 0) {
        vec2 middle = rect_middle(fence->box);
        vec2 play = play_in(fence, view);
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
        dg_polygon_confine(fence, view, &confined);
        mean = vec2_along(mean, vec2_sub(confined, sample), 1.0 / 8);
    }
    return mean;
}
