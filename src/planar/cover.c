// Whether rooms cover a view between them. The view is cut into upright strips at the rectangles'
// sides, and in each strip they must leave no gap from its bottom to its top.
#include "planar/cover.h"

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
