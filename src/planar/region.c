// One rig's rooms: choosing one, keeping to it, and sliding to the next.
#include "planar/region.h"

#include "def/plane.h"

#include <string.h>

/// The rooms that a rig may be in: the frame's, or else its own.
typedef struct room_list {
    const dg_confinement *job;
    uint32_t count;
    vec2 scale;
} room_list;

static room_list list_rooms(const dg_confinement *job, const dg_plane *plane) {
    if (job->room_count > 0) {
        vec2 signs = dg_plane_signs(plane->rotation, job->space);
        return (room_list){job, job->room_count, vec2_scale(signs, job->space->meters_per_unit)};
    }
    const dg_region_def *region = &job->def->region;
    return (room_list){job, region->rooms.count + (region->polygon.count > 0),
                       dg_plane_signs(plane->rotation, &(dg_converter){.is_default = true})};
}

static dg_room_bounds room_bounds_at(const room_list *list, uint32_t index) {
    const dg_confinement *job = list->job;
    if (job->room_count > 0) return dg_room_bounds_of(&job->rooms[index], list->scale);
    const dg_region_def *region = &job->def->region;
    dg_planar_room room = {.corners = region->polygon.corners,
                           .corner_count = region->polygon.count};
    if (index < region->rooms.count) room = (dg_planar_room){.rect = region->rooms.rects[index]};
    return dg_room_bounds_of(&room, list->scale);
}

static double distance_to_room(const room_list *list, uint32_t index, vec2 point) {
    dg_room_bounds room_bounds = room_bounds_at(list, index);
    return dg_room_bounds_distance(&room_bounds, point);
}

// A subject that is in no room, as when it falls down a pit, leaves the view in the last one.
static uint32_t choose_room(const room_list *list, uint32_t last, vec2 subject) {
    bool has_last = last < list->count;
    if (has_last && distance_to_room(list, last, subject) <= list->job->def->region.room_margin)
        return last;
    uint32_t nearest = 0;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < list->count && least > 0; i++) {
        double distance = distance_to_room(list, i, subject);
        if (distance < least) nearest = i;
        least = dg_min(least, distance);
    }
    return has_last && least > 0 ? last : nearest;
}

static uint64_t digest_pair(uint64_t digest, vec2 pair) {
    uint64_t bits[2];
    memcpy(bits, &pair, sizeof bits);
    for (size_t i = 0; i < 2; i++) {
        digest = (digest ^ bits[i]) * 0x9E3779B97F4A7C15u;
        digest ^= digest >> 32;
    }
    return digest;
}

static dg_fit fit_room(dg_region_state *state, const dg_room_bounds *room_bounds, dg_footprint view,
                       dg_region_fit policy) {
    if (room_bounds->count == 0) return dg_fit_view(room_bounds, view, policy);
    uint64_t digest = digest_pair(digest_pair((uint64_t)policy, view.half), view.right);
    for (uint32_t i = 0; i < room_bounds->count; i++)
        digest = digest_pair(digest, dg_room_bounds_corner(room_bounds, i));
    if (digest != state->fit_digest) state->room_fit = dg_fit_view(room_bounds, view, policy);
    state->fit_digest = digest;
    return state->room_fit;
}

static void enter_room(dg_confinement *job, dg_region_state *state, uint32_t room) {
    if (state->is_known && room != state->room) {
        state->start_eye = state->eye;
        state->start_fit = state->fit;
        state->start_box = state->box;
        state->start_is_loose = state->is_loose;
        state->slide_left = job->def->region.room_time;
        state->glide.is_known = false;
        job->cut = state->slide_left == 0;
    }
    state->is_known = true;
    state->room = room;
}

// The lens may have widened since the slide began, so its start is fitted and confined again.
static vec2 start_of_slide(const dg_confinement *job, const dg_region_state *state,
                           const dg_plane *plane, dg_footprint whole, dg_fit *fit) {
    dg_room_bounds start = {.box = state->start_box};
    const dg_fit *then = &state->start_fit;
    dg_fit more = dg_fit_view(&start, dg_kept_footprint(whole, *then), job->def->region.too_small);
    *fit = (dg_fit){then->zoom * more.zoom, vec2_mul(then->kept, more.kept),
                    vec2_mul(then->drawn, more.drawn)};
    vec2 centre = dg_on_plane(plane, state->start_eye);
    dg_room_bounds_confine(&start, dg_kept_footprint(whole, *fit), &centre);
    return centre;
}

