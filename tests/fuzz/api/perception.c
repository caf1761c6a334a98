// Affordances, and what the hero perceives. Cells, portals and regions each have PLACES ids.
#include "session.h"

enum { SECTIONS = 4, ENTITIES = 4, PARTS = 3, SENSES = 3 };

static dg_volume any_volume(draw *d, dg_cross_section sections[SECTIONS]) {
    if (chance(d, 2)) return (dg_volume){.pose = any_pose(d), .half_size = any_size(d, 14)};
    uint32_t count = 2 + pick(d, SECTIONS - 1);
    for (uint32_t i = 0; i < count; i++) {
        sections[i] = (dg_cross_section){any_place(d), any_length(d, 0.3, 6), any_length(d, 0.3, 6),
                                         any_up(d)};
    }
    return (dg_volume){.section_count = count, .sections = OR_NULL(d, sections)};
}

static dg_affordance any_region(session *s, draw *d, dg_cross_section sections[SECTIONS]) {
    static const uint64_t DEPENDENCIES[] = {1, 2, PLACES + 1};
    dg_affordance region = dg_affordance_default(&d->space);
    region.id = 2 * PLACES + 1 + any_id(d, PLACES);
    region.volume = any_volume(d, sections);
    region.key.delta_epoch = any_id(d, 3);
    region.priority = any_enum(d, 3);
    region.passage = any_enum(d, DG_PASSAGE_AUTHORED + 1);
    region.surface = any_enum(d, 2);
    region.dependency_count = pick(d, 4);
    region.dependencies = DEPENDENCIES;
    region.shot = region.passage == DG_PASSAGE_AUTHORED ? any_index(d, 3) : 0;
    region.always = region.shot && chance(d, 2);
    if (chance(d, 3)) {
        EXPLAINED(KEEPING(region, dg_affordance_derive(&region, &d->space, &s->error)));
    } else if (chance(d, 2)) {
        region.distance_min = any_length(d, 0, 1);
        region.distance_max = any_length(d, 1, 6);
        region.pitch_min = any_float(d, -1.5, 0);
        region.pitch_max = any_float(d, 0, 1.5);
        region.yaw_min = any_float(d, -3, 0);
        region.yaw_max = any_float(d, 0, 3);
        region.shoulder = any_enum(d, 3);
        region.hysteresis = any_length(d, 0, 1);
        region.transition_time = any_float(d, 0, 1);
    }
    return region;
}

CALL(publish) {
    static const uint64_t LISTED_BODIES[] = {3, 4};
    dg_cross_section sections[3][SECTIONS];
    dg_affordance region = any_region(s, d, sections[2]);
    dg_cell cells[2];
    uint64_t first = any_id(d, PLACES);
    for (uint64_t i = 0; i < 2; i++) {
        cells[i] = (dg_cell){1 + (first + i) % PLACES,
                             any_volume(d, sections[i]),
                             any_enum(d, 3),
                             any_index(d, 3),
                             pick(d, 3),
                             LISTED_BODIES};
    }
    dg_portal portal = {PLACES + 1 + any_id(d, PLACES),
                        {cells[0].id, chance(d, 4) ? 99 : cells[1].id},
                        any_place(d),
                        any_direction(d),
                        any_length(d, 0.3, 6),
                        chance(d, 6)};
    uint64_t evicted = 1 + any_id(d, 3 * PLACES), altered = 1 + any_id(d, 2 * PLACES);
    dg_affordance_change change = {&evicted,     chance(d, 3),
                                   chance(d, 3), &altered,
                                   any_id(d, 4), {cells, &portal, &region, 2, 1, !chance(d, 4)}};
    uint64_t revision = dg_affordances_revision(s->store);
    dg_status status = EXPLAINED(dg_affordances_publish(s->store, &change, &s->error));
    CHECK(status == DG_OK || dg_affordances_revision(s->store) == revision);
    return status;
}

CALL(locate) {
    dg_dvec3 point = chance(d, 2) ? any_place(d) : s->targets[0].position;
    dg_vec3 velocity = any_offset(d, 8);
    float horizon = any_float(d, 0, 9);
    dg_prefetch_hint hints[3];
    uint32_t count = 0;
    (void)dg_affordances_prefetch(s->store, &point, &velocity, horizon, hints, pick(d, 4), &count);
    for (uint32_t i = 0; i < count; i++) CHECK(isfinite(hints[i].time + hints[i].entry.x));
    dg_affordance_place place = {0};
    uint64_t current = any_id(d, 3 * PLACES + 1);
    dg_status status = KEEPING(place, dg_affordances_locate(s->store, &point, current, &place));
    CHECK(isfinite(place.depth));
    if (place.region.id) check_finite_ray((dg_ray){place.section.center, place.tangent});
    return status;
}

