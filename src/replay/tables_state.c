// What a director keeps between updates, for checkpoints.
#include "effects/mix.h"
#include "replay/checkpoint.h"

static bool stores_blend(const void *state) {
    return ((const dg_stored_state *)state)->core.blend.is_active;
}

static bool stores_cutaway(const void *state) {
    return ((const dg_stored_state *)state)->cutaway.is_running;
}

// clang-format off
static DG_TABLE(dg_motion_table, dg_motion,
    {DG_VALUE(dg_motion, 1, rotation)},
    {DG_VALUE(dg_motion, 2, yaw_rate)},
    {DG_VALUE(dg_motion, 3, pitch_rate)},
    {DG_VALUE(dg_motion, 5, wariness), DG_RANGE(0, 1)},
    {DG_VALUE(dg_motion, 6, whisker)},
    {DG_VALUE(dg_motion, 7, felt_left)});

static DG_TABLE(dg_landmark_table, dg_landmark,
    {DG_VALUE(dg_landmark, 1, is_known)},
    {DG_VALUE(dg_landmark, 2, point)},
    {DG_VALUE(dg_landmark, 3, normal)},
    {DG_VALUE(dg_landmark, 4, riding), DG_RANGE(0, 1)});

static DG_TABLE(dg_crouch_table, dg_crouch,
    {DG_VALUE(dg_crouch, 1, depth)},
    {DG_VALUE(dg_crouch, 2, body)},
    {DG_VALUE(dg_crouch, 3, floating)},
    {DG_VALUE(dg_crouch, 4, knows_surface)},
    {DG_VALUE(dg_crouch, 5, surface)},
    {DG_VALUE(dg_crouch, 6, has_risen)});

static DG_TABLE(dg_rest_table, dg_rest,
    {DG_VALUE(dg_rest, 1, seconds)},
    {DG_VALUE(dg_rest, 2, pivot)},
    {DG_VALUE(dg_rest, 3, eye)},
    {DG_VALUE(dg_rest, 4, shoulder)},
    {DG_VALUE(dg_rest, 5, rotation)},
    {DG_VALUE(dg_rest, 6, is_asleep)},
    {DG_VALUE(dg_rest, 7, free)},
    {DG_VALUE(dg_rest, 8, dragged), DG_RANGE(0, DG_LARGEST_STORED)},
    {DG_VALUE(dg_rest, 9, is_settled)},
    {DG_VALUE(dg_rest, 10, is_held)},
    {DG_VALUE(dg_rest, 11, wanted)});

static DG_TABLE(dg_extension_table, dg_extension,
    {DG_VALUE(dg_extension, 1, length)},
    {DG_VALUE(dg_extension, 2, speed)},
    {DG_VALUE(dg_extension, 3, full_length)},
    {DG_VALUE(dg_extension, 4, goal)},
    {DG_VALUE(dg_extension, 5, wait)},
    {DG_VALUE(dg_extension, 6, withheld)},
    {DG_VALUE(dg_extension, 7, patience)},
    {DG_VALUE(dg_extension, 9, lead)},
    {DG_VALUE(dg_extension, 10, sway)},
    {DG_VALUE(dg_extension, 11, is_in_row)});

static DG_TABLE(dg_policy_hold_table, dg_policy_hold,
    {DG_VALUE(dg_policy_hold, 1, is_holding)},
    {DG_VALUE(dg_policy_hold, 2, length)},
    {DG_VALUE(dg_policy_hold, 3, speed)},
    {DG_VALUE(dg_policy_hold, 4, wait)});

static DG_TABLE(dg_boom_state_table, dg_boom_state,
    {DG_VALUE(dg_boom_state, 1, has_eye)},
    {DG_VALUE(dg_boom_state, 2, eye)},
    {DG_VALUE(dg_boom_state, 3, continues)},
    {DG_VALUE(dg_boom_state, 4, root)},
    {DG_VALUE(dg_boom_state, 5, direction)},
    {DG_VALUE(dg_boom_state, 6, pivot)},
    {DG_VALUE(dg_boom_state, 8, scene_revision)},
    {DG_VALUE(dg_boom_state, 9, shoulder_share)},
    {DG_STRUCT(dg_boom_state, 10, motion, dg_motion_table)},
    {DG_STRUCT(dg_boom_state, 11, extension, dg_extension_table)},
    {DG_VALUE(dg_boom_state, 12, bend)},
    {DG_VALUE(dg_boom_state, 13, phase), DG_RANGE(0, 1)},
    {DG_STRUCT(dg_boom_state, 14, policy, dg_policy_hold_table)},
    {DG_VALUE(dg_boom_state, 15, pivot_shift)},
    {DG_VALUE(dg_boom_state, 16, quality)},
    {DG_STRUCT(dg_boom_state, 17, crouch, dg_crouch_table)},
    {DG_STRUCT(dg_boom_state, 18, landmark, dg_landmark_table)},
    {DG_STRUCT(dg_boom_state, 19, rest, dg_rest_table)});

