// Shake without a director.
#include "base/memory.h"
#include "base/transition.h"
#include "effects/mix.h"

#include <dollygrip/rig.h>

dg_status dg_shake_config_init(dg_shake_config *out, const dg_space *space,
                               uint32_t layout_version) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (dg_check_layout(layout_version) != DG_OK) return DG_ERROR_VERSION;
    *out = (dg_shake_config){.layout_version = layout_version,
                             .space = space ? *space : dg_space_default(),
                             .max_impulses = 16};
    return DG_OK;
}

dg_status dg_shake_create_with(dg_shake **out, const dg_shake_config *config, dg_error *error) {
    if (!DG_GIVEN(out, config)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = dg_check_config_head(config->layout_version, &config->allocator);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_converter converter;
    if (!dg_need_range("max_impulses", config->max_impulses, 0, DG_MAX_IMPULSES) ||
        dg_converter_init(&converter, &config->space) != DG_OK)
        return dg_end_call(error, DG_ERROR_ARGUMENT);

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
        return dg_end_call(error, dg_fail(DG_ERROR_MEMORY, "there is no memory for the shake"));
    }
    *out = shake;
    return DG_OK;
}

void dg_shake_destroy(dg_shake *shake) {
    if (!shake) return;
    dg_pool_release(&shake->pool, &shake->config.allocator);
    dg_release(&shake->config.allocator, shake, 1, sizeof *shake);
}

dg_status dg_shake_add_impulse(dg_shake *shake, const dg_impulse *impulse, dg_error *error) {
    if (!DG_GIVEN(shake) || !dg_need_impulse(impulse, &shake->config.space))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_live_impulse live = dg_impulse_in(impulse, &shake->converter);
    dg_pool_add(&shake->pool, &live);
    return DG_OK;
}

dg_status dg_shake_set_noise(dg_shake *shake, const dg_noise_def *noise, dg_error *error) {
    if (!DG_GIVEN(shake, noise)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    // The field table holds the group's ranges and units, and works on whole definitions.
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &shake->config.space);
    rig.noise = *noise;
    dg_status status = dg_rig_validate(&rig, NULL);
    if (status == DG_OK) status = dg_rig_convert(&rig, NULL, NULL);
    if (status == DG_OK) shake->noise = rig.noise;
    return dg_end_call(error, status);
}

dg_status dg_shake_set_comfort(dg_shake *shake, const dg_comfort *comfort, dg_error *error) {
    if (!DG_GIVEN(shake)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = dg_comfort_validate(comfort, NULL);
    if (status == DG_OK) shake->comfort = *comfort;
    return dg_end_call(error, status);
}

dg_status dg_shake_set_channels(dg_shake *shake, uint32_t mask) {
    if (!DG_GIVEN(shake)) return DG_ERROR_ARGUMENT;
    shake->pool.channels = mask;
    return DG_OK;
}

dg_status dg_shake_clear(dg_shake *shake) {
    if (!DG_GIVEN(shake)) return DG_ERROR_ARGUMENT;
    dg_pool_clear(&shake->pool, true);
    shake->state = (dg_noise_state){0};
    return DG_OK;
}

dg_status dg_shake_warp(dg_shake *shake, const dg_pose *transform) {
    quat rotation;
    if (!DG_GIVEN(shake) || !dg_need_pose_in(&shake->converter, "transform", transform, &rotation))
        return DG_ERROR_ARGUMENT;
    dg_pool_warp(&shake->pool, rotation, dg_point_in(&shake->converter, transform->position));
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
        .listener = dg_point_in(&shake->converter, frame->camera.position),
        .up = VEC3_UP,
        .speed = dg_length_in(&shake->converter, frame->speed),
        .view_height = dg_length_in(&shake->converter, frame->view_height),
        .clips = {frame->sequences, frame->sequence_count},
    };
    return dg_need_steps(mix->steps) &&
           dg_need_list("sequences", frame->sequences, frame->sequence_count) &&
           dg_need_size("speed", frame->speed) && dg_need_size("view_height", frame->view_height) &&
           dg_need_pose_in(&shake->converter, "camera", &frame->camera, camera);
}

dg_status dg_shake_update(dg_shake *shake, const dg_shake_frame *frame, dg_shake_sample *out) {
    dg_mix mix;
    quat camera;
    if (!DG_GIVEN(shake, frame, out) || !read_shake_frame(shake, frame, &mix, &camera)) {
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
