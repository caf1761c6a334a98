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

static void place_group(dg_rig_step *step) {
    const dg_group_def *group = &step->def->group;
    const dg_look *look = &step->input->look;
    dg_shot *shot = &step->shot;
    dg_follow_locate(step, &step->input->follow, look->level);
    dg_follow_hang_boom(step);
    shot->subject = centre_of_group(&step->input->own.group);
    shot->subject_is_target = false;
    shot->subject_radius = 0;
    quat turn = group->use_aim ? dg_quat_yaw_pitch(look->yaw, look->pitch)
                               : dg_quat_yaw_pitch(group->yaw, group->pitch);
    shot->rotation = quat_mul(step->level, turn);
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
}

static void warp_group(const dg_rigid *warp, dg_live_rig *rig) {
    dg_group_members *group = &rig->input.own.group;
    dg_warp_direction(warp, &group->stride);
    for (uint32_t i = 0; i < group->count; i++) dg_warp_point(warp, &group->members[i].pivot);
}

static dg_offscreen first_lost_member(const dg_rig_step *step, vec3 eye, quat rotation) {
    const dg_group_members *group = &step->input->own.group;
    for (const dg_member *m = group->members; m < group->members + group->count; m++) {
        dg_fit_sphere sphere = {quat_unrotate(rotation, vec3_sub(m->pivot, eye)), m->radius};
        uint32_t edges = dg_edges_crossed(&step->shot.lens, step->input->aspect, sphere);
        if (m->presence == 1 && edges) return (dg_offscreen){m->id, edges};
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
                                           .bind = dg_bind_group};
DG_RECIPE_FEATURE(group, DG_RECIPE_GROUP, GROUP_RECIPE)
