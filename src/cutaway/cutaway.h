// The cutaway: a ladder that proposes a view and a filter for collision to check, and the aperture
// that opens that view through the rock. Everything here is in the core's space.
#ifndef DG_CUTAWAY_CUTAWAY_H
#define DG_CUTAWAY_CUTAWAY_H

#include "collision/guard.h"
#include "collision/shot.h"
#include "cutaway/inputs.h"
#include "math/quat.h"

#include <dollygrip/comfort.h>

/// A change to the rig's view, as in dg_cutaway_candidate.
typedef struct dg_swing {
    double yaw, pitch, compression;
} dg_swing;

/// The motion towards a chosen view: `paced` has a bounded speed, and each of the others lags the
/// one before, which bounds the acceleration and then the jerk.
typedef struct dg_swing_motion {
    dg_swing paced, eased, now;
} dg_swing_motion;

typedef struct dg_ladder_state {
    /// The chosen candidate, before the region's limits, and its place in the order of trial.
    dg_swing choice;
    dg_rung rung;
    uint32_t rank;
    dg_constraint first_failure, rejected;
    /// Seconds until a better one is looked for, and until a new region's limits have taken hold.
    double dwell_left, entry_left;
    uint64_t region, region_epoch;
} dg_ladder_state;

typedef struct dg_aperture_state {
    double openness, hold_left;
    /// The interest hull, from the body's middle, and how much larger than the body it is.
    vec3 hull_offset;
    double hull_growth;
    /// The ground, and how far below the feet it is.
    vec3 ground_normal;
    double ground_drop;
    uint32_t cap_material, previous_cap_material;
    double previous_cap_share;
} dg_aperture_state;

/// Whether the camera has gone into a wall.
typedef struct dg_immersion {
    bool has_eye;
    /// It has met a wall since the subject last had it in sight.
    bool is_buried;
    /// The last drawn eye, and its offset from the body's middle.
    vec3 eye, arm;
    double share, hold_left;
} dg_immersion;

typedef struct dg_timed_body {
    uint64_t body;
    double time_left;
    /// By the part of it that is meant, since one mesh may reach into a sealed room.
    vec3 point;
} dg_timed_body;

enum { DG_MOST_TIMED_BODIES = 32 };

typedef struct dg_timed_bodies {
    uint32_t count;
    dg_timed_body list[DG_MOST_TIMED_BODIES];
} dg_timed_bodies;

typedef struct dg_cutaway_state {
    /// The eye may be inside cuttable rock, so collision must ignore those layers.
    bool cutting;
    /// From the last rig that had the cutaway, so that the camera can leave the rock after a
    /// switch.
    uint32_t cuttable_mask, protected_mask;
    /// The rig's own last rotation, and how fast that is turning about up.
    quat rig_rotation;
    double yaw_rate;
    /// The subject's, smoothed, since a prediction magnifies any noise in it.
    vec3 velocity;
    dg_ladder_state ladder;
    dg_swing_motion motion;
    /// The natural logarithm of the factor on the lens, and the input frame's turn from the rig's.
    double widening, input_yaw;
    dg_aperture_state aperture;
    /// How far the view is tipped down to keep the feet in it.
    double tilt;
    dg_immersion immersion;
    /// The protected bodies that were lately discovered; and those in the camera's way that
    /// collision ignores, because they are undiscovered or the ladder is still leaving them.
    dg_timed_bodies seen, excused;
} dg_cutaway_state;

/// The aperture, as dg_aperture has it.
typedef struct dg_aperture_shape {
    vec3 eye, hull, floor_point, floor_normal, far_point, far_normal;
    double eye_radius, hull_radius, fillet;
} dg_aperture_shape;

typedef struct dg_discovery {
    /// How many bodies the filter ignored before the cutaway added any.
    uint32_t own_ignore_count;
    /// The points from which a body is discovered, in the host's space. The first is the sight.
    uint32_t viewer_count;
    vec3 viewers[3];
} dg_discovery;

