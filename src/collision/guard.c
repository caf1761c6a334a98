#include "collision/guard.h"

#include "base/lens.h"

dg_guard dg_guard_for(const dg_lens *lens, double aspect, const dg_collision_def *collision) {
    double half_height = dg_lens_half_height(lens, lens->near_clip);
    vec3 near_corner = {half_height * aspect, half_height, lens->near_clip};
    return (dg_guard){.radius = dg_max(vec3_length(near_corner), collision->radius),
                      .margin = collision->margin};
}

dg_guard dg_recall_guard(dg_guard_memo *memo, const dg_lens *lens, double aspect,
                         const dg_collision_def *collision) {
    const dg_lens *last = &memo->lens;
    if (lens->projection != last->projection || lens->fov_y != last->fov_y ||
        lens->height != last->height || lens->near_clip != last->near_clip ||
        aspect != memo->aspect || collision->radius != memo->least_radius) {
        *memo = (dg_guard_memo){*lens, aspect, collision->radius,
                                dg_guard_for(lens, aspect, collision).radius};
    }
    return (dg_guard){.radius = memo->radius, .margin = collision->margin};
}

// The lead of the smallest guard, which holds the near plane and as much room all round the eye.
static double most_lead(const dg_guard *guard, const dg_shot *shot, const dg_rig_def *def) {
    double depth = shot->lens.near_clip;
    if (def->collision.radius > 0 || def->cutaway.enabled ||
        shot->lens.projection != DG_PROJECTION_PERSPECTIVE)
        return 0;
    double best = dg_min(depth, (guard->radius * guard->radius - depth * depth) / (4 * depth));
    // It fades out, so that the guard does not jump in a blend to a rig that re-aims.
    return best * dg_max(1 - dg_most_reaim(def->collision.reaim), 0);
}

dg_guard dg_lead_guard(dg_guard guard, const dg_shot *shot, const dg_rig_def *def, double lead) {
    if (lead <= 0) return guard;
    double to_corner = sqrt(guard.radius * guard.radius - lead * (2 * shot->lens.near_clip - lead));
    guard.radius =
        dg_max(to_corner, lead + shot->lens.near_clip) + lead * dg_most_reaim(def->collision.reaim);
    guard.lead = lead;
    guard.ahead = vec3_scale(quat_forward(shot->rotation), lead);
    return guard;
}

double dg_lead_for_boom(const dg_guard *guard, const dg_shot *shot, const dg_rig_def *def,
                        double least) {
    double lead = dg_max(shot->has_subject ? vec3_distance(shot->eye, shot->pivot) / 4 : 0, least);
    return lead > 0 ? dg_min(most_lead(guard, shot, def), lead) : 0;
}

double dg_lead_for_room(const dg_guard *guard, const dg_shot *shot, const dg_rig_def *def,
                        double radius) {
    double depth = shot->lens.near_clip;
    double spare = radius * radius - (guard->radius * guard->radius - depth * depth);
    return dg_clamp(depth - sqrt(dg_max(spare, 0)), 0, most_lead(guard, shot, def));
}
