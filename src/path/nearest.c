// The place on a path that is nearest to a point.
#include "path/path.h"

// A search from a known place looks along the path for this many times its gap to the point. That
// gets round the inside of a corner, but not over to a stretch that only passes by.
static const double REACH_IN_GAPS = 2;

typedef struct path_search {
    const dg_path *path;
    vec3 point;
    /// The best so far, in the piece after `station`.
    uint32_t station;
    double u, gap;
} path_search;

static bool gets_nearer(const dg_span *span, double u, vec3 point) {
    return vec3_dot(dg_span_velocity(span, u), vec3_sub(point, dg_span_position(span, u))) > 0;
}

// Of two places as near as each other, the one that was found first is kept.
static void try_place(path_search *search, uint32_t station, double u) {
    const dg_span *span = &search->path->spans[search->path->stations[station].span];
    double gap = vec3_distance(dg_span_position(span, u), search->point);
    if (gap >= search->gap * (1 - 1e-14) - 1e-12) return;
    *search = (path_search){search->path, search->point, station, u, gap};
}

static void try_piece(path_search *search, uint32_t station) {
    const dg_station *from = &search->path->stations[station];
    const dg_span *span = &search->path->spans[from->span];
    if (from[1].span != from->span) return;
    double low = from->u;
    double high = from[1].u;
    double length = from[1].distance - from->distance;
    if (vec3_distance(dg_span_position(span, low), search->point) - length > search->gap) return;
    for (int i = 0; i < 44; i++) {
        double middle = (low + high) / 2;
        *(gets_nearer(span, middle, search->point) ? &low : &high) = middle;
    }
    try_place(search, station, (low + high) / 2);
    try_place(search, station, from->u);
    try_place(search, station, from[1].u);
}

// Tries the pieces within `reach` of a distance in the piece after `station`, on one side of it.
static void try_side(path_search *search, uint32_t station, double distance, double reach,
                     bool forwards) {
    const dg_station *stations = search->path->stations;
    uint32_t pieces = search->path->station_count - 1;
    double covered = fabs(stations[station + forwards].distance - distance);
    for (uint32_t i = 1; i < pieces && covered <= reach; i++) {
        if (!search->path->def.closed && station == (forwards ? pieces - 1 : 0)) return;
        station = (station + (forwards ? 1 : pieces - 1)) % pieces;
        try_piece(search, station);
        covered += stations[station + 1].distance - stations[station].distance;
    }
}

static double distance_found(const path_search *search) {
    const dg_station *from = &search->path->stations[search->station];
    return from->distance + dg_span_length(&search->path->spans[from->span], from->u, search->u);
}

double dg_nearest_distance(const dg_path *path, vec3 point, const double *from) {
    path_search search = {.path = path, .point = point, .gap = HUGE_VAL};
    if (!from) {
        for (uint32_t i = 0; i + 1 < path->station_count; i++) try_piece(&search, i);
        return distance_found(&search);
    }
    try_piece(&search, dg_station_before(path, dg_path_confine(path, *from)));
    // Every round but the last finds a nearer piece.
    for (;;) {
        path_search last = search;
        double distance = distance_found(&last);
        try_side(&search, last.station, distance, REACH_IN_GAPS * last.gap, true);
        try_side(&search, last.station, distance, REACH_IN_GAPS * last.gap, false);
        if (search.station == last.station) return distance;
    }
}
