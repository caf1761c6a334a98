#include "rig/bind.h"

#include "base/lens.h"
#include "base/transition.h"
#include "control/aim_state.h"
#include "def/plane.h"
#include "def/size.h"

#include <string.h>

// Setting the aim is a jump if it turns by more than this. But when it was also set within the last
// gap, in seconds, it is one only if it is faster than any hand.
static const double SMALLEST_JUMP = 5 * DG_DEGREE;
static const double LONGEST_DRIVING_GAP = 0.12;
static const double FASTEST_FLICK = 3000 * DG_DEGREE;

// In multiples of a chase rig's top speed.
static const double FASTEST_ARRIVAL = 20;

static double elapsed_on(const dg_frame *frame, dg_clock clock) {
    if (clock == DG_CLOCK_UNSCALED && frame->has_unscaled_dt) return frame->unscaled_dt;
    if (clock == DG_CLOCK_SEQUENCE && frame->has_sequence_dt) return frame->sequence_dt;
    return frame->dt;
}

static bool read_clocks(dg_checked_frame *out, double max_dt) {
    const dg_frame *frame = out->given;
    double steps[DG_CLOCK_COUNT];
    for (dg_clock clock = 0; clock < DG_CLOCK_COUNT; clock++)
        steps[clock] = elapsed_on(frame, clock);
    if (!dg_need_steps(steps)) return false;
    for (dg_clock clock = 0; clock < DG_CLOCK_COUNT; clock++) {
        out->elapsed[clock] = steps[clock];
        double dt = dg_min(steps[clock], max_dt);
        // Dividing by a shorter step could overflow.
        out->dt[clock] = frame->resumed || dt < 1e-9 ? 0 : dt;
    }
    return true;
}

static bool need_interests(const dg_frame *frame) {
    if (!dg_need_list("interests", frame->interests, frame->interest_count)) return false;
    for (uint32_t i = 0; i < frame->interest_count; i++) {
        const dg_point_of_interest *point = &frame->interests[i];
        if (!dg_need_point("position", point->position) ||
            !dg_need_positive("radius", point->radius) || !dg_need_size("weight", point->weight))
            return dg_fault_in_item("interests", i);
    }
    return true;
}

static bool need_frame(const dg_frame *frame, const dg_space *space) {
    const dg_playhead *playhead = frame->playhead;
    return dg_need_viewport("viewport", &frame->viewport) &&
           dg_need_pair("reticle", frame->reticle) && dg_need_range("alpha", frame->alpha, 0, 1) &&
           dg_need_range("lens_zoom", frame->lens_zoom, -8, 8) &&
           dg_need_list("targets", frame->targets, frame->target_count) &&
           (frame->interest_count == 0 || need_interests(frame)) &&
           dg_need_list("paths", frame->paths, frame->path_count) &&
           dg_need_list("sequences", frame->sequences, frame->sequence_count) &&
           (!playhead || (dg_need_number("playhead.time", playhead->time) &&
                          dg_need_number("playhead.speed", playhead->speed))) &&
           dg_need_scene("scene", frame->scene, space) &&
           dg_need_rooms(frame->rooms, frame->room_count) &&
           (!frame->edit || dg_need_edit(frame->edit));
}

bool dg_check_frame(dg_checked_frame *frame, double max_dt) {
    if (!read_clocks(frame, max_dt) || !need_frame(frame->given, frame->space)) return false;
    frame->aspect = dg_viewport_aspect(&frame->given->viewport);
    return true;
}

static const dg_target *find_target(const dg_frame *frame, uint64_t id, uint32_t start) {
    for (uint32_t i = start; i < frame->target_count; i++) {
        if (frame->targets[i].id == id) return &frame->targets[i];
    }
    return NULL;
}

const dg_target *dg_find_followed(const dg_frame *frame, const dg_roles *roles) {
    const dg_target *target = find_target(frame, roles->follow, 0);
    return target && vec3_is_valid(target->position) &&
                   vec3_is_valid(vec3_widen(target->carrier_velocity))
               ? target
               : NULL;
}

static uint32_t reads_in_frame(const dg_frame *frame, const dg_recipe_ops *recipe,
                               const dg_rig_def *def) {
    bool has_control = recipe->has_control && recipe->has_control(frame, def);
    return dg_reads(recipe, def) & ~(uint32_t)(has_control ? DG_READS_FOLLOW : 0);
}

const char *dg_missing_input(const dg_frame *frame, const dg_recipe_ops *recipe,
                             const dg_rig_def *def, const dg_roles *roles) {
    uint32_t reads = reads_in_frame(frame, recipe, def);
    if (((reads & DG_READS_FOLLOW) && !find_target(frame, roles->follow, 0)) ||
        ((reads & DG_READS_LOOK_AT) && !find_target(frame, roles->look_at, 0)))
        return "targets";
    return recipe->missing ? recipe->missing(frame, roles, def) : NULL;
}

