// Other ways to state a field of view.
#include "view/view.h"

#include <float.h>

// `cause` is the argument to blame for a result that rounds to 0 or to half a turn.
static dg_status fov_of_tangent(double tangent, const char *cause, float *out) {
    float fov = (float)(2 * dg_atan2(tangent, 1));
    if (!dg_need(fov > 0 && fov < DG_PI, cause, " is too extreme to give a field of view"))
        return DG_ERROR_ARGUMENT;
    *out = fov;
    return DG_OK;
}

dg_status dg_fov_from_horizontal(float fov_x, float aspect, float *fov_y) {
    if (!DG_GIVEN(fov_y) || !dg_need_fov("fov_x", fov_x) || !dg_need_positive("aspect", aspect))
        return DG_ERROR_ARGUMENT;
    return fov_of_tangent(dg_tan(fov_x / 2.0) / aspect, "aspect", fov_y);
}

dg_status dg_fov_to_horizontal(float fov_y, float aspect, float *fov_x) {
    if (!DG_GIVEN(fov_x) || !dg_need_fov("fov_y", fov_y) || !dg_need_positive("aspect", aspect))
        return DG_ERROR_ARGUMENT;
    return fov_of_tangent(dg_tan(fov_y / 2.0) * aspect, "aspect", fov_x);
}

dg_status dg_fov_from_focal_length(float focal_length, float sensor_size, float *fov) {
    if (!DG_GIVEN(fov) || !dg_need_positive("focal_length", focal_length) ||
        !dg_need_positive("sensor_size", sensor_size))
        return DG_ERROR_ARGUMENT;
    return fov_of_tangent(sensor_size / (2.0 * focal_length), "focal_length", fov);
}

dg_status dg_fov_to_focal_length(float fov, float sensor_size, float *focal_length) {
    if (!DG_GIVEN(focal_length) || !dg_need_fov("fov", fov) ||
        !dg_need_positive("sensor_size", sensor_size))
        return DG_ERROR_ARGUMENT;
    double length = sensor_size / (2 * dg_tan(fov / 2.0));
    if (!dg_need(dg_within(length, FLT_MIN, FLT_MAX), "fov",
                 " is too extreme to give a focal length"))
        return DG_ERROR_ARGUMENT;
    *focal_length = (float)length;
    return DG_OK;
}