static DG_TABLE(dg_arm_change_table, dg_arm_change,
    {DG_VALUE(dg_arm_change, 1, yaw)},
    {DG_VALUE(dg_arm_change, 2, pitch)},
    {DG_VALUE(dg_arm_change, 3, shortening)},
    {DG_VALUE(dg_arm_change, 4, sidestep)});

static DG_TABLE(dg_occluders_table, dg_occluders,
    {DG_LIST(dg_occluders, 1, list, count, dg_occluder_table)});

static DG_TABLE(dg_visibility_state_table, dg_visibility_state,
    {DG_VALUE(dg_visibility_state, 1, continues)},
    {DG_VALUE(dg_visibility_state, 2, choice), DG_BELOW(DG_VIEWPOINT_COUNT)},
    {DG_STRUCT(dg_visibility_state, 3, change, dg_arm_change_table)},
    {DG_STRUCT(dg_visibility_state, 4, speed, dg_arm_change_table)},
    {DG_VALUE(dg_visibility_state, 5, hidden_time)},
    {DG_VALUE(dg_visibility_state, 6, dwell_left)},
    {DG_VALUE(dg_visibility_state, 7, verdict_left)},
    {DG_VALUE(dg_visibility_state, 8, scene_revision)},
    {DG_VALUE(dg_visibility_state, 9, context)},
    {DG_STRUCT(dg_visibility_state, 10, occluders, dg_occluders_table)});

static DG_TABLE(dg_safe_pose_table, dg_safe_pose,
    {DG_VALUE(dg_safe_pose, 1, eye)},
    {DG_VALUE(dg_safe_pose, 2, rotation)},
    {DG_STRUCT(dg_safe_pose, 3, lens, dg_lens_table)},
    {DG_VALUE(dg_safe_pose, 4, at_rest)},
    {DG_VALUE(dg_safe_pose, 5, flatness), DG_RANGE(0, 1)},
    {DG_VALUE(dg_safe_pose, 6, setback)});

static DG_TABLE(dg_effects_state_table, dg_effects_state,
    {DG_STRUCT(dg_effects_state, 1, noise, dg_noise_state_table)},
    {DG_STRUCT(dg_effects_state, 2, offsets, dg_offsets_table)},
    {DG_VALUE(dg_effects_state, 3, limited_rotation)});

static DG_TABLE(dg_snap_axis_table, dg_snap_axis,
    {DG_VALUE(dg_snap_axis, 1, edge)},
    {DG_VALUE(dg_snap_axis, 2, subject)},
    {DG_VALUE(dg_snap_axis, 3, snapped)});

static DG_TABLE(dg_room_way_table, dg_room_way,
    {DG_VALUE(dg_room_way, 1, from)},
    {DG_VALUE(dg_room_way, 2, to)},
    {DG_VALUE(dg_room_way, 3, weight)});

static DG_TABLE(dg_planar_state_table, dg_planar_state,
    {DG_VALUE(dg_planar_state, 1, in_one_room)},
    {DG_STRUCT(dg_planar_state, 2, glide, dg_glide_table)},
    {DG_VALUE(dg_planar_state, 3, has_snapped)},
    {DG_STRUCT(dg_planar_state, 4, x, dg_snap_axis_table)},
    {DG_STRUCT(dg_planar_state, 5, y, dg_snap_axis_table)},
    {DG_VALUE(dg_planar_state, 6, has_way)},
    {DG_STRUCT(dg_planar_state, 7, way, dg_room_way_table)},
    {DG_STRUCT(dg_planar_state, 8, broken_way, dg_room_way_table)},
    {DG_VALUE(dg_planar_state, 9, broken_left)});

static DG_TABLE(dg_place_table, dg_place,
    {DG_VALUE(dg_place, 1, x)},
    {DG_VALUE(dg_place, 2, y)});

