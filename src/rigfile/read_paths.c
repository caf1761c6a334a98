// Reads the `paths` section.
#include "rigfile/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static dg_status read_place(const dg_key_reader *reader, const yaml_node_t *node,
                            const char *member, dg_dvec3 *out) {
    double v[3] = {0};
    dg_status status = dg_key_read_numbers(reader, node, member, DG_UNIT_LENGTH, 3, v);
    dg_restate_point(dg_key_change(reader), v);
    *out = (dg_dvec3){v[0], v[1], v[2]};
    return status;
}

static dg_status read_point_member(const dg_key_reader *reader, const dg_entry *entry,
                                   dg_path_point *out) {
    const char *key = entry->name;
    const yaml_node_t *node = entry->value;
    if (!strcmp(key, "position")) return read_place(reader, node, key, &out->position);
    if (!strcmp(key, "handle_in")) return read_place(reader, node, key, &out->handle_in);
    if (!strcmp(key, "handle_out")) return read_place(reader, node, key, &out->handle_out);
    if (!strcmp(key, "roll")) {
        return dg_key_read_number(reader, node, key, DG_UNIT_ANGLE, &out->roll);
    }
    return dg_key_refuse_unknown(reader, entry,
                                 "a point has position, handle_in, handle_out and roll");
}

static dg_status read_point(const dg_key_reader *reader, const yaml_node_t *node,
                            dg_path_point *out) {
    if (node->type != YAML_MAPPING_NODE) return read_place(reader, node, "", &out->position);
    dg_status status = DG_OK;
    for (size_t i = 0; status == DG_OK && i < dg_node_count(node); i++) {
        dg_entry entry;
        status = dg_map_entry(reader->document, node, i, &entry);
        if (status == DG_OK) status = read_point_member(reader, &entry, out);
    }
    if (status != DG_OK || dg_map_find(reader->document, node, "position")) return status;
    return dg_key_refuse(reader, node, "", "[x, y, z], or have a position");
}

static dg_status read_points(const dg_key_reader *path_reader, const yaml_node_t *list,
                             dg_path_def *def) {
    dg_key_reader reader = *path_reader;
    if (list->type != YAML_SEQUENCE_NODE) {
        return dg_key_refuse(&reader, list, "points", "a list of points, each [x, y, z]");
    }
    dg_path_point *points = calloc(dg_node_count(list) + 1, sizeof *points);
    if (!points) return dg_report_memory();
    def->points = points;
    def->point_count = (uint32_t)dg_node_count(list);
    dg_status status = DG_OK;
    for (size_t i = 0; status == DG_OK && i < def->point_count; i++) {
        (void)snprintf(reader.item, sizeof reader.item, "points[%zu]", i);
        status = read_point(&reader, dg_list_item(reader.document, list, i), &points[i]);
    }
    return status;
}

static dg_status read_path_member(const dg_key_reader *reader, const dg_entry *entry,
                                  dg_path_def *def) {
    const char *key = entry->name;
    if (!strcmp(key, "kind"))
        return dg_key_read_word(reader, entry, DG_PATH_KIND_WORDS, &def->kind);
    if (!strcmp(key, "closed")) return dg_key_read_flag(reader, entry, &def->closed);
    if (!strcmp(key, "frame")) {
        return dg_key_read_word(reader, entry, DG_PATH_FRAME_WORDS, &def->frame);
    }
    if (!strcmp(key, "up")) return dg_key_read_direction(reader, entry, &def->up);
    if (!strcmp(key, "points")) return DG_OK;
    return dg_key_refuse_unknown(reader, entry, "a path has kind, closed, frame, up and points");
}

static dg_status read_named_path(dg_key_reader *reader, const dg_entry *named, dg_rigfile *file) {
    const dg_document *document = reader->document;
    dg_path_def def = {.space = file->space};
    (void)snprintf(def.name, sizeof def.name, "%s", named->name);
    dg_status status = DG_OK;
    for (size_t i = 0; status == DG_OK && i < dg_node_count(named->value); i++) {
        dg_entry entry;
        status = dg_map_entry(document, named->value, i, &entry);
        if (status == DG_OK) status = read_path_member(reader, &entry, &def);
    }
    const yaml_node_t *points = dg_map_find(document, named->value, "points");
    if (status == DG_OK && points) status = read_points(reader, points, &def);
    if (status == DG_OK) {
        status = dg_blame_named_key(document, named, dg_rigfile_add_path(file, &def, NULL));
    }
    free((void *)def.points);
    return status;
}

dg_status dg_rigfile_read_paths(const dg_document *document, const yaml_node_t *node,
                                dg_rigfile *file) {
    return dg_read_named(document, node, "path", read_named_path, file);
}
