// Loads YAML within the stated limits, walks its nodes, and reports faults at them. libyaml has no
// limits of its own, and is quadratic in depth, anchors and tags, so the tokens are counted before
// it builds anything.
#include "rigfile/document.h"

#include "rigfile/number.h"

#include <dollygrip/rigfile.h>
#include <string.h>

/// Gives the last error a line and column, and returns `status`.
static dg_status place_error_at(yaml_mark_t mark, dg_status status) {
    dg_report_place((uint32_t)mark.line + 1, (uint32_t)mark.column + 1);
    return status;
}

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
    *out = (dg_entry){name ? name : "", key, node_at(document, pair->value), index + 1};
    if (!name || !*name) return dg_refuse(key, "a key", "a name");
    if (strcmp(name, "<<") == 0 && dg_node_is_plain(key)) {
        return dg_report_at(key, DG_ERROR_SYNTAX,
                            "merge keys (<<) are not read; to start from another rig, write "
                            "'extends: NAME'");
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
    return status == DG_OK ? DG_OK : place_error_at(node->start_mark, status);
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
    return dg_report_at(node, DG_ERROR_DUPLICATE, "'%.64s' is given twice; it is also on line %zu",
                        name, first->start_mark.line + 1);
}

static const struct mistake {
    const char *text, *advice;
} COMMON_MISTAKES[] = {
    {"\xC2\xA0", "a no-break space, where YAML needs an ordinary one"},
    {"// ", "'//', but a comment starts with '#'"},
    {"```", "a Markdown fence, which is not part of the file"},
};

// For a bad byte, libyaml gives only its offset.
static yaml_mark_t mark_of_offset(const char *text, size_t offset) {
    yaml_mark_t mark = {0};
    for (size_t i = 0; i < offset; i++) {
        mark.line += text[i] == '\n';
        mark.column = text[i] == '\n' ? 0 : mark.column + 1;
    }
    return mark;
}

// Names a common mistake on or just before the fault's line, since libyaml may notice it late.
static void add_likely_cause(const char *text, size_t size, size_t fault_line) {
    size_t line = 0;
    for (size_t at = 0; at < size && line <= fault_line; line += text[at++] == '\n') {
        if (line + 2 < fault_line) continue;
        for (size_t i = 0; i < sizeof COMMON_MISTAKES / sizeof *COMMON_MISTAKES; i++) {
            size_t length = strlen(COMMON_MISTAKES[i].text);
            if (length > size - at || memcmp(text + at, COMMON_MISTAKES[i].text, length) != 0)
                continue;
            dg_report_more("; line %zu has %s", line + 1, COMMON_MISTAKES[i].advice);
            return;
        }
    }
}

// Reports why a parser failed on this text.
static dg_status report_syntax(const yaml_parser_t *parser, const char *text, size_t size) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) return dg_report_memory();
    if (parser->error == YAML_READER_ERROR) {
        return place_error_at(
            mark_of_offset(text, parser->problem_offset),
            dg_report(DG_ERROR_SYNTAX, "%s; save the file as UTF-8 text", parser->problem));
    }
    dg_report(DG_ERROR_SYNTAX, "not valid YAML: %s", parser->problem);
    if (parser->context) {
        dg_report_more(" (%s, line %zu)", parser->context, parser->context_mark.line + 1);
    }
    if (strstr(parser->context ? parser->context : parser->problem, "alias")) {
        dg_report_more("; YAML takes a bare * for an alias, so for any rig write \"*\" in "
                       "quotes");
    } else if (parser->buffer.pointer < parser->buffer.last && *parser->buffer.pointer == '\t') {
        dg_report_more("; indent with spaces, not tabs");
    } else {
        add_likely_cause(text, size, parser->problem_mark.line);
    }
    return place_error_at(parser->problem_mark, DG_ERROR_SYNTAX);
}

typedef struct token_counts {
    long depth, anchors;
    /// Each is at most the number of values; an empty value has only its separator.
    long values, separators;
} token_counts;

static dg_status check_limit(yaml_mark_t mark, long count, long limit, const char *what) {
    if (count <= limit) return DG_OK;
    return place_error_at(mark,
                          dg_report(DG_ERROR_CAPACITY, "there are more than %ld %s", limit, what));
}

static dg_status check_size(yaml_mark_t mark, long depth, long values) {
    DG_TRY(check_limit(mark, depth, DG_RIGFILE_MAX_DEPTH,
                       "levels of nesting, counting what aliases stand for"));
    return check_limit(mark, values, DG_RIGFILE_MAX_VALUES,
                       "values, counting what aliases stand for");
}

static dg_status count_token(const yaml_token_t *token, token_counts *counts) {
    yaml_mark_t mark = token->start_mark;
    switch (token->type) {
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN: return check_size(mark, ++counts->depth, ++counts->values);
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN: counts->depth--; return DG_OK;
    case YAML_SCALAR_TOKEN:
    case YAML_ALIAS_TOKEN: return check_size(mark, 0, ++counts->values);
    case YAML_BLOCK_ENTRY_TOKEN:
    case YAML_FLOW_ENTRY_TOKEN:
    case YAML_KEY_TOKEN: return check_size(mark, 0, ++counts->separators);
    case YAML_ANCHOR_TOKEN:
        return check_limit(mark, ++counts->anchors, DG_RIGFILE_MAX_ANCHORS, "anchors");
    case YAML_TAG_DIRECTIVE_TOKEN:
    case YAML_TAG_TOKEN:
        return place_error_at(
            mark, dg_report(DG_ERROR_SYNTAX, "YAML tags (!) have no meaning in a rig file"));
    default: return DG_OK;
    }
}

