// Binding: turns the frame's targets and controls into a rig's checked input.
#include "base/lens.h"
#include "control/aim_state.h"
#include "def/size.h"
#include "director/director.h"

#include <string.h>

// Setting the aim is a jump if it turns by more than this. But when it was also set within the last
// gap, in seconds, it is one only if it is faster than any hand.
static const double SMALLEST_JUMP = 5 * DG_DEGREE;
static const double LONGEST_DRIVING_GAP = 0.12;
static const double FASTEST_FLICK = 3000 * DG_DEGREE;

/// One rig's binding in progress.
typedef struct binding {
    dg_update *update;
    const dg_rig_def *def;
    bool remembers;
    bool teleported;
    vec3 jump;
} binding;

static const dg_target *find_target(const dg_frame *frame, uint64_t id, uint32_t start) {
    for (uint32_t i = start; i < frame->target_count; i++) {
        if (frame->targets[i].id == id) return &frame->targets[i];
    }
    return NULL;
}

static uint32_t reads_in_frame(const dg_rig_def *def, const dg_frame *frame) {
    uint32_t reads = dg_rig_reads(def);
    bool has_control = ((reads & DG_READS_FLIGHT) && frame->flight) ||
                       ((reads & DG_READS_STRATEGY) && frame->strategy) ||
                       ((reads & DG_READS_VIEWER) && frame->viewer);
    return has_control ? reads & ~(uint32_t)DG_READS_FOLLOW : reads;
}

const char *dg_missing_input(const dg_frame *frame, const dg_roles *roles, const dg_rig_def *def) {
    uint32_t reads = reads_in_frame(def, frame);
    if (((reads & DG_READS_FOLLOW) && !find_target(frame, roles->follow, 0)) ||
        ((reads & DG_READS_LOOK_AT) && !find_target(frame, roles->look_at, 0)) ||
        ((reads & DG_READS_GROUP) && !dg_has_members(frame, roles->group)))
        return "targets";
    if ((reads & DG_READS_EXTERNAL) && !frame->external) return "external";
    return dg_has_playback(def) ? dg_missing_playback_source(frame, def) : NULL;
}

static bool read_aim(const dg_director *director, const dg_aim *aim, dg_look *look) {
    *look = (dg_look){.level = QUAT_IDENTITY};
    if (!aim) return true;
    if (!dg_need_number("aim.yaw", aim->yaw) || !dg_need_number("aim.pitch", aim->pitch) ||
        !dg_need_number("aim.zoom", aim->zoom) ||
        !dg_need_rotation_in(&director->converter, "aim.level", aim->level, &look->level) ||
        !dg_need_space_if_stated("aim.space", &aim->space, "the director's", &director->space))
        return false;
    look->yaw = aim->yaw;
    look->pitch = aim->pitch;
    look->zoom = dg_length_in(&director->converter, dg_aim_zoom_for_rig(aim));
    look->yaw_is_limited = aim->settings.limit_yaw;
    look->sets = aim->discontinuity;
    return true;
}

// An engine that owns its view angles sets the aim all the time, and that is the player turning.
static void track_look(const binding *b, const dg_look *last, dg_look *now) {
    double elapsed = b->update->elapsed[DG_CLOCK_UNSCALED];
    now->discontinuity = last->discontinuity;
    now->driven_for = dg_max(last->driven_for - elapsed, 0);
    if (now->sets == last->sets) return;
    double turn = fabs(dg_wrap_angle(now->yaw - last->yaw)) + fabs(now->pitch - last->pitch);
    double gap = LONGEST_DRIVING_GAP - last->driven_for + elapsed;
    double most = last->driven_for > 0 ? FASTEST_FLICK * dg_max(gap, 1.0 / 60) : SMALLEST_JUMP;
    now->discontinuity += turn > most;
    if (b->remembers) now->driven_for = LONGEST_DRIVING_GAP;
}

static bool read_external(const dg_converter *space, const dg_camera *camera, dg_lens_pose *out) {
    out->eye = dg_point_in(space, camera->pose.position);
    out->lens = dg_lens_in(space, camera->lens);
    return dg_need_pose_in(space, "external.pose", &camera->pose, &out->rotation) &&
           dg_need_lens("external.lens", &out->lens);
}

