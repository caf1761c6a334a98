// What a traced frame shows, gathered from whichever channels it has.
#ifndef TOOLS_EXPLAIN_FACTS_H
#define TOOLS_EXPLAIN_FACTS_H

#include "io/failure.h"

#include <dollygrip/trace.h>

/// When something last happened.
typedef struct occasion {
    bool is_known;
    uint64_t frame;
} occasion;

/// A running count, and what it has risen by since the last good frame that was read.
typedef struct tally {
    uint64_t total, rise;
} tally;

/// Start with only `space` set, and read every frame in order.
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
    occasion activation, reset, contact;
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

/// Whether such an answer can shorten the boom.
bool query_limits_boom(const dg_query_record *query);

#endif
