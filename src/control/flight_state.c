// Starting, checking and placing a flight.
#include "control/flight_state.h"

#include "base/check.h"
#include "def/validate.h"

#include <dollygrip/rig.h>

#include <string.h>

static bool need_flight_numbers(const dg_flight *flight) {
    return (dg_need_point("position", flight->position) &&
            dg_need_vector("velocity", flight->velocity) && dg_need_vector("up", flight->up) &&
            dg_need_number("speed_scale", flight->speed_scale) &&
            dg_need_number("pitch_rate", flight->pitch_rate) &&
            dg_need_number("yaw_rate", flight->yaw_rate) &&
            dg_need_number("roll_rate", flight->roll_rate)) ||
           dg_fault_in("flight");
}

dg_status dg_flight_open(dg_flight_draft *out, const dg_flight *flight) {
    if (!DG_GIVEN(flight)) return DG_ERROR_ARGUMENT;
    const dg_flight_settings *settings = &flight->settings;
    *out = (dg_flight_draft){.settings = settings};
    dg_status status = dg_converter_init(&out->converter, &flight->space);
    if (status == DG_OK) status = dg_flight_settings_validate(settings, &flight->space);
    if (status != DG_OK) return status;
    if (!need_flight_numbers(flight) ||
        !dg_need_rotation_in(&out->converter, "flight.rotation", flight->rotation, &out->rotation))
        return DG_ERROR_ARGUMENT;
    out->up = vec3_direction(dg_direction_in(&out->converter, vec3_widen(flight->up)), VEC3_ZERO);
    if (vec3_is_zero(out->up)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "flight.up", " has no direction");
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
    if (!need_flight_numbers(&next)) return DG_ERROR_ARGUMENT;
    *flight = next;
    return DG_OK;
}

dg_status dg_flight_validate(const dg_flight *flight, dg_error *error) {
    dg_flight_draft draft;
    return dg_end_call(error, dg_flight_open(&draft, flight));
}

dg_status dg_flight_init(dg_flight *out, const dg_flight_settings *settings, const dg_space *space,
                         dg_error *error) {
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_flight flight = {.rotation = {.w = 1}, .speed_scale = 1};
    flight.space = space ? *space : dg_space_default();
    flight.settings = settings ? *settings : dg_rig_preset(DG_PRESET_FLY, space).flight;
    dg_converter converter;
    dg_status status = dg_converter_init(&converter, space);
    if (status == DG_OK) {
        flight.up = vec3_narrow(dg_direction_out(&converter, VEC3_UP));
        status = dg_flight_validate(&flight, NULL);
    }
    if (status != DG_OK) memset(&flight, 0, sizeof flight);
    *out = flight;
    return dg_end_call(error, status);
}

dg_status dg_flight_set_pose(dg_flight *flight, const dg_pose *pose) {
    dg_flight_draft draft;
    if (dg_flight_open(&draft, flight) != DG_OK ||
        !dg_need_pose_in(&draft.converter, "pose", pose, &draft.rotation)) {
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
    if (dg_flight_open(&draft, flight) != DG_OK ||
        !dg_need_pose("transform", transform, &host_turn) ||
        !dg_need_pose_in(&draft.converter, "transform", transform, &turn)) {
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