static void check_perceived(const dg_perceived *perceived) {
    for (uint32_t i = 0; i < perceived->percept_count; i++) {
        const dg_percept *percept = &perceived->percepts[i];
        dg_dvec3 place = percept->position;
        CHECK(dg_perceived_find(perceived, percept->id) == percept);
        CHECK(isfinite(place.x + place.y + place.z + percept->radius + percept->age));
        check_finite_floats(&percept->direction, sizeof percept->direction);
        // A refusal here must not hide the reason for the caller's.
        dg_error reason = *dg_last_error();
        (void)dg_perceived_lock_target(perceived, percept->id, &(dg_target){0});
        dg_set_last_error(&reason);
    }
    for (uint32_t i = 0; i < perceived->known_cell_count; i++)
        CHECK(dg_perceived_knows_cell(perceived, perceived->known_cells[i]));
}

CALL(perceive) {
    static const uint64_t OWN_BODY = 4;
    dg_entity entities[ENTITIES];
    dg_entity_part parts[PARTS];
    dg_sense senses[SENSES];
    dg_evidence evidence = {any_id(d, 3), any_place(d), any_length(d, 0, 1)};
    dg_perception_frame frame = {.dt = any_step(d),
                                 .eye = any_pose(d),
                                 .scene = s->frame.scene,
                                 .filter = any_filter(d),
                                 .affordances = s->frame.affordances,
                                 .entities = entities,
                                 .senses = senses,
                                 .evidence = &evidence,
                                 .entity_count = pick(d, ENTITIES + 1),
                                 .sense_count = pick(d, SENSES + 1),
                                 .evidence_count = pick(d, 2)};
    if (chance(d, 2)) frame.eye.position = s->targets[0].position;
    for (uint32_t i = 0; i < frame.sense_count; i++) {
        senses[i] =
            (dg_sense){any_enum(d, 4), any_enum(d, 4), any_length(d, 1, 30), any_length(d, 0, 2)};
    }
    for (uint32_t i = 0; i < PARTS; i++)
        parts[i] = (dg_entity_part){any_offset(d, 1), any_length(d, 0, 0.5)};
    for (uint32_t i = 0; i < frame.entity_count; i++) {
        entities[i] = (dg_entity){.id = 4 * (uint64_t)i + any_id(d, 4),
                                  .position = any_place(d),
                                  .radius = any_length(d, 0, 1),
                                  .part_count = pick(d, PARTS + 1),
                                  .parts = parts,
                                  .bodies = &OWN_BODY,
                                  .body_count = pick(d, 2),
                                  .signal_mask = any_index(d, 1U << frame.sense_count),
                                  .is_lockable = chance(d, 2),
                                  .is_invisible = chance(d, 6),
                                  .is_threat = chance(d, 4)};
    }
    const dg_perceived *result = dg_perception_result(s->perception);
    dg_status status =
        EXPLAINED(KEEPING(*result, dg_perception_update(s->perception, &frame, &s->error)));
    if (status == DG_OK) check_perceived(result);
    return status;
}

CALL(change_perception) {
    dg_eyesight eyesight = {.fov = any_float(d, 0.1, 6.2),
                            .range = any_length(d, 1, 50),
                            .memory_time = any_float(d, 0, 2),
                            .lock_time = any_float(d, 0, 1)};
    if (chance(d, 2))
        return EXPLAINED(dg_perception_set_eyesight(s->perception, &eyesight, &s->error));
    const uint64_t cells[] = {1 + any_id(d, 2), 3 + any_id(d, 2)};
    dg_percept percept = {.id = any_id(d, 9),
                          .source = 1 + (dg_percept_source)pick(d, 3),
                          .grant = any_enum(d, 4),
                          .position = any_place(d),
                          .radius = any_length(d, 0, 1),
                          .direction = any_direction(d),
                          .age = any_float(d, 0, 3),
                          .holds_lock = chance(d, 2)};
    dg_perceived saved = {
        .percepts = &percept, .known_cells = cells, .percept_count = 1, .known_cell_count = 2};
    dg_status status =
        EXPLAINED(dg_perception_restore(s->perception, chance(d, 6) ? NULL : &saved, &s->error));
    check_perceived(dg_perception_result(s->perception));
    return status;
}

CALL(drive_cutaway) {
    dg_request shots[] = {any_request(d), any_request(d)};
    dg_cutaway_driver *driver = &s->cutaway_driver;
    return EXPLAINED(
        KEEPING(*driver, dg_cutaway_drive(driver, s->director, s->store, &s->targets[0].position,
                                          shots, pick(d, 3), &s->error)));
}

CALL(use_cutaway) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CUTAWAY, &d->space);
    rig.cutaway.show_threats = chance(d, 2);
    rig.orbit.distance = any_length(d, 1, 9);
    return EXPLAINED(dg_director_edit_rig(s->director, s->sample.rig, &rig, NULL, &s->error));
}

const call PERCEPTION_CALLS[] = {
    ROW(publish),
    ROW(locate),
    ROW(perceive),
    ROW(change_perception),
    DIRECTOR_ROW(drive_cutaway),
    ROW(use_cutaway),
    {0},
};
