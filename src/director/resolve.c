// The first stage: turns the host's frame into a rig's checked input, and notices cuts.
#include "director/director.h"

static dg_status read_aim(dg_director *director, const dg_aim *aim, dg_look *look) {
    *look = (dg_look){.level = QUAT_IDENTITY};
    if (!aim) return DG_OK;
    if (!dg_is_coordinate(aim->yaw) || !dg_is_coordinate(aim->pitch) ||
        !dg_is_coordinate(aim->zoom) ||
        !dg_rotation_in(&director->converter, aim->level, &look->level)) {
        return dg_refuse(director, DG_ERROR_ARGUMENT,
                         "the aim's yaw, pitch or zoom is not finite, or its level is no rotation");
    }
    if (aim->space.units_per_metre != 0 && !dg_space_equal(&aim->space, &director->space)) {
        return dg_refuse(director, DG_ERROR_ARGUMENT, "the aim's space is not the rig's");
    }
    look->yaw = aim->yaw;
    look->pitch = aim->pitch;
    look->zoom = dg_length_in(&director->converter, aim->zoom);
    look->yaw_is_limited = aim->settings.limit_yaw;
    return DG_OK;
}

static dg_status find_target(dg_director *director, const dg_frame *frame, uint64_t id,
                             const dg_target **out) {
    *out = NULL;
    for (uint32_t i = 0; i < frame->target_count; i++) {
        if (frame->targets[i].id != id) continue;
        if (*out) return dg_refuse(director, DG_ERROR_ARGUMENT, "two targets have the same id");
        *out = &frame->targets[i];
    }
    if (*out) return DG_OK;
    return dg_refuse(director, DG_ERROR_TARGET_LOST, "no target has the id that the rig follows");
}

static const char *read_target(const dg_converter *space, const dg_target *target,
                               dg_subject *out) {
    vec3 velocity = target->has_velocity ? vec3_widen(target->velocity) : VEC3_ZERO;
    vec3 carrier_velocity = vec3_widen(target->carrier_velocity);
    vec3 up = vec3_widen(target->up);
    if (!vec3_is_valid(target->position) || !vec3_is_valid(velocity) ||
        !vec3_is_valid(carrier_velocity) || !vec3_is_valid(up)) {
        return "a target's position, velocity or up is not finite, or is beyond DG_MAX_COORDINATE";
    }
    if (!dg_within(target->radius, 0, DG_MAX_COORDINATE)) {
        return "a target's radius is negative or not finite";
    }
    if (target->ignore_count > 0 && !target->ignore) {
        return "a target has an ignore_count but no bodies to ignore";
    }
    if (!dg_rotation_in(space, target->rotation, &out->rotation)) {
        return "a target's rotation is not a unit quaternion";
    }
    out->position = dg_point_in(space, target->position);
    out->velocity = dg_point_in(space, velocity);
    out->carrier_velocity = dg_point_in(space, carrier_velocity);
    out->up = vec3_direction(dg_direction_in(space, up), VEC3_ZERO);
    out->radius = dg_length_in(space, target->radius);
    out->discontinuity = target->discontinuity;
    return NULL;
}

// A subject may stop, carry on as it was, or move as the game says; anything far from all three is
// a jump. A plain limit on its step would take a fast vehicle in a long frame for one.
static bool has_teleported(const dg_subject *last, const dg_subject *now, double elapsed,
                           double limit) {
    vec3 step = vec3_sub(now->position, last->position);
    return limit > 0 && vec3_length(step) > limit &&
           vec3_length(vec3_along(step, last->stride, -elapsed)) > limit &&
           vec3_length(vec3_along(step, now->velocity, -elapsed)) > limit;
}

static dg_status ignore_bodies_of(dg_update *update, const dg_target *target) {
    dg_director *director = update->director;
    dg_filter *filter = &update->prober.filter;
    if (target->ignore_count > director->config.max_ignored_bodies - filter->ignore_count) {
        return dg_refuse(director, DG_ERROR_CAPACITY,
                         "the targets ignore more bodies than the director's max_ignored_bodies");
    }
    for (uint32_t i = 0; i < target->ignore_count; i++) {
        director->ignored[filter->ignore_count++] = target->ignore[i];
    }
    return DG_OK;
}

static dg_status bind_subject(dg_update *update, double elapsed) {
    dg_director *director = update->director;
    const dg_subject *last = &director->state.input.subject;
    dg_subject *now = &update->next.input.subject;
    const dg_target *target;
    dg_status status = find_target(director, update->frame, 0, &target);
    if (status != DG_OK) return status;
    const char *fault = read_target(&director->converter, target, now);
    if (fault) return dg_refuse(director, DG_ERROR_ARGUMENT, fault);

    if (!update->cut && now->discontinuity != last->discontinuity) update->cut = DG_CUT_TELEPORT;
    now->stride = now->velocity;
    if (!update->cut) {
        vec3 step = vec3_sub(now->position, last->position);
        if (!target->has_velocity) {
            now->stride = elapsed > 1e-9 ? vec3_scale(step, 1 / elapsed) : last->stride;
        }
        if (has_teleported(last, now, elapsed, director->rig.follow.teleport_distance)) {
            update->cut = DG_CUT_TELEPORT;
        } else {
            now->velocity = now->stride;
        }
    }
    return ignore_bodies_of(update, target);
}

static void prepare_prober(dg_update *update) {
    dg_director *director = update->director;
    update->prober = (dg_prober){
        .scene = update->frame->scene,
        .converter = &director->converter,
        .filter = {.ignore = director->ignored},
        .ignored = director->ignored,
        .ring = update->record ? &director->ring : NULL,
        .budget = director->config.query_budget,
        .optional_left = director->config.query_budget - DG_RESERVED_QUERIES,
    };
}

dg_status dg_resolve(dg_update *update) {
    dg_director *director = update->director;
    const dg_frame *frame = update->frame;
    dg_rig_input *input = &update->next.input;
    dg_status status = dg_check_frame(director, frame);
    if (status == DG_OK) status = read_aim(director, frame->aim, &input->look);
    if (status != DG_OK) return status;

    double elapsed = dg_elapsed(frame, director->rig.clock);
    update->elapsed = elapsed;
    input->dt = dg_min(elapsed, director->config.max_dt);
    update->discarded_time = elapsed - input->dt;
    if (update->discarded_time > 0) update->quality |= DG_QUALITY_TIME_CLAMPED;
    update->aspect = (double)frame->viewport.width / frame->viewport.height;
    update->cut = director->pending_cut;
    if (!update->cut && frame->cut) update->cut = DG_CUT_REQUESTED;
    prepare_prober(update);
    if (dg_rig_needs_subject(&director->rig)) status = bind_subject(update, elapsed);

    input->prime = update->cut != DG_CUT_NONE;
    if (input->prime) {
        update->next.safety = (dg_safety_state){0};
        update->next.sight = (dg_sight_state){0};
    }
    update->rig = (dg_rig_step){.def = &director->rig, .input = input, .state = &update->next.rig};
    return status;
}
