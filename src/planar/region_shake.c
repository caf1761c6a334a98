// Shake in a region. The view slides back inside; where a roll or a wider lens leaves it no place
// nearby, it gets only as much of those as there is room for. Between two rooms it is kept in a
// rectangle that moves from one to the other.
#include "base/lens.h"
#include "planar/plugin.h"

enum { SHAKE_HALVINGS = 12 };

// A wall at a slant may push the view this many times as far as the effects moved its corners. More
// would undo a move of collision's.
static const double SHAKE_PUSH_LIMIT = 2;

// Seconds for shake's bounds to fade from an interrupted move between rooms to the next.
static const double WAY_HANDOVER_TIME = 0.2;

typedef struct region_shake {
    const dg_plugin_call *call;
    const dg_view_bounds *bounds;
    const dg_shot *shot;
    const dg_safe_pose *safe;
    /// The effects in full, and the eye that they give.
    dg_offsets offsets;
    vec3 eye;
    dg_planar_state *state;
} region_shake;

typedef struct shaken_view {
    dg_offsets offsets;
    dg_shot shot;
    /// The view had to slide to be inside.
    bool slid;
} shaken_view;

static bool kept_view_of(const region_shake *job, const dg_shot *shot, dg_footprint *out) {
    return dg_kept_view_in(job->bounds, shot, job->call->frame->aspect, out);
}

// The whole slide, with a share of the roll and the widening. A perspective view loses its yaw and
// pitch, which would take it out of square with the plane.
static shaken_view shaken_by(const region_shake *job, dg_offsets offsets, double share) {
    shaken_view view = {offsets, *job->shot, false};
    view.offsets.turn = (vec3){0, 0, offsets.turn.z * share};
    if (offsets.zoom > 0) view.offsets.zoom *= share;
    view.shot.eye = vec3_add(job->safe->eye, offsets.world);
    view.shot.rotation = dg_offsets_rotation(&view.offsets, job->safe->rotation);
    view.shot.lens = dg_lens_widened(job->shot->lens, dg_offsets_zoom_factor(&view.offsets));
    return view;
}

// A move that is reversed or redirected changes the bounds at once, so the old ones are kept to
// fade from.
static void note_way(const region_shake *job) {
    const dg_view_bounds *bounds = job->bounds;
    dg_planar_state *state = job->state;
    dg_room_way way = {bounds->start.box, bounds->room.box, bounds->weight};
    state->broken_left = dg_max(state->broken_left - job->call->rigs->dt, 0);
    bool goes_on = bounds->start.is_known &&
                   !(job->call->outcome->events & DG_EVENT_BLEND_INTERRUPTED) &&
                   rect_equal(way.from, state->way.from) && rect_equal(way.to, state->way.to);
    if (state->has_way && !goes_on) {
        state->broken_way = state->way;
        state->broken_left = WAY_HANDOVER_TIME;
    }
    if (job->call->outcome->cut) state->broken_left = 0;
    state->has_way = bounds->start.is_known;
    state->way = way;
}

static bool is_between_rooms(const region_shake *job) {
    const dg_planar_state *state = job->state;
    return state->has_way || (state->broken_left > 0 && job->bounds->room.count == 0);
}

static dg_room_bounds room_for_shake(const region_shake *job, dg_footprint base) {
    const dg_view_bounds *bounds = job->bounds;
    const dg_planar_state *state = job->state;
    if (!is_between_rooms(job)) return bounds->room;
    shaken_view whole = shaken_by(job, job->offsets, 1);
    dg_footprint view = base;
    kept_view_of(job, &whole.shot, &view);
    vec2 growth = vec2_sub(vec2_turned_extent(view.right, view.half),
                           vec2_turned_extent(base.right, base.half));
    // A wall on one side sends all of the growth to the other.
    double reach = vec2_length(dg_flatten(&bounds->plane, whole.offsets.world)) +
                   2 * dg_max(dg_max(growth.x, growth.y), 0);
    dg_rect seen = dg_view_box(base, dg_on_plane(&bounds->plane, job->safe->eye));
    dg_rect box = state->has_way ? dg_shake_rect(&state->way, base, seen, reach) : bounds->room.box;
    if (state->broken_left > 0) {
        box = dg_mix_shake_rects(dg_shake_rect(&state->broken_way, base, seen, reach), box,
                                 1 - state->broken_left / WAY_HANDOVER_TIME, seen, reach);
    }
    return (dg_room_bounds){.box = box};
}

