// Rigs, shots and effects. Rigs are varied through the field table, so new fields join in.
#include "session.h"

#include <string.h>

static uint32_t count_for(draw *d, const dg_field *field) {
    switch (field->type) {
    case DG_FIELD_VECTOR:
    case DG_FIELD_POINT: return 3;
    case DG_FIELD_CURVE: return 2 * pick(d, DG_CURVE_MAX_KEYS + 1);
    case DG_FIELD_WEIGHTED_POINTS:
    case DG_FIELD_RECTANGLES: return 4 * pick(d, 4);
    case DG_FIELD_POLYGON: return 2 * (3 + pick(d, 5));
    case DG_FIELD_NAME: return pick(d, 4);
    default: return 1;
    }
}

static double number_for(draw *d, const dg_field *field, uint32_t index) {
    bool is_length = field->unit == DG_UNIT_LENGTH || field->unit == DG_UNIT_SPEED;
    double scale = is_length ? d->space.units_per_meter : 1;
    if (field->type == DG_FIELD_BOOL) return any_index(d, 2);
    if (field->type == DG_FIELD_CHOICE) return any_index(d, field->choice_count);
    if (field->type == DG_FIELD_MASK) return any_index(d, 4);
    if (field->type == DG_FIELD_NAME) return any_index(d, 256);
    if (field->type == DG_FIELD_CURVE && index % 2 == 0) return any_double(d, 0, 0.1) + 0.1 * index;
    if (field->type == DG_FIELD_WEIGHTED_POINTS && index % 4 == 3) return any_double(d, 0, 1);
    if (field->type == DG_FIELD_RECTANGLES) return any_length(d, 1, 30) * (index % 4 < 2 ? -1 : 1);
    if (chance(d, 3)) return scale * (chance(d, 2) ? field->min : field->max);
    double reach = fmax(3 * fabs(field->default_value[0]), is_length ? 6 : 1);
    return any_double(d, scale * fmax(field->min, -reach), scale * fmin(field->max, reach));
}

static uint32_t fill_value(draw *d, const dg_field *field, double *numbers) {
    uint32_t count = count_for(d, field);
    for (uint32_t i = 0; i < count; i++) numbers[i] = number_for(d, field, i);
    return count;
}

const dg_field *any_field_value(draw *d, double numbers[DG_FIELD_MAX_NUMBERS], uint32_t *count) {
    const dg_field *field = dg_field_at(pick(d, dg_field_count()));
    *count = fill_value(d, field, numbers);
    return field;
}

// Neighbours in the table belong to one group, and so act on each other.
static void vary_fields(draw *d, dg_rig_def *rig) {
    uint32_t first = pick(d, dg_field_count());
    for (uint32_t count = 1 + pick(d, 4); count > 0; count--) {
        const dg_field *field = dg_field_at((first + pick(d, 10)) % dg_field_count());
        double numbers[DG_FIELD_MAX_NUMBERS];
        uint32_t size = fill_value(d, field, numbers);
        dg_error error = {0};
        explained(KEEPING(*rig, dg_rig_set_numbers(rig, field->name, numbers, size, &error)),
                  &error);
    }
}

dg_rig_def any_rig(draw *d) {
    dg_rig_def rig = dg_rig_preset((dg_preset)pick(d, (uint32_t)dg_preset_count()), &d->space);
    memcpy(rig.name, (char[]){(char)('a' + pick(d, 8)), '\0'}, 2);
    memcpy(rig.rail.path, "path", sizeof "path");
    memcpy(rig.sequence.name, "clip", sizeof "clip");
    if (chance(d, 3)) rig.recipe = any_enum(d, DG_RECIPE_COUNT);
    rig.rail.drive = (dg_rail_drive)pick(d, 4);
    rig.rail.look = (dg_rail_look)pick(d, 3);
    rig.rail.at_end = (dg_rail_end)pick(d, 3);
    if (chance(d, 3)) rig.visibility.mode = DG_VISIBILITY_RECOVER;
    if (chance(d, 4)) rig.framing.fit_radius = true;
    if (chance(d, 6)) rig.region.enabled = true;
    if (chance(d, 6)) {
        dg_dvec3 a = any_place(d), b = any_place(d);
        rig.bounds = (dg_bounds_def){true, vec3_min(a, b), vec3_max(a, b), chance(d, 2)};
    }
    if (chance(d, 2)) vary_fields(d, &rig);
    if (rarely(d)) memset(rig.name, 'a', sizeof rig.name);
    return rig;
}

