// A director to its sections and back. Restoring may not allocate, so it reads the bytes twice:
// first into a draft, to find every fault, and then into the director.
#include "base/lens.h"
#include "base/transition.h"
#include "def/table.h"
#include "replay/checkpoint.h"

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
    load_plugin_state(director, DG_FEATURE_ASSIST, &stored.assist);
    dg_put_struct(writer, DG_TAG_STATE, &dg_director_state_table, &stored);
    if (director->has_sample)
        dg_put_struct(writer, DG_TAG_SAMPLE, &dg_sample_table, &director->sample);
    if (director->has_unchecked)
        dg_put_struct(writer, DG_TAG_UNCHECKED, &dg_camera_table, &director->unchecked);
}

// Free slots are stored too, since their generations keep old tokens stale.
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
        if (!director->features.blends) dg_put_unsigned(writer, DG_TAG_NO_BLENDS, 1);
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

typedef struct restore_job {
    /// It shares the director's arrays, which only `commit` writes to.
    dg_director draft;
    bool commit;
    dg_reading *reading;
    /// The member of the config that is too small, or NULL.
    const char *lacks;
    /// Noted on both passes, since the first fills no arrays: the first rig, the live rig's recipe,
    /// and the highest rig that an override names.
    dg_rig_def first_rig;
    dg_recipe live_recipe;
    dg_rig_id last_wanted;
    /// The features that it needs.
    uint32_t features;
} restore_job;

// False if a list that is `count` long has no room for more.
static bool has_room_for_item(restore_job *r, uint32_t count, uint32_t most, const char *name) {
    if (count >= most) r->lacks = name;
    return count < most;
}

bool dg_take_director_setup(dg_reader reader, dg_director_setup *out) {
    dg_entry section;
    if (!dg_next_entry(&reader, &section) || section.tag != DG_SECTION_SETUP) return false;
    *out = (dg_director_setup){0};
    for (dg_entry entry; dg_next_entry(&section.inside, &entry);) {
        if (entry.tag == DG_TAG_CONFIG)
            dg_take_struct(entry.inside, &dg_director_config_table, &out->config);
        if (entry.tag == DG_TAG_SPACE) dg_take_struct(entry.inside, &dg_space_table, &out->space);
        if (entry.tag == DG_TAG_NO_BLENDS) out->lacks_blends = true;
    }
    out->config.layout_version = DG_LAYOUT_VERSION;
    return !reader.reading->fault;
}

static void store_plugin_state(dg_director *director, uint32_t bit, const void *state) {
    const dg_installed_plugin *installed = dg_find_plugin(&director->features, bit);
    if (!installed) return;
    memcpy(dg_plugin_state(director->state, installed), state, installed->plugin->state_size);
    director->state->running_plugins |= bit;
}

static void take_state(restore_job *r, dg_reader reader) {
    dg_director_state *state = r->draft.state;
    dg_stored_state stored;
    if (!dg_take_struct(reader, &dg_director_state_table, &stored)) return;
    const dg_stored_blend *blend = &stored.blend;
    *state = stored.core;
    state->live = stored.live.rig;
    state->blend = blend->blend;
    state->blend.outgoing = blend->outgoing.rig;
    state->blend.is_active = stored.core.blend.is_active;
    store_plugin_state(&r->draft, DG_FEATURE_2D,
                       &(dg_2d_state){stored.planar, stored.live.region, blend->outgoing.region,
                                      blend->latest_rect, blend->start_rect});
    store_plugin_state(&r->draft, DG_FEATURE_CUTAWAY, &stored.cutaway);
    if (stored.assist.is_running) {
        store_plugin_state(&r->draft, DG_FEATURE_ASSIST, &stored.assist);
        r->features |= DG_FEATURE_ASSIST;
    }
    if (state->blend.is_active) r->features |= DG_FEATURE_BLENDS;
    if (stored.cutaway.is_running) r->features |= DG_FEATURE_CUTAWAY;
}

static void take_state_section(restore_job *r, dg_reader reader) {
    dg_director *d = &r->draft;
    d->has_sample = d->has_unchecked = false;
    d->sample = (dg_sample){0};
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == DG_TAG_STATE) take_state(r, entry.inside);
        if (entry.tag == DG_TAG_SAMPLE)
            d->has_sample = dg_take_struct(entry.inside, &dg_sample_table, &d->sample);
        d->sample.space = d->space;
        if (entry.tag == DG_TAG_UNCHECKED)
            d->has_unchecked = dg_take_struct(entry.inside, &dg_camera_table, &d->unchecked);
    }
}

static void take_requests_section(restore_job *r, dg_reader reader) {
    dg_requests *requests = &r->draft.requests;
    dg_override *slots = requests->overrides;
    uint32_t count = 0;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == DG_TAG_REQUESTS)
            dg_take_struct(entry.inside, &dg_requests_table, requests);
        if (entry.tag != DG_TAG_OVERRIDE) continue;
        dg_override slot;
        if (!has_room_for_item(r, count, r->draft.config.max_overrides, "max_overrides") ||
            !dg_take_struct(entry.inside, &dg_override_table, &slot)) {
            break;
        }
        if (slot.request.rig > r->last_wanted) r->last_wanted = slot.request.rig;
        if (r->commit) slots[count] = slot;
        count++;
    }
    requests->overrides = slots;
    requests->slots_used = count;
}

