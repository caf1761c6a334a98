#include "safety/guard.h"

#include "base/lens.h"

dg_guard dg_guard_for(const dg_lens *lens, double aspect, const dg_collision_def *collision) {
    double half_height = dg_lens_half_height(lens, lens->near_clip);
    vec3 near_corner = {half_height * aspect, half_height, lens->near_clip};
    return (dg_guard){dg_max(vec3_length(near_corner), collision->radius), collision->margin};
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
    return (dg_guard){memo->radius, collision->margin};
}
