// One rig's evaluation. A recipe is a choice of one operation for each of the three stages.
// Everything here is in the core's space, the definition included.
#ifndef DG_RIG_RIG_H
#define DG_RIG_RIG_H

#include "collision/shot.h"
#include "def/features.h"
#include "path/sequence.h"
#include "scene/scene_query.h"

#include <dollygrip/director.h>
#include <dollygrip/shots.h>

/// How a subject is really travelling. A position that advances in ticks, steps up a stair or is
/// corrected by a server shows speeds from frame to frame that lead nowhere.
typedef struct dg_pace {
    vec3 velocity;
    /// The velocity of the last move, whether or not it was believed.
    vec3 last_move;
    /// Seconds since that move, and between it and the one before.
    double idle, interval;
} dg_pace;

/// Seconds. A frame may be longer, but a checkpoint holds no more.
#define DG_LONGEST_PACE 1e9

/// pace.c: takes in one frame's step. `size` is the subject's, where a person's is 1.
void dg_measure_pace(dg_pace *pace, vec3 step, double elapsed, double size);

static inline vec3 dg_last_step(const dg_pace *pace) {
    return pace->idle == 0 ? vec3_scale(pace->last_move, pace->interval) : VEC3_ZERO;
}

/// A group's member. Kept small, since every update copies the list of members.
typedef struct dg_member {
    uint64_t id;
    vec3 pivot;
    dg_vec3 velocity;
    float radius, weight;
    uint32_t discontinuity;
    /// How far it has faded in, from 0 to 1. Negative once it has left, and rising to 0.
    float presence;
} dg_member;

/// In a group that is too large to list, these ids and up stand for the corners of the crowd.
#define DG_CROWD_ID (UINT64_MAX - 3)

/// Those in the frame, and those that have left and are fading out.
typedef struct dg_group_members {
    uint32_t count;
    /// The mean velocity of the members' last step.
    vec3 stride;
    /// Those in the frame by id, so that the frame's order changes no bit, and then the departed.
    dg_member members[DG_MAX_GROUP_MEMBERS];
} dg_group_members;

static inline bool dg_has_left(const dg_member *member) { return member->presence < 0; }

// playback.c: where a rail or a sequence has its camera. It is worked out while the frame's paths
// and sequences are at hand, so that a rig keeps no pointer and an outgoing one can hold its last
// pose.

typedef struct dg_playback {
    bool is_bound;
    /// Hashes of the names that were asked for, and of what they named.
    uint64_t names, revision;

    /// Seconds since the start, through every loop, and how fast they pass.
    double time, rate;
    /// Which end it is making for, even while it is paused.
    bool runs_backward;
    bool has_playhead;
    uint32_t discontinuity;
    double lap;
    /// The nearest drive's distance. It is not wrapped round a closed path.
    dg_damped along;

    /// With its position in the world.
    dg_track_sample sample;
    /// A bit for each track that has keys.
    uint32_t keyed;
    /// With its distance in metres.
    dg_playback_report report;
    /// Why this update does not continue from the last.
    dg_cut cut;

    /// The rig's origin, as warps have carried it since the last update.
    vec3 origin;
    bool is_warped, is_turned;
} dg_playback;

/// What a playback reads. Either pointer may be NULL if the rig has no need of it.
typedef struct dg_playback_sources {
    const dg_path *path;
    const dg_sequence *sequence;
    /// For the nearest drive: the target, the time step, and whether to search the whole path.
    vec3 target;
    double dt;
    bool is_fresh;
} dg_playback_sources;

static inline bool dg_has_playback(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL || def->recipe == DG_RECIPE_SEQUENCE;
}

static inline vec3 dg_playback_origin(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL ? def->rail.origin : def->sequence.origin;
}

/// playback.c: moves a playback to a time. Returns whether it passed a cut on the way.
bool dg_move_playback(dg_playback *playback, const dg_rig_def *def,
                      const dg_playback_sources *sources, double time);

