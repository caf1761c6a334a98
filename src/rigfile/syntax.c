#include "rigfile/syntax.h"

#include <string.h>

static const struct slip {
    const char *text, *advice;
} SLIPS[] = {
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

// Names a usual slip on the line of the fault or just before it, where libyaml may not notice it.
static void add_likely_cause(const char *text, size_t size, size_t fault_line) {
    size_t line = 0;
    for (size_t at = 0; at < size && line <= fault_line; line += text[at++] == '\n') {
        if (line + 2 < fault_line) continue;
        for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS; i++) {
            size_t length = strlen(SLIPS[i].text);
            if (length > size - at || memcmp(text + at, SLIPS[i].text, length) != 0) continue;
            dg_report_more("; line %zu has %s", line + 1, SLIPS[i].advice);
            return;
        }
    }
}

dg_status dg_report_syntax(const yaml_parser_t *parser, const char *text, size_t size) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) return dg_report_memory();
    if (parser->error == YAML_READER_ERROR) {
        dg_report(DG_ERROR_SYNTAX, "%s; save the file as UTF-8 text", parser->problem);
        return dg_place_at(mark_of_offset(text, parser->problem_offset), DG_ERROR_SYNTAX);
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
    return dg_place_at(parser->problem_mark, DG_ERROR_SYNTAX);
}
