// Turns device input into the change that the next tick makes. The stick is integrated here, at
// the rate that it is read, so that a preview never shows a turn which the tick then takes back.
#include "control/aim_state.h"

// Seconds at full speed to the right and up.
typedef struct stick_travel {
    double x, y;
} stick_travel;

static bool need_aim_input(const dg_aim_input *input) {
    return (dg_need_pair("mouse", input->mouse) && dg_need_pair("stick", input->stick) &&
            dg_need_number("zoom", input->zoom) && dg_need_vector("heading", input->heading) &&
            dg_need_vector("up", input->up)) ||
           dg_fault_in("input");
}

// The share of full speed that a deflection beyond the dead zone asks for.
static double stick_response(const dg_aim_settings *settings, double radius) {
    double dead_zone = settings->stick_dead_zone;
    return dg_pow((dg_min(radius, 1) - dead_zone) / (1 - dead_zone), settings->stick_curve);
}

static stick_travel integrate_stick(dg_aim *aim, dg_vec2 stick, double dt) {
    dg_aim_history *history = &aim->history;
    double radius = vec3_length((vec3){stick.x, stick.y, 0});
    history->steering = radius > aim->settings.stick_dead_zone;
    if (!history->steering) {
        history->stick_x = history->stick_y = 0;
        return (stick_travel){0, 0};
    }
    double x = stick.x / radius;
    double y = stick.y / radius;
    double wanted = stick_response(&aim->settings, radius);
    // Only speed along the new direction carries over, so a reversal starts from rest.
    double start = dg_clamp(history->stick_x * x + history->stick_y * y, 0, wanted);

    // The speed rises in a straight line and then holds, so its integral is exact.
    double ramp_time = aim->settings.stick_ramp_time;
    double time_to_reach = (wanted - start) * ramp_time;
    double rising = dg_min(dt, time_to_reach);
    double end = dt < time_to_reach ? start + dt / ramp_time : wanted;
    double travel = rising * (start + end) / 2 + (dt - rising) * end;
    history->stick_x = x * end;
    history->stick_y = y * end;
    return (stick_travel){x * travel, y * travel};
}

// The limits apply as input arrives, so that pushing against one builds up nothing to undo.
static void add_pending(dg_aim *aim, double yaw, double pitch, double zoom) {
    const dg_aim_settings *settings = &aim->settings;
    dg_aim_pending *pending = &aim->pending;
    dg_aim base = *aim;
    dg_aim_confine(&base);
    pending->yaw = dg_aim_clamp_yaw(settings, base.yaw + pending->yaw + yaw) - base.yaw;
    pending->pitch = dg_aim_clamp_pitch(settings, base.pitch + pending->pitch + pitch) - base.pitch;
    double shown = dg_aim_clamp_zoom(&base, base.zoom);
    pending->zoom = dg_aim_clamp_zoom(&base, shown + pending->zoom + zoom) - shown;
}

dg_status dg_aim_gather_into(dg_aim_draft *draft, const dg_aim_input *input, double dt) {
    static const dg_aim_input NEUTRAL = {.hold = false};
    if (!input) input = &NEUTRAL;
    if (!need_aim_input(input)) return DG_ERROR_ARGUMENT;
    dg_aim *aim = &draft->aim;
    const dg_aim_settings *settings = &aim->settings;

    stick_travel stick = integrate_stick(aim, input->stick, dg_min(dt, DG_AIM_LONGEST_STEP));
    double sensitivity = settings->mouse_sensitivity;
    double right = input->mouse.x * sensitivity + stick.x * settings->stick_yaw_speed;
    double up = stick.y * settings->stick_pitch_speed - input->mouse.y * sensitivity;
    right *= aim->sensitivity_scale;
    up *= aim->sensitivity_scale;
    add_pending(aim, settings->invert_yaw ? right : -right, settings->invert_pitch ? -up : up,
                -(double)input->zoom * settings->zoom_step);

    if (input->mouse.x != 0 || input->mouse.y != 0 || aim->history.steering) {
        aim->pending.looked = true;
        aim->turn = (dg_aim_turn){.active = false};
    }
    aim->pending.heading = input->heading;
    aim->pending.hold = input->hold;
    if (!vec3_is_zero(vec3_widen(input->up))) aim->pending.up = input->up;
    return DG_OK;
}

dg_status dg_aim_gather(dg_aim *aim, const dg_aim_input *input, double dt) {
    dg_aim_draft draft;
    if (!dg_need_duration("dt", dt) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    dg_status status = dg_aim_gather_into(&draft, input, dt);
    return status == DG_OK ? dg_aim_commit(&draft, aim) : status;
}
