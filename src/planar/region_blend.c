// Keeping a blend inside its rooms. Either end may itself be sliding, so there are up to four.
#include "planar/plugin.h"

/// The rooms that the two ends are leaving and entering, and each one's share in the shot.
typedef struct blend_rooms {
    dg_room_bounds list[4];
    double shares[4];
} blend_rooms;

typedef struct blend_end {
    /// Where its rooms would put the merged shot, how it would fit there, and the box it is in.
    vec2 centre;
    dg_fit fit;
    dg_rect box;
} blend_end;

// A sliding end has a box that moves from one room to the other, and always holds its own view.
static blend_end confine_for_slide(double aspect, const dg_view_bounds *end, const dg_rig_step *rig,
                                   dg_footprint view, vec2 centre) {
    dg_room_bounds start = dg_room_bounds_at(end->start);
    dg_room_bounds moving = {.box = {vec2_lerp(start.box.min, end->room.box.min, end->weight),
                                     vec2_lerp(start.box.max, end->room.box.max, end->weight)}};
    dg_footprint own;
    if (dg_kept_view_in(end, &rig->shot, aspect, &own)) {
        moving.box =
            rect_union(moving.box, dg_view_box(own, dg_on_plane(&end->plane, rig->shot.eye)));
    }
    // The rig has zoomed its shot already, which must not be done twice.
    dg_footprint whole = {view.right, vec2_scale(view.half, 1 / end->fit.zoom)};
    dg_region_fit policy = rig->def->region.too_small;
    dg_fit fit = dg_mix_fits(dg_fit_view(&start, whole, policy),
                             dg_fit_view(&end->room, whole, policy), end->weight);
    fit.zoom = dg_min(fit.zoom / end->fit.zoom, 1);
    dg_room_bounds_confine(&moving, dg_kept_footprint(view, fit), &centre);
    return (blend_end){centre, fit, moving.box};
}

static blend_end confine_for_end(double aspect, const dg_view_bounds *end, const dg_rig_step *rig,
                                 dg_footprint view, vec2 centre) {
    if (!end->is_set) return (blend_end){.centre = centre, .fit = DG_WHOLE_FIT};
    if (end->start.is_known) return confine_for_slide(aspect, end, rig, view, centre);
    dg_fit fit = dg_fit_view(&end->room, view, rig->def->region.too_small);
    dg_room_bounds_confine(&end->room, dg_kept_footprint(view, fit), &centre);
    return (blend_end){centre, fit, end->room.box};
}

static blend_rooms rooms_of_blend(const dg_view_bounds *from, const dg_view_bounds *to,
                                  double weight) {
    blend_rooms rooms;
    for (size_t i = 0; i < 2; i++) {
        const dg_view_bounds *end = i ? to : from;
        double share = i ? weight : 1 - weight;
        rooms.list[2 * i] = end->start.is_known ? dg_room_bounds_at(end->start) : end->room;
        rooms.list[2 * i + 1] = end->room;
        rooms.shares[2 * i] = share * (1 - end->weight);
        rooms.shares[2 * i + 1] = share * end->weight;
    }
    return rooms;
}

static bool way_covers(const dg_view_bounds *way, const dg_view_bounds *other, dg_footprint view) {
    dg_rect from = way->start.box;
    dg_rect to = way->room.box;
    return dg_rooms_join(from, to, view) && dg_passage_holds(from, to, other->start.box) &&
           dg_passage_holds(from, to, other->room.box);
}

static double progress_along(const dg_view_bounds *way, const blend_rooms *rooms) {
    double weight = 0;
    for (int i = 0; i < 4; i++) {
        if (rect_equal(rooms->list[i].box, way->start.box)) continue;
        weight += rooms->shares[i] * (dg_room_bounds_match(&rooms->list[i], &way->room) ? 1 : 0.5);
    }
    return weight;
}

// Rooms that do not touch cannot confine a move, so they count only if no other room of the blend
// links them.
static bool is_way(const blend_rooms *rooms, int i, int j, dg_footprint view) {
    const dg_room_bounds *list = rooms->list;
    if (dg_room_bounds_match(&list[i], &list[j])) return false;
    if (dg_rooms_join(list[i].box, list[j].box, view)) return true;
    for (int k = 0; k < 4; k++) {
        if (dg_rooms_join(list[i].box, list[k].box, view) &&
            dg_rooms_join(list[k].box, list[j].box, view))
            return false;
    }
    return true;
}

