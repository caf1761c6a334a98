// Between perspective and orthographic. The blend and collision see an ordinary perspective shot.
// Its eye is then drawn back and its lens narrowed to match, as in a dolly zoom, while its near
// plane stays where it was: so nothing behind the safe eye is ever drawn.
#include "base/lens.h"
#include "blend/blend.h"

// Half of what the narrowest lens shows at a depth of 1, which is a fifth of a degree in all. The
// last step to parallel lines then moves nothing near the subject by more than a pixel or two.
static const double NARROWEST = 0.1 * DG_DEGREE;

dg_shot dg_in_perspective(const dg_shot *shot, const dg_shot *other) {
    const dg_shot *watcher = shot->has_subject ? shot : other;
    double half_height = shot->lens.height / 2.0;
    double depth =
        watcher->has_subject ? dg_depth_of(watcher->subject, shot->eye, shot->rotation) : 0;
    if (depth <= 2 * shot->lens.near_clip)
        depth = other->flat_depth > 0 ? other->flat_depth
                                      : half_height / dg_lens_half_height(&other->lens, 1);
    dg_shot out = *shot;
    out.lens.projection = other->lens.projection;
    out.lens.fov_y = (float)dg_clamp(2 * dg_atan2(half_height, depth), 1e-6, DG_MAX_FOV);
    out.flatness = 1;
    out.flat_depth = depth;
    return out;
}

// How much of a radius is free about the middle of the near plane.
static double room_at_near_plane(const dg_flatten_job *job, double radius) {
    const dg_lens_pose *pose = job->drawn;
    vec3 middle = vec3_along(pose->eye, quat_forward(pose->rotation), pose->lens.near_clip);
    double margin = job->merged->def->collision.margin / 2;
    dg_contact wall =
        dg_probe_overlap(job->scene_query, DG_PURPOSE_FRAMING, middle, radius + margin);
    return dg_is_clear(&wall) ? radius : dg_is_hit(&wall) ? dg_max(radius - wall.depth, 0) : 0;
}

dg_status dg_flatten_lens(const dg_flatten_job *job) {
    const dg_shot *shot = &job->merged->shot;
    const dg_collision_def *collision = &job->merged->def->collision;
    dg_lens_pose *drawn = job->drawn;
    double near_clip = drawn->lens.near_clip;
    double depth = shot->has_subject ? dg_depth_of(shot->subject, drawn->eye, drawn->rotation) : 0;
    if (depth <= 2 * near_clip) depth = dg_max(shot->flat_depth, 2 * near_clip);
    double wide = dg_lens_half_height(&drawn->lens, 1), half_height = wide * depth;
    double spread = dg_clamp(wide * (1 - shot->flatness), dg_min(NARROWEST, wide), wide);

    // The near plane grows towards the size of the whole picture, as far as it has room.
    double diagonal = sqrt(1 + job->aspect * job->aspect);
    double radius = diagonal * (half_height - (depth - near_clip) * spread);
    *job->flatness = shot->flatness;
    if (job->scene_query->scene && collision->enabled) {
        job->scene_query->filter.mask = collision->mask;
        double room = room_at_near_plane(job, radius);

        if (room < radius) {
            radius = room;
            spread = (half_height - room / diagonal) / (depth - near_clip);
            *job->flatness = dg_max(1 - spread / wide, 1e-9);
            // An orthographic rig that ignores walls may have had its near plane in one.
            bool leaves_wall = job->rigs->blend_has_begun &&
                               dg_is_orthographic(&job->rigs->outgoing.shot) &&
                               *job->flatness < DG_AS_GOOD_AS_FLAT * shot->flatness;
            if (leaves_wall && !job->outcome->cut) job->outcome->cut = DG_CUT_LENS;
        }
    }
    if (spread < wide) {
        double setback = half_height / spread - depth;
        drawn->eye = vec3_along(drawn->eye, quat_back(drawn->rotation), setback);
        drawn->lens.fov_y = (float)(2 * dg_atan2(spread, 1));
        drawn->lens.near_clip = (float)(near_clip + setback);
        drawn->lens.far_clip = (float)(drawn->lens.far_clip + setback);
        job->guard->radius = radius;
        job->guard->lead = near_clip + setback;
    }
    return dg_scene_status(job->scene_query->problem);
}
