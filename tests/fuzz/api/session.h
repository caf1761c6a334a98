// A small game with one of everything, which calls change. The file targets use what they have
// read in one too.
#ifndef TESTS_FUZZ_API_SESSION_H
#define TESTS_FUZZ_API_SESSION_H

#include "draw.h"
#include "support/check.h"
#include "support/tapes.h"

enum { RIGS = 4, TARGETS = 4, TOKENS = 4, BODIES = 10, ZONES = 3, ROOMS = 3, CORNERS = 6 };
enum { PLACES = 4 };

typedef struct session {
    draw d;
    /// Cleared before each call.
    dg_error error;
    dg_director *director;
    dg_token tokens[TOKENS];
    dg_cutaway_driver cutaway_driver;
    /// NULL unless the session is traced.
    dg_trace *trace;
    dg_world *world;
    dg_affordances *store;
    dg_perception *perception;
    dg_shake *shake;
    dg_path *path;
    dg_sequence *sequence;

    /// It points into the session.
    dg_frame frame;
    dg_scene scene;
    /// What the scene's policy answers, and what a faulty scene does.
    float policy_limit;
    dg_query_result false_result;
    dg_hit false_hit;
    uint32_t queries_until_fault;
    dg_target targets[TARGETS];
    dg_camera external;
    dg_dvec3 external_pivot;
    dg_shot_edit edit;
    dg_point_of_interest interest;
    dg_planar_room rooms[ROOMS];
    dg_dvec2 corners[ROOMS][CORNERS];
    dg_aim aim;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;
    dg_playhead playhead;
    dg_capture capture;
    dg_chooser chooser;
    dg_zone_set zone_set;
    dg_zone zones[ZONES];
    dg_zone_state zone_states[ZONES];
    dg_overlay overlays[ZONES];

    dg_sample sample;
    dg_view view;
    dg_history history;
} session;

/// Z up, in centimetres.
extern const dg_space OTHER_SPACE;

/// A hero among a few bodies, with a path called "path" and a sequence called "clip". A NULL
/// config is a small one.
void session_open(session *s, const dg_space *space, const dg_director_config *config);
void session_close(session *s);
dg_director_config session_config(void);
dg_checkpoint_parts session_parts(session *s);
/// Moves the targets on, updates the director, and checks what it publishes.
dg_status session_update(session *s);

typedef struct call {
    const char *name;
    dg_status (*make)(session *s, draw *d);
    /// If it fails, the director must be as it was.
    bool guards_director;
} call;

#define CALL(name) static dg_status name(__attribute__((unused)) session *s, draw *d)
#define ROW(name)                                                                                  \
    { #name, name, false }
#define DIRECTOR_ROW(name)                                                                         \
    { #name, name, true }

/// Each list ends with a zeroed row.
extern const call DIRECTOR_CALLS[], FRAME_CALLS[], CONTROL_CALLS[], HELPER_CALLS[], WORLD_CALLS[];
extern const call TRACK_CALLS[], VIEW_CALLS[], PERCEPTION_CALLS[];

// play.c
/// Makes the calls that the bytes stand for. With DG_FUZZ_LOG set, it prints each.
void play_calls(session *s, const uint8_t *bytes, size_t size);
/// Makes one call by its name, with ordinary arguments.
dg_status play_named(session *s, const char *name, uint8_t seed);
/// Fills `out` with calls that are nearly all ordinary, of which many are updates.
void script_calls(call_bytes *out, size_t count, uint64_t seed);
/// Plays a short script on a preset.
void play_preset(session *s, dg_preset preset, size_t call_count);

// director.c
/// A field, and a value for it that is usually in its range.
const dg_field *any_field_value(draw *d, double numbers[DG_FIELD_MAX_NUMBERS], uint32_t *count);
dg_rig_def any_rig(draw *d);
dg_request any_request(draw *d);
dg_impulse any_impulse(draw *d);
dg_comfort any_comfort(draw *d);

// promises.c
/// Fails unless a refusal has its status, one line of message and, for a bad argument, its
/// field. Returns the status.
dg_status explained(dg_status status, const dg_error *error);
/// Fails unless every number in it is finite and in its range, and its rotation is of length 1.
void check_sample(const dg_sample *sample);
void check_finite_floats(const void *floats, size_t size);
void check_finite_pose(dg_pose pose);
void check_finite_ray(dg_ray ray);
/// Draws every kind of debug line, and fails if one is not finite.
dg_status draw_debug_lines(const dg_debug_camera *camera, float frustum_depth);
void remember_value(const void *value, size_t size);
dg_status check_kept(dg_status status, const void *value, size_t size);

/// Makes a call, and fails if it is refused but changes `value`.
#define KEEPING(value, call)                                                                       \
    (remember_value(&(value), sizeof(value)), check_kept((call), &(value), sizeof(value)))
/// Makes a call that takes `&s->error`.
#define EXPLAINED(call) explained((call), &s->error)

#endif
