// Each preset is the table's defaults with a few changes, in metres.
#include "base/check.h"
#include "def/table.h"
#include "math/scalar.h"

#include <string.h>

static void tune_third_person(dg_rig_def *rig) {
    // The head, the chest and the hips.
    rig->visibility.points = (dg_weighted_points){
        3, {{{0, 0.15f, 0}, 0.4f}, {{0, -0.25f, 0}, 0.4f}, {{0, -0.6f, 0}, 0.2f}}};
}

static void tune_shoulder(dg_rig_def *rig) {
    tune_third_person(rig);
    rig->orbit.distance = 2.2f;
    rig->orbit.shoulder = 0.5f;
    // A lean would move the reticle off its mark.
    rig->steering.angle = 0;
    rig->aim.rest_pitch = 0;
    rig->aim.zoom_min = 0;
    rig->aim.zoom_max = 0;
    rig->assist.interest = 0;
}

static void tune_adventure(dg_rig_def *rig) {
    tune_third_person(rig);
    // The body is below the pivot, so that is drawn above the middle.
    rig->framing.y = 0.43f;
    rig->assist.room = 1.45f;
    rig->assist.max_slide = (float)(36 * DG_DEGREE);
    rig->assist.drift = (float)(50 * DG_DEGREE);
    rig->assist.slope = 0.6f;
    rig->assist.ledge = (float)(25 * DG_DEGREE);
    rig->assist.jump_height = 1.2f;
    rig->assist.pull_back = 0.9f;
    rig->aim.pitch_max = (float)(45 * DG_DEGREE);
    // The swing does the early work, so the boom looks less far ahead and leans more.
    rig->steering.angle = (float)(27 * DG_DEGREE);
    rig->steering.lead = 0.16f;
    rig->steering.clearance = 0.4f;
    rig->bend.half_life = 0.27f;
    rig->bend.cushion = 0.075f;
    rig->bend.lead = 0.05f;
    rig->anticipation.time = 0.2f;
    rig->anticipation.retract_time = 0.22f;
    rig->anticipation.turn_gain = 2.8f;
    rig->anticipation.half_life = 0.085f;
    rig->anticipation.min_distance = 0.27f;
    rig->collision.release_delay = 0.08f;
    rig->collision.pivot_clearance = 0.225f;
}

static void tune_dialogue(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_DIALOGUE;
    rig->lens.fov_y = (float)(35 * DG_DEGREE);
    rig->follow.pivot_height = 1.65f;
    // The recipe itself finds room, and a lean or a fade would spoil its picture.
    rig->steering.angle = 0;
    rig->fade.subject_start = rig->fade.subject_end = 0;
    rig->assist.interest = 0;
}

static void tune_first_person(dg_rig_def *rig) {
    rig->assist.interest = 0;
    rig->recipe = DG_RECIPE_FIRST_PERSON;
    rig->lens.fov_y = (float)(70 * DG_DEGREE);
    rig->follow.pivot_height = 1.65f;
    rig->follow.half_life = 0.04f;
    rig->follow.lag_sideways = rig->follow.lag_forward = 0;
    rig->follow.max_lag = 0.4f;
    rig->bend.limit = 0;
    rig->aim.pitch_min = (float)(-89 * DG_DEGREE);
    rig->aim.pitch_max = (float)(89 * DG_DEGREE);
    rig->aim.rest_pitch = 0;
    rig->aim.zoom_min = rig->aim.zoom_max = 0;
}

static void tune_follow(dg_rig_def *rig) {
    tune_third_person(rig);
    rig->recipe = DG_RECIPE_FOLLOW;
    rig->collision.reaim = 0.5f;
    rig->follow.frame = DG_FOLLOW_LEASH;
    rig->follow.half_life = 0.12f;
    rig->follow.lag_vertical = 2;
    rig->follow.max_lag = 3;
    // There is no aim to stay true to, so a leash that points into a wall swings well clear of it.
    rig->bend.limit = (float)(60 * DG_DEGREE);
    rig->bend.half_life = 0.5f;
    rig->steering.angle = (float)(45 * DG_DEGREE);
    rig->framing.half_life = 0.06f;
    rig->framing.soft_width = rig->framing.soft_height = 0.4f;
    rig->framing.hard_width = rig->framing.hard_height = 0.8f;
}

