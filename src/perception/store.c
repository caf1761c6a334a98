// A store's life, and reading it back.
#include "perception/store.h"

#include "base/check.h"
#include "base/memory.h"

dg_status dg_affordances_config_init(dg_affordances_config *out, const dg_space *space,
                                     uint32_t layout_version) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (dg_check_layout(layout_version) != DG_OK) return DG_ERROR_VERSION;
    *out = (dg_affordances_config){
        .layout_version = layout_version,
        .space = space ? *space : dg_space_default(),
    };
    return DG_OK;
}

static dg_status create_affordances(dg_affordances **out, const dg_affordances_config *config) {
    if (!DG_GIVEN(out, config)) return DG_ERROR_ARGUMENT;
    dg_status head = dg_check_config_head(config->layout_version, &config->allocator);
    if (head != DG_OK) return head;
    dg_converter converter;
    dg_status status = dg_converter_init(&converter, &config->space);
    if (status != DG_OK) return status;
    dg_affordances *store = dg_allocate(&config->allocator, 1, sizeof *store);
    if (!store) return dg_fail(DG_ERROR_MEMORY, "there is no memory for the affordances");
    *store = (dg_affordances){
        .allocator = config->allocator, .space = config->space, .converter = converter};
    status = dg_affordance_snapshot_replace(store, NULL, 0, 0);
    if (status == DG_OK) {
        *out = store;
    } else {
        dg_affordances_destroy(store);
    }
    return status;
}

dg_status dg_affordances_create_with(dg_affordances **out, const dg_affordances_config *config,
                                     dg_error *error) {
    return dg_end_call(error, create_affordances(out, config));
}

void dg_affordances_destroy(dg_affordances *store) {
    if (!store) return;
    dg_allocator allocator = store->allocator;
    dg_release(&allocator, store->affordance_snapshot.block, store->affordance_snapshot.size, 1);
    dg_release(&allocator, store, 1, sizeof *store);
}

uint64_t dg_affordances_revision(const dg_affordances *store) {
    return store ? store->affordance_snapshot.revision : 0;
}

dg_status dg_affordances_get_contents(const dg_affordances *store, dg_affordance_contents *out) {
    if (!DG_GIVEN(store, out)) return DG_ERROR_ARGUMENT;
    const dg_affordance_snapshot *affordance_snapshot = &store->affordance_snapshot;
    *out = (dg_affordance_contents){
        .space = store->space,
        .set = {affordance_snapshot->cells, affordance_snapshot->portals,
                affordance_snapshot->regions, affordance_snapshot->cell_count,
                affordance_snapshot->portal_count, affordance_snapshot->region_count},
        .invalidated = affordance_snapshot->invalidated,
        .invalidated_count = affordance_snapshot->invalidated_count,
    };
    return DG_OK;
}

const dg_cell *dg_affordances_cell(const dg_affordances *store, uint64_t id) {
    if (!store) return NULL;
    const dg_affordance_snapshot *affordance_snapshot = &store->affordance_snapshot;
    uint32_t index = dg_index_of_id(affordance_snapshot->cells, affordance_snapshot->cell_count,
                                    sizeof(dg_cell), id);
    return index < affordance_snapshot->cell_count ? &affordance_snapshot->cells[index] : NULL;
}

const dg_affordance *dg_affordances_region(const dg_affordances *store, uint64_t id) {
    if (!store) return NULL;
    const dg_affordance_snapshot *affordance_snapshot = &store->affordance_snapshot;
    uint32_t index = dg_index_of_id(affordance_snapshot->regions, affordance_snapshot->region_count,
                                    sizeof(dg_affordance), id);
    return index < affordance_snapshot->region_count ? &affordance_snapshot->regions[index] : NULL;
}

bool dg_affordance_keys_match(const dg_affordance_key *a, const dg_affordance_key *b) {
    return a && b && a->surface == b->surface && a->feature == b->feature && a->epoch == b->epoch &&
           a->delta_epoch == b->delta_epoch && a->profile_version == b->profile_version &&
           a->algorithm_version == b->algorithm_version;
}
