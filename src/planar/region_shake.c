// Shake in a region. The view slides back inside; where a roll or a wider lens leaves it no place
// nearby, it gets only as much of those as there is room for. Between two rooms it is kept in a
// rectangle that moves from one to the other.
#include "base/lens.h"
#include "director/director.h"

enum { SHAKE_HALVINGS = 12 };

// A wall at a slant may push the view this many times as far as the effects moved its corners.
static const double SHAKE_PUSH_LIMIT = 2;

// Seconds in which effects pass from a way between rooms that was broken off to the next.
static const double WAY_HANDOVER_TIME = 0.2;

typedef struct shaken_view {
    dg_offsets offsets;
    dg_shot shot;
    /// The view had to slide to be inside.
    bool slid;
} shaken_view;

static bool kept_view_of(const dg_update *update, const dg_shot *shot, dg_footprint *out) {
    return dg_kept_view_in(&update->all_view_bounds.merged, shot, update->aspect, out);
}

// The whole slide, with a share of the roll and the widening. A perspective view loses its yaw and
// pitch, which would take it out of square with the plane.
static shaken_view shaken_by(const dg_update *update, dg_offsets offsets, double share) {
    shaken_view view = {offsets, update->shot, false};
    view.offsets.turn = (vec3){0, 0, offsets.turn.z * share};
    if (offsets.zoom > 0) view.offsets.zoom *= share;
    view.shot.eye = vec3_add(update->base.eye, offsets.world);
    view.shot.rotation = dg_offsets_rotation(&view.offsets, update->base.rotation);
    view.shot.lens = dg_lens_widened(update->shot.lens, dg_offsets_zoom_factor(&view.offsets));
    return view;
}

// A way that is turned back or sent elsewhere starts again, from bounds other than the last.
static void note_way(dg_update *update) {
    const dg_view_bounds *bounds = &update->all_view_bounds.merged;
    dg_planar_state *state = &update->next->planar;
    dg_room_way way = {bounds->start.box, bounds->room_bounds.box, bounds->weight};
    state->broken_left = dg_max(state->broken_left - update->dt[update->clock], 0);
    bool goes_on = bounds->start.is_known && !(update->events & DG_EVENT_BLEND_INTERRUPTED) &&
                   rect_equal(way.from, state->way.from) && rect_equal(way.to, state->way.to);
    if (state->has_way && !goes_on) {
        state->broken_way = state->way;
        state->broken_left = WAY_HANDOVER_TIME;
    }
    if (update->cut) state->broken_left = 0;
    state->has_way = bounds->start.is_known;
    state->way = way;
}

static bool is_between_rooms(const dg_update *update) {
    const dg_planar_state *state = &update->next->planar;
    return state->has_way ||
           (state->broken_left > 0 && update->all_view_bounds.merged.room_bounds.count == 0);
}

static dg_room_bounds room_bounds_for_shake(const dg_update *update, dg_footprint base) {
    const dg_view_bounds *bounds = &update->all_view_bounds.merged;
    const dg_planar_state *state = &update->next->planar;
    if (!is_between_rooms(update)) return bounds->room_bounds;
    shaken_view whole = shaken_by(update, update->next->effects.offsets, 1);
    dg_footprint view = base;
    kept_view_of(update, &whole.shot, &view);
    vec2 growth = vec2_sub(vec2_turned_extent(view.right, view.half),
                           vec2_turned_extent(base.right, base.half));
    // A wall on one side sends all of the growth to the other.
    double reach = vec2_length(dg_flatten(&bounds->plane, whole.offsets.world)) +
                   2 * dg_max(dg_max(growth.x, growth.y), 0);
    dg_rect seen = dg_view_box(base, dg_on_plane(&bounds->plane, update->base.eye));
    dg_rect box =
        state->has_way ? dg_room_to_shake(&state->way, base, seen, reach) : bounds->room_bounds.box;
    if (state->broken_left > 0) {
        box = dg_hand_over_room(dg_room_to_shake(&state->broken_way, base, seen, reach), box,
                                1 - state->broken_left / WAY_HANDOVER_TIME, seen, reach);
    }
    return (dg_room_bounds){.box = box};
}