// Gives `merged` the two rooms that the view is between, and returns its place in them. They are
// the pair that moves it least, unless another pair takes in both.
static vec2 choose_way(const blend_rooms *rooms, dg_footprint view, vec2 centre,
                       dg_view_bounds *merged) {
    vec2 best = centre;
    for (int i = 0; i < 4; i++) {
        for (int j = i + 1; j < 4; j++) {
            if (!is_way(rooms, i, j, view)) continue;
            dg_view_bounds way = *merged;
            way.start = dg_transit_rect_in(&rooms->list[i]);
            way.room = rooms->list[j];
            vec2 kept = dg_keep_in_passage(way.start.box, way.room.box, view, centre);
            if (merged->start.is_known &&
                (way_covers(merged, &way, view) ||
                 (!way_covers(&way, merged, view) &&
                  vec2_distance(kept, centre) >= vec2_distance(best, centre))))
                continue;
            *merged = way;
            best = kept;
        }
    }
    merged->weight = progress_along(merged, rooms);
    return best;
}

// The rectangle that holds the blend now, from which an interrupting blend starts.
static dg_transit_rect transit_rect_of(const dg_view_bounds *merged, dg_footprint view,
                                       vec2 centre) {
    dg_room_bounds start = dg_room_bounds_at(merged->start);
    dg_transit_rect rect = merged->start.is_known
                               ? dg_find_transit_rect(&start, &merged->room, view, centre)
                               : dg_transit_rect_in(&merged->room);
    rect.is_known = merged->is_set;
    return rect;
}

// If both ends are in one room, the whole blend stays in it. Otherwise confinement fades from one
// room to the other.
void dg_confine_between(const dg_plugin_call *call, const dg_rig_def *def,
                        const dg_view_bounds *from, const dg_rig_step *start_rig, double weight,
                        dg_shot *shot) {
    dg_2d_bounds *bounds = call->scratch;
    dg_2d_state *memory = call->state;
    dg_outcome *outcome = call->outcome;
    double aspect = call->frame->aspect;
    const dg_view_bounds *to = &bounds->live;
    dg_view_bounds *merged = &bounds->merged;
    dg_planar_state *state = &memory->view;
    bool both = dg_share_a_plane(from, to);
    state->in_one_room = both && !from->start.is_known && !to->start.is_known &&
                         dg_room_bounds_match(&from->room, &to->room);
    dg_plane plane = (to->is_set ? to : from)->plane;
    dg_footprint view;
    bounds->has_rooms =
        (both || !from->is_set || !to->is_set) && dg_footprint_of(shot, &plane, aspect, &view);
    if (!bounds->has_rooms) {
        state->glide.is_known = merged->is_set = false;
        if (from->is_set && to->is_set) outcome->quality |= DG_QUALITY_OUTSIDE_SHOWN;
        return;
    }
    vec2 wanted = dg_on_plane(&plane, shot->eye);
    blend_end start = confine_for_end(aspect, from, start_rig, view, wanted);
    blend_end end = confine_for_end(aspect, to, &call->rigs->live, view, wanted);
    *merged = (dg_view_bounds){.is_set = both,
                               .plane = plane,
                               .room = to->room,
                               .fit = dg_mix_fits(start.fit, end.fit, weight)};

    view = dg_kept_footprint(view, merged->fit);
    vec2 centre = both ? dg_pass_between(start.box, end.box, view, start.centre, end.centre, weight)
                       : vec2_lerp(start.centre, end.centre, weight);
    if (state->in_one_room) {
        dg_room_bounds_confine(&to->room, view, &centre);
    } else if (both) {
        blend_rooms rooms = rooms_of_blend(from, to, weight);
        centre = choose_way(&rooms, view, centre, merged);
    }
    dg_confinement job = dg_confinement_of(call->frame, def, shot, call->rigs->dt);
    if (outcome->cut || from->room.count + to->room.count == 0) state->glide.is_known = false;
    centre = dg_glide_to(&job, &state->glide, &plane, state->in_one_room ? &to->room : NULL, view,
                         centre);
    dg_apply_confinement(&job, &plane, centre, merged->fit);
    if (call->rigs->blend->is_active) memory->latest = transit_rect_of(merged, view, centre);
    outcome->quality |= job.quality;
    if (job.cut && !outcome->cut) outcome->cut = DG_CUT_RECOVERY;
}
