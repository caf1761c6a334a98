// Keeps what JavaScript parsed in libyaml's structs, so that only C knows their layout.
#include "yaml.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name

int yaml_parser_initialize(yaml_parser_t *parser) {
    *parser = (yaml_parser_t){0};
    return 1;
}

void yaml_parser_set_input_string(yaml_parser_t *parser, const yaml_char_t *text, size_t size) {
    parser->buffer.pointer = text;
    parser->buffer.last = text + size;
    yaml_js_open(text, size);
}

void yaml_parser_delete(yaml_parser_t *parser) {
    free(parser->problem);
    yaml_js_close();
}

yaml_node_t *yaml_document_get_node(yaml_document_t *document, int id) {
    return document->nodes.start + (id - 1);
}

yaml_node_t *yaml_document_get_root_node(yaml_document_t *document) {
    return document->nodes.start;
}

void yaml_document_delete(yaml_document_t *document) {
    for (yaml_node_t *node = document->nodes.start; node != document->nodes.top; node++) {
        free(node->data.scalar.value);
    }
    free(document->nodes.start);
    *document = (yaml_document_t){0};
}

int yaml_emitter_dump(yaml_emitter_t *emitter, yaml_document_t *document) {
    *emitter->written = yaml_js_quote(document->scalar, emitter->output, emitter->size);
    return 1;
}

void EXPORTED(set_token)(yaml_token_t *token, int type, size_t line, size_t column) {
    *token = (yaml_token_t){type, {line, column}};
}

/// Takes over `problem`. `offset` counts bytes.
void EXPORTED(set_problem)(yaml_parser_t *parser, int is_encoding, char *problem, size_t offset,
                           size_t line, size_t column) {
    parser->error = is_encoding ? YAML_READER_ERROR : YAML_PARSER_ERROR;
    parser->problem = problem;
    parser->problem_offset = offset;
    parser->problem_mark = (yaml_mark_t){line, column};
    parser->buffer.pointer += offset;
}

int EXPORTED(start_document)(yaml_document_t *document, size_t count, size_t line, size_t column) {
    yaml_node_t *nodes = count ? calloc(count, sizeof *nodes) : NULL;
    *document = (yaml_document_t){{nodes, nodes}, {line, column}, NULL};
    return nodes || !count;
}

/// Takes over `data`: terminated text, or the ids of the items, or those of each key and value.
void EXPORTED(add_node)(yaml_document_t *document, int type, int is_plain, void *data, size_t size,
                        size_t line, size_t column) {
    yaml_node_t *node = document->nodes.top++;
    node->type = type;
    node->start_mark = (yaml_mark_t){line, column};
    void *end = (char *)data + size;
    if (type == YAML_SEQUENCE_NODE) {
        node->data.sequence.items.start = data;
        node->data.sequence.items.top = end;
    } else if (type == YAML_MAPPING_NODE) {
        node->data.mapping.pairs.start = data;
        node->data.mapping.pairs.top = end;
    } else {
        node->data.scalar.value = data;
        node->data.scalar.length = size;
        node->data.scalar.style = is_plain ? YAML_PLAIN_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    }
}