dg_request any_request(draw *d) {
    return (dg_request){any_index(d, chance(d, 2) ? 2 : RIGS),
                        {any_id(d, 2), any_id(d, TARGETS), any_id(d, 1)},
                        any_enum(d, 3),
                        any_id(d, 3)};
}

static dg_transition any_transition(draw *d) {
    return (dg_transition){any_float(d, 0, 1),
                           any_enum(d, DG_EASING_COUNT),
                           any_enum(d, DG_BLEND_PATH_COUNT),
                           any_enum(d, DG_CLOCK_COUNT),
                           any_enum(d, DG_HANDOVER_COUNT),
                           chance(d, 2)};
}

dg_impulse any_impulse(draw *d) {
    dg_impulse_kind kind = any_enum(d, DG_IMPULSE_LENS_KICK + 1);
    if (chance(d, 3)) return dg_impulse_preset(kind, any_float(d, 0, 8), &d->space);
    return (dg_impulse){.event_id = any_id(d, 6),
                        .seed = any_index(d, 100),
                        .channels = any_index(d, 4),
                        .priority = any_enum(d, 3),
                        .clock = any_enum(d, DG_CLOCK_COUNT),
                        .age = any_float(d, -0.1, 0.1),
                        .attack = any_float(d, 0, 0.2),
                        .hold = any_float(d, 0, 1),
                        .decay = any_float(d, 0.01, 1),
                        .wave = any_enum(d, DG_WAVE_COUNT),
                        .frequency = any_float(d, 1, 30),
                        .translation = any_offset(d, 1),
                        .in_world = chance(d, 2),
                        .yaw = any_float(d, -1, 1),
                        .pitch = any_float(d, -1, 1),
                        .roll = any_float(d, -1, 1),
                        .zoom = any_float(d, -2, 2),
                        .position = any_place(d),
                        .inner_radius = any_length(d, 0, 3),
                        .outer_radius = any_length(d, 3, 30),
                        .sequence = "clip",
                        .sequence_scale = any_float(d, 0.1, 3)};
}

dg_comfort any_comfort(draw *d) {
    if (chance(d, 4)) return dg_comfort_preset(any_enum(d, 2));
    return (dg_comfort){any_float(d, 0, 1), any_float(d, 0, 1), any_float(d, 0, 1),
                        any_float(d, 0, 1), any_float(d, 0, 1), any_float(d, 0, 1),
                        any_float(d, 0, 4), any_float(d, 0, 4), any_float(d, 0, 4),
                        any_float(d, 0, 4)};
}

CALL(find_field) {
    dg_rig_def rig = any_rig(d);
    const dg_field *field = dg_field_at(pick(d, dg_field_count()));
    if (rarely(d)) rig.recipe = any_enum(d, 64);
    (void)dg_rig_reads_field(&rig, field);
    // Without its first letter, a name is unknown.
    return EXPLAINED(dg_rig_find_field(&rig, field->name + pick(d, 2), &field, &s->error));
}

CALL(add_rig) {
    dg_rig_def rig = any_rig(d);
    dg_rig_id id = 0;
    return EXPLAINED(
        KEEPING(id, dg_director_add_rig(s->director, OR_NULL(d, &rig), &id, &s->error)));
}

static dg_status edit_live_rig(session *s, draw *d, const dg_rig_def *rig) {
    dg_transition transition = any_transition(d);
    dg_rig_id id = chance(d, 4) ? any_index(d, RIGS) : s->sample.rig;
    return EXPLAINED(
        dg_director_edit_rig(s->director, id, rig, chance(d, 2) ? &transition : NULL, &s->error));
}

CALL(replace_rig) {
    dg_rig_def rig = any_rig(d);
    return edit_live_rig(s, d, &rig);
}

CALL(tune_rig) {
    dg_rig_def rig;
    dg_status status = dg_director_get_rig(s->director, s->sample.rig, &rig);
    if (status != DG_OK) return status;
    vary_fields(d, &rig);
    return edit_live_rig(s, d, &rig);
}

CALL(convert_rig) {
    dg_rig_def rig = any_rig(d);
    dg_space space = any_space(d);
    if (rarely(d)) space.up = any_enum(d, 4);
    if (rarely(d)) space.units_per_meter = any_float(d, 0, 100);
    dg_status status = EXPLAINED(KEEPING(rig, dg_rig_convert(&rig, &space, &s->error)));
    if (status == DG_OK && dg_rig_validate(&rig, &s->error) != DG_OK)
        cr_assert_fail("converting spoilt a rig: %s", s->error.message);
    return status;
}

CALL(set_base) {
    dg_request request = any_request(d);
    return dg_director_set_base(s->director, OR_NULL(d, &request));
}

