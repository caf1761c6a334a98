// JSON for values from a trace, which may hold anything.
#ifndef TOOLS_EXPLAIN_VALUES_H
#define TOOLS_EXPLAIN_VALUES_H

#include "explain/facts.h"

#include <jansson.h>

/// These two give null for what is not finite.
json_t *number_json(double value);
json_t *point_json(dg_dvec3 point);

json_t *text_json(const char *text);

/// The names of the DG_QUALITY_ flags.
json_t *flags_json(uint32_t quality);

/// An array of sentences for each topic, by its name.
json_t *sentences_json(const frame_facts *facts);

#endif
