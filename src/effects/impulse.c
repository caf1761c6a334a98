#include "effects/impulse.h"

#include <string.h>

static const double LONGEST_IMPULSE_PHASE = 3600;

static bool need_impulse_timing(const dg_impulse *impulse) {
    const double longest = LONGEST_IMPULSE_PHASE;
    return dg_need_range("clock", impulse->clock, 0, DG_CLOCK_COUNT - 1) &&
           dg_need_range("wave", impulse->wave, 0, DG_WAVE_COUNT - 1) &&
           dg_need_range("age", impulse->age, -longest, longest) &&
           dg_need_range("attack", impulse->attack, 0, longest) &&
           dg_need_range("hold", impulse->hold, 0, longest) &&
           dg_need_range("decay", impulse->decay, 0, longest) &&
           dg_need(impulse->attack + impulse->hold + impulse->decay > 0, "decay",
                   " must be above 0s when there is no attack or hold") &&
           dg_need_range("frequency", impulse->frequency, 0, 1000) &&
           dg_need(impulse->frequency > 0 || impulse->wave >= DG_WAVE_PUSH, "frequency",
                   " must be above 0 for noise or a swing");
}

static bool need_impulse_motion(const dg_impulse *impulse) {
    const float half_turn = (float)DG_PI;
    float scale = impulse->sequence_scale;
    return dg_need_vector("translation", impulse->translation) &&
           dg_need_range("yaw", impulse->yaw, -half_turn, half_turn) &&
           dg_need_range("pitch", impulse->pitch, -half_turn, half_turn) &&
           dg_need_range("roll", impulse->roll, -half_turn, half_turn) &&
           dg_need_range("zoom", impulse->zoom, -8, 8) &&
           dg_need_point("position", impulse->position) &&
           dg_need_size("inner_radius", impulse->inner_radius) &&
           dg_need_range("outer_radius", impulse->outer_radius, impulse->inner_radius,
                         DG_MAX_COORDINATE) &&
           dg_need(memchr(impulse->sequence, 0, DG_NAME_SIZE) != NULL, "sequence",
                   " is too long") &&
           dg_need_that(impulse->wave != DG_WAVE_SEQUENCE || (scale > 0 && scale <= 32),
                        "sequence_scale", scale, "be above 0, and at most 32");
}

bool dg_need_impulse(const dg_impulse *impulse, const dg_space *space) {
    return DG_GIVEN(impulse) && ((need_impulse_motion(impulse) && need_impulse_timing(impulse) &&
                                  (!space || dg_need_space_if_stated("space", &impulse->space,
                                                                     "the camera's", space))) ||
                                 dg_fault_in("impulse"));
}

dg_status dg_impulse_validate(const dg_impulse *impulse, dg_error *error) {
    return dg_end_call(error, dg_need_impulse(impulse, NULL) ? DG_OK : DG_ERROR_ARGUMENT);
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