static void check_stored_transition(restore_job *r, const dg_transition *transition) {
    if (!dg_need_transition(transition)) dg_reject(r->reading, "a transition", "is invalid");
}

static void take_rules_section(restore_job *r, dg_reader reader) {
    dg_director *d = &r->draft;
    d->rule_count = 0;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag != DG_TAG_RULE) continue;
        dg_transition_rule rule;
        if (!has_room_for_item(r, d->rule_count, d->config.max_transition_rules,
                               "max_transition_rules") ||
            !dg_take_struct(entry.inside, &dg_transition_rule_table, &rule)) {
            break;
        }
        check_stored_transition(r, &rule.transition);
        if (r->commit) d->rules[d->rule_count] = rule;
        d->rule_count++;
    }
}

static void take_comfort_section(restore_job *r, dg_reader reader) {
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == DG_TAG_COMFORT)
            dg_take_struct(entry.inside, &dg_comfort_table, &r->draft.comfort);
        double fov;
        if (entry.tag != DG_TAG_REFERENCE_FOV ||
            !dg_take_raw(&entry.inside, &fov, sizeof fov, sizeof fov))
            continue;
        if (fov >= DG_MIN_FOV / 2 && fov < DG_PI) {
            r->draft.reference_fov = (float)fov;
        } else {
            dg_reject(r->reading, "the reference field of view", "is out of range");
        }
    }
    r->draft.limit_rates = dg_limit_rates;
    if (dg_comfort_validate(&r->draft.comfort, NULL) != DG_OK)
        dg_reject(r->reading, "the comfort", "is invalid");
}

// Shifts of the origin may have taken its points beyond their range.
static bool stored_rig_is_valid(const dg_rig_def *rig) {
    dg_rig_def in_range = *rig;
    dg_clamp_points(&in_range);
    return dg_rig_validate(&in_range, NULL) == DG_OK;
}

static void take_whole_rig(restore_job *r, dg_reader reader, dg_rig_def *rig) {
    if (dg_take_rig(reader, rig) && !r->commit && !stored_rig_is_valid(rig))
        dg_reject(r->reading, "a rig", "has fields that contradict each other");
    if (!r->reading->fault) r->features |= dg_features_of(rig);
}

// The first is whole, and the rest are changes to it.
static void take_rigs_section(restore_job *r, dg_reader reader) {
    dg_director *d = &r->draft;
    d->rig_count = 0;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag != DG_TAG_RIG) continue;
        dg_rig_id id = d->rig_count;
        if (!has_room_for_item(r, id, d->config.max_rigs, "max_rigs")) return;
        dg_rig_def rig = r->first_rig;
        take_whole_rig(r, entry.inside, &rig);
        if (id == 0) r->first_rig = rig;
        if (id == d->state->live.selection.rig) r->live_recipe = rig.recipe;
        if (r->commit) d->rigs[id] = rig;
        d->rig_count++;
    }
}

// An outgoing rig may be a mix of two, which need not keep the rules between fields.
static void take_held_rigs_section(restore_job *r, dg_reader reader) {
    dg_director *d = &r->draft;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == DG_TAG_OUTGOING_RIG && d->state->blend.is_active) {
            dg_rig_def *held = &d->held[d->state->blend.held];
            *held = r->first_rig;
            if (d->state->blend.starts_frozen) {
                if (dg_take_rig(entry.inside, held)) r->features |= dg_features_of(held);
            } else {
                take_whole_rig(r, entry.inside, held);
            }
        } else if (entry.tag == DG_TAG_RIG_BEFORE_EDIT) {
            d->before_edit = r->first_rig;
            take_whole_rig(r, entry.inside, &d->before_edit);
        }
    }
}

static void take_section(restore_job *r, uint32_t section, dg_reader reader) {
    switch (section) {
    case DG_SECTION_STATE: take_state_section(r, reader); break;
    case DG_SECTION_PENDING: dg_take_struct(reader, &dg_pending_table, &r->draft.pending); break;
    case DG_SECTION_REQUESTS: take_requests_section(r, reader); break;
    case DG_SECTION_RULES: take_rules_section(r, reader); break;
    case DG_SECTION_IMPULSES:
        if (!dg_take_pool(reader, &r->draft.impulses, r->commit)) r->lacks = "max_impulses";
        break;
    case DG_SECTION_COMFORT: take_comfort_section(r, reader); break;
    case DG_SECTION_RIGS: take_rigs_section(r, reader); break;
    case DG_SECTION_HELD_RIGS: take_held_rigs_section(r, reader); break;
    default: break;
    }
}

