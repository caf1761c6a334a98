// Creating and configuring a perception, reading its result, and restoring a saved one.
#include "perception/perception.h"

#include "base/memory.h"

enum { PERCEPTION_DEFAULT_CAPACITY = 256, PERCEPTION_MOST_CAPACITY = 1 << 20 };

dg_status dg_perception_config_init(dg_perception_config *out, const dg_space *space,
                                    uint32_t layout_version) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (dg_check_layout(layout_version) != DG_OK) return DG_ERROR_VERSION;
    dg_space chosen = space ? *space : dg_space_default();
    *out = (dg_perception_config){
        .layout_version = layout_version,
        .space = chosen,
        .eyesight = {.fov = dg_radians(200),
                     .range = 100 * chosen.units_per_meter,
                     .memory_time = 5,
                     .lock_time = 2},
        .max_entities = PERCEPTION_DEFAULT_CAPACITY,
        .max_evidence = PERCEPTION_DEFAULT_CAPACITY,
        .max_cells = PERCEPTION_DEFAULT_CAPACITY,
        .max_portals = PERCEPTION_DEFAULT_CAPACITY,
    };
    return DG_OK;
}

static bool need_eyesight(const dg_eyesight *eyesight) {
    return dg_need_range("eyesight.fov", eyesight->fov, 0, (float)DG_TAU) &&
           dg_need_size("eyesight.range", eyesight->range) &&
           dg_need_duration("eyesight.memory_time", eyesight->memory_time) &&
           dg_need_duration("eyesight.lock_time", eyesight->lock_time);
}

static bool need_capacities(const dg_perception_config *config) {
    return dg_need_range("max_entities", config->max_entities, 1, PERCEPTION_MOST_CAPACITY) &&
           dg_need_range("max_evidence", config->max_evidence, 1, PERCEPTION_MOST_CAPACITY) &&
           dg_need_range("max_cells", config->max_cells, 1, PERCEPTION_MOST_CAPACITY) &&
           dg_need_range("max_portals", config->max_portals, 1, PERCEPTION_MOST_CAPACITY);
}

// The lists follow the perception itself in its block.
static void lay_out_perception(dg_perception *p, void *block) {
    const dg_perception_config *config = &p->config;
    // A result has up to twice `max_entities` percepts, and an update may add as many as it has
    // entities before it forgets the oldest.
    uint64_t percepts = 3 * (uint64_t)config->max_entities;
    uint64_t nodes = (uint64_t)config->max_cells + 1, crossings = 2 * (uint64_t)config->max_portals;
    dg_arena arena = {.block = block};
    (void)dg_arena_take(&arena, 1, sizeof *p);
    p->result.percepts = p->percepts = dg_arena_take(&arena, percepts, sizeof(dg_percept));
    p->next_percepts = dg_arena_take(&arena, percepts, sizeof(dg_percept));
    p->result.evidence = p->evidence =
        dg_arena_take(&arena, config->max_evidence, sizeof(dg_evidence));
    p->result.known_cells = p->known_cells =
        dg_arena_take(&arena, config->max_cells, sizeof(uint64_t));
    p->result.candidates = p->candidates =
        dg_arena_take(&arena, config->max_entities, sizeof(uint64_t));
    p->entity_order = dg_arena_take(&arena, percepts, sizeof(dg_id_ref));
    p->evidence_order = dg_arena_take(&arena, config->max_evidence, sizeof(dg_id_ref));
    p->cell_marks = dg_arena_take(&arena, nodes, sizeof(uint8_t));
    p->is_crossed = dg_arena_take(&arena, crossings, sizeof(bool));
    p->portal_cones = dg_arena_take(&arena, config->max_portals, sizeof(dg_cone));
    p->sound_paths = dg_arena_take(&arena, config->max_portals, sizeof(dg_sound_path));
    p->queue = dg_arena_take(&arena, nodes + crossings, sizeof(uint32_t));
    p->cells_in_view = dg_arena_take(&arena, nodes, sizeof(uint32_t));
    p->size = dg_arena_size(&arena);
}

