// Words for text that is not YAML.
#ifndef DG_RIGFILE_SYNTAX_H
#define DG_RIGFILE_SYNTAX_H

#include "rigfile/report.h"

#include <yaml.h>

/// Gives a reported error a line and column, and returns `status`. `error` may be NULL.
static inline dg_status dg_place_at(dg_error *error, yaml_mark_t mark, dg_status status) {
    if (error) {
        error->line = (uint32_t)mark.line + 1;
        error->column = (uint32_t)mark.column + 1;
    }
    return status;
}

/// Reports why a parser failed on this text.
dg_status dg_report_syntax(const yaml_parser_t *parser, const char *text, size_t size,
                           dg_error *error);

#endif