static bool read_aim(const dg_checked_frame *frame, dg_look *look) {
    const dg_aim *aim = frame->given->aim;
    *look = (dg_look){.level = QUAT_IDENTITY};
    if (!aim) return true;
    if (!dg_need_number("aim.yaw", aim->yaw) || !dg_need_number("aim.pitch", aim->pitch) ||
        !dg_need_number("aim.zoom", aim->zoom) ||
        !dg_need_number("aim.history.glance_yaw", aim->history.glance_yaw) ||
        !dg_need_number("aim.history.glance_pitch", aim->history.glance_pitch) ||
        !dg_need_rotation_in(frame->converter, "aim.level", aim->level, &look->level) ||
        !dg_need_space_if_stated("aim.space", &aim->space, "the director's", frame->space))
        return false;
    look->yaw = aim->yaw;
    look->pitch = aim->pitch;
    look->zoom = dg_length_in(frame->converter, dg_aim_zoom_for_rig(aim));
    look->yaw_is_limited = aim->settings.limit_yaw;
    look->sets = aim->discontinuity;
    look->glance = (dg_yaw_pitch){aim->history.glance_yaw, aim->history.glance_pitch};
    return true;
}

// An engine that owns its view angles sets the aim all the time, and that is the player turning.
static void track_look(const dg_binding *b, const dg_look *last, dg_look *now) {
    double elapsed = b->frame->elapsed[DG_CLOCK_UNSCALED];
    now->discontinuity = last->discontinuity;
    now->driven_for = dg_max(last->driven_for - elapsed, 0);
    if (now->sets == last->sets) return;
    double turn = fabs(dg_wrap_angle(now->yaw - last->yaw)) + fabs(now->pitch - last->pitch);
    double gap = LONGEST_DRIVING_GAP - last->driven_for + elapsed;
    double most = last->driven_for > 0 ? FASTEST_FLICK * dg_max(gap, 1.0 / 60) : SMALLEST_JUMP;
    now->discontinuity += turn > most;
    if (b->remembers) now->driven_for = LONGEST_DRIVING_GAP;
}

static bool read_target(const dg_converter *space, const dg_target *target, dg_subject *out) {
    vec3 velocity = target->has_velocity ? vec3_widen(target->velocity) : VEC3_ZERO;
    vec3 carrier_velocity = vec3_widen(target->carrier_velocity);
    vec3 up = vec3_widen(target->up);
    if (!dg_need_point("position", target->position) || !dg_need_point("velocity", velocity) ||
        !dg_need_point("carrier_velocity", carrier_velocity) || !dg_need_point("up", up) ||
        !dg_need_size("radius", target->radius) || !dg_need_size("height", target->height) ||
        !dg_need_finite("facing", target->facing) ||
        !dg_need_list("ignore", target->ignore, target->ignore_count) ||
        !dg_need_rotation_in(space, "rotation", target->rotation, &out->rotation))
        return false;
    out->is_bound = true;
    out->id = target->id;
    out->position = dg_point_in(space, target->position);
    out->velocity_is_measured = !target->has_velocity;
    out->velocity = out->stride = dg_point_in(space, velocity);
    out->carrier_velocity = dg_point_in(space, carrier_velocity);
    out->up = vec3_direction(dg_direction_in(space, up), VEC3_ZERO);
    out->radius = dg_length_in(space, target->radius);
    out->height = dg_length_in(space, target->height);
    out->airborne = target->airborne;
    out->is_centered = target->is_centered;
    out->facing = target->facing;
    out->pace = (dg_pace){0};
    out->discontinuity = target->discontinuity;
    return true;
}

// A subject may stop, carry on as it was, or move as the game says; anything far from all three is
// a jump. A plain limit on its step would take a fast vehicle in a long frame for one.
bool dg_has_jumped(const dg_subject *last, const dg_subject *now, double elapsed, double limit) {
    vec3 step = vec3_sub(now->position, last->position);
    return limit > 0 && vec3_length(step) > limit &&
           vec3_length(vec3_along(step, last->stride, -elapsed)) > limit &&
           vec3_length(vec3_along(step, now->velocity, -elapsed)) > limit;
}

// A vehicle may be at full speed when it is first seen, with no earlier step to show it.
static double teleport_limit(const dg_rig_def *def, const dg_subject *last, double elapsed) {
    double limit = def->follow.teleport_distance;
    bool is_new = last->velocity_is_measured && last->pace.idle == 0 && last->pace.interval == 0;
    if (limit == 0 || !is_new || def->recipe != DG_RECIPE_CHASE) return limit;
    return dg_max(limit, FASTEST_ARRIVAL * def->chase.top_speed * elapsed);
}