static bool try_shake(const dg_update *update, const dg_room_bounds *room_bounds, dg_footprint base,
                      double share, shaken_view *out) {
    const dg_view_bounds *bounds = &update->all_view_bounds.merged;
    shaken_view tried = shaken_by(update, update->next->effects.offsets, share);
    const dg_offsets *offsets = &tried.offsets;
    dg_footprint view;
    vec2 wanted = dg_on_plane(&bounds->plane, update->eye);
    vec2 centre = wanted;
    if (!kept_view_of(update, &tried.shot, &view) ||
        !dg_room_bounds_confine(room_bounds, view, &centre))
        return false;
    double moved = vec3_length(offsets->world) + vec2_distance(view.half, base.half) +
                   (fabs(offsets->turn.z) + DG_ROOM_BOUNDS_SLACK) * vec2_length(view.half);
    if (room_bounds->count > 0 && vec2_distance(centre, wanted) > SHAKE_PUSH_LIMIT * moved)
        return false;
    tried.slid = !vec2_equal(centre, wanted);
    tried.shot.eye = vec3_add(update->eye, dg_off_plane(&bounds->plane, vec2_sub(centre, wanted)));
    *out = tried;
    return true;
}

static shaken_view weakened(const dg_update *update, dg_offsets offsets, double share) {
    offsets.world = vec3_scale(offsets.world, share);
    return shaken_by(update, offsets, share);
}

// On the way between rooms only their boxes are known, and a polygon's walls are inside its box.
static bool weaken_to_rooms(const dg_update *update, shaken_view *view) {
    if (!is_between_rooms(update) || dg_shows_only_rooms(update, &view->shot)) return false;
    dg_offsets offsets = view->offsets;
    offsets.world = vec3_sub(view->shot.eye, update->base.eye);
    shaken_view best = weakened(update, offsets, 0);
    if (!dg_shows_only_rooms(update, &best.shot)) return false;
    double fits = 0;
    double step = 0.5;
    for (int i = 0; i < SHAKE_HALVINGS; i++) {
        shaken_view tried = weakened(update, offsets, fits + step);
        if (dg_shows_only_rooms(update, &tried.shot)) {
            best = tried;
            fits += step;
        }
        step /= 2;
    }
    *view = best;
    return true;
}

void dg_confine_effects(dg_update *update) {
    dg_offsets *offsets = &update->next->effects.offsets;
    if (!update->all_view_bounds.merged.is_set || update->def->bounds.shake_may_cross) {
        update->next->planar.has_way = false;
        update->next->planar.broken_left = 0;
        return;
    }
    note_way(update);
    if (vec3_is_zero(offsets->world) && vec3_is_zero(offsets->turn) && offsets->zoom == 0) return;
    // Walls have put the eye somewhere else, and sliding it back is no business of a shake's.
    if (update->quality & DG_QUALITY_FALLBACK) return;
    dg_footprint base;
    if (!kept_view_of(update, &update->shot, &base)) return;

    shaken_view best = {.shot = update->shot};
    best.shot.eye = update->base.eye;
    best.shot.rotation = update->base.rotation;
    dg_room_bounds room_bounds = room_bounds_for_shake(update, base);
    bool whole = try_shake(update, &room_bounds, base, 1, &best);
    if (!whole && try_shake(update, &room_bounds, base, 0, &best)) {
        double fits = 0;
        double step = 0.5;
        for (int i = 0; i < SHAKE_HALVINGS; i++) {
            if (try_shake(update, &room_bounds, base, fits + step, &best)) fits += step;
            step /= 2;
        }
    }
    if (weaken_to_rooms(update, &best)) whole = false;
    if (!whole || best.slid || offsets->turn.x != 0 || offsets->turn.y != 0)
        update->quality |= DG_QUALITY_EFFECTS_REDUCED;
    *offsets = best.offsets;
    offsets->world = vec3_sub(best.shot.eye, update->base.eye);
    update->eye = best.shot.eye;
    update->rotation = best.shot.rotation;
    update->lens = best.shot.lens;
}
