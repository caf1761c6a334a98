// Confining one rig's shot: its footprint on the plane, which room it is in, gliding round inner
// corners, and sliding to the next room.
#include "planar/plugin.h"

#include "base/lens.h"
#include "def/plane.h"

#include <string.h>

// The sine of the tilt, and of the roll, that still counts as none. Angles are floats.
static const double SQUARE_ON = 1e-5;
static const double UPRIGHT = 2e-7;

// As shares of the view's half height: a move that is only rounding, and the least jump.
static const double UNMOVED = 1e-5;
static const double LEAST_JUMP = 1e-3;

// In metres: how much is shown above the pivot of a subject that jumps into the room above.
static const double JUMP_HEADROOM = 0.9;

// A slide may skip this many frames in one, to keep its subject in the picture.
static const double MOST_HURRY = 5;

// Beyond these metres a second up or down, it shows where the subject will be after these seconds.
static const double PLUNGE_SPEED = 8, PLUNGE_LEAD = 0.2;

// A slide is tested at this many places before it begins.
enum { SLIDE_TESTS = 24 };

// A glide is stuck if a wall leaves it less than this share of its step.
static const double STUCK_SHARE = 0.1;

bool dg_footprint_of(const dg_shot *shot, const dg_plane *plane, double aspect, dg_footprint *out) {
    vec3 forward = quat_forward(shot->rotation);
    if (vec2_length(dg_flatten(plane, forward)) > SQUARE_ON) return false;
    vec3 seen = shot->has_subject ? shot->subject : plane->origin;
    double depth = dg_max(vec3_dot(vec3_sub(seen, shot->eye), forward), shot->lens.near_clip);
    double half_height = dg_lens_half_height(&shot->lens, depth);
    vec2 right = dg_flatten(plane, quat_right(shot->rotation));
    *out = (dg_footprint){fabs(right.y) < UPRIGHT ? (vec2){1, 0} : right,
                          {half_height * aspect, half_height}};
    return true;
}

dg_fit dg_fit_view(const dg_room_bounds *room, dg_footprint view, dg_region_fit policy) {
    dg_fit fit = DG_WHOLE_FIT;
    vec2 share = dg_room_bounds_fit(room, view, policy == DG_REGION_FIT_ZOOM);
    if (policy == DG_REGION_FIT_ZOOM) {
        fit.zoom = share.x;
    } else {
        fit.kept = share;
        if (policy == DG_REGION_FIT_LETTERBOX) fit.drawn = share;
    }
    return fit;
}

dg_fit dg_mix_fits(dg_fit from, dg_fit to, double weight) {
    return (dg_fit){dg_lerp(from.zoom, to.zoom, weight), vec2_lerp(from.kept, to.kept, weight),
                    vec2_lerp(from.drawn, to.drawn, weight)};
}

dg_footprint dg_kept_footprint(dg_footprint view, dg_fit fit) {
    return (dg_footprint){view.right, vec2_scale(vec2_mul(view.half, fit.kept), fit.zoom)};
}

bool dg_kept_view_in(const dg_view_bounds *bounds, const dg_shot *shot, double aspect,
                     dg_footprint *out) {
    if (!dg_footprint_of(shot, &bounds->plane, aspect, out)) return false;
    out->half = vec2_mul(out->half, bounds->fit.kept);
    return true;
}

static bool view_shows(dg_footprint view, vec2 centre, vec2 point) {
    vec2 local = vec2_unrotate(view.right, vec2_sub(point, centre));
    return fabs(local.x) <= view.half.x && fabs(local.y) <= view.half.y;
}

// The goal has jumped if it moved further than the wanted place did, which no convex room causes.
static void notice_jump(dg_glide *glide, vec3 wanted, vec3 goal, double least) {
    if (!glide->is_known) {
        glide->lag = dg_damped_vec3_at(VEC3_ZERO);
    } else if (vec3_distance(goal, glide->goal) > vec3_distance(wanted, glide->wanted) + least) {
        glide->lag.value = vec3_add(glide->lag.value, vec3_sub(glide->goal, goal));
    }
    glide->is_known = true;
    glide->wanted = wanted;
    glide->goal = goal;
}

