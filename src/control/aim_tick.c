// A tick of the aim: consumes gathered input, carries the level along, and recentres.
#include "control/aim_state.h"

static void consume_pending(dg_aim *aim) {
    const dg_aim_settings *settings = &aim->settings;
    dg_aim_pending *pending = &aim->pending;
    dg_aim_confine(aim);
    aim->yaw = dg_aim_clamp_yaw(settings, aim->yaw + pending->yaw);
    aim->pitch = dg_aim_clamp_pitch(settings, aim->pitch + pending->pitch);
    // The wheel moves on from the zoom that is shown, which a narrow rig may be holding back.
    double shown = dg_aim_clamp_zoom(aim, aim->zoom);
    if (pending->zoom != 0) aim->zoom = (float)dg_aim_clamp_zoom(aim, shown + pending->zoom);
    *pending = (dg_aim_pending){.heading = pending->heading, .hold = pending->hold};
}

// Parallel transport: the least rotation onto the new up adds no twist, and has no poles.
static void carry_level(dg_aim_draft *draft, dg_vec3 host_up) {
    vec3 up = vec3_direction(dg_aim_local(draft, host_up), VEC3_UP);
    if (vec3_distance(up, VEC3_UP) < DG_AIM_LEVEL_PRECISION) return;
    if (vec3_length(vec3_add(up, VEC3_UP)) < DG_AIM_LEVEL_PRECISION) up = vec3_scale(VEC3_UP, -1);
    vec3 ahead = quat_forward(dg_quat_yaw_pitch(draft->aim.yaw, 0));
    draft->level = quat_normalize(quat_mul(draft->level, dg_quat_between(VEC3_UP, up, ahead)));
    draft->aim.level = dg_rotation_out(&draft->converter, draft->level);
}

// Notes this tick's heading, and returns how far it has turned since the last.
static double track_heading(dg_aim_draft *draft) {
    dg_aim_history *history = &draft->aim.history;
    vec3 heading = dg_aim_local(draft, draft->aim.pending.heading);
    bool had_heading = history->has_heading;
    double last_yaw = history->heading_yaw;
    history->has_heading = dg_aim_has_heading(heading);
    history->heading_yaw = history->has_heading ? dg_look_angles(heading, 0).yaw : 0;
    return had_heading && history->has_heading ? dg_wrap_angle(history->heading_yaw - last_yaw) : 0;
}

static void tick_aim(dg_aim_draft *draft, double dt) {
    dg_aim *aim = &draft->aim;
    dg_aim_history *history = &aim->history;
    dt = dg_min(dt, DG_AIM_LONGEST_STEP);
    bool busy = aim->pending.looked || aim->pending.hold || history->steering || aim->turn.active;
    dg_vec3 up = aim->pending.up;

    consume_pending(aim);
    carry_level(draft, up);
    if (aim->turn.active) dg_aim_advance_turn(aim, dt);

    double heading_turn = track_heading(draft);
    history->idle_time = busy ? 0 : dg_min(history->idle_time + dt, DG_AIM_LONGEST_STEP);
    // Only the part of the step that lies after the delay counts.
    double duration = dg_min(history->idle_time - aim->settings.recenter_delay, dt);
    if (aim->settings.recenter && duration > 0) {
        dg_aim_recenter(aim, heading_turn * (duration / dt), duration);
    }
}

dg_status dg_aim_preview(const dg_aim *aim, double elapsed, dg_aim *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || !dg_need_duration("elapsed", elapsed) ||
        dg_aim_open(&draft, aim) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    tick_aim(&draft, elapsed);
    return dg_aim_commit(&draft, out);
}

dg_status dg_aim_tick(dg_aim *aim, double dt) {
    if (!DG_GIVEN(aim) || !dg_need_duration("dt", dt)) return DG_ERROR_ARGUMENT;
    return dg_aim_preview(aim, dt, aim);
}

dg_status dg_aim_apply(dg_aim *aim, const dg_aim_input *input, double dt) {
    dg_aim_draft draft;
    if (!dg_need_duration("dt", dt) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    dg_status status = dg_aim_gather_into(&draft, input, dt);
    if (status != DG_OK) return status;
    tick_aim(&draft, dt);
    return dg_aim_commit(&draft, aim);
}
