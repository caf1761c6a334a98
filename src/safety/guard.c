#include "safety/guard.h"

#include "base/lens.h"

dg_guard dg_guard_for(const dg_lens *lens, double aspect, const dg_collision_def *collision) {
    double half_height = dg_lens_half_height(lens, lens->near_clip);
    vec3 near_corner = {half_height * aspect, half_height, lens->near_clip};
    return (dg_guard){dg_max(vec3_length(near_corner), collision->radius), collision->margin};
}