// A step that a wall deflects keeps its length, or the view would creep up to the corner.
static vec2 step_along_wall(const dg_room_bounds *room, dg_footprint view, vec2 from, vec2 to,
                            vec2 goal) {
    double length = vec2_distance(to, from);
    dg_room_bounds_confine(room, view, &from);
    dg_room_bounds_confine(room, view, &to);
    double left = vec2_distance(to, from);
    if (left >= length || left <= UNMOVED * length) return to;
    vec2 further = vec2_lerp(from, to, length / left);
    dg_room_bounds_confine(room, view, &further);
    return vec2_distance(further, goal) < vec2_distance(to, goal) ? further : to;
}

vec2 dg_glide_to(dg_confinement *job, dg_glide *glide, const dg_plane *plane,
                 const dg_room_bounds *room, dg_footprint view, vec2 goal) {
    const dg_shot *shot = job->shot;
    vec3 goal_eye =
        vec3_add(shot->eye, dg_off_plane(plane, vec2_sub(goal, dg_on_plane(plane, shot->eye))));
    notice_jump(glide, shot->eye, goal_eye, LEAST_JUMP * view.half.y);
    vec2 last = vec2_add(goal, dg_flatten(plane, glide->lag.value));
    if (vec2_distance(last, goal) <= UNMOVED * view.half.y) {
        glide->lag = dg_damped_vec3_at(VEC3_ZERO);
        return goal;
    }
    dg_damp_vec3(&glide->lag, VEC3_ZERO, DG_DAMPING_SPRING, job->def->region.corner_half_life,
                 job->dt);
    // Held by a wall, the spring would wind up and then whip round the corner.
    double fastest = vec3_length(glide->lag.value) * DG_LN2 / job->def->region.corner_half_life;
    glide->lag.velocity = vec3_limit(glide->lag.velocity, fastest);
    vec2 unhindered = vec2_add(goal, dg_flatten(plane, glide->lag.value));
    vec2 centre = room ? step_along_wall(room, view, last, unhindered, goal) : unhindered;
    glide->lag.value = dg_off_plane(plane, vec2_sub(centre, goal));

    vec2 subject = dg_on_plane(plane, shot->has_subject ? shot->subject : shot->eye);
    bool is_stuck = vec2_distance(centre, last) < STUCK_SHARE * vec2_distance(unhindered, last);
    if (!is_stuck || view_shows(view, centre, subject) || !view_shows(view, goal, subject))
        return centre;
    glide->lag = dg_damped_vec3_at(VEC3_ZERO);
    job->cut = true;
    return goal;
}

void dg_warp_glide(const dg_rigid *warp, dg_glide *glide) {
    dg_warp_point(warp, &glide->wanted);
    dg_warp_point(warp, &glide->goal);
    dg_warp_direction(warp, &glide->lag.value);
    dg_warp_direction(warp, &glide->lag.velocity);
}

void dg_apply_confinement(dg_confinement *job, const dg_plane *plane, vec2 centre, dg_fit fit) {
    dg_shot *shot = job->shot;
    vec3 shift = dg_off_plane(plane, vec2_sub(centre, dg_on_plane(plane, shot->eye)));
    bool has_boom = !vec3_equal(shot->pivot, shot->eye);
    shot->eye = vec3_add(shot->eye, shift);
    if (!has_boom) shot->pivot = shot->body = shot->eye;
    if (fit.zoom != 1) shot->lens = dg_lens_widened(shot->lens, fit.zoom);
    if (vec3_length(shift) > UNMOVED * dg_lens_half_height(&shot->lens, 1))
        job->quality |= DG_QUALITY_BOUNDED;
    if (fit.zoom * fit.kept.x * fit.kept.y < 1) job->quality |= DG_QUALITY_ROOM_TOO_SMALL;
}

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

static dg_room_bounds listed_room(const room_list *list, uint32_t index) {
    const dg_confinement *job = list->job;
    if (job->room_count > 0) return dg_room_bounds_of(&job->rooms[index], list->scale);
    const dg_region_def *region = &job->def->region;
    dg_planar_room room = {.corners = region->polygon.corners,
                           .corner_count = region->polygon.count};
    if (index < region->rooms.count) room = (dg_planar_room){.rect = region->rooms.rects[index]};
    return dg_room_bounds_of(&room, list->scale);
}

