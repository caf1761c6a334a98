/// @file
/// A rig definition: plain data that says how one shot behaves. Start from a preset and change
/// members, directly or by name (fields.h). A director takes its own copy.
#ifndef DOLLYGRIP_RIG_H
#define DOLLYGRIP_RIG_H

#include "aim.h"
#include "assist.h"
#include "collision.h"
#include "curve.h"
#include "dialogue.h"
#include "flight.h"
#include "framing.h"
#include "groups.h"
#include "lens.h"
#include "noise.h"
#include "rails.h"
#include "sample.h"
#include "strategy.h"
#include "transition.h"
#include "viewer.h"
#include "visibility.h"

DG_BEGIN_DECLS

/// How a rig places and aims the camera.
typedef int32_t dg_recipe;
enum {
    DG_RECIPE_ORBIT = 0,    ///< On a boom around a target, steered by the frame's aim.
    DG_RECIPE_FIXED = 1,    ///< At an authored place, optionally turning to watch a target.
    DG_RECIPE_EXTERNAL = 2, ///< Wherever the frame's `external` says, for a host's own timeline.
    DG_RECIPE_FOLLOW = 3,   ///< At an offset from a target, turning to watch it.
    DG_RECIPE_CHASE = 4,    ///< Behind a vehicle, further and wider as it speeds up.
    DG_RECIPE_FIRST_PERSON = 5, ///< At a target's eye, looking exactly along the aim.
    DG_RECIPE_FLIGHT = 6,       ///< Wherever the frame's flight control is.
    DG_RECIPE_GROUP = 7,        ///< Holds every target of a group in view.
    DG_RECIPE_LOCK_ON = 8,      ///< Holds two targets, each at its own place on screen.
    DG_RECIPE_PLANAR = 9,       ///< Facing a plane and sliding over it, for 2D games.
    DG_RECIPE_STRATEGY = 10,    ///< Over a map, as the frame's strategy control says.
    DG_RECIPE_VIEWER = 11,      ///< Around a model, as the frame's viewer says.
    DG_RECIPE_RAIL = 12,        ///< Rides a path.
    DG_RECIPE_SEQUENCE = 13,    ///< Plays the tracks of a sequence.
    DG_RECIPE_DIALOGUE = 14,    ///< Two actors, from one side of the line between them.
    DG_RECIPE_MIX = 15,         ///< Other rigs of the director, mixed by the frame's weights.
    DG_RECIPE_COUNT = 16,
};

/// A part of the camera that a program may leave out; see dg_director_create_from.
typedef struct dg_feature dg_feature;

/// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
DG_API const dg_feature *dg_feature_orbit(void);
DG_API const dg_feature *dg_feature_fixed(void);
DG_API const dg_feature *dg_feature_external(void);
DG_API const dg_feature *dg_feature_follow(void);
DG_API const dg_feature *dg_feature_chase(void);
DG_API const dg_feature *dg_feature_first_person(void);
DG_API const dg_feature *dg_feature_flight(void);
DG_API const dg_feature *dg_feature_group(void);
DG_API const dg_feature *dg_feature_lock_on(void);
DG_API const dg_feature *dg_feature_planar(void);
DG_API const dg_feature *dg_feature_strategy(void);
DG_API const dg_feature *dg_feature_viewer(void);
DG_API const dg_feature *dg_feature_rail(void);
DG_API const dg_feature *dg_feature_sequence(void);
DG_API const dg_feature *dg_feature_dialogue(void);
DG_API const dg_feature *dg_feature_mix(void);

/// The orbit recipe.
typedef struct dg_orbit_def {
    /// The boom's length, before zoom and collision.
    float distance;
    /// How far the eye sits to the right of the pivot. Negative is the left shoulder.
    float shoulder;
    /// How much of the shoulder offset shrinks with the boom. At 1 the subject keeps its place on
    /// screen; at 0 the eye slides along the aim ray, so the reticle keeps its mark.
    float shoulder_shrink;
    /// Seconds for the view to close half its gap to the aim, going around the pivot. 0 is exact.
    float look_half_life;
    /// Seconds for the distance to close half its gap after a zoom.
    float zoom_half_life;
    /// Seconds for the eye to make up half of a stair, or of the start or end of a jump. It keeps
    /// up with a lift or a long fall. 0 is rigid.
    float step_half_life;
    /// A factor on the distance for each pitch. An empty curve is 1.
    dg_curve distance_by_pitch;
    /// A factor on the field of view, or the orthographic height, for each pitch.
    dg_curve fov_by_pitch;
} dg_orbit_def;

/// The fixed recipe.
typedef struct dg_fixed_def {
    dg_dvec3 position;
    /// The orientation. With `track_target`, yaw and pitch hold only until there is a direction to
    /// look in.
    float yaw, pitch, roll;
    /// Turns to watch the pivot of the `look_at` target.
    bool track_target;
} dg_fixed_def;