/// A checked target.
typedef struct dg_subject {
    bool is_bound;
    uint64_t id;
    vec3 position;
    quat rotation;
    /// Of length 1, or zero when the game gave none.
    vec3 up;
    /// The game's, or else measured over the last frame.
    vec3 velocity;
    bool velocity_is_measured;
    vec3 carrier_velocity;
    /// The velocity of its last step, even if that was taken for a teleport.
    vec3 stride;
    /// Always measured.
    dg_pace pace;
    double radius, height;
    uint32_t discontinuity;
    bool airborne, is_centered;
    double facing;
} dg_subject;

/// How a subject is moving through the scene around it.
static inline vec3 dg_travel_of(const dg_subject *subject) {
    return vec3_sub(subject->velocity_is_measured ? subject->pace.velocity : subject->velocity,
                    subject->carrier_velocity);
}

/// A checked aim control.
typedef struct dg_look {
    double yaw, pitch, zoom;
    quat level;
    /// Yaw may not take a short cut across the back.
    bool yaw_is_limited;
    /// Counts the aim's jumps, and all the times that it was set, of which not all are jumps.
    uint32_t discontinuity, sets;
    /// Seconds within which another setting shows that the game drives the aim by setting it.
    double driven_for;
    dg_yaw_pitch glance;
} dg_look;

/// The game's own shot, checked.
typedef struct dg_external_shot {
    vec3 eye;
    quat rotation;
    dg_lens lens;
    dg_subject pivot;
} dg_external_shot;

/// A checked flight control.
typedef struct dg_flight_view {
    /// A frame has been read, and it had a flight.
    bool is_bound, is_given;
    vec3 eye, up, velocity;
    quat rotation;
    /// The doublings by which it narrows the lens, and that lens; 0 for the rig's.
    double zoom, fov_y;
    uint32_t discontinuity;
} dg_flight_view;

/// A checked strategy control or viewer.
typedef struct dg_vantage_view {
    /// A frame has been read, and it had the control.
    bool is_bound, is_given;
    vec3 focus, up;
    quat rotation;
    /// An orthographic eye stands further back, by the setback.
    double distance, setback;
    /// The boom starts at this share of the way to the eye, raised by the lift.
    double boom_start, boom_lift;
    /// The layers that the control climbs onto.
    uint32_t ground_mask;
    uint32_t discontinuity;
} dg_vantage_view;

/// The side of the line between two actors that their shots keep to. As input, it outlives a change
/// from one dialogue rig to another.
typedef struct dg_dialogue_line {
    /// The lower id of the two, and the higher.
    uint64_t first, second;
    /// 1 for the right of the way from the first to the second, -1 for its left, and 0 until
    /// chosen.
    double side;
} dg_dialogue_line;

/// A mix's weights as they lag, and what they make of its parts' settings.
typedef struct dg_mix_input {
    dg_damped weights[DG_MAX_MIXED_RIGS];
    double lens_zoom;
    dg_noise_def noise;
    dg_user_values user;
} dg_mix_input;

/// All that a rig reads.
typedef struct dg_rig_input {
    /// The recipe that it was bound for, which tells what the two `own` unions hold.
    dg_recipe recipe;
    /// The targets in the two roles.
    dg_subject follow, look_at;
    dg_look look;
    dg_viewport viewport;
    double aspect;
    /// The step of the rig's clock, after clamping.
    double dt;
    /// Forget all history, and start settled.
    bool prime;
    /// What only one recipe reads.
    union {
        dg_external_shot external;
        dg_flight_view flight;
        dg_vantage_view vantage;
        dg_group_members group;
        dg_playback playback;
        dg_dialogue_line dialogue;
        dg_mix_input mix;
    } own;
} dg_rig_input;

/// The axes that a rig follows in.
typedef struct dg_axes_state {
    bool is_known;
    /// As the subject asks for them, and as they lag.
    quat goal, value;
    vec3 spin;
    /// Where the subject was, and its smoothed velocity through the scene.
    vec3 position;
    dg_damped_vec3 travel;
} dg_axes_state;

/// The framing along one axis of the screen.
typedef struct dg_zone_axis {
    /// How far the subject is into the dead zone, and how far the view is behind it beyond that.
    double slack, behind;
    double speed, lead;
} dg_zone_axis;

typedef struct dg_framing_state {
    bool is_known;
    dg_zone_axis x, y;
    /// The framed point, the eye and the view, as they last were.
    vec3 point, eye;
    quat view;
    dg_yaw_pitch angles;
    /// For the look-ahead.
    dg_damped_vec3 velocity;
} dg_framing_state;

