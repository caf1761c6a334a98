// The comfort profiles, and their checks.
#include "effects/fault.h"
#include "math/scalar.h"

static const dg_comfort COMFORT_PROFILES[] = {
    [DG_COMFORT_FULL_MOTION] =
        {.translation = 1, .rotation = 1, .roll = 1, .bob = 1, .zoom_kick = 1, .motion_blur = 1},
    [DG_COMFORT_REDUCED_MOTION] = {.max_turn_rate = (float)(90 * DG_DEGREE),
                                   .max_zoom_rate = 1,
                                   .max_recenter_rate = (float)(30 * DG_DEGREE),
                                   .max_aperture_rate = 1},
};

dg_status dg_comfort_init(dg_comfort *out, dg_comfort_profile profile) {
    if (!out) return DG_ERROR_ARGUMENT;
    if (profile < 0 || (size_t)profile >= sizeof COMFORT_PROFILES / sizeof *COMFORT_PROFILES) {
        *out = (dg_comfort){.translation = -1};
        return DG_ERROR_ARGUMENT;
    }
    *out = COMFORT_PROFILES[profile];
    return DG_OK;
}

const char *dg_comfort_fault(const dg_comfort *comfort) {
    const double fastest = (float)(3600 * DG_DEGREE);
    if (!comfort) return "comfort is NULL";
    if (!dg_within(comfort->translation, 0, 1)) return "comfort.translation must be 0 to 1";
    if (!dg_within(comfort->rotation, 0, 1)) return "comfort.rotation must be 0 to 1";
    if (!dg_within(comfort->roll, 0, 1)) return "comfort.roll must be 0 to 1";
    if (!dg_within(comfort->bob, 0, 1)) return "comfort.bob must be 0 to 1";
    if (!dg_within(comfort->zoom_kick, 0, 1)) return "comfort.zoom_kick must be 0 to 1";
    if (!dg_within(comfort->motion_blur, 0, 1)) return "comfort.motion_blur must be 0 to 1";
    if (!dg_within(comfort->max_turn_rate, 0, fastest)) {
        return "comfort.max_turn_rate must be 0 to ten turns a second";
    }
    if (!dg_within(comfort->max_zoom_rate, 0, 1000))
        return "comfort.max_zoom_rate must be 0 to 1000";
    if (!dg_within(comfort->max_recenter_rate, 0, fastest)) {
        return "comfort.max_recenter_rate must be 0 to ten turns a second";
    }
    if (!dg_within(comfort->max_aperture_rate, 0, 1000))
        return "comfort.max_aperture_rate must be 0 to 1000";
    return NULL;
}

dg_status dg_comfort_validate(const dg_comfort *comfort, dg_error *error) {
    return dg_fail_on_fault(error, dg_comfort_fault(comfort));
}

dg_status dg_comfort_apply_to_aim(const dg_comfort *comfort, dg_aim_settings *settings) {
    if (!settings || dg_comfort_fault(comfort)) return DG_ERROR_ARGUMENT;
    float limit = comfort->max_recenter_rate;
    float *speed = &settings->recenter_max_speed;
    if (limit > 0 && (*speed == 0 || *speed > limit)) *speed = limit;
    return DG_OK;
}
