// The group recipe: looks at the members' weighted centre, and dollies or zooms to hold them all.
//
// That centre may be inside a wall, or under a hill. So the boom hangs from the heaviest member,
// which binding leaves in the input's `follow`, and only the view is composed about the centre.
#include "base/lens.h"
#include "rig/bind.h"
#include "rig/follow.h"
#include "rig/framing.h"

// Under a roof the view is no steeper than this, and its eye lies between these distances, in
// heights of a pivot. It then fits through a door behind the heaviest member.
static const double DUCKED_PITCH = -12 * DG_DEGREE, NEAREST_DUCKED = 3.5, FURTHEST_DUCKED = 9;
static const double DUCK_HALF_LIFE = 0.33, SQUEEZE_FORESIGHT = 0.7;

static uint32_t group_reads(const dg_rig_def *def) { return def->group.use_aim ? DG_READS_AIM : 0; }

static double size_of_member(const dg_rig_step *step) {
    return dg_max(step->def->follow.pivot_height, 1);
}

// Influence is relative to the strongest, so that a group made only of newcomers still has a size.
static void weigh_presence(const dg_group_members *group, double influence[DG_MAX_GROUP_MEMBERS]) {
    double strongest = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        influence[i] = dg_smoothstep(fabsf(group->members[i].presence));
        strongest = dg_max(strongest, influence[i]);
    }
    for (uint32_t i = 0; i < group->count; i++)
        influence[i] = strongest > 0 ? influence[i] / strongest : 1;
}

static vec3 centre_of_group(const dg_group_members *group) {
    double influence[DG_MAX_GROUP_MEMBERS];
    weigh_presence(group, influence);
    vec3 origin = group->members[0].pivot;
    vec3 sum = VEC3_ZERO;
    double total = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        double weight = group->members[i].weight * influence[i];
        sum = vec3_along(sum, vec3_sub(group->members[i].pivot, origin), weight);
        total += weight;
    }
    return vec3_along(origin, sum, 1 / total);
}

// A fading member shrinks into the centre, where it asks for nothing.
static dg_fitted_view fit_group_about(const dg_rig_step *step, vec3 point, double duck) {
    const dg_group_members *group = &step->input->own.group;
    double influence[DG_MAX_GROUP_MEMBERS];
    weigh_presence(group, influence);
    dg_fit_problem problem = {.count = group->count,
                              .home = dg_composition_point(&step->def->framing),
                              .aspect = step->input->aspect};
    for (uint32_t i = 0; i < group->count; i++) {
        const dg_member *member = &group->members[i];
        vec3 at = vec3_lerp(step->shot.subject, member->pivot, influence[i]);
        problem.spheres[i] =
            (dg_fit_sphere){quat_unrotate(step->shot.rotation, vec3_sub(at, point)),
                            dg_max(member->radius, step->def->group.min_radius) * influence[i]};
    }
    // Under a roof there is no room to draw back, so the lens does more of the work.
    dg_group_def limits = step->def->group;
    dg_lens lens = step->def->lens;

    if (duck > 0 && limits.fit == DG_GROUP_FIT_BOTH) {
        lens.fov_y += (float)(duck * dg_max(limits.fov_y_max - lens.fov_y, 0));
        limits.distance_min -=
            (float)(duck * dg_max(limits.distance_min - NEAREST_DUCKED * size_of_member(step), 0));
    }
    return dg_fit_spheres(&problem, &limits, &lens);
}

// From the view's axis to the composition point, at a depth.
static vec3 group_composition(const dg_rig_step *step, double depth) {
    dg_place home = dg_composition_point(&step->def->framing);
    double half_height = dg_lens_half_height(&step->shot.lens, depth);
    return (vec3){home.x * half_height * step->input->aspect, home.y * half_height, 0};
}

static void show_group(dg_rig_step *step, vec3 point, dg_fitted_view fit) {
    dg_shot *shot = &step->shot;
    shot->lens = step->def->lens;
    if (shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC) {
        shot->lens.height = (float)(2 * fit.spread);
    } else {
        shot->lens.fov_y = (float)dg_clamp(2 * dg_atan2(fit.spread, 1), DG_MIN_FOV, DG_MAX_FOV);
    }
    vec3 back = vec3_sub((vec3){0, 0, fit.distance}, group_composition(step, fit.distance));
    shot->eye = vec3_add(point, quat_rotate(shot->rotation, back));
}