static DG_TABLE(dg_shot_table, dg_shot,
    {DG_VALUE(dg_shot, 1, eye)},
    {DG_VALUE(dg_shot, 2, rotation)},
    {DG_STRUCT(dg_shot, 3, lens, dg_lens_table)},
    {DG_VALUE(dg_shot, 4, up)},
    {DG_VALUE(dg_shot, 5, pivot)},
    {DG_VALUE(dg_shot, 6, body)},
    {DG_VALUE(dg_shot, 7, velocity)},
    {DG_VALUE(dg_shot, 8, shoulder)},
    {DG_VALUE(dg_shot, 9, shoulder_shrink)},
    {DG_VALUE(dg_shot, 10, has_subject)},
    {DG_VALUE(dg_shot, 11, subject)},
    {DG_VALUE(dg_shot, 12, subject_rotation)},
    {DG_STRUCT(dg_shot, 13, home, dg_place_table)},
    {DG_STRUCT(dg_shot, 14, hard_limit, dg_place_table)},
    {DG_VALUE(dg_shot, 15, is_inside_subject)},
    {DG_VALUE(dg_shot, 16, subject_is_target)},
    {DG_VALUE(dg_shot, 17, subject_id)},
    {DG_VALUE(dg_shot, 18, subject_radius)},
    {DG_VALUE(dg_shot, 19, mounted)},
    {DG_VALUE(dg_shot, 20, flatness), DG_RANGE(0, 1)},
    {DG_VALUE(dg_shot, 21, flat_depth)},
    {DG_VALUE(dg_shot, 22, ear_depth)});

static DG_TABLE(dg_frozen_pose_table, dg_frozen_pose,
    {DG_STRUCT(dg_frozen_pose, 1, shot, dg_shot_table)},
    {DG_VALUE(dg_frozen_pose, 2, anchor)},
    {DG_VALUE(dg_frozen_pose, 3, look)},
    {DG_VALUE(dg_frozen_pose, 4, look_discontinuity)},
    {DG_VALUE(dg_frozen_pose, 5, velocity)},
    {DG_VALUE(dg_frozen_pose, 6, spin)});

static DG_TABLE(dg_blend_route_table, dg_blend_route,
    {DG_VALUE(dg_blend_route, 1, chosen)},
    {DG_VALUE(dg_blend_route, 2, path), DG_BELOW(DG_BLEND_PATH_COUNT)},
    {DG_VALUE(dg_blend_route, 3, twist)},
    {DG_VALUE(dg_blend_route, 4, turn)});

static DG_TABLE(dg_waypoints_table, dg_waypoints,
    {DG_LIST(dg_waypoints, 1, points, count, dg_point_table)});

static DG_TABLE(dg_detour_table, dg_detour,
    {DG_VALUE(dg_detour, 1, is_active)},
    {DG_VALUE(dg_detour, 2, weight), DG_RANGE(0, 1 + 1e-12)},
    {DG_STRUCT(dg_detour, 3, way, dg_waypoints_table)},
    {DG_VALUE(dg_detour, 4, rotation)},
    {DG_VALUE(dg_detour, 5, to_subject)},
    {DG_STRUCT(dg_detour, 6, goal_boom, dg_boom_state_table)});

static DG_TABLE(dg_transit_rect_table, dg_transit_rect,
    {DG_VALUE(dg_transit_rect, 1, box)},
    {DG_VALUE(dg_transit_rect, 2, is_known)},
    {DG_VALUE(dg_transit_rect, 3, is_loose)});