// A fault of syntax just ends the count: loading reports it, or an earlier one.
static dg_status count_tokens(const char *text, size_t size) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) return dg_report_memory();
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    token_counts counts = {0};
    dg_status status = DG_OK;
    yaml_token_t token;
    while (status == DG_OK && yaml_parser_scan(&parser, &token) && token.type != YAML_NO_TOKEN) {
        status = count_token(&token, &counts);
        yaml_token_delete(&token);
        if (counts.depth < 0) break;
    }
    if (parser.error == YAML_MEMORY_ERROR) status = dg_report_memory();
    yaml_parser_delete(&parser);
    return status;
}

typedef struct expansion {
    long values, bytes;
} expansion;

// Visits the document as if its aliases were written out. An alias inside its own anchor goes on
// until it is too deep.
// NOLINTNEXTLINE(misc-no-recursion): bounded by DG_RIGFILE_MAX_DEPTH.
static dg_status check_expanded(dg_document *document, int id, long depth, expansion *size) {
    const yaml_node_t *node = yaml_document_get_node(&document->yaml, id);
    const char *text = dg_node_text(node);
    if (!text) depth++;
    DG_TRY(check_size(node->start_mark, depth, ++size->values));
    if (text) {
        size->bytes += (long)node->data.scalar.length;
        DG_TRY(check_limit(node->start_mark, size->bytes, DG_RIGFILE_MAX_BYTES,
                           "bytes, counting what aliases stand for"));
    }
    for (size_t i = 0; i < dg_node_count(node); i++) {
        if (node->type == YAML_SEQUENCE_NODE) {
            DG_TRY(check_expanded(document, node->data.sequence.items.start[i], depth, size));
            continue;
        }
        const yaml_node_pair_t *pair = node->data.mapping.pairs.start + i;
        DG_TRY(check_expanded(document, pair->key, depth, size));
        DG_TRY(check_expanded(document, pair->value, depth, size));
        if (i > 0) DG_TRY(dg_check_comma_in_map(document, pair));
    }
    return DG_OK;
}

// An escaped NUL would end a name or a value early.
static dg_status check_scalars(const dg_document *document) {
    const yaml_node_t *end = document->yaml.nodes.top;
    for (const yaml_node_t *node = document->yaml.nodes.start; node < end; node++) {
        const char *text = dg_node_text(node);
        if (!text || strlen(text) == node->data.scalar.length) continue;
        return dg_report_at(node, DG_ERROR_SYNTAX, "text may not hold a NUL character");
    }
    return DG_OK;
}

// A stray "---" at the end is harmless, but a second document would be lost.
static dg_status check_rest_is_empty(yaml_parser_t *parser, const char *text, size_t size) {
    for (;;) {
        yaml_document_t next;
        if (!yaml_parser_load(parser, &next)) return report_syntax(parser, text, size);
        const yaml_node_t *root = yaml_document_get_root_node(&next);
        bool ended = !root;
        bool empty = ended || dg_node_is_null(root);
        yaml_mark_t start = next.start_mark;
        yaml_document_delete(&next);
        if (ended) return DG_OK;
        if (empty) continue;
        return place_error_at(
            start,
            dg_report(DG_ERROR_SYNTAX, "a second YAML document starts here; only one is read"));
    }
}

static dg_status load_document(dg_document *out, yaml_parser_t *parser, const char *text,
                               size_t size) {
    if (!yaml_parser_load(parser, &out->yaml)) return report_syntax(parser, text, size);
    out->root = yaml_document_get_root_node(&out->yaml);
    if (!out->root) return DG_OK;
    dg_status status = check_rest_is_empty(parser, text, size);
    if (status == DG_OK) status = check_scalars(out);
    if (status == DG_OK) status = check_expanded(out, 1, 0, &(expansion){0});
    if (status != DG_OK) dg_document_close(out);
    return status;
}

dg_status dg_document_check_size(const char *text, size_t size) {
    if (size > DG_RIGFILE_MAX_BYTES) {
        return dg_report(DG_ERROR_CAPACITY, "there are more than %ld bytes",
                         (long)DG_RIGFILE_MAX_BYTES);
    }
    return count_tokens(text, size);
}

dg_status dg_document_open(dg_document *out, const char *text, size_t size) {
    *out = (dg_document){0};
    DG_TRY(dg_document_check_size(text, size));
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) return dg_report_memory();
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    dg_status status = load_document(out, &parser, text, size);
    yaml_parser_delete(&parser);
    return status;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by DG_RIGFILE_MAX_DEPTH.
static void fold_keys(dg_document *document, int id, int depth) {
    const yaml_node_t *node = yaml_document_get_node(&document->yaml, id);
    for (size_t i = 0; i < dg_node_count(node); i++) {
        if (node->type == YAML_SEQUENCE_NODE) {
            fold_keys(document, node->data.sequence.items.start[i], depth + 1);
            continue;
        }
        yaml_node_pair_t pair = node->data.mapping.pairs.start[i];
        yaml_node_t *key = yaml_document_get_node(&document->yaml, pair.key);
        if (depth != 1 && dg_node_text(key)) dg_to_lower_case((char *)key->data.scalar.value);
        // The keys of `space` are not names.
        bool is_space = depth == 0 && dg_node_text(key) && !strcmp(dg_node_text(key), "space");
        fold_keys(document, pair.value, is_space ? 2 : depth + 1);
    }
}

void dg_document_fold_keys(dg_document *document) {
    if (document->root) fold_keys(document, 1, 0);
}

void dg_document_close(dg_document *document) { yaml_document_delete(&document->yaml); }