/// A followed subject's velocity and the slope of its road, as they lag.
typedef struct dg_trail_state {
    dg_damped_vec3 velocity;
    dg_damped slope;
} dg_trail_state;

/// Room that a rig has taken, and the seconds until it may give any back.
typedef struct dg_reserve {
    dg_damped amount;
    double hold;
} dg_reserve;

/// How an overhead view rides over the scene.
typedef struct dg_ride_state {
    bool is_known;
    /// The last eye that the control asked for, and the one that was taken.
    vec3 asked, eye;
    dg_reserve lift;
    /// How far a wall has held the eye back.
    vec3 lag;
} dg_ride_state;

typedef struct dg_lock_on_state {
    dg_yaw_pitch goal;
    /// How far the eye has drawn back, and the doublings of the lens where it cannot.
    dg_reserve setback, widening;
    /// The radians by which it has risen over the player, for room or to see the enemy, and by
    /// which it has slid along a wall where it cannot.
    dg_reserve rise;
    dg_damped slide;
    /// The turn of the view that goes with that slide.
    dg_damped turn;
} dg_lock_on_state;

/// The size of a group's view, as it lags.
typedef struct dg_group_state {
    dg_damped distance, spread;
    bool is_orthographic;
    /// The radians by which it looks down more steeply, to see over a wall, and the doublings of
    /// its distance.
    dg_reserve rise, climb;
    /// From 0 to 1: how far it has come down, to follow the heaviest member under a roof; and the
    /// doublings by which walls there have drawn it in.
    dg_reserve duck, squeeze;
} dg_group_state;

/// Two actors' eyes as they lag, and the share of its distance that walls leave their shot. A
/// two-shot makes up for that by a slide along the line, in the same shares.
typedef struct dg_dialogue_state {
    dg_damped_vec3 follow, look_at;
    dg_damped reach, slide;
} dg_dialogue_state;

typedef struct dg_planar_memory {
    vec3 subject;
    /// The side that the view leads on, and how far the subject has gone back the other way.
    dg_damped focus;
    double retreat;
    /// The height gained in this jump, and what the view has yet to make up from earlier ones.
    bool was_airborne;
    double jump;
    dg_damped landing;
    /// How far the view leads a long fall.
    dg_damped fall;
} dg_planar_memory;

/// How far an orbit's eye is above where its subject puts it, and how fast it is being lifted.
typedef struct dg_height_lag {
    double offset, lift;
    /// The last one, since a game may lower it for a crouch.
    double pivot_height;
} dg_height_lag;

/// All that a rig remembers. Collision and effects never write to it.
typedef struct dg_rig_state {
    dg_damped_vec3 pivot;
    dg_damped yaw, pitch, zoom;
    dg_height_lag height;
    dg_axes_state axes;
    dg_framing_state framing;
    /// What only one recipe remembers.
    union {
        dg_trail_state trail;
        dg_group_state group;
        dg_lock_on_state lock_on;
        dg_ride_state ride;
        dg_planar_memory planar;
        dg_dialogue_state dialogue;
    } own;
    /// In doublings.
    dg_damped lens_zoom;
} dg_rig_state;

/// One of the rigs of a mix. As in a dg_live_rig, the recipe follows the state.
typedef struct dg_mix_part {
    dg_rig_state state;
    dg_recipe recipe;
    bool is_running;
    /// The turn to it from the parts before: about up, unwrapped, and the rest of it.
    double twist;
    quat turn;
} dg_mix_part;

/// A rig with its roles bound.
typedef struct dg_selection {
    dg_rig_id rig;
    dg_roles roles;
} dg_selection;

static inline bool dg_same_selection(const dg_selection *a, const dg_selection *b) {
    return a->rig == b->rig && a->roles.follow == b->roles.follow &&
           a->roles.look_at == b->roles.look_at && a->roles.group == b->roles.group;
}

/// A rig that is running.
typedef struct dg_live_rig {
    dg_selection selection;
    dg_rig_state state;
    /// The last that it was given, which it holds if its target or control goes away.
    dg_rig_input input;
    /// Only a mix has these.
    dg_mix_part parts[DG_MAX_MIXED_RIGS];
} dg_live_rig;