dg_status dg_perception_create_with(dg_perception **out, const dg_perception_config *config,
                                    dg_error *error) {
    if (!DG_GIVEN(out, config)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = dg_check_config_head(config->layout_version, &config->allocator);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_perception draft = {.config = *config, .result.space = config->space};
    if (!need_capacities(config) || dg_converter_init(&draft.converter, &config->space) != DG_OK ||
        !need_eyesight(&config->eyesight))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    lay_out_perception(&draft, NULL);
    dg_perception *perception = dg_allocate(&config->allocator, draft.size, 1);
    if (!perception)
        return dg_end_call(error, dg_fail(DG_ERROR_MEMORY, "there is no memory for perception"));
    lay_out_perception(&draft, perception);
    *perception = draft;
    *out = perception;
    return DG_OK;
}

void dg_perception_destroy(dg_perception *perception) {
    if (!perception) return;
    dg_release(&perception->config.allocator, perception, perception->size, 1);
}

dg_status dg_perception_set_eyesight(dg_perception *perception, const dg_eyesight *eyesight,
                                     dg_error *error) {
    if (!DG_GIVEN(perception, eyesight) || !need_eyesight(eyesight))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    perception->config.eyesight = *eyesight;
    return DG_OK;
}

const dg_perceived *dg_perception_result(const dg_perception *perception) {
    return perception ? &perception->result : NULL;
}

dg_status dg_perception_get_stats(const dg_perception *perception, dg_perception_stats *out) {
    if (!DG_GIVEN(perception, out)) return DG_ERROR_ARGUMENT;
    *out = perception->stats;
    return DG_OK;
}

const dg_percept *dg_perceived_find(const dg_perceived *perceived, uint64_t id) {
    if (!perceived || !perceived->percepts) return NULL;
    uint32_t count = perceived->percept_count;
    size_t index = dg_index_of_id(perceived->percepts, count, sizeof(dg_percept), id);
    return index < count ? &perceived->percepts[index] : NULL;
}

bool dg_perceived_knows_cell(const dg_perceived *perceived, uint64_t cell) {
    if (!perceived || !perceived->known_cells) return false;
    uint32_t count = perceived->known_cell_count;
    return dg_index_of_id(perceived->known_cells, count, sizeof cell, cell) < count;
}

dg_status dg_perceived_lock_target(const dg_perceived *perceived, uint64_t id, dg_target *out) {
    if (!DG_GIVEN(perceived, out)) return DG_ERROR_ARGUMENT;
    const dg_percept *percept = dg_perceived_find(perceived, id);
    if (!percept || !percept->holds_lock)
        return dg_fail_field(DG_ERROR_TARGET_LOST, "id",
                             " is no entity that the character can hold a lock on");
    *out = (dg_target){
        .id = id, .position = percept->position, .radius = percept->radius, .is_centered = true};
    return DG_OK;
}

static dg_status check_saved_percept(const dg_percept *percept, bool is_first) {
    dg_item_rule rules[] = {
        {is_first || percept[-1].id < percept->id, "id", "must be above the one before"},
        {dg_within(percept->grant, 0, DG_GRANT_BODY), "grant", "is not a dg_grant"},
        {isfinite(vec3_length(percept->position)), "position", "must be finite"},
        {isfinite(vec3_length(vec3_widen(percept->direction))), "direction", "must be finite"},
        {dg_is_duration(percept->radius), "radius", "must be finite and not negative"},
        {dg_is_duration(percept->age), "age", "must be finite and not negative"},
    };
    return DG_CHECK_RULES("percept", percept->id, rules);
}

static dg_status check_saved_result(const dg_perception_config *config, const dg_perceived *saved) {
    if (!dg_need_list("saved.percepts", saved->percepts, saved->percept_count) ||
        !dg_need_list("saved.known_cells", saved->known_cells, saved->known_cell_count) ||
        !dg_need_space_if_stated("saved.space", &saved->space, "the perception's", &config->space))
        return DG_ERROR_ARGUMENT;
    if (saved->percept_count > 2 * config->max_entities ||
        saved->known_cell_count > config->max_cells) {
        return dg_fail_field(DG_ERROR_CAPACITY, "saved",
                             " needs a larger max_entities or max_cells");
    }
    for (uint32_t i = 1; i < saved->known_cell_count; i++) {
        if (saved->known_cells[i - 1] < saved->known_cells[i]) continue;
        return dg_fail_field(DG_ERROR_ARGUMENT, "known_cells", " must be in rising order");
    }
    for (uint32_t i = 0; i < saved->percept_count; i++)
        DG_TRY(check_saved_percept(&saved->percepts[i], i == 0));
    return DG_OK;
}

dg_status dg_perception_restore(dg_perception *perception, const dg_perceived *saved,
                                dg_error *error) {
    if (!DG_GIVEN(perception)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    // A copy, since it may be the perception's own result.
    dg_perceived from = saved ? *saved : (dg_perceived){0};
    dg_status status = check_saved_result(&perception->config, &from);
    if (status != DG_OK) return dg_end_call(error, status);
    uint32_t count = 0;
    for (uint32_t i = 0; i < from.percept_count; i++) {
        if (from.percepts[i].grant < DG_GRANT_POSITION) continue;
        perception->percepts[count++] = dg_as_memory(from.percepts[i]);
    }
    for (uint32_t i = 0; i < from.known_cell_count; i++) {
        perception->known_cells[i] = from.known_cells[i];
    }
    perception->result = (dg_perceived){
        .percepts = perception->percepts,
        .evidence = perception->evidence,
        .known_cells = perception->known_cells,
        .candidates = perception->candidates,
        .percept_count = count,
        .known_cell_count = from.known_cell_count,
        .space = perception->config.space,
    };
    return DG_OK;
}