static DG_TABLE(dg_blend_table, dg_stored_blend,
    {DG_STRUCT(dg_stored_blend, 1, blend.transition, dg_transition_table)},
    {DG_VALUE(dg_stored_blend, 2, blend.elapsed), DG_RANGE(0, 3600)},
    {DG_VALUE(dg_stored_blend, 3, blend.duration), DG_RANGE(0, 3600)},
    // An easing may round to just over 1.
    {DG_VALUE(dg_stored_blend, 4, blend.weight), DG_RANGE(0, 1 + 1e-12)},
    {DG_VALUE(dg_stored_blend, 5, blend.span), DG_RANGE(0, 1)},
    {DG_VALUE(dg_stored_blend, 6, blend.is_reversible)},
    {DG_STRUCT(dg_stored_blend, 7, blend.route, dg_blend_route_table)},
    {DG_VALUE(dg_stored_blend, 8, blend.shares_subject)},
    {DG_VALUE(dg_stored_blend, 9, blend.shares_aim)},
    {DG_STRUCT(dg_stored_blend, 10, outgoing, dg_live_rig_table)},
    {DG_VALUE(dg_stored_blend, 11, blend.outgoing_holds)},
    {DG_VALUE(dg_stored_blend, 12, blend.held), DG_BELOW(2)},
    {DG_VALUE(dg_stored_blend, 13, blend.starts_frozen)},
    {DG_STRUCT(dg_stored_blend, 14, blend.start, dg_frozen_pose_table)},
    {DG_VALUE(dg_stored_blend, 15, blend.squeeze)},
    {DG_STRUCT(dg_stored_blend, 16, blend.latest, dg_frozen_pose_table)},
    {DG_STRUCT(dg_stored_blend, 17, latest_rect, dg_transit_rect_table)},
    {DG_STRUCT(dg_stored_blend, 18, start_rect, dg_transit_rect_table)},
    {DG_VALUE(dg_stored_blend, 19, blend.skipped_yaw)},
    {DG_VALUE(dg_stored_blend, 20, blend.skipped_pitch)},
    {DG_STRUCT(dg_stored_blend, 21, blend.detour, dg_detour_table)},
    {DG_VALUE(dg_stored_blend, 22, blend.coasting), DG_RANGE(0, 3600)});

DG_TABLE(dg_director_state_table, dg_stored_state,
    {DG_STRUCT(dg_stored_state, 1, live, dg_live_rig_table)},
    {DG_STRUCT(dg_stored_state, 2, core.incumbent, dg_token_table)},
    {DG_STRUCT(dg_stored_state, 3, core.collision.boom, dg_boom_state_table)},
    {DG_STRUCT(dg_stored_state, 4, core.collision.visibility, dg_visibility_state_table)},
    {DG_STRUCT(dg_stored_state, 5, core.safe_pose, dg_safe_pose_table)},
    {DG_STRUCT(dg_stored_state, 6, core.effects, dg_effects_state_table)},
    {DG_STRUCT(dg_stored_state, 7, planar, dg_planar_state_table)},
    {DG_VALUE(dg_stored_state, 8, core.frame_sequence)},
    {DG_VALUE(dg_stored_state, 9, core.blend.is_active)},
    {DG_STRUCT(dg_stored_state, 10, blend, dg_blend_table), .when = stores_blend},
    {DG_VALUE(dg_stored_state, 11, cutaway.is_running)},
    {DG_STRUCT(dg_stored_state, 12, cutaway.state, dg_cutaway_state_table), .when = stores_cutaway},
    {DG_STRUCT(dg_stored_state, 13, assist, dg_assist_table)});

DG_TABLE(dg_pending_table, dg_pending,
    {DG_VALUE(dg_pending, 1, cut), DG_RANGE(0, DG_CUT_BLOCKED)},
    {DG_VALUE(dg_pending, 2, frame_cut)},
    {DG_VALUE(dg_pending, 3, has_transition)},
    {DG_STRUCT(dg_pending, 4, transition, dg_transition_table)},
    {DG_VALUE(dg_pending, 5, edited)},
    {DG_VALUE(dg_pending, 6, edit_blends)},
    {DG_STRUCT(dg_pending, 7, edit_transition, dg_transition_table)},
    {DG_VALUE(dg_pending, 8, missed), DG_RANGE(0, 1e5)},
    {DG_VALUE(dg_pending, 9, resumed)},
    {DG_VALUE(dg_pending, 10, failed_sequence)},
    {DG_VALUE(dg_pending, 11, failed_steps), DG_RANGE(0, 60)});

DG_TABLE(dg_override_table, dg_override,
    {DG_VALUE(dg_override, 1, in_use)},
    {DG_VALUE(dg_override, 2, generation)},
    {DG_VALUE(dg_override, 3, order)},
    {DG_STRUCT(dg_override, 4, request, dg_request_table)});

DG_TABLE(dg_requests_table, dg_requests,
    {DG_STRUCT(dg_requests, 1, base, dg_request_table)},
    {DG_VALUE(dg_requests, 2, has_fallback)},
    {DG_STRUCT(dg_requests, 3, fallback, dg_request_table)},
    {DG_VALUE(dg_requests, 4, acquisitions)},
    {DG_VALUE(dg_requests, 5, identity)});

DG_TABLE(dg_transition_rule_table, dg_transition_rule,
    {DG_VALUE(dg_transition_rule, 1, from)},
    {DG_VALUE(dg_transition_rule, 2, to)},
    {DG_STRUCT(dg_transition_rule, 3, transition, dg_transition_table)});