static bool read_target(const dg_converter *space, const dg_target *target, dg_subject *out) {
    vec3 velocity = target->has_velocity ? vec3_widen(target->velocity) : VEC3_ZERO;
    vec3 carrier_velocity = vec3_widen(target->carrier_velocity);
    vec3 up = vec3_widen(target->up);
    if (!dg_need_point("position", target->position) || !dg_need_point("velocity", velocity) ||
        !dg_need_point("carrier_velocity", carrier_velocity) || !dg_need_point("up", up) ||
        !dg_need_size("radius", target->radius) || !dg_need_finite("facing", target->facing) ||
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

static void track_movement(binding *b, const dg_subject *last, dg_subject *now) {
    double elapsed = b->update->elapsed[b->def->clock];
    vec3 step = vec3_sub(now->position, last->position);
    bool declared = now->discontinuity != last->discontinuity;
    if (now->velocity_is_measured && !declared) {
        now->stride = elapsed > 1e-9 ? vec3_scale(step, 1 / elapsed) : last->stride;
    }
    if (!declared && !dg_has_jumped(last, now, elapsed, b->def->follow.teleport_distance)) {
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
static bool ignore_bodies_of(dg_update *update, const dg_target *target) {
    dg_scene_query *scene_query = &update->scene_query;
    uint32_t earlier = scene_query->filter.ignore_count;
    for (uint32_t i = 0; i < target->ignore_count; i++) {
        if (is_listed(scene_query->ignored, earlier, target->ignore[i])) continue;
        if (scene_query->filter.ignore_count == update->director->config.max_ignored_bodies)
            return false;
        scene_query->ignored[scene_query->filter.ignore_count++] = target->ignore[i];
    }
    return true;
}

dg_status dg_refuse_target(const dg_update *update, const dg_target *target) {
    if (update->is_2d)
        dg_fault_in("target");
    else
        dg_fault_in_item("targets", (uint32_t)(target - update->frame->targets));
    return DG_ERROR_ARGUMENT;
}

dg_status dg_take_target(dg_update *update, const dg_target *target, dg_subject *out) {
    if (!read_target(&update->director->converter, target, out))
        return dg_refuse_target(update, target);
    if (ignore_bodies_of(update, target)) return DG_OK;
    return dg_fail_field(DG_ERROR_CAPACITY, "targets",
                         " ignore more bodies than the director's max_ignored_bodies");
}

static dg_status bind_role(binding *b, uint64_t id, dg_subject *subject) {
    const dg_frame *frame = b->update->frame;
    const dg_target *target = find_target(frame, id, 0);
    if (!target)
        return dg_fail_field(DG_ERROR_TARGET_LOST, "targets", " has none with the role's id");
    if (find_target(frame, id, (uint32_t)(target - frame->targets) + 1)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "targets", " has two with the same id");
    }
    dg_subject last = *subject;
    dg_status status = dg_take_target(b->update, target, subject);
    if (status == DG_OK && b->remembers && last.is_bound && last.id == id)
        track_movement(b, &last, subject);
    return status;
}

// A rig with its own control needs no target, but still passes through the bodies of one, such as
// the flight's ship or a unit that the map follows.
static dg_status pass_through_unneeded_target(dg_update *update, uint64_t id) {
    const dg_target *target = find_target(update->frame, id, 0);
    dg_subject unused;
    return target ? dg_take_target(update, target, &unused) : DG_OK;
}

static dg_status bind_controls(const binding *b, uint32_t reads, dg_rig_input *input) {
    dg_update *update = b->update;
    dg_look last = input->look;
    dg_director *director = update->director;
    if (!read_aim(director, update->frame->aim, &input->look)) return DG_ERROR_ARGUMENT;
    track_look(b, &last, &input->look);
    bool holds = !(reads & DG_READS_EXTERNAL) ||
                 read_external(&director->converter, update->frame->external, &input->own.external);
    return holds ? DG_OK : DG_ERROR_ARGUMENT;
}

dg_status dg_bind(dg_update *update, dg_live_rig *rig, const dg_rig_def *def, bool remembers,
                  bool *teleported, vec3 *jump) {
    binding b = {.update = update, .def = def, .remembers = remembers};
    dg_rig_input *input = &rig->input;
    uint32_t reads = reads_in_frame(def, update->frame);
    if (input->recipe != def->recipe) memset(&input->own, 0, sizeof input->own);
    input->recipe = def->recipe;
    input->viewport = update->frame->viewport;
    input->aspect = update->aspect;
    if (!(reads & DG_READS_FOLLOW)) input->follow.is_bound = false;
    if (!(reads & DG_READS_LOOK_AT)) input->look_at.is_bound = false;

    dg_status status = bind_controls(&b, reads, input);
    if (status == DG_OK && (reads & DG_READS_FOLLOW)) {
        status = bind_role(&b, rig->selection.roles.follow, &input->follow);
    }
    if (status == DG_OK && (reads & DG_READS_LOOK_AT)) {
        // An enemy that blinks away is turned to, and is no reason to cut.
        binding unheeded = b;
        status = bind_role(def->recipe == DG_RECIPE_LOCK_ON ? &unheeded : &b,
                           rig->selection.roles.look_at, &input->look_at);
    }
    if (status == DG_OK && (reads & DG_READS_GROUP))
        status = dg_bind_group(update, rig, def, remembers, &b.teleported, &b.jump);
    if (status == DG_OK && (reads & DG_READS_FLIGHT))
        status = dg_bind_flight(update, remembers, &input->own.flight, &b.teleported, &b.jump);
    if (status == DG_OK && (reads & (DG_READS_STRATEGY | DG_READS_VIEWER))) {
        status =
            dg_bind_vantage(update, reads, remembers, &input->own.vantage, &b.teleported, &b.jump);
    }
    if (status == DG_OK && dg_has_playback(def))
        status = dg_bind_playback(update, rig, def, remembers && !b.teleported);
    if (status == DG_OK && (dg_rig_reads(def) & ~reads & DG_READS_FOLLOW))
        status = pass_through_unneeded_target(update, rig->selection.roles.follow);
    *teleported = b.teleported;
    *jump = b.jump;
    return status;
}