static bool try_shake(const region_shake *job, const dg_room_bounds *room, dg_footprint base,
                      double share, shaken_view *out) {
    const dg_view_bounds *bounds = job->bounds;
    shaken_view tried = shaken_by(job, job->offsets, share);
    const dg_offsets *offsets = &tried.offsets;
    dg_footprint view;
    vec2 wanted = dg_on_plane(&bounds->plane, job->eye);
    vec2 centre = wanted;
    if (!kept_view_of(job, &tried.shot, &view) || !dg_room_bounds_confine(room, view, &centre))
        return false;
    double moved = vec3_length(offsets->world) + vec2_distance(view.half, base.half) +
                   (fabs(offsets->turn.z) + DG_ROOM_BOUNDS_SLACK) * vec2_length(view.half);
    if (!is_between_rooms(job) && vec2_distance(centre, wanted) > SHAKE_PUSH_LIMIT * moved)
        return false;
    tried.slid = !vec2_equal(centre, wanted);
    tried.shot.eye = vec3_add(job->eye, dg_off_plane(&bounds->plane, vec2_sub(centre, wanted)));
    *out = tried;
    return true;
}

static shaken_view weakened(const region_shake *job, dg_offsets offsets, double share) {
    offsets.world = vec3_scale(offsets.world, share);
    return shaken_by(job, offsets, share);
}

// On the way between rooms only their boxes are known, and a polygon's walls are inside its box.
static bool weaken_to_rooms(const region_shake *job, shaken_view *view) {
    if (!is_between_rooms(job) || dg_shows_only_rooms(job->call, &view->shot)) return false;
    dg_offsets offsets = view->offsets;
    offsets.world = vec3_sub(view->shot.eye, job->safe->eye);
    shaken_view best = weakened(job, offsets, 0);
    if (!dg_shows_only_rooms(job->call, &best.shot)) return false;
    double fits = 0;
    double step = 0.5;
    for (int i = 0; i < SHAKE_HALVINGS; i++) {
        shaken_view tried = weakened(job, offsets, fits + step);
        if (dg_shows_only_rooms(job->call, &tried.shot)) {
            best = tried;
            fits += step;
        }
        step /= 2;
    }
    *view = best;
    return true;
}

void dg_confine_effects(const dg_plugin_call *call, const dg_final_view *view, dg_offsets *offsets,
                        dg_lens_pose *drawn) {
    const region_shake *job = &(region_shake){call,
                                              &((const dg_2d_bounds *)call->scratch)->merged,
                                              &view->merged->shot,
                                              view->safe,
                                              *offsets,
                                              drawn->eye,
                                              &((dg_2d_state *)call->state)->view};
    if (!job->bounds->is_set || view->merged->def->bounds.shake_may_cross) {
        job->state->has_way = false;
        job->state->broken_left = 0;
        return;
    }
    note_way(job);
    if (vec3_is_zero(offsets->world) && vec3_is_zero(offsets->turn) && offsets->zoom == 0) return;
    dg_footprint base;
    if (!kept_view_of(job, job->shot, &base)) return;

    shaken_view best = {.shot = *job->shot};
    best.shot.eye = job->safe->eye;
    best.shot.rotation = job->safe->rotation;
    dg_room_bounds room = room_for_shake(job, base);
    bool whole = try_shake(job, &room, base, 1, &best);
    if (!whole && try_shake(job, &room, base, 0, &best)) {
        double fits = 0;
        double step = 0.5;
        for (int i = 0; i < SHAKE_HALVINGS; i++) {
            if (try_shake(job, &room, base, fits + step, &best)) fits += step;
            step /= 2;
        }
    }
    if (weaken_to_rooms(job, &best)) whole = false;
    if (!whole || best.slid || offsets->turn.x != 0 || offsets->turn.y != 0)
        job->call->outcome->quality |= DG_QUALITY_EFFECTS_REDUCED;
    *offsets = best.offsets;
    offsets->world = vec3_sub(best.shot.eye, job->safe->eye);
    drawn->eye = best.shot.eye;
    drawn->rotation = best.shot.rotation;
    drawn->lens = best.shot.lens;
}
