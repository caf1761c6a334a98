#include "collision/solver.h"

#include "base/lens.h"
#include "def/size.h"

// The share of the way to the edge of the screen that a bend may take the subject.
static const double SAFE_FRAME = 0.85;

// The smooth way to a length and a direction. Only the sweeps in dg_extend_boom make the boom
// safe; the steps before it make their corrections small.
static void glide(dg_solver *solver) {
    dg_measure_motion(solver);
    dg_carry_length(solver);
    dg_load_bend(solver);
    if (dg_creep(solver)) return;
    bool crowded = dg_steer(solver);
    if (crowded && !solver->rests) dg_cushion_boom(solver);
    dg_relax_bend(solver);
    dg_predicted_length predicted_length = dg_anticipate(solver);
    predicted_length.comfortable =
        dg_min(predicted_length.comfortable, dg_room_before_see_through(solver));
    dg_extend_boom(solver, predicted_length);
}

// With no past to be smooth with, the boom starts where it would come to rest.
static void start_settled(dg_solver *solver) {
    dg_steer(solver);
    solver->bend = dg_damped_vec3_at(solver->bend.goal);
    solver->boom.direction = dg_bent_direction(&solver->boom, solver->bend.value);
    dg_snap_boom(solver);
}

static void solve_boom(dg_solver *solver, bool continues) {
    const dg_shot *shot = solver->shot;
    bool has_boom = vec3_distance(shot->eye, shot->pivot) > solver->guard.margin;
    solver->scene_query->filter.mask = dg_solid_layers(solver->def);
    solver->bend_limit = has_boom ? dg_tan(solver->def->bend.limit) : 0;
    // A view that turns back to its subject keeps that on screen by itself.
    if (shot->has_subject && solver->def->collision.reaim == 0 &&
        shot->lens.projection == DG_PROJECTION_PERSPECTIVE) {
        double half_height = SAFE_FRAME * dg_lens_half_height(&shot->lens, 1);
        solver->frame = (dg_place){half_height * solver->aspect, half_height};
    }
    if (continues && has_boom) {
        glide(solver);
    } else {
        start_settled(solver);
    }
    dg_avoid_see_through(solver);
    solver->scene_query->filter.mask = solver->def->collision.mask;
}

static bool is_in_bounds(const dg_solver *solver, vec3 eye) {
    return vec3_distance(dg_bounds_clamp(&solver->def->bounds, eye), eye) <
           1e-3 * solver->guard.margin;
}

static bool accept_eye(dg_solver *solver, vec3 eye) {
    solver->eye = dg_bounds_clamp(&solver->def->bounds, eye);
    return dg_guard_fits(solver->scene_query, &solver->guard, solver->eye);
}

// Takes the boom's tip as the eye if the guard fits there, inside the bounds. What the input has
// stirred since it came to rest is added, as far as a wall allows.
static bool accept_tip(dg_solver *solver, const dg_shot *real) {
    vec3 tip = dg_eye_on_boom(solver);
    if (!is_in_bounds(solver, tip)) return false;
    vec3 stir = dg_stir_of(solver, real);
    if (vec3_is_zero(stir)) return accept_eye(solver, tip);
    vec3 eye = vec3_add(tip, stir);
    if (accept_eye(solver, eye)) return true;
    if (!dg_borrow_queries(solver->scene_query, 2)) return accept_eye(solver, tip);
    const dg_guard *guard = &solver->guard;
    dg_contact wall =
        dg_probe_overlap(solver->scene_query, DG_PURPOSE_GUARD, vec3_add(eye, guard->ahead),
                         guard->radius + guard->margin / 16);
    if (dg_is_hit(&wall)) eye = vec3_along(eye, wall.normal, wall.depth);
    return accept_eye(solver, eye) || accept_eye(solver, tip);
}

static bool solve_in_scene(dg_solver *solver, const dg_shot *real) {
    if (!dg_root_boom(solver)) return dg_fall_back(solver);
    solver->queries_at_root = solver->scene_query->used;
    solve_boom(solver, solver->state->continues);
    bool reachable = dg_clear_eye_path(solver);
    if (dg_trail_behind(solver, reachable)) return true;
    // Something has driven over the eye. One cut is enough, so it goes to where it can stay.
    if (!reachable && dg_scene_has_changed(solver)) solve_boom(solver, false);
    if (!accept_tip(solver, real))
        return dg_slide_along_bounds(solver, dg_stir_of(solver, real)) || dg_fall_back(solver);
    solver->cut = !reachable;
    return true;
}

static void remember_solution(dg_solver *solver) {
    dg_boom_state *state = solver->state;
    const dg_boom *boom = &solver->boom;
    double noticeable = solver->guard.margin / 2;
    if (boom->full_length - boom->length > noticeable) solver->quality |= DG_QUALITY_COMPRESSED;
    if (vec3_length(solver->bend.value) * boom->length > noticeable)
        solver->quality |= DG_QUALITY_BENT;
    dg_settle_length(solver);
    dg_store_bend(solver);
    dg_notice_sleep(solver);
    state->continues = state->has_eye = true;
    state->quality = solver->quality;
    state->pivot_shift = solver->pivot_shift;
    state->root = solver->boom.root;
    state->direction = solver->boom.direction;
    state->pivot = solver->shot->pivot;
    state->scene_revision = solver->scene_query->scene->revision;
}

