// Zones, the chooser, shooting, shake, the pointer, and the small functions of numbers.
#include "session.h"

CALL(set_zone) {
    uint32_t index = pick(d, ZONES), count;
    double numbers[DG_FIELD_MAX_NUMBERS];
    s->zones[index] = (dg_zone){.shape = any_enum(d, 2),
                                .pose = any_pose(d),
                                .half_size = any_size(d, 12),
                                .radius = any_length(d, 0, 12),
                                .exit_margin = any_length(d, 0, 1),
                                .enter_delay = any_float(d, 0, 0.1),
                                .exit_delay = any_float(d, 0, 0.1),
                                .dwell = any_float(d, 0, 0.3),
                                .priority = any_enum(d, 3),
                                .has_request = chance(d, 2),
                                .request = any_request(d),
                                .overlays = &s->overlays[index],
                                .fade_in = any_float(d, 0, 1),
                                .fade_out = any_float(d, 0, 1)};
    const dg_field *field = any_field_value(d, numbers, &count);
    dg_status status = EXPLAINED(
        dg_overlay_init(&s->overlays[index], field->name, numbers, count, &d->space, &s->error));
    s->zones[index].overlay_count = status == DG_OK || rarely(d);
    return status;
}

CALL(drive_zones) {
    dg_zone_set *set = &s->zone_set;
    dg_dvec3 subject = any_place(d);
    double dt = any_step(d);
    dg_status status = EXPLAINED(
        KEEPING(s->zone_states, dg_zones_update(set, &subject, dt, chance(d, 8), &s->error)));
    if (status != DG_OK) return status;
    dg_rig_def base = any_rig(d), overlaid = base;
    if (EXPLAINED(KEEPING(overlaid, dg_zones_overlay(set, &base, &overlaid, &s->error))) == DG_OK)
        CHECK_OK(dg_rig_validate(&overlaid, NULL));
    return EXPLAINED(
        KEEPING(*set, dg_zones_drive(set, s->director, any_index(d, 2), &base, &s->error)));
}

CALL(score_shot) {
    dg_shot_goal goal = {any_place(d),       any_length(d, 0, 2), any_filter(d),
                         any_pair(d, 0.9),   any_length(d, 0, 9), any_float(d, 0, 1),
                         any_float(d, 0, 1), any_float(d, 0, 1)};
    dg_shot_score score = {0};
    dg_status status =
        KEEPING(score, dg_score_shot(&s->sample, &goal, s->frame.scene, &d->space, &score));
    CHECK_BETWEEN(score.total, 0, 1);
    return status;
}

CALL(choose) {
    s->chooser.margin = any_float(d, 0, 0.2);
    s->chooser.dwell = any_float(d, 0, 0.3);
    s->chooser.delay = any_float(d, 0, 0.3);
    double dt = any_step(d);
    dg_candidate candidates[3];
    uint32_t count = pick(d, 4);
    for (uint32_t i = 0; i < count; i++)
        candidates[i] = (dg_candidate){rarely(d) ? 0 : i, any_float(d, 0, 1), chance(d, 6)};
    return KEEPING(s->chooser, dg_chooser_update(&s->chooser, candidates, count, dt, chance(d, 8)));
}

CALL(view_from_control) {
    dg_rig_def rig = any_rig(d);
    dg_control_view view = {0};
    dg_status status = EXPLAINED(KEEPING(
        view, dg_control_view_of(&rig, &s->aim, s->targets, &s->frame.viewport, &view, &s->error)));
    if (status != DG_OK) return status;
    check_finite_pose(view.camera.pose);
    check_finite_ray(view.ray);
    return DG_OK;
}

CALL(fire) {
    dg_fire_query query = {{any_place(d), any_direction(d)},
                           any_place(d),
                           any_place(d),
                           any_length(d, 1, 50),
                           any_length(d, 0, 3),
                           any_filter(d),
                           any_filter(d)};
    dg_fire_solution solution = {0};
    dg_status status =
        EXPLAINED(KEEPING(solution, dg_solve_fire(&query, s->frame.scene, &solution, &s->error)));
    if (status != DG_OK) return status;
    check_finite_ray(solution.shot);
    dg_reticle reticle = {0};
    status = KEEPING(reticle, dg_place_reticle(&s->sample, &solution, &d->space, &reticle));
    check_finite_floats(&reticle.aim.pixel, sizeof reticle.aim.pixel);
    return status;
}