static void check_stored_indices(restore_job *r) {
    const dg_director *d = &r->draft;
    const dg_rig_id ids[] = {
        d->requests.base.rig,
        d->requests.fallback.rig,
        r->last_wanted,
        d->state->live.selection.rig,
        d->sample.rig,
        d->sample.blend.from_rig,
        d->state->blend.is_active ? d->state->blend.outgoing.selection.rig : 0,
    };
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        if (ids[i] >= d->rig_count) dg_reject(r->reading, "a rig's id", "is out of range");
    }
    if (d->state->incumbent.slot >= d->config.max_overrides)
        dg_reject(r->reading, "the live override", "is out of range");
}

// A definition that was never filled in has no space.
static bool rig_is_filled_in(const dg_rig_def *rig) { return rig->space.units_per_meter != 0; }

// A rig's unions are read by its definition's recipe, so they must have been stored by the same.
static void check_stored_recipes(restore_job *r) {
    const dg_director *d = &r->draft;
    const dg_blend *blend = &d->state->blend;
    if ((d->pending.edited && !rig_is_filled_in(&d->before_edit)) ||
        (d->state->blend.is_active && !rig_is_filled_in(&d->held[blend->held]))) {
        dg_reject(r->reading, "a rig that is being left", "is missing");
    }
    dg_recipe live = d->pending.edited ? d->before_edit.recipe : r->live_recipe;
    if ((d->has_sample && d->state->live.input.recipe != live) ||
        (d->state->blend.is_active && !blend->starts_frozen &&
         blend->outgoing.input.recipe != d->held[blend->held].recipe)) {
        dg_reject(r->reading, "a rig's state", "belongs to another recipe");
    }
}

static void check_stored_progress(restore_job *r) {
    const dg_director *d = &r->draft;
    const dg_sample *sample = &d->sample;
    quat rotation;
    if (d->has_sample &&
        !(dg_quat_accept(sample->rotation, &rotation) && dg_need_lens("lens", &sample->lens)))
        dg_reject(r->reading, "the last sample", "has an invalid rotation or lens");
    if (r->draft.has_unchecked && !dg_quat_accept(r->draft.unchecked.pose.rotation, &rotation))
        dg_reject(r->reading, "the unchecked pose", "has an invalid rotation");
    if (!d->has_sample && (d->state->blend.is_active || !d->pending.cut))
        dg_reject(r->reading, "the last sample", "is missing");
    check_stored_transition(r, &d->pending.transition);
    check_stored_transition(r, &d->pending.edit_transition);
    if (!d->state->blend.is_active) return;
    const dg_blend *blend = &d->state->blend;
    check_stored_transition(r, &blend->transition);
    if (blend->detour.is_active && blend->detour.way.count < 2)
        dg_reject(r->reading, "the blend", "has a detour with no way");
    if (blend->elapsed >= blend->duration) dg_reject(r->reading, "the blend", "is past its end");
}

static bool is_in_space(dg_reader reader, const dg_space *wanted) {
    dg_director_setup setup;
    return !dg_take_director_setup(reader, &setup) || dg_space_equal(&setup.space, wanted);
}

dg_status dg_take_director(dg_reader reader, dg_director *director, bool commit) {
    if (!is_in_space(reader, &director->space))
        return dg_fail_field(DG_ERROR_ARGUMENT, "space",
                             " of the director is not the checkpoint's");
    restore_job r = {.draft = *director, .commit = commit, .reading = reader.reading};
    dg_rig_defaults(&r.first_rig);
    // As in an update, the spare state becomes the real one only if all goes well.
    dg_swap_states(&r.draft);
    *r.draft.state = (dg_director_state){0};
    // Sections come in order and once each, so that both passes see the same things. One that was
    // left out would keep a piece of whatever the director was before.
    uint32_t last = 0;
    uint32_t count = 0;
    for (dg_entry entry; !r.lacks && dg_next_entry(&reader, &entry); last = entry.tag) {
        if (entry.tag <= last) dg_reject(r.reading, NULL, "has sections out of order");
        count += entry.tag <= DG_SECTION_RIGS || entry.tag == DG_SECTION_HELD_RIGS;
        take_section(&r, entry.tag, entry.inside);
    }
    if (!r.lacks && count != DG_SECTION_RIGS + 1)
        dg_reject(r.reading, "the director", "lacks a section");
    if (r.lacks) {
        return dg_fail_field(DG_ERROR_CAPACITY, r.lacks,
                             " of the director is too small for the checkpoint");
    }
    if (!r.reading->fault) {
        check_stored_indices(&r);
        check_stored_recipes(&r);
        check_stored_progress(&r);
    }
    if (r.reading->fault) return dg_reading_status(r.reading, DG_CORRUPT_CHECKPOINT);
    if (r.draft.impulses.count > 0) r.features |= DG_FEATURE_SHAKE;
    dg_status status = dg_need_features(r.features, director->features.bits, "the checkpoint");
    if (status == DG_OK && commit) *director = r.draft;
    return status;
}
