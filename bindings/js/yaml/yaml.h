// The part of libyaml's interface that src/rigfile uses, so that it builds unchanged for the web.
// The text is parsed in JavaScript, by src/rigfile/yaml.ts.
#ifndef DG_JS_YAML_H
#define DG_JS_YAML_H

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

typedef unsigned char yaml_char_t;

typedef struct yaml_mark_t {
    size_t line, column;
} yaml_mark_t;

enum { YAML_NO_ERROR, YAML_MEMORY_ERROR, YAML_READER_ERROR, YAML_PARSER_ERROR };

// Tokens are only counted, so those that count alike are reported as the first of their line.
// yaml.ts has the same numbers, here and for nodes.
// clang-format off
enum {
    YAML_NO_TOKEN = 0,
    YAML_BLOCK_SEQUENCE_START_TOKEN = 10, YAML_BLOCK_MAPPING_START_TOKEN,
        YAML_FLOW_SEQUENCE_START_TOKEN, YAML_FLOW_MAPPING_START_TOKEN,
    YAML_BLOCK_END_TOKEN = 20, YAML_FLOW_SEQUENCE_END_TOKEN, YAML_FLOW_MAPPING_END_TOKEN,
    YAML_SCALAR_TOKEN = 30, YAML_ALIAS_TOKEN,
    YAML_BLOCK_ENTRY_TOKEN = 40, YAML_FLOW_ENTRY_TOKEN, YAML_KEY_TOKEN,
    YAML_ANCHOR_TOKEN = 50,
    YAML_TAG_TOKEN = 60, YAML_TAG_DIRECTIVE_TOKEN,
};
// clang-format on

enum { YAML_SCALAR_NODE = 1, YAML_SEQUENCE_NODE = 2, YAML_MAPPING_NODE = 3 };
enum { YAML_ANY_SCALAR_STYLE, YAML_PLAIN_SCALAR_STYLE, YAML_DOUBLE_QUOTED_SCALAR_STYLE };

typedef struct yaml_token_t {
    int type;
    yaml_mark_t start_mark;
} yaml_token_t;

typedef struct yaml_node_pair_t {
    int key, value;
} yaml_node_pair_t;

typedef struct yaml_node_t {
    int type;
    union {
        struct {
            yaml_char_t *value;
            size_t length;
            int style;
        } scalar;
        struct {
            struct {
                int *start, *top;
            } items;
        } sequence;
        struct {
            struct {
                yaml_node_pair_t *start, *top;
            } pairs;
        } mapping;
    } data;
    yaml_mark_t start_mark;
} yaml_node_t;

typedef struct yaml_document_t {
    struct {
        yaml_node_t *start, *top;
    } nodes;
    yaml_mark_t start_mark;
    /// The one scalar of a document that is to be written.
    const yaml_char_t *scalar;
} yaml_document_t;

typedef struct yaml_parser_t {
    int error;
    char *problem;
    const char *context;
    size_t problem_offset;
    yaml_mark_t problem_mark, context_mark;
    struct {
        const yaml_char_t *pointer, *last;
    } buffer;
} yaml_parser_t;

typedef struct yaml_emitter_t {
    yaml_char_t *output;
    size_t size, *written;
} yaml_emitter_t;

// These are JavaScript's.
void yaml_js_open(const yaml_char_t *text, size_t size);
void yaml_js_close(void);
int yaml_parser_scan(yaml_parser_t *parser, yaml_token_t *token);
int yaml_parser_load(yaml_parser_t *parser, yaml_document_t *document);
size_t yaml_js_quote(const yaml_char_t *text, yaml_char_t *out, size_t size);

int yaml_parser_initialize(yaml_parser_t *parser);
void yaml_parser_set_input_string(yaml_parser_t *parser, const yaml_char_t *text, size_t size);
void yaml_parser_delete(yaml_parser_t *parser);
yaml_node_t *yaml_document_get_node(yaml_document_t *document, int id);
yaml_node_t *yaml_document_get_root_node(yaml_document_t *document);
void yaml_document_delete(yaml_document_t *document);
int yaml_emitter_dump(yaml_emitter_t *emitter, yaml_document_t *document);

// The emitter only ever quotes a name.
#define yaml_token_delete(token) ((void)0)
#define yaml_document_initialize(document, ...) (*(document) = (yaml_document_t){0}, 1)
#define yaml_document_add_scalar(document, tag, text, ...) ((document)->scalar = (text), 1)
#define yaml_emitter_initialize(emitter) 1
#define yaml_emitter_set_output_string(emitter, ...) (*(emitter) = (yaml_emitter_t){__VA_ARGS__})
#define yaml_emitter_set_unicode(...) ((void)0)
#define yaml_emitter_set_width(...) ((void)0)
#define yaml_emitter_delete(emitter) ((void)0)

#endif