CALL(choose_lock) {
    dg_lock_query query = {s->targets,           s->frame.target_count,
                           s->targets[0].id,     {any_float(d, -1, 1), any_float(d, -1, 1)},
                           any_length(d, 0, 50), any_filter(d)};
    uint64_t id = 0;
    return KEEPING(id, dg_choose_lock(&query, &s->sample, s->frame.scene, &id));
}

CALL(change_shake) {
    if (chance(d, 2)) {
        dg_impulse impulse = any_impulse(d);
        return EXPLAINED(dg_shake_add_impulse(s->shake, &impulse, &s->error));
    }
    dg_noise_def noise = dg_noise_default(&d->space);
    noise.translation = any_length(d, 0, 0.1);
    noise.rotation = any_float(d, 0, 0.1);
    noise.frequency = any_float(d, 0.1, 5);
    noise.bob_height = any_length(d, 0, 0.1);
    noise.bob_stride = any_length(d, 0.1, 2);
    dg_pose transform = any_pose(d);
    dg_comfort comfort = any_comfort(d);
    switch (pick(d, 6)) {
    case 0: return EXPLAINED(dg_shake_set_comfort(s->shake, &comfort, &s->error));
    case 1: return dg_shake_set_channels(s->shake, any_index(d, 4));
    case 2: return dg_shake_clear(s->shake);
    case 3: return dg_shake_warp(s->shake, &transform);
    default: return EXPLAINED(dg_shake_set_noise(s->shake, &noise, &s->error));
    }
}

CALL(update_shake) {
    dg_shake_frame frame = {any_step(d),          any_step(d),
                            any_step(d),          chance(d, 2),
                            chance(d, 2),         any_pose(d),
                            any_length(d, 0, 10), any_length(d, 0, 9),
                            s->frame.sequences,   s->frame.sequence_count};
    dg_shake_sample sample = {0};
    dg_status status = KEEPING(sample, dg_shake_update(s->shake, OR_NULL(d, &frame), &sample));
    if (status == DG_OK) check_finite_pose(sample.pose);
    CHECK(isfinite(sample.offset.x) && isfinite(sample.roll) && isfinite(sample.effects.zoom));
    return status;
}

CALL(move_pointer) {
    dg_capture_input input = {chance(d, 2), chance(d, 6), chance(d, 6),
                              chance(d, 6), any_pixel(d), any_pair(d, 60)};
    dg_cursor_view views[] = {{any_viewport(d), any_enum(d, 2), chance(d, 4)},
                              {any_viewport(d), any_enum(d, 2), chance(d, 4)}};
    int32_t owner = any_enum(d, 2);
    if (KEEPING(owner, dg_cursor_owner(views, 2, &input.cursor, input.button, &owner)) == DG_OK)
        CHECK_BETWEEN(owner, -1, 1);
    dg_capture_output output;
    s->capture.latch = chance(d, 2);
    if (chance(d, 8)) return dg_capture_end(&s->capture, &output);
    return KEEPING(s->capture, dg_capture_update(&s->capture, &input, &output));
}

CALL(damp) {
    dg_damped state = {any_double(d, -9, 9), any_double(d, -9, 9), any_double(d, -9, 9)};
    double goal = any_double(d, -9, 9), half_life = any_double(d, 0, 1), dt = any_step(d);
    dg_status status = KEEPING(state, dg_damp(&state, goal, any_enum(d, 2), half_life, dt));
    if (status == DG_OK) CHECK(isfinite(state.value) && isfinite(state.velocity));
    return status;
}

CALL(turn_and_ease) {
    struct {
        dg_vec3 turned;
        dg_quat between;
        float eased;
    } out = {0};
    dg_quat from = any_rotation(d), to = any_rotation(d);
    dg_vec3 vector = any_offset(d, 9);
    float share = any_float(d, 0, 1);
    (void)dg_quat_rotate(&from, &vector, &out.turned);
    (void)dg_quat_slerp(&from, &to, share, &out.between);
    (void)dg_ease(any_enum(d, DG_EASING_COUNT), share, &out.eased);
    check_finite_floats(&out, sizeof out);
    double start = any_double(d, -9, 9), arc = 0;
    dg_status status = dg_shortest_arc(start, any_double(d, -9, 9), &arc);
    CHECK_BETWEEN(arc, -DG_PI, DG_PI);
    return status;
}

const call HELPER_CALLS[] = {
    ROW(set_zone),
    ROW(drive_zones),
    ROW(score_shot),
    ROW(choose),
    ROW(view_from_control),
    ROW(fire),
    ROW(change_shake),
    ROW(update_shake),
    ROW(move_pointer),
    ROW(damp),
    ROW(turn_and_ease),
    ROW(choose_lock),
    {0},
};
