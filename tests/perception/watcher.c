#include "watcher.h"

watcher hero;

void watcher_configure(const dg_perception_config *config) {
    dg_perception_destroy(hero.perception);
    CHECK_OK(dg_perception_create(&hero.perception, config, NULL));
    hero.result = dg_perception_result(hero.perception);
}

void watcher_open(void) {
    hero = (watcher){.rooms = three_rooms()};
    watcher_configure(NULL);
    CHECK_OK(dg_world_create(&hero.world, NULL, NULL));
    dg_body wall = {.id = WALL, .pose.position = {50, 0, -5}};
    CHECK_OK(dg_world_add_box(hero.world, &wall, &(dg_vec3){50, 50, 0.01f}, NULL));
    hero.frame = (dg_perception_frame){.dt = 0.25f, .scene = dg_world_scene(hero.world)};
}

void watcher_close(void) {
    dg_perception_destroy(hero.perception);
    dg_world_destroy(hero.world);
    dg_affordances_destroy(hero.rooms);
}

void watch_all(const dg_entity *entities, uint32_t count) {
    dg_perception_frame frame = hero.frame;
    frame.entities = entities;
    frame.entity_count = count;
    CHECK_OK(dg_perception_update(hero.perception, &frame, NULL));
}

dg_percept percept_of(const dg_perceived *result, uint64_t id) {
    const dg_percept *found = dg_perceived_find(result, id);
    return found ? *found : (dg_percept){0};
}

dg_percept watch(dg_entity entity) {
    watch_all(&entity, 1);
    return percept_of(hero.result, entity.id);
}

dg_perception_stats last_cost(const dg_perception *perception) {
    dg_perception_stats stats = {0};
    CHECK_OK(dg_perception_get_stats(perception, &stats));
    return stats;
}

static void check_same_percept(const dg_percept *a, const dg_percept *b) {
    CHECK(a->id == b->id && a->source == b->source && a->grant == b->grant);
    CHECK(a->parts == b->parts && a->senses == b->senses && a->is_whole == b->is_whole);
    CHECK(vec3_equal(a->position, b->position) && a->radius == b->radius);
    CHECK(vec3_equal(vec3_widen(a->direction), vec3_widen(b->direction)));
    CHECK(a->age == b->age && a->holds_lock == b->holds_lock && a->is_threat == b->is_threat);
}

void check_same_result(const dg_perceived *a, const dg_perceived *b) {
    CHECK(a->cell == b->cell && a->percept_count == b->percept_count);
    CHECK(a->known_cell_count == b->known_cell_count && a->candidate_count == b->candidate_count);
    CHECK(a->evidence_count == b->evidence_count);
    for (uint32_t i = 0; i < a->percept_count; i++)
        check_same_percept(&a->percepts[i], &b->percepts[i]);
    for (uint32_t i = 0; i < a->known_cell_count; i++)
        CHECK(a->known_cells[i] == b->known_cells[i]);
    for (uint32_t i = 0; i < a->candidate_count; i++) CHECK(a->candidates[i] == b->candidates[i]);
    for (uint32_t i = 0; i < a->evidence_count; i++) CHECK(a->evidence[i].id == b->evidence[i].id);
}
