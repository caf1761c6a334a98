#include "support/blocks.h"

static vec3 in_block(const block *b, vec3 point) {
    return quat_unrotate(b->rotation, vec3_sub(point, b->centre));
}

double distance_to_block(const block *b, vec3 point) {
    vec3 local = in_block(b, point);
    vec3 nearest = vec3_min(vec3_max(local, vec3_scale(b->half_size, -1)), b->half_size);
    return vec3_distance(local, nearest);
}

static void clip_to_slab(double from, double to, double half, double span[2]) {
    if (from == to) {
        if (fabs(from) > half) span[1] = -1;
        return;
    }
    double first = (-half - from) / (to - from);
    double second = (half - from) / (to - from);
    span[0] = fmax(span[0], fmin(first, second));
    span[1] = fmin(span[1], fmax(first, second));
}

bool crosses_block(const block *b, vec3 from, vec3 to) {
    vec3 start = in_block(b, from);
    vec3 end = in_block(b, to);
    double span[2] = {0, 1};
    clip_to_slab(start.x, end.x, b->half_size.x, span);
    clip_to_slab(start.y, end.y, b->half_size.y, span);
    clip_to_slab(start.z, end.z, b->half_size.z, span);
    return span[0] <= span[1];
}

vec3 guard_centre(const dg_sample *sample) {
    dg_vec3 ahead;
    dg_quat_rotate(&sample->rotation, &(dg_vec3){0, 0, -sample->guard_lead}, &ahead);
    return vec3_add(sample->position, vec3_widen(ahead));
}

bool is_flattened(const dg_sample *sample) {
    return sample->blend.active && sample->guard_lead == sample->lens.near_clip;
}

vec3 travelling_eye(const dg_sample *sample) {
    if (!is_flattened(sample)) return sample->position;
    // The blend moves the eye and the near plane apart, by as much as it adds to the near distance.
    const dg_blend_report *blend = &sample->blend;
    double own = fminf(blend->from.lens.near_clip, blend->to.lens.near_clip);
    return vec3_lerp(guard_centre(sample), sample->position, own / sample->lens.near_clip);
}

double near_corner_distance(const dg_sample *sample) {
    const dg_lens *lens = &sample->lens;
    double half_height = lens->projection == DG_PROJECTION_ORTHOGRAPHIC
                             ? lens->height / 2.0
                             : lens->near_clip * tan(lens->fov_y / 2.0);
    double half_width = half_height * sample->viewport.width / sample->viewport.height;
    // On the way to an orthographic lens, the eye is only where the lines of sight meet.
    if (is_flattened(sample)) return hypot(half_width, half_height);
    return fmax(vec3_length((vec3){half_width, half_height, lens->near_clip - sample->guard_lead}),
                (double)lens->near_clip + sample->guard_lead);
}