static void tune_chase(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_CHASE;
    rig->follow.pivot_height = 1;
    rig->follow.frame = DG_FOLLOW_TRAVEL;
    rig->follow.turn_half_life = 0.085f;
    // The gains set the distance, so there is no lag along the road to add to them.
    rig->follow.half_life = 0.06f;
    rig->follow.lag_forward = 0;
    rig->follow.max_lag = 1.5f;
}

static void tune_aircraft(dg_rig_def *rig) {
    tune_chase(rig);
    rig->lens.far_clip = 50000;
    rig->follow.frame = DG_FOLLOW_FULL;
    rig->follow.turn_half_life = 0.2f;
    rig->chase.distance = 14;
    rig->chase.height = 3.5f;
    rig->chase.look_distance = 30;
    rig->chase.top_speed = 150;
    rig->chase.distance_gain = 4;
}

static void tune_mmo(dg_rig_def *rig) {
    tune_third_person(rig);
    rig->follow.pivot_height = 1.7f;
    // The points are measured from the pivot, which is higher on the same body.
    for (uint32_t i = 0; i < rig->visibility.points.count; i++)
        rig->visibility.points.points[i].offset.y -= 0.2f;
    rig->lens.far_clip = 50000;
    rig->orbit.distance = 8;
    rig->orbit.zoom_half_life = 0;
    rig->aim.mouse_sensitivity = 0.003f;
    rig->aim.rest_pitch = (float)(-18 * DG_DEGREE);
    rig->aim.pitch_min = (float)(-65 * DG_DEGREE);
    rig->aim.pitch_max = (float)(35 * DG_DEGREE);
    rig->aim.zoom_step = 1;
    rig->aim.zoom_min = 2 - rig->orbit.distance;
    rig->aim.zoom_max = 18 - rig->orbit.distance;
}

static void tune_fly(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_FLIGHT;
    rig->clock = DG_CLOCK_UNSCALED;
    rig->lens.far_clip = 10000;
}

static void tune_photo(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_FLIGHT;
    rig->clock = DG_CLOCK_UNSCALED;
    rig->flight.speed = 2.5f;
    rig->flight.boost = 3;
    rig->flight.move_half_life = rig->flight.coast_half_life = 0.08f;
    rig->flight.turn_speed = (float)(70 * DG_DEGREE);
    rig->flight.roll_speed = (float)(45 * DG_DEGREE);
    rig->flight.tether = 10;
    rig->flight.roll_limit = (float)(90 * DG_DEGREE);
    rig->flight.zoom_in = 3;
    rig->flight.zoom_out = 1;
}

static void tune_flight(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_FLIGHT;
    rig->lens.fov_y = (float)(70 * DG_DEGREE);
    rig->lens.far_clip = 50000;
    rig->flight.fixed_up = false;
    rig->flight.speed = 20;
    rig->flight.boost = 3;
    rig->flight.move_half_life = 0.3f;
    rig->flight.coast_half_life = 0.8f;
    rig->flight.turn_speed = (float)(90 * DG_DEGREE);
    rig->flight.turn_half_life = 0.12f;
}

static void tune_group(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_GROUP;
    rig->lens.fov_y = (float)(50 * DG_DEGREE);
    rig->follow.pivot_height = 1;
    rig->follow.half_life = 0.12f;
    rig->aim.zoom_min = rig->aim.zoom_max = 0;
}

static void tune_lock_on(dg_rig_def *rig) {
    tune_third_person(rig);
    rig->recipe = DG_RECIPE_LOCK_ON;
    rig->framing.x = 0.45f;
    rig->framing.y = 0.58f;
    rig->aim.zoom_min = rig->aim.zoom_max = 0;
}

