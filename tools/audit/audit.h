// Judges a camera frame by frame, groups its faults into places, and reports them.
#ifndef TOOLS_AUDIT_AUDIT_H
#define TOOLS_AUDIT_AUDIT_H

#include "audit/surfaces.h"
#include "io/route.h"

#include <glib.h>

enum { MAX_POSITIONS = 256 };

/// Whether a route has tested the camera at all. Without this, a camera that is nowhere near the
/// level or the player would pass, since it has no faults. Start it zeroed.
typedef struct coverage {
    /// All frames, and those in which the level is within the camera's reach, the player is in
    /// the picture, the camera cuts by itself, and the lens has a near plane.
    size_t frames, at_level, with_player, with_own_cut, with_near_plane;
    /// The player's feet, evenly spread along the route. Their spacing doubles as it grows.
    dg_dvec3 positions[MAX_POSITIONS];
    size_t position_count;
    int doublings;
} coverage;

typedef struct covered_frame {
    const route_row *row;
    const pose_row *pose;
    /// The live rig, or NULL for another engine's camera.
    const dg_rig_def *rig;
    const aperture_cut *cut;
    double aspect, pivot_height;
} covered_frame;

/// promises.c: false for a rig that is steered, keyed or first-person. NULL is another engine's.
bool rig_watches_player(const dg_rig_def *rig);
bool is_in_picture(const covered_frame *frame, dg_dvec3 point);

/// Whether any subject that the rig promises is behind a surface, or out of the picture.
typedef struct broken_promises {
    bool hidden, offscreen;
} broken_promises;
broken_promises judge_promises(const surfaces *all, const covered_frame *frame);

/// Why a route has checked nothing.
typedef struct coverage_gap {
    /// A word for tools, or NULL if there is no gap.
    const char *cause;
    char message[200];
} coverage_gap;

void coverage_add(coverage *to, const surfaces *all, const covered_frame *frame);

/// `scale` is the one that the user gave for the level, or 0.
coverage_gap coverage_judge(const coverage *whole, const surfaces *all, double scale);

typedef enum fault {
    FAULT_CLIP,
    FAULT_TUNNEL,
    FAULT_POP,
    FAULT_HIDDEN,
    FAULT_CRAMPED,
    FAULT_CUT,
    FAULT_FAILED,
    FAULT_LOST,
    // Only a cutaway has the rest.
    FAULT_NO_DATA,
    FAULT_HURRIED,
    FAULT_FORCED,
    FAULT_COUNT
} fault;

typedef struct fault_kind {
    const char *name, *meaning;
    /// What a place's `metres` are, or NULL if it has none.
    const char *measure;
    /// It happens in an instant, so the worst is the largest, where otherwise it is the longest.
    bool is_sudden;
    const char *colour;
} fault_kind;

extern const fault_kind FAULT_KINDS[FAULT_COUNT];

/// How many frames may have a fault, over all routes. It may be infinite.
typedef struct fault_limit {
    double most;
    bool is_percent;
} fault_limit;

typedef struct audit_rules {
    double aspect, pivot_height, pop_speed, cramped_distance;
    fault_limit limits[FAULT_COUNT];
    /// How many places of each kind are listed.
    size_t worst;
} audit_rules;

/// Frames with one kind of fault that follow closely on each other.
typedef struct fault_place {
    fault kind;
    /// It has no frames until it begins.
    size_t route, frames;
    double start, end;
    /// The rest are of its worst frame, or else its first. Frames count from 0.
    size_t frame;
    double t, metres;
    dg_dvec3 player, eye;
} fault_place;

typedef struct fault_tally {
    size_t frames, faults[FAULT_COUNT];
} fault_tally;

typedef struct audited_route {
    const char *path;
    fault_tally tally;
    coverage_gap gap;
} audited_route;

/// A point of the pivot's way through the level.
typedef struct trail_point {
    dg_dvec3 pivot;
    bool starts_line;
} trail_point;

typedef struct audit {
    audit_rules rules;
    const level *within;
    surfaces *surfaces;
    /// The kinds to list, which leave out the cutaway's until a frame has one.
    fault kind_count;
    fault_tally total;
    /// Of audited_route, and of the fault_place to list, worst first.
    GArray *routes, *worst[FAULT_COUNT];
    size_t place_counts[FAULT_COUNT];
    /// For a map, or NULL: temporary files of every trail_point and every fault_place.
    FILE *trail, *places;
    dg_dvec3 trail_end;
    /// Of the last route.
    coverage covered;
    /// Of the frame before.
    dg_dvec3 eye;
    double t, distance;
    aperture_cut cut;
    /// The place of each kind that may still grow.
    fault_place growing[FAULT_COUNT];
} audit;

audit_rules audit_default_rules(void);

/// `within` must outlive the audit, and `path` too.
audit audit_begin(const level *within, const audit_rules *rules);
/// Has it keep what a map needs. Call it before the first route.
bool audit_keep_map(audit *to, failure *why);

void audit_begin_route(audit *to, const char *path);
/// `sample` and `rig` are NULL for another engine's pose.
void audit_add_frame(audit *to, const route_row *row, const pose_row *pose, const dg_sample *sample,
                     const dg_rig_def *rig);
/// For a route with at least one frame. `scale` is the one given for the level, or 0.
bool audit_end_route(audit *to, double scale, failure *why);

/// One of the places to list, or NULL past the last.
const fault_place *audit_worst(const audit *done, fault kind, size_t rank);

/// The frames that a kind's limit allows.
double audit_allowance(const audit *done, fault kind);
bool audit_exceeds(const audit *done, fault kind);

/// No kind is over its limit, and every route has checked something.
bool audit_passed(const audit *done);

void audit_free(audit *unwanted);

/// These write a finished audit. The caller checks the stream for errors.
void findings_write_text(const audit *done, FILE *stream);
void findings_write_json(const audit *done, FILE *stream);

/// An SVG plan of the level, with the routes and every place. It needs audit_keep_map.
void findings_write_map(const audit *done, FILE *stream);

/// One line on a place, which the caller gives to g_free.
char *findings_describe(const audit *done, fault kind, const fault_place *place);

#endif
