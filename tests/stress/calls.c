// Every call on a director. To add one, write its function and give it a row at the end.
#include "session.h"

#include <string.h>

// Most calls have no use for the session.
#define CALL(name) static dg_status name(__attribute__((unused)) session *s, caller *c)
#define DIRECTOR OR_NULL(c, c->director)

static dg_token *any_token(caller *c) { return &c->tokens[random_below(&c->r, TOKENS)]; }

// Another director comes and goes, and its token is offered to this one.
CALL(create) {
    dg_rig_def rig = any_rig(s, c);
    dg_director_config config;
    CHECK_OK(dg_director_config_init(&config, DG_LAYOUT_VERSION));
    config.transition = any_transition(c);
    if (spoil(c)) config.query_budget = DG_RESERVED_QUERIES - 1;
    if (spoil(c)) config.layout_version++;
    dg_director *other = NULL;
    dg_status status = dg_director_create_with(&other, OR_NULL(c, &rig), &config, NULL);
    CHECK(!other == (status != DG_OK));
    if (other) {
        dg_token foreign;
        CHECK_OK(dg_director_acquire(other, &(dg_request){0}, &foreign));
        CHECK_STATUS(dg_director_release(c->director, &foreign), DG_ERROR_ARGUMENT);
    }
    dg_director_destroy(other);
    return status;
}

CALL(cut) { return dg_director_cut(DIRECTOR); }
CALL(replace_world) { return dg_director_replace_world(DIRECTOR); }

// A turn about the middle of the room, and a step.
CALL(warp) {
    quat turn = one_in(c, 2) ? random_rotation(&c->r) : QUAT_IDENTITY;
    vec3 middle = vec3_add(s->origin, random_in_cube(&c->r, 2));
    s->transform = (dg_pose){vec3_sub(middle, quat_rotate(turn, s->origin)), quat_narrow(turn)};
    if (spoil(c)) s->transform.position.x = not_finite(c);
    if (spoil(c)) s->transform.rotation.w = (float)not_finite(c);
    return dg_director_warp(c->director, OR_NULL(c, &s->transform));
}

CALL(shift_origin) {
    s->transform = (dg_pose){random_in_cube(&c->r, 1000), quat_narrow(QUAT_IDENTITY)};
    if (spoil(c)) s->transform.position.z = one_in(c, 2) ? 1e300 : not_finite(c);
    return dg_director_shift_origin(c->director, OR_NULL(c, &s->transform.position));
}

CALL(sample) {
    dg_sample last;
    FILL(last);
    dg_status status = dg_director_get_sample(DIRECTOR, &last);
    if (status == DG_OK) check_same_sample(&last, &s->p->sample);
    return KEPT_IF_REFUSED(status, last);
}

CALL(unchecked_pose) {
    dg_pose pose;
    FILL(pose);
    dg_status status = dg_director_get_unchecked_pose(DIRECTOR, &pose, NULL);
    if (status == DG_OK) CHECK(vec3_is_valid(pose.position));
    return KEPT_IF_REFUSED(status, pose);
}

CALL(record) {
    uint32_t age = spoil(c) ? s->p->config.max_records : random_below(&c->r, 2);
    return dg_director_record(c->director, age) ? DG_OK : DG_ERROR_NOT_FOUND;
}

CALL(add_rig) {
    dg_rig_def rig = any_rig(s, c);
    if (spoil(c)) rig.space.units_per_meter = 100;
    dg_rig_id id;
    FILL(id);
    return KEPT_IF_REFUSED(dg_director_add_rig(c->director, OR_NULL(c, &rig), &id, NULL), id);
}

CALL(find_rig) {
    char name[DG_NAME_SIZE];
    any_rig_name(c, name);
    dg_rig_id id;
    FILL(id);
    return KEPT_IF_REFUSED(dg_director_find_rig(c->director, OR_NULL(c, name), &id), id);
}

CALL(get_rig) {
    dg_rig_def rig;
    FILL(rig);
    dg_status status = dg_director_get_rig(c->director, any_rig_id(c), &rig);
    if (status == DG_OK) CHECK_OK(dg_rig_validate(&rig, NULL));
    return KEPT_IF_REFUSED(status, rig);
}

