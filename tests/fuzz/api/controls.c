// The aim, the flight, the strategy view and the viewer. A call that succeeds leaves a valid one.
#include "session.h"

#include <string.h>

typedef dg_status (*validate_fn)(session *s);

static dg_status validate_aim(session *s) { return dg_aim_validate(&s->aim, &s->error); }
static dg_status validate_flight(session *s) { return dg_flight_validate(&s->flight, &s->error); }
static dg_status validate_viewer(session *s) { return dg_viewer_validate(&s->viewer, &s->error); }
static dg_status validate_strategy(session *s) {
    return dg_strategy_validate(&s->strategy, &s->error);
}

static dg_status left_valid(session *s, dg_status status, validate_fn validate) {
    if (status == DG_OK && validate(s) != DG_OK)
        cr_assert_fail("a call left its control invalid: %s", s->error.message);
    return status;
}

#define CHANGING(control, call) left_valid(s, KEEPING(s->control, call), validate_##control)

// A rig whose only changes are in one group.
static dg_rig_def rig_varied_in(draw *d, dg_preset preset, const char *group) {
    dg_rig_def rig = dg_rig_preset(preset, &d->space);
    for (uint32_t changes = 1 + pick(d, 5); changes > 0; changes--) {
        double numbers[DG_FIELD_MAX_NUMBERS];
        uint32_t count;
        const dg_field *field;
        // Fields of other groups do not use up the twists.
        for (uint32_t before = d->count;; d->count = before) {
            field = any_field_value(d, numbers, &count);
            if (strncmp(field->name, group, strlen(group)) == 0) break;
        }
        (void)dg_rig_set_numbers(&rig, field->name, numbers, count, NULL);
    }
    return rig;
}

static dg_cursor any_cursor(const session *s, draw *d) {
    if (chance(d, 2)) return dg_cursor_over(&s->sample, any_pixel(d));
    return (dg_cursor){any_pixel(d), any_viewport(d), any_lens(d)};
}

static dg_vantage any_vantage(draw *d) {
    return (dg_vantage){any_place(d), any_double(d, -7, 7), any_double(d, -1.5, 1.5),
                        any_length(d, 0.5, 40)};
}

CALL(aim_write) {
    dg_aim aim = s->aim;
    aim.yaw = any_double(d, -7, 7);
    aim.pitch = any_double(d, -1.5, 1.5);
    aim.zoom = any_length(d, -3, 3);
    aim.level = any_rotation(d);
    aim.follows_view = chance(d, 2);
    aim.sensitivity_scale = any_float(d, 0.1, 2);
    if (chance(d, 2)) aim.settings = rig_varied_in(d, DG_PRESET_THIRD_PERSON, "aim.").aim;
    aim.settings.recenter = chance(d, 2);
    aim.settings.recenter_delay = any_float(d, 0, 0.05);
    s->aim = aim;
    if (!chance(d, 4)) return EXPLAINED(validate_aim(s));
    return EXPLAINED(dg_aim_init(&s->aim, &aim.settings, &d->space, &s->error));
}

CALL(aim_step) {
    double dt = any_step(d);
    dg_aim_input input = {any_pair(d, 60),  any_pair(d, 1), any_float(d, -3, 3),
                          any_direction(d), any_up(d),      chance(d, 4)};
    if (chance(d, 3)) input.mouse = input.stick = (dg_vec2){0};
    switch (pick(d, 5)) {
    case 0: return CHANGING(aim, dg_aim_gather(&s->aim, &input, dt));
    case 1: return CHANGING(aim, dg_aim_tick(&s->aim, dt));
    case 2: return CHANGING(aim, dg_aim_preview(&s->aim, dt, &s->aim));
    default: return CHANGING(aim, dg_aim_apply(&s->aim, &input, dt));
    }
}

CALL(aim_command) {
    float half_life = any_float(d, 0, 0.5);
    dg_vec3 way = any_direction(d);
    dg_quat turn = any_rotation(d);
    dg_comfort comfort = any_comfort(d);
    switch (pick(d, 5)) {
    case 0: return CHANGING(aim, dg_aim_turn_to(&s->aim, 7 * way.x, 2 * way.y, half_life));
    case 1: return CHANGING(aim, dg_aim_turn_towards(&s->aim, &way, half_life));
    case 2: return CHANGING(aim, dg_aim_warp(&s->aim, &turn));
    case 3: return KEEPING(s->aim, dg_comfort_apply_to_aim(&comfort, &s->aim.settings));
    default: return CHANGING(aim, dg_aim_take_advice(&s->aim, &s->sample.aim_advice));
    }
}

CALL(aim_read) {
    struct {
        dg_quat view, body;
        dg_vec3 direction, movement;
        dg_movement_basis walking, flying;
    } out = {0};
    dg_vec2 stick = any_pair(d, 1);
    (void)dg_aim_rotation(&s->aim, &out.view);
    (void)dg_aim_body_rotation(&s->aim, &out.body);
    (void)dg_aim_direction(&s->aim, &out.direction);
    (void)dg_aim_movement_basis(&s->aim, &out.walking);
    (void)dg_aim_flight_basis(&s->aim, &out.flying);
    dg_status status = KEEPING(out, dg_aim_movement(&s->aim, &stick, &out.movement));
    check_finite_floats(&out, sizeof out);
    return status;
}

CALL(flight_write) {
    dg_flight *flight = &s->flight;
    flight->position = any_place(d);
    flight->rotation = any_rotation(d);
    flight->velocity = any_offset(d, 10);
    flight->yaw_rate = any_float(d, -2, 2);
    flight->speed_scale = any_float(d, 0.5, 2);
    if (chance(d, 4)) flight->up = any_direction(d);
    dg_flight_settings settings =
        rig_varied_in(d, DG_PRESET_FLY + (dg_preset)pick(d, 2), "flight.").flight;
    if (chance(d, 4)) return EXPLAINED(dg_flight_init(flight, &settings, &d->space, &s->error));
    flight->settings = settings;
    return EXPLAINED(validate_flight(s));
}

