#include "rigfile/affordance_item.h"

#include "rigfile/affordance_restate.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Decimal or hexadecimal digits, read exactly: a double would lose the end of a large id.
static bool parse_whole(const char *text, uint64_t *out) {
    bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    if (is_hex) text += 2;
    const char *end = text + strspn(text, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (end == text) return false;
    // Programs that hold every number as a float write 7 as 7.0.
    if (!is_hex && *end == '.') end += 1 + strspn(end + 1, "0");
    errno = 0;
    *out = strtoull(text, NULL, is_hex ? 16 : 10);
    return *end == '\0' && errno == 0;
}

static dg_status read_whole(const dg_key_reader *reader, const yaml_node_t *node, const char *name,
                            uint64_t most, uint64_t *out) {
    const char *text = dg_node_text(node);
    if (text && parse_whole(text, out) && *out <= most) return DG_OK;
    return dg_key_refuse(reader, node, name,
                         most == UINT64_MAX ? "a whole number from 0 to 2^64 - 1"
                                            : "a whole number from 0 to 2^32 - 1");
}

static dg_status read_signed(const dg_key_reader *reader, const dg_entry *entry, int32_t *out) {
    const char *text = dg_node_text(entry->value);
    bool is_negative = text && *text == '-';
    uint64_t size = 0;
    if (!text || !parse_whole(text + is_negative, &size) ||
        size > (uint64_t)INT32_MAX + is_negative) {
        return dg_key_refuse(reader, entry->value, entry->name, "a whole number of 32 bits");
    }
    *out = (int32_t)(is_negative ? -(int64_t)size : (int64_t)size);
    return DG_OK;
}

static dg_status read_id_list(const dg_key_reader *reader, const dg_entry *entry, uint64_t *out) {
    dg_status status = DG_OK;
    for (size_t i = 0; status == DG_OK && i < dg_node_count(entry->value); i++) {
        const yaml_node_t *item = dg_list_item(reader->document, entry->value, i);
        status = read_whole(reader, item, entry->name, UINT64_MAX, &out[i]);
    }
    return status;
}

static dg_status read_counted_ids(const dg_key_reader *reader, const dg_entry *entry,
                                  const uint64_t **list, uint32_t *count) {
    if (entry->value->type != YAML_SEQUENCE_NODE) {
        return dg_key_refuse(reader, entry->value, entry->name, "a list of ids");
    }
    *count = (uint32_t)dg_node_count(entry->value);
    uint64_t *ids = calloc((size_t)*count + 1, sizeof *ids);
    *list = ids;
    return ids ? read_id_list(reader, entry, ids) : dg_report_memory();
}

static dg_status read_reals(const dg_key_reader *reader, const dg_entry *entry,
                            const dg_member_key *key, void *member) {
    double numbers[4] = {0};
    dg_status status =
        dg_key_read_numbers(reader, entry->value, key->name, key->unit, key->count, numbers);
    for (uint32_t i = 0; status == DG_OK && i < key->count; i++) {
        if (fabs(numbers[i]) > FLT_MAX) {
            status = dg_key_refuse(reader, entry->value, key->name, "smaller");
        } else if (key->type == DG_MEMBER_DOUBLES) {
            ((double *)member)[i] = numbers[i];
        } else {
            ((float *)member)[i] = (float)numbers[i];
        }
    }
    return status;
}

static dg_status read_derive(const dg_key_reader *reader, const dg_entry *entry,
                             dg_affordance *region) {
    bool is_wanted = false;
    dg_status status = dg_key_read_flag(reader, entry, &is_wanted);
    if (status != DG_OK || !is_wanted) return status;
    status = dg_affordance_derive(region, reader->space, NULL);
    return dg_blame(entry->value, status);
}

// Reads any member but sections.
static dg_status read_member(const dg_key_reader *reader, const yaml_node_t *node,
                             const dg_member_key *key, void *item) {
    dg_entry entry = {.name = key->name, .key = node, .value = node};
    void *member = (char *)item + key->offset;
    bool is_list = node->type == YAML_SEQUENCE_NODE && dg_node_count(node) == key->count;
    if (key->count == 2 && !is_list) return dg_key_refuse(reader, node, key->name, "two ids");
    if (key->count == 4 && !is_list) {
        dg_status status = dg_key_check_commas(reader, node, key->name, key->count);
        return status != DG_OK ? status : dg_key_refuse(reader, node, key->name, "[x, y, z, w]");
    }
    switch (key->type) {
    case DG_MEMBER_IDS:
        return key->count == 1 ? read_whole(reader, node, key->name, UINT64_MAX, member)
                               : read_id_list(reader, &entry, member);
    case DG_MEMBER_UNSIGNED: {
        uint64_t whole = 0;
        dg_status status = read_whole(reader, node, key->name, UINT32_MAX, &whole);
        *(uint32_t *)member = (uint32_t)whole;
        return status;
    }
    case DG_MEMBER_SIGNED: return read_signed(reader, &entry, member);
    case DG_MEMBER_WORD: return dg_key_read_word(reader, &entry, key->words, member);
    case DG_MEMBER_FLAG: return dg_key_read_flag(reader, &entry, member);
    case DG_MEMBER_ID_LIST:
        return read_counted_ids(reader, &entry, member, (void *)((char *)item + key->count_offset));
    case DG_MEMBER_DERIVE: return read_derive(reader, &entry, item);
    default: return read_reals(reader, &entry, key, member);
    }
}

static dg_status refuse_item_key(const dg_key_reader *reader, const dg_entry *entry,
                                 const dg_member_key *keys) {
    dg_status status = dg_key_refuse_unknown(reader, entry, "the keys are ");
    for (const dg_member_key *key = keys; key->name; key++) {
        dg_report_more("%s%s", key == keys ? "" : ", ", key->name);
    }
    return status;
}

dg_status dg_item_check_keys(const dg_key_reader *reader, const yaml_node_t *node,
                             const dg_member_key *keys) {
    const dg_document *document = reader->document;
    if (node->type != YAML_MAPPING_NODE) return dg_key_refuse(reader, node, "", "a mapping");
    for (size_t i = 0; i < dg_node_count(node); i++) {
        dg_entry entry;
        dg_status status = dg_map_entry(document, node, i, &entry);
        if (status != DG_OK) return status;
        const dg_member_key *key = keys;
        while (key->name && strcmp(key->name, entry.name) != 0) key++;
        if (!key->name) return refuse_item_key(reader, &entry, keys);
        if (key->is_of_box && dg_map_find(document, node, "sections")) {
            return dg_key_refuse(reader, entry.value, key->name, "left out, as there are sections");
        }
    }
    for (const dg_member_key *key = keys; key->name; key++) {
        if (!key->is_required || dg_map_find(document, node, key->name)) continue;
        dg_report(DG_ERROR_SYNTAX, "%s needs the key '%s'", reader->item, key->name);
        return dg_blame(node, DG_ERROR_SYNTAX);
    }
    return DG_OK;
}

static dg_status read_cross_sections(const dg_key_reader *owner, const yaml_node_t *list,
                                     dg_volume *volume) {
    if (list->type != YAML_SEQUENCE_NODE || dg_node_count(list) < 2) {
        return dg_key_refuse(owner, list, "sections", "a list of two or more");
    }
    volume->section_count = (uint32_t)dg_node_count(list);
    dg_cross_section *sections = calloc(volume->section_count, sizeof *sections);
    volume->sections = sections;
    if (!sections) return dg_report_memory();
    dg_key_reader reader = *owner;
    dg_status status = DG_OK;
    for (uint32_t i = 0; status == DG_OK && i < volume->section_count; i++) {
        (void)snprintf(reader.item, sizeof reader.item, "%.32s.sections[%u]", owner->item, i);
        const yaml_node_t *node = dg_list_item(reader.document, list, i);
        status = dg_item_check_keys(&reader, node, DG_SECTION_KEYS);
        for (const dg_member_key *key = DG_SECTION_KEYS; status == DG_OK && key->name; key++) {
            const yaml_node_t *value = dg_map_find(reader.document, node, key->name);
            if (value) status = read_member(&reader, value, key, &sections[i]);
        }
    }
    return status;
}

dg_status dg_item_read(const dg_key_reader *reader, const yaml_node_t *node,
                       const dg_member_key *keys, void *item) {
    dg_status status = dg_item_check_keys(reader, node, keys);
    for (const dg_member_key *key = keys; status == DG_OK && key->name; key++) {
        const yaml_node_t *value = dg_map_find(reader->document, node, key->name);
        if (!value) continue;
        void *member = (char *)item + key->offset;
        status = key->type == DG_MEMBER_SECTIONS ? read_cross_sections(reader, value, member)
                                                 : read_member(reader, value, key, item);
    }
    // Last, so that defaults and derived values are restated too.
    if (status == DG_OK) dg_item_restate(dg_key_change(reader), keys, item);
    return status;
}
