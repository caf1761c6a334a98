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

void dg_warp_pose(const dg_rigid *warp, dg_pose *pose) {
    dg_quat q = pose->rotation;
    dg_warp_point(warp, &pose->position);
    pose->rotation = quat_narrow(quat_mul(warp->rotation, (quat){q.x, q.y, q.z, q.w}));
}

static void warp_narrow_direction(const dg_rigid *warp, dg_vec3 *direction) {
    *direction = vec3_narrow(quat_rotate(warp->rotation, vec3_widen(*direction)));
}

static void warp_cutaway_report(const dg_rigid *warp, dg_cutaway_report *report) {
    dg_aperture *aperture = &report->aperture;
    warp_narrow_direction(warp, &report->input_forward);
    warp_narrow_direction(warp, &report->input_right);
    if (report->receipt.rung != DG_RUNG_NONE) dg_warp_point(warp, &report->sight);
    if (aperture->openness == 0) return;
    dg_warp_point(warp, &report->window.low);
    dg_warp_point(warp, &report->window.high);
    dg_warp_point(warp, &aperture->eye);
    dg_warp_point(warp, &aperture->hull);
    dg_warp_point(warp, &aperture->floor_point);
    dg_warp_point(warp, &aperture->far_point);
    warp_narrow_direction(warp, &aperture->floor_normal);
    warp_narrow_direction(warp, &aperture->far_normal);
}

void dg_warp_sample(const dg_rigid *warp, dg_sample *sample) {
    dg_pose pose = dg_sample_pose(sample);
    dg_warp_pose(warp, &pose);
    sample->position = pose.position;
    sample->rotation = pose.rotation;
    dg_warp_point(warp, &sample->planar.snapped_position);
    dg_warp_point(warp, &sample->pivot);
    dg_warp_point(warp, &sample->followed);
    dg_warp_pose(warp, &sample->blend.from.pose);
    dg_warp_pose(warp, &sample->blend.to.pose);
    dg_warp_pose(warp, &sample->listener.pose);
    warp_narrow_direction(warp, &sample->listener.velocity);
    dg_warp_point(warp, &sample->reticle_ray.origin);
    warp_narrow_direction(warp, &sample->reticle_ray.direction);
    if (sample->cutaway.receipt.rung) warp_cutaway_report(warp, &sample->cutaway);
}