CALL(flight_step) {
    double dt = any_step(d);
    dg_flight_input input = {any_pair(d, 1),      any_float(d, -1, 1), any_pair(d, 60),
                             any_pair(d, 1),      any_float(d, -1, 1), any_float(d, 0, 1),
                             any_float(d, -3, 3), s->frame.scene,      any_filter(d),
                             any_float(d, -1, 1)};
    return CHANGING(flight, dg_flight_apply(&s->flight, chance(d, 8) ? NULL : &input, dt));
}

CALL(flight_command) {
    dg_pose pose = any_pose(d);
    if (chance(d, 2)) return CHANGING(flight, dg_flight_warp(&s->flight, &pose));
    dg_sample sample;
    if (chance(d, 3) && dg_director_get_sample(s->director, &sample) == DG_OK)
        return CHANGING(flight, dg_flight_take_over(&s->flight, OR_NULL(d, &sample)));
    return CHANGING(flight, dg_flight_set_pose(&s->flight, &pose));
}

CALL(strategy_write) {
    dg_strategy *strategy = &s->strategy;
    if (chance(d, 2)) strategy->goal = any_vantage(d);
    if (chance(d, 4)) strategy->follow_offset = any_place(d);
    dg_strategy_settings settings = rig_varied_in(d, DG_PRESET_RTS, "strategy.").strategy;
    if (chance(d, 4)) return EXPLAINED(dg_strategy_init(strategy, &settings, &d->space, &s->error));
    strategy->settings = settings;
    return EXPLAINED(validate_strategy(s));
}

CALL(strategy_step) {
    double dt = any_step(d);
    dg_strategy_input input = {
        any_pair(d, 1), any_float(d, -1, 1), any_float(d, -3, 3), any_cursor(s, d),
        chance(d, 3),   chance(d, 3),        any_pair(d, 60),     chance(d, 4) ? s->targets : NULL,
        s->frame.scene};
    if (chance(d, 2)) input.pan = (dg_vec2){0};
    return CHANGING(strategy, dg_strategy_apply(&s->strategy, chance(d, 6) ? NULL : &input, dt));
}

CALL(strategy_command) {
    dg_strategy *strategy = &s->strategy;
    float half_life = any_float(d, 0, 0.5);
    uint32_t slot = any_index(d, 2);
    dg_vantage to = any_vantage(d);
    dg_pose transform = {to.focus, any_rotation(d)};
    switch (pick(d, 5)) {
    case 0: return CHANGING(strategy, dg_strategy_fly_to(strategy, &to, half_life));
    case 1: return CHANGING(strategy, dg_strategy_bookmark(strategy, slot));
    case 2: return CHANGING(strategy, dg_strategy_recall(strategy, slot, half_life));
    case 3: return CHANGING(strategy, dg_strategy_warp(strategy, &transform));
    default: return CHANGING(strategy, dg_strategy_shift_origin(strategy, &to.focus));
    }
}

CALL(viewer_write) {
    dg_viewer *viewer = &s->viewer;
    if (chance(d, 2)) viewer->goal = any_vantage(d);
    viewer->radius = any_length(d, 0, 5);
    dg_viewer_settings settings = rig_varied_in(d, DG_PRESET_VIEWER, "viewer.").viewer;
    if (chance(d, 4)) return EXPLAINED(dg_viewer_init(viewer, &settings, &d->space, &s->error));
    viewer->settings = settings;
    return EXPLAINED(validate_viewer(s));
}

CALL(viewer_step) {
    double dt = any_step(d);
    dg_viewer_input input = {any_pair(d, 1), any_pair(d, 1), any_float(d, -3, 3), any_cursor(s, d),
                             chance(d, 3),   chance(d, 3),   any_pair(d, 60),     s->frame.scene};
    if (chance(d, 2)) input.pan = input.turn = (dg_vec2){0};
    return CHANGING(viewer, dg_viewer_apply(&s->viewer, chance(d, 6) ? NULL : &input, dt));
}

CALL(viewer_command) {
    dg_viewer *viewer = &s->viewer;
    float half_life = any_float(d, 0, 0.5);
    dg_vantage to = any_vantage(d);
    dg_dvec3 other = any_place(d);
    dg_dvec3 min = vec3_min(to.focus, other), max = vec3_max(to.focus, other);
    dg_pose transform = {other, any_rotation(d)};
    dg_lens lens = any_lens(d);
    dg_viewport area = any_viewport(d);
    switch (pick(d, 4)) {
    case 0: return CHANGING(viewer, dg_viewer_fly_to(viewer, &to, half_life));
    case 1: return CHANGING(viewer, dg_viewer_warp(viewer, &transform));
    case 2: return CHANGING(viewer, dg_viewer_fit_box(viewer, &min, &max, &lens, &area, half_life));
    default:
        return CHANGING(viewer,
                        dg_viewer_fit_sphere(viewer, &other, to.distance, &lens, &area, half_life));
    }
}

const call CONTROL_CALLS[] = {
    ROW(aim_write),      ROW(aim_step),
    ROW(aim_command),    ROW(aim_read),
    ROW(flight_write),   ROW(flight_step),
    ROW(flight_command), ROW(strategy_write),
    ROW(strategy_step),  ROW(strategy_command),
    ROW(viewer_write),   ROW(viewer_step),
    ROW(viewer_command), {0},
};
