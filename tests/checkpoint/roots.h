// The tables of every stored struct.
#ifndef TESTS_CHECKPOINT_ROOTS_H
#define TESTS_CHECKPOINT_ROOTS_H

#include "replay/checkpoint.h"
#include "replay/trace_format.h"

// Those that hold others bring them in. version1.tags numbers them, so add at the end.
static const dg_table *const ROOTS[] = {
    &dg_director_state_table,  &dg_pending_table,      &dg_requests_table,
    &dg_override_table,        &dg_sample_table,       &dg_transition_rule_table,
    &dg_director_config_table, &dg_comfort_table,      &dg_impulse_pool_table,
    &dg_live_impulse_table,    &dg_past_event_table,   &dg_aim_table,
    &dg_flight_table,          &dg_strategy_table,     &dg_viewer_table,
    &dg_playhead_table,        &dg_capture_table,      &dg_chooser_table,
    &dg_zone_set_table,        &dg_zone_state_table,   &dg_frame_head_table,
    &dg_frame_table,           &dg_target_table,       &dg_call_table,
    &dg_record_table,          &dg_query_record_table, &dg_contender_table,
    &dg_stage_table,           &dg_room_table,         &dg_path_def_table,
    &dg_path_point_table,      &dg_sequence_def_table, &dg_key_table,
    &dg_cutaway_inputs_table,  &dg_trace_header_table, &dg_noise_state_table,
};
enum { ROOT_COUNT = sizeof ROOTS / sizeof(const dg_table *) };

#endif
