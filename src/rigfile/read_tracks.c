// Reads the `paths` and `sequences` sections.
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
    for (dg_entry entry = {0}; dg_map_next(reader->document, node, &entry, &status);)
        status = read_point_member(reader, &entry, out);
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
    for (size_t i = 0; i < def->point_count; i++) {
        (void)snprintf(reader.item, sizeof reader.item, "points[%zu]", i);
        DG_TRY(read_point(&reader, dg_list_item(reader.document, list, i), &points[i]));
    }
    return DG_OK;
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
    for (dg_entry entry = {0}; dg_map_next(document, named->value, &entry, &status);)
        status = read_path_member(reader, &entry, &def);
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

static dg_status read_keys(dg_key_reader *reader, const yaml_node_t *list, dg_track_id track,
                           dg_interpolation interpolation, dg_track *out) {
    if (list->type != YAML_SEQUENCE_NODE) {
        return dg_key_refuse(reader, list, "", "a list of keys, or have one under 'keys'");
    }
    dg_key *keys = calloc(dg_node_count(list) + 1, sizeof *keys);
    if (!keys) return dg_report_memory();
    free((void *)out->keys);
    *out = (dg_track){keys, (uint32_t)dg_node_count(list)};
    dg_status status = DG_OK;
    for (size_t i = 0; status == DG_OK && i < out->key_count; i++) {
        (void)snprintf(reader->item, sizeof reader->item, "%s[%zu]", dg_track_name(track), i);
        keys[i].interpolation = interpolation;
        status = dg_key_read(reader, dg_list_item(reader->document, list, i), track, &keys[i]);
    }
    return status;
}

static dg_status read_track(const dg_key_reader *sequence_reader, const yaml_node_t *node,
                            dg_track_id track, dg_track *out) {
    dg_key_reader reader = *sequence_reader;
    (void)snprintf(reader.item, sizeof reader.item, "%s", dg_track_name(track));
    dg_interpolation interpolation = DG_INTERPOLATION_LINEAR;
    dg_status status = DG_OK;
    bool is_map = node->type == YAML_MAPPING_NODE;
    for (dg_entry entry = {0}; is_map && dg_map_next(reader.document, node, &entry, &status);) {
        if (!strcmp(entry.name, "interpolation")) {
            status = dg_key_read_word(&reader, &entry, DG_INTERPOLATION_WORDS, &interpolation);
        } else if (strcmp(entry.name, "keys") != 0) {
            status = dg_key_refuse_unknown(&reader, &entry, "a track has interpolation and keys");
        }
    }
    if (status != DG_OK) return status;
    const yaml_node_t *keys = dg_map_find(reader.document, node, "keys");
    return read_keys(&reader, keys ? keys : node, track, interpolation, out);
}

// Any number of cuts is valid, so any comma that could be decimal is refused. But "cuts":[1,5] is
// how programs write JSON.
static dg_status check_cut_commas(const dg_key_reader *reader, const dg_entry *entry) {
    size_t count = dg_node_count(entry->value);
    if (count == 2 && !dg_node_is_plain(entry->key)) return DG_OK;
    size_t commas = dg_count_decimal_commas(reader->document, entry->value);
    return dg_key_check_commas(reader, entry->value, "cuts", count - commas);
}

static dg_status read_cuts(const dg_key_reader *reader, const dg_entry *entry,
                           dg_sequence_def *def) {
    const yaml_node_t *list = entry->value;
    if (list->type != YAML_SEQUENCE_NODE) {
        return dg_key_refuse(reader, list, "cuts", "a list of times, such as [2s, 5s]");
    }
    double *cuts = calloc(dg_node_count(list) + 1, sizeof *cuts);
    if (!cuts) return dg_report_memory();
    def->cuts = cuts;
    def->cut_count = (uint32_t)dg_node_count(list);
    DG_TRY(check_cut_commas(reader, entry));
    for (size_t i = 0; i < def->cut_count; i++) {
        char name[DG_ERROR_FIELD_SIZE];
        (void)snprintf(name, sizeof name, "cuts[%zu]", i);
        const yaml_node_t *item = dg_list_item(reader->document, list, i);
        DG_TRY(dg_key_read_number(reader, item, name, DG_UNIT_TIME, &cuts[i]));
    }
    return DG_OK;
}

static dg_status read_path_name(const dg_key_reader *reader, const yaml_node_t *node,
                                char out[DG_NAME_SIZE]) {
    const char *name = dg_node_text(node);
    if (!name || dg_rigfile_check_name(name) != DG_OK) {
        return dg_key_refuse(reader, node, "path", "the name of a path");
    }
    (void)snprintf(out, DG_NAME_SIZE, "%s", name);
    return DG_OK;
}

static dg_status read_sequence_member(const dg_key_reader *reader, const dg_entry *entry,
                                      dg_sequence_def *def) {
    const char *key = entry->name;
    if (!strcmp(key, "path")) return read_path_name(reader, entry->value, def->path);
    if (!strcmp(key, "loop")) return dg_key_read_flag(reader, entry, &def->loop);
    if (!strcmp(key, "cuts")) return read_cuts(reader, entry, def);
    if (!strcmp(key, "duration")) {
        return dg_key_read_number(reader, entry->value, key, DG_UNIT_TIME, &def->duration);
    }
    for (dg_track_id track = 0; track < DG_TRACK_COUNT; track++) {
        if (strcmp(key, dg_track_name(track)) != 0) continue;
        return read_track(reader, entry->value, track, &def->tracks[track]);
    }
    dg_status status = dg_key_refuse_unknown(
        reader, entry, "a sequence has path, duration, loop, cuts, and the tracks");
    for (dg_track_id track = 0; track < DG_TRACK_COUNT; track++) {
        dg_report_more("%s %s", track ? "," : "", dg_track_name(track));
    }
    return status;
}

static dg_status read_sequence(dg_key_reader *reader, const dg_entry *named, dg_rigfile *file) {
    const dg_document *document = reader->document;
    dg_sequence_def def = {.space = file->space};
    (void)snprintf(def.name, sizeof def.name, "%s", named->name);
    dg_status status = DG_OK;
    for (dg_entry entry = {0}; dg_map_next(document, named->value, &entry, &status);)
        status = read_sequence_member(reader, &entry, &def);
    if (status == DG_OK)
        status = dg_blame_named_key(document, named, dg_rigfile_add_sequence(file, &def, NULL));
    free((void *)def.cuts);
    for (size_t i = 0; i < DG_TRACK_COUNT; i++) free((void *)def.tracks[i].keys);
    return status;
}

dg_status dg_rigfile_read_sequences(const dg_document *document, const yaml_node_t *node,
                                    dg_rigfile *file) {
    return dg_read_named(document, node, "sequence", read_sequence, file);
}
