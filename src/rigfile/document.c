// Loads YAML within the stated limits. libyaml has none of its own, and is quadratic in depth,
// anchors and tags, so the tokens are counted before it builds anything.
#include "rigfile/document.h"

#include "rigfile/commas.h"
#include "rigfile/number.h"
#include "rigfile/syntax.h"

#include <dollygrip/rigfile.h>

#include <string.h>

// The npm package's parser takes several times libyaml's memory, so it has lower limits.
#ifdef DG_WEB_MODULE
enum { MOST_BYTES = 8 << 20, MOST_VALUES = 400000 };
#else
enum { MOST_BYTES = DG_RIGFILE_MAX_BYTES, MOST_VALUES = DG_RIGFILE_MAX_VALUES };
#endif

typedef struct token_counts {
    long depth, anchors;
    /// Each is at most the number of values; an empty value has only its separator.
    long values, separators;
} token_counts;

static dg_status check_limit(yaml_mark_t mark, long count, long limit, const char *what) {
    if (count <= limit) return DG_OK;
    dg_report(DG_ERROR_CAPACITY, "there are more than %ld %s", limit, what);
    return dg_place_at(mark, DG_ERROR_CAPACITY);
}

static dg_status check_size(yaml_mark_t mark, long depth, long values) {
    dg_status status = check_limit(mark, depth, DG_RIGFILE_MAX_DEPTH,
                                   "levels of nesting, counting what aliases stand for");
    if (status != DG_OK) return status;
    return check_limit(mark, values, MOST_VALUES, "values, counting what aliases stand for");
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
        dg_report(DG_ERROR_SYNTAX, "YAML tags (!) have no meaning in a rig file");
        return dg_place_at(mark, DG_ERROR_SYNTAX);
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
    dg_status status = check_size(node->start_mark, depth, ++size->values);
    if (status == DG_OK && text) {
        size->bytes += (long)node->data.scalar.length;
        status = check_limit(node->start_mark, size->bytes, MOST_BYTES,
                             "bytes, counting what aliases stand for");
    }
    for (size_t i = 0; status == DG_OK && i < dg_node_count(node); i++) {
        if (node->type == YAML_SEQUENCE_NODE) {
            status = check_expanded(document, node->data.sequence.items.start[i], depth, size);
            continue;
        }
        const yaml_node_pair_t *pair = node->data.mapping.pairs.start + i;
        status = check_expanded(document, pair->key, depth, size);
        if (status == DG_OK) status = check_expanded(document, pair->value, depth, size);
        if (status == DG_OK && i > 0) status = dg_check_comma_in_map(document, pair);
    }
    return status;
}

// An escaped NUL would end a name or a value early.
static dg_status check_scalars(const dg_document *document) {
    const yaml_node_t *end = document->yaml.nodes.top;
    for (const yaml_node_t *node = document->yaml.nodes.start; node < end; node++) {
        const char *text = dg_node_text(node);
        if (!text || strlen(text) == node->data.scalar.length) continue;
        dg_report(DG_ERROR_SYNTAX, "text may not hold a NUL character");
        return dg_blame(node, DG_ERROR_SYNTAX);
    }
    return DG_OK;
}

// A stray "---" at the end is harmless, but a second document would be lost.
static dg_status check_rest_is_empty(yaml_parser_t *parser, const char *text, size_t size) {
    for (;;) {
        yaml_document_t next;
        if (!yaml_parser_load(parser, &next)) return dg_report_syntax(parser, text, size);
        const yaml_node_t *root = yaml_document_get_root_node(&next);
        bool ended = !root;
        bool empty = ended || dg_node_is_null(root);
        yaml_mark_t start = next.start_mark;
        yaml_document_delete(&next);
        if (ended) return DG_OK;
        if (empty) continue;
        dg_report(DG_ERROR_SYNTAX, "a second YAML document starts here; only one is read");
        return dg_place_at(start, DG_ERROR_SYNTAX);
    }
}

static dg_status load_document(dg_document *out, yaml_parser_t *parser, const char *text,
                               size_t size) {
    if (!yaml_parser_load(parser, &out->yaml)) return dg_report_syntax(parser, text, size);
    out->root = yaml_document_get_root_node(&out->yaml);
    if (!out->root) return DG_OK;
    dg_status status = check_rest_is_empty(parser, text, size);
    if (status == DG_OK) status = check_scalars(out);
    if (status == DG_OK) status = check_expanded(out, 1, 0, &(expansion){0});
    if (status != DG_OK) dg_document_close(out);
    return status;
}

dg_status dg_document_check_size(const char *text, size_t size) {
    if (size > MOST_BYTES) {
        return dg_report(DG_ERROR_CAPACITY, "there are more than %ld bytes", (long)MOST_BYTES);
    }
    return count_tokens(text, size);
}

dg_status dg_document_open(dg_document *out, const char *text, size_t size) {
    *out = (dg_document){0};
    dg_status status = dg_document_check_size(text, size);
    if (status != DG_OK) return status;
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) return dg_report_memory();
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    status = load_document(out, &parser, text, size);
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