CALL(edit_rig) {
    dg_rig_id id = any_rig_id(c);
    dg_rig_def rig = any_rig(s, c);
    if (one_in(c, 2)) return dg_director_edit_rig(c->director, id, OR_NULL(c, &rig), NULL, NULL);
    dg_transition transition = any_transition(c);
    return dg_director_edit_rig(DIRECTOR, id, &rig, &transition, NULL);
}

CALL(set_base) {
    dg_request request = any_request(c);
    return dg_director_set_base(c->director, OR_NULL(c, &request));
}

CALL(set_fallback) {
    if (one_in(c, 4)) return dg_director_set_fallback(DIRECTOR, NULL);
    dg_request request = any_request(c);
    return dg_director_set_fallback(DIRECTOR, &request);
}

CALL(acquire) {
    dg_request request = any_request(c);
    dg_token token, *kept = any_token(c);
    FILL(token);
    dg_status status = dg_director_acquire(c->director, OR_NULL(c, &request), &token);
    if (status == DG_OK) *kept = token;
    return KEPT_IF_REFUSED(status, token);
}

CALL(amend) {
    dg_request request = any_request(c);
    dg_token token = *any_token(c);
    if (spoil(c)) token.slot = UINT32_MAX;
    return dg_director_amend(c->director, &token, OR_NULL(c, &request));
}

CALL(release) {
    dg_token token = *any_token(c);
    if (spoil(c)) token.generation += 1000000;
    dg_status status = dg_director_release(c->director, OR_NULL(c, &token));
    if (status == DG_OK) CHECK_STATUS(dg_director_release(c->director, &token), DG_ERROR_STALE);
    return status;
}

CALL(revoke) {
    uint64_t owner = random_below(&c->r, OWNERS);
    return dg_director_revoke(DIRECTOR, owner);
}

CALL(set_transitions) {
    dg_transition_rule rules[MAX_RULES + 1];
    uint32_t count = spoil(c) ? MAX_RULES + 1 : random_below(&c->r, MAX_RULES + 1);
    for (uint32_t i = 0; i < count; i++) {
        rules[i] = (dg_transition_rule){"*", "*", any_transition(c)};
        if (one_in(c, 3)) any_rig_name(c, rules[i].from);
        if (one_in(c, 3)) any_rig_name(c, rules[i].to);
        if (spoil(c)) memset(rules[i].to, 'a', DG_NAME_SIZE);
    }
    return dg_director_set_transitions(DIRECTOR, rules, count, NULL);
}

CALL(set_next_transition) {
    if (one_in(c, 4)) return dg_director_set_next_transition(DIRECTOR, NULL);
    dg_transition transition = any_transition(c);
    return dg_director_set_next_transition(DIRECTOR, &transition);
}

CALL(preview) {
    dg_request request = any_request(c);
    dg_sample shot;
    FILL(shot);
    dg_status status = dg_director_preview(c->director, &request, OR_NULL(c, &s->p->frame), &shot);
    if (status == DG_OK) check_safe(s, &shot);
    return KEPT_IF_REFUSED(status, shot);
}

CALL(add_impulse) {
    dg_impulse impulse = any_impulse(s, c);
    return dg_director_add_impulse(c->director, OR_NULL(c, &impulse));
}

CALL(set_channels) {
    uint32_t mask = one_in(c, 2) ? DG_ALL_CHANNELS : random_below(&c->r, 1U << CHANNELS);
    return dg_director_set_channels(DIRECTOR, mask);
}

CALL(set_comfort) {
    dg_comfort comfort = any_comfort(c);
    dg_status status = dg_director_set_comfort(c->director, OR_NULL(c, &comfort));
    if (status == DG_OK) s->comfort = comfort;
    return status;
}

CALL(set_reference_fov) {
    double fov = spoil(c) ? not_finite(c) : random_between(&c->r, 0.1, 3);
    return dg_director_set_reference_fov(DIRECTOR, (float)fov);
}