// A wall is seen over from the rungs of a ladder. The lower ones steepen the view towards this
// pitch, and each of the upper ones adds these doublings to its distance.
static const double STEEPEST_PITCH = -89 * DG_DEGREE, CLIMB_PER_RUNG = 0.6;
enum { RISE_RUNGS = 6, TOP_RUNG = 9, WATCHED_MEMBERS = 4 };

// It looks from where the members will be after the time, in seconds, along lines of the radius, in
// metres.
static const double RISE_FORESIGHT = 1.4, SIGHT_RADIUS = 0.25;
static const double GROUP_RISE_HALF_LIFE = 0.3;

static quat group_view(const dg_rig_step *step, double pitch) {
    return quat_mul(step->level, dg_quat_yaw_pitch(step->def->group.yaw, pitch));
}

static double rise_of(const dg_rig_step *step, int rung) {
    return dg_max(step->def->group.pitch - STEEPEST_PITCH, 0) * dg_min(rung, RISE_RUNGS) /
           RISE_RUNGS;
}

static double climb_of(int rung) { return CLIMB_PER_RUNG * dg_max(rung - RISE_RUNGS, 0); }

static double climbed(const dg_rig_step *step, double distance, double doublings) {
    return dg_max(dg_min(distance * dg_exp(doublings * DG_LN2), step->def->group.distance_max),
                  distance);
}

static bool rung_shows(const dg_rig_step *step, vec3 member, int rung) {
    const dg_shot *shot = &step->shot;
    quat view =
        rung ? group_view(step, step->def->group.pitch - rise_of(step, rung)) : shot->rotation;
    vec3 eye = vec3_along(shot->subject, quat_back(view),
                          climbed(step, vec3_distance(shot->eye, shot->subject), climb_of(rung)));
    dg_contact wall =
        dg_probe_between(step->scene_query, DG_PURPOSE_FRAMING, member, eye, SIGHT_RADIUS);
    return !dg_is_hit(&wall);
}

// Raises `rung` to the lowest that shows a member. False if none does, as under a roof.
static bool climb_to_see(const dg_rig_step *step, vec3 member, int *rung) {
    int top = step->def->group.use_aim ? 0 : TOP_RUNG;
    if (rung_shows(step, member, *rung)) return true;
    if (*rung == top || !rung_shows(step, member, top)) return false;
    while (++*rung < top && !rung_shows(step, member, *rung)) continue;
    return true;
}

// The same for a member where he is, and at some places on the way that he is going.
static bool climb_to_follow(const dg_rig_step *step, vec3 member, vec3 velocity, int places,
                            int *rung) {
    bool is_shown = climb_to_see(step, member, rung);
    vec3 soon = dg_pivot_ahead(step, member, velocity, RISE_FORESIGHT, 1.2 * SIGHT_RADIUS);
    for (int i = 1; i <= places && !vec3_equal(soon, member); i++)
        is_shown &= climb_to_see(step, vec3_lerp(member, soon, (double)i / places), rung);
    return is_shown;
}

// It watches those nearest to the camera, whom a wall hides first.
static void climb_for_others(const dg_rig_step *step, int *rung) {
    const dg_group_members *group = &step->input->own.group;
    vec3 back = quat_back(step->shot.rotation);
    uint32_t watched = 0;
    for (int round = 1; round < WATCHED_MEMBERS; round++) {
        const dg_member *nearest = NULL;
        for (const dg_member *m = group->members; m < group->members + group->count; m++) {
            if (dg_has_left(m) || watched >> (m - group->members) & 1 ||
                vec3_equal(m->pivot, step->shot.pivot))
                continue;
            if (!nearest || vec3_dot(vec3_sub(m->pivot, nearest->pivot), back) > 0) nearest = m;
        }
        if (!nearest) return;
        watched |= 1u << (nearest - group->members);
        climb_to_follow(step, nearest->pivot, vec3_widen(nearest->velocity), 1, rung);
    }
}

