// A blend whose way is blocked. It goes round, or if there is no way round, cuts at its start.
//
// Two shots that hang from one subject need none of this, since the boom keeps them on its side of
// every wall. Any other blend looks along the rest of its path in each frame. Once that is blocked,
// the eye leaves it and flies by waypoints, with no boom, to where collision would put the new
// shot.
#include "base/lens.h"
#include "base/linked.h"
#include "blend/blend.h"

// The rest of a blend's path is checked as this many straight legs.
enum { LOOK_AHEAD_LEGS = 5 };

// The queries that a detour needs: for its goal, and for the least of searches.
enum { DETOUR_QUERIES = DG_RESERVED_QUERIES + 8 };

// Radians a second that keeping the subject in its place may add to the view's turn.
static const double FASTEST_TRACKING = 360 * DG_DEGREE;

static bool may_need_detour(const dg_blend_mix_job *job) {
    bool on_one_boom = job->rigs->blend->shares_subject && job->from->mounted == 0 &&
                       job->to->mounted == 0 && job->merged->shot.flatness == 0;
    // A cutaway's eye belongs inside the walls.
    bool cuts_away =
        job->rigs->outgoing.def->cutaway.enabled || job->rigs->live.def->cutaway.enabled;
    return !on_one_boom && !cuts_away && job->merged->def->collision.enabled &&
           job->scene_query->scene;
}

static bool meets_wall(const dg_way_finder *finder, vec3 from, vec3 to) {
    if (vec3_equal(from, to)) return false;
    dg_contact contact =
        dg_probe_between(finder->scene_query, DG_PURPOSE_DETOUR, from, to, finder->radius);
    return dg_is_blocked(&contact);
}

// Whether anything lies on the eye's way from here, or would shorten the boom along it.
static bool path_is_blocked(const dg_blend_mix_job *job, const dg_way_finder *finder, vec3 last) {
    const dg_blend *blend = job->rigs->blend;
    dg_blend_route route = blend->route;
    for (int leg = 1; leg <= LOOK_AHEAD_LEGS; leg++) {
        dg_shot shot;
        double weight = dg_lerp(blend->weight, 1, (double)leg / LOOK_AHEAD_LEGS);
        dg_mix_shots(job->from, job->to, weight, &route, &shot);
        if (meets_wall(finder, last, shot.eye) || meets_wall(finder, shot.pivot, shot.eye))
            return true;
        last = shot.eye;
    }
    return false;
}

// The view goes a share of the way from the last frame's to the goal's, as in a framed blend, and
// then turns to keep the subject where that would have had it.
static quat turn_view(const dg_blend_mix_job *job, const dg_shot *goal, double share, vec3 eye) {
    const dg_detour *detour = &job->rigs->blend->detour;
    dg_shot last = job->merged->shot;
    last.eye = vec3_sub(last.subject, detour->to_subject);
    last.rotation = detour->rotation;
    last.lens = job->last->lens;
    dg_shot mixed;
    dg_mix_shots(&last, goal, share, &(dg_blend_route){.path = DG_BLEND_FRAMED}, &mixed);
    if (!job->from->has_subject || !goal->has_subject) return mixed.rotation;

    mixed.eye = vec3_add(mixed.eye, vec3_sub(last.subject, mixed.subject));
    mixed.subject = last.subject;
    double slide = vec3_angle(vec3_sub(mixed.subject, mixed.eye), vec3_sub(mixed.subject, eye));
    double most = FASTEST_TRACKING * job->rigs->dt;
    if (slide > most) {
        vec3 planned = vec3_sub(mixed.eye, mixed.subject);
        quat turn =
            dg_quat_between(vec3_direction(planned, VEC3_BACK),
                            vec3_direction(vec3_sub(eye, mixed.subject), VEC3_BACK), mixed.up);
        turn = dg_quat_mix(QUAT_IDENTITY, turn, most / slide);
        eye = vec3_add(mixed.subject, quat_rotate(turn, planned));
    }
    return dg_reaim(&mixed, eye, VEC3_ZERO, 1);
}