static dg_transit_rect slide_from_last_room(dg_confinement *job, dg_region_state *state,
                                            dg_footprint whole, dg_view_bounds *view_bounds,
                                            vec2 *centre) {
    double duration = job->def->region.room_time;
    state->slide_left = dg_clamp(state->slide_left - job->dt, 0, duration);
    if (state->slide_left == 0) return dg_transit_rect_in(&view_bounds->room_bounds);
    view_bounds->weight = dg_smoothstep(1 - state->slide_left / duration);
    view_bounds->start = (dg_transit_rect){state->start_box, true, state->start_is_loose};
    dg_room_bounds from = dg_room_bounds_at(view_bounds->start);
    const dg_room_bounds *to = &view_bounds->room_bounds;
    dg_fit start_fit;
    vec2 start = start_of_slide(job, state, &view_bounds->plane, whole, &start_fit);
    *centre = dg_pass_between(from.box, to->box, dg_kept_footprint(whole, view_bounds->fit), start,
                              *centre, view_bounds->weight);
    view_bounds->fit = dg_mix_fits(start_fit, view_bounds->fit, view_bounds->weight);
    dg_footprint view = dg_kept_footprint(whole, view_bounds->fit);
    *centre = dg_keep_in_passage(from.box, to->box, view, *centre);
    return dg_find_transit_rect(&from, to, view, *centre);
}

dg_view_bounds dg_confine_to_region(dg_confinement *job, dg_region_state *state) {
    const dg_region_def *region = &job->def->region;
    const dg_shot *shot = job->shot;
    dg_plane plane = {job->def->planar.origin, dg_plane_rotation(&job->def->planar)};
    room_list rooms = list_rooms(job, &plane);
    dg_footprint whole;
    if (!region->enabled || rooms.count == 0 ||
        !dg_footprint_of(shot, &plane, job->aspect, &whole)) {
        *state = (dg_region_state){0};
        return (dg_view_bounds){.fit = DG_WHOLE_FIT};
    }
    vec2 subject = dg_on_plane(&plane, shot->has_subject ? shot->subject : shot->eye);
    enter_room(job, state,
               choose_room(&rooms, state->is_known ? state->room : DG_NO_ROOM, subject));

    dg_room_bounds room_bounds = room_bounds_at(&rooms, state->room);
    dg_view_bounds view_bounds = {.is_set = true,
                                  .plane = plane,
                                  .room_bounds = room_bounds,
                                  .fit = fit_room(state, &room_bounds, whole, region->too_small)};
    dg_footprint view = dg_kept_footprint(whole, view_bounds.fit);
    vec2 centre =
        dg_room_bounds_soften(&room_bounds, view, dg_on_plane(&plane, shot->eye), region->softness);
    dg_room_bounds_confine(&room_bounds, view, &centre);
    if (room_bounds.count > 0)
        centre = dg_glide_to(job, &state->glide, &plane, &room_bounds, view, centre);
    dg_transit_rect transit_rect = slide_from_last_room(job, state, whole, &view_bounds, &centre);
    dg_apply_confinement(job, &plane, centre, view_bounds.fit);
    state->eye = shot->eye;
    state->fit = view_bounds.fit;
    state->box = transit_rect.box;
    state->is_loose = transit_rect.is_loose;
    return view_bounds;
}

void dg_cover_with_rooms(dg_cover *cover, const dg_confinement *job, const dg_plane *plane) {
    room_list rooms = list_rooms(job, plane);
    for (uint32_t i = 0; i < rooms.count && !cover->is_held; i++) {
        dg_room_bounds room_bounds = room_bounds_at(&rooms, i);
        dg_cover_add(cover, &room_bounds);
    }
}

void dg_warp_region(const dg_rigid *warp, dg_region_state *state) {
    dg_warp_glide(warp, &state->glide);
    dg_warp_point(warp, &state->eye);
    dg_warp_point(warp, &state->start_eye);
}