typedef struct dg_recipe_ops dg_recipe_ops;

/// Each dg_recipe's operations, or NULL where a director lacks the feature.
typedef struct dg_recipe_table {
    const dg_recipe_ops *of[DG_MAX_RECIPES];
} dg_recipe_table;

/// A director's rigs, for one that is made of others.
typedef struct dg_rig_list {
    const dg_rig_def *defs;
    uint32_t count;
    const dg_recipe_table *recipes;
} dg_rig_list;

/// The job of a rig's three stages.
typedef struct dg_rig_step {
    const dg_recipe_ops *recipe;
    const dg_rig_def *def;
    const dg_rig_input *input;
    dg_rig_state *state;
    /// NULL without a director. See dg_scene_for_framing.
    dg_scene_query *scene_query;
    /// For a mix. Without `parts`, it starts afresh.
    dg_rig_list rigs;
    dg_mix_part *parts;
    dg_shot shot;
    /// The subject that the shot was located on, if any.
    const dg_subject *located;
    /// The frame that yaw and pitch are measured in.
    quat level;
    /// The follow axes and the framing have been advanced in this step.
    bool axes_are_turned, is_framed;
    quat previous_axes;
    /// How far the framing's limits moved the subject on screen.
    dg_place limited_by;
    /// DG_QUALITY_ bits.
    uint32_t quality;
    /// The factor on what the lens shows that fits it to the viewport, less 1.
    double screen_gain;
    /// The lens is orthographic, and too large for a boom.
    bool stands_back;
} dg_rig_step;

/// What a rig may read beside its recipe's own input.
enum { DG_READS_FOLLOW = 1 << 0, DG_READS_LOOK_AT = 1 << 1, DG_READS_AIM = 1 << 2 };

/// The part of a view that a recipe's own control decides.
typedef struct dg_steered_view {
    bool is_steered;
    quat rotation;
    /// What an orthographic lens's height goes by.
    double scale;
} dg_steered_view;

struct dg_binding;

/// A recipe. All but `place` may be left out.
struct dg_recipe_ops {
    /// The DG_READS_ bits of every rig of the recipe.
    uint32_t reads;
    /// Sets where the shot wants the eye.
    void (*place)(dg_rig_step *step);
    /// Sets its rotation and lens.
    void (*frame)(dg_rig_step *step);
    /// Advances the state, and replaces the shot with its smoothed self.
    void (*damp)(dg_rig_step *step);

    /// The DG_READS_ bits that depend on a rig's settings.
    uint32_t (*also_reads)(const dg_rig_def *def);
    /// The member of the frame that lacks what the recipe's own input needs, or NULL.
    const char *(*missing)(const dg_frame *frame, const dg_roles *roles, const dg_rig_def *def);
    /// Whether the frame has a control that takes the place of the `follow` target.
    bool (*has_control)(const dg_frame *frame, const dg_rig_def *def);
    /// Fills in the input's `own`, once the targets and the aim are bound.
    dg_status (*bind)(struct dg_binding *binding);
    /// Carries the `own` parts through a warp.
    void (*warp)(const dg_rigid *warp, dg_live_rig *rig);

    /// Whether the aim steers it just now, where `reads` cannot tell.
    bool (*obeys_aim)(const dg_rig_input *input);
    dg_steered_view (*steered_view)(const dg_rig_input *input);
    /// Changes a copy of the definition to what it is just now, as by its tracks.
    void (*adjust_settings)(const dg_rig_input *input, dg_rig_def *def);
    /// Whether it passes through walls, and has the sample say so.
    bool (*reports_walls)(const dg_rig_def *def);

    /// What the safe pose fails to show of the shot, beside its subject.
    dg_offscreen (*other_offscreen)(const dg_rig_step *step, vec3 eye, quat rotation);
    /// Whether a wall is between the safe eye and what the shot promises beside its subject.
    bool (*hides_other)(const dg_rig_step *step, vec3 eye);
    void (*report)(const dg_rig_input *input, const dg_converter *space, dg_sample *sample);