static void track_movement(dg_binding *b, const dg_subject *last, dg_subject *now) {
    double elapsed = b->frame->elapsed[b->def->clock];
    vec3 step = vec3_sub(now->position, last->position);
    bool declared = now->discontinuity != last->discontinuity;
    if (now->velocity_is_measured && !declared) {
        now->stride = elapsed > 1e-9 ? vec3_scale(step, 1 / elapsed) : last->stride;
    }
    if (!declared && !dg_has_jumped(last, now, elapsed, teleport_limit(b->def, last, elapsed))) {
        now->velocity = now->stride;
        now->pace = last->pace;
        dg_measure_pace(&now->pace, step, elapsed, dg_size_of_rig(b->def));
    } else if (!b->teleported) {
        b->teleported = true;
        b->jump = step;
    }
}

static bool is_listed(const uint64_t *bodies, uint32_t count, uint64_t body) {
    for (uint32_t i = 0; i < count; i++) {
        if (bodies[i] == body) return true;
    }
    return false;
}

// Two rigs often share a target, so a body that an earlier target listed is not listed again.
static bool ignore_bodies_of(const dg_binding *b, const dg_target *target) {
    dg_scene_query *scene_query = b->scene_query;
    uint32_t earlier = scene_query->filter.ignore_count;
    for (uint32_t i = 0; i < target->ignore_count; i++) {
        if (is_listed(scene_query->ignored, earlier, target->ignore[i])) continue;
        if (scene_query->filter.ignore_count == b->max_ignored_bodies) return false;
        scene_query->ignored[scene_query->filter.ignore_count++] = target->ignore[i];
    }
    return true;
}

dg_status dg_refuse_target(const dg_checked_frame *frame, const dg_target *target) {
    if (frame->target_name)
        dg_fault_in(frame->target_name);
    else
        dg_fault_in_item("targets", (uint32_t)(target - frame->given->targets));
    return DG_ERROR_ARGUMENT;
}

dg_status dg_take_target(const dg_binding *b, const dg_target *target, dg_subject *out) {
    if (!read_target(b->frame->converter, target, out)) return dg_refuse_target(b->frame, target);
    if (ignore_bodies_of(b, target)) return DG_OK;
    return dg_fail_field(DG_ERROR_CAPACITY, "targets",
                         " ignore more bodies than the director's max_ignored_bodies");
}

dg_status dg_track_target(dg_binding *b, const dg_target *target, dg_subject *subject) {
    dg_subject last = *subject;
    dg_status status = dg_take_target(b, target, subject);
    if (status == DG_OK && b->remembers && last.is_bound && last.id == target->id)
        track_movement(b, &last, subject);
    return status;
}

dg_status dg_bind_role(dg_binding *b, uint64_t id, dg_subject *subject) {
    const dg_frame *frame = b->frame->given;
    const dg_target *target = find_target(frame, id, 0);
    if (!target)
        return dg_fail_field(DG_ERROR_TARGET_LOST, "targets", " has none with the role's id");
    if (find_target(frame, id, (uint32_t)(target - frame->targets) + 1))
        return dg_fail_field(DG_ERROR_ARGUMENT, "targets", " has two with the same id");
    return dg_track_target(b, target, subject);
}

dg_status dg_pass_through_target(const dg_binding *b) {
    const dg_target *target = find_target(b->frame->given, b->roles->follow, 0);
    dg_subject unused;
    return target ? dg_take_target(b, target, &unused) : DG_OK;
}

dg_status dg_bind(dg_binding *b) {
    const dg_recipe_ops *recipe = b->recipe;
    dg_rig_input *input = b->input;
    uint32_t reads = reads_in_frame(b->frame->given, recipe, b->def);
    if (input->recipe != b->def->recipe) memset(&input->own, 0, sizeof input->own);
    input->recipe = b->def->recipe;
    input->viewport = b->frame->given->viewport;
    input->aspect = b->frame->aspect;
    if (!(reads & DG_READS_FOLLOW)) input->follow.is_bound = false;
    if (!(reads & DG_READS_LOOK_AT)) input->look_at.is_bound = false;

    dg_look last = input->look;
    if (!read_aim(b->frame, &input->look)) return DG_ERROR_ARGUMENT;
    track_look(b, &last, &input->look);

    if (reads & DG_READS_FOLLOW) DG_TRY(dg_bind_role(b, b->roles->follow, &input->follow));
    if (reads & DG_READS_LOOK_AT) {
        // An opponent that blinks away is turned to, and is no reason to cut.
        dg_binding unheeded = *b;
        DG_TRY(
            dg_bind_role(recipe->has_opponent ? &unheeded : b, b->roles->look_at, &input->look_at));
    }
    if (recipe->bind) DG_TRY(recipe->bind(b));
    if (recipe->has_control && !(reads & DG_READS_FOLLOW)) DG_TRY(dg_pass_through_target(b));
    return DG_OK;
}
