// The comfort profiles, and their checks.
#include "base/check.h"

#include <dollygrip/comfort.h>

static const dg_comfort COMFORT_PROFILES[] = {
    [DG_COMFORT_FULL_MOTION] =
        {.translation = 1, .rotation = 1, .roll = 1, .bob = 1, .zoom_kick = 1, .motion_blur = 1},
    [DG_COMFORT_REDUCED_MOTION] = {.max_turn_rate = (float)(90 * DG_DEGREE),
                                   .max_zoom_rate = 1,
                                   .max_recenter_rate = (float)(30 * DG_DEGREE),
                                   .max_aperture_rate = 1},
};

dg_status dg_comfort_init(dg_comfort *out, dg_comfort_profile profile) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    if (!dg_need_range("profile", profile, 0, DG_COMFORT_REDUCED_MOTION)) {
        *out = (dg_comfort){.translation = -1};
        return DG_ERROR_ARGUMENT;
    }
    *out = COMFORT_PROFILES[profile];
    return DG_OK;
}

static bool need_comfort(const dg_comfort *comfort) {
    const double fastest = (float)(3600 * DG_DEGREE);
    return DG_GIVEN(comfort) &&
           ((dg_need_range("translation", comfort->translation, 0, 1) &&
             dg_need_range("rotation", comfort->rotation, 0, 1) &&
             dg_need_range("roll", comfort->roll, 0, 1) &&
             dg_need_range("bob", comfort->bob, 0, 1) &&
             dg_need_range("zoom_kick", comfort->zoom_kick, 0, 1) &&
             dg_need_range("motion_blur", comfort->motion_blur, 0, 1) &&
             dg_need_range("max_turn_rate", comfort->max_turn_rate, 0, fastest) &&
             dg_need_range("max_zoom_rate", comfort->max_zoom_rate, 0, 1000) &&
             dg_need_range("max_recenter_rate", comfort->max_recenter_rate, 0, fastest) &&
             dg_need_range("max_aperture_rate", comfort->max_aperture_rate, 0, 1000)) ||
            dg_fault_in("comfort"));
}

dg_status dg_comfort_validate(const dg_comfort *comfort, dg_error *error) {
    return dg_end_call(error, need_comfort(comfort) ? DG_OK : DG_ERROR_ARGUMENT);
}

dg_status dg_comfort_apply_to_aim(const dg_comfort *comfort, dg_aim_settings *settings) {
    if (!DG_GIVEN(settings) || !need_comfort(comfort)) return DG_ERROR_ARGUMENT;
    float limit = comfort->max_recenter_rate;
    float *speed = &settings->recenter_max_speed;
    if (limit > 0 && (*speed == 0 || *speed > limit)) *speed = limit;
    return DG_OK;
}
