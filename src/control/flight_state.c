// Starting, checking and placing a flight.
#include "control/flight_state.h"

#include "base/message.h"
#include "def/validate.h"

#include <dollygrip/rig.h>

#include <string.h>

static bool flight_numbers_are_valid(const dg_flight *flight) {
    return vec3_is_valid(flight->position) && vec3_is_valid(vec3_widen(flight->velocity)) &&
           vec3_is_valid(vec3_widen(flight->up)) && dg_is_coordinate(flight->speed_scale) &&
           vec3_is_valid((vec3){flight->pitch_rate, flight->yaw_rate, flight->roll_rate});
}

dg_status dg_flight_open(dg_flight_draft *out, const dg_flight *flight, dg_error *error) {
    if (!flight) {
        dg_fail(error, DG_ERROR_ARGUMENT, "the flight is NULL");
        return DG_ERROR_ARGUMENT;
    }
    const dg_flight_settings *settings = &flight->settings;
    *out = (dg_flight_draft){.settings = settings};
    dg_status status = dg_converter_init(&out->converter, &flight->space, error);
    if (status == DG_OK) status = dg_flight_settings_validate(settings, &flight->space, error);
    if (status != DG_OK) return status;
    if (!flight_numbers_are_valid(flight)) {
        return dg_fail(error, DG_ERROR_ARGUMENT,
                       "the flight holds a number that is NaN or too large");
    }
    if (!dg_rotation_in(&out->converter, flight->rotation, &out->rotation)) {
        return dg_fail_field(error, DG_ERROR_ARGUMENT, "flight.rotation", " is not a rotation");
    }
    out->up = vec3_direction(dg_direction_in(&out->converter, vec3_widen(flight->up)), VEC3_ZERO);
    if (vec3_is_zero(out->up)) {
        return dg_fail_field(error, DG_ERROR_ARGUMENT, "flight.up", " has no direction");
    }
    out->velocity = dg_point_in(&out->converter, vec3_widen(flight->velocity));
    out->spin = (vec3){flight->pitch_rate, flight->yaw_rate, flight->roll_rate};
    out->speed_scale =
        dg_clamp(flight->speed_scale, settings->speed_scale_min, settings->speed_scale_max);
    return DG_OK;
}

dg_status dg_flight_commit(const dg_flight_draft *draft, vec3 position, dg_flight *flight) {
    dg_flight next = *flight;
    next.position = position;
    next.rotation = dg_rotation_out(&draft->converter, draft->rotation);
    next.velocity = vec3_narrow(dg_point_out(&draft->converter, draft->velocity));
    next.pitch_rate = (float)draft->spin.x;
    next.yaw_rate = (float)draft->spin.y;
    next.roll_rate = (float)draft->spin.z;
    next.speed_scale = (float)draft->speed_scale;
    if (!flight_numbers_are_valid(&next)) return DG_ERROR_ARGUMENT;
    *flight = next;
    return DG_OK;
}

dg_status dg_flight_validate(const dg_flight *flight, dg_error *error) {
    dg_flight_draft draft;
    return dg_flight_open(&draft, flight, error);
}

dg_status dg_flight_init(dg_flight *out, const dg_flight_settings *settings, const dg_space *space,
                         dg_error *error) {
    if (!out) return dg_fail(error, DG_ERROR_ARGUMENT, "the flight is NULL");
    dg_flight flight = {.rotation = {.w = 1}, .speed_scale = 1};
    flight.space = space ? *space : dg_space_default();
    flight.settings = settings ? *settings : dg_rig_preset(DG_PRESET_FLY, space).flight;
    dg_converter converter;
    dg_status status = dg_converter_init(&converter, space, error);
    if (status == DG_OK) {
        flight.up = vec3_narrow(dg_direction_out(&converter, VEC3_UP));
        status = dg_flight_validate(&flight, error);
    }
    if (status != DG_OK) memset(&flight, 0, sizeof flight);
    *out = flight;
    return status;
}

dg_status dg_flight_set_pose(dg_flight *flight, const dg_pose *pose) {
    dg_flight_draft draft;
    if (!pose || dg_flight_open(&draft, flight, NULL) != DG_OK ||
        !dg_rotation_in(&draft.converter, pose->rotation, &draft.rotation)) {
        return DG_ERROR_ARGUMENT;
    }
    draft.velocity = draft.spin = VEC3_ZERO;
    dg_flight_turn(&draft, VEC3_ZERO);
    dg_status status = dg_flight_commit(&draft, pose->position, flight);
    if (status == DG_OK) flight->discontinuity++;
    return status;
}

dg_status dg_flight_warp(dg_flight *flight, const dg_pose *transform) {
    dg_flight_draft draft;
    quat turn;
    quat host_turn;
    if (!transform || dg_flight_open(&draft, flight, NULL) != DG_OK ||
        !vec3_is_valid(transform->position) || !dg_quat_accept(transform->rotation, &host_turn) ||
        !dg_rotation_in(&draft.converter, transform->rotation, &turn)) {
        return DG_ERROR_ARGUMENT;
    }
    draft.rotation = quat_mul(turn, draft.rotation);
    draft.velocity = quat_rotate(turn, draft.velocity);
    vec3 position = vec3_add(quat_rotate(host_turn, flight->position), transform->position);
    dg_status status = dg_flight_commit(&draft, position, flight);
    if (status == DG_OK) {
        flight->up = vec3_narrow(dg_direction_out(&draft.converter, quat_rotate(turn, draft.up)));
    }
    return status;
}
