// Shake without a director.
#include "effects/shake.h"

#include "base/memory.h"
#include "effects/fault.h"

#include <dollygrip/rig.h>

dg_status dg_shake_config_init(dg_shake_config *out, const dg_space *space,
                               uint32_t layout_version) {
    if (!out) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (layout_version != DG_LAYOUT_VERSION) return DG_ERROR_VERSION;
    *out = (dg_shake_config){.layout_version = layout_version,
                             .space = space ? *space : dg_space_default(),
                             .max_impulses = 16};
    return DG_OK;
}

static dg_status check_shake_config(const dg_shake_config *config, dg_error *error) {
    if (!config) return dg_fail_on_fault(error, "config is NULL");
    dg_status head = dg_check_config_head(config->layout_version, &config->allocator, error);
    if (head != DG_OK) return head;
    if (config->max_impulses > DG_MAX_IMPULSES) {
        return dg_fail_on_fault(error, "max_impulses must be at most 4096");
    }
    return DG_OK;
}

dg_status dg_shake_create_with(dg_shake **out, const dg_shake_config *config, dg_error *error) {
    if (!out) return dg_fail_on_fault(error, "out is NULL");
    dg_converter converter;
    dg_status status = check_shake_config(config, error);
    if (status == DG_OK) status = dg_converter_init(&converter, &config->space, error);
    if (status != DG_OK) return status;

    dg_shake *shake = dg_allocate(&config->allocator, 1, sizeof *shake);
    if (shake) {
        *shake = (dg_shake){
            .config = *config,
            .converter = converter,
            .noise = dg_noise_default(NULL),
            .comfort = dg_comfort_preset(DG_COMFORT_FULL_MOTION),
        };
    }
    if (!shake || !dg_pool_init(&shake->pool, config->max_impulses, &config->allocator)) {
        dg_shake_destroy(shake);
        return dg_fail(error, DG_ERROR_MEMORY, "there is no memory for the shake");
    }
    *out = shake;
    return DG_OK;
}

void dg_shake_destroy(dg_shake *shake) {
    if (!shake) return;
    dg_allocator allocator = shake->config.allocator;
    dg_pool_release(&shake->pool, &allocator);
    dg_release(&allocator, shake, 1, sizeof *shake);
}

dg_status dg_shake_add_impulse(dg_shake *shake, const dg_impulse *impulse, dg_error *error) {
    if (!shake) return dg_fail_on_fault(error, "shake is NULL");
    dg_status status = dg_impulse_validate(impulse, error);
    if (status != DG_OK) return status;
    dg_live_impulse live = dg_impulse_in(impulse, &shake->converter);
    dg_pool_add(&shake->pool, &live);
    return DG_OK;
}

dg_status dg_shake_set_noise(dg_shake *shake, const dg_noise_def *noise, dg_error *error) {
    if (!shake) return dg_fail_on_fault(error, "shake is NULL");
    if (!noise) return dg_fail_on_fault(error, "noise is NULL");
    // The field table holds the group's ranges and units, and works on whole definitions.
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &shake->config.space);
    rig.noise = *noise;
    dg_status status = dg_rig_validate(&rig, error);
    if (status == DG_OK) status = dg_rig_convert(&rig, NULL, error);
    if (status == DG_OK) shake->noise = rig.noise;
    return status;
}

dg_status dg_shake_set_comfort(dg_shake *shake, const dg_comfort *comfort, dg_error *error) {
    if (!shake) return dg_fail_on_fault(error, "shake is NULL");
    dg_status status = dg_comfort_validate(comfort, error);
    if (status == DG_OK) shake->comfort = *comfort;
    return status;
}

dg_status dg_shake_set_channels(dg_shake *shake, uint32_t mask) {
    if (!shake) return DG_ERROR_ARGUMENT;
    shake->pool.channels = mask;
    return DG_OK;
}

dg_status dg_shake_clear(dg_shake *shake) {
    if (!shake) return DG_ERROR_ARGUMENT;
    dg_pool_clear(&shake->pool, true);
    shake->state = (dg_noise_state){0};
    return DG_OK;
}

static bool shake_pose_in(const dg_shake *shake, const dg_pose *pose, vec3 *position,
                          quat *rotation) {
    *position = dg_point_in(&shake->converter, pose->position);
    return vec3_is_valid(pose->position) &&
           dg_rotation_in(&shake->converter, pose->rotation, rotation);
}

dg_status dg_shake_warp(dg_shake *shake, const dg_pose *transform) {
    vec3 translation;
    quat rotation;
    if (!shake || !transform || !shake_pose_in(shake, transform, &translation, &rotation)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_pool_warp(&shake->pool, rotation, translation);
    return DG_OK;
}

static bool read_shake_frame(const dg_shake *shake, const dg_shake_frame *frame, dg_mix *mix,
                             quat *camera) {
    *mix = (dg_mix){
        .noise = &shake->noise,
        .comfort = &shake->comfort,
        .noise_seed = shake->config.noise_seed,
        .steps = {frame->dt, frame->has_unscaled_dt ? frame->unscaled_dt : frame->dt,
                  frame->has_sequence_dt ? frame->sequence_dt : frame->dt},
        .dt = frame->dt,
        .up = VEC3_UP,
        .speed = dg_length_in(&shake->converter, frame->speed),
        .view_height = dg_length_in(&shake->converter, frame->view_height),
        .clips = {frame->sequences, frame->sequence_count},
    };
    if (frame->sequence_count > 0 && !frame->sequences) return false;
    for (int i = 0; i < DG_CLOCK_COUNT; i++) {
        if (!dg_is_duration(mix->steps[i])) return false;
    }
    return dg_within(frame->speed, 0, DG_MAX_COORDINATE) &&
           dg_within(frame->view_height, 0, DG_MAX_COORDINATE) &&
           shake_pose_in(shake, &frame->camera, &mix->listener, camera);
}

dg_status dg_shake_update(dg_shake *shake, const dg_shake_frame *frame, dg_shake_sample *out) {
    dg_mix mix;
    quat camera;
    if (!shake || !frame || !out || !read_shake_frame(shake, frame, &mix, &camera)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_offsets offsets = dg_mix_effects(&mix, &shake->pool, &shake->state);
    dg_pool_advance(&shake->pool, mix.steps, true);

    const dg_converter *space = &shake->converter;
    vec3 translation = dg_offsets_translation(&offsets, camera);
    vec3 on_screen = vec3_scale(quat_unrotate(camera, translation), space->units_per_meter);
    *out = (dg_shake_sample){
        .pose = {vec3_add(frame->camera.position, dg_point_out(space, translation)),
                 dg_rotation_out(space, dg_offsets_rotation(&offsets, camera))},
        .offset = {(float)on_screen.x, (float)-on_screen.y},
        .roll = (float)offsets.turn.z,
        .effects = dg_offsets_report(&offsets, translation, space),
    };
    dg_pool_report(&shake->pool, &out->effects);
    return DG_OK;
}
