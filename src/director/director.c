// A director's creation and destruction.
#include "director/director.h"

#include "base/memory.h"
#include "base/transition.h"

#ifdef _MSC_VER
#include <intrin.h>
#endif

enum { MAX_QUERY_BUDGET = 4096, MAX_RECORDS = 1 << 20, MAX_OF_OTHERS = 1 << 16 };

dg_status dg_director_config_init(dg_director_config *out, uint32_t layout_version) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (dg_check_layout(layout_version) != DG_OK) return DG_ERROR_VERSION;
    *out = (dg_director_config){
        .layout_version = layout_version,
        .max_dt = 0.25,
        .query_budget = 128,
        .max_ignored_bodies = 64,
        .max_rigs = 32,
        .max_overrides = 32,
        .max_transition_rules = 64,
        .transition = {.duration = 0.5f},
        .max_impulses = 16,
    };
    return DG_OK;
}

static dg_status check_config(const dg_director_config *config) {
    DG_TRY(dg_check_config_head(config->layout_version, &config->allocator));
    bool holds =
        dg_need_that(config->max_dt > 0 && config->max_dt <= 60, "max_dt", config->max_dt,
                     "be above 0 and at most 60s") &&
        (dg_need_transition(&config->transition) || dg_fault_in("transition")) &&
        dg_need_range("query_budget", config->query_budget, DG_RESERVED_QUERIES,
                      MAX_QUERY_BUDGET) &&
        dg_need_range("max_ignored_bodies", config->max_ignored_bodies, 1, MAX_OF_OTHERS) &&
        dg_need_range("max_records", config->max_records, 0, MAX_RECORDS) &&
        dg_need_range("max_rigs", config->max_rigs, 1, MAX_OF_OTHERS) &&
        dg_need_range("max_overrides", config->max_overrides, 1, MAX_OF_OTHERS) &&
        dg_need_range("max_transition_rules", config->max_transition_rules, 1, MAX_OF_OTHERS) &&
        dg_need_range("max_impulses", config->max_impulses, 0, DG_MAX_IMPULSES);
    return holds ? DG_OK : DG_ERROR_ARGUMENT;
}

// An address would not do, since the next director may be given the same one. The count starts
// from its own address, which differs from run to run, because checkpoints carry identities into
// later runs. The result is exact as a JavaScript number.
static uint64_t new_identity(void) {
#ifdef _MSC_VER
    static volatile long directors_made;
    uint32_t count = (uint32_t)_InterlockedIncrement(&directors_made);
#else
    static _Atomic uint32_t directors_made;
    uint32_t count = ++directors_made;
#endif
    return ((uint64_t)(uint32_t)(uintptr_t)&directors_made << 20) + count;
}

const dg_installed_plugin *dg_find_plugin(const dg_features *features, uint32_t bit) {
    for (uint32_t i = 0; i < features->plugin_count; i++)
        if (features->plugins[i].bit == bit) return &features->plugins[i];
    return NULL;
}

