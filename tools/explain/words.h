// Names and sentences for the library's constants. A trace from a later release may hold values
// that these do not know, so none returns NULL.
#ifndef TOOLS_EXPLAIN_WORDS_H
#define TOOLS_EXPLAIN_WORDS_H

#include <dollygrip/trace.h>

typedef struct wording {
    /// For tools, and for people.
    const char *name, *phrase;
} wording;

/// The phrase follows "because".
wording cut_wording(dg_cut cut);

/// Of the DG_QUALITY_ flag that is 1 << `bit`. The phrase is a sentence, or "" if others say it.
wording quality_wording(int bit);

/// The phrase is the subject of "met body 1".
const char *purpose_phrase(dg_query_purpose purpose);

const char *query_kind_name(dg_query_kind kind);
const char *query_result_name(dg_query_result result);
const char *request_kind_name(dg_request_kind kind);
const char *verdict_name(dg_verdict verdict);
const char *viewpoint_name(dg_viewpoint viewpoint);

/// For the library's own names, which are NULL past their end.
const char *or_unknown(const char *name);

#endif
