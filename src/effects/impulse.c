#include "effects/impulse.h"

#include "effects/fault.h"

#include <string.h>

static const double LONGEST_IMPULSE_PHASE = 3600;

static const char *impulse_timing_fault(const dg_impulse *impulse) {
    const double longest = LONGEST_IMPULSE_PHASE;
    if (impulse->clock < 0 || impulse->clock >= DG_CLOCK_COUNT) return "impulse.clock is no clock";
    if (impulse->wave < 0 || impulse->wave >= DG_WAVE_COUNT) return "impulse.wave is no wave";
    if (!dg_within(impulse->age, -longest, longest)) return "impulse.age must be within 3600s of 0";
    if (!dg_within(impulse->attack, 0, longest)) return "impulse.attack must be 0s to 3600s";
    if (!dg_within(impulse->hold, 0, longest)) return "impulse.hold must be 0s to 3600s";
    if (!dg_within(impulse->decay, 0, longest)) return "impulse.decay must be 0s to 3600s";
    if (impulse->attack + impulse->hold + impulse->decay == 0) {
        return "impulse.decay must be above 0s when there is no attack or hold";
    }
    if (!dg_within(impulse->frequency, 0, 1000)) return "impulse.frequency must be 0 to 1000";
    if (impulse->frequency == 0 && impulse->wave < DG_WAVE_PUSH) {
        return "impulse.frequency must be above 0 for noise or a swing";
    }
    return NULL;
}

const char *dg_impulse_fault(const dg_impulse *impulse) {
    if (!impulse) return "impulse is NULL";
    if (!vec3_is_valid(vec3_widen(impulse->translation))) {
        return "impulse.translation must be finite, and within 1e12";
    }
    const float half_turn = (float)DG_PI;
    if (!(fabsf(impulse->yaw) <= half_turn)) return "impulse.yaw must be within half a turn";
    if (!(fabsf(impulse->pitch) <= half_turn)) return "impulse.pitch must be within half a turn";
    if (!(fabsf(impulse->roll) <= half_turn)) return "impulse.roll must be within half a turn";
    if (!dg_within(impulse->zoom, -8, 8)) return "impulse.zoom must lie between -8 and 8";
    if (!vec3_is_valid(impulse->position))
        return "impulse.position must be finite, and within 1e12";
    if (!dg_within(impulse->inner_radius, 0, DG_MAX_COORDINATE)) {
        return "impulse.inner_radius must lie between 0 and 1e12";
    }
    if (!dg_within(impulse->outer_radius, impulse->inner_radius, DG_MAX_COORDINATE)) {
        return "impulse.outer_radius must lie between the inner radius and 1e12";
    }
    if (!memchr(impulse->sequence, 0, DG_NAME_SIZE)) return "impulse.sequence is too long";
    if (impulse->wave == DG_WAVE_SEQUENCE &&
        !(impulse->sequence_scale > 0 && impulse->sequence_scale <= 32)) {
        return "impulse.sequence_scale must be above 0, and up to 32";
    }
    return impulse_timing_fault(impulse);
}

dg_status dg_impulse_validate(const dg_impulse *impulse, dg_error *error) {
    return dg_fail_on_fault(error, dg_impulse_fault(impulse));
}

dg_live_impulse dg_impulse_in(const dg_impulse *impulse, const dg_converter *space) {
    dg_vec3 move = vec3_narrow(dg_point_in(space, vec3_widen(impulse->translation)));
    double falling = (double)impulse->attack + impulse->hold;
    dg_live_impulse live = {
        .amplitudes = {{move.x, move.y, move.z, impulse->pitch, impulse->yaw, impulse->roll,
                        impulse->zoom}},
        .age = impulse->age,
        .risen = impulse->attack,
        .falling = falling,
        .end = falling + impulse->decay,
        .frequency = impulse->frequency,
        .seed = dg_hash(dg_hash(impulse->event_id) + impulse->seed),
        .event_id = impulse->event_id,
        .channels = impulse->channels ? impulse->channels : DG_ALL_CHANNELS,
        .priority = impulse->priority,
        .clock = impulse->clock,
        .wave = impulse->wave,
        .in_world = impulse->in_world,
        .axes = QUAT_IDENTITY,
        .position = dg_point_in(space, impulse->position),
        .inner_radius = dg_length_in(space, impulse->inner_radius),
        .outer_radius = dg_length_in(space, impulse->outer_radius),
    };
    if (impulse->wave == DG_WAVE_SEQUENCE) {
        memcpy(live.sequence, impulse->sequence, strlen(impulse->sequence));
        live.sequence_scale = impulse->sequence_scale;
    }
    return live;
}

static double impulse_envelope(const dg_live_impulse *impulse, double age) {
    if (age < 0 || age >= impulse->end) return 0;
    if (age < impulse->risen) return dg_smoothstep(age / impulse->risen);
    if (age <= impulse->falling) return 1;
    double left = (impulse->end - age) / (impulse->end - impulse->falling);
    return left * left;
}

static double impulse_falloff(const dg_live_impulse *impulse, vec3 listener) {
    if (impulse->outer_radius == 0) return 1;
    double distance = vec3_distance(listener, impulse->position);
    if (distance <= impulse->inner_radius) return 1;
    if (distance >= impulse->outer_radius) return 0;
    return dg_smoothstep((impulse->outer_radius - distance) /
                         (impulse->outer_radius - impulse->inner_radius));
}

void dg_impulse_add_to(dg_offsets *sum, const dg_live_impulse *impulse, double age, vec3 listener,
                       double gain, const dg_clips *clips) {
    gain *= impulse_envelope(impulse, age) * impulse_falloff(impulse, listener);
    if (gain == 0) return;
    dg_lanes lanes = impulse->amplitudes;
    if (impulse->wave == DG_WAVE_NOISE) {
        dg_lanes noise = dg_smooth_noise(impulse->seed, age * impulse->frequency, true);
        for (int i = 0; i < DG_NOISE_LANES; i++) lanes.at[i] *= noise.at[i];
    } else if (impulse->wave == DG_WAVE_SWING) {
        gain *= dg_sin(DG_TAU * age * impulse->frequency);
    } else if (impulse->wave == DG_WAVE_SEQUENCE) {
        if (!dg_read_clip(clips, impulse->sequence, age, impulse->in_world, &lanes)) {
            sum->missing_sequences++;
            return;
        }
        gain *= impulse->sequence_scale;
    }
    if (impulse->in_world) {
        vec3 move = {lanes.at[DG_LANE_X], lanes.at[DG_LANE_Y], lanes.at[DG_LANE_Z]};
        sum->world = vec3_along(sum->world, quat_rotate(impulse->axes, move), gain);
        lanes.at[DG_LANE_X] = lanes.at[DG_LANE_Y] = lanes.at[DG_LANE_Z] = 0;
    }
    dg_offsets_add(sum, &lanes, gain);
}
