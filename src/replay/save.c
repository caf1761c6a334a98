// From a director to sections.
#include "replay/checkpoint.h"
#include "replay/effects.h"

// Leaves `out` as it is unless the plug-in is running.
static void load_plugin_state(const dg_director *director, uint32_t bit, void *out) {
    const dg_installed_plugin *installed = dg_find_plugin(&director->features, bit);
    if (director->state->running_plugins & bit)
        memcpy(out, dg_plugin_state(director->state, installed), installed->plugin->state_size);
}

static void put_state_section(dg_writer *writer, const dg_director *director) {
    const dg_director_state *state = director->state;
    dg_2d_state planar = {0};
    load_plugin_state(director, DG_FEATURE_2D, &planar);
    dg_stored_state stored = {
        .core = *state,
        .live = {state->live, planar.live},
        .planar = planar.view,
        .blend = {state->blend,
                  {state->blend.outgoing, planar.outgoing},
                  planar.latest,
                  planar.start},
    };
    load_plugin_state(director, DG_FEATURE_CUTAWAY, &stored.cutaway);
    dg_put_struct(writer, DG_TAG_STATE, &dg_director_state_table, &stored);
    if (director->has_sample)
        dg_put_struct(writer, DG_TAG_SAMPLE, &dg_sample_table, &director->sample);
    if (director->has_unchecked)
        dg_put_struct(writer, DG_TAG_UNCHECKED, &dg_camera_table, &director->unchecked);
}

// Free slots too, since their generations are what keeps old tokens stale.
static void put_requests_section(dg_writer *writer, const dg_requests *requests) {
    dg_put_struct(writer, DG_TAG_REQUESTS, &dg_requests_table, requests);
    for (uint32_t i = 0; i < requests->slots_used; i++)
        dg_put_struct(writer, DG_TAG_OVERRIDE, &dg_override_table, &requests->overrides[i]);
}

// The first is whole, so that no release's defaults matter, and the rest are changes to it.
static void put_rigs_section(dg_writer *writer, const dg_director *director) {
    for (uint32_t i = 0; i < director->rig_count; i++)
        dg_put_rig(writer, DG_TAG_RIG, &director->rigs[i], i ? director->rigs : NULL);
}

static void put_held_rigs_section(dg_writer *writer, const dg_director *director) {
    const dg_director_state *state = director->state;
    if (state->blend.is_active)
        dg_put_rig(writer, DG_TAG_OUTGOING_RIG, &director->held[state->blend.held], director->rigs);
    if (director->pending.edited)
        dg_put_rig(writer, DG_TAG_RIG_BEFORE_EDIT, &director->before_edit, director->rigs);
}

static void put_section(dg_writer *writer, const dg_director *director, uint32_t section) {
    if (section == DG_SECTION_IMPULSES) {
        dg_put_pool(writer, section, &director->impulses);
        return;
    }
    size_t start = dg_begin_block(writer, section);
    switch (section) {
    case DG_SECTION_SETUP:
        dg_put_struct(writer, DG_TAG_CONFIG, &dg_director_config_table, &director->config);
        dg_put_struct(writer, DG_TAG_SPACE, &dg_space_table, &director->space);
        break;
    case DG_SECTION_STATE: put_state_section(writer, director); break;
    case DG_SECTION_PENDING: dg_put_members(writer, &dg_pending_table, &director->pending); break;
    case DG_SECTION_REQUESTS: put_requests_section(writer, &director->requests); break;
    case DG_SECTION_RULES:
        for (uint32_t i = 0; i < director->rule_count; i++)
            dg_put_struct(writer, DG_TAG_RULE, &dg_transition_rule_table, &director->rules[i]);
        break;
    case DG_SECTION_COMFORT:
        dg_put_struct(writer, DG_TAG_COMFORT, &dg_comfort_table, &director->comfort);
        dg_put_double(writer, DG_TAG_REFERENCE_FOV, director->reference_fov);
        break;
    case DG_SECTION_RIGS: put_rigs_section(writer, director); break;
    default: put_held_rigs_section(writer, director);
    }
    dg_end_block(writer, start);
}

void dg_put_director(dg_writer *writer, const dg_director *director) {
    for (uint32_t section = DG_SECTION_SETUP; section <= DG_SECTION_RIGS; section++)
        put_section(writer, director, section);
    put_section(writer, director, DG_SECTION_HELD_RIGS);
}