static void answer_walls(const dg_rig_step *step) {
    dg_group_state *state = &step->state->own.group;
    int rung = 0;
    bool is_covered = dg_scene_for_framing(step) &&
                      !climb_to_follow(step, step->shot.pivot, step->shot.velocity, 4, &rung);
    if (dg_scene_for_framing(step) && !is_covered) climb_for_others(step, &rung);
    // One more rung keeps the boom from grazing the wall, which would shorten it.
    rung = is_covered ? 0 : rung + (rung > 0 && rung < TOP_RUNG);
    dg_ease_reserve(step, &state->rise, rise_of(step, rung), GROUP_RISE_HALF_LIFE);
    dg_ease_reserve(step, &state->climb, climb_of(rung), GROUP_RISE_HALF_LIFE);
    dg_ease_reserve(step, &state->duck, is_covered, DUCK_HALF_LIFE);
}

// Draws the eye in towards the heaviest member, ahead of the walls that will hide him, and brings
// him nearer to the middle as it does.
static void squeeze_under_roof(dg_rig_step *step) {
    dg_group_state *state = &step->state->own.group;
    dg_shot *shot = &step->shot;
    vec3 arm = vec3_sub(shot->eye, shot->pivot);
    double length = vec3_length(arm), free = length;
    if (state->duck.amount.goal > 0 && dg_scene_for_framing(step)) {
        vec3 soon = dg_pivot_ahead(step, shot->pivot, shot->velocity, SQUEEZE_FORESIGHT,
                                   1.2 * SIGHT_RADIUS);
        free = dg_min(length, FURTHEST_DUCKED * size_of_member(step));
        dg_contact wall = dg_probe_sweep(step->scene_query, DG_PURPOSE_FRAMING, soon,
                                         vec3_direction(arm, shot->up), free, SIGHT_RADIUS);
        if (dg_is_hit(&wall))
            free = dg_clamp(NEAREST_DUCKED * size_of_member(step), wall.distance, free);
    }
    double need = free < length ? dg_log(length / free) / DG_LN2 : 0;
    double doublings = dg_ease_reserve(step, &state->squeeze, need, DUCK_HALF_LIFE);
    if (doublings == 0) return;
    double share = dg_exp(-doublings * DG_LN2), across = share * (1 + share) / 2;
    vec3 at = quat_unrotate(shot->rotation, arm);
    shot->eye =
        vec3_add(shot->pivot,
                 quat_rotate(shot->rotation, (vec3){at.x * across, at.y * across, at.z * share}));
    // From the first sign of it, he is the one whom the boom keeps on screen.
    shot->subject = vec3_lerp(shot->subject, shot->pivot, dg_min(4 * doublings, 1));
}

static void place_group(dg_rig_step *step) {
    const dg_group_def *group = &step->def->group;
    const dg_look *look = &step->input->look;
    dg_shot *shot = &step->shot;
    dg_follow_locate(step, &step->input->follow, look->level);
    dg_follow_hang_boom(step);
    shot->subject = centre_of_group(&step->input->own.group);
    shot->subject_is_target = false;
    shot->subject_radius = 0;
    shot->rotation = group->use_aim
                         ? quat_mul(step->level, dg_quat_yaw_pitch(look->yaw, look->pitch))
                         : group_view(step, group->pitch);
    show_group(step, shot->subject, fit_group_about(step, shot->subject, 0));
    answer_walls(step);
    const dg_group_state *state = &step->state->own.group;
    double pitch = dg_lerp(group->pitch - state->rise.amount.value,
                           dg_max(group->pitch, DUCKED_PITCH), state->duck.amount.value);
    if (pitch == group->pitch || group->use_aim) return;
    shot->rotation = group_view(step, pitch);
    show_group(step, shot->subject, fit_group_about(step, shot->subject, state->duck.amount.value));
}

