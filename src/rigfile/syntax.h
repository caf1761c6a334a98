// Words for text that is not YAML.
#ifndef DG_RIGFILE_SYNTAX_H
#define DG_RIGFILE_SYNTAX_H

#include "rigfile/report.h"

#include <yaml.h>

/// Gives the last error a line and column, and returns `status`.
static inline dg_status dg_place_at(yaml_mark_t mark, dg_status status) {
    dg_report_place((uint32_t)mark.line + 1, (uint32_t)mark.column + 1);
    return status;
}

/// Reports why a parser failed on this text.
dg_status dg_report_syntax(const yaml_parser_t *parser, const char *text, size_t size);

#endif
