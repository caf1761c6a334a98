// Impulses: the presets, their checks, and what one adds to the camera at an age. A clip is an
// authored sequence that is played as an impulse.
#include "effects/impulse.h"

#include "base/linked.h"
#include "path/sequence.h"

#include <string.h>

// At strength 1, in the default space.
static const dg_impulse IMPULSE_PRESETS[] = {
    [DG_IMPULSE_HIT] = {.attack = 0.02f,
                        .hold = 0.04f,
                        .decay = 0.5f,
                        .wave = DG_WAVE_NOISE,
                        .frequency = 15,
                        .translation = {0.06f, 0.06f, 0.03f},
                        .yaw = (float)(2.5 * DG_DEGREE),
                        .pitch = (float)(3 * DG_DEGREE),
                        .roll = (float)(2 * DG_DEGREE)},
    [DG_IMPULSE_RECOIL] = {.attack = 0.03f,
                           .decay = 0.3f,
                           .wave = DG_WAVE_PUSH,
                           .translation = {0, 0, 0.05f},
                           .pitch = (float)(2 * DG_DEGREE)},
    [DG_IMPULSE_LENS_KICK] = {.attack = 0.08f, .decay = 0.5f, .wave = DG_WAVE_PUSH, .zoom = 0.2f},
};

dg_status dg_impulse_init(dg_impulse *out, dg_impulse_kind kind, float strength,
                          const dg_space *space) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    *out = (dg_impulse){0};
    dg_converter converter;
    if (!dg_need_range("kind", kind, 0, DG_IMPULSE_LENS_KICK) ||
        !dg_need_range("strength", strength, 0, 32) ||
        dg_converter_init(&converter, space) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    *out = IMPULSE_PRESETS[kind];
    vec3 translation = vec3_scale(vec3_widen(out->translation), strength);
    out->translation = vec3_narrow(dg_point_out(&converter, translation));
    // Angles are the same in every space.
    if (!vec3_is_zero(translation)) out->space = space ? *space : dg_space_default();
    out->yaw *= strength;
    out->pitch *= strength;
    out->roll *= strength;
    out->zoom *= strength;
    return DG_OK;
}

// A smooth track may overshoot its keys, to values that no lens has.
static double clip_view_size(const dg_sequence *clip, const dg_track_sample *sample) {
    if (dg_has_track(clip->keyed, DG_TRACK_FOV_Y))
        return dg_tan(dg_clamp(sample->values[DG_TRACK_FOV_Y], DG_DEGREE, 179 * DG_DEGREE) / 2);
    return dg_max(sample->values[DG_TRACK_HEIGHT], 1e-6);
}

static dg_lanes clip_motion(const dg_sequence *clip, double time, bool in_world) {
    dg_track_sample start;
    dg_track_sample now;
    dg_sample_tracks(clip, NULL, 0, &start);
    dg_sample_tracks(clip, NULL, dg_sequence_confine(clip, time), &now);
    quat axes = dg_rolled(start.rotation, start.roll);
    vec3 travel = vec3_sub(now.position, start.position);
    dg_vec3 move = vec3_narrow(in_world ? travel : quat_unrotate(axes, travel));
    dg_vec3 turn = vec3_narrow(
        dg_quat_to_turn(quat_mul(quat_inverse(axes), dg_rolled(now.rotation, now.roll))));
    double zoom = dg_log(clip_view_size(clip, &now) / clip_view_size(clip, &start)) / DG_LN2;
    return (dg_lanes){{move.x, move.y, move.z, turn.x, turn.y, turn.z, (float)zoom}};
}

// How the named sequence's camera has changed since time 0, in the axes that it had then or, for
// the translation with `in_world`, in the world's. False if there is no such sequence.
static bool read_clip(const dg_clips *clips, const char *name, double time, bool in_world,
                      dg_lanes *out) {
    if (!DG_LINKS(sequence)) return false;
    for (uint32_t i = 0; i < clips->count; i++) {
        const dg_sequence *clip = clips->sequences[i];
        if (!clip || strcmp(clip->def.name, name) != 0) continue;
        *out = clip_motion(clip, time, in_world);
        return true;
    }
    return false;
}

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
        if (!read_clip(clips, impulse->sequence, age, impulse->in_world, &lanes)) {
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
