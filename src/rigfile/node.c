// Walks a document's nodes, and reports faults at them.
#include "rigfile/document.h"

#include "rigfile/syntax.h"

#include <string.h>

static const yaml_node_t *node_at(const dg_document *document, int id) {
    return document->yaml.nodes.start + (id - 1);
}

const char *dg_node_text(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

bool dg_node_is_plain(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

bool dg_node_is_null(const yaml_node_t *node) {
    if (!dg_node_is_plain(node)) return false;
    const char *text = dg_node_text(node);
    return !*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0;
}

size_t dg_node_count(const yaml_node_t *node) {
    switch (node->type) {
    case YAML_SEQUENCE_NODE:
        return (size_t)(node->data.sequence.items.top - node->data.sequence.items.start);
    case YAML_MAPPING_NODE:
        return (size_t)(node->data.mapping.pairs.top - node->data.mapping.pairs.start);
    default: return 0;
    }
}

const yaml_node_t *dg_list_item(const dg_document *document, const yaml_node_t *list,
                                size_t index) {
    return node_at(document, list->data.sequence.items.start[index]);
}

// The first of a mapping's first `count` pairs that has this key, or NULL.
static const yaml_node_pair_t *find_pair(const dg_document *document, const yaml_node_t *map,
                                         size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        const yaml_node_pair_t *pair = map->data.mapping.pairs.start + i;
        const char *key = dg_node_text(node_at(document, pair->key));
        if (key && strcmp(key, name) == 0) return pair;
    }
    return NULL;
}

dg_status dg_map_entry(const dg_document *document, const yaml_node_t *map, size_t index,
                       dg_entry *out) {
    const yaml_node_pair_t *pair = map->data.mapping.pairs.start + index;
    const yaml_node_t *key = node_at(document, pair->key);
    const char *name = dg_node_text(key);
    *out = (dg_entry){name ? name : "", key, node_at(document, pair->value)};
    if (!name || !*name) return dg_refuse(key, "a key", "a name");
    if (strcmp(name, "<<") == 0 && dg_node_is_plain(key)) {
        dg_report(DG_ERROR_SYNTAX, "merge keys (<<) are not read; to start from another rig, write "
                                   "'extends: NAME'");
        return dg_blame(key, DG_ERROR_SYNTAX);
    }
    const yaml_node_pair_t *first = find_pair(document, map, index, name);
    return first ? dg_refuse_repeat(key, name, node_at(document, first->key)) : DG_OK;
}

const yaml_node_t *dg_map_find(const dg_document *document, const yaml_node_t *map,
                               const char *name) {
    if (map->type != YAML_MAPPING_NODE) return NULL;
    const yaml_node_pair_t *pair = find_pair(document, map, dg_node_count(map), name);
    return pair ? node_at(document, pair->value) : NULL;
}

dg_status dg_blame(const yaml_node_t *node, dg_status status) {
    return status == DG_OK ? DG_OK : dg_place_at(node->start_mark, status);
}

dg_status dg_refuse(const yaml_node_t *node, const char *subject, const char *expected) {
    const char *text = dg_node_text(node);
    dg_report(DG_ERROR_SYNTAX, "%s is ", subject);
    if (text && *text) {
        dg_report_more("'%.64s'", text);
    } else if (node->type == YAML_SEQUENCE_NODE) {
        dg_report_more("a list of %zu", dg_node_count(node));
    } else {
        dg_report_more("%s", text ? "empty" : "a mapping");
    }
    dg_report_more("; it must be %s", expected);
    return dg_blame(node, DG_ERROR_SYNTAX);
}

dg_status dg_refuse_repeat(const yaml_node_t *node, const char *name, const yaml_node_t *first) {
    dg_report(DG_ERROR_DUPLICATE, "'%.64s' is given twice; it is also on line %zu", name,
              first->start_mark.line + 1);
    return dg_blame(node, DG_ERROR_DUPLICATE);
}
