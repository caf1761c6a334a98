// Why the camera did what it did in a traced frame: as sentences, as JSON, or as an HTML report.
#ifndef TOOLS_EXPLAIN_EXPLANATION_H
#define TOOLS_EXPLAIN_EXPLANATION_H

#include "io/failure.h"

#include <dollygrip/trace.h>
#include <glib.h>
#include <jansson.h>
#include <stdio.h>

/// A frame's number, if there is one.
typedef struct optional_frame {
    bool is_known;
    uint64_t frame;
} optional_frame;

/// A running count, and what it has risen by since the last good frame that was read.
typedef struct tally {
    uint64_t total, rise;
} tally;

/// What a traced frame shows, from whichever channels it has. Start with only `space` set, and read
/// every frame in order.
typedef struct frame_facts {
    dg_space space;
    const dg_trace_frame *frame;

    /// In the trace's space, and NaN where it does not tell. `safe` is the eye before effects.
    dg_dvec3 pivot, wanted, safe, eye;
    dg_quat rotation;
    /// Metres, or NaN: from the pivot to `wanted` and to `safe`, and between those two.
    double desired_distance, final_distance, correction;
    /// Metres by which the rig trails what it follows, and degrees by which the view does.
    double lag, look_lag;

    /// These remember earlier frames, back to the last gap in the trace.
    optional_frame activation, reset, contact;
    dg_cut reset_reason;
    uint64_t next_number;
    /// Of impulses.
    tally dropped, repeated;
} frame_facts;

/// Reads the frame at `index` into `frame`, which the facts then point to. `path` names the trace.
bool facts_read(frame_facts *facts, dg_trace_reader *reader, uint64_t index, dg_trace_frame *frame,
                const char *path, failure *why);

double facts_metres(const frame_facts *facts, double length);
double facts_length(const frame_facts *facts, dg_vec3 vector);

/// Whether a query met a surface, or a policy took something off the boom.
bool query_is_blocked(const dg_query_record *query);

/// A name and a phrase for one of the library's constants. A trace from a later release may hold
/// unknown values, so the functions below never return NULL.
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

typedef enum topic { TOPIC_SHOT, TOPIC_CORRECTION, TOPIC_HISTORY, TOPIC_COUNT } topic;

/// The phrase is a heading.
extern const wording TOPICS[TOPIC_COUNT];

typedef struct explanation {
    /// Of strings in valid UTF-8, with no control characters.
    GPtrArray *sentences[TOPIC_COUNT];
} explanation;

explanation explanation_of(const frame_facts *facts);
void explanation_free(explanation *unwanted);

/// The caller checks the stream for errors.
void explanation_write_text(const frame_facts *facts, FILE *stream);
void explanation_write_json(const frame_facts *facts, FILE *stream);

// What explanation_of is made of: one function for each topic, and how they add a sentence.
void explain_shot(const frame_facts *facts, GPtrArray *sentences);
void explain_correction(const frame_facts *facts, GPtrArray *sentences);
void explain_history(const frame_facts *facts, GPtrArray *sentences);
void say(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// JSON for values from a trace, which may hold anything. These two give null unless it is finite.
json_t *number_json(double value);
json_t *point_json(dg_dvec3 point);

json_t *text_json(const char *text);

/// The names of the DG_QUALITY_ flags.
json_t *flags_json(uint32_t quality);

/// An array of sentences for each topic, by its name.
json_t *sentences_json(const frame_facts *facts);

/// Writes a whole trace as one HTML page. `path` names the trace. The caller checks the stream for
/// errors.
bool report_write(dg_trace_reader *reader, const char *path, FILE *stream, failure *why);

#endif
