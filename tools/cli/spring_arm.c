#include "cli/spring_arm.h"

#include <math.h>

static float free_fraction(const dg_world *world, const dg_query *arm) {
    dg_hit hit = {0};
    dg_query_result result = world ? dg_world_sweep(world, arm, &hit) : DG_QUERY_CLEAR;
    if (result == DG_QUERY_CLEAR) return 1;
    return result == DG_QUERY_HIT ? hit.fraction : 0;
}

static float fade_at(const dg_fade_def *fade, float distance) {
    if (distance >= fade->subject_start) return 0;
    if (distance <= fade->subject_end) return 1;
    float t = (fade->subject_start - distance) / (fade->subject_start - fade->subject_end);
    return t * t * (3 - 2 * t);
}

dg_sample spring_arm_sample(const dg_sample *ours, const dg_rig_def *rig, const dg_world *world) {
    dg_camera wanted = ours->blend.to;
    dg_dvec3 from = ours->pivot, to = wanted.pose.position;
    // Around the eye, this holds the same near plane.
    float lead = ours->guard_lead;
    float radius =
        sqrtf(ours->guard_radius * ours->guard_radius + lead * (2 * ours->lens.near_clip - lead));
    float kept = free_fraction(world, &(dg_query){.from = from, .to = to, .radius = radius});
    dg_dvec3 arm = {(to.x - from.x) * kept, (to.y - from.y) * kept, (to.z - from.z) * kept};

    dg_sample sample = *ours;
    sample.position = (dg_dvec3){from.x + arm.x, from.y + arm.y, from.z + arm.z};
    sample.rotation = wanted.pose.rotation;
    sample.lens = wanted.lens;
    sample.cutaway = (dg_cutaway_report){0};
    sample.distance = (float)hypot(hypot(arm.x, arm.y), arm.z);
    sample.subject_fade = fade_at(&rig->fade, sample.distance);
    return sample;
}