// Where collision would put the live rig's shot if there were no blend. Every query comes out of
// the optional ones, since the reserved ones are for the published eye.
static bool find_goal(const dg_blend_mix_job *job, const dg_rig_def *def, dg_shot *goal) {
    const dg_checked_frame *frame = job->frame;
    dg_scene_query optional = *job->scene_query;
    optional.budget = optional.used + optional.optional_left;
    optional.optional_left -= DG_RESERVED_QUERIES;
    *goal = *job->to;
    if (frame->given->edit)
        goal->eye = vec3_add(goal->eye, dg_edit_offset(frame->given->edit, frame->converter, goal));
    dg_solver solver = {
        .shot = goal,
        .def = def,
        .guard = dg_guard_for(&goal->lens, frame->aspect, &def->collision),
        .aspect = frame->aspect,
        .scene_query = optional.scene && def->collision.enabled ? &optional : NULL,
        .dt = job->rigs->dt,
        .elapsed = job->rigs->elapsed,
        .state = &job->rigs->blend->detour.goal_boom,
    };
    dg_shot shortened;
    dg_apply_distance_policy(&solver, &optional, frame->given->scene, &shortened);
    bool is_solved = dg_solve(&solver);
    job->scene_query->optional_left -= optional.used - job->scene_query->used;
    job->scene_query->used = optional.used;
    job->scene_query->problem = optional.problem;

    goal->rotation = dg_reaim(goal, solver.eye, solver.pivot_shift, def->collision.reaim);
    goal->eye = solver.eye;
    return is_solved;
}

static void start_detour(const dg_blend_mix_job *job) {
    dg_blend *blend = job->rigs->blend;
    dg_detour *detour = &blend->detour;
    detour->is_active = true;
    const dg_shot_edit *edit = job->frame->given->edit;
    quat view = job->last->rotation;
    detour->rotation = edit ? dg_unedited_view(edit, job->merged->shot.up, view) : view;
    detour->to_subject = vec3_sub(job->merged->shot.subject, job->last->eye);
    // The last eye already holds all that was done to the old shot.
    double lead = job->collision->boom.extension.lead;
    *job->collision = (dg_collision_state){
        .boom = {.has_eye = true, .eye = job->last->eye, .extension.lead = lead}};
    detour->way.points[0] = job->last->eye;
    blend->shares_subject = blend->shares_aim = false;
}

// On the way to or from an orthographic lens, the eye goes many times as far from its subject. As
// in a framed blend, it does that in log scale.
static double share_of_way(const dg_detour *detour, double distance, double share) {
    double ratio = distance / dg_max(vec3_length(detour->to_subject), 1e-9);
    return ratio > 1e-9 && fabs(ratio - 1) > 1e-6 ? (dg_pow(ratio, share) - 1) / (ratio - 1)
                                                  : share;
}

// There the lens makes up for the way round too, so that the subject's size goes steadily.
static void hold_size(const dg_blend_mix_job *job, const dg_lens *goal, double distance,
                      double share, dg_shot *shot) {
    double least = shot->lens.near_clip;
    double last = dg_lens_half_height(
        &job->last->lens, dg_max(vec3_length(job->rigs->blend->detour.to_subject), least));
    double wanted = dg_lens_half_height(goal, dg_max(distance, least));
    double fov =
        2 * dg_atan2(last * dg_pow(wanted / last, share), vec3_distance(shot->subject, shot->eye));
    shot->lens.fov_y = (float)dg_clamp(fov, 1e-6, DG_MAX_FOV);
}