bool dg_solve(dg_solver *solver) {
    solver->eye = dg_bounds_clamp(&solver->def->bounds, solver->shot->eye);
    if (!vec3_equal(solver->eye, solver->shot->eye)) solver->quality |= DG_QUALITY_BOUNDED;
    if (!solver->scene_query) {
        dg_boom_state *state = solver->state;
        if (state->continues || state->extension.lead != 0)
            *state = (dg_boom_state){.policy = state->policy};
        state->has_eye = true;
        state->eye = solver->eye;
        return true;
    }
    solver->scene_query->filter.mask = solver->def->collision.mask;
    const dg_shot *real = solver->shot;
    dg_shot resting;
    solver->size = dg_size_for(solver->def, vec3_distance(real->eye, real->pivot));
    dg_notice_rest(solver, &resting);
    bool is_solved = dg_stay_asleep(solver) && accept_tip(solver, real);
    if (!is_solved && (is_solved = solve_in_scene(solver, real))) remember_solution(solver);
    solver->state->eye = solver->eye;
    solver->state->motion.rotation = real->rotation;
    solver->shot = real;
    return is_solved;
}

void dg_warp_boom(const dg_rigid *warp, dg_boom_state *state) {
    dg_warp_point(warp, &state->eye);
    dg_warp_point(warp, &state->root);
    dg_warp_point(warp, &state->pivot);
    dg_warp_direction(warp, &state->direction);
    dg_warp_direction(warp, &state->pivot_shift);
    dg_warp_rotation(warp, &state->motion.rotation);
    dg_warp_point(warp, &state->crouch.body);
    dg_warp_point(warp, &state->crouch.surface);
    dg_warp_point(warp, &state->landmark.point);
    dg_warp_direction(warp, &state->landmark.normal);
    dg_warp_point(warp, &state->rest.pivot);
    dg_warp_point(warp, &state->rest.eye);
    dg_warp_direction(warp, &state->rest.shoulder);
    dg_warp_rotation(warp, &state->rest.rotation);
    state->rest.is_asleep = false;
}

// The game's own say in the boom's length, before the solver has the last word.

// Within this share of the requested length, the policy has let go of the boom.
static const double POLICY_RELEASED = 1e-5;

// A lower limit is obeyed at once, and a higher one after the pause and at the pace of a release.
static double ease_limit(const dg_solver *solver, double allowed, double requested) {
    const dg_collision_def *def = &solver->def->collision;
    dg_policy_hold *hold = &solver->state->policy;
    if (!hold->is_holding || allowed <= hold->length) {
        *hold = (dg_policy_hold){.length = allowed, .wait = def->release_delay};
    } else if (solver->dt > hold->wait) {
        dg_damped eased = {hold->length, hold->speed, allowed};
        dg_damp_number(&eased, allowed, DG_DAMPING_SPRING, def->release_half_life,
                       solver->dt - hold->wait);
        *hold =
            (dg_policy_hold){.length = dg_clamp(eased.value, 0, allowed), .speed = eased.velocity};
    } else {
        hold->wait -= solver->dt;
    }
    hold->is_holding = hold->length < requested * (1 - POLICY_RELEASED);
    return hold->is_holding ? hold->length : allowed;
}

void dg_apply_distance_policy(dg_solver *solver, dg_scene_query *scene_query, const dg_scene *scene,
                              dg_shot *room) {
    const dg_shot *shot = solver->shot;
    const dg_collision_def *def = &solver->def->collision;
    bool has_policy = scene && scene->distance_policy;
    bool *is_holding = &solver->state->policy.is_holding;
    if (!has_policy && !*is_holding) return;
    double requested = vec3_distance(shot->eye, shot->pivot);
    bool applies = def->enabled && requested > solver->guard.margin;
    if (!applies || !def->ease_policy) *is_holding = false;
    if (!applies) return;

    scene_query->filter.mask = def->mask;
    double share = has_policy
                       ? dg_probe_policy(scene_query, scene, shot->pivot, shot->eye,
                                         dg_guard_for(&shot->lens, solver->aspect, def).radius)
                       : 1;
    if (def->ease_policy) share = ease_limit(solver, share * requested, requested) / requested;
    if (share == 1) return;
    if (room != shot) *room = *shot;
    room->eye = vec3_lerp(shot->pivot, shot->eye, share);
    room->shoulder = vec3_scale(shot->shoulder, share);
    solver->shot = room;
    if ((1 - share) * requested > solver->guard.margin / 2)
        solver->quality |= DG_QUALITY_COMPRESSED;
}
