// Updates, and the calls that change what later frames hold.
#include "session.h"

#include "support/saves.h"

CALL(update) {
    s->frame.dt = any_step(d);
    s->aim.yaw += random_between(&d->r, -0.3, 0.3);
    dg_status status = session_update(s);
    for (uint32_t more = pick(d, 3); more > 0 && status == DG_OK; more--)
        status = session_update(s);
    return status;
}

CALL(update_2d) {
    dg_dvec3 place = any_place(d);
    dg_2d_frame frame = {any_step(d),
                         s->frame.viewport,
                         {{place.x, place.y},
                          any_pair(d, 50),
                          chance(d, 2),
                          chance(d, 2),
                          any_float(d, -1, 1),
                          any_index(d, 1)},
                         s->rooms,
                         s->frame.room_count,
                         chance(d, 8),
                         any_float(d, -3, 3),
                         s->frame.interests,
                         s->frame.interest_count,
                         {1}};
    dg_rig_def rig = dg_2d_rig((dg_preset)(DG_PRESET_PLATFORMER + any_index(d, 2)), &d->space);
    if (chance(d, 2)) (void)dg_director_edit_rig(s->director, 0, &rig, NULL, NULL);
    dg_2d_view view = {0};
    dg_status status = KEEPING(view, dg_2d_update(s->director, OR_NULL(d, &frame), &view));
    if (status != DG_OK) return status;
    CHECK(isfinite(view.center.x + view.visible.max.y + view.zoom));
    dg_vec2 pixel = any_pixel(d);
    dg_dvec2 point = {any_length(d, -9, 9), any_length(d, -9, 9)};
    if (dg_2d_project(&view, &d->space, &point, &pixel) == DG_OK)
        check_finite_floats(&pixel, sizeof pixel);
    status = KEEPING(point, dg_2d_pick(&view, &d->space, &pixel, &point));
    if (status == DG_OK) CHECK(isfinite(point.x) && isfinite(point.y));
    return status;
}

CALL(preview) {
    dg_request request = any_request(d);
    dg_sample sample = {0};
    dg_status status =
        KEEPING(sample, dg_director_preview(s->director, &request, OR_NULL(d, &s->frame), &sample));
    if (status == DG_OK) check_sample(&sample);
    return status;
}

CALL(set_clocks) {
    dg_frame *frame = &s->frame;
    frame->unscaled_dt = any_step(d);
    frame->sequence_dt = any_step(d);
    frame->has_unscaled_dt = chance(d, 2);
    frame->has_sequence_dt = chance(d, 2);
    frame->cut = chance(d, 4);
    frame->resumed = chance(d, 4);
    frame->sequence = chance(d, 4) ? any_id(d, 100) : 0;
    frame->alpha = any_float(d, 0, 1);
    frame->lens_zoom = any_float(d, -3, 3);
    return DG_OK;
}

CALL(set_viewport) {
    s->frame.viewport = any_viewport(d);
    s->frame.reticle = any_pair(d, 100);
    return DG_OK;
}

CALL(set_target) {
    static const uint64_t OWN_BODIES[] = {4, 6};
    uint32_t index = chance(d, 2) ? 0 : pick(d, TARGETS);
    s->targets[index] = (dg_target){.id = rarely(d) ? 1 : index,
                                    .position = any_place(d),
                                    .rotation = any_rotation(d),
                                    .velocity = any_offset(d, 8),
                                    .has_velocity = chance(d, 2),
                                    .carrier_velocity = any_offset(d, 1),
                                    .up = any_up(d),
                                    .radius = any_length(d, 0, 2),
                                    .discontinuity = chance(d, 4),
                                    .ignore = OR_NULL(d, OWN_BODIES),
                                    .ignore_count = pick(d, 3),
                                    .group = chance(d, 4),
                                    .weight = any_float(d, 0, 3),
                                    .airborne = chance(d, 3),
                                    .facing = any_float(d, -1, 1),
                                    .is_centered = chance(d, 4),
                                    .height = any_length(d, 0, 4)};
    return DG_OK;
}

CALL(set_external) {
    s->external = (dg_camera){any_pose(d), any_lens(d)};
    s->external_pivot = any_pose(d).position;
    s->edit = (dg_shot_edit){{any_float(d, -1, 1), any_float(d, -1, 1), any_float(d, -1, 1)},
                             any_float(d, -1, 1),
                             any_float(d, -1, 1),
                             any_float(d, -1, 1),
                             any_float(d, -2, 2),
                             any_float(d, -2, 2)};
    s->frame.external_pivot = chance(d, 2) ? &s->external_pivot : NULL;
    s->frame.edit = chance(d, 2) ? &s->edit : NULL;
    s->interest = (dg_point_of_interest){any_place(d), any_length(d, 1, 30), any_float(d, 0, 2)};
    s->frame.interests = OR_NULL(d, &s->interest);
    s->frame.interest_count = pick(d, 2);
    s->frame.weights[pick(d, DG_MAX_MIXED_RIGS)] = any_float(d, 0, 2);
    return DG_OK;
}