static void tune_planar(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_PLANAR;
    rig->lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    rig->collision.enabled = false;
    rig->region.enabled = true;
    rig->region.too_small = DG_REGION_FIT_ZOOM;
    // Within a margin, the subject would be out of the picture.
    rig->region.room_margin = 0;
    rig->follow.damping = DG_DAMPING_SPRING;
    rig->framing.half_life = 0.1f;
    rig->framing.soft_width = rig->framing.soft_height = 0.6f;
    rig->framing.hard_width = rig->framing.hard_height = 0.85f;
}

static void tune_platformer(dg_rig_def *rig) {
    tune_planar(rig);
    rig->lens.height = 12;
    rig->follow.pivot_height = 1;
    rig->framing.y = 0.58f;
    rig->framing.dead_width = 0.06f;
    rig->planar.focus_distance = 2.5f;
    rig->planar.jump_height = 3.5f;
    rig->planar.fall_depth = 0.5f;
    rig->planar.fall_lead = 0.3f;
    rig->look_ahead.time = 0.15f;
    rig->look_ahead.max_distance = 2;
    rig->look_ahead.ignore = DG_IGNORE_VERTICAL;
}

static void tune_top_down(dg_rig_def *rig) {
    tune_planar(rig);
    rig->lens.height = 14;
    rig->follow.pivot_height = 0;
    rig->planar.pitch = (float)(-90 * DG_DEGREE);
    rig->framing.dead_width = 0.06f;
    rig->framing.dead_height = 0.1f;
    rig->look_ahead.time = 0.35f;
    rig->look_ahead.max_distance = 2.5f;
    rig->look_ahead.half_life = 0.3f;
    rig->look_ahead.ignore = DG_IGNORE_NONE;
}

// The control holds the ground under the cursor only while the eye is where it asked, so these two
// leave it there until something is in the way.
static void keep_to_control(dg_rig_def *rig) {
    rig->clock = DG_CLOCK_UNSCALED;
    rig->lens.fov_y = (float)(45 * DG_DEGREE);
    rig->lens.far_clip = 20000;
    rig->follow.pivot_height = 1;
    rig->anticipation.time = 0;
    rig->bend.limit = 0;
}

static void tune_rts(dg_rig_def *rig) {
    keep_to_control(rig);
    rig->recipe = DG_RECIPE_STRATEGY;
    rig->follow.half_life = 0.06f;
}

static void tune_viewer(dg_rig_def *rig) {
    keep_to_control(rig);
    rig->recipe = DG_RECIPE_VIEWER;
}

static void tune_cutaway(dg_rig_def *rig) {
    tune_third_person(rig);
    rig->cutaway.enabled = true;
    rig->collision.reaim = 0.5f;
    rig->cutaway.show_threats = true;
    // The ladder looks further round a turn, and moves within limits of pace that the boom has not.
    rig->anticipation.turn_gain = 1.3f;
    rig->collision.mask = rig->cutaway.cuttable_mask | rig->cutaway.protected_mask;
}

static const struct preset {
    const char *name;
    void (*tune)(dg_rig_def *rig);
} PRESETS[] = {
    [DG_PRESET_THIRD_PERSON] = {"third-person", tune_third_person},
    [DG_PRESET_SHOULDER] = {"shoulder", tune_shoulder},
    [DG_PRESET_FIRST_PERSON] = {"first-person", tune_first_person},
    [DG_PRESET_FOLLOW] = {"follow", tune_follow},
    [DG_PRESET_CHASE] = {"chase", tune_chase},
    [DG_PRESET_AIRCRAFT] = {"aircraft", tune_aircraft},
    [DG_PRESET_MMO] = {"mmo", tune_mmo},
    [DG_PRESET_FLY] = {"fly", tune_fly},
    [DG_PRESET_FLIGHT] = {"flight", tune_flight},
    [DG_PRESET_GROUP] = {"group", tune_group},
    [DG_PRESET_LOCK_ON] = {"lock-on", tune_lock_on},
    [DG_PRESET_PLATFORMER] = {"platformer", tune_platformer},
    [DG_PRESET_TOP_DOWN] = {"top-down", tune_top_down},
    [DG_PRESET_RTS] = {"rts", tune_rts},
    [DG_PRESET_VIEWER] = {"viewer", tune_viewer},
    [DG_PRESET_CUTAWAY] = {"cutaway", tune_cutaway},
    [DG_PRESET_ADVENTURE] = {"adventure", tune_adventure},
    [DG_PRESET_DIALOGUE] = {"dialogue", tune_dialogue},
    [DG_PRESET_PHOTO] = {"photo", tune_photo},
};

