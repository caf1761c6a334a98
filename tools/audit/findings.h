// A finished audit, for people and for tools. The caller checks the stream for errors.
#ifndef TOOLS_AUDIT_FINDINGS_H
#define TOOLS_AUDIT_FINDINGS_H

#include "audit/audit.h"

void findings_write_text(const audit *done, FILE *stream);
void findings_write_json(const audit *done, FILE *stream);

/// An SVG plan of the level, with the routes and every place. It needs audit_keep_map.
void findings_write_map(const audit *done, FILE *stream);

/// One line on a place, which the caller gives to g_free.
char *findings_describe(const audit *done, fault kind, const fault_place *place);

#endif
