// What a live rig was given and what it remembers, for checkpoints.
#include "replay/checkpoint.h"

static bool is_input_of(const void *input, dg_recipe one, dg_recipe other) {
    dg_recipe recipe = ((const dg_rig_input *)input)->recipe;
    return recipe == one || recipe == other;
}

// A state is only ever stored inside its live rig or its part of a mix, after the recipe.
static bool is_state_of(const void *state, dg_recipe one, dg_recipe other) {
    _Static_assert(offsetof(dg_live_rig, input.recipe) - offsetof(dg_live_rig, state) ==
                       offsetof(dg_mix_part, recipe),
                   "the recipe lies as far from the state in both");
    const dg_recipe *recipe = (const void *)((const char *)state + offsetof(dg_mix_part, recipe));
    return *recipe == one || *recipe == other;
}

static bool has_parts(const void *rig) {
    return ((const dg_stored_rig *)rig)->rig.input.recipe == DG_RECIPE_MIX;
}

#define OWNED_BY(name, test, one, other)                                                           \
    static bool name(const void *owner) { return test(owner, DG_RECIPE_##one, DG_RECIPE_##other); }
OWNED_BY(owns_external, is_input_of, EXTERNAL, EXTERNAL)
OWNED_BY(owns_flight, is_input_of, FLIGHT, FLIGHT)
OWNED_BY(owns_vantage, is_input_of, STRATEGY, VIEWER)
OWNED_BY(owns_group_members, is_input_of, GROUP, GROUP)
OWNED_BY(owns_playback, is_input_of, RAIL, SEQUENCE)
OWNED_BY(owns_trail, is_state_of, FOLLOW, CHASE)
OWNED_BY(owns_group, is_state_of, GROUP, GROUP)
OWNED_BY(owns_lock_on, is_state_of, LOCK_ON, LOCK_ON)
OWNED_BY(owns_ride, is_state_of, STRATEGY, STRATEGY)
OWNED_BY(owns_planar, is_state_of, PLANAR, PLANAR)
OWNED_BY(owns_line, is_input_of, DIALOGUE, DIALOGUE)
OWNED_BY(owns_dialogue, is_state_of, DIALOGUE, DIALOGUE)
OWNED_BY(owns_mix, is_input_of, MIX, MIX)
#undef OWNED_BY

// clang-format off
static DG_TABLE(dg_pace_table, dg_pace,
    {DG_VALUE(dg_pace, 1, velocity)},
    {DG_VALUE(dg_pace, 2, last_move)},
    {DG_VALUE(dg_pace, 3, idle), DG_RANGE(0, DG_LONGEST_PACE)},
    {DG_VALUE(dg_pace, 4, interval), DG_RANGE(0, DG_LONGEST_PACE)});

static DG_TABLE(dg_subject_table, dg_subject,
    {DG_VALUE(dg_subject, 1, is_bound)},
    {DG_VALUE(dg_subject, 2, id)},
    {DG_VALUE(dg_subject, 3, position)},
    {DG_VALUE(dg_subject, 4, rotation)},
    {DG_VALUE(dg_subject, 5, up)},
    {DG_VALUE(dg_subject, 6, velocity)},
    {DG_VALUE(dg_subject, 7, velocity_is_measured)},
    {DG_VALUE(dg_subject, 8, carrier_velocity)},
    {DG_VALUE(dg_subject, 9, stride)},
    {DG_VALUE(dg_subject, 10, radius)},
    {DG_VALUE(dg_subject, 11, discontinuity)},
    {DG_VALUE(dg_subject, 12, airborne)},
    {DG_VALUE(dg_subject, 13, facing)},
    {DG_VALUE(dg_subject, 14, is_centered)},
    {DG_STRUCT(dg_subject, 15, pace, dg_pace_table)},
    {DG_VALUE(dg_subject, 16, height)});

static DG_TABLE(dg_yaw_pitch_table, dg_yaw_pitch,
    {DG_VALUE(dg_yaw_pitch, 1, yaw)},
    {DG_VALUE(dg_yaw_pitch, 2, pitch)});

static DG_TABLE(dg_look_table, dg_look,
    {DG_VALUE(dg_look, 1, yaw)},
    {DG_VALUE(dg_look, 2, pitch)},
    {DG_VALUE(dg_look, 3, zoom)},
    {DG_VALUE(dg_look, 4, level)},
    {DG_VALUE(dg_look, 5, yaw_is_limited)},
    {DG_VALUE(dg_look, 6, discontinuity)},
    {DG_VALUE(dg_look, 7, sets)},
    {DG_VALUE(dg_look, 8, driven_for)},
    {DG_STRUCT(dg_look, 9, glance, dg_yaw_pitch_table)});

static DG_TABLE(dg_external_shot_table, dg_external_shot,
    {DG_VALUE(dg_external_shot, 1, eye)},
    {DG_VALUE(dg_external_shot, 2, rotation)},
    {DG_STRUCT(dg_external_shot, 3, lens, dg_lens_table)},
    {DG_STRUCT(dg_external_shot, 4, pivot, dg_subject_table)});

static DG_TABLE(dg_flight_view_table, dg_flight_view,
    {DG_VALUE(dg_flight_view, 1, is_bound)},
    {DG_VALUE(dg_flight_view, 2, is_given)},
    {DG_VALUE(dg_flight_view, 3, eye)},
    {DG_VALUE(dg_flight_view, 4, up)},
    {DG_VALUE(dg_flight_view, 5, velocity)},
    {DG_VALUE(dg_flight_view, 6, rotation)},
    {DG_VALUE(dg_flight_view, 7, discontinuity)},
    {DG_VALUE(dg_flight_view, 8, zoom), DG_RANGE(-8, 8)},
    {DG_VALUE(dg_flight_view, 9, fov_y), DG_RANGE(0, DG_PI)});

static DG_TABLE(dg_vantage_view_table, dg_vantage_view,
    {DG_VALUE(dg_vantage_view, 1, is_bound)},
    {DG_VALUE(dg_vantage_view, 2, is_given)},
    {DG_VALUE(dg_vantage_view, 3, focus)},
    {DG_VALUE(dg_vantage_view, 4, up)},
    {DG_VALUE(dg_vantage_view, 5, rotation)},
    {DG_VALUE(dg_vantage_view, 6, distance)},
    {DG_VALUE(dg_vantage_view, 7, setback)},
    {DG_VALUE(dg_vantage_view, 8, boom_start)},
    {DG_VALUE(dg_vantage_view, 9, boom_lift)},
    {DG_VALUE(dg_vantage_view, 10, discontinuity)},
    {DG_VALUE(dg_vantage_view, 11, ground_mask)});

static DG_TABLE(dg_member_table, dg_member,
    {DG_VALUE(dg_member, 1, id)},
    {DG_VALUE(dg_member, 2, pivot)},
    {DG_VALUE(dg_member, 3, radius)},
    {DG_VALUE(dg_member, 4, weight)},
    {DG_VALUE(dg_member, 5, discontinuity)},
    {DG_VALUE(dg_member, 6, presence)},
    {DG_VALUE(dg_member, 7, velocity)});

static DG_TABLE(dg_group_members_table, dg_group_members,
    {DG_VALUE(dg_group_members, 1, stride)},
    {DG_LIST(dg_group_members, 2, members, count, dg_member_table)});

static DG_TABLE(dg_track_sample_table, dg_track_sample,
    {DG_VALUE(dg_track_sample, 1, segment)},
    {DG_VALUE(dg_track_sample, 2, position)},
    {DG_VALUE(dg_track_sample, 3, rotation)},
    {DG_VALUE(dg_track_sample, 4, roll)},
    {DG_VALUE(dg_track_sample, 5, values)});

static DG_TABLE(dg_playback_table, dg_playback,
    {DG_VALUE(dg_playback, 1, is_bound)},
    {DG_VALUE(dg_playback, 2, names)},
    {DG_VALUE(dg_playback, 3, revision)},
    {DG_VALUE(dg_playback, 4, time)},
    {DG_VALUE(dg_playback, 5, rate)},
    {DG_VALUE(dg_playback, 6, has_playhead)},
    {DG_VALUE(dg_playback, 7, discontinuity)},
    {DG_VALUE(dg_playback, 8, lap)},
    {DG_VALUE(dg_playback, 9, along)},
    {DG_STRUCT(dg_playback, 10, sample, dg_track_sample_table)},
    {DG_VALUE(dg_playback, 11, keyed)},
    {DG_STRUCT(dg_playback, 12, report, dg_playback_report_table)},
    {DG_VALUE(dg_playback, 13, cut), DG_RANGE(0, DG_CUT_SEEK)},
    {DG_VALUE(dg_playback, 14, origin)},
    {DG_VALUE(dg_playback, 15, is_warped)},
    {DG_VALUE(dg_playback, 16, is_turned)},
    {DG_VALUE(dg_playback, 17, runs_backward)});

static DG_TABLE(dg_dialogue_line_table, dg_dialogue_line,
    {DG_VALUE(dg_dialogue_line, 1, first)},
    {DG_VALUE(dg_dialogue_line, 2, second)},
    {DG_VALUE(dg_dialogue_line, 3, side)});

static DG_TABLE(dg_noise_def_table, dg_noise_def,
    {DG_VALUE(dg_noise_def, 1, translation)},
    {DG_VALUE(dg_noise_def, 2, rotation)},
    {DG_VALUE(dg_noise_def, 3, roll)},
    {DG_VALUE(dg_noise_def, 4, frequency)},
    {DG_VALUE(dg_noise_def, 5, bob_height)},
    {DG_VALUE(dg_noise_def, 6, bob_sway)},
    {DG_VALUE(dg_noise_def, 7, bob_roll)},
    {DG_VALUE(dg_noise_def, 8, bob_stride)},
    {DG_VALUE(dg_noise_def, 9, bob_full_speed)},
    {DG_VALUE(dg_noise_def, 10, bob_max_frequency)},
    {DG_VALUE(dg_noise_def, 11, bob_half_life)},
    {DG_VALUE(dg_noise_def, 12, impulse_scale)},
    {DG_VALUE(dg_noise_def, 13, max_translation)},
    {DG_VALUE(dg_noise_def, 14, max_rotation)},
    {DG_VALUE(dg_noise_def, 15, max_zoom)});

static DG_TABLE(dg_weight_table, dg_damped,
    {DG_VALUE(dg_damped, 1, value)},
    {DG_VALUE(dg_damped, 2, velocity)},
    {DG_VALUE(dg_damped, 3, goal), DG_RANGE(0, 1)});

static DG_TABLE(dg_mix_input_table, dg_mix_input,
    {DG_ARRAY(dg_mix_input, 1, weights, dg_weight_table)},
    {DG_VALUE(dg_mix_input, 2, lens_zoom), DG_RANGE(-8, 8)},
    {DG_STRUCT(dg_mix_input, 3, noise, dg_noise_def_table)},
    {DG_STRUCT(dg_mix_input, 4, user, dg_user_values_table)});

static DG_TABLE(dg_rig_input_table, dg_rig_input,
    {DG_VALUE(dg_rig_input, 1, recipe), DG_RANGE(0, DG_RECIPE_COUNT - 1)},
    {DG_STRUCT(dg_rig_input, 2, follow, dg_subject_table)},
    {DG_STRUCT(dg_rig_input, 3, look_at, dg_subject_table)},
    {DG_STRUCT(dg_rig_input, 4, look, dg_look_table)},
    {DG_STRUCT(dg_rig_input, 5, own.external, dg_external_shot_table), .when = owns_external},
    {DG_STRUCT(dg_rig_input, 6, own.flight, dg_flight_view_table), .when = owns_flight},
    {DG_STRUCT(dg_rig_input, 7, own.vantage, dg_vantage_view_table), .when = owns_vantage},
    {DG_STRUCT(dg_rig_input, 8, own.group, dg_group_members_table), .when = owns_group_members},
    {DG_STRUCT(dg_rig_input, 9, own.playback, dg_playback_table), .when = owns_playback},
    {DG_VALUE(dg_rig_input, 10, viewport)},
    {DG_VALUE(dg_rig_input, 11, aspect)},
    {DG_VALUE(dg_rig_input, 12, dt)},
    {DG_VALUE(dg_rig_input, 13, prime)},
    {DG_STRUCT(dg_rig_input, 14, own.dialogue, dg_dialogue_line_table), .when = owns_line},
    {DG_STRUCT(dg_rig_input, 15, own.mix, dg_mix_input_table), .when = owns_mix});

static DG_TABLE(dg_axes_state_table, dg_axes_state,
    {DG_VALUE(dg_axes_state, 1, is_known)},
    {DG_VALUE(dg_axes_state, 2, goal)},
    {DG_VALUE(dg_axes_state, 3, value)},
    {DG_VALUE(dg_axes_state, 4, spin)},
    {DG_VALUE(dg_axes_state, 5, position)},
    {DG_VALUE(dg_axes_state, 6, travel)});

static DG_TABLE(dg_zone_axis_table, dg_zone_axis,
    {DG_VALUE(dg_zone_axis, 1, slack)},
    {DG_VALUE(dg_zone_axis, 2, behind)},
    {DG_VALUE(dg_zone_axis, 3, speed)},
    {DG_VALUE(dg_zone_axis, 4, lead)});

static DG_TABLE(dg_framing_state_table, dg_framing_state,
    {DG_VALUE(dg_framing_state, 1, is_known)},
    {DG_STRUCT(dg_framing_state, 2, x, dg_zone_axis_table)},
    {DG_STRUCT(dg_framing_state, 3, y, dg_zone_axis_table)},
    {DG_VALUE(dg_framing_state, 4, point)},
    {DG_VALUE(dg_framing_state, 5, eye)},
    {DG_VALUE(dg_framing_state, 6, view)},
    {DG_STRUCT(dg_framing_state, 7, angles, dg_yaw_pitch_table)},
    {DG_VALUE(dg_framing_state, 8, velocity)});

static DG_TABLE(dg_reserve_table, dg_reserve,
    {DG_VALUE(dg_reserve, 1, amount)},
    {DG_VALUE(dg_reserve, 2, hold)});

static DG_TABLE(dg_ride_state_table, dg_ride_state,
    {DG_VALUE(dg_ride_state, 1, is_known)},
    {DG_VALUE(dg_ride_state, 2, asked)},
    {DG_VALUE(dg_ride_state, 3, eye)},
    {DG_STRUCT(dg_ride_state, 4, lift, dg_reserve_table)},
    {DG_VALUE(dg_ride_state, 5, lag)});

static DG_TABLE(dg_group_state_table, dg_group_state,
    {DG_VALUE(dg_group_state, 1, distance)},
    {DG_VALUE(dg_group_state, 2, spread)},
    {DG_VALUE(dg_group_state, 3, is_orthographic)},
    {DG_STRUCT(dg_group_state, 4, rise, dg_reserve_table)},
    {DG_STRUCT(dg_group_state, 5, climb, dg_reserve_table)},
    {DG_STRUCT(dg_group_state, 6, duck, dg_reserve_table)},
    {DG_STRUCT(dg_group_state, 7, squeeze, dg_reserve_table)});

static DG_TABLE(dg_planar_memory_table, dg_planar_memory,
    {DG_VALUE(dg_planar_memory, 1, subject)},
    {DG_VALUE(dg_planar_memory, 2, focus)},
    {DG_VALUE(dg_planar_memory, 3, retreat)},
    {DG_VALUE(dg_planar_memory, 4, was_airborne)},
    {DG_VALUE(dg_planar_memory, 5, jump)},
    {DG_VALUE(dg_planar_memory, 6, landing)},
    {DG_VALUE(dg_planar_memory, 7, fall)});

static DG_TABLE(dg_height_lag_table, dg_height_lag,
    {DG_VALUE(dg_height_lag, 1, offset)},
    {DG_VALUE(dg_height_lag, 2, lift)},
    {DG_VALUE(dg_height_lag, 3, pivot_height)});

static DG_TABLE(dg_dialogue_state_table, dg_dialogue_state,
    {DG_VALUE(dg_dialogue_state, 1, follow)},
    {DG_VALUE(dg_dialogue_state, 2, look_at)},
    {DG_VALUE(dg_dialogue_state, 3, reach)},
    {DG_VALUE(dg_dialogue_state, 4, slide)});

static DG_TABLE(dg_rig_state_table, dg_rig_state,
    {DG_VALUE(dg_rig_state, 1, pivot)},
    {DG_VALUE(dg_rig_state, 2, yaw)},
    {DG_VALUE(dg_rig_state, 3, pitch)},
    {DG_VALUE(dg_rig_state, 4, zoom)},
    {DG_STRUCT(dg_rig_state, 5, axes, dg_axes_state_table)},
    {DG_STRUCT(dg_rig_state, 6, framing, dg_framing_state_table)},
    {DG_VALUE(dg_rig_state, 7, own.trail.velocity), .when = owns_trail},
    {DG_STRUCT(dg_rig_state, 8, own.group, dg_group_state_table), .when = owns_group},
    {DG_STRUCT(dg_rig_state, 9, own.lock_on.goal, dg_yaw_pitch_table), .when = owns_lock_on},
    {DG_STRUCT(dg_rig_state, 10, own.planar, dg_planar_memory_table), .when = owns_planar},
    {DG_VALUE(dg_rig_state, 11, lens_zoom)},
    {DG_STRUCT(dg_rig_state, 12, height, dg_height_lag_table)},
    {DG_VALUE(dg_rig_state, 13, own.trail.slope), .when = owns_trail},
    {DG_STRUCT(dg_rig_state, 14, own.lock_on.setback, dg_reserve_table), .when = owns_lock_on},
    {DG_STRUCT(dg_rig_state, 15, own.lock_on.widening, dg_reserve_table), .when = owns_lock_on},
    {DG_STRUCT(dg_rig_state, 16, own.ride, dg_ride_state_table), .when = owns_ride},
    {DG_STRUCT(dg_rig_state, 17, own.lock_on.rise, dg_reserve_table), .when = owns_lock_on},
    {DG_STRUCT(dg_rig_state, 18, own.dialogue, dg_dialogue_state_table), .when = owns_dialogue},
    {DG_VALUE(dg_rig_state, 19, own.lock_on.slide), .when = owns_lock_on},
    {DG_VALUE(dg_rig_state, 20, own.lock_on.turn), .when = owns_lock_on});

static DG_TABLE(dg_mix_part_table, dg_mix_part,
    {DG_VALUE(dg_mix_part, 1, recipe), DG_BELOW(DG_RECIPE_COUNT)},
    {DG_STRUCT(dg_mix_part, 2, state, dg_rig_state_table)},
    {DG_VALUE(dg_mix_part, 3, is_running)},
    {DG_VALUE(dg_mix_part, 4, twist)},
    {DG_VALUE(dg_mix_part, 5, turn)});

static DG_TABLE(dg_fit_table, dg_fit,
    {DG_VALUE(dg_fit, 1, zoom)},
    {DG_VALUE(dg_fit, 2, kept)},
    {DG_VALUE(dg_fit, 3, drawn)});

DG_TABLE(dg_glide_table, dg_glide,
    {DG_VALUE(dg_glide, 1, is_known)},
    {DG_VALUE(dg_glide, 2, wanted)},
    {DG_VALUE(dg_glide, 3, goal)},
    {DG_VALUE(dg_glide, 4, lag)});

static DG_TABLE(dg_region_state_table, dg_region_state,
    {DG_VALUE(dg_region_state, 1, is_known)},
    {DG_VALUE(dg_region_state, 2, room)},
    {DG_STRUCT(dg_region_state, 3, glide, dg_glide_table)},
    {DG_VALUE(dg_region_state, 4, eye)},
    {DG_STRUCT(dg_region_state, 5, fit, dg_fit_table)},
    {DG_VALUE(dg_region_state, 6, box)},
    {DG_VALUE(dg_region_state, 7, start_eye)},
    {DG_STRUCT(dg_region_state, 8, start_fit, dg_fit_table)},
    {DG_VALUE(dg_region_state, 9, start_box)},
    {DG_VALUE(dg_region_state, 10, slide_left)},
    {DG_VALUE(dg_region_state, 11, fit_digest)},
    {DG_STRUCT(dg_region_state, 12, room_fit, dg_fit_table)},
    {DG_VALUE(dg_region_state, 13, is_loose)},
    {DG_VALUE(dg_region_state, 14, start_is_loose)});

static DG_TABLE(dg_selection_table, dg_selection,
    {DG_VALUE(dg_selection, 1, rig)},
    {DG_STRUCT(dg_selection, 2, roles, dg_roles_table)});

DG_TABLE(dg_live_rig_table, dg_stored_rig,
    {DG_STRUCT(dg_stored_rig, 1, rig.selection, dg_selection_table)},
    {DG_STRUCT(dg_stored_rig, 2, rig.input, dg_rig_input_table)},
    {DG_STRUCT(dg_stored_rig, 3, rig.state, dg_rig_state_table)},
    {DG_STRUCT(dg_stored_rig, 4, region, dg_region_state_table)},
    {DG_ARRAY(dg_stored_rig, 5, rig.parts, dg_mix_part_table), .when = has_parts});

static DG_TABLE(dg_clearance_table, dg_clearance,
    {DG_VALUE(dg_clearance, 1, yaw)},
    {DG_VALUE(dg_clearance, 2, pitch)},
    {DG_STRUCT(dg_clearance, 3, choice, dg_yaw_pitch_table)},
    {DG_VALUE(dg_clearance, 4, heading)},
    {DG_VALUE(dg_clearance, 5, yaw_rate)},
    {DG_VALUE(dg_clearance, 6, turn)},
    {DG_VALUE(dg_clearance, 7, wait)});

static DG_TABLE(dg_drift_table, dg_drift,
    {DG_STRUCT(dg_drift, 1, look, dg_yaw_pitch_table)},
    {DG_STRUCT(dg_drift, 2, offered, dg_yaw_pitch_table)},
    {DG_STRUCT(dg_drift, 3, held, dg_yaw_pitch_table)},
    {DG_VALUE(dg_drift, 4, is_refused)},
    {DG_STRUCT(dg_drift, 5, rate, dg_yaw_pitch_table)},
    {DG_VALUE(dg_drift, 6, idle)});

static DG_TABLE(dg_basis_table, dg_basis,
    {DG_VALUE(dg_basis, 1, is_known)},
    {DG_VALUE(dg_basis, 2, went_by_view)},
    {DG_VALUE(dg_basis, 3, facing)},
    {DG_VALUE(dg_basis, 4, lag)},
    {DG_VALUE(dg_basis, 5, position)},
    {DG_STRUCT(dg_basis, 6, pace, dg_pace_table)},
    {DG_VALUE(dg_basis, 7, course)});

static DG_TABLE(dg_attention_table, dg_attention,
    {DG_VALUE(dg_attention, 1, x)},
    {DG_VALUE(dg_attention, 2, y)},
    {DG_VALUE(dg_attention, 3, is_dismissed)},
    {DG_VALUE(dg_attention, 4, dismissed)});

static DG_TABLE(dg_stride_table, dg_stride,
    {DG_VALUE(dg_stride, 1, pivot)},
    {DG_VALUE(dg_stride, 2, jump)},
    {DG_VALUE(dg_stride, 3, landing)},
    {DG_VALUE(dg_stride, 4, pull_back)});

DG_TABLE(dg_assist_table, dg_assist_state,
    {DG_VALUE(dg_assist_state, 1, is_running)},
    {DG_STRUCT(dg_assist_state, 2, clearance, dg_clearance_table)},
    {DG_STRUCT(dg_assist_state, 3, drift, dg_drift_table)},
    {DG_STRUCT(dg_assist_state, 4, attention, dg_attention_table)},
    {DG_STRUCT(dg_assist_state, 5, stride, dg_stride_table)},
    {DG_STRUCT(dg_assist_state, 6, basis, dg_basis_table)});
// clang-format on