// Apart, so that it is linked only if it is asked for.
static const char *const PRESET_HELP[COUNT_OF(PRESETS)] = {
    [DG_PRESET_THIRD_PERSON] = "Orbits a character on a 4 m boom.",
    [DG_PRESET_SHOULDER] = "Looks over the right shoulder, exactly along the aim.",
    [DG_PRESET_FIRST_PERSON] = "Looks exactly along the aim, and smooths stairs.",
    [DG_PRESET_FOLLOW] = "Trails a character on a lazy leash, with no control.",
    [DG_PRESET_CHASE] = "Follows a vehicle with a level horizon, wider at speed.",
    [DG_PRESET_AIRCRAFT] = "Follows an aircraft, and rolls with it.",
    [DG_PRESET_MMO] = "Orbits a character from 2 to 18 m, in steps of a metre.",
    [DG_PRESET_FLY] = "Flies freely with a level horizon, as a spectator.",
    [DG_PRESET_FLIGHT] = "Flies, rolls and drifts, with no fixed up.",
    [DG_PRESET_GROUP] = "Dollies and zooms to hold a group of targets.",
    [DG_PRESET_LOCK_ON] = "Holds a player and an enemy, each in its place on screen.",
    [DG_PRESET_PLATFORMER] = "A 2D side view that leads the run and ignores jumps.",
    [DG_PRESET_TOP_DOWN] = "A 2D view from above, with a dead zone and look-ahead.",
    [DG_PRESET_RTS] = "Pans, turns and zooms to the cursor over a map.",
    [DG_PRESET_VIEWER] = "Orbits, pans and zooms around a model.",
    [DG_PRESET_CUTAWAY] = "Orbits a character, and opens a view through walls.",
    [DG_PRESET_ADVENTURE] = "Orbits a character, and mostly drives itself.",
    [DG_PRESET_DIALOGUE] = "Shoots two actors from the clear side of their line.",
    [DG_PRESET_PHOTO] = "Flies, rolls and zooms on a tether, even in a pause.",
};

int32_t dg_preset_count(void) { return sizeof PRESETS / sizeof *PRESETS; }

static bool is_preset(dg_preset preset) { return preset >= 0 && preset < dg_preset_count(); }

const char *dg_preset_name(dg_preset preset) {
    return is_preset(preset) ? PRESETS[preset].name : NULL;
}

const char *dg_preset_help(dg_preset preset) {
    return is_preset(preset) ? PRESET_HELP[preset] : NULL;
}

dg_status dg_preset_find(const char *name, dg_preset *out, dg_error *error) {
    if (!DG_GIVEN(name, out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    return dg_end_call(error,
                       dg_find_name("preset", name, dg_preset_name, dg_preset_count(), NULL, out));
}

dg_status dg_rig_init(dg_rig_def *out, dg_preset preset, const dg_space *space) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    if (dg_need_range("preset", preset, 0, dg_preset_count() - 1)) {
        // A copy, in case `space` points into `out`.
        dg_space host = space ? *space : dg_space_default();
        dg_rig_defaults(out);
        memcpy(out->name, PRESETS[preset].name, strlen(PRESETS[preset].name) + 1);
        PRESETS[preset].tune(out);
        if (dg_rig_convert(out, &host, NULL) == DG_OK) return DG_OK;
    }
    memset(out, 0, sizeof *out);
    return DG_ERROR_ARGUMENT;
}
