// Reading and writing the `space` key.
#include "math/scalar.h"
#include "rigfile/keys.h"
#include "rigfile/number.h"

#include <float.h>
#include <string.h>

// Written with a sign, since some readers of YAML take a bare y for true.
static const char *axis_word(dg_axis axis) {
    static const char *const WORDS[] = {"-z", "-y", "-x", "", "+x", "+y", "+z"};
    return WORDS[axis - DG_AXIS_NEGATIVE_Z];
}

dg_status dg_check_stated_space(const dg_space *space) {
    // Converting a rig has the core check the space, and word what is wrong with it.
    dg_rig_def probe = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return dg_rig_convert(&probe, space, NULL);
}

static dg_status read_axis(const dg_key_reader *reader, const dg_entry *entry, dg_axis *out) {
    const char *text = dg_node_text(entry->value);
    for (dg_axis axis = DG_AXIS_X; text && axis <= DG_AXIS_Z; axis++) {
        bool is_positive =
            dg_is_word(text, axis_word(axis)) || dg_is_word(text, axis_word(axis) + 1);
        if (!is_positive && !dg_is_word(text, axis_word(-axis))) continue;
        *out = is_positive ? axis : -axis;
        return DG_OK;
    }
    return dg_key_refuse(reader, entry->value, entry->name, "x, y, z, -x, -y or -z");
}

static dg_status read_space_member(const dg_key_reader *reader, const dg_entry *entry,
                                   dg_space *out) {
    const char *key = entry->name;
    if (!strcmp(key, "right")) return read_axis(reader, entry, &out->right);
    if (!strcmp(key, "up")) return read_axis(reader, entry, &out->up);
    if (!strcmp(key, "forward")) return read_axis(reader, entry, &out->forward);
    if (strcmp(key, "units_per_meter") != 0) {
        return dg_key_refuse_unknown(reader, entry,
                                     "a space has right, up, forward and units_per_meter");
    }
    double units = 0;
    dg_status status = dg_key_read_number(reader, entry->value, key, DG_UNIT_NONE, &units);
    out->units_per_meter = (float)dg_clamp(units, 0, FLT_MAX);
    return status;
}

static dg_status blame_space(const dg_document *document, const yaml_node_t *node,
                             const dg_space *space, dg_status status) {
    if (strcmp(dg_last_error()->field, "space") == 0) {
        // Some may be defaults, which the file does not show.
        dg_report_more("; they are %s, %s and %s", axis_word(space->right), axis_word(space->up),
                       axis_word(space->forward));
        return dg_blame(node, status);
    }
    const yaml_node_t *units = dg_map_find(document, node, "units_per_meter");
    return dg_blame(units ? units : node, status);
}

dg_status dg_read_stated_space(const dg_document *document, const dg_space *readers,
                               dg_space *out) {
    const yaml_node_t *node = dg_map_find(document, document->root, "space");
    // What a stated space leaves out must not depend on who reads it.
    *out = node ? dg_space_default() : *readers;
    if (!node) return DG_OK;
    dg_key_reader reader = {.document = document, .space = readers, .item = "space"};
    if (node->type != YAML_MAPPING_NODE) {
        return dg_key_refuse(
            &reader, node, "",
            "a mapping, such as {right: y, up: z, forward: x, units_per_meter: 100}");
    }
    dg_status status = DG_OK;
    for (dg_entry entry = {0}; dg_map_next(document, node, &entry, &status);)
        status = read_space_member(&reader, &entry, out);
    if (status != DG_OK) return status;
    status = dg_check_stated_space(out);
    return status == DG_OK ? DG_OK : blame_space(document, node, out, status);
}

void dg_put_stated_space(dg_writer *out, const dg_space *space) {
    char units[DG_QUANTITY_SIZE];
    dg_quantity_format(space->units_per_meter, DG_UNIT_NONE, true, units);
    dg_put_format(out, "space: {right: %s, up: %s, forward: %s, units_per_meter: %s}\n",
                  axis_word(space->right), axis_word(space->up), axis_word(space->forward), units);
}