CALL(set_fallback) {
    dg_request request = any_request(d);
    return dg_director_set_fallback(s->director, chance(d, 4) ? NULL : &request);
}

CALL(acquire) {
    dg_request request = any_request(d);
    dg_token *token = &s->tokens[pick(d, TOKENS)];
    return KEEPING(*token, dg_director_acquire(s->director, OR_NULL(d, &request), token));
}

CALL(change_override) {
    dg_token token = s->tokens[pick(d, TOKENS)];
    if (rarely(d)) token.slot = any_index(d, TOKENS);
    dg_request request = any_request(d);
    switch (pick(d, 3)) {
    case 0: return dg_director_amend(s->director, &token, &request);
    case 1: return dg_director_release(s->director, &token);
    default: return dg_director_revoke(s->director, request.owner);
    }
}

CALL(set_transitions) {
    static const char NAMES[][DG_NAME_SIZE] = {"*", "*", "a", "b", "third-person"};
    dg_transition_rule rules[4];
    uint32_t count = pick(d, 5);
    for (dg_transition_rule *rule = rules; rule < rules + count; rule++) {
        memcpy(rule->from, NAMES[pick(d, 5)], DG_NAME_SIZE);
        memcpy(rule->to, NAMES[pick(d, 5)], DG_NAME_SIZE);
        rule->transition = any_transition(d);
    }
    return EXPLAINED(dg_director_set_transitions(s->director, OR_NULL(d, rules), count, &s->error));
}

CALL(set_next_transition) {
    dg_transition transition = any_transition(d);
    return dg_director_set_next_transition(s->director, chance(d, 4) ? NULL : &transition);
}

CALL(cut) {
    return chance(d, 2) ? dg_director_cut(s->director) : dg_director_replace_world(s->director);
}

CALL(warp) {
    dg_pose transform = any_pose(d);
    return dg_director_warp(s->director, OR_NULL(d, &transform));
}

CALL(shift_origin) {
    dg_dvec3 offset = any_place(d);
    dg_status status = dg_director_shift_origin(s->director, OR_NULL(d, &offset));
    for (uint32_t i = 0; status == DG_OK && i < TARGETS; i++)
        s->targets[i].position = vec3_add(s->targets[i].position, offset);
    return status;
}

CALL(add_impulse) {
    dg_impulse impulse = any_impulse(d);
    return dg_director_add_impulse(s->director, OR_NULL(d, &impulse));
}

CALL(set_preferences) {
    dg_comfort comfort = any_comfort(d);
    switch (pick(d, 4)) {
    case 0: return dg_director_set_channels(s->director, any_index(d, 4));
    case 1: return dg_director_set_reference_fov(s->director, any_float(d, 0.1, 3));
    default: return dg_director_set_comfort(s->director, OR_NULL(d, &comfort));
    }
}

CALL(read_back) {
    dg_sample sample;
    dg_pose pose;
    dg_effects_report effects;
    dg_rig_id id = 0;
    // These may come from a checkpoint, so they need only be what the API takes for rotations.
    quat rotation;
    if (dg_director_get_sample(s->director, &sample) == DG_OK)
        CHECK(dg_quat_accept(sample.rotation, &rotation));
    if (dg_director_get_unchecked_pose(s->director, &pose, NULL) == DG_OK)
        CHECK(dg_quat_accept(pose.rotation, &rotation));
    CHECK_OK(dg_director_get_effects(s->director, &effects));
    check_finite_floats(&effects.translation, sizeof effects.translation);
    const dg_record *record = dg_director_record(s->director, any_index(d, 3));
    if (record) CHECK(*dg_stage_name(any_enum(d, DG_STAGE_COUNT)) && record->error);
    return KEEPING(id, dg_director_find_rig(s->director, OR_NULL(d, "a"), &id));
}

const call DIRECTOR_CALLS[] = {
    DIRECTOR_ROW(add_rig),
    DIRECTOR_ROW(replace_rig),
    DIRECTOR_ROW(tune_rig),
    ROW(convert_rig),
    ROW(find_field),
    DIRECTOR_ROW(set_base),
    DIRECTOR_ROW(set_fallback),
    DIRECTOR_ROW(acquire),
    DIRECTOR_ROW(change_override),
    DIRECTOR_ROW(set_transitions),
    DIRECTOR_ROW(set_next_transition),
    ROW(cut),
    DIRECTOR_ROW(warp),
    DIRECTOR_ROW(shift_origin),
    DIRECTOR_ROW(add_impulse),
    DIRECTOR_ROW(set_preferences),
    ROW(read_back),
    {0},
};
