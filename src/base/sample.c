#include "base/sample.h"

#include "base/lens.h"

bool dg_need_sample(const dg_sample *sample, const char *space_field, const dg_space *space,
                    dg_space *out) {
    if (!DG_GIVEN(sample)) return false;
    dg_pose pose = dg_sample_pose(sample);
    quat rotation;
    return dg_need_viewport("sample.viewport", &sample->viewport) &&
           dg_need_pose("sample", &pose, &rotation) && dg_need_lens("sample.lens", &sample->lens) &&
           dg_choose_space(space_field, space, "the sample's", &sample->space, out);
}

dg_status dg_sample_project(const dg_sample *sample, const dg_space *space, const dg_dvec3 *point,
                            dg_screen_point *out) {
    dg_space own;
    if (!dg_need_sample(sample, "space", space, &own)) return DG_ERROR_ARGUMENT;
    dg_pose pose = dg_sample_pose(sample);
    return dg_project(&pose, &sample->lens, &sample->viewport, &own, point, out);
}

dg_status dg_sample_pick(const dg_sample *sample, const dg_space *space, const dg_vec2 *pixel,
                         dg_ray *out) {
    dg_space own;
    if (!dg_need_sample(sample, "space", space, &own)) return DG_ERROR_ARGUMENT;
    dg_pose pose = dg_sample_pose(sample);
    return dg_pick(&pose, &sample->lens, &sample->viewport, &own, pixel, out);
}
