// A director that is given random calls, and a twin that is given only those that it accepted.
#ifndef TESTS_STRESS_SESSION_H
#define TESTS_STRESS_SESSION_H

#include "support/playground.h"
#include "support/random.h"

enum { ROOM = 8, TARGETS = 3, TOKENS = 6, OWNERS = 3, MAX_RIGS = 6, MAX_RULES = 4 };
enum { CHANNELS = 3, MAX_IMPULSES = 4, RECIPES = DG_RECIPE_COUNT };

/// One of the two directors. A call draws its arguments from `r`, so it can be replayed on the
/// other by starting from the same state.
typedef struct caller {
    dg_director *director;
    /// Live, stale or zeroed.
    dg_token tokens[TOKENS];
    /// What the last accepted dg_zones_drive left.
    dg_zone_set zones;
    dg_zone_state zone_state;
    rng r;
    /// An argument of this call was made invalid on purpose.
    bool spoilt;
} caller;

typedef struct session {
    playground *p;
    caller tested, twin;
    /// Where the middle of the room is, after shifts of the origin.
    vec3 origin;
    dg_target targets[TARGETS];
    dg_camera external;
    dg_shot_edit edit;
    dg_point_of_interest interest;
    dg_flight flight;
    dg_strategy map;
    dg_viewer viewer;
    dg_planar_room rooms[3];
    uint64_t sequence;
    /// The last that was accepted.
    dg_comfort comfort;
    /// An update has failed since the last sample.
    bool owes_cut;
    /// The last warp or shift, which the stage follows if it is accepted.
    dg_pose transform;
} session;

/// Who gets a call besides the tested director.
typedef enum call_kind {
    CHANGES, ///< The twin, if it was accepted.
    READS,   ///< Nobody, which shows that it changes nothing.
} call_kind;

typedef struct call {
    const char *name;
    dg_status (*make)(session *s, caller *c);
    call_kind kind;
    /// How often it is drawn, against the others.
    uint32_t weight;
    /// Optional: what the game does once both directors have accepted it.
    void (*follow)(session *s);
} call;

extern const call CALLS[];
extern const size_t CALL_COUNT;

// sequence.c

/// An index into CALLS.
size_t draw_call(rng *r);
dg_status make_call(session *s, const call *chosen);

// arguments.c

static inline bool one_in(caller *c, uint32_t count) { return random_below(&c->r, count) == 0; }

/// Now and then true, and the argument must then be made invalid.
bool spoil(caller *c);
double not_finite(caller *c);

/// The pointer, or now and then NULL, for an argument that may not be.
#define OR_NULL(c, pointer) (spoil(c) ? NULL : (pointer))

vec3 any_place(const session *s, caller *c);
dg_rig_id any_rig_id(caller *c);
void any_rig_name(caller *c, char out[DG_NAME_SIZE]);
dg_rig_def any_rig(const session *s, caller *c);
dg_request any_request(caller *c);
dg_transition any_transition(caller *c);
dg_impulse any_impulse(const session *s, caller *c);
dg_comfort any_comfort(caller *c);

// controls.c

void open_controls(session *s);
/// Steers the controls other than the aim, and chooses which of them and of the rooms the frame
/// has.
void move_controls(session *s, caller *c);

// stage.c

void stage_open(session *s, uint64_t seed);
void stage_close(session *s);
void stage_follow_warp(session *s);
void stage_follow_shift(session *s);
void change_recipe(session *s, dg_recipe recipe);

/// Moves the world on, and updates both directors.
dg_status stage_update(session *s, caller *c);

/// Fails unless the sample's numbers are finite and its near plane is clear of every block.
void check_safe(const session *s, const dg_sample *sample);
void check_same_sample(const dg_sample *a, const dg_sample *b);

/// Fails unless both directors report the same effects, and none that comfort has turned off.
void check_effects(const session *s);
dg_effects_report effects_of(const caller *c);

/// Outputs are filled before a call, and must be untouched after one that is refused.
#define FILL(output) memset(&(output), 0xA5, sizeof(output))
#define KEPT_IF_REFUSED(status, output) kept_if_refused((status), &(output), sizeof(output))
dg_status kept_if_refused(dg_status status, const void *output, size_t size);

#endif