// Each call finds the subject somewhere else, so the zones take and release their override, and
// overlay and restore a rig, among all the other changes.
CALL(zones_drive) {
    dg_overlay overlay = dg_overlay_of("orbit.distance", random_between(&c->r, 0.5, 12), NULL);
    dg_zone zone = {.shape = DG_ZONE_SPHERE,
                    .pose.position = s->origin,
                    .radius = ROOM,
                    .has_request = true,
                    .overlays = &overlay,
                    .overlay_count = 1,
                    .fade_in = 1,
                    .fade_out = 1};
    // A bad request or rig is an error only when it is used, so it does not count as spoilt.
    zone.request = any_request(c);
    dg_rig_def base = any_rig(s, c);
    dg_rig_id id = any_rig_id(c);
    c->spoilt = false;

    dg_zone_state state = c->zone_state;
    dg_zone_set set = c->zones;
    set.zones = &zone;
    set.states = &state;
    set.count = 1;
    vec3 subject = any_place(s, c);
    CHECK_OK(dg_zones_update(&set, &subject, random_between(&c->r, 0, 2), false, NULL));
    dg_status status = dg_zones_drive(OR_NULL(c, &set), c->director, id, &base, NULL);
    if (status != DG_OK) return status;
    c->zone_state = state;
    c->zones = (dg_zone_set){.started = true,
                             .token = set.token,
                             .has_token = set.has_token,
                             .has_edited = set.has_edited};
    return DG_OK;
}

// No frame here has an authored region, so the driver starts as if it had been in one.
CALL(cutaway_drive) {
    dg_affordance region = dg_affordance_default(NULL);
    region.id = region.shot = 1;
    region.passage = DG_PASSAGE_AUTHORED;
    region.volume = (dg_volume){.pose.position = s->origin, .half_size = {ROOM, ROOM, ROOM}};
    dg_affordances *store;
    CHECK_OK(dg_affordances_create(&store, NULL, NULL));
    CHECK_OK(dg_affordances_publish(
        store, &(dg_affordance_change){.put = {.regions = &region, .region_count = 1}}, NULL));
    // A bad request is an error only when it is used, so it does not count as spoilt.
    dg_request shot = any_request(c);
    c->spoilt = false;
    dg_token *kept = any_token(c);
    dg_cutaway_driver authored = {1, *kept};
    vec3 subject = any_place(s, c);
    dg_status status =
        dg_cutaway_drive(OR_NULL(c, &authored), c->director, store, &subject, &shot, 1, NULL);
    if (status == DG_OK) *kept = authored.token;
    dg_affordances_destroy(store);
    return status;
}

CALL(effects) {
    dg_effects_report report;
    FILL(report);
    dg_status status = dg_director_get_effects(DIRECTOR, &report);
    if (status == DG_OK) CHECK_AT_MOST(report.impulse_count, MAX_IMPULSES);
    return KEPT_IF_REFUSED(status, report);
}

#define ROW(name, kind, weight)                                                                    \
    { #name, name, kind, weight, NULL }

const call CALLS[] = {
    // It updates the twin itself, with the same frame.
    {"update", stage_update, READS, 600, NULL},
    {"warp", warp, CHANGES, 4, stage_follow_warp},
    {"shift_origin", shift_origin, CHANGES, 3, stage_follow_shift},
    ROW(create, READS, 3),
    ROW(cut, CHANGES, 3),
    ROW(replace_world, CHANGES, 2),
    ROW(sample, READS, 10),
    ROW(unchecked_pose, READS, 10),
    ROW(record, READS, 10),
    ROW(add_rig, CHANGES, 20),
    ROW(find_rig, READS, 10),
    ROW(get_rig, READS, 10),
    ROW(edit_rig, CHANGES, 20),
    ROW(set_base, CHANGES, 20),
    ROW(set_fallback, CHANGES, 10),
    ROW(acquire, CHANGES, 15),
    ROW(amend, CHANGES, 20),
    ROW(release, CHANGES, 40),
    ROW(revoke, CHANGES, 8),
    ROW(set_transitions, CHANGES, 10),
    ROW(set_next_transition, CHANGES, 20),
    ROW(preview, READS, 15),
    ROW(add_impulse, CHANGES, 50),
    ROW(set_channels, CHANGES, 8),
    ROW(set_comfort, CHANGES, 10),
    ROW(set_reference_fov, CHANGES, 3),
    ROW(zones_drive, CHANGES, 10),
    ROW(cutaway_drive, CHANGES, 4),
    ROW(effects, READS, 8),
};
const size_t CALL_COUNT = sizeof CALLS / sizeof *CALLS;