CALL(set_rooms) {
    s->frame.room_count = pick(d, ROOMS + 1);
    for (uint32_t i = 0; i < s->frame.room_count; i++) {
        dg_planar_room *room = &s->rooms[i];
        *room = (dg_planar_room){.rect = {{any_length(d, -30, -1), any_length(d, -30, -1)},
                                          {any_length(d, 1, 30), any_length(d, 1, 30)}}};
        if (chance(d, 2)) continue;
        room->corners = s->corners[i];
        room->corner_count = 3 + pick(d, CORNERS - 2);
        for (uint32_t k = 0; k < room->corner_count; k++) {
            double angle = 2 * DG_PI * k / room->corner_count, reach = any_length(d, 2, 40);
            s->corners[i][k] = (dg_dvec2){reach * cos(angle), reach * sin(angle)};
        }
    }
    return DG_OK;
}

CALL(choose_parts) {
    dg_frame *frame = &s->frame;
    frame->aim = chance(d, 8) ? NULL : &s->aim;
    frame->scene = chance(d, 8) ? NULL : &s->scene;
    frame->targets = OR_NULL(d, s->targets);
    frame->target_count = chance(d, 2) ? TARGETS : pick(d, TARGETS);
    frame->external = chance(d, 8) ? NULL : &s->external;
    frame->flight = chance(d, 8) ? NULL : &s->flight;
    frame->strategy = chance(d, 8) ? NULL : &s->strategy;
    frame->viewer = chance(d, 8) ? NULL : &s->viewer;
    frame->path_count = !chance(d, 8);
    frame->sequence_count = !chance(d, 8);
    frame->playhead = chance(d, 2) ? NULL : &s->playhead;
    frame->affordances = chance(d, 8) ? NULL : s->store;
    frame->perceived = chance(d, 8) ? NULL : dg_perception_result(s->perception);
    return DG_OK;
}

static float answer_policy(void *user, const dg_distance_query *query) {
    (void)query;
    return ((const session *)user)->policy_limit;
}

CALL(set_policy) {
    s->policy_limit = any_length(d, 0, 6);
    s->scene.distance_policy = chance(d, 4) ? NULL : answer_policy;
    s->scene.policy_user = s;
    return DG_OK;
}

static dg_query_result answer(session *s, const dg_query *query, dg_query_result truth,
                              dg_hit *hit) {
    CHECK(!isnan(query->from.x + query->to.x + query->radius));
    if (s->queries_until_fault == 0 || --s->queries_until_fault > 0) return truth;
    *hit = s->false_hit;
    return s->false_result;
}

static dg_query_result sweep_falsely(void *user, const dg_query *query, dg_hit *hit) {
    return answer(user, query, dg_world_sweep(((session *)user)->world, query, hit), hit);
}

static dg_query_result overlap_falsely(void *user, const dg_query *query, dg_hit *hit) {
    return answer(user, query, dg_world_overlap(((session *)user)->world, query, hit), hit);
}

// One query, a little later, gets an answer that has nothing to do with the world.
CALL(upset_scene) {
    s->false_result = chance(d, 2) ? DG_QUERY_HIT : any_enum(d, DG_QUERY_INVALID + 1);
    s->false_hit = (dg_hit){any_place(d), vec3_narrow(random_direction(&d->r)), any_float(d, 0, 1),
                            any_length(d, 0, 1), any_id(d, BODIES)};
    if (rarely(d)) s->false_hit.normal = any_direction(d);
    s->queries_until_fault = 1 + pick(d, 12);
    s->scene.sweep = sweep_falsely;
    s->scene.overlap = overlap_falsely;
    s->scene.segment = NULL;
    s->scene.user = s;
    return DG_OK;
}

// Whatever the calls have made of the game, a checkpoint of it must open, and hold the same.
CALL(save_and_restore) {
    static save saved, again;
    dg_checkpoint_parts parts = session_parts(s);
    if (chance(d, 2)) parts = (dg_checkpoint_parts){.director = s->director};
    dg_status status = EXPLAINED(
        dg_checkpoint_save(&parts, saved.bytes, sizeof saved.bytes, &saved.size, &s->error));
    if (status != DG_OK) return status;
    restore_parts(&saved, parts);
    save_parts(&again, parts);
    CHECK(saves_match(&saved, &again));
    return DG_OK;
}

CALL(set_trace_channels) {
    return dg_trace_set_channels(s->trace, chance(d, 2) ? DG_TRACE_ALL : any_index(d, 64));
}

const call FRAME_CALLS[] = {
    ROW(update),
    ROW(update_2d),
    DIRECTOR_ROW(preview),
    ROW(set_clocks),
    ROW(set_viewport),
    ROW(set_target),
    ROW(set_external),
    ROW(set_rooms),
    ROW(choose_parts),
    ROW(set_policy),
    ROW(upset_scene),
    ROW(save_and_restore),
    ROW(set_trace_channels),
    {0},
};