// Returns where a block starts that is put after `*size` bytes, aligned for any type of ours.
static size_t append_block(size_t *size, size_t block) {
    size_t start = (*size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    *size = start + block;
    return start;
}

static void install_feature(dg_features *features, const dg_feature *feature) {
    if (features->bits & feature->bit) return;
    features->bits |= feature->bit;
    for (uint32_t recipe = 0; recipe < DG_MAX_RECIPES; recipe++)
        if (feature->bit == 1u << recipe) features->recipes.of[recipe] = feature->recipe;
    if (feature->collision) features->collision = feature->collision;
    if (feature->visibility) features->visibility = feature->visibility;
    if (feature->blends) features->blends = feature->blends;
    if (feature->sample_effects) features->sample_effects = feature->sample_effects;
    const dg_plugin *plugin = feature->plugin;
    if (!plugin) return;
    uint32_t place = features->plugin_count++;
    for (; plugin->runs_first && place > 0; place--)
        features->plugins[place] = features->plugins[place - 1];
    features->plugins[place] = (dg_installed_plugin){
        plugin, feature->bit, append_block(&features->state_size, plugin->state_size),
        append_block(&features->scratch_size, plugin->scratch_size)};
    features->most_ignored += plugin->most_ignored;
}

static bool install_features(dg_features *out, const dg_feature *const *list, uint32_t count,
                             const dg_director_config *config) {
    *out = (dg_features){.state_size = sizeof(dg_director_state),
                         .most_ignored = (size_t)config->max_ignored_bodies + DG_SPARE_IGNORES};
    if (!dg_need_list("features", list, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!dg_need(list[i] != NULL, "features", " has one that is NULL")) return false;
        install_feature(out, list[i]);
    }
    return true;
}

static bool allocate_parts(dg_director *director) {
    const dg_director_config *config = &director->config;
    const dg_allocator *allocator = &config->allocator;
    const dg_features *features = &director->features;
    director->rigs = dg_allocate(allocator, config->max_rigs, sizeof(dg_rig_def));
    director->rules =
        dg_allocate(allocator, config->max_transition_rules, sizeof(dg_transition_rule));
    director->requests.overrides =
        dg_allocate(allocator, config->max_overrides, sizeof(dg_override));
    director->ignored = dg_allocate(allocator, features->most_ignored, sizeof(uint64_t));
    director->state = dg_allocate(allocator, 1, features->state_size);
    director->spare_state = dg_allocate(allocator, 1, features->state_size);
    if (features->scratch_size > 0) {
        director->scratch = dg_allocate(allocator, 1, features->scratch_size);
        if (!director->scratch) return false;
        memset(director->scratch, 0, features->scratch_size);
    }
    if (director->state) *director->state = (dg_director_state){0};
    return director->rigs && director->rules && director->requests.overrides && director->ignored &&
           director->state && director->spare_state &&
           dg_pool_init(&director->impulses, config->max_impulses, allocator) &&
           dg_init_records(&director->ring, config->max_records, config) == DG_OK;
}

void dg_director_destroy(dg_director *director) {
    if (!director) return;
    dg_director_config config = director->config;
    const dg_allocator *allocator = &config.allocator;
    const dg_features *features = &director->features;
    if (director->trace) director->tracer->director_destroyed(director->trace);
    dg_release(allocator, director->scratch, 1, features->scratch_size);
    dg_pool_release(&director->impulses, allocator);
    dg_ring_release(&director->ring, allocator);
    dg_release(allocator, director->spare_state, 1, features->state_size);
    dg_release(allocator, director->state, 1, features->state_size);
    dg_release(allocator, director->ignored, features->most_ignored, sizeof(uint64_t));
    dg_release(allocator, director->requests.overrides, config.max_overrides, sizeof(dg_override));
    dg_release(allocator, director->rules, config.max_transition_rules, sizeof(dg_transition_rule));
    dg_release(allocator, director->rigs, config.max_rigs, sizeof(dg_rig_def));
    dg_release(allocator, director, 1, sizeof *director);
}

static dg_status assemble_director(dg_director **out, const dg_rig_def *rig,
                                   const dg_director_config *config, const dg_feature *const *list,
                                   uint32_t count) {
    if (!DG_GIVEN(out, rig, config)) return DG_ERROR_ARGUMENT;
    dg_features features;
    dg_converter converter;
    DG_TRY(check_config(config));
    DG_TRY(dg_converter_init(&converter, &rig->space));
    if (!install_features(&features, list, count, config)) return DG_ERROR_ARGUMENT;

    dg_director *director = dg_allocate(&config->allocator, 1, sizeof *director);
    if (director) {
        *director = (dg_director){
            .config = *config,
            .space = rig->space,
            .converter = converter,
            .features = features,
            .requests.identity = config->identity ? config->identity : new_identity(),
            .comfort = dg_comfort_preset(DG_COMFORT_FULL_MOTION),
            .reference_fov = rig->lens.fov_y,
            .pending.cut = DG_CUT_FIRST_FRAME,
        };
    }
    dg_rig_id first;
    dg_status status = director && allocate_parts(director)
                           ? dg_director_add_rig(director, rig, &first, NULL)
                           : dg_fail(DG_ERROR_MEMORY, "there is not enough memory for a director");
    if (status == DG_OK) {
        *out = director;
    } else {
        dg_director_destroy(director);
    }
    return status;
}

dg_status dg_director_create_from(dg_director **out, const dg_rig_def *rig,
                                  const dg_director_config *config,
                                  const dg_feature *const *features, uint32_t feature_count,
                                  dg_error *error) {
    return dg_end_call(error, assemble_director(out, rig, config, features, feature_count));
}
