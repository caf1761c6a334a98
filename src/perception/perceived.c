// Reading a result, and starting again from a saved one.
#include "base/check.h"
#include "perception/perception.h"
#include "perception/rules.h"

const dg_percept *dg_perceived_find(const dg_perceived *perceived, uint64_t id) {
    if (!perceived || !perceived->percepts) return NULL;
    uint32_t count = perceived->percept_count;
    uint32_t index = dg_index_of_id(perceived->percepts, count, sizeof(dg_percept), id);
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
    dg_status status = DG_OK;
    for (uint32_t i = 0; status == DG_OK && i < saved->percept_count; i++) {
        status = check_saved_percept(&saved->percepts[i], i == 0);
    }
    return status;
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
