// Writes a store with every key, so that the file does not depend on defaults or on derivation.
#include "rigfile/affordance_keys.h"
#include "rigfile/document.h"
#include "rigfile/file.h"
#include "rigfile/number.h"

#include <inttypes.h>
#include <stdio.h>

// Number `index` of a member, which is not sections, as text.
static const char *spell_member(const dg_member_key *key, const void *member, uint32_t index,
                                char text[DG_QUANTITY_SIZE]) {
    switch (key->type) {
    case DG_MEMBER_FLOATS:
        dg_quantity_format(((const float *)member)[index], key->unit, true, text);
        break;
    case DG_MEMBER_DOUBLES:
        dg_quantity_format(((const double *)member)[index], key->unit, false, text);
        break;
    case DG_MEMBER_UNSIGNED:
        (void)snprintf(text, DG_QUANTITY_SIZE, "%" PRIu32, *(const uint32_t *)member);
        break;
    case DG_MEMBER_SIGNED:
        (void)snprintf(text, DG_QUANTITY_SIZE, "%" PRId32, *(const int32_t *)member);
        break;
    case DG_MEMBER_WORD: return key->words[*(const int32_t *)member];
    case DG_MEMBER_FLAG: return *(const bool *)member ? "true" : "false";
    default: (void)snprintf(text, DG_QUANTITY_SIZE, "%" PRIu64, ((const uint64_t *)member)[index]);
    }
    return text;
}

static void put_member(dg_writer *out, const dg_member_key *key, const void *item) {
    const void *member = (const char *)item + key->offset;
    bool is_list = key->count > 1;
    uint32_t count = is_list ? key->count : 1;
    if (key->type == DG_MEMBER_ID_LIST) {
        const void *counter = (const char *)item + key->count_offset;
        member = *(const uint64_t *const *)member;
        count = *(const uint32_t *)counter;
        is_list = true;
    }
    dg_put(out, key->name);
    dg_put(out, is_list ? ": [" : ": ");
    for (uint32_t i = 0; i < count; i++) {
        char text[DG_QUANTITY_SIZE];
        if (i > 0) dg_put(out, ", ");
        dg_put(out, spell_member(key, member, i, text));
    }
    if (is_list) dg_put(out, "]");
}

static void put_cross_sections(dg_writer *out, const dg_volume *volume) {
    dg_put(out, "sections:");
    for (uint32_t i = 0; i < volume->section_count; i++) {
        for (const dg_member_key *key = DG_SECTION_KEYS; key->name; key++) {
            dg_put(out, key == DG_SECTION_KEYS ? "\n      - {" : ", ");
            put_member(out, key, &volume->sections[i]);
        }
        dg_put(out, "}");
    }
}

// `volume` is the item's, or a zeroed one if it has none.
static void put_affordance_item(dg_writer *out, const dg_member_key *keys, const void *item,
                                const dg_volume *volume) {
    bool is_tunnel = volume->section_count > 0;
    for (const dg_member_key *key = keys; key->name; key++) {
        bool is_sections = key->type == DG_MEMBER_SECTIONS;
        if (key->type == DG_MEMBER_DERIVE || (is_tunnel ? key->is_of_box : is_sections)) continue;
        dg_put(out, key == keys ? "  - " : "    ");
        if (is_sections) {
            put_cross_sections(out, volume);
        } else {
            put_member(out, key, item);
        }
        dg_put(out, "\n");
    }
}

static dg_writer write_affordances(const dg_affordances *store) {
    dg_writer out = {0};
    dg_affordance_contents contents;
    if (dg_affordances_get_contents(store, &contents) != DG_OK) {
        out.status = DG_ERROR_ARGUMENT;
        return out;
    }
    const dg_affordance_set *set = &contents.set;
    dg_put_format(&out, "version: %d\n", DG_AFFORDANCE_FILE_VERSION);
    dg_put_stated_space(&out, &contents.space);
    if (set->cell_count > 0) dg_put(&out, "cells:\n");
    for (uint32_t i = 0; i < set->cell_count; i++) {
        put_affordance_item(&out, DG_CELL_KEYS, &set->cells[i], &set->cells[i].volume);
    }
    if (set->portal_count > 0) dg_put(&out, "portals:\n");
    for (uint32_t i = 0; i < set->portal_count; i++) {
        put_affordance_item(&out, DG_PORTAL_KEYS, &set->portals[i], &(dg_volume){0});
    }
    if (set->region_count > 0) dg_put(&out, "regions:\n");
    for (uint32_t i = 0; i < set->region_count; i++) {
        put_affordance_item(&out, DG_REGION_KEYS, &set->regions[i], &set->regions[i].volume);
    }
    // A file that could not be read back is not written.
    if (out.status == DG_OK) out.status = dg_document_check_size(out.text, out.length);
    return out;
}

dg_status dg_affordances_write(const dg_affordances *store, char *out, size_t size, size_t *length,
                               dg_error *error) {
    return dg_end_call(error, dg_writer_hand_over(write_affordances(store), out, size, length));
}

dg_status dg_affordances_save(const dg_affordances *store, const char *path, dg_error *error) {
    if (dg_is_null("path", path)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    return dg_end_call(error, dg_writer_save(write_affordances(store), path));
}
