// The distance map: spans are halved until each piece is nearly straight and can be measured.
#include "path/path.h"

// Only the pieces beside a cusp are halved this often.
enum { DEEPEST_HALVING = 20 };
// The cosine of the most that half a piece may turn: 2.5 degrees.
static const double STRAIGHT_ENOUGH = 0.99905;
static const double LENGTH_TOLERANCE = 1e-10;

static bool is_simple_piece(const dg_span *span, double from, double to) {
    double middle = (from + to) / 2;
    vec3 tangent = dg_span_tangent(span, middle);
    double halves = dg_span_length(span, from, middle) + dg_span_length(span, middle, to);
    return vec3_dot(dg_span_tangent(span, from), tangent) > STRAIGHT_ENOUGH &&
           vec3_dot(dg_span_tangent(span, to), tangent) > STRAIGHT_ENOUGH &&
           fabs(dg_span_length(span, from, to) - halves) <=
               LENGTH_TOLERANCE * dg_span_length(span, 0, 1);
}

// The end of the longest simple piece that starts at `from`, among those that halving gives.
static double end_of_piece(const dg_span *span, double from) {
    double size = 1;
    for (int depth = 0; depth < DEEPEST_HALVING; depth++) {
        if (floor(from / size) == from / size && is_simple_piece(span, from, from + size)) break;
        size /= 2;
    }
    return from + size;
}

uint32_t dg_survey_path(dg_path *path) {
    uint32_t count = 0;
    path->length = 0;
    for (uint32_t i = 0; i < path->span_count; i++) {
        dg_span *span = &path->spans[i];
        dg_station station = {.distance = path->length, .span = i};
        span->distance = path->length;
        span->length = 0;
        for (;;) {
            if (path->stations) path->stations[count] = station;
            count++;
            if (station.u == 1) break;
            double end = end_of_piece(span, station.u);
            span->length += dg_span_length(span, station.u, end);
            station.distance = span->distance + span->length;
            station.u = end;
        }
        path->length = station.distance;
    }
    return count;
}
