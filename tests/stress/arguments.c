// Random arguments. Rigs are varied through the field table, so new fields and recipes join in.
#include "session.h"

#include <stdio.h>
#include <string.h>

bool spoil(caller *c) {
    bool spoilt = one_in(c, 25);
    c->spoilt |= spoilt;
    return spoilt;
}

double not_finite(caller *c) { return one_in(c, 2) ? NAN : one_in(c, 2) ? INFINITY : -INFINITY; }

static float any_float(caller *c, double low, double high) {
    return (float)random_between(&c->r, low, high);
}

vec3 any_place(const session *s, caller *c) {
    return vec3_add(s->origin, random_in_cube(&c->r, ROOM));
}

dg_rig_id any_rig_id(caller *c) { return spoil(c) ? MAX_RIGS : random_below(&c->r, MAX_RIGS); }

void any_rig_name(caller *c, char out[DG_NAME_SIZE]) {
    (void)snprintf(out, DG_NAME_SIZE, "rig %u", random_below(&c->r, 2 * MAX_RIGS));
}

static uint32_t recipe_count(void) {
    const dg_field *recipe;
    CHECK_OK(dg_field_find("recipe", &recipe, NULL));
    return recipe->choice_count;
}

// A value that the field's range refuses is left out. One that breaks a rule between fields stays.
static void vary_a_field(caller *c, dg_rig_def *rig) {
    const dg_field *field = dg_field_at(random_below(&c->r, dg_field_count()));
    double value;
    if (dg_rig_get(rig, field->name, &value, NULL) != DG_OK) return;
    if (field->type == DG_FIELD_BOOL) value = value == 0;
    if (field->type == DG_FIELD_CHOICE) value = random_below(&c->r, field->choice_count);
    if (field->type == DG_FIELD_FLOAT) value = (value == 0 ? 0.2 : value) * any_float(c, 0, 3);
    (void)dg_rig_set(rig, field->name, value, NULL);
}

dg_rig_def any_rig(const session *s, caller *c) {
    dg_preset preset = (dg_preset)random_below(&c->r, (uint32_t)dg_preset_count());
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    any_rig_name(c, rig.name);
    rig.lens.fov_y = dg_radians(any_float(c, 20, 110));
    for (uint32_t count = random_below(&c->r, 20); count > 0; count--) vary_a_field(c, &rig);
    rig.collision.enabled = true;
    CHECK_OK(dg_rig_set_string(&rig, "rail.path", "loop", NULL));
    rig.mix = (dg_mix_def){"follow", "follow", "", "", 0.2f};
    rig.rail.origin = rig.sequence.origin = s->origin;
    rig.rail.collision = rig.sequence.collision = DG_COLLISION_PREVENT;
    rig.bounds.enabled = one_in(c, 6);
    rig.bounds.min = vec3_add(s->origin, xyz(-6, -6, -6));
    rig.bounds.max = vec3_add(s->origin, xyz(6, 6, 6));
    if (one_in(c, 2)) rig.recipe = (dg_recipe)random_below(&c->r, recipe_count());
    rig.orbit.distance = any_float(c, 0.5, 12);
    rig.fixed.position = any_place(s, c);
    rig.fixed.yaw = any_float(c, -3, 3);
    rig.fixed.track_target = one_in(c, 2);
    rig.framing.fit_radius = rig.collision.ease_policy = rig.fixed.yaw > 1;
    if (spoil(c)) rig.lens.fov_y = (float)not_finite(c);
    if (spoil(c)) rig.recipe = (dg_recipe)recipe_count();
    return rig;
}

dg_request any_request(caller *c) {
    dg_request request = {.rig = any_rig_id(c)};
    request.roles.follow = random_below(&c->r, TARGETS);
    request.roles.look_at = random_below(&c->r, TARGETS);
    request.priority = (int32_t)random_below(&c->r, 3) - 1;
    request.owner = random_below(&c->r, OWNERS);
    return request;
}

dg_transition any_transition(caller *c) {
    dg_transition transition = {.duration = one_in(c, 6) ? 0 : any_float(c, 0, 1)};
    transition.easing = (dg_easing)random_below(&c->r, DG_EASING_COUNT);
    transition.path = (dg_blend_path)random_below(&c->r, DG_BLEND_PATH_COUNT);
    transition.clock = (dg_clock)random_below(&c->r, DG_CLOCK_COUNT);
    transition.handover = (dg_handover)random_below(&c->r, DG_HANDOVER_COUNT);
    transition.keep_velocity = one_in(c, 2);
    if (spoil(c)) transition.duration = (float)not_finite(c);
    if (spoil(c)) transition.path = DG_BLEND_PATH_COUNT;
    return transition;
}

dg_impulse any_impulse(const session *s, caller *c) {
    dg_impulse_kind kind = (dg_impulse_kind)random_below(&c->r, DG_IMPULSE_LENS_KICK + 1);
    dg_impulse impulse = dg_impulse_preset(kind, any_float(c, 0, 4), NULL);
    impulse.event_id = random_below(&c->r, 8);
    impulse.seed = random_below(&c->r, 1000);
    impulse.channels = random_below(&c->r, 1U << CHANNELS);
    if (one_in(c, 4)) impulse.hold = any_float(c, 0, 3);
    impulse.priority = (int32_t)random_below(&c->r, 3);
    impulse.clock = (dg_clock)random_below(&c->r, DG_CLOCK_COUNT);
    impulse.age = any_float(c, -0.1, 0.1);
    impulse.in_world = one_in(c, 2);
    if (one_in(c, 2)) impulse.translation = vec3_narrow(random_in_cube(&c->r, 2));
    if (one_in(c, 4)) impulse.zoom = any_float(c, -2, 2);
    impulse.position = any_place(s, c);
    if (one_in(c, 3)) impulse.outer_radius = 2 * ROOM;
    if (spoil(c)) impulse.roll = (float)not_finite(c);
    if (spoil(c)) impulse.decay = -1;
    return impulse;
}

dg_comfort any_comfort(caller *c) {
    bool reduced = one_in(c, 6);
    dg_comfort comfort =
        dg_comfort_preset(reduced ? DG_COMFORT_REDUCED_MOTION : DG_COMFORT_FULL_MOTION);
    float *scales[] = {&comfort.translation, &comfort.rotation,  &comfort.roll,
                       &comfort.bob,         &comfort.zoom_kick, &comfort.motion_blur};
    enum { SCALES = sizeof scales / sizeof *scales };
    for (int i = 0; i < SCALES; i++) {
        if (one_in(c, 4)) *scales[i] = one_in(c, 2) ? 0 : any_float(c, 0, 1);
    }
    if (one_in(c, 3)) comfort.max_turn_rate = any_float(c, 0, 4);
    if (one_in(c, 3)) comfort.max_zoom_rate = any_float(c, 0, 2);
    if (spoil(c)) *scales[random_below(&c->r, SCALES)] = 1.5f;
    if (spoil(c)) comfort.max_turn_rate = (float)not_finite(c);
    if (spoil(c)) comfort.max_zoom_rate = -1;
    return comfort;
}