static void fly_detour(const dg_blend_mix_job *job, const dg_way_finder *finder,
                       const dg_shot *goal, vec3 goal_step) {
    dg_blend *blend = job->rigs->blend;
    dg_detour *detour = &blend->detour;
    double left = 1 - detour->weight;
    double share = left > 0 ? dg_clamp((blend->weight - detour->weight) / left, 0, 1) : 1;
    dg_shot *shot = &job->merged->shot;
    bool flattens = shot->flatness > 0 && shot->has_subject;
    double distance = vec3_distance((goal->has_subject ? goal : shot)->subject, goal->eye);
    // The further the blend has got, the more the eye moves with its goal, as in any other.
    dg_follow_way(finder, &detour->way, flattens ? share_of_way(detour, distance, share) : share,
                  vec3_scale(goal_step, (1 - share) * detour->weight));

    vec3 eye = detour->way.points[0];
    shot->rotation = detour->rotation = turn_view(job, goal, share, eye);
    shot->eye = shot->pivot = shot->body = eye;
    shot->shoulder = VEC3_ZERO;
    shot->mounted = 0;
    if (flattens) hold_size(job, &goal->lens, distance, share, shot);
    detour->to_subject = vec3_sub(shot->subject, eye);
}

// False if the blend should be a cut instead.
static bool go_round(const dg_blend_mix_job *job, const dg_rig_def *def, bool is_starting) {
    dg_detour *detour = &job->rigs->blend->detour;
    const dg_shot *from = job->from, *to = job->to;
    vec3 eye = job->last->eye;
    dg_guard guard =
        dg_guard_for(&job->merged->shot.lens, job->frame->aspect, &job->merged->def->collision);
    dg_way_finder finder = {
        .scene_query = job->scene_query,
        .radius = guard.radius,
        .up = job->merged->shot.up,
        .start_subject = from->has_subject ? from->subject : to->pivot,
        .goal_subject = to->has_subject ? to->subject : from->pivot,
    };
    job->scene_query->filter.mask = job->scene_query->scene ? job->merged->def->collision.mask : 0;
    // A boom's guard is ahead of its eye, which may be nearer to a wall than a detour's can.
    bool was_led = !detour->is_active && job->collision->boom.extension.lead > 0;
    dg_way_finder path_test = finder;
    if (was_led) path_test.radius = job->merged->shot.lens.near_clip;
    if (!detour->is_active && !path_is_blocked(job, &path_test, eye)) return true;
    if (was_led)
        eye =
            dg_depenetrate(job->scene_query, DG_PURPOSE_DETOUR, eye, dg_guard_reach(&guard)).centre;

    if (job->scene_query->optional_left < DETOUR_QUERIES) {
        detour->is_active = false;
        // A rig that has just started may have spent them on settling, so the next update decides.
        bool waits = job->rigs->blend_has_begun &&
                     job->scene_query->budget >= DG_RESERVED_QUERIES + DETOUR_QUERIES;
        if (waits) job->rigs->blend->route.chosen = false;
        return waits || !is_starting;
    }

    dg_shot goal;
    if (!detour->is_active) detour->goal_boom = (dg_boom_state){0};
    bool has_goal = find_goal(job, def, &goal);
    vec3 goal_step = VEC3_ZERO;
    if (detour->is_active) {
        vec3 last_goal = detour->way.points[detour->way.count - 1];
        if (has_goal && dg_move_goal(&finder, &detour->way, goal.eye))
            goal_step = vec3_sub(goal.eye, last_goal);
    } else if (has_goal && dg_find_way(&finder, eye, goal.eye, &detour->way)) {
        start_detour(job);
    } else {
        return !is_starting;
    }
    fly_detour(job, &finder, &goal, goal_step);
    return true;
}

bool dg_clear_blend_path(const dg_blend_mix_job *job, const dg_rig_def *def, bool is_starting) {
    dg_blend *blend = job->rigs->blend;
    bool blends = true;
    if (job->is_cut)
        blend->detour.is_active = false;
    else if (DG_LINKS(boom) && (blend->detour.is_active || may_need_detour(job)))
        blends = go_round(job, def, is_starting);
    blend->detour.weight = blend->weight;
    return blends;
}