DG_TABLE(dg_director_config_table, dg_director_config,
    {DG_VALUE(dg_director_config, 1, view_id)},
    {DG_VALUE(dg_director_config, 2, max_dt)},
    {DG_VALUE(dg_director_config, 3, query_budget)},
    {DG_VALUE(dg_director_config, 4, max_ignored_bodies)},
    {DG_VALUE(dg_director_config, 5, max_records)},
    {DG_VALUE(dg_director_config, 6, max_rigs)},
    {DG_VALUE(dg_director_config, 7, max_overrides)},
    {DG_VALUE(dg_director_config, 8, max_transition_rules)},
    {DG_STRUCT(dg_director_config, 9, transition, dg_transition_table)},
    {DG_VALUE(dg_director_config, 10, max_impulses)},
    {DG_VALUE(dg_director_config, 11, noise_seed)});

// Impulses and noise. Ages and rates are bounded, since their products are cast to integers.
DG_TABLE(dg_live_impulse_table, dg_live_impulse,
    {DG_VALUE(dg_live_impulse, 1, amplitudes.at), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_live_impulse, 2, age), DG_RANGE(-1e5, 1e5)},
    {DG_VALUE(dg_live_impulse, 3, risen), DG_RANGE(0, 1e5)},
    {DG_VALUE(dg_live_impulse, 4, falling), DG_RANGE(0, 1e5)},
    {DG_VALUE(dg_live_impulse, 5, end), DG_RANGE(0, 1e5)},
    {DG_VALUE(dg_live_impulse, 6, frequency), DG_RANGE(0, 1000)},
    {DG_VALUE(dg_live_impulse, 7, seed)},
    {DG_VALUE(dg_live_impulse, 8, event_id)},
    {DG_VALUE(dg_live_impulse, 9, channels)},
    {DG_VALUE(dg_live_impulse, 10, priority)},
    {DG_VALUE(dg_live_impulse, 11, clock), DG_BELOW(DG_CLOCK_COUNT)},
    {DG_VALUE(dg_live_impulse, 12, wave), DG_BELOW(DG_WAVE_COUNT)},
    {DG_VALUE(dg_live_impulse, 13, shown)},
    {DG_VALUE(dg_live_impulse, 14, in_world)},
    {DG_VALUE(dg_live_impulse, 15, axes), DG_RANGE(-2, 2)},
    {DG_VALUE(dg_live_impulse, 16, position)},
    {DG_VALUE(dg_live_impulse, 17, inner_radius)},
    {DG_VALUE(dg_live_impulse, 18, outer_radius)},
    {DG_VALUE(dg_live_impulse, 19, sequence)},
    {DG_VALUE(dg_live_impulse, 20, sequence_scale), DG_RANGE(0, 32)});

DG_TABLE(dg_past_event_table, dg_past_event,
    {DG_VALUE(dg_past_event, 1, id)},
    {DG_VALUE(dg_past_event, 2, clock), DG_BELOW(DG_CLOCK_COUNT)},
    {DG_VALUE(dg_past_event, 3, until)});

DG_TABLE(dg_impulse_pool_table, dg_impulse_pool,
    {DG_VALUE(dg_impulse_pool, 1, past_next)},
    {DG_VALUE(dg_impulse_pool, 2, now)},
    {DG_VALUE(dg_impulse_pool, 3, channels)},
    {DG_VALUE(dg_impulse_pool, 4, dropped)},
    {DG_VALUE(dg_impulse_pool, 5, repeated)},
    {DG_VALUE(dg_impulse_pool, 6, last_dropped_event)},
    {DG_VALUE(dg_impulse_pool, 7, last_repeated_event)});

DG_TABLE(dg_noise_state_table, dg_noise_state,
    {DG_VALUE(dg_noise_state, 1, cycles), DG_RANGE(0, 1e12)},
    {DG_VALUE(dg_noise_state, 2, steps), DG_RANGE(0, 2)},
    {DG_VALUE(dg_noise_state, 3, bob_level), DG_RANGE(-2, 2)});

// These are reported as floats.
DG_TABLE(dg_offsets_table, dg_offsets,
    {DG_VALUE(dg_offsets, 1, local), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_offsets, 2, world), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_offsets, 3, turn), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_offsets, 4, zoom), DG_RANGE(-100, 100)},
    {DG_VALUE(dg_offsets, 5, missing_sequences)});
// clang-format on
