// Other ways to state a field of view.
#include "view/view.h"

#include <float.h>

static bool is_field_of_view(double angle) { return angle > 0 && angle < DG_PI; }
static bool is_optical_size(double size) { return size > 0 && size <= FLT_MAX; }

static dg_status fov_of_tangent(double tangent, float *out) {
    float fov = (float)(2 * dg_atan2(tangent, 1));
    if (!out || !is_field_of_view(fov)) return DG_ERROR_ARGUMENT;
    *out = fov;
    return DG_OK;
}

dg_status dg_fov_from_horizontal(float fov_x, float aspect, float *fov_y) {
    if (!is_field_of_view(fov_x) || !is_optical_size(aspect)) return DG_ERROR_ARGUMENT;
    return fov_of_tangent(dg_tan(fov_x / 2.0) / aspect, fov_y);
}

dg_status dg_fov_to_horizontal(float fov_y, float aspect, float *fov_x) {
    if (!is_field_of_view(fov_y) || !is_optical_size(aspect)) return DG_ERROR_ARGUMENT;
    return fov_of_tangent(dg_tan(fov_y / 2.0) * aspect, fov_x);
}

dg_status dg_fov_from_focal_length(float focal_length, float sensor_size, float *fov) {
    if (!is_optical_size(focal_length) || !is_optical_size(sensor_size)) return DG_ERROR_ARGUMENT;
    return fov_of_tangent(sensor_size / (2.0 * focal_length), fov);
}

dg_status dg_fov_to_focal_length(float fov, float sensor_size, float *focal_length) {
    if (!focal_length || !is_field_of_view(fov)) return DG_ERROR_ARGUMENT;
    double length = sensor_size / (2 * dg_tan(fov / 2.0));
    if (!dg_within(length, FLT_MIN, FLT_MAX)) return DG_ERROR_ARGUMENT;
    *focal_length = (float)length;
    return DG_OK;
}