/// One update's work.
typedef struct dg_cutaway {
    const dg_rig_def *def;
    const dg_comfort *comfort;
    dg_scene_query *scene_query;
    dg_cutaway_state *state;
    /// The shot as the rigs made it, and the guard for the lens that will be drawn with.
    dg_shot shot;
    dg_guard guard;
    dg_cutaway_inputs inputs;
    dg_cell_knowledge knowledge;
    dg_discovery discovery;
    /// The subject: where it stands, the radius that holds all it carries, and whether it is in the
    /// air.
    vec3 feet;
    double reach;
    bool airborne;
    double dt, aspect;
    /// After a cut, everything goes straight to its goal.
    bool snaps;
    /// The live rig has the cutaway. Without it, the camera is on its way out of the rock.
    bool is_wanted;
    /// There is a scene to collide with.
    bool collides;

    dg_cutaway_receipt receipt;
    dg_aperture_shape shape;
    /// Where the subject sees from.
    vec3 sight;
} dg_cutaway;

/// The plug-in's state.
typedef struct dg_cutaway_memory {
    bool is_running;
    dg_cutaway_state state;
} dg_cutaway_memory;

/// Its scratch.
typedef struct dg_cutaway_scratch {
    /// Whether `work` is this update's.
    bool has_run;
    dg_cutaway work;
    /// The shot for collision.
    dg_shot proposed;
    /// In a replay, the inputs that replace the frame's affordances and perception.
    const dg_cutaway_inputs *recorded;
    /// The replay's scene answers from the record, which has no undiscovered body in it.
    bool answers_are_recorded;
} dg_cutaway_scratch;

static inline vec3 dg_body_middle(const dg_cutaway *cutaway) {
    return vec3_along(cutaway->feet, cutaway->shot.up, cutaway->def->cutaway.body_height / 2.0);
}

/// The radius of the sphere round the body's middle that holds it.
static inline double dg_body_extent(const dg_cutaway *cutaway) {
    return dg_max(cutaway->def->cutaway.body_height / 2.0, cutaway->def->cutaway.body_radius);
}

/// The radius of the beam that must stay clear for a view to be kept.
static inline double dg_kept_radius(const dg_cutaway *cutaway) {
    return dg_max(cutaway->def->cutaway.body_radius, dg_guard_reach(&cutaway->guard));
}

static inline bool dg_beam_meets_portal(dg_cutaway *cutaway, vec3 from, vec3 to, double radius) {
    return dg_find_unexplored_portal(&cutaway->knowledge, &cutaway->inputs, from, to, radius,
                                     &cutaway->inputs.unexplored_portals);
}

static inline bool dg_may_cut(const dg_cutaway *cutaway) {
    return cutaway->is_wanted && !cutaway->inputs.forbids_cutting;
}

static inline uint32_t dg_cutaway_layers(const dg_cutaway *cutaway, bool with_cuttable) {
    const dg_cutaway_state *state = cutaway->state;
    if (!cutaway->collides) return 0;
    return state->protected_mask | (with_cuttable ? state->cuttable_mask : 0);
}

/// A comfort limit of 0 is no limit.
static inline double dg_within_comfort(double rate, double limit) {
    return limit > 0 ? dg_min(rate, limit) : rate;
}

/// From the pivot to the eye, before any compression.
static inline double dg_rig_distance(const dg_cutaway *cutaway) {
    return vec3_distance(cutaway->shot.eye, cutaway->shot.pivot);
}

static inline double dg_move_towards(double from, double to, double most) {
    return fabs(to - from) <= most ? to : from + (to > from ? most : -most);
}

/// discovery.c: sets `sight`. If it `screens`, the update's later queries pass through every
/// protected body that is undiscovered.
void dg_begin_discovery(dg_cutaway *cutaway, bool screens);

/// discovery.c: adds to the filter's list the bodies on the way to an eye that are undiscovered, or
/// were until a moment ago.
void dg_excuse_bodies_in_the_way(dg_cutaway *cutaway, vec3 eye);

/// proposal.c: chooses a view and moves towards it. `swung` is the shot at the rig's distance, and
/// `proposed` is the same with its compression.
void dg_propose_view(dg_cutaway *cutaway, dg_shot *swung, dg_shot *proposed);

/// proposal.c: whether the cutaway has no effect left, after a switch to a rig without it.
bool dg_cutaway_is_finished(const dg_cutaway_state *state);

/// swing.c: the shot, turned about its pivot and then shortened.
dg_shot dg_swung_shot(const dg_shot *shot, dg_swing swing);

/// swing.c: the offset from the pivot to the eye of dg_swung_shot.
vec3 dg_swung_arm(const dg_shot *shot, dg_swing swing);

