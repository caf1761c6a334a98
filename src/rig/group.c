// The group recipe: looks at the members' weighted centre, and dollies or zooms to hold them all.
//
// That centre may be inside a wall, or under a hill. So the boom hangs from the heaviest member,
// which binding leaves in the input's `follow`, and only the view is composed about the centre.
#include "base/lens.h"
#include "rig/bind.h"
#include "rig/follow.h"
#include "rig/framing.h"

static uint32_t group_reads(const dg_rig_def *def) { return def->group.use_aim ? DG_READS_AIM : 0; }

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
static dg_fitted_view fit_group_about(const dg_rig_step *step, vec3 point) {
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
    return dg_fit_spheres(&problem, &step->def->group, &step->def->lens);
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

// The view may be steepened towards this pitch, in so many steps, to see over a wall. It looks from
// where the members will be after the time, in seconds, along lines of the radius, in metres.
static const double STEEPEST_PITCH = -89 * DG_DEGREE, RISE_FORESIGHT = 1.4, SIGHT_RADIUS = 0.25;
static const double GROUP_RISE_HALF_LIFE = 0.3;
enum { RISE_STEPS = 6, WATCHED_MEMBERS = 4 };

static quat group_view(const dg_rig_step *step, double rise) {
    const dg_group_def *group = &step->def->group;
    return quat_mul(step->level, dg_quat_yaw_pitch(group->yaw, group->pitch - rise));
}

static bool rise_shows(const dg_rig_step *step, dg_scene_query *scene_query, vec3 member,
                       int steps) {
    double rise = (step->def->group.pitch - STEEPEST_PITCH) * steps / RISE_STEPS;
    vec3 eye = vec3_along(step->shot.subject, quat_back(group_view(step, rise)),
                          vec3_distance(step->shot.eye, step->shot.subject));
    dg_contact wall = dg_probe_between(scene_query, DG_PURPOSE_FRAMING, member, eye, SIGHT_RADIUS);
    return !dg_is_blocked(&wall);
}

// The least rise, from `first` on, that shows a member. One under a roof is let be.
static int rise_to_see(const dg_rig_step *step, dg_scene_query *scene_query, vec3 member,
                       int first) {
    if (first == RISE_STEPS || rise_shows(step, scene_query, member, first) ||
        !rise_shows(step, scene_query, member, RISE_STEPS))
        return first;
    int steps = first + 1;
    while (steps < RISE_STEPS && !rise_shows(step, scene_query, member, steps)) steps++;
    return steps;
}

// The same for a member where he is, and where he soon will be.
static int rise_to_follow(const dg_rig_step *step, dg_scene_query *scene_query, vec3 member,
                          vec3 velocity, int first) {
    first = rise_to_see(step, scene_query, member, first);
    vec3 ahead = vec3_scale(vec3_across(velocity, step->shot.up), RISE_FORESIGHT);
    if (vec3_is_zero(ahead)) return first;
    dg_contact wall = dg_probe_between(scene_query, DG_PURPOSE_FRAMING, member,
                                       vec3_add(member, ahead), 2 * SIGHT_RADIUS);
    return rise_to_see(step, scene_query, vec3_add(member, vec3_limit(ahead, wall.distance)),
                       first);
}

// It watches the heaviest member, and those nearest to the camera, whom a wall hides first.
static double rise_over_walls(dg_rig_step *step) {
    const dg_group_members *group = &step->input->own.group;
    dg_scene_query *scene_query = dg_scene_for_framing(step);
    int steps = scene_query
                    ? rise_to_follow(step, scene_query, step->shot.pivot, step->shot.velocity, 0)
                    : 0;
    vec3 back = quat_back(group_view(step, 0));
    uint32_t watched = 0;
    for (int round = 1; scene_query && round < WATCHED_MEMBERS; round++) {
        const dg_member *nearest = NULL;
        for (const dg_member *m = group->members; m < group->members + group->count; m++) {
            if (dg_has_left(m) || watched >> (m - group->members) & 1 ||
                vec3_equal(m->pivot, step->shot.pivot))
                continue;
            if (!nearest || vec3_dot(vec3_sub(m->pivot, nearest->pivot), back) > 0) nearest = m;
        }
        if (!nearest) break;
        watched |= 1u << (nearest - group->members);
        steps =
            rise_to_follow(step, scene_query, nearest->pivot, vec3_widen(nearest->velocity), steps);
    }
    // One more step keeps the boom from grazing the wall, which would shorten it.
    steps += steps > 0 && steps < RISE_STEPS;
    double need = dg_max(step->def->group.pitch - STEEPEST_PITCH, 0) * steps / RISE_STEPS;
    return dg_ease_reserve(step, &step->state->own.group.rise, need, GROUP_RISE_HALF_LIFE);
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
                         : group_view(step, 0);
    show_group(step, shot->subject, fit_group_about(step, shot->subject));
    double rise = group->use_aim ? 0 : rise_over_walls(step);
    if (rise == 0) return;
    shot->rotation = group_view(step, rise);
    show_group(step, shot->subject, fit_group_about(step, shot->subject));
}

// The fit gives the lens together with the eye.
static void frame_group(dg_rig_step *step) { (void)step; }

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
    dg_fitted_view fit = fit_group_about(step, point);
    if (fit.is_limited) step->quality |= DG_QUALITY_FRAMING_LIMITED;

    // A live edit may change the kind of lens, and with it what the spread means.
    bool flat = step->def->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    if (flat != state->is_orthographic) state->spread = dg_damped_at(fit.spread);
    state->is_orthographic = flat;
    fit.distance = ease_fit(step, &state->distance, fit.distance);
    fit.spread = ease_fit(step, &state->spread, fit.spread);
    show_group(step, point, fit);
    keep_heaviest(step);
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
                                           .frame = frame_group,
                                           .damp = damp_group,
                                           .warp = warp_group,
                                           .other_offscreen = first_lost_member,
                                           .missing = dg_missing_members,
                                           .bind = dg_bind_group,
                                           .has_own_lens = true,
                                           .has_boom = true};
DG_RECIPE_FEATURE(group, DG_RECIPE_GROUP, GROUP_RECIPE)