// The zones are measured on the undamped fit, since the damped one depends on them.
static vec3 slide_group(dg_rig_step *step, vec3 point) {
    const dg_shot *shot = &step->shot;
    dg_subject whole = {.velocity = step->input->own.group.stride, .velocity_is_measured = true};
    double depth = quat_unrotate(shot->rotation, vec3_sub(shot->eye, shot->subject)).z;
    vec3 on_axis = dg_frame_by_sliding(step, point, dg_look_ahead(step, &whole), shot->rotation,
                                       dg_lens_half_height(&shot->lens, depth));
    return vec3_add(on_axis, quat_rotate(shot->rotation, group_composition(step, depth)));
}

static double ease_fit(const dg_rig_step *step, dg_damped *size, double goal) {
    const dg_group_def *group = &step->def->group;
    if (step->input->prime) *size = dg_damped_at(goal);
    bool widens = goal + size->goal > 2 * size->value;
    dg_damp_number(size, goal, DG_DAMPING_EXPONENTIAL,
                   widens ? group->widen_half_life : group->tighten_half_life, step->input->dt);
    return size->value;
}

// When the limits cannot hold everyone, the view slides as far as keeps the heaviest member.
static void keep_heaviest(dg_rig_step *step) {
    dg_shot *shot = &step->shot;
    vec3 at = quat_unrotate(shot->rotation, vec3_sub(shot->pivot, shot->eye));
    bool is_flat = shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    double behind = is_flat ? 0 : dg_max(at.z + step->def->group.distance_min / 2, 0);
    double y = (1 - step->def->group.padding) * dg_lens_half_height(&shot->lens, behind - at.z);
    double x = y * step->input->aspect;
    vec3 excess = {at.x - dg_clamp(at.x, -x, x), at.y - dg_clamp(at.y, -y, y), behind};
    shot->eye = vec3_add(shot->eye, quat_rotate(shot->rotation, excess));
}

// The fit is made about the lagging centre, so that its lag pushes nobody off screen.
static void damp_group(dg_rig_step *step) {
    dg_group_state *state = &step->state->own.group;
    vec3 point = dg_follow_damp(step);
    if (dg_framing_is_used(step->def)) point = slide_group(step, point);
    dg_fitted_view fit = fit_group_about(step, point, state->duck.amount.value);
    if (fit.is_limited) step->quality |= DG_QUALITY_FRAMING_LIMITED;

    // A live edit may change the kind of lens, and with it what the spread means.
    bool flat = step->def->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    if (flat != state->is_orthographic) state->spread = dg_damped_at(fit.spread);
    state->is_orthographic = flat;
    fit.distance = ease_fit(step, &state->distance, fit.distance);
    fit.spread = ease_fit(step, &state->spread, fit.spread);
    fit.distance = climbed(step, fit.distance, state->climb.amount.value);
    show_group(step, point, fit);
    keep_heaviest(step);
    squeeze_under_roof(step);
}

static void warp_group(const dg_rigid *warp, dg_live_rig *rig) {
    dg_group_members *group = &rig->input.own.group;
    dg_warp_direction(warp, &group->stride);
    for (dg_member *m = group->members; m < group->members + group->count; m++) {
        dg_warp_point(warp, &m->pivot);
        m->velocity = vec3_narrow(quat_rotate(warp->rotation, vec3_widen(m->velocity)));
    }
}

static dg_offscreen first_lost_member(const dg_rig_step *step, vec3 eye, quat rotation) {
    const dg_group_members *group = &step->input->own.group;
    for (const dg_member *m = group->members; m < group->members + group->count; m++) {
        dg_fit_sphere sphere = {quat_unrotate(rotation, vec3_sub(m->pivot, eye)), m->radius};
        uint32_t edges = dg_edges_crossed(&step->shot.lens, step->input->aspect, sphere);
        if (m->presence == 1 && edges && m->id < DG_CROWD_ID) return (dg_offscreen){m->id, edges};
    }
    return (dg_offscreen){0};
}

static const dg_recipe_ops GROUP_RECIPE = {.also_reads = group_reads,
                                           .place = place_group,

                                           .damp = damp_group,
                                           .warp = warp_group,
                                           .other_offscreen = first_lost_member,
                                           .missing = dg_missing_members,
                                           .bind = dg_bind_group,
                                           .has_own_lens = true,
                                           .has_boom = true};
DG_RECIPE_FEATURE(group, DG_RECIPE_GROUP, GROUP_RECIPE)