/// swing.c: takes this update's swing out of a shot that has it.
void dg_undo_swing(const dg_cutaway *cutaway, dg_shot *shot);

/// swing.c: moves the view towards a goal, the lens and the input frame, each within its bounds.
void dg_advance_swing(dg_cutaway *cutaway, dg_swing goal);

/// swing.c: the DG_LOST_ bits of the edges of a camera's picture that the head or feet are past.
uint32_t dg_body_edges(const dg_cutaway *cutaway, vec3 eye, quat rotation, const dg_lens *lens);

/// swing.c: the nearest view that the region allows, and the one along its centreline.
dg_swing dg_confine_swing(const dg_cutaway *cutaway, dg_swing swing);
bool dg_axial_swing(const dg_cutaway *cutaway, dg_swing *out);

/// aperture.c: moves the interest hull towards what it should hold.
void dg_advance_hull(dg_cutaway *cutaway);

/// aperture.c: where the far plane stands for an eye, and its normal.
vec3 dg_far_plane(const dg_cutaway *cutaway, vec3 eye, vec3 *normal);

/// aperture.c: opens or closes the aperture, and sets `shape` for the eye that will be drawn.
void dg_advance_aperture(dg_cutaway *cutaway, vec3 eye);

/// aperture.c: the least openness at which the cone holds the near plane, the body and all between.
double dg_covering_openness(const dg_cutaway *cutaway);

/// aperture.c: whether a beam meets the query's layers, or a portal into an unknown cell.
bool dg_beam_meets_rock(dg_cutaway *cutaway, vec3 from, vec3 to, double radius);

/// aperture.c: where the body's middle will be after a time, stopping `radius` short of a wall.
vec3 dg_middle_ahead(dg_cutaway *cutaway, double time, double radius);

/// window.c: follows the eye that will be drawn into and out of walls.
void dg_advance_immersion(dg_cutaway *cutaway, vec3 eye);

/// window.c: the window of an open aperture, in the host's space.
dg_window dg_window_of(const dg_cutaway *cutaway, quat rotation, const dg_lens *lens,
                       const dg_converter *space);

// Choosing a view: view_test.c sweeps one against the scene, now and as predicted, and ladder.c
// tries the candidates in order.

/// The present, and three times up to `cutaway.lead`.
enum { DG_VIEW_TEST_TIMES = 4 };

/// An opponent is looked for at its middle, and near its top.
enum { DG_THREAT_POINTS = 2 };

/// A view is kept while the body's own width is clear, and taken only with clearance beyond that.
typedef enum dg_beam { DG_BEAM_KEEP, DG_BEAM_TAKE, DG_BEAM_COUNT } dg_beam;

/// Where sweeps towards the eye start from: a point of the subject, moved off nearby walls.
typedef struct dg_sweep_origin {
    vec3 point;
    dg_ball beams[DG_BEAM_COUNT];
    /// How far the rig will have turned.
    quat turn;
} dg_sweep_origin;

typedef struct dg_view_test {
    dg_cutaway *cutaway;
    /// A query went unanswered, so the results must not be used.
    bool is_unanswered;
    uint32_t origin_count;
    dg_sweep_origin origins[DG_VIEW_TEST_TIMES], knees;
} dg_view_test;

void dg_begin_view_test(dg_view_test *test, dg_cutaway *cutaway);

/// The compression that a view needs to be clear at the first `times` predicted times. It is the
/// view's own if that is enough.
double dg_needed_compression(dg_view_test *test, dg_swing view, dg_beam beam, uint32_t times);

/// What is wrong with a view, now or soon.
dg_constraint dg_view_fault(dg_view_test *test, dg_swing view, dg_beam beam);

/// Whether the legs are seen too. Behind low cover no view may show them.
bool dg_shows_legs(dg_view_test *test, dg_swing view, dg_beam beam);

/// How many points of the nearest opponent in sight a view hides. Counting stops above `enough`.
uint32_t dg_threat_points_hidden(dg_view_test *test, dg_swing view, dg_beam beam, uint32_t enough);

/// Whether the camera can swing to a view, at its present distance, with the subject in sight.
bool dg_can_swing_to(dg_view_test *test, dg_swing view);

/// ladder.c: keeps the chosen view or finds another, and returns it within the region's limits.
dg_swing dg_choose_view(dg_view_test *test);

#endif