static double distance_to_room(const room_list *list, uint32_t index, vec2 point) {
    dg_room_bounds room = listed_room(list, index);
    return dg_room_bounds_distance(&room, point);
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

// A jump into the room above is no reason to change rooms. The ceiling gives way instead, by enough
// to show the subject, and less as the view nears the end of that room. Returns whether it is
// enough.
static bool raise_ceiling(const room_list *list, dg_room_bounds *room, vec2 subject, dg_rect seen) {
    double jump = list->job->def->planar.jump_height;
    dg_rect *box = &room->box;
    double rise = subject.y + JUMP_HEADROOM - box->max.y;
    if (room->count > 0 || jump == 0 || rise <= 0 || subject.x < box->min.x ||
        subject.x > box->max.x)
        return false;
    for (uint32_t i = 0; i < list->count; i++) {
        dg_room_bounds above = listed_room(list, i);
        double most =
            dg_min(above.box.max.y - box->max.y, dg_max(jump + JUMP_HEADROOM, rect_half(seen).y));
        if (above.box.min.x > box->min.x) most = dg_min(most, seen.min.x - above.box.min.x);
        if (above.box.max.x < box->max.x) most = dg_min(most, above.box.max.x - seen.max.x);
        if (above.count > 0 || above.box.min.y > box->max.y || most <= 0) continue;
        box->min.x = dg_max(box->min.x, above.box.min.x);
        box->max.x = dg_min(box->max.x, above.box.max.x);
        box->max.y += dg_min(rise, most);
        return rise <= most;
    }
    return false;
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

static dg_fit fit_room(dg_region_state *state, const dg_room_bounds *room, dg_footprint view,
                       dg_region_fit policy) {
    if (room->count == 0) return dg_fit_view(room, view, policy);
    uint64_t digest = digest_pair(digest_pair((uint64_t)policy, view.half), view.right);
    for (uint32_t i = 0; i < room->count; i++)
        digest = digest_pair(digest, dg_room_bounds_corner(room, i));
    if (digest != state->fit_digest) state->room_fit = dg_fit_view(room, view, policy);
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

// Takes the view's centre and fit in the new room to what they are `weight` of the way there.
static void slide_by(const dg_confinement *job, const dg_region_state *state, dg_footprint whole,
                     double weight, dg_view_bounds *bounds, vec2 *centre) {
    dg_rect from = state->start_box, to = bounds->room.box;
    dg_fit start_fit;
    vec2 start = start_of_slide(job, state, &bounds->plane, whole, &start_fit);
    *centre =
        dg_pass_between(from, to, dg_kept_footprint(whole, bounds->fit), start, *centre, weight);
    bounds->fit = dg_mix_fits(start_fit, bounds->fit, weight);
    *centre = dg_keep_in_passage(from, to, dg_kept_footprint(whole, bounds->fit), *centre);
}

static bool slide_shows_outside(const dg_confinement *job, const dg_region_state *state,
                                dg_footprint whole, double weight, dg_view_bounds bounds,
                                vec2 centre) {
    slide_by(job, state, whole, weight, &bounds, &centre);
    dg_cover cover;
    dg_cover_begin(&cover, dg_kept_footprint(whole, bounds.fit), centre);
    dg_cover_add(&cover,
                 &(dg_room_bounds){.box = state->start_box, .is_loose = state->start_is_loose});
    dg_cover_with_rooms(&cover, job, &bounds.plane);
    return !dg_cover_is_whole(&cover);
}

static bool slide_shows_subject(const dg_confinement *job, const dg_region_state *state,
                                dg_footprint whole, double left, dg_view_bounds bounds, vec2 centre,
                                vec2 point) {
    slide_by(job, state, whole, dg_smoothstep(1 - left / job->def->region.room_time), &bounds,
             &centre);
    dg_footprint view = dg_kept_footprint(whole, bounds.fit);
    view.half = vec2_scale(view.half, 1 - LEAST_JUMP);
    return !job->shot->has_subject || view_shows(view, centre, point);
}

// A slide starts gently, and a runner would leave the picture. Returns the time left that keeps
// him.
static double keep_up_with_subject(const dg_confinement *job, const dg_region_state *state,
                                   dg_footprint whole, const dg_view_bounds *bounds, vec2 centre) {
    double late = state->slide_left, early = dg_max(late - MOST_HURRY * job->dt, late / 2);
    // A fall is shown ahead of the subject, further as the slide goes on, and as far as the floor.
    vec2 point = dg_on_plane(&bounds->plane, job->shot->subject);
    double climb = dg_flatten(&bounds->plane, job->shot->velocity).y;
    bool plunges = fabs(climb) > PLUNGE_SPEED;
    if (plunges) {
        double lead = climb * dg_min(job->def->region.room_time - late, PLUNGE_LEAD);
        point.y = dg_clamp(point.y + lead, bounds->room.box.min.y, bounds->room.box.max.y);
    }
    // Past its gentle start it is fast enough. In a blend, the two ends must keep in step.
    if (job->is_blending || (!plunges && late < 0.6 * job->def->region.room_time) ||
        slide_shows_subject(job, state, whole, late, *bounds, centre, point))
        return late;
    if (!slide_shows_subject(job, state, whole, early, *bounds, centre, point))
        return plunges ? dg_max(early, late - job->dt) : late;
    for (int i = 0; i < 12; i++) {
        double middle = (late + early) / 2;
        *(slide_shows_subject(job, state, whole, middle, *bounds, centre, point) ? &early : &late) =
            middle;
    }
    return early;
}

// A slide that would show the outside is a cut, and at its start if that can be foreseen.
static dg_transit_rect slide_from_last_room(dg_confinement *job, dg_region_state *state,
                                            dg_footprint whole, dg_view_bounds *bounds,
                                            vec2 *centre) {
    double duration = job->def->region.room_time;
    bool is_starting = state->slide_left == duration;
    state->slide_left = dg_clamp(state->slide_left - job->dt, 0, duration);
    if (state->slide_left == 0) return dg_transit_rect_in(&bounds->room);
    state->slide_left = keep_up_with_subject(job, state, whole, bounds, *centre);
    double weight = dg_smoothstep(1 - state->slide_left / duration);
    for (int i = 0; i < (is_starting ? SLIDE_TESTS : 1) && !job->def->region.slide_may_cross; i++) {
        if (!slide_shows_outside(job, state, whole, dg_lerp(weight, 1, (double)i / SLIDE_TESTS),
                                 *bounds, *centre))
            continue;
        state->slide_left = 0;
        job->cut = true;
        return dg_transit_rect_in(&bounds->room);
    }
    bounds->weight = weight;
    bounds->start = (dg_transit_rect){state->start_box, true, state->start_is_loose};
    slide_by(job, state, whole, weight, bounds, centre);
    dg_room_bounds from = dg_room_bounds_at(bounds->start);
    return dg_find_transit_rect(&from, &bounds->room, dg_kept_footprint(whole, bounds->fit),
                                *centre);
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
    dg_rect seen =
        dg_view_box(dg_kept_footprint(whole, state->fit), dg_on_plane(&plane, state->eye));
    uint32_t last = state->is_known ? state->room : DG_NO_ROOM;
    dg_room_bounds room = {0};
    if (last < rooms.count) room = listed_room(&rooms, last);
    bool stays = last < rooms.count && state->slide_left == 0 &&
                 raise_ceiling(&rooms, &room, subject, seen) && job->is_airborne;
    enter_room(job, state, stays ? last : choose_room(&rooms, last, subject));
    if (state->room != last) room = listed_room(&rooms, state->room);
    dg_view_bounds bounds = {.is_set = true,
                             .plane = plane,
                             .room = room,
                             .fit = fit_room(state, &room, whole, region->too_small)};
    dg_footprint view = dg_kept_footprint(whole, bounds.fit);
    vec2 centre =
        dg_room_bounds_soften(&room, view, dg_on_plane(&plane, shot->eye), region->softness);
    dg_room_bounds_confine(&room, view, &centre);
    if (room.count > 0) centre = dg_glide_to(job, &state->glide, &plane, &room, view, centre);
    dg_transit_rect rect = slide_from_last_room(job, state, whole, &bounds, &centre);
    dg_apply_confinement(job, &plane, centre, bounds.fit);
    state->eye = shot->eye;
    state->fit = bounds.fit;
    state->box = rect.box;
    state->is_loose = rect.is_loose;
    return bounds;
}

void dg_cover_with_rooms(dg_cover *cover, const dg_confinement *job, const dg_plane *plane) {
    room_list rooms = list_rooms(job, plane);
    for (uint32_t i = 0; i < rooms.count && !cover->is_held; i++) {
        dg_room_bounds room = listed_room(&rooms, i);
        dg_cover_add(cover, &room);
    }
}

void dg_warp_region(const dg_rigid *warp, dg_region_state *state) {
    dg_warp_glide(warp, &state->glide);
    dg_warp_point(warp, &state->eye);
    dg_warp_point(warp, &state->start_eye);
}
