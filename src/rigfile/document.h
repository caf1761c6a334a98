// A YAML document within the stated limits, and ways to walk it. Errors carry a line and column;
// whoever knows the file's name adds it.
#ifndef DG_RIGFILE_DOCUMENT_H
#define DG_RIGFILE_DOCUMENT_H

#include "rigfile/report.h"

#include <yaml.h>

typedef struct dg_document {
    yaml_document_t yaml;
    /// NULL when the text holds only spaces and comments.
    const yaml_node_t *root;
} dg_document;

/// A key, which is text that its mapping has not used before, and its value.
typedef struct dg_entry {
    const char *name;
    const yaml_node_t *key, *value;
    /// The index of the entry after it.
    size_t next;
} dg_entry;

/// Checks text against the limits, without building anything or following aliases.
dg_status dg_document_check_size(const char *text, size_t size);

/// After success, close the document.
dg_status dg_document_open(dg_document *out, const char *text, size_t size);
void dg_document_close(dg_document *document);

/// Puts a file's keys in lower case, except those of a section itself, which are the user's names.
void dg_document_fold_keys(dg_document *document);

/// Checks that a document is a mapping, which `form` describes, and then its `version`.
dg_status dg_document_check_version(const dg_document *document, const char *form, int newest);

/// `*text` starts as NULL and `*size` as 0. The caller frees `*text` whether or not this succeeds.
dg_status dg_read_whole_file(const char *path, char **text, size_t *size);

/// A scalar's text, or NULL for a list or a mapping.
const char *dg_node_text(const yaml_node_t *node);

/// True for a scalar without quotes.
bool dg_node_is_plain(const yaml_node_t *node);

/// True where nothing, `~` or `null` was written.
bool dg_node_is_null(const yaml_node_t *node);

/// The number of items in a list or entries in a mapping; 0 for a scalar.
size_t dg_node_count(const yaml_node_t *node);

const yaml_node_t *dg_list_item(const dg_document *document, const yaml_node_t *list, size_t index);

/// Reads and checks a mapping's entry.
dg_status dg_map_entry(const dg_document *document, const yaml_node_t *map, size_t index,
                       dg_entry *out);

/// Steps through a mapping, from an entry of zeros. False at the end, or once `*status` is a fault.
static inline bool dg_map_next(const dg_document *document, const yaml_node_t *map, dg_entry *entry,
                               dg_status *status) {
    if (*status != DG_OK || entry->next == dg_node_count(map)) return false;
    *status = dg_map_entry(document, map, entry->next, entry);
    return *status == DG_OK;
}

/// The value of a mapping's key, or NULL. A node that is not a mapping has no keys.
const yaml_node_t *dg_map_find(const dg_document *document, const yaml_node_t *map,
                               const char *name);

/// Gives a reported error the place of a node, and returns `status`. DG_OK passes through.
dg_status dg_blame(const yaml_node_t *node, dg_status status);

/// dg_report, at a node.
#define dg_report_at(node, status, ...) dg_blame(node, dg_report(status, __VA_ARGS__))

/// Reports "SUBJECT is ...; it must be EXPECTED" at a node.
dg_status dg_refuse(const yaml_node_t *node, const char *subject, const char *expected);

/// Reports a second use of a name, with the line of the first.
dg_status dg_refuse_repeat(const yaml_node_t *node, const char *name, const yaml_node_t *first);

// commas.c: decimal commas, which YAML takes for the end of a value between brackets or braces.

/// Refuses a mapping's pair, other than its first, that is the fraction of the value before it.
dg_status dg_check_comma_in_map(dg_document *document, const yaml_node_pair_t *pair);

/// Adds to the refusal of a number, if its text has a comma. Returns `status`.
dg_status dg_advise_on_comma(const yaml_node_t *node, dg_status status);

/// How many commas of a list could be decimal: those with digits on both sides, as in "1,5". It is
/// 0 if any other lacks a space after it, as in [0,0,0] or [1.5,2], since the author then separates
/// items that way.
size_t dg_count_decimal_commas(const dg_document *document, const yaml_node_t *list);

/// Refuses a list that has decimal commas, and would have `count` items if they were points.
dg_status dg_check_commas_in_list(const dg_document *document, const yaml_node_t *list,
                                  size_t count);

#endif