/// The external recipe.
typedef struct dg_external_def {
    /// The game's shot is of the `follow` target, and hangs from its pivot on a boom. It then
    /// collides, reports visibility and blends as an orbit's does.
    bool follow_target;
} dg_external_def;

/// The most rigs in a mix.
#define DG_MAX_MIXED_RIGS 4

/// The mix recipe. Its parts give their shots, their noise and their user values, and all else is
/// the mix's own.
typedef struct dg_mix_def {
    /// The names of the parts, in the order of the frame's `weights`. Any but the first may be "".
    char first[DG_NAME_SIZE], second[DG_NAME_SIZE], third[DG_NAME_SIZE], fourth[DG_NAME_SIZE];
    /// Seconds for a weight to get halfway to the frame's. 0 is exact.
    float half_life;
} dg_mix_def;

/// A box that the eye stays inside, with or without a scene.
typedef struct dg_bounds_def {
    bool enabled;
    dg_dvec3 min, max;
    /// Lets effects take the eye outside the box, and a 2D view outside its region.
    bool shake_may_cross;
} dg_bounds_def;

/// A whole rig. It holds every group of fields, and its recipe reads those that it needs.
typedef struct dg_rig_def {
    /// What files, records and tables of transitions call this rig. It starts as the preset's,
    /// which a director's rigs may share. In a rig file each needs its own.
    char name[DG_NAME_SIZE];
    /// The space that the values below are in. Change it with dg_rig_convert.
    dg_space space;

    dg_recipe recipe;
    dg_clock clock;
    dg_lens lens;
    dg_follow_def follow;
    dg_framing_def framing;
    dg_look_ahead_def look_ahead;
    dg_orbit_def orbit;
    dg_fixed_def fixed;
    dg_trail_def trail;
    dg_chase_def chase;
    dg_first_person_def first_person;
    dg_group_def group;
    dg_lock_on_def lock_on;
    dg_planar_def planar;
    dg_region_def region;
    dg_rail_def rail;
    dg_sequence_shot_def sequence;
    dg_collision_def collision;
    dg_anticipation_def anticipation;
    dg_bend_def bend;
    dg_steering_def steering;
    dg_visibility_def visibility;
    dg_fade_def fade;
    dg_bounds_def bounds;
    dg_noise_def noise;
    dg_aim_settings aim;
    dg_flight_settings flight;
    dg_strategy_settings strategy;
    dg_viewer_settings viewer;
    dg_user_values user;
    dg_cutaway_def cutaway;
    dg_aperture_def aperture;
    dg_lens_zoom_def lens_zoom;
    dg_external_def external;
    dg_screen_def screen;
    dg_assist_def assist;
    dg_dialogue_def dialogue;
    dg_mix_def mix;
} dg_rig_def;

/// The ready-made rigs. dg_preset_help describes each.
typedef int32_t dg_preset;
enum {
    DG_PRESET_THIRD_PERSON = 0,
    DG_PRESET_SHOULDER = 1,
    DG_PRESET_FIRST_PERSON = 2,
    DG_PRESET_FOLLOW = 3,
    DG_PRESET_CHASE = 4,
    DG_PRESET_AIRCRAFT = 5,
    DG_PRESET_MMO = 6,
    DG_PRESET_FLY = 7,
    DG_PRESET_FLIGHT = 8,
    DG_PRESET_GROUP = 9,
    DG_PRESET_LOCK_ON = 10,
    DG_PRESET_PLATFORMER = 11,
    DG_PRESET_TOP_DOWN = 12,
    DG_PRESET_RTS = 13,
    DG_PRESET_VIEWER = 14,
    DG_PRESET_CUTAWAY = 15,
    DG_PRESET_ADVENTURE = 16,
    DG_PRESET_DIALOGUE = 17,
    DG_PRESET_PHOTO = 18,
};

/// Presets are numbered from 0 up to this count.
DG_API int32_t dg_preset_count(void);

/// A preset's name, such as "third-person", and one line about it. NULL for an unknown preset.
DG_API const char *dg_preset_name(dg_preset preset);
DG_API const char *dg_preset_help(dg_preset preset);

/// Finds a preset by name. The error suggests the nearest one.
DG_API dg_status dg_preset_find(const char *name, dg_preset *out, dg_error *error);

/// Fills a definition with a preset, in the host's space. On failure it is zeroed.
DG_API dg_status dg_rig_init(dg_rig_def *out, dg_preset preset, const dg_space *space);

/// dg_rig_init by value. A bad argument gives a definition that fails validation.
DG_INLINE dg_rig_def dg_rig_preset(dg_preset preset, const dg_space *space) {
    dg_rig_def rig;
    (void)dg_rig_init(&rig, preset, space);
    return rig;
}

/// Checks every field against its range, and the fields against each other.
DG_API dg_status dg_rig_validate(const dg_rig_def *rig, dg_error *error);

/// Restates a definition in another space, so that it gives the same picture there.
DG_API dg_status dg_rig_convert(dg_rig_def *rig, const dg_space *space, dg_error *error);

DG_END_DECLS

#endif