    /// Its place is in the world, so a warp leaves it behind.
    bool is_anchored;
    /// Its `look_at` is an opponent, who may blink away or die while the player runs on.
    bool has_opponent;
    /// Its lens is the game's, or is fitted to the viewport by the recipe itself.
    bool has_own_lens;
    /// Its eye hangs on a boom, which an isometric view does without.
    bool has_boom;
    /// It uses the `parts` of its dg_live_rig.
    bool has_parts;
};

/// Other recipes fall back on it.
extern const dg_recipe_ops dg_orbit_recipe;

static inline uint32_t dg_reads(const dg_recipe_ops *recipe, const dg_rig_def *def) {
    return recipe->reads | (recipe->also_reads ? recipe->also_reads(def) : 0);
}

static inline bool dg_obeys_aim(const dg_rig_step *step) {
    const dg_recipe_ops *recipe = step->recipe;
    return recipe->obeys_aim ? recipe->obeys_aim(step->input)
                             : dg_reads(recipe, step->def) & DG_READS_AIM;
}

static inline bool dg_rig_collides(const dg_rig_step *step) {
    return step->scene_query && step->scene_query->scene && step->def->collision.enabled;
}

/// The scene, for a recipe that chooses its shot by it; NULL if the rig meets no walls. Its queries
/// are optional, and nothing that it finds is trusted for safety.
static inline dg_scene_query *dg_scene_for_framing(const dg_rig_step *step) {
    // Under a cutaway, walls that the character does not know of must not move the camera.
    if (!dg_rig_collides(step) || step->def->cutaway.enabled || step->stands_back) return NULL;
    step->scene_query->filter.mask = step->def->collision.mask;
    return step->scene_query;
}

/// Eases a value to a goal on a spring, from rest if the rig starts afresh, and returns it.
double dg_ease_in_rig(const dg_rig_step *step, dg_damped *value, double goal, double half_life);

/// The same, but no faster than a speed.
double dg_ease_at_most(const dg_rig_step *step, dg_damped *value, double goal, double half_life,
                       double speed);

/// dg_ease_in_rig for what gives a shot room: it rises quickly, and falls slowly and only after a
/// pause.
double dg_ease_reserve(const dg_rig_step *step, dg_reserve *reserve, double need, double half_life);

/// A rig's settings as they are now. A recipe may change some, and then `room` holds the result.
static inline const dg_rig_def *dg_present_settings(const dg_rig_step *step, dg_rig_def *room) {
    if (!step->recipe->adjust_settings) return step->def;
    *room = *step->def;
    step->recipe->adjust_settings(step->input, room);
    return room;
}

/// Wider than this, which is 21:9, a viewport has its field of view limited.
#define DG_WIDEST_ASPECT 2.4

/// The factor on what a lens shows that keeps it within `fov_x_max`.
double dg_narrowing_for(const dg_screen_def *screen, const dg_lens *lens, double aspect);

/// Advances the zoom, and fits the lens to the viewport. If that changes the definition, the step
/// is pointed at a copy in `room`. So every recipe frames with the lens that is drawn.
void dg_change_lens(dg_rig_step *step, double doublings, dg_rig_def *room);

/// The same, unless there is plainly nothing to do.
static inline void dg_prepare_lens(dg_rig_step *step, double doublings, dg_rig_def *room) {
    const dg_damped *zoom = &step->state->lens_zoom;
    if (doublings != 0 || zoom->value != 0 || zoom->goal != 0 ||
        step->def->lens.projection == DG_PROJECTION_ORTHOGRAPHIC ||
        !dg_within(step->input->aspect, step->def->screen.aspect_min, DG_WIDEST_ASPECT))
        dg_change_lens(step, doublings, room);
}

/// Runs one of the three stages, or all of them.
void dg_rig_run_stage(dg_rig_step *step, dg_stage stage);
void dg_rig_run(dg_rig_step *step);

/// Every update makes this copy, so it leaves out the large `own` input of a recipe that has none.
void dg_copy_rig(const dg_recipe_table *recipes, const dg_live_rig *from, dg_live_rig *to);

void dg_warp_subject(const dg_rigid *warp, dg_subject *subject);
void dg_warp_rig(const dg_rigid *warp, const dg_recipe_table *recipes, dg_live_rig *rig);

#endif
