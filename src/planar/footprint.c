// Between a shot and its footprint on a plane.
#include "base/lens.h"
#include "planar/region.h"

// The sine of the tilt, and of the roll, that still counts as none. Angles are floats.
static const double SQUARE_ON = 1e-5;
static const double UPRIGHT = 2e-7;

// As shares of the view's half height: a move that is only rounding, and the least jump.
static const double UNMOVED = 1e-5;
static const double LEAST_JUMP = 1e-3;

// A glide that a wall leaves less than this share of its step has nowhere to go.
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

dg_fit dg_fit_view(const dg_room_bounds *room_bounds, dg_footprint view, dg_region_fit policy) {
    dg_fit fit = DG_WHOLE_FIT;
    vec2 share = dg_room_bounds_fit(room_bounds, view, policy == DG_REGION_FIT_ZOOM);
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

bool dg_kept_view_in(const dg_view_bounds *view_bounds, const dg_shot *shot, double aspect,
                     dg_footprint *out) {
    if (!dg_footprint_of(shot, &view_bounds->plane, aspect, out)) return false;
    out->half = vec2_mul(out->half, view_bounds->fit.kept);
    return true;
}

static bool view_shows(dg_footprint view, vec2 centre, vec2 point) {
    vec2 local = vec2_unrotate(view.right, vec2_sub(point, centre));
    return fabs(local.x) <= view.half.x && fabs(local.y) <= view.half.y;
}

// In a convex room the goal never moves further than the wanted place does.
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
static vec2 step_along_wall(const dg_room_bounds *room_bounds, dg_footprint view, vec2 from,
                            vec2 to, vec2 goal) {
    double length = vec2_distance(to, from);
    dg_room_bounds_confine(room_bounds, view, &from);
    dg_room_bounds_confine(room_bounds, view, &to);
    double left = vec2_distance(to, from);
    if (left >= length || left <= UNMOVED * length) return to;
    vec2 further = vec2_lerp(from, to, length / left);
    dg_room_bounds_confine(room_bounds, view, &further);
    return vec2_distance(further, goal) < vec2_distance(to, goal) ? further : to;
}

vec2 dg_glide_to(dg_confinement *job, dg_glide *glide, const dg_plane *plane,
                 const dg_room_bounds *room_bounds, dg_footprint view, vec2 goal) {
    const dg_shot *shot = job->shot;
    vec3 goal_eye =
        vec3_add(shot->eye, dg_off_plane(plane, vec2_sub(goal, dg_on_plane(plane, shot->eye))));
    notice_jump(glide, shot->eye, goal_eye, LEAST_JUMP * view.half.y);
    vec2 last = vec2_add(goal, dg_flatten(plane, glide->lag.value));
    if (vec2_distance(last, goal) <= UNMOVED * view.half.y) {
        glide->lag = dg_damped_vec3_at(VEC3_ZERO);
        return goal;
    }
    dg_damping_step ease =
        dg_damping_prepare(DG_DAMPING_SPRING, job->def->region.corner_half_life, job->dt);
    dg_damped_vec3_follow(&glide->lag, VEC3_ZERO, &ease);
    // Held by a wall, the spring would wind up and then whip round the corner.
    double fastest = vec3_length(glide->lag.value) * DG_LN2 / job->def->region.corner_half_life;
    glide->lag.velocity = vec3_limit(glide->lag.velocity, fastest);
    vec2 unhindered = vec2_add(goal, dg_flatten(plane, glide->lag.value));
    vec2 centre =
        room_bounds ? step_along_wall(room_bounds, view, last, unhindered, goal) : unhindered;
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
