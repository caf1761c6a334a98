// The ground under the subject, and ahead of the view. Lengths are metres, for a person.
#include "assist/assist.h"

// The ground is sampled this far ahead, and no deeper than this.
static const double SAMPLES_AHEAD[] = {1.8, 3.6};
static const double DEEPEST_GROUND = 6;

// A slope that is gentler than the first is level, and a drop that is steeper than the second is a
// ledge.
static const double LEVEL_GROUND = 4 * DG_DEGREE, LEDGE_DROP = 42 * DG_DEGREE;

static double depth_of_ground(const dg_assist_job *job, vec3 from, double most) {
    dg_contact ground = dg_probe_sweep(job->scene_query, DG_PURPOSE_FRAMING, from,
                                       vec3_scale(job->rig->shot.up, -1), most, 0);
    return dg_is_clear(&ground) || dg_is_hit(&ground) ? ground.distance : -1;
}

static double height_of_pivot(const dg_assist_job *job) {
    const dg_subject *subject = &job->rig->input->follow;
    return subject->is_centered
               ? job->rig->def->follow.pivot_height
               : vec3_dot(vec3_sub(job->rig->shot.pivot, subject->position), job->rig->shot.up);
}

// A sphere as wide as the body stands on a stair's edge as the body does.
double dg_measure_altitude(const dg_assist_job *job) {
    const dg_assist_def *def = job->def;
    const dg_shot *shot = &job->rig->shot;
    if (!job->scene_query || def->jump_height + def->slope + def->ledge == 0) return 0;
    double radius = 0.15 * job->size;
    double height = height_of_pivot(job) - vec3_dot(vec3_sub(shot->pivot, shot->body), shot->up);
    dg_contact ground =
        dg_probe_sweep(job->scene_query, DG_PURPOSE_FRAMING, shot->body, vec3_scale(shot->up, -1),
                       dg_max(height, 0) + 2 * job->size + def->jump_height, radius);
    return dg_max(ground.distance + radius - height, 0);
}

// The slope from the ground under the subject to the ground some way ahead.
static double slope_at(const dg_assist_job *job, vec3 heading, double run, double height) {
    double depth = depth_of_ground(job, vec3_along(job->rig->shot.pivot, heading, run),
                                   height + DEEPEST_GROUND * job->size);
    return depth < 0 ? 0 : dg_atan2(height - depth, run);
}

double dg_tilt_for_terrain(const dg_assist_job *job, const dg_shot *shot) {
    const dg_assist_def *def = job->def;
    if (!job->scene_query || def->slope + def->ledge == 0) return 0;
    vec3 heading = dg_heading_of(shot);
    double height = height_of_pivot(job) + job->altitude;
    dg_contact ahead = dg_probe_sweep(job->scene_query, DG_PURPOSE_FRAMING, shot->pivot, heading,
                                      SAMPLES_AHEAD[1] * job->size, 0);

    double slopes[2], drop = 0;
    for (int i = 0; i < 2; i++) {
        double run = dg_min(SAMPLES_AHEAD[i] * job->size, 0.95 * ahead.distance);
        slopes[i] = run > job->size / 2 ? slope_at(job, heading, run, height) : 0;
        drop += dg_clamp(-slopes[i] / LEDGE_DROP * 4 - 3, 0, 1) / 2;
    }
    // A crate or a pit shows in only one of the two.
    double slope = slopes[0] * slopes[1] <= 0 ? 0 : slopes[fabs(slopes[1]) < fabs(slopes[0])];
    slope -= dg_clamp(slope, -LEVEL_GROUND, LEVEL_GROUND);
    return dg_min(def->slope * dg_max(slope, -LEDGE_DROP), drop > 0 ? -drop * def->ledge : DG_PI);
}
